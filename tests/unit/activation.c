// Switching a node lists only what it must, so the result is compared with a world that is built afresh.
#include "support/worlds.h"

static uint32_t next_random(uint32_t *seed) {
    *seed = *seed * 1664525 + 1013904223;
    return *seed >> 8;
}

static void write_children(hs_text *out, uint32_t *seed, int depth, int *count) {
    static const char *const kinds[] = {
        "rect: {size_delta: [300, 200]}, graphic: {}",
        "rect: {size_delta: [90, 40], anchored_position: [60, -30]}, graphic: {}",
        "rect: {}, stack: {spacing: 3}, size_fitter: {horizontal: preferred}, graphic: {}",
        "rect: {size_delta: [260, 300]}, stack: {direction: vertical, control_size: [true, true]}",
        "rect: {size_delta: [250, 250]}, grid: {cell_size: [70, 70]}, graphic: {}",
        "rect: {}, layout_element: {ignore: true}, aspect_fitter: {ratio: 2}, graphic: {}",
        "rect: {}, canvas: {override_sorting: true, sorting_order: 2}, graphic_raycaster: {}, graphic: {}",
    };
    hs_text_printf(out, "children: [");
    for (int i = 0; depth > 0 && i < 3; i++) {
        hs_text_printf(out, "{name: N%d, active: %d, %s, ", (*count)++, next_random(seed) % 5 != 0,
                       kinds[next_random(seed) % 7]);
        write_children(out, seed, depth - 1, count);
        hs_text_printf(out, "}, ");
    }
    hs_text_printf(out, "]");
}

static void assert_same_as_afresh(hs_world *world) {
    const hs_world_def def = hs_world_def_of(world);
    hs_world *fresh;
    assert_int_equal(hs_world_create(&def, &fresh, NULL), HS_OK);
    hs_hit_list ours = {0}, theirs = {0};
    for (int i = 0; i < 49; i++) {
        const int column = i % 7, row = i / 7;
        const hs_vec2 point = {401.5F + 80 * (float)column, 121.5F + 80 * (float)row};
        assert_int_equal(hs_world_pick(world, point, &ours), HS_OK);
        assert_int_equal(hs_world_pick(fresh, point, &theirs), HS_OK);
        assert_int_equal(ours.count, theirs.count);
        for (size_t hit = 0; hit < ours.count; hit++) {
            assert_true(hs_node_equal(ours.items[hit].node, theirs.items[hit].node));
            assert_int_equal(ours.items[hit].depth, theirs.items[hit].depth);
        }
    }
    for (hs_node node = hs_world_first_node(world); !hs_node_is_null(node); node = hs_node_next(world, node)) {
        hs_placement a, b;
        assert_int_equal(hs_node_placement(world, node, &a), HS_OK);
        assert_int_equal(hs_node_placement(fresh, node, &b), HS_OK);
        assert_memory_equal(&a.screen, &b.screen, sizeof a.screen);
        assert_int_equal(a.visible, b.visible);
    }
    hs_hit_list_free(&ours);
    hs_hit_list_free(&theirs);
    hs_world_destroy(fresh);
}

TEST(switched_nodes_give_what_a_fresh_world_gives) {
    for (uint32_t round = 1; round <= 6; round++) {
        uint32_t seed = round;
        int count = 3;
        hs_text text = {0};
        hs_text_printf(
            &text, "{name: N0, rect: {size_delta: [400, 400]}, scroll_view: {content: N1, vertical_bar: {node: N2, "
                   "visibility: auto_hide}}, children: [{name: N2, rect: {}, graphic: {}}, {name: N1, rect: "
                   "{anchored_position: [0, 900]}, stack: {direction: vertical}, size_fitter: {vertical: preferred}, ");
        write_children(&text, &seed, 3, &count);
        hs_text_printf(&text, "}]}");
        hs_world *world = world_from_ui(hs_text_chars(&text));
        for (int change = 0; change < 60; change++) {
            hs_text_clear(&text);
            hs_text_printf(&text, "[{frame: {seconds: 0, actions: [");
            for (uint32_t i = next_random(&seed) % 3; i < 3; i++)
                hs_text_printf(&text, "{edit: {node: N%u, active: %d}}, ", next_random(&seed) % (uint32_t)count,
                               next_random(&seed) % 3 != 0);
            hs_text_printf(&text, "]}}]");
            play(world, hs_text_chars(&text));
            assert_same_as_afresh(world);
        }
        hs_text_free(&text);
        hs_world_destroy(world);
    }
}

TEST(a_target_that_is_switched_off_is_still_solved_for_those_anchored_to_it) {
    hs_world *world =
        world_from_ui("{name: Bar, widget: {}, anchors: {target: parent, left: {}, right: {}}},"
                      "{name: Tip, widget: {}, anchors: {target: Bar, left: {relative: 1, absolute: -10}, right: {}}}");
    set(world, "Bar", "{active: false}");
    assert_int_equal(hs_world_settle(world), HS_OK);
    assert_int_equal(hs_world_resize(world, 2000, 720), HS_OK);
    assert_string_equal(screen_box(world, "Tip"), "1990 310 2000 410");
    hs_world_destroy(world);
}
