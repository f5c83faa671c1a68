// Bodies on floors of many pieces, with frozen axes, and in the hand.
#include "support/worlds.h"

enum { TILES = 40 };

static hs_body_state state_of(hs_world *world, const char *name) {
    hs_body_state body;
    assert_ok(hs_node_body_state(world, find(world, name), &body));
    return body;
}

// Writes the pattern for each tile, with its left edge for < and its right one for >.
static const char *repeat(const char *pattern) {
    hs_text text = {0};
    for (int x = -5; x < TILES; x++) {
        for (const char *at = pattern; *at; at++) {
            if (*at == '<' || *at == '>')
                hs_text_printf(&text, "%d", x + (*at == '>'));
            else
                hs_text_append(&text, at, 1);
        }
    }
    return keep_text(&text);
}

static const char *mesh_floor(void) {
    hs_text triangles = {0};
    for (int at = 0; at < 2 * (TILES + 4); at += 2)
        hs_text_printf(&triangles, "%d, %d, %d, %d, %d, %d, ", at, at + 1, at + 2, at + 2, at + 1, at + 3);
    return format("{collider: {shape: mesh, points: [%s], triangles: [%s]}},", repeat("[<, 0, -20], [<, 0, 20], "),
                  keep_text(&triangles));
}

// Each has its top at 0. The first four are flat.
static const char *floor_of(int kind) {
    switch (kind) {
    case 0:
        return repeat("{position: [<, -0.5, 0], collider2d: {}}, ");
    case 1:
        return format("{collider2d: {shape: tiles, paths: [%s]}},", repeat("[[<, -1], [>, -1], [>, 0], [<, 0]], "));
    case 2:
        return format("{collider2d: {shape: edge, points: [%s]}},", repeat("[<, 0], "));
    case 3:
        return format("{collider2d: {shape: polygon, points: [%s [50, -2], [-9, -1]]}},", repeat("[<, 0], "));
    case 4:
        return repeat("{position: [<, -0.5, 0], collider: {size: [1, 1, 40]}}, ");
    default:
        return mesh_floor();
    }
}

TEST(nothing_catches_on_the_seams_of_a_floor) {
    static const char *const riders[2][4] = {
        {"", "shape: circle", "shape: capsule, size: [0.4, 1]",
         "shape: polygon, points: [[-0.6, -0.5], [0.1, -0.5], [0.6, -0.5], [0, 1]]"},
        {"", "shape: sphere", "shape: capsule, radius: 0.2, height: 1",
         "shape: hull, points: [[-1, -0.5, -1], [1, -0.5, -1], [0, -0.5, 1], [0, 0.5, 0]]"}};
    for (int run = 0; run < 6 * 4 * 2; run++) {
        const int kind = run / 8, rider = run / 2 % 4;
        const bool solid = kind >= 4, turns = run % 2 && rider != 2;
        const double speed = run % 2 ? 13.7 : 1.3;
        hs_world *world =
            world_from_nodes(format("%s {name: It, position: [0.3, 0.5, 0], collider%s: {%s}, body%s: {velocity: [%g, "
                                    "0%s], friction: 0, gravity_scale: 3,"
                                    " freeze_rotation: %s}}",
                                    floor_of(kind), solid ? "" : "2d", riders[solid][rider], solid ? "" : "2d", speed,
                                    solid ? ", 0" : "", turns ? "false" : "true"));
        for (int step = 0; step < 120; step++) {
            assert_ok(hs_world_tick(world));
            const hs_body_state body = state_of(world, "It");
            if (fabs(body.velocity.x - speed) > 0.02 || fabs(body.position.y - 0.5) > 0.004)
                fail_msg("rider %d on floor %d has a speed of %g, not %g, at %g, %g", rider, kind, body.velocity.x,
                         speed, body.position.x, body.position.y);
        }
        assert_near(state_of(world, "It").position.x, 0.3 + 2 * speed, 0.05);
        hs_world_destroy(world);
    }
}

TEST(a_wall_on_a_floor_of_tiles_still_stops_a_box) {
    hs_world *world = world_from_nodes(format(
        "%s {position: [5, 0.5, 0], collider2d: {}}, {position: [5, 1.5, 0], collider2d: {}},"
        "{name: It, position: [0, 0.7, 0], collider2d: {size: [1, 1.4]}, body2d: {velocity: [6, 0], friction: 0}}",
        floor_of(0)));
    play(world, "[frames: 120]");
    assert_near(state_of(world, "It").position.x, 4, 0.05);
    hs_world_destroy(world);
}

TEST(every_shape_that_is_dropped_or_shot_comes_to_rest_on_every_floor) {
    static const struct {
        const char *keys;
        float lowest, highest; // of its node at rest
    } shapes[2][4] = {
        {{"", 0.5F, 0.5F},
         {"shape: capsule, size: [0.4, 1.5]", 0.2F, 0.2F},
         {"edge_radius: 0.2", 0.7F, 0.7F},
         {"shape: polygon, points: [[0, 0], [1, 0], [1, 0.2], [0.2, 0.2], [0.2, 1], [0, 1]]", 0, 1}},
        {{"", 0.5F, 0.5F},
         {"size: [0.1, 1.5, 0.1]", 0.05F, 0.05F},
         {"shape: capsule, radius: 0.2, height: 1", 0.2F, 0.2F},
         {"shape: hull, points: [[0.5, 0, 0], [-0.5, 0, 0], [0, 0.5, 0], [0, -0.5, 0], [0, 0, 0.5], [0, 0, -0.5]]",
          0.289F, 0.289F}}};
    for (int run = 0; run < 6 * 4 * 2; run++) {
        const int kind = run / 8, solid = kind >= 4, shape = run / 2 % 4;
        hs_world *world =
            world_from_nodes(format("%s {name: It, position: [15.4, 3, 0], rotation: [%d, 0, %d], collider%s: {%s}, "
                                    "body%s: {velocity: [0, %d%s], angular_damping: 1, linear_damping: 0.5}}",
                                    floor_of(kind), solid && shape == 3 ? 10 : 0, 10 + run * 7 % 30, solid ? "" : "2d",
                                    shapes[solid][shape].keys, solid ? "" : "2d", run % 2 * -30, solid ? ", 0" : ""));
        play(world, "[wait: 10]");
        const hs_body_state body = state_of(world, "It");
        if (!body.asleep || body.position.y < shapes[solid][shape].lowest - 0.01 ||
            body.position.y > shapes[solid][shape].highest + 0.01)
            fail_msg("shape %d on floor %d ends at a height of %g, %s", shape, kind, body.position.y,
                     body.asleep ? "asleep" : "awake");
        hs_world_destroy(world);
    }
}

TEST(a_polygon_turns_about_its_centre_of_mass) {
    hs_world *world =
        world_from_nodes("{name: It, collider2d: {shape: polygon, points: [[0, 0], [3, 0], [3, 1], [0, 4]]},"
                         " body2d: {gravity_scale: 0, angular_velocity: 180}}");
    play(world, "[frames: 60]");
    assert_near(state_of(world, "It").position.x, 2 * 1.2, 0.01);
    assert_near(state_of(world, "It").position.y, 2 * 1.4, 0.01);
    hs_world_destroy(world);
}

TEST(a_frozen_axis_holds_under_a_heavy_load_and_the_free_one_gives) {
    for (int solid = 0; solid < 2; solid++) {
        const char *suffix = solid ? "" : "2d", *z = solid ? ", 0" : "";
        hs_world *world =
            world_from_nodes(format("{name: Shelf, scale: [4, 1, 4], collider%s: {}, body%s: {freeze_position: [false, "
                                    "true%s], freeze_rotation: true, friction: 0}},"
                                    "{name: Anvil, position: [0, 3, 0], collider%s: {}, body%s: {mass: 200}},"
                                    "{name: Ram, position: [-5, 0, 0], scale: [1, 0.5, 1], collider%s: {}, body%s: "
                                    "{motion: kinematic, velocity: [0, 0%s]}}",
                                    suffix, suffix, solid ? ", false" : "", suffix, suffix, suffix, suffix, z));
        play(world, "[frames: 120]");
        assert_near(state_of(world, "Shelf").position.y, 0, 0);
        assert_near(state_of(world, "Anvil").position.y, 1, 0.02);
        play(world, format("[set: {node: Ram, body%s: {velocity: [3, 0%s]}}, frames: 59]", suffix, z));
        assert_near(state_of(world, "Shelf").position.x, 0.5, 0.1);
        assert_near(state_of(world, "Shelf").position.y, 0, 0);
        hs_world_destroy(world);
    }
}

TEST(a_body_turns_only_about_the_axes_that_are_free) {
    hs_world *world = world_from_nodes("{position: [0, -0.5, 0], collider: {size: [9, 1, 9]}},"
                                       "{name: It, position: [0, 2, 0], rotation: [30, 0, 30], collider: {}, body: "
                                       "{freeze_turn: [true, false, true], angular_velocity: [50, 50, 50]}}");
    for (int step = 0; step < 120; step++) {
        assert_ok(hs_world_tick(world));
        assert_near(fabsf(state_of(world, "It").angular_velocity.x) + fabsf(state_of(world, "It").angular_velocity.z),
                    0, 0);
    }
    assert_near(state_of(world, "It").rotation.x, 30, 0.01);
    assert_true(fabsf(state_of(world, "It").rotation.y) > 10);
    assert_true(state_of(world, "It").position.y > 0.7);
    hs_world_destroy(world);
}

TEST(under_unity_s_rules_damping_acts_once_in_a_step) {
    hs_world *world = world_from_scene("hitscope: 1\ntrigger_rules: unity\nsteps_per_second: 50\nnodes: ["
                                       "{name: Solid, body: {velocity: [1, 0, 0], linear_damping: 10}},"
                                       "{name: Flat, body2d: {velocity: [1, 0], linear_damping: 10}}]");
    play(world, "[frames: 3]");
    assert_near(state_of(world, "Solid").velocity.x, pow(0.8, 3), 1e-5);
    assert_near(state_of(world, "Flat").velocity.x, pow(1.2, -3), 1e-5);
    hs_world_destroy(world);
}

#define YARD                                                                                                           \
    "{name: Gate, position: [5, 5, 0], collider: {trigger: true}},"                                                    \
    "{name: Arm, position: [1, 0, 0], scale: [2, 2, 2], children: [{name: Box, body: {}, children: [{name: Lid, "      \
    "collider: {size: [0.2, 0.2, 0.2]}}]}]}"

TEST(a_held_body_hangs_sets_off_triggers_and_flies_on) {
    hs_world *world = world_from_nodes(YARD);
    assert_string_equal(play(world, "[frames: 5, grab: Lid, drag: [5, 5, 0], frames: 60]"), "enter Gate Box");
    assert_string_equal(path_of(world, hs_world_held(world)), "Arm/Box");
    assert_near(state_of(world, "Box").position.y, 5, 1e-5);
    assert_string_equal(play(world, "[let_go: [6, 0, 0], frames: 29]"), "exit Gate Box left");
    assert_true(hs_node_is_null(hs_world_held(world)));
    assert_near(state_of(world, "Box").position.x, 8, 1e-3);
    assert_near(state_of(world, "Box").velocity.y, -9.81 / 2, 1e-3);
    hs_world_destroy(world);
}

TEST(a_drag_works_while_paused_and_on_what_is_static) {
    hs_world *world = world_from_nodes(YARD);
    assert_string_equal(play(world, "[pause: true, grab: Gate, drag: [1, 0], let_go: {}]"), "");
    hs_pair pair;
    assert_ok(hs_world_test_pair(world, find(world, "Gate"), find(world, "Box"), &pair));
    assert_true(pair.fires && pair.overlapping);
    assert_string_equal(play(world, "[step: 1]"), "enter Gate Box");
    hs_world_destroy(world);
}

TEST(a_hold_ends_with_its_node_or_a_reset) {
    hs_world *world = world_from_nodes(YARD);
    play(world, "[grab: Box, reset: {}, drag: [0, 9, 0], frames: 9]");
    assert_true(state_of(world, "Box").position.y < 0);
    play(world, "[grab: Box, destroy: Box, drag: [0, 9, 0], let_go: [1, 1, 1]]");
    assert_true(hs_node_is_null(hs_world_held(world)));
    assert_status(hs_world_drag(world, (hs_vec3){NAN, 0, 0}), HS_ERROR_INVALID);
    hs_world_destroy(world);
}
