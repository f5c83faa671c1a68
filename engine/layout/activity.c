// Taking up the nodes that have become active or inactive, without listing the whole scene again. The order of solving
// and the canvases hold inactive nodes too, so only four things rest on activity: the depths of graphics, the islands,
// the scroll views, and whether an active node is anchored to an inactive one.
#include "layout/anchors.h"
#include "layout/steps.h"

void hs_number_depths(hs_layout *layout, const hs_canvas_info *root) {
    int next = 0;
    for (uint32_t place = root->first_graphic; place < root->end_graphic; place++)
        if (layout->depths.items[place] >= 0)
            layout->depths.items[place] = next++;
}

static bool meets_inactive_target(const hs_layout *layout, uint32_t slot) {
    const hs_scene *scene = layout->scene;
    const bool active = scene_state(scene, slot)->active;
    const hs_adjacency *others = active ? &layout->needs : &layout->dependents;
    if (!scene_part(scene, slot, HS_ANCHORS))
        return false;
    for (uint32_t i = others->starts.items[slot]; i < others->starts.items[slot + 1]; i++) {
        const uint32_t other = others->slots.items[i];
        if (scene_state(scene, other)->active != active && scene_part(scene, other, HS_ANCHORS))
            return true;
    }
    return false;
}

static void mark_drives(hs_layout *layout) {
    HS_EACH (const hs_drive, drive, &layout->drives)
        hs_mark_rect_dirty(layout, drive->slot);
}

static hs_status take_up(hs_layout *layout) {
    const hs_scene *scene = layout->scene;
    const uint32_t first_fresh_cell = layout->cells.count;
    bool has_scroll_view = false;
    HS_EACH (const uint32_t, slot, &scene->touched) {
        const hs_state *state = scene_state(scene, *slot);
        if (!(state->touched & HS_ACTIVITY))
            continue;
        if (state->place >= 0) {
            layout->depths.items[state->place] = state->active ? 0 : -1;
            layout->canvases.items[layout_canvas(layout, *slot)->root].needs_numbering = true;
        }
        has_scroll_view |= record_has(scene_record(scene, *slot), HS_SCROLL_VIEW);
        layout->has_inactive_targets |= meets_inactive_target(layout, *slot);
        HS_TRY(hs_relist_islands_at(layout, *slot, first_fresh_cell));
    }
    HS_EACH (hs_canvas_info, canvas, &layout->canvases) {
        if (canvas->needs_numbering)
            hs_number_depths(layout, canvas);
        canvas->needs_numbering = false;
    }
    if (!has_scroll_view)
        return HS_OK;
    mark_drives(layout);
    HS_TRY(hs_list_scroll_views(layout));
    mark_drives(layout);
    return HS_OK;
}

hs_status hs_take_up_activity(hs_layout *layout) {
    const hs_status status = take_up(layout);
    layout->scene->restructured |= status != HS_OK; // so that the next try starts afresh
    return status;
}
