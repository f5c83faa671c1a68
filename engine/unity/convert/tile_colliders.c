// The shape of a tilemap collider, which Unity does not save: a ring for each tile, with rows of boxes made one.
#include "unity/convert/colliders.h"
#include "unity/convert/silhouettes.h"
#include "unity/convert/tiles.h"
#include "unity/files/assets.h"

// A Tile's m_ColliderType.
enum { NO_COLLIDER, SPRITE_OUTLINE, WHOLE_CELL };

// Boxes in a row are joined across a crack of this width.
static const float CRACK = 1e-4F;

typedef struct paver {
    hs_conversion *c;
    hs_collider2d *collider;
    HS_ARRAY(hs_path2d) rings;
    hs_vec2 *last_box; // the corners of the last ring, if it is an upright box
    HS_ARRAY(hs_silhouette) silhouettes;
    hs_map silhouette_by_sprite; // by the address of its reference
} paver;

static hs_vec2 *add_ring(paver *p, size_t count) {
    hs_vec2 *points = hs_arena_allocate(p->c->draft.arena, count * sizeof *points);
    p->last_box = NULL;
    return points && HS_PUSH(p->c->importer->allocator, &p->rings, (hs_path2d){points, count}) == HS_OK ? points : NULL;
}

static hs_status add_box(paver *p, hs_box box) {
    hs_vec2 *last = p->last_box;
    const bool is_level = last && fabsf(last[0].y - box.bottom) < CRACK && fabsf(last[2].y - box.top) < CRACK;
    if (is_level && box.left >= last[0].x && box.left < last[1].x + CRACK) {
        last[1].x = last[2].x = glm_max(last[1].x, box.right);
        return HS_OK;
    }
    const hs_vec2 corners[4] = {
        {box.left, box.bottom}, {box.right, box.bottom}, {box.right, box.top}, {box.left, box.top}};
    hs_vec2 *points = add_ring(p, 4);
    if (!points)
        return HS_ERROR_MEMORY;
    p->last_box = memcpy(points, corners, sizeof corners);
    return HS_OK;
}

// `pixel` is counted from the middle of the sprite.
static hs_vec2 place_pixel(const hs_unity_tile *tile, const hs_unity_sprite *sprite, hs_vec2 pixel) {
    const hs_vec3 from_pivot = {pixel.x + (0.5F - sprite->pivot.x) * sprite->region.width,
                                pixel.y + (0.5F - sprite->pivot.y) * sprite->region.height, 0};
    const hs_vec3 placed =
        v3_make_sane(transform_point(&tile->place, v3_scale(from_pivot, 1 / sprite->pixels_per_unit)));
    return (hs_vec2){placed.x, placed.y};
}

static hs_status add_drawn_outline(paver *p, const hs_unity_tile *tile, const hs_unity_sprite *sprite) {
    for (uint32_t i = 0; hs_u_item(sprite->physics_shape, i); i++) {
        const hs_value *ring = hs_u_item(sprite->physics_shape, i);
        if (!hs_u_item(ring, 2))
            continue;
        hs_vec2 *points = add_ring(p, ring->count);
        if (!points)
            return HS_ERROR_MEMORY;
        for (uint32_t at = 0; at < ring->count; at++)
            points[at] = place_pixel(tile, sprite, hs_u_vec2(&ring->items[at], (hs_vec2){0, 0}));
    }
    return HS_OK;
}

static hs_status add_silhouette(paver *p, const hs_unity_tile *tile, const hs_unity_sprite *sprite) {
    const hs_importer *importer = p->c->importer;
    uint32_t place = hs_map_get(&p->silhouette_by_sprite, (uintptr_t)tile->sprite);
    if (place == HS_NONE) {
        place = p->silhouettes.count;
        HS_TRY(HS_RESIZE(importer->allocator, &p->silhouettes, (size_t)place + 1));
        HS_TRY(hs_find_silhouette(importer, sprite, p->c->draft.arena, &p->silhouettes.items[place]));
        HS_TRY(hs_map_put(importer->allocator, &p->silhouette_by_sprite, (uintptr_t)tile->sprite, place));
    }
    const hs_silhouette *shape = &p->silhouettes.items[place];
    if (shape->is_empty)
        return HS_OK;
    if (shape->hull.count == 0) {
        const hs_vec2 first = place_pixel(tile, sprite, (hs_vec2){shape->box.left, shape->box.bottom});
        const hs_vec2 last = place_pixel(tile, sprite, (hs_vec2){shape->box.right, shape->box.top});
        return add_box(p, box_ordered((hs_box){first.x, first.y, last.x, last.y}));
    }
    hs_vec2 *points = add_ring(p, shape->hull.count);
    for (size_t i = 0; points && i < shape->hull.count; i++)
        points[i] = place_pixel(tile, sprite, shape->hull.points[i]);
    return points ? HS_OK : HS_ERROR_MEMORY;
}

static hs_status add_sprite(paver *p, const hs_unity_tile *tile) {
    hs_unity_sprite sprite;
    if (hs_u_int64(hs_u_member(tile->sprite, "fileID"), 0) == 0)
        return HS_OK;
    HS_TRY(hs_find_sprite(p->c->importer, tile->sprite, &sprite));
    if (hs_u_item(sprite.physics_shape, 0))
        return add_drawn_outline(p, tile, &sprite);
    HS_TRY(hs_doubt_shape(p->c, &p->collider->approximate, "tiles that Unity traces from their pixels"));
    return sprite.path ? add_silhouette(p, tile, &sprite) : add_box(p, tile->cell);
}

static hs_status add_tile(void *user, const hs_unity_tile *tile) {
    paver *p = user;
    const hs_unity_object *asset;
    HS_TRY(hs_find_asset_object(p->c->importer, tile->asset, &asset));
    // A rule tile has a type for each of its rules, and which rule holds here is not saved.
    if (!u_has(asset, U_m_ColliderType) && !u_has(asset, U_m_TileColliderType))
        HS_TRY(hs_doubt_shape(p->c, &p->collider->approximate, "tiles whose collider type cannot be read"));
    const int type = u_int(asset, U_m_ColliderType,
                           u_int(asset, U_m_TileColliderType, u_int(asset, U_m_DefaultColliderType, WHOLE_CELL)));
    if (type == NO_COLLIDER)
        return HS_OK;
    return type == SPRITE_OUTLINE ? add_sprite(p, tile) : add_box(p, tile->cell);
}

hs_status hs_shape_tilemap(hs_conversion *c, hs_collider2d *collider) {
    paver p = {.c = c, .collider = collider};
    collider->shape = HS_COLLIDER2D_TILES;
    hs_status status = hs_visit_tiles(c->importer, c->node, add_tile, &p);
    if (status == HS_OK && p.rings.count > 0) {
        collider->paths = hs_arena_copy(c->draft.arena, p.rings.items, p.rings.count * sizeof(hs_path2d));
        collider->path_count = p.rings.count;
        status = collider->paths ? HS_OK : HS_ERROR_MEMORY;
    }
    HS_RELEASE(c->importer->allocator, &p.rings);
    HS_RELEASE(c->importer->allocator, &p.silhouettes);
    hs_map_free(c->importer->allocator, &p.silhouette_by_sprite);
    if (status == HS_ERROR_NOT_FOUND)
        return hs_doubt_shape(c, &collider->approximate,
                              "a tilemap that cannot be read, or whose cells are not rectangles");
    return status;
}
