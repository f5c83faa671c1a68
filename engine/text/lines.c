// Breaking letters into lines.
#include "text/typesetter.h"

static float pen_before(const hs_letter *letter, float pen) {
    return (letter->position >= 0 ? letter->position : pen) + letter->space_before;
}

static float pen_after(const hs_typesetter *t, const hs_letter *letter) {
    if (letter->code == '\r' && !job_is_legacy(t->job))
        return letter->style.indent;
    if (letter->tab_stop > 0)
        return (floorf(letter->x / letter->tab_stop) + 1) * letter->tab_stop;
    return letter->x + letter->move;
}

// Places letters from the line's first until it ends, or one does not fit.
static void fill_line(hs_typesetter *t, hs_line *line, float room) {
    hs_letter *letters = t->letters.items;
    uint32_t last_break = 0;
    float pen = letters[line->first].style.indent;
    for (line->end = line->first; line->end < t->letters.count;) {
        hs_letter *letter = &letters[line->end];
        letter->x = pen_before(letter, pen);
        if (!letter->may_overhang && letter->x + letter->width > room && line->end > line->first) {
            t->splits_word |= last_break == 0;
            line->end = last_break ? last_break : line->end;
            line->is_wrapped = true;
            return;
        }
        pen = pen_after(t, letter);
        line->end++;
        if (hs_ends_line(t, letter->code))
            return;
        if (letter->breaks_after)
            last_break = line->end;
    }
}

static void measure_line(const hs_typesetter *t, hs_line *line) {
    const hs_letter *first = &t->letters.items[line->first];
    line->top = first->top;
    line->bottom = first->bottom;
    for (const hs_letter *letter = first; letter < t->letters.items + line->end; letter++) {
        if (letter->has_reach)
            line->width = glm_max(line->width, letter->x + letter->width);
        if (job_is_legacy(t->job) || !hs_is_white_space(letter->code)) {
            line->top = glm_max(line->top, letter->top);
            line->bottom = glm_min(line->bottom, letter->bottom);
        }
    }
}

hs_status hs_break_lines(hs_typesetter *t, float room) {
    t->lines.count = 0;
    t->extent = (hs_vec2){0, 0};
    for (uint32_t first = 0; first < t->letters.count;) {
        hs_line line = {.first = first};
        fill_line(t, &line, room);
        measure_line(t, &line);
        HS_TRY(HS_PUSH(&t->allocator, &t->lines, line));
        t->extent.x = glm_max(t->extent.x, line.width);
        first = line.end;
    }
    return HS_OK;
}
