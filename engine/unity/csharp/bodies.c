#include "unity/csharp/bodies.h"

#include "core/text.h"

// Past `if (...)`, `else` and the like, which govern the statement after them.
static const hs_cs_token *skip_headings(const hs_cs_token *at) {
    for (;;) {
        if (cs_is_one_of(at, " if for foreach while using lock fixed switch catch when ") && cs_is(at + 1, "("))
            at = cs_after(at + 1);
        else if (cs_is_one_of(at, " else do try catch finally checked unchecked unsafe await "))
            at++;
        else
            return at;
    }
}

// The braces of the local function that is declared at `at`; null if none is.
static const hs_cs_token *local_function_body(const hs_cs_token *at) {
    hs_cs_type type;
    while (cs_is_one_of(at, " static async "))
        at++;
    const hs_cs_token *name = cs_is_one_of(at, " new return throw ") ? NULL : hs_cs_read_type(at, &type);
    if (!name || name->kind != CS_WORD)
        return NULL;
    const hs_cs_token *parameters = hs_cs_skip_type_arguments(name + 1);
    return cs_is(parameters, "(") && cs_is(cs_after(parameters), "{") ? cs_after(parameters) : NULL;
}

const hs_cs_token *hs_cs_statement_end(const hs_cs_token *at, const hs_cs_token *end) {
    const hs_cs_token *start = at;
    do {
        at = skip_headings(at);
        const hs_cs_token *last = cs_is(at, "{") ? at : local_function_body(at);
        last = last ? last : hs_cs_find(at, ";");
        at = cs_closes(last) ? last : cs_after(last);
    } while (at < end && cs_is_one_of(at, " else catch finally "));
    return at > start && at < end ? at : end;
}

static bool opens_lambda(const hs_cs_token *brace) {
    const hs_cs_token *before = cs_is(brace - 1, ")") ? brace - 1 - brace[-1].span - 1 : brace - 1;
    return cs_is(brace - 1, "=>") || cs_is(before, "delegate");
}

bool hs_cs_may_leave(hs_cs_range statement) {
    if (local_function_body(statement.first))
        return false;
    for (const hs_cs_token *at = statement.first; at < statement.end;) {
        if (at->kind == CS_WORD && cs_is_one_of(at, " return yield goto await "))
            return true;
        at = cs_is(at, "{") && opens_lambda(at) ? cs_after(at) : at + 1;
    }
    return cs_is(statement.first, "throw");
}

bool hs_cs_is_iterator(const hs_cs_method *method) {
    return hs_cs_listed(" IEnumerator IEnumerable ", method->result.name);
}

static bool may_end_type(const hs_cs_token *token) {
    if (token->kind == CS_WORD)
        return !cs_is_one_of(token, " return else in is as new await throw case do out ref yield not and or when ");
    return cs_is(token, ">") || (cs_is(token, "]") && cs_is_one_of(token - 1, " [ , "));
}

bool hs_cs_is_declaration(const hs_cs_token *word) {
    if (cs_is(word + 1, "=>"))
        return true;
    enum { LONGEST_PARAMETERS = 16 };
    const hs_cs_token *bracket = word + 1;
    while (cs_is(bracket, ",") && bracket[1].kind == CS_WORD && bracket - word < LONGEST_PARAMETERS)
        bracket += 2;
    if (cs_is(bracket, ")") && cs_is(bracket + 1, "=>"))
        return true;
    const bool follows_nullable = cs_is(word - 1, "?") && cs_is(word + 1, "=");
    // After `>` the word may be the right side of a comparison, which is never assigned to.
    if (cs_is(word - 1, ">") || follows_nullable)
        return cs_is_one_of(word + 1, " = in ") || (cs_is(word + 1, ";") && cs_is(word - 3, "<"));
    return may_end_type(word - 1) && cs_is_one_of(word + 1, " = ; , ) in && ");
}

bool hs_cs_is_local(const hs_cs_method *method, const char *name) {
    CS_EACH (hs_cs_name, parameter, method->parameters)
        if (strcmp(parameter->text, name) == 0)
            return true;
    for (const hs_cs_token *at = method->body.first; at < method->body.end; at++)
        if (cs_is_named(at, name) && hs_cs_is_declaration(at))
            return true;
    return false;
}

bool hs_cs_is_assigned(const hs_cs_method *method, const char *name) {
    for (const hs_cs_token *at = method->body.first; at < method->body.end; at++) {
        if (!cs_is_named(at, name) || cs_is_dot(at - 1))
            continue;
        if (cs_is_assignment(at + 1) || cs_is_one_of(at + 1, " ++ -- ?? ") || cs_is_one_of(at - 1, " ++ -- ref out "))
            return true;
    }
    return false;
}

const hs_cs_token *hs_cs_value_end(const hs_cs_token *at) {
    while (!cs_closes(at) && !cs_is(at, ",") && !cs_is(at, ";"))
        at = at->kind == CS_WORD ? hs_cs_skip_type_arguments(at + 1) : cs_after(at);
    return at;
}

hs_cs_range hs_cs_argument(const hs_cs_token *bracket, uint32_t index) {
    hs_cs_range argument = {bracket + 1, hs_cs_value_end(bracket + 1)};
    for (; index > 0; index--) {
        if (!cs_is(argument.end, ","))
            return (hs_cs_range){argument.end, argument.end};
        argument = (hs_cs_range){argument.end + 1, hs_cs_value_end(argument.end + 1)};
    }
    return argument;
}

bool hs_cs_number(const hs_cs_token *token, float *out) {
    char digits[32];
    size_t length = strlen(token->text);
    if (token->kind != CS_NUMBER || length >= sizeof digits)
        return false;
    length -= strchr("fFdDmM", token->text[length - 1]) != NULL;
    memcpy(digits, token->text, length);
    digits[length] = '\0';
    double number;
    if (!hs_parse_number(digits, &number) || number > HS_MAX_MAGNITUDE)
        return false;
    *out = (float)number;
    return true;
}
