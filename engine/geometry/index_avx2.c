#define HS_USE_AVX2
#include "geometry/index_kernel.h"

const hs_index_queries hs_index_queries_avx2 = {overlap, cast, cast_nearest};
