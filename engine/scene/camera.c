#include "scene/scene.h"

hs_view hs_scene_overlay_view(const hs_scene *scene) {
    hs_view view = hs_view_defaults();
    view.position = v3(scene->screen.x / 2, scene->screen.y / 2, 0);
    view.projection = HS_ORTHOGRAPHIC;
    view.half_height = scene->screen.y / 2;
    view.near_plane = 0;
    view.viewport = (hs_area){0, 0, scene->screen.x, scene->screen.y};
    return view;
}

hs_view hs_camera_view(const hs_camera *camera, hs_vec3 position, hs_quat rotation, hs_vec2 screen) {
    const hs_basis turned = quat_basis(rotation);
    const hs_area share = camera->viewport;
    const bool orthographic = camera->projection == HS_ORTHOGRAPHIC;
    return (hs_view){
        .position = position,
        .right = turned.axes[0],
        .up = turned.axes[1],
        .forward = turned.axes[2],
        .projection = camera->projection,
        .half_height = orthographic ? camera->size : (float)tan((double)camera->fov * (GLM_PI / 360)),
        .near_plane = camera->near_plane,
        .far_plane = camera->far_plane,
        .viewport = {share.x * screen.x, share.y * screen.y, share.width * screen.x, share.height * screen.y}};
}
