#include "raycast/sentences.h"

#include "core/file.h"
#include "raycast/event_words.h"
#include "scene/names.h"

#include <limits.h>

static bool has(const hs_scene *scene, hs_node node, hs_component component) {
    return scene_slot(scene, node) && scene_part(scene, node.slot, component);
}

static hs_wording word_inactive(const hs_scene *scene, const hs_explanation *e) {
    const bool itself = hs_node_equal(e->by, e->node);
    const hs_state *culprit = scene_state(scene, e->by.slot);
    if (!scene_record(scene, e->by.slot)->def.active)
        return itself
                   ? (hs_wording){"{node} is inactive", "Set its active to true.", e->by}
                   : (hs_wording){"{node} is inactive, because {by} above it is", "Set active to true on {by}.", e->by};
    if (culprit->retracted)
        return (hs_wording){"{node} is inactive, because a scroll view hides the bar {by} while its content fits",
                            "Make that bar's visibility permanent.", e->by};
    if (culprit->off_screen)
        return (hs_wording){"{node} is hidden, because the anchor target of {by} is off the screen",
                            "Set hide_if_off_screen to false on {by}.", e->by};
    if (has(scene, e->node, HS_GRAPHIC) && !scene_enabled(scene, e->node.slot, HS_GRAPHIC))
        return (hs_wording){"{node} has a disabled graphic", "Set the graphic's enabled to true.", e->by};
    if (has(scene, e->node, HS_WIDGET) && !scene_enabled(scene, e->node.slot, HS_WIDGET))
        return (hs_wording){"{node} has a disabled widget", "Set the widget's enabled to true.", e->by};
    return (hs_wording){"{node} has a disabled collider", "Set the collider's enabled to true.", e->by};
}

static hs_wording word_no_raycaster(const hs_scene *scene, const hs_explanation *e) {
    const hs_canvas *canvas = scene_part(scene, e->by.slot, HS_CANVAS);
    const bool has_collider = scene_record(scene, e->node.slot)->present & HS_COLLIDERS;
    if (canvas && !canvas->enabled)
        return (hs_wording){"{node} is on the canvas {by}, which is disabled", "Set that canvas's enabled to true.",
                            e->by};
    if (canvas && has(scene, e->by, HS_NGUI_ROOT))
        return (hs_wording){"{node} is under {by}, but no NGUI camera casts at it",
                            "Give its camera an enabled ngui_raycaster.", e->by};
    if (canvas && has(scene, e->by, HS_GRAPHIC_RAYCASTER))
        return (hs_wording){"{node} is on the canvas {by}, whose graphic_raycaster is disabled",
                            "Set that raycaster's enabled to true.", e->by};
    if (canvas && hs_node_equal(e->by, e->node))
        return (hs_wording){"{node} is a canvas with no graphic_raycaster of its own", "Add one to it.", e->by};
    if (canvas)
        return (hs_wording){"{node} is on the canvas {by}, which has no graphic_raycaster of its own",
                            "Add one to {by}.", e->by};
    if (!has_collider)
        return (hs_wording){"{node} is under no canvas and has no collider, so no raycaster looks at it",
                            "Put it under a canvas that has a graphic_raycaster.", e->by};
    return has(scene, e->node, HS_COLLIDER)
               ? (hs_wording){"{node} has a collider, but no camera has a live physics_raycaster",
                              "Add one to the camera that sees it.", e->by}
               : (hs_wording){"{node} has a 2D collider, but no camera has a live physics2d_raycaster",
                              "Add one to the camera that sees it.", e->by};
}

static hs_wording word_not_a_target(const hs_picker *picker, const hs_explanation *e) {
    const hs_scene *scene = picker->scene;
    if (has(scene, e->node, HS_COLLIDER) && !has(scene, e->node, HS_GRAPHIC))
        return ((const hs_collider *)scene_part(scene, e->node.slot, HS_COLLIDER))->trigger
                   ? (hs_wording){"{node} has only a trigger, which no raycaster here takes",
                                  "Add a physics_raycaster to its camera, or set its trigger to false.", e->by}
                   : (hs_wording){"{node} has only a collider, which no raycaster here takes",
                                  "Add a physics_raycaster to its camera, or give it a graphic.", e->by};
    if (layout_canvas(picker->layout, e->node.slot)->ngui)
        return (hs_wording){"{node} has no collider, and NGUI hits only colliders", "Give it a box collider.", e->by};
    if (has(scene, e->node, HS_GRAPHIC))
        return (hs_wording){"{node} is not a raycast target", "Set its raycast_target to true.", e->by};
    return (hs_wording){"{node} has no graphic or collider for a click to hit",
                        "Give it a graphic; a transparent one will do.", e->by};
}

static hs_wording word_rejection(const hs_picker *picker, const hs_explanation *e) {
    const hs_scene *scene = picker->scene;
    const bool itself = hs_node_equal(e->by, e->node);
    switch (e->reason) {
    case HS_REASON_NONE:
    case HS_REASON_INACTIVE:
        return word_inactive(scene, e);
    case HS_REASON_NO_RAYCASTER:
        return word_no_raycaster(scene, e);
    case HS_REASON_VIEWPORT:
        return itself ? (hs_wording){"{node} cannot be hit here, because the point is off the screen",
                                     "Pick a point on the screen.", e->by}
                      : (hs_wording){"{node} is seen through {by}, and the point is outside that camera's viewport",
                                     "Click inside the viewport, or widen it.", e->by};
    case HS_REASON_LAYER:
        return (hs_wording){"{node} is on layer {layer}, which the event_mask or culling_mask of {by} leaves out",
                            "Add layer {layer} to both masks.", e->by};
    case HS_REASON_NOT_RAYCAST_TARGET:
        return word_not_a_target(picker, e);
    case HS_REASON_OUTSIDE:
        return (hs_wording){"{node} is not under this point", "Click inside it, or move it here.", e->by};
    case HS_REASON_PADDING:
        return (hs_wording){"{node} is under this point, but its raycast_padding leaves this edge out",
                            "Make its raycast_padding smaller.", e->by};
    case HS_REASON_CLIP_PLANE:
        return (hs_wording){"{node} is not between the near and far planes of {by}",
                            "Move it, or lower that camera's near or raise its far.", e->by};
    case HS_REASON_ALPHA:
        if (itself && has(scene, e->node, HS_GRAPHIC) && !layout_canvas(picker->layout, e->node.slot)->ngui)
            return (hs_wording){"{node} has an image that is fainter here than its alpha_threshold",
                                "Lower its alpha_threshold.", e->by};
        return (hs_wording){"{node} has faded out, because the alpha of {by} is 0", "Raise that alpha.", e->by};
    case HS_REASON_MASK:
        return (hs_wording){has(scene, e->by, HS_MASK)        ? "{node} is cut off here by the mask on {by}"
                            : has(scene, e->by, HS_RECT_MASK) ? "{node} is cut off here by the rect_mask on {by}"
                                                              : "{node} is cut off here by the clip of the panel {by}",
                            "Move or scroll it inside that rectangle, or make the rectangle larger.", e->by};
    case HS_REASON_GROUP:
        return (hs_wording){"{node} lets clicks through, because the group on {by} does not block raycasts",
                            "Set that group's blocks_raycasts to true.", e->by};
    case HS_REASON_REVERSED:
        return (hs_wording){"{node} faces away, and its raycaster ignores reversed graphics",
                            "Turn it round, or set ignore_reversed to false.", e->by};
    case HS_REASON_BLOCKED:
        if (!has(scene, e->node, HS_GRAPHIC))
            return (hs_wording){"{node} is hit, but NGUI gives the event to its body {by}",
                                "Set events_go_to_colliders to true.", e->by};
        return (hs_wording){"{node} is behind the collider {by}, which blocks its raycaster",
                            "Set the raycaster's blocking to none, or take that collider's layer out of blocking_mask.",
                            e->by};
    case HS_REASON_DISPLAY:
    case HS_REASON_MAX_HITS:
        break;
    }
    return (hs_wording){"{node} is hit, but {by} keeps only its nearest max_hits",
                        "Raise its max_hits, or set that to 0.", e->by};
}

static hs_wording word_rule(const hs_explanation *e) {
    switch (e->rule) {
    case HS_RULE_CAMERA_DEPTH:
        return (hs_wording){"{node} is beaten by {by}, whose camera has the higher depth, {winning} against {own}",
                            "Raise the depth of its own camera above {winning}.", e->by};
    case HS_RULE_SORT_ORDER_PRIORITY:
        if (e->hit.sort_order_priority == INT_MIN)
            return (hs_wording){
                "{node} is covered by {by}, which is on an overlay canvas and so beats everything in the world",
                "Move {by} aside, or set its raycast_target to false.", e->by};
        return (hs_wording){
            "{node} is covered by {by}, whose overlay has the higher sorting_order, {winning} against {own}",
            "Raise the sorting_order of its own canvas above {winning}.", e->by};
    case HS_RULE_RENDER_ORDER_PRIORITY:
        return (hs_wording){"{node} is covered by {by}, whose root canvas is drawn later",
                            "Raise the sorting_order of its own root canvas.", e->by};
    case HS_RULE_SORTING_LAYER:
        return (hs_wording){"{node} is beaten by {by}, whose sorting_layer {winning} is in front of {own}",
                            "Move it to a sorting_layer in front of {winning}.", e->by};
    case HS_RULE_SORTING_ORDER:
        return (hs_wording){"{node} is beaten by {by}, which has the higher sorting_order, {winning} against {own}",
                            "Raise its sorting_order above {winning}.", e->by};
    case HS_RULE_DEPTH:
        if (strcmp(e->top.raycaster, "ngui") == 0)
            return (hs_wording){
                "{node} is covered by {by}, which has the higher panel and widget depth, {winning} against {own}",
                "Raise the depth of its widget or panel.", e->by};
        if (!hs_node_equal(e->hit.root_module, e->top.root_module))
            return (hs_wording){"{node} is beaten by {by}, because the classic order compares depth even between "
                                "raycasters, {winning} against {own}",
                                "Use ordering: modern, or tell them apart by sorting_order.", e->by};
        return (hs_wording){"{node} is covered by {by}, which comes later in the tree and so has the higher depth, "
                            "{winning} against {own}",
                            "Move it after {by}, or set raycast_target to false on {by}.", e->by};
    case HS_RULE_DISTANCE:
        return (hs_wording){"{node} is behind {by}, which is at the lower distance, {winning} against {own}",
                            "Move it nearer, or put {by} on a layer that the raycaster leaves out.", e->by};
    case HS_RULE_NONE:
    case HS_RULE_INDEX:
        break;
    }
    return (hs_wording){"{node} ties with {by} on every rule but the index, and {by} was found first",
                        "Tell them apart by sorting_order or distance.", e->by};
}

static hs_wording word_defeat(const hs_picker *picker, const hs_explanation *e) {
    const hs_scene *scene = picker->scene;
    if (graph_is_within(&scene->graph, e->by.slot, e->node.slot))
        return (hs_wording){"{node} loses the click to {handler} under it, which handles clicks itself",
                            "Take click out of the handles of {handler}.", e->handler};
    if (strcmp(e->top.raycaster, "graphic") == 0 &&
        hs_node_opacity(picker_painter(picker), e->by.slot) < HS_FAINTEST_VISIBLE)
        return (hs_wording){"{node} is covered by {by}, which is transparent but a raycast target",
                            "Set its raycast_target to false.", e->by};
    return word_rule(e);
}

hs_wording hs_choose_wording(const hs_picker *picker, const hs_explanation *e) {
    hs_wording of_events;
    if (hs_word_events(picker, e, &of_events))
        return of_events;
    const bool is_top = e->verdict == HS_VERDICT_TOP, handles = hs_node_equal(e->handler, e->node);
    switch (e->outcome) {
    case HS_OUTCOME_DELIVERED:
        if (is_top)
            return (hs_wording){handles ? "{node} is the top hit and gets the click"
                                        : "{node} is the top hit, and the click bubbles up to {handler}",
                                "", e->by};
        return (hs_wording){handles ? "{node} gets the click, which bubbles up from the top hit {top}"
                                    : "{node} passes the click from the top hit {top} up to {handler}",
                            "", e->top.node};
    case HS_OUTCOME_NOT_INTERACTABLE:
        if (hs_node_equal(e->locked_by, e->handler) && has(picker->scene, e->handler, HS_CONTROL) &&
            !scene_enabled(picker->scene, e->handler.slot, HS_CONTROL))
            return (hs_wording){"{handler} gets the click but ignores it, because its control is disabled",
                                "Set the control's enabled to true.", e->locked_by};
        if (hs_node_equal(e->locked_by, e->handler))
            return (hs_wording){"{handler} gets the click but ignores it, because it is not interactable",
                                "Set its interactable to true.", e->locked_by};
        return (hs_wording){"{handler} gets the click but ignores it, because the group on {lock} is not interactable",
                            "Set that group's interactable to true.", e->locked_by};
    case HS_OUTCOME_NO_HANDLER:
        if (is_top && !hs_node_is_null(e->shut_out) && strcmp(e->top.raycaster, "graphic") == 0)
            return (hs_wording){"{node} is the top hit but handles no clicks, and keeps this one from {shut_out}",
                                "Set its raycast_target to false, or add click to its handles.", e->node};
        return (hs_wording){
            is_top ? "{node} is the top hit, but neither it nor anything above it handles clicks"
                   : "{node} is reached through the top hit {top}, but nothing from there up handles clicks",
            "Add click to its handles.", e->node};
    case HS_OUTCOME_NO_EVENT_SYSTEM:
    case HS_OUTCOME_DISABLED:
    case HS_OUTCOME_DEAD_LISTENER:
    case HS_OUTCOME_LOST:
        break;
    }
    return e->verdict == HS_VERDICT_BEATEN ? word_defeat(picker, e) : word_rejection(picker, e);
}

static void write_sort_key(const hs_scene *scene, hs_rule rule, const hs_hit *hit, hs_text *out) {
    const int layer = hit->sorting_layer + hs_graph_find_sorting_layer(&scene->graph, "Default");
    if (rule == HS_RULE_SORTING_LAYER && layer >= 0 && (uint32_t)layer < scene->graph.sorting_layers.count)
        hs_text_add(out, scene->graph.sorting_layers.items[layer]);
    else if (rule == HS_RULE_CAMERA_DEPTH || rule == HS_RULE_DISTANCE)
        hs_text_number(out, rule == HS_RULE_DISTANCE ? roundf(hit->distance * 1000) / 1000 : hit->camera_depth);
    else
        hs_text_printf(out, "%d",
                       rule == HS_RULE_DEPTH                 ? hit->depth
                       : rule == HS_RULE_SORT_ORDER_PRIORITY ? hit->sort_order_priority
                                                             : hit->sorting_order);
}

static void fill_blank(const hs_scene *scene, const hs_explanation *e, const char *blank, hs_text *out) {
    const struct {
        const char *blank;
        hs_node node;
    } paths[] = {{"{node}", e->node},       {"{by}", e->by},          {"{top}", e->top.node},
                 {"{handler}", e->handler}, {"{lock}", e->locked_by}, {"{shut_out}", e->shut_out}};
    for (size_t i = 0; i < HS_COUNT(paths); i++) {
        if (strncmp(blank, paths[i].blank, strlen(paths[i].blank)) != 0)
            continue;
        const uint32_t slot = scene_slot(scene, paths[i].node);
        if (slot && scene_record(scene, slot)->def.implied)
            hs_text_add(out, scene_record(scene, slot)->def.name);
        else
            hs_names_path(&scene->graph, slot, out);
        return;
    }
    if (blank[1] == 'l')
        hs_text_printf(out, "%d", scene_record(scene, e->node.slot)->def.layer);
    else
        write_sort_key(scene, e->rule, blank[1] == 'o' ? &e->hit : &e->top, out);
}

void hs_fill_template(const hs_picker *picker, const hs_explanation *explanation, const char *template, hs_text *out) {
    for (const char *blank; (blank = strchr(template, '{')) != NULL; template = strchr(blank, '}') + 1) {
        hs_text_append(out, template, (size_t)(blank - template));
        fill_blank(picker->scene, explanation, blank, out);
    }
    hs_text_add(out, template);
}

const char *hs_approximation_of(const hs_scene *scene, uint32_t slot) {
    const uint32_t cause = scene_state(scene, slot)->approximate;
    if (!cause || !scene_record(scene, cause))
        return NULL;
    const char *written = scene_record(scene, cause)->def.approximate;
    return written ? written : "its layout rests on a substitute font or an unknown sprite";
}

// Says which child stands for the node, if the cause lies with that child, and gives the explanation as that child's.
static hs_explanation introduce(const hs_picker *picker, const hs_explanation *e, hs_text *out) {
    hs_explanation told = *e;
    if (e->outcome == HS_OUTCOME_NO_EVENT_SYSTEM)
        hs_fill_template(picker, e, "{node} gets no click, because ", out);
    if (e->via == HS_VIA_MOUSE || !scene_slot(picker->scene, e->target) || hs_node_equal(e->target, e->node))
        return told;
    if (e->outcome != HS_OUTCOME_LOST || e->verdict == HS_VERDICT_TOP) {
        told.verdict = HS_VERDICT_BEATEN; // the click bubbles up to it
        return told;
    }
    hs_fill_template(picker, e, "{node} is clicked through its children. ", out);
    told.node = e->target;
    return told;
}

void hs_picker_describe(const hs_picker *picker, const hs_explanation *asked, hs_text *out) {
    const hs_scene *scene = picker->scene;
    const hs_explanation told = introduce(picker, asked, out), *explanation = &told;
    const hs_wording wording = hs_choose_wording(picker, explanation);
    const hs_source source = hs_graph_source(&scene->graph, scene_slot(scene, wording.blamed));
    hs_fill_template(picker, explanation, wording.cause, out);
    if (source.file)
        hs_text_printf(out, " (%s:%d)", hs_path_base(source.file), source.line);
    hs_text_add(out, wording.fix[0] ? ". " : ".");
    hs_fill_template(picker, explanation, wording.fix, out);
    hs_add_input_doubt(picker, asked, out);
    const uint32_t approximate = scene_slot(scene, explanation->approximate);
    if (approximate && hs_approximation_of(scene, approximate)) {
        hs_text_add(out, " This may differ in Unity, since ");
        hs_names_path(&scene->graph, approximate, out);
        hs_text_printf(out, " is approximate: %s.", hs_approximation_of(scene, approximate));
    }
}
