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

static const char *scratch_folder(void) {
    static bool made;
    if (!made) {
        assert_non_null(mkdtemp(scratch));
        setenv("SCRATCH", scratch, 1);
        atexit(remove_scratch);
        made = true;
    }
    return scratch;
}

const char *scratch_path(const char *name) {
    for (const char *slash = strchr(name, '/'); slash; slash = strchr(slash + 1, '/'))
        mkdir(format("%s/%.*s", scratch_folder(), (int)(slash - name), name), 0777);
    return format("%s/%s", scratch_folder(), name);
}

const char *write_scratch_bytes(const char *name, const void *bytes, size_t size) {
    const char *path = scratch_path(name);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    return path;
}

const char *write_scratch(const char *name, const char *text) {
    return write_scratch_bytes(name, text, strlen(text));
}

const char *read_text(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return NULL;
    hs_text text = {0};
    char chunk[4096];
    for (size_t size; (size = fread(chunk, 1, sizeof chunk, file)) > 0;)
        hs_text_append(&text, chunk, size);
    fclose(file);
    return keep_text(&text);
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
