// Making strings, and what any value reads as.
#include "core/text.h"
#include "csharp/binder/binder.h"
#include "csharp/machine/machine.h"
#include "csharp/unicode.h"

enum { FIRST_BEYOND_ASCII = 0x80 };

bool hs_cs_is_string(const cs_machine *machine, cs_value value) {
    return cs_object_of(machine, value)->shape == SHAPE_STRING;
}

cs_units hs_cs_units_of(const cs_machine *machine, cs_value value) {
    const cs_object *object = cs_object_of(machine, value);
    return (cs_units){.units = (const uint16_t *)object->slots,
                      .length = object->shape == SHAPE_STRING ? object->length : 0};
}

cs_value hs_cs_make_string(cs_machine *machine, cs_units text) {
    const cs_value string = hs_cs_make_object(machine, SHAPE_STRING, machine->program->core.string, text.length);
    if (text.length > 0)
        memcpy(cs_object_at(machine, string.object)->slots, text.units, text.length * sizeof *text.units);
    return string;
}

// ---- Building

static uint16_t *add_pieces(cs_machine *machine, size_t count) {
    const size_t total = machine->pieces.count + count;
    if (count > CS_MAX_STRING_LENGTH || total > CS_MAX_STRING_LENGTH)
        hs_cs_halt(machine, CS_STRING_TOO_LONG);
    if (HS_RESERVE(&machine->program->allocator, &machine->pieces, total + 1) != HS_OK)
        hs_cs_halt(machine, CS_OUT_OF_MEMORY);
    machine->pieces.count = (uint32_t)total;
    return machine->pieces.items + (total - count);
}

void hs_cs_put(cs_machine *machine, cs_units text) {
    if (text.length > 0)
        memcpy(add_pieces(machine, text.length), text.units, text.length * sizeof *text.units);
}

void hs_cs_put_unit(cs_machine *machine, uint16_t unit, size_t times) {
    uint16_t *units = add_pieces(machine, times);
    for (size_t i = 0; i < times; i++)
        units[i] = unit;
}

// Returns what comes after them.
static const char *put_leading_ascii(cs_machine *machine, const char *utf8) {
    size_t length = 0;
    while (utf8[length] != '\0' && (uint8_t)utf8[length] < FIRST_BEYOND_ASCII)
        length++;
    uint16_t *units = add_pieces(machine, length);
    for (size_t i = 0; i < length; i++)
        units[i] = (uint8_t)utf8[i];
    return utf8 + length;
}

void hs_cs_put_utf8(cs_machine *machine, const char *utf8) {
    while (*(utf8 = put_leading_ascii(machine, utf8)) != '\0') {
        uint16_t units[CS_MAX_UTF16];
        const size_t count = hs_cs_encode_utf16(hs_next_character(&utf8), units);
        hs_cs_put(machine, (cs_units){.units = units, .length = (uint32_t)count});
    }
}

cs_value hs_cs_finish_string(cs_machine *machine, uint32_t start) {
    const uint32_t length = machine->pieces.count - start;
    machine->pieces.count = start;
    return hs_cs_make_string(machine,
                             (cs_units){.units = length > 0 ? machine->pieces.items + start : NULL, .length = length});
}

static const char *checked_scratch(cs_machine *machine) {
    if (machine->scratch.failed)
        hs_cs_halt(machine, CS_OUT_OF_MEMORY);
    return hs_text_chars(&machine->scratch);
}

// The bytes are copied first, since they need not end with a 0, and may have some within them.
cs_value hs_cs_make_string_from_utf8(cs_machine *machine, const char *utf8, size_t length) {
    const uint32_t start = machine->pieces.count;
    hs_text_clear(&machine->scratch);
    hs_text_append(&machine->scratch, utf8, length);
    for (const char *at = checked_scratch(machine), *end = at + length; at < end; at++) {
        hs_cs_put_utf8(machine, at);
        at += strlen(at);
        hs_cs_put_unit(machine, 0, at < end);
    }
    return hs_cs_finish_string(machine, start);
}

void hs_cs_write_units(hs_text *out, cs_units text) {
    char bytes[256];
    for (size_t at = 0; at < text.length;) {
        size_t count = 0;
        while (at < text.length && count + CS_MAX_UTF8 <= sizeof bytes) {
            if (text.units[at] < FIRST_BEYOND_ASCII)
                bytes[count++] = (char)text.units[at++];
            else
                count += hs_cs_encode_utf8(hs_cs_next_code_point(text.units, text.length, &at), bytes + count);
        }
        hs_text_append(out, bytes, count);
    }
}

const char *hs_cs_scratch_utf8(cs_machine *machine, cs_value string) {
    const cs_units text = hs_cs_units_of(machine, string);
    machine->fuel -= text.length;
    hs_text_clear(&machine->scratch);
    hs_cs_write_units(&machine->scratch, text);
    return checked_scratch(machine);
}

void hs_cs_put_type_name(cs_machine *machine, const cs_type *type) {
    hs_text_clear(&machine->scratch);
    hs_cs_write_type_name(&machine->scratch, type);
    hs_cs_put_utf8(machine, checked_scratch(machine));
}

// ---- Enums

static uint64_t bits_of(cs_machine *machine, cs_member *constant) {
    const cs_term *value = hs_cs_bind_constant(machine->program, constant);
    return value->kind == TERM_CONSTANT ? (uint64_t)value->constant.integer : 0;
}

// The member with the greatest value whose bits are all among these, or null.
static cs_member *greatest_flag(cs_machine *machine, const cs_type *type, uint64_t bits) {
    cs_member *greatest = NULL;
    HS_EACH (cs_member *, member, &type->members) {
        const uint64_t own = bits_of(machine, *member);
        if (own != 0 && (own & bits) == own && (!greatest || own > bits_of(machine, greatest)))
            greatest = *member;
    }
    machine->fuel -= type->members.count;
    return greatest;
}

// False if the value has no name.
static bool put_enum(cs_machine *machine, cs_type *type, uint64_t bits) {
    enum { MOST_FLAGS = 64 };
    hs_cs_complete(machine->program, type);
    machine->fuel -= type->members.count;
    HS_EACH (cs_member *, member, &type->members) {
        if (bits_of(machine, *member) == bits) {
            hs_cs_put_utf8(machine, (*member)->name);
            return true;
        }
    }
    if (bits == 0 || !hs_cs_type_attribute(type, "Flags"))
        return false;
    const cs_member *flags[MOST_FLAGS];
    size_t count = 0;
    for (cs_member *flag; count < MOST_FLAGS && (flag = greatest_flag(machine, type, bits)) != NULL;) {
        bits &= ~bits_of(machine, flag);
        flags[count++] = flag;
    }
    while (bits == 0 && count > 0) {
        hs_cs_put_utf8(machine, flags[--count]->name);
        hs_cs_put_utf8(machine, count > 0 ? ", " : "");
    }
    return bits == 0;
}

// ---- Values

// Gives (1, 2) for a tuple, { a = 1 } for an anonymous object, and Name { A = 1 } for a record.
static void put_fields(cs_machine *machine, cs_value value, const cs_type *type) {
    const char *separator = type->is_tuple ? "" : " ";
    if (type->definition) {
        hs_cs_put_utf8(machine, type->name);
        hs_cs_put_utf8(machine, " ");
    }
    hs_cs_put_utf8(machine, type->is_tuple ? "(" : "{");
    hs_cs_go_deeper(machine);
    for (uint32_t slot = 0; slot < type->fields.count && !machine->is_throwing; slot++) {
        const cs_member *field = type->fields.items[slot], *shown = field->property ? field->property : field;
        if (!(shown->modifiers & CS_PUBLIC))
            continue;
        hs_cs_put_utf8(machine, separator);
        if (!type->is_tuple) {
            hs_cs_put_utf8(machine, shown->name);
            hs_cs_put_utf8(machine, " = ");
        }
        hs_cs_put_value(machine, hs_cs_read_slot(machine, value, slot));
        separator = ", ";
    }
    machine->reentries--;
    hs_cs_put_utf8(machine, type->is_tuple ? ")" : " }");
}

void hs_cs_put_plain_value(cs_machine *machine, cs_value value) {
    cs_type *type = hs_cs_type_of(machine, value);
    if (!type || (type->kind == TYPE_ENUM && put_enum(machine, type, (uint64_t)value.integer)))
        return;
    if (hs_cs_is_string(machine, value))
        hs_cs_put(machine, hs_cs_units_of(machine, value));
    else if (value.kind == CS_BOOL)
        hs_cs_put_utf8(machine, value.integer ? "True" : "False");
    else if (value.kind == CS_CHAR)
        hs_cs_put_unit(machine, (uint16_t)value.integer, 1);
    else if (cs_kind_in(value.kind, CS_NUMBER_KINDS))
        hs_cs_put_number(machine, value, (cs_units){0});
    else if (type->is_tuple || type->is_anonymous || (type->modifiers & CS_RECORD))
        put_fields(machine, value, type);
    else
        hs_cs_put_type_name(machine, value.kind == CS_TYPE ? value.type : type);
}

void hs_cs_put_value(cs_machine *machine, cs_value value) {
    const cs_object *object = cs_object_of(machine, value);
    if (object->shape == SHAPE_STRING) {
        hs_cs_put(machine, hs_cs_units_of(machine, value));
        return;
    }
    cs_member *inherited = machine->program->core.to_string;
    cs_member *method =
        object->shape == SHAPE_INSTANCE ? hs_cs_dispatch(machine->program, object->type, inherited) : inherited;
    if (method == inherited)
        hs_cs_put_plain_value(machine, value);
    else
        hs_cs_put(machine, hs_cs_units_of(machine, hs_cs_run_method(machine, method, value, NULL, 0)));
}
