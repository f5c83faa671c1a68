#include "audit/excuses.h"

#include "scene/ledger.h"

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

bool hs_is_hidden(const hs_layout *layout, uint32_t slot) {
    const hs_state *state = scene_state(layout->scene, slot);
    return !state->visible || state->alpha < HS_FAINTEST_VISIBLE || layout_canvas(layout, slot)->disabled_by ||
           v3_length(state->world.x) == 0 || v3_length(state->world.y) == 0;
}

static bool rests_on_own_rectangle(const hs_auditor *a, const hs_reach *reach, const hs_finding *finding) {
    const hs_reason reason = reach->rejection.reason;
    if (finding->check == HS_CHECK_UNREACHABLE && has_area(reach->region))
        return reason != HS_REASON_NO_RAYCASTER && reason != HS_REASON_NOT_RAYCAST_TARGET &&
               reason != HS_REASON_GROUP && reason != HS_REASON_LAYER && reason != HS_REASON_INACTIVE;
    // What covers the whole screen covers it wherever it is.
    hs_box cover;
    return finding->check != HS_CHECK_BLOCKED || !hs_screen_region(a->picker, finding->by.slot, &cover) ||
           share_within(screen_box_of(a->scene), cover) < 1;
}

// A label that only bubbles to a button with a graphic of its own is no part of the measured area.
static bool is_approximate(const hs_auditor *a, const hs_reach *reach, const hs_finding *finding) {
    const bool has_rival = finding->check != HS_CHECK_UNREACHABLE && finding->by.slot;
    if (has_rival && scene_state(a->scene, finding->by.slot)->approximate)
        return true;
    bool is_in_doubt = scene_state(a->scene, reach->handler)->approximate;
    for (uint32_t i = 0; i < reach->target_count; i++)
        is_in_doubt |=
            reach->targets[i] == finding->target.slot && scene_state(a->scene, reach->targets[i])->approximate;
    return is_in_doubt && rests_on_own_rectangle(a, reach, finding);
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

static uint32_t find_written_root(const hs_scene *scene, uint32_t slot) {
    while (scene_parent(scene, slot) && !hs_is_implied(scene, scene_parent(scene, slot)))
        slot = scene_parent(scene, slot);
    return slot;
}

bool hs_has_unsized_root(const hs_auditor *a, uint32_t slot) {
    const uint32_t root = find_written_root(a->scene, slot);
    const hs_state *state = scene_state(a->scene, root);
    return hs_is_implied(a->scene, scene_parent(a->scene, root)) && state->has_box &&
           (state->size.x <= 0 || state->size.y <= 0);
}

// A prefab's own root is placed by whatever loads it.
static bool root_is_misplaced(const hs_auditor *a, uint32_t slot) {
    hs_box region;
    const hs_box screen = {-1, -1, a->scene->screen.x + 1, a->scene->screen.y + 1};
    return !hs_screen_region(a->picker, find_written_root(a->scene, slot), &region) ||
           !box_contains(screen, (hs_vec2){region.left, region.bottom}) ||
           !box_contains(screen, (hs_vec2){region.right, region.top});
}

// Its author saw that it is off the screen. A scene file has no script to bring it on.
static bool is_parked(const hs_auditor *a, const hs_reach *reach) {
    for (uint32_t i = 0; i < reach->target_count; i++)
        if (designed_share(a->design, reach->targets[i]) != 0)
            return false;
    return graph_node_is_imported(&a->scene->graph, reach->handler);
}

hs_excuse hs_excuse_place(const hs_auditor *a, const hs_reach *reach, const hs_finding *finding) {
    const bool is_off_screen = finding->check == HS_CHECK_OFF_SCREEN;
    const bool lacks_context = hs_lacks_context(a, reach->targets[0]);
    if (!hs_is_on_screen_canvas(a, reach->targets[0]))
        return HS_EXCUSE_IN_WORLD;
    if (finding->check != HS_CHECK_TOO_SMALL && can_scroll_onto_screen(a, reach))
        return HS_EXCUSE_SCROLLED;
    if (hs_has_unsized_root(a, reach->handler) ||
        (lacks_context && is_off_screen && root_is_misplaced(a, reach->handler)))
        return HS_EXCUSE_UNPLACED;
    if (is_off_screen && is_parked(a, reach))
        return HS_EXCUSE_PARKED;
    return lacks_context ? HS_EXCUSE_CONTEXT : HS_EXCUSE_NONE;
}

hs_excuse hs_excuse_graphic(const hs_auditor *a, uint32_t slot) {
    if (scene_state(a->scene, slot)->approximate)
        return HS_EXCUSE_APPROXIMATE;
    return hs_lacks_context(a, slot) ? HS_EXCUSE_CONTEXT : HS_EXCUSE_NONE;
}

void hs_find_excuse(const hs_auditor *a, const hs_reach *reach, hs_finding *finding) {
    const hs_audit_rule *rule = hs_audit_rule_of(finding->check);
    if (hs_is_hidden(a->picker->layout, reach->handler) || hs_is_hidden(a->picker->layout, finding->target.slot)) {
        finding->excuse = HS_EXCUSE_HIDDEN;
        return;
    }
    finding->excuse = rule->excuse ? rule->excuse(a, reach, finding) : HS_EXCUSE_NONE;
    if (finding->excuse != HS_EXCUSE_MODAL && is_approximate(a, reach, finding))
        finding->excuse = HS_EXCUSE_APPROXIMATE;
    // A survey may take the excuse of context back.
    const bool may_fail = finding->excuse == HS_EXCUSE_NONE || finding->excuse == HS_EXCUSE_CONTEXT;
    if (!may_fail || !rule->scripted)
        return;
    const hs_evidence evidence = rule->scripted(a, reach, finding);
    if (evidence.is_found) {
        finding->excuse = HS_EXCUSE_SCRIPTED;
        finding->evidence = evidence.source;
    }
}
