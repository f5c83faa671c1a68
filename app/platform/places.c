#include "platform/places.h"

#include "support/lookup.h"
#include "support/strings.h"

#include <hitscope/project.h>

#include <SDL_filesystem.h>

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

uint64_t file_stamp(const char *path) {
    struct stat facts;
    if (stat(path, &facts) != 0)
        return 0;
    const int64_t parts[] = {facts.st_mtim.tv_sec,  facts.st_mtim.tv_nsec, facts.st_ctim.tv_sec,
                             facts.st_ctim.tv_nsec, facts.st_size,         (int64_t)facts.st_ino};
    return hash_bytes(0, parts, sizeof parts) | 1;
}

const char *why_unreadable(const char *path) {
    return access(path, R_OK) == 0 ? NULL : strerror(errno);
}

const char *whole_path(const char *path, hs_text *out) {
    char *whole = realpath(path, NULL);
    text_set(out, "%s", whole ? whole : path);
    free(whole);
    return hs_text_chars(out);
}

const char *home_folder(void) {
    return getenv("HOME");
}

const char *own_file_path(const char *name, hs_text *out) {
    char *folder = SDL_GetPrefPath(NULL, "hitscope");
    if (!folder)
        return NULL;
    text_set(out, "%s%s", folder, name);
    SDL_free(folder);
    return hs_text_chars(out);
}

void make_folders_above(const char *path) {
    hs_text folder = {0};
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/'))
        mkdir(text_set(&folder, "%.*s", (int)(slash - path), path), 0777);
    hs_text_free(&folder);
}

static void clear_entries(folder_entries *entries) {
    EACH (folder_entry, entry, entries)
        free(entry->name);
    entries->count = 0;
}

bool list_folder(const char *folder, folder_entries *out) {
    clear_entries(out);
    DIR *stream = opendir(folder);
    if (!stream)
        return false;
    hs_text path = {0};
    for (const struct dirent *entry; (entry = readdir(stream));) {
        if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0)
            continue;
        const bool is_folder = hs_path_is_folder(text_set(&path, "%s/%s", folder, entry->d_name));
        LIST_ADD(out, (folder_entry){.name = copy_string(entry->d_name), .is_folder = is_folder});
    }
    hs_text_free(&path);
    closedir(stream);
    return true;
}

void free_folder_entries(folder_entries *entries) {
    clear_entries(entries);
    LIST_FREE(entries);
}
