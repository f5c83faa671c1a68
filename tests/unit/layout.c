#include "support/worlds.h"

// A container at the bottom left of the screen, so that its units are pixels.
#define CORNER(width, height)                                                                                          \
    "name: Box, rect: {anchor_min: [0, 0], anchor_max: [0, 0], pivot: [0, 0], size_delta: [" #width ", " #height "]}"

TEST(a_rect_stretches_between_its_anchors) {
    hs_world *world = world_from_ui("{name: Bar, rect: {anchor_min: [0, 1], anchor_max: [1, 1], pivot: [0.5, 1],"
                                    " anchored_position: [0, -10], size_delta: [-40, 30]}}");
    assert_string_equal(screen_box(world, "Bar"), "20 680 1260 710");
    hs_world_destroy(world);
}

TEST(the_scaler_matches_width_height_or_a_blend) {
    static const struct {
        const char *match;
        float factor;
    } cases[] = {{"0", 4}, {"1", 1}, {"0.5", 2}, {"expand", 1}, {"shrink", 4}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        hs_world *world = world_from_nodes(
            format("{canvas: {}, scaler: {reference: [320, 720], match: %s}, children: [{name: R, rect: {}}]}",
                   cases[i].match));
        const hs_box box = placement_of(world, "R").screen;
        assert_near(box.right - box.left, 100 * cases[i].factor, 1e-3);
        hs_world_destroy(world);
    }
}

TEST(a_stack_shares_its_surplus_by_flexible_size) {
    hs_world *world = world_from_ui(
        "{" CORNER(430, 50) ", stack: {padding: [10, 0, 10, 0], spacing: 10, control_size: [true, true],"
                            " expand: [false, true]}, children: ["
                            " {name: A, rect: {}, layout_element: {preferred: [100, -1], flexible: [1, -1]}},"
                            " {name: Loose, rect: {}, layout_element: {ignore: true}},"
                            " {name: B, rect: {}, layout_element: {preferred: [100, -1], flexible: [3, -1]}}]}");
    assert_string_equal(screen_box(world, "A"), "10 0 160 50");
    assert_string_equal(screen_box(world, "B"), "170 0 420 50");
    set(world, "A", "{active: false}");
    assert_string_equal(screen_box(world, "B"), "10 0 420 50");
    hs_world_destroy(world);
}

TEST(a_grid_wraps_and_its_fitter_grows) {
    hs_world *world =
        world_from_ui("{" CORNER(110, 10) ", grid: {cell_size: [50, 20], spacing: [10, 5]},"
                                          " size_fitter: {vertical: preferred},"
                                          " children: [{rect: {}}, {name: B, rect: {}}, {name: C, rect: {}}]}");
    assert_string_equal(screen_box(world, "Box"), "0 0 110 45");
    assert_string_equal(screen_box(world, "B"), "60 25 110 45");
    assert_string_equal(screen_box(world, "C"), "0 0 50 20");
    play(world, "[destroy: B]");
    assert_string_equal(screen_box(world, "Box"), "0 0 110 20");
    hs_world_destroy(world);
}

TEST(an_aspect_fitter_fits_or_envelopes_its_parent) {
    hs_world *world = world_from_ui("{name: Film, rect: {}, aspect_fitter: {ratio: 1}}");
    assert_string_equal(screen_box(world, "Film"), "280 0 1000 720");
    set(world, "Film", "{aspect_fitter: {mode: envelope}}");
    assert_string_equal(screen_box(world, "Film"), "0 -280 1280 1000");
    hs_world_destroy(world);
}

TEST(rects_and_widgets_settle_in_one_frame) {
    hs_world *world = world_from_ui(
        "{name: W, widget: {}, anchors: {target: Cell, left: {}, right: {}, bottom: {}, top: {}},"
        " children: [{name: Inner, rect: {anchor_min: [0, 0], anchor_max: [0.5, 1], size_delta: [0, 0]}}]},"
        "{" CORNER(200, 40) ", stack: {control_size: [true, true]}, children: [{rect: {}}, {name: Cell, rect: {}}]}");
    assert_string_equal(screen_box(world, "Inner"), "100 0 150 40");
    set(world, "Box", "{rect: {size_delta: [400, 40]}}");
    assert_string_equal(screen_box(world, "Inner"), "200 0 300 40");
    hs_world_destroy(world);
}

static const char *random_rect(uint64_t *seed) {
    const float low = (float)random_below(seed, 3) / 4, high = low + (float)random_below(seed, 3) / 4;
    return format(
        "rect: {anchor_min: [%g, %g], anchor_max: [%g, %g], anchored_position: [%u, %u], size_delta: [%u, 40]}", low,
        low, high, high, random_below(seed, 200), random_below(seed, 200), random_below(seed, 300));
}

// The names say what each node is: rects are R0, R2 and so on, and widgets W1, W3.
static const char *name_of(uint32_t index) {
    return format("%c%u", index % 2 ? 'W' : 'R', index);
}

static const char *random_keys(uint64_t *seed, uint32_t index) {
    if (index % 2 == 0)
        return format("%s, graphic: {}", random_rect(seed));
    return format("widget: {}, graphic: {}, anchors: {target: %s, left: {absolute: %u}, right: {absolute: %u},"
                  " bottom: {}, top: {absolute: 20}}",
                  name_of(random_below(seed, index)), random_below(seed, 50), 50 + random_below(seed, 50));
}

static hs_world *build_tree(const uint32_t *parents, const char *const *keys, uint32_t count) {
    hs_world *world = world_from_ui("");
    for (uint32_t i = 0; i < count; i++)
        assert_ok(hs_node_spawn(world, find(world, parents[i] == i ? "UI" : name_of(parents[i])),
                                format("{name: %s, %s}", name_of(i), keys[i]), NULL));
    return world;
}

TEST(laying_out_only_what_changed_agrees_with_starting_afresh) {
    enum { NODES = 40 };
    for (uint64_t round = 1; round <= 20; round++) {
        uint64_t seed = round;
        uint32_t parents[NODES];
        const char *keys[NODES];
        for (uint32_t i = 0; i < NODES; i++) {
            parents[i] = random_below(&seed, i + 1);
            keys[i] = random_keys(&seed, i);
        }
        hs_world *changed = build_tree(parents, keys, NODES);
        for (int change = 0; change < 30; change++) {
            const uint32_t i = random_below(&seed, NODES);
            assert_ok(hs_world_tick(changed));
            set(changed, name_of(i), format("{%s}", keys[i] = random_keys(&seed, i)));
        }
        hs_world *fresh = build_tree(parents, keys, NODES);
        for (uint32_t i = 0; i < NODES; i++) {
            const hs_vec2 point = {random_between(&seed, 0, 1280), random_between(&seed, 0, 720)};
            assert_string_equal(screen_box(changed, name_of(i)), screen_box(fresh, name_of(i)));
            assert_string_equal(hits_at(changed, point.x, point.y), hits_at(fresh, point.x, point.y));
        }
        hs_world_destroy(changed);
        hs_world_destroy(fresh);
    }
}
