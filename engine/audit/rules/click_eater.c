#include "audit/rules/rules.h"
#include "reach/cover.h"

// The blank that is worth a note where nothing known lies behind it, as a share of the screen.
static const float LARGE_BLANK = 0.01F;

static hs_status judge(hs_auditor *a) {
    const float screen = area_of_box(screen_box_of(a->scene));
    HS_EACH_ACTIVE_NODE (slot, a->scene) {
        hs_eating eating;
        HS_TRY(hs_measure_eating(&a->sampler, slot, &eating));
        if (eating.victim || eating.area >= LARGE_BLANK * screen)
            HS_TRY(hs_report(a, (hs_finding){.check = HS_CHECK_CLICK_EATER,
                                             .node = scene_handle(a->scene, slot),
                                             .measure = eating.area / screen,
                                             .point = eating.point}));
    }
    return HS_OK;
}

static void describe(const hs_describer *d) {
    const uint32_t slot = d->finding->node.slot;
    const bool has_words = hs_is_visible(d->picker, slot);
    hs_word_finding(d,
                    has_words ? "{node} takes clicks in the blank around its words, and nothing handles them"
                              : "{node} cannot be seen, but takes clicks that nothing handles",
                    "");
    if (as_percent(d->finding->measure) > 0)
        hs_text_printf(d->message, " (%d%% of the screen)", as_percent(d->finding->measure));
    hs_word_switch(d, slot, "graphic.raycast_target", false);
}

const hs_audit_rule hs_click_eater_rule = {
    .name = "click_eater",
    .summary = "A raycast target that no handler gets takes clicks where it draws nothing.",
    .level = HS_SEVERITY_NOTE,
    .judge_screen = judge,
    .describe = describe,
};
