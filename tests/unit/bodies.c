#include "support/worlds.h"

#define FLOOR "{name: Floor, position: [0, -0.5, 0], collider: {size: [40, 1, 40]}, collider2d: {size: [40, 1]}}, "

static hs_body_state state_of(hs_world *world, const char *name) {
    hs_body_state body;
    assert_ok(hs_node_body_state(world, find(world, name), &body));
    return body;
}

TEST(every_shape_lands_and_sleeps_at_its_own_height) {
    static const struct {
        const char *keys;
        float height;
    } cases[] = {{"rotation: [25, 0, 30], collider: {}, body: {}", 0.5F},
                 {"collider: {shape: sphere, radius: 0.7}, body: {}", 0.7F},
                 {"rotation: [0, 0, 60], collider: {shape: capsule, radius: 0.3}, body: {}", 0.3F},
                 {"rotation: [0, 0, 30], collider2d: {}, body2d: {}", 0.5F},
                 {"collider2d: {shape: circle, radius: 0.4}, body2d: {}", 0.4F}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        hs_world *world = world_from_nodes(format(FLOOR "{name: It, position: [0, 3, 0], %s}", cases[i].keys));
        play(world, "[frames: 400]");
        assert_near(state_of(world, "It").position.y, cases[i].height, 0.01);
        assert_true(state_of(world, "It").asleep);
        assert_true(hs_world_at_rest(world));
        hs_world_destroy(world);
    }
}

TEST(a_tower_of_ten_stands_for_a_minute_without_sleep) {
    for (int flat = 0; flat < 2; flat++) {
        hs_world *world = world_from_scene("hitscope: 1\nsleep: false\nnodes: [" FLOOR "]");
        for (int i = 0; i < 10; i++)
            assert_ok(hs_node_spawn(world, (hs_node){0},
                                    format("{name: Box%d, position: [%g, %g, 0], %s}", i, i % 2 * 0.02, i + 0.5,
                                           flat ? "collider2d: {}, body2d: {}" : "collider: {}, body: {}"),
                                    NULL));
        play(world, "[frames: 3600]");
        assert_near(state_of(world, "Box9").position.y, 9.5, 0.05);
        assert_near(state_of(world, "Box9").position.x, 0, 0.1);
        hs_world_destroy(world);
    }
}

TEST(a_sleeper_falls_when_it_loses_its_support) {
    hs_world *world = world_from_nodes(FLOOR "{name: Low, position: [0, 0.5, 0], collider: {}, body: {}},"
                                             "{name: High, position: [0, 1.5, 0], collider: {}, body: {}}");
    play(world, "[frames: 120]");
    assert_true(state_of(world, "High").asleep);
    play(world, "[destroy: Low, frames: 120]");
    assert_near(state_of(world, "High").position.y, 0.5, 0.01);
    hs_world_destroy(world);
}

TEST(a_kinematic_body_pushes_and_feels_nothing) {
    hs_world *world = world_from_nodes(
        FLOOR "{name: Crate, position: [2, 0.5, 0], collider: {}, body: {mass: 50}},"
              "{name: Ram, position: [0, 0.5, 0], collider: {}, body: {motion: kinematic, velocity: [1, 0, 0]}}");
    play(world, "[frames: 240]");
    assert_near(state_of(world, "Ram").position.x, 4, 1e-3);
    assert_near(state_of(world, "Crate").position.x, 5, 0.03);
    hs_world_destroy(world);
}

TEST(friction_stops_a_slide_where_the_formula_says) {
    hs_world *world = world_from_nodes(
        FLOOR "{name: It, position: [0, 0.5, 0], collider: {}, body: {velocity: [4, 0, 0], friction: 0.15}}");
    play(world, "[frames: 180]");
    assert_near(state_of(world, "It").position.x, 4 * 4 / (2 * sqrt(0.6 * 0.15) * 9.81), 0.05);
    hs_world_destroy(world);
}

TEST(a_bounce_keeps_its_share_of_the_speed) {
    hs_world *world = world_from_nodes(FLOOR "{name: It, position: [0, 1, 0], collider: {shape: sphere},"
                                             " body: {velocity: [0, -5, 0], gravity_scale: 0, restitution: 0.5}}");
    play(world, "[frames: 30]");
    assert_near(state_of(world, "It").velocity.y, 2.5, 0.05);
    hs_world_destroy(world);
}

TEST(a_fast_small_body_does_not_pass_a_thin_wall) {
    hs_world *world = world_from_nodes("{position: [10, 0, 0], collider: {size: [0.02, 9, 9]}},"
                                       "{name: It, collider: {shape: sphere, radius: 0.05},"
                                       " body: {velocity: [500, 0, 0], gravity_scale: 0}}");
    play(world, "[frames: 10]");
    assert_near(state_of(world, "It").position.x, 9.9, 0.1);
    hs_world_destroy(world);
}

TEST(ignored_layers_pass_through_each_other) {
    hs_world *world = world_from_scene("hitscope: 1\nignore_collisions: [[0, 3]]\nnodes: [" FLOOR
                                       "{name: It, layer: 3, position: [0, 1, 0], collider: {}, body: {}}]");
    play(world, "[frames: 60]");
    assert_near(state_of(world, "It").position.y, 1 - 9.81 / 2, 0.05);
    hs_world_destroy(world);
}

TEST(pausing_stops_time_and_a_step_moves_it_once) {
    hs_world *world = world_from_nodes("{name: It, collider: {}, body: {}}");
    play(world, "[pause: true, frames: 9, step: 1, wait: 5]");
    assert_int_equal(hs_world_step_count(world), 1);
    assert_near(state_of(world, "It").velocity.y, -9.81 / 60, 1e-5);
    hs_world_destroy(world);
}

TEST(a_spawner_recycles_its_oldest_copies) {
    hs_world *world = world_from_nodes(
        "{name: Tap, spawner: {interval: 0.5, limit: 3, template: {name: Drop, collider: {}, body: {}}}}");
    play(world, "[frames: 91]");
    assert_int_equal(hs_world_node_count(world), 4);
    assert_near(state_of(world, "Drop 1").position.y, 0, 0.01);
    assert_true(state_of(world, "Drop 2").position.y < -4);
    hs_world_destroy(world);
}

enum { MOST_BODIES = 256 };

// Where the demo's bodies are after eight seconds in frames of that length, which is a whole number of steps.
static size_t run_demo(bool portable, double frame_seconds, hs_vec3 out[MOST_BODIES][2]) {
    hs_document *document = NULL;
    hs_world *world = NULL;
    hs_world_def def = hs_world_def_defaults();
    assert_ok(hs_document_load("assets/scenes/demo.yaml", NULL, &document, NULL));
    def.document = document;
    def.portable = portable;
    assert_ok(hs_world_create(&def, &world, NULL));
    while (hs_world_step_count(world) < 480)
        assert_ok(hs_world_frame(world, frame_seconds));
    assert_int_equal(hs_world_step_count(world), 480);
    size_t count = 0;
    hs_body_state body;
    for (hs_node node = hs_world_first_node(world); !hs_node_is_null(node); node = hs_node_next(world, node)) {
        if (hs_node_body_state(world, node, &body) == HS_OK && count < MOST_BODIES) {
            out[count][0] = body.position;
            out[count++][1] = body.rotation;
        }
    }
    hs_world_destroy(world);
    hs_document_release(document);
    return count;
}

TEST(a_run_repeats_bit_for_bit_at_any_frame_rate_and_on_either_vector_path) {
    static hs_vec3 first[MOST_BODIES][2], other[MOST_BODIES][2];
    const size_t count = run_demo(false, 1.0 / 60, first);
    assert_true(count > 15);
    const double frames[] = {1.0 / 60, 1.0 / 144, 0.25};
    for (size_t i = 0; i < COUNT(frames) * 2; i++) {
        assert_int_equal(run_demo(i % 2, frames[i / 2], other), count);
        assert_memory_equal(first, other, sizeof first);
    }
}
