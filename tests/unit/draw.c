#include "support/worlds.h"

// The names in drawing order, with a bar after each pass.
static const char *drawing_order(hs_world *world) {
    hs_draw_list list = {0};
    hs_text text = {0};
    assert_ok(hs_world_draw(world, &list));
    for (size_t pass = 0; pass < list.pass_count; pass++) {
        for (size_t i = 0; i < list.passes[pass].count; i++)
            hs_text_printf(&text, "%s ", hs_node_name(world, list.items[list.passes[pass].first + i].node));
        hs_text_printf(&text, "|");
    }
    hs_draw_list_free(&list);
    return keep_text(&text);
}

TEST(cameras_draw_by_depth_opaque_first_and_overlays_last) {
    hs_world *world = world_from_nodes(
        "{canvas: {sorting_order: 1}, children: [{name: High, rect: {}, graphic: {}}]},"
        "{canvas: {}, children: [{name: Low, rect: {}, graphic: {}}, {name: Off, active: false, rect: {}, graphic: "
        "{}}]},"
        "{camera: {depth: 1, culling_mask: [1]}}, {camera: {culling_mask: [0]}},"
        "{name: Near, position: [0, 0, 3], collider: {trigger: true}},"
        "{name: Far, position: [0, 0, 9], collider: {trigger: true}}, {name: Solid, position: [0, 0, 5], collider: {}},"
        "{name: Second, layer: 1, position: [0, 0, 5], collider: {}}");
    assert_string_equal(drawing_order(world), "Solid Far Near |Second |Low High |");
    hs_world_destroy(world);
}

TEST(a_quad_carries_the_alpha_and_the_clips_above_it) {
    hs_world *world = world_from_ui("{panel: {alpha: 0.5}, children: [{rect: {}, rect_mask: {}, group: {alpha: 0.5},"
                                    " children: [{rect: {}, graphic: {color: '#ff0000c8'}}]}]}");
    hs_draw_list list = {0};
    assert_ok(hs_world_draw(world, &list));
    assert_int_equal(list.item_count, 1);
    assert_int_equal(list.items[0].color.a, 50);
    const hs_draw_clip *inner = &list.clips[list.items[0].quad.clip];
    assert_near(inner->corners[0].x, 590, 1e-3);
    assert_near(list.clips[inner->outer].corners[0].x, 490, 1e-3);
    hs_draw_list_free(&list);
    hs_world_destroy(world);
}

TEST(an_occupied_trigger_is_drawn_as_such) {
    hs_world *world = world_from_nodes("{position: [0, 0, -9], camera: {}}, {collider: {trigger: true}},"
                                       "{name: Guest, collider: {}, body: {motion: kinematic}}");
    hs_draw_list list = {0};
    play(world, "[frames: 1]");
    assert_ok(hs_world_draw(world, &list));
    assert_true(list.items[1].shape.occupied);
    play(world, "[set: {node: Guest, position: [2, 0, 0]}]");
    assert_ok(hs_world_draw(world, &list));
    assert_false(list.items[1].shape.occupied);
    hs_draw_list_free(&list);
    hs_world_destroy(world);
}
