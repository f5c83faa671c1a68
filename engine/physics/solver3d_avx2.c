#define HS_USE_AVX2
#include "physics/solver3d_kernel.h"

const hs_solver_kernel hs_solver3d_avx2 = {run, sizeof(rows)};
