// What Unity does by reflection: it calls a script's methods by their names, and makes objects from their classes.
#include "unity/bindings/natives/natives.h"

enum { MOST_ARGUMENTS = 4, MOST_REQUIRED = 3 };

static cs_type *type_of_first(cs_machine *machine, const cs_call *call) {
    return hs_cs_type_of(machine, call->arguments[0]);
}

// ---- messages

// With an argument, a method that takes nothing will do too.
static cs_member *find_message(hs_director *d, cs_type *type, const char *name, bool has_argument) {
    cs_member *method = has_argument ? hs_method_of(d, type, name, 1) : NULL;
    method = method ? method : hs_method_of(d, type, name, 0);
    return method && !cs_is_static(method) ? method : NULL;
}

static cs_value has_message(cs_machine *machine, const cs_call *call) {
    hs_director *d = director_of(machine);
    return cs_bool(find_message(d, type_of_first(machine, call), hs_chars_of(d, call->arguments[1]), true) != NULL);
}

static hs_node node_of(hs_director *d, cs_value object) {
    if (!hs_is_unity_object(d, hs_cs_type_of(d->machine, object)))
        return d->speaker;
    const hs_spot spot = hs_spot_of(d, hs_cs_peek_field(d->machine, object, d->lore->node));
    return spot.slot && spot.scene == d->scene ? scene_handle(d->scene, spot.slot) : d->speaker;
}

// Whatever ends the method ends nothing else.
static cs_value send_message(cs_machine *machine, const cs_call *call) {
    hs_director *d = director_of(machine);
    const char *name = hs_chars_of(d, call->arguments[1]);
    const bool starts = strcmp(name, "Awake") == 0 || strcmp(name, "OnEnable") == 0 || strcmp(name, "Start") == 0;
    cs_type *type = type_of_first(machine, call);
    cs_member *method = find_message(d, type, name, call->count > 2);
    if (!method)
        return cs_null();
    const hs_node speaker = d->speaker;
    cs_type *starter = d->starter;
    d->speaker = node_of(d, call->arguments[0]);
    d->starter = starts && !starter ? type : starter;
    cs_value result = cs_null();
    const cs_outcome outcome = hs_cs_call(machine, method, trusted(call->arguments[0]), call->arguments + 2,
                                          method->parameters.count, &result);
    d->speaker = speaker;
    d->starter = starter;
    if (outcome != CS_RETURNED && outcome != CS_THREW)
        hs_enter(d, "CutShort", call->arguments, 1);
    return result;
}

// Those of one order keep their places, unless a start has shown that one of them must come later.
static cs_value execution_order(cs_machine *machine, const cs_call *call) {
    enum { PLACES_IN_AN_ORDER = 64 };
    hs_director *d = director_of(machine);
    cs_type *type = type_of_first(machine, call);
    const uint32_t delay = hs_map_get(&d->lease->delays, (uintptr_t)type);
    return cs_long((int64_t)hs_class_of(d, type).order * PLACES_IN_AN_ORDER + (delay == HS_NONE ? 0 : delay));
}

static cs_value is_script(cs_machine *machine, const cs_call *call) {
    return cs_bool(hs_class_of(director_of(machine), type_of_first(machine, call)).gets_messages);
}

// ---- saved calls

static bool fits(cs_machine *machine, cs_type *parameter, cs_value argument) {
    if (argument.kind == CS_OPAQUE || parameter->kind == TYPE_UNKNOWN)
        return argument.kind == CS_OPAQUE || !cs_kind_in(argument.kind, CS_PRIMITIVE_KINDS);
    if (argument.kind == CS_NULL)
        return parameter->kind == TYPE_CLASS || parameter->kind == TYPE_INTERFACE;
    if (parameter->kind == TYPE_PRIMITIVE || parameter->kind == TYPE_ENUM)
        return parameter->primitive == argument.kind;
    return hs_cs_is(machine, argument, parameter);
}

static bool takes(hs_director *d, cs_member *method, const cs_value *arguments, uint32_t count) {
    if (method->kind != MEMBER_METHOD || method->parameters.count != count)
        return false;
    for (uint32_t i = 0; i < count; i++)
        if (!fits(d->machine, method->parameters.items[i].type, arguments[i]))
            return false;
    return true;
}

static cs_member *find_fitting(hs_director *d, cs_type *type, const char *name, const cs_value *arguments,
                               uint32_t count) {
    cs_member *nearest = hs_method_of(d, type, name, (int)count);
    if (!nearest || takes(d, nearest, arguments, count))
        return nearest;
    for (type = hs_cs_describe(d->program, type); type; type = type->base)
        HS_EACH (cs_member *, member, &type->members)
            if (strcmp((*member)->name, name) == 0 && takes(d, *member, arguments, count))
                return *member;
    return NULL;
}

// Gives whether there is such a method. An exception in it goes on into the caller.
static cs_value call_by_name(cs_machine *machine, const cs_call *call) {
    hs_director *d = director_of(machine);
    const cs_value target = trusted(call->arguments[0]);
    cs_type *type = target.kind == CS_TYPE ? target.type : hs_cs_type_of(machine, target);
    cs_value arguments[MOST_ARGUMENTS];
    uint32_t count = 0;
    for (; count < hs_cs_item_count(machine, call->arguments[2]) && count < MOST_ARGUMENTS; count++)
        arguments[count] = hs_cs_get_item(machine, call->arguments[2], count);
    cs_member *method = type ? find_fitting(d, type, hs_chars_of(d, call->arguments[1]), arguments, count) : NULL;
    if (!method || (target.kind == CS_TYPE && !cs_is_static(method)))
        return cs_bool(false);
    const hs_node speaker = d->speaker;
    d->speaker = node_of(d, target);
    hs_cs_call_through(machine, method, cs_is_static(method) ? cs_null() : target, arguments, count, NULL);
    d->speaker = speaker;
    return cs_bool(true);
}

// ---- making objects

static cs_value create(cs_machine *machine, const cs_call *call) {
    hs_director *d = director_of(machine);
    cs_type *type = cs_as_type(call->arguments[0]);
    if (!type || type->kind == TYPE_UNKNOWN)
        return hs_cs_unknown(machine);
    if (!hs_is_unity_object(d, type) || type->modifiers & CS_ABSTRACT)
        return cs_null();
    const cs_value object = hs_cs_allocate(machine, type, 0);
    if (object.kind != CS_OBJECT)
        return object;
    hs_cs_construct(machine, object);
    hs_fill_from_map(d, object, NULL, NULL);
    return object;
}

static cs_value copy_fields(cs_machine *machine, const cs_call *call) {
    if (call->arguments[0].kind == CS_OBJECT &&
        type_of_first(machine, call) == hs_cs_type_of(machine, call->arguments[1]))
        hs_copy_fields(director_of(machine), call->arguments[0], call->arguments[1]);
    return cs_null();
}

static void add_required(hs_director *d, cs_type *type, const cs_node *attribute, hs_found *found) {
    for (uint32_t i = 0; i < MOST_REQUIRED; i++) {
        const cs_value required = hs_cs_attribute_argument(d->machine, type, attribute, i);
        if (required.kind == CS_TYPE && required.type->kind == TYPE_CLASS)
            hs_went_well(d, HS_PUSH(director_allocator(d), found, required));
    }
}

static cs_value list_required(cs_machine *machine, const cs_call *call) {
    hs_director *d = director_of(machine);
    hs_found found = {0};
    for (cs_type *type = cs_as_type(call->arguments[0]); type; type = hs_cs_describe(d->program, type)->base)
        for (const cs_node *attribute = hs_cs_type_attribute(type, "RequireComponent"); attribute;
             attribute = attribute->next)
            if (attribute->name && strcmp(attribute->name, "RequireComponent") == 0)
                add_required(d, type, attribute, &found);
    return hs_array_of_found(d, call->method->type->element, &found);
}

// ---- methods that run before any scene

static bool may_have_boot_method(hs_director *d, const cs_type *type) {
    const char *file = hs_cs_locate(d->program, type->place).file;
    HS_EACH (const char *, boot_file, &d->lease->kit->boot_files)
        if (file && strcmp(file, *boot_file) == 0)
            return true;
    return false;
}

static const cs_node *boot_attribute(const cs_member *method) {
    const bool can_be_called = method->kind == MEMBER_METHOD && cs_is_static(method) && method->parameters.count == 0;
    return can_be_called ? hs_cs_member_attribute(method, "RuntimeInitializeOnLoadMethod") : NULL;
}

static cs_member *boot_method(hs_director *d, cs_value index) {
    hs_lore *lore = d->lore;
    const bool must_list = !lore->has_listed_boots && d->lease->kit->boot_files.count > 0;
    const cs_types types = must_list ? hs_cs_game_types(d->program) : (cs_types){0};
    HS_EACH (cs_type *, type, &types) {
        if (!may_have_boot_method(d, *type))
            continue;
        HS_EACH (cs_member *, member, &hs_cs_describe(d->program, *type)->members)
            if (boot_attribute(*member))
                hs_went_well(d, HS_PUSH(&lore->arena.allocator, &lore->boots, *member));
    }
    lore->has_listed_boots = true;
    return (uint64_t)cs_as_integer(index) < lore->boots.count ? lore->boots.items[cs_as_integer(index)] : NULL;
}

// Its RuntimeInitializeLoadType, or -1 past the last.
static cs_value boot_time(cs_machine *machine, const cs_call *call) {
    cs_member *method = boot_method(director_of(machine), call->arguments[0]);
    if (!method)
        return cs_int(-1);
    return cs_int((int32_t)cs_as_integer(hs_cs_attribute_argument(machine, method->owner, boot_attribute(method), 0)));
}

static cs_value boot(cs_machine *machine, const cs_call *call) {
    cs_member *method = boot_method(director_of(machine), call->arguments[0]);
    if (method)
        hs_cs_call_through(machine, method, cs_null(), NULL, 0, NULL);
    return cs_null();
}

static const cs_binding rows[] = {
    {"Hitscope.Reflect", "Has", has_message, 0},        {"Hitscope.Reflect", "Send", send_message, 0},
    {"Hitscope.Reflect", "Order", execution_order, 0},  {"Hitscope.Reflect", "IsScript", is_script, 0},
    {"Hitscope.Reflect", "Call", call_by_name, 0},      {"Hitscope.Reflect", "Create", create, 0},
    {"Hitscope.Reflect", "CopyFields", copy_fields, 0}, {"Hitscope.Reflect", "Required", list_required, 0},
    {"Hitscope.Reflect", "BootTime", boot_time, 0},     {"Hitscope.Reflect", "Boot", boot, 0},
};

NATIVE_TABLE(hs_reflection_natives, rows);
