// Starting, coming to rest, and the steps that lead from the start to a state.
//
// The *start* is what a reset gives: the scene as written, started if the world is, and then the steps that are kept.
// A step that is only *rehearsed* goes straight to its node without picking, is not logged, leaves time alone, and
// leaves the world to be settled.
#include "world/world.h"

#include "scene/names.h"

// An animator that ends may activate another, and so on.
enum { MOST_ROUNDS_TO_REST = 32 };

// Nothing that is in motion rests on layout, so that is left to the caller.
static hs_status rest(hs_world *world) {
    HS_TRY(world_finish(world, hs_let_game_rest(world)));
    for (int round = 0; round < MOST_ROUNDS_TO_REST; round++) {
        HS_TRY(hs_world_wake(world));
        if (hs_behaviour_is_still(&world->run->behaviour))
            break;
        HS_TRY(world_finish(world, hs_behaviour_skip_to_end(&world->run->behaviour)));
    }
    return HS_OK;
}

hs_status hs_world_come_to_rest(hs_world *world) {
    HS_TRY(hs_world_may_change(world));
    HS_TRY(rest(world));
    return hs_world_settle(world);
}

// Twice, since a script may hide its own page the first time that it wakes.
static hs_status show(hs_world *world, hs_node node, bool lifts) {
    hs_behaviour *b = &world->run->behaviour;
    HS_TRY(hs_behaviour_activate(b, node.slot));
    HS_TRY(rest(world));
    if (!world_slot(world, node))
        return HS_OK;
    const uint64_t edits = world_scene(world)->edit_count;
    b->is_forcing = true;
    hs_status status = lifts ? hs_behaviour_reveal(b, node.slot) : hs_behaviour_activate(b, node.slot);
    if (status == HS_OK && world_scene(world)->edit_count != edits)
        status = rest(world);
    b->is_forcing = false;
    return status;
}

// Scripts that poll the mouse get a frame with the button down, and one with it up.
static hs_status push_directly(hs_world *world, hs_node node, hs_vec2 point, bool down) {
    hs_behaviour *b = &world->run->behaviour;
    HS_TRY(hs_tell_button(world, HS_BUTTON_LEFT, down));
    HS_TRY(hs_behaviour_hear_directly(b, node, down ? HS_POINTER_DOWN : HS_POINTER_UP, point));
    if (!down)
        HS_TRY(hs_behaviour_hear_directly(b, node, HS_POINTER_CLICK, point));
    return hs_pass_input_frame(world);
}

static hs_status click_directly(hs_world *world, uint32_t slot) {
    const hs_scene *scene = world_scene(world);
    const hs_node node = scene_handle(scene, slot),
                  handler = scene_handle(scene, hs_find_handler(scene, slot, HS_POINTER_CLICK));
    hs_runtime *runtime = world_runtime(world);
    HS_TRY(hs_world_settle(world));
    const hs_box box = hs_layout_screen_box(&world->run->layout, slot);
    const hs_vec2 middle = {(box.left + box.right) / 2, (box.bottom + box.top) / 2};
    if (runtime)
        HS_TRY(runtime->calls->point(runtime, middle, world_slot(world, node), (hs_vec2){0, 0}));
    HS_TRY(hs_behaviour_hear_directly(&world->run->behaviour, node, HS_POINTER_ENTER, middle));
    HS_TRY(push_directly(world, node, middle, true));
    HS_TRY(push_directly(world, node, middle, false));
    HS_TRY(hs_behaviour_hear_directly(&world->run->behaviour, node, HS_POINTER_EXIT, middle));
    if (runtime)
        HS_TRY(runtime->calls->point(runtime, middle, 0, (hs_vec2){0, 0}));
    return hs_press_button(world, handler);
}

// A step whose node has been found.
typedef struct found_step {
    hs_step_kind kind;
    uint32_t slot;    // 0 for a key
    const char *name; // the key's; otherwise the node's path, or null
} found_step;

static hs_status take(hs_world *world, found_step step) {
    const hs_node node = scene_handle(world_scene(world), step.slot);
    world->start.was_left |= world_runtime(world) != NULL;
    switch (step.kind) {
    case HS_STEP_ACTIVATE:
    case HS_STEP_REVEAL:
        HS_TRY(show(world, node, step.kind == HS_STEP_REVEAL));
        return world->rehearsing ? HS_OK : hs_world_settle(world);
    case HS_STEP_DEACTIVATE:
        HS_TRY(hs_behaviour_deactivate(&world->run->behaviour, step.slot));
        break;
    case HS_STEP_CLICK:
        HS_TRY(world->rehearsing ? click_directly(world, step.slot) : hs_click_for_real(world, node));
        break;
    case HS_STEP_KEY:
        HS_TRY(hs_tap_key(world, step.name));
        break;
    }
    return world->rehearsing ? rest(world) : hs_world_come_to_rest(world);
}

static hs_status rehearse(hs_world *world, found_step step) {
    const bool was_rehearsing = world->rehearsing, was_muted = world->calls.muted,
               was_unheard = world->calls.is_unheard;
    world->rehearsing = world->calls.muted = world->calls.is_unheard = true;
    const hs_status status = take(world, step);
    world->rehearsing = was_rehearsing;
    world->calls.muted = was_muted;
    world->calls.is_unheard = was_unheard;
    return status;
}

hs_status hs_world_rehearse(hs_world *world, hs_step_kind kind, uint32_t slot) {
    return rehearse(world, (found_step){.kind = kind, .slot = slot});
}

static hs_status find_step(hs_world *world, const hs_step *step, found_step *out) {
    *out = (found_step){.kind = step->kind, .name = step->node};
    if (!step->node || !*hs_step_kind_name(step->kind))
        return WORLD_REFUSE(world, "a step needs a node, and one of its enum's kinds");
    if (step->kind == HS_STEP_KEY)
        return HS_OK;
    return hs_world_find_slot(world, step->node, step->source, &out->slot);
}

hs_status hs_world_rehearse_step(hs_world *world, const hs_step *step) {
    found_step found;
    HS_TRY(find_step(world, step, &found));
    return rehearse(world, found);
}

static bool is_at_start(const hs_world *world) {
    const hs_start *start = &world->start;
    return start->frame_count == world->frame_count && start->edit_count == world_scene(world)->edit_count &&
           !start->was_left;
}

static void mark_start(hs_world *world) {
    hs_checkpoint_free(&world->start.checkpoint, &world->allocator);
    world->start.was_left = false;
    world->start.frame_count = world->frame_count;
    world->start.edit_count = world_scene(world)->edit_count;
}

// Scripts may ask for any rectangle as they wake, so the layout is solved first.
static hs_status start_game(hs_world *world) {
    hs_runtime *runtime = world_runtime(world);
    if (runtime) {
        HS_TRY(hs_world_settle(world));
        HS_TRY(runtime->calls->start(runtime));
    }
    return hs_world_come_to_rest(world);
}

hs_status hs_world_begin(hs_world *world) {
    world->calls.is_starting = true;
    const hs_status started = start_game(world);
    world->calls.is_starting = false;
    HS_TRY(started);
    HS_EACH (const hs_step, step, &world->start.steps) {
        found_step found;
        const hs_status status = find_step(world, step, &found);
        if (status == HS_ERROR_MEMORY)
            return status;
        if (status == HS_OK) // an edit may have renamed it since
            HS_TRY(rehearse(world, found));
    }
    HS_TRY(hs_world_settle(world));
    mark_start(world);
    return HS_OK;
}

hs_status hs_world_keep_step(hs_world *world, hs_step_kind kind, const char *path) {
    const hs_step step = {.kind = kind, .node = hs_arena_string(&world->start.paths, path, strlen(path))};
    return step.node ? HS_PUSH(&world->allocator, &world->start.steps, step) : HS_ERROR_MEMORY;
}

void hs_start_free(hs_world *world) {
    hs_ways_free(&world->start.ways, &world->allocator);
    hs_checkpoint_free(&world->start.checkpoint, &world->allocator);
    HS_RELEASE(&world->allocator, &world->start.steps);
    HS_RELEASE(&world->allocator, &world->start.assumed);
    HS_RELEASE(&world->allocator, &world->start.prefs);
    hs_arena_free(&world->start.paths);
}

static hs_status write_down(hs_world *world, hs_step_kind kind, uint32_t slot) {
    const hs_value on = {.key = "enabled", .text = "true"};
    const hs_value entries[] = {{.key = "active", .text = kind == HS_STEP_ACTIVATE ? "true" : "false"},
                                {.key = "canvas", .kind = HS_VALUE_MAP, .items = &on, .count = 1}};
    if (kind == HS_STEP_DEACTIVATE)
        return hs_world_edit(world, slot, &(hs_value){.kind = HS_VALUE_MAP, .items = entries, .count = 1}, NULL);
    for (; slot; slot = scene_parent(world_scene(world), slot)) {
        const bool has_canvas = scene_part(world_scene(world), slot, HS_CANVAS) != NULL;
        const hs_value change = {.kind = HS_VALUE_MAP, .items = entries, .count = has_canvas ? 2 : 1};
        HS_TRY(hs_world_edit(world, slot, &change, NULL));
    }
    return HS_OK;
}

static hs_status switch_for_good(hs_world *world, hs_node node, hs_step_kind kind) {
    HS_TRY(hs_world_may_change(world));
    if (!world_slot(world, node))
        return world_finish(world, HS_ERROR_STALE_NODE);
    HS_TRY(world_finish(world, take(world, (found_step){.kind = kind, .slot = node.slot})));
    return world_slot(world, node) ? write_down(world, kind, node.slot) : HS_OK;
}

hs_status hs_world_activate(hs_world *world, hs_node node) {
    return switch_for_good(world, node, HS_STEP_ACTIVATE);
}

hs_status hs_world_deactivate(hs_world *world, hs_node node) {
    return switch_for_good(world, node, HS_STEP_DEACTIVATE);
}

hs_status hs_world_act_on(hs_world *world, hs_step_kind kind, hs_node node) {
    HS_TRY(hs_world_may_change(world));
    return world_finish(world, world_slot(world, node) ? take(world, (found_step){.kind = kind, .slot = node.slot})
                                                       : HS_ERROR_STALE_NODE);
}

hs_status hs_world_click(hs_world *world, hs_node node) {
    return hs_world_act_on(world, HS_STEP_CLICK, node);
}

static bool is_a_switch(hs_step_kind kind) {
    return kind == HS_STEP_ACTIVATE || kind == HS_STEP_DEACTIVATE;
}

// A switch goes into the document, unless that would change what an earlier step meets. Where nothing starts, that
// is all that it needs.
static hs_status take_for_good(hs_world *world, found_step step) {
    bool is_written = is_a_switch(step.kind);
    HS_EACH (const hs_step, earlier, &world->start.steps)
        is_written &= is_a_switch(earlier->kind);
    const bool was_at_start = is_at_start(world);
    world->calls.muted = true;
    const hs_status status =
        is_written ? switch_for_good(world, scene_handle(world_scene(world), step.slot), step.kind) : take(world, step);
    world->calls.muted = false;
    HS_TRY(status);
    if (!is_written || world->run->behaviour.lives.count > 0 || world_runtime(world))
        HS_TRY(hs_world_keep_step(world, step.kind, step.name));
    hs_checkpoint_free(&world->start.checkpoint, &world->allocator);
    if (was_at_start)
        mark_start(world);
    return HS_OK;
}

hs_status hs_world_take_step(hs_world *world, const hs_step *step, hs_step_span span) {
    found_step found;
    HS_TRY(hs_world_may_change(world));
    hs_status status = find_step(world, step, &found);
    if (status == HS_OK)
        status = span == HS_FOR_GOOD ? take_for_good(world, found) : take(world, found);
    if (status == HS_ERROR_INVALID && step->source.file && !world->error.file[0])
        hs_error_set(&world->error, status, step->source, "%s", world->error.message);
    return world_finish(world, status);
}

hs_status hs_world_reset_unheard(hs_world *world) {
    const bool was_unheard = world->calls.is_unheard;
    world->calls.is_unheard = true;
    const hs_status status = hs_world_reset(world);
    world->calls.is_unheard = was_unheard;
    return status;
}

// Goes back to the start, or to as far along the steps as a checkpoint leads. `taken` gets how many those are.
static hs_status go_back(hs_world *world, const hs_step *steps, size_t count, size_t *taken) {
    hs_checkpoint *start = &world->start.checkpoint;
    *taken = 0;
    if (world->start.frame_count == world->frame_count && hs_checkpoint_holds(start, world)) {
        const hs_checkpoint *end = hs_find_way(world, steps, count, taken);
        return hs_checkpoint_return(end ? end : start, world);
    }
    hs_ways_free(&world->start.ways, &world->allocator);
    if (!is_at_start(world))
        HS_TRY(hs_world_reset_unheard(world));
    return hs_checkpoint_take(start, world);
}

static hs_status enter(hs_world *world, const hs_step *steps, size_t count) {
    size_t taken;
    HS_TRY(go_back(world, steps, count, &taken));
    for (size_t i = taken; i < count; i++) {
        HS_TRY(hs_world_rehearse_step(world, &steps[i]));
        HS_TRY(hs_keep_way(world, steps, i + 1));
    }
    return hs_world_settle(world);
}

hs_status hs_world_enter(hs_world *world, const hs_step *steps, size_t count) {
    HS_TRY(hs_world_may_change(world));
    return world_finish(world, enter(world, steps, count));
}
