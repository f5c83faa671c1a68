// From a label's text to its letters.
#include "text/tags.h"

#include "core/text.h"

#include <stdlib.h>

static hs_letter_style starting_style(const hs_typesetter *t) {
    const hs_font *font = t->job->font;
    const hs_label *label = &t->job->label;
    return (hs_letter_style){.size = t->size,
                             .color = label->color,
                             .bold = label->bold,
                             .italic = font->italic,
                             .underline = font->underline,
                             .strikethrough = font->strikethrough,
                             .letter_case = font->letter_case,
                             .alignment = (float)((int)label->align % 3) / 2};
}

// Returns its length, or 0.
static size_t take_escape(const hs_typesetter *t, const char *at, uint32_t *code) {
    static const char letters[] = "nrt", controls[] = "\n\r\t";
    const char *letter = at[1] ? strchr(letters, at[1]) : NULL;
    if (letter && t->job->font->escapes) {
        *code = (uint32_t)controls[letter - letters];
        return 2;
    }
    const size_t digits = at[1] == 'u' ? 4 : 8;
    char hex[9] = "";
    for (size_t i = 0; (at[1] == 'u' || at[1] == 'U') && i < digits && at[2 + i]; i++)
        hex[i] = at[2 + i];
    if (strspn(hex, "0123456789abcdefABCDEF") < digits)
        return 0;
    *code = (uint32_t)strtoul(hex, NULL, 16);
    return 2 + digits;
}

// 0 for a tag that stands for none.
static uint32_t next_code(hs_markup *m, bool is_rich, const char **at) {
    uint32_t code = 0;
    size_t length = 0;
    if (**at == '<' && is_rich)
        length = hs_take_tag(m, *at, &code);
    if (**at == '\\' && !job_is_legacy(m->t->job))
        length = take_escape(m->t, *at, &code);
    *at += length;
    return length > 0 ? code : hs_next_character(at);
}

static hs_status read_all(hs_markup *m, bool is_rich) {
    hs_typesetter *t = m->t;
    m->next = (hs_letter){.style = starting_style(t), .position = -1};
    m->depth = 0;
    m->is_literal = m->is_mismatched = false;
    t->letters.count = 0;
    const char *at = t->job->label.text;
    while (*at && t->letters.count < HS_MOST_LETTERS) {
        m->next.code = next_code(m, is_rich, &at);
        if (!m->next.code)
            continue;
        HS_TRY(HS_PUSH(&t->allocator, &t->letters, m->next));
        m->next = (hs_letter){.style = m->next.style, .position = -1};
    }
    t->is_guess |= *at != '\0';
    return HS_OK;
}

hs_status hs_read_letters(hs_typesetter *t, float room) {
    hs_markup m;
    m.t = t;
    m.room = room;
    HS_TRY(read_all(&m, t->job->font->rich));
    // Legacy Text shows every tag as text unless they all pair up.
    return job_is_legacy(t->job) && (m.is_mismatched || m.depth > 0) ? read_all(&m, false) : HS_OK;
}
