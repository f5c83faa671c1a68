// The sample Unity project.
#include "support/programs.h"

// Runs the program in an empty folder, for a user whose own files are in the scratch folder too.
#define as_newcomer(arguments)                                                                                         \
    shell("mkdir -p \"$SCRATCH/empty\" && cd \"$SCRATCH/empty\" && XDG_DATA_HOME=\"$SCRATCH/data\" "                   \
          "env -u DISPLAY -u WAYLAND_DISPLAY \"$HITSCOPE\" %s",                                                        \
          arguments)

TEST(the_sample_opens_by_name_from_any_folder_and_is_unpacked_whole) {
    assert_contains(as_newcomer("tree game").out, "Credits");
    assert_contains(as_newcomer("tree game/Level").out, "Player");
    assert_contains(as_newcomer("tree game/Assets/Prefabs/ShopRow.prefab").out, "Buy");
    assert_int_equal(as_newcomer("tree game/Nowhere").status, 2);
    assert_int_equal(shell("diff -r assets/game \"$SCRATCH\"/data/hitscope/*/game").status, 0);
    assert_int_equal(shell("rm -r \"$SCRATCH\"/data/hitscope/*/game/Assets/Sprites").status, 0);
    assert_int_equal(as_newcomer("tree game").status, 0);
    assert_int_equal(shell("diff -r assets/game \"$SCRATCH\"/data/hitscope/*/game").status, 0);
}

TEST(a_folder_of_the_users_own_comes_before_the_sample) {
    write_scratch("mine/game/Level", "{hitscope: 1, nodes: [{name: Mine}]}");
    assert_contains(shell("cd \"$SCRATCH/mine\" && \"$HITSCOPE\" tree game/Level").out, "Mine");
}

TEST(with_nowhere_to_unpack_the_sample_the_error_says_so) {
    const outcome run = shell("XDG_DATA_HOME=%s \"$HITSCOPE\" tree game", write_scratch("not-a-folder", ""));
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "the sample project cannot be unpacked");
}
