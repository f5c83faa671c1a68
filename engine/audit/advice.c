// Advice for what leaves the screen. One audit cannot tell why it does, but a survey can try changes on every screen:
// first to the canvas's scaler, which is one change for all that it holds, and then to the anchors of one node.
#include "audit/survey.h"

#include "scene/labels.h"

// Each trial lays the scene out on every screen.
enum { MOST_TRIALS = 24, MOST_TRIALS_FOR_TEXT = 3 };

typedef struct adviser {
    hs_surveyor *s;
    hs_survey_finding *findings; // of the state that the world is in
    size_t count;
    HS_ARRAY(bool) cured; // by the last trial, for each of those
    HS_ARRAY(bool) advised;
} adviser;

static bool holds_without_notch(const hs_survey_finding *finding) {
    HS_EACH (const hs_screen, screen, &finding->screens)
        if (screen->unsafe.left + screen->unsafe.bottom + screen->unsafe.right + screen->unsafe.top == 0)
            return true;
    return false;
}

static bool needs_advice(const adviser *v, size_t index) {
    const hs_survey_finding *finding = &v->findings[index];
    const bool leaves_screen = finding->first.check == HS_CHECK_OFF_SCREEN ||
                               (finding->first.check == HS_CHECK_CUT_OFF && holds_without_notch(finding));
    return leaves_screen && finding->first.excuse == HS_EXCUSE_NONE && !v->advised.items[index];
}

static bool is_on_screen(const hs_surveyor *s, uint32_t control) {
    hs_reach reach = {.handler = control};
    hs_find_targets(&s->world->run->picker, &reach);
    return reach.in_front && share_within(reach.region, screen_box_of(world_scene(s->world))) >= 0.95F;
}

// Finds which of the findings under `changed` are gone on every screen, with the world as it has been changed.
static hs_status try_screens(adviser *v, uint32_t changed) {
    hs_surveyor *s = v->s;
    s->trials++;
    for (size_t i = 0; i < v->count; i++)
        v->cured.items[i] = needs_advice(v, i) &&
                            graph_is_within(&world_scene(s->world)->graph, v->findings[i].first.node.slot, changed);
    for (const hs_screen *screen = s->out->screens; screen < s->out->screens + s->out->screen_count; screen++) {
        HS_TRY(hs_world_resize(s->world, screen->width, screen->height));
        HS_TRY(hs_world_settle(s->world));
        for (size_t i = 0; i < v->count; i++)
            v->cured.items[i] = v->cured.items[i] && is_on_screen(s, v->findings[i].first.node.slot);
    }
    return HS_OK;
}

// Gives the words in the surveyor's `fix` to each finding that the last trial cured.
static hs_status give_advice(adviser *v, uint32_t cause, const char *field) {
    hs_surveyor *s = v->s;
    hs_text_add(&s->fix, ".");
    const char *words = s->fix.failed ? NULL : hs_survey_keep(s, hs_text_chars(&s->fix));
    const hs_source source = hs_field_source(&world_scene(s->world)->graph, cause, field, 0);
    for (size_t i = 0; words && i < v->count; i++) {
        if (!v->cured.items[i])
            continue;
        v->advised.items[i] = true;
        v->findings[i].fix = words;
        HS_TRY(hs_survey_blame(s, &v->findings[i], scene_handle(world_scene(s->world), cause), source));
    }
    return words ? HS_OK : HS_ERROR_MEMORY;
}

static void word_scaler(const hs_graph *graph, uint32_t canvas, const hs_scaler *old, hs_vec2 size, hs_text *out) {
    const bool keeps_size = old && old->enabled && v2_equal(old->reference, size);
    const bool is_unity = graph_node_is_imported(graph, canvas);
    hs_text_clear(out);
    if (is_unity)
        hs_text_add(out, old ? "On the Canvas Scaler of " : "Add a Canvas Scaler to ");
    else
        hs_text_add(out, old ? "On the scaler of " : "Add a scaler to ");
    hs_label_node(graph, canvas, out);
    hs_text_add(out, old ? ", set " : ", and set ");
    if (is_unity && !(old && old->reference.x > 0))
        hs_text_add(out, "UI Scale Mode to Scale With Screen Size, ");
    if (!keeps_size)
        hs_text_printf(out, is_unity ? "Reference Resolution to %d x %d and " : "reference to [%d, %d] and ",
                       (int)size.x, (int)size.y);
    hs_text_add(out, is_unity ? "Screen Match Mode to Expand" : "match to expand");
}

static hs_status try_scaler(adviser *v, uint32_t canvas, hs_vec2 reference) {
    hs_world *world = v->s->world;
    const hs_node node = scene_handle(world_scene(world), canvas);
    hs_scaler old = hs_scaler_defaults();
    const bool had_one = hs_node_get_scaler(world, node, &old) == HS_OK;
    const hs_scaler wanted = {.enabled = true, .factor = 1, .reference = reference, .match_mode = HS_MATCH_EXPAND};
    HS_TRY(hs_node_set_scaler(world, node, &wanted));
    HS_TRY(try_screens(v, canvas));
    HS_TRY(had_one ? hs_node_set_scaler(world, node, &old) : hs_node_remove(world, node, HS_SCALER));
    word_scaler(&world_scene(world)->graph, canvas, had_one ? &old : NULL, reference, &v->s->fix);
    return give_advice(v, canvas, "scaler.match");
}

// Its own reference comes first, and then the room that it has on the usual screen.
static hs_status advise_scaler(adviser *v, size_t index) {
    hs_surveyor *s = v->s;
    const hs_canvas_info *root = layout_root_canvas(&s->world->run->layout, v->findings[index].first.node.slot);
    const uint32_t canvas = root->slot;
    if (root->mode == HS_CANVAS_WORLD || scene_record(world_scene(s->world), canvas)->def.implied)
        return HS_OK;
    const hs_scaler *scaler = scene_enabled(world_scene(s->world), canvas, HS_SCALER);
    if (scaler && scaler->reference.x > 0)
        HS_TRY(try_scaler(v, canvas, scaler->reference));
    if (!needs_advice(v, index))
        return HS_OK;
    HS_TRY(hs_world_resize(s->world, s->def->designed_for.width, s->def->designed_for.height));
    HS_TRY(hs_world_settle(s->world));
    const hs_vec2 room = scene_state(world_scene(s->world), canvas)->size;
    return room.x >= 1 && room.y >= 1 ? try_scaler(v, canvas, (hs_vec2){roundf(room.x), roundf(room.y)}) : HS_OK;
}

// One edge of the screen, and the way to it along an axis.
typedef struct edge {
    int axis;
    bool is_high; // the right or the top
} edge;

static float side_of(hs_box box, edge which) {
    if (which.axis == 0)
        return which.is_high ? box.right : box.left;
    return which.is_high ? box.top : box.bottom;
}

static float overhang(hs_box inner, hs_box outer, edge which) {
    const float beyond = side_of(inner, which) - side_of(outer, which);
    return which.is_high ? beyond : -beyond;
}

// The outermost node from the control up that crosses the same edge, and is free to be anchored; 0 for none.
static uint32_t find_overhanging(const hs_picker *picker, uint32_t control, edge *crossed) {
    static const edge edges[] = {{0, false}, {0, true}, {1, false}, {1, true}};
    const hs_box screen = screen_box_of(picker->scene), own = hs_layout_screen_box(picker->layout, control);
    *crossed = edges[0];
    for (size_t i = 1; i < HS_COUNT(edges); i++)
        if (overhang(own, screen, edges[i]) > overhang(own, screen, *crossed))
            *crossed = edges[i];
    const edge opposite = {crossed->axis, !crossed->is_high};
    uint32_t found = 0;
    for (uint32_t slot = control; slot; slot = scene_parent(picker->scene, slot)) {
        const hs_box box = hs_layout_screen_box(picker->layout, slot);
        if (scene_enabled(picker->scene, slot, HS_RECT) && overhang(box, screen, *crossed) > 1 &&
            overhang(box, screen, opposite) <= 0)
            found = slot;
    }
    return found;
}

// The same size, flush against that edge of its parent or as far inside it as it was.
static hs_rect anchor_to(const hs_scene *scene, uint32_t slot, edge which) {
    const hs_state *state = scene_state(scene, slot), *parent = scene_state(scene, scene_parent(scene, slot));
    hs_rect rect = *(const hs_rect *)scene_part(scene, slot, HS_RECT);
    const float scale = which.axis == 0 ? state->scale.x : state->scale.y;
    const float place = which.axis == 0 ? state->position.x : state->position.y;
    const float reach = side_of(state->box, which) * scale; // from its pivot to its edge
    const float offset = place + reach - side_of(parent->box, which);
    const float gap = which.is_high ? glm_min(offset, 0) : glm_max(offset, 0);
    const float anchor = which.is_high ? 1 : 0, position = roundf(gap - reach);
    if (which.axis == 0) {
        rect.anchor_min.x = rect.anchor_max.x = anchor;
        rect.anchored_position.x = position;
        rect.size_delta.x = state->size.x;
    } else {
        rect.anchor_min.y = rect.anchor_max.y = anchor;
        rect.anchored_position.y = position;
        rect.size_delta.y = state->size.y;
    }
    return rect;
}

static void word_anchors(const hs_graph *graph, uint32_t slot, edge which, const hs_rect *rect, hs_text *out) {
    static const char *const names[2][2] = {{"left", "right"}, {"bottom", "top"}};
    const hs_digits position = hs_number_digits(v2_at(rect->anchored_position, which.axis) + 0);
    const hs_digits size = hs_number_digits(roundf(v2_at(rect->size_delta, which.axis)));
    hs_text_clear(out);
    hs_text_add(out, "Anchor ");
    hs_label_node(graph, slot, out);
    hs_text_printf(out, " to the %s: ", names[which.axis][which.is_high]);
    if (graph_node_is_imported(graph, slot))
        hs_text_printf(out, "on its Rect Transform, set Anchors Min and Max %c to %d, Pos %c to %s and %s to %s",
                       "XY"[which.axis], which.is_high, "XY"[which.axis], position.chars,
                       which.axis == 0 ? "Width" : "Height", size.chars);
    else
        hs_text_printf(out,
                       "set the %c of anchor_min and anchor_max to %d, of anchored_position to %s and of "
                       "size_delta to %s",
                       "xy"[which.axis], which.is_high, position.chars, size.chars);
}

static hs_status advise_anchors(adviser *v, size_t index) {
    hs_world *world = v->s->world;
    const hs_scene *scene = world_scene(world);
    const hs_survey_finding *finding = &v->findings[index];
    HS_TRY(hs_world_resize(world, finding->screens.items[0].width, finding->screens.items[0].height));
    HS_TRY(hs_world_settle(world));
    edge crossed;
    const uint32_t slot = find_overhanging(&world->run->picker, finding->first.node.slot, &crossed);
    if (!slot)
        return HS_OK;
    const hs_screen designed =
        hs_designed_screen(scene, layout_root_canvas(&world->run->layout, slot)->slot, v->s->def->designed_for);
    HS_TRY(hs_world_resize(world, designed.width, designed.height));
    HS_TRY(hs_world_settle(world));
    const hs_rect old = *(const hs_rect *)scene_part(scene, slot, HS_RECT), wanted = anchor_to(scene, slot, crossed);
    if (hs_node_set_rect(world, scene_handle(scene, slot), &wanted) == HS_ERROR_MEMORY)
        return HS_ERROR_MEMORY;
    HS_TRY(try_screens(v, slot));
    HS_TRY(hs_node_set_rect(world, scene_handle(scene, slot), &old));
    word_anchors(&scene->graph, slot, crossed, &wanted, &v->s->fix);
    return give_advice(v, slot, "rect.anchor_min");
}

static hs_status advise_all(adviser *v) {
    HS_TRY(HS_RESIZE(&v->s->world->allocator, &v->cured, v->count));
    HS_TRY(HS_RESIZE(&v->s->world->allocator, &v->advised, v->count));
    uint32_t tried_canvas = 0;
    for (size_t i = 0; i < v->count && v->s->trials < MOST_TRIALS; i++) {
        const uint32_t canvas = layout_root_canvas(&v->s->world->run->layout, v->findings[i].first.node.slot)->slot;
        const bool is_control = v->findings[i].first.check == HS_CHECK_OFF_SCREEN;
        if (!canvas || (!is_control && v->s->trials >= MOST_TRIALS_FOR_TEXT))
            continue;
        if (needs_advice(v, i) && canvas != tried_canvas) {
            tried_canvas = canvas;
            HS_TRY(advise_scaler(v, i));
        }
        if (needs_advice(v, i) && is_control)
            HS_TRY(advise_anchors(v, i));
    }
    return HS_OK;
}

hs_status hs_survey_advise(hs_surveyor *s, size_t first_finding) {
    if (first_finding == s->out->findings.count)
        return HS_OK;
    HS_TRY(hs_survey_try_fixes(s, first_finding));
    adviser v = {
        .s = s, .findings = s->out->findings.items + first_finding, .count = s->out->findings.count - first_finding};
    const hs_status status = advise_all(&v);
    HS_RELEASE(&s->world->allocator, &v.cured);
    HS_RELEASE(&s->world->allocator, &v.advised);
    return status;
}
