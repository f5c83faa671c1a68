// What a graphic or a sprite looks like, as an item of the draw list.
#ifndef HS_DRAW_QUADS_H
#define HS_DRAW_QUADS_H

#include "draw/draw.h"
#include "text/typesetter.h"

// What the items point to. Start from all zeros.
typedef struct hs_quad_storage {
    hs_arena arena; // paths and palettes
    hs_draw_glyphs glyphs;
    hs_typesetter typesetter;
} hs_quad_storage;

// Before each list, which may be of another world than the last.
void hs_quad_storage_clear(hs_quad_storage *storage, const hs_allocator *allocator);
void hs_quad_storage_free(hs_quad_storage *storage);

// Both leave the item with no clip.
hs_status hs_paint_graphic(hs_painter painter, uint32_t slot, hs_quad_storage *storage, hs_draw_item *out);
hs_status hs_paint_sprite(const hs_scene *scene, uint32_t slot, hs_quad_storage *storage, hs_draw_item *out);
// Gives the clip the shape of the node's picture, if it has a mask and that may be more than a rectangle.
void hs_shape_clip(const hs_scene *scene, uint32_t slot, hs_draw_clip *clip);

#endif
