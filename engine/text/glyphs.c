// Placed letters as glyphs to draw. TextMeshPro's shader draws an underlay, an outline and the face in one go; here
// each is a layer of glyphs, whose edges are moved in or out by as much as the shader would move them.
#include "text/mesh.h"

static const float LEGACY_SLANT = 0.2F, LEGACY_THICKENING = 0.02F;
// In ems.
static const float BAR_THICKNESS = 0.06F, UNDERLINE_HEIGHT = -0.12F, STRIKETHROUGH_HEIGHT = 0.28F;

typedef enum layer { UNDERLAY, OUTLINE, FACE } layer;

typedef struct listing {
    hs_typesetter *t;
    hs_face_material material;
    float alpha;
    hs_draw_glyphs *out;
} listing;

// The font file draws better than the atlas, if it is still the one that the asset was made from.
static hs_status find_outlines(hs_typesetter *t, const hs_letter *letter, const hs_face **out) {
    const float SAME_ADVANCE = 1.5F; // in the asset's pixels
    hs_face_glyph glyph;
    *out = letter->file;
    if (*out)
        return HS_OK;
    HS_TRY(hs_open_spare_face(t, letter->face->source, out));
    if (*out && (!hs_face_find(*out, letter->code, &glyph) ||
                 fabsf(glyph.advance * letter->face->metrics.size / (*out)->metrics.size - letter->glyph.advance) >
                     SAME_ADVANCE))
        *out = NULL;
    return HS_OK;
}

static void take_from_atlas(const hs_letter *letter, hs_draw_glyph *glyph) {
    const hs_face *face = letter->face;
    const float padding = face->is_distance_field ? face->atlas_padding : 0, em = face->metrics.size;
    const hs_box ink = letter->glyph.box;
    const hs_area area = letter->glyph.area;
    glyph->source = HS_GLYPH_ATLAS;
    glyph->file = face->path;
    glyph->atlas = letter->glyph.atlas;
    glyph->area = (hs_area){area.x - padding, area.y - padding, area.width + 2 * padding, area.height + 2 * padding};
    glyph->box = (hs_box){(ink.left - padding) / em, (ink.bottom - padding) / em, (ink.right + padding) / em,
                          (ink.top + padding) / em};
    glyph->spread = face->is_distance_field ? 2 * (padding + 1) / em : 0;
}

static hs_status shape_mesh_glyph(const listing *l, const hs_letter *letter, hs_draw_glyph *glyph) {
    const hs_face *face = letter->face, *file = NULL;
    const float weight = letter->is_thickened ? face->bold_weight : face->normal_weight;
    glyph->size = letter->scale * face->metrics.size;
    glyph->slant = letter->style.italic ? face->slant : 0;
    glyph->weight = (weight / 4 + l->material.dilation) * l->material.reach / l->t->face->metrics.size;
    if (letter->style.monospace > 0)
        glyph->pen.x += (letter->width - letter->glyph.advance * letter->scale) / 2;
    if (letter->glyph.index == HS_NO_GLYPH)
        return HS_OK;
    HS_TRY(find_outlines(l->t, letter, &file));
    if (!file) {
        take_from_atlas(letter, glyph);
        return HS_OK;
    }
    glyph->source = HS_GLYPH_FONT_FILE;
    glyph->file = file->path;
    return HS_OK;
}

static void shape_legacy_glyph(const listing *l, const hs_letter *letter, hs_draw_glyph *glyph) {
    glyph->size = letter->scale * job_unit(l->t->job);
    glyph->slant = letter->style.italic && !(letter->face && letter->face->is_italic) ? LEGACY_SLANT : 0;
    glyph->weight = letter->is_thickened ? LEGACY_THICKENING : 0;
    glyph->source = letter->face ? HS_GLYPH_FONT_FILE : HS_GLYPH_ANY_FONT;
    glyph->file = letter->face ? letter->face->path : NULL;
}

static void move_to_layer(const listing *l, layer which, hs_draw_glyph *glyph) {
    const hs_face_material *material = &l->material;
    const float em = l->t->face ? l->t->face->metrics.size : 1;
    // A tag's colour may be fainter than the label's, but never stronger.
    const hs_color own = glyph->color;
    const uint8_t label_alpha = l->t->job->label.color.a, alpha = own.a < label_alpha ? own.a : label_alpha;
    switch (which) {
    case UNDERLAY:
        glyph->color = material->underlay;
        glyph->weight += material->underlay_growth / em;
        glyph->pen.x += material->underlay_offset.x / em * glyph->size;
        glyph->pen.y += material->underlay_offset.y / em * glyph->size;
        break;
    case OUTLINE:
        glyph->color = material->outline;
        glyph->weight += material->outline_width / em;
        break;
    case FACE:
        glyph->color = color_times((hs_color){own.r, own.g, own.b, UINT8_MAX}, material->face);
        glyph->weight -= material->outline_width / em;
        break;
    }
    glyph->color.a = (uint8_t)lrintf((float)channel_times(glyph->color.a, alpha) * l->alpha);
}

static hs_status add_bar(const listing *l, hs_draw_glyph bar, float length, float height) {
    bar.source = HS_GLYPH_BAR;
    bar.box = (hs_box){0, height - BAR_THICKNESS / 2, length / bar.size, height + BAR_THICKNESS / 2};
    return HS_PUSH(&l->t->allocator, l->out, bar);
}

static hs_status list_letter(const listing *l, layer which, const hs_line *line, const hs_letter *letter) {
    hs_draw_glyph glyph = {
        .code = letter->code, .pen = {letter->x, line->baseline + letter->rise}, .color = letter->style.color};
    if (job_is_legacy(l->t->job))
        shape_legacy_glyph(l, letter, &glyph);
    else
        HS_TRY(shape_mesh_glyph(l, letter, &glyph));
    move_to_layer(l, which, &glyph);
    if (!(glyph.size > 0 && is_sane(glyph.size)) || glyph.color.a == 0)
        return HS_OK;
    const bool is_last = letter + 1 == l->t->letters.items + line->end;
    const bool has_ink = letter->code > ' ' && !hs_is_white_space(letter->code) &&
                         letter->code != HS_ZERO_WIDTH_SPACE && letter->code != HS_SOFT_HYPHEN;
    if (has_ink)
        HS_TRY(HS_PUSH(&l->t->allocator, l->out, glyph));
    if (which != FACE || (is_last && !has_ink))
        return HS_OK;
    const float length = is_last ? letter->width : letter[1].x - letter->x;
    if (letter->style.underline)
        HS_TRY(add_bar(l, glyph, length, UNDERLINE_HEIGHT));
    return letter->style.strikethrough ? add_bar(l, glyph, length, STRIKETHROUGH_HEIGHT) : HS_OK;
}

static hs_status list_layer(const listing *l, layer which) {
    HS_EACH (const hs_line, line, &l->t->lines)
        for (uint32_t i = line->first; i < line->end; i++)
            HS_TRY(list_letter(l, which, line, &l->t->letters.items[i]));
    return HS_OK;
}

static hs_status find_material(hs_typesetter *t, hs_face_material *out) {
    const hs_face *file;
    *out = (hs_face_material){.face = {UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX}};
    if (job_is_legacy(t->job))
        return HS_OK;
    HS_TRY(hs_open_face(t, t->job->font->material, HS_FACE_MATERIAL, &file));
    if (file && file->material.is_known)
        *out = file->material;
    else if (t->face->material.is_known)
        *out = t->face->material;
    else
        out->reach = t->face->atlas_padding;
    return HS_OK;
}

hs_status hs_text_list_glyphs(hs_typesetter *t, float alpha, hs_draw_glyphs *out) {
    listing l = {.t = t, .alpha = alpha, .out = out};
    HS_TRY(find_material(t, &l.material));
    if (l.material.underlay.a > 0)
        HS_TRY(list_layer(&l, UNDERLAY));
    if (l.material.outline_width > 0)
        HS_TRY(list_layer(&l, OUTLINE));
    return list_layer(&l, FACE);
}
