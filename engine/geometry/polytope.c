// The gap between two convex shapes is the widest one along any direction. While their cores overlap, that direction
// is across a face or across two edges. Otherwise it may also be the line between the nearest points of two edges.
#include "geometry/polytope.h"

#include <string.h>

static const float TINY = 1e-6F;
// A face makes a steadier contact than two edges, so they must be better by this much.
static const float FACE_BIAS = 1e-5F;

static hs_vec3 edge_of(const hs_polytope *p, uint32_t edge) {
    return v3_sub(p->points[p->edges[edge][1]], p->points[p->edges[edge][0]]);
}

static hs_vec3 turned_left(hs_vec3 v) {
    return v3(-v.y, v.x, 0);
}

// False for a vector that is too short to have a direction.
static bool find_direction(hs_vec3 v, hs_vec3 *out) {
    const float length = v3_length(v);
    *out = v3_scale(v, 1 / glm_max(length, FLT_MIN));
    return length > TINY * TINY && isfinite(length);
}

// The normal points away from the origin, which must still be the middle. A shape with no inside gets both.
static void add_face(hs_polytope *p, hs_face face, bool both_sides) {
    const hs_vec3 first = p->points[face.corners[0]], along = v3_sub(p->points[face.corners[1]], first);
    const hs_vec3 normal = p->flat ? turned_left(along) : v3_cross(along, v3_sub(p->points[face.corners[2]], first));
    if (!find_direction(normal, &face.normal))
        return;
    if (v3_dot(face.normal, first) < 0)
        face.normal = v3_negate(face.normal);
    p->faces[p->face_count++] = face;
    face.normal = v3_negate(face.normal);
    if (both_sides)
        p->faces[p->face_count++] = face;
}

// A point, a segment, or a convex polygon.
static void join_ring(hs_polytope *p, bool has_faces) {
    const uint8_t count = (uint8_t)p->point_count;
    const uint8_t edge_count = count == 2 ? 1 : count;
    p->edge_count = p->direction_count = edge_count;
    for (uint8_t i = 0; i < edge_count; i++) {
        p->edges[i][0] = i;
        p->edges[i][1] = (uint8_t)((i + 1) % count);
        if (has_faces && p->flat)
            add_face(p, (hs_face){.corners = {i, p->edges[i][1]}, .count = 2}, count == 2);
    }
    if (has_faces && !p->flat && count == 3)
        add_face(p, (hs_face){.corners = {0, 1, 2}, .count = 3}, true);
}

static void join_tetrahedron(hs_polytope *p) {
    static const uint8_t edges[6][2] = {{0, 1}, {1, 2}, {2, 0}, {0, 3}, {1, 3}, {2, 3}};
    memcpy(p->edges, edges, sizeof edges);
    p->edge_count = p->direction_count = 6;
    for (uint8_t i = 0; i < 4 && !p->flat; i++)
        add_face(p, (hs_face){.corners = {i, (i + 1) & 3, (i + 2) & 3}, .count = 3}, false);
}

// Bit n of a corner's number tells on which side of axis n it is.
static void make_box(const hs_shape *box, hs_polytope *p) {
    static const uint8_t edges[12][2] = {{0, 1}, {0, 2}, {0, 4}, {2, 3}, {4, 5}, {6, 7},
                                         {1, 3}, {4, 6}, {5, 7}, {1, 5}, {2, 6}, {3, 7}};
    static const uint8_t faces[6][4] = {{0, 2, 6, 4}, {1, 3, 7, 5}, {0, 1, 5, 4},
                                        {2, 3, 7, 6}, {0, 1, 3, 2}, {4, 5, 7, 6}};
    for (p->point_count = 0; p->point_count < 8; p->point_count++) {
        const uint32_t bits = p->point_count;
        const hs_vec3 signs = {bits & 1 ? 1 : -1, bits & 2 ? 1 : -1, bits & 4 ? 1 : -1};
        p->points[bits] = basis_apply(&box->basis, v3_mul(box->half, signs));
    }
    memcpy(p->edges, edges, sizeof edges);
    p->edge_count = 12;
    p->direction_count = 3;
    for (; p->face_count < 6 && !p->flat; p->face_count++) {
        hs_face *face = &p->faces[p->face_count];
        *face =
            (hs_face){.normal = v3_scale(box->basis.axes[p->face_count / 2], p->face_count % 2 ? 1 : -1), .count = 4};
        memcpy(face->corners, faces[p->face_count], sizeof face->corners);
    }
}

static void make_about_center(const hs_shape *shape, hs_polytope *p) {
    switch (shape->kind) {
    case HS_SHAPE_BOX:
        make_box(shape, p);
        return;
    case HS_SHAPE_RECTANGLE:
        p->point_count = 4;
        hs_rectangle_corners(shape, p->points);
        join_ring(p, true);
        return;
    case HS_SHAPE_SPHERE:
    case HS_SHAPE_CIRCLE:
    case HS_SHAPE_CAPSULE:
        p->point_count = shape->kind == HS_SHAPE_CAPSULE ? 2 : 1;
        p->points[0] = shape_spine(shape);
        p->points[1] = v3_negate(p->points[0]);
        join_ring(p, false);
        return;
    case HS_SHAPE_POLYGON:
    case HS_SHAPE_MESH:
        p->point_count = piece_corners(shape, p->points);
        if (shape->kind == HS_SHAPE_MESH && p->point_count == 4)
            join_tetrahedron(p);
        else
            join_ring(p, shape_is_flat(shape) == p->flat);
        return;
    }
}

void hs_make_polytope(const hs_shape *shape, hs_vec3 origin, bool flat, hs_polytope *out) {
    out->point_count = out->edge_count = out->face_count = out->direction_count = 0;
    out->radius = shape_rounding(shape);
    out->flat = flat;
    make_about_center(shape, out);
    const hs_vec3 offset = v3_sub(shape->center, origin);
    for (hs_vec3 *point = out->points; point < out->points + out->point_count; point++) {
        *point = v3_add(*point, offset);
        if (flat)
            point->z = 0;
    }
}

uint32_t hs_polytope_support(const hs_polytope *polytope, hs_vec3 direction) {
    uint32_t farthest = 0;
    for (uint32_t i = 1; i < polytope->point_count; i++)
        if (v3_dot(polytope->points[i], direction) > v3_dot(polytope->points[farthest], direction))
            farthest = i;
    return farthest;
}

typedef struct span {
    float low, high;
} span;

static span span_along(const hs_polytope *p, hs_vec3 axis) {
    span found = {INFINITY, -INFINITY};
    for (uint32_t i = 0; i < p->point_count; i++) {
        const float height = v3_dot(p->points[i], axis);
        found = (span){glm_min(found.low, height), glm_max(found.high, height)};
    }
    return found;
}

static void try_axis(const hs_polytope *a, const hs_polytope *b, hs_vec3 raw, float bias, hs_gap *best) {
    hs_vec3 axis;
    if (!find_direction(raw, &axis))
        return;
    const span first = span_along(a, axis), second = span_along(b, axis);
    const float ahead = second.low - first.high, behind = first.low - second.high;
    if (glm_max(ahead, behind) > best->distance + bias)
        *best = ahead >= behind ? (hs_gap){ahead, axis} : (hs_gap){behind, v3_negate(axis)};
}

static void try_faces_of(const hs_polytope *owner, const hs_polytope *a, const hs_polytope *b, hs_gap *best) {
    for (uint32_t i = 0; owner->flat && i < owner->direction_count; i++)
        try_axis(a, b, turned_left(edge_of(owner, i)), 0, best);
    for (uint32_t i = 0; !owner->flat && i < owner->face_count; i++)
        try_axis(a, b, owner->faces[i].normal, 0, best);
}

void hs_closest_on_edges(const hs_polytope *a, uint32_t edge_a, const hs_polytope *b, uint32_t edge_b, hs_vec3 out[2]) {
    const hs_vec3 half_a = v3_scale(edge_of(a, edge_a), 0.5F), half_b = v3_scale(edge_of(b, edge_b), 0.5F);
    const hs_vec3 middle_a = v3_add(a->points[a->edges[edge_a][0]], half_a);
    const hs_vec3 middle_b = v3_add(b->points[b->edges[edge_b][0]], half_b);
    float along_a, along_b;
    hs_closest_on_segments(middle_a, half_a, middle_b, half_b, &along_a, &along_b);
    out[0] = v3_along(middle_a, half_a, along_a);
    out[1] = v3_along(middle_b, half_b, along_b);
}

static void try_nearest_points(const hs_polytope *a, const hs_polytope *b, hs_gap *best) {
    for (uint32_t i = 0; i < a->edge_count; i++) {
        for (uint32_t j = 0; j < b->edge_count; j++) {
            hs_vec3 nearest[2];
            hs_closest_on_edges(a, i, b, j, nearest);
            try_axis(a, b, v3_sub(nearest[1], nearest[0]), TINY, best);
        }
    }
}

hs_gap hs_polytope_gap(const hs_polytope *a, const hs_polytope *b, bool exact) {
    hs_gap best = {.distance = -INFINITY, .normal = {0, 1, 0}};
    try_faces_of(a, a, b, &best);
    try_faces_of(b, a, b, &best);
    for (uint32_t i = 0; !a->flat && i < a->direction_count; i++)
        for (uint32_t j = 0; j < b->direction_count; j++)
            try_axis(a, b, v3_cross(edge_of(a, i), edge_of(b, j)), FACE_BIAS, &best);
    if (isinf(best.distance)) // points and parallel segments have given no direction yet
        best.distance = 0;
    const float radii = a->radius + b->radius;
    const bool are_level = fabsf(best.distance) <= FACE_BIAS; // in one line or plane, and perhaps far apart
    if (are_level || (best.distance > 0 && (exact || radii > 0)))
        try_nearest_points(a, b, &best);
    best.distance -= radii;
    return best;
}

static hs_gap general_gap(const hs_shape *a, const hs_shape *b, bool exact) {
    const bool flat = shape_is_flat(a) || shape_is_flat(b);
    hs_polytope first, second;
    hs_make_polytope(a, b->center, flat, &first);
    hs_make_polytope(b, b->center, flat, &second);
    return hs_polytope_gap(&first, &second, exact);
}

hs_gap hs_piece_gap(const hs_shape *a, const hs_shape *b) {
    return general_gap(a, b, false);
}

float hs_shape_distance(const hs_shape *a, const hs_shape *b) {
    if (shape_is_flat(a) != shape_is_flat(b))
        return general_gap(a, b, true).distance;
    const float at_least = hs_shape_gap(a, b).distance;
    return at_least < 0 ? at_least : glm_max(at_least, general_gap(a, b, true).distance);
}
