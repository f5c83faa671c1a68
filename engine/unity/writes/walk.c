// From a script's methods, through all that they call, to marks.
#include "unity/writes/follow.h"

#include "unity/code/builtins.h"

#include <string.h>

enum {
    DEEPEST_CALL = 16,
    // Code that is given none of the stage's objects can reach them only through a singleton or a search. That is
    // mostly done near the top, and following it further would read whole libraries.
    DEEPEST_BARE_CALL = 2,
    DEEPEST_VALUE = 4, // of saved values within one another
    WORK_OF_A_FRAME = 16,
};

// How a method was reached.
typedef struct way {
    uint32_t by;      // the slot of the script that it started from
    bool is_at_start; // straight from Awake or Start, which run once
    int depth, bare_depth;
} way;

static hs_status walk_frame(hs_stage *stage, const hs_frame *frame, way came);
static hs_status walk_entries(hs_stage *stage, const hs_find *self, way came);

// ---- Writes

static hs_scripted_value value_of(const hs_frame *frame, const hs_write *write) {
    const hs_constant constant = hs_constant_of(frame, write->value);
    if (!constant.term || constant.term->kind != TERM_CONSTANT)
        return write->to;
    const cs_value value = constant.term->constant;
    if (value.unknown || (value.kind == CS_BOOL) == (write->field == HS_SCRIPTED_ALPHA))
        return HS_TO_UNKNOWN;
    return (cs_as_real(value) > 0) != constant.is_negated ? HS_TO_ON : HS_TO_OFF;
}

static bool is_transform(const hs_find *component) {
    return !component->script &&
           (strcmp(component->name, "RectTransform") == 0 || strcmp(component->name, "Transform") == 0);
}

// Words the change for what the write has led to. False if it means nothing there.
static bool fit_to(hs_stage *stage, const hs_write *write, const hs_find *target, hs_scripted_change *change) {
    if (target->kind == HS_FOUND_ASSET || target->kind == HS_FOUND_RESOURCE)
        return write->field == HS_SCRIPTED_COPIED;
    if (!target->slot || (write->class && !hs_find_is_a(target, write->class)))
        return false;
    const bool has_tick = target->kind == HS_FOUND_COMPONENT && !is_transform(target);
    if (write->field == HS_SCRIPTED_DESTROYED && target->kind == HS_FOUND_COMPONENT) {
        change->field = HS_SCRIPTED_ENABLED;
        change->to = HS_TO_OFF;
    }
    if (change->field == HS_SCRIPTED_ENABLED) {
        const char *key = has_tick ? stage->calls->key_of(stage, target) : NULL;
        change->component = key ? key : target->name;
        return has_tick;
    }
    if (change->field == HS_SCRIPTED_INTERACTABLE && hs_find_is_a(target, "CanvasGroup"))
        change->component = hs_tables[HS_GROUP]->name;
    else if (change->field == HS_SCRIPTED_SIZE && write->class && has_tick)
        change->component = stage->calls->key_of(stage, target); // a scaler or a camera
    return true;
}

static hs_status mark_write(hs_stage *stage, const hs_frame *frame, const hs_write *write, way came) {
    const hs_source source = hs_cs_locate(stage_program(stage), write->place);
    hs_scripted_change general = {.field = write->field,
                                  .to = value_of(frame, write),
                                  .by = came.by ? graph_handle(stage->graph, came.by) : (hs_node){0, 0},
                                  .method = frame->digest->method->name,
                                  .file = source.file,
                                  .line = source.line,
                                  .at_start = came.is_at_start && !write->is_put_off};
    hs_follower f = hs_start_question(stage);
    f.write = hs_hash_combine((uintptr_t)write, general.to * 2U + general.at_start);
    const uint32_t first = stage->finds.count;
    HS_TRY(hs_follow(&f, frame, write->target));
    const hs_stretch targets = finds_since(stage, first);
    for (uint32_t i = targets.first; i < targets.end; i++) {
        hs_scripted_change change = general;
        if (fit_to(stage, write, &stage->finds.items[i], &change))
            HS_TRY(stage->calls->mark(stage, &stage->finds.items[i], change));
    }
    stage->finds.count = first;
    // Such a write of a script's own that is lost on the way most often lands on it or somewhere below it.
    general.unresolved = targets.end == first && !f.was_spared && write->field == HS_SCRIPTED_RAYCAST_TARGET &&
                         came.depth == 0 && frame->self.kind == HS_FOUND_COMPONENT &&
                         hs_starts_from_self(write->target);
    return general.unresolved ? stage->calls->mark(stage, &frame->self, general) : HS_OK;
}

// ---- Calls

static bool has_staged_argument(const hs_stage *stage, hs_stretch arguments) {
    for (uint32_t i = arguments.first; i < arguments.end; i++)
        if (stage->finds.items[i].object || stage->finds.items[i].kind == HS_FOUND_RESOURCE)
            return true;
    return false;
}

// What a call runs on the objects of one class. It may be made on thousands, which come in runs of a class.
typedef struct resolution {
    bool is_known;
    const hs_game_class *class;
    const hs_digest *digest; // null if the class has no such method
    bool may_write;
} resolution;

static hs_status resolve(hs_stage *stage, const hs_call_site *call, const hs_find *self, resolution *out) {
    *out = (resolution){.is_known = true, .class = self->script};
    cs_member *method = hs_method_for(stage, call, self);
    if (!method)
        return HS_OK;
    HS_TRY(hs_digest_method(stage->code, method, &out->digest));
    return hs_digest_may_write(stage, out->digest, &out->may_write);
}

// `callee` has its arguments.
static hs_status walk_callee(hs_stage *stage, const hs_call_site *call, hs_frame *callee, bool is_given_objects,
                             resolution *last, way came) {
    came.bare_depth += !is_given_objects && !callee->self.object && !callee->self.maker;
    if (came.bare_depth > DEEPEST_BARE_CALL)
        return HS_OK;
    if (!last->is_known || last->class != callee->self.script)
        HS_TRY(resolve(stage, call, &callee->self, last));
    if (!last->digest)
        return HS_OK;
    callee->digest = last->digest;
    if (last->may_write)
        HS_TRY(walk_frame(stage, callee, came));
    if (callee->digest->method->kind != MEMBER_CONSTRUCTOR || !is_given_objects || callee->self.maker)
        return HS_OK;
    // An object that is made with some of the stage's may use them in any of its methods.
    hs_find made = callee->self;
    made.maker = callee;
    came.is_at_start = false;
    return walk_entries(stage, &made, came);
}

static hs_status follow_receivers(hs_follower *f, const hs_frame *frame, const hs_call_site *call,
                                  bool is_given_objects) {
    hs_stage *stage = f->stage;
    const uint32_t first = stage->finds.count;
    if (call->callee && cs_is_static(call->callee))
        return hs_add_find(f, (hs_find){.kind = HS_FOUND_NOTHING});
    HS_TRY(hs_follow(f, frame, call->receiver));
    const bool has_class = stage->finds.count > first && stage->finds.items[first].script;
    if (has_class || !call->callee)
        return HS_OK;
    // It is called on a copy, or on an object of another scene, which may still change what it is given.
    const bool is_made = call->callee->kind == MEMBER_CONSTRUCTOR;
    return is_given_objects || !is_made ? hs_add_blank(f, call->callee->owner) : HS_OK;
}

static hs_status walk_call(hs_stage *stage, const hs_frame *frame, const hs_call_site *call, way came) {
    bool may_write, is_entry;
    HS_TRY(hs_call_may_write(stage, call, &may_write));
    if (!may_write)
        return HS_OK;
    HS_TRY(hs_calls_entry(stage, call, &is_entry));
    hs_follower f = hs_start_question(stage);
    hs_frame callee = {0};
    const uint32_t first = stage->finds.count;
    HS_TRY(hs_follow_arguments(&f, frame, call->arguments, &callee));
    if (call->arguments.count == 0)
        callee.callers = HS_OUTER_CALLERS; // it has none, or is a delegate whose arguments are not known
    const bool is_given_objects = has_staged_argument(stage, finds_since(stage, first));
    const uint32_t first_receiver = stage->finds.count;
    if (is_given_objects || !is_entry)
        HS_TRY(follow_receivers(&f, frame, call, is_given_objects));
    came.is_at_start &= !call->is_put_off;
    came.depth++;
    resolution last = {.is_known = false};
    for (uint32_t i = first_receiver, end = stage->finds.count; i < end; i++) {
        callee.self = stage->finds.items[i];
        HS_TRY(walk_callee(stage, call, &callee, is_given_objects, &last, came));
    }
    stage->finds.count = first;
    return HS_OK;
}

// ---- Methods

static hs_status walk_lines(hs_stage *stage, const hs_frame *frame, cs_place from, way came) {
    const hs_digest *digest = frame->digest;
    for (uint32_t i = 0; i < digest->write_count; i++)
        if (digest->writes[i].place >= from)
            HS_TRY(mark_write(stage, frame, &digest->writes[i], came));
    for (uint32_t i = 0; i < digest->call_count; i++)
        if (digest->calls[i].place >= from)
            HS_TRY(walk_call(stage, frame, &digest->calls[i], came));
    return HS_OK;
}

static hs_status walk_frame(hs_stage *stage, const hs_frame *frame, way came) {
    if (came.depth > DEEPEST_CALL || stage->work++ > HS_MOST_MARKING_WORK)
        return HS_OK;
    const uint64_t key = hs_hash_combine(hs_key_of_frame(frame), came.is_at_start);
    if (hs_map_get(&stage->walked, key) != HS_NONE)
        return HS_OK;
    HS_TRY(hs_map_put(stage_allocator(stage), &stage->walked, key, 1));
    stage->work += WORK_OF_A_FRAME;
    return walk_lines(stage, frame, 0, came);
}

static hs_status is_called_from_outside(hs_stage *stage, const hs_find *self, const cs_member *method, bool *out) {
    const uint32_t first = stage->finds.count;
    *out = false;
    if (self->kind == HS_FOUND_COMPONENT)
        HS_TRY(stage->calls->add_passed(stage, self, method, &stage->finds, out));
    stage->finds.count = first;
    return HS_OK;
}

static hs_status walk_entries(hs_stage *stage, const hs_find *self, way came) {
    const hs_class_digest *class;
    HS_TRY(hs_digest_class(stage->code, self->script, &class));
    for (uint32_t i = 0; i < class->method_count; i++) {
        const hs_digested_method *each = &class->methods[i];
        bool is_called = false, may_write;
        HS_TRY(hs_digest_may_write(stage, each->digest, &may_write));
        if (may_write)
            HS_TRY(is_called_from_outside(stage, self, each->method, &is_called));
        if (!may_write || (!each->is_entry && !is_called))
            continue;
        came.is_at_start =
            self->kind == HS_FOUND_COMPONENT && !is_called && hs_is_listed(" Awake Start ", each->method->name);
        const hs_frame frame = {.digest = each->digest, .self = *self, .callers = HS_OUTER_CALLERS};
        HS_TRY(walk_frame(stage, &frame, came));
    }
    return HS_OK;
}

// A value of a serializable class has code of its own.
static hs_status walk_object(hs_stage *stage, hs_find self, way came, int depth) {
    HS_TRY(walk_entries(stage, &self, came));
    const cs_members fields = depth < DEEPEST_VALUE ? self.script->type->fields : (cs_members){0};
    HS_EACH (cs_member *, field, &fields) {
        const uint32_t first = stage->finds.count;
        cs_type *item = hs_cs_item_type(stage_program(stage), (*field)->type);
        const cs_type *type = item ? item : (*field)->type;
        if (!(*field)->owner->is_bound && !type->is_bound && (type->kind == TYPE_CLASS || type->kind == TYPE_STRUCT))
            HS_TRY(stage->calls->add_field(stage, &self, *field, &stage->finds));
        for (uint32_t i = first, end = stage->finds.count; i < end && stage->work++ <= HS_MOST_MARKING_WORK; i++)
            if (stage->finds.items[i].kind == HS_FOUND_VALUE)
                HS_TRY(walk_object(stage, stage->finds.items[i], came, depth + 1));
        stage->finds.count = first;
    }
    return HS_OK;
}

hs_status hs_mark_script(hs_stage *stage, const hs_find *script) {
    return walk_object(stage, *script, (way){.by = script->slot}, 0);
}

hs_status hs_mark_passed_over(hs_stage *stage, const hs_find *self, hs_passed_over code) {
    hs_frame frame = {.self = *self, .callers = HS_ALL_CALLERS};
    if (!code.arm && code.method->enclosing)
        code.arm = code.method->body;
    if (code.arm)
        HS_TRY(hs_digest_arm(stage->code, code.method, code.arm, &frame.digest));
    else
        HS_TRY(hs_digest_method(stage->code, code.method, &frame.digest));
    return walk_lines(stage, &frame, code.from, (way){.by = self->slot});
}
