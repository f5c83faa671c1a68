// Finding the files to check.
#include "cli/check.h"

#include "support/strings.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

static bool has_ending(const char *path, const char *ending) {
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, ending) == 0;
}

// Other YAML and JSON, such as scripts and CI settings, lie in the same folders.
static bool looks_like_scene(const char *path) {
    enum { HEAD = 65536 };
    FILE *file = fopen(path, "rb");
    if (!file)
        return true; // so that it is reported as unreadable
    char *head = allocate(HEAD + 2, 1);
    size_t length = 1;
    head[0] = '\n';
    for (int byte; length <= HEAD && (byte = getc(file)) != EOF;)
        if (byte != 0 && byte < 0x80) // which sees through UTF-16 and a byte order mark
            head[length++] = (char)byte;
    fclose(file);
    bool found = false;
    for (const char *at = head + 1; *at && !found; at++) {
        const bool starts_key = at[-1] == '\n' || at[-1] == '{' || at[-1] == '"' || at[-1] == '\'';
        if (!starts_key || strncasecmp(at, "hitscope", 8) != 0)
            continue;
        const char *colon = at + 8 + strspn(at + 8, "\"' "),
                   *value = *colon == ':' ? colon + 1 + strspn(colon + 1, "\"' ") : "";
        const size_t version = strspn(value, "0123456789");
        found = version > 0 && value[version] != '.'; // and not a dependency on "hitscope": "0.1.0"
    }
    free(head);
    return found;
}

static bool is_wanted(const char *path) {
    return hs_is_unity_path(path) ||
           ((has_ending(path, ".yaml") || has_ending(path, ".yml") || has_ending(path, ".json")) &&
            looks_like_scene(path));
}

typedef struct lister {
    file_list *files;
    lookup seen; // by identity
} lister;

static void add_file(lister *l, const char *path, uint64_t identity) {
    if (identity && lookup_get(&l->seen, identity) != NOT_FOUND)
        return;
    lookup_put(&l->seen, identity, 0);
    LIST_ADD(l->files, (checked_file){.path = copy_string(path)});
}

static hs_status add_if_wanted(void *user, const char *path, uint64_t identity) {
    if (is_wanted(path))
        add_file(user, path, identity);
    return HS_OK;
}

static void add_unreadable(void *user, const hs_error *error) {
    const lister *l = user;
    LIST_ADD(l->files, (checked_file){.path = copy_string(error->file),
                                      .error = memcpy(allocate(1, sizeof *error), error, sizeof *error)});
}

void list_files(const string_list *paths, file_list *files) {
    lister l = {.files = files};
    const hs_folder_visitor visitor = {.file = add_if_wanted, .unreadable = add_unreadable, .user = &l};
    for (size_t i = 0; i < paths->count; i++) {
        if (!hs_path_is_folder(paths->items[i]))
            add_file(&l, paths->items[i], hs_path_identity(paths->items[i]));
        else if (hs_walk_folder(paths->items[i], &visitor) != HS_OK)
            die_out_of_memory();
    }
    lookup_free(&l.seen);
}
