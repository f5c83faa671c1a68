// A script may send an Animator to any of its states, so what those set is remembered as scripted.
#include "unity/animation/animation.h"

// A button that swells under the pointer has not been resized; a page that shrinks away has.
static const float TELLING_SCALE = 0.5F;

static bool ever_shrinks(const hs_curve *curve) {
    for (size_t i = 0; i < curve->key_count; i++)
        if (fabsf(curve->keys[i].value) < TELLING_SCALE)
            return true;
    return false;
}

// False if it is no change that bears on a click.
static bool describe(const hs_curve *curve, hs_scripted_change *out) {
    const hs_scripted_value last = curve->keys[curve->key_count - 1].value > 0.5F ? HS_TO_ON : HS_TO_OFF;
    switch (curve->sets) {
    case HS_ANIMATED_ACTIVE:
        *out = (hs_scripted_change){.field = HS_SCRIPTED_ACTIVE, .to = last};
        return true;
    case HS_ANIMATED_POSITION_X:
    case HS_ANIMATED_POSITION_Y:
    case HS_ANIMATED_ANCHORED_X:
    case HS_ANIMATED_ANCHORED_Y:
    case HS_ANIMATED_ANCHOR_MIN_X:
    case HS_ANIMATED_ANCHOR_MIN_Y:
    case HS_ANIMATED_ANCHOR_MAX_X:
    case HS_ANIMATED_ANCHOR_MAX_Y:
    case HS_ANIMATED_PIVOT_X:
    case HS_ANIMATED_PIVOT_Y:
    case HS_ANIMATED_ROTATION_X:
    case HS_ANIMATED_ROTATION_Y:
        *out = (hs_scripted_change){.field = HS_SCRIPTED_POSITION};
        return true;
    case HS_ANIMATED_SIZE_DELTA_X:
    case HS_ANIMATED_SIZE_DELTA_Y:
        *out = (hs_scripted_change){.field = HS_SCRIPTED_SIZE};
        return true;
    case HS_ANIMATED_SCALE_X:
    case HS_ANIMATED_SCALE_Y:
        *out = (hs_scripted_change){.field = HS_SCRIPTED_SIZE};
        return ever_shrinks(curve);
    case HS_ANIMATED_GROUP_ALPHA:
        *out = (hs_scripted_change){.field = HS_SCRIPTED_ALPHA, .component = "group"};
        return true;
    case HS_ANIMATED_GROUP_BLOCKS_RAYCASTS:
        *out = (hs_scripted_change){.field = HS_SCRIPTED_BLOCKS_RAYCASTS, .to = last};
        return true;
    case HS_ANIMATED_GROUP_INTERACTABLE:
        *out = (hs_scripted_change){.field = HS_SCRIPTED_INTERACTABLE, .component = "group", .to = last};
        return true;
    case HS_ANIMATED_CONTROL_INTERACTABLE:
        *out = (hs_scripted_change){.field = HS_SCRIPTED_INTERACTABLE, .component = "control", .to = last};
        return true;
    case HS_ANIMATED_RAYCAST_TARGET:
        *out = (hs_scripted_change){.field = HS_SCRIPTED_RAYCAST_TARGET, .to = last};
        return true;
    case HS_ANIMATED_GROUP_ENABLED:
        *out = (hs_scripted_change){.field = HS_SCRIPTED_ENABLED, .component = "group", .to = last};
        return true;
    case HS_ANIMATED_GRAPHIC_ENABLED:
        *out = (hs_scripted_change){.field = HS_SCRIPTED_ENABLED, .component = "graphic", .to = last};
        return true;
    case HS_ANIMATED_CONTROL_ENABLED:
        *out = (hs_scripted_change){.field = HS_SCRIPTED_ENABLED, .component = "control", .to = last};
        return true;
    case HS_ANIMATED_CANVAS_ENABLED:
        *out = (hs_scripted_change){.field = HS_SCRIPTED_ENABLED, .component = "canvas", .to = last};
        return true;
    case HS_ANIMATED_POSITION_Z:
    case HS_ANIMATED_ROTATION_Z:
    case HS_ANIMATED_SCALE_Z:
    case HS_ANIMATED_GRAPHIC_ALPHA:
    case HS_ANIMATED_TEXT_ALPHA:
        return false;
    }
    return false;
}

static bool is_noted(const hs_scripted *scripted, const hs_scripted_change *change) {
    for (size_t i = 0; scripted && i < scripted->count; i++) {
        const hs_scripted_change *old = &scripted->changes[i];
        const bool same_component =
            strcmp(old->component ? old->component : "", change->component ? change->component : "") == 0;
        if (old->field == change->field && old->to == change->to && same_component)
            return true;
    }
    return false;
}

static hs_status note(const hs_rig *rig, uint32_t slot, hs_scripted_change change, const char *path) {
    hs_importer *importer = rig->importer;
    hs_draft draft;
    hs_draft_open(&draft, graph_record(importer->graph, slot), &importer->drafts);
    hs_scripted *scripted = hs_draft_edit(&draft, HS_SCRIPTED);
    hs_scripted_change *changes = scripted ? RIG_ALLOCATE(rig, hs_scripted_change, scripted->count + 1) : NULL;
    if (!changes)
        return HS_ERROR_MEMORY;
    for (size_t i = 0; i < scripted->count; i++)
        changes[i] = scripted->changes[i];
    hs_text shown = {.allocator = *importer->allocator};
    hs_shown_path(importer, path, &shown);
    change.file = hs_text_chars(&shown);
    changes[scripted->count++] = change;
    scripted->changes = changes;
    const hs_status status = shown.failed ? HS_ERROR_MEMORY : hs_graph_commit(importer->graph, slot, &draft);
    hs_text_free(&shown);
    return status;
}

hs_status hs_note_animated(const hs_rig *rig, const hs_animator_state *state, const hs_asset *clip) {
    const hs_graph *graph = rig->importer->graph;
    for (size_t i = 0; i < state->curve_count; i++) {
        const uint32_t slot = state->curves[i].node.slot;
        hs_scripted_change change;
        if (!describe(&state->curves[i], &change) ||
            is_noted(record_part(graph_record(graph, slot), HS_SCRIPTED), &change))
            continue;
        change.by = graph_handle(graph, rig->slot);
        change.line = clip->line;
        HS_TRY(note(rig, slot, change, clip->file->path));
    }
    return HS_OK;
}
