#include "support/worlds.h"

#define PLAY                                                                                                           \
    "{name: Play, widget: {}, anchors: {target: parent, left: {relative: 1, absolute: -180}, right: {absolute: -20},"  \
    " bottom: {absolute: 20}, top: {relative: 0, absolute: 60}}}"
#define FILL(target) "anchors: {target: " target ", left: {}, right: {}, bottom: {}, top: {}}"

static const char *edge_of(hs_world *world, const char *name, hs_side side) {
    hs_anchors anchors;
    assert_ok(hs_node_get_anchors(world, find(world, name), &anchors));
    return format("%g %d", anchors.edges[side].relative, anchors.edges[side].absolute);
}

TEST(edges_follow_a_resize) {
    hs_world *world = world_from_ui(PLAY);
    assert_string_equal(screen_box(world, "Play"), "1100 20 1260 60");
    assert_ok(hs_world_resize(world, 2560, 1080));
    assert_string_equal(screen_box(world, "Play"), "2380 20 2540 60");
    hs_world_destroy(world);
}

TEST(a_chain_written_backwards_has_no_frame_of_lag) {
    hs_world *world =
        world_from_ui("{name: C, widget: {}, " FILL("B") "}, {name: B, widget: {}, " FILL("Play") "}, " PLAY);
    assert_ok(hs_world_resize(world, 800, 600));
    assert_string_equal(screen_box(world, "C"), "620 20 780 60");
    hs_world_destroy(world);
}

TEST(positions_round_halves_to_even_and_sizes_round_them_up) {
    hs_world *world = world_from_ui("{name: W, widget: {}, anchors: {target: parent,"
                                    " left: {relative: 0.5, absolute: -9}, right: {relative: 0.5, absolute: 2}}}");
    assert_near(placement_of(world, "W").position.x, -4, 0);
    assert_near(placement_of(world, "W").size.x, 11, 0);
    set(world, "W", "{anchors: {left: {absolute: -8}, right: {absolute: 3}}}");
    assert_near(placement_of(world, "W").position.x, -2, 0);
    hs_world_destroy(world);
}

TEST(a_free_edge_settles_at_once) {
    hs_world *world = world_from_ui(
        "{name: W, position: [50, 0, 0], widget: {}, anchors: {left: {target: parent, relative: 0.5, absolute: 3}}}");
    assert_near(placement_of(world, "W").position.x, 52, 0);
    assert_near(placement_of(world, "W").size.x, 98, 0);
    hs_world_destroy(world);
}

TEST(the_update_mode_says_when_a_widget_follows) {
    static const struct {
        const char *mode;
        float after_move, after_enable;
    } cases[] = {{"on_update", 70, 70}, {"on_enable", 0, 70}, {"on_start", 0, 0}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        hs_world *world = world_from_ui(format("{name: Lead, widget: {}}, {name: W, widget: {},"
                                               " anchors: {update: %s, target: Lead, left: {}, right: {}}}",
                                               cases[i].mode));
        play(world, "[set: {node: Lead, position: [70, 0, 0]}]");
        assert_near(placement_of(world, "W").position.x, cases[i].after_move, 0);
        play(world, "[toggle: W, toggle: W]");
        assert_near(placement_of(world, "W").position.x, cases[i].after_enable, 0);
        play(world, "[resize: [800, 600]]");
        assert_near(placement_of(world, "W").position.x, 70, 0);
        hs_world_destroy(world);
    }
}

TEST(a_tag_follows_a_point_through_its_camera) {
    hs_world *world = world_from_nodes(
        "{position: [0, 0, -10], camera: {projection: orthographic, size: 3.6}}, {name: Box, position: [1, 2, 0]},"
        "{canvas: {}, children: [{name: Tag, widget: {}, anchors: {target: Box, left: {absolute: -30},"
        " right: {absolute: 30}, bottom: {absolute: 10}, top: {absolute: 30}}}]}");
    assert_string_equal(screen_box(world, "Tag"), "710 570 770 590");
    set(world, "Box", "{position: [-1, 0, 0]}");
    assert_string_equal(screen_box(world, "Tag"), "510 370 570 390");
    hs_world_destroy(world);
}

TEST(a_camera_target_gives_its_viewport) {
    hs_world *world = world_from_nodes("{name: Eye, camera: {viewport: [0.5, 0, 0.5, 0.5]}},"
                                       "{canvas: {}, children: [{name: W, widget: {}, " FILL("Eye") "}]}");
    assert_string_equal(screen_box(world, "W"), "640 0 1280 360");
    hs_world_destroy(world);
}

TEST(a_panel_moves_its_clip_and_not_its_node) {
    hs_world *world = world_from_ui(PLAY ", {name: P, position: [5, 5, 0], panel: {}, " FILL("Play") "}");
    assert_string_equal(screen_box(world, "P"), "1100 20 1260 60");
    assert_near(placement_of(world, "P").position.x, 5, 0);
    hs_world_destroy(world);
}

TEST(destroying_a_target_frees_its_edges) {
    hs_world *world = world_from_ui(PLAY ", {name: W, widget: {}, " FILL("Play") "}");
    play(world, "[destroy: Play, spawn: {parent: UI, name: Heir, widget: {}}]");
    assert_string_equal(screen_box(world, "W"), "1100 20 1260 60");
    hs_world_destroy(world);
}

static void collect_warning(void *user, const hs_error *warning) {
    hs_text_printf(user, "%s\n", warning->message);
}

TEST(a_runaway_cycle_is_named_once_and_does_not_drift) {
    const char *yaml = "hitscope: 1\nnodes: [{name: UI, canvas: {}, children: ["
                       "{name: A, widget: {}, anchors: {target: B, left: {absolute: 10}, right: {absolute: 10}}},"
                       "{name: B, widget: {}, anchors: {target: A, left: {absolute: 10}, right: {absolute: 10}}}]}]";
    hs_text text = {0};
    hs_world_def def = hs_world_def_defaults();
    def.logger = (hs_logger){collect_warning, &text};
    hs_world *world = world_from_def("test.yaml", yaml, strlen(yaml), def);
    play(world, "[frames: 50]");
    assert_string_equal(screen_box(world, "A"), "590 310 690 410");
    hs_world_destroy(world);
    const char *warnings = keep_text(&text);
    assert_int_equal(count_occurrences(warnings, "\n"), 1);
    assert_contains(warnings, "cycle");
    assert_contains(warnings, "UI/A");
    assert_contains(warnings, "UI/B");
}

TEST(setting_an_edge_rounds_halves_up) {
    hs_world *world = world_from_ui("{name: W, widget: {}}");
    const float given[] = {10.5F, -10.5F, -10.6F};
    const char *stored[] = {"0 11", "0 -10", "0 -11"};
    for (size_t i = 0; i < COUNT(given); i++) {
        assert_ok(hs_anchor_edge(world, find(world, "W"), HS_LEFT, find(world, "UI"), 0, given[i]));
        assert_string_equal(edge_of(world, "W", HS_LEFT), stored[i]);
    }
    assert_ok(
        hs_anchor_all(world, find(world, "W"), find(world, "UI"), (hs_box){0, 0, 1, 0.5F}, (hs_box){4, 6, -8, 0}));
    assert_string_equal(screen_box(world, "W"), "4 6 1272 360");
    hs_world_destroy(world);
}

TEST(the_nearest_reference_is_chosen_and_a_tie_gives_1) {
    hs_world *world = world_from_ui(PLAY ", {name: W, position: [540, -20, 0], widget: {size: [160, 40]}}");
    assert_ok(hs_anchor_to_nearest(world, find(world, "Play"), HS_LEFT, (float[]){400, -240, -880}));
    assert_string_equal(edge_of(world, "Play", HS_LEFT), "0.5 -240");
    assert_ok(hs_anchor_to_nearest(world, find(world, "Play"), HS_LEFT, (float[]){320, -320, -960}));
    assert_string_equal(edge_of(world, "Play", HS_LEFT), "1 -960");
    const char *chosen[] = {"1 -180", "1 -20", "0.5 -40", "0.5 0"};
    for (hs_side side = HS_LEFT; side < HS_SIDE_COUNT; side++) {
        assert_ok(hs_anchor_choose_target(world, find(world, "W"), side, find(world, "UI")));
        assert_string_equal(edge_of(world, "W", side), chosen[side]);
    }
    assert_string_equal(screen_box(world, "W"), "1100 320 1260 360");
    hs_world_destroy(world);
}

TEST(an_edge_can_be_put_at_a_place) {
    hs_world *world =
        world_from_ui("{name: W, widget: {}, anchors: {target: parent, left: {relative: 0.25}, top: {}}}");
    assert_ok(hs_anchor_set_horizontal(world, find(world, "W"), HS_LEFT, -100.5F));
    assert_string_equal(edge_of(world, "W", HS_LEFT), "0.25 220");
    assert_ok(hs_anchor_set_vertical(world, find(world, "W"), HS_TOP, 300));
    assert_string_equal(edge_of(world, "W", HS_TOP), "1 -60");
    hs_world_destroy(world);
}

TEST(switching_the_reference_does_not_move_even_a_scaled_widget) {
    hs_world *world = world_from_ui(
        "{name: W, scale: [2, 2, 2], widget: {}, anchors: {target: parent, left: {absolute: 100}, right: {}}}");
    const hs_node widget = find(world, "W");
    const char *before = screen_box(world, "W");
    assert_ok(hs_anchor_switch_reference(world, widget, HS_LEFT, 0.5F));
    assert_string_equal(edge_of(world, "W", HS_LEFT), "0.5 -540");
    assert_ok(hs_anchor_switch_reference(world, widget, HS_LEFT, 1));
    assert_string_equal(edge_of(world, "W", HS_LEFT), "1 -1180");
    assert_ok(hs_anchor_to_current_position(world, widget, HS_LEFT));
    assert_string_equal(edge_of(world, "W", HS_LEFT), "0.078125 0");
    assert_string_equal(screen_box(world, "W"), before);
    hs_world_destroy(world);
}

TEST(one_node_can_be_solved_at_once) {
    hs_world *world =
        world_from_ui("{name: Lead, widget: {}},"
                      "{name: W, widget: {}, anchors: {update: on_start, target: Lead, left: {}, right: {}}}");
    set(world, "Lead", "{position: [70, 0, 0]}");
    assert_ok(hs_anchor_solve(world, find(world, "W")));
    hs_placement placement;
    assert_ok(hs_node_placement(world, find(world, "W"), &placement));
    assert_near(placement.position.x, 70, 0);
    hs_world_destroy(world);
}

TEST(corners_sides_and_camera_distance_can_be_asked) {
    hs_world *world =
        world_from_nodes("{name: Eye, position: [0, 0, -10], camera: {main: true}}, {name: Mark, position: [1, 0, 0]},"
                         "{canvas: {mode: world}, rect: {}, position: [0, 0, 2], scale: [0.1, 0.1, 0.1],"
                         " children: [{name: W, widget: {size: [40, 20]}}]}");
    hs_vec3 points[4];
    float distance = 0;
    assert_ok(hs_node_world_corners(world, find(world, "W"), points));
    assert_near(points[1].x, -2, 1e-5);
    assert_near(points[1].y, 1, 1e-5);
    assert_ok(hs_node_sides(world, find(world, "W"), find(world, "Mark"), points));
    assert_near(points[HS_RIGHT].x, 1, 1e-5);
    assert_near(points[HS_BOTTOM].y, -1, 1e-5);
    assert_ok(hs_node_camera_distance(world, find(world, "W"), &distance));
    assert_near(distance, 12, 1e-5);
    hs_world_destroy(world);
}

TEST(alpha_and_visibility_are_right_again_after_enabling) {
    hs_world *world = world_from_ui("{name: P, panel: {alpha: 0.5}, children: ["
                                    " {name: Mid, widget: {alpha: 0.5}, children: [{name: W, widget: {}}]}]}");
    assert_near(placement_of(world, "W").alpha, 0.25, 1e-6);
    play(world, "[toggle: Mid, set: {node: P, panel: {alpha: 1}}]");
    assert_false(placement_of(world, "W").visible);
    play(world, "[toggle: Mid]");
    assert_true(placement_of(world, "W").visible);
    assert_near(placement_of(world, "W").alpha, 0.5, 1e-6);
    hs_world_destroy(world);
}
