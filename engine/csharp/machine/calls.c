// Entering and leaving functions and natives, from bytecode and from C.
#include "csharp/machine/machine.h"

// What a native costs beyond what it charges itself.
enum { COST_OF_A_NATIVE = 4 };

cs_value *hs_cs_stack_top(const cs_machine *machine) {
    const cs_frame *frame = machine->frame;
    cs_value *top = frame->function ? frame->registers + frame->function->register_count : machine->stack;
    return top > machine->floor ? top : machine->floor;
}

// The collector reads every register of a frame, so none may be left as it was allocated.
static void reserve_registers(cs_machine *machine, const cs_value *base, size_t count) {
    const size_t needed = (size_t)(base - machine->stack) + count,
                 cleared = (size_t)(machine->stack_end - machine->stack);
    if (needed <= cleared)
        return;
    if (needed > CS_MAX_REGISTERS)
        hs_cs_halt(machine, CS_TOO_DEEP);
    memset(machine->stack_end, 0, (needed - cleared) * sizeof(cs_value));
    machine->stack_end = machine->stack + needed;
}

cs_frame *hs_cs_push_frame(cs_machine *machine, const cs_function *function, cs_value *base) {
    if (machine->frame + 1 == machine->frames_end)
        hs_cs_halt(machine, CS_TOO_DEEP);
    reserve_registers(machine, base, function->register_count);
    machine->fuel -= function->code.count;
    cs_frame *frame = ++machine->frame;
    *frame = (cs_frame){.function = function, .next = function->code.items, .registers = base};
    return frame;
}

// ---- Results

// A null that the game is given remembers the call. One that the game's own method passes on keeps its earlier origin.
static cs_value with_origin(const cs_machine *machine, cs_value result, bool is_from_bound_code) {
    const cs_frame *caller = machine->frame;
    if (result.kind != CS_NULL || !caller->function || caller->function->is_bound)
        return result;
    const cs_instruction call = caller->next[-1];
    const bool is_call = call.opcode == OP_CALL || call.opcode == OP_CALL_METHOD || call.opcode == OP_CALL_VIRTUAL ||
                         call.opcode == OP_INVOKE;
    if (!is_call || (!is_from_bound_code && result.integer != 0))
        return result;
    return (cs_value){
        .slot = caller->function->sites.items[call.b]->number, .kind = CS_NULL, .unknown = result.unknown};
}

// If bound code has branched on an unknown, what it wrote through its `out` parameters is unknown too.
static void doubt_referents(cs_machine *machine, const cs_value *arguments, uint32_t count, cs_place doubt) {
    for (uint32_t i = 0; i < count; i++)
        if (arguments[i].kind == CS_REFERENCE)
            hs_cs_write_referent(machine, arguments[i], cs_doubted(hs_cs_read_referent(machine, arguments[i]), doubt));
}

void hs_cs_leave(cs_machine *machine, cs_value result) {
    const cs_frame frame = *machine->frame;
    if (frame.doubt)
        doubt_referents(machine, frame.registers + 1, frame.function->method->parameters.count, frame.doubt);
    machine->frame--;
    // A resumed frame lies after the register that its result goes to.
    cs_value *target = frame.suspended ? frame.registers - 1 : frame.registers;
    *target = with_origin(machine, cs_doubted(result, frame.doubt), frame.function->is_bound);
    if (frame.suspended && frame.doubt)
        cs_writable(machine, frame.suspended)->slots[FRAME_POSITION].unknown = frame.doubt;
}

// ---- Natives

static void call_native(cs_machine *machine, cs_member *method, cs_value *base, uint32_t count) {
    const bool has_self = !cs_is_static(method);
    cs_place doubt = has_self ? base[0].unknown : 0;
    for (uint32_t i = 1; i <= count && !doubt; i++)
        doubt = base[i].unknown;
    const cs_call call = {.method = method,
                          .self = has_self ? base[0] : cs_null(),
                          .arguments = base + 1,
                          .count = count,
                          .variant = method->binding->variant};
    const uint32_t lent_count = machine->lent.count, piece_count = machine->pieces.count;
    machine->fuel -= COST_OF_A_NATIVE;
    cs_value result = method->binding->function(machine, &call);
    machine->lent.count = lent_count;
    machine->pieces.count = piece_count;
    if (machine->halt.outcome != CS_RETURNED)
        hs_cs_halt(machine, machine->halt.outcome);
    if (method->kind == MEMBER_CONSTRUCTOR && result.kind == CS_NULL)
        result = base[0];
    // These pass values on to the game's code, and compute nothing from them.
    if (doubt && method != machine->program->core.invoke_all) {
        if (machine->is_throwing)
            result = cs_opaque(doubt);
        machine->is_throwing = false;
        doubt_referents(machine, base + 1, count, doubt);
        result = cs_doubted(result, doubt);
    }
    base[0] = with_origin(machine, result, true);
}

static void call_unknown(cs_machine *machine, const cs_member *method, cs_value *base, uint32_t count) {
    const cs_member *named = method->property ? method->property : method;
    const cs_unbound what = {.name = hs_cs_join_names(machine->program, method->owner->name, ".", named->name)};
    const bool has_self = !cs_is_static(method) && !method->enclosing;
    base[0] = hs_cs_pass_over(machine, what, base + !has_self, count + has_self, has_self);
}

void hs_cs_enter(cs_machine *machine, cs_member *method, cs_value *base, uint32_t count) {
    cs_program *program = machine->program;
    if (!method->function && !method->binding && !hs_cs_binding_of(program, method)) {
        if (program->bytes > CS_MAX_PROGRAM_BYTES)
            hs_cs_halt(machine, CS_PROGRAM_TOO_LARGE);
        hs_cs_compile(program, method);
    }
    const bool takes_them = count == method->parameters.count || method == program->core.invoke_all;
    if (method->function) {
        hs_cs_push_frame(machine, method->function, base);
        // A delegate of an absent type may be called with fewer arguments than its method has.
        for (uint32_t i = count; i < method->parameters.count; i++)
            base[1 + i] = hs_cs_unknown(machine);
    } else if (method->binding && method->binding->function && takes_them) {
        call_native(machine, method, base, count);
    } else {
        call_unknown(machine, method, base, count);
    }
}

// ---- From C

cs_value hs_cs_run_method(cs_machine *machine, cs_member *method, cs_value self, const cs_value *arguments,
                          uint32_t count) {
    if (machine->is_throwing)
        return cs_null();
    cs_value *base = hs_cs_stack_top(machine), *floor = machine->floor;
    reserve_registers(machine, base, (size_t)count + 1);
    hs_cs_go_deeper(machine);
    base[0] = self;
    for (uint32_t i = 0; i < count; i++)
        base[1 + i] = arguments[i];
    machine->floor = base + 1 + count;
    const cs_frame *caller = machine->frame;
    hs_cs_enter(machine, method, base, count);
    if (machine->frame != caller) {
        machine->frame->returns_to_c = true;
        hs_cs_run(machine);
    }
    machine->floor = floor;
    machine->reentries--;
    return machine->is_throwing ? cs_null() : base[0];
}

cs_value hs_cs_run_delegate(cs_machine *machine, cs_value delegate, const cs_value *arguments, uint32_t count) {
    const cs_object *object = cs_object_of(machine, delegate);
    if (delegate.kind == CS_NULL && !delegate.unknown)
        return hs_cs_raise_null(machine, delegate);
    if (object->shape != SHAPE_DELEGATE)
        return hs_cs_pass_over(machine, (cs_unbound){0}, arguments, count, false);
    return hs_cs_run_method(machine, object->slots[DELEGATE_METHOD].method, object->slots[DELEGATE_TARGET], arguments,
                            count);
}
