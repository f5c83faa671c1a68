// What makes a finding a note: the signs that it is meant, or that it cannot be known from this file.
#include "audit/audit.h"

#include "core/text.h"

static bool is_implied(const hs_scene *scene, uint32_t slot) {
    return slot && scene_record(scene, slot)->def.implied;
}

bool hs_is_on_screen_canvas(const hs_auditor *a, uint32_t slot) {
    const hs_canvas_info *canvas = layout_canvas(a->picker->layout, slot);
    return canvas->mode != HS_CANVAS_WORLD || canvas->ngui;
}

// Whether its size and place rest on a canvas or a camera that only stands in for the game's.
static bool lacks_context(const hs_auditor *a, uint32_t slot) {
    const hs_canvas_info *root = layout_root_canvas(a->picker->layout, slot);
    const uint32_t camera = root->slot ? root->camera : hs_layout_seeing_camera(a->picker->layout, slot);
    return is_implied(a->scene, root->slot) || is_implied(a->scene, camera) ||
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
        hs_target_region(a->picker, content, &inner);
        hs_target_region(a->picker, viewport ? viewport : at, &outer);
        if (overlaps_screen(a->scene, outer) && (!view->clamp || extent(inner, axis) > extent(outer, axis) + 1))
            return content;
    }
    return 0;
}

static bool can_scroll_out_from_under(const hs_auditor *a, uint32_t slot, uint32_t blocker) {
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

static hs_excuse excuse_blocked(const hs_auditor *a, const hs_reach *reach, uint32_t blocker) {
    const float hittable = (float)(reach->reached + reach->blockers.samples);
    if ((float)(reach->reached + reach->behind_backdrop) >= a->def->min_clickable * hittable)
        return HS_EXCUSE_MODAL;
    if (hs_node_opacity(picker_painter(a->picker), blocker) < HS_FAINTEST_VISIBLE)
        return HS_EXCUSE_NONE;
    if (hs_fills_screen(a->scene, reach->region))
        return HS_EXCUSE_BACKDROP;
    if (hs_find_lock(a->scene, reach->handler))
        return HS_EXCUSE_LOCKED;
    if (can_scroll_out_from_under(a, reach->handler, blocker))
        return HS_EXCUSE_SCROLLED;
    return lacks_context(a, reach->handler) ? HS_EXCUSE_CONTEXT : HS_EXCUSE_NONE;
}

// Unity makes a canvas with a scaler and a raycaster. A prefab whose root has neither is finished by what loads it.
static bool is_unfinished_canvas(const hs_scene *scene, uint32_t slot) {
    const bool is_root = slot && (!scene_parent(scene, slot) || is_implied(scene, scene_parent(scene, slot)));
    return is_root && scene_part(scene, slot, HS_CANVAS) && !scene_part(scene, slot, HS_SCALER) &&
           !scene_part(scene, slot, HS_GRAPHIC_RAYCASTER) && scene->graph.settings.prefab;
}

// What should be hit may lie in a prefab that is missing.
static bool holds_unknown_part(const hs_scene *scene, uint32_t top) {
    for (uint32_t slot = top; slot; slot = graph_next(&scene->graph, slot, top))
        if (scene_record(scene, slot)->def.approximate && !scene_part(scene, slot, HS_GRAPHIC))
            return true;
    return false;
}

static hs_excuse excuse_unreachable(const hs_auditor *a, const hs_reach *reach, uint32_t target) {
    const hs_reason reason = reach->rejection.reason;
    const hs_canvas_info *root = layout_root_canvas(a->picker->layout, target);
    const bool has_collider = scene_record(a->scene, target)->present & HS_COLLIDERS;
    const bool lacks_canvas = !root->slot && !has_collider && scene_state(a->scene, target)->has_box;
    const bool lacks_camera = has_collider && reason <= HS_REASON_NOT_RAYCAST_TARGET && reason != HS_REASON_INACTIVE &&
                              lacks_context(a, target) && !root->ngui && !scene_part(a->scene, target, HS_GRAPHIC);
    if (lacks_canvas || lacks_camera ||
        (reason == HS_REASON_NO_RAYCASTER && is_unfinished_canvas(a->scene, reach->rejection.by.slot)))
        return HS_EXCUSE_CONTEXT;
    if (reason == HS_REASON_NOT_RAYCAST_TARGET && holds_unknown_part(a->scene, reach->handler))
        return HS_EXCUSE_APPROXIMATE;
    // Unity saves a size as zero while a layout group above the prefab drives it.
    if (!has_area(reach->region) && lacks_context(a, target))
        return HS_EXCUSE_UNPLACED;
    const bool is_edge_on = !has_area(reach->region) && has_area(scene_state(a->scene, target)->box);
    if ((reason == HS_REASON_REVERSED || reason == HS_REASON_CLIP_PLANE || is_edge_on) &&
        !hs_is_on_screen_canvas(a, target))
        return lacks_context(a, target) ? HS_EXCUSE_CONTEXT : HS_EXCUSE_IN_WORLD;
    // A disabled collider is how NGUI greys a button out.
    if ((root->ngui && reason == HS_REASON_INACTIVE) ||
        (reason == HS_REASON_GROUP && hs_find_lock(a->scene, reach->handler)))
        return HS_EXCUSE_LOCKED;
    return HS_EXCUSE_NONE;
}

// A prefab's own root is placed by whatever loads it.
static bool root_is_misplaced(const hs_auditor *a, uint32_t slot) {
    while (scene_parent(a->scene, slot) && !is_implied(a->scene, scene_parent(a->scene, slot)))
        slot = scene_parent(a->scene, slot);
    hs_box region;
    const hs_box screen = {-1, -1, a->scene->screen.x + 1, a->scene->screen.y + 1};
    return !hs_target_region(a->picker, slot, &region) ||
           !box_contains(screen, (hs_vec2){region.left, region.bottom}) ||
           !box_contains(screen, (hs_vec2){region.right, region.top});
}

static hs_excuse excuse_place(const hs_auditor *a, const hs_reach *reach, hs_check check) {
    if (!hs_is_on_screen_canvas(a, reach->targets[0]))
        return HS_EXCUSE_IN_WORLD;
    if (check != HS_CHECK_TOO_SMALL && can_scroll_onto_screen(a, reach))
        return HS_EXCUSE_SCROLLED;
    if (!lacks_context(a, reach->targets[0]))
        return HS_EXCUSE_NONE;
    return check == HS_CHECK_OFF_SCREEN && root_is_misplaced(a, reach->handler) ? HS_EXCUSE_UNPLACED
                                                                                : HS_EXCUSE_CONTEXT;
}

static hs_excuse excuse_by_rule(const hs_auditor *a, const hs_reach *reach, const hs_finding *finding) {
    switch (finding->check) {
    case HS_CHECK_BLOCKED:
        return excuse_blocked(a, reach, finding->by.slot);
    case HS_CHECK_UNREACHABLE:
        return excuse_unreachable(a, reach, finding->target.slot);
    case HS_CHECK_OFF_SCREEN:
    case HS_CHECK_OUTSIDE_SAFE_AREA:
    case HS_CHECK_TOO_SMALL:
        return excuse_place(a, reach, finding->check);
    default:
        return HS_EXCUSE_NONE;
    }
}

hs_excuse hs_find_excuse(const hs_auditor *a, const hs_reach *reach, const hs_finding *finding) {
    if (is_hidden(a, reach->handler) || is_hidden(a, finding->target.slot))
        return HS_EXCUSE_HIDDEN;
    const hs_excuse excuse = excuse_by_rule(a, reach, finding);
    return excuse != HS_EXCUSE_MODAL && is_approximate(a, reach, finding) ? HS_EXCUSE_APPROXIMATE : excuse;
}

hs_excuse hs_excuse_cycle(const hs_auditor *a, const hs_hit *one, const hs_hit *other) {
    if (scene_state(a->scene, one->node.slot)->approximate || scene_state(a->scene, other->node.slot)->approximate)
        return HS_EXCUSE_APPROXIMATE;
    return is_implied(a->scene, one->camera.slot) ? HS_EXCUSE_CONTEXT : HS_EXCUSE_NONE;
}

const char *hs_excuse_name(hs_excuse excuse) {
    static const char *const names[] = {"",         "modal",    "hidden", "context",  "unplaced",   "approximate",
                                        "in_world", "scrolled", "locked", "backdrop", "orientation"};
    return (size_t)excuse < HS_COUNT(names) ? names[excuse] : "";
}
