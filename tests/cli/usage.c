#include "support/programs.h"

TEST(version_and_help_exit_with_0) {
    outcome run = hitscope("--version");
    assert_int_equal(run.status, 0);
    assert_string_equal(run.out, "hitscope " HS_VERSION "\n");
    run = hitscope("pick --help");
    assert_int_equal(run.status, 0);
    assert_contains(run.out, "--why NODE");
}

TEST(bad_usage_is_explained_with_status_2) {
    static const char *const cases[][2] = {
        {"pik shop", "not a command"},
        {"pick shop", "--at"},
        {"pick shop --at 3", "X,Y"},
        {"pick shop --at nan,3", "X,Y"},
        {"pick shop --why By", "did you mean \"Shop/Buy\""},
        {"tree shop --sise 3x3", "did you mean --size"},
        {"tree shop --size 16385x9", "16,384"},
        {"tree shop --ordering new", "classic"},
        {"tree nowhere.yaml", "nowhere.yaml: cannot read"},
        {"play shop", "script"},
        {"convert shop", "-o"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const outcome run = hitscope("%s", cases[i][0]);
        assert_int_equal(run.status, 2);
        assert_string_equal(run.out, "");
        assert_contains(run.err, cases[i][1]);
    }
}

TEST(a_bad_scene_gets_file_line_column_and_cause) {
    const char *path = write_scratch("my 场景.yaml", "hitscope: 1\nnodes:\n  - colider: {}\n");
    const outcome run = hitscope("tree '%s' --json", path);
    assert_int_equal(run.status, 2);
    assert_string_equal(run.out, "");
    assert_contains(run.err, format("%s:3:5: ", path));
    assert_contains(run.err, "did you mean \"collider\"");
}

TEST(with_no_display_the_commands_that_need_none_are_named) {
    const outcome run = hitscope("demo");
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "no display");
    assert_contains(run.err, "pick, layout, play, tree, convert and check");
}

TEST(a_full_disk_or_a_closed_pipe_never_exits_with_0) {
    const char *script = write_scratch("long.yaml", "[frames: 3000]");
    assert_int_equal(hitscope("tree shop >/dev/full").status, 2);
    assert_int_equal(hitscope("convert shop -o /dev/full").status, 2);
    const outcome run = shell("{ \"$HITSCOPE\" play demo %s --json; echo \"status $?\" >&2; } | head -c 1", script);
    assert_contains(run.err, "status 2");
}
