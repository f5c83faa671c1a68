// The convex hull of some points. It starts as a tetrahedron, and takes in one point at a time: the faces that the
// point sees are removed, and the rim of that hole is joined to it.
#include "geometry/piece.h"

#include <string.h>

// A point must be outside by this share of the hull's size to count.
static const float FLATNESS = 1e-5F;

// A choice of points holds the farthest one towards each point of a grid, of this many steps each way.
enum { GRID_REACH = 3, GRID_SIDE = 2 * GRID_REACH + 1, GRID_POINTS = GRID_SIDE * GRID_SIDE * GRID_SIDE };
enum { MOST_FACES = 4 * HS_MOST_HULL_POINTS }; // twice what there can be, but for rounding

typedef struct face {
    uint32_t corners[3];
    hs_vec3 normal;
} face;

typedef struct hull {
    const hs_allocator *allocator;
    const hs_vec3 *points;
    size_t count;
    hs_vec3 inside;
    float tolerance;
    HS_ARRAY(face) faces;
} hull;

static uint32_t farthest_along(const hs_vec3 *points, size_t count, hs_vec3 direction) {
    uint32_t best = 0;
    for (uint32_t i = 1; i < count; i++)
        if (v3_dot(v3_sub(points[i], points[best]), direction) > 0)
            best = i;
    return best;
}

// The point that is farthest from the first corner, once the `known` directions in `axes` are left out. Adds its own.
static float widen(const hull *h, uint32_t corners[4], hs_vec3 axes[3], int known) {
    float most = 0;
    for (uint32_t i = 0; i < h->count; i++) {
        hs_vec3 offset = v3_sub(h->points[i], h->points[corners[0]]);
        for (int axis = 0; axis < known; axis++)
            offset = v3_along(offset, axes[axis], -v3_dot(offset, axes[axis]));
        if (v3_length(offset) > most) {
            most = v3_length(offset);
            corners[known + 1] = i;
            axes[known] = v3_scale(offset, 1 / most);
        }
    }
    return most;
}

static hs_status add_face(hull *h, uint32_t a, uint32_t b, uint32_t c) {
    const hs_vec3 across = v3_cross(v3_sub(h->points[b], h->points[a]), v3_sub(h->points[c], h->points[a]));
    const hs_vec3 normal = v3_scale(across, 1 / glm_max(v3_length(across), FLT_MIN));
    if (v3_dot(normal, v3_sub(h->points[a], h->inside)) < 0)
        return HS_PUSH(h->allocator, &h->faces, (face){.corners = {a, c, b}, .normal = v3_negate(normal)});
    return HS_PUSH(h->allocator, &h->faces, (face){.corners = {a, b, c}, .normal = normal});
}

static hs_status begin(hull *h) {
    uint32_t corners[4] = {farthest_along(h->points, h->count, v3(1, 0, 0))};
    hs_vec3 axes[3] = {{0, 0, 0}};
    h->tolerance = FLATNESS * widen(h, corners, axes, 0);
    if (!(widen(h, corners, axes, 1) > h->tolerance && widen(h, corners, axes, 2) > h->tolerance))
        return HS_OK;
    for (int i = 0; i < 4; i++)
        h->inside = v3_along(h->inside, h->points[corners[i]], 0.25F);
    for (int i = 0; i < 4; i++)
        HS_TRY(add_face(h, corners[i], corners[(i + 1) % 4], corners[(i + 2) % 4]));
    return HS_OK;
}

// `seen` holds `count` faces.
static bool is_on_rim(const face *seen, uint32_t count, uint32_t from, uint32_t to) {
    for (const face *other = seen; other < seen + count; other++)
        for (int i = 0; i < 3; i++)
            if (other->corners[i] == to && other->corners[(i + 1) % 3] == from)
                return false;
    return true;
}

static hs_status take_in(hull *h, uint32_t point) {
    uint32_t seen = 0; // they are moved to the front
    for (uint32_t i = 0; i < h->faces.count; i++) {
        const face next = h->faces.items[i];
        if (v3_dot(next.normal, v3_sub(h->points[point], h->points[next.corners[0]])) > h->tolerance) {
            h->faces.items[i] = h->faces.items[seen];
            h->faces.items[seen++] = next;
        }
    }
    for (uint32_t i = 0; i < seen * 3; i++) {
        const uint32_t from = h->faces.items[i / 3].corners[i % 3], to = h->faces.items[i / 3].corners[(i + 1) % 3];
        if (is_on_rim(h->faces.items, seen, from, to))
            HS_TRY(add_face(h, from, to, point));
    }
    h->faces.count -= seen;
    if (seen > 0)
        memmove(h->faces.items, h->faces.items + seen, h->faces.count * sizeof(face));
    return HS_OK;
}

static hs_status cut(hull *h, hs_part_visitor *visit, void *user) {
    HS_TRY(begin(h));
    for (uint32_t i = 0; i < h->count && h->faces.count < MOST_FACES; i++)
        HS_TRY(take_in(h, i));
    hs_vec3 middle = v3_all(0);
    HS_EACH (const face, next, &h->faces)
        for (int i = 0; i < 3; i++)
            middle = v3_along(middle, h->points[next->corners[i]], 1 / (3 * (float)h->faces.count));
    HS_EACH (const face, next, &h->faces) {
        const uint32_t *at = next->corners;
        HS_TRY(visit(user, (hs_vec3[]){h->points[at[0]], h->points[at[1]], h->points[at[2]], middle}, 4));
    }
    return HS_OK;
}

hs_status hs_cut_hull(const hs_allocator *allocator, const hs_vec3 *points, size_t count, hs_part_visitor *visit,
                      void *user) {
    hs_vec3 chosen[GRID_POINTS];
    hull h = {.allocator = allocator, .points = points, .count = count};
    if (count > HS_MOST_HULL_POINTS) {
        for (int i = 0; i < GRID_POINTS; i++) {
            const int x = i % GRID_SIDE, y = i / GRID_SIDE % GRID_SIDE, z = i / GRID_SIDE / GRID_SIDE;
            const hs_vec3 direction = v3_sub(v3((float)x, (float)y, (float)z), v3_all(GRID_REACH));
            chosen[i] = points[farthest_along(points, count, direction)];
        }
        h.points = chosen;
        h.count = GRID_POINTS;
    }
    const hs_status status = count > 3 ? cut(&h, visit, user) : HS_OK;
    HS_RELEASE(allocator, &h.faces);
    return status;
}
