// Sparing what is inactive. Most of a large UI is hidden at any time, and a survey resizes the screen and runs frames
// in each of its states. So while a layout `spares_inactive`, an update that comes to an inactive branch from above
// leaves it out, and notes its top as *spared*. The rectangles there are out of date until the branch *catches up*:
// when its top is changed or activated, when it holds a camera or a part of a live scroll view, or when it is asked to.
//
// Where an anchored widget or a body ends up rests on each layout that it has been through. So once there is any
// widget, or a body on a rectangle, nothing is spared.
#include "layout/stages.h"

// Its move is passed on to all that lies under it.
static void catch_up(hs_layout *layout, uint32_t slot) {
    layout_node(layout, slot)->is_spared = false;
    if (!scene_record(layout->scene, slot))
        return;
    hs_scene_note_moved(layout->scene, slot, HS_PLACED);
    hs_mark_dirty(layout, slot);
}

bool hs_layout_catch_up_with(hs_layout *layout, uint32_t slot) {
    const hs_scene *scene = layout->scene;
    bool was_behind = false;
    for (; layout->has_spared && slot && scene_record(scene, slot); slot = scene_parent(scene, slot)) {
        if (slot < layout->nodes.count && layout_node(layout, slot)->is_spared) {
            catch_up(layout, slot);
            was_behind = true;
        }
    }
    return was_behind;
}

bool hs_spare(hs_layout *layout, uint32_t slot) {
    const hs_scene *scene = layout->scene;
    const hs_state *state = scene_state(scene, slot);
    hs_layout_node *node = layout_node(layout, slot);
    if (node->is_spared || state->active || !layout->spares_inactive || layout->must_spare_nothing)
        return node->is_spared;
    const bool is_top = scene_state(scene, scene_parent(scene, slot))->active;
    const bool has_changed = state->listed_as_touched || state->listed_as_moved;
    node->is_spared = is_top && state->has_box && !has_changed && node->drive == HS_NONE;
    layout->has_spared |= node->is_spared;
    return node->is_spared;
}

void hs_mark_all_but_spared(hs_layout *layout) {
    const hs_graph *graph = &layout->scene->graph;
    for (uint32_t slot = graph_entry(graph, 0)->first_child; slot;) {
        if (hs_spare(layout, slot)) {
            slot = graph_skip(graph, slot, 0);
        } else {
            hs_mark_rect_dirty(layout, slot);
            slot = graph_next(graph, slot, 0);
        }
    }
}

static bool remembers_its_past(const hs_scene *scene, uint32_t slot) {
    const hs_record *record = scene_record(scene, slot);
    if (!record || !(record->present & (HS_BODIES | HS_BIT(HS_WIDGET) | HS_BIT(HS_PANEL) | HS_BIT(HS_ANCHORS))))
        return false;
    while (slot && !scene_state(scene, slot)->has_box)
        slot = scene_parent(scene, slot);
    return slot != 0;
}

void hs_catch_up_with_changes(hs_layout *layout) {
    HS_EACH (const uint32_t, slot, &layout->scene->touched) {
        layout->must_spare_nothing |= remembers_its_past(layout->scene, *slot);
        if (layout_node(layout, *slot)->is_spared)
            catch_up(layout, *slot);
    }
    if (layout->must_spare_nothing)
        hs_layout_catch_up(layout);
}

static bool catch_up_if_inactive(hs_layout *layout, uint32_t slot) {
    return !scene_state(layout->scene, slot)->active && hs_layout_catch_up_with(layout, slot);
}

bool hs_catch_up_with_needs(hs_layout *layout) {
    bool was_behind = false;
    if (!layout->has_spared)
        return false;
    HS_EACH (const hs_scene_camera, camera, &layout->scene->cameras)
        was_behind |= catch_up_if_inactive(layout, camera->slot);
    HS_EACH (const hs_drive, drive, &layout->drives)
        was_behind |= catch_up_if_inactive(layout, drive->slot);
    return was_behind;
}

void hs_layout_catch_up(hs_layout *layout) {
    for (uint32_t slot = 1; layout->has_spared && slot < layout->nodes.count; slot++)
        if (layout_node(layout, slot)->is_spared)
            catch_up(layout, slot);
    layout->has_spared = false;
}
