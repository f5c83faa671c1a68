// Cutting C# into tokens. Whatever the bytes are, the brackets of the result pair up and its last token is CS_END, so
// that later stages can step over a group, and look one token ahead, without a check.
#ifndef HS_UNITY_CSHARP_TOKENS_H
#define HS_UNITY_CSHARP_TOKENS_H

#include "core/arena.h"

#include <string.h>

typedef enum hs_cs_token_kind {
    CS_END,
    CS_WORD,    // a name or a keyword
    CS_MARK,    // an operator, a bracket or other punctuation
    CS_NUMBER,  // as written, with its suffix
    CS_STRING,  // `text` is its value
    CS_LITERAL, // a character, or a string whose value is not known, such as an interpolated one
} hs_cs_token_kind;

typedef struct hs_cs_token {
    const char *text;
    hs_cs_token_kind kind;
    int line;
    uint32_t span;          // for a bracket, how many tokens away its partner is; otherwise 0
    uint8_t conditions;     // how many `#if`s of unknown outcome it stands in
    bool is_escaped;        // written as @name, and so no keyword
    bool precedes_omission; // it ends a branch of an `#if` whose later branches are left out
} hs_cs_token;

// The tokens from `first` up to, but without, `end`.
typedef struct hs_cs_range {
    const hs_cs_token *first, *end;
} hs_cs_range;

// The first thing in a file that could not be followed. What was read of such a file proves nothing.
typedef struct hs_cs_fault {
    const char *cause; // such as "a string is not closed"; null if there is none
    int line;
    bool is_omission; // every fault only left something out, so the tokens that are there can be trusted
} hs_cs_fault;

// `bytes[size]` must be 0. The tokens live in the arena, and keep nothing of the bytes. Every branch of an `#if` is
// read, since the symbols depend on the build, except after `#if false` and where branches only make
// sense one at a time, as two headings of one method do.
hs_status hs_cs_tokenize(const char *bytes, size_t size, hs_arena *arena, hs_cs_range *out, hs_cs_fault *fault);

// The first fault stands, unless it is only an omission.
static inline void cs_note_fault(hs_cs_fault *fault, const char *cause, int line) {
    if (!fault->cause || fault->is_omission)
        *fault = (hs_cs_fault){.cause = cause, .line = line};
}

// Whether the token is this keyword, name or punctuation.
static inline bool cs_is(const hs_cs_token *token, const char *text) {
    return token->text[0] == text[0] && (token->kind == CS_WORD || token->kind == CS_MARK) && !token->is_escaped &&
           strcmp(token->text, text) == 0;
}

// `list` has a space before and after each word, as in " if else ".
bool hs_cs_listed(const char *list, const char *word);

static inline bool cs_is_one_of(const hs_cs_token *token, const char *list) {
    return (token->kind == CS_WORD || token->kind == CS_MARK) && !token->is_escaped && hs_cs_listed(list, token->text);
}

static inline bool cs_opens(const hs_cs_token *token) {
    return token->span > 0 && (token->text[0] == '(' || token->text[0] == '[' || token->text[0] == '{');
}

static inline bool cs_closes(const hs_cs_token *token) {
    return token->kind == CS_END || (token->span > 0 && !cs_opens(token));
}

// The token after this one, or after the group that it opens.
static inline const hs_cs_token *cs_after(const hs_cs_token *token) {
    return cs_opens(token) ? token + token->span + 1 : token + 1;
}

static inline hs_cs_range cs_inside(const hs_cs_token *bracket) {
    return (hs_cs_range){bracket + 1, bracket + bracket->span};
}

// The first such punctuation from `at` on that is in no deeper group; or else the end of the group that `at` is in.
const hs_cs_token *hs_cs_find(const hs_cs_token *at, const char *mark);
// The token after `<...>`, if `at` starts a list of types; otherwise `at`.
const hs_cs_token *hs_cs_skip_type_arguments(const hs_cs_token *at);

#endif
