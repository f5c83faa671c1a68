// What a world asks of its game's code: the calls of behaviour/runtime.h. Each hands its work to the prelude's class
// Entry.
#include "unity/bindings/director.h"

#include "core/assert.h"
#include "unity/bindings/natives/natives.h"

#include <plumbing/files.h>

static cs_value handle_of(const hs_director *d, uint32_t slot) {
    return cs_long(hs_handle_at(d, (hs_spot){.scene = d->scene, .slot = slot}));
}

static hs_status assume(hs_runtime *runtime, const char *assumed) {
    hs_director *d = (hs_director *)runtime;
    hs_assumed parsed;
    HS_TRY(hs_parse_assumed(assumed, &parsed, &d->world->error));
    const hs_status status = hs_cs_assume(d->machine, parsed.file, parsed.line, parsed.value);
    if (status != HS_ERROR_NOT_FOUND)
        return status;
    return WORLD_REFUSE(d->world, "the game has no script %.500s with a line %d", parsed.file, parsed.line);
}

const char *hs_opened_file(const hs_director *d) {
    const hs_graph *graph = &d->scene->graph;
    return graph->ledgers.count > 0 ? graph->ledgers.items[0]->files.items[0].name : "";
}

static hs_status start(hs_runtime *runtime) {
    hs_director *d = (hs_director *)runtime;
    const hs_game_setup setup = hs_world_setup(d->world);
    for (size_t i = 0; i < setup.assumed_count; i++)
        HS_TRY(assume(runtime, setup.assumed[i]));
    for (size_t i = 0; i < setup.pref_count; i++) {
        const cs_value pref = hs_string_of(d, setup.prefs[i]);
        hs_enter(d, "Prefer", &pref, 1);
    }
    hs_text whole = {.allocator = *director_allocator(d)};
    hs_path_absolute(&whole, hs_opened_file(d));
    hs_went_well(d, hs_text_status(&whole));
    runtime->state.scene_file = hs_shown_file(d, hs_text_chars(&whole));
    const cs_value name = hs_string_of(d, hs_project_name_of(director_project(d), hs_text_chars(&whole)));
    hs_register_load(d, (hs_spot){.scene = d->scene, .slot = graph_entry(&d->scene->graph, 0)->first_child});
    d->is_alone = !cs_as_bool(hs_enter(d, "Open", &name, 1));
    hs_start_scene(d, "Begin", hs_text_chars(&whole));
    hs_text_free(&whole);
    return hs_finish_call(d);
}

static hs_status adopt(hs_runtime *runtime, uint32_t first) {
    hs_director *d = (hs_director *)runtime;
    hs_begin_step(d);
    hs_register_load(d, (hs_spot){.scene = d->scene, .slot = first});
    for (uint32_t top = first; top; top = graph_entry(&d->scene->graph, top)->next)
        hs_make_scripts(d, (hs_spot){.scene = d->scene, .slot = top});
    return hs_finish_call(d);
}

// Whether one of its scripts has yet to hear that the node was switched.
static bool owes_message(hs_director *d, cs_value game_object) {
    if (hs_cs_type_of(d->machine, game_object) != d->lore->game_object)
        return false;
    const hs_spot spot = hs_spot_of(d, hs_cs_peek_field(d->machine, game_object, d->lore->node));
    const bool is_active = spot.slot && spot.scene == d->scene && scene_state(spot.scene, spot.slot)->active;
    const cs_value components = hs_cs_peek_field(d->machine, game_object, d->lore->components);
    const uint32_t count = components.kind == CS_OBJECT ? hs_cs_item_count(d->machine, components) : 0;
    for (uint32_t i = 0; i < count; i++) {
        const cs_value script = hs_cs_peek_item(d->machine, components, i);
        if (hs_class_of(d, hs_cs_type_of(d->machine, script)).gets_messages &&
            cs_as_bool(hs_cs_peek_field(d->machine, script, d->lore->is_active)) != is_active)
            return true;
    }
    return false;
}

// A slot that has another node now, or none, may still keep the object of the one that was destroyed.
static cs_value object_kept_for(const hs_director *d, int64_t slot) {
    return hs_cs_kept(d->machine, kept_key(HS_KEPT_OBJECT, (uint32_t)slot));
}

static hs_status wake(hs_runtime *runtime) {
    hs_director *d = (hs_director *)runtime;
    if (director_changes(d) == d->changes_restored)
        return d->status;
    HS_EACH (const uint32_t, slot, &d->scene->touched)
        if (scene_state(d->scene, *slot)->touched & (HS_ACTIVITY | HS_RELISTED))
            hs_went_well(d, HS_PUSH(director_allocator(d), &d->switched, (int64_t)*slot));
    if (runtime->depth > 0)
        return d->status;
    uint32_t owing = 0;
    HS_EACH (const int64_t, slot, &d->switched)
        if (owes_message(d, object_kept_for(d, *slot)))
            d->switched.items[owing++] = *slot;
    d->switched.count = owing;
    if (owing == 0)
        return d->status;
    const cs_value objects =
        hs_cs_new_list(d->machine, hs_cs_array_type(d->program, d->lore->game_object), d->switched.count);
    for (uint32_t i = 0; objects.kind == CS_OBJECT && i < d->switched.count; i++)
        hs_cs_set_item(d->machine, objects, i, object_kept_for(d, d->switched.items[i]));
    d->switched.count = 0;
    hs_run_jobs(d, "Refresh", &objects, 1);
    return hs_finish_call(d);
}

// A node that a script made has its GameObject from the first, and no line.
static bool owns(hs_runtime *runtime, uint32_t slot) {
    hs_director *d = (hs_director *)runtime;
    if (graph_node_is_imported(&d->scene->graph, slot))
        return true;
    const bool is_written = scene_record(d->scene, slot)->origin.file != 0;
    return !is_written && hs_made_object_at(d, (hs_spot){.scene = d->scene, .slot = slot}).kind == CS_OBJECT;
}

// For what input sets off, and what a control does when a script sets it.
static hs_status run_for_node(hs_director *d, uint32_t slot, const char *method, const cs_value *arguments,
                              uint32_t count) {
    const bool was_routine = d->is_routine;
    const hs_node speaker = d->speaker;
    d->is_routine &= d->runtime.depth > 0;
    hs_object_at(d, (hs_spot){.scene = d->scene, .slot = slot});
    hs_run_jobs(d, method, arguments, count);
    d->is_routine = was_routine;
    d->speaker = speaker;
    return hs_finish_call(d);
}

static hs_status tell(hs_runtime *runtime, uint32_t slot, hs_when when, hs_button button) {
    hs_director *d = (hs_director *)runtime;
    const cs_value arguments[] = {handle_of(d, slot), hs_string_of(d, hs_when_name(when)), cs_int((int32_t)button)};
    return run_for_node(d, slot, "Tell", arguments, HS_COUNT(arguments));
}

static hs_status send(hs_runtime *runtime, uint32_t slot, const char *method) {
    hs_director *d = (hs_director *)runtime;
    const cs_value arguments[] = {handle_of(d, slot), hs_string_of(d, method)};
    return run_for_node(d, slot, "Send", arguments, HS_COUNT(arguments));
}

static hs_status give_cue(hs_runtime *runtime, uint32_t slot, const hs_cue *cue) {
    hs_director *d = (hs_director *)runtime;
    const cs_value arguments[] = {handle_of(d, slot), hs_string_of(d, cue->method),
                                  hs_string_of(d, cue->text ? cue->text : ""), cs_float(cue->number),
                                  cs_int(cue->integer)};
    hs_enter(d, "Cue", arguments, HS_COUNT(arguments));
    runtime->state.is_still = false;
    return hs_cs_status(d->machine);
}

static hs_status point(hs_runtime *runtime, hs_vec2 position, uint32_t target, hs_vec2 wheel) {
    hs_director *d = (hs_director *)runtime;
    const cs_value arguments[] = {cs_float(position.x), cs_float(position.y), handle_of(d, target), cs_float(wheel.x),
                                  cs_float(wheel.y)};
    hs_enter(d, "Point", arguments, HS_COUNT(arguments));
    return hs_finish_call(d);
}

static hs_status press(hs_runtime *runtime, const char *key, bool down) {
    hs_director *d = (hs_director *)runtime;
    if (down) {
        hs_begin_step(d);
        runtime->state.step = (hs_step_report){0};
    }
    const cs_value arguments[] = {hs_string_of(d, key), cs_bool(down)};
    const cs_value answer = hs_enter(d, "Press", arguments, HS_COUNT(arguments));
    const bool is_a_key = answer.kind != CS_BOOL || cs_as_bool(answer); // there is no answer once the budget is spent
    runtime->state.is_still = false;
    HS_TRY(hs_finish_call(d));
    return is_a_key ? HS_OK : HS_ERROR_NOT_FOUND;
}

// A scene may ask for the next one as it starts, but that is loaded only in the next frame.
static void carry_out_loads(hs_director *d) {
    enum { MOST_LOADS_IN_A_FRAME = 32 };
    for (int loads = 0; loads < MOST_LOADS_IN_A_FRAME; loads++) {
        const cs_value follows = cs_bool(hs_world_setup(d->world).follow);
        const cs_value path = hs_enter(d, "NextLoad", &follows, 1);
        if (path.kind != CS_OBJECT)
            return;
        hs_start_scene(d, "Load", hs_chars_of(d, path));
    }
}

static hs_status update(hs_runtime *runtime, float seconds) {
    hs_director *d = (hs_director *)runtime;
    HS_ASSERT(runtime->depth == 0);
    d->is_routine = true;
    carry_out_loads(d);
    d->work_before_frame = runtime->work;
    const cs_value length = cs_float(seconds);
    if (cs_as_bool(hs_enter(d, "BeginFrame", &length, 1))) {
        d->timeline.clock += (double)seconds;
        hs_cs_set_clock(d->machine, d->timeline.clock);
        hs_run_jobs(d, "Update", NULL, 0);
        runtime->depth++;
        runtime->work += (uint64_t)hs_cs_run_tasks(d->machine);
        runtime->depth--;
    }
    return hs_finish_call(d);
}

static hs_status finish_frame(hs_runtime *runtime) {
    hs_director *d = (hs_director *)runtime;
    hs_run_jobs(d, "FinishFrame", NULL, 0);
    d->frame_work = runtime->work - d->work_before_frame;
    d->is_routine = false;
    runtime->state.is_still = cs_as_bool(hs_enter(d, "IsStill", NULL, 0)) && isinf(hs_cs_next_task_time(d->machine));
    runtime->state.has_stopped_routine =
        runtime->state.time_scale == 0 && cs_as_bool(hs_enter(d, "HasStoppedRoutine", NULL, 0));
    return hs_finish_call(d);
}

static hs_status step(hs_runtime *runtime, float seconds) {
    hs_director *d = (hs_director *)runtime;
    const cs_value length = cs_float(seconds);
    d->is_routine = true;
    hs_run_jobs(d, "Step", &length, 1);
    d->is_routine = false;
    return hs_finish_call(d);
}

static bool is_listening(hs_director *d, hs_node node) {
    const hs_spot spot = {.scene = d->scene, .slot = scene_slot(d->scene, node)};
    return spot.slot && scene_part(d->scene, spot.slot, HS_CALLBACKS) && hs_made_object_at(d, spot).kind == CS_OBJECT;
}

static bool has_listener_above(hs_director *d, hs_node node) {
    uint32_t slot = scene_slot(d->scene, node);
    while (slot && !is_listening(d, scene_handle(d->scene, slot)))
        slot = scene_parent(d->scene, slot);
    return slot != 0;
}

static hs_status touch(hs_runtime *runtime, const hs_trigger_event *event) {
    static const char *const methods[][2] = {[HS_TRIGGER_ENTER] = {"OnTriggerEnter", "OnTriggerEnter2D"},
                                             [HS_TRIGGER_STAY] = {"OnTriggerStay", "OnTriggerStay2D"},
                                             [HS_TRIGGER_EXIT] = {"OnTriggerExit", "OnTriggerExit2D"}};
    hs_director *d = (hs_director *)runtime;
    const hs_node sides[] = {event->trigger, event->other_collider};
    for (size_t i = 0; event->sent && !event->of_entities && i < HS_COUNT(sides); i++) {
        if (!has_listener_above(d, sides[i]))
            continue;
        const cs_value arguments[] = {hs_string_of(d, methods[event->kind][event->dimension == HS_2D]),
                                      handle_of(d, scene_slot(d->scene, sides[i])),
                                      handle_of(d, scene_slot(d->scene, sides[1 - i]))};
        hs_run_jobs(d, "Touch", arguments, HS_COUNT(arguments));
    }
    return hs_finish_call(d);
}

// Scripts may change the contacts, so these are only noted, and told when all have been.
static void note_contacts(hs_director *d, const hs_space *space) {
    for (uint32_t id = 1; id < space->contacts.count; id++) {
        const hs_contact contact = space->contacts.items[id];
        for (size_t side = 0; contact.point_count > 0 && side < HS_COUNT(contact.fixtures); side++) {
            const hs_node own = space->fixtures.items[contact.fixtures[side]].node;
            const hs_node other = space->fixtures.items[contact.fixtures[1 - side]].node;
            const cs_value arguments[] = {handle_of(d, scene_slot(d->scene, own)),
                                          handle_of(d, scene_slot(d->scene, other)), cs_bool(space->flat)};
            if (has_listener_above(d, own))
                hs_enter(d, "Contact", arguments, HS_COUNT(arguments));
        }
    }
}

static hs_status collide(hs_runtime *runtime) {
    hs_director *d = (hs_director *)runtime;
    for (hs_dimension dimension = HS_3D; dimension <= HS_2D; dimension++)
        note_contacts(d, &d->world->run->physics.spaces[dimension]);
    hs_run_jobs(d, "Collide", NULL, 0);
    return hs_finish_call(d);
}

// Past this, a wait makes do with fewer and longer frames.
enum { WORK_OF_A_DEAR_FRAME = 10000 };

static float plan_frame(hs_runtime *runtime, hs_resting resting) {
    hs_director *d = (hs_director *)runtime;
    if (resting.frames == 0) {
        d->jobs_run = 0;
        d->work_before_rest = runtime->work;
    }
    const bool is_spent =
        d->jobs_run >= HS_MAX_REST_CALLBACKS || runtime->work - d->work_before_rest >= HS_MAX_INSTRUCTIONS;
    const double left = is_spent ? 0 : HS_MAX_REST_SECONDS - resting.seconds;
    const bool is_dear = resting.frames > 0 && d->frame_work > WORK_OF_A_DEAR_FRAME;
    const double next_task = hs_cs_next_task_time(d->machine) - d->timeline.clock;
    const cs_value arguments[] = {cs_float((float)resting.seconds),      cs_float((float)left),
                                  cs_int((int32_t)resting.frames),       cs_bool(is_dear),
                                  cs_int((int32_t)resting.quiet_frames), cs_float((float)next_task)};
    return (float)cs_as_real(hs_enter(d, "PlanFrame", arguments, HS_COUNT(arguments)));
}

static hs_status list_keys(hs_runtime *runtime, hs_key_names *out) {
    hs_director *d = (hs_director *)runtime;
    const cs_value names = hs_enter(d, "AskedKeys", NULL, 0);
    for (uint32_t i = 0; names.kind == CS_OBJECT && i < hs_cs_item_count(d->machine, names); i++) {
        const char *name = hs_chars_of(d, hs_cs_get_item(d->machine, names, i));
        hs_went_well(d, HS_PUSH(director_allocator(d), out, hs_keep_words(d, name)));
    }
    return hs_finish_call(d);
}

static hs_unbound_members list_unbound(hs_runtime *runtime) {
    return hs_rank_unbound(((hs_director *)runtime)->lease);
}

const hs_runtime_calls hs_director_calls = {.start = start,
                                            .adopt = adopt,
                                            .wake = wake,
                                            .assume = assume,
                                            .owns = owns,
                                            .tell = tell,
                                            .send = send,
                                            .cue = give_cue,
                                            .point = point,
                                            .press = press,
                                            .update = update,
                                            .finish_frame = finish_frame,
                                            .step = step,
                                            .touch = touch,
                                            .collide = collide,
                                            .plan_frame = plan_frame,
                                            .save = hs_save_director,
                                            .restore = hs_restore_director,
                                            .release = hs_release_director,
                                            .list_keys = list_keys,
                                            .unbound = list_unbound};
