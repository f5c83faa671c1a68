#include "support/programs.h"

TEST(version_and_help_exit_with_0) {
    outcome run = hitscope("--version");
    assert_int_equal(run.status, 0);
    assert_string_equal(run.out, "hitscope " HS_VERSION "\n");
    run = hitscope("pick --help");
    assert_int_equal(run.status, 0);
    assert_contains(run.out, "--why NODE");
}
