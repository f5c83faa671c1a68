// The characters of a label that has a font, each at its place, for a renderer to draw.
#ifndef HITSCOPE_GLYPHS_H
#define HITSCOPE_GLYPHS_H

#include <hitscope/geometry.h>

typedef enum hs_glyph_source {
    HS_GLYPH_ANY_FONT,  // its own font is not to be had, so any that has the character will do
    HS_GLYPH_FONT_FILE, // `file` is a TTF or OTF file
    HS_GLYPH_ATLAS,     // `file` is a TextMeshPro font asset: see hs_font_atlas_read
    HS_GLYPH_BAR,       // no character, but an underline or a strikethrough that fills `box`
} hs_glyph_source;

// An em is `size` units. Outlines and shadows are glyphs of their own, which come first.
typedef struct hs_draw_glyph {
    hs_glyph_source source;
    uint32_t code;    // the Unicode code point
    const char *file; // lasts as long as the world
    hs_vec2 pen;      // the start of its baseline, in the space of the item's transform
    float size;
    float weight; // how far its edges are moved outwards, in ems
    float slant;  // how far it leans right for each unit of height
    hs_color color;
    hs_box box; // of a bar or of `area`, in ems from the pen

    // In an atlas.
    int atlas;    // which of the asset's
    hs_area area; // in pixels from the bottom left
    float spread; // the ems between the values 0 and 255 of a distance field; 0 if the values are plain coverage
} hs_draw_glyph;

// A byte for each pixel, in rows from the bottom up. In a distance field, the glyph's edge lies at half.
typedef struct hs_font_atlas {
    int width, height;
    hs_text pixels; // the caller's to free; give it an allocator first, or all zeros
} hs_font_atlas;

// Reads one of the atlases that a TextMeshPro font asset holds. `error` may be null.
HS_API hs_status hs_font_atlas_read(const char *asset, int index, hs_font_atlas *out, hs_error *error);

#endif
