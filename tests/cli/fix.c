// `hitscope fix`, and the answer of --why.
#include "support/unity_text.h"

#define IN_GAME(arguments) shell("cd \"$SCRATCH/Game\" && \"$HITSCOPE\" " arguments)

static void write_game(void) {
    write_scratch("Game/ProjectSettings/ProjectVersion.txt", "m_EditorVersion: 2022.3.5f1\n");
    write_asset("Game/Assets/Veil.prefab", 1,
                UNITY(ui_object(20, "Veil", 0, STRETCH), script(22, IMAGE, "m_RaycastTarget: 1")));
    write_asset("Game/Assets/Page.prefab", 2, UNITY(instance(100, 1, 0, "", "")));
    write_asset("Game/Assets/Other.unity", 3, UNITY(overlay(), instance(100, 2, 10, "", "")));
    write_asset("Game/Assets/Main menu.unity", 4,
                UNITY(overlay(), event_system(900, "", ""), button(20, "Play", 10, ""), ui_object(30, "Logo", 10, ""),
                      script(32, IMAGE, "m_RaycastTarget: 0"), instance(100, 1, 10, "", "")));
}

TEST(why_leads_with_its_answer_and_its_record_has_the_fixes) {
    write_game();
    const char *out = IN_GAME("pick 'Assets/Main menu.unity' --why Play").out;
    assert_ptr_equal(strstr(out, "Canvas/Play is covered by Canvas/Veil"), out);
    assert_lacks(out, "Rejected");
    assert_contains(IN_GAME("pick 'Assets/Main menu.unity' --why Play -v").out, "Rejected: Canvas/Logo");
    assert_contains(IN_GAME("pick 'Assets/Main menu.unity' --why Play --json").out,
                    "\"fixes\": [{\"node\": \"Canvas/Veil\", \"component\": \"Image\", \"field\": \"m_RaycastTarget\", "
                    "\"value\": \"0\", \"source\": \"Assets/Veil.prefab:17\"}]");
}

TEST(the_patch_applies_and_the_users_of_a_prefab_are_counted) {
    write_game();
    const outcome run = IN_GAME("fix 'Assets/Main menu.unity' --why Play > ../fix.patch");
    assert_int_equal(run.status, 0);
    assert_contains(run.err, "This changes the prefab Veil.prefab, which 3 files use.");
    assert_contains(read_text(scratch_path("Game/Assets/Veil.prefab")), "m_RaycastTarget: 1");
    assert_int_equal(shell("cd \"$SCRATCH/Game\" && patch -p1 < ../fix.patch").status, 0);
    const outcome again = IN_GAME("fix 'Assets/Main menu.unity' --why Play");
    assert_int_equal(again.status, 0);
    assert_string_equal(again.out, "");
    assert_contains(again.err, "there is nothing to fix");
}

TEST(write_changes_the_file_and_keeps_its_mode) {
    write_game();
    shell("chmod 640 \"$SCRATCH/Game/Assets/Veil.prefab\"");
    const outcome run = IN_GAME("fix 'Assets/Main menu.unity' --why Play --write");
    assert_int_equal(run.status, 0);
    assert_string_equal(run.out, "");
    assert_contains(run.err, "Changed Assets/Veil.prefab");
    assert_contains(IN_GAME("pick 'Assets/Main menu.unity' --why Play --json").out, "\"outcome\": \"delivered\"");
    assert_string_equal(shell("stat -c %%a \"$SCRATCH/Game/Assets/Veil.prefab\"").out, "640\n");
}

TEST(status_1_means_that_no_value_would_do_and_2_bad_usage) {
    write_game();
    const outcome run = IN_GAME("fix 'Assets/Main menu.unity' --why Logo --write");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "no change of saved values would do");
    assert_contains(read_text(scratch_path("Game/Assets/Veil.prefab")), "m_RaycastTarget: 1");
    assert_int_equal(IN_GAME("fix 'Assets/Main menu.unity'").status, 2);
    assert_int_equal(IN_GAME("fix 'Assets/Main menu.unity' --why Nobody").status, 2);
}
