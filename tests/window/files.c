// Opening, reloading and saving under another name.
#include "support/unity_text.h"
#include "support/window_menu.h"

static const char WALL[] = "{hitscope: 1, nodes: [{name: UI, canvas: {}, graphic_raycaster: {}, children: [\n"
                           "  {name: Play, rect: {size_delta: [4000, 4000]}, graphic: {color: '#20c040'}}]}]}\n";

static bool shows_wall(void) {
    return pixel_at(on_stage(100, 400)) == SECRET_COLOR;
}

TEST(a_saved_file_is_reloaded_and_a_broken_one_keeps_the_last_good_scene) {
    open_menu("");
    write_scratch("menu.yaml", "hitscope: 1\nnodes: [{name: A, colider: {}}]\n");
    WAIT_UNTIL(has(window_errors(), "menu.yaml:2:19: unknown key \"colider\""));
    WAIT_UNTIL(count_pixels(whole_stage(), ERROR_COLOR) > 0);
    click(on_stage(650, 130));
    await_selection("UI/Play");
    move_pointer((spot){0, 0});
    write_scratch("menu.yaml", WALL);
    WAIT_UNTIL(count_pixels(whole_stage(), SECRET_COLOR) > 300000 && count_pixels(whole_stage(), ERROR_COLOR) == 0);
    await_report("UI/Play");
    close_window();
}

TEST(escape_closes_a_load_error) {
    open_menu("");
    drop_file(write_scratch("broken.yaml", "nodes: ["));
    WAIT_UNTIL(count_pixels(whole_stage(), ERROR_COLOR) > 0);
    press_keys("Escape");
    WAIT_UNTIL(count_pixels(whole_stage(), ERROR_COLOR) == 0);
    assert_true(title_is("menu.yaml"));
    close_window();
}

TEST(a_reload_asks_before_it_drops_edits) {
    open_menu("--select 秘密");
    press_keys("a Escape");
    WAIT_UNTIL(pixel_at(on_stage(60, 330)) == SECRET_COLOR);
    write_scratch("menu.yaml", WALL);
    WAIT_UNTIL(pixel_at(on_stage(60, 330)) != SECRET_COLOR); // under the dialog's shade
    press_keys("Return");
    WAIT_UNTIL(pixel_at(on_stage(60, 330)) == SECRET_COLOR);
    assert_true(title_is("*menu.yaml") && !shows_wall());
    press_keys("F5 d");
    WAIT_UNTIL(title_is("menu.yaml") && shows_wall());
    close_window();
}

TEST(a_dropped_file_is_opened_with_its_whole_tree_shown) {
    open_menu("");
    select_node("Veil");
    drop_file(write_scratch("墙.yaml", WALL));
    WAIT_UNTIL(title_is("墙.yaml") && shows_wall());
    press_keys("Down");
    await_selection("UI");
    close_window();
}

TEST(the_open_dialog_survives_a_typo_and_completes_with_tab) {
    write_scratch("levels/wall one.yaml", WALL);
    write_scratch("levels/wall two.yaml", WALL);
    write_scratch("levels/wall two.yaml.meta", "");
    open_window_with("HOME=\"$SCRATCH\"", "shop");
    press_keys("ctrl+o");
    type_text("~/lex");
    press_keys("Return BackSpace Tab Tab t Tab Return");
    WAIT_UNTIL(title_is("wall two.yaml") && shows_wall());
    close_window();
}

TEST(a_built_in_scene_is_saved_under_a_new_name_and_a_file_is_replaced_only_when_asked) {
    write_scratch("taken.yaml", WALL);
    open_window("shop");
    press_keys("ctrl+s");
    type_text("taken.yaml");
    press_keys("Return Escape ctrl+s");
    type_text("missing/mine.yaml");
    press_keys("Return Home Delete Delete Delete Delete Delete Delete Delete Delete Return");
    WAIT_UNTIL(title_is("mine.yaml"));
    assert_string_equal(read_text(scratch_path("taken.yaml")), WALL);
    assert_string_equal(read_text(scratch_path("mine.yaml")), hitscope("convert shop -o -").out);
    close_window();
}

TEST(the_gallery_is_reached_by_menu_and_by_key) {
    static const char *const names[] = {"demo", "order", "anchors", "triggers", "pile", "shop"};
    open_menu("");
    click((spot){150, 20});
    press_keys("Down Down Return");
    WAIT_UNTIL(title_is("order"));
    for (size_t i = 0; i < COUNT(names); i++) {
        press_keys(format("%zu", i + 1));
        WAIT_UNTIL(title_is(names[i]));
    }
    assert_string_equal(close_window().err, "");
}

TEST(a_unity_scene_opens_at_the_size_that_it_was_made_for) {
    const char *scaler = script(14, SCALER, "m_UiScaleMode: 1|m_ReferenceResolution: {x: 750, y: 1334}");
    write_scratch("Tall.unity", UNITY(overlay(), scaler));
    open_window("Tall.unity --record tall.yaml");
    WAIT_UNTIL(has(read_text(scratch_path("tall.yaml")), "resize: [750, 1334]"));
    close_window();
    assert_lacks(read_text(scratch_path("tall.yaml")), "resize: [768, 505]");
}

TEST(a_unity_scene_opens_paused_and_is_never_saved_over) {
    static const char scene[] = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n"
                                "--- !u!1 &1\nGameObject:\n  m_Name: Thing\n  m_IsActive: 1\n"
                                "  m_Component:\n  - component: {fileID: 2}\n"
                                "--- !u!4 &2\nTransform:\n  m_GameObject: {fileID: 1}\n  m_Father: {fileID: 0}\n";
    const char *path = write_scratch("Level.unity", scene);
    open_window("Level.unity --record input.yaml");
    assert_contains(read_text(scratch_path("input.yaml")), "{pause: true}");
    press_keys("ctrl+s");
    type_text("Level.unity");
    press_keys("Return Escape ctrl+s Return");
    WAIT_UNTIL(title_is("Level.yaml"));
    assert_string_equal(read_text(path), scene);
    assert_contains(read_text(scratch_path("Level.yaml")), "name: Thing");
    close_window();
}
