#include "audit/scripted.h"

#define FIELD(name) (1U << HS_SCRIPTED_##name)

// The changes that are looked for on a node.
typedef struct wanted {
    uint32_t fields;
    hs_scripted_value useless; // a switch that is only ever set to this cures nothing; unknown for no such value
} wanted;

static const uint32_t HIDING = FIELD(ACTIVE) | FIELD(BLOCKS_RAYCASTS) | FIELD(ENABLED) | FIELD(DESTROYED);
static const uint32_t MOVING = FIELD(POSITION) | FIELD(ORDER) | FIELD(COPIED);

static bool is_of(const hs_scripted_change *change, const char *component) {
    return change->component && strcmp(change->component, component) == 0;
}

// Switching a script or a layout group hides nothing.
static bool bears_on_hits(const hs_scripted_change *change) {
    return change->field != HS_SCRIPTED_ENABLED || !change->component || is_of(change, "canvas") ||
           is_of(change, "graphic") || is_of(change, "graphic_raycaster") || is_of(change, "collider") ||
           is_of(change, "collider2d") || is_of(change, "unresolved");
}

static const hs_scripted_change *find_on(const hs_scene *scene, uint32_t slot, wanted what) {
    const hs_scripted *scripted = scene_enabled(scene, slot, HS_SCRIPTED);
    for (size_t i = 0; scripted && i < scripted->count; i++) {
        const hs_scripted_change *change = &scripted->changes[i];
        const bool is_useless = change->to != HS_TO_UNKNOWN && change->to == what.useless;
        if (what.fields >> change->field & 1 && !is_useless && bears_on_hits(change))
            return change;
    }
    return NULL;
}

// From `slot` up to `top` itself; 0 goes all the way.
static const hs_scripted_change *find_up_to(const hs_scene *scene, uint32_t slot, uint32_t top, wanted what) {
    for (; slot; slot = slot == top ? 0 : scene_parent(scene, slot)) {
        const hs_scripted_change *change = find_on(scene, slot, what);
        if (change)
            return change;
    }
    return NULL;
}

static const hs_scripted_change *find_under(const hs_scene *scene, uint32_t top, wanted what) {
    for (uint32_t slot = top; slot; slot = graph_next(&scene->graph, slot, top)) {
        const hs_scripted_change *change = find_on(scene, slot, what);
        if (change)
            return change;
    }
    return NULL;
}

uint32_t hs_own_branch(const hs_scene *scene, uint32_t slot, uint32_t other) {
    uint32_t branch = 0;
    for (; slot && !graph_is_within(&scene->graph, other, slot); slot = scene_parent(scene, slot))
        branch = slot;
    return branch;
}

const hs_scripted_change *hs_scripted_parting(const hs_auditor *a, const hs_reach *reach, const hs_finding *finding) {
    const uint32_t blocker = finding->by.slot;
    const uint32_t its_branch = hs_own_branch(a->scene, blocker, reach->handler);
    const uint32_t own_branch = hs_own_branch(a->scene, reach->handler, blocker);
    const hs_scripted_change *change = find_on(a->scene, blocker, (wanted){FIELD(RAYCAST_TARGET), HS_TO_ON});
    if (!change && its_branch)
        change = find_up_to(a->scene, blocker, its_branch, (wanted){HIDING | MOVING | FIELD(SIZE), HS_TO_ON});
    // Buttons often swell under the pointer, which frees none of them.
    if (!change && own_branch)
        change = find_up_to(a->scene, reach->handler, own_branch, (wanted){HIDING | MOVING, HS_TO_ON});
    return change;
}

const hs_scripted_change *hs_scripted_opening(const hs_auditor *a, const hs_reach *reach, const hs_finding *finding) {
    const hs_scene *scene = a->scene;
    const hs_scripted_change *change = find_on(scene, reach->handler, (wanted){FIELD(COPIED), HS_TO_UNKNOWN});
    if (change)
        return change;
    if (reach->rejection.reason == HS_REASON_GROUP)
        return find_on(scene, finding->by.slot, (wanted){FIELD(BLOCKS_RAYCASTS), HS_TO_OFF});
    if (reach->rejection.reason == HS_REASON_NO_RAYCASTER) {
        change = find_on(scene, finding->by.slot, (wanted){FIELD(ENABLED), HS_TO_OFF});
        return change ? change : find_up_to(scene, reach->handler, 0, (wanted){FIELD(COPIED), HS_TO_UNKNOWN});
    }
    if (!has_area(reach->region))
        change = find_up_to(scene, reach->handler, 0, (wanted){FIELD(SIZE) | FIELD(COPIED), HS_TO_UNKNOWN});
    if (!change)
        change = find_under(scene, reach->handler, (wanted){FIELD(RAYCAST_TARGET) | FIELD(ENABLED), HS_TO_OFF});
    // A part that is yet to be shown may be what takes the click.
    for (uint32_t slot = reach->handler; slot && !change; slot = graph_next(&scene->graph, slot, reach->handler))
        if (!scene_record(scene, slot)->def.active)
            change = find_on(scene, slot, (wanted){FIELD(ACTIVE), HS_TO_OFF});
    return change;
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
const hs_scripted_change *hs_scripted_placing(const hs_auditor *a, const hs_reach *reach, const hs_finding *finding) {
    const bool was_on_screen = designed_share(a->design, finding->target.slot) >= 1 - a->def->max_off_screen;
    const hs_scripted_change *change = find_fitting(a->scene, reach->handler);
    if (change || (was_on_screen && finding->check == HS_CHECK_OFF_SCREEN))
        return change;
    return find_up_to(a->scene, reach->handler, 0, (wanted){MOVING | FIELD(SIZE), HS_TO_UNKNOWN});
}
