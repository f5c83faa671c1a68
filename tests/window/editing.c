// Edits: by dragging, in the Properties tab, and through the dialogs.
#include "support/window_menu.h"

// The Properties tab's controls, for a widget with anchors.
static const spot LEFT_FROM_CENTER = {1143, 176}, RIGHT_TARGET = {1060, 204}, TOP_ABSOLUTE = {1244, 260},
                  ON_ENABLE = {1142, 288}, NAME = {1140, 326}, LAYER = {1140, 374};

static const char *saved_layout(void) {
    return hitscope("layout \"$SCRATCH/menu.yaml\" --size 768x505 --json").out;
}

TEST(a_drag_moves_the_offsets_and_is_undone_redone_and_saved) {
    open_menu("--select Play");
    drag(on_stage(620, 120), on_stage(520, 320));
    WAIT_UNTIL(title_is("*menu.yaml"));
    await_report("Pick at 548, 330.5 ");
    press_keys("ctrl+z");
    WAIT_UNTIL(title_is("menu.yaml"));
    await_report("Pick at 648, 130.5 ");
    press_keys("ctrl+y");
    drag(on_stage(468, 310), on_stage(448, 310));
    await_report("Pick at 538, 330.5 ");
    assert_contains(save_menu(), "left: {relative: 1, absolute: -320}");
    assert_contains(saved_layout(), "\"screen\": [448, 300.5, 628, 360.5]");
    assert_string_equal(read_text(scratch_path("menu.yaml.bak")), MENU);
    assert_lacks(close_window().out, "\"click\"");
}

TEST(switching_a_reference_target_or_update_mode_leaves_the_widget_put) {
    open_menu("--select Play --show properties");
    const char *before = saved_layout();
    click(LEFT_FROM_CENTER);
    click(RIGHT_TARGET);
    press_keys("Down Down Return");
    click(ON_ENABLE);
    const char *saved = save_menu();
    assert_contains(saved, "left: {relative: 0.5, absolute: 184}");
    assert_contains(saved, "right: {target: UI/Buy, absolute: 528}");
    assert_contains(saved, "update: on_enable");
    assert_string_equal(saved_layout(), before);
    close_window();
}

TEST(a_guide_label_edits_only_beside_the_properties_tab) {
    const spot left_label = on_stage(545, 130);
    open_menu("--select Play");
    WAIT_UNTIL(count_pixels(whole_stage(), GUIDE_COLOR) > 0);
    click(left_label);
    WAIT_UNTIL(has(window_output(), "\"at\": [545.5, 130.5]"));
    assert_true(title_is("menu.yaml"));
    select_node("Play");
    press_keys("p");
    click(left_label);
    assert_contains(save_menu(), "left: {absolute: 568}");
    close_window();
}

TEST(properties_are_edited_in_place_and_a_bad_value_is_refused) {
    open_menu("--select Play --show properties");
    enter_text(LAYER, "many");
    WAIT_UNTIL(count_pixels(whole_stage(), ERROR_COLOR) > 0);
    assert_true(title_is("menu.yaml"));
    enter_text(TOP_ABSOLUTE, "200");
    enter_text(NAME, "Start");
    await_selection("UI/Start");
    assert_contains(save_menu(), "name: Start");
    assert_contains(saved_layout(), "\"screen\": [568, 100.5, 728, 200.5]");
    close_window();
}

TEST(a_component_is_added_from_its_menu_and_taken_away_by_undo) {
    static const spot COMPONENT_MENU = {1100, 319};
    write_scratch("menu.yaml", "{hitscope: 1, nodes: [{name: Bare}]}");
    open_window("menu.yaml --select Bare --show properties");
    click(COMPONENT_MENU);
    press_keys("Down Return");
    assert_contains(save_menu(), "camera: {}");
    press_keys("ctrl+z");
    assert_lacks(save_menu(), "camera");
    close_window();
}

TEST(an_inactive_node_with_a_chinese_name_is_reached_and_activated) {
    open_menu("--select Veil");
    press_keys("Down");
    await_selection("UI/秘密");
    press_keys("a Escape");
    WAIT_UNTIL(pixel_at(on_stage(120, 330)) == SECRET_COLOR);
    assert_lacks(save_menu(), "active: false");
    close_window();
}

TEST(a_file_is_added_under_the_selection_by_its_path_or_by_a_drop) {
    write_scratch("parts/badge.yaml", "{hitscope: 1, nodes: [{name: Badge, collider: {}}]}");
    const char *star = write_scratch("star.yaml", "{hitscope: 1, nodes: [{name: Star}]}");
    open_menu("--select Block");
    press_keys("ctrl+shift+o");
    type_text("parts/badge.yaml");
    press_keys("Return");
    select_node("Badge");
    await_selection("Block/Badge");
    press_keys("ctrl+shift+o");
    drop_file(star);
    select_node("Star");
    await_selection("Block/Badge/Star");
    assert_contains(save_menu(), "name: Star");
    close_window();
}

TEST(quitting_asks_before_it_drops_edits) {
    open_menu("--select Play --show properties");
    enter_text(NAME, "Start");
    press_keys("ctrl+q Escape");
    await_selection("UI/Start");
    press_keys("ctrl+q d");
    await_exit();
    assert_string_equal(read_text(scratch_path("menu.yaml")), MENU);

    open_menu("--select Play --show properties");
    enter_text(NAME, "Start");
    press_keys("ctrl+q Return");
    await_exit();
    assert_contains(read_text(scratch_path("menu.yaml")), "name: Start");
}
