#include "audit/rules/rules.h"

// A picture that spans more of the screen than this, either way, is a backdrop or a bar and no icon.
static const float LARGEST_ICON = 0.25F;
// On the screen, but for rounding.
static const float WHOLLY = 0.99F;

static bool is_masked(const hs_auditor *a, uint32_t slot) {
    hs_box clip;
    for (; slot; slot = scene_parent(a->scene, slot))
        if (hs_layout_clip(a->picker->layout, slot, &clip))
            return true;
    return false;
}

static bool is_icon(const hs_auditor *a, uint32_t slot, hs_box region) {
    const hs_graphic *graphic = scene_part(a->scene, slot, HS_GRAPHIC);
    const float longest = LARGEST_ICON * glm_max(a->scene->screen.x, a->scene->screen.y);
    return (graphic->image.file || graphic->image.is_missing) && region.right - region.left <= longest &&
           region.top - region.bottom <= longest;
}

// `region` gets the place of its words or its picture. A control's own parts are left to the rules for controls.
static bool is_text_or_icon(const hs_auditor *a, uint32_t slot, hs_box *region) {
    hs_box ink;
    if (!hs_is_visible(a->picker, slot) || hs_find_handler(a->scene, slot, hs_main_event(a->scene, slot)) ||
        is_masked(a, slot))
        return false;
    if (!hs_is_bare_label(a->scene, slot))
        return is_icon(a, slot, *region);
    return hs_ink_box(a->picker->layout, slot, &ink) && hs_region_of_box(a->picker->layout, slot, ink, region);
}

static hs_status judge(hs_auditor *a) {
    const hs_box safe = box_shrink(screen_box_of(a->scene), a->screen->unsafe);
    HS_EACH_ACTIVE_NODE (slot, a->scene) {
        hs_box region;
        if (designed_share(a->design, slot) < WHOLLY || !scene_live(a->scene, slot, HS_GRAPHIC) ||
            !hs_region_of_box(a->picker->layout, slot, scene_state(a->scene, slot)->box, &region) ||
            area_of_box(region) == 0 || share_within(region, safe) >= WHOLLY || !is_text_or_icon(a, slot, &region))
            continue;
        const float lost = 1 - share_within(region, safe);
        if (lost > HS_SLIVER && area_of_box(region) > 0)
            HS_TRY(hs_report(a, (hs_finding){.check = HS_CHECK_CUT_OFF,
                                             .node = scene_handle(a->scene, slot),
                                             .measure = lost,
                                             .point = middle_of_box(region)}));
    }
    return HS_OK;
}

static void describe(const hs_describer *d) {
    const uint32_t slot = d->finding->node.slot;
    hs_box ink, region;
    hs_ink_box(d->picker->layout, slot, &ink);
    hs_region_of_box(d->picker->layout, slot, ink, &region);
    if (1 - share_within(region, screen_box_of(d->picker->scene)) > HS_SLIVER)
        hs_word_finding(d, "{node} is cut off by the edge of the screen", "Anchor it to the edge that it belongs to.");
    else
        hs_word_finding(d, "{node} lies under the notch or the home bar",
                        "Put it in a parent that is fitted to the safe area.");
    hs_word_share(d);
}

const hs_audit_rule hs_cut_off_rule = {
    .name = "cut_off",
    .summary = "Text or an icon that fits the designed screen is cut off on another.",
    .level = HS_SEVERITY_NOTE,
    .judge_screen = judge,
    .describe = describe,
};
