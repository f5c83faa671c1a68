// What kind each character is, and where a line may break.
#include "text/typesetter.h"

#include "core/text.h"

typedef struct code_range {
    uint32_t first, last;
} code_range;

static bool is_within(uint32_t code, const code_range *ranges, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (code >= ranges[i].first && code <= ranges[i].last)
            return true;
    return false;
}

bool hs_is_white_space(uint32_t code) {
    static const code_range spaces[] = {{0x85, 0x85},     {0xa0, 0xa0},     {0x1680, 0x1680}, {0x2000, 0x200a},
                                        {0x2028, 0x2029}, {0x202f, 0x202f}, {0x205f, 0x205f}, {0x3000, 0x3000}};
    if (code < 0x80)
        return code == ' ' || (code >= '\t' && code <= '\r');
    return is_within(code, spaces, HS_COUNT(spaces));
}

bool hs_ends_line(const hs_typesetter *t, uint32_t code) {
    return code == '\n' || (!job_is_legacy(t->job) && (code == '\v' || code == 0x2028 || code == 0x2029));
}

static bool is_hangul(uint32_t code) {
    static const code_range hangul[] = {{0x1100, 0x11ff}, {0xa960, 0xa97f}, {0xac00, 0xd7ff}};
    return is_within(code, hangul, HS_COUNT(hangul));
}

bool hs_is_cjk(uint32_t code) {
    static const code_range others[] = {{0x2e80, 0x9fff}, {0xf900, 0xfaff}, {0xfe30, 0xfe4f}, {0xff00, 0xffef}};
    return code >= 0x1100 && (is_hangul(code) || is_within(code, others, HS_COUNT(others)));
}

// The capitals of Latin, Greek and Cyrillic. Each small letter lies `distance` after its capital.
typedef struct case_range {
    uint32_t first, last, distance;
} case_range;

static const case_range CAPITALS[] = {{'A', 'Z', 32},     {0xc0, 0xd6, 32},    {0xd8, 0xde, 32},   {0x100, 0x12e, 1},
                                      {0x132, 0x136, 1},  {0x139, 0x147, 1},   {0x14a, 0x176, 1},  {0x179, 0x17d, 1},
                                      {0x391, 0x3a1, 32}, {0x3a3, 0x3ab, 32},  {0x400, 0x40f, 80}, {0x410, 0x42f, 32},
                                      {0x48a, 0x4be, 1},  {0x1e00, 0x1e94, 1}, {0x1ea0, 0x1efe, 1}};

static bool is_capital_in(const case_range *range, uint32_t code) {
    const bool alternates = range->distance == 1;
    return code >= range->first && code <= range->last && (!alternates || (code - range->first) % 2 == 0);
}

uint32_t hs_to_upper(uint32_t code) {
    for (const case_range *range = CAPITALS; range < CAPITALS + HS_COUNT(CAPITALS); range++)
        if (is_capital_in(range, code - range->distance))
            return code - range->distance;
    return code;
}

uint32_t hs_to_lower(uint32_t code) {
    for (const case_range *range = CAPITALS; range < CAPITALS + HS_COUNT(CAPITALS); range++)
        if (is_capital_in(range, code))
            return code + range->distance;
    return code;
}

static bool is_listed(uint32_t code, const char *list) {
    while (*list)
        if (hs_next_character(&list) == code)
            return true;
    return false;
}

// Stands in for a project that lacks TextMeshPro's settings.
static const hs_text_settings USUAL_SETTINGS = {
    .cannot_end_line = "([{<$£¥‘“«（［｛〔〈《「『【〖〘〝｟＄￥￦",
    .cannot_begin_line = ")]}>!?%,.:;’”»…‥）］｝〕〉》」』】〗〙〟｠、。，．：；！？％・ー〜々ゝゞヽヾ"
                         "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ"};

static bool breaks_around_cjk(const hs_typesetter *t, uint32_t code, uint32_t next) {
    const hs_text_settings *settings = t->face && t->face->settings ? t->face->settings : &USUAL_SETTINGS;
    const bool after = hs_is_cjk(code) && !(settings->hangul_breaks_at_spaces && is_hangul(code));
    const bool before = t->job->font->rules == HS_TEXT_MESH_NEW && hs_is_cjk(next) &&
                        !(settings->hangul_breaks_at_spaces && is_hangul(next));
    if (!after && !before)
        return false;
    return !is_listed(code, settings->cannot_end_line ? settings->cannot_end_line : USUAL_SETTINGS.cannot_end_line) &&
           !is_listed(next,
                      settings->cannot_begin_line ? settings->cannot_begin_line : USUAL_SETTINGS.cannot_begin_line);
}

static bool breaks_after(const hs_typesetter *t, uint32_t previous, const hs_letter *letter, uint32_t next) {
    enum { FIGURE_SPACE = 0x2007, NARROW_NO_BREAK_SPACE = 0x202f };
    const uint32_t code = letter->code;
    if (job_is_legacy(t->job))
        return code == ' ' || code == '\t';
    if (letter->style.no_breaks || code == HS_NO_BREAK_SPACE || code == FIGURE_SPACE || code == NARROW_NO_BREAK_SPACE)
        return false;
    if (code == '-')
        return !(t->job->font->rules == HS_TEXT_MESH_NEW && previous == ' ');
    return hs_is_white_space(code) || code == HS_SOFT_HYPHEN || code == HS_ZERO_WIDTH_SPACE ||
           breaks_around_cjk(t, code, next);
}

void hs_mark_breaks(hs_typesetter *t) {
    hs_letter *letters = t->letters.items;
    for (uint32_t i = 0; i < t->letters.count; i++)
        letters[i].breaks_after = breaks_after(t, i > 0 ? letters[i - 1].code : 0, &letters[i],
                                               i + 1 < t->letters.count ? letters[i + 1].code : 0);
}
