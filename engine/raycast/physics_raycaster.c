// uGUI's two raycasters for colliders, which differ only in the space that they ask.
#include "raycast/picker.h"

#include "draw/sorting_groups.h"

static const hs_physics_raycaster *settings_of(const hs_cast *cast, hs_dimension dimension) {
    const hs_picker *picker = cast->user;
    return scene_part(picker->scene, cast->module.slot,
                      dimension == HS_2D ? HS_PHYSICS2D_RAYCASTER : HS_PHYSICS_RAYCASTER);
}

static hs_ray_query query_of(const hs_cast *cast, hs_dimension dimension) {
    const hs_picker *picker = cast->user;
    const hs_camera *camera = scene_part(picker->scene, cast->camera.slot, HS_CAMERA);
    const hs_ray ray = hs_view_screen_ray(cast->view, cast->point);
    return (hs_ray_query){ray, hs_view_reach(cast->view, ray),
                          settings_of(cast, dimension)->event_mask & camera->culling_mask, dimension, false};
}

static hs_status cast_colliders(const hs_cast *cast, hs_dimension dimension, hs_hit_list *hits) {
    if (!hs_view_contains(cast->view, cast->point))
        return HS_OK;
    const hs_ray_query query = query_of(cast, dimension);
    const size_t first = hits->count, most = (size_t)settings_of(cast, dimension)->max_hits;
    HS_TRY(hs_physics_raycast_all(((const hs_picker *)cast->user)->physics, &query, hits));
    if (most > 0 && hits->count - first > most)
        hits->count = first + most;
    if (dimension == HS_2D && hits->count > first)
        hs_apply_sorting_groups(((const hs_picker *)cast->user)->scene, hits->items + first, hits->count - first);
    return HS_OK;
}

static hs_rejection explain_collider(const hs_cast *cast, hs_dimension dimension, hs_node node) {
    const hs_picker *picker = cast->user;
    const uint32_t slot = scene_slot(picker->scene, node);
    const hs_ray_query query = query_of(cast, dimension);
    const hs_reason reason = slot ? hs_physics_test_ray(picker->physics, slot, &query) : HS_REASON_NO_RAYCASTER;
    if (reason == HS_REASON_INACTIVE || reason == HS_REASON_NO_RAYCASTER)
        return (hs_rejection){reason, {0, 0}};
    if (!hs_view_contains(cast->view, cast->point))
        return (hs_rejection){HS_REASON_VIEWPORT, cast->camera};
    if (reason == HS_REASON_OUTSIDE)
        return (hs_rejection){reason, {0, 0}};
    // Only nodes that were not hit are explained, so one that passes every test was cut from the list.
    return (hs_rejection){reason == HS_REASON_NONE ? HS_REASON_MAX_HITS : reason, cast->module};
}

static hs_status cast_3d(const hs_cast *cast, hs_hit_list *hits) {
    return cast_colliders(cast, HS_3D, hits);
}

static hs_status cast_2d(const hs_cast *cast, hs_hit_list *hits) {
    return cast_colliders(cast, HS_2D, hits);
}

static hs_rejection explain_3d(const hs_cast *cast, hs_node node) {
    return explain_collider(cast, HS_3D, node);
}

static hs_rejection explain_2d(const hs_cast *cast, hs_node node) {
    return explain_collider(cast, HS_2D, node);
}

hs_raycaster hs_make_physics_raycaster(hs_picker *picker, uint32_t slot, hs_dimension dimension) {
    hs_raycaster raycaster = hs_raycaster_defaults();
    raycaster.name = dimension == HS_2D ? "physics2d" : "physics";
    raycaster.description =
        dimension == HS_2D ? "the 2D colliders that a camera sees" : "the 3D colliders that a camera sees";
    raycaster.node = raycaster.camera = scene_handle(picker->scene, slot);
    raycaster.cast = dimension == HS_2D ? cast_2d : cast_3d;
    raycaster.explain = dimension == HS_2D ? explain_2d : explain_3d;
    raycaster.user = picker;
    return raycaster;
}
