// The host's ways to make, read and change values. Each guards the machine's own function, and lends what it gives.
#include "csharp/binder/binder.h"
#include "csharp/machine/machine.h"

// The body of a function that gives the value of an expression, or null after a halt.
#define RETURN_GUARDED(machine, expression)                                                                            \
    cs_value result[1] = {cs_null()};                                                                                  \
    cs_value *volatile out = result;                                                                                   \
    CS_GUARD(machine, *out = hs_cs_lend(machine, expression));                                                         \
    return *out

bool hs_cs_is(cs_machine *machine, cs_value value, cs_type *type) {
    return hs_cs_type_is(machine->program, hs_cs_type_of(machine, value), type);
}

cs_value hs_cs_default(cs_machine *machine, cs_type *type) {
    RETURN_GUARDED(machine, hs_cs_make_default(machine, type));
}

// ---- Constants

cs_value hs_cs_value_of_term(cs_machine *machine, const cs_term *term) {
    while (term->kind == TERM_RETYPE)
        term = term->left;
    if (term->kind == TERM_STRING)
        return hs_cs_make_string(machine, (cs_units){.units = term->literal->units, .length = term->literal->length});
    if (term->kind == TERM_NEW && term->items.count == 0)
        return hs_cs_make_default(machine, term->type);
    return term->kind == TERM_CONSTANT ? term->constant : cs_opaque(term->syntax->place);
}

cs_value hs_cs_constant(cs_machine *machine, cs_member *constant) {
    HS_ASSERT(constant->modifiers & CS_CONST);
    RETURN_GUARDED(machine, hs_cs_value_of_term(machine, hs_cs_bind_constant(machine->program, constant)));
}

static cs_value attribute_argument(cs_machine *machine, cs_type *owner, const cs_node *attribute, uint32_t index) {
    cs_program *program = machine->program;
    const cs_node *argument = attribute->items;
    for (; argument && index > 0; index--)
        argument = argument->next;
    if (!argument || !argument->left || !owner->definition)
        return cs_null();
    const uint64_t key = cs_key_with(cs_key(TABLE_CONSTANTS, argument, 0), owner);
    cs_term *value = hs_cs_recall(program, key);
    if (!value) {
        cs_context context = {.region = owner->definition->parts.items[0].region, .type = owner};
        HS_EACH (cs_part, part, &owner->definition->parts)
            if (part->region->file == hs_cs_file_of(program, attribute->place))
                context.region = part->region;
        const cs_node *syntax = argument->left->kind == NODE_ASSIGN ? argument->left->right : argument->left;
        value = hs_cs_bind_alone(program, context, syntax, NULL);
        hs_cs_remember(program, key, value);
    }
    return hs_cs_value_of_term(machine, value);
}

cs_value hs_cs_attribute_argument(cs_machine *machine, cs_type *owner, const cs_node *attribute, uint32_t index) {
    RETURN_GUARDED(machine, attribute_argument(machine, owner, attribute, index));
}

// ---- Strings

cs_value hs_cs_string(cs_machine *machine, const char *utf8, size_t length) {
    RETURN_GUARDED(machine, hs_cs_make_string_from_utf8(machine, utf8, length));
}

static void write_value(cs_machine *machine, hs_text *out, cs_value value) {
    const uint32_t start = machine->pieces.count;
    hs_cs_put_value(machine, value);
    const uint32_t length = machine->pieces.count - start;
    if (length > 0)
        hs_cs_write_units(out, (cs_units){.units = machine->pieces.items + start, .length = length});
    machine->fuel -= length;
    machine->pieces.count = start;
}

void hs_cs_write(cs_machine *machine, hs_text *out, cs_value value) {
    if (hs_cs_is_string(machine, value)) { // which runs no code, so nothing can halt it
        const cs_units text = hs_cs_units_of(machine, value);
        hs_cs_write_units(out, text);
        machine->fuel -= text.length;
        return;
    }
    CS_GUARD(machine, write_value(machine, out, value));
}

// ---- Objects

static cs_value allocate(cs_machine *machine, cs_type *type, uint64_t handle) {
    if (type->kind != TYPE_CLASS && type->kind != TYPE_STRUCT)
        return hs_cs_make_default(machine, type);
    const cs_value object = hs_cs_make_instance(machine, type);
    cs_object_at(machine, object.object)->handle = handle;
    return object;
}

cs_value hs_cs_allocate(cs_machine *machine, cs_type *type, uint64_t handle) {
    RETURN_GUARDED(machine, allocate(machine, type, handle));
}

void hs_cs_set_handle(cs_machine *machine, cs_value object, uint64_t handle) {
    if (cs_object_of(machine, object)->shape == SHAPE_INSTANCE)
        CS_GUARD(machine, cs_writable(machine, object.object)->handle = handle);
}

static cs_value holder_of(cs_machine *machine, cs_value object, const cs_member *field) {
    HS_ASSERT(field->kind == MEMBER_FIELD && !(field->modifiers & CS_CONST));
    return cs_is_static(field) ? hs_cs_statics_of(machine, field->owner) : object;
}

cs_value hs_cs_get_field(cs_machine *machine, cs_value object, cs_member *field) {
    if (object.kind == CS_OPAQUE && !cs_is_static(field))
        return object;
    RETURN_GUARDED(
        machine, cs_doubted(hs_cs_read_slot(machine, holder_of(machine, object, field), field->slot), object.unknown));
}

void hs_cs_set_field(cs_machine *machine, cs_value object, cs_member *field, cs_value value) {
    CS_GUARD(machine, hs_cs_write_slot(machine, holder_of(machine, object, field), field->slot, value));
}

cs_value hs_cs_peek_field(const cs_machine *machine, cs_value object, const cs_member *field) {
    const cs_object *found = cs_object_of(machine, object);
    return field->slot < found->count ? found->slots[field->slot] : cs_null();
}

cs_value hs_cs_get_referent(cs_machine *machine, cs_value reference) {
    RETURN_GUARDED(machine, hs_cs_read_referent(machine, reference));
}

void hs_cs_set_referent(cs_machine *machine, cs_value reference, cs_value value) {
    CS_GUARD(machine, hs_cs_write_referent(machine, reference, value));
}

// ---- Lists

static cs_value new_list(cs_machine *machine, cs_type *type, uint32_t count) {
    hs_cs_complete(machine->program, type);
    cs_type *item = hs_cs_item_type(machine->program, type);
    if (!item)
        return cs_null();
    const cs_value array = hs_cs_make_array(machine, hs_cs_array_of(machine->program, item, 1), count);
    if (type->kind == TYPE_ARRAY)
        return array;
    const cs_value list = hs_cs_make_instance(machine, type);
    hs_cs_write_slot(machine, list, LIST_ITEMS, array);
    hs_cs_write_slot(machine, list, LIST_COUNT, cs_int((int32_t)count));
    return list;
}

cs_value hs_cs_new_list(cs_machine *machine, cs_type *type, uint32_t count) {
    RETURN_GUARDED(machine, new_list(machine, type, count));
}

// Null if it is neither an array nor a list.
static cs_value array_behind(const cs_machine *machine, cs_value list) {
    const cs_object *object = cs_object_of(machine, list);
    if (object->shape == SHAPE_ARRAY)
        return list;
    const bool is_list = object->shape == SHAPE_INSTANCE && hs_cs_item_type(machine->program, object->type);
    return is_list ? object->slots[LIST_ITEMS] : cs_null();
}

uint32_t hs_cs_item_count(const cs_machine *machine, cs_value list) {
    const cs_object *object = cs_object_of(machine, list);
    const uint32_t room = cs_object_of(machine, array_behind(machine, list))->count;
    if (object->shape == SHAPE_ARRAY || room == 0)
        return room;
    const uint64_t count = (uint64_t)cs_as_integer(object->slots[LIST_COUNT]);
    return count < room ? (uint32_t)count : room;
}

cs_value hs_cs_get_item(cs_machine *machine, cs_value list, uint32_t index) {
    RETURN_GUARDED(machine, hs_cs_read_slot(machine, array_behind(machine, list), index));
}

cs_value hs_cs_peek_item(const cs_machine *machine, cs_value list, uint32_t index) {
    const cs_object *array = cs_object_of(machine, array_behind(machine, list));
    return index < array->count ? array->slots[index] : cs_null();
}

void hs_cs_set_item(cs_machine *machine, cs_value list, uint32_t index, cs_value value) {
    CS_GUARD(machine, hs_cs_write_slot(machine, array_behind(machine, list), index, value));
}

// ---- Delegates

cs_member *hs_cs_delegate_method(const cs_machine *machine, cs_value delegate, uint32_t index, cs_value *self) {
    const cs_object *object = cs_object_of(machine, delegate);
    if (object->shape == SHAPE_DELEGATE && object->slots[DELEGATE_METHOD].method == machine->program->core.invoke_all) {
        const cs_object *all = cs_object_of(machine, object->slots[DELEGATE_TARGET]);
        object = cs_object_of(machine, index < all->count ? all->slots[index] : cs_null());
        index = 0;
    }
    if (object->shape != SHAPE_DELEGATE || index > 0)
        return NULL;
    cs_member *method = object->slots[DELEGATE_METHOD].method;
    if (self)
        *self = hs_cs_self_of(machine, method, object->slots[DELEGATE_TARGET]);
    return method;
}
