#include "scene/graph.h"

#include "core/error.h"
#include "scene/ledger.h"
#include "scene/names.h"

enum { MOST_SORTING_LAYERS = 256 };

static hs_status add_string(const hs_allocator *allocator, hs_strings *strings, const char *string) {
    HS_TRY(HS_RESERVE(allocator, strings, (size_t)strings->count + 1));
    char *copy = hs_copy_string(allocator, string);
    if (!copy)
        return HS_ERROR_MEMORY;
    strings->items[strings->count++] = copy;
    return HS_OK;
}

static void free_strings(const hs_allocator *allocator, hs_strings *strings) {
    for (uint32_t i = 0; i < strings->count; i++)
        hs_free_string(allocator, strings->items[i]);
    HS_RELEASE(allocator, strings);
}

hs_status hs_graph_init(hs_graph *graph, hs_allocator allocator) {
    *graph = (hs_graph){.allocator = allocator, .settings = *(const hs_settings *)hs_settings_table.defaults};
    HS_TRY(HS_RESIZE(&allocator, &graph->entries, 1));
    return add_string(&allocator, &graph->sorting_layers, "Default");
}

hs_status hs_graph_copy(hs_graph *copy, const hs_graph *graph) {
    *copy = (hs_graph){.allocator = graph->allocator,
                       .free_slot = graph->free_slot,
                       .last_serial = graph->last_serial,
                       .node_count = graph->node_count,
                       .settings = graph->settings,
                       .namesakes_counted = graph->namesakes_counted};
    HS_TRY(HS_RESIZE(&copy->allocator, &copy->entries, graph->entries.count));
    for (uint32_t slot = 0; slot < graph->entries.count; slot++) {
        copy->entries.items[slot] = graph->entries.items[slot];
        hs_record_retain(copy->entries.items[slot].record);
    }
    for (uint32_t i = 0; i < graph->sorting_layers.count; i++)
        HS_TRY(add_string(&copy->allocator, &copy->sorting_layers, graph->sorting_layers.items[i]));
    for (uint32_t i = 0, file; i < graph->files.count; i++)
        HS_TRY(hs_graph_add_file(copy, graph->files.items[i], &file));
    uint32_t offset;
    return hs_graph_add_ledgers(copy, graph, &offset);
}

void hs_graph_free(hs_graph *graph) {
    HS_EACH (const hs_entry, entry, &graph->entries)
        hs_record_release(&graph->allocator, entry->record);
    HS_RELEASE(&graph->allocator, &graph->entries);
    free_strings(&graph->allocator, &graph->sorting_layers);
    free_strings(&graph->allocator, &graph->files);
    for (uint32_t i = 0; i < graph->ledgers.count; i++)
        hs_ledger_release(graph->ledgers.items[i]);
    HS_RELEASE(&graph->allocator, &graph->ledgers);
    hs_map_free(&graph->allocator, &graph->file_by_name);
    hs_map_free(&graph->allocator, &graph->names);
}

hs_status hs_graph_add(hs_graph *graph, uint32_t parent, hs_source source, uint32_t *slot, hs_error *error) {
    if (graph->node_count >= HS_MAX_NODES || graph->last_serial >= UINT32_MAX - 1)
        return HS_FAIL(error, HS_ERROR_LIMIT, source, "more nodes than the limit of 1,000,000");
    if (graph_entry(graph, parent)->level >= HS_MAX_NESTING)
        return HS_FAIL(error, HS_ERROR_LIMIT, source, "nodes are nested deeper than the limit of %d", HS_MAX_NESTING);
    if (graph->free_slot) {
        *slot = graph->free_slot;
        graph->free_slot = graph_entry(graph, *slot)->next;
    } else {
        *slot = graph->entries.count;
        HS_TRY(HS_PUSH(&graph->allocator, &graph->entries, (hs_entry){0}));
    }
    hs_entry *entries = graph->entries.items, *above = &entries[parent];
    entries[*slot] = (hs_entry){.serial = ++graph->last_serial,
                                .parent = parent,
                                .previous = above->last_child,
                                .level = HS_LOW_BITS(above->level + 1U, HS_LEVEL_BITS)};
    *(above->last_child ? &entries[above->last_child].next : &above->first_child) = *slot;
    above->last_child = *slot;
    graph->node_count++;
    return HS_OK;
}

static bool is_renamed(const hs_record *record, const hs_node_def *def) {
    return strcmp(record->def.name, def->name) != 0 || record->def.implied != def->implied;
}

void hs_graph_set_record(hs_graph *graph, uint32_t slot, hs_record *record) {
    hs_record *old = graph->entries.items[slot].record;
    graph->entries.items[slot].record = record;
    if (!old)
        hs_names_add(graph, slot);
    else if (is_renamed(old, &record->def))
        hs_names_forget(graph);
    hs_record_release(&graph->allocator, old);
}

hs_status hs_graph_commit(hs_graph *graph, uint32_t slot, const hs_draft *draft) {
    hs_record *old = graph->entries.items[slot].record, *record;
    HS_TRY(hs_draft_pack(draft, old && !is_renamed(old, &draft->def) ? old : NULL, &record));
    if (record != old)
        hs_graph_set_record(graph, slot, record);
    return HS_OK;
}

static void free_subtree(hs_graph *graph, uint32_t slot) {
    hs_entry *entry = &graph->entries.items[slot];
    for (uint32_t child = entry->first_child, next; child; child = next) {
        next = graph_entry(graph, child)->next;
        free_subtree(graph, child);
    }
    hs_record_release(&graph->allocator, entry->record);
    *entry = (hs_entry){.next = graph->free_slot};
    graph->free_slot = slot;
    graph->node_count--;
}

void hs_graph_remove(hs_graph *graph, uint32_t slot) {
    hs_entry *entries = graph->entries.items;
    const hs_entry gone = entries[slot];
    *(gone.previous ? &entries[gone.previous].next : &entries[gone.parent].first_child) = gone.next;
    *(gone.next ? &entries[gone.next].previous : &entries[gone.parent].last_child) = gone.previous;
    free_subtree(graph, slot);
    hs_names_forget(graph);
}

hs_status hs_graph_add_file(hs_graph *graph, const char *name, uint32_t *file) {
    *file = name ? hs_map_get(&graph->file_by_name, hs_hash_string(name)) : 0;
    if (!name || *file != HS_NONE)
        return HS_OK;
    HS_TRY(hs_map_reserve(&graph->allocator, &graph->file_by_name, (size_t)graph->files.count + 1));
    HS_TRY(add_string(&graph->allocator, &graph->files, name));
    *file = graph->files.count;
    return hs_map_put(&graph->allocator, &graph->file_by_name, hs_hash_string(name), *file);
}

hs_status hs_graph_add_ledgers(hs_graph *graph, const hs_graph *other, uint32_t *offset) {
    *offset = 0;
    for (uint32_t i = 0; i < graph->ledgers.count; i++)
        *offset += graph->ledgers.items[i]->nodes.count;
    HS_TRY(HS_RESERVE(&graph->allocator, &graph->ledgers, (size_t)graph->ledgers.count + other->ledgers.count));
    for (uint32_t i = 0; i < other->ledgers.count; i++)
        graph->ledgers.items[graph->ledgers.count++] = hs_ledger_retain(other->ledgers.items[i]);
    return HS_OK;
}

hs_source hs_graph_locate(const hs_graph *graph, hs_origin origin) {
    return origin.file ? (hs_source){graph->files.items[origin.file - 1], origin.at.line, origin.at.column}
                       : HS_NOWHERE;
}

hs_source hs_graph_source(const hs_graph *graph, uint32_t slot) {
    return slot ? hs_graph_locate(graph, graph_record(graph, slot)->origin) : HS_NOWHERE;
}

static int find_string(const char *const *strings, size_t count, const char *string) {
    for (size_t i = 0; i < count; i++)
        if (strcmp(strings[i], string) == 0)
            return (int)i;
    return -1;
}

hs_status hs_graph_set_sorting_layers(hs_graph *graph, const char *const *names, size_t count, hs_source source,
                                      hs_error *error) {
    if (count > MOST_SORTING_LAYERS)
        return HS_FAIL(error, HS_ERROR_LIMIT, source, "more sorting layers than the limit of %d", MOST_SORTING_LAYERS);
    if (find_string(names, count, "Default") < 0)
        return HS_FAIL(error, HS_ERROR_INVALID, source, "sorting_layers must hold Default");
    for (size_t i = 0; i < count; i++)
        if (find_string(names, i, names[i]) >= 0)
            return HS_FAIL(error, HS_ERROR_INVALID, source, "sorting_layers holds \"%s\" twice", names[i]);
    hs_strings layers = {0};
    hs_status status = HS_OK;
    for (size_t i = 0; i < count && status == HS_OK; i++)
        status = add_string(&graph->allocator, &layers, names[i]);
    free_strings(&graph->allocator, status == HS_OK ? &graph->sorting_layers : &layers);
    if (status == HS_OK)
        graph->sorting_layers = layers;
    return status;
}

int hs_graph_find_sorting_layer(const hs_graph *graph, const char *name) {
    return find_string((const char *const *)graph->sorting_layers.items, graph->sorting_layers.count, name);
}

hs_status hs_graph_add_sorting_layer(hs_graph *graph, const char *name) {
    return hs_graph_find_sorting_layer(graph, name) >= 0 ? HS_OK
                                                         : add_string(&graph->allocator, &graph->sorting_layers, name);
}

int hs_graph_sorting_layer(const hs_graph *graph, const char *name) {
    const int place = hs_graph_find_sorting_layer(graph, name);
    return place < 0 ? 0 : place - hs_graph_find_sorting_layer(graph, "Default");
}
