// The public calls that read the ledger.
#include "world/world.h"

#include "scene/labels.h"
#include "scene/showing.h"

#include <hitscope/saved.h>

static const hs_graph *graph_of(const hs_world *world) {
    return &world_scene(world)->graph;
}

bool hs_document_is_import(const hs_document *document) {
    return graph_is_import(&document->graph);
}

const char *hs_document_project_folder(const hs_document *document) {
    return graph_is_import(&document->graph) ? document->graph.ledgers.items[0]->project_folder : NULL;
}

bool hs_node_is_imported(const hs_world *world, hs_node node) {
    return graph_node_is_imported(graph_of(world), world_slot(world, node));
}

uint64_t hs_node_unity_id(const hs_world *world, hs_node node) {
    return hs_saved_parts_of(graph_of(world), world_slot(world, node)).identity;
}

const char *hs_node_tag(const hs_world *world, hs_node node) {
    return hs_tag_of(graph_of(world), world_slot(world, node));
}

const char *hs_world_layer_name(const hs_world *world, int layer) {
    return hs_layer_name(graph_of(world), layer);
}

static bool reads(const hs_saved_class *class, const char *path) {
    const size_t length = strcspn(path, ".");
    for (uint32_t i = 0; i < class->row_count; i++)
        if (strncmp(class->rows[i].path, path, length) == 0 && strcspn(class->rows[i].path, ".") == length)
            return true;
    return false;
}

hs_status hs_node_find_saved(const hs_world *world, hs_node node, const char *component, const char *field,
                             hs_value_origin *out) {
    if (!world_slot(world, node))
        return HS_ERROR_STALE_NODE;
    const hs_saved_parts parts = hs_saved_parts_of(graph_of(world), node.slot);
    for (uint32_t i = 0; i < parts.count; i++) {
        const hs_saved_part *part = &parts.items[i];
        const bool is_of_class = !strcmp(saved_part_name(part), component) || !strcmp(part->class->name, component);
        const hs_value *value = hs_saved_value_at(part, field);
        if (is_of_class && (value || reads(part->class, field))) {
            *out = hs_origin_of_value(parts.ledger, part, value);
            return HS_OK;
        }
    }
    return HS_ERROR_NOT_FOUND;
}

// A converter may pass a component over, as it does a node's second Image.
static void tie_to_key(const hs_graph *graph, uint32_t slot, hs_ledger_place place, hs_saved_value *out) {
    const hs_own_field own = hs_own_field_of(place.row);
    if (!own.field || !hs_is_in_force(graph, slot, place))
        return;
    const bool is_own_key = own.component == HS_NODE_ITSELF;
    out->own_component = is_own_key ? NULL : hs_component_name(own.component);
    out->element = HS_BIT(own.component) & HS_COLLIDERS ? place.part->first_element : 0;
    out->key = own.field->name;
    out->is_whole_key = place.row->tie == HS_TIE_COPY && place.row->size == own.field->size;
}

hs_status hs_node_visit_saved(const hs_world *world, hs_node node, hs_saved_visitor *visit, void *user) {
    if (!world_slot(world, node))
        return HS_ERROR_STALE_NODE;
    const hs_graph *graph = graph_of(world);
    const hs_saved_parts parts = hs_saved_parts_of(graph, node.slot);
    hs_text title = {.allocator = world->allocator}, shown = title, now = title;
    for (uint32_t i = 0; i < parts.count; i++) {
        const hs_saved_part *part = &parts.items[i];
        hs_text_cut(&title, 0);
        hs_label_part(part, &title);
        for (const hs_saved_row *row = part->class->rows; row < part->class->rows + part->class->row_count; row++) {
            const hs_ledger_place place = {parts.ledger, part, row};
            const hs_value *value = hs_saved_value_at(part, row->path);
            if (!value && row->only_if_saved)
                continue;
            hs_text_cut(&shown, 0);
            hs_show_saved(graph, node.slot, place, &shown);
            hs_text_cut(&now, 0);
            hs_show_if_changed(graph, node.slot, place, &now);
            hs_saved_value visited = {.component = saved_part_name(part),
                                      .component_label = hs_text_chars(&title),
                                      .component_index = i,
                                      .field = row->path,
                                      .label = row->label,
                                      .value = hs_text_chars(&shown),
                                      .value_now = now.length > 0 ? now.chars : NULL,
                                      .kind = hs_kind_shown(row),
                                      .origin = hs_origin_of_value(parts.ledger, part, value)};
            tie_to_key(graph, node.slot, place, &visited);
            visit(user, &visited);
        }
    }
    const bool failed = title.failed || shown.failed || now.failed;
    hs_text_free(&title);
    hs_text_free(&shown);
    hs_text_free(&now);
    return failed ? HS_ERROR_MEMORY : HS_OK;
}
