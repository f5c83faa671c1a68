#include "draw/quads.h"

#include "core/file.h"
#include "layout/labels.h"

void hs_quad_storage_clear(hs_quad_storage *storage, const hs_allocator *allocator) {
    storage->arena.allocator = storage->typesetter.allocator = *allocator;
    hs_arena_rewind(&storage->arena, (hs_arena_mark){0});
    storage->glyphs.count = 0;
    hs_typesetter_forget_faces(&storage->typesetter);
}

void hs_quad_storage_free(hs_quad_storage *storage) {
    HS_RELEASE(&storage->arena.allocator, &storage->glyphs);
    hs_typesetter_free(&storage->typesetter);
    hs_arena_free(&storage->arena);
}

static hs_color faded(hs_color color, float alpha) {
    color.a = (uint8_t)lrintf((float)color.a * alpha);
    return color;
}

static hs_color ink_for(const hs_graphic *graphic) {
    enum { LIGHT_PAPER = 1550 }; // of 2550, with green counting most
    const hs_color ink = graphic->label.color, paper = graphic->color;
    if ((ink.r | ink.g | ink.b | ink.a) != 0)
        return ink;
    const bool light = paper.a >= 128 && 2 * paper.r + 7 * paper.g + paper.b > LIGHT_PAPER;
    return light ? (hs_color){22, 26, 34, 255} : (hs_color){255, 255, 255, 255};
}

static hs_picture with_open_path(const hs_scene *scene, uint32_t slot, hs_picture picture) {
    const uint32_t image = scene_state(scene, slot)->image;
    picture.file = image ? scene->images.items[image].path : NULL;
    return picture;
}

// For a file that is not the node's own picture. Null when out of memory.
static const char *open_path(const hs_scene *scene, uint32_t slot, const char *file, hs_arena *arena) {
    const char *origin = hs_graph_source(&scene->graph, slot).file;
    const size_t folder = origin && file[0] != '/' ? (size_t)(hs_path_base(origin) - origin) : 0;
    char *path = hs_arena_allocate(arena, folder + strlen(file) + 1);
    if (path && folder > 0)
        memcpy(path, origin, folder);
    if (path)
        memcpy(path + folder, file, strlen(file) + 1);
    return path;
}

static hs_draw_item start_quad(const hs_scene *scene, uint32_t slot, hs_color color, hs_picture picture) {
    const hs_state *state = scene_state(scene, slot);
    return (hs_draw_item){
        .kind = HS_DRAW_QUAD,
        .node = scene_handle(scene, slot),
        .color = faded(color, state->alpha),
        .transform = state->world,
        .quad = {.box = box_ordered(state->box), .image = with_open_path(scene, slot, picture), .clip = -1}};
}

// Turns the item over about a point of its own space, as its picture asks.
static void mirror(hs_draw_item *item, hs_vec2 about) {
    hs_transform *t = &item->transform;
    if (item->quad.image.flip[0]) {
        t->origin = v3_add(t->origin, v3_scale(t->x, 2 * about.x));
        t->x = v3_scale(t->x, -1);
    }
    if (item->quad.image.flip[1]) {
        t->origin = v3_add(t->origin, v3_scale(t->y, 2 * about.y));
        t->y = v3_scale(t->y, -1);
    }
}

// Null if the graphic is to be left as it is.
static const hs_state_look *look_for(hs_painter painter, uint32_t slot) {
    const hs_scene *scene = painter.layout->scene;
    const hs_state_looks *transition = scene_enabled(scene, slot, HS_STATE_LOOKS);
    if (!transition || !painter.state_of)
        return NULL;
    const uint32_t control = hs_node_is_null(transition->control) ? slot : scene_slot(scene, transition->control);
    switch (control ? painter.state_of(painter.world, control) : HS_CONTROL_OFF) {
    case HS_CONTROL_OFF:
        return NULL;
    case HS_CONTROL_NORMAL:
        break;
    case HS_CONTROL_HOVERED:
        return &transition->hovered;
    case HS_CONTROL_PRESSED:
        return &transition->pressed;
    case HS_CONTROL_LOCKED:
        return &transition->locked;
    }
    return &transition->normal;
}

static hs_status write_glyphs(hs_painter painter, uint32_t slot, hs_color ink, hs_quad_storage *storage,
                              hs_draw_quad *quad) {
    hs_text_job job;
    quad->has_font = hs_label_job(painter.layout, slot, &job);
    quad->first_glyph = storage->glyphs.count;
    if (!quad->has_font || quad->label.color.a == 0 || !job.label.text[0])
        return HS_OK;
    job.label.color = ink;
    HS_TRY(hs_text_place(&storage->typesetter, &job, quad->box));
    HS_TRY(
        hs_text_list_glyphs(&storage->typesetter, scene_state(painter.layout->scene, slot)->alpha, &storage->glyphs));
    quad->glyph_count = storage->glyphs.count - quad->first_glyph;
    return HS_OK;
}

hs_status hs_paint_graphic(hs_painter painter, uint32_t slot, hs_quad_storage *storage, hs_draw_item *out) {
    const hs_scene *scene = painter.layout->scene;
    const hs_graphic *graphic = scene_part(scene, slot, HS_GRAPHIC);
    const hs_state_look *look = look_for(painter, slot);
    const hs_color ink = look ? color_times(ink_for(graphic), look->tint) : ink_for(graphic);
    *out = start_quad(scene, slot, look ? color_times(graphic->color, look->tint) : graphic->color, graphic->image);
    hs_draw_quad *quad = &out->quad;
    if (look && look->file) {
        quad->image.file = open_path(scene, slot, look->file, &storage->arena);
        quad->image.region = look->region;
        quad->image.border = look->border;
        if (!quad->image.file)
            return HS_ERROR_MEMORY;
    }
    quad->corner_radius = graphic->corner_radius;
    quad->effects = scene_enabled(scene, slot, HS_EFFECTS);
    quad->label = graphic->label;
    quad->label.color = faded(ink, scene_state(scene, slot)->alpha);
    mirror(out, (hs_vec2){(quad->box.left + quad->box.right) / 2, (quad->box.bottom + quad->box.top) / 2});
    return write_glyphs(painter, slot, ink, storage, quad);
}

static hs_status write_tiles(const hs_scene *scene, uint32_t slot, const hs_sprite *sprite, hs_arena *arena,
                             hs_draw_quad *quad) {
    hs_tile_picture *palette = hs_arena_copy(arena, sprite->palette, sprite->palette_count * sizeof *palette);
    if (!palette)
        return HS_ERROR_MEMORY;
    for (hs_tile_picture *picture = palette; picture < palette + sprite->palette_count; picture++) {
        picture->file = open_path(scene, slot, picture->file ? picture->file : "", arena);
        if (!picture->file)
            return HS_ERROR_MEMORY;
    }
    quad->tiles = sprite->tiles;
    quad->tile_count = sprite->tile_count;
    quad->palette = palette;
    quad->palette_count = sprite->palette_count;
    return HS_OK;
}

hs_status hs_paint_sprite(const hs_scene *scene, uint32_t slot, hs_quad_storage *storage, hs_draw_item *out) {
    const hs_sprite *sprite = scene_part(scene, slot, HS_SPRITE);
    const hs_area region = hs_scene_image_region(scene, slot, &sprite->image);
    hs_vec2 size = {region.width * sprite->image.pixel_size, region.height * sprite->image.pixel_size};
    if (sprite->image.mode == HS_IMAGE_SLICE || sprite->image.mode == HS_IMAGE_TILE)
        size = sprite->size;
    *out = start_quad(scene, slot, sprite->color, sprite->image);
    out->quad.box = (hs_box){-sprite->pivot.x * size.x, -sprite->pivot.y * size.y, (1 - sprite->pivot.x) * size.x,
                             (1 - sprite->pivot.y) * size.y};
    mirror(out, (hs_vec2){0, 0});
    return sprite->palette_count > 0 ? write_tiles(scene, slot, sprite, &storage->arena, &out->quad) : HS_OK;
}

void hs_shape_clip(const hs_scene *scene, uint32_t slot, hs_draw_clip *clip) {
    const hs_graphic *graphic = scene_enabled(scene, slot, HS_GRAPHIC);
    if (!graphic || !scene_enabled(scene, slot, HS_MASK))
        return;
    const hs_picture *picture = &graphic->image;
    clip->has_shape = picture->file || picture->likeness == HS_LIKENESS_KNOB ||
                      (picture->likeness != HS_LIKENESS_NONE && picture->fill.method != HS_FILL_NONE);
    clip->shape = with_open_path(scene, slot, *picture);
    clip->box = box_ordered(scene_state(scene, slot)->box);
    clip->transform = scene_state(scene, slot)->world;
}
