// Fitting set text into its rectangle: auto-size, overflow and alignment.
#include "text/typesetter.h"

static const float SLACK = 0.01F;

static float width_of(hs_box box) {
    return box.right - box.left;
}

static float height_of(hs_box box) {
    return box.top - box.bottom;
}

static bool fits(const hs_typesetter *t, hs_box inner, float room) {
    const float unit = job_unit(t->job);
    const bool too_wide = t->job->label.wrap ? t->splits_word && !job_is_legacy(t->job) : t->extent.x * unit > room;
    return !too_wide && t->extent.y * unit <= height_of(inner) + SLACK;
}

// Leaves the text set at the largest step of size that fits, or at the smallest.
static hs_status shrink_to_fit(hs_typesetter *t, const hs_text_job *job, hs_box inner, float room) {
    const float step = job_is_legacy(job) ? 1 : 0.05F, MOST_STEPS = 1e6F;
    const float largest = job_size(job), smallest = glm_min(job->font->min_size, largest);
    int too_few = 0, enough = (int)glm_min(ceilf((largest - smallest) / step), MOST_STEPS);
    while (too_few + 1 < enough) {
        const int steps = (too_few + enough) / 2;
        HS_TRY(hs_typeset(t, job, largest - (float)steps * step, room));
        *(fits(t, inner, room) ? &enough : &too_few) = steps;
    }
    return hs_typeset(t, job, glm_max(largest - (float)enough * step, smallest), room);
}

// The last letter that is left on the line makes way for three dots.
static hs_status end_with_ellipsis(hs_typesetter *t, hs_line *line, float room) {
    const hs_typesetter whole = *t;
    hs_letter dots = {.code = HS_ELLIPSIS, .style = t->letters.items[line->end - 1].style, .position = -1};
    t->letters.items = &dots;
    t->letters.count = 1;
    const hs_status status = hs_choose_mesh_glyphs(t);
    t->letters = whole.letters;
    HS_TRY(status);
    const hs_letter *letters = t->letters.items;
    const hs_letter *last = &letters[line->end - 1];
    const bool has_room_after =
        line->end < t->letters.count && last->has_reach && last->x + last->move + dots.width <= room;
    uint32_t place = line->end - !has_room_after;
    while (!has_room_after && place > line->first && letters[place].x + dots.width > room)
        place--;
    dots.x = has_room_after ? last->x + last->move : letters[place].x;
    t->letters.items[place] = dots;
    line->end = place + 1;
    line->width = dots.x + dots.width;
    return HS_OK;
}

// True if it cut anything.
static bool cut_to_width(hs_typesetter *t, hs_line *line, float room) {
    for (uint32_t i = line->first + 1; i < line->end; i++) {
        const hs_letter *letter = &t->letters.items[i];
        if (!letter->may_overhang && letter->x + letter->width > room) {
            line->end = i;
            line->width = letter[-1].x + letter[-1].width;
            return true;
        }
    }
    return false;
}

static hs_status cut_overflow(hs_typesetter *t, hs_box inner, float room) {
    const uint32_t lines = t->lines.count;
    // A stand-in may be taller than the real font, and must not make the text vanish.
    uint32_t kept = t->is_guess || t->job->label.shrink ? 1 : 0;
    while (kept < lines && (t->lines.items[kept].baseline - t->lines.items[kept].bottom) * job_unit(t->job) <=
                               height_of(inner) + SLACK + job_unit(t->job) * (float)job_is_legacy(t->job))
        kept++;
    bool is_cut = kept < lines;
    t->lines.count = is_cut ? kept : lines;
    for (uint32_t i = 0; !job_is_legacy(t->job) && i < t->lines.count; i++) {
        if (cut_to_width(t, &t->lines.items[i], room)) {
            t->lines.count = i + 1;
            is_cut = true;
        }
    }
    if (!is_cut || t->lines.count == 0)
        return HS_OK;
    hs_line *last = &t->lines.items[t->lines.count - 1];
    t->extent.y = last->baseline - last->bottom;
    const bool wants_dots = t->job->font->overflow == HS_OVERFLOW_ELLIPSIS && !job_is_legacy(t->job);
    return wants_dots ? end_with_ellipsis(t, last, room) : HS_OK;
}

// The y of the top of the text.
static float align_vertically(const hs_typesetter *t, hs_box inner) {
    enum { MIDDLE_ROW = 1 };
    const int row = (int)t->job->label.align / 3;
    const float middle = (inner.top + inner.bottom) / 2, unit = job_unit(t->job);
    const hs_line *first = t->lines.items, *last = first + t->lines.count - 1;
    if (row != MIDDLE_ROW || t->job->font->middle == HS_MIDDLE_OF_LINES || job_is_legacy(t->job))
        return inner.top - (height_of(inner) - t->extent.y * unit) * (float)row / 2;
    if (t->job->font->middle == HS_MIDDLE_BASELINE)
        return middle + first->baseline;
    const hs_letter *letter = &t->letters.items[first->first];
    const float capital = letter->face->metrics.capital_height * letter->scale;
    return middle + (first->baseline - capital + last->baseline) / 2;
}

// Spaces that are left hanging at a wrap take no part in alignment.
static uint32_t inked_end(const hs_typesetter *t, const hs_line *line) {
    uint32_t end = line->end;
    while (end > line->first + 1 && hs_is_white_space(t->letters.items[end - 1].code))
        end--;
    return end;
}

static void align_line(hs_typesetter *t, hs_line *line, hs_box inner) {
    hs_letter *letters = t->letters.items;
    const float unit = job_unit(t->job);
    const uint32_t end = inked_end(t, line);
    const float width = line->is_wrapped ? letters[end - 1].x + letters[end - 1].width : line->width;
    const float spare = width_of(inner) - width * unit;
    uint32_t gaps = 0;
    for (uint32_t i = line->first; t->job->font->justify && line->is_wrapped && i + 1 < end; i++)
        gaps += letters[i].breaks_after;
    float shift = inner.left + (gaps > 0 ? 0 : spare * letters[line->first].style.alignment);
    for (uint32_t i = line->first; i < line->end; i++) {
        letters[i].x = make_sane(letters[i].x * unit + shift);
        letters[i].width *= unit;
        letters[i].move *= unit;
        if (gaps > 0 && letters[i].breaks_after)
            shift += spare / (float)gaps;
    }
}

hs_status hs_text_place(hs_typesetter *t, const hs_text_job *job, hs_box box) {
    const hs_box margin = job->font->margin;
    const hs_box inner = {box.left + margin.left, box.bottom + margin.bottom, box.right - margin.right,
                          box.top - margin.top};
    const float room = hs_text_room(job, width_of(box));
    HS_TRY(hs_typeset(t, job, job_size(job), room));
    if (job->label.shrink && !fits(t, inner, room))
        HS_TRY(shrink_to_fit(t, job, inner, room));
    if (job->font->overflow != HS_OVERFLOW_SHOW)
        HS_TRY(cut_overflow(t, inner, room));
    if (t->lines.count == 0)
        return HS_OK;
    const float top = align_vertically(t, inner), unit = job_unit(job);
    HS_EACH (hs_line, line, &t->lines) {
        align_line(t, line, inner);
        line->baseline = make_sane(top - line->baseline * unit);
        line->top *= unit;
        line->bottom *= unit;
    }
    return HS_OK;
}

bool hs_text_bounds(const hs_typesetter *t, hs_box *out) {
    *out = (hs_box){INFINITY, INFINITY, -INFINITY, -INFINITY};
    HS_EACH (const hs_line, line, &t->lines) {
        for (uint32_t i = line->first; i < line->end; i++) {
            const hs_letter *letter = &t->letters.items[i];
            if (hs_is_white_space(letter->code) || letter->width <= 0)
                continue;
            *out =
                (hs_box){glm_min(out->left, letter->x), glm_min(out->bottom, make_sane(line->baseline + line->bottom)),
                         glm_max(out->right, make_sane(letter->x + letter->width)),
                         glm_max(out->top, make_sane(line->baseline + line->top))};
        }
    }
    return out->left <= out->right;
}
