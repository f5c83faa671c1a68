// A machine's insides.
//
// Two things end code early. An *exception* is C#'s: it sets `is_throwing`, and C code that may have caused one checks
// that and returns. A *halt* is a limit being passed: no script can catch it, and it jumps to the nearest CS_GUARD.
#ifndef HS_CSHARP_MACHINE_MACHINE_H
#define HS_CSHARP_MACHINE_MACHINE_H

#include "csharp/bytecode.h"
#include "csharp/machine/heap.h"
#include "csharp/types/model.h"

typedef struct cs_frame {
    const cs_function *function;
    const cs_instruction *next;
    cs_value *registers;
    // Bound code makes no assumptions. If it branches on an unknown, its result is unknown, and this says from where.
    cs_place doubt;
    uint32_t suspended; // the object that it is kept in when it yields, or 0
    bool returns_to_c;
} cs_frame;

// The first fields of System.Exception.
typedef enum cs_exception_slot {
    EXCEPTION_MESSAGE,
    EXCEPTION_TRACE, // methods and places in turn
    EXCEPTION_NULL,  // an array of the null that was dereferenced
} cs_exception_slot;

// The first fields of List<T>.
typedef enum cs_list_slot { LIST_ITEMS, LIST_COUNT } cs_list_slot;

typedef struct cs_units {
    const uint16_t *units;
    uint32_t length;
} cs_units;

struct cs_machine {
    // What may still be spent before the machine next stops to check its limits. A loop pays its length for each
    // round, and a call its function's. To have garbage collected, the heap moves it all to `fuel_set_aside`.
    int64_t fuel;
    int64_t fuel_set_aside;
    cs_heap heap;
    cs_program *program;
    cs_host host;

    cs_frame *frames, *frames_end;
    cs_frame *frame;             // the innermost; frames[0] stands for the host, and has no function
    cs_value *stack, *stack_end; // it ends where it has been cleared to, which is seldom far
    cs_value *floor;             // the registers below this are in use, even if no frame has them
    uint32_t reentries;

    bool is_throwing;
    bool is_new_exception; // it has not yet left the place where it was first thrown
    cs_value exception;
    cs_failure halt; // its outcome is CS_RETURNED unless there has been one
    bool has_run_out_of_memory;
    // Of the callback that is running.
    size_t bytes_taken;
    uint32_t assumed_rounds;

    HS_ARRAY(cs_value) lent;   // to the host
    HS_ARRAY(uint16_t) pieces; // of the strings that are being built, one within another
    hs_text scratch;
    hs_map turned; // places whose assumptions the host has chosen
};

// ---- machine.c: limits

__attribute__((noreturn)) void hs_cs_halt(cs_machine *machine, cs_outcome outcome);
// Collects garbage if that is due, and halts if the instructions are used up.
void hs_cs_refuel(cs_machine *machine);
// For C code that recurses on what a script made. Decrease `reentries` afterwards.
void hs_cs_go_deeper(cs_machine *machine);

typedef struct cs_depth {
    cs_frame *frame;
    cs_value *floor;
    uint32_t reentries, piece_count;
} cs_depth;

// Notes how deep the machine is. If no callback is running, it gives what follows a fresh allowance.
cs_depth hs_cs_begin(cs_machine *machine);
void hs_cs_return_to_depth(cs_machine *machine, cs_depth depth);

// As CS_PROTECT, and after a halt it puts the machine back at the depth where it was.
#define CS_GUARD(machine, ...)                                                                                         \
    do {                                                                                                               \
        const cs_depth depth_ = hs_cs_begin(machine);                                                                  \
        volatile bool has_finished_ = false;                                                                           \
        CS_PROTECT((machine)->program, __VA_ARGS__; has_finished_ = true);                                             \
        if (!has_finished_)                                                                                            \
            hs_cs_return_to_depth(machine, depth_);                                                                    \
    } while (0)

// Keeps a value alive until the native that is running returns.
cs_value hs_cs_lend(cs_machine *machine, cs_value value);

// ---- Objects

static inline cs_object *cs_object_at(const cs_machine *machine, uint32_t index) {
    return machine->heap.table.items[index];
}

// Anything else gives an object that has no slots.
static inline cs_object *cs_object_of(const cs_machine *machine, cs_value value) {
    return cs_object_at(machine, value.kind == CS_OBJECT ? value.object : 0);
}

static inline cs_object *cs_writable(cs_machine *machine, uint32_t index) {
    cs_object *object = cs_object_at(machine, index);
    return object->holders == 0 ? object : hs_cs_thaw(machine, index);
}

static inline cs_value cs_on_shelf(const cs_machine *machine, cs_shelf shelf, uint32_t position) {
    const cs_object *chunks = cs_object_at(machine, shelf);
    if (position / CS_CHUNK_SIZE >= chunks->count || chunks->slots[position / CS_CHUNK_SIZE].kind != CS_OBJECT)
        return cs_null();
    return cs_object_at(machine, chunks->slots[position / CS_CHUNK_SIZE].object)->slots[position % CS_CHUNK_SIZE];
}

// objects.c. The functions on slots do nothing, or give null, if there is no such slot.
cs_value hs_cs_make_instance(cs_machine *machine, cs_type *type);
cs_value hs_cs_make_default(cs_machine *machine, cs_type *type);
cs_value hs_cs_make_array(cs_machine *machine, cs_type *type, size_t count);
cs_value hs_cs_make_delegate_object(cs_machine *machine, cs_type *type, cs_member *method, cs_value target);
cs_value hs_cs_statics_of(cs_machine *machine, cs_type *type);
// Makes what is blank, and loads what is lazy.
cs_value hs_cs_read_slot(cs_machine *machine, cs_value object, uint32_t slot);
void hs_cs_write_slot(cs_machine *machine, cs_value object, uint32_t slot, cs_value value);
cs_value hs_cs_read_referent(cs_machine *machine, cs_value reference);
void hs_cs_write_referent(cs_machine *machine, cs_value reference, cs_value value);
// A shallow copy, but for the structs within it.
cs_value hs_cs_copy_object(cs_machine *machine, cs_value value);
// A copy if it is a struct, and otherwise itself.
cs_value hs_cs_copy_if_struct(cs_machine *machine, cs_value value);
// The value of a term that is a constant, a string or a default; and otherwise an unknown.
cs_value hs_cs_value_of_term(cs_machine *machine, const cs_term *term);
// The answer is unknown if it depends on a type that is absent.
cs_value hs_cs_test_type(cs_machine *machine, cs_value value, cs_type *type);

// equality.c. The `==` of references; Equals and GetHashCode as a type overrides them; and as it inherits them.
bool hs_cs_are_same(cs_machine *machine, cs_value a, cs_value b);
bool hs_cs_are_equal(cs_machine *machine, cs_value a, cs_value b);
int32_t hs_cs_hash_code(cs_machine *machine, cs_value value);
bool hs_cs_are_plainly_equal(cs_machine *machine, cs_value a, cs_value b);
int32_t hs_cs_plain_hash_code(cs_machine *machine, cs_value value);

// ---- strings.c. To build a string, note `pieces.count`, put pieces, and finish from what was noted.

// Anything but a string is empty.
cs_units hs_cs_units_of(const cs_machine *machine, cs_value value);
bool hs_cs_is_string(const cs_machine *machine, cs_value value);
cs_value hs_cs_make_string(cs_machine *machine, cs_units text);
cs_value hs_cs_make_string_from_utf8(cs_machine *machine, const char *utf8, size_t length);
void hs_cs_put(cs_machine *machine, cs_units text);
void hs_cs_put_unit(cs_machine *machine, uint16_t unit, size_t times);
void hs_cs_put_utf8(cs_machine *machine, const char *utf8);
// By its ToString; and by the one that it inherits.
void hs_cs_put_value(cs_machine *machine, cs_value value);
void hs_cs_put_plain_value(cs_machine *machine, cs_value value);
void hs_cs_put_type_name(cs_machine *machine, const cs_type *type);
cs_value hs_cs_finish_string(cs_machine *machine, uint32_t start);
void hs_cs_write_units(hs_text *out, cs_units text);
// The string as UTF-8, until this is next called.
const char *hs_cs_scratch_utf8(cs_machine *machine, cs_value string);
// numerals.c. False if the format is not one for such a number.
bool hs_cs_put_number(cs_machine *machine, cs_value number, cs_units format);

// ---- calls.c

// Starts a call whose values are at `base`. A native has run when this returns, and a function has a frame.
void hs_cs_enter(cs_machine *machine, cs_member *method, cs_value *base, uint32_t count);
cs_frame *hs_cs_push_frame(cs_machine *machine, const cs_function *function, cs_value *base);
// Ends the innermost frame, and gives its result to its caller.
void hs_cs_leave(cs_machine *machine, cs_value result);
// Calls from C, and runs to the end. The method is the very one to run, and the arguments are as it wants them.
cs_value hs_cs_run_method(cs_machine *machine, cs_member *method, cs_value self, const cs_value *arguments,
                          uint32_t count);
cs_value hs_cs_run_delegate(cs_machine *machine, cs_value delegate, const cs_value *arguments, uint32_t count);
// The first register that nothing uses.
cs_value *hs_cs_stack_top(const cs_machine *machine);

// run.c. Runs until the innermost frame has returned or thrown.
void hs_cs_run(cs_machine *machine);
// instructions.c. Carries out any instruction of the innermost frame, in full.
void hs_cs_execute(cs_machine *machine, cs_instruction instruction);

// ---- exceptions.c

// Throws a new exception of a bound type, and gives null.
cs_value hs_cs_raise(cs_machine *machine, const char *type, const char *message);
cs_value hs_cs_raise_null(cs_machine *machine, cs_value null);
// Whether the host would have this null be an unknown, now that it is used.
bool hs_cs_is_excused(cs_machine *machine, cs_value null);
void hs_cs_start_throwing(cs_machine *machine, cs_value exception);
// Leaves frames until one catches the exception, or one has returned to C.
void hs_cs_unwind(cs_machine *machine);
// Fills in the game's frames that are running.
void hs_cs_fill_trace(const cs_machine *machine, cs_failure *failure);
void hs_cs_report_exception(cs_machine *machine, cs_value exception);

// ---- unknowns.c

// The line of the game's code that is running, or else that of the bound code.
cs_place hs_cs_current_place(const cs_machine *machine);
// Tells the host of something unknown that was given these values, and gives the unknown that it results in.
cs_value hs_cs_pass_over(cs_machine *machine, cs_unbound what, const cs_value *values, uint32_t count,
                         bool has_receiver);
// The `this` of a method or lambda, from what its register 0 holds; or null.
cs_value hs_cs_self_of(const cs_machine *machine, const cs_member *method, cs_value first_register);
// The jump before `frame->next` has tested an unknown, whose stand-in gave `outcome`. Gives the outcome to go by.
bool hs_cs_decide(cs_machine *machine, bool outcome, cs_place unknown);

#endif
