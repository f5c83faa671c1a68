// NGUI's UICamera: it hits colliders, and in its UI modes orders them by panel and widget depth.
// It uses the public headers alone, as a user's own raycaster would.
#include "raycast/ngui_raycaster.h"

#include <hitscope/hitscope.h>

#include <cglm/struct/vec3.h>

#include <limits.h>

enum { DEPTHS_PER_PANEL = 1000 };

static const float FADED = 0.001F;

static bool is_for_ui(const hs_ngui_raycaster *settings) {
    return settings->event_type == HS_NGUI_UI_3D || settings->event_type == HS_NGUI_UI_2D;
}

static hs_ray_query make_query(const hs_cast *cast, hs_ngui_raycaster *settings) {
    hs_camera camera = hs_camera_defaults();
    *settings = hs_ngui_raycaster_defaults();
    hs_node_get_ngui_raycaster(cast->world, cast->module, settings);
    hs_node_get_camera(cast->world, cast->camera, &camera);
    hs_ray_query query = hs_ray_query_defaults();
    query.ray = hs_view_screen_ray(cast->view, cast->point);
    query.reach = settings->range > 0 ? settings->range : camera.far_plane - camera.near_plane;
    query.layers = settings->event_mask & camera.culling_mask;
    query.skip_triggers = settings->event_type == HS_NGUI_WORLD_3D;
    if (settings->event_type == HS_NGUI_WORLD_2D || settings->event_type == HS_NGUI_UI_2D) {
        // NGUI takes the point where the ray meets z = 0, and then every 2D collider there, whatever its z.
        const float behind = 1000;
        const hs_vec3 at =
            hs_ray_point(query.ray, query.ray.direction.z != 0 ? -query.ray.origin.z / query.ray.direction.z : 0);
        query.ray = (hs_ray){{at.x, at.y, -behind}, {0, 0, 1}};
        query.reach = 2 * behind;
        query.dimension = HS_2D;
    }
    return query;
}

static int64_t widget_depth(const hs_world *world, hs_node node, const hs_widget *widget) {
    hs_panel panel = {.depth = 0};
    while (!hs_node_is_null(node) && hs_node_get_panel(world, node, &panel) != HS_OK)
        node = hs_node_parent(world, node);
    return widget->depth + (int64_t)DEPTHS_PER_PANEL * panel.depth;
}

// A collider with no widget of its own takes the lowest depth of those under it.
static int64_t lowest_depth_within(const hs_world *world, hs_node node) {
    hs_widget widget;
    int64_t lowest = INT64_MAX;
    for (hs_node child = hs_node_first_child(world, node); !hs_node_is_null(child);
         child = hs_node_next_sibling(world, child)) {
        if (!hs_node_is_active(world, child))
            continue;
        const int64_t below = lowest_depth_within(world, child);
        lowest = below < lowest ? below : lowest;
        if (hs_node_get_widget(world, child, &widget) == HS_OK && widget.enabled &&
            widget_depth(world, child, &widget) < lowest)
            lowest = widget_depth(world, child, &widget);
    }
    return lowest;
}

static int depth_of(const hs_world *world, hs_node node) {
    hs_widget widget;
    const int64_t depth = hs_node_get_widget(world, node, &widget) == HS_OK ? widget_depth(world, node, &widget)
                                                                            : lowest_depth_within(world, node);
    return depth == INT64_MAX ? 0 : depth > INT_MAX ? INT_MAX : depth < INT_MIN ? INT_MIN : (int)depth;
}

static float along_axis(hs_vec3 axis, hs_vec3 origin, hs_vec3 point) {
    const vec3s direction = {{axis.x, axis.y, axis.z}},
                offset = {{point.x - origin.x, point.y - origin.y, point.z - origin.z}};
    return glms_vec3_dot(offset, direction) / glms_vec3_norm2(direction);
}

static bool clip_holds(const hs_world *world, hs_node panel, hs_box box, hs_ray ray) {
    hs_transform plane;
    hs_node_transform(world, panel, &plane);
    const hs_vec3 origin = {0, 0, 0};
    const float distance = -along_axis(plane.z, plane.origin, ray.origin) / along_axis(plane.z, origin, ray.direction);
    const hs_vec3 point = hs_ray_point(ray, isfinite(distance) ? distance : 0);
    const float x = along_axis(plane.x, plane.origin, point), y = along_axis(plane.y, plane.origin, point);
    return x >= box.left && x <= box.right && y >= box.bottom && y <= box.top;
}

// NGUI skips what has faded or is hidden, and what a panel clips away.
static hs_rejection filter_ui(const hs_world *world, hs_node node, hs_ray ray) {
    hs_rejection rejection = {HS_REASON_NONE, {0, 0}};
    if (hs_node_has(world, node, HS_WIDGET) && !hs_node_has_live(world, node, HS_WIDGET))
        return (hs_rejection){HS_REASON_INACTIVE, {0, 0}};
    for (hs_node at = node; !hs_node_is_null(at); at = hs_node_parent(world, at)) {
        hs_panel panel = {.alpha = 1};
        hs_widget widget = {.alpha = 1};
        hs_placement place;
        const bool is_panel = hs_node_get_panel(world, at, &panel) == HS_OK;
        if ((!is_panel && hs_node_get_widget(world, at, &widget) != HS_OK) ||
            hs_node_placement(world, at, &place) != HS_OK)
            continue;
        if (!place.visible)
            return (hs_rejection){HS_REASON_INACTIVE, at};
        if (place.alpha <= FADED)
            rejection = (hs_rejection){HS_REASON_ALPHA, at}; // ends on the highest one, which is to blame
        if (rejection.reason == HS_REASON_NONE && is_panel && panel.enabled && panel.clip && panel.cuts &&
            !clip_holds(world, at, place.box, ray))
            rejection = (hs_rejection){HS_REASON_MASK, at};
    }
    return rejection;
}

static hs_node body_of(const hs_world *world, hs_node collider, hs_dimension dimension) {
    for (hs_node at = collider; !hs_node_is_null(at); at = hs_node_parent(world, at))
        if (hs_node_has_live(world, at, dimension == HS_2D ? HS_BODY2D : HS_BODY))
            return at;
    return collider;
}

static hs_status cast_ngui(const hs_cast *cast, hs_hit_list *hits) {
    if (!hs_view_contains(cast->view, cast->point))
        return HS_OK;
    hs_ngui_raycaster settings;
    const hs_ray_query query = make_query(cast, &settings);
    const size_t first = hits->count;
    const hs_status status = hs_world_raycast_all(cast->world, &query, hits);
    size_t kept = first;
    for (size_t i = first; i < hits->count; i++) {
        hs_hit hit = hits->items[i];
        hit.sorting_layer = hit.sorting_order = 0;
        if (is_for_ui(&settings) && filter_ui(cast->world, hit.node, query.ray).reason != HS_REASON_NONE)
            continue;
        if (is_for_ui(&settings))
            hit.depth = depth_of(cast->world, hit.node);
        else if (!settings.events_go_to_colliders)
            hit.node = body_of(cast->world, hit.node, query.dimension);
        hits->items[kept++] = hit;
    }
    hits->count = kept;
    return status;
}

static hs_rejection explain_ngui(const hs_cast *cast, hs_node node) {
    hs_ngui_raycaster settings;
    const hs_ray_query query = make_query(cast, &settings);
    const hs_reason reason = hs_node_test_ray(cast->world, node, &query);
    if (reason == HS_REASON_NO_RAYCASTER && hs_node_has(cast->world, node, HS_WIDGET) && is_for_ui(&settings))
        return (hs_rejection){HS_REASON_NOT_RAYCAST_TARGET, {0, 0}}; // a bare widget is never hit
    if (reason == HS_REASON_INACTIVE || reason == HS_REASON_NO_RAYCASTER)
        return (hs_rejection){reason, {0, 0}};
    if (!hs_view_contains(cast->view, cast->point))
        return (hs_rejection){HS_REASON_VIEWPORT, cast->camera};
    if (reason == HS_REASON_LAYER || reason == HS_REASON_CLIP_PLANE)
        return (hs_rejection){reason, cast->module};
    if (reason != HS_REASON_NONE)
        return (hs_rejection){reason, {0, 0}};
    return is_for_ui(&settings) ? filter_ui(cast->world, node, query.ray)
                                : (hs_rejection){HS_REASON_BLOCKED, body_of(cast->world, node, query.dimension)};
}

hs_raycaster hs_make_ngui_raycaster(hs_node node) {
    hs_raycaster raycaster = hs_raycaster_defaults();
    raycaster.name = "ngui";
    raycaster.description = "the colliders that an NGUI camera sees, by panel and widget depth";
    raycaster.node = raycaster.camera = node;
    raycaster.cast = cast_ngui;
    raycaster.explain = explain_ngui;
    return raycaster;
}
