// Following the language's own terms, and the game's own members.
#include "unity/writes/follow.h"

#include <string.h>

enum { DEEPEST_TERM = 200 };

static hs_status follow_term(hs_follower *f, const hs_frame *frame, const cs_term *term) {
    return hs_follow(f, frame, (hs_expression){.term = term});
}

// Follows what the frame's method puts into a variable, or what one of its functions returns.
static hs_status follow_fillings(hs_follower *f, const hs_frame *frame, hs_holder holder) {
    const hs_digest *digest = frame->digest;
    bool is_opened;
    HS_TRY(hs_open_holder(f, holder.variable ? (const void *)holder.variable : holder.function, hs_key_of_frame(frame),
                          &is_opened));
    if (!is_opened)
        return HS_OK;
    for (uint32_t i = 0; i < digest->filling_count; i++) {
        const hs_holder *filled = &digest->fillings[i].holder;
        if (filled->variable == holder.variable && filled->function == holder.function)
            HS_TRY(hs_follow(f, frame, digest->fillings[i].value));
    }
    return hs_close_holder(f);
}

// ---- Variables

static bool is_methods_parameter(const cs_variable *variable) {
    return variable->is_parameter && !variable->scope->function->enclosing;
}

static bool is_filled(const hs_digest *digest, const cs_variable *variable) {
    for (uint32_t i = 0; i < digest->filling_count; i++)
        if (digest->fillings[i].holder.variable == variable)
            return true;
    return false;
}

hs_constant hs_constant_of(const hs_frame *frame, const cs_term *term) {
    bool is_negated = false;
    for (term = term ? hs_bare_term(term) : NULL; term && term->kind == TERM_NOT; term = hs_bare_term(term->left))
        is_negated = !is_negated;
    if (term && (term->kind == TERM_CONSTANT || term->kind == TERM_STRING))
        return (hs_constant){.term = term, .is_negated = is_negated};
    const cs_variable *variable = term && term->kind == TERM_VARIABLE ? term->variable : NULL;
    if (!variable || !is_methods_parameter(variable) || frame->callers != HS_ONE_CALLER)
        return (hs_constant){0};
    if (variable->index - 1 >= HS_MOST_FOLLOWED_ARGUMENTS || is_filled(frame->digest, variable))
        return (hs_constant){0};
    hs_constant passed = frame->arguments[variable->index - 1].constant;
    passed.is_negated ^= is_negated;
    return passed;
}

// What the other methods of its class pass for a parameter.
static hs_status follow_own_callers(hs_follower *f, const hs_frame *frame, uint32_t index) {
    const hs_class_digest *class;
    bool is_opened = false;
    if (frame->self.script)
        HS_TRY(hs_open_holder(f, frame->digest, hs_identity_of(&frame->self) + index, &is_opened));
    if (!is_opened)
        return HS_OK;
    HS_TRY(hs_digest_class(f->stage->code, frame->self.script, &class));
    for (uint32_t i = 0; i < class->method_count && !hs_is_exhausted(f); i++) {
        const hs_frame caller = {.digest = class->methods[i].digest, .self = frame->self, .callers = HS_ALL_CALLERS};
        for (uint32_t j = 0; j < caller.digest->call_count; j++) {
            const hs_call_site *call = &caller.digest->calls[j];
            if (call->name == frame->digest->method->name && index < call->arguments.count)
                HS_TRY(follow_term(f, &caller, call->arguments.items[index]));
        }
    }
    return hs_close_holder(f);
}

static hs_status follow_parameter(hs_follower *f, const hs_frame *frame, const cs_variable *parameter) {
    hs_stage *stage = f->stage;
    const uint32_t index = parameter->index - 1, first = stage->finds.count;
    if (frame->callers == HS_ONE_CALLER && index < HS_MOST_FOLLOWED_ARGUMENTS)
        return hs_add_finds(f, &stage->finds, frame->arguments[index].finds);
    bool is_called;
    if (frame->self.kind == HS_FOUND_COMPONENT)
        HS_TRY(stage->calls->add_passed(stage, &frame->self, frame->digest->method, &stage->finds, &is_called));
    if (frame->callers == HS_ALL_CALLERS)
        HS_TRY(follow_own_callers(f, frame, index));
    return stage->finds.count == first ? hs_add_instances(f, parameter->type, NULL) : HS_OK;
}

static hs_status follow_variable(hs_follower *f, const hs_frame *frame, const cs_variable *variable) {
    const uint32_t first = f->stage->finds.count;
    if (is_methods_parameter(variable) && variable->index == 0)
        return frame->self.kind == HS_FOUND_NOTHING ? HS_OK : hs_add_find(f, frame->self);
    if (is_methods_parameter(variable))
        HS_TRY(follow_parameter(f, frame, variable));
    if (is_filled(frame->digest, variable))
        HS_TRY(follow_fillings(f, frame, (hs_holder){.variable = variable}));
    // An event may pass a lambda any script of the class that it takes.
    const bool is_lambdas = variable->is_parameter && !is_methods_parameter(variable);
    return is_lambdas && f->stage->finds.count == first ? hs_add_instances(f, variable->type, NULL) : HS_OK;
}

// ---- Calls

hs_status hs_follow_arguments(hs_follower *f, const hs_frame *caller, cs_terms arguments, hs_frame *callee) {
    callee->callers = HS_ONE_CALLER;
    for (uint32_t i = 0; i < arguments.count && i < HS_MOST_FOLLOWED_ARGUMENTS; i++) {
        const uint32_t first = f->stage->finds.count;
        if (hs_may_hold_objects(arguments.items[i]->type))
            HS_TRY(follow_term(f, caller, arguments.items[i]));
        callee->arguments[i] = (hs_argument){.finds = finds_since(f->stage, first),
                                             .constant = hs_constant_of(caller, arguments.items[i])};
    }
    callee->arguments_key = hs_key_of_arguments(f->stage, callee);
    return HS_OK;
}

cs_member *hs_method_for(const hs_stage *stage, const hs_call_site *call, const hs_find *self) {
    if (!call->callee)
        return hs_method_named(self->script, call->name,
                               call->arguments.count ? (int)call->arguments.count : CS_ANY_COUNT);
    if (cs_is_static(call->callee))
        return call->callee;
    cs_program *program = stage_program(stage);
    if (!self->script || !hs_cs_type_is(program, self->script->type, call->callee->owner))
        return NULL;
    return call->is_virtual ? hs_cs_override_in(program, self->script->type, call->callee) : call->callee;
}

// `callee` has its arguments.
static hs_status follow_result(hs_follower *f, const hs_call_site *call, hs_find self, hs_frame *callee) {
    cs_member *method = hs_method_for(f->stage, call, &self);
    if (!method)
        return self.kind == HS_FOUND_COPY ? hs_add_find(f, self) : HS_OK;
    callee->self = self;
    HS_TRY(hs_digest_method(f->stage->code, method, &callee->digest));
    return follow_fillings(f, callee, (hs_holder){.function = callee->digest->method});
}

static hs_status follow_call(hs_follower *f, const hs_frame *frame, const cs_term *term) {
    hs_stage *stage = f->stage;
    const hs_call_site call = {.callee = term->member, .is_virtual = term->is_virtual};
    if (call.callee->kind == MEMBER_CONSTRUCTOR)
        return hs_add_blank(f, call.callee->owner);
    if (call.callee->enclosing)
        return follow_fillings(f, frame, (hs_holder){.function = call.callee});
    const uint32_t first = stage->finds.count;
    hs_frame callee = {0};
    HS_TRY(hs_follow_arguments(f, frame, term->items, &callee));
    const uint32_t first_receiver = stage->finds.count;
    HS_TRY(term->left ? follow_term(f, frame, term->left) : hs_add_find(f, (hs_find){.kind = HS_FOUND_NOTHING}));
    const hs_stretch used = finds_since(stage, first);
    for (uint32_t i = first_receiver; i < used.end; i++)
        HS_TRY(follow_result(f, &call, stage->finds.items[i], &callee));
    hs_drop_finds(stage, used);
    return stage->finds.count == first ? hs_add_instances(f, term->type, NULL) : HS_OK;
}

// ---- Fields and properties

static bool fills_field(const hs_class_digest *class, const cs_member *field) {
    for (uint32_t i = 0; i < class->filling_count; i++)
        if (class->fillings[i].holder.field == field)
            return true;
    return false;
}

// Follows what the methods of one object put into a field, its own or another's.
static hs_status follow_stores(hs_follower *f, const hs_find *writer, const cs_member *field) {
    if (!writer->script)
        return HS_OK;
    const hs_class_digest *class;
    bool is_opened = false;
    HS_TRY(hs_digest_class(f->stage->code, writer->script, &class));
    if (fills_field(class, field))
        HS_TRY(hs_open_holder(f, field, hs_identity_of(writer), &is_opened));
    if (!is_opened)
        return HS_OK;
    for (uint32_t i = 0; i < class->filling_count; i++) {
        const hs_filling *filling = &class->fillings[i];
        if (filling->holder.field != field)
            continue;
        const hs_frame unknown_call = {.digest = filling->digest, .self = *writer, .callers = HS_ALL_CALLERS};
        const bool is_being_made = writer->maker && writer->maker->digest == filling->digest;
        HS_TRY(hs_follow(f, is_being_made ? writer->maker : &unknown_call, filling->value));
    }
    return hs_close_holder(f);
}

// A static field is filled by the scripts of its class, or else by that class's static methods.
static hs_status follow_static_field(hs_follower *f, cs_member *field) {
    hs_stage *stage = f->stage;
    const uint32_t first = stage->finds.count;
    HS_TRY(hs_add_instances(f, field->type, NULL));
    if (stage->finds.count > first || f->was_spared)
        return HS_OK;
    HS_TRY(hs_add_instances(f, field->owner, NULL));
    if (stage->finds.count == first)
        HS_TRY(hs_add_blank(f, field->owner));
    const hs_stretch writers = finds_since(stage, first);
    for (uint32_t i = writers.first; i < writers.end; i++) {
        const hs_find writer = stage->finds.items[i];
        HS_TRY(follow_stores(f, &writer, field));
    }
    hs_drop_finds(stage, writers);
    return HS_OK;
}

static hs_status follow_field(hs_follower *f, const hs_frame *frame, hs_find holder, cs_member *field) {
    hs_stage *stage = f->stage;
    const uint32_t first = stage->finds.count;
    if (holder.object)
        HS_TRY(stage->calls->add_field(stage, &holder, field, &stage->finds));
    HS_TRY(follow_stores(f, &holder, field));
    if (frame->self.script != holder.script)
        HS_TRY(follow_stores(f, &frame->self, field));
    // What is put in a field by ways that were not followed may be any script of its class.
    const bool is_handed = stage->finds.count == first && !(holder.object && hs_is_saved_field(field));
    return is_handed ? hs_add_instances(f, field->type, NULL) : HS_OK;
}

hs_status hs_follow_member(hs_follower *f, const hs_frame *frame, hs_find holder, cs_member *member) {
    if (!hs_may_hold_objects(member->type) || hs_is_exhausted(f))
        return HS_OK;
    // What lies in a copy or in another file is not looked into, so the whole stands for its parts.
    if (holder.kind == HS_FOUND_COPY || holder.kind == HS_FOUND_ASSET || holder.kind == HS_FOUND_RESOURCE)
        return hs_add_find(f, holder);
    hs_call_site getter = {.callee = member->getter, .is_virtual = true};
    const cs_member *method =
        member->kind == MEMBER_PROPERTY && member->getter ? hs_method_for(f->stage, &getter, &holder) : NULL;
    cs_member *field = storage_of(method ? method->property : member);
    if (field && cs_is_static(field))
        return follow_static_field(f, field);
    if (field)
        return holder.script ? follow_field(f, frame, holder, field) : HS_OK;
    const uint32_t first = f->stage->finds.count;
    if (cs_is_static(member)) // a singleton's Instance, however it is made
        HS_TRY(hs_add_instances(f, member->type, NULL));
    hs_frame callee = {.callers = HS_OUTER_CALLERS};
    return method && f->stage->finds.count == first ? follow_result(f, &getter, holder, &callee) : HS_OK;
}

static hs_status follow_games_member(hs_follower *f, const hs_frame *frame, const cs_term *term) {
    hs_stage *stage = f->stage;
    const uint32_t first = stage->finds.count;
    HS_TRY(term->left ? follow_term(f, frame, term->left) : hs_add_find(f, (hs_find){.kind = HS_FOUND_NOTHING}));
    const hs_stretch holders = finds_since(stage, first);
    for (uint32_t i = holders.first; i < holders.end; i++)
        HS_TRY(hs_follow_member(f, frame, stage->finds.items[i], term->member));
    hs_drop_finds(stage, holders);
    return HS_OK;
}

// ---- Terms

static hs_status follow_element(hs_follower *f, const hs_frame *frame, const cs_term *element) {
    hs_finds *finds = &f->stage->finds;
    uint32_t kept = finds->count;
    const uint32_t first = kept;
    HS_TRY(follow_term(f, frame, element->left));
    const cs_term *index = element->items.count == 1 ? hs_constant_of(frame, element->items.items[0]).term : NULL;
    const int64_t wanted = index && index->kind == TERM_CONSTANT ? cs_as_integer(index->constant) + 1 : 0;
    for (uint32_t i = first; i < finds->count; i++) {
        const uint32_t position = finds->items[i].position;
        finds->items[i].position = 0;
        if (!wanted || !position || position == wanted)
            finds->items[kept++] = finds->items[i];
    }
    finds->count = kept;
    return HS_OK;
}

static hs_status follow_each(hs_follower *f, const hs_frame *frame, cs_terms terms) {
    HS_EACH (cs_term *, term, &terms)
        if (hs_may_hold_objects((*term)->type))
            HS_TRY(follow_term(f, frame, *term));
    return HS_OK;
}

// The items are conditions and results in turn, and an odd one at the end is a result.
static hs_status follow_choice(hs_follower *f, const hs_frame *frame, cs_terms items) {
    for (uint32_t i = 0; i < items.count; i++)
        if (i % 2 == 1 || i + 1 == items.count)
            HS_TRY(follow_term(f, frame, items.items[i]));
    return HS_OK;
}

static hs_status follow_bare(hs_follower *f, const hs_frame *frame, const cs_term *term) {
    if (term->kind == TERM_VARIABLE)
        return follow_variable(f, frame, term->variable);
    if (term->kind == TERM_ELEMENT)
        return follow_element(f, frame, term);
    if (term->kind == TERM_ASSIGN)
        return follow_term(f, frame, term->right);
    if (term->kind == TERM_CHOICE)
        return follow_choice(f, frame, term->items);
    if (term->kind == TERM_NEW || term->kind == TERM_NEW_ARRAY)
        return follow_each(f, frame, term->right ? term->right->items : term->items);
    if (term->kind == TERM_DELEGATE && term->member->enclosing) // which stands for what it returns
        return follow_fillings(f, frame, (hs_holder){.function = term->member});
    hs_use use;
    if (!hs_read_use(term, &use))
        return HS_OK;
    if (!use_is_games(&use))
        return hs_follow_outer_use(f, frame, &use);
    return term->kind == TERM_CALL ? follow_call(f, frame, term) : follow_games_member(f, frame, term);
}

hs_status hs_follow(hs_follower *f, const hs_frame *frame, hs_expression expression) {
    if (f->depth >= DEEPEST_TERM || hs_is_exhausted(f))
        return HS_OK;
    if (expression.path)
        return hs_follow_path(f, frame, expression.path, expression.path_length);
    f->depth++;
    const hs_status status = expression.term ? follow_bare(f, frame, hs_bare_term(expression.term)) : HS_OK;
    f->depth--;
    return status;
}
