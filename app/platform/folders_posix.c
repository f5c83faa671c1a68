#include "platform/system.h"

#include "support/strings.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

// A backslash is a character like any other here.
void tidy_path(char *path) { // NOLINT(readability-non-const-parameter): on Windows it is written to
    (void)path;
}

const char *home_folder(void) {
    return getenv("HOME");
}

bool make_folder(const char *path) {
    return mkdir(path, S_IRWXU | S_IRWXG | S_IRWXO) == 0;
}

bool make_temporary_folder(hs_text *out) {
    const char *parent = getenv("TMPDIR");
    text_set(out, "%s/hitscope-XXXXXX", parent && *parent ? parent : "/tmp");
    return out->chars && mkdtemp(out->chars);
}

bool make_link(const char *path, const char *target) {
    return symlink(target, path) == 0;
}

void remove_path(const char *path) {
    remove(path);
}
