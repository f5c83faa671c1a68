// Placing one node, once all that it depends on has been placed.
#include "layout/anchors.h"
#include "layout/screens.h"
#include "layout/stages.h"

hs_rect hs_starting_rect(const hs_layout *layout, uint32_t slot) {
    const uint32_t drive = layout_node(layout, slot)->drive;
    if (drive != HS_NONE)
        return layout->drives.items[drive].rect;
    const hs_rect *rect = scene_part(layout->scene, slot, HS_RECT);
    const hs_rect written = rect ? *rect : hs_rect_defaults();
    const hs_safe_area *safe_area = scene_enabled(layout->scene, slot, HS_SAFE_AREA);
    return safe_area ? hs_fit_to_safe_area(written, safe_area, layout->scene->screen) : written;
}

static void place_rect(const hs_layout *layout, uint32_t slot) {
    hs_state *state = scene_state(layout->scene, slot);
    const hs_state *parent = scene_state(layout->scene, scene_parent(layout->scene, slot));
    const uint32_t cell = layout_node(layout, slot)->cell;
    const hs_rect rect = cell != HS_NONE ? layout->cells.items[cell].rect : hs_starting_rect(layout, slot);
    const hs_vec2 room = parent->has_box ? parent->size : (hs_vec2){0, 0};
    const hs_vec2 corner = parent->has_box ? (hs_vec2){parent->box.left, parent->box.bottom} : room;
    hs_vec2 pivot;
    for (int axis = 0; axis < 2; axis++) {
        const float low = v2_at(rect.anchor_min, axis), span = v2_at(rect.anchor_max, axis) - low;
        *v2_part(&state->size, axis) = make_sane(v2_at(room, axis) * span + v2_at(rect.size_delta, axis));
        *v2_part(&pivot, axis) =
            make_sane(v2_at(corner, axis) + v2_at(room, axis) * (low + span * v2_at(rect.pivot, axis)) +
                      v2_at(rect.anchored_position, axis));
    }
    state->box = box_about_pivot(state->size, rect.pivot);
    if (scene_enabled(layout->scene, slot, HS_RECT))
        state->position = v3(pivot.x, pivot.y, state->position.z);
}

static void place_box(hs_layout *layout, uint32_t slot, bool solve_anchors) {
    hs_state *state = scene_state(layout->scene, slot);
    const hs_record *record = scene_record(layout->scene, slot);
    const hs_widget *widget = record_part(record, HS_WIDGET);
    const hs_panel *panel = record_part(record, HS_PANEL);
    const bool sized_by_screen = record_has(record, HS_CANVAS) && hs_place_root_canvas(layout, slot);
    const uint32_t cell = layout_node(layout, slot)->cell;
    if (cell != HS_NONE && layout->cells.items[cell].root == cell)
        hs_solve_island(layout, cell);
    state->guessed = false;
    if (cell != HS_NONE) {
        const hs_cell *solved = &layout->cells.items[cell];
        state->guessed = solved->place_guessed || solved->size_guessed[0] || solved->size_guessed[1];
    }
    if (sized_by_screen)
        return;
    if (solve_anchors)
        hs_solve_anchors(layout, slot);
    else if (!widget || !widget->hide_if_off_screen || !record_enabled(record, HS_ANCHORS))
        state->off_screen = false;
    if (widget) {
        state->box = box_about_pivot(state->size, widget->pivot);
    } else if (panel) {
        const hs_vec2 middle = {state->center.x + panel->offset.x, state->center.y + panel->offset.y};
        state->box = (hs_box){middle.x - state->size.x / 2, middle.y - state->size.y / 2, middle.x + state->size.x / 2,
                              middle.y + state->size.y / 2};
    } else {
        place_rect(layout, slot);
    }
    hs_canvas_info *canvas = &layout->canvases.items[state->canvas];
    if (canvas->slot == slot && !canvas->ngui)
        canvas->box = state->box;
}

static void follow_own_body(hs_state *state, const hs_state *parent) {
    state->position = v3_make_sane(hs_transform_undo(&parent->world, state->world.origin));
    state->rotation = quat_mul(quat_inverse(parent->world_rotation), state->world_rotation);
    state->turned = true;
}

static void update_transform(hs_scene *scene, uint32_t slot) {
    hs_state *state = scene_state(scene, slot);
    const hs_state *parent = scene_state(scene, state->detached ? 0 : scene_parent(scene, slot));
    hs_movement movement = state->movement > parent->movement ? state->movement : parent->movement;
    if (movement == HS_STILL)
        return;
    const bool holds_its_pose = state->dynamic && (state->movement == HS_SIMULATED || movement == HS_SIMULATED);
    if (holds_its_pose) {
        follow_own_body(state, parent);
        movement = HS_SIMULATED;
    } else if (parent->movement != HS_STILL && scene_record(scene, slot)->enabled & HS_BODIES) {
        movement = HS_PLACED; // a kinematic or static body rides on its parent
    }
    const hs_transform local = hs_transform_make(state->position, state->rotation, state->scale);
    const hs_vec3 origin = state->world.origin;
    state->world = hs_transform_mul(&parent->world, &local);
    if (holds_its_pose)
        state->world.origin = origin;
    else
        state->world_rotation = quat_mul(parent->world_rotation, state->rotation);
    hs_scene_note_moved(scene, slot, movement);
}

static void update_view(const hs_layout *layout, uint32_t slot) {
    const hs_scene *scene = layout->scene;
    const hs_state *state = scene_state(scene, slot);
    const hs_canvas_info *canvas = layout_root_canvas(layout, slot);
    hs_vec3 position = state->world.origin;
    hs_quat rotation = state->world_rotation;
    if (canvas->camera == slot && canvas->mode == HS_CANVAS_CAMERA) { // it is under the canvas that it shows
        const hs_canvas *written = scene_part(scene, canvas->slot, HS_CANVAS);
        rotation = scene_state(scene, canvas->slot)->world_rotation;
        position = v3_add(scene_state(scene, canvas->slot)->world.origin,
                          quat_rotate(rotation, v3(0, 0, -written->plane_distance)));
    }
    scene->cameras.items[state->camera].view =
        hs_camera_view(scene_part(scene, slot, HS_CAMERA), position, rotation, scene->screen);
}

static uint32_t find_approximation(const hs_layout *layout, uint32_t slot) {
    const hs_scene *scene = layout->scene;
    const hs_state *state = scene_state(scene, slot), *parent = scene_state(scene, scene_parent(scene, slot));
    if (state->guessed || scene_record(scene, slot)->def.approximate)
        return slot;
    if (parent->has_box && parent->approximate && !state->detached)
        return parent->approximate;
    const hs_anchors *anchors = scene_enabled(scene, slot, HS_ANCHORS);
    for (int side = 0; anchors && side < HS_SIDE_COUNT; side++) {
        const hs_state *target = scene_state(scene, hs_edge_target(scene, anchors, (hs_side)side));
        if (target->has_box && target->approximate && !layout_is_in_cycle(layout, slot))
            return target->approximate;
    }
    return 0;
}

// True if any of it changed.
static bool inherit(const hs_layout *layout, uint32_t slot) {
    hs_state *state = scene_state(layout->scene, slot);
    const hs_state *parent = scene_state(layout->scene, scene_parent(layout->scene, slot));
    const hs_record *record = scene_record(layout->scene, slot);
    const hs_group *group = record_enabled_part(record, HS_GROUP);
    const hs_panel *panel = record_enabled_part(record, HS_PANEL);
    const hs_widget *widget = record_enabled_part(record, HS_WIDGET);
    float alpha = group && group->ignore_parent_groups ? 1 : parent->alpha;
    if (group)
        alpha *= group->alpha;
    if (panel)
        alpha *= panel->alpha;
    if (widget)
        alpha *= widget->alpha;
    const bool visible = state->active && parent->visible && !state->off_screen;
    const uint32_t approximate = find_approximation(layout, slot);
    const bool changed = alpha != state->alpha || visible != state->visible || approximate != state->approximate;
    state->alpha = alpha;
    state->visible = visible;
    state->approximate = approximate;
    return changed;
}

static bool boxes_equal(hs_box a, hs_box b) {
    return a.left == b.left && a.bottom == b.bottom && a.right == b.right && a.top == b.top;
}

bool hs_place_node(hs_layout *layout, uint32_t slot, bool solve_anchors) {
    hs_scene *scene = layout->scene;
    const hs_state *state = scene_state(scene, slot);
    const hs_transform world = state->world;
    bool changed = false;
    if (state->has_box) {
        const hs_vec3 position = state->position, scale = state->scale;
        const hs_quat rotation = state->rotation;
        const hs_box box = state->box;
        place_box(layout, slot, solve_anchors);
        changed = !boxes_equal(box, state->box) || !v3_equal(position, state->position) ||
                  !v3_equal(scale, state->scale) || !quat_equal(rotation, state->rotation);
        if (changed)
            hs_scene_note_moved(scene, slot, HS_PLACED);
    }
    update_transform(scene, slot);
    if (state->camera)
        update_view(layout, slot);
    if (layout_is_in_cycle(layout, slot)) // it stays noted as moved from one round to the next
        changed |= !hs_transform_equal(&world, &state->world);
    else
        changed |= state->movement != HS_STILL;
    return inherit(layout, slot) || changed;
}
