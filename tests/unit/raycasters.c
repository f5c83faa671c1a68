#include "support/worlds.h"

#include <limits.h>

static hs_status hit_left_half(const hs_cast *cast, hs_hit_list *hits) {
    return cast->point.x < 640 ? hs_hit_list_add(hits, &(hs_hit){.node = cast->module}) : HS_OK;
}

static hs_rejection explain_left_half(const hs_cast *cast, hs_node node) {
    return (hs_rejection){.reason = hs_node_equal(node, cast->module) ? HS_REASON_OUTSIDE : HS_REASON_NO_RAYCASTER};
}

static hs_raycaster left_half(hs_world *world) {
    hs_raycaster raycaster = hs_raycaster_defaults();
    raycaster.name = "left-half";
    raycaster.node = find(world, "Mine");
    raycaster.cast = hit_left_half;
    raycaster.explain = explain_left_half;
    return raycaster;
}

static size_t live_raycasters(hs_world *world) {
    assert_ok(hs_world_settle(world));
    return hs_world_raycaster_count(world);
}

TEST(the_list_takes_a_raycaster_on_enable_drops_it_on_disable_and_holds_none_twice) {
    hs_world *world = world_from_nodes("{name: Mine}");
    const hs_raycaster raycaster = left_half(world);
    assert_int_equal(live_raycasters(world), 0);
    assert_ok(hs_world_enable_raycaster(world, &raycaster));
    assert_ok(hs_world_enable_raycaster(world, &raycaster));
    assert_int_equal(live_raycasters(world), 1);
    assert_string_equal(hits_at(world, 10, 10), "Mine");
    set(world, "Mine", "{active: false}");
    assert_int_equal(live_raycasters(world), 0);
    assert_ok(hs_world_reset(world));
    assert_string_equal(hits_at(world, 10, 10), "Mine");
    assert_ok(hs_world_disable_raycaster(world, raycaster.node, "left-half"));
    assert_string_equal(hits_at(world, 10, 10), "");
    hs_world_destroy(world);
}

TEST(a_custom_raycaster_is_sorted_by_its_priorities_and_explains_itself) {
    hs_world *world = world_from_ui("{name: Image, rect: {size_delta: [1280, 720]}, graphic: {}}, {name: Mine}");
    hs_raycaster raycaster = left_half(world);
    assert_int_equal(raycaster.sort_order_priority, INT_MIN);
    assert_int_equal(raycaster.render_order_priority, INT_MIN);
    assert_ok(hs_world_enable_raycaster(world, &raycaster));
    assert_string_equal(hits_at(world, 10, 10), "Image sort_order_priority Mine");
    raycaster.sort_order_priority = 1;
    assert_ok(hs_world_enable_raycaster(world, &raycaster));
    assert_string_equal(hits_at(world, 10, 10), "Mine sort_order_priority Image");

    hs_hit_list hits = {0};
    hs_explanation why;
    assert_ok(hs_world_pick(world, (hs_vec2){900, 10}, &hits));
    assert_ok(hs_world_explain(world, (hs_vec2){900, 10}, &hits, raycaster.node, &why));
    assert_string_equal(hs_reason_name(why.reason), "outside");
    hs_hit_list_free(&hits);
    hs_world_destroy(world);
}

TEST(a_raycaster_without_a_cast_is_refused) {
    hs_world *world = world_from_nodes("{name: Mine}");
    hs_raycaster raycaster = left_half(world);
    raycaster.cast = NULL;
    assert_status(hs_world_enable_raycaster(world, &raycaster), HS_ERROR_INVALID);
    hs_world_destroy(world);
}

TEST(each_canvas_mode_is_hit_at_its_own_distance) {
    static const struct {
        const char *canvas;
        float distance;
    } modes[] = {{"canvas: {}", 0},
                 {"canvas: {mode: camera, camera: Eye, plane_distance: 5}", 4.7F},
                 {"canvas: {mode: world}, rect: {}, scale: [0.01, 0.01, 0.01]", 9.7F}};
    for (size_t i = 0; i < COUNT(modes); i++) {
        hs_world *world = world_from_nodes(format("{name: Eye, position: [0, 0, -10], camera: {main: true}},"
                                                  "{%s, graphic_raycaster: {}, children: [{rect: {}, graphic: {}}]}",
                                                  modes[i].canvas));
        hs_hit_list hits = {0};
        assert_ok(hs_world_pick(world, (hs_vec2){640, 360}, &hits));
        assert_int_equal(hits.count, 1);
        assert_near(hits.items[0].distance, modes[i].distance, 1e-3);
        assert_string_equal(hits_at(world, 700, 360), "");
        hs_hit_list_free(&hits);
        hs_world_destroy(world);
    }
}

TEST(padding_that_is_set_later_counts_at_once) {
    hs_world *world = world_from_ui("{name: It, rect: {}, graphic: {}}");
    assert_string_equal(hits_at(world, 595, 360), "It");
    set(world, "It", "{rotation: [0, 0, 45], graphic: {raycast_padding: [20, 20, 20, 20]}}");
    assert_string_equal(hits_at(world, 675, 360), "It");
    assert_string_equal(hits_at(world, 670, 390), "");
    hs_world_destroy(world);
}

TEST(a_far_2d_collider_undoes_a_3d_block) {
    hs_world *world = world_from_nodes(
        "{position: [0, 0, -10], camera: {main: true}}, {position: [0, 0, -5], collider: {}},"
        "{name: Backdrop, active: false, position: [0, 0, 5], collider2d: {}},"
        "{name: Sign, canvas: {mode: world}, rect: {}, graphic: {}, graphic_raycaster: {blocking: all}}");
    assert_string_equal(hits_at(world, 640, 360), "");
    set(world, "Backdrop", "{active: true}");
    assert_string_equal(hits_at(world, 640, 360), "Sign");
    hs_world_destroy(world);
}

TEST(override_sorting_and_ignore_parent_groups_end_the_filter_walk) {
    hs_world *world =
        world_from_ui("{rect: {}, group: {blocks_raycasts: false}, children: [{name: Muted, rect: {}, graphic: {}},"
                      " {name: Own, rect: {}, graphic: {}, group: {ignore_parent_groups: true}},"
                      " {name: Over, rect: {}, graphic: {}, canvas: {override_sorting: true, sorting_order: 1},"
                      "  graphic_raycaster: {}}]}");
    assert_string_equal(hits_at(world, 640, 360), "Over sort_order_priority Own");
    hs_world_destroy(world);
}

TEST(round_colliders_scale_as_in_unity) {
    hs_world *world =
        world_from_nodes("{position: [0, 0, -10], camera: {projection: orthographic, size: 3.6}, physics_raycaster: {},"
                         " physics2d_raycaster: {}},"
                         "{name: Ball, position: [-4, 0, 0], scale: [1, 1, 2], collider: {shape: sphere}},"
                         "{name: Pill, scale: [1, 2, 1], collider: {shape: capsule}},"
                         "{name: Disc, position: [4, 0, 0], scale: [1, 3, 9], collider2d: {shape: circle}}");
    assert_string_equal(hits_at(world, 240 + 99, 360), "Ball");
    assert_string_equal(hits_at(world, 240 + 101, 360), "");
    assert_string_equal(hits_at(world, 640, 360 + 199), "Pill");
    assert_string_equal(hits_at(world, 640 + 30, 360 + 199), "");
    assert_string_equal(hits_at(world, 1040 + 149, 360), "Disc");
    assert_string_equal(hits_at(world, 1040 + 151, 360), "");
    hs_world_destroy(world);
}
