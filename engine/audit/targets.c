// What a player aims at when clicking a control, and where that is on the screen.
#include "audit/reach.h"

// What covers this share of the screen counts as filling it.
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
        const bool bubbles = hs_find_handler(picker->scene, slot, reach->event) == top;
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

uint32_t hs_target_under(const hs_picker *picker, const hs_reach *reach, hs_ray ray) {
    for (uint32_t i = 0; i < reach->target_count; i++)
        if (covers(picker, reach->targets[i], ray))
            return reach->targets[i];
    return 0;
}

void hs_find_targets(const hs_picker *picker, hs_reach *reach) {
    reach->event = hs_main_event(picker->scene, reach->handler);
    list_targets(picker, reach);
    reach->in_front = true;
    reach->region = (hs_box){INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (uint32_t i = 0; i < reach->target_count; i++) {
        hs_box box;
        reach->in_front &= hs_target_region(picker, reach->targets[i], &box);
        reach->region = (hs_box){glm_min(reach->region.left, box.left), glm_min(reach->region.bottom, box.bottom),
                                 glm_max(reach->region.right, box.right), glm_max(reach->region.top, box.top)};
    }
    reach->point = middle_of_box(reach->region);
}

bool hs_is_control(const hs_scene *scene, uint32_t slot) {
    const hs_handles *handles = scene_enabled(scene, slot, HS_HANDLES);
    const hs_control *control = scene_part(scene, slot, HS_CONTROL);
    const uint32_t off = control && !control->enabled ? control->own_events : 0;
    const uint32_t telling =
        HS_EVENT_BIT(HS_POINTER_CLICK) | (control && control->own_events ? HS_EVENT_BIT(HS_POINTER_DOWN) : 0);
    return handles && handles->events & ~off & telling;
}
