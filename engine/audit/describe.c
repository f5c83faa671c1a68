// Findings in words.
#include "audit/audit.h"

#include "raycast/sentences.h"

static int percent(float share) {
    return (int)lroundf(share * 100);
}

static hs_wording word_finding(const hs_picker *picker, const hs_finding *finding, hs_explanation *why) {
    const hs_node none = {0, 0};
    if (finding->check == HS_CHECK_BLOCKED ||
        (finding->check == HS_CHECK_UNREACHABLE && why->verdict == HS_VERDICT_REJECTED &&
         why->reason != HS_REASON_OUTSIDE)) {
        why->outcome = HS_OUTCOME_LOST;
        why->node = finding->check == HS_CHECK_BLOCKED && why->verdict == HS_VERDICT_BEATEN ? finding->node : why->node;
        return hs_choose_wording(picker, why);
    }
    const bool wins = hs_node_equal(why->handler, finding->node);
    why->node = finding->node;
    why->by = hs_node_is_null(finding->by) ? finding->node : finding->by;
    switch (finding->check) {
    case HS_CHECK_OFF_SCREEN:
        return (hs_wording){"{node} is outside the screen",
                            "Anchor it to the edge that it belongs to, or let the canvas's scaler expand.", none};
    case HS_CHECK_OUTSIDE_SAFE_AREA:
        return (hs_wording){"{node} lies under the notch or the home bar",
                            "Put it in a parent that is fitted to the safe area.", none};
    case HS_CHECK_TOO_SMALL:
        return (hs_wording){"{node} is small for a finger", "Make it larger, or give it a negative raycast_padding.",
                            none};
    case HS_CHECK_ANCHOR_CYCLE:
        return (hs_wording){hs_node_is_null(finding->by)
                                ? "{node} is anchored to itself or to what it carries, and never settles"
                                : "{node} and {by} are anchored in a cycle that never settles",
                            "Anchor one edge of the cycle to something outside it.", none};
    case HS_CHECK_AMBIGUOUS_ORDER:
        return (hs_wording){
            "{node} and {by} are among hits that beat each other in a cycle, so their order depends on Unity's sort",
            "Tell their canvases or sprites apart by sorting_order.", none};
    case HS_CHECK_ORDER_MISMATCH:
        return (hs_wording){
            wins ? "{node} wins the click although {by} is drawn over it"
                 : "{node} is drawn on top, but {by} wins the click",
            "Give them sorting orders that match what is drawn, or let the raycaster be blocked by colliders.", none};
    default:
        return (hs_wording){"{node} has no area to click", "Give it a width and a height.", none};
    }
}

hs_status hs_describe_finding(const hs_picker *picker, const hs_finding *finding, const hs_hit_list *hits,
                              hs_text *message, hs_text *fix) {
    hs_explanation why = hs_picker_explain(picker, finding->point, hits, finding->target.slot);
    const hs_wording wording = word_finding(picker, finding, &why);
    if (!hs_node_equal(why.node, finding->node))
        hs_fill_template(picker, &(hs_explanation){.node = finding->node}, "{node} cannot be clicked: ", message);
    hs_fill_template(picker, &why, wording.cause, message);
    if (finding->check == HS_CHECK_BLOCKED && finding->measure > 0)
        hs_text_printf(message, "; %d%% of it can be clicked", percent(finding->measure));
    else if ((finding->check == HS_CHECK_OFF_SCREEN || finding->check == HS_CHECK_OUTSIDE_SAFE_AREA) &&
             finding->measure < 1)
        hs_text_printf(message, " (%d%% of it)", percent(finding->measure));
    else if (finding->check == HS_CHECK_TOO_SMALL)
        hs_text_printf(message, ": %d points across", (int)finding->measure);
    hs_text_add(message, ".");
    hs_fill_template(picker, &why, wording.fix, fix);
    return message->failed || fix->failed ? HS_ERROR_MEMORY : HS_OK;
}
