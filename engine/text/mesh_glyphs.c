// Which of TextMeshPro's font assets supplies each letter.
#include "text/mesh.h"

enum { MOST_SEARCHED = 64, WHITE_SQUARE = 0x25a1 };

// Packages often lack the stock asset, LiberationSans SDF. It is taken for a dynamic one over the system's copy.
static const hs_face STOCK = {.kind = HS_FACE_FONT_ASSET,
                              .metrics = {.size = 86,
                                          .scale = 1,
                                          .line_height = 98.90625F,
                                          .ascent = 77.84375F,
                                          .descent = -18.21875F,
                                          .capital_height = 59.1875F,
                                          .tab_width = 24,
                                          .subscript_size = 0.5F,
                                          .subscript_offset = -18.21875F,
                                          .superscript_size = 0.5F,
                                          .superscript_offset = 77.84375F},
                              .is_dynamic = true,
                              .bold_spacing = 7,
                              .tab_size = 10,
                              .bold_weight = 0.75F,
                              .slant = 0.35F,
                              .atlas_padding = 9};

typedef struct search {
    hs_typesetter *t;
    hs_letter *letter;
    uint32_t code;
    const hs_face *visited[MOST_SEARCHED];
    size_t visited_count;
    bool is_incomplete; // a font that might have had it is not there
} search;

bool hs_is_stock_face(const hs_face *face) {
    return face == &STOCK;
}

static hs_status try_source_file(search *s, const hs_face *asset) {
    const hs_face *file;
    hs_face_glyph glyph;
    HS_TRY(asset == &STOCK ? hs_open_system_face(s->t, false, &file)
                           : hs_open_face(s->t, asset->source, HS_FACE_FONT_FILE, &file));
    s->is_incomplete |= !file;
    if (!file || !hs_face_find(file, s->code, &glyph))
        return HS_OK;
    glyph.advance = glyph.advance * asset->metrics.size / file->metrics.size;
    if (asset->is_hinted)
        glyph.advance = floorf(glyph.advance + 0.5F);
    s->letter->face = asset;
    s->letter->file = file;
    s->letter->glyph = glyph;
    s->t->width_is_guess |= asset->is_from_system;
    return HS_OK;
}

static hs_status try_alone(search *s, const hs_face *asset) {
    if (!asset || s->letter->face)
        return HS_OK;
    if (hs_face_find(asset, s->code, &s->letter->glyph))
        s->letter->face = asset;
    return !s->letter->face && asset->is_dynamic ? try_source_file(s, asset) : HS_OK;
}

static hs_status try_each(search *s, const hs_paths *paths);

static hs_status try_with_fallbacks(search *s, const hs_face *asset) {
    for (size_t i = 0; i < s->visited_count; i++)
        if (s->visited[i] == asset)
            return HS_OK;
    if (s->visited_count == MOST_SEARCHED)
        return HS_OK;
    s->visited[s->visited_count++] = asset;
    HS_TRY(try_alone(s, asset));
    return try_each(s, &asset->fallbacks);
}

static hs_status try_path(search *s, const char *path) {
    const hs_face *asset;
    if (!path || s->letter->face)
        return HS_OK;
    HS_TRY(hs_open_face(s->t, path, HS_FACE_FONT_ASSET, &asset));
    s->is_incomplete |= !asset;
    return asset ? try_with_fallbacks(s, asset) : HS_OK;
}

static hs_status try_each(search *s, const hs_paths *paths) {
    for (uint32_t i = 0; i < paths->count; i++)
        HS_TRY(try_path(s, paths->items[i]));
    s->is_incomplete |= !s->letter->face && paths->lacks_some;
    return HS_OK;
}

static const char *typeface_for(const hs_face *asset, const hs_letter_style *style) {
    if (style->bold)
        return style->italic ? asset->bold_italic : asset->bold;
    return style->italic ? asset->italic : NULL;
}

static hs_status try_everywhere(search *s, uint32_t code, const hs_text_settings *settings) {
    const hs_face *typeface;
    if (s->letter->face)
        return HS_OK;
    s->code = code;
    s->visited_count = 0;
    HS_TRY(hs_open_face(s->t, typeface_for(s->t->face, &s->letter->style), HS_FACE_FONT_ASSET, &typeface));
    HS_TRY(try_alone(s, typeface));
    s->letter->is_thickened = s->letter->style.bold && !s->letter->face;
    if (s->letter->face) // which leans by itself
        s->letter->style.italic = false;
    HS_TRY(try_with_fallbacks(s, s->t->face));
    if (!settings)
        return HS_OK;
    HS_TRY(try_each(s, &settings->fallbacks));
    return try_path(s, settings->default_asset);
}

// The character is most likely in the font that is not there, so it keeps its place, with a likely width.
static hs_status stand_in(hs_typesetter *t, hs_letter *letter) {
    const hs_face *system;
    const float em = t->face->metrics.size;
    HS_TRY(hs_open_system_face(t, false, &system));
    letter->face = t->face;
    if (system && hs_face_find(system, letter->code, &letter->glyph))
        letter->glyph.advance *= em / system->metrics.size;
    else
        letter->glyph.advance = hs_is_cjk(letter->code) ? em : em / 2;
    letter->glyph.index = HS_NO_GLYPH;
    t->width_is_guess = true;
    return HS_OK;
}

static bool needs_no_glyph(const hs_typesetter *t, uint32_t code) {
    return hs_ends_line(t, code) || code == '\r' || code == '\t' || code == HS_ZERO_WIDTH_SPACE ||
           code == HS_SOFT_HYPHEN;
}

hs_status hs_find_mesh_glyph(hs_typesetter *t, hs_letter *letter) {
    letter->glyph = (hs_face_glyph){.index = HS_NO_GLYPH, .character_scale = 1, .glyph_scale = 1};
    if (needs_no_glyph(t, letter->code)) {
        letter->face = t->face;
        return HS_OK;
    }
    const hs_text_settings *settings = t->face->settings ? t->face->settings : hs_shelf_settings(t->job->scene->fonts);
    search s;
    s.t = t;
    s.letter = letter;
    s.is_incomplete = t->is_guess && t->face == &STOCK;
    HS_TRY(try_everywhere(&s, letter->code, settings));
    if (letter->face) {
        t->width_is_guess |= s.is_incomplete && letter->face != t->face;
        return HS_OK;
    }
    if (s.is_incomplete)
        return stand_in(t, letter);
    HS_TRY(try_everywhere(&s, settings && settings->missing_character ? settings->missing_character : WHITE_SQUARE,
                          settings));
    HS_TRY(try_everywhere(&s, ' ', settings));
    letter->code = s.code;
    if (!letter->face)
        letter->face = t->face;
    return HS_OK;
}

hs_status hs_open_mesh_face(hs_typesetter *t) {
    HS_TRY(hs_open_face(t, t->job->font->file, HS_FACE_FONT_ASSET, &t->face));
    t->is_guess |= !t->face && t->job->font->file;
    if (!t->face)
        t->face = &STOCK;
    return HS_OK;
}
