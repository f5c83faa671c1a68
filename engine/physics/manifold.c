// Choosing contact points, and finding those with a round shape. A capsule that lies along something gets two, so that
// it does not rock.
#include "physics/manifold.h"

#include <string.h>

static float area_beside(hs_vec3 from, hs_vec3 to, hs_vec3 point) {
    return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

void hs_keep_four(hs_patch *face) {
    const hs_vec3 *points = face->points;
    uint32_t kept[4] = {0};
    for (uint32_t i = 1; i < face->count; i++) // the tilt settles a tie the same way in every step
        if (points[i].z + 1e-3F * (points[i].x + points[i].y / 2) <
            points[kept[0]].z + 1e-3F * (points[kept[0]].x + points[kept[0]].y / 2))
            kept[0] = i;
    float farthest = -1, left = 0, right = 0;
    for (uint32_t i = 0; i < face->count; i++) {
        const hs_vec3 apart = v3_sub(points[i], points[kept[0]]);
        kept[1] = v3_dot(apart, apart) > farthest ? i : kept[1];
        farthest = glm_max(farthest, v3_dot(apart, apart));
    }
    for (uint32_t i = 0; i < face->count; i++) {
        const float area = area_beside(points[kept[0]], points[kept[1]], points[i]);
        kept[2] = area > left ? i : kept[2];
        kept[3] = area < right ? i : kept[3];
        left = glm_max(left, area);
        right = glm_min(right, area);
    }
    const hs_vec3 chosen[4] = {points[kept[0]], points[kept[1]], points[kept[left > 0 ? 2 : 3]], points[kept[3]]};
    memcpy(face->points, chosen, sizeof chosen);
    face->count = 2U + (left > 0) + (right < 0);
}

static void add_on_round(hs_touch *out, const hs_shape *round, hs_vec3 spine_point, float separation) {
    touch_add(out, v3_along(spine_point, out->normal, -round->half.x - separation / 2), separation);
}

// Adds the ends of part of the capsule's spine, measured from the plane at `surface` along the normal.
static void add_span(hs_touch *out, const hs_shape *capsule, float from, float to, float surface) {
    for (int end = 0; end < 2 && to - from > 1e-3F; end++) {
        const hs_vec3 point = v3_along(capsule->center, shape_spine(capsule), end ? to : from);
        add_on_round(out, capsule, point, v3_dot(point, out->normal) - surface - capsule->half.x);
    }
}

static void lie_on_box(const hs_shape *box, const hs_shape *capsule, hs_touch *out) {
    const hs_vec3 facing = basis_undo(&box->basis, out->normal), spine = basis_undo(&box->basis, shape_spine(capsule));
    const hs_vec3 center = basis_undo(&box->basis, v3_sub(capsule->center, box->center));
    if (v3_largest(v3_abs(facing)) < 0.999F)
        return;
    float from = -1, to = 1;
    for (int axis = 0; axis < 3; axis++)
        if (fabsf(v3_at(facing, axis)) < 0.5F)
            clip_span(v3_at(center, axis), v3_at(spine, axis), v3_at(box->half, axis), &from, &to);
    add_span(out, capsule, from, to, v3_dot(box->center, out->normal) + v3_dot(v3_abs(facing), box->half));
}

static void lie_on_capsule(const hs_shape *under, const hs_shape *capsule, hs_touch *out) {
    const hs_vec3 axis = under->basis.axes[1];
    if (fabsf(v3_dot(axis, capsule->basis.axes[1])) < 0.999F || fabsf(v3_dot(axis, out->normal)) > 0.05F)
        return;
    float from = -1, to = 1;
    clip_span(v3_dot(v3_sub(capsule->center, under->center), axis), v3_dot(shape_spine(capsule), axis),
              under->half.y - under->half.x, &from, &to);
    add_span(out, capsule, from, to, v3_dot(under->center, out->normal) + under->half.x);
}

static void touch_round(const hs_shape *a, const hs_shape *round, hs_touch *out) {
    const hs_round_gap nearest = hs_measure_round(a, round);
    out->normal = nearest.gap.normal;
    out->gap = nearest.gap.distance;
    if (out->gap > HS_CONTACT_MARGIN)
        return;
    if (round->kind == HS_SHAPE_CAPSULE && a->kind == HS_SHAPE_BOX)
        lie_on_box(a, round, out);
    else if (round->kind == HS_SHAPE_CAPSULE && a->kind == HS_SHAPE_CAPSULE)
        lie_on_capsule(a, round, out);
    if (out->count < 2) {
        out->count = 0;
        add_on_round(out, round, nearest.spine_point, out->gap);
    }
}

void hs_find_touch(const hs_shape *a, const hs_shape *b, hs_touch *out) {
    out->count = 0;
    if (shape_is_box(a) && shape_is_box(b)) {
        hs_touch_boxes(a, b, out);
    } else if (shape_is_piece(a) || shape_is_piece(b)) {
        hs_touch_pieces(a, b, out);
    } else if (shape_is_round(b)) {
        touch_round(a, b, out);
    } else {
        touch_round(b, a, out);
        out->normal = v3_negate(out->normal);
    }
}
