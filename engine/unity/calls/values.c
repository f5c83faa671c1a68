// The parts of a plain statement: the object X that it acts on, a value V, and the method that a call means.
#include "unity/calls/statements.h"

#include "unity/csharp/lookup.h"

// Where the class first stands among the script's parts. Its bases stand later.
static uint32_t rank_of(const hs_cs_script *script, const hs_cs_class *class) {
    uint32_t rank = 0;
    while (rank < script->part_count && !hs_cs_same_class(script->parts[rank], class))
        rank++;
    return rank;
}

// A method sees the fields of its own class and of its bases, and not those of a subclass.
static const hs_cs_field *field_in_view(hs_binder *b, const hs_frame *frame, const char *name) {
    const hs_cs_script *script = frame->self.script;
    const hs_cs_method *method = frame->method;
    b->work += script->field_count;
    for (uint32_t i = 0; i < script->field_count; i++) {
        const hs_cs_field *field = script->fields[i];
        if (strcmp(field->name, name) == 0 && rank_of(script, field->owner) >= rank_of(script, method->owner)) {
            b->work += (size_t)(method->body.end - method->body.first);
            return field;
        }
    }
    return NULL;
}

static hs_status read_field(hs_binder *b, const hs_frame *frame, const hs_cs_field *field, hs_actor *out) {
    const hs_value *saved = hs_saved_value_of(b, frame->self.object, NULL, field);
    HS_TRY(hs_actor_in_field(b, frame->self.object, saved, out));
    // A field whose type was changed keeps its old value in the file, and Unity drops that on loading.
    if (out->object && (out->object->class == U_GAME_OBJECT) != (strcmp(field->type.name, "GameObject") == 0))
        *out = (hs_actor){0};
    return HS_OK;
}

// The value of a parameter that is never assigned to; null for any other name.
static const hs_known *argument_named(hs_binder *b, const hs_frame *frame, const char *name) {
    uint32_t index = 0;
    CS_EACH (hs_cs_name, parameter, frame->method->parameters) {
        if (index < HS_MOST_ARGUMENTS && strcmp(parameter->text, name) == 0) {
            b->work += (size_t)(frame->method->body.end - frame->method->body.first);
            return hs_cs_is_assigned(frame->method, name) ? NULL : &frame->arguments[index];
        }
        index++;
    }
    return NULL;
}

// Takes `gameObject`, `transform` or `GetComponent<T>()`, and leaves `at` alone if none stands there.
static hs_status read_step(hs_binder *b, const hs_cs_token **at, hs_actor *actor) {
    const hs_cs_token *name = *at, *bracket = hs_cs_skip_type_arguments(name + 1);
    const hs_unity_node *node = actor->node;
    if (cs_is_one_of(name, " gameObject transform ")) {
        *at = name + 1;
        return hs_actor_of(b, cs_is(name, "gameObject") ? node->game_object : node->transform, actor);
    }
    if (!cs_is(name, "GetComponent") || bracket == name + 1 || !cs_is(bracket, "(") || bracket->span != 1)
        return HS_OK;
    *at = bracket + 2;
    return hs_component_of(b, node, bracket[-2].text, actor);
}

// Takes `this`, a parameter, a field or a step from the script itself, and leaves `at` alone if none stands there.
static hs_status read_start(hs_binder *b, const hs_frame *frame, const hs_cs_token **at, hs_actor *out) {
    const bool has_this = cs_is(*at, "this") && cs_is_dot(*at + 1) && (*at)[2].kind == CS_WORD;
    const hs_cs_token *name = has_this ? *at + 2 : *at;
    const hs_known *argument = has_this ? NULL : argument_named(b, frame, name->text);
    *at += cs_is(*at, "this");
    if (argument) {
        *at = name + 1;
        return hs_actor_of(b, argument->object, out);
    }
    const hs_cs_field *field = field_in_view(b, frame, name->text);
    const bool may_be_hidden = !has_this && (field || cs_is_one_of(name, " gameObject transform enabled "));
    b->work += may_be_hidden ? (size_t)(frame->method->body.end - frame->method->body.first) : 0;
    if (may_be_hidden && hs_cs_is_local(frame->method, name->text)) {
        *out = (hs_actor){0};
    } else if (field) {
        *at = name + 1;
        return read_field(b, frame, field, out);
    }
    return out->object && !has_this ? read_step(b, at, out) : HS_OK;
}

// Reads X, and leaves `at` after it. Where no X stands, that is the script itself.
static hs_status read_object(hs_binder *b, const hs_frame *frame, const hs_cs_token **at, hs_actor *out) {
    const hs_cs_token *start = *at;
    *out = start->kind == CS_WORD ? frame->self : (hs_actor){0};
    if (out->object)
        HS_TRY(read_start(b, frame, at, out));
    while (out->object && *at > start && cs_is_dot(*at) && (*at)[1].kind == CS_WORD) {
        const hs_cs_token *step = *at + 1;
        HS_TRY(read_step(b, &step, out));
        if (step == *at + 1)
            break;
        *at = step;
    }
    return HS_OK;
}

hs_status hs_read_actor(hs_binder *b, const hs_frame *frame, const hs_cs_token **at, hs_actor *out) {
    const hs_cs_token *start = *at;
    HS_TRY(read_object(b, frame, at, out));
    const bool has_member = *at == start || cs_is_dot((*at)++);
    if (!has_member || (*at)->kind != CS_WORD)
        *out = (hs_actor){0};
    return HS_OK;
}

hs_known hs_literal_value(hs_cs_range tokens) {
    const bool is_negative = tokens.end - tokens.first == 2 && cs_is(tokens.first, "-");
    const hs_cs_token *token = tokens.first + is_negative;
    float number;
    if (tokens.end - token != 1)
        return (hs_known){.kind = KNOWN_NOT};
    if (hs_cs_number(token, &number))
        return (hs_known){.kind = KNOWN_NUMBER, .number = is_negative ? -number : number};
    if (token->kind == CS_STRING)
        return (hs_known){.kind = KNOWN_STRING, .text = token->text};
    if (cs_is_one_of(token, " true false "))
        return (hs_known){.kind = KNOWN_SWITCH, .on = cs_is(token, "true")};
    return (hs_known){.kind = KNOWN_NOT};
}

// A parameter or a constant.
static hs_known named_value(hs_binder *b, const hs_frame *frame, const char *name) {
    const hs_known *argument = argument_named(b, frame, name);
    if (argument)
        return *argument;
    const hs_cs_field *field = field_in_view(b, frame, name);
    if (field && field->is_constant && field->initial.first && !hs_cs_is_local(frame->method, name) &&
        field->initial.first->conditions <= field->owner->conditions)
        return hs_literal_value(field->initial);
    return (hs_known){.kind = KNOWN_NOT};
}

// X, or X.activeSelf.
static hs_status read_object_value(hs_binder *b, const hs_frame *frame, hs_cs_range tokens, hs_known *out) {
    const hs_cs_token *at = tokens.first;
    hs_actor actor;
    HS_TRY(read_object(b, frame, &at, &actor));
    if (!actor.object || at == tokens.first)
        return HS_OK;
    if (at == tokens.end)
        *out = (hs_known){.kind = KNOWN_OBJECT, .object = actor.object};
    else if (at + 2 == tokens.end && cs_is_dot(at) && cs_is(at + 1, "activeSelf"))
        *out = (hs_known){.kind = KNOWN_BY_ACTIVE,
                          .on = true,
                          .of = hs_handle_of(b->importer, actor.node),
                          .read_at = b->effects.count};
    return HS_OK;
}

hs_status hs_read_value(hs_gathering *g, const hs_frame *frame, hs_cs_range tokens, hs_known *out) {
    const bool is_negated = tokens.first < tokens.end && cs_is(tokens.first, "!");
    tokens.first += is_negated;
    *out = hs_literal_value(tokens);
    if (out->kind == KNOWN_NOT && tokens.end - tokens.first == 1 && tokens.first->kind == CS_WORD)
        *out = named_value(g->binder, frame, tokens.first->text);
    if (out->kind == KNOWN_NOT && tokens.first < tokens.end)
        HS_TRY(read_object_value(g->binder, frame, tokens, out));
    if (is_negated && out->kind == KNOWN_OBJECT) // a test of whether it exists
        *out = (hs_known){.kind = KNOWN_NOT};
    out->on ^= is_negated;
    return HS_OK;
}

static bool takes(hs_cs_type type, hs_known value) {
    if (type.is_array)
        return false;
    switch (value.kind) {
    case KNOWN_NOT:
        return false;
    case KNOWN_SWITCH:
    case KNOWN_BY_ACTIVE:
        return hs_cs_listed(" bool Boolean ", type.name);
    case KNOWN_NUMBER:
        return hs_cs_listed(" int Int32 uint long short byte float Single double ", type.name);
    case KNOWN_STRING:
        return hs_cs_listed(" string String ", type.name);
    case KNOWN_OBJECT:
        return type.name[0] >= 'A' && type.name[0] <= 'Z' && !hs_cs_listed(" Boolean Int32 Single String ", type.name);
    case KNOWN_BY_EVENT:
        return hs_cs_listed(" bool Boolean int Int32 float Single ", type.name);
    }
    return false;
}

static bool takes_all(const hs_cs_method *method, const hs_known *arguments, uint32_t count) {
    uint32_t index = 0;
    CS_EACH (hs_cs_name, parameter, method->parameters) {
        if (index < count ? !takes(parameter->type, arguments[index]) : !parameter->fallback)
            return false;
        index++;
    }
    return index >= count && !method->is_explicit && !method->is_generic;
}

const hs_cs_method *hs_choose_method(const hs_cs_script *script, const hs_cs_class *from, bool of_base,
                                     const char *name, const hs_known *arguments, uint32_t count) {
    const hs_cs_method *chosen = NULL;
    const uint32_t own_rank = from ? rank_of(script, from) : 0;
    for (uint32_t i = 0; i < script->method_count; i++) {
        const hs_cs_method *method = script->methods[i];
        if (strcmp(method->name, name) != 0 || !takes_all(method, arguments, count))
            continue;
        const uint32_t rank = rank_of(script, method->owner);
        const bool is_in_view = of_base ? rank > own_rank : rank >= own_rank || method->is_override;
        if (!is_in_view || (chosen && rank != rank_of(script, chosen->owner)))
            continue;
        // Of two in one class, C# prefers the one that needs no default; other choices rest on types not kept here.
        if (chosen && (chosen->parameter_count == count) == (method->parameter_count == count))
            return NULL;
        chosen = !chosen || method->parameter_count == count ? method : chosen;
    }
    return chosen;
}
