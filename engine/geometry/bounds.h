// Boxes along the world's axes.
#ifndef HS_GEOMETRY_BOUNDS_H
#define HS_GEOMETRY_BOUNDS_H

#include "geometry/vector.h"

typedef struct hs_bounds {
    hs_vec3 low, high;
} hs_bounds;

#define HS_NO_BOUNDS ((hs_bounds){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}})

static inline hs_bounds bounds_join(hs_bounds a, hs_bounds b) {
    return (hs_bounds){v3_min(a.low, b.low), v3_max(a.high, b.high)};
}

static inline hs_bounds bounds_grow(hs_bounds bounds, float margin) {
    return (hs_bounds){v3_sub(bounds.low, v3_all(margin)), v3_add(bounds.high, v3_all(margin))};
}

// Grown enough that rounding cannot make the index miss what an exact test would hit.
static inline hs_bounds bounds_for_index(hs_bounds bounds) {
    return bounds_grow(bounds, 1e-5F * v3_largest(v3_max(v3_abs(bounds.low), v3_abs(bounds.high))) + 1e-4F);
}

static inline hs_bounds bounds_at_any_z(hs_bounds bounds) {
    bounds.low.z = -FLT_MAX;
    bounds.high.z = FLT_MAX;
    return bounds;
}

static inline bool bounds_hold(hs_bounds outer, hs_bounds inner) {
    return outer.low.x <= inner.low.x && outer.low.y <= inner.low.y && outer.low.z <= inner.low.z &&
           outer.high.x >= inner.high.x && outer.high.y >= inner.high.y && outer.high.z >= inner.high.z;
}

static inline bool bounds_meet(hs_bounds a, hs_bounds b) {
    return bounds_hold((hs_bounds){a.low, a.high}, (hs_bounds){b.high, b.low});
}

#endif
