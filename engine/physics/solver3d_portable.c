#include "physics/solver3d_kernel.h"

const hs_solver_kernel hs_solver3d_portable = {run, sizeof(rows)};
