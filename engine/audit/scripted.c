#include "audit/scripted.h"

static const uint32_t MOVING = HS_CHANGE(POSITION) | HS_CHANGE(ORDER) | HS_CHANGE(COPIED);

static bool is_of(const hs_scripted_change *change, const char *component) {
    return change->component && strcmp(change->component, component) == 0;
}

static const hs_scripted_change *find_under(const hs_scene *scene, uint32_t top, hs_sought_change what) {
    for (uint32_t slot = top; slot; slot = graph_next(&scene->graph, slot, top)) {
        const hs_scripted_change *change = hs_scripted_on(scene, slot, what);
        if (change)
            return change;
    }
    return NULL;
}

static hs_evidence evidence_of(const hs_scripted_change *change) {
    if (!change)
        return (hs_evidence){.is_found = false};
    return (hs_evidence){.is_found = true, .source = {.file = change->file, .line = change->line}};
}

static bool may_hide(const hs_effect *effect) {
    const bool is_of_canvas = effect->kind == HS_EFFECT_ENABLED && effect->name && strcmp(effect->name, "canvas") == 0;
    const bool is_switch =
        effect->kind == HS_EFFECT_ACTIVE || effect->kind == HS_EFFECT_BLOCKS_RAYCASTS || is_of_canvas;
    return is_switch && (effect->from != HS_FROM_LITERAL || effect->on == effect->negate);
}

// A call that the player can set off, and that hides the blocker or something above it in its branch.
static const hs_call *find_hiding_call(const hs_scene *scene, const hs_listeners *listeners, uint32_t blocker,
                                       uint32_t branch) {
    for (const hs_call *call = listeners->calls; call < listeners->calls + listeners->count; call++) {
        const bool has_run = call->when == HS_WHEN_AWAKE || call->when == HS_WHEN_START;
        const bool may_run = call->state == HS_CALL_LIVE || call->state == HS_CALL_UNKNOWN;
        for (size_t i = 0; may_run && !has_run && i < call->effect_count; i++) {
            const uint32_t hidden = may_hide(&call->effects[i]) ? scene_slot(scene, call->effects[i].node) : 0;
            if (hidden && graph_is_within(&scene->graph, blocker, hidden) &&
                graph_is_within(&scene->graph, hidden, branch))
                return call;
        }
    }
    return NULL;
}

static bool shows_something(const hs_auditor *a, uint32_t top) {
    for (uint32_t slot = top; slot; slot = graph_next(&a->scene->graph, slot, top))
        if (scene_live(a->scene, slot, HS_GRAPHIC) && hs_is_visible(a->picker, slot))
            return true;
    return false;
}

// A player dismisses only what can be seen.
static hs_evidence find_dismissal(const hs_auditor *a, uint32_t blocker, uint32_t branch) {
    for (uint32_t i = 0; a->listening && branch && i < a->listening->count; i++) {
        const hs_listeners *listeners = scene_enabled(a->scene, a->listening->items[i], HS_LISTENERS);
        const hs_call *call = listeners ? find_hiding_call(a->scene, listeners, blocker, branch) : NULL;
        if (call && shows_something(a, branch))
            return (hs_evidence){.is_found = true, .source = {.file = call->file, .line = call->line}};
    }
    return (hs_evidence){.is_found = false};
}

hs_evidence hs_scripted_parting(const hs_auditor *a, const hs_reach *reach, const hs_finding *finding) {
    const uint32_t blocker = finding->by.slot;
    const uint32_t its_branch = hs_own_branch(a->scene, blocker, reach->handler);
    const uint32_t own_branch = hs_own_branch(a->scene, reach->handler, blocker);
    const hs_scripted_change *change =
        hs_scripted_on(a->scene, blocker, (hs_sought_change){.fields = HS_CHANGE(RAYCAST_TARGET), .useless = HS_TO_ON});
    if (!change && its_branch)
        change = hs_scripted_up_to(
            a->scene, blocker, its_branch,
            (hs_sought_change){.fields = HS_HIDING_CHANGES | MOVING | HS_CHANGE(SIZE), .useless = HS_TO_ON});
    if (!change && own_branch)
        change = hs_scripted_up_to(a->scene, reach->handler, own_branch,
                                   (hs_sought_change){.fields = HS_HIDING_CHANGES | MOVING, .useless = HS_TO_ON});
    // A drawer that is resized brings its buttons out. A button that swells under the pointer stays where it is.
    if (!change && own_branch && own_branch != reach->handler)
        change = hs_scripted_up_to(a->scene, scene_parent(a->scene, reach->handler), own_branch,
                                   (hs_sought_change){.fields = HS_CHANGE(SIZE)});
    return change ? evidence_of(change) : find_dismissal(a, blocker, its_branch);
}

// What would give an area to a control that has none, or parts to one that has no graphic.
static const hs_scripted_change *find_growth(const hs_scene *scene, const hs_reach *reach, uint32_t target) {
    const hs_scripted_change *change = NULL;
    if (!has_area(reach->region))
        change = hs_scripted_up_to(scene, reach->handler, 0,
                                   (hs_sought_change){.fields = HS_CHANGE(SIZE) | HS_CHANGE(COPIED)});
    if (!change && (!has_area(reach->region) || !scene_part(scene, target, HS_GRAPHIC)))
        change = find_under(scene, reach->handler, (hs_sought_change){.fields = HS_CHANGE(FILLED)});
    return change;
}

static const hs_scripted_change *find_opening(const hs_auditor *a, const hs_reach *reach, const hs_finding *finding) {
    const hs_scene *scene = a->scene;
    const hs_scripted_change *change =
        hs_scripted_on(scene, reach->handler, (hs_sought_change){.fields = HS_CHANGE(COPIED)});
    if (!change)
        change = find_growth(scene, reach, finding->target.slot);
    if (change)
        return change;
    if (reach->rejection.reason == HS_REASON_GROUP)
        return hs_scripted_on(scene, finding->by.slot,
                              (hs_sought_change){.fields = HS_CHANGE(BLOCKS_RAYCASTS), .useless = HS_TO_OFF});
    if (reach->rejection.reason == HS_REASON_NO_RAYCASTER) {
        change = hs_scripted_on(scene, finding->by.slot,
                                (hs_sought_change){.fields = HS_CHANGE(ENABLED), .useless = HS_TO_OFF});
        return change ? change
                      : hs_scripted_up_to(scene, reach->handler, 0, (hs_sought_change){.fields = HS_CHANGE(COPIED)});
    }
    change =
        find_under(scene, reach->handler,
                   (hs_sought_change){.fields = HS_CHANGE(RAYCAST_TARGET) | HS_CHANGE(ENABLED), .useless = HS_TO_OFF});
    // A part that is yet to be shown may be what takes the click.
    for (uint32_t slot = reach->handler; slot && !change; slot = graph_next(&scene->graph, slot, reach->handler))
        if (!scene_record(scene, slot)->def.active)
            change = hs_scripted_on(scene, slot, (hs_sought_change){.fields = HS_CHANGE(ACTIVE), .useless = HS_TO_OFF});
    return change;
}

hs_evidence hs_scripted_opening(const hs_auditor *a, const hs_reach *reach, const hs_finding *finding) {
    return evidence_of(find_opening(a, reach, finding));
}

bool hs_is_handled_conditionally(const hs_scene *scene, uint32_t slot) {
    const hs_scripted *scripted = scene_enabled(scene, slot, HS_SCRIPTED);
    if (!scripted || scene_part(scene, slot, HS_CONTROL))
        return false;
    bool is_conditional = false;
    for (const hs_scripted_change *change = scripted->changes; change < scripted->changes + scripted->count; change++) {
        if (change->field == HS_SCRIPTED_LISTENERS && !is_of(change, "conditional"))
            return false;
        is_conditional |= change->field == HS_SCRIPTED_LISTENERS;
    }
    return is_conditional;
}

static bool follows_screen(const hs_scripted_change *change) {
    const bool is_on_resize = change->method && strcmp(change->method, "OnRectTransformDimensionsChange") == 0;
    return is_on_resize || is_of(change, "scaler") || is_of(change, "camera");
}

static const hs_scripted_change *find_fitting(const hs_scene *scene, uint32_t slot) {
    for (; slot; slot = scene_parent(scene, slot)) {
        const hs_scripted *scripted = scene_enabled(scene, slot, HS_SCRIPTED);
        for (size_t i = 0; scripted && i < scripted->count; i++)
            if (follows_screen(&scripted->changes[i]))
                return &scripted->changes[i];
    }
    return NULL;
}

// What is on the screen at its designed size leaves it because of the screen, however a script moves it about. Only a
// script that answers to the screen's size can cure that.
hs_evidence hs_scripted_placing(const hs_auditor *a, const hs_reach *reach, const hs_finding *finding) {
    const bool was_on_screen = designed_share(a->design, finding->target.slot) >= 1 - a->def->max_off_screen;
    const hs_scripted_change *change = find_fitting(a->scene, reach->handler);
    if (change || (was_on_screen && finding->check == HS_CHECK_OFF_SCREEN))
        return evidence_of(change);
    return evidence_of(
        hs_scripted_up_to(a->scene, reach->handler, 0, (hs_sought_change){.fields = MOVING | HS_CHANGE(SIZE)}));
}
