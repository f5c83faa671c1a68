// The natives of System.Type and of enums.
#include "core/text.h"
#include "csharp/binder/binder.h"
#include "csharp/library/natives.h"
#include "csharp/unicode.h"

static cs_type *type_in(const cs_machine *machine, cs_value value) {
    cs_type *type = cs_as_type(value);
    return type ? type : machine->program->core.unknown;
}

static cs_value string_of(cs_machine *machine, const char *utf8) {
    return hs_cs_make_string_from_utf8(machine, utf8, strlen(utf8));
}

// Of an absent type, only the name is known.
static cs_value answer(cs_machine *machine, const cs_type *type, cs_value value) {
    return cs_is_unknown(type) ? cs_doubted(value, hs_cs_current_place(machine)) : value;
}

static cs_value type_array(cs_machine *machine, cs_types types) {
    cs_program *program = machine->program;
    const cs_value array = hs_cs_make_array(machine, hs_cs_array_of(program, program->core.type, 1), types.count);
    for (uint32_t i = 0; i < types.count; i++)
        hs_cs_write_slot(machine, array, i, cs_type_value(types.items[i]));
    return array;
}

// ---- Types

static cs_value name(cs_machine *machine, const cs_call *call) {
    const cs_type *type = type_in(machine, call->self);
    const uint32_t start = machine->pieces.count;
    hs_cs_put_utf8(machine, type->name);
    if (type->arguments.count > 0) {
        hs_cs_put_unit(machine, '`', 1);
        hs_cs_put_number(machine, cs_long(type->arguments.count), (cs_units){0});
    }
    return hs_cs_finish_string(machine, start);
}

static cs_value is_of_kind(cs_machine *machine, const cs_call *call) {
    const cs_type *type = type_in(machine, call->self);
    return answer(machine, type, cs_bool(type->kind == (cs_type_kind)call->variant));
}

static cs_value has_modifier(cs_machine *machine, const cs_call *call) {
    const cs_type *type = type_in(machine, call->self);
    return answer(machine, type, cs_bool(type->modifiers & (unsigned)call->variant));
}

static cs_value base_type(cs_machine *machine, const cs_call *call) {
    cs_type *type = type_in(machine, call->self);
    hs_cs_find_bases(machine->program, type);
    cs_type *base = type->base;
    // The library's own go-betweens, such as Number<T>, are not shown.
    while (base && base->is_bound && !(base->modifiers & CS_PUBLIC))
        base = base->base;
    return cs_is_unknown(type) ? hs_cs_unknown(machine) : cs_type_value(base);
}

static cs_value element_type(cs_machine *machine, const cs_call *call) {
    cs_type *type = type_in(machine, call->self);
    return cs_type_value(type->kind == TYPE_ENUM ? machine->program->core.primitives[type->primitive] : type->element);
}

static cs_value interfaces(cs_machine *machine, const cs_call *call) {
    cs_type *type = type_in(machine, call->self);
    hs_cs_find_bases(machine->program, type);
    return answer(machine, type, type_array(machine, type->interfaces));
}

static cs_value generic_arguments(cs_machine *machine, const cs_call *call) {
    return type_array(machine, type_in(machine, call->self)->arguments);
}

// With no arguments, this gives what typeof(List<>) does.
static cs_value with_arguments(cs_machine *machine, const cs_call *call) {
    cs_program *program = machine->program;
    cs_type *type = type_in(machine, call->self), *arguments[CS_MAX_PARAMETERS];
    if (!type->definition || type->arguments.count == 0)
        return hs_cs_unknown(machine);
    if (program->bytes > CS_MAX_PROGRAM_BYTES)
        hs_cs_halt(machine, CS_PROGRAM_TOO_LARGE);
    for (uint32_t i = 0; i < type->arguments.count; i++)
        arguments[i] = call->count == 0 ? hs_cs_type_parameter(program, i)
                                        : type_in(machine, hs_cs_read_slot(machine, call->arguments[0], i));
    const cs_types list = {.items = arguments, .count = type->arguments.count};
    return cs_type_value(hs_cs_instantiate(program, type->definition, type->outer, list));
}

static cs_value is_assignable_from(cs_machine *machine, const cs_call *call) {
    cs_type *other = cs_as_type(call->arguments[0]);
    const bool is = other && hs_cs_is_subtype(machine->program, other, type_in(machine, call->self));
    return is || !other ? cs_bool(is) : answer(machine, other, cs_bool(false));
}

// A name that is not found may be that of a type which is absent.
static cs_value find_type(cs_machine *machine, const cs_call *call) {
    enum { LONGEST_NAME = 512 };
    cs_program *program = machine->program;
    const char *full_name = hs_cs_scratch_utf8(machine, call->arguments[0]);
    if (program->bytes > CS_MAX_PROGRAM_BYTES)
        hs_cs_halt(machine, CS_PROGRAM_TOO_LARGE);
    if (strlen(full_name) > LONGEST_NAME)
        return cs_null();
    cs_definition *definition = hs_cs_find_definition(program, full_name, 0, false);
    if (!definition)
        definition = hs_cs_find_definition(program, full_name, 0, true);
    if (!definition || (definition->is_bound && !(definition->modifiers & CS_PUBLIC)))
        return cs_doubted(cs_null(), hs_cs_current_place(machine));
    return cs_type_value(hs_cs_instantiate(program, definition, NULL, (cs_types){0}));
}

static cs_value game_types(cs_machine *machine, const cs_call *call) {
    (void)call;
    return type_array(machine, hs_cs_game_types(machine->program));
}

static bool accepts(cs_machine *machine, cs_member *method, const cs_value *arguments, uint32_t count) {
    if (hs_cs_sign(machine->program, method)->parameters.count != count)
        return false;
    for (uint32_t i = 0; i < count; i++) {
        cs_type *type = method->parameters.items[i].type;
        const bool is_vague = arguments[i].kind == CS_OPAQUE || cs_is_unknown(type) ||
                              (arguments[i].kind == CS_NULL && !cs_is_value_type(type));
        if (!is_vague && !cs_as_bool(hs_cs_test_type(machine, arguments[i], cs_underlying(type))))
            return false;
    }
    return true;
}

static cs_value create_instance(cs_machine *machine, const cs_call *call) {
    cs_type *type = type_in(machine, call->arguments[0]);
    cs_value arguments[CS_MAX_PARAMETERS];
    uint32_t count = 0;
    for (; count < cs_object_of(machine, call->arguments[1])->count && count < CS_MAX_PARAMETERS; count++)
        arguments[count] = hs_cs_read_slot(machine, call->arguments[1], count);
    if (cs_is_unknown(type) || (count == 0 && cs_is_value_type(type)))
        return hs_cs_make_default(machine, type);
    hs_cs_complete(machine->program, type);
    HS_EACH (cs_member *, member, &type->members) {
        const bool constructs =
            (*member)->kind == MEMBER_CONSTRUCTOR && !cs_is_static(*member) && !(type->modifiers & CS_ABSTRACT);
        if (constructs && accepts(machine, *member, arguments, count))
            return hs_cs_run_method(machine, *member, hs_cs_make_instance(machine, type), arguments, count);
    }
    return hs_cs_raise(machine, "System.MissingMethodException", "No constructor takes these arguments.");
}

// ---- Enums

typedef enum enum_column { ENUM_NAMES, ENUM_VALUES } enum_column;

static cs_value value_of_member(cs_machine *machine, cs_member *member) {
    return hs_cs_value_of_term(machine, hs_cs_bind_constant(machine->program, member));
}

static uint64_t bits_of_member(cs_machine *machine, const cs_type *type, int64_t position) {
    return (uint64_t)cs_as_integer(value_of_member(machine, type->members.items[position]));
}

// Fills the slots with the members' positions, in the order of their bits, in which negative ones come last. Most are
// written in that order, so each is moved back from the end.
static void sort_positions(cs_machine *machine, const cs_type *type, cs_value *slots) {
    for (uint32_t i = 0; i < type->members.count; i++) {
        const uint64_t bits = bits_of_member(machine, type, i);
        uint32_t at = i;
        for (; at > 0 && bits_of_member(machine, type, slots[at - 1].integer) > bits; at--)
            slots[at] = slots[at - 1];
        slots[at] = cs_long(i);
        machine->fuel -= 1 + i - at;
        if (hs_cs_instructions_taken(machine) > (int64_t)machine->host.max_instructions)
            hs_cs_halt(machine, CS_TOO_MANY_INSTRUCTIONS);
    }
}

static cs_value enum_members(cs_machine *machine, const cs_call *call) {
    cs_program *program = machine->program;
    cs_type *type = type_in(machine, call->arguments[0]);
    if (cs_is_unknown(type))
        return hs_cs_unknown(machine);
    if (type->kind != TYPE_ENUM)
        return hs_cs_raise(machine, "System.ArgumentException", "Type provided must be an Enum.");
    hs_cs_complete(program, type);
    cs_type *element = call->variant == ENUM_NAMES ? program->core.string : type;
    const cs_value array = hs_cs_make_array(machine, hs_cs_array_of(program, element, 1), type->members.count);
    sort_positions(machine, type, cs_object_of(machine, array)->slots);
    for (uint32_t i = 0; i < type->members.count; i++) {
        cs_member *member = type->members.items[cs_object_of(machine, array)->slots[i].integer];
        hs_cs_write_slot(machine, array, i,
                         call->variant == ENUM_NAMES ? string_of(machine, member->name)
                                                     : value_of_member(machine, member));
    }
    return array;
}

static bool spells_name(cs_units text, const char *name, bool ignores_case) {
    size_t at = 0;
    while (at < text.length && *name) {
        const uint32_t asked = hs_cs_next_code_point(text.units, text.length, &at), own = hs_next_character(&name);
        const bool may_differ_in_case = ignores_case && asked <= UINT16_MAX && own <= UINT16_MAX;
        if (asked != own &&
            !(may_differ_in_case && hs_cs_upper_case((uint16_t)asked) == hs_cs_upper_case((uint16_t)own)))
            return false;
    }
    return at == text.length && !*name;
}

static cs_value enum_member_named(cs_machine *machine, const cs_call *call) {
    cs_type *type = type_in(machine, call->arguments[0]);
    if (cs_is_unknown(type))
        return hs_cs_unknown(machine);
    if (type->kind != TYPE_ENUM)
        return hs_cs_raise(machine, "System.ArgumentException", "Type provided must be an Enum.");
    hs_cs_complete(machine->program, type);
    machine->fuel -= type->members.count;
    const cs_units asked = hs_cs_units_of(machine, call->arguments[1]);
    HS_EACH (cs_member *, member, &type->members)
        if (spells_name(asked, (*member)->name, cs_as_bool(call->arguments[2])))
            return value_of_member(machine, *member);
    return cs_null();
}

static cs_value to_enum(cs_machine *machine, const cs_call *call) {
    const cs_type *type = type_in(machine, call->arguments[0]);
    return type->kind == TYPE_ENUM ? hs_cs_cast_number(call->arguments[1], type) : hs_cs_unknown(machine);
}

static const cs_binding rows[] = {
    {"System.Type", "get_Name", name, 0},
    {"System.Type", "get_IsEnum", is_of_kind, TYPE_ENUM},
    {"System.Type", "get_IsArray", is_of_kind, TYPE_ARRAY},
    {"System.Type", "get_IsInterface", is_of_kind, TYPE_INTERFACE},
    {"System.Type", "get_IsPrimitive", is_of_kind, TYPE_PRIMITIVE},
    {"System.Type", "get_IsNullable", is_of_kind, TYPE_NULLABLE},
    {"System.Type", "get_IsMarkedAbstract", has_modifier, CS_ABSTRACT | CS_STATIC},
    {"System.Type", "get_IsSealed", has_modifier, CS_SEALED | CS_STATIC},
    {"System.Type", "get_IsPublic", has_modifier, CS_PUBLIC},
    {"System.Type", "get_BaseType", base_type, 0},
    {"System.Type", "GetElementType", element_type, 0},
    {"System.Type", "GetInterfaces", interfaces, 0},
    {"System.Type", "GetGenericArguments", generic_arguments, 0},
    {"System.Type", "GetGenericTypeDefinition", with_arguments, 0},
    {"System.Type", "MakeGenericType", with_arguments, 0},
    {"System.Type", "IsAssignableFrom", is_assignable_from, 0},
    {"System.Type", "Find", find_type, 0},
    {"System.Reflection.Assembly", "GetTypes", game_types, 0},
    {"System.Activator", "CreateInstance", create_instance, 0},
    {"System.Enum", "GetNames", enum_members, ENUM_NAMES},
    {"System.Enum", "GetValues", enum_members, ENUM_VALUES},
    {"System.Enum", "Named", enum_member_named, 0},
    {"System.Enum", "ToObject", to_enum, 0},
};

const cs_bindings hs_cs_type_natives = {rows, HS_COUNT(rows)};
