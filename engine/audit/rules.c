// The rules of `check`, and what excuses a finding.
#include "audit/audit.h"

// Below this share, a notch or a wrong order touches only a sliver.
static const float SLIVER = 0.1F;

hs_audit_def hs_audit_def_defaults(void) {
    hs_audit_def def = {.min_clickable = 0.5F, .max_off_screen = 0.5F, .min_points = 44};
    for (hs_check check = 0; check < HS_CHECK_COUNT; check++) {
        const bool is_note =
            check == HS_CHECK_OUTSIDE_SAFE_AREA || check == HS_CHECK_TOO_SMALL || check == HS_CHECK_ORDER_MISMATCH;
        def.severities[check] = is_note ? HS_SEVERITY_NOTE : HS_SEVERITY_FAILURE;
    }
    return def;
}

static hs_status add_finding(const hs_auditor *a, hs_finding finding) {
    hs_finding_list *list = a->findings;
    finding.severity = a->def->severities[finding.check];
    if (finding.severity == HS_SEVERITY_OFF)
        return HS_OK;
    if (finding.excuse != HS_EXCUSE_NONE)
        finding.severity = HS_SEVERITY_NOTE;
    if (hs_node_equal(finding.by, finding.node))
        finding.by = (hs_node){0, 0};
    if (list->count == list->capacity) {
        const size_t capacity = list->capacity * 2 + 16;
        hs_finding *items =
            hs_reallocate(&list->allocator, list->items, list->capacity * sizeof finding, capacity * sizeof finding);
        if (!items)
            return HS_ERROR_MEMORY;
        list->items = items;
        list->capacity = capacity;
    }
    list->items[list->count++] = finding;
    return HS_OK;
}

void hs_finding_list_free(hs_finding_list *findings) {
    hs_free(&findings->allocator, findings->items, findings->capacity * sizeof(hs_finding));
    *findings = (hs_finding_list){.allocator = findings->allocator};
}

static bool is_implied(const hs_scene *scene, uint32_t slot) {
    return slot && scene_record(scene, slot)->def.implied;
}

static bool is_on_screen_canvas(const hs_auditor *a, uint32_t slot) {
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

static hs_status report(const hs_auditor *a, const hs_reach *reach, hs_finding finding) {
    const hs_scene *scene = a->scene;
    finding.node = scene_handle(scene, reach->handler);
    if (hs_node_is_null(finding.target)) {
        finding.target = scene_handle(scene, reach->targets[0]);
        finding.point = reach->point;
    }
    const bool by_rectangle = finding.check == HS_CHECK_BLOCKED || finding.check == HS_CHECK_ORDER_MISMATCH;
    if (is_hidden(a, reach->handler) || is_hidden(a, finding.target.slot))
        finding.excuse = HS_EXCUSE_HIDDEN;
    else if (finding.excuse != HS_EXCUSE_MODAL &&
             (scene_state(scene, reach->handler)->approximate || scene_state(scene, finding.target.slot)->approximate ||
              (by_rectangle && scene_state(scene, finding.by.slot)->approximate)))
        finding.excuse = HS_EXCUSE_APPROXIMATE;
    return add_finding(a, finding);
}

static hs_finding against_rival(const hs_auditor *a, hs_check check, const hs_rivals *rivals, float measure) {
    const hs_rival *worst = rivals->items;
    for (const hs_rival *rival = worst; rival < rivals->items + HS_MOST_RIVALS; rival++)
        worst = rival->samples > worst->samples ? rival : worst;
    return (hs_finding){.check = check,
                        .by = scene_handle(a->scene, worst->slot),
                        .target = scene_handle(a->scene, worst->target),
                        .measure = measure,
                        .point = worst->point};
}

static hs_status judge_blocking(const hs_auditor *a, const hs_reach *reach) {
    const float hittable = (float)(reach->reached + reach->blockers.samples), share = (float)reach->reached / hittable;
    if ((float)reach->mismatches.samples > SLIVER * hittable)
        HS_TRY(report(a, reach,
                      against_rival(a, HS_CHECK_ORDER_MISMATCH, &reach->mismatches,
                                    (float)reach->mismatches.samples / hittable)));
    // A row that is mostly scrolled away is not judged by the sliver that shows.
    if (share >= a->def->min_clickable || reach->masked * 2 > reach->samples)
        return HS_OK;
    hs_finding finding = against_rival(a, HS_CHECK_BLOCKED, &reach->blockers, share);
    if ((float)(reach->reached + reach->behind_backdrop) >= a->def->min_clickable * hittable)
        finding.excuse = HS_EXCUSE_MODAL;
    else if (lacks_context(a, reach->handler) &&
             hs_node_opacity(picker_painter(a->picker), finding.by.slot) >= HS_FAINTEST_VISIBLE)
        finding.excuse = HS_EXCUSE_CONTEXT;
    return report(a, reach, finding);
}

static hs_status judge_unreachable(const hs_auditor *a, const hs_reach *reach) {
    const bool sampled = reach->rejected_target != 0;
    const uint32_t target = sampled ? reach->rejected_target : reach->targets[0];
    const hs_vec2 point = sampled ? reach->rejected_point : reach->point;
    const hs_rejection rejection = sampled ? reach->rejection : hs_picker_reject(a->picker, point, target);
    const hs_canvas_info *root = layout_root_canvas(a->picker->layout, target);
    const bool has_collider = scene_record(a->scene, target)->present & HS_COLLIDERS;
    const bool lacks_canvas = !root->slot && !has_collider && scene_state(a->scene, target)->has_box;
    const bool lacks_camera = has_collider && rejection.reason <= HS_REASON_NOT_RAYCAST_TARGET &&
                              rejection.reason != HS_REASON_INACTIVE && lacks_context(a, target) && !root->ngui &&
                              !scene_part(a->scene, target, HS_GRAPHIC);
    const bool by_view = rejection.reason == HS_REASON_REVERSED || rejection.reason == HS_REASON_CLIP_PLANE;
    hs_finding finding = {
        .check = HS_CHECK_UNREACHABLE, .by = rejection.by, .target = scene_handle(a->scene, target), .point = point};
    if (lacks_canvas || lacks_camera || (by_view && !is_on_screen_canvas(a, target) && lacks_context(a, target)))
        finding.excuse = HS_EXCUSE_CONTEXT;
    else if (by_view && !is_on_screen_canvas(a, target))
        finding.excuse = HS_EXCUSE_IN_WORLD;
    else if (root->ngui && rejection.reason == HS_REASON_INACTIVE) // which is how NGUI greys a button out
        finding.excuse = HS_EXCUSE_HIDDEN;
    return report(a, reach, finding);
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

static hs_status judge_place(const hs_auditor *a, const hs_reach *reach) {
    const uint32_t shown = reach->samples - reach->masked;
    const bool on_canvas = is_on_screen_canvas(a, reach->targets[0]), in_context = !lacks_context(a, reach->targets[0]);
    const hs_excuse excuse = !on_canvas ? HS_EXCUSE_IN_WORLD : in_context ? HS_EXCUSE_NONE : HS_EXCUSE_CONTEXT;
    const float off = reach->in_front ? (float)reach->off_screen / (float)shown : 1;
    // A backdrop is often made far larger than the screen.
    if (hs_fills_screen(a->scene, reach->region) && reach->in_front)
        return HS_OK;
    if (off > a->def->max_off_screen && reach->masked * 2 <= reach->samples) {
        const bool unplaced = excuse == HS_EXCUSE_CONTEXT && root_is_misplaced(a, reach->handler);
        return report(a, reach,
                      (hs_finding){.check = HS_CHECK_OFF_SCREEN,
                                   .excuse = unplaced ? HS_EXCUSE_UNPLACED : excuse,
                                   .measure = off});
    }
    if (!on_canvas || reach->reached == 0)
        return HS_OK;
    if ((float)reach->unsafe > SLIVER * (float)shown)
        HS_TRY(report(a, reach,
                      (hs_finding){.check = HS_CHECK_OUTSIDE_SAFE_AREA,
                                   .excuse = excuse,
                                   .measure = (float)reach->unsafe / (float)shown}));
    const float side = glm_min(reach->region.right - reach->region.left, reach->region.top - reach->region.bottom);
    const float points = a->screen->pixels_per_point > 0 ? side / a->screen->pixels_per_point : INFINITY;
    return points < a->def->min_points - 0.01F
               ? report(a, reach, (hs_finding){.check = HS_CHECK_TOO_SMALL, .excuse = excuse, .measure = points})
               : HS_OK;
}

static hs_status judge_handler(hs_auditor *a, uint32_t handler) {
    hs_reach reach;
    a->findings->checked++;
    HS_TRY(hs_measure_reach(a, handler, &reach));
    if (reach.in_front && reach.samples > 0 && reach.masked == reach.samples)
        return HS_OK;
    if (reach.reached + reach.blockers.samples > 0)
        HS_TRY(judge_blocking(a, &reach));
    else if (reach.in_front && (reach.samples == 0 || reach.samples > reach.masked + reach.off_screen))
        return judge_unreachable(a, &reach);
    return judge_place(a, &reach);
}

static hs_status judge_anchor_cycles(const hs_auditor *a) {
    const hs_layout *layout = a->picker->layout;
    for (uint32_t rank = 0; rank < layout->order.count; rank++) {
        const hs_layout_node *node = &layout->nodes.items[layout->order.items[rank]];
        if (node->cycle_end != rank + 1)
            continue;
        hs_node members[2] = {{0, 0}, {0, 0}};
        for (uint32_t at = node->cycle_end, found = 0; at-- > node->cycle_first && found < 2;)
            if (scene_state(a->scene, layout->order.items[at])->unsettled)
                members[found++] = scene_handle(a->scene, layout->order.items[at]);
        hs_box region;
        if (hs_node_is_null(members[0]))
            continue;
        hs_target_region(a->picker, members[0].slot, &region);
        HS_TRY(add_finding(
            a, (hs_finding){.check = HS_CHECK_ANCHOR_CYCLE,
                            .node = members[0],
                            .by = members[1],
                            .target = members[0],
                            .point = {(region.left + region.right) / 2, (region.bottom + region.top) / 2}}));
    }
    return HS_OK;
}

static hs_status look_for_cycle(hs_auditor *a, hs_vec2 point, size_t first_finding) {
    HS_TRY(hs_picker_pick(a->picker, point, &a->hits));
    if (!hs_hit_list_has_cycle(a->scene->graph.settings.ordering, &a->hits))
        return HS_OK;
    hs_finding finding = {.check = HS_CHECK_AMBIGUOUS_ORDER,
                          .node = a->hits.items[0].node,
                          .target = a->hits.items[0].node,
                          .point = point};
    for (size_t i = first_finding; i < a->findings->count; i++)
        if (hs_node_equal(a->findings->items[i].node, finding.node))
            return HS_OK;
    // Only a cycle that the top hit is part of can change who gets the click.
    for (size_t i = a->hits.count; i-- > 1;)
        if (hs_hit_precedes(a->scene->graph.settings.ordering, &a->hits.items[i], &a->hits.items[0], NULL))
            finding.by = a->hits.items[i].node;
    if (hs_node_is_null(finding.by))
        finding.by = a->hits.items[1].node;
    if (scene_state(a->scene, finding.node.slot)->approximate || scene_state(a->scene, finding.by.slot)->approximate)
        finding.excuse = HS_EXCUSE_APPROXIMATE;
    else if (is_implied(a->scene, a->hits.items[0].camera.slot))
        finding.excuse = HS_EXCUSE_CONTEXT;
    return add_finding(a, finding);
}

// Tries the middle of every target, and a grid for where large ones overlap off their middles.
static hs_status judge_order(hs_auditor *a) {
    enum { GRID = 32 };
    const size_t first = a->findings->count;
    if (a->picker->live.count < 2 || a->def->severities[HS_CHECK_AMBIGUOUS_ORDER] == HS_SEVERITY_OFF)
        return HS_OK;
    HS_EACH_NODE (slot, &a->scene->graph, 0) {
        hs_box region;
        if (scene_state(a->scene, slot)->active &&
            scene_record(a->scene, slot)->enabled & (HS_BIT(HS_GRAPHIC) | HS_COLLIDERS) &&
            hs_target_region(a->picker, slot, &region))
            HS_TRY(look_for_cycle(a, (hs_vec2){(region.left + region.right) / 2, (region.bottom + region.top) / 2},
                                  first));
    }
    for (int row = 0; row < GRID; row++)
        for (int column = 0; column < GRID; column++)
            HS_TRY(look_for_cycle(a,
                                  (hs_vec2){a->scene->screen.x * ((float)column + 0.5F) / GRID,
                                            a->scene->screen.y * ((float)row + 0.5F) / GRID},
                                  first));
    return HS_OK;
}

static hs_status judge_all(hs_auditor *a) {
    HS_TRY(judge_anchor_cycles(a));
    HS_EACH_NODE (slot, &a->scene->graph, 0) {
        const hs_handles *handles = scene_live(a->scene, slot, HS_HANDLES);
        if (handles && handles->events >> HS_POINTER_CLICK & 1)
            HS_TRY(judge_handler(a, slot));
    }
    return judge_order(a);
}

hs_status hs_audit(const hs_picker *picker, const hs_audit_def *def, const hs_screen *screen,
                   hs_finding_list *findings) {
    if (!findings->items && !findings->allocator.resize)
        findings->allocator = *scene_allocator(picker->scene);
    findings->count = findings->checked = 0;
    hs_auditor auditor = {picker, picker->scene, def, screen, {.count = 0}, findings};
    const hs_status status = judge_all(&auditor);
    hs_hit_list_free(&auditor.hits);
    return status;
}

const char *hs_check_name(hs_check check) {
    static const char *const names[] = {"blocked",   "unreachable",  "off_screen",      "outside_safe_area",
                                        "too_small", "anchor_cycle", "ambiguous_order", "order_mismatch"};
    return (size_t)check < HS_COUNT(names) ? names[check] : "";
}

const char *hs_excuse_name(hs_excuse excuse) {
    static const char *const names[] = {"", "modal", "hidden", "context", "unplaced", "approximate", "in_world"};
    return (size_t)excuse < HS_COUNT(names) ? names[excuse] : "";
}
