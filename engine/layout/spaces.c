// Moving points between the spaces of nodes, and onto the screen.
#include "layout/layout.h"

static uint32_t space_parent(const hs_scene *scene, uint32_t slot) {
    return scene_state(scene, slot)->detached ? 0 : scene_parent(scene, slot);
}

static hs_vec3 turned_by(hs_quat rotation, hs_vec3 point) {
    return v3_equal(rotation.v, v3_all(0)) ? point : quat_rotate(rotation, point);
}

static hs_vec3 to_parent(const hs_state *state, hs_vec3 point) {
    return v3_add(turned_by(state->rotation, v3_mul(point, state->scale)), state->position);
}

static float unscaled(float value, float scale) {
    return scale != 0 ? value / scale : 0;
}

static hs_vec3 from_parent(const hs_state *state, hs_vec3 point) {
    const hs_vec3 p = turned_by(quat_inverse(state->rotation), v3_sub(point, state->position));
    return v3(unscaled(p.x, state->scale.x), unscaled(p.y, state->scale.y), unscaled(p.z, state->scale.z));
}

hs_vec3 hs_layout_carry(const hs_layout *layout, hs_vec3 point, uint32_t from, uint32_t to) {
    const hs_scene *scene = layout->scene;
    uint32_t down[HS_MAX_NESTING], count = 0;
    while (from != to) {
        if (graph_entry(&scene->graph, from)->level >= graph_entry(&scene->graph, to)->level) {
            point = to_parent(scene_state(scene, from), point);
            from = space_parent(scene, from);
        } else {
            down[count++] = to;
            to = space_parent(scene, to);
        }
    }
    while (count > 0)
        point = from_parent(scene_state(scene, down[--count]), point);
    return point;
}

static bool sees_layer(const hs_scene *scene, uint32_t camera, int layer) {
    const hs_camera *live = camera ? scene_live(scene, camera, HS_CAMERA) : NULL;
    return live && live->culling_mask >> layer & 1;
}

uint32_t hs_layout_seeing_camera(const hs_layout *layout, uint32_t slot) {
    const hs_scene *scene = layout->scene;
    const hs_canvas_info *canvas = layout_canvas(layout, slot);
    if (canvas->mode != HS_CANVAS_WORLD || (canvas->ngui && canvas->camera))
        return canvas->camera;
    const int layer = scene_record(scene, slot)->def.layer;
    if (sees_layer(scene, scene->main_camera, layer))
        return scene->main_camera;
    HS_EACH (const hs_scene_camera, camera, &scene->cameras)
        if (sees_layer(scene, camera->slot, layer))
            return camera->slot;
    return 0;
}

hs_view hs_layout_seeing_view(const hs_layout *layout, uint32_t slot) {
    const hs_canvas_info *canvas = layout_canvas(layout, slot);
    const uint32_t camera = canvas->slot ? canvas->camera : hs_layout_seeing_camera(layout, slot);
    const hs_view *view = scene_view(layout->scene, camera);
    return view ? *view : hs_scene_overlay_view(layout->scene);
}

hs_box hs_layout_screen_box(const hs_layout *layout, uint32_t slot) {
    const hs_state *state = scene_state(layout->scene, slot);
    const hs_view view = hs_layout_seeing_view(layout, slot);
    const hs_canvas_info *canvas = layout_root_canvas(layout, slot);
    hs_vec3 corners[4], low = v3_all(INFINITY), high = v3_all(-INFINITY);
    hs_box_corners(&HS_TRANSFORM_IDENTITY, state->box, corners);
    for (int i = 0; i < 4; i++) {
        // Staying in the canvas's own units avoids the rounding of a far-off camera.
        hs_vec3 pixel = hs_layout_carry(layout, corners[i], slot, canvas->slot);
        if (canvas->mode == HS_CANVAS_OVERLAY || (canvas->mode == HS_CANVAS_CAMERA && pixel.z == 0))
            pixel = v3(pixel.x * canvas->factor + view.viewport.x + view.viewport.width / 2,
                       pixel.y * canvas->factor + view.viewport.y + view.viewport.height / 2, 0);
        else
            pixel = hs_view_project(&view, transform_point(&state->world, corners[i]));
        low = v3_min(low, v3_make_sane(pixel));
        high = v3_max(high, v3_make_sane(pixel));
    }
    return (hs_box){low.x, low.y, high.x, high.y};
}
