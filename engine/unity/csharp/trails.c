// Expressions are read from their end, where each step has one fixed form: `.name`, `.Name(...)` or `[...]`.
#include "unity/csharp/trails.h"

#include "unity/csharp/builtins.h"

enum { DEEPEST_TRAIL = 24, VARIABLE_DEPTH = 5, LONGEST_TYPE = 16 };

static const hs_cs_trail SELF = {.step = CS_TO_SELF};

static const hs_cs_trail *keep(hs_cs_tracer *t, hs_cs_trail trail) {
    const hs_cs_trail *kept = hs_arena_copy(t->arena, &trail, sizeof trail);
    t->failed |= !kept;
    return kept;
}

static const hs_cs_trail *step_from(hs_cs_tracer *t, const hs_cs_trail *before, hs_cs_step step, const char *name) {
    return before ? keep(t, (hs_cs_trail){.step = step, .before = before, .name = name, .index = -1}) : NULL;
}

static const hs_cs_trail *either(hs_cs_tracer *t, const hs_cs_trail *a, const hs_cs_trail *b) {
    if (!a || !b)
        return a ? a : b;
    return keep(t, (hs_cs_trail){.step = CS_TO_EITHER, .before = a, .other = b});
}

static const hs_cs_trail *to_class(hs_cs_tracer *t, const char *name) {
    const bool may_be_games = name && name[0] >= 'A' && name[0] <= 'Z' && !hs_cs_is_builtin(name) &&
                              !hs_cs_listed(" Vector2 Vector3 Color Mathf Time Input Debug Quaternion ", name);
    return may_be_games ? keep(t, (hs_cs_trail){.step = CS_TO_CLASS, .name = name}) : NULL;
}

const char *hs_cs_item_class(hs_cs_type type) {
    return type.argument ? type.argument : type.name;
}

static const hs_cs_trail *trace_value(hs_cs_tracer *t, const hs_cs_method *method, hs_cs_range value) {
    return value.end > value.first ? hs_cs_trace(t, method, value.end - 1) : NULL;
}

// `{ a, b }`, as in a list's initializer.
static const hs_cs_trail *trace_items(hs_cs_tracer *t, const hs_cs_method *method, const hs_cs_token *brace) {
    enum { MOST_ITEMS = 32 };
    const hs_cs_trail *all = NULL;
    for (uint32_t i = 0; i < MOST_ITEMS && !cs_closes(hs_cs_argument(brace, i).first); i++)
        all = either(t, all, trace_value(t, method, hs_cs_argument(brace, i)));
    return all;
}

const hs_cs_trail *hs_cs_trace_filling(hs_cs_tracer *t, const hs_cs_method *method, const hs_cs_token *name) {
    const hs_cs_token *next = cs_is(name + 1, "[") ? cs_after(name + 1) : name + 1;
    next += cs_is(next, "??") && cs_is(next + 1, "=");
    if (cs_is(next, "=") || cs_is(next, "in")) {
        const hs_cs_range written = {next + 1, hs_cs_value_end(next + 1)};
        t->work += (size_t)(written.end - written.first);
        const hs_cs_trail *value = trace_value(t, method, written);
        return cs_is(next, "in") ? step_from(t, value, CS_TO_ITEMS, NULL) : value;
    }
    if (cs_is_dot(next) && cs_is_one_of(next + 1, " Add AddRange Push Enqueue Insert ") && cs_is(next + 2, "("))
        return trace_value(t, method, cs_inside(next + 2));
    if (cs_is(next, ")") && cs_is(next - next->span - 1, "TryGetValue"))
        return cs_is(name - 1, "(") ? NULL : hs_cs_trace_owner(t, method, next - next->span - 1);
    // As in `list.ForEach(name => ...)`.
    if (cs_is(next, "=>") && cs_is(name - 1, "(") && cs_is_one_of(name - 2, " ForEach Where Select "))
        return cs_is_dot(name - 3) ? hs_cs_trace(t, method, name - 4) : NULL;
    return NULL;
}

// What the class's own methods pass for a parameter.
static const hs_cs_trail *trace_arguments(hs_cs_tracer *t, const hs_cs_method *callee, uint32_t index) {
    const hs_cs_trail *all = NULL;
    for (uint32_t i = 0; i < t->script->method_count && t->work < HS_CS_MOST_WORK; i++) {
        const hs_cs_method *caller = t->script->methods[i];
        t->work += (size_t)(caller->body.end - caller->body.first) + 1;
        for (const hs_cs_token *at = caller->body.first; caller != callee && at < caller->body.end; at++)
            if (cs_is_named(at, callee->name) && cs_is(at + 1, "(") && !cs_is_dot(at - 1))
                all = either(t, all, trace_value(t, caller, hs_cs_argument(at + 1, index)));
    }
    return all;
}

static const hs_cs_trail *trace_variable(hs_cs_tracer *t, const hs_cs_method *method, const char *name) {
    const hs_cs_trail *all = NULL;
    const char *class = NULL;
    uint32_t index = 0;
    CS_EACH (hs_cs_name, parameter, method->parameters) {
        if (strcmp(parameter->text, name) == 0) {
            class = hs_cs_item_class(parameter->type);
            all = trace_arguments(t, method, index);
            if (method->parameter_count == 1 && hs_cs_is_builtin(class))
                all = either(t, all, keep(t, (hs_cs_trail){.step = CS_TO_ARGUMENT, .name = method->name}));
        }
        index++;
    }
    for (const hs_cs_token *at = method->body.first; at < method->body.end; at++) {
        if (!cs_is_named(at, name) || cs_is_dot(at - 1) || t->work > HS_CS_MOST_WORK)
            continue;
        all = either(t, all, hs_cs_trace_filling(t, method, at));
        class = at[-1].kind == CS_WORD && hs_cs_is_declaration(at) && !cs_is(at + 1, "=") ? at[-1].text : class;
    }
    return all ? all : to_class(t, class);
}

static const hs_cs_trail *trace_member(hs_cs_tracer *t, const hs_cs_trail *owner, const hs_cs_token *name) {
    if (cs_is(name, "gameObject"))
        return step_from(t, owner, CS_TO_GAME_OBJECT, name->text);
    if (cs_is_one_of(name, " transform rectTransform "))
        return step_from(t, owner, CS_TO_TRANSFORM, name->text);
    if (cs_is(name, "parent") && owner != &SELF)
        return step_from(t, owner, CS_TO_PARENT, name->text);
    return cs_is_one_of(name, " Values Value ") ? owner : step_from(t, owner, CS_TO_FIELD, name->text);
}

static const hs_cs_trail *trace_word(hs_cs_tracer *t, const hs_cs_method *method, const hs_cs_token *word) {
    if (cs_is(word - 1, "as"))
        return hs_cs_trace(t, method, word - 2);
    if (cs_is_dot(word - 1))
        return trace_member(t, hs_cs_trace(t, method, word - 2), word);
    if (cs_is_one_of(word, " this base "))
        return &SELF;
    if (cs_is_one_of(word, " null true false "))
        return NULL;
    if (!cs_may_search(t, method))
        return NULL;
    if (hs_cs_is_local(method, word->text)) {
        t->depth += VARIABLE_DEPTH;
        const hs_cs_trail *trail = t->depth < DEEPEST_TRAIL ? trace_variable(t, method, word->text) : NULL;
        t->depth -= VARIABLE_DEPTH;
        return trail;
    }
    if (hs_cs_field_named(t->script, word->text) || cs_is_one_of(word, " gameObject transform rectTransform "))
        return trace_member(t, &SELF, word);
    return to_class(t, word->text);
}

const hs_cs_trail *hs_cs_trace_owner(hs_cs_tracer *t, const hs_cs_method *method, const hs_cs_token *member) {
    return cs_is_dot(member - 1) ? hs_cs_trace(t, method, member - 2) : &SELF;
}

static const hs_cs_trail *trace_search(hs_cs_tracer *t, const hs_cs_method *method, const hs_cs_token *name,
                                       const hs_cs_token *bracket) {
    const bool has_one_token = bracket->span == 2, has_string = has_one_token && bracket[1].kind == CS_STRING;
    if (has_string && cs_is_dot(name - 1) && cs_is(name - 2, "GameObject"))
        return keep(t, (hs_cs_trail){.step = CS_TO_NAMED, .name = bracket[1].text});
    const hs_cs_trail *owner = hs_cs_trace_owner(t, method, name);
    if (!cs_is(name, "GetChild")) // with anything but a string, this is a list's Find
        return has_string ? step_from(t, owner, CS_TO_CHILD, bracket[1].text) : NULL;
    float index = -1;
    if (has_one_token)
        hs_cs_number(bracket + 1, &index);
    return owner ? keep(t, (hs_cs_trail){.step = CS_TO_CHILD, .before = owner, .index = (int)index}) : NULL;
}

// What one of the class's own methods returns.
static const hs_cs_trail *trace_results(hs_cs_tracer *t, const hs_cs_token *name) {
    t->work += t->script->method_count;
    const hs_cs_method *callee = cs_is_dot(name - 1) ? NULL : hs_cs_method_named(t->script, name->text, -1);
    if (!callee || callee->body.end - callee->body.first < 2 || !cs_may_search(t, callee))
        return NULL;
    const bool is_expression = cs_is(callee->body.first - 1, "=>");
    const hs_cs_trail *all = NULL;
    t->depth += VARIABLE_DEPTH;
    if (is_expression)
        all = hs_cs_trace(t, callee, callee->body.end - 2);
    for (const hs_cs_token *at = callee->body.first; !is_expression && at < callee->body.end; at++) {
        if (!cs_is(at, "return"))
            continue;
        const hs_cs_range value = {at + 1, hs_cs_value_end(at + 1)};
        all = either(t, all, trace_value(t, callee, value));
        at = value.end;
    }
    t->depth -= VARIABLE_DEPTH;
    return all;
}

// `class` is what stands in the call's angle brackets; null if it has none.
static const hs_cs_trail *trace_call(hs_cs_tracer *t, const hs_cs_method *method, const hs_cs_token *name,
                                     const char *class, const hs_cs_token *bracket) {
    static const struct {
        const char *names;
        hs_cs_step step;
    } getters[] = {{" GetComponent GetComponents GetOrAddComponent ", CS_TO_COMPONENT},
                   {" GetComponentInChildren ", CS_TO_FIRST_BELOW},
                   {" GetComponentsInChildren ", CS_TO_ALL_BELOW},
                   {" GetComponentInParent ", CS_TO_FIRST_ABOVE}};
    for (size_t i = 0; class && i < HS_COUNT(getters); i++)
        if (cs_is_one_of(name, getters[i].names))
            return step_from(t, hs_cs_trace_owner(t, method, name), getters[i].step, class);
    if (class && strncmp(name->text, "Find", strlen("Find")) == 0)
        return to_class(t, class);
    const bool takes_lambda = !cs_closes(hs_cs_find(bracket + 1, "=>"));
    if (cs_is_one_of(name, " Find FindChild GetChild ") && !takes_lambda)
        return trace_search(t, method, name, bracket);
    if (cs_is_one_of(name, " ToArray ToList First FirstOrDefault Last LastOrDefault Where Find Peek Pop Dequeue "
                           "ElementAt Cast OfType Skip Take GetInstance Instance "))
        return cs_is_dot(name - 1) ? hs_cs_trace(t, method, name - 2) : NULL;
    return trace_results(t, name);
}

static const hs_cs_trail *trace_round_brackets(hs_cs_tracer *t, const hs_cs_method *method, const hs_cs_token *last) {
    const hs_cs_token *bracket = last - last->span, *name = bracket - 1;
    const char *class = NULL;
    if (cs_is(name, ">")) {
        class = name[-1].text;
        while (bracket - name < LONGEST_TYPE && name->kind != CS_END && !cs_is(name, "<"))
            name--;
        name -= cs_is(name, "<");
    }
    if (name->kind == CS_WORD && !cs_is_one_of(name, " return else in "))
        return trace_call(t, method, name, class, bracket);
    return last->span > 1 ? hs_cs_trace(t, method, last - 1) : NULL;
}

const hs_cs_trail *hs_cs_trace(hs_cs_tracer *t, const hs_cs_method *method, const hs_cs_token *last) {
    const hs_cs_trail *trail = NULL;
    if (t->depth >= DEEPEST_TRAIL || t->work++ > HS_CS_MOST_WORK)
        return NULL;
    t->depth++;
    if (last->kind == CS_WORD)
        trail = trace_word(t, method, last);
    else if (cs_is(last, ")"))
        trail = trace_round_brackets(t, method, last);
    else if (cs_is(last, "]"))
        trail = hs_cs_trace(t, method, last - last->span - 1);
    else if (cs_is(last, "}"))
        trail = trace_items(t, method, last - last->span);
    else if (cs_is_one_of(last, " ! ? "))
        trail = hs_cs_trace(t, method, last - 1);
    t->depth--;
    return trail;
}
