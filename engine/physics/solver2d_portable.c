#include "physics/solver2d_kernel.h"

const hs_solver_kernel hs_solver2d_portable = {run, sizeof(rows)};
