// Contact points between two boxes or two rectangles: the nearest face of one, clipped to a face of the other.
#include "physics/manifold.h"

// The other axis must be clearly better, or the choice would flicker from step to step.
static const float STICKINESS = 0.001F;

static inline void clip_polygon(const hs_patch *from, hs_patch *to, int axis, float sign, float half) {
    to->count = 0;
    hs_vec3 last = from->points[from->count - 1];
    float last_beyond = sign * v3_at(last, axis) - half;
    for (uint32_t i = 0; i < from->count && to->count + 2 <= HS_MOST_CLIPPED; i++) {
        const hs_vec3 point = from->points[i];
        const float beyond = sign * v3_at(point, axis) - half;
        if ((beyond > 0) != (last_beyond > 0))
            to->points[to->count++] = v3_along(last, v3_sub(point, last), last_beyond / (last_beyond - beyond));
        to->points[to->count] = point;
        to->count += beyond <= 0;
        last = point;
        last_beyond = beyond;
    }
}

static inline void clip_to_slab(hs_patch *face, int axis, float half) {
    hs_patch halfway;
    if (face->count == 0)
        return;
    clip_polygon(face, &halfway, axis, 1, half);
    face->count = 0;
    if (halfway.count > 0)
        clip_polygon(&halfway, face, axis, -1, half);
}

static int largest_axis(hs_vec3 v) {
    if (v.x >= v.y && v.x >= v.z)
        return 0;
    return v.y >= v.z ? 1 : 2;
}

static void touch_face(const hs_shape *box, int axis, hs_vec3 normal, const hs_shape *other, hs_touch *out) {
    const int u = (axis + 1) % 3, v = (axis + 2) % 3;
    const hs_basis frame = {{box->basis.axes[u], box->basis.axes[v], normal}};
    const hs_vec3 origin = v3_along(box->center, normal, v3_at(box->half, axis));
    const hs_vec3 facing = basis_undo(&other->basis, normal);
    const int nearest = largest_axis(v3_abs(facing)), s = (nearest + 1) % 3, t = (nearest + 2) % 3;
    const hs_vec3 middle =
        basis_undo(&frame, v3_along(v3_sub(other->center, origin), other->basis.axes[nearest],
                                    -copysignf(v3_at(other->half, nearest), v3_at(facing, nearest))));
    const hs_vec3 along = v3_scale(basis_undo(&frame, other->basis.axes[s]), v3_at(other->half, s));
    const hs_vec3 across = v3_scale(basis_undo(&frame, other->basis.axes[t]), v3_at(other->half, t));
    hs_patch face;
    face.count = 4;
    face.points[0] = v3_add(v3_add(middle, along), across);
    face.points[1] = v3_add(v3_sub(middle, along), across);
    face.points[2] = v3_sub(v3_sub(middle, along), across);
    face.points[3] = v3_sub(v3_add(middle, along), across);
    const hs_vec3 reach = v3_add(v3_abs(middle), v3_add(v3_abs(along), v3_abs(across)));
    if (reach.x > v3_at(box->half, u))
        clip_to_slab(&face, 0, v3_at(box->half, u));
    if (reach.y > v3_at(box->half, v))
        clip_to_slab(&face, 1, v3_at(box->half, v));
    uint32_t near_count = 0;
    for (uint32_t i = 0; i < face.count; i++) {
        face.points[near_count] = face.points[i];
        near_count += face.points[i].z <= HS_CONTACT_MARGIN;
    }
    face.count = near_count;
    if (face.count > HS_MOST_POINTS)
        hs_keep_four(&face);
    for (uint32_t i = 0; i < face.count; i++) {
        const hs_vec3 point = face.points[i];
        touch_add(out, v3_add(origin, basis_apply(&frame, v3(point.x, point.y, point.z / 2))), point.z);
    }
}

// The same in 2D, where a face is a segment.
static void touch_side(const hs_shape *box, int axis, hs_vec3 normal, const hs_shape *other, hs_touch *out) {
    const hs_vec3 facing = basis_undo(&other->basis, normal), tangent = box->basis.axes[!axis];
    const int nearest = fabsf(facing.y) > fabsf(facing.x);
    const hs_vec3 middle = v3_along(other->center, other->basis.axes[nearest],
                                    -copysignf(v3_at(other->half, nearest), v3_at(facing, nearest)));
    const hs_vec3 along = v3_scale(other->basis.axes[!nearest], v3_at(other->half, !nearest));
    float from = -1, to = 1;
    clip_span(v3_dot(v3_sub(middle, box->center), tangent), v3_dot(along, tangent), v3_at(box->half, !axis), &from,
              &to);
    for (int end = 0; end < 2 && from <= to; end++) {
        const hs_vec3 point = v3_along(middle, along, end ? to : from);
        const float separation = v3_dot(v3_sub(point, box->center), normal) - v3_at(box->half, axis);
        touch_add(out, v3_along(point, normal, -separation / 2), separation);
    }
}

// The middle of the edge along `axis` that lies farthest in that direction.
static hs_vec3 outer_edge(const hs_shape *box, int axis, hs_vec3 direction) {
    hs_vec3 middle = box->center;
    for (int other = 0; other < 3; other++)
        if (other != axis)
            middle = v3_along(middle, box->basis.axes[other],
                              copysignf(v3_at(box->half, other), v3_dot(box->basis.axes[other], direction)));
    return middle;
}

static void touch_edges(const hs_shape *a, const hs_shape *b, const hs_box_gaps *gaps, hs_touch *out) {
    const hs_vec3 axis_a = a->basis.axes[gaps->edge_a], axis_b = b->basis.axes[gaps->edge_b];
    out->normal = axis_towards(v3_unit(v3_cross(axis_a, axis_b)), a, b);
    const hs_vec3 on_a = outer_edge(a, gaps->edge_a, out->normal),
                  on_b = outer_edge(b, gaps->edge_b, v3_negate(out->normal));
    const hs_vec3 half_a = v3_scale(axis_a, v3_at(a->half, gaps->edge_a));
    const hs_vec3 half_b = v3_scale(axis_b, v3_at(b->half, gaps->edge_b));
    float along_a, along_b;
    hs_closest_on_segments(on_a, half_a, on_b, half_b, &along_a, &along_b);
    out->count = 0;
    touch_add(out, v3_scale(v3_add(v3_along(on_a, half_a, along_a), v3_along(on_b, half_b, along_b)), 0.5F),
              gaps->edge);
}

void hs_touch_boxes(const hs_shape *a, const hs_shape *b, hs_touch *out) {
    const hs_box_gaps gaps = hs_measure_boxes(a, b, HS_CONTACT_MARGIN);
    const float face_gap = glm_max(gaps.face_a, gaps.face_b);
    out->gap = glm_max(face_gap, gaps.edge);
    if (!(out->gap <= HS_CONTACT_MARGIN))
        return;
    const bool on_b = gaps.face_b > gaps.face_a + STICKINESS;
    const hs_shape *box = on_b ? b : a, *other = on_b ? a : b;
    const int axis = on_b ? gaps.axis_b : gaps.axis_a;
    const hs_vec3 normal = axis_towards(box->basis.axes[axis], box, other);
    if (shape_is_flat(a))
        touch_side(box, axis, normal, other, out);
    else
        touch_face(box, axis, normal, other, out);
    out->normal = on_b ? v3_negate(normal) : normal;
    // Crossed edges count only where the face's points are clearly too deep, since one point cannot hold a box still.
    const bool edges_are_nearer = gaps.edge > face_gap + STICKINESS;
    if (edges_are_nearer && (out->count == 0 || gaps.edge > touch_deepest(out) + 5 * STICKINESS))
        touch_edges(a, b, &gaps, out);
}
