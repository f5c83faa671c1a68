// The arithmetic of TextMeshPro. A font asset's lengths are pixels at its own point size, and are scaled with no
// rounding. Spacings are in hundredths of the label's size, but in the old generation they are the asset's pixels too.
#include "text/mesh.h"

static const float SMALL_CAPITAL = 0.8F;

static bool is_old(const hs_typesetter *t) {
    return t->job->font->rules == HS_TEXT_MESH_OLD;
}

// From the face's pixels to units.
static float face_scale(const hs_typesetter *t, const hs_face *face, float size) {
    return size / face->metrics.size * face->metrics.scale * t->job->font->scale;
}

static float hundredth(const hs_typesetter *t) {
    return t->size / 100 * t->job->font->scale;
}

// Returns how much smaller the letter is drawn.
static float change_case(hs_letter *letter) {
    const uint32_t written = letter->code;
    switch (letter->style.letter_case) {
    case HS_CASE_AS_WRITTEN:
        break;
    case HS_CASE_LOWER:
        letter->code = hs_to_lower(written);
        break;
    case HS_CASE_UPPER:
        letter->code = hs_to_upper(written);
        break;
    case HS_CASE_SMALL_CAPITALS:
        letter->code = hs_to_upper(written);
        return letter->code == written ? 1 : SMALL_CAPITAL;
    }
    return 1;
}

static void scale_letter(const hs_typesetter *t, hs_letter *letter, float shrinking) {
    const hs_face_metrics *metrics = &letter->face->metrics;
    const float glyph_scale = t->job->font->rules == HS_TEXT_MESH_MIDDLE ? 1 : letter->glyph.glyph_scale;
    float scale = face_scale(t, letter->face, letter->style.size) * letter->glyph.character_scale * glyph_scale;
    if (letter->style.baseline != HS_ON_BASELINE) {
        const bool is_low = letter->style.baseline == HS_SUBSCRIPT;
        scale *= is_low ? metrics->subscript_size : metrics->superscript_size;
        letter->rise = (is_low ? metrics->subscript_offset : metrics->superscript_offset) * scale;
    }
    letter->top = metrics->ascent * scale + glm_max(letter->rise, 0);
    letter->bottom = metrics->descent * scale + glm_min(letter->rise, 0);
    letter->scale = scale * shrinking;
}

static hs_kerning kerning_of(hs_typesetter *t, const hs_letter *first, const hs_letter *second) {
    const hs_face *asset = first->face, *file = first->file ? first->file : second->file;
    if (!t->job->font->kerning || asset != second->face || first->glyph.index == HS_NO_GLYPH ||
        second->glyph.index == HS_NO_GLYPH)
        return (hs_kerning){0, 0};
    if (hs_is_stock_face(asset)) {
        const float units = hs_face_kerning(file, first->glyph.index, second->glyph.index).first;
        return (hs_kerning){units * asset->metrics.size / file->metrics.size, 0};
    }
    // Unity may fetch a pair from the font file when it fetches a glyph.
    t->width_is_guess |= file && (file->has_positioning || file->kerning.count > 0);
    return hs_face_kerning(asset, first->glyph.index, second->glyph.index);
}

static bool has_reach(const hs_typesetter *t, uint32_t code) {
    if (code == HS_ZERO_WIDTH_SPACE || hs_ends_line(t, code))
        return false;
    return !hs_is_white_space(code) || code == '\t' || t->job->font->keeps_spaces ||
           (code == HS_NO_BREAK_SPACE && is_old(t));
}

static void space_letter(const hs_typesetter *t, hs_letter *letter, float kerning) {
    const hs_font *font = t->job->font;
    const hs_face *face = letter->face;
    const float advance = letter->glyph.advance, bold = letter->is_thickened ? face->bold_spacing : 0;
    const float spacing =
        font->character_spacing + face->normal_spacing + (hs_is_white_space(letter->code) ? font->word_spacing : 0);
    letter->width = advance * letter->scale;
    if (is_old(t))
        letter->move = (advance * (1 + bold / 100) + kerning + spacing) * letter->scale;
    else
        letter->move = (advance + kerning) * letter->scale + (spacing + bold) * hundredth(t);
    if (letter->style.monospace > 0) {
        letter->move += letter->style.monospace - letter->width;
        letter->width = letter->style.monospace;
    }
    letter->move += letter->style.spacing;
    if (letter->code == '\t')
        letter->tab_stop = face->metrics.tab_width * (is_old(t) ? 1 : face->tab_size) * letter->scale;
    letter->has_reach = has_reach(t, letter->code);
    letter->may_overhang = !letter->has_reach;
}

hs_status hs_choose_mesh_glyphs(hs_typesetter *t) {
    HS_TRY(hs_open_mesh_face(t));
    HS_EACH (hs_letter, letter, &t->letters) {
        const float shrinking = change_case(letter);
        HS_TRY(hs_find_mesh_glyph(t, letter));
        scale_letter(t, letter, shrinking);
    }
    hs_kerning before = {0, 0};
    for (uint32_t i = 0; i < t->letters.count; i++) {
        hs_letter *letter = &t->letters.items[i];
        const hs_kerning after = i + 1 < t->letters.count ? kerning_of(t, letter, letter + 1) : (hs_kerning){0, 0};
        space_letter(t, letter, before.second + after.first);
        before = after;
    }
    return HS_OK;
}

static float baseline_distance(const hs_typesetter *t, const hs_line *above, const hs_line *below) {
    const hs_font *font = t->job->font;
    const hs_face_metrics *metrics = &t->face->metrics;
    const hs_letter *last = &t->letters.items[above->end - 1];
    const float scale = face_scale(t, t->face, t->size);
    const bool ends_paragraph = last->code == '\n' || last->code == 0x2029;
    const float spacing =
        (font->line_spacing + (ends_paragraph ? font->paragraph_spacing : 0)) * (is_old(t) ? scale : hundredth(t));
    if (last->style.line_height_scales)
        return last->style.line_height * metrics->line_height * face_scale(t, t->face, last->style.size) + spacing;
    if (last->style.line_height > 0)
        return last->style.line_height + spacing;
    return below->top - above->bottom + (metrics->line_height - metrics->ascent + metrics->descent) * scale + spacing;
}

static bool is_blank(const hs_typesetter *t, const hs_line *line) {
    for (uint32_t i = line->first; i < line->end; i++)
        if (!hs_is_white_space(t->letters.items[i].code))
            return false;
    return true;
}

void hs_stack_mesh_lines(hs_typesetter *t) {
    HS_EACH (hs_line, line, &t->lines) {
        const bool is_first = line == t->lines.items;
        line->baseline = is_first ? line->top : line[-1].baseline + baseline_distance(t, line - 1, line);
        if (is_first || t->job->font->rules != HS_TEXT_MESH_NEW || !is_blank(t, line))
            t->extent.y = glm_max(t->extent.y, line->baseline - line->bottom);
    }
}
