// One control that is not interactable is greyed out. A screen on which all are is a dead end.
#include "audit/rules/rules.h"

#include "explain/scripted.h"

// A backdrop that only closes the page is of no use on it.
static hs_status is_usable(hs_auditor *a, uint32_t slot, bool *out) {
    *out = scene_state(a->scene, slot)->active && hs_is_control(a->scene, slot) && !hs_find_lock(a->scene, slot) &&
           !hs_is_hidden(a->picker->layout, slot);
    if (!*out)
        return HS_OK;
    hs_reach reach;
    HS_TRY(hs_measure_reach(&a->sampler, slot, &reach));
    *out = reach.reached > 0 && !hs_fills_screen(a->scene, reach.region);
    return HS_OK;
}

// What comes last is mostly in front, so the search goes backwards.
static hs_status look_for_usable_control(hs_auditor *a) {
    for (uint32_t slot = a->scene->graph.entries.count - 1; slot && !a->has_usable_control; slot--)
        if (scene_record(a->scene, slot))
            HS_TRY(is_usable(a, slot, &a->has_usable_control));
    a->has_sought_usable_control = true;
    return HS_OK;
}

// A scene file has nothing that could unlock a control, so a lock there is always meant.
static hs_status judge(hs_auditor *a, const hs_reach *reach) {
    const uint32_t lock = hs_find_lock(a->scene, reach->handler);
    if (!lock || reach->reached == 0 || !graph_node_is_imported(&a->scene->graph, lock))
        return HS_OK;
    if (!a->has_sought_usable_control)
        HS_TRY(look_for_usable_control(a));
    if (a->has_usable_control)
        return HS_OK;
    return hs_report_control(a, reach, (hs_finding){.check = HS_CHECK_LOCKED, .by = scene_handle(a->scene, lock)});
}

static hs_evidence find_unlocking(const hs_auditor *a, const hs_reach *reach, const hs_finding *finding) {
    (void)finding;
    const hs_sought_change unlocks = {.fields = HS_CHANGE(INTERACTABLE), .useless = HS_TO_OFF};
    return hs_evidence_of(hs_scripted_on(a->scene, hs_find_lock(a->scene, reach->handler), unlocks));
}

static void describe(const hs_describer *d) {
    const hs_scene *scene = d->picker->scene;
    const uint32_t lock = hs_find_lock(scene, d->finding->node.slot);
    const hs_control *control = scene_part(scene, d->finding->node.slot, HS_CONTROL);
    const bool is_own = control && !control->interactable;
    hs_word_finding(d, is_own ? "{node} is not interactable" : "{node} is locked by the group on {by}", "");
    hs_text_add(d->message, ", and nothing else on this screen can be used");
    if (!lock)
        return;
    const char *field = is_own ? "control.interactable" : "group.interactable";
    hs_word_switch(d, lock, field, true);
    d->blamed->source = hs_field_source(&scene->graph, lock, field, 0);
}

const hs_audit_rule hs_locked_rule = {
    .name = "locked",
    .summary = "Nothing on a screen can be used, and no code will unlock it.",
    .level = HS_SEVERITY_FAILURE,
    .judge_control = judge,
    .scripted = find_unlocking,
    .describe = describe,
};
