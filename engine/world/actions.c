// Carrying out actions, for scripts and for the scene's own buttons.
#include "world/world.h"

#include "core/yaml.h"
#include "scene/builder.h"
#include "scene/names.h"

hs_status hs_world_activate(hs_world *world, hs_node node) {
    const hs_value on = {.key = "active", .text = "true"}, change = {.kind = HS_VALUE_MAP, .items = &on, .count = 1};
    if (!world_slot(world, node))
        return world_finish(world, HS_ERROR_STALE_NODE);
    for (uint32_t slot = node.slot; slot; slot = scene_parent(world_scene(world), slot))
        HS_TRY(hs_world_edit(world, slot, &change, NULL));
    return HS_OK;
}

static hs_status graft(hs_world *world, const hs_document *added, hs_node parent) {
    HS_TRY(hs_document_unshare(&world->document));
    hs_graph *graph = &world->document->graph;
    graph->last_serial = world_scene(world)->graph.last_serial;
    uint32_t first;
    HS_TRY(hs_graph_graft(graph, parent.slot, &added->graph, &first, &world->error));
    const hs_status status = hs_world_reset(world);
    for (uint32_t slot = first, next; slot && status != HS_OK; slot = next) {
        next = graph_entry(graph, slot)->next;
        hs_graph_remove(graph, slot);
    }
    if (status != HS_OK)
        world_scene(world)->graph.last_serial = graph->last_serial;
    return status;
}

hs_status hs_world_add_file(hs_world *world, const char *path, hs_node parent, const char *project) {
    HS_TRY(hs_world_may_change(world));
    if (!hs_node_is_null(parent) && !graph_slot(&world->document->graph, parent))
        return WORLD_REFUSE(world, "a file can be added only under a node that is written in the scene");
    const hs_load_options options = {world->allocator, world_scene(world)->logger,
                                     project ? project : world->document->project, NULL};
    hs_document *added;
    HS_TRY(hs_document_load(path, &options, &added, &world->error));
    const hs_status status = graft(world, added, hs_node_is_null(parent) ? (hs_node){0, 0} : parent);
    hs_document_release(added);
    return world_finish(world, status);
}

static hs_status add_file(hs_world *world, const hs_action *action, uint32_t parent, const char *script) {
    hs_text path = {.allocator = world->allocator};
    hs_path_beside(&path, script, action->file);
    const hs_status status =
        path.failed ? HS_ERROR_MEMORY
                    : hs_world_add_file(world, hs_text_chars(&path), scene_handle(world_scene(world), parent), NULL);
    hs_text_free(&path);
    return status;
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
        return hs_world_resize(world, (int)action->point.x, (int)action->point.y);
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
    case HS_ACTION_ADD:
        return add_file(world, action, slot, file);
    default:
        return HS_OK;
    }
}

hs_status hs_world_act(hs_world *world, const hs_action *action, const char *file) {
    uint32_t slot = 0;
    const hs_value *reference = action->reference;
    if (reference)
        HS_TRY(hs_names_find(&world_scene(world)->graph, reference->text,
                             (hs_source){file, reference->at.line, reference->at.column}, &slot, &world->error));
    return act_on(world, action, slot, file);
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

hs_status hs_press_buttons(hs_world *world) {
    HS_EACH (const hs_pointer_event, event, &world->pointer.events) {
        const uint32_t slot =
            event->kind == HS_POINTER_CLICK && event->button == HS_BUTTON_LEFT ? world_slot(world, event->node) : 0;
        const hs_control *control = slot ? scene_live(world_scene(world), slot, HS_CONTROL) : NULL;
        if (!control || !control->on_click || hs_find_lock(world_scene(world), slot))
            continue;
        const hs_arena_mark mark = hs_arena_here(&world->scratch);
        const hs_status status = run_on_click(world, control->on_click);
        hs_arena_rewind(&world->scratch, mark);
        if (status == HS_ERROR_MEMORY)
            return status;
        if (status != HS_OK) // a broken button is the scene's fault, and no reason to stop
            hs_warn(&world_scene(world)->logger, hs_node_source(world, event->node), "on_click failed: %s",
                    world->error.message);
    }
    return HS_OK;
}
