// cglm's vector arithmetic on the public structs, whose layout no compiler flag can change.
#ifndef HS_GEOMETRY_VECTOR_H
#define HS_GEOMETRY_VECTOR_H

#include <hitscope/geometry.h>

#include <cglm/struct/vec3.h>

#include <math.h>

static inline vec3s to_glm(hs_vec3 v) {
    return (vec3s){{v.x, v.y, v.z}};
}

static inline hs_vec3 from_glm(vec3s v) {
    return (hs_vec3){v.raw[0], v.raw[1], v.raw[2]};
}

static inline hs_vec3 v3(float x, float y, float z) {
    return (hs_vec3){x, y, z};
}

static inline hs_vec3 v3_all(float value) {
    return v3(value, value, value);
}

static inline hs_vec3 v3_add(hs_vec3 a, hs_vec3 b) {
    return from_glm(glms_vec3_add(to_glm(a), to_glm(b)));
}

static inline hs_vec3 v3_sub(hs_vec3 a, hs_vec3 b) {
    return from_glm(glms_vec3_sub(to_glm(a), to_glm(b)));
}

static inline hs_vec3 v3_mul(hs_vec3 a, hs_vec3 b) {
    return from_glm(glms_vec3_mul(to_glm(a), to_glm(b)));
}

static inline hs_vec3 v3_scale(hs_vec3 v, float by) {
    return from_glm(glms_vec3_scale(to_glm(v), by));
}

static inline hs_vec3 v3_negate(hs_vec3 v) {
    return from_glm(glms_vec3_negate(to_glm(v)));
}

// from + direction * distance
static inline hs_vec3 v3_along(hs_vec3 from, hs_vec3 direction, float distance) {
    return v3_add(from, v3_scale(direction, distance));
}

static inline float v3_dot(hs_vec3 a, hs_vec3 b) {
    return glms_vec3_dot(to_glm(a), to_glm(b));
}

static inline hs_vec3 v3_cross(hs_vec3 a, hs_vec3 b) {
    return from_glm(glms_vec3_cross(to_glm(a), to_glm(b)));
}

static inline float v3_length(hs_vec3 v) {
    return glms_vec3_norm(to_glm(v));
}

static inline hs_vec3 v3_unit(hs_vec3 v) {
    return from_glm(glms_vec3_normalize(to_glm(v)));
}

static inline hs_vec3 v3_min(hs_vec3 a, hs_vec3 b) {
    return from_glm(glms_vec3_minv(to_glm(a), to_glm(b)));
}

static inline hs_vec3 v3_max(hs_vec3 a, hs_vec3 b) {
    return from_glm(glms_vec3_maxv(to_glm(a), to_glm(b)));
}

static inline hs_vec3 v3_abs(hs_vec3 v) {
    return from_glm(glms_vec3_abs(to_glm(v)));
}

static inline float v3_largest(hs_vec3 v) {
    return glms_vec3_max(to_glm(v));
}

static inline bool v3_equal(hs_vec3 a, hs_vec3 b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static inline float v3_at(hs_vec3 v, int axis) {
    return axis == 0 ? v.x : axis == 1 ? v.y : v.z;
}

static inline float v2_at(hs_vec2 v, int axis) {
    return axis == 0 ? v.x : v.y;
}

static inline float *v2_part(hs_vec2 *v, int axis) {
    return axis == 0 ? &v->x : &v->y;
}

static inline bool v2_equal(hs_vec2 a, hs_vec2 b) {
    return a.x == b.x && a.y == b.y;
}

// False for NaN too.
static inline bool is_sane(float value) {
    return fabsf(value) <= (float)HS_MAX_MAGNITUDE;
}

static inline bool v2_is_sane(hs_vec2 v) {
    return is_sane(v.x) && is_sane(v.y);
}

static inline bool v3_is_sane(hs_vec3 v) {
    return is_sane(v.x) && is_sane(v.y) && is_sane(v.z);
}

// For results that feed back into themselves: holds them to the limit, and turns NaN into 0.
static inline float make_sane(float value) {
    return is_sane(value) ? value : isnan(value) ? 0 : copysignf((float)HS_MAX_MAGNITUDE, value);
}

static inline hs_vec3 v3_make_sane(hs_vec3 v) {
    return v3(make_sane(v.x), make_sane(v.y), make_sane(v.z));
}

static inline hs_box box_shrink(hs_box box, hs_box padding) {
    return (hs_box){box.left + padding.left, box.bottom + padding.bottom, box.right - padding.right,
                    box.top - padding.top};
}

static inline hs_box box_ordered(hs_box box) {
    return (hs_box){glm_min(box.left, box.right), glm_min(box.bottom, box.top), glm_max(box.left, box.right),
                    glm_max(box.bottom, box.top)};
}

static inline bool box_contains(hs_box box, hs_vec2 point) {
    return point.x >= box.left && point.x <= box.right && point.y >= box.bottom && point.y <= box.top;
}

#endif
