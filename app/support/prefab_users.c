#include "support/prefab_users.h"

#include "support/strings.h"

#include <hitscope/team.h>

#include <string.h>

bool is_first_fix_to_its_file(const hs_fix_list *fixes, size_t index) {
    for (size_t i = 0; i < index; i++)
        if (strcmp(fixes->items[i].destination.source.file, fixes->items[index].destination.source.file) == 0)
            return false;
    return true;
}

void describe_prefab_users(const hs_fix_list *fixes, const char *project, hs_text *out) {
    hs_load_options options = hs_load_options_defaults();
    options.project = project;
    if (hs_project_cache_create(NULL, &options.cache) != HS_OK)
        return;
    for (size_t i = 0; i < fixes->count; i++) {
        const char *file = fixes->items[i].destination.source.file;
        const char *dot = strrchr(file, '.');
        size_t count;
        if (!is_first_fix_to_its_file(fixes, i) || !dot || !contains_text(dot, ".prefab") ||
            hs_file_count_users(file, &options, &count, NULL) != HS_OK)
            continue;
        hs_text_printf(out, "%sThis changes the prefab %s, which %zu file%s use%s.", out->length ? " " : "",
                       base_name(file), count, plural(count), count == 1 ? "s" : "");
    }
    hs_project_cache_destroy(options.cache);
}
