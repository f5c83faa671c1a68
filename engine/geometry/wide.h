// Eight floats at a time. A kernel written with these is compiled twice: with AVX2, and for any machine. Each lane
// gets the same IEEE operations in the same order either way, so both give the same bits.
#ifndef HS_GEOMETRY_WIDE_H
#define HS_GEOMETRY_WIDE_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { HS_LANES = 8 };

// Eight floats in memory. The arrays that kernels read are aligned to 32 bytes.
typedef struct hs_lanes {
    _Alignas(32) float at[HS_LANES];
} hs_lanes;

typedef enum hs_vector_path { HS_PATH_PORTABLE, HS_PATH_AVX2 } hs_vector_path;

static inline hs_vector_path best_vector_path(void) {
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx2"))
        return HS_PATH_AVX2;
#endif
    return HS_PATH_PORTABLE;
}

#define HS_INLINE static inline __attribute__((always_inline))

#if defined(HS_USE_AVX2) && defined(__AVX2__)
#include "geometry/wide_avx2.h"
#else
#include "geometry/wide_portable.h"
#endif

#endif
