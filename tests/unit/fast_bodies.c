// Thin and fast bodies, of random sizes, spins and speeds, at several step rates.
#include "support/worlds.h"

enum { SHOTS = 40, PITCH = 2000 };

static float between_powers(uint64_t *seed, float low, float high) {
    return low * powf(high / low, random_between(seed, 0, 1));
}

static const char *random_thin_body(uint64_t *seed, bool flat, float speed) {
    const float thin = between_powers(seed, 0.01F, 0.3F), length = random_between(seed, 0.3F, 3);
    const float turn = random_between(seed, 0, 360), tilt = random_between(seed, 0, 360);
    const float spin = random_below(seed, 2) ? random_between(seed, -2000, 2000) : 0;
    const float aside = random_between(seed, -3, 3), bounce = random_below(seed, 4) ? 0 : 0.3F;
    if (flat)
        return format("rotation: [0, 0, %g], collider2d: {size: [%g, %g]},"
                      "body2d: {velocity: [%g, %g], angular_velocity: %g, restitution: %g}",
                      turn, thin, length, aside, -speed, spin, bounce);
    const char *const shapes[] = {format("size: [%g, %g, %g]", thin, length, thin),
                                  format("size: [%g, %g, %g]", length, thin, length),
                                  format("shape: capsule, radius: %g, height: %g", thin / 2, length)};
    return format("rotation: [%g, %g, %g], collider: {%s},"
                  "body: {velocity: [%g, %g, 0], angular_velocity: [%g, 0, %g], restitution: %g}",
                  tilt, turn * 7, turn, shapes[random_below(seed, 3)], aside, -speed, spin / 2, spin, bounce);
}

static hs_body_state state_of(hs_world *world, const char *name) {
    hs_body_state body;
    assert_ok(hs_node_body_state(world, find(world, name), &body));
    return body;
}

TEST(no_thin_body_passes_a_thin_floor_and_none_hangs_above_it) {
    static const int rates[] = {20, 50, 60, 144};
    uint64_t seed = 1;
    for (size_t run = 0; run < COUNT(rates) * 2; run++) {
        const bool flat = run % 2;
        hs_world *world = world_from_scene(format("hitscope: 1\nsteps_per_second: %d\nnodes: [{position: [0, -0.01, 0],"
                                                  "collider: {size: [%d, 0.02, %d]}, collider2d: {size: [%d, 0.02]}}]",
                                                  rates[run / 2], PITCH, PITCH, PITCH));
        for (int i = 0; i < SHOTS; i++) {
            const float height = random_between(&seed, 2.5F, 8), speed = between_powers(&seed, 2, 100);
            const char *keys = random_thin_body(&seed, flat, speed);
            assert_ok(hs_node_spawn(world, (hs_node){0},
                                    format("{name: S%d, position: [%d, %g, 0], %s}", i, i * 20 - 400, height, keys),
                                    NULL));
        }
        play(world, "[wait: 15]");
        for (int i = 0; i < SHOTS; i++) {
            const hs_body_state body = state_of(world, format("S%d", i));
            if (!(body.position.y > 0 && body.position.y < 2.2F))
                fail_msg("S%d of run %zu ends at %g", i, run, body.position.y);
        }
        hs_world_destroy(world);
    }
}

TEST(a_fast_ball_knocks_a_crate_instead_of_crossing_it) {
    for (int run = 0; run < 16; run++) {
        const bool flat = run % 2, asleep = run / 2 % 2;
        hs_world *world = world_from_nodes(format("{position: [0, -0.5, 0], collider: {size: [900, 1, 9]},"
                                                  " collider2d: {size: [900, 1]}},"
                                                  "{name: Crate, position: [10, 0.5, 0], %s}",
                                                  flat ? "collider2d: {}, body2d: {}" : "collider: {}, body: {}"));
        play(world, asleep ? "[frames: 60]" : "[frames: 1]");
        const int speed = 70 << run / 4;
        const char *ball = flat
                               ? format("collider2d: {shape: circle, radius: 0.05}, body2d: {velocity: [%d, 0]}", speed)
                               : format("collider: {shape: sphere, radius: 0.05}, body: {velocity: [%d, 0, 0]}", speed);
        assert_ok(hs_node_spawn(world, (hs_node){0}, format("{name: Ball, position: [0, 0.6, 0], %s}", ball), NULL));
        play(world, "[frames: 12]");
        assert_true(state_of(world, "Crate").position.x > 11);
        assert_true(state_of(world, "Ball").position.x < state_of(world, "Crate").position.x);
        hs_world_destroy(world);
    }
}

TEST(a_fast_ball_does_not_cross_a_thin_door_that_is_moving) {
    hs_world *world = world_from_nodes(
        "{name: Door, position: [10, 0, 0], collider: {size: [0.05, 9, 9]}, body: {motion: kinematic, velocity: [-1, "
        "0, 0]}},"
        "{name: Ball, collider: {shape: sphere, radius: 0.05}, body: {velocity: [400, 0, 0], gravity_scale: 0}}");
    play(world, "[frames: 30]");
    assert_near(state_of(world, "Ball").position.x, 9.425, 0.05);
    hs_world_destroy(world);
}

TEST(a_thin_plate_slides_at_speed_without_losing_time) {
    hs_world *world = world_from_nodes("{position: [0, -0.5, 0], collider: {size: [400, 1, 9]}},"
                                       "{name: It, position: [0, 0.01, 0], collider: {size: [1, 0.02, 1]},"
                                       " body: {velocity: [30, 0, 0], angular_velocity: [0, 500, 0], friction: 0}}");
    play(world, "[frames: 120]");
    assert_near(state_of(world, "It").position.x, 60, 0.01);
    hs_world_destroy(world);
}
