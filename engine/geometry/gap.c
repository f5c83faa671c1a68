#include "geometry/gap.h"

static const float TINY = 1e-6F;

static void keep_best(float value, int candidate, float *best, int *which) {
    *which = value > *best ? candidate : *which;
    *best = value > *best ? value : *best;
}

hs_box_gaps hs_measure_boxes(const hs_shape *a, const hs_shape *b, float enough) {
    const int axes = a->kind == HS_SHAPE_RECTANGLE ? 2 : 3;
    const vec3s offset = to_glm(basis_undo(&a->basis, v3_sub(b->center, a->center)));
    const vec3s half_a = to_glm(a->half), half_b = to_glm(b->half);
    vec3s turned[3], spread[3]; // b's axes as a sees them
    for (int j = 0; j < 3; j++) {
        turned[j] = to_glm(basis_undo(&a->basis, b->basis.axes[j]));
        spread[j] = glms_vec3_abs(turned[j]);
    }
    hs_box_gaps gaps = {-INFINITY, -INFINITY, -INFINITY, 0, 0, 0, 1};
    for (int i = 0; i < axes; i++) {
        const float reach_b =
            spread[0].raw[i] * b->half.x + spread[1].raw[i] * b->half.y + spread[2].raw[i] * b->half.z;
        keep_best(fabsf(offset.raw[i]) - half_a.raw[i] - reach_b, i, &gaps.face_a, &gaps.axis_a);
        const float reach_a = glms_vec3_dot(spread[i], half_a);
        keep_best(fabsf(glms_vec3_dot(offset, turned[i])) - half_b.raw[i] - reach_a, i, &gaps.face_b, &gaps.axis_b);
    }
    if (axes == 2 || gaps.face_a > enough || gaps.face_b > enough)
        return gaps;
    int pair = 1;
#pragma GCC unroll 9
    for (int n = 0; n < 9; n++) {
        const int i = n / 3, i1 = (i + 1) % 3, i2 = (i + 2) % 3, j = n % 3, j1 = (j + 1) % 3, j2 = (j + 2) % 3;
        const float squared = turned[j].raw[i1] * turned[j].raw[i1] + turned[j].raw[i2] * turned[j].raw[i2];
        const float apart = fabsf(offset.raw[i2] * turned[j].raw[i1] - offset.raw[i1] * turned[j].raw[i2]);
        const float reach = half_a.raw[i1] * spread[j].raw[i2] + half_a.raw[i2] * spread[j].raw[i1] +
                            half_b.raw[j1] * spread[j2].raw[i] + half_b.raw[j2] * spread[j1].raw[i];
        // Parallel edges give no axis; a face covers them.
        keep_best(squared > 1e-5F ? (apart - reach) / sqrtf(squared) : -INFINITY, n, &gaps.edge, &pair);
    }
    gaps.edge_a = pair / 3;
    gaps.edge_b = pair % 3;
    return gaps;
}

void hs_closest_on_segments(hs_vec3 center_a, hs_vec3 half_a, hs_vec3 center_b, hs_vec3 half_b, float *along_a,
                            float *along_b) {
    const hs_vec3 offset = v3_sub(center_b, center_a);
    const float aa = v3_dot(half_a, half_a), bb = v3_dot(half_b, half_b), ab = v3_dot(half_a, half_b);
    const float on_a = v3_dot(half_a, offset), on_b = v3_dot(half_b, offset), skew = aa * bb - ab * ab;
    const float first = skew > TINY * aa * bb ? glm_clamp((on_a * bb - on_b * ab) / skew, -1, 1) : 0;
    *along_b = bb > 0 ? glm_clamp((first * ab - on_b) / bb, -1, 1) : 0;
    *along_a = aa > 0 ? glm_clamp((*along_b * ab + on_a) / aa, -1, 1) : 0;
}

static hs_vec3 in_plane_if_flat(const hs_shape *shape, hs_vec3 v) {
    return shape_is_flat(shape) ? v3(v.x, v.y, 0) : v;
}

static hs_round_gap between_rounds(const hs_shape *a, const hs_shape *b) {
    const hs_vec3 spine_a = shape_spine(a), spine_b = shape_spine(b);
    float along_a, along_b;
    hs_closest_on_segments(a->center, spine_a, b->center, spine_b, &along_a, &along_b);
    const hs_vec3 point = v3_along(b->center, spine_b, along_b);
    const hs_vec3 apart = in_plane_if_flat(a, v3_sub(point, v3_along(a->center, spine_a, along_a)));
    const float length = v3_length(apart);
    const hs_vec3 normal = length > TINY ? v3_scale(apart, 1 / length) : a->basis.axes[0];
    return (hs_round_gap){{length - a->half.x - b->half.x, normal}, point};
}

static hs_vec3 outside_box(hs_vec3 point, hs_vec3 half) {
    return v3_sub(point, v3_max(v3_negate(half), v3_min(point, half)));
}

// The squared distance is convex along the segment, and its slope is linear between the places where the segment
// crosses the plane of a face. So the zero of the slope can be closed in on, and then interpolated.
static float closest_to_box(hs_vec3 center, hs_vec3 spine, hs_vec3 half) {
    float low = -1, low_slope = v3_dot(outside_box(v3_sub(center, spine), half), spine);
    float high = 1, high_slope = v3_dot(outside_box(v3_add(center, spine), half), spine);
    if (low_slope >= 0 || high_slope <= 0)
        return low_slope >= 0 ? low : high;
    for (int face = 0; face < 6; face++) {
        const int axis = face / 2;
        const float along = ((face % 2 ? 1.0F : -1.0F) * v3_at(half, axis) - v3_at(center, axis)) / v3_at(spine, axis);
        if (!(along > low && along < high))
            continue;
        const float slope = v3_dot(outside_box(v3_along(center, spine, along), half), spine);
        *(slope < 0 ? &low : &high) = along;
        *(slope < 0 ? &low_slope : &high_slope) = slope;
    }
    return low + (high - low) * low_slope / (low_slope - high_slope);
}

// The spine itself is inside the box, so the gap is the shortest way out.
static hs_gap way_out(const hs_shape *box, hs_vec3 center, hs_vec3 spine) {
    static const hs_vec3 faces[3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    hs_gap best = {-INFINITY, faces[1]};
    for (int n = 0; n < (shape_is_flat(box) ? 2 : 6); n++) {
        const hs_vec3 raw = n < 3 ? faces[n] : v3_cross(faces[n - 3], spine);
        if (v3_length(raw) < TINY)
            continue;
        const hs_vec3 axis = v3_unit(v3_dot(raw, center) < 0 ? v3_negate(raw) : raw);
        const float distance = v3_dot(axis, center) - fabsf(v3_dot(axis, spine)) - v3_dot(v3_abs(axis), box->half);
        if (distance > best.distance + (n < 3 ? 0 : 1e-4F))
            best = (hs_gap){distance, axis};
    }
    return best;
}

static hs_round_gap between_box_and_round(const hs_shape *box, const hs_shape *round) {
    const hs_vec3 center = in_plane_if_flat(box, basis_undo(&box->basis, v3_sub(round->center, box->center)));
    const hs_vec3 spine = basis_undo(&box->basis, shape_spine(round));
    const float along = closest_to_box(center, spine, box->half);
    const hs_vec3 apart = outside_box(v3_along(center, spine, along), box->half);
    const float length = v3_length(apart);
    const hs_gap gap = length > 1e-5F ? (hs_gap){length, v3_scale(apart, 1 / length)} : way_out(box, center, spine);
    return (hs_round_gap){{gap.distance - round->half.x, basis_apply(&box->basis, gap.normal)},
                          v3_along(round->center, shape_spine(round), along)};
}

hs_round_gap hs_measure_round(const hs_shape *a, const hs_shape *round) {
    return shape_is_round(a) ? between_rounds(a, round) : between_box_and_round(a, round);
}

hs_gap hs_shape_gap(const hs_shape *a, const hs_shape *b) {
    if (shape_is_piece(a) || shape_is_piece(b))
        return hs_piece_gap(a, b);
    if (shape_is_round(b))
        return hs_measure_round(a, b).gap;
    if (shape_is_round(a)) {
        const hs_gap reversed = between_box_and_round(b, a).gap;
        return (hs_gap){reversed.distance, v3_negate(reversed.normal)};
    }
    const hs_box_gaps gaps = hs_measure_boxes(a, b, 0);
    hs_gap best = {gaps.face_a, a->basis.axes[gaps.axis_a]};
    if (gaps.face_b > best.distance)
        best = (hs_gap){gaps.face_b, b->basis.axes[gaps.axis_b]};
    if (gaps.edge > best.distance)
        best = (hs_gap){gaps.edge, v3_unit(v3_cross(a->basis.axes[gaps.edge_a], b->basis.axes[gaps.edge_b]))};
    return (hs_gap){best.distance, axis_towards(best.normal, a, b)};
}
