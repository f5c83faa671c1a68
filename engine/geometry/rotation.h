// Rotations and transforms. They are built from three-number arithmetic, because cglm's own quaternion and matrix
// functions round differently with and without SSE, and a recording must replay on any machine.
#ifndef HS_GEOMETRY_ROTATION_H
#define HS_GEOMETRY_ROTATION_H

#include "geometry/vector.h"

typedef struct hs_quat {
    hs_vec3 v;
    float w;
} hs_quat;

// A matrix, by columns.
typedef struct hs_basis {
    hs_vec3 axes[3];
} hs_basis;

#define HS_QUAT_IDENTITY ((hs_quat){{0, 0, 0}, 1})
#define HS_TRANSFORM_IDENTITY ((hs_transform){{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}})

hs_quat hs_quat_from_euler(hs_vec3 degrees);
// Each angle comes out between -180 and 180.
hs_vec3 hs_quat_to_euler(hs_quat rotation);
// A turn about the vector, by its length in radians.
hs_quat hs_quat_from_turn(hs_vec3 turn);

// First `b`, then `a`.
static inline hs_quat quat_mul(hs_quat a, hs_quat b) {
    return (hs_quat){v3_along(v3_along(v3_cross(a.v, b.v), b.v, a.w), a.v, b.w), a.w * b.w - v3_dot(a.v, b.v)};
}

static inline hs_quat quat_inverse(hs_quat q) {
    return (hs_quat){v3_negate(q.v), q.w};
}

static inline hs_quat quat_unit(hs_quat q) {
    const float inverse = 1 / sqrtf(v3_dot(q.v, q.v) + q.w * q.w);
    return (hs_quat){v3_scale(q.v, inverse), q.w * inverse};
}

static inline bool quat_equal(hs_quat a, hs_quat b) {
    return v3_equal(a.v, b.v) && a.w == b.w;
}

static inline hs_vec3 quat_rotate(hs_quat q, hs_vec3 v) {
    const hs_vec3 twice = v3_scale(v3_cross(q.v, v), 2);
    return v3_add(v3_along(v, twice, q.w), v3_cross(q.v, twice));
}

static inline hs_basis quat_basis(hs_quat q) {
    const hs_vec3 twice = v3_scale(q.v, 2), square = v3_mul(twice, q.v), with_w = v3_scale(twice, q.w);
    const float xy = twice.x * q.v.y, xz = twice.x * q.v.z, yz = twice.y * q.v.z;
    return (hs_basis){{{1 - square.y - square.z, xy + with_w.z, xz - with_w.y},
                       {xy - with_w.z, 1 - square.x - square.z, yz + with_w.x},
                       {xz + with_w.y, yz - with_w.x, 1 - square.x - square.y}}};
}

static inline hs_vec3 basis_apply(const hs_basis *basis, hs_vec3 v) {
    return v3_along(v3_along(v3_scale(basis->axes[0], v.x), basis->axes[1], v.y), basis->axes[2], v.z);
}

// Applies the transpose, which undoes a rotation.
static inline hs_vec3 basis_undo(const hs_basis *basis, hs_vec3 v) {
    return v3(v3_dot(basis->axes[0], v), v3_dot(basis->axes[1], v), v3_dot(basis->axes[2], v));
}

static inline hs_basis basis_mul(const hs_basis *a, const hs_basis *b) {
    return (hs_basis){{basis_apply(a, b->axes[0]), basis_apply(a, b->axes[1]), basis_apply(a, b->axes[2])}};
}

static inline hs_basis basis_transpose(const hs_basis *basis) {
    const hs_vec3 *c = basis->axes;
    return (hs_basis){{{c[0].x, c[1].x, c[2].x}, {c[0].y, c[1].y, c[2].y}, {c[0].z, c[1].z, c[2].z}}};
}

// All zeros if the matrix has no inverse.
hs_basis hs_basis_inverse(const hs_basis *basis);

static inline hs_vec3 transform_vector(const hs_transform *transform, hs_vec3 v) {
    return v3_along(v3_along(v3_scale(transform->x, v.x), transform->y, v.y), transform->z, v.z);
}

static inline hs_vec3 transform_point(const hs_transform *transform, hs_vec3 point) {
    return v3_add(transform_vector(transform, point), transform->origin);
}

hs_transform hs_transform_make(hs_vec3 position, hs_quat rotation, hs_vec3 scale);
hs_transform hs_transform_mul(const hs_transform *parent, const hs_transform *child);
// The point in the transform's own space. An axis scaled to zero gives 0.
hs_vec3 hs_transform_undo(const hs_transform *transform, hs_vec3 point);
// The scale along each turned axis, which leaves out any skew: Unity's lossy scale.
hs_vec3 hs_transform_scale(const hs_transform *transform, hs_quat rotation);
bool hs_transform_equal(const hs_transform *a, const hs_transform *b);

// Where the ray's line meets the transform's xy plane, in that plane's units. The distance may be negative.
bool hs_transform_meet_ray(const hs_transform *transform, hs_ray ray, hs_vec2 *point, float *distance);
// Bottom left, top left, top right, bottom right.
void hs_box_corners(const hs_transform *transform, hs_box box, hs_vec3 corners[4]);

#endif
