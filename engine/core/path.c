#include "core/file.h"

#include "core/system.h"

#include <hitscope/project.h>

#include <string.h>

bool hs_path_exists(const char *path) {
    return hs_path_look(path).identity != 0;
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

const char *hs_path_base(const char *path) {
    for (const char *separator; (separator = strpbrk(path, hs_separators)) != NULL;)
        path = separator + 1;
    return path;
}

void hs_path_beside(hs_text *out, const char *file, const char *path) {
    if (!hs_path_is_absolute(path) && file)
        hs_text_append(out, file, (size_t)(hs_path_base(file) - file));
    hs_text_add(out, path);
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
        const bool is_on_other_drive = shared == 0 || (shared == 2 && from.chars[0] == '/' && from.chars[1] == '/');
        shared = is_on_other_drive ? 0 : shared;
        for (const char *at = from.chars + shared; *at && !is_on_other_drive; at++)
            if (*at == '/')
                hs_text_add(out, "../");
        hs_text_add(out, to.chars + shared);
    }
    hs_text_free(&from);
    hs_text_free(&to);
}
