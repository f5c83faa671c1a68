// What the rules share to put a finding in words.
#include "audit/audit.h"

hs_explanation hs_explain_finding(const hs_describer *d) {
    return hs_picker_explain(d->picker, d->finding->point, d->hits, d->finding->target.slot);
}

void hs_word_finding(const hs_describer *d, const char *message, const char *fix) {
    const hs_finding *finding = d->finding;
    const hs_explanation about = {.node = finding->node,
                                  .by = hs_node_is_null(finding->by) ? finding->node : finding->by};
    hs_fill_template(d->picker, &about, message, d->message);
    hs_fill_template(d->picker, &about, fix, d->fix);
}

void hs_word_lost_click(const hs_describer *d, hs_explanation why) {
    why.outcome = HS_OUTCOME_LOST;
    const hs_wording wording = hs_choose_wording(d->picker, &why);
    if (!hs_node_equal(why.node, d->finding->node))
        hs_word_finding(d, "{node} cannot be clicked: ", "");
    hs_fill_template(d->picker, &why, wording.cause, d->message);
    hs_fill_template(d->picker, &why, wording.fix, d->fix);
}
