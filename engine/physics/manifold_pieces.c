// Contact points where one of the shapes is a piece. If the normal is that of a face, the other shape's nearest face
// is clipped to it. Otherwise two edges or corners meet, at one point.
#include "geometry/polytope.h"
#include "physics/manifold.h"

#include <string.h>

// The cosine within which a face counts as lying across the normal.
static const float ALIGNED = 0.999F;
// Clipping may leave out the deepest point by this much.
static const float CLIPPING_SLOP = 0.002F;
static const float SAME_POINT = 1e-4F;

// Of the faces at the corner that lies farthest that way, the one that faces it most. Null for a round shape.
static const hs_face *face_towards(const hs_polytope *p, hs_vec3 direction) {
    const uint32_t corner = hs_polytope_support(p, direction);
    const hs_face *best = NULL;
    for (const hs_face *face = p->faces; face < p->faces + p->face_count; face++)
        if (memchr(face->corners, (int)corner, face->count) &&
            (!best || v3_dot(face->normal, direction) > v3_dot(best->normal, direction)))
            best = face;
    return best;
}

// Keeps what lies on the side of `point` from which `outward` points away.
static void clip(hs_patch *patch, hs_vec3 point, hs_vec3 outward) {
    const hs_patch old = *patch;
    patch->count = 0;
    for (uint32_t i = 0; i < old.count && patch->count + 2 <= HS_MOST_CLIPPED; i++) {
        const hs_vec3 here = old.points[i], next = old.points[(i + 1) % old.count];
        const float beyond = v3_dot(v3_sub(here, point), outward), next_beyond = v3_dot(v3_sub(next, point), outward);
        if (beyond <= 0)
            patch->points[patch->count++] = here;
        const bool retraces_a_segment = old.count == 2 && i == 1;
        if ((beyond > 0) != (next_beyond > 0) && !retraces_a_segment)
            patch->points[patch->count++] = v3_along(here, v3_sub(next, here), beyond / (beyond - next_beyond));
    }
}

static void clip_to_face(hs_patch *patch, const hs_polytope *p, const hs_face *face) {
    for (uint32_t i = 0; i < face->count; i++) {
        const hs_vec3 from = p->points[face->corners[i]], to = p->points[face->corners[(i + 1) % face->count]];
        const hs_vec3 opposite = p->points[face->corners[(i + 2) % face->count]];
        hs_vec3 outward = p->flat ? v3_sub(from, to) : v3_cross(v3_sub(to, from), face->normal);
        if (v3_dot(outward, v3_sub(opposite, from)) > 0)
            outward = v3_negate(outward);
        clip(patch, from, outward);
    }
}

static void touch_face(const hs_polytope *p, const hs_face *face, const hs_polytope *other, hs_touch *out) {
    const hs_face *incident = face_towards(other, v3_negate(face->normal));
    hs_patch patch = {.count = incident ? incident->count : other->point_count};
    for (uint32_t i = 0; i < patch.count; i++)
        patch.points[i] = other->points[incident ? incident->corners[i] : i];
    clip_to_face(&patch, p, face);
    const hs_vec3 origin = p->points[face->corners[0]], along = v3_unit(v3_sub(p->points[face->corners[1]], origin));
    const hs_basis frame = {{along, v3_cross(face->normal, along), face->normal}};
    const float radii = p->radius + other->radius;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < patch.count; i++) {
        const hs_vec3 point = v3_sub(basis_undo(&frame, v3_sub(patch.points[i], origin)), v3(0, 0, radii));
        const bool is_repeated = kept > 0 && v3_length(v3_sub(point, patch.points[kept - 1])) < SAME_POINT;
        if (point.z <= HS_CONTACT_MARGIN && !is_repeated)
            patch.points[kept++] = point;
    }
    patch.count = kept;
    if (patch.count > HS_MOST_POINTS)
        hs_keep_four(&patch);
    for (const hs_vec3 *point = patch.points; point < patch.points + patch.count; point++)
        touch_add(out, v3_add(origin, basis_apply(&frame, v3(point->x, point->y, p->radius + point->z / 2))), point->z);
}

// A bit for each edge that has an end as far that way as any corner lies.
static uint32_t edges_towards(const hs_polytope *p, hs_vec3 direction) {
    const float farthest = v3_dot(p->points[hs_polytope_support(p, direction)], direction);
    uint32_t edges = 0;
    for (uint32_t i = 0; i < p->edge_count; i++) {
        const float reach =
            glm_max(v3_dot(p->points[p->edges[i][0]], direction), v3_dot(p->points[p->edges[i][1]], direction));
        edges |= (uint32_t)(reach >= farthest - CLIPPING_SLOP) << i;
    }
    return edges;
}

static void touch_edges(const hs_polytope *a, const hs_polytope *b, hs_gap gap, hs_touch *out) {
    const uint32_t edges_b = edges_towards(b, v3_negate(gap.normal));
    hs_vec3 nearest[2] = {a->points[0], b->points[0]};
    float least = INFINITY;
    for (uint32_t left_a = edges_towards(a, gap.normal); left_a; left_a &= left_a - 1) {
        for (uint32_t left_b = edges_b; left_b; left_b &= left_b - 1) {
            hs_vec3 found[2];
            hs_closest_on_edges(a, (uint32_t)__builtin_ctz(left_a), b, (uint32_t)__builtin_ctz(left_b), found);
            if (v3_length(v3_sub(found[1], found[0])) < least) {
                least = v3_length(v3_sub(found[1], found[0]));
                memcpy(nearest, found, sizeof nearest);
            }
        }
    }
    const hs_vec3 middle = v3_scale(v3_add(nearest[0], nearest[1]), 0.5F);
    out->count = 0;
    out->normal = gap.normal;
    touch_add(out, v3_along(middle, gap.normal, (a->radius - b->radius) / 2), gap.distance);
}

void hs_touch_pieces(const hs_shape *shape_a, const hs_shape *shape_b, hs_touch *out) {
    hs_polytope a, b;
    hs_make_polytope(shape_a, shape_b->center, shape_is_flat(shape_a), &a);
    hs_make_polytope(shape_b, shape_b->center, shape_is_flat(shape_a), &b);
    const hs_gap gap = hs_polytope_gap(&a, &b, false);
    out->gap = gap.distance;
    if (!(gap.distance <= HS_CONTACT_MARGIN))
        return;
    const hs_face *face_a = face_towards(&a, gap.normal), *face_b = face_towards(&b, v3_negate(gap.normal));
    const float aligned_a = face_a ? v3_dot(face_a->normal, gap.normal) : 0;
    const float aligned_b = face_b ? -v3_dot(face_b->normal, gap.normal) : 0;
    if (face_a && aligned_a > ALIGNED && aligned_a >= aligned_b) {
        out->normal = face_a->normal;
        touch_face(&a, face_a, &b, out);
    } else if (face_b && aligned_b > ALIGNED) {
        out->normal = v3_negate(face_b->normal);
        touch_face(&b, face_b, &a, out);
    }
    const bool is_face_normal = glm_max(aligned_a, aligned_b) >= 1 - FLT_EPSILON * 4;
    if (out->count == 0 || (!is_face_normal && touch_deepest(out) > gap.distance + CLIPPING_SLOP))
        touch_edges(&a, &b, gap, out);
    for (uint32_t i = 0; i < out->count; i++)
        out->points[i].position = v3_add(out->points[i].position, shape_b->center);
}
