// The machine's loop, with shortcuts for what most instructions meet most of the time.
//
// A shortcut takes values that are known and in order, and allocates nothing. For anything else it returns false
// without having changed anything, and instructions.c carries the instruction out. That is also where the machine
// checks its fuel and collects garbage.
#include "csharp/machine/machine.h"

#define SHORTCUT static inline __attribute__((always_inline)) bool

// The innermost frame, as the loop keeps it in the processor's registers.
typedef struct cursor {
    cs_machine *machine;
    const cs_function *function;
    const cs_instruction *next;
    cs_value *r;
} cursor;

static inline cursor cursor_of(cs_machine *machine) {
    const cs_frame *frame = machine->frame;
    return (cursor){.machine = machine, .function = frame->function, .next = frame->next, .r = frame->registers};
}

// Values are written and copied as two words, since a load that spans two recent stores is slow.
typedef union words {
    cs_value value;
    uint64_t word[2];
} words;

static inline void copy_value(cs_value *to, const cs_value *from) {
    to->integer = from->integer;
    __asm__("" ::: "memory");
    memcpy(&to->kind, &from->kind, sizeof(uint64_t));
}

static inline void set_value(cs_value *to, int64_t bits, cs_kind kind) {
    const words known = {.value = {.kind = (uint16_t)kind}};
    to->integer = bits;
    memcpy(&to->kind, &known.word[1], sizeof(uint64_t));
}

static inline bool is_known(const cs_value *value, cs_kind kind) {
    const words known = {.value = {.kind = (uint16_t)kind}};
    return memcmp(&value->kind, &known.word[1], sizeof(uint64_t)) == 0;
}

static inline bool are_known(const cs_value *a, const cs_value *b) {
    return (a->unknown | b->unknown) == 0;
}

static const cs_value NOTHING = {.kind = CS_NULL};

// ---- Slots

SHORTCUT get_slot(cursor *at, const cs_instruction *i, uint64_t slot) {
    enum { NEEDS_ATTENTION = CS_KIND_BIT(CS_NULL) | CS_KIND_BIT(CS_BLANK) | CS_KIND_BIT(CS_LAZY) };
    if (!is_known(&at->r[i->b], CS_OBJECT))
        return false;
    const cs_object *object = cs_object_at(at->machine, at->r[i->b].object);
    if (slot >= object->count)
        return false;
    const cs_value *value = &object->slots[slot];
    if (cs_kind_in(value->kind, NEEDS_ATTENTION) && !(value->kind == CS_NULL && at->function->is_bound))
        return false;
    copy_value(&at->r[i->a], value);
    return true;
}

SHORTCUT set_slot(cursor *at, const cs_instruction *i, uint64_t slot) {
    if (at->r[i->b].kind != CS_OBJECT)
        return false;
    cs_object *object = cs_object_at(at->machine, at->r[i->b].object);
    if (slot >= object->count || object->holders != 0 || cs_is_trusted(object))
        return false;
    copy_value(&object->slots[slot], &at->r[i->a]);
    return true;
}

SHORTCUT get_global(cursor *at, const cs_instruction *i, uint32_t position) {
    const cs_value value = cs_on_shelf(at->machine, SHELF_GLOBALS, position);
    if (value.kind != CS_OBJECT)
        return false;
    set_value(&at->r[i->a], value.integer, CS_OBJECT);
    return true;
}

SHORTCUT get_length(cursor *at, const cs_instruction *i) {
    if (!is_known(&at->r[i->b], CS_OBJECT))
        return false;
    const cs_object *object = cs_object_at(at->machine, at->r[i->b].object);
    set_value(&at->r[i->a], object->shape == SHAPE_STRING ? object->length : object->count, CS_INT);
    return true;
}

// ---- Numbers

SHORTCUT set_int(cursor *at, const cs_instruction *i, uint64_t bits) {
    set_value(&at->r[i->a], (int32_t)(uint32_t)bits, CS_INT);
    return true;
}

SHORTCUT set_bool(cursor *at, const cs_instruction *i, bool truth) {
    set_value(&at->r[i->a], truth, CS_BOOL);
    return true;
}

SHORTCUT compute_int(cursor *at, const cs_instruction *i, int32_t b, int32_t c) {
    if (i->mode == CS_OR || i->mode == CS_XOR)
        return set_int(at, i, i->mode == CS_OR ? (uint32_t)b | (uint32_t)c : (uint32_t)b ^ (uint32_t)c);
    if (i->mode == CS_AND)
        return set_int(at, i, (uint32_t)b & (uint32_t)c);
    if (i->mode == CS_REMAINDER && c > 0)
        return set_int(at, i, (uint32_t)(b % c));
    if (i->mode == CS_DIVIDE && c > 0)
        return set_int(at, i, (uint32_t)(b / c));
    if (i->mode == CS_LESS)
        return set_bool(at, i, b < c);
    return i->mode == CS_EQUAL && set_bool(at, i, b == c);
}

SHORTCUT compute_real(cursor *at, const cs_instruction *i, double b, double c) {
    enum { LARGE = 1 << 30 };
    words result;
    if (i->mode == CS_LESS || i->mode == CS_GREATER)
        return set_bool(at, i, i->mode == CS_LESS ? b < c : b > c);
    if (i->mode == CS_PLUS || i->mode == CS_MINUS)
        result.value.real = i->mode == CS_PLUS ? b + c : b - c;
    else if (i->mode == CS_MULTIPLY || i->mode == CS_DIVIDE)
        result.value.real = i->mode == CS_MULTIPLY ? b * c : b / c;
    else
        return false;
    if (i->kind == CS_FLOAT && !(result.value.real > -LARGE && result.value.real < LARGE))
        return false;
    if (i->kind == CS_FLOAT)
        result.value.real = (double)(float)result.value.real;
    set_value(&at->r[i->a], result.value.integer, (cs_kind)i->kind);
    return true;
}

SHORTCUT compute(cursor *at, const cs_instruction *i) {
    const cs_value *b = &at->r[i->b], *c = &at->r[i->c];
    if (!is_known(b, (cs_kind)i->kind) || !is_known(c, (cs_kind)i->kind))
        return false;
    if (i->kind == CS_INT)
        return compute_int(at, i, (int32_t)b->integer, (int32_t)c->integer);
    return (i->kind == CS_FLOAT || i->kind == CS_DOUBLE) && compute_real(at, i, b->real, c->real);
}

// Between the two kinds of real, and from an int to one. A float is held as the double that equals it.
SHORTCUT convert(cursor *at, const cs_instruction *i) {
    enum { LARGE = 1 << 30 };
    const cs_type *type = at->function->sites.items[i->c]->type;
    const cs_value *b = &at->r[i->b];
    const bool is_whole = is_known(b, CS_INT), is_real = is_known(b, CS_FLOAT) || is_known(b, CS_DOUBLE);
    if (type->kind != TYPE_PRIMITIVE || !cs_kind_in(type->primitive, CS_KIND_BIT(CS_FLOAT) | CS_KIND_BIT(CS_DOUBLE)) ||
        !(is_whole || is_real))
        return false;
    words result = {.value.real = is_whole ? (double)b->integer : b->real};
    if (!(result.value.real > -LARGE && result.value.real < LARGE))
        return false;
    if (type->primitive == CS_FLOAT)
        result.value.real = (double)(float)result.value.real;
    set_value(&at->r[i->a], result.value.integer, type->primitive);
    return true;
}

// ---- Types

// Whether the value is of the type that last passed this test.
SHORTCUT passes_again(cursor *at, const cs_instruction *i) {
    const cs_value *b = &at->r[i->b];
    return is_known(b, CS_OBJECT) &&
           cs_object_at(at->machine, b->object)->type == at->function->sites.items[i->c]->last_type;
}

SHORTCUT cast_again(cursor *at, const cs_instruction *i) {
    if (!passes_again(at, i))
        return false;
    copy_value(&at->r[i->a], &at->r[i->b]);
    return true;
}

// ---- Jumps and calls

SHORTCUT jump_on(cursor *at, const cs_instruction *i, bool outcome) {
    if (outcome != i->mode)
        return true;
    const cs_instruction *target = at->function->code.items + i->c;
    if (target < at->next) {
        if (at->machine->fuel < 0)
            return false;
        at->machine->fuel -= at->next - target;
    }
    at->next = target;
    return true;
}

// `function` is null if the method is a native, or has not been compiled.
SHORTCUT enter(cursor *at, const cs_instruction *i, const cs_function *function) {
    cs_machine *machine = at->machine;
    cs_value *base = at->r + i->a;
    cs_frame *frame = machine->frame + 1;
    if (!function || machine->fuel < 0 || frame == machine->frames_end ||
        function->register_count > machine->stack_end - base)
        return false;
    machine->fuel -= function->code.count;
    machine->frame->next = at->next;
    machine->frame = frame;
    *frame = (cs_frame){.function = function, .next = function->code.items, .registers = base};
    *at = (cursor){.machine = machine, .function = function, .next = function->code.items, .r = base};
    return true;
}

SHORTCUT call(cursor *at, const cs_instruction *i) {
    const cs_function **callee = &at->function->callees[i->b];
    if (!*callee)
        *callee = at->function->sites.items[i->b]->member->function;
    return enter(at, i, *callee);
}

SHORTCUT call_virtual(cursor *at, const cs_instruction *i) {
    const cs_site *site = at->function->sites.items[i->b];
    if (at->r[i->a].kind != CS_OBJECT || cs_object_at(at->machine, at->r[i->a].object)->type != site->last_type)
        return false;
    return enter(at, i, site->last_method->function);
}

SHORTCUT invoke(cursor *at, const cs_instruction *i) {
    const cs_object *delegate = cs_object_of(at->machine, at->r[i->a]);
    const cs_member *method = delegate->shape == SHAPE_DELEGATE ? delegate->slots[DELEGATE_METHOD].method : NULL;
    if (!method || method->parameters.count != i->c || !enter(at, i, method->function))
        return false;
    copy_value(&at->r[0], &delegate->slots[DELEGATE_TARGET]);
    return true;
}

SHORTCUT leave(cursor *at, const cs_value *result) {
    const cs_frame *frame = at->machine->frame;
    if (frame->doubt || frame->suspended || frame->returns_to_c)
        return false;
    copy_value(&at->r[0], result);
    at->machine->frame--;
    *at = cursor_of(at->machine);
    return true;
}

// ---- The loop

// The other instructions have no shortcut.
SHORTCUT take_shortcut(cursor *at, const cs_instruction *i) {
    cs_value *r = at->r;
    switch (i->opcode) {
    case OP_MOVE:
        copy_value(&r[i->a], &r[i->b]);
        return true;
    case OP_CONSTANT:
        copy_value(&r[i->a], &at->function->constants.items[i->b]);
        return true;
    case OP_STRING:
        return get_global(at, i, at->function->sites.items[i->b]->literal->global);
    case OP_STATICS:
        return get_global(at, i, at->function->sites.items[i->b]->type->global);
    case OP_GET_FIELD:
        return get_slot(at, i, i->c);
    case OP_SET_FIELD:
        return set_slot(at, i, i->c);
    case OP_GET_ELEMENT:
        return is_known(&r[i->c], CS_INT) && get_slot(at, i, (uint64_t)r[i->c].integer);
    case OP_SET_ELEMENT:
        return is_known(&r[i->c], CS_INT) && set_slot(at, i, (uint64_t)r[i->c].integer);
    case OP_LENGTH:
        return get_length(at, i);
    case OP_ADD_INT:
        return are_known(&r[i->b], &r[i->c]) && set_int(at, i, (uint64_t)r[i->b].integer + (uint64_t)r[i->c].integer);
    case OP_ADD_SMALL:
        return !r[i->b].unknown && set_int(at, i, (uint64_t)r[i->b].integer + (uint64_t)(int16_t)i->c);
    case OP_SUBTRACT_INT:
        return are_known(&r[i->b], &r[i->c]) && set_int(at, i, (uint64_t)r[i->b].integer - (uint64_t)r[i->c].integer);
    case OP_MULTIPLY_INT:
        return are_known(&r[i->b], &r[i->c]) && set_int(at, i, (uint64_t)r[i->b].integer * (uint64_t)r[i->c].integer);
    case OP_COMPUTE:
        return compute(at, i);
    case OP_CONVERT:
        return convert(at, i);
    case OP_NOT:
        return is_known(&r[i->b], CS_BOOL) && set_bool(at, i, r[i->b].integer == 0);
    case OP_IS:
        return passes_again(at, i) && set_bool(at, i, true);
    case OP_AS:
    case OP_CAST:
        return cast_again(at, i);
    case OP_JUMP:
        return jump_on(at, i, false);
    case OP_JUMP_IF:
        return is_known(&r[i->a], CS_BOOL) && jump_on(at, i, r[i->a].integer != 0);
    case OP_JUMP_IF_LESS:
        return are_known(&r[i->a], &r[i->b]) && jump_on(at, i, r[i->a].integer < r[i->b].integer);
    case OP_JUMP_IF_EQUAL:
        return are_known(&r[i->a], &r[i->b]) && jump_on(at, i, r[i->a].integer == r[i->b].integer);
    case OP_JUMP_IF_NULL:
    case OP_JUMP_IF_ABSENT:
        return !r[i->a].unknown && jump_on(at, i, r[i->a].kind == CS_NULL);
    case OP_CALL:
        return call(at, i);
    case OP_CALL_METHOD:
        return r[i->a].kind == CS_OBJECT && call(at, i);
    case OP_CALL_VIRTUAL:
        return call_virtual(at, i);
    case OP_INVOKE:
        return invoke(at, i);
    case OP_RETURN:
        return r[i->a].kind != CS_NULL && leave(at, &r[i->a]);
    case OP_RETURN_NOTHING:
        return leave(at, &NOTHING);
    default:
        return false;
    }
}

void hs_cs_run(cs_machine *machine) {
    const cs_frame *caller = machine->frame - 1;
    while (machine->frame != caller) {
        cursor at = cursor_of(machine);
        while (take_shortcut(&at, at.next++))
            continue;
        machine->frame->next = at.next;
        if (machine->fuel < 0)
            hs_cs_refuel(machine);
        hs_cs_execute(machine, at.next[-1]);
        if (machine->is_throwing)
            hs_cs_unwind(machine);
    }
}
