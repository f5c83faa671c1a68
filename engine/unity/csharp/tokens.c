// A file with a fault is still read to its end, as well as it can be: a stray closing bracket is dropped, and those
// that are lacking are made up. Comments may be in any encoding. Elsewhere, bytes that are not UTF-8 are a fault
// wherever they could mislead, since Shift-JIS and GBK use the codes of \ { and } inside their characters.
#include "unity/csharp/tokens.h"

#include "unity/csharp/literals.h"

enum { DEEPEST_IF = 64 };

// An `#if` that has not reached its `#endif`.
typedef struct condition {
    uint32_t brackets; // how many were open at the `#if`
    uint32_t first;    // the place of its first token
    bool is_skipped;   // the present branch
    bool is_decided;   // every later branch is skipped
    bool is_unknown;   // it counts in the tokens' `conditions`
} condition;

typedef struct tokenizer {
    const char *at;
    int line;
    hs_arena *arena;
    hs_cs_fault *fault;
    HS_ARRAY(hs_cs_token) tokens;
    hs_text value;
    uint32_t open[HS_MAX_NESTING], open_count; // brackets, as places in `tokens`
    condition ifs[DEEPEST_IF];
    int if_count;
    uint8_t unknown_ifs;
    bool is_utf8;
} tokenizer;

static void note_fault(tokenizer *t, const char *cause) {
    cs_note_fault(t->fault, cause, t->line);
}

static void give_up(tokenizer *t, const char *cause) {
    note_fault(t, cause);
    t->at += strlen(t->at);
}

static void move_to(tokenizer *t, const char *end) {
    for (; t->at < end; t->at++)
        t->line += *t->at == '\n' || (*t->at == '\r' && t->at[1] != '\n');
}

static hs_status add(tokenizer *t, hs_cs_token_kind kind, const char *text) {
    if (!text)
        return HS_ERROR_MEMORY;
    return HS_PUSH(&t->arena->allocator, &t->tokens,
                   (hs_cs_token){.text = text, .kind = kind, .line = t->line, .conditions = t->unknown_ifs});
}

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static bool is_ascii(char c) {
    return (unsigned char)c < 0x80;
}

static bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || !is_ascii(c);
}

// How long the byte order mark, no-break space or ideographic space at `at` is; 0 if there is none.
static size_t wide_space_at(const char *at) {
    static const char *const spaces[] = {"\xef\xbb\xbf", "\xc2\xa0", "\xe3\x80\x80"};
    for (size_t i = 0; !is_ascii(*at) && i < HS_COUNT(spaces); i++)
        if (strncmp(at, spaces[i], strlen(spaces[i])) == 0)
            return strlen(spaces[i]);
    return 0;
}

static hs_status take_word(tokenizer *t) {
    const bool is_escaped = *t->at == '@';
    const char *start = t->at + is_escaped, *end = start;
    bool is_plain = true;
    for (; (is_letter(*end) || is_digit(*end)) && !wide_space_at(end); end++)
        is_plain &= is_ascii(*end);
    HS_TRY(add(t, CS_WORD, hs_arena_string(t->arena, start, (size_t)(end - start))));
    hs_cs_token *word = &t->tokens.items[t->tokens.count - 1];
    word->is_escaped = is_escaped;
    if (!is_plain && !hs_is_utf8(word->text))
        note_fault(t, "it is not UTF-8");
    t->at = end;
    return HS_OK;
}

static hs_status take_number(tokenizer *t) {
    const char *start = t->at;
    const bool is_hex = start[0] == '0' && (start[1] == 'x' || start[1] == 'X');
    for (t->at++;; t->at++) {
        const bool after_exponent = !is_hex && (t->at[-1] == 'e' || t->at[-1] == 'E');
        const bool joins = *t->at == '.' || (after_exponent && (*t->at == '-' || *t->at == '+'));
        if (!is_digit(*t->at) && !(is_letter(*t->at) && is_ascii(*t->at)) && !(joins && is_digit(t->at[1])))
            return add(t, CS_NUMBER, hs_arena_string(t->arena, start, (size_t)(t->at - start)));
    }
}

static hs_status take_literal(tokenizer *t) {
    hs_text_clear(&t->value);
    const hs_cs_literal literal = hs_cs_scan_literal(t->at, &t->value);
    HS_TRY(hs_text_status(&t->value));
    for (const char *at = t->at + 1; !t->is_utf8 && at < literal.end; at++)
        if (*at == '\\' && !is_ascii(at[-1]))
            note_fault(t, "it is not UTF-8");
    if (!literal.is_closed)
        note_fault(t, "a string is not closed");
    if (literal.has_value && (t->is_utf8 || hs_is_utf8(hs_text_chars(&t->value))))
        HS_TRY(add(t, CS_STRING, hs_arena_string(t->arena, hs_text_chars(&t->value), t->value.length)));
    else
        HS_TRY(add(t, CS_LITERAL, ""));
    move_to(t, literal.end);
    return HS_OK;
}

// What closes the innermost open bracket.
static const char *closer(const tokenizer *t) {
    const char opener = t->tokens.items[t->open[t->open_count - 1]].text[0];
    if (opener == '(')
        return ")";
    return opener == '[' ? "]" : "}";
}

static hs_status close_bracket(tokenizer *t) {
    HS_TRY(add(t, CS_MARK, closer(t)));
    const uint32_t first = t->open[--t->open_count], last = t->tokens.count - 1;
    t->tokens.items[first].span = t->tokens.items[last].span = last - first;
    return HS_OK;
}

// The longest punctuation at `at`; null for a character that C# has no use for. `>>` stays two, as it may end types.
static const char *mark_at(const char *at) {
    static const char singles[][2] = {".", "(", ")", ";", ",", "{", "}", "=", "[", "]", "<", ">",
                                      "+", "-", "!", ":", "?", "*", "/", "&", "|", "%", "^", "~"};
    static const char pairs[][3] = {"=>", "==", "!=", "<=", ">=", "+=", "-=", "*=", "/=", "|=",
                                    "&=", "^=", "%=", "&&", "||", "++", "--", "??", "?.", "::"};
    const bool may_pair = !strchr(".();,{}[]", at[0]) && !(at[0] == '?' && at[1] == '.' && is_digit(at[2]));
    for (size_t i = 0; may_pair && i < HS_COUNT(pairs); i++)
        if (pairs[i][0] == at[0] && pairs[i][1] == at[1])
            return pairs[i];
    for (size_t i = 0; i < HS_COUNT(singles); i++)
        if (singles[i][0] == at[0])
            return singles[i];
    return NULL;
}

static hs_status take_mark(tokenizer *t) {
    const char *mark = mark_at(t->at);
    t->at += mark && mark[1] ? 2 : 1;
    if (!mark) {
        note_fault(t, "it has a stray character");
        return HS_OK;
    }
    if (*mark == ')' || *mark == ']' || *mark == '}') {
        if (t->open_count > 0 && *closer(t) == *mark)
            return close_bracket(t);
        note_fault(t, "its brackets do not pair up");
        return HS_OK;
    }
    if (*mark == '(' || *mark == '[' || *mark == '{') {
        if (t->open_count == HS_COUNT(t->open)) {
            give_up(t, "its brackets are nested too deeply");
            return HS_OK;
        }
        t->open[t->open_count++] = t->tokens.count;
    }
    return add(t, CS_MARK, mark);
}

// Whether the word comes next on the line, and if so moves past it.
static bool take_on_line(const char **at, const char *word) {
    const char *start = *at + strspn(*at, " \t"), *end = start;
    while (is_letter(*end) || is_digit(*end))
        end++;
    const bool matches = (size_t)(end - start) == strlen(word) && strncmp(start, word, strlen(word)) == 0;
    *at = matches ? end : *at;
    return matches;
}

static bool line_holds_only(const char *at, const char *word) {
    if (!take_on_line(&at, word))
        return false;
    at += strspn(at, " \t");
    return cs_ends_line(*at) || *at == '/';
}

static bool is_skipping(const tokenizer *t) {
    return t->if_count > 0 && t->ifs[t->if_count - 1].is_skipped;
}

// Whether what has been read of the `#if` is whole statements, declarations or items, so that more can follow it.
static bool stands_alone(const tokenizer *t, const condition *c) {
    const hs_cs_token *before = &t->tokens.items[c->first - 1], *last = &t->tokens.items[t->tokens.count - 1];
    if (last == before)
        return true;
    return c->brackets == t->open_count && cs_is_one_of(last, " ; } ] , ") && !cs_is_one_of(before, " => = ");
}

// `test` is the rest of the line; null for an `#else`.
static void enter_branch(tokenizer *t, condition *c, const char *test) {
    if (!c->is_decided && !stands_alone(t, c)) {
        t->tokens.items[t->tokens.count - 1].precedes_omission = true;
        if (!t->fault->cause)
            *t->fault = (hs_cs_fault){.cause = "an #else splits a statement", .line = t->line, .is_omission = true};
        c->is_decided = true;
    }
    c->is_skipped = c->is_decided || (test && line_holds_only(test, "false"));
    if (c->is_skipped)
        return;
    c->is_decided = !test || line_holds_only(test, "true");
    if (!c->is_decided && !c->is_unknown) {
        c->is_unknown = true;
        t->unknown_ifs++;
    }
}

static void take_directive(tokenizer *t) {
    const char *at = t->at + 1;
    condition *inner = t->if_count > 0 ? &t->ifs[t->if_count - 1] : NULL;
    t->at += strcspn(t->at, "\r\n");
    if (take_on_line(&at, "if")) {
        if (t->if_count == DEEPEST_IF) {
            give_up(t, "its #ifs are nested too deeply");
            return;
        }
        t->ifs[t->if_count] =
            (condition){.brackets = t->open_count, .first = t->tokens.count, .is_decided = is_skipping(t)};
        enter_branch(t, &t->ifs[t->if_count++], at);
    } else if (inner && take_on_line(&at, "elif")) {
        enter_branch(t, inner, at);
    } else if (inner && take_on_line(&at, "else")) {
        enter_branch(t, inner, NULL);
    } else if (inner && take_on_line(&at, "endif")) {
        t->unknown_ifs = (uint8_t)(t->unknown_ifs - inner->is_unknown);
        t->if_count--;
    }
}

static hs_status take_next(tokenizer *t) {
    while (*t->at == ' ' || *t->at == '\t')
        t->at++;
    const char c = *t->at;
    if ((unsigned char)c <= ' ')
        move_to(t, t->at + (c != '\0'));
    else if (wide_space_at(t->at))
        t->at += wide_space_at(t->at);
    else if (c == '#')
        take_directive(t);
    else if (is_skipping(t))
        t->at += strcspn(t->at, "\r\n");
    else if (is_letter(c) || (c == '@' && is_letter(t->at[1])))
        return take_word(t);
    else if (is_digit(c) || (c == '.' && is_digit(t->at[1])))
        return take_number(t);
    else if (hs_cs_starts_literal(t->at))
        return take_literal(t);
    else if (c != '/' || hs_cs_skip_comment(t->at) == t->at)
        return take_mark(t);
    else if (hs_cs_skip_comment(t->at))
        move_to(t, hs_cs_skip_comment(t->at));
    else
        give_up(t, "a comment is not closed");
    return HS_OK;
}

static hs_status tokenize(tokenizer *t, size_t size, hs_cs_range *out) {
    if (strlen(t->at) < size)
        give_up(t, "it is not UTF-8");
    // The first token is a guard too, so that any real one can look one back.
    HS_TRY(add(t, CS_END, ""));
    while (*t->at)
        HS_TRY(take_next(t));
    if (t->open_count > 0)
        note_fault(t, "its brackets do not pair up");
    if (t->if_count > 0)
        note_fault(t, "an #if is not closed");
    while (t->open_count > 0)
        HS_TRY(close_bracket(t));
    HS_TRY(add(t, CS_END, ""));
    const hs_cs_token *kept = hs_arena_copy(t->arena, t->tokens.items, t->tokens.count * sizeof *kept);
    if (!kept)
        return HS_ERROR_MEMORY;
    *out = (hs_cs_range){kept + 1, kept + t->tokens.count - 1};
    return HS_OK;
}

hs_status hs_cs_tokenize(const char *bytes, size_t size, hs_arena *arena, hs_cs_range *out, hs_cs_fault *fault) {
    tokenizer t = {.at = bytes, .line = 1, .arena = arena, .fault = fault, .value.allocator = arena->allocator};
    t.is_utf8 = hs_is_utf8(bytes);
    *fault = (hs_cs_fault){0};
    const hs_status status = tokenize(&t, size, out);
    HS_RELEASE(&arena->allocator, &t.tokens);
    hs_text_free(&t.value);
    return status;
}
