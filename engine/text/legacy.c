// The arithmetic of uGUI's Text. It asks its font for glyphs of a whole size in pixels of the screen, so every length
// is rounded there, and a label's size depends on the window.
#include "text/typesetter.h"

enum { LARGEST_SIZE = 500, SUBPIXELS = 64, SPACES_IN_A_TAB = 4 };

// Liberation Sans's, for a caller who has none.
static const hs_face_metrics USUAL_METRICS = {.size = 2048, .line_height = 2355, .ascent = 1854, .descent = -434};

static float round_half_up(double value) {
    return (float)floor(value + 0.5);
}

static float pixel_size(const hs_typesetter *t, float size) {
    return glm_clamp(floorf(size * t->job->pixels_per_unit), 1, LARGEST_SIZE);
}

static float in_pixels(const hs_face_metrics *metrics, float length, float size) {
    return round_half_up((double)length * (double)size / (double)metrics->size);
}

static const hs_face_metrics *main_metrics(const hs_typesetter *t) {
    return t->face ? &t->face->metrics : &USUAL_METRICS;
}

static hs_status open_main_face(hs_typesetter *t) {
    HS_TRY(hs_open_face(t, t->job->font->file, HS_FACE_FONT_FILE, &t->face));
    t->is_guess |= t->face ? t->face->is_set_up_oddly : t->job->font->file != NULL;
    if (!t->face)
        HS_TRY(hs_open_system_face(t, false, &t->face));
    t->is_guess |= !t->face;
    return HS_OK;
}

// `out` gets null if the family has none.
static hs_status open_bold_face(hs_typesetter *t, const hs_face **out) {
    const hs_face *regular = t->face, *system;
    *out = regular && regular->is_bold ? regular : NULL;
    HS_TRY(hs_open_system_face(t, false, &system));
    if (regular == system)
        return hs_open_system_face(t, true, out);
    for (uint32_t i = 0; regular && !*out && i < regular->fallbacks.count; i++) {
        const hs_face *other;
        HS_TRY(hs_open_face(t, regular->fallbacks.items[i], HS_FACE_FONT_FILE, &other));
        if (other && other->is_bold && !other->is_italic && other->family == regular->family)
            *out = other;
    }
    return HS_OK;
}

static bool take_from(const hs_face *face, uint32_t code, hs_letter *letter) {
    if (face && hs_face_find(face, code, &letter->glyph))
        letter->face = letter->file = face;
    return letter->face != NULL;
}

static hs_status find_glyph(hs_typesetter *t, uint32_t code, hs_letter *letter) {
    const hs_face *other = NULL;
    if (letter->style.bold)
        HS_TRY(open_bold_face(t, &other));
    if (take_from(other, code, letter) || take_from(t->face, code, letter))
        return HS_OK;
    for (uint32_t i = 0; t->face && i < t->face->fallbacks.count; i++) {
        HS_TRY(hs_open_face(t, t->face->fallbacks.items[i], HS_FACE_FONT_FILE, &other));
        if (take_from(other, code, letter))
            return HS_OK;
    }
    // The player's system supplies it, and only a CJK character is as wide on every system.
    t->width_is_guess |= !hs_is_cjk(code) || (t->face && t->face->fallbacks.lacks_some);
    HS_TRY(hs_open_system_face(t, letter->style.bold, &other));
    take_from(other, code, letter);
    return HS_OK;
}

// FreeType rounds an advance to a 64th of a pixel, and Unity rounds that again.
static float advance_of(const hs_letter *letter, float size) {
    if (!letter->face)
        return hs_is_cjk(letter->code) ? size : round_half_up((double)size / 2);
    return round_half_up((double)in_pixels(&letter->face->metrics, letter->glyph.advance, size * SUBPIXELS) /
                         SUBPIXELS);
}

static hs_status size_letter(hs_typesetter *t, hs_letter *letter) {
    const float size = pixel_size(t, letter->style.size);
    const hs_face_metrics *metrics = main_metrics(t);
    letter->top = in_pixels(metrics, metrics->ascent, size);
    letter->bottom = -in_pixels(metrics, -metrics->descent, size);
    letter->scale = size;
    letter->may_overhang = letter->code <= ' ';
    const bool is_tab = letter->code == '\t';
    if ((letter->code < ' ' && !is_tab) || letter->code == HS_ZERO_WIDTH_SPACE)
        return HS_OK;
    HS_TRY(find_glyph(t, is_tab ? ' ' : letter->code, letter));
    letter->is_thickened = letter->style.bold && !(letter->face && letter->face->is_bold);
    t->width_is_guess |= letter->is_thickened;
    letter->width = letter->move = advance_of(letter, size) + (float)letter->is_thickened;
    letter->tab_stop = is_tab ? letter->width * SPACES_IN_A_TAB : 0;
    letter->has_reach = true;
    return HS_OK;
}

hs_status hs_choose_legacy_glyphs(hs_typesetter *t) {
    // The end of the text is a letter to Unity, so empty text is one line high and a last line feed adds a line.
    const hs_letter end = {.style = {.size = t->size}, .position = -1};
    if (t->letters.count == 0 || t->letters.items[t->letters.count - 1].code == '\n')
        HS_TRY(HS_PUSH(&t->allocator, &t->letters, end));
    HS_TRY(open_main_face(t));
    HS_EACH (hs_letter, letter, &t->letters)
        HS_TRY(size_letter(t, letter));
    const bool is_kerned = t->job->font->file && t->face && t->face->kerning.count > 0;
    for (uint32_t i = 0; is_kerned && i + 1 < t->letters.count; i++) {
        hs_letter *letter = &t->letters.items[i];
        if (!letter->face || letter->face != letter[1].face)
            continue;
        const hs_kerning kerning = hs_face_kerning(letter->face, letter->glyph.index, letter[1].glyph.index);
        letter->move += in_pixels(&letter->face->metrics, kerning.first, letter->scale);
    }
    return HS_OK;
}

static float line_pitch(const hs_typesetter *t, const hs_line *line) {
    float size = 0;
    for (uint32_t i = line->first; i < line->end; i++)
        size = glm_max(size, t->letters.items[i].scale);
    return in_pixels(main_metrics(t), main_metrics(t)->line_height * t->job->font->line_height, size);
}

void hs_stack_legacy_lines(hs_typesetter *t) {
    float top = 0;
    HS_EACH (hs_line, line, &t->lines) {
        line->baseline = top + line->top;
        t->extent.y = line->baseline - line->bottom;
        top += line_pitch(t, line);
    }
}
