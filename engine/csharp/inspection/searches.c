// Going through a game's syntax, and reading the values that are written in it.
#include "csharp/inspection.h"

#include "csharp/inspection/arms.h"
#include "csharp/syntax/parser.h"
#include "csharp/unicode.h"

#include <limits.h>

// Names and paths are all that a host looks for.
enum { LONGEST_STRING = 512 };

// ---- Values

static cs_name name_of_literal(cs_program *program, const cs_literal *literal) {
    char chars[LONGEST_STRING * CS_MAX_UTF8_PER_UNIT];
    if (literal->length > LONGEST_STRING)
        return NULL;
    size_t length = 0;
    for (size_t at = 0; at < literal->length;)
        length += hs_cs_encode_utf8(hs_cs_next_code_point(literal->units, literal->length, &at), chars + length);
    return memchr(chars, '\0', length) ? NULL : hs_cs_intern(program, chars, length);
}

const char *hs_cs_string_in_term(cs_program *program, const cs_term *term) {
    volatile cs_name string = NULL;
    if (term && term->kind == TERM_STRING)
        CS_PROTECT(program, string = name_of_literal(program, term->literal));
    return string;
}

// An interpolated string with no holes is a plain one.
static const cs_node *text_of(const cs_node *syntax) {
    if (syntax->kind == NODE_LITERAL && syntax->token == TOKEN_STRING)
        return syntax;
    const cs_node *only = syntax->kind == NODE_INTERPOLATION ? syntax->items : NULL;
    return only && !only->next && only->kind == NODE_TEXT ? only : NULL;
}

const char *hs_cs_string_in_syntax(cs_program *program, const cs_node *syntax) {
    volatile cs_name string = NULL;
    if (syntax && text_of(syntax) && syntax->length <= LONGEST_STRING)
        CS_PROTECT(program, string = name_of_literal(program, hs_cs_read_text(program, text_of(syntax))));
    return string;
}

cs_value hs_cs_number_in_syntax(const cs_node *syntax) {
    const bool is_number = syntax && syntax->kind == NODE_LITERAL && syntax->token == TOKEN_NUMBER;
    return is_number ? hs_cs_read_number(syntax) : cs_null();
}

// ---- Walking

typedef struct walker {
    cs_program *program;
    cs_visitor *visit;
    void *user;
    int depth;
    bool is_complete;
} walker;

static void walk(walker *self, const cs_node *node, const cs_path *up) {
    const cs_path path = {.node = node, .up = up};
    if (node->kind == NODE_UNKNOWN || self->depth >= CS_MAX_TERM_DEPTH) {
        self->is_complete = false;
        return;
    }
    if (node->body)
        CS_PROTECT(self->program, hs_cs_parse_body(self->program, node->body));
    self->visit(self->user, &path);
    const cs_node *const lists[] = {node->attributes, node->type, node->left, node->generics,
                                    node->items,      node->body, node->right};
    self->depth++;
    for (size_t i = 0; i < HS_COUNT(lists); i++)
        for (const cs_node *child = lists[i]; child; child = child->next)
            walk(self, child, &path);
    self->depth--;
}

bool hs_cs_walk_syntax(cs_program *program, const cs_node *top, cs_visitor *visit, void *user) {
    walker self = {.program = program, .visit = visit, .user = user, .is_complete = true};
    if (top)
        walk(&self, top, NULL);
    return self.is_complete;
}

// ---- Searching
//
// A large project is searched for hundreds of words. So a file that has been gone through a few times gets a set of
// bits, one for each run of three characters that it has. A word with any other run cannot be in it.

enum { TRIPLE_BITS = 13, SEARCHES_BEFORE_TRIPLES = 4 };

static uint32_t bit_of_triple(const char *at) {
    const uint32_t triple = (uint32_t)(uint8_t)at[0] << 16 | (uint32_t)(uint8_t)at[1] << 8 | (uint8_t)at[2];
    return triple * 0x9e3779b1U >> (32 - TRIPLE_BITS);
}

static const uint8_t *list_triples(cs_program *program, const char *text) {
    uint8_t *triples = hs_cs_take(program, (1U << TRIPLE_BITS) / CHAR_BIT);
    for (size_t at = 0, length = strlen(text); at + 3 <= length; at++) {
        const uint32_t bit = bit_of_triple(text + at);
        triples[bit / CHAR_BIT] |= (uint8_t)(1U << bit % CHAR_BIT);
    }
    return triples;
}

static bool has_word(cs_program *program, cs_file *file, const char *word) {
    const char *text = file->written ? file->written : file->text;
    if (!file->triples && ++file->searches > SEARCHES_BEFORE_TRIPLES)
        CS_PROTECT(program, file->triples = list_triples(program, text));
    for (const char *at = word; file->triples && at[0] && at[1] && at[2]; at++) {
        const uint32_t bit = bit_of_triple(at);
        if (!(file->triples[bit / CHAR_BIT] & 1U << bit % CHAR_BIT))
            return false;
    }
    return strstr(text, word) != NULL;
}

bool hs_cs_search_on(cs_program *program, cs_search *search) {
    while (search->cursor < program->files.count) {
        cs_file *file = program->files.items[search->cursor++];
        if (file->is_bound || !has_word(program, file, search->word))
            continue;
        CS_PROTECT(program, search->syntax = hs_cs_whole_syntax(program, file));
        search->file = file->first_place;
        search->is_incomplete = file->whole && hs_cs_lacks_word(file, file->whole, search->word);
        return !program->is_spoiled;
    }
    return false;
}

static bool announces_type(cs_token token) {
    const bool is_record = token.kind == TOKEN_NAME && cs_spells(token.name, "record");
    return is_record || CS_IS_ANY(token.kind, TOKEN_CLASS, TOKEN_STRUCT, TOKEN_INTERFACE, TOKEN_ENUM);
}

// The holes of an interpolated string are code, so such a string is read again without its quotes.
static hs_status visit_names(cs_program *program, cs_lexer lexer, int depth, cs_name_visitor *visit, void *user) {
    bool is_announced = false;
    for (cs_token token; (token = hs_cs_next_token(program, &lexer)).kind != TOKEN_END;) {
        const bool is_constraint = token.kind == TOKEN_NAME && cs_spells(token.name, "where");
        if (token.kind == TOKEN_NAME)
            HS_TRY(visit(user, token.name, is_announced && !is_constraint));
        if (token.kind == TOKEN_INTERPOLATION && depth == 0) {
            const cs_lexer inside = {.at = strchr(token.start, '"') + 1, .end = token.end - 1};
            HS_TRY(visit_names(program, inside, depth + 1, visit, user));
        }
        is_announced = announces_type(token);
    }
    return HS_OK;
}

hs_status hs_cs_visit_names(cs_program *program, const char *text, cs_name_visitor *visit, void *user) {
    const size_t length = strlen(text);
    char *padded = hs_allocate_zeroed(&program->allocator, length + CS_TEXT_PADDING);
    if (!padded)
        return HS_ERROR_MEMORY;
    const cs_lexer lexer = {.at = memcpy(padded, text, length + 1), .end = padded + length};
    volatile hs_status status = HS_ERROR_MEMORY;
    CS_PROTECT(program, status = visit_names(program, lexer, 0, visit, user));
    hs_free(&program->allocator, padded, length + CS_TEXT_PADDING);
    return status;
}
