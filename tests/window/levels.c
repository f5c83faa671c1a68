// A level on the stage: panning, zooming and framing.
#include "support/window_menu.h"

enum { NEAR_COLOR = 0xc04020, FAR_COLOR = 0x20c040 };

// A unit is 50.5 pixels. Far lies outside the camera's view.
static const char LEVEL[] =
    "hitscope: 1\nnodes:\n"
    "  - {name: Camera, position: [0, 0, -10], camera: {projection: orthographic}, physics2d_raycaster: {}}\n"
    "  - {name: Near, color: '#c04020', collider2d: {size: [2, 2]}}\n"
    "  - {name: Far, position: [40, 3, 0], color: '#20c040', collider2d: {size: [2, 2]}}\n";

static void open_level(void) {
    write_scratch("level.yaml", LEVEL);
    open_window("level.yaml --json");
    WAIT_UNTIL(count_pixels(whole_stage(), NEAR_COLOR) > 8000);
    assert_int_equal(count_pixels(whole_stage(), FAR_COLOR), 0);
}

TEST(a_right_drag_pans_without_a_click_and_clicks_then_land_on_what_is_drawn) {
    open_level();
    drag_with(3, on_stage(100, 100), on_stage(300, 100));
    WAIT_UNTIL(pixel_at(on_stage(584, 252)) == NEAR_COLOR && pixel_at(on_stage(384, 252)) != NEAR_COLOR);
    click(on_stage(584, 252));
    await_report("Pick at 384.5, 252.5 on 768x505: 1 hit");
    press_keys("Escape 0");
    WAIT_UNTIL(pixel_at(on_stage(584, 252)) == BACKDROP_COLOR);
    drag_with(3, on_stage(100, 100), on_stage(100, 100)); // which is a right click
    assert_int_equal(count_occurrences(close_window().out, "\"type\": \"pick\""), 2);
}

TEST(the_wheel_zooms_about_the_pointer) {
    open_level();
    const spot corner = on_stage(384 - 52, 252 - 52);
    for (int notch = 0; notch < 4; notch++) // twice the size
        drag_with(4, corner, corner);
    WAIT_UNTIL(count_pixels(whole_stage(), NEAR_COLOR) > 32000);
    assert_int_equal(pixel_at(on_stage(384 - 40, 252 - 40)), NEAR_COLOR);
    assert_int_equal(pixel_at(on_stage(384 - 60, 252 - 40)), BACKDROP_COLOR);
    close_window();
}

TEST(a_node_beyond_the_screen_is_brought_into_sight_and_framed) {
    open_level();
    select_node("Far");
    WAIT_UNTIL(count_pixels(whole_stage(), SELECTION_COLOR) > 300 && count_pixels(whole_stage(), NEAR_COLOR) == 0);
    const size_t outline = count_pixels(whole_stage(), SELECTION_COLOR);
    press_keys("z");
    WAIT_UNTIL(count_pixels(whole_stage(), SELECTION_COLOR) > 2 * outline);
    press_keys("Escape z"); // both of them
    WAIT_UNTIL(count_pixels(whole_stage(), NEAR_COLOR) > 400 && count_pixels(whole_stage(), NEAR_COLOR) < 2000);
    close_window();
}
