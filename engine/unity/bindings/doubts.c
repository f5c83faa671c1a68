// Keeping a running world's `scripted` marks true.
//
// The importer has marked all that each script may write, as far as the saved file tells. Running adds two things. A
// line of a start that has been passed needs no mark any more. And where code was passed over, the objects that it
// would have met are known, also those that scripts have made or handed round. So the arm that an assumption did not
// take, what is handed to unknown code, and a callback that met a limit are each a *doubt*: once no script is running,
// it is asked what it may write, with the world for a stage.
#include "unity/bindings/director.h"

#include "core/file.h"
#include "csharp/inspection.h"
#include "unity/bindings/natives/natives.h"
#include "unity/writes/writes.h"

#include <string.h>

enum { MOST_DOUBTS = 256, MOST_ITEMS = 1024, DEEPEST_LIST = 3 };
// What is marked here only adds to the importer's marks, and is asked after every step, so it gets far less work.
enum { MOST_WORK_OF_DOUBTS = 200000 };

typedef struct live_stage {
    hs_stage stage;
    hs_director *director;
} live_stage;

// ---- Marks

static bool has_same_words(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}

// Takes one of the node's marks away, or adds one. Either may be null.
static void rewrite_marks(hs_director *d, hs_spot spot, const hs_scripted_change *dropped,
                          const hs_scripted_change *added) {
    const hs_scripted *old = scene_part(spot.scene, spot.slot, HS_SCRIPTED);
    hs_scripted scripted = old ? *old : hs_scripted_defaults();
    const hs_arena_mark mark = hs_arena_here(&d->scratch);
    hs_scripted_change *changes = hs_arena_allocate(&d->scratch, (scripted.count + 1) * sizeof *changes);
    hs_went_well(d, changes ? HS_OK : HS_ERROR_MEMORY);
    if (changes) {
        size_t count = 0;
        for (size_t i = 0; i < scripted.count; i++)
            if (&scripted.changes[i] != dropped)
                changes[count++] = scripted.changes[i];
        if (added)
            changes[count++] = *added;
        scripted.changes = changes;
        scripted.count = count;
        hs_put_component(d, spot, HS_SCRIPTED, &scripted);
    }
    hs_arena_rewind(&d->scratch, mark);
}

void hs_add_mark(hs_director *d, hs_spot spot, hs_scripted_change change) {
    const hs_scripted *scripted = scene_part(spot.scene, spot.slot, HS_SCRIPTED);
    for (size_t i = 0; scripted && i < scripted->count; i++) {
        const hs_scripted_change *known = &scripted->changes[i];
        const bool is_same = known->field == change.field && known->to == change.to &&
                             has_same_words(known->component, change.component);
        if (is_same && (!known->at_start || known->line == change.line))
            return;
    }
    rewrite_marks(d, spot, NULL, &change);
}

void hs_drop_mark(hs_director *d, hs_spot spot, hs_scripted_field field, hs_scripted_value to) {
    const hs_scripted *scripted = scene_part(spot.scene, spot.slot, HS_SCRIPTED);
    for (size_t i = 0; scripted && i < scripted->count; i++) {
        const hs_scripted_change *change = &scripted->changes[i];
        if (!change->at_start || change->field != field || !change->file ||
            (change->to != HS_TO_UNKNOWN && change->to != to))
            continue;
        const hs_source here = hs_cs_locate(d->program, hs_cs_here(d->machine).place);
        if (here.file && here.line == change->line &&
            strcmp(hs_path_base(here.file), hs_path_base(change->file)) == 0) {
            rewrite_marks(d, spot, change, NULL);
            return;
        }
    }
}

// ---- The world as a stage. A find's `object` is one more than the index of its object in the heap.

static hs_director *director_at(const hs_stage *stage) {
    return ((const live_stage *)stage)->director;
}

static cs_value value_of(const hs_find *find) {
    return (cs_value){.object = (uint32_t)((uintptr_t)find->object - 1), .kind = CS_OBJECT};
}

// `out` is of nothing unless the value is an object in the world, or one of the game's classes.
static hs_status read_find(hs_stage *stage, cs_value value, hs_find *out) {
    hs_director *d = director_at(stage);
    cs_type *type = value.kind == CS_OBJECT ? hs_cs_type_of(d->machine, value) : NULL;
    *out = (hs_find){.kind = HS_FOUND_NOTHING};
    if (!type)
        return HS_OK;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): it is never read through
    hs_find find = {.kind = HS_FOUND_VALUE, .name = type->name, .object = (const void *)((uintptr_t)value.object + 1)};
    HS_TRY(hs_class_of_type(stage->code, type, &find.script));
    const bool is_game_object = type == d->lore->game_object;
    if (is_game_object || hs_cs_type_is(d->program, type, d->lore->component)) {
        const hs_spot spot = hs_spot_of(d, hs_cs_peek_field(d->machine, value, d->lore->node));
        find.kind = is_game_object ? HS_FOUND_GAME_OBJECT : HS_FOUND_COMPONENT;
        find.slot = spot.scene == d->scene ? spot.slot : 0;
    }
    if (find.kind == HS_FOUND_VALUE ? find.script != NULL : find.slot != 0)
        *out = find;
    return HS_OK;
}

static hs_status add_value(hs_stage *stage, cs_value value, int depth, hs_finds *out);

// Loading an asset could run the game's code, so only references to nodes are followed.
static bool may_be_read(cs_value peeked) {
    return peeked.kind == CS_OBJECT || (peeked.kind == CS_LAZY && hs_refers_to_node(peeked));
}

static hs_status add_items(hs_stage *stage, cs_value list, int depth, hs_finds *out) {
    cs_machine *machine = director_at(stage)->machine;
    for (uint32_t i = 0; i < hs_cs_item_count(machine, list) && i < MOST_ITEMS; i++) {
        stage->work++;
        if (may_be_read(hs_cs_peek_item(machine, list, i)))
            HS_TRY(add_value(stage, hs_cs_get_item(machine, list, i), depth + 1, out));
    }
    return HS_OK;
}

static hs_status add_value(hs_stage *stage, cs_value value, int depth, hs_finds *out) {
    hs_director *d = director_at(stage);
    const cs_type *type = value.kind == CS_OBJECT ? hs_cs_type_of(d->machine, value) : NULL;
    if (type && hs_cs_item_type(d->program, type))
        return depth < DEEPEST_LIST ? add_items(stage, value, depth, out) : HS_OK;
    hs_find find;
    HS_TRY(read_find(stage, value, &find));
    return find.kind == HS_FOUND_NOTHING ? HS_OK : HS_PUSH(director_allocator(d), out, find);
}

static hs_status add_field(hs_stage *stage, const hs_find *holder, cs_member *field, hs_finds *out) {
    hs_director *d = director_at(stage);
    const cs_value object = value_of(holder);
    if (!hs_cs_is(d->machine, object, field->owner) || !may_be_read(hs_cs_peek_field(d->machine, object, field)))
        return HS_OK;
    return add_value(stage, hs_cs_get_field(d->machine, object, field), 0, out);
}

static hs_status add_components(hs_stage *stage, cs_value game_object, const char *class, hs_finds *out) {
    hs_director *d = director_at(stage);
    if (game_object.kind != CS_OBJECT)
        return HS_OK;
    uint32_t kept = out->count;
    const uint32_t first = kept;
    HS_TRY(add_value(stage, hs_cs_get_field(d->machine, game_object, d->lore->components), 0, out));
    for (uint32_t i = first; i < out->count; i++)
        if (hs_find_is_a(&out->items[i], class))
            out->items[kept++] = out->items[i];
    out->count = kept;
    return HS_OK;
}

static hs_status add_parts(hs_stage *stage, uint32_t slot, const char *class, hs_finds *out) {
    hs_director *d = director_at(stage);
    const cs_value game_object = hs_object_at(d, (hs_spot){.scene = d->scene, .slot = slot});
    return strcmp(class, "GameObject") == 0 ? add_value(stage, game_object, 0, out)
                                            : add_components(stage, game_object, class, out);
}

static hs_status add_scripts_of(hs_stage *stage, cs_value game_object, hs_finds *out) {
    const hs_director *d = director_at(stage);
    const cs_value components = hs_cs_peek_field(d->machine, game_object, d->lore->components);
    const uint32_t count = components.kind == CS_OBJECT ? hs_cs_item_count(d->machine, components) : 0;
    for (uint32_t i = 0; i < count; i++) {
        const cs_value component = hs_cs_peek_item(d->machine, components, i);
        hs_find find = {.kind = HS_FOUND_NOTHING};
        stage->work++;
        if (component.kind == CS_OBJECT && !hs_cs_type_of(d->machine, component)->is_bound)
            HS_TRY(read_find(stage, component, &find));
        if (find.script)
            HS_TRY(HS_PUSH(director_allocator(d), out, find));
    }
    return HS_OK;
}

static hs_status add_scripts(hs_stage *stage, hs_finds *out) {
    hs_director *d = director_at(stage);
    HS_EACH_NODE (slot, &d->scene->graph, 0) {
        const cs_value game_object = hs_made_object_at(d, (hs_spot){.scene = d->scene, .slot = slot});
        if (game_object.kind == CS_OBJECT)
            HS_TRY(add_scripts_of(stage, game_object, out));
    }
    return HS_OK;
}

// What saved calls pass has been marked on import.
static hs_status add_passed(hs_stage *stage, const hs_find *script, const cs_member *method, hs_finds *out,
                            bool *is_called) {
    (void)stage, (void)script, (void)method, (void)out;
    *is_called = false;
    return HS_OK;
}

static const char *key_of(hs_stage *stage, const hs_find *component) {
    const hs_director *d = director_at(stage);
    const int64_t part = cs_as_integer(hs_cs_peek_field(d->machine, value_of(component), d->lore->part));
    const hs_saved_parts parts = hs_saved_parts_of(&d->scene->graph, component->slot);
    return part > 0 && part < parts.count ? hs_key_of_tick(&parts.items[part]) : NULL;
}

// A start has either run, or still has its marks from the import.
static hs_status mark(hs_stage *stage, const hs_find *target, hs_scripted_change change) {
    hs_director *d = director_at(stage);
    if (target->slot && !change.at_start && change.file) {
        change.file = hs_shown_file(d, change.file);
        hs_add_mark(d, (hs_spot){.scene = d->scene, .slot = target->slot}, change);
    }
    return d->status;
}

static const hs_stage_calls CALLS = {.add_scripts = add_scripts,
                                     .add_parts = add_parts,
                                     .add_field = add_field,
                                     .add_passed = add_passed,
                                     .key_of = key_of,
                                     .mark = mark};

// ---- Doubts

// Each comes up once between two inputs, though it may be met in every frame.
static void add_doubt(hs_director *d, cs_value self, hs_passed_over code) {
    const uint64_t what = hs_hash_combine((uintptr_t)code.method + code.from, (uintptr_t)code.arm);
    const uint64_t key = hs_hash_combine(what, self.kind == CS_OBJECT ? self.object : HS_NONE);
    const bool is_games = !code.method || !code.method->owner->is_bound;
    if (!is_games || d->doubts.count == MOST_DOUBTS || hs_map_get(&d->said, key) != HS_NONE)
        return;
    hs_cs_keep(d->machine, kept_key(HS_KEPT_DOUBT, d->doubts.count), self.kind == CS_OBJECT ? self : cs_null());
    if (hs_went_well(d, hs_map_put(director_allocator(d), &d->said, key, 1)))
        hs_went_well(d, HS_PUSH(director_allocator(d), &d->doubts, code));
}

static bool note_jump(void *jumps, const cs_term *term) {
    *(bool *)jumps |= term->kind == TERM_RETURN || term->kind == TERM_GOTO || term->kind == TERM_THROW;
    return !*(bool *)jumps;
}

// If an arm leaves the method or goes elsewhere in it, the choice was about the lines after it too.
void hs_doubt_assumption(hs_director *d, const cs_assumption *assumption) {
    bool jumps = false;
    if (assumption->taken)
        hs_cs_walk(assumption->taken, note_jump, &jumps);
    if (assumption->not_taken) {
        jumps |= assumption->not_taken->kind == TERM_GOTO;
        add_doubt(d, assumption->self, (hs_passed_over){.method = assumption->method, .arm = assumption->not_taken});
    }
    if (jumps)
        add_doubt(d, assumption->self, (hs_passed_over){.method = assumption->method, .from = assumption->place});
}

void hs_doubt_handed(cs_machine *machine, cs_value value, bool is_receiver, const cs_unbound *to) {
    (void)to;
    hs_director *d = director_of(machine);
    const cs_type *type = value.kind == CS_OBJECT ? hs_cs_type_of(machine, value) : NULL;
    cs_value self;
    cs_member *method;
    for (uint32_t i = 0; type && (method = hs_cs_delegate_method(machine, value, i, &self)) != NULL; i++)
        add_doubt(d, self, (hs_passed_over){.method = method});
    if (type && !is_receiver && !type->is_bound && type->kind == TYPE_CLASS)
        add_doubt(d, value, (hs_passed_over){0});
}

// A trace holds only the innermost calls. If the callback's own is lost, it may be any method of the script.
static void doubt_cut_script(hs_director *d, cs_value script, const cs_failure *failure) {
    const cs_trace_line outermost = failure->trace[failure->trace_count - 1];
    if (failure->trace_count < CS_MAX_TRACE) {
        if (hs_cs_is(d->machine, script, outermost.method->owner))
            add_doubt(d, script, (hs_passed_over){.method = outermost.method, .from = outermost.place});
        return;
    }
    static const char *const starts[] = {"Awake", "Start"};
    cs_type *type = hs_cs_type_of(d->machine, script);
    add_doubt(d, script, (hs_passed_over){0});
    for (size_t i = 0; i < HS_COUNT(starts); i++)
        if (hs_method_of(d, type, starts[i], 0))
            add_doubt(d, script, (hs_passed_over){.method = hs_method_of(d, type, starts[i], 0)});
}

// The callback's own script is on the node that is speaking.
void hs_doubt_cut_callback(hs_director *d, const cs_failure *failure) {
    const cs_value object =
        hs_made_object_at(d, (hs_spot){.scene = d->scene, .slot = scene_slot(d->scene, d->speaker)});
    if (failure->trace_count == 0 || object.kind != CS_OBJECT)
        return;
    const cs_value components = hs_cs_peek_field(d->machine, object, d->lore->components);
    for (uint32_t i = 0; components.kind == CS_OBJECT && i < hs_cs_item_count(d->machine, components); i++) {
        const cs_value component = hs_cs_peek_item(d->machine, components, i);
        if (component.kind == CS_OBJECT && !hs_cs_type_of(d->machine, component)->is_bound)
            doubt_cut_script(d, component, failure);
    }
}

static hs_status mark_doubts(hs_director *d, hs_stage *stage) {
    HS_TRY(hs_open_code(stage->code));
    for (uint32_t i = 0; i < d->doubts.count; i++) {
        const hs_passed_over code = d->doubts.items[i];
        hs_find self;
        HS_TRY(read_find(stage, hs_cs_kept(d->machine, kept_key(HS_KEPT_DOUBT, i)), &self));
        if (code.method)
            HS_TRY(hs_mark_passed_over(stage, &self, code));
        else if (self.script)
            HS_TRY(hs_mark_script(stage, &self));
    }
    return hs_code_status(stage->code);
}

void hs_settle_doubts(hs_director *d) {
    if (d->doubts.count == 0)
        return;
    hs_code code = {.project = director_project(d)};
    live_stage live = {.stage = {.calls = &CALLS,
                                 .code = &code,
                                 .graph = &d->scene->graph,
                                 .work = HS_MOST_MARKING_WORK - MOST_WORK_OF_DOUBTS},
                       .director = d};
    hs_went_well(d, mark_doubts(d, &live.stage));
    if (code.shelf)
        hs_free_stage(&live.stage);
    hs_close_code(&code);
    while (d->doubts.count > 0)
        hs_cs_keep(d->machine, kept_key(HS_KEPT_DOUBT, --d->doubts.count), cs_null());
}
