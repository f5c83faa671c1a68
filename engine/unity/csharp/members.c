// The members of a class. All but constructors and operators open with a type and a name, and the token after those
// tells them apart: `(` a method, `{` or `=>` a property, `[` an indexer, and anything else a field.
#include "unity/csharp/outliner.h"

#include "unity/csharp/bodies.h"

// A member's type and name.
typedef struct heading {
    const hs_cs_preamble *preamble;
    hs_cs_type type, name;
    const hs_cs_token *token; // the name's first
} heading;

// Null when out of memory.
static const char *joined(hs_arena *arena, const char *before, const char *name, const char *after) {
    const char *const parts[] = {before, name, after};
    char *whole = hs_arena_allocate(arena, strlen(before) + strlen(name) + strlen(after) + 1), *end = whole;
    for (size_t i = 0; whole && i < HS_COUNT(parts); end += strlen(parts[i++]))
        memcpy(end, parts[i], strlen(parts[i]) + 1);
    return whole;
}

// Null when out of memory.
static hs_cs_method *add_method(hs_cs_outliner *o, const heading *head, const char *name) {
    const hs_cs_method made = {.owner = o->owner,
                               .name = name,
                               .result = head->type,
                               .line = head->token->line,
                               .conditions = head->token->conditions,
                               .is_static = head->preamble->is_static,
                               .is_generic = head->name.arity > 0,
                               .is_override = head->preamble->is_override,
                               .is_explicit = head->name.qualifier != NULL};
    hs_cs_method *method = name ? hs_arena_copy(o->arena, &made, sizeof made) : NULL;
    if (method) {
        *o->last_method = method;
        o->last_method = &method->next;
    }
    return method;
}

// Moves past `{ ... }`, `=> ...;` or `;`.
static hs_cs_range read_body(hs_cs_outliner *o) {
    hs_cs_range body = {o->at, o->at};
    if (cs_is(o->at, "{")) {
        body = cs_inside(o->at);
        o->at = cs_after(o->at);
    } else if (cs_take(o, "=>")) {
        body.first = o->at;
        o->at = hs_cs_find(o->at, ";");
        cs_take(o, ";");
        body.end = o->at;
    } else if (!cs_take(o, ";")) {
        hs_cs_abandon_declaration(o);
    }
    return body;
}

static hs_status read_parameters(hs_cs_outliner *o, hs_cs_method *method) {
    const hs_cs_name **last = &method->parameters;
    for (const hs_cs_token *at = o->at + 1; !cs_closes(at); at += !cs_closes(at)) {
        hs_cs_name parameter = {.text = ""};
        for (; cs_is(at, "[") || cs_is_one_of(at, " ref out in params this scoped readonly "); at = cs_after(at))
            parameter.is_by_reference |= cs_is_one_of(at, " ref out in ");
        const hs_cs_token *name = hs_cs_read_type(at, &parameter.type);
        if (name && name->kind == CS_WORD) {
            parameter.text = name->text;
            parameter.fallback = cs_is(name + 1, "=") ? name + 2 : NULL;
        }
        HS_TRY(hs_cs_append_name(o->arena, &last, parameter));
        method->parameter_count++;
        at = hs_cs_value_end(at);
    }
    o->at = cs_after(o->at);
    return HS_OK;
}

// From the `(` on.
static hs_status read_method(hs_cs_outliner *o, const heading *head, const char *name) {
    hs_cs_method *method = add_method(o, head, name);
    HS_TRY(method ? read_parameters(o, method) : HS_ERROR_MEMORY);
    if (cs_is(o->at, ":") || cs_is(o->at, "where"))
        while (!cs_closes(o->at) && !cs_is_one_of(o->at, " { => ; "))
            o->at = cs_after(o->at);
    method->body = read_body(o);
    return HS_OK;
}

static hs_status add_field(hs_cs_outliner *o, const heading *head, bool is_property) {
    const hs_cs_preamble *preamble = head->preamble;
    const bool is_offered = preamble->has_serialize_field || (preamble->is_public && !is_property);
    const bool is_barred =
        preamble->is_static || preamble->is_readonly || preamble->is_event || preamble->has_non_serialized;
    hs_cs_field made = {.owner = o->owner,
                        .name = head->name.name,
                        .type = head->type,
                        .former_names = preamble->former_names,
                        .line = head->token->line,
                        .is_property = is_property,
                        .is_static = preamble->is_static,
                        .is_constant = preamble->is_constant};
    if (is_offered && !is_barred) {
        made.saved_key = is_property ? joined(o->arena, "<", made.name, ">k__BackingField") : made.name;
        if (!made.saved_key)
            return HS_ERROR_MEMORY;
    }
    if (cs_take(o, "=")) {
        made.initial = (hs_cs_range){o->at, hs_cs_value_end(o->at)};
        o->at = made.initial.end;
    }
    hs_cs_field *field = hs_arena_copy(o->arena, &made, sizeof made);
    if (!field)
        return HS_ERROR_MEMORY;
    *o->last_field = field;
    o->last_field = &field->next;
    return HS_OK;
}

// Reads the body of `get`, `set`, `init`, `add` or `remove`.
static hs_status read_accessor(hs_cs_outliner *o, const heading *head, const char *prefix) {
    hs_cs_method *method = add_method(o, head, joined(o->arena, prefix, "_", head->name.name));
    if (!method)
        return HS_ERROR_MEMORY;
    method->body = read_body(o);
    if (strcmp(prefix, "get") == 0)
        return HS_OK;
    const hs_cs_name **last = &method->parameters;
    method->result = (hs_cs_type){.name = "void"};
    method->parameter_count = 1;
    return hs_cs_append_name(o->arena, &last, (hs_cs_name){.text = "value", .type = head->type});
}

static hs_status read_property(hs_cs_outliner *o, const heading *head) {
    if (cs_is(o->at, "=>")) {
        HS_TRY(read_accessor(o, head, "get"));
        return add_field(o, head, true);
    }
    const hs_cs_token *end = cs_after(o->at);
    for (o->at++; !cs_closes(o->at);) {
        const hs_cs_token *word = o->at;
        o->at = cs_after(word);
        if (cs_is_one_of(word, " get set init add remove "))
            HS_TRY(read_accessor(o, head, word->text));
    }
    o->at = end;
    return add_field(o, head, true);
}

static hs_status read_fields(hs_cs_outliner *o, heading head) {
    HS_TRY(add_field(o, &head, false));
    while (cs_is(o->at, ",") && o->at[1].kind == CS_WORD) {
        head.token = o->at + 1;
        head.name.name = head.token->text;
        o->at += 2;
        HS_TRY(add_field(o, &head, false));
    }
    if (!cs_take(o, ";"))
        hs_cs_abandon_declaration(o);
    return HS_OK;
}

// Indexers, operators and finalizers: nothing that Unity calls by name.
static void skip_member(hs_cs_outliner *o) {
    while (!cs_closes(o->at) && !cs_is_one_of(o->at, " { => ; "))
        o->at = cs_after(o->at);
    read_body(o);
}

hs_status hs_cs_read_member(hs_cs_outliner *o, const hs_cs_preamble *preamble) {
    heading head = {.preamble = preamble, .type.name = "void", .token = o->at};
    if (o->at->kind == CS_WORD && cs_is(o->at + 1, "(")) {
        o->at++;
        return read_method(o, &head, ".ctor");
    }
    if (cs_is_one_of(o->at, " ~ implicit explicit ")) {
        skip_member(o);
        return HS_OK;
    }
    head.token = hs_cs_read_type(o->at, &head.type);
    if (!head.token || head.token->kind != CS_WORD) {
        hs_cs_abandon_declaration(o);
        return HS_OK;
    }
    o->at = hs_cs_read_type(head.token, &head.name);
    if (cs_is(head.token, "operator") || cs_is(o->at, "[")) {
        skip_member(o);
        return HS_OK;
    }
    if (cs_is(o->at, "("))
        return read_method(o, &head, head.name.name);
    return cs_is(o->at, "{") || cs_is(o->at, "=>") ? read_property(o, &head) : read_fields(o, head);
}
