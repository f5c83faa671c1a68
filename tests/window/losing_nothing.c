// Saving and quitting lose neither the user's edits nor another editor's.
#include "support/unity_text.h"
#include "support/window_menu.h"

// It has no comment, so nothing but the change itself asks for a copy.
static const char THEIRS[] = "{hitscope: 1, nodes: [{name: Theirs}]}\n";

static bool shows_edit(void) {
    return pixel_at(on_stage(60, 330)) == SECRET_COLOR;
}

static void open_and_edit(void) {
    shell("rm -f \"$SCRATCH\"/*.bak");
    open_menu("--select 秘密");
    press_keys("a Escape");
    WAIT_UNTIL(shows_edit() && title_is("*menu.yaml"));
}

static void await_question(void) {
    WAIT_UNTIL(!shows_edit()); // under the dialog's shade
}

static void check_that_both_are_kept(const char *theirs, outcome result) {
    assert_contains(read_text(scratch_path("menu.yaml")), "秘密");
    assert_lacks(read_text(scratch_path("menu.yaml")), "active: false");
    assert_non_null(read_text(scratch_path("menu.yaml.bak")));
    assert_string_equal(read_text(scratch_path("menu.yaml.bak")), theirs);
    assert_null(read_text(scratch_path("menu.yaml.2.bak")));
    assert_contains(result.err, "menu.yaml had changed on disk; that version is kept as ");
}

TEST(a_change_made_during_the_question_on_quitting_is_kept) {
    open_and_edit();
    press_close_button();
    await_question();
    write_scratch("menu.yaml", THEIRS);
    press_keys("Return");
    check_that_both_are_kept(THEIRS, await_exit());
}

TEST(a_change_that_was_passed_over_for_ones_own_edits_is_kept) {
    open_and_edit();
    write_scratch("menu.yaml", THEIRS);
    await_question();
    press_keys("Return");
    save_menu();
    check_that_both_are_kept(THEIRS, close_window());
}

TEST(a_change_with_a_typo_is_kept) {
    static const char typo[] = "hitscope: 1\nnodes: [{name: Theirs, colider: {}}]\n";
    shell("rm -f \"$SCRATCH\"/*.bak");
    open_menu("--select 秘密");
    write_scratch("menu.yaml", typo);
    WAIT_UNTIL(has(window_errors(), "colider"));
    press_keys("a");
    save_menu();
    check_that_both_are_kept(typo, close_window());
}

TEST(ones_own_save_is_no_change_on_disk) {
    open_and_edit();
    save_menu();
    shell("rm -f \"$SCRATCH\"/*.bak");
    press_keys("ctrl+z");
    save_menu();
    assert_lacks(close_window().err, "changed on disk");
    assert_null(read_text(scratch_path("menu.yaml.bak")));
}

TEST(the_close_button_only_asks_however_often_it_is_pressed) {
    open_and_edit();
    press_keys("ctrl+f"); // an entry that has the keyboard must give it up
    for (int i = 0; i < 3; i++)
        press_close_button();
    await_question();
    press_keys("Escape");
    WAIT_UNTIL(shows_edit());
    assert_lacks(save_menu(), "active: false");
    close_window();
}

TEST(a_minimised_window_comes_back_to_ask) {
    open_and_edit();
    set_window_mapped(false);
    press_close_button();
    WAIT_UNTIL(window_is_mapped());
    WAIT_UNTIL(pixel_at((spot){640, 290}) != 0 && !shows_edit());
    assert_true(title_is("*menu.yaml"));
}

TEST(a_second_interrupt_ends_the_program_and_keeps_the_edits) {
    open_and_edit();
    interrupt_window();
    await_question();
    interrupt_window();
    assert_contains(await_exit().err, "the unsaved edits are kept as ");
    assert_string_equal(read_text(scratch_path("menu.yaml")), MENU);
    const char *kept = shell("cat \"$SCRATCH\"/data/hitscope/unsaved-*").out;
    assert_contains(kept, "秘密");
    assert_lacks(kept, "active: false");
}

TEST(a_warning_names_the_file_that_it_is_about) {
    write_scratch("Game/ProjectSettings/TimeManager.asset", "TimeManager:\n  Fixed Timestep: [\n");
    write_scratch("Game/Assets/Menu.unity", UNITY(overlay()));
    open_window("Game/Assets/Menu.unity");
    await_report("TimeManager.asset");
    close_window();
}
