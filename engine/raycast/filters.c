#include "raycast/filters.h"

// The walk ends after a canvas that overrides sorting; the filters on that node still count.
static uint32_t next_filter(const hs_scene *scene, uint32_t filter) {
    const hs_canvas *canvas = scene_part(scene, filter, HS_CANVAS);
    if (canvas && canvas->override_sorting)
        return 0;
    return scene_state(scene, scene_parent(scene, filter))->filter;
}

bool hs_ray_meets_box(const hs_state *state, hs_box box, hs_ray ray) {
    hs_vec2 at;
    float distance;
    return hs_transform_meet_ray(&state->world, ray, &at, &distance) && box_contains(box, at);
}

uint32_t hs_find_cutting_clip(const hs_layout *layout, uint32_t slot, hs_ray ray) {
    const hs_scene *scene = layout->scene;
    const hs_graphic *graphic = scene_enabled(scene, slot, HS_GRAPHIC);
    if (graphic && !graphic->maskable)
        return 0;
    for (uint32_t at = scene_state(scene, slot)->filter; at; at = next_filter(scene, at)) {
        hs_box clip;
        if (!hs_layout_clip(layout, at, &clip))
            continue;
        const bool is_empty = clip.left == clip.right || clip.bottom == clip.top;
        if (is_empty || !hs_ray_meets_box(scene_state(scene, at), clip, ray))
            return at;
    }
    return 0;
}

uint32_t hs_find_open_group(const hs_scene *scene, uint32_t slot) {
    for (uint32_t at = scene_state(scene, slot)->filter; at; at = next_filter(scene, at)) {
        const hs_group *group = scene_enabled(scene, at, HS_GROUP);
        if (group && !group->blocks_raycasts)
            return at;
        if (group && group->ignore_parent_groups)
            break;
    }
    return 0;
}
