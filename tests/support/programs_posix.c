#include "support/programs.h"

#include <ftw.h>
#include <spawn.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static char scratch[] = "/tmp/hitscope-test-XXXXXX";

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static void remove_scratch(void) {
    nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

const char *scratch_folder(void) {
    static bool made;
    if (!made) {
        assert_non_null(mkdtemp(scratch));
        setenv("SCRATCH", scratch, 1);
        atexit(remove_scratch);
        made = true;
    }
    return scratch;
}

void make_one_folder(const char *path) {
    mkdir(path, 0777);
}

outcome shell(const char *pattern, ...) {
    char command[8192];
    va_list arguments;
    va_start(arguments, pattern);
    const int length = vsnprintf(command, sizeof command, pattern, arguments);
    va_end(arguments);
    assert_in_range(length, 1, sizeof command - 1);

    assert_non_null(getenv("HITSCOPE"));
    const char *out = scratch_path(".out"), *err = scratch_path(".err");
    char *const argv[] = {"sh", "-c", (char *)format("{ %s\n} </dev/null >%s 2>%s", command, out, err), NULL};
    pid_t child = 0;
    int status = 0;
    assert_int_equal(posix_spawnp(&child, "sh", NULL, NULL, argv, environ), 0);
    assert_int_equal(waitpid(child, &status, 0), child);
    const outcome result = {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read_text(out),
                            read_text(err)};
    assert_lacks(result.err, "Sanitizer");
    assert_lacks(result.err, "runtime error");
    return result;
}
