// Finding where C#'s comments, strings and characters end. The text must end with a 0, and hold no other.
#ifndef HS_UNITY_CSHARP_LITERALS_H
#define HS_UNITY_CSHARP_LITERALS_H

#include "core/text.h"

typedef struct hs_cs_literal {
    const char *end; // of the line, for one that is not closed
    bool is_closed;
    bool has_value; // it is a string with nothing interpolated, and no escape but the common ones
} hs_cs_literal;

static inline bool cs_ends_line(char c) {
    return c == '\n' || c == '\r' || c == '\0';
}

// The end of the comment at `at`; `at` itself if none starts there; null if it is never closed.
const char *hs_cs_skip_comment(const char *at);
bool hs_cs_starts_literal(const char *at);
// Appends a string's value to `value`, unless that is null.
hs_cs_literal hs_cs_scan_literal(const char *at, hs_text *value);

#endif
