#include "draw/traces.h"

enum { STEPS_IN_A_TURN = 32, MOST_RING_POINTS = STEPS_IN_A_TURN + 2 * HS_MOST_PIECE_CORNERS };

typedef struct tracer {
    const hs_allocator *allocator;
    hs_traces *out;
} tracer;

static hs_status add_line(const tracer *t, hs_vec3 from, hs_vec3 to) {
    HS_TRY(HS_PUSH(t->allocator, &t->out->lines, from));
    return HS_PUSH(t->allocator, &t->out->lines, to);
}

static hs_status add_ring(const tracer *t, const hs_vec3 *points, uint32_t count, bool with_lines) {
    for (uint32_t i = 0; with_lines && i < (count == 2 ? 1 : count); i++)
        HS_TRY(add_line(t, points[i], points[(i + 1) % count]));
    for (uint32_t i = 2; i < count; i++) {
        HS_TRY(HS_PUSH(t->allocator, &t->out->triangles, points[0]));
        HS_TRY(HS_PUSH(t->allocator, &t->out->triangles, points[i - 1]));
        HS_TRY(HS_PUSH(t->allocator, &t->out->triangles, points[i]));
    }
    return HS_OK;
}

static uint32_t corners_in_world(const hs_shape *piece, hs_vec3 corners[HS_MOST_PIECE_CORNERS]) {
    const uint32_t count = piece_corners(piece, corners);
    for (uint32_t i = 0; i < count; i++)
        corners[i] = v3_add(corners[i], piece->center);
    return count;
}

// The point of a flat shape's edge that lies farthest in each of many directions, starting along its first side.
static uint32_t round_ring(const hs_shape *shape, hs_vec3 points[MOST_RING_POINTS]) {
    hs_vec3 corners[HS_MOST_PIECE_CORNERS] = {shape->center};
    const uint32_t corner_count = shape_is_piece(shape) ? corners_in_world(shape, corners) : 1;
    const hs_vec3 side = corner_count > 1 ? v3_unit(v3_sub(corners[1], corners[0])) : v3_all(0);
    const hs_vec3 start = v3_length(side) > 0 ? side : v3(1, 0, 0);
    uint32_t count = 0, last = 0;
    for (int step = 0; step < STEPS_IN_A_TURN && count + 2 <= MOST_RING_POINTS; step++) {
        const float angle = 2 * GLM_PIf / STEPS_IN_A_TURN;
        const hs_vec3 from = quat_rotate(hs_quat_from_turn(v3(0, 0, angle * (float)step)), start);
        const hs_vec3 to = quat_rotate(hs_quat_from_turn(v3(0, 0, angle * (float)(step + 1))), start);
        uint32_t farthest = 0;
        for (uint32_t i = 1; i < corner_count; i++)
            if (v3_dot(v3_sub(corners[i], corners[farthest]), v3_add(from, to)) > 0)
                farthest = i;
        if (step == 0 || farthest != last)
            points[count++] = v3_along(corners[farthest], from, shape_rounding(shape));
        points[count++] = v3_along(corners[farthest], to, shape_rounding(shape));
        last = farthest;
    }
    return count;
}

// The seams between a polygon's pieces are not drawn, so its lines come from its own paths.
static hs_status add_paths(const tracer *t, const hs_collider2d *collider, const hs_transform *world) {
    for (size_t i = 0; i < collider_path_count(collider); i++) {
        const hs_path2d path = collider_path(collider, i);
        for (size_t at = 0; at < path_side_count(collider, path); at++) {
            hs_vec3 ends[2];
            for (size_t end = 0; end < 2; end++) {
                const hs_vec2 point = path.points[(at + end) % path.count];
                ends[end] = transform_point(world, v3(point.x + collider->center.x, point.y + collider->center.y, 0));
                ends[end].z = world->origin.z;
            }
            HS_TRY(add_line(t, ends[0], ends[1]));
        }
    }
    return HS_OK;
}

static hs_status trace(const tracer *t, const hs_physics *physics, hs_collider_id id) {
    const hs_record *record = scene_record(physics->scene, id.node.slot);
    const hs_collider2d *flat = id.dimension == HS_2D ? record_collider2d(record, id.element) : NULL;
    const bool by_paths = flat && collider2d_has_paths(flat) && flat->edge_radius == 0 && !flat->merged;
    bool simplified;
    HS_TRY(hs_physics_pieces(physics, id, &t->out->pieces, &simplified));
    HS_EACH (const hs_shape, piece, &t->out->pieces) {
        hs_vec3 points[MOST_RING_POINTS];
        const uint32_t count = shape_rounding(piece) > 0 ? round_ring(piece, points) : corners_in_world(piece, points);
        HS_TRY(add_ring(t, points, flat ? count : 3, !by_paths));
    }
    return by_paths ? add_paths(t, flat, &scene_state(physics->scene, id.node.slot)->world) : HS_OK;
}

static bool is_traced(const hs_draw_item *item) {
    return item->kind == HS_DRAW_SHAPE && (item->shape.kind == HS_SHAPE_POLYGON || item->shape.kind == HS_SHAPE_MESH);
}

hs_status hs_trace_items(const hs_physics *physics, const hs_allocator *allocator, hs_draw_item *items, size_t count,
                         hs_traces *traces) {
    const tracer t = {.allocator = allocator, .out = traces};
    traces->lines.count = traces->triangles.count = 0;
    for (size_t i = 0; i < count; i++) {
        hs_draw_shape *shape = &items[i].shape;
        if (!is_traced(&items[i]))
            continue;
        const uint32_t lines = traces->lines.count, triangles = traces->triangles.count;
        HS_TRY(trace(&t, physics, hs_drawn_collider(physics->scene, items[i].node.slot, shape->index)));
        shape->line_count = (traces->lines.count - lines) / 2;
        shape->triangle_count = (traces->triangles.count - triangles) / 3;
    }
    size_t lines = 0, triangles = 0; // only now have the arrays stopped moving
    for (size_t i = 0; i < count; i++) {
        hs_draw_shape *shape = &items[i].shape;
        if (!is_traced(&items[i]))
            continue;
        shape->lines = shape->line_count ? &traces->lines.items[lines] : NULL;
        shape->triangles = shape->triangle_count ? &traces->triangles.items[triangles] : NULL;
        lines += 2 * (size_t)shape->line_count;
        triangles += 3 * (size_t)shape->triangle_count;
    }
    return HS_OK;
}

void hs_traces_free(const hs_allocator *allocator, hs_traces *traces) {
    HS_RELEASE(allocator, &traces->lines);
    HS_RELEASE(allocator, &traces->triangles);
    HS_RELEASE(allocator, &traces->pieces);
}

// Whether its points are just the corners of a box along its axes, or of such a rectangle, and its triangles as many as
// cover that.
static bool is_box_like(const hs_collider *mesh) {
    const bool is_cube = mesh->point_count == 8 && mesh->index_count == 36;
    if (!is_cube && !(mesh->point_count == 4 && mesh->index_count == 6))
        return false;
    hs_bounds bounds = HS_NO_BOUNDS;
    for (size_t i = 0; i < mesh->point_count; i++)
        bounds = bounds_join(bounds, (hs_bounds){mesh->points[i], mesh->points[i]});
    const hs_vec3 size = v3_sub(bounds.high, bounds.low);
    bool on_corners = is_cube || size.x * size.y * size.z == 0;
    for (size_t i = 0; i < mesh->point_count; i++) {
        const hs_vec3 inside = v3_min(v3_sub(mesh->points[i], bounds.low), v3_sub(bounds.high, mesh->points[i]));
        on_corners &= v3_largest(inside) == 0;
    }
    return on_corners;
}

hs_shape_kind hs_drawn_kind(const hs_record *record, hs_collider_id id, hs_shape_kind kind_of_outer) {
    if (collider_flags(record, id.dimension, id.element).plain || kind_of_outer == HS_SHAPE_CIRCLE)
        return kind_of_outer;
    if (id.dimension == HS_2D)
        return HS_SHAPE_POLYGON;
    return is_box_like(record_collider(record, id.element)) ? HS_SHAPE_BOX : HS_SHAPE_MESH;
}
