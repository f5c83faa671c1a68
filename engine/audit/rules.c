// The rules of `check`.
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
    hs_finding *items = hs_list_grow(&list->allocator, list->items, &list->capacity, list->count + 1, sizeof finding);
    if (!items)
        return HS_ERROR_MEMORY;
    list->items = items;
    list->items[list->count++] = finding;
    return HS_OK;
}

void hs_finding_list_free(hs_finding_list *findings) {
    hs_free(&findings->allocator, findings->items, findings->capacity * sizeof(hs_finding));
    *findings = (hs_finding_list){.allocator = findings->allocator};
}

static hs_status report(const hs_auditor *a, const hs_reach *reach, hs_finding finding) {
    finding.node = scene_handle(a->scene, reach->handler);
    if (hs_node_is_null(finding.target)) {
        finding.target = scene_handle(a->scene, reach->targets[0]);
        finding.point = reach->point;
    }
    finding.excuse = hs_find_excuse(a, reach, &finding);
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
    // What is mostly scrolled away or off the screen is not judged by the sliver that shows.
    const uint32_t unseen = reach->masked + (hs_fills_screen(a->scene, reach->region) ? 0 : reach->off_screen);
    if (share >= a->def->min_clickable || unseen * 2 > reach->samples)
        return HS_OK;
    return report(a, reach, against_rival(a, HS_CHECK_BLOCKED, &reach->blockers, share));
}

static hs_status judge_unreachable(const hs_auditor *a, hs_reach *reach) {
    if (!reach->rejected_target) {
        reach->rejected_target = reach->targets[0];
        reach->rejected_point = reach->point;
        reach->rejection = hs_picker_reject(a->picker, reach->point, reach->targets[0]);
    }
    return report(a, reach,
                  (hs_finding){.check = HS_CHECK_UNREACHABLE,
                               .by = reach->rejection.by,
                               .target = scene_handle(a->scene, reach->rejected_target),
                               .point = reach->rejected_point});
}

static hs_status judge_place(const hs_auditor *a, const hs_reach *reach) {
    const float shown = (float)(reach->samples - reach->masked);
    const float off = reach->in_front ? (float)reach->off_screen / shown : 1, unsafe = (float)reach->unsafe / shown;
    // A backdrop is often made far larger than the screen.
    if (hs_fills_screen(a->scene, reach->region) && reach->in_front)
        return HS_OK;
    if (off > a->def->max_off_screen && reach->masked * 2 <= reach->samples)
        return report(a, reach, (hs_finding){.check = HS_CHECK_OFF_SCREEN, .measure = off});
    if (!hs_is_on_screen_canvas(a, reach->targets[0]) || reach->reached == 0)
        return HS_OK;
    if (unsafe > SLIVER)
        HS_TRY(report(a, reach, (hs_finding){.check = HS_CHECK_OUTSIDE_SAFE_AREA, .measure = unsafe}));
    const float side = glm_min(reach->region.right - reach->region.left, reach->region.top - reach->region.bottom);
    const float points = a->screen->pixels_per_point > 0 ? side / a->screen->pixels_per_point : INFINITY;
    return points < a->def->min_points - 0.01F
               ? report(a, reach, (hs_finding){.check = HS_CHECK_TOO_SMALL, .measure = points})
               : HS_OK;
}

static hs_status judge_handler(hs_auditor *a, uint32_t handler) {
    hs_reach reach;
    a->findings->checked++;
    HS_TRY(hs_measure_reach(a, handler, &reach));
    if (reach.in_front && reach.samples > 0 && reach.masked == reach.samples)
        return HS_OK;
    if (reach.in_front && !has_area(reach.region))
        return judge_unreachable(a, &reach);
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

// The first hit that a later one beats, and that one. No order of a cycle is without such a pair.
static bool find_inversion(hs_ordering ordering, const hs_hit_list *hits, const hs_hit *pair[2]) {
    for (const hs_hit *first = hits->items; first < hits->items + hits->count; first++) {
        for (const hs_hit *later = first + 1; later < hits->items + hits->count; later++) {
            if (hs_hit_precedes(ordering, later, first, NULL)) {
                pair[0] = first;
                pair[1] = later;
                return true;
            }
        }
    }
    return false;
}

static hs_status look_for_cycle(hs_auditor *a, hs_vec2 point, size_t first_finding) {
    const hs_ordering ordering = a->scene->graph.settings.ordering;
    const hs_hit *pair[2];
    uint32_t crowd_winner;
    HS_TRY(hs_pick_or_recall(a, point, &crowd_winner));
    if (!hs_hit_list_has_cycle(ordering, &a->hits) || !find_inversion(ordering, &a->hits, pair))
        return HS_OK;
    for (size_t i = first_finding; i < a->findings->count; i++)
        if (hs_node_equal(a->findings->items[i].node, pair[0]->node))
            return HS_OK;
    return add_finding(a, (hs_finding){.check = HS_CHECK_AMBIGUOUS_ORDER,
                                       .excuse = hs_excuse_cycle(a, pair[0], pair[1]),
                                       .node = pair[0]->node,
                                       .by = pair[1]->node,
                                       .target = pair[0]->node,
                                       .point = point});
}

static hs_vec2 middle_of(const hs_auditor *a, hs_box box) {
    return hs_share_point(a, (hs_vec2){(box.left + box.right) / 2, (box.bottom + box.top) / 2},
                          (hs_vec2){(box.right - box.left) / 2, (box.top - box.bottom) / 2});
}

// Tries the middle of every target, and a grid for where large ones overlap off their middles.
static hs_status judge_order(hs_auditor *a) {
    enum { GRID = 32 };
    const size_t first = a->findings->count;
    hs_map_clear(&a->crowd_winners); // each point needs its whole list once
    if (a->picker->live.count < 2 || a->def->severities[HS_CHECK_AMBIGUOUS_ORDER] == HS_SEVERITY_OFF)
        return HS_OK;
    HS_EACH_NODE (slot, &a->scene->graph, 0) {
        hs_box region;
        if (scene_state(a->scene, slot)->active &&
            scene_record(a->scene, slot)->enabled & (HS_BIT(HS_GRAPHIC) | HS_COLLIDERS) &&
            hs_target_region(a->picker, slot, &region))
            HS_TRY(look_for_cycle(a, middle_of(a, region), first));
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
    hs_auditor auditor = {.picker = picker, .scene = picker->scene, .def = def, .screen = screen, .findings = findings};
    const hs_status status = judge_all(&auditor);
    hs_hit_list_free(&auditor.hits);
    hs_map_free(scene_allocator(picker->scene), &auditor.crowd_winners);
    return status;
}

const char *hs_check_name(hs_check check) {
    static const char *const names[] = {"blocked",   "unreachable",  "off_screen",      "outside_safe_area",
                                        "too_small", "anchor_cycle", "ambiguous_order", "order_mismatch"};
    return (size_t)check < HS_COUNT(names) ? names[check] : "";
}
