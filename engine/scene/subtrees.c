#include "scene/subtrees.h"

#include "core/error.h"
#include "scene/lists.h"
#include "scene/names.h"

bool hs_graph_move(hs_graph *graph, uint32_t slot, uint32_t index) {
    hs_entry *entries = graph->entries.items, *moved = &entries[slot], *parent = &entries[moved->parent];
    const uint32_t old_next = moved->next;
    *(moved->previous ? &entries[moved->previous].next : &parent->first_child) = moved->next;
    *(moved->next ? &entries[moved->next].previous : &parent->last_child) = moved->previous;
    moved->next = parent->first_child;
    for (uint32_t i = 0; i < index && moved->next; i++)
        moved->next = entries[moved->next].next;
    moved->previous = moved->next ? entries[moved->next].previous : parent->last_child;
    *(moved->previous ? &entries[moved->previous].next : &parent->first_child) = slot;
    *(moved->next ? &entries[moved->next].previous : &parent->last_child) = slot;
    if (moved->next != old_next)
        hs_names_forget(graph);
    return moved->next != old_next;
}

typedef struct duplication {
    hs_graph *graph;
    hs_map copies; // by the original's slot
} duplication;

static hs_node copy_or_self(const duplication *d, hs_node node) {
    const uint32_t copy = hs_map_get(&d->copies, graph_slot(d->graph, node));
    return copy == HS_NONE ? node : graph_handle(d->graph, copy);
}

static void lead_to_copy(const void *user, const hs_field *field, char *at) {
    (void)field;
    store_node(at, copy_or_self(user, load_node(at)));
}

static hs_status copy_record(const duplication *d, uint32_t slot, hs_arena *arena) {
    hs_draft draft;
    hs_draft_open(&draft, graph_record(d->graph, slot), arena);
    for (hs_components left = draft.present & HS_REFERRING; left;) {
        const hs_component component = take_component(&left);
        char *item = hs_draft_edit(&draft, component);
        HS_TRY(item ? hs_own_lists(arena, hs_tables[component], item) : HS_ERROR_MEMORY);
        hs_visit_references(hs_tables[component], item, true, lead_to_copy, d);
    }
    return hs_graph_commit(d->graph, hs_map_get(&d->copies, slot), &draft);
}

static hs_status duplicate(duplication *d, uint32_t top, hs_arena *arena, uint32_t *top_copy) {
    hs_graph *graph = d->graph;
    HS_EACH_NODE (slot, graph, top) {
        const uint32_t parent = graph_parent(graph, slot);
        uint32_t copy;
        HS_TRY(hs_graph_add(graph, slot == top ? parent : hs_map_get(&d->copies, parent), HS_NOWHERE, &copy, NULL));
        if (slot == top)
            *top_copy = copy;
        HS_TRY(hs_map_put(&graph->allocator, &d->copies, slot, copy));
    }
    HS_EACH_NODE (slot, graph, top) {
        const hs_arena_mark mark = hs_arena_here(arena);
        const hs_status status = copy_record(d, slot, arena);
        hs_arena_rewind(arena, mark);
        HS_TRY(status);
    }
    return HS_OK;
}

hs_status hs_graph_duplicate(hs_graph *graph, uint32_t top, hs_arena *arena, uint32_t *copy, hs_node *follow) {
    duplication d = {.graph = graph};
    *copy = 0;
    const hs_status status = duplicate(&d, top, arena, copy);
    if (status != HS_OK && *copy)
        hs_graph_remove(graph, *copy);
    if (status == HS_OK && follow)
        *follow = copy_or_self(&d, *follow);
    hs_map_free(&graph->allocator, &d.copies);
    return status;
}
