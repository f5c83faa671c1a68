#include "audit/excuses.h"

bool hs_is_implied(const hs_scene *scene, uint32_t slot) {
    return slot && scene_record(scene, slot)->def.implied;
}

bool hs_is_on_screen_canvas(const hs_auditor *a, uint32_t slot) {
    const hs_canvas_info *canvas = layout_canvas(a->picker->layout, slot);
    return canvas->mode != HS_CANVAS_WORLD || canvas->ngui;
}

// Whether its size and place rest on a canvas or a camera that only stands in for the game's.
bool hs_lacks_context(const hs_auditor *a, uint32_t slot) {
    const hs_canvas_info *root = layout_root_canvas(a->picker->layout, slot);
    const uint32_t camera = root->slot ? root->camera : hs_layout_seeing_camera(a->picker->layout, slot);
    return hs_is_implied(a->scene, root->slot) || hs_is_implied(a->scene, camera) ||
           (!camera && root->mode == HS_CANVAS_WORLD);
}

static bool is_hidden(const hs_auditor *a, uint32_t slot) {
    const hs_state *state = scene_state(a->scene, slot);
    return !state->visible || state->alpha < HS_FAINTEST_VISIBLE ||
           layout_canvas(a->picker->layout, slot)->disabled_by || v3_length(state->world.x) == 0 ||
           v3_length(state->world.y) == 0;
}

// A label that only bubbles to a button with a graphic of its own is no part of the measured area.
static bool is_approximate(const hs_auditor *a, const hs_reach *reach, const hs_finding *finding) {
    const bool by_rectangle = finding->check == HS_CHECK_BLOCKED || finding->check == HS_CHECK_ORDER_MISMATCH;
    if (scene_state(a->scene, reach->handler)->approximate ||
        (by_rectangle && scene_state(a->scene, finding->by.slot)->approximate))
        return true;
    for (uint32_t i = 0; i < reach->target_count; i++)
        if (reach->targets[i] == finding->target.slot && scene_state(a->scene, reach->targets[i])->approximate)
            return true;
    return false;
}

static float extent(hs_box box, hs_direction axis) {
    return axis == HS_HORIZONTAL ? box.right - box.left : box.top - box.bottom;
}

static bool overlaps_screen(const hs_scene *scene, hs_box box) {
    return box.right > 0 && box.top > 0 && box.left < scene->screen.x && box.bottom < scene->screen.y;
}

// The content that the player can scroll along this axis, and with it the node; 0 for none.
static uint32_t find_scrolled_content(const hs_auditor *a, uint32_t slot, hs_direction axis) {
    for (uint32_t at = scene_parent(a->scene, slot); at; at = scene_parent(a->scene, at)) {
        const hs_scroll_view *view = scene_live(a->scene, at, HS_SCROLL_VIEW);
        const uint32_t content = view && view->scrolls[axis] ? scene_slot(a->scene, view->content) : 0;
        if (!content || !graph_is_within(&a->scene->graph, slot, content))
            continue;
        const uint32_t viewport = scene_slot(a->scene, view->viewport);
        hs_box inner, outer;
        hs_screen_region(a->picker, content, &inner);
        hs_screen_region(a->picker, viewport ? viewport : at, &outer);
        if (overlaps_screen(a->scene, outer) && (!view->clamp || extent(inner, axis) > extent(outer, axis) + 1))
            return content;
    }
    return 0;
}

bool hs_can_scroll_out_from_under(const hs_auditor *a, uint32_t slot, uint32_t blocker) {
    for (hs_direction axis = HS_HORIZONTAL; axis <= HS_VERTICAL; axis++) {
        const uint32_t content = find_scrolled_content(a, slot, axis);
        if (content && !graph_is_within(&a->scene->graph, blocker, content))
            return true;
    }
    return false;
}

static bool can_scroll_onto_screen(const hs_auditor *a, const hs_reach *reach) {
    const hs_box box = reach->region;
    const float x = (box.left + box.right) / 2, y = (box.bottom + box.top) / 2;
    const bool across = find_scrolled_content(a, reach->handler, HS_HORIZONTAL) != 0,
               along = find_scrolled_content(a, reach->handler, HS_VERTICAL) != 0;
    return (across || along) && (across || (x >= 0 && x <= a->scene->screen.x)) &&
           (along || (y >= 0 && y <= a->scene->screen.y));
}

// A prefab's own root is placed by whatever loads it.
static bool root_is_misplaced(const hs_auditor *a, uint32_t slot) {
    while (scene_parent(a->scene, slot) && !hs_is_implied(a->scene, scene_parent(a->scene, slot)))
        slot = scene_parent(a->scene, slot);
    hs_box region;
    const hs_box screen = {-1, -1, a->scene->screen.x + 1, a->scene->screen.y + 1};
    return !hs_screen_region(a->picker, slot, &region) ||
           !box_contains(screen, (hs_vec2){region.left, region.bottom}) ||
           !box_contains(screen, (hs_vec2){region.right, region.top});
}

hs_excuse hs_excuse_place(const hs_auditor *a, const hs_reach *reach, const hs_finding *finding) {
    const hs_check check = finding->check;
    if (!hs_is_on_screen_canvas(a, reach->targets[0]))
        return HS_EXCUSE_IN_WORLD;
    if (check != HS_CHECK_TOO_SMALL && can_scroll_onto_screen(a, reach))
        return HS_EXCUSE_SCROLLED;
    if (!hs_lacks_context(a, reach->targets[0]))
        return HS_EXCUSE_NONE;
    return check == HS_CHECK_OFF_SCREEN && root_is_misplaced(a, reach->handler) ? HS_EXCUSE_UNPLACED
                                                                                : HS_EXCUSE_CONTEXT;
}

hs_excuse hs_find_excuse(const hs_auditor *a, const hs_reach *reach, const hs_finding *finding) {
    if (is_hidden(a, reach->handler) || is_hidden(a, finding->target.slot))
        return HS_EXCUSE_HIDDEN;
    const hs_audit_rule *rule = hs_audit_rule_of(finding->check);
    const hs_excuse excuse = rule->excuse ? rule->excuse(a, reach, finding) : HS_EXCUSE_NONE;
    return excuse != HS_EXCUSE_MODAL && is_approximate(a, reach, finding) ? HS_EXCUSE_APPROXIMATE : excuse;
}
