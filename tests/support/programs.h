// Scratch files, and runs of the program that is under test. Tests start in the project's root.
#ifndef TESTS_SUPPORT_PROGRAMS_H
#define TESTS_SUPPORT_PROGRAMS_H

#include "support/test.h"

typedef struct outcome {
    int status; // 128 + the signal, if one ended it
    const char *out, *err;
} outcome;

// A path in a folder of this program's own, which is removed when it ends. The folders on the way are made.
const char *scratch_path(const char *name);
// These two return the path.
const char *write_scratch(const char *name, const char *text);
const char *write_scratch_bytes(const char *name, const void *bytes, size_t size);
// Null if there is no such file.
const char *read_text(const char *path);

typedef struct file_list {
    const char *folder, *ending;
    const char *paths[64]; // in no order
    size_t count;
} file_list;

// The files of a folder whose names end so. There must be some.
file_list files_in(const char *folder, const char *ending);

// The rest is written once for each system.

const char *scratch_folder(void);
void make_one_folder(const char *path);

// Runs a shell command, in which $HITSCOPE is the program and $SCRATCH the scratch folder.
outcome shell(const char *pattern, ...) __attribute__((format(printf, 1, 2)));
// Runs the program with no display. The shell reads the arguments.
#define hitscope(...) shell("env -u DISPLAY -u WAYLAND_DISPLAY \"$HITSCOPE\" " __VA_ARGS__)

#endif
