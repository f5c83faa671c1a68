// A string is quoted in one of three ways: plain, with backslash escapes; verbatim (@"..."), where only "" is special;
// and raw, between three or more quotes. Dollar signs before any of them allow holes of code in braces, and that code
// may hold strings again.
#include "unity/csharp/literals.h"

#include <string.h>

enum { RAW_QUOTES = 3, DEEPEST_HOLE = 16 };

typedef struct quoting {
    size_t dollars;
    bool is_verbatim;
} quoting;

static hs_cs_literal scan(const char *at, hs_text *value, int depth);

const char *hs_cs_skip_comment(const char *at) {
    if (at[0] == '/' && at[1] == '/')
        return at + strcspn(at, "\r\n");
    if (at[0] != '/' || at[1] != '*')
        return at;
    const char *end = strstr(at + 2, "*/");
    return end ? end + 2 : NULL;
}

// Returns where the opening quote should be.
static const char *read_prefix(const char *at, quoting *out) {
    enum { LONGEST_PREFIX = 8 };
    *out = (quoting){0};
    for (int length = 0; length < LONGEST_PREFIX && (*at == '$' || *at == '@'); length++, at++) {
        out->dollars += *at == '$';
        out->is_verbatim |= *at == '@';
    }
    return at;
}

bool hs_cs_starts_literal(const char *at) {
    quoting style;
    return *at == '\'' || *read_prefix(at, &style) == '"';
}

static hs_cs_literal left_open(const char *at) {
    return (hs_cs_literal){.end = at + strcspn(at, "\r\n")};
}

// `at` is just inside the hole's brace. A colon outside brackets starts the format, which is text again.
static hs_cs_literal scan_hole(const char *at, int depth) {
    for (int brackets = 0; *at && depth < DEEPEST_HOLE;) {
        const char *after_comment = hs_cs_skip_comment(at);
        if (!after_comment)
            return left_open(at + strlen(at));
        if (after_comment != at) {
            at = after_comment;
        } else if (hs_cs_starts_literal(at)) {
            const hs_cs_literal inner = scan(at, NULL, depth + 1);
            if (!inner.is_closed)
                return inner;
            at = inner.end;
        } else if (brackets == 0 && (*at == '}' || *at == ':')) {
            at += strcspn(at, "}\"");
            return *at == '}' ? (hs_cs_literal){.end = at + 1, .is_closed = true} : left_open(at);
        } else {
            brackets += (strchr("([{", *at) != NULL) - (strchr(")]}", *at) != NULL);
            at++;
        }
    }
    return left_open(at);
}

static hs_cs_literal scan_raw(const char *at, size_t quotes) {
    for (at += quotes; *at;) {
        at += strcspn(at, "\"");
        const size_t run = strspn(at, "\"");
        at += run;
        if (run >= quotes)
            return (hs_cs_literal){.end = at, .is_closed = true};
    }
    return left_open(at);
}

// The character that a backslash and this letter stand for; 0 for an escape whose value is not worked out.
static char unescaped(char letter) {
    if (letter == 'n')
        return '\n';
    if (letter == 't')
        return '\t';
    if (strchr("\\\"'", letter))
        return letter;
    return '\0';
}

// `at` is just inside the opening quote.
static hs_cs_literal scan_quoted(const char *at, char quote, quoting style, hs_text *value, int depth) {
    bool has_value = quote == '"';
    while (style.is_verbatim ? *at != '\0' : !cs_ends_line(*at)) {
        const bool is_brace = style.dollars > 0 && (*at == '{' || *at == '}');
        char meant = *at;
        if (at[1] == *at && (is_brace || (style.is_verbatim && *at == quote))) {
            at++;
        } else if (*at == quote) {
            return (hs_cs_literal){.end = at + 1, .is_closed = true, .has_value = has_value};
        } else if (is_brace && *at == '{') {
            const hs_cs_literal hole = scan_hole(at + 1, depth);
            if (!hole.is_closed)
                return hole;
            has_value = false;
            at = hole.end - 1;
        } else if (*at == '\\' && !style.is_verbatim && !cs_ends_line(at[1])) {
            meant = unescaped(*++at);
            has_value &= meant != '\0';
        }
        if (value && has_value)
            hs_text_append(value, &meant, 1);
        at++;
    }
    return left_open(at);
}

static hs_cs_literal scan(const char *at, hs_text *value, int depth) {
    quoting style;
    at = read_prefix(at, &style);
    const size_t quotes = style.is_verbatim ? 1 : strspn(at, "\"");
    if (quotes >= RAW_QUOTES)
        return scan_raw(at, quotes);
    return scan_quoted(at + 1, *at, style, value, depth);
}

hs_cs_literal hs_cs_scan_literal(const char *at, hs_text *value) {
    return scan(at, value, 0);
}
