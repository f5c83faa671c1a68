#include "core/walk.h"

#include "core/arena.h"
#include "core/file.h"
#include "core/sort.h"

#include <string.h>

enum { DEEPEST_FOLDER = 48 };

typedef struct entry_name {
    const char *text;
    bool is_plain_file;
} entry_name;

typedef struct walk {
    const hs_folder_visitor *visitor;
    hs_map *entered;
    hs_text path;
    hs_arena arena;
    HS_ARRAY(entry_name) names; // of each folder from the top down to the current one
} walk;

static bool name_precedes(const walk *w, const entry_name *a, const entry_name *b) {
    (void)w;
    return strcmp(a->text, b->text) < 0;
}

HS_DEFINE_SORT(sort_names, entry_name, const walk *, name_precedes)

static hs_status keep_name(void *user, const char *name, bool is_plain_file) {
    walk *w = user;
    const bool is_ignored = name[0] == '.' || name[strlen(name) - 1] == '~' || strcmp(name, "node_modules") == 0;
    if (is_ignored)
        return HS_OK;
    const entry_name kept = {.text = hs_arena_string(&w->arena, name, strlen(name)), .is_plain_file = is_plain_file};
    return kept.text ? HS_PUSH(&w->arena.allocator, &w->names, kept) : HS_ERROR_MEMORY;
}

// Adds the current folder's names to the list, in order.
static hs_status read_names(walk *w) {
    const uint32_t first = w->names.count;
    hs_error error;
    const hs_status status = hs_list_folder(w->path.chars, keep_name, w, &error);
    if (status == HS_ERROR_MEMORY)
        return status;
    if (status != HS_OK && w->visitor->unreadable)
        w->visitor->unreadable(w->visitor->user, &error);
    const uint32_t count = w->names.count - first;
    HS_TRY(HS_RESERVE(&w->arena.allocator, &w->names, first + hs_sort_room(count)));
    sort_names(w->names.items + first, w->names.items + first + count, count, w);
    return HS_OK;
}

static bool has_name(const walk *w, uint32_t first, const char *name) {
    for (uint32_t i = first; i < w->names.count; i++)
        if (strcmp(w->names.items[i].text, name) == 0)
            return true;
    return false;
}

static bool is_made_by_unity(const char *name) {
    return strcmp(name, "Library") == 0 || strcmp(name, "Temp") == 0 || strcmp(name, "Logs") == 0;
}

static hs_status enter(walk *w, uint64_t identity, int depth);

static hs_status visit(walk *w, entry_name name, int depth) {
    const size_t length = w->path.length;
    hs_text_add(&w->path, w->path.chars[length - 1] == '/' ? "" : "/");
    hs_text_add(&w->path, name.text);
    HS_TRY(hs_text_status(&w->path));
    const bool is_known = name.is_plain_file && w->visitor->needs_no_identity;
    const hs_path_facts facts = is_known ? (hs_path_facts){.is_file = true} : hs_path_look(w->path.chars);
    hs_status status = HS_OK;
    if (facts.is_file)
        status = w->visitor->file(w->visitor->user, w->path.chars, facts.identity);
    else if (facts.is_folder && (w->visitor->follows_links || !facts.is_link))
        status = enter(w, facts.identity, depth + 1);
    hs_text_cut(&w->path, length);
    return status;
}

static hs_status enter(walk *w, uint64_t identity, int depth) {
    if (depth > DEEPEST_FOLDER || hs_map_get(w->entered, identity) != HS_NONE)
        return HS_OK;
    HS_TRY(hs_map_put(&w->arena.allocator, w->entered, identity, 1));
    const hs_arena_mark mark = hs_arena_here(&w->arena);
    const uint32_t first = w->names.count;
    HS_TRY(read_names(w));
    const bool is_project = has_name(w, first, "Assets");
    for (uint32_t i = first; i < w->names.count; i++)
        if (!(is_project && is_made_by_unity(w->names.items[i].text)))
            HS_TRY(visit(w, w->names.items[i], depth));
    w->names.count = first;
    hs_arena_rewind(&w->arena, mark);
    return HS_OK;
}

hs_status hs_walk_new_folders(const char *folder, const hs_folder_visitor *visitor, hs_map *entered) {
    walk w = {.visitor = visitor,
              .entered = entered,
              .path.allocator = visitor->allocator,
              .arena.allocator = visitor->allocator};
    hs_text_add(&w.path, folder[0] ? folder : ".");
    const hs_status status = w.path.failed ? HS_ERROR_MEMORY : enter(&w, hs_path_identity(w.path.chars) | 1, 0);
    hs_text_free(&w.path);
    hs_arena_free(&w.arena);
    HS_RELEASE(&visitor->allocator, &w.names);
    return status;
}

hs_status hs_walk_folder(const char *folder, const hs_folder_visitor *visitor) {
    hs_map entered = {0};
    const hs_status status = hs_walk_new_folders(folder, visitor, &entered);
    hs_map_free(&visitor->allocator, &entered);
    return status;
}
