// The emitter: from terms to instructions.
//
// Registers are taken and given back like a stack: a scope's variables, then what a sequence holds, then the parts of
// the expression at hand. A term writes its target only as the last thing that it does, so the target may be a
// variable that the term also reads.
#ifndef HS_CSHARP_EMITTER_EMITTER_H
#define HS_CSHARP_EMITTER_EMITTER_H

#include "csharp/bytecode.h"
#include "csharp/types/model.h"

typedef uint32_t cs_register;

// For a term whose value is not wanted.
#define CS_NO_TARGET HS_NONE

// A `finally` that the code being emitted must run before it leaves.
typedef struct cs_guard {
    cs_label start;
    cs_register way_back, kept; // what is being returned or thrown meanwhile
    struct cs_guard *outer;
} cs_guard;

typedef struct cs_emitter {
    cs_program *program;
    cs_function *function;
    cs_register top;          // the first that is free
    cs_register variable_top; // those from here up hold no variable
    cs_guard *guard;
    uint32_t guard_count;
    hs_slots label_positions; // by number
    hs_slots jumps;           // whose operand is still a label's number
    cs_place place;
    int depth;
    bool is_in_endless_loop; // the innermost has no condition
    bool is_too_large;
} cs_emitter;

typedef void cs_emission(cs_emitter *emitter, const cs_term *term, cs_register target);

// ---- code.c

void hs_cs_emit(cs_emitter *emitter, cs_opcode opcode, uint32_t a, uint32_t b, uint32_t c);
// Sets the `mode` of the last instruction.
void hs_cs_set_mode(cs_emitter *emitter, unsigned mode);
void hs_cs_emit_move(cs_emitter *emitter, cs_register target, cs_register source);
void hs_cs_emit_constant(cs_emitter *emitter, cs_register target, cs_value value);
void hs_cs_emit_jump(cs_emitter *emitter, cs_opcode opcode, uint32_t a, uint32_t b, cs_label *label);
void hs_cs_place_label(cs_emitter *emitter, cs_label *label);
cs_register hs_cs_take_register(cs_emitter *emitter);
uint32_t hs_cs_add_site(cs_emitter *emitter, cs_site site);

// ---- values.c

// Puts a term's value in `target`, which may be CS_NO_TARGET.
void hs_cs_emit_term(cs_emitter *emitter, const cs_term *term, cs_register target);
// Puts it in the next register.
cs_register hs_cs_push(cs_emitter *emitter, const cs_term *term);
// Gives a register that holds it: a variable's own, unless `later` may change that first. `later` may be null.
cs_register hs_cs_operand(cs_emitter *emitter, const cs_term *term, const cs_term *later);
// Calls a method with the receiver and arguments of `term`. `last` is the value for a setter, or null.
void hs_cs_emit_call(cs_emitter *emitter, const cs_term *term, cs_member *method, const cs_term *last,
                     cs_register target);

// ---- places.c

cs_emission hs_cs_emit_read, hs_cs_emit_assignment, hs_cs_emit_address;
// The register with the object of the nearest scope that has one, starting from this one.
cs_register hs_cs_scope_object(cs_emitter *emitter, const cs_scope *scope);

// ---- control.c

cs_emission hs_cs_emit_condition, hs_cs_emit_sequence, hs_cs_emit_choice, hs_cs_emit_scope, hs_cs_emit_loop,
    hs_cs_emit_label, hs_cs_emit_goto, hs_cs_emit_return, hs_cs_emit_catch, hs_cs_emit_finally;

#endif
