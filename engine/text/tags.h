// Rich text: what a tag does to the letters after it.
#ifndef HS_TEXT_TAGS_H
#define HS_TEXT_TAGS_H

#include "text/typesetter.h"

enum { HS_DEEPEST_TAGS = 32 };

typedef enum hs_tag_kind {
    HS_TAG_BOLD,
    HS_TAG_ITALIC,
    HS_TAG_UNDERLINE,
    HS_TAG_STRIKETHROUGH,
    HS_TAG_SIZE,
    HS_TAG_COLOR,
    HS_TAG_ALPHA,
    HS_TAG_UPPER,
    HS_TAG_LOWER,
    HS_TAG_SMALL_CAPITALS,
    HS_TAG_NO_BREAKS,
    HS_TAG_SPACING,
    HS_TAG_MONOSPACE,
    HS_TAG_INDENT,
    HS_TAG_SUBSCRIPT,
    HS_TAG_SUPERSCRIPT,
    HS_TAG_LINE_HEIGHT,
    HS_TAG_ALIGN,
    HS_TAG_NO_PARSING,
    HS_TAG_SPACE,
    HS_TAG_POSITION,
    HS_TAG_CHARACTER, // stands for one
    HS_TAG_PICTURE,   // takes room, but how much is not known
    HS_TAG_UNKNOWN_EFFECT,
    HS_TAG_NO_EFFECT,
} hs_tag_kind;

typedef struct hs_open_tag {
    hs_tag_kind kind;
    hs_letter_style before;
} hs_open_tag;

typedef struct hs_markup {
    hs_typesetter *t;
    float room;
    hs_letter next; // all but the code of the letter that comes next
    hs_open_tag open[HS_DEEPEST_TAGS];
    int depth;
    bool is_literal;    // inside <noparse>
    bool is_mismatched; // a tag was closed out of turn
} hs_markup;

// Takes the tag that starts at `at`, and returns its length: 0 if that is only text. `code` gets the character that it
// stands for, or 0.
size_t hs_take_tag(hs_markup *m, const char *at, uint32_t *code);

#endif
