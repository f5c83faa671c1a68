// Finding the files to check.
#include "check/check.h"

#include "support/strings.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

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

// Unity ignores hidden names and those that end in a tilde, and keeps copies of packages in Library.
static bool is_passed_over(const char *folder, const char *name, hs_text *scratch) {
    struct stat facts;
    const bool generated = strcmp(name, "Library") == 0 || strcmp(name, "Temp") == 0;
    return name[0] == '.' || name[strlen(name) - 1] == '~' || strcmp(name, "node_modules") == 0 ||
           (generated && stat(text_set(scratch, "%s/Assets", folder), &facts) == 0);
}

static int by_bytes(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

static void add_file(const char *path, file_list *files, lookup *seen) {
    struct stat facts;
    if (stat(path, &facts) == 0) {
        const uint64_t identity = hash_bytes(facts.st_dev, &facts.st_ino, sizeof facts.st_ino);
        if (lookup_get(seen, identity) != NOT_FOUND)
            return;
        lookup_put(seen, identity, 0);
    }
    LIST_ADD(files, (checked_file){.path = copy_string(path)});
}

static void list_folder(const char *folder, file_list *files, lookup *seen) {
    struct dirent **entries;
    const int count = scandir(folder, &entries, NULL, by_bytes);
    if (count < 0) {
        hs_error *error = allocate(1, sizeof *error);
        error->status = HS_ERROR_IO;
        snprintf(error->message, sizeof error->message, "cannot read the folder: %s", strerror(errno));
        snprintf(error->file, sizeof error->file, "%s", folder);
        LIST_ADD(files, (checked_file){.path = copy_string(folder), .error = error});
        return;
    }
    hs_text path = {0};
    for (int i = 0; i < count; i++) {
        struct stat own, behind_links;
        const bool skipped = is_passed_over(folder, entries[i]->d_name, &path);
        text_set(&path, "%s%s%s", folder, folder[strlen(folder) - 1] == '/' ? "" : "/", entries[i]->d_name);
        if (!skipped && lstat(path.chars, &own) == 0 && S_ISDIR(own.st_mode)) // a link to a folder could loop
            list_folder(path.chars, files, seen);
        else if (!skipped && stat(path.chars, &behind_links) == 0 && S_ISREG(behind_links.st_mode) &&
                 is_wanted(path.chars))
            add_file(path.chars, files, seen);
        free(entries[i]);
    }
    free((void *)entries);
    hs_text_free(&path);
}

void list_files(const string_list *paths, file_list *files) {
    lookup seen = {0};
    for (size_t i = 0; i < paths->count; i++) {
        struct stat facts;
        if (stat(paths->items[i], &facts) == 0 && S_ISDIR(facts.st_mode))
            list_folder(paths->items[i], files, &seen);
        else
            add_file(paths->items[i], files, &seen);
    }
    lookup_free(&seen);
}
