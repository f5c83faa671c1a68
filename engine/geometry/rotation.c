#include "geometry/rotation.h"

// Worked out in doubles, so that the floats do not depend on the last bit of the machine's sine.
static void half_angle(float degrees, double *sine, double *cosine) {
    const double radians = fmod((double)degrees, 720) * (GLM_PI / 360);
    *sine = degrees == 0 ? 0 : sin(radians);
    *cosine = degrees == 0 ? 1 : cos(radians);
}

static float without_noise(double value) {
    return fabs(value) < 1e-12 ? 0 : (float)value;
}

hs_quat hs_quat_from_euler(hs_vec3 degrees) {
    double sx, cx, sy, cy, sz, cz;
    half_angle(degrees.x, &sx, &cx);
    half_angle(degrees.y, &sy, &cy);
    half_angle(degrees.z, &sz, &cz);
    return (hs_quat){{without_noise(cy * sx * cz + sy * cx * sz), without_noise(sy * cx * cz - cy * sx * sz),
                      without_noise(cy * cx * sz - sy * sx * cz)},
                     without_noise(cy * cx * cz + sy * sx * sz)};
}

static float to_degrees(double radians) {
    const double degrees = remainder(radians, 2 * GLM_PI) * (180 / GLM_PI);
    return (float)(round(degrees * 1e5) / 1e5) + 0.0F;
}

hs_vec3 hs_quat_to_euler(hs_quat rotation) {
    // Half the sum and half the difference of y and z stay well defined right up to the poles.
    const double x = (double)rotation.v.x, y = (double)rotation.v.y, z = (double)rotation.v.z, w = (double)rotation.w;
    const double up = hypot(w + x, y - z), down = hypot(w - x, y + z);
    const double difference = atan2(y - z, w + x), sum = atan2(y + z, w - x);
    const float pitch = to_degrees(2 * atan2(up, down) - GLM_PI / 2);
    if (down < 1e-6 || up < 1e-6)
        return v3(pitch, to_degrees(2 * (down < up ? difference : sum)), 0);
    return v3(pitch, to_degrees(sum + difference), to_degrees(sum - difference));
}

hs_quat hs_quat_from_turn(hs_vec3 turn) {
    const float half_squared = v3_dot(turn, turn) / 4;
    if (half_squared < 0.16F) { // the series is exact to a float here, and much faster
        const float s = half_squared;
        const float sine_over_angle = 1 - s * (1.0F / 6 - s * (1.0F / 120 - s * (1.0F / 5040)));
        return (hs_quat){v3_scale(turn, sine_over_angle / 2), 1 - s * (0.5F - s * (1.0F / 24 - s * (1.0F / 720)))};
    }
    const double half = sqrt((double)half_squared);
    return (hs_quat){v3_scale(turn, (float)(sin(half) / (2 * half))), (float)cos(half)};
}

hs_basis hs_basis_inverse(const hs_basis *basis) {
    const hs_vec3 *c = basis->axes;
    hs_basis rows = {{v3_cross(c[1], c[2]), v3_cross(c[2], c[0]), v3_cross(c[0], c[1])}};
    const float inverse = 1 / v3_dot(c[0], rows.axes[0]);
    for (int i = 0; i < 3; i++)
        rows.axes[i] = isfinite(inverse) && inverse != 0 ? v3_scale(rows.axes[i], inverse) : v3_all(0);
    return basis_transpose(&rows);
}

hs_vec3 hs_transform_point(const hs_transform *transform, hs_vec3 point) {
    return transform_point(transform, point);
}

hs_transform hs_transform_make(hs_vec3 position, hs_quat rotation, hs_vec3 scale) {
    const hs_basis turned = quat_basis(rotation);
    return (hs_transform){v3_scale(turned.axes[0], scale.x), v3_scale(turned.axes[1], scale.y),
                          v3_scale(turned.axes[2], scale.z), position};
}

hs_transform hs_transform_mul(const hs_transform *parent, const hs_transform *child) {
    return (hs_transform){transform_vector(parent, child->x), transform_vector(parent, child->y),
                          transform_vector(parent, child->z), transform_point(parent, child->origin)};
}

static float share_along(hs_vec3 axis, hs_vec3 offset) {
    const float squared = v3_dot(axis, axis);
    return squared > 0 ? v3_dot(axis, offset) / squared : 0;
}

hs_vec3 hs_transform_undo(const hs_transform *transform, hs_vec3 point) {
    const hs_vec3 offset = v3_sub(point, transform->origin), across = v3_cross(transform->y, transform->z);
    const float volume = v3_dot(transform->x, across);
    if (!isnormal(volume))
        return v3(share_along(transform->x, offset), share_along(transform->y, offset),
                  share_along(transform->z, offset));
    return v3(v3_dot(offset, across) / volume, v3_dot(offset, v3_cross(transform->z, transform->x)) / volume,
              v3_dot(offset, v3_cross(transform->x, transform->y)) / volume);
}

hs_vec3 hs_transform_scale(const hs_transform *transform, hs_quat rotation) {
    const hs_basis turned = quat_basis(rotation);
    return v3(v3_dot(turned.axes[0], transform->x), v3_dot(turned.axes[1], transform->y),
              v3_dot(turned.axes[2], transform->z));
}

static bool same_or_both_nan(hs_vec3 a, hs_vec3 b) {
    return v3_equal(a, b) || (isnan(a.x + a.y + a.z) && isnan(b.x + b.y + b.z));
}

bool hs_transform_equal(const hs_transform *a, const hs_transform *b) {
    return same_or_both_nan(a->origin, b->origin) && same_or_both_nan(a->x, b->x) && same_or_both_nan(a->y, b->y) &&
           same_or_both_nan(a->z, b->z);
}

bool hs_transform_meet_ray(const hs_transform *transform, hs_ray ray, hs_vec2 *point, float *distance) {
    const hs_vec3 normal = v3_cross(transform->x, transform->y), offset = v3_sub(ray.origin, transform->origin);
    const float facing = v3_dot(normal, ray.direction);
    if (!isnormal(facing))
        return false;
    const hs_vec3 swept = v3_cross(ray.direction, offset);
    *point = (hs_vec2){v3_dot(swept, transform->y) / facing, -v3_dot(swept, transform->x) / facing};
    *distance = -v3_dot(normal, offset) / facing;
    return true;
}

void hs_box_corners(const hs_transform *transform, hs_box box, hs_vec3 corners[4]) {
    corners[0] = transform_point(transform, v3(box.left, box.bottom, 0));
    corners[1] = transform_point(transform, v3(box.left, box.top, 0));
    corners[2] = transform_point(transform, v3(box.right, box.top, 0));
    corners[3] = transform_point(transform, v3(box.right, box.bottom, 0));
}
