// What each kind of anchor target offers.
#include "layout/anchors.h"

hs_target_kind hs_target_kind_of(const hs_layout *layout, uint32_t target) {
    const hs_state *state = scene_state(layout->scene, target);
    const hs_panel *panel = scene_part(layout->scene, target, HS_PANEL);
    if (state->has_box)
        return panel && !panel->clip && state->canvas ? HS_TARGET_CANVAS : HS_TARGET_BOX;
    return state->camera ? HS_TARGET_CAMERA : HS_TARGET_POINT;
}

static void box_middles(hs_box box, hs_vec3 middles[HS_SIDE_COUNT]) {
    const float x = (box.left + box.right) / 2, y = (box.bottom + box.top) / 2;
    middles[HS_LEFT] = v3(box.left, y, 0);
    middles[HS_RIGHT] = v3(box.right, y, 0);
    middles[HS_BOTTOM] = v3(x, box.bottom, 0);
    middles[HS_TOP] = v3(x, box.top, 0);
}

static void view_middles(const hs_view *view, hs_vec3 middles[HS_SIDE_COUNT]) {
    const float depth = (view->near_plane + view->far_plane) / 2, up = hs_view_half_height(view, depth);
    const float across = view->viewport.height > 0 ? up * view->viewport.width / view->viewport.height : 0;
    const hs_vec3 center = v3_along(view->position, view->forward, depth);
    middles[HS_LEFT] = v3_along(center, view->right, -across);
    middles[HS_RIGHT] = v3_along(center, view->right, across);
    middles[HS_BOTTOM] = v3_along(center, view->up, -up);
    middles[HS_TOP] = v3_along(center, view->up, up);
}

// Returns the node in whose space they are.
static uint32_t own_middles(const hs_layout *layout, uint32_t target, hs_target_kind kind,
                            hs_vec3 middles[HS_SIDE_COUNT]) {
    const hs_view *view = scene_view(layout->scene, target);
    if (kind == HS_TARGET_CAMERA && view) {
        view_middles(view, middles);
        return 0;
    }
    if (kind == HS_TARGET_CANVAS) {
        box_middles(layout_root_canvas(layout, target)->box, middles);
        return layout_root_canvas(layout, target)->slot;
    }
    box_middles(kind == HS_TARGET_BOX ? scene_state(layout->scene, target)->box : (hs_box){0}, middles);
    return target;
}

static void carry_all(const hs_layout *layout, hs_vec3 middles[HS_SIDE_COUNT], uint32_t from, uint32_t to) {
    for (int side = 0; from != to && side < HS_SIDE_COUNT; side++)
        middles[side] = hs_layout_carry(layout, middles[side], from, to);
}

void hs_sides_in_space(const hs_layout *layout, uint32_t target, uint32_t space, hs_vec3 middles[HS_SIDE_COUNT]) {
    carry_all(layout, middles, own_middles(layout, target, hs_target_kind_of(layout, target), middles), space);
}

static hs_vec2 viewport_center(const hs_view *view) {
    return (hs_vec2){view->viewport.x + view->viewport.width / 2, view->viewport.y + view->viewport.height / 2};
}

static hs_view view_or_overlay(const hs_scene *scene, uint32_t camera) {
    const hs_view *view = scene_view(scene, camera);
    return view ? *view : hs_scene_overlay_view(scene);
}

// A pixel, and in z a depth that is negative behind the camera.
static hs_vec3 to_screen(const hs_layout *layout, hs_vec3 point, uint32_t space, const hs_view *view) {
    const hs_canvas_info *canvas = layout_root_canvas(layout, space);
    if (canvas->mode != HS_CANVAS_WORLD) {
        const hs_vec3 on_canvas = hs_layout_carry(layout, point, space, canvas->slot);
        if (canvas->mode == HS_CANVAS_OVERLAY || on_canvas.z == 0)
            return v3(viewport_center(view).x + on_canvas.x * canvas->factor,
                      viewport_center(view).y + on_canvas.y * canvas->factor, 1);
    }
    hs_vec3 pixel = hs_view_project(view, hs_layout_carry(layout, point, space, 0));
    if (view->projection == HS_ORTHOGRAPHIC)
        pixel.z -= glm_min(view->near_plane, 0);
    return pixel;
}

// Onto the node's canvas, and into its parent's space.
static hs_vec3 from_screen(const hs_layout *layout, hs_vec3 pixel, uint32_t slot) {
    const hs_scene *scene = layout->scene;
    const hs_canvas_info *canvas = layout_root_canvas(layout, slot);
    const hs_view view = view_or_overlay(scene, canvas->camera);
    hs_vec2 on_canvas = {0, 0};
    float distance;
    if (canvas->mode != HS_CANVAS_WORLD)
        on_canvas = (hs_vec2){(pixel.x - viewport_center(&view).x) / canvas->factor,
                              (pixel.y - viewport_center(&view).y) / canvas->factor};
    else
        hs_transform_meet_ray(&scene_state(scene, canvas->slot)->world,
                              hs_view_screen_ray(&view, (hs_vec2){pixel.x, pixel.y}), &on_canvas, &distance);
    return hs_layout_carry(layout, v3(on_canvas.x, on_canvas.y, 0), canvas->slot, scene_parent(scene, slot));
}

// Points go by way of the screen, and so does whatever crosses between an overlay and the world.
static void carry_by_screen(const hs_layout *layout, hs_target_sides *sides, uint32_t space, uint32_t slot) {
    const uint32_t camera = hs_layout_seeing_camera(layout, space);
    sides->unseen = !camera && layout_canvas(layout, space)->mode != HS_CANVAS_OVERLAY;
    const hs_view view = view_or_overlay(layout->scene, camera);
    for (int side = 0; side < HS_SIDE_COUNT; side++) {
        if (sides->is_point && side > 0) {
            sides->middles[side] = sides->middles[0];
            continue;
        }
        const hs_vec3 pixel = to_screen(layout, sides->middles[side], space, &view);
        sides->off_screen = sides->is_point && (pixel.z <= 0 || !hs_view_contains(&view, (hs_vec2){pixel.x, pixel.y}));
        sides->middles[side] = from_screen(layout, pixel, slot);
    }
}

hs_target_sides hs_offered_sides(const hs_layout *layout, uint32_t target, uint32_t slot) {
    const hs_target_kind kind = hs_target_kind_of(layout, target);
    const hs_canvas_info *canvas = layout_root_canvas(layout, slot);
    const hs_view *view = kind == HS_TARGET_CAMERA ? scene_view(layout->scene, target) : NULL;
    const bool on_overlay = canvas->mode == HS_CANVAS_OVERLAY;
    hs_target_sides sides = {.is_point = kind == HS_TARGET_POINT};
    uint32_t space = own_middles(layout, target, kind, sides.middles);
    if (view && on_overlay) {
        const hs_area area = view->viewport;
        box_middles((hs_box){area.x, area.y, area.x + area.width, area.y + area.height}, sides.middles);
        for (int side = 0; side < HS_SIDE_COUNT; side++)
            sides.middles[side] = from_screen(layout, sides.middles[side], slot);
        return sides;
    }
    if (view && canvas->mode == HS_CANVAS_CAMERA && canvas->camera == target && view->projection == HS_ORTHOGRAPHIC) {
        box_middles(canvas->box, sides.middles);
        space = canvas->slot;
    }
    const bool crosses = !view && on_overlay != (layout_canvas(layout, space)->mode == HS_CANVAS_OVERLAY);
    if (canvas->slot && (sides.is_point || crosses))
        carry_by_screen(layout, &sides, space, slot);
    else
        carry_all(layout, sides.middles, space, scene_parent(layout->scene, slot));
    return sides;
}

double hs_reference_of(const hs_target_sides *sides, hs_side side, float relative) {
    const int axis = side_axis(side);
    const double a = (double)make_sane(v3_at(sides->middles[axis ? HS_BOTTOM : HS_LEFT], axis));
    const double b = (double)make_sane(v3_at(sides->middles[axis ? HS_TOP : HS_RIGHT], axis));
    return sides->is_point ? hs_round_up(a) : a * (1 - (double)relative) + b * (double)relative;
}
