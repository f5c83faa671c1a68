#include "scene/labels.h"

#include "core/file.h"
#include "scene/names.h"

void hs_label_field(const hs_graph *graph, uint32_t slot, const char *own_field, hs_text *out) {
    const hs_saved_row *row = hs_find_saved(graph, slot, own_field, 0).row;
    const char *dot = strchr(own_field, '.');
    if (row)
        hs_text_add(out, row->label);
    else
        hs_text_add(out, dot ? dot + 1 : own_field);
}

static bool is_upper(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

static bool is_lower(char letter) {
    return letter >= 'a' && letter <= 'z';
}

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

// As in "Main Menu", "HUD Button" and "Mover 2D". `at` is past the first letter.
static bool starts_word(const char *at) {
    if (is_lower(at[-1]))
        return is_upper(at[0]) || is_digit(at[0]);
    return is_upper(at[-1]) && is_upper(at[0]) && is_lower(at[1]);
}

void hs_label_part(const hs_saved_part *part, hs_text *out) {
    if (!part->script)
        hs_text_add(out, part->class->title);
    for (const char *at = part->script; at && *at; at++) {
        if (at > part->script && starts_word(at))
            hs_text_add(out, " ");
        hs_text_append(out, at, 1);
    }
}

void hs_label_component(const hs_graph *graph, uint32_t slot, hs_component component, uint32_t element, hs_text *out) {
    const hs_saved_part *part = hs_find_saved_part(graph, slot, component, element);
    if (part)
        hs_label_part(part, out);
    else
        hs_text_add(out, own_table(component)->name);
}

const char *hs_layer_name(const hs_graph *graph, int layer) {
    if (!graph_is_import(graph) || layer < 0 || layer >= HS_LAYER_COUNT)
        return NULL;
    return graph->ledgers.items[0]->layer_names[layer];
}

void hs_label_layer(const hs_graph *graph, int layer, hs_text *out) {
    const char *name = hs_layer_name(graph, layer);
    if (name)
        hs_text_add(out, name);
    else
        hs_text_printf(out, "%d", layer);
}

void hs_label_mask(const hs_graph *graph, hs_layers mask, hs_text *out) {
    if (mask == 0 || mask == HS_ALL_LAYERS) {
        hs_text_add(out, mask ? "Everything" : "Nothing");
        return;
    }
    const bool has_most = __builtin_popcount(mask) > HS_LAYER_COUNT / 2;
    if (has_most)
        hs_text_add(out, "Everything but ");
    for (hs_layers left = has_most ? ~mask : mask; left; left &= left - 1) {
        hs_label_layer(graph, __builtin_ctz(left), out);
        if (left & (left - 1))
            hs_text_add(out, ", ");
    }
}

void hs_label_node(const hs_graph *graph, uint32_t slot, hs_text *out) {
    if (slot && graph_record(graph, slot)->def.implied)
        hs_text_add(out, graph_record(graph, slot)->def.name);
    else
        hs_names_path(graph, slot, out);
}

void hs_label_node_briefly(const hs_graph *graph, uint32_t slot, hs_text *out) {
    enum { LONGEST_WHOLE_PATH = 56, FEWEST_LEVELS = 4 };
    const size_t start = out->length;
    hs_label_node(graph, slot, out);
    if (!graph_node_is_imported(graph, slot) || out->length - start <= LONGEST_WHOLE_PATH ||
        graph_entry(graph, slot)->level < FEWEST_LEVELS)
        return;
    hs_text_cut(out, start);
    hs_text_printf(out, "…/%s/%s", graph_record(graph, graph_parent(graph, slot))->def.name,
                   graph_record(graph, slot)->def.name);
}

void hs_label_source(hs_source source, hs_text *out) {
    if (source.file)
        hs_text_printf(out, " (%s:%d)", hs_path_base(source.file), source.line);
}

const char *hs_tag_of(const hs_graph *graph, uint32_t slot) {
    const hs_saved_parts parts = hs_saved_parts_of(graph, slot);
    const hs_value *tag = parts.count > 0 ? hs_saved_value_at(&parts.items[0], "m_TagString") : NULL;
    return tag && tag->kind == HS_VALUE_SCALAR && tag->text[0] ? tag->text : "Untagged";
}
