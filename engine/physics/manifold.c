// Contact points with a round shape. A capsule that lies along something gets two, so that it does not rock.
#include "physics/manifold.h"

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
    if (shape_is_round(b)) {
        touch_round(a, b, out);
    } else if (shape_is_round(a)) {
        touch_round(b, a, out);
        out->normal = v3_negate(out->normal);
    } else {
        hs_touch_boxes(a, b, out);
    }
}
