#include "support/worlds.h"

// Button covers 590..690 by 310..410 inside Panel, and Bin is 300 to its right.
static const char *events_of(const char *panel, const char *button, const char *script) {
    hs_world *world = world_from_ui(
        format("{name: Panel, rect: {size_delta: [300, 300]}, graphic: {}, handles: [%s], children: ["
               " {name: Button, rect: {}, graphic: {}, handles: [%s], children: [{rect: {}, graphic: {}}]}]},"
               "{name: Bin, rect: {anchored_position: [300, 0]}, graphic: {}, handles: [drop]}",
               panel, button));
    const char *events = play(world, script);
    hs_world_destroy(world);
    return events;
}

TEST(a_click_bubbles_from_the_top_hit_to_its_nearest_handler) {
    const char *click = "[move: [640, 360], press: left, release: left]";
    assert_string_equal(events_of("click", "down, up, click", click), "down Button, up Button, click Button");
    assert_string_equal(events_of("click", "", click), "click Panel");
}

TEST(a_release_elsewhere_is_no_click) {
    assert_string_equal(events_of("", "up, click", "[move: [640, 360], press: left, move: [0, 0], release: left]"),
                        "up Button");
}

TEST(hover_enters_upward_and_leaves_to_nothing_in_order_of_entry) {
    const char *hover = "enter, exit";
    assert_string_equal(events_of(hover, hover, "[move: [640, 360], move: [520, 360]]"),
                        "enter Button, enter Panel, exit Button");
    assert_string_equal(events_of(hover, hover, "[move: [520, 360], move: [640, 360], move: [0, 0]]"),
                        "enter Panel, enter Button, exit Panel, exit Button");
}

TEST(a_drag_begins_after_ten_pixels_and_takes_the_press_from_a_button) {
    const char *drag = "begin_drag, drag, end_drag";
    assert_string_equal(events_of(drag, "click", "[move: [640, 360], press: left, move: [649, 360], release: left]"),
                        "click Button");
    assert_string_equal(events_of(drag, "up, click",
                                  "[move: [640, 360], press: left, move: [650, 360], move: [940, 360], release: left]"),
                        "begin_drag Panel, up Button, drag Panel, drag Panel, drop Bin, end_drag Panel");
}

TEST(scrolling_goes_to_the_nearest_handler_unless_it_is_zero) {
    assert_string_equal(events_of("scroll", "", "[move: [640, 360], scroll: [0, 0], scroll: [0, 1]]"), "scroll Panel");
}

TEST(a_still_pointer_notices_what_moves_or_dies_under_it) {
    assert_string_equal(
        events_of("", "enter, exit", "[move: [640, 360], set: {node: Button, rect: {anchored_position: [99, 0]}}]"),
        "enter Button, exit Button");
    assert_string_equal(events_of("", "up, click", "[move: [640, 360], press: left, destroy: Button, release: left]"),
                        "");
}

TEST(a_control_runs_its_actions_only_while_it_is_interactable) {
    hs_world *world = world_from_ui("{name: Lamp}, {name: Switch, rect: {}, graphic: {}, handles: [click],"
                                    " control: {on_click: [toggle: Lamp]}}");
    const char *click = "[move: [640, 360], press: left, release: left]";
    play(world, click);
    assert_false(hs_node_is_active(world, find(world, "Lamp")));
    set(world, "Switch", "{control: {interactable: false}}");
    play(world, click);
    assert_false(hs_node_is_active(world, find(world, "Lamp")));
    hs_world_destroy(world);
}
