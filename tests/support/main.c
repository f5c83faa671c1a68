#include "support/test.h"

static struct CMUnitTest tests[256];
static int lines[COUNT(tests)];
static size_t test_count;
static const char *group;

// Tests run in the order of their lines, which is not that of constructors on every system.
void sign_up(const char *file, int line, struct CMUnitTest test) {
    if (test_count == COUNT(tests))
        abort();
    group = file;
    size_t at = test_count++;
    for (; at > 0 && lines[at - 1] > line; at--) {
        tests[at] = tests[at - 1];
        lines[at] = lines[at - 1];
    }
    tests[at] = test;
    lines[at] = line;
}

int main(int argc, char **argv) {
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return _cmocka_run_group_tests(group, tests, test_count, NULL, NULL) != 0;
}
