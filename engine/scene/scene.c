#include "scene/scene.h"

#include "scene/builder.h"
#include "scene/names.h"

static const hs_state EMPTY_STATE = {.world = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}},
                                     .world_rotation = {{0, 0, 0}, 1},
                                     .scale = {1, 1, 1},
                                     .rotation = {{0, 0, 0}, 1},
                                     .alpha = 1};

void hs_scene_touch(hs_scene *scene, uint32_t slot, hs_components components) {
    hs_state *state = scene_state(scene, slot);
    state->touched |= components;
    if (!state->listed_as_touched)
        scene->touched.items[scene->touched.count++] = slot;
    state->listed_as_touched = true;
}

void hs_scene_note_moved(hs_scene *scene, uint32_t slot, hs_movement movement) {
    hs_state *state = scene_state(scene, slot);
    if (movement > state->movement)
        state->movement = movement;
    if (!state->listed_as_moved)
        scene->moved.items[scene->moved.count++] = slot;
    state->listed_as_moved = true;
}

static void take_sizes(hs_state *state, const hs_record *record) {
    const hs_widget *widget = record_part(record, HS_WIDGET);
    const hs_panel *panel = record_part(record, HS_PANEL);
    if (widget)
        state->size = widget->size;
    if (panel) {
        state->size = panel->size;
        state->center = panel->center;
    }
}

static void start_node(hs_scene *scene, uint32_t slot) {
    hs_state *state = scene_state(scene, slot);
    const hs_record *record = scene_record(scene, slot);
    const bool touched = state->listed_as_touched, moved = state->listed_as_moved; // by the slot's last owner
    *state = EMPTY_STATE;
    state->listed_as_touched = touched;
    state->listed_as_moved = moved;
    state->position = record->def.position;
    state->rotation = hs_quat_from_euler(record->def.rotation);
    state->scale = record->def.scale;
    state->pending = true;
    take_sizes(state, record);
    hs_scene_touch(scene, slot, record->present | HS_OWN_KEYS);
    hs_scene_note_moved(scene, slot, HS_PLACED);
}

void hs_scene_update_activity(hs_scene *scene, uint32_t top) {
    HS_EACH_NODE (slot, &scene->graph, top) {
        hs_state *state = scene_state(scene, slot);
        const bool active = scene_record(scene, slot)->def.active && !state->retracted &&
                            scene_state(scene, scene_parent(scene, slot))->active;
        const hs_anchors *anchors = scene_part(scene, slot, HS_ANCHORS);
        state->pending |= active && !state->active && anchors && anchors->update == HS_ON_ENABLE;
        if (active != state->active) {
            hs_scene_touch(scene, slot, HS_ACTIVITY);
            scene->restructured |= record_has(scene_record(scene, slot), HS_CAMERA); // canvases and anchors rest on it
        }
        state->active = active;
    }
    scene->switch_count++;
}

static hs_status make_room(hs_scene *scene) {
    const uint32_t count = scene->graph.entries.count;
    HS_TRY(HS_RESERVE(scene_allocator(scene), &scene->touched, count));
    HS_TRY(HS_RESERVE(scene_allocator(scene), &scene->moved, count));
    return HS_RESIZE(scene_allocator(scene), &scene->states, count);
}

hs_status hs_scene_adopt(hs_scene *scene, uint32_t first) {
    const hs_status status = make_room(scene);
    for (uint32_t top = first, next; top; top = next) {
        next = graph_entry(&scene->graph, top)->next;
        if (status != HS_OK) {
            hs_graph_remove(&scene->graph, top);
            continue;
        }
        HS_EACH_NODE (slot, &scene->graph, top)
            start_node(scene, slot);
        hs_scene_update_activity(scene, top);
    }
    scene->restructured = true;
    scene->edit_count++;
    return status;
}

hs_status hs_scene_init(hs_scene *scene, const hs_graph *graph) {
    HS_TRY(hs_graph_copy(&scene->graph, graph));
    HS_TRY(make_room(scene));
    *scene_state(scene, 0) = EMPTY_STATE;
    scene_state(scene, 0)->active = scene_state(scene, 0)->visible = true;
    return hs_scene_adopt(scene, graph_entry(graph, 0)->first_child);
}

void hs_scene_free(hs_scene *scene) {
    const hs_allocator *allocator = scene_allocator(scene);
    hs_scene_mourn(scene);
    hs_scene_forget_mourned(scene);
    HS_EACH (const hs_scene_image, image, &scene->images)
        hs_free_string(allocator, image->path);
    HS_RELEASE(allocator, &scene->states);
    HS_RELEASE(allocator, &scene->touched);
    HS_RELEASE(allocator, &scene->moved);
    HS_RELEASE(allocator, &scene->cameras);
    HS_RELEASE(allocator, &scene->images);
    HS_RELEASE(allocator, &scene->epitaphs);
    hs_map_free(allocator, &scene->image_by_path);
    hs_map_free(allocator, &scene->epitaph_by_serial);
    hs_graph_free(&scene->graph);
}

// A rect or a screen canvas places its node afresh in every layout, so what was written stays the truth there.
static bool keeps_its_place(const hs_record *record) {
    return !record_enabled(record, HS_RECT) && !record_has(record, HS_CANVAS);
}

static hs_vec3 angles_now(const hs_state *state, const hs_record *record) {
    return state->turned ? hs_quat_to_euler(state->rotation) : record->def.rotation;
}

static hs_vec3 position_now(const hs_state *state, const hs_record *record) {
    return keeps_its_place(record) || record->present & (HS_BODIES | HS_BIT(HS_ANCHORS)) ? state->position
                                                                                         : record->def.position;
}

hs_node_def hs_scene_def_now(const hs_scene *scene, uint32_t slot) {
    hs_node_def def = scene_record(scene, slot)->def;
    def.position = position_now(scene_state(scene, slot), scene_record(scene, slot));
    def.rotation = angles_now(scene_state(scene, slot), scene_record(scene, slot));
    return def;
}

void hs_scene_update_part(const hs_scene *scene, uint32_t slot, hs_component component, void *item) {
    const hs_state *state = scene_state(scene, slot);
    if (component == HS_WIDGET) {
        ((hs_widget *)item)->size = state->size;
    } else if (component == HS_PANEL) {
        ((hs_panel *)item)->size = state->size;
        ((hs_panel *)item)->center = state->center;
    }
    hs_drop_dead_references(&scene->graph, component, item);
}

hs_status hs_scene_open_draft(const hs_scene *scene, uint32_t slot, hs_arena *arena, hs_draft *draft) {
    hs_draft_open(draft, scene_record(scene, slot), arena);
    draft->def = hs_scene_def_now(scene, slot);
    for (hs_components left = draft->present & (HS_BIT(HS_WIDGET) | HS_BIT(HS_PANEL) | HS_REFERRING); left;) {
        const hs_component component = take_component(&left);
        void *item = hs_draft_edit(draft, component);
        if (!item)
            return HS_ERROR_MEMORY;
        hs_scene_update_part(scene, slot, component, item);
    }
    draft->touched = 0;
    return HS_OK;
}

hs_status hs_scene_create(hs_scene *scene, uint32_t parent, const hs_draft *draft, uint32_t *slot, hs_error *error) {
    HS_TRY(hs_graph_add(&scene->graph, parent, (hs_source){0}, slot, error));
    if (hs_graph_commit(&scene->graph, *slot, draft) == HS_OK)
        return hs_scene_adopt(scene, *slot);
    hs_graph_remove(&scene->graph, *slot);
    return HS_ERROR_MEMORY;
}

hs_status hs_scene_commit(hs_scene *scene, uint32_t slot, const hs_draft *draft) {
    hs_state *state = scene_state(scene, slot);
    const hs_record *old = scene_record(scene, slot);
    const bool structural = hs_draft_is_structural(draft, old);
    const bool turned = !v3_equal(draft->def.rotation, angles_now(state, old));
    const bool placed = turned || !v3_equal(draft->def.position, position_now(state, old)) ||
                        !v3_equal(draft->def.scale, old->def.scale);
    const bool switched = draft->def.active != old->def.active;
    const hs_components touched = draft->touched;
    HS_TRY(hs_graph_commit(&scene->graph, slot, draft));
    const hs_record *record = scene_record(scene, slot);
    scene->edit_count++;
    if (switched)
        hs_scene_update_activity(scene, slot);
    if (placed || structural) {
        state->position = record->def.position;
        state->scale = record->def.scale;
    }
    if (turned)
        state->rotation = hs_quat_from_euler(record->def.rotation);
    state->turned = false;
    state->pending |= (touched & HS_BIT(HS_ANCHORS)) != 0;
    take_sizes(state, record);
    hs_scene_touch(scene, slot, touched);
    if (placed || structural)
        hs_scene_note_moved(scene, slot, HS_PLACED);
    scene->restructured |= structural || !scene->graph.namesakes_counted;
    return HS_OK;
}

void hs_scene_place(hs_scene *scene, uint32_t slot, hs_vec3 position, hs_quat rotation) {
    hs_state *state = scene_state(scene, slot);
    state->turned |= !quat_equal(state->rotation, rotation);
    state->position = position;
    state->rotation = rotation;
    hs_scene_note_moved(scene, slot, HS_PLACED);
}

static hs_status write_epitaphs(hs_scene *scene, uint32_t top, hs_text *path) {
    HS_EACH_NODE (slot, &scene->graph, top) {
        if (!scene_state(scene, slot)->in_events)
            continue;
        if (slot != top)
            HS_TRY(hs_names_count(&scene->graph));
        hs_text_clear(path);
        hs_names_path(&scene->graph, slot, path);
        HS_TRY(hs_text_status(path));
        HS_TRY(hs_scene_remember_path(scene, scene_handle(scene, slot), hs_text_chars(path)));
    }
    return HS_OK;
}

hs_status hs_scene_destroy(hs_scene *scene, uint32_t slot) {
    hs_text path = {.allocator = *scene_allocator(scene)};
    const hs_status status = write_epitaphs(scene, slot, &path);
    hs_text_free(&path);
    HS_TRY(status);
    hs_graph_remove(&scene->graph, slot);
    scene->restructured = true;
    scene->edit_count++;
    return HS_OK;
}

static hs_status list_camera(hs_scene *scene, uint32_t slot) {
    const hs_camera *camera = scene_part(scene, slot, HS_CAMERA);
    hs_state *state = scene_state(scene, slot);
    state->camera = 0;
    if (!camera)
        return HS_OK;
    const hs_view view = hs_camera_view(camera, state->world.origin, state->world_rotation, scene->screen);
    HS_TRY(HS_PUSH(scene_allocator(scene), &scene->cameras, (hs_scene_camera){slot, view}));
    state->camera = scene->cameras.count - 1;
    if (!scene->main_camera && camera->main && camera->enabled && state->active)
        scene->main_camera = slot;
    return HS_OK;
}

hs_status hs_scene_refresh(hs_scene *scene) {
    HS_TRY(hs_names_count(&scene->graph));
    HS_TRY(HS_REFILL(scene_allocator(scene), &scene->cameras, 1));
    scene->main_camera = 0;
    HS_EACH_NODE (slot, &scene->graph, 0) {
        HS_TRY(list_camera(scene, slot));
        HS_TRY(hs_scene_find_image(scene, slot));
    }
    return HS_OK;
}

void hs_scene_forget_changes(hs_scene *scene) {
    HS_EACH (const uint32_t, slot, &scene->touched) {
        scene_state(scene, *slot)->touched = 0;
        scene_state(scene, *slot)->listed_as_touched = false;
    }
    HS_EACH (const uint32_t, slot, &scene->moved) {
        scene_state(scene, *slot)->movement = HS_STILL;
        scene_state(scene, *slot)->listed_as_moved = false;
    }
    scene->touched.count = scene->moved.count = 0;
    scene->restructured = false;
}
