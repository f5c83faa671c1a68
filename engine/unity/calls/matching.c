#include "unity/calls/matching.h"

#include "unity/csharp/builtins.h"
#include "unity/csharp/lookup.h"

typedef enum fit { NO_FIT, MAY_FIT, FITS } fit;

// The keyword for one of the types that a call can save; null for any other type.
static const char *keyword_of(const char *type) {
    static const char *const names[][2] = {
        {"int", "Int32"}, {"float", "Single"}, {"bool", "Boolean"}, {"string", "String"}};
    for (size_t i = 0; i < HS_COUNT(names); i++)
        if (strcmp(type, names[i][0]) == 0 || strcmp(type, names[i][1]) == 0)
            return names[i][0];
    return NULL;
}

static fit object_fit(const char *parameter, const char *passed) {
    if (hs_cs_builtin_is(passed, parameter) || hs_cs_listed(" Object object ", parameter))
        return FITS;
    // Of the game's own classes, one may be the other's base.
    const bool are_unrelated = hs_cs_is_builtin(parameter) && hs_cs_is_builtin(passed) && strcmp(passed, "Object") != 0;
    return keyword_of(parameter) || are_unrelated ? NO_FIT : MAY_FIT;
}

static fit parameter_fit(const hs_cs_method *method, hs_passing passing) {
    if (!passing.type)
        return FITS;
    if (method->parameter_count != (passing.type[0] != '\0'))
        return NO_FIT;
    if (method->parameter_count == 0)
        return FITS;
    const hs_cs_type type = hs_cs_without_alias(method->owner->file, method->parameters->type);
    const char *keyword = keyword_of(type.name);
    if (type.is_array || method->parameters->is_by_reference)
        return NO_FIT;
    if (passing.is_object)
        return object_fit(type.name, passing.type);
    if (strcmp(keyword ? keyword : type.name, passing.type) == 0)
        return FITS;
    const bool may_be_any = method->owner->arity > 0 || hs_cs_listed(" object Object AbstractEventData ", type.name);
    return !keyword && may_be_any ? MAY_FIT : NO_FIT;
}

static void add_parameters(const hs_cs_method *method, hs_text *out) {
    hs_text_add(out, method->parameter_count ? "" : "nothing");
    CS_EACH (hs_cs_name, parameter, method->parameters)
        hs_text_printf(out, "%s%s%s", parameter->type.name, parameter->type.is_array ? "[]" : "",
                       parameter->next ? ", " : "");
}

// Why a method whose parameters fit may still not be called; null if it will be.
static const char *doubt_about(const hs_cs_method *method, fit parameters) {
    if (cs_is_conditional(method))
        return "stands under an #if, so some builds may lack it";
    if (strcmp(method->result.name, "void") != 0)
        return "returns a value, which an event may refuse";
    if (method->is_generic || parameters == MAY_FIT)
        return "takes a type that may or may not fit";
    return NULL;
}

static hs_match match_declared(const hs_actor *target, const char *name, hs_passing passing, hs_text *reason) {
    hs_match match = {.state = HS_CALL_NO_METHOD};
    const char *doubt = NULL;
    for (uint32_t i = 0; i < target->script->method_count; i++) {
        const hs_cs_method *method = target->script->methods[i];
        if (method->is_explicit || strcmp(method->name, name) != 0)
            continue;
        const fit parameters = parameter_fit(method, passing);
        if (parameters != NO_FIT && !doubt_about(method, parameters))
            return (hs_match){.state = HS_CALL_LIVE, .method = method, .fits = true};
        if (parameters != NO_FIT && !doubt) {
            doubt = doubt_about(method, parameters);
            match = (hs_match){.state = HS_CALL_UNKNOWN, .method = method};
        }
        match.method = match.method ? match.method : method;
    }
    if (doubt)
        hs_text_printf(reason, "%s.%s %s", target->class, name, doubt);
    return match;
}

static void describe_lack(const hs_actor *target, const char *name, hs_passing passing, const hs_cs_method *namesake,
                          hs_text *reason) {
    if (namesake) {
        hs_text_printf(reason, "%s.%s takes ", target->class, name);
        add_parameters(namesake, reason);
        hs_text_printf(reason, ", but the call passes %s", passing.type && passing.type[0] ? passing.type : "nothing");
        return;
    }
    hs_text_printf(reason, "%s has no method %s", target->class, name);
    hs_suggestion nearest = {.word = name};
    for (uint32_t i = 0; target->script && i < target->script->method_count; i++)
        if (parameter_fit(target->script->methods[i], passing) == FITS &&
            !hs_cs_listed(" Awake Start Update OnEnable OnDisable OnDestroy .ctor ", target->script->methods[i]->name))
            hs_suggestion_consider(&nearest, target->script->methods[i]->name);
    if (nearest.best)
        hs_text_printf(reason, ", though it has %s", nearest.best);
}

hs_match hs_match_method(const hs_actor *target, const char *name, hs_passing passing, hs_text *reason) {
    const hs_cs_script *script = target->script;
    const char *builtin = script ? script->outer_base : target->class;
    hs_match match = script ? match_declared(target, name, passing, reason) : (hs_match){.state = HS_CALL_NO_METHOD};
    if (match.state != HS_CALL_NO_METHOD)
        return match;
    // Every script has what a MonoBehaviour has, whatever else is unknown of it.
    const bool is_inherited = hs_cs_builtin_has(builtin, name) ||
                              (target->object->class == U_SCRIPT && hs_cs_builtin_has("MonoBehaviour", name));
    const bool is_nameless = builtin && strcmp(builtin, "Component") == 0; // a class that is not in the table
    if (is_inherited || (target->is_unitys && (is_nameless || !hs_cs_builtin_lacks(builtin, name))))
        return (hs_match){.state = HS_CALL_LIVE};
    if (!target->is_unitys && !script)
        hs_text_add(reason, "the source of its script is not in the project");
    else if (script && script->gap)
        hs_text_printf(reason, "%s may have %s, but %s", target->class, name, script->gap);
    else if (script && !hs_cs_builtin_lacks(builtin, name))
        hs_text_printf(reason, "%s has no such method of its own, but Unity's %s may", target->class,
                       builtin ? builtin : "base class");
    else
        describe_lack(target, name, passing, match.method, reason);
    const bool is_proven = (target->is_unitys || (script && !script->gap)) && hs_cs_builtin_lacks(builtin, name);
    match.state = is_proven ? HS_CALL_NO_METHOD : HS_CALL_UNKNOWN;
    return match;
}
