#include "support/worlds.h"

#define EYE "{name: Eye, position: [0, 0, -10], camera: {main: true}, physics_raycaster: {}, physics2d_raycaster: {}}, "
#define IMAGE(name) "{name: " name ", rect: {}, graphic: {}}"
#define CANVAS(keys, children) "{canvas: {" keys "}, rect: {}, graphic_raycaster: {}, children: [" children "]}"
#define OVERLAY(order, children) "{canvas: {sorting_order: " order "}, graphic_raycaster: {}, children: [" children "]}"

static const char *order_in(const char *settings, const char *nodes) {
    hs_world *world = world_from_scene(format("hitscope: 1\n%s\nnodes: [%s]", settings, nodes));
    const char *order = hits_at(world, 640, 360);
    hs_world_destroy(world);
    return order;
}

TEST(the_higher_camera_wins_though_its_hit_is_farther) {
    assert_string_equal(order_in("", "{camera: {culling_mask: [1]}, physics_raycaster: {}},"
                                     "{camera: {culling_mask: [2], depth: 1}, physics_raycaster: {}},"
                                     "{name: Near, layer: 1, position: [0, 0, 3], collider: {}},"
                                     "{name: Far, layer: 2, position: [0, 0, 9], collider: {}}"),
                        "Far camera_depth Near");
}

TEST(overlays_go_by_their_order_and_beat_the_world) {
    assert_string_equal(
        order_in("", EYE "{name: Box, collider: {}}, " OVERLAY("-5", IMAGE("Low")) ", " OVERLAY("2", IMAGE("High"))),
        "High sort_order_priority Low sort_order_priority Box");
}

TEST(equal_nested_overlays_go_by_the_render_order_of_their_roots) {
#define NESTED(name) CANVAS("override_sorting: true, sorting_order: 9", IMAGE(name))
    assert_string_equal(order_in("", OVERLAY("1", NESTED("Late")) ", " OVERLAY("0", NESTED("Early"))),
                        "Late render_order_priority Early");
}

TEST(sorting_layer_comes_before_sorting_order_and_both_before_distance) {
    assert_string_equal(order_in("sorting_layers: [Back, Default, Front]",
                                 EYE "{name: A, position: [0, 0, 1], collider2d: {},"
                                     " sprite: {sorting_layer: Back, sorting_order: 9}},"
                                     "{name: B, position: [0, 0, 2], collider2d: {}},"
                                     "{name: C, position: [0, 0, 3], collider2d: {}, sprite: {sorting_order: 1}},"
                                     "{name: D, position: [0, 0, 4], collider2d: {}, sprite: {sorting_layer: Front}}"),
                        "D sorting_layer C sorting_order B sorting_layer A");
}

TEST(later_graphics_have_the_higher_depth) {
    assert_string_equal(order_in("", OVERLAY("0", IMAGE("A") ", " IMAGE("B") ", " IMAGE("C"))), "C depth B depth A");
}

TEST(colliders_go_by_distance_and_then_by_index) {
    assert_string_equal(order_in("", EYE "{name: Far, position: [0, 0, 5], collider: {}},"
                                         "{name: First, collider: {}}, {name: Second, collider: {}}"),
                        "First index Second distance Far");
}

TEST(only_classic_compares_depth_between_raycasters) {
    const char *nodes = EYE "{name: Box, position: [0, 0, -5], collider: {}}, " CANVAS(
        "mode: world", "{rect: {}, graphic: {raycast_target: false}}, " IMAGE("Sign"));
    assert_string_equal(order_in("ordering: classic", nodes), "Sign depth Box");
    assert_string_equal(order_in("ordering: modern", nodes), "Box distance Sign");
}

TEST(the_sort_survives_a_cycle_and_names_it) {
    hs_world *world = world_from_scene("hitscope: 1\nordering: modern\nnodes: [" EYE
                                       "{name: C, position: [0, 0, 0.5], collider: {}}, " CANVAS(
                                           "mode: world", "{name: A, position: [0, 0, -2], rect: {}, graphic: {}},"
                                                          "{name: B, position: [0, 0, 2], rect: {}, graphic: {}}") "]");
    hs_hit_list hits = {0};
    assert_ok(hs_world_pick(world, (hs_vec2){640, 360}, &hits));
    assert_int_equal(hits.count, 3);
    assert_int_equal(1 << hits.items[0].index | 1 << hits.items[1].index | 1 << hits.items[2].index, 7);
    assert_true(hs_hit_list_has_cycle(HS_ORDERING_MODERN, &hits));
    set(world, "C", "{position: [0, 0, 9]}");
    assert_ok(hs_world_pick(world, (hs_vec2){640, 360}, &hits));
    assert_false(hs_hit_list_has_cycle(HS_ORDERING_MODERN, &hits));
    hs_hit_list_free(&hits);
    hs_world_destroy(world);
}

TEST(a_hit_says_where_it_is_and_knows_when_it_is_stale) {
    hs_world *world = world_from_nodes(EYE "{name: Box, collider: {size: [2, 2, 2]}}");
    hs_hit_list hits = {0};
    assert_ok(hs_world_pick(world, (hs_vec2){640, 360}, &hits));
    assert_int_equal(hits.count, 1);
    const hs_hit *hit = hits.items;
    assert_string_equal(hit->raycaster, "physics");
    assert_string_equal(path_of(world, hit->module), "Eye");
    assert_near(hit->distance, 8.7, 1e-4);
    assert_near(hit->world_position.z, -1, 1e-4);
    assert_near(hit->world_normal.z, -1, 1e-6);
    assert_near(hit->screen_position.x, 640, 0);
    assert_true(hs_hit_is_valid(world, hit));
    assert_ok(hs_node_destroy(world, hit->node));
    assert_false(hs_hit_is_valid(world, hit));
    hs_hit_list_free(&hits);
    hs_world_destroy(world);
}
