#include "core/file.h"

#include "core/error.h"
#include "core/map.h"

#include <hitscope/project.h>

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool hs_path_exists(const char *path) {
    return access(path, F_OK) == 0;
}

hs_path_facts hs_path_look(const char *path) {
    struct stat facts;
    if (lstat(path, &facts) != 0)
        return (hs_path_facts){0};
    const bool is_link = S_ISLNK(facts.st_mode);
    if (is_link && stat(path, &facts) != 0)
        return (hs_path_facts){0};
    return (hs_path_facts){.is_file = S_ISREG(facts.st_mode),
                           .is_folder = S_ISDIR(facts.st_mode),
                           .is_link = is_link,
                           .identity = hs_hash_combine(hs_hash_combine(facts.st_dev, facts.st_ino), 0) << 1 | 1};
}

bool hs_path_is_file(const char *path) {
    return hs_path_look(path).is_file;
}

bool hs_path_is_folder(const char *path) {
    return hs_path_look(path).is_folder;
}

uint64_t hs_path_identity(const char *path) {
    return hs_path_look(path).identity;
}

uint64_t hs_folder_identity(const char *path) {
    const hs_path_facts facts = hs_path_look(path);
    return facts.is_folder ? facts.identity : 0;
}

hs_status hs_list_folder(const char *path, hs_status (*take)(void *user, const char *name), void *user,
                         hs_error *error) {
    DIR *folder = opendir(path);
    if (!folder) {
        char words[128] = "";
        strerror_r(errno, words, sizeof words);
        return HS_FAIL(error, HS_ERROR_IO, (hs_source){.file = path}, "cannot read the folder: %s", words);
    }
    hs_status status = HS_OK;
    for (const struct dirent *entry; status == HS_OK && (entry = readdir(folder)) != NULL;)
        status = take(user, entry->d_name);
    closedir(folder);
    return status;
}

const char *hs_path_base(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

void hs_path_beside(hs_text *out, const char *file, const char *path) {
    if (path[0] != '/' && file)
        hs_text_append(out, file, (size_t)(hs_path_base(file) - file));
    hs_text_add(out, path);
}

static void append_steps(hs_text *out, size_t start, const char *path) {
    while (*path && !out->failed) {
        const size_t length = strcspn(path, "/");
        if (length == 2 && path[0] == '.' && path[1] == '.') {
            if (out->length > start)
                hs_text_cut(out, (size_t)(strrchr(out->chars, '/') - out->chars));
        } else if (length > 1 || (length == 1 && path[0] != '.')) {
            hs_text_add(out, "/");
            hs_text_append(out, path, length);
        }
        path += length + (path[length] == '/');
    }
}

void hs_path_absolute(hs_text *out, const char *path) {
    const size_t start = out->length;
    char here[PATH_MAX];
    if (path[0] != '/' && getcwd(here, sizeof here))
        append_steps(out, start, here);
    append_steps(out, start, path);
    if (out->length == start)
        hs_text_add(out, "/");
}

void hs_path_relative(hs_text *out, const char *file, const char *path) {
    hs_text from = {.allocator = out->allocator}, to = {.allocator = out->allocator};
    hs_path_absolute(&from, file);
    hs_path_absolute(&to, path);
    if (from.failed || to.failed) {
        out->failed = true;
    } else {
        size_t shared = 0;
        for (size_t i = 0; from.chars[i] && from.chars[i] == to.chars[i]; i++)
            shared = from.chars[i] == '/' ? i + 1 : shared;
        for (const char *at = from.chars + shared; *at; at++)
            if (*at == '/')
                hs_text_add(out, "../");
        hs_text_add(out, to.chars + shared);
    }
    hs_text_free(&from);
    hs_text_free(&to);
}
