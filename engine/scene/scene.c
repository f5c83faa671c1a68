// Changing one node, and the notes that changes leave.
#include "scene/scene.h"

#include "scene/references.h"
#include "scene/structure.h"
#include "scene/undo.h"

// Nothing that is listed about other nodes rests on whether a node has these, or has them enabled.
#define SELF_CONTAINED                                                                                                 \
    (HS_BIT(HS_GRAPHIC) | HS_BIT(HS_SPRITE) | HS_BIT(HS_FONT) | HS_BIT(HS_EFFECTS) | HS_BIT(HS_STATE_LOOKS) |          \
     HS_BIT(HS_HANDLES) | HS_BIT(HS_CONTROL) | HS_BIT(HS_LISTENERS) | HS_BIT(HS_SCRIPTED) | HS_BIT(HS_ANIMATOR) |      \
     HS_BIT(HS_TOGGLE) | HS_BIT(HS_TOGGLE_GROUP) | HS_BIT(HS_SLIDER) | HS_BIT(HS_SCROLLBAR) | HS_BIT(HS_DROPDOWN) |    \
     HS_BIT(HS_SCROLLING) | HS_BIT(HS_SPAWNER) | HS_BIT(HS_EVENT_SYSTEM) | HS_BIT(HS_INPUT_MODULE))

#define SIZED (HS_BIT(HS_WIDGET) | HS_BIT(HS_PANEL))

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
    scene_note_for_undo(scene, slot);
}

void hs_scene_relist_node(hs_scene *scene, uint32_t slot) {
    hs_scene_touch(scene, slot, HS_RELISTED);
    scene->restructured = true;
    scene->relist_count++;
}

void hs_scene_relist_subtree(hs_scene *scene, uint32_t top) {
    HS_EACH_NODE (slot, &scene->graph, top)
        hs_scene_relist_node(scene, slot);
}

bool hs_scene_relist_for(hs_scene *scene, uint32_t slot, hs_components changes) {
    const bool reaches_further = (changes & ~SELF_CONTAINED) != 0;
    if (reaches_further)
        hs_scene_relist_subtree(scene, slot);
    else if (changes)
        hs_scene_relist_node(scene, slot);
    return reaches_further;
}

void hs_scene_note_moved(hs_scene *scene, uint32_t slot, hs_movement movement) {
    hs_state *state = scene_state(scene, slot);
    if (movement == HS_PLACED || state->movement == HS_STILL)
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

void hs_scene_start_node(hs_scene *scene, uint32_t slot) {
    hs_state *state = scene_state(scene, slot);
    const hs_record *record = scene_record(scene, slot);
    // The slot's last node may have left it in the lists.
    const bool is_listed_as_touched = state->listed_as_touched;
    const bool is_listed_as_moved = state->listed_as_moved;
    *state = EMPTY_STATE;
    state->listed_as_touched = is_listed_as_touched;
    state->listed_as_moved = is_listed_as_moved;
    state->position = record->def.position;
    state->rotation = hs_quat_from_euler(record->def.rotation);
    state->scale = record->def.scale;
    state->pending = true;
    take_sizes(state, record);
    hs_scene_touch(scene, slot, record->present | HS_OWN_KEYS);
    hs_scene_relist_node(scene, slot);
    hs_scene_note_moved(scene, slot, HS_PLACED);
}

static void switch_node(hs_scene *scene, uint32_t slot, bool active) {
    hs_state *state = scene_state(scene, slot);
    const hs_anchors *anchors = scene_part(scene, slot, HS_ANCHORS);
    state->active = active;
    state->pending |= active && anchors && anchors->update == HS_ON_ENABLE;
    hs_scene_touch(scene, slot, HS_ACTIVITY);
    if (scene_part(scene, slot, HS_CAMERA)) // canvases and anchors rest on which cameras are live
        hs_scene_relist_node(scene, slot);
}

// True if that switches it.
static bool follow_parent(hs_scene *scene, uint32_t slot) {
    const hs_state *state = scene_state(scene, slot);
    const bool is_on = scene_record(scene, slot)->def.active && !state->retracted;
    const bool active = is_on && scene_state(scene, scene_parent(scene, slot))->active;
    if (active == state->active)
        return false;
    switch_node(scene, slot, active);
    return true;
}

void hs_scene_update_activity(hs_scene *scene, uint32_t top) {
    HS_EACH_NODE (slot, &scene->graph, top)
        follow_parent(scene, slot);
    scene->switch_count++;
}

void hs_scene_pass_on_switch(hs_scene *scene, uint32_t top) {
    for (uint32_t slot = top; slot;) {
        const bool stays_inactive = !follow_parent(scene, slot) && !scene_state(scene, slot)->active;
        slot = stays_inactive ? graph_skip(&scene->graph, slot, top) : graph_next(&scene->graph, slot, top);
    }
    scene->switch_count++;
}

hs_status hs_scene_init(hs_scene *scene, const hs_graph *graph) {
    HS_TRY(hs_graph_copy(&scene->graph, graph));
    HS_TRY(hs_scene_make_room(scene));
    HS_TRY(HS_RESIZE(scene_allocator(scene), &scene->cameras, 1));
    *scene_state(scene, 0) = EMPTY_STATE;
    scene_state(scene, 0)->active = scene_state(scene, 0)->visible = true;
    scene->restructured = true; // even if it is empty
    scene->relist_count++;
    return hs_scene_adopt(scene, graph_entry(graph, 0)->first_child);
}

void hs_scene_free(hs_scene *scene) {
    const hs_allocator *allocator = scene_allocator(scene);
    hs_scene_expire_last_paths(scene);
    hs_scene_drop_expired_paths(scene);
    HS_EACH (const hs_scene_image, image, &scene->images)
        hs_free_string(allocator, image->path);
    hs_scene_free_changes(scene);
    hs_order_free(&scene->order, allocator);
    HS_RELEASE(allocator, &scene->states);
    HS_RELEASE(allocator, &scene->touched);
    HS_RELEASE(allocator, &scene->moved);
    HS_RELEASE(allocator, &scene->camera_roster.slots);
    HS_RELEASE(allocator, &scene->cameras);
    HS_RELEASE(allocator, &scene->images);
    HS_RELEASE(allocator, &scene->last_paths.list);
    hs_map_free(allocator, &scene->image_by_path);
    hs_map_free(allocator, &scene->last_paths.by_serial);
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
    const bool is_carried = (record->present & (HS_BODIES | HS_BIT(HS_ANCHORS))) != 0;
    return keeps_its_place(record) || is_carried ? state->position : record->def.position;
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
    for (hs_components left = draft->present & (SIZED | HS_REFERRING); left;) {
        const hs_component component = take_component(&left);
        void *item = hs_draft_edit(draft, component);
        if (!item)
            return HS_ERROR_MEMORY;
        hs_scene_update_part(scene, slot, component, item);
    }
    draft->touched = 0;
    return HS_OK;
}

hs_status hs_scene_commit(hs_scene *scene, uint32_t slot, const hs_draft *draft) {
    hs_state *state = scene_state(scene, slot);
    const hs_record *old = scene_record(scene, slot);
    const hs_components structural = hs_draft_structural_changes(draft, old);
    const hs_components touched = draft->touched;
    const bool is_turned = !v3_equal(draft->def.rotation, angles_now(state, old));
    const bool is_shifted = !v3_equal(draft->def.position, position_now(state, old));
    const bool is_scaled = !v3_equal(draft->def.scale, old->def.scale);
    const bool was_on = old->def.active;
    HS_TRY(hs_graph_commit(&scene->graph, slot, draft));

    const hs_record *record = scene_record(scene, slot);
    scene->edit_count++;
    if (record->def.active != was_on)
        hs_scene_pass_on_switch(scene, slot);
    hs_scene_touch(scene, slot, touched);
    const bool is_reshaped = hs_scene_relist_for(scene, slot, structural);
    if (is_turned || is_shifted || is_scaled || is_reshaped) {
        state->position = record->def.position;
        state->scale = record->def.scale;
        hs_scene_note_moved(scene, slot, HS_PLACED);
    }
    if (is_turned)
        state->rotation = hs_quat_from_euler(record->def.rotation);
    state->turned = false;
    state->pending |= (touched & HS_BIT(HS_ANCHORS)) != 0;
    take_sizes(state, record);
    return HS_OK;
}

void hs_scene_place(hs_scene *scene, uint32_t slot, hs_vec3 position, hs_quat rotation) {
    hs_state *state = scene_state(scene, slot);
    state->turned |= !quat_equal(state->rotation, rotation);
    state->position = position;
    state->rotation = rotation;
    hs_scene_note_moved(scene, slot, HS_PLACED);
    scene_note_for_undo(scene, slot);
}

// What layout works out anyway is left as it was written, so that a resize changes no pose but those of anchors.
hs_pose hs_scene_pose(const hs_scene *scene, uint32_t slot) {
    const hs_state *state = scene_state(scene, slot);
    const hs_record *record = scene_record(scene, slot);
    hs_pose pose = {.position = record->def.position,
                    .rotation = state->rotation,
                    .turned = state->turned,
                    .pending = state->pending && record_has(record, HS_ANCHORS),
                    .off_screen = state->off_screen,
                    .retracted = state->retracted};
    if (state->detached)
        pose.rotation = hs_quat_from_euler(record->def.rotation);
    else if (!record_enabled(record, HS_RECT))
        pose.position = state->position;
    if (record->present & SIZED) {
        pose.size = state->size;
        pose.center = state->center;
    }
    return pose;
}

void hs_scene_set_pose(hs_scene *scene, uint32_t slot, const hs_pose *pose) {
    hs_state *state = scene_state(scene, slot);
    const hs_record *record = scene_record(scene, slot);
    hs_scene_place(scene, slot, pose->position, pose->rotation);
    state->scale = record->def.scale;
    state->turned = pose->turned;
    state->pending = pose->pending;
    state->off_screen = pose->off_screen;
    state->retracted = pose->retracted;
    if (record->present & SIZED) {
        state->size = pose->size;
        state->center = pose->center;
    }
}

void hs_scene_update_order(hs_scene *scene) {
    HS_EACH (const uint32_t, slot, &scene->touched) {
        const bool may_have_switched = (scene_state(scene, *slot)->touched & (HS_RELISTED | HS_ACTIVITY)) != 0;
        if (may_have_switched && scene_record(scene, *slot))
            hs_order_set_graphic(&scene->order, *slot, scene_live(scene, *slot, HS_GRAPHIC) != NULL);
    }
    hs_order_refresh(&scene->order, &scene->graph);
}

hs_status hs_scene_list_relisted(const hs_scene *scene, hs_slots *out) {
    out->count = 0;
    HS_EACH (const uint32_t, slot, &scene->touched)
        if (scene_is_relisted(scene, *slot) && scene_record(scene, *slot))
            HS_TRY(HS_PUSH(scene_allocator(scene), out, *slot));
    return hs_order_sort(&scene->order, scene_allocator(scene), out);
}

// Those that are not relisted are still members, and still in order among themselves.
hs_status hs_scene_update_roster(const hs_scene *scene, hs_roster *roster, hs_components components) {
    uint32_t kept = 0;
    HS_EACH (const uint32_t, slot, &roster->slots)
        if (!scene_is_relisted(scene, *slot))
            roster->slots.items[kept++] = *slot;
    roster->has_changed |= kept != roster->slots.count;
    roster->slots.count = kept;
    HS_EACH (const uint32_t, slot, &scene->touched) {
        const hs_record *record = scene_record(scene, *slot);
        if (record && record->present & components && scene_is_relisted(scene, *slot))
            HS_TRY(HS_PUSH(scene_allocator(scene), &roster->slots, *slot));
    }
    if (roster->slots.count == kept)
        return HS_OK;
    roster->has_changed = true;
    return hs_order_sort(&scene->order, scene_allocator(scene), &roster->slots);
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
