// From a collider that is no plain shape to its convex pieces, in the world.
#include "physics/physics.h"

typedef struct cutter {
    const hs_allocator *allocator;
    const hs_transform *world;
    hs_shapes *out;
    hs_vec3 offset; // added to each point, in the node's space
    hs_shape_kind kind;
    float rounding;
    bool mirrored; // the transform turns a face's corners the other way round
} cutter;

static hs_status add_piece(void *user, const hs_vec3 *local, uint32_t count) {
    const cutter *c = user;
    hs_vec3 corners[HS_MOST_PIECE_CORNERS] = {{0, 0, 0}};
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t place = c->mirrored && i < 2 ? 1 - i : i;
        corners[place] = v3_make_sane(transform_point(c->world, v3_add(local[i], c->offset)));
        if (c->kind == HS_SHAPE_POLYGON)
            corners[place].z = make_sane(c->world->origin.z);
    }
    return HS_PUSH(c->allocator, c->out, hs_make_piece(c->kind, corners, count, c->rounding));
}

static hs_vec3 lifted(hs_vec2 point) {
    return v3(point.x, point.y, 0);
}

static hs_status add_sides(cutter *c, const hs_collider2d *collider) {
    for (size_t i = 0; i < collider_path_count(collider); i++) {
        const hs_path2d path = collider_path(collider, i);
        for (size_t at = 0; at < path_side_count(collider, path); at++) {
            const hs_vec3 ends[2] = {lifted(path.points[at]), lifted(path.points[(at + 1) % path.count])};
            if (!v3_equal(ends[0], ends[1]))
                HS_TRY(add_piece(c, ends, 2));
        }
    }
    return HS_OK;
}

typedef HS_ARRAY(hs_side2d) sides;

// Tiles are filled one at a time, so that two that overlap make no hole.
static hs_status fill_rings(cutter *c, const hs_collider2d *collider, sides *gathered) {
    const size_t count = collider_path_count(collider);
    for (size_t i = 0; i < count; i++) {
        const hs_path2d path = collider_path(collider, i);
        for (size_t at = 0; at < path_side_count(collider, path); at++)
            HS_TRY(HS_PUSH(c->allocator, gathered, (hs_side2d){path.points[at], path.points[(at + 1) % path.count]}));
        if (collider->shape == HS_COLLIDER2D_TILES || i + 1 == count) {
            HS_TRY(hs_cut_polygon(c->allocator, gathered->items, gathered->count, add_piece, c));
            gathered->count = 0;
        }
    }
    return HS_OK;
}

static float perimeter_of(const cutter *c, const hs_collider2d *collider) {
    float length = 0;
    for (size_t i = 0; i < collider_path_count(collider); i++) {
        const hs_path2d path = collider_path(collider, i);
        for (size_t at = 0; at < path_side_count(collider, path); at++) {
            const hs_vec3 side = v3_sub(lifted(path.points[(at + 1) % path.count]), lifted(path.points[at]));
            length += v3_length(transform_vector(c->world, side));
        }
    }
    return length;
}

static void set_thickness(hs_shapes *pieces, float thickness) {
    HS_EACH (hs_shape, piece, pieces)
        piece->thickness = make_sane(thickness);
}

static hs_status cut_filled(cutter *c, const hs_collider2d *collider, bool *simplified) {
    sides gathered = {0};
    const hs_status status = fill_rings(c, collider, &gathered);
    HS_RELEASE(c->allocator, &gathered);
    if (status == HS_ERROR_LIMIT) {
        *simplified = true;
        c->out->count = 0;
        return add_sides(c, collider);
    }
    float area = 0;
    HS_EACH (const hs_shape, piece, c->out)
        area += hs_piece_area(piece);
    set_thickness(c->out, area / perimeter_of(c, collider)); // for a strip, half its width
    return status;
}

// `box` is the rectangle round it, with any edge radius.
static hs_shape round_off(const hs_collider2d *collider, hs_shape box) {
    hs_vec3 corners[HS_MOST_PIECE_CORNERS];
    if (collider->shape == HS_COLLIDER2D_BOX) {
        box.half = v3_max(v3_sub(box.half, v3_all(collider->edge_radius)), v3_all(0));
        hs_rectangle_corners(&box, corners);
        hs_shape piece = hs_make_piece(HS_SHAPE_POLYGON, corners, 4, collider->edge_radius);
        piece.center = box.center;
        piece.thickness = hs_shape_inner_radius(&box);
        return piece;
    }
    const int along = collider->axis == HS_AXIS_X ? 0 : 1;
    const float radius = v3_at(box.half, !along), reach = v3_at(box.half, along) - radius;
    corners[0] = v3_along(box.center, box.basis.axes[along], reach);
    corners[1] = v3_along(box.center, box.basis.axes[along], -reach);
    if (reach > 0)
        return hs_make_piece(HS_SHAPE_POLYGON, corners, 2, radius);
    box.kind = HS_SHAPE_CIRCLE;
    box.half = v3(radius, radius, 0);
    return box;
}

static hs_status cut_flat(cutter *c, const hs_collider2d *collider, hs_shape outer, bool *simplified) {
    c->kind = HS_SHAPE_POLYGON;
    c->offset = lifted(collider->center);
    c->rounding = collider->edge_radius;
    switch (collider->shape) {
    case HS_COLLIDER2D_BOX:
    case HS_COLLIDER2D_CAPSULE:
    case HS_COLLIDER2D_CIRCLE:
        return HS_PUSH(c->allocator, c->out, collider2d_is_plain(collider) ? outer : round_off(collider, outer));
    case HS_COLLIDER2D_EDGE:
    case HS_COLLIDER2D_OUTLINE:
        return add_sides(c, collider);
    case HS_COLLIDER2D_POLYGON:
    case HS_COLLIDER2D_TILES:
        return cut_filled(c, collider, simplified);
    }
    return HS_OK;
}

static hs_status add_triangles(cutter *c, const hs_collider *collider) {
    for (size_t i = 0; i + 2 < collider->index_count; i += 3) {
        const int *at = &collider->triangles[i];
        const hs_vec3 corners[3] = {collider->points[at[0]], collider->points[at[1]], collider->points[at[2]]};
        if (v3_length(v3_cross(v3_sub(corners[1], corners[0]), v3_sub(corners[2], corners[0]))) > 0)
            HS_TRY(add_piece(c, corners, 3));
    }
    return HS_OK;
}

static hs_status cut_solid(cutter *c, const hs_collider *collider, bool *simplified) {
    hs_transform turned = hs_transform_make(collider->center, hs_quat_from_euler(collider->rotation), v3_all(1));
    turned = hs_transform_mul(c->world, &turned);
    cutter own = {.allocator = c->allocator,
                  .world = &turned,
                  .out = c->out,
                  .kind = HS_SHAPE_MESH,
                  .mirrored = v3_dot(v3_cross(turned.x, turned.y), turned.z) < 0};
    if (collider->shape == HS_COLLIDER_HULL)
        HS_TRY(hs_cut_hull(c->allocator, collider->points, collider->point_count, add_piece, &own));
    if (c->out->count == 0) // a flat hull is its triangles
        return add_triangles(&own, collider);
    *simplified = collider->point_count > HS_MOST_HULL_POINTS;
    float thickness = INFINITY;
    HS_EACH (const hs_shape, piece, c->out) // its centre is a quarter of the way from its face to the middle
        thickness = glm_min(thickness, 4 * fabsf(v3_dot(hs_piece_normal(piece), piece->basis.axes[0])));
    set_thickness(c->out, thickness);
    return HS_OK;
}

hs_status hs_cut_collider(const hs_scene *scene, hs_collider_id id, hs_shapes *out, bool *simplified) {
    const uint32_t slot = id.node.slot;
    const hs_shape outer = hs_collider_shape_of(scene, slot, id.dimension, id.element);
    cutter c = {.allocator = scene_allocator(scene), .world = &scene_state(scene, slot)->world, .out = out};
    out->count = 0;
    *simplified = false;
    if (collider_flags(scene_record(scene, slot), id.dimension, id.element).empty)
        return HS_OK;
    if (id.dimension == HS_2D)
        return cut_flat(&c, record_collider2d(scene_record(scene, slot), id.element), outer, simplified);
    const hs_collider *collider = record_collider(scene_record(scene, slot), id.element);
    if (collider_is_plain(collider))
        return HS_PUSH(c.allocator, out, outer);
    return cut_solid(&c, collider, simplified);
}
