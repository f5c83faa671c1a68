// Making a machine, and holding it to its limits.
#include "csharp/machine/machine.h"

// ---- Limits

void hs_cs_halt(cs_machine *machine, cs_outcome outcome) {
    if (machine->halt.outcome == CS_RETURNED) {
        machine->halt.outcome = outcome;
        hs_cs_fill_trace(machine, &machine->halt);
    }
    longjmp(*machine->program->escape, 1);
}

void hs_cs_refuel(cs_machine *machine) {
    machine->fuel += machine->fuel_set_aside;
    machine->fuel_set_aside = 0;
    if (machine->heap.state.bytes >= machine->heap.next_collection)
        hs_cs_collect(machine);
    if (machine->fuel < 0)
        hs_cs_halt(machine, CS_TOO_MANY_INSTRUCTIONS);
}

void hs_cs_charge(cs_machine *machine, int64_t instructions) {
    machine->fuel -= instructions;
}

int64_t hs_cs_instructions_taken(const cs_machine *machine) {
    return machine->host.max_instructions - machine->fuel - machine->fuel_set_aside;
}

void hs_cs_go_deeper(cs_machine *machine) {
    enum { COST = 8 };
    machine->fuel -= COST;
    if (machine->fuel + machine->fuel_set_aside < 0)
        hs_cs_halt(machine, CS_TOO_MANY_INSTRUCTIONS);
    if (machine->reentries >= CS_MAX_REENTRIES)
        hs_cs_halt(machine, CS_TOO_DEEP);
    machine->reentries++;
}

cs_depth hs_cs_begin(cs_machine *machine) {
    if (machine->reentries == 0) {
        machine->fuel = machine->host.max_instructions;
        machine->fuel_set_aside = 0;
        machine->bytes_taken = 0;
        machine->assumed_rounds = 0;
        machine->halt.outcome = CS_RETURNED;
        machine->is_throwing = false;
    }
    return (cs_depth){.frame = machine->frame,
                      .floor = machine->floor,
                      .reentries = machine->reentries,
                      .piece_count = machine->pieces.count};
}

void hs_cs_return_to_depth(cs_machine *machine, cs_depth depth) {
    machine->frame = depth.frame;
    machine->floor = depth.floor;
    machine->reentries = depth.reentries;
    machine->pieces.count = depth.piece_count;
    machine->is_throwing = false;
    if (machine->program->is_spoiled)
        machine->halt.outcome = CS_OUT_OF_MEMORY;
    machine->has_run_out_of_memory |= machine->halt.outcome == CS_OUT_OF_MEMORY;
}

// ---- What the host holds

cs_value hs_cs_lend(cs_machine *machine, cs_value value) {
    if (value.kind == CS_OBJECT && HS_PUSH(&machine->program->allocator, &machine->lent, value) != HS_OK)
        hs_cs_halt(machine, CS_OUT_OF_MEMORY);
    return value;
}

void hs_cs_forget(cs_machine *machine) {
    HS_ASSERT(machine->frame == machine->frames);
    machine->lent.count = 0;
    if (machine->heap.state.bytes >= machine->heap.next_collection)
        hs_cs_collect(machine);
}

void hs_cs_keep(cs_machine *machine, uint32_t key, cs_value value) {
    CS_GUARD(machine, hs_cs_put_on_shelf(machine, SHELF_KEPT, key, value));
}

cs_value hs_cs_kept(const cs_machine *machine, uint32_t key) {
    return cs_on_shelf(machine, SHELF_KEPT, key);
}

// ---- The machine

void *hs_cs_user(const cs_machine *machine) {
    return machine->host.user;
}

cs_program *hs_cs_program(const cs_machine *machine) {
    return machine->program;
}

hs_status hs_cs_status(const cs_machine *machine) {
    return machine->has_run_out_of_memory ? HS_ERROR_MEMORY : hs_cs_program_status(machine->program);
}

void hs_cs_set_clock(cs_machine *machine, double seconds) {
    machine->heap.state.clock = seconds;
}

static const size_t FRAMES_SIZE = (CS_MAX_CALL_DEPTH + 1) * sizeof(cs_frame);
static const size_t STACK_SIZE = CS_MAX_REGISTERS * sizeof(cs_value);

static hs_status start(cs_machine *machine) {
    const hs_allocator *allocator = &machine->program->allocator;
    machine->scratch.allocator = *allocator;
    machine->frame = machine->frames = hs_allocate(allocator, FRAMES_SIZE);
    machine->floor = machine->stack = hs_allocate(allocator, STACK_SIZE);
    if (!machine->frames || !machine->stack)
        return HS_ERROR_MEMORY;
    machine->frames[0] = (cs_frame){0};
    machine->frames_end = machine->frames + CS_MAX_CALL_DEPTH + 1;
    machine->stack_end = machine->stack;
    CS_GUARD(machine, hs_cs_start_heap(machine));
    return machine->halt.outcome == CS_RETURNED ? HS_OK : HS_ERROR_MEMORY;
}

hs_status hs_cs_create_machine(cs_program *program, const cs_host *host, cs_machine **out) {
    *out = NULL;
    cs_machine *machine = hs_allocate_zeroed(&program->allocator, sizeof *machine);
    if (!machine)
        return HS_ERROR_MEMORY;
    machine->program = program;
    machine->host = *host;
    if (host->max_instructions == 0)
        machine->host.max_instructions = CS_MAX_INSTRUCTIONS;
    if (host->max_heap_bytes == 0)
        machine->host.max_heap_bytes = CS_MAX_HEAP_BYTES;
    const hs_status status = start(machine);
    if (status == HS_OK)
        *out = machine;
    else
        hs_cs_destroy_machine(machine);
    return status;
}

void hs_cs_destroy_machine(cs_machine *machine) {
    if (!machine)
        return;
    const hs_allocator *allocator = &machine->program->allocator;
    hs_cs_free_heap(machine);
    if (machine->frames)
        hs_free(allocator, machine->frames, FRAMES_SIZE);
    if (machine->stack)
        hs_free(allocator, machine->stack, STACK_SIZE);
    HS_RELEASE(allocator, &machine->lent);
    HS_RELEASE(allocator, &machine->pieces);
    hs_text_free(&machine->scratch);
    hs_map_free(allocator, &machine->turned);
    hs_free(allocator, machine, sizeof *machine);
}
