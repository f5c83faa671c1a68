// One frame: fixed steps, layout, the pointer, and what is in motion.
#include "world/world.h"

enum { MOST_STEPS_IN_A_FRAME = 1000000 };

hs_status hs_world_wake(hs_world *world) {
    return world_finish(world, hs_behaviour_sync(&world->run->behaviour));
}

static hs_status lay_out(hs_run *run) {
    HS_TRY(hs_behaviour_sync(&run->behaviour));
    const uint64_t switches = run->scene.switch_count, edits = run->scene.edit_count;
    HS_TRY(hs_layout_update(&run->layout));
    if (run->scene.switch_count != switches) // a scroll view has switched its bars
        HS_TRY(hs_behaviour_sync(&run->behaviour));
    return run->scene.edit_count != edits ? hs_layout_update(&run->layout) : HS_OK;
}

static hs_status settle(hs_world *world) {
    HS_TRY(hs_world_may_change(world));
    hs_run *run = world->run;
    run->layout.spares_inactive = world->spares_inactive;
    HS_TRY(lay_out(run));
    HS_TRY(hs_behaviour_list_toggles(&run->behaviour));
    HS_TRY(hs_physics_sync(&run->physics));
    HS_TRY(hs_picker_sync(&run->picker));
    if (run->scene.restructured)
        HS_TRY(hs_list_spawners(world));
    hs_scene_forget_changes(&run->scene);
    world->revision++;
    return HS_OK;
}

static bool is_settled(const hs_world *world) {
    return scene_is_settled(world_scene(world)) && !world->run->layout.resized;
}

hs_status hs_world_settle(hs_world *world) {
    return is_settled(world) ? HS_OK : world_finish(world, settle(world));
}

static hs_status explain_limit(hs_world *world, hs_status status) {
    if (status != HS_ERROR_LIMIT)
        return status;
    return HS_FAIL(
        &world->error, status, HS_NOWHERE,
        "too much overlaps: the limits are 2,000,000 contacts or trigger pairs, and 10,000,000 events in a frame");
}

// Settling after every step, and not only every frame, keeps the result the same at any frame rate.
static hs_status run_fixed_step(hs_world *world) {
    hs_physics *physics = &world->run->physics;
    HS_TRY(hs_world_settle(world));
    HS_TRY(hs_run_spawners(world, 1 / (double)world_scene(world)->graph.settings.steps_per_second));
    hs_runtime *runtime = world_runtime(world);
    if (runtime)
        HS_TRY(runtime->calls->step(runtime, 1 / world_scene(world)->graph.settings.steps_per_second));
    HS_TRY(hs_world_settle(world));
    world->era++;
    hs_scene_stop_tracking(world_scene(world));
    HS_TRY(explain_limit(world, hs_physics_step(physics)));
    HS_TRY(hs_world_settle(world));
    const uint32_t pairs = physics->pairs.count, first_event = physics->events.count;
    HS_TRY(explain_limit(world, hs_physics_sense(physics)));
    for (uint32_t i = first_event; runtime && i < physics->events.count; i++) {
        const hs_trigger_event event = physics->events.items[i];
        HS_TRY(runtime->calls->touch(runtime, &event));
    }
    if (runtime)
        HS_TRY(runtime->calls->collide(runtime));
    hs_scene_expire_last_paths(world_scene(world));
    world->revision += pairs != physics->pairs.count; // occupied triggers are drawn differently
    world->revision_at_last_step = world->revision;
    return HS_OK;
}

static hs_status begin_frame(hs_world *world) {
    hs_trigger_log *events = &world->run->physics.events;
    events->count = world->pointer.events.count = world->pointer.mouse.events.count = 0;
    hs_scene_drop_expired_paths(world_scene(world));
    HS_EACH (const hs_trigger_event, exit, &world->exits_by_reset)
        HS_TRY(HS_PUSH(&world->allocator, events, *exit));
    world->exits_by_reset.count = 0;
    HS_EACH (const hs_pointer_event, event, &world->early_events)
        HS_TRY(HS_PUSH(&world->allocator, &world->pointer.events, *event));
    world->early_events.count = 0;
    world->frame_count++;
    hs_call_log_begin_frame(&world->calls, world->frame_count);
    return HS_OK;
}

hs_status hs_world_point(hs_world *world, hs_pointer *pointer, uint64_t frame) {
    const uint32_t first = pointer->events.count, first_message = pointer->mouse.events.count;
    const hs_vec2 wheel = pointer->scroll;
    HS_TRY(hs_world_settle(world));
    HS_EACH (const hs_button_change, change, &pointer->changes)
        HS_TRY(hs_tell_button(world, change->button, change->down));
    HS_TRY(hs_pointer_update(pointer, &world->run->picker, frame));
    hs_runtime *runtime = pointer->placed ? world_runtime(world) : NULL;
    if (runtime)
        HS_TRY(runtime->calls->point(runtime, pointer->position, world_slot(world, pointer->target), wheel));
    if (runtime && runtime->state.is_cursor_locked) {
        pointer->events.count = first;
        return HS_OK;
    }
    HS_TRY(hs_behaviour_hear(&world->run->behaviour, pointer, first, wheel));
    for (uint32_t i = first_message; runtime && i < pointer->mouse.events.count; i++) {
        const hs_mouse_event message = pointer->mouse.events.items[i];
        if (world_slot(world, message.node))
            HS_TRY(runtime->calls->send(runtime, message.node.slot, hs_mouse_message_method(message.message)));
    }
    for (uint32_t i = first; i < pointer->events.count; i++)
        if (pointer->events.items[i].kind == HS_POINTER_CLICK && pointer->events.items[i].button == HS_BUTTON_LEFT)
            HS_TRY(hs_press_button(world, pointer->events.items[i].node));
    return HS_OK;
}

static hs_status end_frame(hs_world *world, double seconds) {
    HS_TRY(hs_pass_time(world, (float)seconds));
    HS_TRY(hs_keep_scroll_positions(&world->run->behaviour));
    HS_TRY(hs_world_settle(world));
    hs_call_log_end_frame(&world->calls);
    return HS_OK;
}

hs_call_events hs_world_call_events(const hs_world *world) {
    return (hs_call_events){.items = world->calls.events.items, .count = world->calls.reported};
}

static hs_status run_frame(hs_world *world, double timed_steps, double seconds) {
    const bool is_time_stopped = world_runtime(world) && world_runtime(world)->state.time_scale == 0;
    const double steps = (world->paused || is_time_stopped ? 0 : timed_steps) + (double)world->requested_steps;
    world->requested_steps = 0;
    if (steps > MOST_STEPS_IN_A_FRAME)
        return HS_FAIL(&world->error, HS_ERROR_LIMIT, HS_NOWHERE,
                       "more steps in one frame than the limit of 1,000,000");
    HS_TRY(begin_frame(world));
    for (int i = 0; i < (int)steps; i++)
        HS_TRY(run_fixed_step(world));
    HS_TRY(hs_world_point(world, &world->pointer, world->frame_count));
    return end_frame(world, seconds);
}

hs_status hs_world_frame(hs_world *world, double seconds) {
    HS_TRY(hs_world_may_change(world));
    if (!(seconds >= 0 && seconds <= HS_MAX_MAGNITUDE))
        return WORLD_REFUSE(world, "a frame's seconds must be finite, and 0 or more");
    if (world->paused)
        return world_finish(world, run_frame(world, 0, seconds));
    // The allowance lets sixty frames of a float's 1/60 make sixty steps.
    const double due = world->carried_steps + seconds * (double)world_scene(world)->graph.settings.steps_per_second;
    const double steps = floor(due + 1e-6);
    world->carried_steps = due - steps;
    return world_finish(world, run_frame(world, steps, seconds));
}

hs_status hs_world_tick(hs_world *world) {
    HS_TRY(hs_world_may_change(world));
    return world_finish(world, run_frame(world, 1, 1 / (double)world_scene(world)->graph.settings.steps_per_second));
}

void hs_world_set_paused(hs_world *world, bool paused) {
    world->paused = paused;
}

bool hs_world_paused(const hs_world *world) {
    return world->paused;
}

void hs_world_request_steps(hs_world *world, uint32_t count) {
    world->requested_steps += count;
}

uint64_t hs_world_frame_count(const hs_world *world) {
    return world->frame_count;
}

uint64_t hs_world_step_count(const hs_world *world) {
    return world->run->physics.step_count;
}

bool hs_world_at_rest(const hs_world *world) {
    if (!is_settled(world) || world->requested_steps > 0 || world->exits_by_reset.count > 0)
        return false;
    if (!hs_behaviour_is_still(&world->run->behaviour) || world->early_events.count > 0)
        return false;
    if (world_runtime(world) && !world_runtime(world)->state.is_still)
        return false;
    return world->paused || (world->revision == world->revision_at_last_step &&
                             hs_physics_is_still(&world->run->physics) && hs_spawners_are_idle(world));
}

uint64_t hs_world_revision(const hs_world *world) {
    return world->revision + !is_settled(world);
}
