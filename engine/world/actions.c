// Carrying out actions, for scripts and for the scene's own buttons.
#include "world/world.h"

#include "core/yaml.h"
#include "scene/builder.h"
#include "scene/names.h"

// What is rehearsed leaves time alone, and a reset would rehearse it again.
static bool concerns_time(hs_action_kind kind) {
    return kind == HS_ACTION_PAUSE || kind == HS_ACTION_STEP || kind == HS_ACTION_RESET || kind == HS_ACTION_EMIT;
}

static hs_status resize(hs_world *world, hs_vec2 size) {
    if (scene_is_settled(world_scene(world)) && !world->run->layout.resized) // so that no frame need have run
        HS_TRY(hs_keep_scroll_positions(&world->run->behaviour));
    return hs_world_resize(world, (int)size.x, (int)size.y);
}

static hs_status drag(hs_world *world, const hs_action *action) {
    hs_vec3 position = action->vector;
    HS_TRY(hs_world_settle(world));
    if (action->keeps_z)
        position.z = scene_state(world_scene(world), hs_world_held(world).slot)->world.origin.z;
    return hs_world_drag(world, position);
}

static hs_status act_on(hs_world *world, const hs_action *action, uint32_t slot, const char *file) {
    const hs_node node = scene_handle(world_scene(world), slot);
    switch (action->kind) {
    case HS_ACTION_PAUSE:
        hs_world_set_paused(world, action->on);
        return HS_OK;
    case HS_ACTION_STEP:
        hs_world_request_steps(world, (uint32_t)action->count);
        return HS_OK;
    case HS_ACTION_RESET:
        return hs_world_reset(world);
    case HS_ACTION_SET:
        return hs_world_change(world, slot, action->value, hs_set_keys, file);
    case HS_ACTION_SPAWN:
        return hs_world_spawn(world, slot, action->value, hs_spawn_keys, file, NULL, &slot);
    case HS_ACTION_DESTROY:
        return hs_node_destroy(world, node);
    case HS_ACTION_TOGGLE:
        return hs_node_set_active(world, node, !scene_record(world_scene(world), slot)->def.active);
    case HS_ACTION_EMIT:
        return hs_spawner_emit(world, slot);
    case HS_ACTION_RESIZE:
        return resize(world, action->point);
    case HS_ACTION_MOVE:
        return hs_pointer_move(world, action->point);
    case HS_ACTION_PRESS:
        return hs_pointer_press(world, action->button);
    case HS_ACTION_RELEASE:
        return hs_pointer_release(world, action->button);
    case HS_ACTION_SCROLL:
        return hs_pointer_scroll(world, action->point);
    case HS_ACTION_EDIT:
        return hs_world_edit(world, slot, action->value, file);
    case HS_ACTION_ACTIVATE:
        return hs_world_activate(world, node);
    case HS_ACTION_GRAB:
        return hs_world_grab(world, node);
    case HS_ACTION_DRAG:
        return drag(world, action);
    case HS_ACTION_LET_GO:
        return hs_world_let_go(world, action->vector);
    case HS_ACTION_DEACTIVATE:
        return hs_world_deactivate(world, node);
    case HS_ACTION_CLICK:
        return hs_world_click(world, node);
    case HS_ACTION_REVEAL:
        return hs_world_act_on(world, HS_STEP_REVEAL, node);
    case HS_ACTION_KEY:
        return hs_world_take_step(world, &(hs_step){.kind = HS_STEP_KEY, .node = action->value->text}, HS_UNTIL_RESET);
    case HS_ACTION_KEY_DOWN:
    case HS_ACTION_KEY_UP:
        return hs_world_set_key(world, action->value->text, action->kind == HS_ACTION_KEY_DOWN);
    case HS_ACTION_FOLLOW:
        return hs_world_follow(world, action->on);
    case HS_ACTION_ASSUME:
        return hs_world_assume(world, action->value->text);
    case HS_ACTION_PREF:
        return hs_world_set_pref(world, action->value->text);
    case HS_ACTION_ADD:
    case HS_ACTION_STATE:
    case HS_ACTION_ENTER:
    case HS_ACTION_PICK:
    case HS_ACTION_LAYOUT:
    case HS_ACTION_BODIES:
    case HS_ACTION_FRAMES:
    case HS_ACTION_WAIT:
    case HS_ACTION_FRAME:
        return HS_OK; // the player's
    }
    return HS_OK;
}

hs_status hs_find_acted_on(hs_world *world, const hs_action *action, const char *file, uint32_t *slot) {
    const hs_value *reference = action->reference;
    *slot = 0;
    if (!reference)
        return HS_OK;
    const hs_source source = {.file = file, .line = reference->at.line, .column = reference->at.column};
    return hs_world_find_slot(world, reference->text, source, slot);
}

hs_status hs_world_act(hs_world *world, const hs_action *action, const char *file) {
    uint32_t slot;
    HS_TRY(hs_find_acted_on(world, action, file, &slot));
    return world->rehearsing && concerns_time(action->kind) ? HS_OK : act_on(world, action, slot, file);
}

static hs_status run_on_click(hs_world *world, const char *yaml) {
    hs_value list;
    const hs_reader reader = {.error = &world->error, .arena = &world->scratch};
    HS_TRY(hs_yaml_parse_string(NULL, yaml, &world->scratch, &list, &world->error));
    for (uint32_t i = 0; i < list.count; i++) {
        hs_action action;
        HS_TRY(hs_read_action(&reader, &list.items[i], HS_IN_BUTTON, &action));
        HS_TRY(hs_world_act(world, &action, NULL));
    }
    return HS_OK;
}

hs_status hs_press_button(hs_world *world, hs_node node) {
    const uint32_t slot = world_slot(world, node);
    const hs_control *control = slot ? scene_live(world_scene(world), slot, HS_CONTROL) : NULL;
    if (!control || !control->on_click || hs_find_lock(world_scene(world), slot))
        return HS_OK;
    const hs_arena_mark mark = hs_arena_here(&world->scratch);
    const hs_status status = run_on_click(world, control->on_click);
    hs_arena_rewind(&world->scratch, mark);
    if (status == HS_ERROR_MEMORY)
        return status;
    if (status != HS_OK) // a broken button is the scene's fault, and no reason to stop
        hs_warn(&world_scene(world)->logger, hs_node_source(world, node), "on_click failed: %s", world->error.message);
    return HS_OK;
}
