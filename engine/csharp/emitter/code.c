// Writing instructions, and making a function of them.
#include "csharp/binder/binder.h"
#include "csharp/emitter/emitter.h"

void hs_cs_emit(cs_emitter *emitter, cs_opcode opcode, uint32_t a, uint32_t b, uint32_t c) {
    cs_function *function = emitter->function;
    if (a > CS_MAX_OPERAND || b > CS_MAX_OPERAND || c > CS_MAX_OPERAND || function->code.count >= CS_MAX_OPERAND)
        emitter->is_too_large = true;
    const cs_instruction instruction = {.opcode = opcode & 0x7fU, .a = (uint16_t)a, .b = (uint16_t)b, .c = (uint16_t)c};
    CS_ADD(emitter->program, &function->code, instruction);
    CS_ADD(emitter->program, &function->places, emitter->place);
}

void hs_cs_set_mode(cs_emitter *emitter, unsigned mode) {
    emitter->function->code.items[emitter->function->code.count - 1].mode = mode & 0x1fU;
}

void hs_cs_emit_move(cs_emitter *emitter, cs_register target, cs_register source) {
    if (target != source && target != CS_NO_TARGET)
        hs_cs_emit(emitter, OP_MOVE, target, source, 0);
}

void hs_cs_emit_constant(cs_emitter *emitter, cs_register target, cs_value value) {
    hs_cs_emit(emitter, OP_CONSTANT, target, emitter->function->constants.count, 0);
    CS_ADD(emitter->program, &emitter->function->constants, value);
}

static uint32_t number_of(cs_emitter *emitter, cs_label *label) {
    if (label->number == 0) {
        CS_ADD(emitter->program, &emitter->label_positions, HS_NONE);
        label->number = emitter->label_positions.count;
    }
    return label->number;
}

void hs_cs_emit_jump(cs_emitter *emitter, cs_opcode opcode, uint32_t a, uint32_t b, cs_label *label) {
    CS_ADD(emitter->program, &emitter->jumps, emitter->function->code.count);
    hs_cs_emit(emitter, opcode, a, b, number_of(emitter, label));
}

void hs_cs_place_label(cs_emitter *emitter, cs_label *label) {
    const uint32_t number = number_of(emitter, label);
    emitter->label_positions.items[number - 1] = emitter->function->code.count;
}

cs_register hs_cs_take_register(cs_emitter *emitter) {
    if (emitter->top == emitter->function->register_count)
        emitter->function->register_count++;
    return emitter->top++;
}

uint32_t hs_cs_add_site(cs_emitter *emitter, cs_site site) {
    cs_program *program = emitter->program;
    cs_site *lasting = CS_NEW(program, cs_site);
    CS_ADD(program, &program->sites, lasting);
    CS_ADD(program, &emitter->function->sites, lasting);
    *lasting = site;
    lasting->number = program->sites.count;
    lasting->place = emitter->place;
    return emitter->function->sites.count - 1;
}

// A label is missing only if the statement that it stood in was beyond the binder's limits.
static bool resolve_jumps(const cs_emitter *emitter) {
    HS_EACH (uint32_t, position, &emitter->jumps) {
        cs_instruction *jump = &emitter->function->code.items[*position];
        const uint32_t target = emitter->label_positions.items[jump->c - 1];
        if (target == HS_NONE)
            return false;
        jump->c = (uint16_t)target;
    }
    return true;
}

cs_function *hs_cs_compile(cs_program *program, cs_member *method) {
    const cs_term *body = method->function || method->is_too_large ? NULL : hs_cs_bind_method(program, method);
    if (!body)
        return method->function;
    cs_function *function = CS_NEW(program, cs_function);
    function->method = method;
    function->is_bound = method->owner->is_bound;
    function->register_count = 1 + method->parameters.count;
    cs_emitter emitter = {.program = program,
                          .function = function,
                          .top = function->register_count,
                          .variable_top = function->register_count,
                          .place = method->place};
    hs_cs_emit_term(&emitter, body, CS_NO_TARGET);
    hs_cs_emit(&emitter, OP_RETURN_NOTHING, 0, 0, 0);
    function->callees = (const cs_function **)hs_cs_take(program, function->sites.count * sizeof(const cs_function *));
    method->is_too_large = emitter.is_too_large || !resolve_jumps(&emitter);
    method->function = method->is_too_large ? NULL : function;
    return method->function;
}
