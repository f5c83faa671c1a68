#include "support/worlds.h"

static void assert_vec3(hs_vec3 v, float x, float y, float z) {
    assert_near(v.x, x, 1e-4);
    assert_near(v.y, y, 1e-4);
    assert_near(v.z, z, 1e-4);
}

TEST(a_ray_has_a_unit_direction) {
    const hs_ray ray = hs_ray_make((hs_vec3){1, 2, 3}, (hs_vec3){0, 3, 4});
    assert_vec3(ray.direction, 0, 0.6F, 0.8F);
    assert_vec3(hs_ray_point(ray, 10), 1, 8, 11);
}

TEST(a_perspective_ray_starts_on_the_near_plane) {
    hs_world *world = world_from_nodes("{name: Eye, position: [0, 0, -10], camera: {fov: 90, near: 1, far: 11}}");
    hs_view view;
    assert_ok(hs_node_view(world, find(world, "Eye"), &view));
    const hs_ray ray = hs_view_screen_ray(&view, (hs_vec2){640, 720});
    assert_vec3(ray.origin, 0, 1, -9);
    assert_vec3(ray.direction, 0, sqrtf(0.5F), sqrtf(0.5F));
    assert_near(hs_view_reach(&view, ray), 10 * sqrt(2), 1e-4);
    assert_vec3(hs_view_viewport_ray(&view, (hs_vec2){1, 0.5F}).origin, 16.0F / 9, 0, -9);
    hs_world_destroy(world);
}

TEST(an_orthographic_ray_follows_the_viewport_and_the_turn) {
    hs_world *world = world_from_nodes("{name: Eye, rotation: [0, 90, 0], scale: [5, 5, 5],"
                                       " camera: {projection: orthographic, size: 9, viewport: [0.5, 0, 0.5, 1]}}");
    hs_view view;
    assert_ok(hs_node_view(world, find(world, "Eye"), &view));
    const hs_ray ray = hs_view_screen_ray(&view, (hs_vec2){1280, 0});
    assert_vec3(ray.origin, 0.3F, -9, -8);
    assert_vec3(ray.direction, 1, 0, 0);
    assert_true(hs_view_contains(&view, (hs_vec2){641, 10}));
    assert_false(hs_view_contains(&view, (hs_vec2){639, 10}));
    hs_world_destroy(world);
}

TEST(projecting_undoes_a_ray) {
    hs_world *world = world_from_nodes("{name: Eye, position: [3, 4, 5], rotation: [20, -70, 10], camera: {}}");
    hs_view view;
    assert_ok(hs_node_view(world, find(world, "Eye"), &view));
    uint64_t seed = 1;
    for (int i = 0; i < 100; i++) {
        const hs_vec2 point = {random_between(&seed, 0, 1280), random_between(&seed, 0, 720)};
        const hs_vec3 pixel = hs_view_project(&view, hs_ray_point(hs_view_screen_ray(&view, point), 900));
        assert_near(pixel.x, point.x, 0.01);
        assert_near(pixel.y, point.y, 0.01);
    }
    hs_world_destroy(world);
}
