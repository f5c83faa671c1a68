// Rays and projection. Both work from the camera's axes, since unprojecting through a matrix is far less exact.
#include "geometry/vector.h"

hs_ray hs_ray_make(hs_vec3 origin, hs_vec3 direction) {
    return (hs_ray){origin, v3_unit(direction)};
}

hs_vec3 hs_ray_point(hs_ray ray, float distance) {
    return v3_along(ray.origin, ray.direction, distance);
}

hs_view hs_view_defaults(void) {
    return (hs_view){.right = {1, 0, 0},
                     .up = {0, 1, 0},
                     .forward = {0, 0, 1},
                     .half_height = 0.57735027F,
                     .near_plane = 0.3F,
                     .far_plane = 1000,
                     .viewport = {0, 0, 1280, 720}};
}

bool hs_view_contains(const hs_view *view, hs_vec2 screen_point) {
    const hs_area area = view->viewport;
    return area.width > 0 && area.height > 0 &&
           box_contains((hs_box){area.x, area.y, area.x + area.width, area.y + area.height}, screen_point);
}

float hs_view_half_height(const hs_view *view, float depth) {
    return view->projection == HS_ORTHOGRAPHIC ? view->half_height : view->half_height * depth;
}

hs_ray hs_view_screen_ray(const hs_view *view, hs_vec2 screen_point) {
    const hs_area area = view->viewport;
    const float per_pixel = area.height > 0 ? view->half_height / (area.height / 2) : 0;
    const hs_vec3 aside = v3_along(v3_scale(view->right, (screen_point.x - (area.x + area.width / 2)) * per_pixel),
                                   view->up, (screen_point.y - (area.y + area.height / 2)) * per_pixel);
    if (view->projection == HS_ORTHOGRAPHIC)
        return (hs_ray){v3_along(v3_add(view->position, aside), view->forward, view->near_plane), view->forward};
    const hs_vec3 outward = v3_add(view->forward, aside);
    return hs_ray_make(v3_along(view->position, outward, view->near_plane), outward);
}

hs_ray hs_view_viewport_ray(const hs_view *view, hs_vec2 viewport_point) {
    const hs_area area = view->viewport;
    return hs_view_screen_ray(
        view, (hs_vec2){area.x + viewport_point.x * area.width, area.y + viewport_point.y * area.height});
}

float hs_view_reach(const hs_view *view, hs_ray ray) {
    return (view->far_plane - view->near_plane) / v3_dot(ray.direction, view->forward);
}

hs_vec3 hs_view_project(const hs_view *view, hs_vec3 world_point) {
    const hs_area area = view->viewport;
    const hs_vec3 offset = v3_sub(world_point, view->position);
    const float depth = v3_dot(offset, view->forward), half_height = hs_view_half_height(view, depth);
    const float pixels = half_height != 0 ? area.height / 2 / half_height : 0;
    return v3(area.x + area.width / 2 + v3_dot(offset, view->right) * pixels,
              area.y + area.height / 2 + v3_dot(offset, view->up) * pixels, depth);
}
