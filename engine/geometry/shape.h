// Collider shapes in world space, and rays against them.
#ifndef HS_GEOMETRY_SHAPE_H
#define HS_GEOMETRY_SHAPE_H

#include "geometry/bounds.h"
#include "geometry/rotation.h"

// A flat shape's first two axes lie in the xy plane, and its half size in z is 0.
typedef struct hs_shape {
    hs_vec3 center;
    hs_basis basis;
    hs_vec3 half; // a round shape has its radius in x
    hs_shape_kind kind;
} hs_shape;

static inline bool shape_is_flat(const hs_shape *shape) {
    return shape->kind == HS_SHAPE_RECTANGLE || shape->kind == HS_SHAPE_CIRCLE;
}

static inline bool shape_is_round(const hs_shape *shape) {
    return shape->kind != HS_SHAPE_BOX && shape->kind != HS_SHAPE_RECTANGLE;
}

// Every round shape is a segment with a radius. This is half of that segment.
static inline hs_vec3 shape_spine(const hs_shape *shape) {
    return v3_scale(shape->basis.axes[1], shape->half.y - shape->half.x);
}

// The shape, turned about the origin and then moved.
static inline hs_shape shape_moved(const hs_shape *shape, const hs_basis *turn, hs_vec3 offset) {
    return (hs_shape){v3_add(basis_apply(turn, shape->center), offset), basis_mul(turn, &shape->basis), shape->half,
                      shape->kind};
}

hs_bounds hs_shape_bounds(const hs_shape *shape);
// The radii of the largest ball inside the shape, and of the smallest around it.
float hs_shape_inner_radius(const hs_shape *shape);
float hs_shape_outer_radius(const hs_shape *shape);

// How far the ray runs before it enters the shape. Negative if it never does, or starts inside a solid one.
float hs_shape_ray_distance(const hs_shape *shape, const hs_ray *ray);
// The outward normal where the ray entered.
hs_vec3 hs_shape_normal(const hs_shape *shape, const hs_ray *ray, float distance);

#endif
