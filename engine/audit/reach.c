// Sampling a node's area with real picks.
#include "audit/audit.h"

// A node that passes the coarse grid everywhere, or is buried in a crowd, is not looked at more closely.
enum { COARSE = 5, FINE = 20 };

static const float FULL_SCREEN = 0.9F;

static bool is_target(const hs_picker *picker, uint32_t slot) {
    const hs_graphic *graphic = scene_live(picker->scene, slot, HS_GRAPHIC);
    const hs_canvas_info *canvas = layout_canvas(picker->layout, slot);
    return (graphic && graphic->raycast_target && !canvas->ngui) ||
           (scene_state(picker->scene, slot)->active && scene_record(picker->scene, slot)->enabled & HS_COLLIDERS);
}

// Whether a node that has both is hit by its colliders rather than by its graphic.
static bool goes_by_colliders(const hs_picker *picker, uint32_t slot) {
    const hs_record *record = scene_record(picker->scene, slot);
    const hs_canvas_info *canvas = layout_canvas(picker->layout, slot);
    return record->present & HS_COLLIDERS && (canvas->ngui || !canvas->slot || !record_enabled(record, HS_GRAPHIC));
}

// Whether the node is measured by its own shape, and not by those of its children.
static bool is_own_target(const hs_picker *picker, uint32_t slot) {
    const hs_canvas_info *canvas = layout_canvas(picker->layout, slot);
    const hs_box box = scene_state(picker->scene, slot)->box;
    if (!is_target(picker, slot))
        return false;
    return !canvas->slot || canvas->ngui || (scene_enabled(picker->scene, slot, HS_GRAPHIC) && has_area(box));
}

static void list_targets(const hs_picker *picker, hs_reach *reach) {
    const hs_graph *graph = &picker->scene->graph;
    const uint32_t top = reach->handler;
    const bool itself = is_own_target(picker, top);
    for (uint32_t slot = top; slot && reach->target_count < (itself ? 1U : HS_MOST_TARGETS);) {
        const bool bubbles = hs_find_handler(picker->scene, slot, HS_POINTER_CLICK) == top;
        if (bubbles && is_target(picker, slot))
            reach->targets[reach->target_count++] = slot;
        slot = bubbles ? graph_next(graph, slot, top) : graph_skip(graph, slot, top);
    }
    if (reach->target_count == 0)
        reach->targets[reach->target_count++] = top;
}

// Padding that leaves nothing is a fault to be found, so the whole rectangle is tried then.
static hs_box hit_area(const hs_scene *scene, uint32_t slot) {
    const hs_graphic *graphic = scene_part(scene, slot, HS_GRAPHIC);
    const hs_box whole = box_ordered(scene_state(scene, slot)->box);
    const hs_box padded = graphic ? box_shrink(whole, graphic->raycast_padding) : whole;
    return padded.left < padded.right && padded.bottom < padded.top ? padded : whole;
}

static bool include_point(const hs_view *view, hs_vec3 world, hs_box *box) {
    const hs_vec3 pixel = v3_make_sane(hs_view_project(view, world));
    *box = (hs_box){glm_min(box->left, pixel.x), glm_min(box->bottom, pixel.y), glm_max(box->right, pixel.x),
                    glm_max(box->top, pixel.y)};
    return view->projection == HS_ORTHOGRAPHIC || pixel.z > 0;
}

bool hs_target_region(const hs_picker *picker, uint32_t slot, hs_box *out) {
    const hs_state *state = scene_state(picker->scene, slot);
    const hs_view view = hs_layout_seeing_view(picker->layout, slot);
    bool in_front = true;
    *out = (hs_box){INFINITY, INFINITY, -INFINITY, -INFINITY};
    if (!goes_by_colliders(picker, slot)) {
        hs_vec3 corners[4];
        hs_box_corners(&state->world, state->has_box ? hit_area(picker->scene, slot) : (hs_box){0, 0, 0, 0}, corners);
        for (int i = 0; i < 4; i++)
            in_front &= include_point(&view, corners[i], out);
        return in_front;
    }
    for (uint32_t index = 0; index < collider_total(scene_record(picker->scene, slot)); index++) {
        const hs_draw_item item = hs_paint_collider(picker_painter(picker), slot, index);
        for (int corner = 0; corner < 8; corner++) {
            const hs_vec3 signs = {corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, corner & 4 ? 1 : -1};
            in_front &=
                include_point(&view, transform_point(&item.transform, v3_mul(signs, item.shape.half_size)), out);
        }
    }
    return in_front;
}

bool hs_fills_screen(const hs_scene *scene, hs_box region) {
    const float width = glm_min(region.right, scene->screen.x) - glm_max(region.left, 0);
    const float height = glm_min(region.top, scene->screen.y) - glm_max(region.bottom, 0);
    return width > 0 && width * height >= FULL_SCREEN * scene->screen.x * scene->screen.y;
}

static bool covers(const hs_picker *picker, uint32_t slot, hs_ray ray) {
    const hs_state *state = scene_state(picker->scene, slot);
    hs_vec2 at;
    float distance;
    if (!goes_by_colliders(picker, slot))
        return !state->has_box || (hs_transform_meet_ray(&state->world, ray, &at, &distance) &&
                                   box_contains(hit_area(picker->scene, slot), at));
    for (hs_dimension dimension = HS_3D; dimension <= HS_2D; dimension++) {
        for (uint32_t element = 0;
             element < record_count(scene_record(picker->scene, slot), collider_component(dimension)); element++) {
            const hs_shape shape = hs_physics_shape(picker->physics, slot, dimension, element);
            if (hs_shape_ray_distance(&shape, &ray) >= 0)
                return true;
        }
    }
    return false;
}

// The filters say nothing off the screen, where a scrolled list may well reach, so the clips are asked directly.
static bool is_clipped(const hs_picker *picker, uint32_t slot, hs_ray ray) {
    const hs_scene *scene = picker->scene;
    for (uint32_t at = scene_state(scene, slot)->filter; at; at = scene_state(scene, scene_parent(scene, at))->filter) {
        hs_box clip;
        hs_vec2 point;
        float distance;
        if (hs_layout_clip(picker->layout, at, &clip) &&
            !(has_area(clip) && hs_transform_meet_ray(&scene_state(scene, at)->world, ray, &point, &distance) &&
              box_contains(clip, point)))
            return true;
        const hs_canvas *canvas = scene_part(scene, at, HS_CANVAS);
        if (canvas && canvas->override_sorting)
            break;
    }
    return false;
}

static void tally(hs_rivals *rivals, uint32_t slot, uint32_t target, hs_vec2 point) {
    hs_rival *rival = rivals->items;
    while (rival < rivals->items + HS_MOST_RIVALS - 1 && rival->slot && rival->slot != slot)
        rival++;
    if (!rival->slot)
        *rival = (hs_rival){slot, target, 0, point};
    rival->samples += rival->slot == slot;
    rivals->samples++;
}

static bool is_visible(const hs_picker *picker, uint32_t slot) {
    return hs_node_opacity(picker_painter(picker), slot) >= HS_FAINTEST_VISIBLE;
}

// Words alone veil nothing, however far their rectangle reaches.
static bool is_backdrop(const hs_auditor *a, uint32_t slot) {
    const hs_graphic *graphic = scene_part(a->scene, slot, HS_GRAPHIC);
    const hs_state *state = scene_state(a->scene, slot);
    hs_box region;
    return graphic && state->has_box && is_visible(a->picker, slot) &&
           (float)graphic->color.a / 255 * state->alpha >= HS_FAINTEST_VISIBLE &&
           hs_target_region(a->picker, slot, &region) && hs_fills_screen(a->scene, region);
}

static bool has_backdrop_before(const hs_auditor *a, size_t place) {
    for (size_t i = 0; i < place; i++)
        if (is_backdrop(a, a->hits.items[i].node.slot))
            return true;
    return false;
}

static void note_mismatch(const hs_auditor *a, hs_reach *reach, uint32_t target, hs_vec2 point) {
    const uint32_t top = a->hits.items[0].node.slot;
    const hs_hit *drawn =
        a->hits.count > 1 && is_visible(a->picker, top) ? hs_picker_drawn_on_top(a->picker, &a->hits) : NULL;
    if (!drawn)
        return;
    const bool wins = hs_find_handler(a->scene, top, HS_POINTER_CLICK) == reach->handler;
    const bool shows = hs_find_handler(a->scene, drawn->node.slot, HS_POINTER_CLICK) == reach->handler;
    if (wins != shows)
        tally(&reach->mismatches, wins ? drawn->node.slot : top, target, point);
}

static void note_rejection(const hs_auditor *a, hs_reach *reach, uint32_t target, hs_vec2 point) {
    const hs_rejection rejection = hs_picker_reject(a->picker, point, target);
    if (rejection.reason == HS_REASON_BLOCKED) {
        tally(&reach->blockers, rejection.by.slot, target, point);
    } else if (rejection.reason > reach->rejection.reason && rejection.reason != HS_REASON_OUTSIDE) {
        reach->rejection = rejection;
        reach->rejected_target = target;
        reach->rejected_point = point;
    }
}

static void click_in_crowd(const hs_auditor *a, hs_reach *reach, uint32_t target, hs_vec2 point, uint32_t winner) {
    reach->crowded++;
    if (hs_find_handler(a->scene, winner, HS_POINTER_CLICK) == reach->handler) {
        reach->reached++;
    } else if (hs_picker_would_hit(a->picker, point, target)) {
        tally(&reach->blockers, winner, target, point);
        reach->behind_backdrop += is_backdrop(a, winner);
    } else {
        note_rejection(a, reach, target, point);
    }
}

static hs_status try_click(hs_auditor *a, hs_reach *reach, uint32_t target, hs_vec2 point) {
    uint32_t crowd_winner;
    HS_TRY(hs_pick_or_recall(a, point, &crowd_winner));
    if (crowd_winner) {
        click_in_crowd(a, reach, target, point, crowd_winner);
        return HS_OK;
    }
    size_t place = 0;
    while (place < a->hits.count &&
           hs_find_handler(a->scene, a->hits.items[place].node.slot, HS_POINTER_CLICK) != reach->handler)
        place++;
    if (place == a->hits.count) {
        note_rejection(a, reach, target, point);
        return HS_OK;
    }
    if (place == 0) {
        reach->reached++;
    } else {
        tally(&reach->blockers, a->hits.items[0].node.slot, a->hits.items[place].node.slot, point);
        reach->behind_backdrop += has_backdrop_before(a, place);
    }
    note_mismatch(a, reach, a->hits.items[place].node.slot, point);
    return HS_OK;
}

static hs_status sample(hs_auditor *a, hs_reach *reach, const hs_view *view, hs_vec2 point) {
    const hs_ray ray = hs_view_screen_ray(view, point);
    uint32_t target = 0;
    for (uint32_t i = 0; i < reach->target_count && !target; i++)
        target = covers(a->picker, reach->targets[i], ray) ? reach->targets[i] : 0;
    if (!target)
        return HS_OK;
    reach->samples++;
    const hs_box screen = {0, 0, a->scene->screen.x, a->scene->screen.y};
    if (is_clipped(a->picker, target, ray)) {
        reach->masked++;
    } else if (!box_contains(screen, point) || !hs_view_contains(view, point)) {
        reach->off_screen++;
    } else {
        reach->unsafe += !box_contains(box_shrink(screen, a->screen->unsafe), point);
        return try_click(a, reach, target, point);
    }
    return HS_OK;
}

static hs_status sample_grid(hs_auditor *a, hs_reach *reach, int side) {
    const hs_view view = hs_layout_seeing_view(a->picker->layout, reach->targets[0]);
    const hs_box box = reach->region;
    const hs_vec2 spacing = {(box.right - box.left) / (float)side, (box.top - box.bottom) / (float)side};
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            const hs_vec2 point = {glm_lerp(box.left, box.right, ((float)column + 0.5F) / (float)side),
                                   glm_lerp(box.bottom, box.top, ((float)row + 0.5F) / (float)side)};
            HS_TRY(sample(a, reach, &view, hs_share_point(a, point, spacing)));
        }
    }
    return HS_OK;
}

hs_status hs_measure_reach(hs_auditor *auditor, uint32_t handler, hs_reach *out) {
    *out = (hs_reach){.handler = handler, .in_front = true, .region = {INFINITY, INFINITY, -INFINITY, -INFINITY}};
    list_targets(auditor->picker, out);
    for (uint32_t i = 0; i < out->target_count; i++) {
        hs_box box;
        out->in_front &= hs_target_region(auditor->picker, out->targets[i], &box);
        out->region = (hs_box){glm_min(out->region.left, box.left), glm_min(out->region.bottom, box.bottom),
                               glm_max(out->region.right, box.right), glm_max(out->region.top, box.top)};
    }
    out->point = (hs_vec2){(out->region.left + out->region.right) / 2, (out->region.bottom + out->region.top) / 2};
    if (!out->in_front)
        return HS_OK;
    const hs_reach unsampled = *out;
    HS_TRY(sample_grid(auditor, out, COARSE));
    if (out->samples > 0 && out->reached + out->masked == out->samples && out->unsafe + out->mismatches.samples == 0 &&
        auditor->def->min_clickable <= 0.6F && auditor->def->max_off_screen >= 0.2F)
        return HS_OK;
    if (out->crowded * 2 > out->samples && out->reached == 0)
        return HS_OK;
    *out = unsampled;
    return sample_grid(auditor, out, FINE);
}
