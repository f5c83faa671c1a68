#include "audit/rules/rules.h"

// What is mostly scrolled away or off the screen is not judged by the sliver that shows.
static bool is_mostly_out_of_sight(const hs_auditor *a, const hs_reach *reach) {
    const uint32_t off_screen = hs_fills_screen(a->scene, reach->region) ? 0 : reach->off_screen;
    return share_of(reach->masked + off_screen, reach->samples) > 0.5F;
}

static hs_status judge(hs_auditor *a, const hs_reach *reach) {
    if (reach_is_untouchable(reach) || reach_hittable(reach) == 0 || is_mostly_out_of_sight(a, reach))
        return HS_OK;
    const float share = share_of(reach->reached, reach_hittable(reach));
    if (share >= a->def->min_clickable)
        return HS_OK;
    const hs_rival *blocker = hs_worst_rival(&reach->blockers);
    return hs_report_control(a, reach,
                             (hs_finding){.check = HS_CHECK_BLOCKED,
                                          .by = scene_handle(a->scene, blocker->slot),
                                          .target = scene_handle(a->scene, blocker->target),
                                          .measure = share,
                                          .point = blocker->point});
}

static hs_excuse excuse(const hs_auditor *a, const hs_reach *reach, const hs_finding *finding) {
    const uint32_t blocker = finding->by.slot;
    const uint32_t reached_but_for_backdrop = reach->reached + reach->behind_backdrop;
    if (share_of(reached_but_for_backdrop, reach_hittable(reach)) >= a->def->min_clickable)
        return HS_EXCUSE_MODAL;
    if (hs_node_opacity(picker_painter(a->picker), blocker) < HS_FAINTEST_VISIBLE)
        return HS_EXCUSE_NONE;
    if (hs_fills_screen(a->scene, reach->region))
        return HS_EXCUSE_BACKDROP;
    if (hs_find_lock(a->scene, reach->handler))
        return HS_EXCUSE_LOCKED;
    if (hs_can_scroll_out_from_under(a, reach->handler, blocker))
        return HS_EXCUSE_SCROLLED;
    return hs_lacks_context(a, reach->handler) ? HS_EXCUSE_CONTEXT : HS_EXCUSE_NONE;
}

static void describe(const hs_describer *d) {
    hs_explanation why = hs_explain_finding(d);
    if (why.verdict == HS_VERDICT_BEATEN)
        why.node = d->finding->node;
    hs_word_lost_click(d, why);
    if (d->finding->measure > 0)
        hs_text_printf(d->message, "; %d%% of it can be clicked", as_percent(d->finding->measure));
}

const hs_audit_rule hs_blocked_rule = {
    .name = "blocked",
    .summary = "Less than half of a control can be clicked, because of another node.",
    .level = HS_SEVERITY_FAILURE,
    .is_basic = true,
    .judge_control = judge,
    .excuse = excuse,
    .describe = describe,
};
