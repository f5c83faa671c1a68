// The machine's instructions, and a compiled function.
//
// A function works on its own window of registers. Register 0 holds `this`, and the parameters follow. A call puts
// these in its caller's last registers, which become the callee's first, and the result takes the place of `this`.
#ifndef HS_CSHARP_BYTECODE_H
#define HS_CSHARP_BYTECODE_H

#include "csharp/terms.h"
#include "csharp/types/program.h"

// A, B and C are registers; K[b] is a constant; S[b] is a site; a jump goes to instruction c, and a conditional one
// does so if its test comes out as `mode`.
// clang-format off
#define CS_OPCODES(X) \
    X(MOVE, move)                   /* A = B */ \
    X(CONSTANT, constant)           /* A = K[b] */ \
    X(STRING, string)               /* A = S[b].literal */ \
    X(STATICS, statics)             /* A = the object that holds the statics of S[b].type, set up on first use */ \
    X(NEW, new_object)              /* A = a S[b].type whose fields have their defaults */ \
    X(NEW_SCOPE, new_scope)         /* A = an object of c slots, with B in the first */ \
    X(NEW_ARRAY, new_array)         /* A = a S[b].type with the lengths C, C+1, ... */ \
    X(DELEGATE, delegate)           /* A = a S[b].type for S[b].member of C; `mode` says to look it up on C */ \
    X(COPY, copy)                   /* A = a copy of the struct or record B */ \
    X(OVERWRITE, overwrite)         /* the fields of A = those of B */ \
    X(GET_FIELD, get_field)         /* A = slot c of B */ \
    X(SET_FIELD, set_field)         /* slot c of B = A */ \
    X(GET_ELEMENT, get_element)     /* A = B[C] */ \
    X(SET_ELEMENT, set_element)     /* B[C] = A */ \
    X(FLATTEN, flatten)             /* A = the position in B of the element [C, ..., C+mode] */ \
    X(LENGTH, length)               /* A = the length of the array or string B */ \
    X(CHARACTER, character)         /* A = B[C], of a string */ \
    X(REFER_TO_LOCAL, refer_to_local)     /* A = ref B */ \
    X(REFER_TO_FIELD, refer_to_field)     /* A = ref slot c of B */ \
    X(REFER_TO_ELEMENT, refer_to_element) /* A = ref B[C] */ \
    X(LOAD, load)                   /* A = what B refers to */ \
    X(STORE, store)                 /* what B refers to = A */ \
    X(ADD_INT, add_int)             /* A = B + C */ \
    X(ADD_SMALL, add_small)         /* A = B + c, of ints, with c signed */ \
    X(SUBTRACT_INT, subtract_int)   /* A = B - C */ \
    X(MULTIPLY_INT, multiply_int)   /* A = B * C */ \
    X(COMPUTE, compute)             /* A = B `mode` C, on numbers of `kind` */ \
    X(COMPUTE_CHECKED, compute)     /* the same, but it throws on overflow */ \
    X(CONVERT, convert)             /* A = the number B as a S[c].type; `mode` says that it is checked */ \
    X(NOT, negate)                  /* A = !B */ \
    X(SAME, same)                   /* A = B == C, for anything but numbers */ \
    X(IS, is)                       /* A = B is S[c].type */ \
    X(AS, as)                       /* A = B as S[c].type */ \
    X(CAST, cast)                   /* A = (S[c].type)B */ \
    X(JOIN, join)                   /* A = the c values from B on, as one string */ \
    X(JUMP, jump)                   /* always */ \
    X(JUMP_IF, jump_if)             /* tests A */ \
    X(JUMP_IF_LESS, jump_if_less)   /* tests A < B, of integers */ \
    X(JUMP_IF_EQUAL, jump_if_equal) /* tests A == B, of integers */ \
    X(JUMP_IF_NULL, jump_if_null)   /* tests A == null */ \
    X(JUMP_IF_ABSENT, jump_if_null) /* the same, but an unknown that is not null is no assumption */ \
    X(CALL, call)                   /* A = S[b].member(A+1, ...), with c arguments */ \
    X(CALL_METHOD, call_method)     /* the same on A, which must not be null */ \
    X(CALL_VIRTUAL, call_method)    /* the same, but the method is looked up on A */ \
    X(INVOKE, invoke)               /* A = the delegate A(A+1, ...), with c arguments */ \
    X(RETURN, leave)                /* returns A */ \
    X(RETURN_NOTHING, leave)        /* returns null */ \
    X(FREEZE, freeze)               /* A = a suspended copy of this frame, which goes on at instruction c */ \
    X(RESUME, resume)               /* runs the suspended frame A, sending it A+1; A = what it yields or returns */ \
    X(YIELD, yield)                 /* suspends this frame, and gives A to its resumer; then A = what is sent */ \
    X(THROW, throw_exception)       /* throws A */ \
    X(ENTER_FINALLY, enter_finally) /* A = where to come back to, and jumps */ \
    X(LEAVE_FINALLY, leave_finally) /* jumps to where A says */ \
    X(UNKNOWN, unknown)             /* A = unknown S[b], given the c values from A on; `mode`: A is its receiver */

typedef enum cs_opcode {
#define X(NAME, name) OP_##NAME,
    CS_OPCODES(X)
#undef X
} cs_opcode;
// clang-format on

typedef struct cs_instruction {
    unsigned opcode : 7; // a cs_opcode
    unsigned mode : 5;
    unsigned kind : 4; // a cs_kind
    unsigned a : 16;
    uint16_t b, c;
} cs_instruction;

// What an instruction needs that does not fit in it.
struct cs_site {
    uint32_t number; // among the program's, counted from 1
    cs_place place;
    cs_type *type;
    union {
        cs_member *member;
        const cs_literal *literal;
        cs_name name; // of an unknown
    };
    bool is_unparsed;
    // A virtual call remembers its last answer, and a cast the last type that passed.
    cs_type *last_type;
    cs_member *last_method;
};

// An exception in the instructions from `start` up to `end` goes to `target`, in a register. The innermost comes first.
typedef struct cs_handler {
    uint32_t start, end, target, exception;
} cs_handler;

// What to tell the host if the conditional jump at `position` meets an unknown.
typedef struct cs_decision {
    uint32_t position;
    const cs_node *condition;
    bool is_negated; // the condition, as it is written, is the opposite of the jump's test
    bool is_of_loop;
    bool leaves_loop; // if it is true, from one that has no condition of its own
    const cs_term *when_true, *when_false;
} cs_decision;

struct cs_function {
    cs_member *method;
    bool is_bound; // it belongs to the library or a prelude
    uint32_t register_count;
    HS_ARRAY(cs_instruction) code;
    HS_ARRAY(cs_value) constants;
    // For each site, the function of its member once that has been called. It spares the loop two loads from afar.
    const cs_function **callees;
    HS_ARRAY(cs_site *) sites;
    HS_ARRAY(cs_place) places; // one for each instruction
    HS_ARRAY(cs_handler) handlers;
    HS_ARRAY(cs_decision) decisions; // in the order of their positions
};

// Parses, binds and emits a method if that is still to do. Null if it has no body, or is beyond the limits.
cs_function *hs_cs_compile(cs_program *program, cs_member *method);

#endif
