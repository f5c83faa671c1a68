#include "audit/rules/rules.h"
#include "raycast/filters.h"
#include "reach/cover.h"

static hs_status judge(hs_auditor *a) {
    HS_EACH_ACTIVE_NODE (slot, a->scene) {
        hs_leak leak;
        HS_TRY(hs_find_leak(&a->sampler, slot, &leak));
        if (leak.control)
            HS_TRY(hs_report(a, (hs_finding){.check = HS_CHECK_CLICK_THROUGH,
                                             .node = scene_handle(a->scene, slot),
                                             .by = scene_handle(a->scene, leak.control),
                                             .point = leak.point}));
    }
    return HS_OK;
}

static void describe(const hs_describer *d) {
    const hs_scene *scene = d->picker->scene;
    const uint32_t slot = d->finding->node.slot, group = hs_find_open_group(scene, slot);
    const hs_graphic *graphic = scene_part(scene, slot, HS_GRAPHIC);
    hs_word_finding(d, "Clicks on {node} go through it to {by}, which it hides", "");
    if (graphic && !graphic->raycast_target)
        hs_word_switch(d, slot, "graphic.raycast_target", true);
    else if (group)
        hs_word_switch(d, group, "group.blocks_raycasts", true);
    else
        hs_text_add(d->fix, graph_node_is_imported(&scene->graph, slot) ? "Add a Graphic Raycaster to its Canvas."
                                                                        : "Give its canvas a graphic_raycaster.");
}

const hs_audit_rule hs_click_through_rule = {
    .name = "click_through",
    .summary = "Clicks on a visible panel reach a control that it hides.",
    .level = HS_SEVERITY_NOTE,
    .blames_node = true,
    .judge_screen = judge,
    .describe = describe,
};
