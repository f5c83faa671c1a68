#include "scene/names.h"

#include "core/error.h"

// One map holds three sorts of key: a bare name; a parent, a name and a number; and the count of such numbers.
#define AMBIGUOUS (HS_NONE - 1)
#define NAMESAKE_COUNT HS_NONE

static uint64_t sibling_key(uint64_t name, uint32_t parent, uint32_t number) {
    return hs_hash_combine(name, (uint64_t)parent << 32 | number);
}

static const hs_node_def *def_of(const hs_graph *graph, uint32_t slot) {
    return &graph_record(graph, slot)->def;
}

static uint32_t path_parent(const hs_graph *graph, uint32_t slot) {
    do
        slot = graph_parent(graph, slot);
    while (slot && def_of(graph, slot)->implied);
    return slot;
}

static hs_status map_node(hs_graph *graph, uint32_t slot) {
    if (def_of(graph, slot)->implied)
        return HS_OK;
    hs_map *map = &graph->names;
    const uint64_t name = hs_hash_string(def_of(graph, slot)->name);
    const uint32_t parent = path_parent(graph, slot);
    const bool seen = hs_map_get(map, name) != HS_NONE;
    uint32_t number = 0;
    if (seen && hs_map_get(map, sibling_key(name, parent, 0)) != HS_NONE) {
        number = hs_map_get(map, sibling_key(name, parent, NAMESAKE_COUNT));
        number = number == HS_NONE ? 1 : number;
        HS_TRY(hs_map_put(&graph->allocator, map, sibling_key(name, parent, NAMESAKE_COUNT), number + 1));
    }
    graph->entries.items[slot].namesakes = HS_LOW_BITS(number, HS_NAMESAKE_BITS);
    HS_TRY(hs_map_put(&graph->allocator, map, name, seen ? AMBIGUOUS : slot));
    return hs_map_put(&graph->allocator, map, sibling_key(name, parent, number), slot);
}

static hs_status map_all(hs_graph *graph) {
    if (graph->names_mapped)
        return HS_OK;
    hs_map_clear(&graph->names);
    HS_TRY(hs_map_reserve(&graph->allocator, &graph->names, (size_t)graph->node_count * 2));
    HS_EACH_NODE (slot, graph, 0)
        HS_TRY(map_node(graph, slot));
    graph->names_mapped = graph->namesakes_counted = true;
    return HS_OK;
}

hs_status hs_names_count(hs_graph *graph) {
    return graph->namesakes_counted ? HS_OK : map_all(graph);
}

void hs_names_drop_map(hs_graph *graph) {
    hs_map_free(&graph->allocator, &graph->names);
    graph->names_mapped = false;
}

void hs_names_forget(hs_graph *graph) {
    graph->names_mapped = graph->namesakes_counted = false;
}

void hs_names_add(hs_graph *graph, uint32_t slot) {
    const hs_entry *entry = graph_entry(graph, slot);
    const bool comes_last =
        graph->names_mapped && !entry->next && !entry->first_child &&
        (!entry->parent || (graph_record(graph, entry->parent) && path_parent(graph, slot) == entry->parent));
    if (!comes_last || map_node(graph, slot) != HS_OK)
        hs_names_forget(graph);
}

static uint32_t count_namesakes(const hs_graph *graph, uint32_t slot) {
    const uint32_t parent = path_parent(graph, slot);
    uint32_t count = 0;
    for (uint32_t other = graph_entry(graph, parent)->first_child; other != slot;) {
        const hs_node_def *def = def_of(graph, other);
        count += !def->implied && strcmp(def->name, def_of(graph, slot)->name) == 0;
        other = def->implied ? graph_next(graph, other, parent) : graph_skip(graph, other, parent);
    }
    return count;
}

void hs_names_path(const hs_graph *graph, uint32_t slot, hs_text *out) {
    if (slot && def_of(graph, slot)->implied)
        slot = path_parent(graph, slot);
    if (!slot)
        return;
    if (path_parent(graph, slot)) {
        hs_names_path(graph, path_parent(graph, slot), out);
        hs_text_add(out, "/");
    }
    for (const char *name = def_of(graph, slot)->name; *name;) {
        const size_t plain = strcspn(name, "/[\\");
        hs_text_append(out, name, plain);
        name += plain;
        if (*name)
            hs_text_printf(out, "\\%c", *name++);
    }
    const uint32_t number =
        graph->namesakes_counted ? graph_entry(graph, slot)->namesakes : count_namesakes(graph, slot);
    if (number > 0)
        hs_text_printf(out, "[%u]", (unsigned)number);
}

void hs_names_reference(const hs_graph *graph, uint32_t slot, uint32_t from, hs_text *out) {
    if (slot == graph_parent(graph, from)) {
        hs_text_add(out, "parent");
        return;
    }
    const size_t start = out->length;
    hs_names_path(graph, slot, out);
    if (hs_same_word(hs_text_chars(out) + start, "parent")) // a root that really has this name
        hs_text_add(out, "[0]");
}

// Reads one step of a path into `name`, and returns the rest.
static const char *read_step(const char *at, hs_text *name, uint32_t *number) {
    hs_text_clear(name);
    *number = 0;
    for (; *at && *at != '/'; at++) {
        const size_t digits = *at == '[' ? strspn(at + 1, "0123456789") : 0;
        if (digits > 0 && digits < 9 && at[digits + 1] == ']' && (!at[digits + 2] || at[digits + 2] == '/')) {
            for (size_t i = 1; i <= digits; i++)
                *number = *number * 10 + (uint32_t)(at[i] - '0');
            return at + digits + 2;
        }
        at += at[0] == '\\' && at[1];
        hs_text_append(name, at, 1);
    }
    return at;
}

static uint32_t follow_path(const hs_graph *graph, const char *path, hs_text *name) {
    for (uint32_t slot = 0, number;; path++) {
        path = read_step(path, name, &number);
        slot = hs_map_get(&graph->names, sibling_key(hs_hash_string(hs_text_chars(name)), slot, number));
        if (slot == HS_NONE || !*path)
            return slot;
    }
}

static hs_status report_ambiguous(const hs_graph *graph, const char *name, hs_source source, hs_error *error) {
    hs_text paths = {.allocator = graph->allocator};
    uint32_t count = 0;
    HS_EACH_NODE (slot, graph, 0) {
        if (strcmp(def_of(graph, slot)->name, name) == 0 && ++count <= 2) {
            hs_text_add(&paths, count == 2 ? " or " : "");
            hs_names_path(graph, slot, &paths);
        }
    }
    hs_error_set(error, HS_ERROR_INVALID, source,
                 "\"%s\" is ambiguous: %u nodes have that name; give a path, such as %s", name, (unsigned)count,
                 hs_text_chars(&paths));
    hs_text_free(&paths);
    return HS_ERROR_INVALID;
}

static hs_status report_missing(const hs_graph *graph, const char *reference, hs_source source, hs_error *error) {
    const char *slash = strrchr(reference, '/');
    hs_suggestion suggestion = {.word = slash ? slash + 1 : reference};
    uint32_t nearest = 0;
    HS_EACH_NODE (slot, graph, 0) {
        hs_suggestion_consider(&suggestion, def_of(graph, slot)->name);
        nearest = suggestion.best == def_of(graph, slot)->name ? slot : nearest;
    }
    hs_text path = {.allocator = graph->allocator};
    hs_names_path(graph, nearest, &path);
    hs_error_set(error, HS_ERROR_NOT_FOUND, source, "there is no node \"%s\"%s%s%s", reference,
                 nearest ? "; did you mean \"" : "", hs_text_chars(&path), nearest ? "\"?" : "");
    hs_text_free(&path);
    return HS_ERROR_NOT_FOUND;
}

static hs_status find(const hs_graph *graph, const char *reference, hs_text *step, hs_source source, uint32_t *slot,
                      hs_error *error) {
    const char *name = reference;
    uint32_t found = follow_path(graph, reference, step), number;
    if (found == HS_NONE && !*read_step(reference, step, &number) && number == 0)
        name = hs_text_chars(step);
    HS_TRY(hs_text_status(step));
    if (found == HS_NONE)
        found = hs_map_get(&graph->names, hs_hash_string(name));
    if (found == AMBIGUOUS)
        return report_ambiguous(graph, name, source, error);
    if (found == HS_NONE)
        return report_missing(graph, reference, source, error);
    *slot = found;
    return HS_OK;
}

hs_status hs_names_find(hs_graph *graph, const char *reference, hs_source source, uint32_t *slot, hs_error *error) {
    HS_TRY(map_all(graph));
    // Names that fit on the stack, as nearly all do, are looked up without allocating.
    char room[256] = "";
    const bool fits = strlen(reference) < sizeof room;
    hs_text step = {.chars = fits ? room : NULL, .capacity = fits ? sizeof room : 0, .allocator = graph->allocator};
    const hs_status status = find(graph, reference, &step, source, slot, error);
    if (!fits)
        hs_text_free(&step);
    return status;
}
