// What happens where the code that is needed is not here: calls are passed over, and branches are assumed.
#include "csharp/machine/machine.h"

cs_value hs_cs_unknown(const cs_machine *machine) {
    return cs_opaque(hs_cs_current_place(machine));
}

// ---- Passing over

static void hand_over(cs_machine *machine, const cs_unbound *to, cs_value value, bool is_receiver) {
    const cs_object *object = cs_object_of(machine, value);
    if (value.kind == CS_OBJECT && object->shape != SHAPE_STRING && machine->host.handed)
        machine->host.handed(machine, value, is_receiver, to);
}

cs_value hs_cs_pass_over(cs_machine *machine, cs_unbound what, const cs_value *values, uint32_t count,
                         bool has_receiver) {
    enum { COST = 20 };
    machine->fuel -= COST;
    what.place = hs_cs_current_place(machine);
    if (machine->host.passed_over)
        machine->host.passed_over(machine, &what);
    // What is read from an unknown is as old as that.
    const bool continues = has_receiver && count > 0 && values[0].kind == CS_OPAQUE;
    const cs_value result = cs_opaque(continues ? values[0].unknown : what.place);
    for (uint32_t i = 0; i < count; i++) {
        if (values[i].kind == CS_REFERENCE) {
            hand_over(machine, &what, hs_cs_read_referent(machine, values[i]), false);
            hs_cs_write_referent(machine, values[i], result);
        } else {
            hand_over(machine, &what, values[i], has_receiver && i == 0);
        }
    }
    return result;
}

// ---- Assuming

static const cs_decision *decision_at(const cs_function *function, uint32_t position) {
    uint32_t low = 0, high = function->decisions.count - 1;
    while (low < high) {
        const uint32_t middle = (low + high) / 2;
        if (function->decisions.items[middle].position < position)
            low = middle + 1;
        else
            high = middle;
    }
    HS_ASSERT(function->decisions.items[low].position == position);
    return &function->decisions.items[low];
}

static const cs_scope *outermost_scope(const cs_scope *scope) {
    while (scope->outer)
        scope = scope->outer;
    return scope;
}

// A lambda finds `this` in the outermost of the scope objects that it was made with.
cs_value hs_cs_self_of(const cs_machine *machine, const cs_member *method, cs_value first_register) {
    if (!method->enclosing)
        return cs_is_static(method) ? cs_null() : first_register;
    const cs_scope *root = outermost_scope(method->scope);
    const uint32_t slot = root->variables.count > 0 ? root->variables.items[0]->captured_slot : 0;
    const cs_object *scope = cs_object_of(machine, first_register);
    for (const cs_scope *inner = method->scope; inner != root; inner = inner->outer)
        if (inner->captured_count > 0 && scope->count > 0)
            scope = cs_object_of(machine, scope->slots[0]);
    return slot > 0 && slot < scope->count ? scope->slots[slot] : cs_null();
}

bool hs_cs_decide(cs_machine *machine, bool outcome, cs_place unknown) {
    enum { COST = 20 };
    cs_frame *frame = machine->frame;
    const cs_function *function = frame->function;
    if (function->is_bound) {
        frame->doubt = frame->doubt ? frame->doubt : unknown;
        return outcome;
    }
    const cs_decision *decision = decision_at(function, (uint32_t)(frame->next - function->code.items) - 1);
    const uint32_t chosen = hs_map_get(&machine->turned, decision->condition->place);
    bool value = chosen == HS_NONE ? outcome != decision->is_negated : chosen != 0;
    // `while (node != null) node = node.parent` ends in the real game, but never on a stand-in.
    const bool goes_round = value ? decision->is_of_loop : decision->leaves_loop;
    if (goes_round && ++machine->assumed_rounds > CS_MAX_ASSUMED_ROUNDS)
        value = !value;
    const cs_assumption assumption = {.place = decision->condition->place,
                                      .condition = decision->condition->text,
                                      .condition_length = decision->condition->length,
                                      .value = value,
                                      .is_turned = chosen != HS_NONE,
                                      .unknown = unknown,
                                      .method = function->method,
                                      .self = hs_cs_self_of(machine, function->method, frame->registers[0]),
                                      .taken = value ? decision->when_true : decision->when_false,
                                      .not_taken = value ? decision->when_false : decision->when_true};
    machine->fuel -= COST;
    if (machine->host.assumed)
        machine->host.assumed(machine, &assumption);
    return value != decision->is_negated;
}

static bool ends_path(const char *path, const char *end) {
    const size_t path_length = strlen(path), length = strlen(end);
    if (length > path_length || strcmp(path + path_length - length, end) != 0)
        return false;
    return length == path_length || path[path_length - length - 1] == '/' || path[path_length - length - 1] == '\\';
}

hs_status hs_cs_assume(cs_machine *machine, const char *file, int line, bool value) {
    hs_status status = HS_ERROR_NOT_FOUND;
    HS_EACH (cs_file *, each, &machine->program->files) {
        const cs_file *source = *each;
        const bool has_line = line > 0 && (cs_place)line - 1 <= source->last_place - source->first_place;
        if (source->is_bound || !has_line || !ends_path(source->path, file))
            continue;
        HS_TRY(hs_map_put(&machine->program->allocator, &machine->turned, source->first_place + (cs_place)line - 1,
                          value));
        status = HS_OK;
    }
    return status;
}
