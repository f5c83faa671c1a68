#include "geometry/index_kernel.h"

const hs_index_queries hs_index_queries_portable = {overlap, cast, cast_nearest};
