#define HS_USE_AVX2
#include "physics/solver2d_kernel.h"

const hs_solver_kernel hs_solver2d_avx2 = {run, sizeof(rows)};
