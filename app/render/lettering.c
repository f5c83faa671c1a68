// The glyphs of labels that have a font. The engine has placed them, and each is rendered at the size that it has on
// the screen, so that it is sharp at any zoom.
#include "render/painter.h"

// In pixels to an em.
static const float UNREADABLE_SIZE = 1.5F, SMALLEST_SIZE = 4, LARGEST_EXACT_SIZE = 96, LARGEST_SIZE = 1024;

enum { STEPS_IN_A_PIXEL = 4, STEPS_IN_AN_OCTAVE = 4 };

// All that a glyph's picture rests on, but for its file. It has no padding, so that it can be hashed.
typedef struct glyph_key {
    uint32_t code;
    float size, shift, weight, slant;
} glyph_key;

static const stamp *glyph_stamp(painter *p, const hs_draw_glyph *glyph, float size, float shift) {
    const glyph_key parts = {glyph->code, size, shift, glyph->weight, glyph->slant};
    const uint64_t key =
        hash_bytes(hash_string(p->image_generation, glyph->file ? glyph->file : ""), &parts, sizeof parts);
    const stamp *known = atlas_find(p, key);
    if (known)
        return known;
    if (!p->glyph_files)
        p->glyph_files = glyph_files_create();
    const glyph_picture picture = render_glyph(p->glyph_files, media_fonts(p->media), glyph, size, shift);
    stamp *made = atlas_add(p, key, picture.coverage, picture.width, picture.height, (float)picture.top);
    made->left = (float)picture.left;
    free(picture.coverage);
    return made;
}

static void paint_bar(painter *p, const hs_draw_glyph *bar, hs_vec2 pen, hs_color color) {
    const hs_box box = bar->box;
    const float thickness = glm_max((box.top - box.bottom) * bar->size, 1 / p->space.pixels_per_unit);
    paint_rect(p,
               (rect){pen.x + box.left * bar->size, pen.y - box.top * bar->size, (box.right - box.left) * bar->size,
                      thickness},
               0, color);
}

void paint_glyph(painter *p, const hs_draw_glyph *glyph, hs_vec2 offset, hs_color color) {
    const float scale = p->space.pixels_per_unit, wanted = glyph->size * scale;
    hs_vec2 pen = {glyph->pen.x + offset.x, -glyph->pen.y - offset.y};
    if (glyph->source == HS_GLYPH_BAR) {
        paint_bar(p, glyph, pen, color);
        return;
    }
    if (wanted < UNREADABLE_SIZE || !painter_may_show(p, pen, 2 * glyph->size))
        return;
    // Text that is turned or large takes one of a few sizes, so that a moving camera does not fill the atlas.
    float size = exp2f(ceilf(log2f(wanted) * STEPS_IN_AN_OCTAVE) / STEPS_IN_AN_OCTAVE), shift = 0;
    size = glm_clamp(size, SMALLEST_SIZE, LARGEST_SIZE);
    float unit = glyph->size / size;
    if (p->space.is_aligned && wanted >= SMALLEST_SIZE && wanted <= LARGEST_EXACT_SIZE) {
        const hs_vec2 origin = p->space.origin;
        const float x = roundf((pen.x * scale + origin.x) * STEPS_IN_A_PIXEL) / STEPS_IN_A_PIXEL;
        size = roundf(wanted * STEPS_IN_A_PIXEL) / STEPS_IN_A_PIXEL;
        shift = x - floorf(x);
        unit = 1 / scale;
        pen = (hs_vec2){(floorf(x) - origin.x) * unit, (roundf(pen.y * scale + origin.y) - origin.y) * unit};
    }
    const stamp *picture = glyph_stamp(p, glyph, size, shift);
    // The stamp's clear border is drawn too, which smooths an edge that lies on it.
    const rect area = inset(picture->area, -0.5F, -0.5F);
    paint_textured(p, p->atlas.texture,
                   (rect){pen.x + (picture->left - 0.5F) * unit, pen.y - (picture->baseline + 0.5F) * unit,
                          area.width * unit, area.height * unit},
                   atlas_texels(area), color);
}
