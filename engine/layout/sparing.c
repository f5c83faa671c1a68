// Sparing what is inactive. Most of a large UI is hidden at any time, and a survey resizes the screen several times in
// each state. So while a layout `spares_inactive`, a resize leaves out each inactive branch and notes its top as
// *spared*. The rectangles there are out of date until the branch *catches up*: when it is changed or activated, when
// something that is active rests on it, or when all are asked to.
#include "layout/stages.h"

// Its move is passed on to all that lies under it.
static void catch_up(hs_layout *layout, uint32_t slot) {
    layout_node(layout, slot)->is_spared = false;
    if (!scene_record(layout->scene, slot))
        return;
    hs_scene_note_moved(layout->scene, slot, HS_PLACED);
    hs_mark_rect_dirty(layout, slot);
}

static void catch_up_above(hs_layout *layout, uint32_t slot) {
    const hs_scene *scene = layout->scene;
    for (; slot && scene_record(scene, slot) && !scene_state(scene, slot)->active; slot = scene_parent(scene, slot))
        if (layout_node(layout, slot)->is_spared)
            catch_up(layout, slot);
}

void hs_mark_all_but_spared(hs_layout *layout) {
    const hs_graph *graph = &layout->scene->graph;
    for (uint32_t slot = graph_entry(graph, 0)->first_child; slot;) {
        const hs_state *state = scene_state(layout->scene, slot);
        if (state->active || !state->has_box) {
            hs_mark_rect_dirty(layout, slot);
            slot = graph_next(graph, slot, 0);
        } else {
            layout_node(layout, slot)->is_spared = layout->has_spared = true;
            slot = graph_skip(graph, slot, 0);
        }
    }
}

void hs_catch_up_where_needed(hs_layout *layout) {
    const hs_scene *scene = layout->scene;
    if (!layout->has_spared)
        return;
    HS_EACH (const uint32_t, slot, &scene->touched)
        if (layout_node(layout, *slot)->is_spared)
            catch_up(layout, *slot);
    HS_EACH (const hs_drive, drive, &layout->drives)
        catch_up_above(layout, drive->slot);
    HS_EACH (const hs_dependency, dependency, &layout->dependencies)
        if (dependency->is_need && dependency->on < layout->nodes.count)
            catch_up_above(layout, dependency->on);
}

void hs_layout_catch_up(hs_layout *layout) {
    for (uint32_t slot = 1; layout->has_spared && slot < layout->nodes.count; slot++)
        if (layout_node(layout, slot)->is_spared)
            catch_up(layout, slot);
    layout->has_spared = false;
}

bool hs_layout_is_behind(const hs_layout *layout, uint32_t slot) {
    for (; layout->has_spared && slot; slot = scene_parent(layout->scene, slot))
        if (slot < layout->nodes.count && layout_node(layout, slot)->is_spared)
            return true;
    return false;
}
