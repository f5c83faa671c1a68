// The plain statements, where they stand directly in a body. X and V are as values.c reads them.
//
//   X.member = V;   X.Member(V...);   X.onClick.AddListener(Method or lambda);   SceneManager.LoadScene(V);
//
// Any other statement is passed over, and if it may leave the method, so is all that follows it.
#include "unity/calls/statements.h"

enum { DEEPEST_CALL = 16, MOST_STATEMENTS = 1000 };

static hs_status gather_body(hs_gathering *g, const hs_frame *frame, hs_cs_range body);

hs_gathering hs_start_gathering(hs_binder *b, bool is_ever_made) {
    return (hs_gathering){.binder = b, .first_effect = b->effects.count, .is_ever_made = is_ever_made};
}

hs_status hs_finish_gathering(hs_gathering *g, hs_call *call) {
    hs_binder *b = g->binder;
    call->effect_count = b->effects.count - g->first_effect;
    call->endless = g->endless;
    if (g->passed_over == 0)
        call->ran = HS_RAN_ALL;
    else
        call->ran = g->ran > 0 ? HS_RAN_PART : HS_RAN_NONE;
    if (call->effect_count == 0)
        return HS_OK;
    b->effects.count = g->first_effect;
    call->effects =
        hs_arena_copy(&b->arena, &b->effects.items[g->first_effect], call->effect_count * sizeof(hs_effect));
    return call->effects ? HS_OK : HS_ERROR_MEMORY;
}

hs_status hs_cite_method(hs_binder *b, const hs_cs_method *method, hs_call *call) {
    call->method_file = hs_shown_script(b, method->owner->file->path);
    call->method_line = method->line;
    return call->method_file ? HS_OK : HS_ERROR_MEMORY;
}

// `member` may be null.
static hs_status note_bound(const hs_gathering *g, const hs_frame *frame, const hs_cs_token *member) {
    hs_binder *b = g->binder;
    if (!g->is_ever_made)
        return HS_OK;
    HS_TRY(hs_map_put(b->allocator, &b->bound_names, hs_method_key(frame->method->name), 1));
    HS_TRY(hs_map_put(b->allocator, &b->bound_tokens, (uintptr_t)member, 1));
    return hs_map_put(b->allocator, &b->bound_tokens, bound_token_key(member, frame->self.object), 1);
}

static bool is_running(const hs_frame *frame, const hs_frame *callee) {
    while (frame && (frame->method != callee->method || frame->self.object != callee->self.object))
        frame = frame->caller;
    return frame != NULL;
}

static bool can_be_run(const hs_cs_method *method) {
    const hs_cs_fault fault = method->owner->file->fault;
    const bool has_body = !cs_is(method->body.first, ";"); // an automatic property's setter has none
    return has_body && !cs_is_conditional(method) && (!fault.cause || fault.is_omission);
}

hs_status hs_gather_method(hs_gathering *g, const hs_frame *caller, hs_frame frame) {
    frame.caller = caller;
    frame.depth = caller ? caller->depth + 1 : 0;
    // With no conditions in plain statements, a method that comes round to itself always will again.
    g->endless |= is_running(caller, &frame) || frame.depth >= DEEPEST_CALL;
    if (g->endless || !can_be_run(frame.method)) {
        g->passed_over++;
        return HS_OK;
    }
    return gather_body(g, &frame, frame.method->body);
}

// `count` gets more than HS_MOST_ARGUMENTS if one of them is not known.
static hs_status read_arguments(hs_gathering *g, const hs_frame *frame, const hs_cs_token *bracket, hs_known *values,
                                uint32_t *count) {
    for (*count = 0; !cs_closes(hs_cs_argument(bracket, *count).first); (*count)++) {
        if (*count < HS_MOST_ARGUMENTS)
            HS_TRY(hs_read_value(g, frame, hs_cs_argument(bracket, *count), &values[*count]));
        if (*count == HS_MOST_ARGUMENTS || values[*count].kind == KNOWN_NOT) {
            *count = HS_MOST_ARGUMENTS + 1;
            break;
        }
    }
    return HS_OK;
}

// Sets the method of `callee`, whose arguments are given, or leaves it null.
static void choose_callee(const hs_frame *frame, const hs_cs_token *name, uint32_t count, hs_frame *callee) {
    const bool is_own = callee->self.object == frame->self.object,
               of_base = cs_is_dot(name - 1) && cs_is(name - 2, "base");
    if (!callee->self.script)
        return;
    const hs_cs_method *method = hs_choose_method(callee->self.script, is_own ? frame->method->owner : NULL, of_base,
                                                  name->text, callee->arguments, count);
    if (!method || hs_cs_is_iterator(method))
        return;
    callee->method = method;
    uint32_t index = 0;
    CS_EACH (hs_cs_name, parameter, method->parameters) {
        if (index >= count && index < HS_MOST_ARGUMENTS)
            callee->arguments[index] =
                hs_literal_value((hs_cs_range){parameter->fallback, hs_cs_value_end(parameter->fallback)});
        index++;
    }
}

// The statements of `() => ...` or `delegate { ... }`; empty, with a null start, if that is not what the tokens are.
static hs_cs_range lambda_body(hs_cs_range tokens) {
    const hs_cs_token *at = tokens.first + cs_is(tokens.first, "delegate");
    const bool is_delegate = at > tokens.first;
    at += cs_is(at, "(") && at->span == 1 ? 2 : 0;
    if (!is_delegate && (at == tokens.first || !cs_is(at++, "=>")))
        return (hs_cs_range){0};
    return cs_is(at, "{") ? cs_inside(at) : (hs_cs_range){at, tokens.end};
}

// What a lambda knows of the parameters round it, by the time that it runs.
static hs_frame captured(const hs_frame *frame) {
    hs_frame inner = *frame;
    inner.caller = NULL;
    inner.depth++;
    for (size_t i = 0; i < HS_MOST_ARGUMENTS; i++)
        if (inner.arguments[i].kind == KNOWN_BY_EVENT || inner.arguments[i].kind == KNOWN_BY_ACTIVE)
            inner.arguments[i].kind = KNOWN_NOT;
    return inner;
}

// `call` gets no target if the listener is not plain.
static hs_status gather_listener(hs_gathering *g, const hs_frame *frame, hs_cs_range tokens, hs_call *call) {
    const hs_cs_range body = lambda_body(tokens);
    hs_frame outer = captured(frame), callee = {.self = frame->self};
    if (body.first) {
        HS_TRY(gather_body(g, &outer, body));
    } else {
        HS_TRY(hs_read_actor(g->binder, frame, &tokens.first, &callee.self));
        if (tokens.first == tokens.end - 1)
            choose_callee(frame, tokens.first, 0, &callee);
        if (!callee.method)
            return HS_OK;
        outer.method = NULL; // it has returned by then, so this is no circle
        HS_TRY(hs_gather_method(g, &outer, callee));
        HS_TRY(note_bound(g, frame, tokens.first));
        HS_TRY(hs_cite_method(g->binder, callee.method, call));
    }
    call->target = hs_handle_of(g->binder->importer, callee.self.node);
    call->type = callee.self.class;
    call->method = callee.method ? callee.method->name : "(lambda)";
    return hs_finish_gathering(g, call);
}

// `at` is the `onClick`.
static hs_status gather_addition(hs_gathering *g, const hs_frame *frame, const hs_actor *button, const hs_cs_token *at,
                                 bool *is_plain) {
    enum { DEEPEST_LISTENER = 4 }; // listeners that add listeners
    hs_binder *b = g->binder;
    if (frame->depth >= DEEPEST_CALL - DEEPEST_LISTENER)
        return HS_OK;
    hs_frame adder = *frame;
    adder.depth += DEEPEST_LISTENER;
    hs_call call = {.when = HS_WHEN_CLICK, .line = at->line, .by_code = true};
    hs_gathering inner = hs_start_gathering(b, g->is_ever_made);
    inner.statements = g->statements;
    HS_TRY(gather_listener(&inner, &adder, cs_inside(at + 3), &call));
    g->statements = inner.statements;
    *is_plain = call.type != NULL;
    if (!*is_plain)
        return HS_OK;
    call.file = hs_shown_script(b, frame->method->owner->file->path);
    const hs_effect effect = {.kind = HS_EFFECT_ADD_LISTENER,
                              .node = hs_handle_of(b->importer, button->node),
                              .on = true,
                              .calls = hs_arena_copy(&b->arena, &call, sizeof call),
                              .call_count = 1};
    g->ran++;
    return call.file && effect.calls ? HS_PUSH(b->allocator, &b->effects, effect) : HS_ERROR_MEMORY;
}

static hs_status gather_scene_load(hs_gathering *g, const hs_frame *frame, const hs_cs_token *bracket, bool *is_plain) {
    hs_known scene;
    HS_TRY(hs_read_value(g, frame, cs_inside(bracket), &scene));
    *is_plain = scene.kind == KNOWN_STRING || (scene.kind == KNOWN_NUMBER && scene.number >= 0);
    if (!*is_plain)
        return HS_OK;
    g->ran++;
    return HS_PUSH(g->binder->allocator, &g->binder->effects,
                   (hs_effect){.kind = HS_EFFECT_LOAD_SCENE, .name = scene.text, .on = true, .number = scene.number});
}

// The `(` of `SceneManager.LoadScene(`, with any namespace before it; null if the statement is something else.
static const hs_cs_token *scene_load_bracket(const hs_cs_token *at) {
    while (cs_is_one_of(at, " UnityEngine SceneManagement ") && cs_is(at + 1, "."))
        at += 2;
    const bool loads = cs_is(at, "SceneManager") && cs_is(at + 1, ".") && cs_is(at + 2, "LoadScene");
    return loads && cs_is(at + 3, "(") ? at + 3 : NULL;
}

// `name` is followed by `=`, or by its arguments.
static hs_status gather_member(hs_gathering *g, const hs_frame *frame, hs_frame callee, hs_cs_range name,
                               bool *is_plain) {
    const bool is_call = cs_is(name.first + 1, "(");
    uint32_t count = 1;
    if (is_call)
        HS_TRY(read_arguments(g, frame, name.first + 1, callee.arguments, &count));
    else
        HS_TRY(hs_read_value(g, frame, (hs_cs_range){name.first + 2, name.end}, callee.arguments));
    if (count > HS_MOST_ARGUMENTS)
        return HS_OK;
    if (is_call)
        choose_callee(frame, name.first, count, &callee);
    if (callee.method) {
        *is_plain = true;
        HS_TRY(hs_gather_method(g, frame, callee));
    } else {
        HS_TRY(hs_gather_member(g, &callee.self, is_call ? USE_CALLED : USE_ASSIGNED, name.first->text,
                                callee.arguments, count, is_plain));
        g->ran += *is_plain;
    }
    return *is_plain ? note_bound(g, frame, name.first) : HS_OK;
}

// `statement` is without its `;`.
static hs_status gather_statement(hs_gathering *g, const hs_frame *frame, hs_cs_range statement, bool *is_plain) {
    const hs_cs_token *at = statement.first, *scene = scene_load_bracket(at);
    if (scene)
        return cs_after(scene) == statement.end ? gather_scene_load(g, frame, scene, is_plain) : HS_OK;
    hs_frame callee = {.self = frame->self};
    if (cs_is(at, "base") && cs_is(at + 1, ".") && at[2].kind == CS_WORD && cs_is(at + 3, "("))
        at += 2;
    else
        HS_TRY(hs_read_actor(g->binder, frame, &at, &callee.self));
    if (!callee.self.object)
        return HS_OK;
    if (cs_is(at, "onClick") && cs_is_dot(at + 1) && cs_is(at + 2, "AddListener") && cs_is(at + 3, "(")) {
        const bool is_button = hs_actor_is_a(&callee.self, "Button") && cs_after(at + 3) == statement.end;
        return is_button ? gather_addition(g, frame, &callee.self, at, is_plain) : HS_OK;
    }
    const bool is_call = cs_is(at + 1, "(") && cs_after(at + 1) == statement.end;
    if (!is_call && !cs_is(at + 1, "="))
        return HS_OK;
    return gather_member(g, frame, callee, (hs_cs_range){at, statement.end}, is_plain);
}

static bool is_under_if(const hs_frame *frame, hs_cs_range statement) {
    for (const hs_cs_token *at = statement.first; at < statement.end; at++)
        if (at->conditions > frame->method->conditions)
            return true;
    return false;
}

static hs_status gather_body(hs_gathering *g, const hs_frame *frame, hs_cs_range body) {
    for (const hs_cs_token *at = body.first, *end; at < body.end; at = end) {
        end = hs_cs_statement_end(at, body.end);
        const hs_cs_range statement = {at, end - cs_is(end - 1, ";")};
        const bool is_certain = !is_under_if(frame, statement);
        g->binder->work += (size_t)(end - at);
        g->endless |= ++g->statements > MOST_STATEMENTS;
        if (g->endless || g->binder->work > HS_MOST_BINDING_WORK) {
            g->passed_over++;
            break;
        }
        if (is_certain && cs_is(at, "return") && statement.end == at + 1)
            break;
        bool is_plain = statement.end == at;
        if (is_certain && !is_plain)
            HS_TRY(gather_statement(g, frame, statement, &is_plain));
        g->passed_over += !is_plain;
        if (!is_plain && hs_cs_may_leave(statement))
            break;
    }
    return HS_OK;
}
