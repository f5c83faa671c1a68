// The scene from outside: cameras and their frustums, canvases, and the last ray with its hits.
#include "window/stage/orbit.h"

#include "window/stage/marks.h"
#include "window/stage/stage.h"

struct orbit_view {
    uint64_t placed_for; // 1 + the load that it was fitted to
    vec3s focus;
    float yaw, pitch, distance;
    float depth;      // how far ahead of the main camera the scene lies
    int dragged_with; // an SDL button
    hs_vec2 last_pointer;
    hs_draw_list list;
};

typedef struct orbit_frame {
    app *app;
    frame frame;
    hs_view view;
    hs_view host; // the camera before which the overlays are shown, since they have no place of their own
    float overlay_depth;
} orbit_frame;

static bool is_overlay(const hs_world *world, hs_node node) {
    hs_view view;
    const hs_vec2 screen = hs_world_screen(world);
    return hs_node_seen_through(world, node, &view) == HS_OK && view.projection == HS_ORTHOGRAPHIC &&
           view.half_height == screen.y / 2 && view.position.x == screen.x / 2 && view.near_plane == 0;
}

static hs_view find_host(const hs_world *world) {
    hs_view host = hs_view_defaults();
    hs_camera camera;
    bool found = false;
    EACH_NODE (node, world)
        if (hs_node_has_live(world, node, HS_CAMERA) && hs_node_get_camera(world, node, &camera) == HS_OK &&
            (!found || camera.main))
            found = hs_node_view(world, node, &host) == HS_OK;
    if (!found)
        host.viewport = (hs_area){0, 0, hs_world_screen(world).x, hs_world_screen(world).y};
    return host;
}

static vec3s point_in_view(const hs_view *view, float u, float v, float depth) {
    const float up = hs_view_half_height(view, depth),
                across = up * view->viewport.width / glm_max(view->viewport.height, 1);
    const hs_transform pose = {view->right, view->up, view->forward, view->position};
    return as_glm(hs_transform_point(&pose, (hs_vec3){u * across, v * up, depth}));
}

// How far ahead of a camera its scene lies, on average.
static float depth_of_interest(const hs_world *world, const hs_view *view) {
    float total = 0, count = 0;
    EACH_NODE (node, world) {
        hs_transform transform;
        const bool stands = hs_node_has_live(world, node, HS_COLLIDER) ||
                            hs_node_has_live(world, node, HS_COLLIDER2D) ||
                            (hs_node_has_live(world, node, HS_CANVAS) && !is_overlay(world, node));
        const hs_vec3 seen = stands && hs_node_transform(world, node, &transform) == HS_OK
                                 ? hs_view_project(view, transform.origin)
                                 : (hs_vec3){0, 0, -1};
        if (seen.z > 0 && seen.z < view->far_plane && hs_view_contains(view, (hs_vec2){seen.x, seen.y})) {
            total += seen.z;
            count++;
        }
    }
    const float depth = count > 0 ? total / count : 6;
    return view->projection == HS_ORTHOGRAPHIC ? glm_max(depth, 2 * view->half_height) : depth;
}

static void place_orbit(app *a) {
    orbit_view *orbit = a->orbit;
    const hs_view host = find_host(a->session.world);
    orbit->depth = depth_of_interest(a->session.world, &host);
    orbit->focus = point_in_view(&host, 0, 0, orbit->depth * 0.55F);
    orbit->distance = glm_max(orbit->depth * 1.75F, hs_view_half_height(&host, orbit->depth) * 4);
    orbit->yaw = atan2f(host.forward.x, host.forward.z) - 0.8F;
    orbit->pitch = 0.42F;
    orbit->placed_for = a->session.loads + 1;
}

static hs_view outside_view(const orbit_view *orbit, rect area) {
    hs_view view = hs_view_defaults();
    const vec3s forward = {
        {sinf(orbit->yaw) * cosf(orbit->pitch), -sinf(orbit->pitch), cosf(orbit->yaw) * cosf(orbit->pitch)}};
    const vec3s right = {{cosf(orbit->yaw), 0, -sinf(orbit->yaw)}};
    view.position = as_hs(glms_vec3_sub(orbit->focus, glms_vec3_scale(forward, orbit->distance)));
    view.forward = as_hs(forward);
    view.right = as_hs(right);
    view.up = as_hs(glms_vec3_cross(forward, right));
    view.half_height = 0.4F;
    view.near_plane = orbit->distance / 100;
    view.far_plane = orbit->distance * 100;
    view.viewport = (hs_area){0, 0, area.width, area.height};
    return view;
}

void zoom_orbit(app *a, float doublings) {
    a->orbit->distance = glm_clamp(a->orbit->distance / exp2f(doublings), 1e-3F, 1e6F);
}

void handle_orbit_input(app *a) {
    orbit_view *orbit = a->orbit;
    const ui_input *input = &a->ui.input;
    const hs_vec2 moved = {input->pointer.x - orbit->last_pointer.x, input->pointer.y - orbit->last_pointer.y};
    if (orbit->dragged_with == SDL_BUTTON_LEFT && !input->shift) {
        orbit->yaw += moved.x * 0.007F;
        orbit->pitch = glm_clamp(orbit->pitch + moved.y * 0.007F, -1.55F, 1.55F);
    } else if (orbit->dragged_with) {
        const hs_view view = outside_view(orbit, a->regions.stage);
        const float per_point = 2 * view.half_height * orbit->distance / a->regions.stage.height;
        orbit->focus =
            glms_vec3_add(orbit->focus, glms_vec3_sub(glms_vec3_scale(as_glm(view.up), moved.y * per_point),
                                                      glms_vec3_scale(as_glm(view.right), moved.x * per_point)));
    }
    orbit->last_pointer = input->pointer;
    if (input->released == orbit->dragged_with)
        orbit->dragged_with = 0;
    if (!ui_hovers(&a->ui, a->regions.stage))
        return;
    if (input->pressed && !is_about_to_carry(&a->stage->carry))
        orbit->dragged_with = input->pressed;
    zoom_orbit(a, input->wheel.y * 0.2F);
}

static void draw_segment(const orbit_frame *o, vec3s from, vec3s to, float thickness, hs_color color) {
    hs_vec2 ends[2];
    if (project_segment(&o->view, as_hs(from), as_hs(to), ends))
        paint_line(&o->app->painter, frame_to_window(o->frame, ends[0]), frame_to_window(o->frame, ends[1]), thickness,
                   color);
}

// False if it is out of sight.
static bool locate(const orbit_frame *o, vec3s point, hs_vec2 *out) {
    const hs_vec3 seen = hs_view_project(&o->view, as_hs(point));
    *out = frame_to_window(o->frame, (hs_vec2){seen.x, seen.y});
    return seen.z > o->view.near_plane && rect_has(o->frame.area, *out);
}

static void draw_name(const orbit_frame *o, vec3s point, float lift, hs_node node, hs_color color) {
    hs_vec2 at;
    if (locate(o, point, &at))
        paint_tag(o->app, (hs_vec2){at.x, at.y - lift}, color, hs_node_name(o->app->session.world, node));
}

static void draw_frustum(const orbit_frame *o, hs_node camera, const hs_view *view, float lift) {
    static const float corners[5][2] = {{-1, -1}, {-1, 1}, {1, 1}, {1, -1}, {-1, -1}};
    const float near = glm_max(view->near_plane, -o->app->orbit->depth),
                far = glm_min(view->far_plane, glm_max(o->app->orbit->depth * 1.3F, near));
    const hs_color color = with_alpha(view->projection == HS_ORTHOGRAPHIC ? COLOR_VIOLET : COLOR_TEXT, 0.45F);
    for (int i = 0; i < 4; i++) {
        const float *at = corners[i], *next = corners[i + 1];
        draw_segment(o, point_in_view(view, at[0], at[1], near), point_in_view(view, at[0], at[1], far), 1, color);
        draw_segment(o, point_in_view(view, at[0], at[1], near), point_in_view(view, next[0], next[1], near), 1, color);
        draw_segment(o, point_in_view(view, at[0], at[1], far), point_in_view(view, next[0], next[1], far), 1, color);
    }
    hs_vec2 at;
    if (locate(o, as_glm(view->position), &at))
        paint_rect(&o->app->painter, around(at, 7, 7), 2, with_alpha(color, 2));
    draw_name(o, as_glm(view->position), lift, camera, with_alpha(color, 2));
}

// From the overlays' pixels to a pane in front of the host camera.
static mat4s overlay_pane(const orbit_frame *o) {
    const vec3s corner = point_in_view(&o->host, -1, -1, o->overlay_depth);
    const float per_pixel = 2 * hs_view_half_height(&o->host, o->overlay_depth) / glm_max(o->host.viewport.height, 1);
    const vec3s right = glms_vec3_scale(as_glm(o->host.right), per_pixel),
                up = glms_vec3_scale(as_glm(o->host.up), per_pixel);
    const vec3s origin = glms_vec3_sub(glms_vec3_sub(corner, glms_vec3_scale(right, o->host.viewport.x)),
                                       glms_vec3_scale(up, o->host.viewport.y));
    return transform_matrix(&(hs_transform){as_hs(right), as_hs(up), {0, 0, 0}, as_hs(origin)});
}

static vec3s in_orbit(const orbit_frame *o, hs_node node, hs_vec3 point) {
    return is_overlay(o->app->session.world, node) ? glms_mat4_mulv3(overlay_pane(o), as_glm(point), 1) : as_glm(point);
}

static void draw_rectangle(const orbit_frame *o, hs_node node, float thickness, hs_color color, bool named) {
    hs_vec3 corners[4];
    if (hs_node_world_corners(o->app->session.world, node, corners) != HS_OK) {
        outline_node(o->app, o->frame, node, &o->view, thickness, color, (hs_color){0, 0, 0, 0});
        return;
    }
    for (int i = 0; i < 4; i++)
        draw_segment(o, in_orbit(o, node, corners[i]), in_orbit(o, node, corners[(i + 1) % 4]), thickness, color);
    if (named)
        draw_name(o, in_orbit(o, node, corners[1]), 12, node, with_alpha(color, 1));
}

static void draw_ray(const orbit_frame *o, const hs_view *view, hs_vec2 point) {
    const hs_ray ray = hs_view_screen_ray(view, point);
    const float reach = glm_min(hs_view_reach(view, ray), o->app->orbit->depth * 1.7F - glm_min(view->near_plane, 0));
    draw_segment(o, as_glm(ray.origin), as_glm(hs_ray_point(ray, reach)), 1.5F, COLOR_GOLD);
}

static void draw_pick(const orbit_frame *o) {
    const inspection *look = &o->app->session.look;
    hs_node last_camera = {0, 0};
    if (look->exists)
        draw_ray(o, &o->host, look->point);
    for (size_t i = 0; i < look->listed_hits; i++) {
        const hs_hit *hit = &look->items.items[i].hit;
        hs_view view;
        if (!hs_node_equal(hit->camera, last_camera) &&
            hs_node_view(o->app->session.world, hit->camera, &view) == HS_OK)
            draw_ray(o, &view, look->point);
        last_camera = hit->camera;
    }
    for (size_t i = look->listed_hits < 20 ? look->listed_hits : 20; i-- > 0;) {
        const hs_hit *hit = &look->items.items[i].hit;
        size_t stacked = 0; // hits on one spot fan out
        for (size_t j = 0; j < i; j++)
            stacked += glms_vec3_distance(as_glm(look->items.items[j].hit.world_position),
                                          as_glm(hit->world_position)) < 1e-2F;
        hs_vec2 at;
        if (!locate(o, in_orbit(o, hit->node, hit->world_position), &at))
            continue;
        const rect badge = around((hs_vec2){at.x + 19 * (float)stacked, at.y}, 18, 18);
        paint_rect(&o->app->painter, inset(badge, -1, -1), 10, COLOR_DESK);
        paint_rect(&o->app->painter, badge, 9, i == 0 ? COLOR_GOLD : COLOR_TEXT);
        ui_label(&o->app->ui, badge, STYLE_SMALL_BOLD, COLOR_DESK, ALIGN_CENTER, text_set(&o->app->text, "%zu", i + 1));
    }
}

static bool sees_something(const hs_world *world, hs_node node) {
    hs_camera camera;
    return hs_node_has_live(world, node, HS_CAMERA) && hs_node_get_camera(world, node, &camera) == HS_OK &&
           camera.culling_mask != 0;
}

static bool can_be_seen(const hs_world *world, hs_node node) {
    hs_canvas canvas;
    hs_camera camera;
    return hs_node_has_live(world, node, HS_CANVAS) && hs_node_get_canvas(world, node, &canvas) == HS_OK &&
           (canvas.mode != HS_CANVAS_CAMERA || hs_node_get_camera(world, canvas.camera, &camera) != HS_OK ||
            camera.culling_mask != 0);
}

static void draw_rig(const orbit_frame *o) {
    enum { MOST_NAMED = 12 };
    const hs_world *world = o->app->session.world;
    int canvases = 0, cameras = 0;
    EACH_NODE (node, world) {
        hs_view view;
        if (sees_something(world, node) && hs_node_view(world, node, &view) == HS_OK)
            draw_frustum(o, node, &view, cameras++ % 2 ? -16 : 16);
        if (can_be_seen(world, node))
            draw_rectangle(o, node, 1, with_alpha(COLOR_TEAL, 0.8F), canvases++ < MOST_NAMED);
    }
    draw_rectangle(o, o->app->session.look.selected, 2, COLOR_BLUE, false);
}

static orbit_frame begin_orbit(app *a) {
    if (a->orbit->placed_for != a->session.loads + 1)
        place_orbit(a);
    return (orbit_frame){.app = a,
                         .frame = {a->regions.stage, 1},
                         .view = outside_view(a->orbit, a->regions.stage),
                         .host = find_host(a->session.world),
                         .overlay_depth = a->orbit->depth * 0.33F};
}

hs_view orbit_camera(app *a) {
    return begin_orbit(a).view;
}

void frame_in_orbit(app *a, hs_node node) {
    enum { RADII_AWAY = 7 };
    const hs_world *world = a->session.world;
    const orbit_frame o = begin_orbit(a);
    hs_vec3 corners[4];
    hs_draw_item shape;
    hs_transform transform;
    if (hs_node_world_corners(world, node, corners) == HS_OK) {
        const vec3s low = in_orbit(&o, node, corners[0]), high = in_orbit(&o, node, corners[2]);
        a->orbit->focus = glms_vec3_center(low, high);
        a->orbit->distance = RADII_AWAY * glms_vec3_distance(low, high) / 2;
    } else if (hs_node_draw_shape(world, node, 0, &shape) == HS_OK) {
        a->orbit->focus = as_glm(shape.transform.origin);
        a->orbit->distance = RADII_AWAY * glms_vec3_norm(as_glm(shape.shape.half_size));
    } else if (hs_node_transform(world, node, &transform) == HS_OK) {
        a->orbit->focus = as_glm(transform.origin);
    } else {
        place_orbit(a);
    }
    zoom_orbit(a, 0);
}

void draw_orbit(app *a) {
    const rect area = a->regions.stage;
    hs_world *world = a->session.world;
    const orbit_frame o = begin_orbit(a);
    painter_clear(&a->painter, area, COLOR_DESK);
    if (hs_world_draw_from(world, &o.view, &a->orbit->list) == HS_OK)
        draw_scene(&a->painter, &a->shapes, &a->orbit->list, o.frame);
    const hs_draw_list *own = &a->stage->list;
    if (hs_world_draw(world, &a->stage->list) == HS_OK)
        draw_pass_quads(&a->painter, own, &own->passes[own->pass_count - 1],
                        glms_mat4_mul(view_to_clip(&a->painter, o.frame, &o.view), overlay_pane(&o)), area);
    ui_clip(&a->ui, area);
    draw_rig(&o);
    draw_pick(&o);
    draw_pair_marks(a, o.frame, &o.view);
    ui_label(&a->ui, inset((rect){area.x, bottom_of(area) - 28, area.width, 24}, MARGIN, 0), STYLE_SMALL, COLOR_DIM,
             ALIGN_LEFT, "Drag to turn or to move a collider, right-drag to pan, scroll to zoom");
}

orbit_view *orbit_view_create(void) {
    return allocate(1, sizeof(orbit_view));
}

void orbit_view_destroy(orbit_view *orbit) {
    hs_draw_list_free(&orbit->list);
    free(orbit);
}
