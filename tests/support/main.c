#include "support/test.h"

static struct CMUnitTest tests[256];
static size_t test_count;
static const char *group;

void sign_up(const char *file, struct CMUnitTest test) {
    if (test_count == COUNT(tests))
        abort();
    group = file;
    tests[test_count++] = test;
}

int main(int argc, char **argv) {
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return _cmocka_run_group_tests(group, tests, test_count, NULL, NULL) != 0;
}
