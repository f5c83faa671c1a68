#include "window/dialogs/typed_paths.h"

#include "support/list.h"
#include "support/strings.h"

#include <hitscope/hitscope.h>

#include <dirent.h>
#include <string.h>
#include <sys/stat.h>

void expand_home(hs_text *path) {
    const char *home = getenv("HOME");
    if (home && strncmp(hs_text_chars(path), "~/", 2) == 0)
        text_set(path, "%s%s", home, path->chars + 1);
}

static bool is_folder(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISDIR(facts.st_mode);
}

static bool is_scene(const char *name) {
    const char *ending = strrchr(name, '.');
    return hs_is_unity_path(name) ||
           (ending && (strcmp(ending, ".yaml") == 0 || strcmp(ending, ".yml") == 0 || strcmp(ending, ".json") == 0));
}

// In bytes, but of whole characters.
static size_t shared_length(const char *a, const char *b) {
    size_t length = 0;
    for (const char *next = a; *next;) {
        next_character(&next);
        if (strncmp(a, b, (size_t)(next - a)) != 0)
            break;
        length = (size_t)(next - a);
    }
    return length;
}

bool complete_path(hs_text *path, hs_text *choices) {
    expand_home(path);
    const char *typed = hs_text_chars(path), *slash = strrchr(typed, '/'), *start = slash ? slash + 1 : typed;
    const int folder_length = (int)(start - typed);
    hs_text candidate = {0}, shared = {0};
    struct dirent **entries = NULL;
    const int count = scandir(text_set(&candidate, "%.*s.", folder_length, typed), &entries, NULL, alphasort);
    size_t matches = 0;
    hs_text_clear(choices);
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        const bool fits = strncmp(name, start, strlen(start)) == 0 && (name[0] != '.' || start[0] == '.');
        const bool folder = fits && is_folder(text_set(&candidate, "%.*s%s", folder_length, typed, name));
        if (folder || (fits && is_scene(name))) {
            text_add(&candidate, folder ? "/" : "");
            const char *whole = hs_text_chars(&candidate);
            text_set(&shared, "%.*s", (int)shared_length(whole, matches ? hs_text_chars(&shared) : whole), whole);
            hs_text_printf(choices, "%s%s", matches++ ? "   " : "", whole + folder_length);
        }
        free(entries[i]);
    }
    free(entries);
    if (matches > 0)
        text_set(path, "%s", hs_text_chars(&shared));
    if (matches == 1)
        hs_text_clear(choices);
    hs_text_free(&candidate);
    hs_text_free(&shared);
    return matches > 0;
}
