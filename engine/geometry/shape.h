// Collider shapes in world space, and rays against them.
#ifndef HS_GEOMETRY_SHAPE_H
#define HS_GEOMETRY_SHAPE_H

#include "geometry/bounds.h"
#include "geometry/rotation.h"

enum { HS_MOST_PIECE_CORNERS = 4 };

// A plain shape has axes and a size. A flat one's first two axes lie in the xy plane, and its half size in z is 0.
//
// A piece is a convex part of a polygon or a mesh, with two to four corners. Its centre is their mean, and its three
// "axes" lead from there to the first three, so that it moves and turns as a plain shape does.
typedef struct hs_shape {
    hs_vec3 center;
    hs_basis basis;
    union {
        hs_vec3 half; // a round shape has its radius in x
        struct {
            float rounding;  // how far it reaches beyond its corners and sides
            float thickness; // about the inner radius of the whole that it is part of
            uint32_t corner_count;
        };
    };
    hs_shape_kind kind;
} hs_shape;

static inline bool shape_is_flat(const hs_shape *shape) {
    return shape->kind == HS_SHAPE_RECTANGLE || shape->kind == HS_SHAPE_CIRCLE || shape->kind == HS_SHAPE_POLYGON;
}

// Every shape is exactly one of these three.

static inline bool shape_is_box(const hs_shape *shape) {
    return shape->kind == HS_SHAPE_BOX || shape->kind == HS_SHAPE_RECTANGLE;
}

static inline bool shape_is_round(const hs_shape *shape) {
    return shape->kind == HS_SHAPE_SPHERE || shape->kind == HS_SHAPE_CAPSULE || shape->kind == HS_SHAPE_CIRCLE;
}

static inline bool shape_is_piece(const hs_shape *shape) {
    return shape->kind == HS_SHAPE_POLYGON || shape->kind == HS_SHAPE_MESH;
}

static inline float shape_rounding(const hs_shape *shape) {
    if (shape_is_box(shape))
        return 0;
    return shape_is_piece(shape) ? shape->rounding : shape->half.x;
}

// Writes them as seen from the centre, and returns how many there are.
static inline uint32_t piece_corners(const hs_shape *piece, hs_vec3 corners[HS_MOST_PIECE_CORNERS]) {
    const hs_vec3 *axes = piece->basis.axes;
    for (int i = 0; i < 3; i++)
        corners[i] = axes[i];
    corners[3] = v3_negate(v3_add(v3_add(axes[0], axes[1]), axes[2]));
    return piece->corner_count;
}

// Every round shape is a segment with a radius. This is half of that segment.
static inline hs_vec3 shape_spine(const hs_shape *shape) {
    return v3_scale(shape->basis.axes[1], shape->half.y - shape->half.x);
}

// The shape, turned about the origin and then moved.
static inline hs_shape shape_moved(const hs_shape *shape, const hs_basis *turn, hs_vec3 offset) {
    hs_shape moved = *shape;
    moved.center = v3_add(basis_apply(turn, shape->center), offset);
    moved.basis = basis_mul(turn, &shape->basis);
    return moved;
}

// In order round it, as seen from its centre.
void hs_rectangle_corners(const hs_shape *rectangle, hs_vec3 corners[4]);
// How far the shape reaches from its centre along a unit vector.
float hs_shape_reach(const hs_shape *shape, hs_vec3 direction);
hs_bounds hs_shape_bounds(const hs_shape *shape);
// The radii of the largest ball inside the shape, and of the smallest around it.
float hs_shape_inner_radius(const hs_shape *shape);
float hs_shape_outer_radius(const hs_shape *shape);

// How far the ray runs before it enters the shape. Negative if it never does, or starts inside a solid one.
float hs_shape_ray_distance(const hs_shape *shape, const hs_ray *ray);
// The outward normal where the ray entered.
hs_vec3 hs_shape_normal(const hs_shape *shape, const hs_ray *ray, float distance);

#endif
