#include "platform/scratch.h"

#include "support/strings.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

bool scratch_open(scratch_folder *scratch) {
    const char *parent = getenv("TMPDIR");
    hs_text path = {0};
    *scratch = (scratch_folder){
        .path = copy_string(text_set(&path, "%s/hitscope-XXXXXX", parent && *parent ? parent : "/tmp"))};
    hs_text_free(&path);
    if (!mkdtemp(scratch->path))
        return false;
    LIST_ADD(&scratch->made, copy_string(scratch->path));
    return true;
}

static char *path_in(const scratch_folder *scratch, const char *name) {
    hs_text path = {0};
    char *copy = copy_string(text_set(&path, "%s/%s", scratch->path, name));
    hs_text_free(&path);
    return copy;
}

// Takes over the path.
static bool remember(scratch_folder *scratch, char *path, bool is_made) {
    if (is_made)
        LIST_ADD(&scratch->made, path);
    else
        free(path);
    return is_made;
}

bool scratch_add_folder(scratch_folder *scratch, const char *name) {
    char *path = path_in(scratch, name);
    return remember(scratch, path, mkdir(path, S_IRWXU) == 0);
}

bool scratch_add_file(scratch_folder *scratch, const char *name, const hs_text *bytes) {
    char *path = path_in(scratch, name);
    FILE *file = fopen(path, "wbx"); // which never writes through a link
    if (!remember(scratch, path, file != NULL) || !file)
        return false;
    const bool is_written = fwrite(hs_text_chars(bytes), 1, bytes->length, file) == bytes->length;
    return fclose(file) == 0 && is_written;
}

bool scratch_add_link(scratch_folder *scratch, const char *name, const char *target) {
    char *path = path_in(scratch, name);
    return remember(scratch, path, symlink(target, path) == 0);
}

void scratch_close(scratch_folder *scratch) {
    for (size_t i = scratch->made.count; i-- > 0;) {
        remove(scratch->made.items[i]);
        free(scratch->made.items[i]);
    }
    LIST_FREE(&scratch->made);
    replace_string(&scratch->path, NULL);
}
