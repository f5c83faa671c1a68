#include "support/worlds.h"

#define GATE(name, x) "{name: " name ", position: [" #x ", 0, 0], collider: {trigger: true}}, "
#define GHOST "{name: Ghost, collider: {size: [0.2, 0.2, 0.2]}, body: {motion: kinematic}}"
#define RUNNER(speed)                                                                                                  \
    "{name: Runner, position: [-2, 0, 0], collider: {size: [0.2, 0.2, 0.2]},"                                          \
    " body: {motion: kinematic, velocity: [" #speed ", 0, 0]}}"

static const char *events_of(const char *nodes, const char *script) {
    hs_world *world = world_from_nodes(nodes);
    const char *events = play(world, script);
    hs_world_destroy(world);
    return events;
}

TEST(a_box_falls_through_a_trigger_in_3d_and_in_2d) {
    assert_string_equal(events_of(GATE("Gate", 0) "{name: Crate, position: [0, 3, 0], collider: {}, body: {}},"
                                                  "{name: Hoop, position: [0, -3, 9], collider2d: {trigger: true}},"
                                                  "{name: Tile, position: [0, 3, 0], collider2d: {}, body2d: {}}",
                                  "[frames: 120]"),
                        "enter Gate Crate, exit Gate Crate left, enter Hoop Tile, exit Hoop Tile left");
}

TEST(trap_overlapping_triggers_each_get_their_own_enter_and_exit) {
    assert_string_equal(events_of(GATE("A", 0) GATE("B", 0.5) RUNNER(4), "[frames: 60]"),
                        "enter A Runner, enter B Runner, exit A Runner left, exit B Runner left");
}

TEST(trap_many_steps_in_a_frame_neither_hide_nor_double_an_exit) {
    const char *expected = "enter Gate Runner, exit Gate Runner left";
    assert_string_equal(events_of(GATE("Gate", 0) RUNNER(4), "[wait: 1]"), expected);
    assert_string_equal(events_of(GATE("Gate", 0) RUNNER(4), "[wait: 0.5, wait: 0.001, wait: 0.001, wait: 0.5]"),
                        expected);
}

TEST(trap_enter_comes_alone_in_the_first_step_and_stay_in_each_later_one) {
    hs_world *world = world_from_nodes(GATE("Gate", 0) GHOST);
    for (uint64_t step = 1; step <= 3; step++) {
        assert_ok(hs_world_tick(world));
        const hs_trigger_events events = hs_world_trigger_events(world);
        assert_int_equal(events.count, 1);
        assert_int_equal(events.items[0].kind, step == 1 ? HS_TRIGGER_ENTER : HS_TRIGGER_STAY);
        assert_int_equal(events.items[0].step, step);
    }
    hs_trigger_pair pair;
    assert_ok(hs_world_trigger_pair(world, 0, &pair));
    assert_int_equal(pair.first_step, 1);
    assert_int_equal(pair.latest_step, 3);
    hs_world_destroy(world);
}

TEST(trap_destroying_the_last_trigger_still_gives_its_exit) {
    assert_string_equal(events_of(GATE("Gate", 0) GHOST, "[frames: 2, destroy: Gate]"),
                        "enter Gate Ghost, exit Gate Ghost destroyed");
}

TEST(trap_a_destroyed_visitor_exits_and_the_heir_to_its_slot_is_new) {
    assert_string_equal(events_of(GATE("Gate", 0) GHOST,
                                  "[frames: 2, frame: {seconds: 0.02, actions: [destroy: Ghost,"
                                  " spawn: {name: Heir, collider: {}, body: {motion: kinematic}}]}]"),
                        "enter Gate Ghost, exit Gate Ghost destroyed, enter Gate Heir");
}

TEST(switching_off_either_side_exits_as_disabled) {
    const char *expected = "enter Gate Ghost, exit Gate Ghost disabled";
    assert_string_equal(events_of(GATE("Gate", 0) GHOST, "[frames: 2, toggle: Ghost]"), expected);
    assert_string_equal(events_of(GATE("Gate", 0) GHOST, "[frames: 2, set: {node: Gate, collider: {enabled: false}}]"),
                        expected);
}

TEST(a_reset_closes_open_pairs) {
    assert_string_equal(events_of(GATE("Gate", 0) GHOST, "[frames: 2, reset: {}]"),
                        "enter Gate Ghost, exit Gate Ghost destroyed, enter Gate Ghost");
}

TEST(a_body_with_two_colliders_enters_once) {
    assert_string_equal(events_of(GATE("Gate", 0) "{name: Cart, position: [-2, 0, 0],"
                                                  " body: {motion: kinematic, velocity: [4, 0, 0]},"
                                                  " children: [{collider: {}}, {collider: {center: [0.5, 0, 0]}}]}",
                                  "[frames: 90]"),
                        "enter Gate Cart, exit Gate Cart left");
}

TEST(two_triggers_or_two_static_things_give_nothing) {
    assert_string_equal(
        events_of(
            GATE("Gate", 0) "{collider: {}}, {position: [0.9, 0, 0], collider: {trigger: true, center: [0.2, 0, 0]},"
                            " body: {motion: kinematic}}, " GATE("Other", 1.2) "{name: End}",
            "[frames: 5]"),
        "");
}

TEST(only_a_swept_trigger_catches_a_bullet) {
    assert_string_equal(events_of(GATE("Gate", 0) RUNNER(300), "[frames: 5]"), "");
    assert_string_equal(events_of("{name: Gate, collider: {trigger: true, swept: true}}, " RUNNER(300), "[frames: 1]"),
                        "enter Gate Runner, exit Gate Runner left");
}

TEST(a_sleeping_visitor_stays) {
    hs_world *world = world_from_nodes(GATE("Gate", 0) "{position: [0, -1, 0], collider: {size: [9, 1, 9]}},"
                                                       "{name: Crate, collider: {}, body: {}}");
    assert_string_equal(play(world, "[frames: 200]"), "enter Gate Crate");
    hs_body_state crate;
    assert_ok(hs_node_body_state(world, find(world, "Crate"), &crate));
    assert_true(crate.asleep);
    assert_int_equal(hs_world_trigger_events(world).count, 1);
    hs_world_destroy(world);
}

typedef struct open_pairs {
    uint64_t keys[4096];
    size_t count, enters;
} open_pairs;

static void follow_events(const hs_world *world, open_pairs *open) {
    const hs_trigger_events events = hs_world_trigger_events(world);
    for (const hs_trigger_event *event = events.items; event && event < events.items + events.count; event++) {
        const uint64_t key = ((uint64_t)event->trigger.serial << 32 | event->other.serial) * 2 + event->dimension;
        size_t at = 0;
        while (at < open->count && open->keys[at] != key)
            at++;
        assert_int_equal(at == open->count, event->kind == HS_TRIGGER_ENTER);
        assert_true(path_of(world, event->other)[0] != 0);
        if (event->kind == HS_TRIGGER_ENTER) {
            open->keys[open->count++] = key;
            open->enters++;
        } else if (event->kind == HS_TRIGGER_EXIT) {
            open->keys[at] = open->keys[--open->count];
        }
    }
    assert_int_equal(open->count, hs_world_trigger_pair_count(world));
}

static hs_node spawn_at_random(hs_world *world, uint64_t *seed) {
    const char *flat = random_below(seed, 2) ? "2d" : "";
    const bool trigger = random_below(seed, 3) == 0;
    hs_node node;
    assert_ok(hs_node_spawn(
        world, (hs_node){0},
        format(
            "{position: [%g, %g, 0], rotation: [0, 0, %u], collider%s: {trigger: %s, swept: %s}, body%s: {motion: %s}}",
            random_between(seed, -2, 2), random_between(seed, -2, 2), random_below(seed, 90), flat,
            trigger ? "true" : "false", random_below(seed, 2) ? "true" : "false", flat,
            trigger ? "kinematic" : "dynamic"),
        &node));
    return node;
}

TEST(every_enter_has_exactly_one_exit_whatever_happens) {
    for (uint64_t round = 1; round <= 10; round++) {
        uint64_t seed = round;
        hs_world *world = world_from_nodes("");
        hs_node nodes[24];
        open_pairs open = {0};
        for (size_t i = 0; i < COUNT(nodes); i++)
            nodes[i] = spawn_at_random(world, &seed);
        for (int frame = 0; frame < 300; frame++) {
            hs_node *node = &nodes[random_below(&seed, COUNT(nodes))];
            const uint32_t deed = random_below(&seed, 4);
            if (deed == 0) {
                assert_ok(hs_node_destroy(world, *node));
                *node = spawn_at_random(world, &seed);
            } else if (deed == 1) {
                assert_ok(hs_node_set_active(world, *node, random_below(&seed, 3) != 0));
            } else {
                assert_ok(hs_node_set_position(world, *node, (hs_vec3){random_between(&seed, -2, 2), 1, 0}));
            }
            assert_ok(hs_world_frame(world, random_between(&seed, 0.02F, 0.06F)));
            follow_events(world, &open);
        }
        for (size_t i = 0; i < COUNT(nodes); i++)
            assert_ok(hs_node_destroy(world, nodes[i]));
        assert_ok(hs_world_tick(world));
        follow_events(world, &open);
        assert_int_equal(open.count, 0);
        assert_true(open.enters > 100);
        hs_world_destroy(world);
    }
}
