// Reading a method's body: its statements, its local names and the arguments of its calls.
#ifndef HS_UNITY_CSHARP_BODIES_H
#define HS_UNITY_CSHARP_BODIES_H

#include "unity/csharp/outline.h"

// The end of the statement at `at`, with all that it governs, such as an `else`. It lies past `at`, and not past `end`.
const hs_cs_token *hs_cs_statement_end(const hs_cs_token *at, const hs_cs_token *end);
// Whether the method may leave or wait here: at a `return`, `yield`, `goto` or `await` that is not a lambda's.
bool hs_cs_may_leave(hs_cs_range statement);
// Whether calling the method only makes a coroutine, and runs none of it.
bool hs_cs_is_iterator(const hs_cs_method *method);

// Whether the word is being declared here as a variable, or as a lambda's parameter.
bool hs_cs_is_declaration(const hs_cs_token *word);
// Whether the name is a parameter of the method, or is declared anywhere in it.
bool hs_cs_is_local(const hs_cs_method *method, const char *name);
// Whether anything in the method assigns to the name.
bool hs_cs_is_assigned(const hs_cs_method *method, const char *name);

// The end of the value at `at`: a comma, a `;` or a closing bracket.
const hs_cs_token *hs_cs_value_end(const hs_cs_token *at);
// One argument of the call that `bracket` opens, counted from 0; empty if it has fewer.
hs_cs_range hs_cs_argument(const hs_cs_token *bracket, uint32_t index);
// The value of a number token, without its suffix.
bool hs_cs_number(const hs_cs_token *token, float *out);

static inline bool cs_is_dot(const hs_cs_token *token) {
    return token->kind == CS_MARK && (token->text[0] == '.' || (token->text[0] == '?' && token->text[1] == '.'));
}

static inline bool cs_is_named(const hs_cs_token *token, const char *name) {
    return token->kind == CS_WORD && token->text[0] == name[0] && strcmp(token->text, name) == 0;
}

static inline bool cs_is_assignment(const hs_cs_token *token) {
    return token->kind == CS_MARK && cs_is_one_of(token, " = += -= *= /= |= &= ^= %= ");
}

#endif
