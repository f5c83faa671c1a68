// Verdicts: asks each raycaster why it passed a node over, and follows the click to its handler.
#include "raycast/picker.h"

uint32_t hs_find_handler(const hs_scene *scene, uint32_t slot, hs_pointer_event_kind kind) {
    for (; slot; slot = scene_parent(scene, slot)) {
        const hs_handles *handles = scene_live(scene, slot, HS_HANDLES);
        if (handles && handles->events >> kind & 1)
            break;
    }
    return slot;
}

uint32_t hs_find_lock(const hs_scene *scene, uint32_t slot) {
    const hs_control *control = scene_part(scene, slot, HS_CONTROL);
    if (control && (!control->interactable || !control->enabled))
        return slot;
    for (; slot; slot = scene_parent(scene, slot)) {
        const hs_group *group = scene_enabled(scene, slot, HS_GROUP);
        if (group && (!group->interactable || group->ignore_parent_groups))
            return group->interactable ? 0 : slot;
    }
    return 0;
}

// The node, from this one up, that is switched off or hidden; 0 for none.
static uint32_t find_inactive(const hs_scene *scene, uint32_t slot) {
    const hs_record *record = scene_record(scene, slot);
    const hs_components targets = record->present & (HS_BIT(HS_GRAPHIC) | HS_COLLIDERS);
    if (scene_state(scene, slot)->active && targets && !(targets & record->enabled))
        return slot;
    const bool hidden = scene_state(scene, slot)->active && !(record->enabled & HS_COLLIDERS);
    for (; slot; slot = scene_parent(scene, slot)) {
        const hs_state *state = scene_state(scene, slot);
        if (!scene_record(scene, slot)->def.active || state->retracted || (hidden && state->off_screen))
            break;
    }
    return slot;
}

bool hs_picker_would_hit(const hs_picker *picker, hs_vec2 point, uint32_t slot) {
    if (find_inactive(picker->scene, slot))
        return false;
    HS_EACH (const hs_listed_raycaster, listed, &picker->live) {
        if (listed->raycaster.explain &&
            hs_picker_ask(picker, &listed->raycaster, point, scene_handle(picker->scene, slot)).reason ==
                HS_REASON_NONE)
            return true;
    }
    return false;
}

hs_rejection hs_picker_reject(const hs_picker *picker, hs_vec2 point, uint32_t slot) {
    const hs_scene *scene = picker->scene;
    const hs_node node = scene_handle(scene, slot);
    const uint32_t inactive = find_inactive(scene, slot);
    if (inactive)
        return (hs_rejection){HS_REASON_INACTIVE, scene_handle(scene, inactive)};
    const hs_components present = scene_record(scene, slot)->present;
    const hs_canvas_info *canvas = layout_canvas(picker->layout, slot);
    const bool is_ui = canvas->slot && (present & HS_BIT(HS_GRAPHIC) || !(present & HS_COLLIDERS));
    hs_rejection furthest = {HS_REASON_NO_RAYCASTER,
                             is_ui ? scene_handle(scene, canvas->disabled_by ? canvas->disabled_by : canvas->slot)
                                   : node};
    if (!canvas->slot && !(present & (HS_BIT(HS_GRAPHIC) | HS_COLLIDERS)) && picker->live.count > 0)
        furthest.reason = HS_REASON_NOT_RAYCAST_TARGET;
    bool claimed = false;
    HS_EACH (const hs_listed_raycaster, listed, &picker->live) {
        if (!listed->raycaster.explain)
            continue;
        const hs_rejection rejection = hs_picker_ask(picker, &listed->raycaster, point, node);
        if (rejection.reason == HS_REASON_NONE || rejection.reason == HS_REASON_NO_RAYCASTER ||
            (claimed && rejection.reason <= furthest.reason))
            continue;
        furthest = (hs_rejection){rejection.reason, scene_slot(scene, rejection.by) ? rejection.by : node};
        claimed = true;
    }
    return furthest;
}

static const hs_hit *find_hit(const hs_hit_list *hits, hs_node node) {
    for (size_t i = 0; i < hits->count; i++)
        if (hs_node_equal(hits->items[i].node, node))
            return &hits->items[i];
    return NULL;
}

static void follow_click(const hs_scene *scene, uint32_t slot, hs_explanation *out) {
    const uint32_t top = scene_slot(scene, out->top.node), handler = hs_find_handler(scene, top, HS_POINTER_CLICK);
    out->handler = scene_handle(scene, handler);
    out->locked_by = scene_handle(scene, handler ? hs_find_lock(scene, handler) : 0);
    const bool bubbles_through =
        top && graph_is_within(&scene->graph, top, slot) && graph_is_within(&scene->graph, slot, handler);
    if (!bubbles_through)
        out->outcome = HS_OUTCOME_LOST;
    else if (!handler)
        out->outcome = HS_OUTCOME_NO_HANDLER;
    else
        out->outcome = hs_node_is_null(out->locked_by) ? HS_OUTCOME_DELIVERED : HS_OUTCOME_NOT_INTERACTABLE;
}

hs_explanation hs_picker_explain(const hs_picker *picker, hs_vec2 point, const hs_hit_list *hits, uint32_t slot) {
    const hs_scene *scene = picker->scene;
    hs_explanation out = {.node = scene_handle(scene, slot), .point = point};
    const hs_hit *own = find_hit(hits, out.node);
    if (hits->count > 0)
        out.top = hits->items[0];
    if (own) {
        out.hit = *own;
        out.by = out.top.node;
        out.verdict = own == hits->items ? HS_VERDICT_TOP : HS_VERDICT_BEATEN;
        if (out.verdict == HS_VERDICT_BEATEN)
            hs_hit_precedes(scene->graph.settings.ordering, &out.top, own, &out.rule);
    } else {
        const hs_rejection rejection = hs_picker_reject(picker, point, slot);
        out.verdict = HS_VERDICT_REJECTED;
        out.reason = rejection.reason;
        out.by = rejection.by;
    }
    follow_click(scene, slot, &out);
    for (size_t i = 1; i < hits->count && hs_node_is_null(out.handler) && hs_node_is_null(out.shut_out); i++)
        out.shut_out =
            scene_handle(scene, hs_find_handler(scene, scene_slot(scene, hits->items[i].node), HS_POINTER_CLICK));
    const uint32_t involved[] = {slot, scene_slot(scene, out.by), scene_slot(scene, out.top.node)};
    for (size_t i = HS_COUNT(involved); i-- > 0;)
        if (scene_state(scene, involved[i])->approximate)
            out.approximate = scene_handle(scene, involved[i]);
    return out;
}

static bool collider_is_under(const hs_picker *picker, uint32_t slot, hs_vec2 point) {
    const hs_record *record = scene_record(picker->scene, slot);
    const hs_components casters =
        HS_BIT(HS_PHYSICS_RAYCASTER) | HS_BIT(HS_PHYSICS2D_RAYCASTER) | HS_BIT(HS_NGUI_RAYCASTER);
    const uint32_t seeing = hs_layout_seeing_camera(picker->layout, slot);
    HS_EACH (const hs_scene_camera, camera, &picker->scene->cameras) {
        // Where some camera draws it, only that camera's ray is of interest.
        const bool counts =
            camera->slot &&
            (seeing ? camera->slot == seeing : (scene_record(picker->scene, camera->slot)->enabled & casters) != 0);
        if (!counts || !hs_view_contains(&camera->view, point))
            continue;
        const hs_ray ray = hs_view_screen_ray(&camera->view, point);
        for (hs_dimension dimension = HS_3D; dimension <= HS_2D; dimension++) {
            for (uint32_t element = 0; element < record_count(record, collider_component(dimension)); element++) {
                const hs_shape shape = hs_physics_shape(picker->physics, slot, dimension, element);
                if (hs_shape_ray_distance(&shape, &ray) >= 0)
                    return true;
            }
        }
    }
    return false;
}

static hs_status add_miss(hs_miss_list *misses, hs_miss miss) {
    hs_miss *items = hs_list_grow(&misses->allocator, misses->items, &misses->capacity, misses->count + 1, sizeof miss);
    if (!items)
        return HS_ERROR_MEMORY;
    misses->items = items;
    misses->items[misses->count++] = miss;
    return HS_OK;
}

static hs_status gather_misses(const hs_picker *picker, hs_vec2 point, const hs_map *hit_slots, hs_miss_list *misses) {
    const hs_scene *scene = picker->scene;
    HS_EACH_NODE (slot, &scene->graph, 0) {
        const hs_components present = scene_record(scene, slot)->present;
        const bool under = (present & HS_BIT(HS_GRAPHIC) && hs_box_is_under(picker->layout, slot, point)) ||
                           (present & HS_COLLIDERS && collider_is_under(picker, slot, point));
        if (under && hs_map_get(hit_slots, slot) == HS_NONE)
            HS_TRY(add_miss(misses, (hs_miss){scene_handle(scene, slot), hs_picker_reject(picker, point, slot)}));
    }
    for (size_t i = 0; i < misses->count / 2; i++) {
        const hs_miss first = misses->items[i];
        misses->items[i] = misses->items[misses->count - 1 - i];
        misses->items[misses->count - 1 - i] = first;
    }
    return HS_OK;
}

hs_status hs_picker_list_misses(const hs_picker *picker, hs_vec2 point, const hs_hit_list *hits, hs_miss_list *misses) {
    const hs_allocator *allocator = scene_allocator(picker->scene);
    if (!misses->items && !misses->allocator.resize)
        misses->allocator = *allocator;
    misses->count = 0;
    hs_map hit_slots = {0};
    hs_status status = HS_OK;
    for (size_t i = 0; i < hits->count && status == HS_OK; i++)
        status = hs_map_put(allocator, &hit_slots, hits->items[i].node.slot, 1);
    if (status == HS_OK)
        status = gather_misses(picker, point, &hit_slots, misses);
    hs_map_free(allocator, &hit_slots);
    return status;
}

void hs_miss_list_free(hs_miss_list *misses) {
    hs_free(&misses->allocator, misses->items, misses->capacity * sizeof(hs_miss));
    *misses = (hs_miss_list){.allocator = misses->allocator};
}

const hs_hit *hs_picker_drawn_on_top(const hs_picker *picker, const hs_hit_list *hits) {
    const hs_hit *top = NULL;
    for (size_t i = 0; i < hits->count; i++) {
        const hs_hit *hit = &hits->items[i];
        const uint32_t slot = scene_slot(picker->scene, hit->node);
        if (slot && hs_node_opacity(picker_painter(picker), slot) >= HS_FAINTEST_VISIBLE &&
            (!top || hs_is_drawn_over(picker_painter(picker), hit, top)))
            top = hit;
    }
    return top;
}

const char *hs_reason_name(hs_reason reason) {
    static const char *const names[] = {
        "",         "inactive", "no_raycaster", "viewport", "layer", "not_raycast_target",
        "outside",  "padding",  "clip_plane",   "alpha",    "mask",  "group",
        "reversed", "blocked",  "max_hits"};
    return (size_t)reason < HS_COUNT(names) ? names[reason] : "";
}

const char *hs_verdict_name(hs_verdict verdict) {
    static const char *const names[] = {"top", "beaten", "rejected"};
    return (size_t)verdict < HS_COUNT(names) ? names[verdict] : "";
}

const char *hs_outcome_name(hs_outcome outcome) {
    static const char *const names[] = {"delivered", "not_interactable", "no_handler", "lost"};
    return (size_t)outcome < HS_COUNT(names) ? names[outcome] : "";
}
