// Rewriting the references between nodes: dropping dead ones, and carrying them into another graph.
#include "scene/builder.h"
#include "scene/lists.h"

// `slots` gives, for each slot of `from`, its copy in `to`. Without it, references stay where they are.
typedef struct carriage {
    const hs_graph *from, *to;
    const uint32_t *slots;
} carriage;

static void carry_reference(const void *user, const hs_field *field, char *at) {
    const carriage *carry = user;
    uint32_t slot = graph_slot(carry->from, load_node(at));
    if (slot && field->kind == HS_FIELD_CAMERA && !record_has(graph_record(carry->from, slot), HS_CAMERA))
        slot = 0;
    store_node(at, graph_handle(carry->to, carry->slots ? carry->slots[slot] : slot));
}

static void free_dead_edges(const hs_graph *graph, hs_anchors *anchors) {
    for (hs_edge *edge = anchors->edges; edge < anchors->edges + HS_SIDE_COUNT; edge++)
        if (!graph_slot(graph, hs_node_is_null(edge->target) ? anchors->target : edge->target))
            edge->anchored = false;
}

static void carry_component(const carriage *carry, hs_component component, void *item) {
    if (component == HS_ANCHORS)
        free_dead_edges(carry->from, item);
    hs_visit_references(hs_tables[component], item, carry->slots != NULL, carry_reference, carry);
}

void hs_drop_dead_references(const hs_graph *graph, hs_component component, void *item) {
    if (HS_BIT(component) & HS_REFERRING)
        carry_component(&(carriage){graph, graph, NULL}, component, item);
}

static hs_status carry_draft(const carriage *carry, hs_draft *draft) {
    for (hs_components left = draft->present & HS_REFERRING; left;) {
        const hs_component component = take_component(&left);
        void *item = hs_draft_edit(draft, component);
        if (!item)
            return HS_ERROR_MEMORY;
        HS_TRY(hs_own_lists(draft->arena, hs_tables[component], item));
        carry_component(carry, component, item);
    }
    return HS_OK;
}

static hs_status copy_record(hs_graph *graph, const carriage *carry, uint32_t slot, hs_arena *arena) {
    hs_draft draft;
    hs_draft_open(&draft, graph_record(carry->from, slot), arena);
    HS_TRY(hs_graph_add_file(graph, hs_graph_source(carry->from, slot).file, &draft.origin.file));
    HS_TRY(carry_draft(carry, &draft));
    return hs_graph_commit(graph, carry->slots[slot], &draft);
}

static hs_status graft(hs_graph *graph, uint32_t parent, const hs_graph *other, uint32_t *slots, hs_arena *arena,
                       hs_error *error) {
    for (uint32_t i = 0; i < other->sorting_layers.count; i++)
        HS_TRY(hs_graph_add_sorting_layer(graph, other->sorting_layers.items[i]));
    uint32_t saved_offset;
    HS_TRY(hs_graph_add_ledgers(graph, other, &saved_offset));
    bool has_canvas = false;
    for (uint32_t above = parent; above; above = graph_parent(graph, above))
        has_canvas |= record_has(graph_record(graph, above), HS_CANVAS);
    HS_EACH_NODE (slot, other, 0) {
        // What was only implied is dropped where the real thing is there.
        if (graph_record(other, slot)->def.implied && (has_canvas || !graph_entry(other, slot)->first_child))
            continue;
        const uint32_t above = slots[graph_parent(other, slot)];
        HS_TRY(hs_graph_add(graph, above ? above : parent, hs_graph_source(other, slot), &slots[slot], error));
        if (graph_entry(other, slot)->saved)
            graph->entries.items[slots[slot]].saved = graph_entry(other, slot)->saved + saved_offset;
    }
    HS_EACH_NODE (slot, other, 0) {
        const hs_arena_mark mark = hs_arena_here(arena);
        if (slots[slot])
            HS_TRY(copy_record(graph, &(carriage){other, graph, slots}, slot, arena));
        hs_arena_rewind(arena, mark);
    }
    return HS_OK;
}

hs_status hs_graph_graft(hs_graph *graph, uint32_t parent, const hs_graph *other, uint32_t *first, hs_error *error) {
    const uint32_t last_old = graph_entry(graph, parent)->last_child;
    hs_arena arena = {.allocator = graph->allocator};
    const size_t size = other->entries.count * sizeof(uint32_t);
    uint32_t *slots = hs_allocate_zeroed(&graph->allocator, size);
    const hs_status status = slots ? graft(graph, parent, other, slots, &arena, error) : HS_ERROR_MEMORY;
    while (status != HS_OK && graph_entry(graph, parent)->last_child != last_old)
        hs_graph_remove(graph, graph_entry(graph, parent)->last_child);
    *first = last_old ? graph_entry(graph, last_old)->next : graph_entry(graph, parent)->first_child;
    hs_free(&graph->allocator, slots, size);
    hs_arena_free(&arena);
    return status;
}
