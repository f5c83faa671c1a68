#include "geometry/piece.h"

static const float MISS = -1;

void hs_rectangle_corners(const hs_shape *rectangle, hs_vec3 corners[4]) {
    static const hs_vec3 signs[4] = {{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}};
    for (int i = 0; i < 4; i++)
        corners[i] = basis_apply(&rectangle->basis, v3_mul(rectangle->half, signs[i]));
}

float hs_shape_reach(const hs_shape *shape, hs_vec3 direction) {
    if (shape_is_box(shape))
        return v3_dot(v3_abs(basis_undo(&shape->basis, direction)), shape->half);
    if (shape_is_round(shape))
        return fabsf(v3_dot(shape_spine(shape), direction)) + shape->half.x;
    hs_vec3 corners[HS_MOST_PIECE_CORNERS];
    float reach = 0;
    for (uint32_t i = piece_corners(shape, corners); i-- > 0;)
        reach = glm_max(reach, v3_dot(corners[i], direction));
    return reach + shape->rounding;
}

hs_bounds hs_shape_bounds(const hs_shape *shape) {
    if (shape_is_piece(shape))
        return hs_piece_bounds(shape);
    hs_vec3 reach;
    if (shape_is_round(shape)) {
        reach = v3_add(v3_abs(shape_spine(shape)), v3(shape->half.x, shape->half.x, shape->half.z));
    } else {
        const hs_vec3 *axes = shape->basis.axes;
        const hs_basis spread = {{v3_abs(axes[0]), v3_abs(axes[1]), v3_abs(axes[2])}};
        reach = basis_apply(&spread, shape->half);
    }
    return (hs_bounds){v3_sub(shape->center, reach), v3_add(shape->center, reach)};
}

float hs_shape_inner_radius(const hs_shape *shape) {
    if (shape_is_piece(shape))
        return shape->thickness + shape->rounding;
    const float in_plane = glm_min(shape->half.x, shape->half.y);
    return shape_is_flat(shape) ? in_plane : glm_min(in_plane, shape->half.z);
}

float hs_shape_outer_radius(const hs_shape *shape) {
    if (shape_is_piece(shape))
        return hs_piece_outer_radius(shape);
    return shape_is_round(shape) ? shape->half.y : v3_length(shape->half);
}

// The distances at which the ray crosses each pair of faces, nearer ones in `enter`.
__attribute__((always_inline)) static inline void cross_slabs(const hs_shape *box, const hs_ray *ray, hs_vec3 *enter,
                                                              hs_vec3 *leave) {
    const hs_vec3 start = basis_undo(&box->basis, v3_sub(box->center, ray->origin));
    const hs_vec3 along = basis_undo(&box->basis, ray->direction);
    // A tiny slope stands in for none, so that no 0 * infinity comes up.
    const hs_vec3 inverse = {1 / (along.x + copysignf(1e-25F, along.x)), 1 / (along.y + copysignf(1e-25F, along.y)),
                             1 / (along.z + copysignf(1e-25F, along.z))};
    const hs_vec3 a = v3_mul(v3_sub(start, box->half), inverse), b = v3_mul(v3_add(start, box->half), inverse);
    *enter = v3_min(a, b);
    *leave = v3_max(a, b);
}

static float enter_box(const hs_shape *box, const hs_ray *ray) {
    hs_vec3 enter, leave;
    cross_slabs(box, ray, &enter, &leave);
    const float distance = v3_largest(enter);
    return distance <= glms_vec3_min(to_glm(leave)) ? distance : MISS;
}

// Measures from the point of closest approach, which keeps its precision far from a small ball.
static float enter_ball(hs_vec3 offset, hs_vec3 direction, float radius) {
    const float squared = v3_dot(direction, direction);
    if (squared < 1e-12F)
        return MISS;
    const float closest = -v3_dot(offset, direction) / squared;
    const hs_vec3 aside = v3_along(offset, direction, closest);
    const float room = radius * radius - v3_dot(aside, aside);
    return room >= 0 ? closest - sqrtf(room / squared) : MISS;
}

static hs_vec3 from_spine(const hs_shape *shape, hs_vec3 point) {
    const hs_vec3 offset = v3_sub(point, shape->center), axis = shape->basis.axes[1];
    const float reach = shape->half.y - shape->half.x;
    return v3_along(offset, axis, -glm_clamp(v3_dot(offset, axis), -reach, reach));
}

static float enter_capsule(const hs_shape *capsule, const hs_ray *ray) {
    const float radius = capsule->half.x, reach = capsule->half.y - radius;
    if (v3_length(from_spine(capsule, ray->origin)) < radius)
        return MISS;
    const hs_vec3 axis = capsule->basis.axes[1], offset = v3_sub(ray->origin, capsule->center);
    const float height = v3_dot(offset, axis), climb = v3_dot(ray->direction, axis);
    const float side = enter_ball(v3_along(offset, axis, -height), v3_along(ray->direction, axis, -climb), radius);
    if (side >= 0 && fabsf(height + climb * side) <= reach)
        return side;
    const float top = enter_ball(v3_along(offset, axis, -reach), ray->direction, radius);
    const float bottom = enter_ball(v3_along(offset, axis, reach), ray->direction, radius);
    return top >= 0 && (bottom < 0 || top < bottom) ? top : bottom;
}

static float enter_flat(const hs_shape *shape, const hs_ray *ray) {
    if (ray->direction.z == 0)
        return MISS;
    const float distance = (shape->center.z - ray->origin.z) / ray->direction.z;
    const hs_vec3 offset = v3_sub(hs_ray_point(*ray, distance), shape->center);
    if (shape_is_piece(shape))
        return hs_piece_covers(shape, offset) ? distance : MISS;
    const hs_vec3 at = basis_undo(&shape->basis, offset);
    const bool inside = shape->kind == HS_SHAPE_CIRCLE ? at.x * at.x + at.y * at.y <= shape->half.x * shape->half.x
                                                       : fabsf(at.x) <= shape->half.x && fabsf(at.y) <= shape->half.y;
    return inside ? distance : MISS;
}

float hs_shape_ray_distance(const hs_shape *shape, const hs_ray *ray) {
    if (shape->kind == HS_SHAPE_BOX)
        return enter_box(shape, ray);
    if (shape->kind == HS_SHAPE_SPHERE)
        return enter_ball(v3_sub(ray->origin, shape->center), ray->direction, shape->half.x);
    if (shape->kind == HS_SHAPE_MESH)
        return hs_piece_ray_distance(shape, ray, false);
    return shape->kind == HS_SHAPE_CAPSULE ? enter_capsule(shape, ray) : enter_flat(shape, ray);
}

hs_vec3 hs_shape_normal(const hs_shape *shape, const hs_ray *ray, float distance) {
    if (shape_is_flat(shape))
        return v3(0, 0, ray->direction.z > 0 ? -1 : 1);
    if (shape_is_round(shape))
        return v3_unit(from_spine(shape, hs_ray_point(*ray, distance)));
    if (shape_is_piece(shape)) {
        const hs_vec3 normal = hs_piece_normal(shape);
        return v3_dot(normal, ray->direction) > 0 ? v3_negate(normal) : normal;
    }
    hs_vec3 enter, leave;
    cross_slabs(shape, ray, &enter, &leave);
    const int face = enter.x >= enter.y && enter.x >= enter.z ? 0 : enter.y >= enter.z ? 1 : 2;
    const hs_vec3 axis = shape->basis.axes[face];
    return v3_scale(axis, -copysignf(1, v3_dot(axis, ray->direction)));
}
