// Emitting the terms that decide what runs next: conditions, choices, loops, scopes, jumps and guards.
#include "csharp/emitter/emitter.h"

// ---- Conditions

// A condition that is being emitted as jumps. Each operand of `&&` and `||` is a decision of its own.
typedef struct branch {
    bool jumps_if; // the value on which it jumps; on the other it goes on
    cs_label *label;
    cs_decision decision; // its condition is set under a `!`, which is then named as a whole
} branch;

static void emit_branch(cs_emitter *emitter, const cs_term *term, branch how);

static branch inverted(branch how) {
    how.jumps_if = !how.jumps_if;
    how.decision.is_negated = !how.decision.is_negated;
    return how;
}

static void emit_test(cs_emitter *emitter, cs_opcode opcode, cs_register a, cs_register b, branch how) {
    how.decision.position = emitter->function->code.count;
    if (!emitter->function->is_bound)
        CS_ADD(emitter->program, &emitter->function->decisions, how.decision);
    hs_cs_emit_jump(emitter, opcode, a, b, how.label);
    hs_cs_set_mode(emitter, how.jumps_if);
}

// All six come down to `<` and `==`: a >= b is !(a < b), and a > b is b < a.
static void compare_integers(cs_emitter *emitter, const cs_term *term, branch how) {
    const cs_operator op = term->op;
    const cs_register left = hs_cs_operand(emitter, term->left, term->right);
    const cs_register right = hs_cs_operand(emitter, term->right, NULL);
    if (op == CS_NOT_EQUAL || op == CS_GREATER_OR_EQUAL || op == CS_LESS_OR_EQUAL)
        how = inverted(how);
    if (op == CS_EQUAL || op == CS_NOT_EQUAL)
        emit_test(emitter, OP_JUMP_IF_EQUAL, left, right, how);
    else if (op == CS_LESS || op == CS_GREATER_OR_EQUAL)
        emit_test(emitter, OP_JUMP_IF_LESS, left, right, how);
    else
        emit_test(emitter, OP_JUMP_IF_LESS, right, left, how);
}

static void branch_on_operand(cs_emitter *emitter, const cs_term *term, branch how) {
    if (!how.decision.condition)
        how.decision.condition = term->syntax;
    const bool is_comparison = term->kind == TERM_COMPUTE && hs_cs_is_comparison(term->op);
    const bool is_null_test =
        term->kind == TERM_SAME && term->right->kind == TERM_CONSTANT && term->right->constant.kind == CS_NULL;
    if (is_comparison && term->operands != CS_ULONG && !cs_kind_in(term->operands, CS_REAL_KINDS))
        compare_integers(emitter, term, how);
    else if (is_null_test || term->kind == TERM_IS_ABSENT)
        emit_test(emitter, is_null_test ? OP_JUMP_IF_NULL : OP_JUMP_IF_ABSENT, hs_cs_operand(emitter, term->left, NULL),
                  0, how);
    else
        emit_test(emitter, OP_JUMP_IF, hs_cs_operand(emitter, term, NULL), 0, how);
}

static void branch_on_list(cs_emitter *emitter, const cs_term *term, branch how) {
    const bool deciding_value = term->kind == TERM_ANY;
    cs_label after = {0};
    branch early = how;
    early.jumps_if = deciding_value;
    early.label = how.jumps_if == deciding_value ? how.label : &after;
    for (uint32_t i = 0; i < term->items.count; i++)
        emit_branch(emitter, term->items.items[i], i + 1 < term->items.count ? early : how);
    if (term->items.count == 0 && how.jumps_if != deciding_value)
        hs_cs_emit_jump(emitter, OP_JUMP, 0, 0, how.label);
    hs_cs_place_label(emitter, &after);
}

// Emits all of a sequence but its last item. What it holds keeps its register.
static void emit_steps(cs_emitter *emitter, const cs_term *sequence, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        const cs_term *step = sequence->items.items[i];
        if (step->kind == TERM_HOLD) {
            step->variable->index = hs_cs_push(emitter, step->left);
            emitter->variable_top = emitter->top;
        } else {
            hs_cs_emit_term(emitter, step, CS_NO_TARGET);
        }
    }
}

static void branch_by_kind(cs_emitter *emitter, const cs_term *term, branch how) {
    if (term->kind == TERM_CONSTANT && !term->constant.unknown) {
        if (cs_as_bool(term->constant) == how.jumps_if)
            hs_cs_emit_jump(emitter, OP_JUMP, 0, 0, how.label);
    } else if (term->kind == TERM_NOT) {
        if (!how.decision.condition)
            how.decision.condition = term->syntax;
        emit_branch(emitter, term->left, inverted(how));
    } else if (term->kind == TERM_ALL || term->kind == TERM_ANY) {
        branch_on_list(emitter, term, how);
    } else if (term->kind == TERM_SEQUENCE && term->type->kind != TYPE_VOID) {
        emit_steps(emitter, term, term->items.count - 1);
        emit_branch(emitter, term->items.items[term->items.count - 1], how);
    } else if (term->kind == TERM_RETYPE) {
        emit_branch(emitter, term->left, how);
    } else {
        branch_on_operand(emitter, term, how);
    }
}

static void emit_branch(cs_emitter *emitter, const cs_term *term, branch how) {
    emitter->is_too_large |= emitter->depth >= CS_MAX_TERM_DEPTH;
    if (emitter->is_too_large)
        return;
    const cs_register top = emitter->top, variable_top = emitter->variable_top;
    const cs_place place = emitter->place;
    emitter->place = term->syntax->place;
    emitter->depth++;
    branch_by_kind(emitter, term, how);
    emitter->depth--;
    emitter->place = place;
    emitter->top = top;
    emitter->variable_top = variable_top;
}

void hs_cs_emit_condition(cs_emitter *emitter, const cs_term *term, cs_register target) {
    cs_label fails = {0}, end = {0};
    emit_branch(emitter, term,
                (branch){.jumps_if = false, .label = &fails, .decision = {.when_true = term, .when_false = term}});
    hs_cs_emit_constant(emitter, target, cs_bool(true));
    hs_cs_emit_jump(emitter, OP_JUMP, 0, 0, &end);
    hs_cs_place_label(emitter, &fails);
    hs_cs_emit_constant(emitter, target, cs_bool(false));
    hs_cs_place_label(emitter, &end);
}

// ---- Choices and loops

// What is left of a choice once the conditions before `position` have failed.
static const cs_term *rest_of_choice(cs_emitter *emitter, const cs_term *choice, uint32_t position) {
    const uint32_t count = choice->items.count - position;
    if (count <= 1)
        return count == 1 ? choice->items.items[position] : NULL;
    cs_term *rest = CS_NEW(emitter->program, cs_term);
    *rest = *choice;
    rest->items = (cs_terms){.items = choice->items.items + position, .count = count};
    return rest;
}

static bool ends_by_leaving(const cs_term *arm) {
    while (arm->kind == TERM_SCOPE || (arm->kind == TERM_SEQUENCE && arm->items.count > 0))
        arm = arm->kind == TERM_SCOPE ? arm->left : arm->items.items[arm->items.count - 1];
    return arm->kind == TERM_RETURN || (arm->kind == TERM_GOTO && arm->syntax->kind == NODE_BREAK);
}

static bool is_always_true(const cs_term *condition) {
    return !condition || (condition->kind == TERM_CONSTANT && cs_as_bool(condition->constant));
}

void hs_cs_emit_choice(cs_emitter *emitter, const cs_term *term, cs_register target) {
    cs_label end = {0};
    uint32_t i = 0;
    for (; i + 1 < term->items.count; i += 2) {
        const cs_term *result = term->items.items[i + 1], *rest = rest_of_choice(emitter, term, i + 2);
        cs_label next = {0};
        branch how = {.jumps_if = false, .label = &next, .decision = {.when_true = result, .when_false = rest}};
        how.decision.leaves_loop = emitter->is_in_endless_loop && ends_by_leaving(result);
        const bool only_jumps = result->kind == TERM_GOTO && result->label->finally_depth >= emitter->guard_count;
        if (only_jumps) {
            how.jumps_if = true;
            how.label = result->label;
        }
        emit_branch(emitter, term->items.items[i], how);
        if (only_jumps)
            continue;
        hs_cs_emit_term(emitter, result, target);
        if (rest)
            hs_cs_emit_jump(emitter, OP_JUMP, 0, 0, &end);
        hs_cs_place_label(emitter, &next);
    }
    if (i < term->items.count)
        hs_cs_emit_term(emitter, term->items.items[i], target);
    hs_cs_place_label(emitter, &end);
}

// The test comes after the body, so that a round takes one jump.
void hs_cs_emit_loop(cs_emitter *emitter, const cs_term *term, cs_register target) {
    (void)target;
    cs_label body = {0}, test = {0};
    if (term->left)
        hs_cs_emit_jump(emitter, OP_JUMP, 0, 0, &test);
    hs_cs_place_label(emitter, &body);
    const bool was_in_endless_loop = emitter->is_in_endless_loop;
    emitter->is_in_endless_loop = is_always_true(term->left);
    hs_cs_emit_term(emitter, term->right, CS_NO_TARGET);
    emitter->is_in_endless_loop = was_in_endless_loop;
    hs_cs_place_label(emitter, &test);
    if (term->left)
        emit_branch(
            emitter, term->left,
            (branch){.jumps_if = true, .label = &body, .decision = {.is_of_loop = true, .when_true = term->right}});
    else
        hs_cs_emit_jump(emitter, OP_JUMP, 0, 0, &body);
}

// ---- Sequences and scopes

void hs_cs_emit_sequence(cs_emitter *emitter, const cs_term *term, cs_register target) {
    const bool has_value = target != CS_NO_TARGET && term->items.count > 0;
    emit_steps(emitter, term, term->items.count - has_value);
    if (has_value)
        hs_cs_emit_term(emitter, term->items.items[term->items.count - 1], target);
}

void hs_cs_emit_scope(cs_emitter *emitter, const cs_term *term, cs_register target) {
    cs_scope *scope = term->scope;
    if (scope->captured_count > 0) {
        scope->index = hs_cs_take_register(emitter);
        hs_cs_emit(emitter, OP_NEW_SCOPE, scope->index, hs_cs_scope_object(emitter, scope->outer),
                   1 + scope->captured_count);
    }
    HS_EACH (cs_variable *, each, &scope->variables) {
        cs_variable *variable = *each;
        if (variable->is_parameter && variable->captured_slot != 0)
            hs_cs_emit(emitter, OP_SET_FIELD, variable->index, scope->index, variable->captured_slot);
        if (variable->is_parameter || variable->captured_slot != 0)
            continue;
        variable->index = hs_cs_take_register(emitter);
        if (!variable->is_set_first)
            hs_cs_emit_constant(emitter, variable->index, cs_opaque(emitter->place));
    }
    emitter->variable_top = emitter->top;
    hs_cs_emit_term(emitter, term->left, target);
}

// ---- Jumps and guards

void hs_cs_emit_label(cs_emitter *emitter, const cs_term *term, cs_register target) {
    (void)target;
    hs_cs_place_label(emitter, term->label);
}

static void run_guards_down_to(cs_emitter *emitter, uint32_t depth) {
    cs_guard *guard = emitter->guard;
    for (uint32_t count = emitter->guard_count; count > depth && guard; count--, guard = guard->outer)
        hs_cs_emit_jump(emitter, OP_ENTER_FINALLY, guard->way_back, 0, &guard->start);
}

void hs_cs_emit_goto(cs_emitter *emitter, const cs_term *term, cs_register target) {
    (void)target;
    run_guards_down_to(emitter, term->label->finally_depth);
    hs_cs_emit_jump(emitter, OP_JUMP, 0, 0, term->label);
}

// The result waits in the outermost guard's register, which no `finally` uses for anything else.
void hs_cs_emit_return(cs_emitter *emitter, const cs_term *term, cs_register target) {
    (void)target;
    if (!term->left) {
        run_guards_down_to(emitter, 0);
        hs_cs_emit(emitter, OP_RETURN_NOTHING, 0, 0, 0);
        return;
    }
    cs_register result = hs_cs_operand(emitter, term->left, NULL);
    const cs_guard *outermost = emitter->guard;
    while (outermost && outermost->outer)
        outermost = outermost->outer;
    if (outermost) {
        hs_cs_emit_move(emitter, outermost->kept, result);
        result = outermost->kept;
    }
    run_guards_down_to(emitter, 0);
    hs_cs_emit(emitter, OP_RETURN, result, 0, 0);
}

// Sends what is thrown between `start` and here to the instruction after the next, which jumps past the handler.
static void add_handler(cs_emitter *emitter, uint32_t start, cs_register exception, cs_label *end) {
    const uint32_t here = emitter->function->code.count;
    const cs_handler handler = {.start = start, .end = here, .target = here + 1, .exception = exception};
    CS_ADD(emitter->program, &emitter->function->handlers, handler);
    hs_cs_emit_jump(emitter, OP_JUMP, 0, 0, end);
}

void hs_cs_emit_catch(cs_emitter *emitter, const cs_term *term, cs_register target) {
    (void)target;
    cs_label end = {0};
    const uint32_t start = emitter->function->code.count;
    hs_cs_emit_term(emitter, term->left, CS_NO_TARGET);
    term->variable->index = hs_cs_take_register(emitter);
    emitter->variable_top = emitter->top;
    add_handler(emitter, start, term->variable->index, &end);
    hs_cs_emit_term(emitter, term->right, CS_NO_TARGET);
    hs_cs_place_label(emitter, &end);
}

// A `finally` is emitted once, as a little subroutine that each way out of the `try` calls.
void hs_cs_emit_finally(cs_emitter *emitter, const cs_term *term, cs_register target) {
    (void)target;
    cs_label end = {0};
    cs_guard guard = {.outer = emitter->guard};
    guard.way_back = hs_cs_take_register(emitter);
    guard.kept = hs_cs_take_register(emitter);
    emitter->variable_top = emitter->top;
    const uint32_t start = emitter->function->code.count;
    emitter->guard = &guard;
    emitter->guard_count++;
    hs_cs_emit_term(emitter, term->left, CS_NO_TARGET);
    emitter->guard_count--;
    emitter->guard = guard.outer;
    hs_cs_emit_jump(emitter, OP_ENTER_FINALLY, guard.way_back, 0, &guard.start);
    add_handler(emitter, start, guard.kept, &end);
    hs_cs_emit_jump(emitter, OP_ENTER_FINALLY, guard.way_back, 0, &guard.start);
    hs_cs_emit(emitter, OP_THROW, guard.kept, 0, 0);
    hs_cs_place_label(emitter, &guard.start);
    hs_cs_emit_term(emitter, term->right, CS_NO_TARGET);
    hs_cs_emit(emitter, OP_LEAVE_FINALLY, guard.way_back, 0, 0);
    hs_cs_place_label(emitter, &end);
}
