#include "text/tags.h"

#include "core/text.h"

#include <stdlib.h>

enum { LONGEST_TAG = 128 };

typedef enum tag_family { MESH = 1, LEGACY = 2, BOTH = MESH | LEGACY } tag_family;

typedef struct known_tag {
    const char *name;
    hs_tag_kind kind;
    tag_family family;
    uint32_t code;
} known_tag;

static const known_tag KNOWN[] = {
    {"b", HS_TAG_BOLD, BOTH, 0},
    {"i", HS_TAG_ITALIC, BOTH, 0},
    {"size", HS_TAG_SIZE, BOTH, 0},
    {"color", HS_TAG_COLOR, BOTH, 0},
    {"material", HS_TAG_NO_EFFECT, BOTH, 0},
    {"quad", HS_TAG_PICTURE, LEGACY, 0},
    {"u", HS_TAG_UNDERLINE, MESH, 0},
    {"s", HS_TAG_STRIKETHROUGH, MESH, 0},
    {"alpha", HS_TAG_ALPHA, MESH, 0},
    {"uppercase", HS_TAG_UPPER, MESH, 0},
    {"allcaps", HS_TAG_UPPER, MESH, 0},
    {"lowercase", HS_TAG_LOWER, MESH, 0},
    {"smallcaps", HS_TAG_SMALL_CAPITALS, MESH, 0},
    {"br", HS_TAG_CHARACTER, MESH, '\n'},
    {"nbsp", HS_TAG_CHARACTER, MESH, HS_NO_BREAK_SPACE},
    {"zwsp", HS_TAG_CHARACTER, MESH, HS_ZERO_WIDTH_SPACE},
    {"nobr", HS_TAG_NO_BREAKS, MESH, 0},
    {"noparse", HS_TAG_NO_PARSING, MESH, 0},
    {"cspace", HS_TAG_SPACING, MESH, 0},
    {"mspace", HS_TAG_MONOSPACE, MESH, 0},
    {"space", HS_TAG_SPACE, MESH, 0},
    {"pos", HS_TAG_POSITION, MESH, 0},
    {"indent", HS_TAG_INDENT, MESH, 0},
    {"sub", HS_TAG_SUBSCRIPT, MESH, 0},
    {"sup", HS_TAG_SUPERSCRIPT, MESH, 0},
    {"line-height", HS_TAG_LINE_HEIGHT, MESH, 0},
    {"align", HS_TAG_ALIGN, MESH, 0},
    {"mark", HS_TAG_NO_EFFECT, MESH, 0},
    {"link", HS_TAG_NO_EFFECT, MESH, 0},
    {"a", HS_TAG_NO_EFFECT, MESH, 0},
    {"gradient", HS_TAG_NO_EFFECT, MESH, 0},
    {"rotate", HS_TAG_NO_EFFECT, MESH, 0},
    {"sprite", HS_TAG_PICTURE, MESH, 0},
    {"font", HS_TAG_UNKNOWN_EFFECT, MESH, 0},
    {"font-weight", HS_TAG_UNKNOWN_EFFECT, MESH, 0},
    {"style", HS_TAG_UNKNOWN_EFFECT, MESH, 0},
    {"voffset", HS_TAG_UNKNOWN_EFFECT, MESH, 0},
    {"margin", HS_TAG_UNKNOWN_EFFECT, MESH, 0},
    {"margin-left", HS_TAG_UNKNOWN_EFFECT, MESH, 0},
    {"margin-right", HS_TAG_UNKNOWN_EFFECT, MESH, 0},
    {"width", HS_TAG_UNKNOWN_EFFECT, MESH, 0},
    {"line-indent", HS_TAG_UNKNOWN_EFFECT, MESH, 0},
    {"scale", HS_TAG_UNKNOWN_EFFECT, MESH, 0},
    {"page", HS_TAG_UNKNOWN_EFFECT, MESH, 0},
};

typedef struct tag {
    bool closes;
    char name[LONGEST_TAG], value[LONGEST_TAG]; // in lower case, and without quotes
} tag;

static void copy_lowered(char *out, const char *start, size_t length) {
    for (size_t i = 0; i < length; i++)
        out[i] = (char)(start[i] >= 'A' && start[i] <= 'Z' ? start[i] - 'A' + 'a' : start[i]);
    out[length] = '\0';
}

// Returns its length, or 0.
static size_t split_tag(const char *at, tag *out) {
    size_t length = 1;
    while (length < LONGEST_TAG && at[length] && at[length] != '<' && at[length] != '>')
        length++;
    if (at[length] != '>')
        return 0;
    out->closes = at[1] == '/';
    const char *name = at + 1 + out->closes, *value = name;
    if (*name == '#') {
        copy_lowered(out->name, "color", strlen("color"));
    } else {
        copy_lowered(out->name, name, strcspn(name, "= />"));
        value += strlen(out->name);
        value += strspn(value, "=\"'");
    }
    copy_lowered(out->value, value, strcspn(value, "\"' >"));
    return length + 1;
}

static hs_color color_of(const char *value, hs_color otherwise) {
    static const struct {
        const char *name, *hex;
    } names[] = {{"red", "#ff0000"},     {"green", "#00ff00"},     {"blue", "#0000ff"},   {"black", "#000000"},
                 {"white", "#ffffff"},   {"yellow", "#ffeb04"},    {"orange", "#ff8000"}, {"purple", "#a020f0"},
                 {"grey", "#808080"},    {"lightblue", "#add8e6"}, {"cyan", "#00ffff"},   {"aqua", "#00ffff"},
                 {"magenta", "#ff00ff"}, {"fuchsia", "#ff00ff"},   {"brown", "#a52a2a"},  {"darkblue", "#0000a0"},
                 {"lime", "#00ff00"},    {"maroon", "#800000"},    {"navy", "#000080"},   {"olive", "#808000"},
                 {"silver", "#c0c0c0"},  {"teal", "#008080"}};
    for (size_t i = 0; i < HS_COUNT(names); i++)
        if (strcmp(value, names[i].name) == 0)
            value = names[i].hex;
    const size_t digits = *value == '#' ? strspn(value + 1, "0123456789abcdef") : 0;
    if (digits != 3 && digits != 4 && digits != 6 && digits != 8)
        return otherwise;
    const size_t each = digits < 6 ? 1 : 2;
    uint8_t channels[4] = {0, 0, 0, UINT8_MAX};
    for (size_t i = 0; i < digits / each; i++) {
        const char pair[] = {value[1 + i * each], value[(i + 1) * each], '\0'};
        channels[i] = (uint8_t)strtoul(pair, NULL, 16);
    }
    return (hs_color){channels[0], channels[1], channels[2], channels[3]};
}

typedef enum length_unit { UNITS, EMS, PER_CENT } length_unit;

typedef struct length {
    float number;
    length_unit unit;
} length;

static length length_of(const char *value) {
    const float LARGEST = 32767;
    char digits[LONGEST_TAG] = "";
    double number = 0;
    const size_t count = strspn(value, "+-.0123456789");
    copy_lowered(digits, value, count);
    if (!hs_parse_number(digits, &number))
        number = 0;
    length read = {(float)fmax(fmin(number, (double)LARGEST), (double)-LARGEST), UNITS};
    if (value[count] == '%')
        read.unit = PER_CENT;
    if (value[count] == 'e')
        read.unit = EMS;
    return read;
}

// In the node's units. Per cent is of the room that a line has.
static float distance_of(hs_markup *m, const char *value) {
    const length read = length_of(value);
    const float scale = m->t->job->font->scale;
    if (read.unit != PER_CENT)
        return read.number * scale * (read.unit == EMS ? m->next.style.size : 1);
    m->t->width_is_guess |= m->room == HS_NO_LIMIT;
    return m->room == HS_NO_LIMIT ? 0 : read.number / 100 * m->room;
}

static float size_of(const hs_markup *m, const char *value) {
    const length read = length_of(value);
    const float base = m->t->size;
    if (job_is_legacy(m->t->job))
        return read.number > 0 ? read.number : base;
    if (read.unit != UNITS)
        return base * read.number / (read.unit == PER_CENT ? 100.0F : 1.0F);
    return *value == '+' || *value == '-' ? base + read.number : read.number;
}

static float alignment_of(const char *value) {
    if (strcmp(value, "center") == 0)
        return 0.5F;
    return strcmp(value, "right") == 0 ? 1 : 0;
}

// The style that a tag of this kind would bring, in whichever fields are its own.
static hs_letter_style style_for(hs_markup *m, hs_tag_kind kind, const char *value) {
    hs_letter_style style = m->next.style;
    style.bold = style.italic = style.underline = style.strikethrough = style.no_breaks = true;
    style.baseline = kind == HS_TAG_SUBSCRIPT ? HS_SUBSCRIPT : HS_SUPERSCRIPT;
    style.letter_case = kind == HS_TAG_UPPER ? HS_CASE_UPPER : HS_CASE_LOWER;
    if (kind == HS_TAG_SMALL_CAPITALS)
        style.letter_case = HS_CASE_SMALL_CAPITALS;
    style.size = glm_max(size_of(m, value), 0);
    style.color = color_of(value, style.color);
    if (kind == HS_TAG_ALPHA && *value == '#')
        style.color.a = (uint8_t)strtoul(value + 1, NULL, 16);
    style.alignment = alignment_of(value);
    style.line_height_scales = length_of(value).unit == PER_CENT;
    if (kind == HS_TAG_LINE_HEIGHT)
        style.line_height = style.line_height_scales ? length_of(value).number / 100 : distance_of(m, value);
    if (kind == HS_TAG_SPACING || kind == HS_TAG_MONOSPACE || kind == HS_TAG_INDENT)
        style.spacing = style.monospace = style.indent = distance_of(m, value);
    return style;
}

#define FIELDS(first, last)                                                                                            \
    { offsetof(hs_letter_style, first), offsetof(hs_letter_style, last) + sizeof(((hs_letter_style *)0)->last) }

// The bytes of a style that each kind of tag changes, and its closing tag changes back.
static const struct {
    size_t start, end;
} OWN_FIELDS[HS_TAG_NO_EFFECT + 1] = {
    [HS_TAG_BOLD] = FIELDS(bold, bold),
    [HS_TAG_ITALIC] = FIELDS(italic, italic),
    [HS_TAG_UNDERLINE] = FIELDS(underline, underline),
    [HS_TAG_STRIKETHROUGH] = FIELDS(strikethrough, strikethrough),
    [HS_TAG_SIZE] = FIELDS(size, size),
    [HS_TAG_COLOR] = FIELDS(color, color),
    [HS_TAG_ALPHA] = FIELDS(color, color),
    [HS_TAG_UPPER] = FIELDS(letter_case, letter_case),
    [HS_TAG_LOWER] = FIELDS(letter_case, letter_case),
    [HS_TAG_SMALL_CAPITALS] = FIELDS(letter_case, letter_case),
    [HS_TAG_NO_BREAKS] = FIELDS(no_breaks, no_breaks),
    [HS_TAG_SPACING] = FIELDS(spacing, spacing),
    [HS_TAG_MONOSPACE] = FIELDS(monospace, monospace),
    [HS_TAG_INDENT] = FIELDS(indent, indent),
    [HS_TAG_SUBSCRIPT] = FIELDS(baseline, baseline),
    [HS_TAG_SUPERSCRIPT] = FIELDS(baseline, baseline),
    [HS_TAG_LINE_HEIGHT] = FIELDS(line_height, line_height_scales),
    [HS_TAG_ALIGN] = FIELDS(alignment, alignment),
};

static void adopt(hs_markup *m, hs_tag_kind kind, const hs_letter_style *style) {
    const size_t start = OWN_FIELDS[kind].start;
    memcpy((char *)&m->next.style + start, (const char *)style + start, OWN_FIELDS[kind].end - start);
}

static void forget_open_tag(hs_markup *m, int place) {
    m->depth--;
    memmove(&m->open[place], &m->open[place + 1], (size_t)(m->depth - place) * sizeof *m->open);
}

static void open_tag(hs_markup *m, hs_tag_kind kind, const char *value) {
    if (m->depth == HS_DEEPEST_TAGS)
        forget_open_tag(m, 0);
    m->open[m->depth++] = (hs_open_tag){kind, m->next.style};
    const hs_letter_style style = style_for(m, kind, value);
    adopt(m, kind, &style);
    if (kind == HS_TAG_INDENT)
        m->next.position = glm_max(style.indent, 0);
}

static void close_tag(hs_markup *m, hs_tag_kind kind) {
    int place = m->depth - 1;
    m->is_mismatched |= place < 0 || m->open[place].kind != kind;
    while (place >= 0 && m->open[place].kind != kind)
        place--;
    if (place < 0)
        return;
    adopt(m, kind, &m->open[place].before);
    forget_open_tag(m, place);
}

static void apply(hs_markup *m, hs_tag_kind kind, const tag *read) {
    m->t->is_guess |= kind == HS_TAG_UNKNOWN_EFFECT || kind == HS_TAG_PICTURE;
    if (kind == HS_TAG_NO_PARSING)
        m->is_literal = !read->closes;
    else if (read->closes)
        close_tag(m, kind);
    else if (kind == HS_TAG_SPACE)
        m->next.space_before += distance_of(m, read->value);
    else if (kind == HS_TAG_POSITION)
        m->next.position = glm_max(distance_of(m, read->value), 0);
    else if (kind == HS_TAG_PICTURE)
        m->next.space_before += m->next.style.size * m->t->job->font->scale / job_unit(m->t->job);
    else if (kind != HS_TAG_CHARACTER)
        open_tag(m, kind, read->value);
}

size_t hs_take_tag(hs_markup *m, const char *at, uint32_t *code) {
    tag read = {0};
    const size_t size = split_tag(at, &read);
    const tag_family family = job_is_legacy(m->t->job) ? LEGACY : MESH;
    for (const known_tag *known = KNOWN; size > 0 && known < KNOWN + HS_COUNT(KNOWN); known++) {
        if (!(known->family & family) || strcmp(known->name, read.name) != 0)
            continue;
        if (m->is_literal && !(known->kind == HS_TAG_NO_PARSING && read.closes))
            return 0;
        apply(m, known->kind, &read);
        *code = known->kind == HS_TAG_PICTURE ? HS_ZERO_WIDTH_SPACE : known->code;
        return size;
    }
    return 0;
}
