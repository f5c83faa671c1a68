#include "scene/showing.h"

#include "core/file.h"
#include "scene/labels.h"
#include "scene/write.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

static double number_in(const char *text, double fallback) {
    double number;
    return text && hs_parse_number(text, &number) ? number : fallback;
}

static const char *text_of(const hs_value *value) {
    return value && value->kind == HS_VALUE_SCALAR ? value->text : NULL;
}

static const char *choice_of(const hs_saved_row *row, double number) {
    for (int i = 0; row->choices[i]; i++)
        if (number == i && row->choices[i][0])
            return row->choices[i];
    return NULL;
}

void hs_show_scalar(const hs_graph *graph, const hs_saved_row *row, const char *saved, hs_text *out) {
    const double number = fmin(fmax(number_in(saved, (double)row->initial), INT32_MIN), UINT32_MAX);
    if (row->kind == HS_SAVED_SWITCH)
        hs_text_add(out, number != 0 ? "true" : "false");
    else if (row->kind == HS_SAVED_MASK)
        hs_label_mask(graph, (hs_layers)(int64_t)number, out);
    else if (row->kind == HS_SAVED_LAYER && number >= 0 && number < HS_LAYER_COUNT)
        hs_label_layer(graph, (int)number, out);
    else if (row->kind == HS_SAVED_CHOICE && choice_of(row, number))
        hs_text_add(out, choice_of(row, number));
    else if (saved)
        hs_text_add(out, saved);
    else
        hs_text_number(out, row->initial);
}

static void show_members(const hs_value *map, hs_text *out) {
    const char *joint = "";
    hs_text_add(out, "[");
    for (uint32_t i = 0; i < map->count; i++) {
        const char *text = text_of(&map->items[i]);
        if (!text || strcmp(map->items[i].key, "serializedVersion") == 0)
            continue;
        hs_text_printf(out, "%s%s", joint, text);
        joint = ", ";
    }
    hs_text_add(out, "]");
}

static uint8_t channel(const hs_value *color, const char *name) {
    const double share = number_in(text_of(hs_value_find(color, name)), 1);
    return (uint8_t)lrint(255 * fmin(fmax(share, 0), 1));
}

// The bytes that the row became; null if the node has none.
static const char *own_bytes(const hs_graph *graph, uint32_t slot, hs_ledger_place place) {
    const hs_record *record = graph_record(graph, slot);
    const hs_component component = place.row->component;
    if (!hs_is_in_force(graph, slot, place))
        return NULL;
    const char *item = component == HS_NODE_ITSELF ? (const char *)&record->def : record_part(record, component);
    const uint32_t element = HS_BIT(component) & HS_COLLIDERS ? place.part->first_element : 0;
    if (!item || (element > 0 && element >= record_count(record, component)))
        return NULL;
    return item + (size_t)element * own_table(component)->size + place.row->offset;
}

static void show_own_numbers(const char *own, size_t size, hs_text *out) {
    for (size_t at = 0; own && at < size; at += sizeof(float)) {
        hs_text_add(out, at > 0 ? ", " : "[");
        hs_text_number(out, roundf(load_number(own + at) * 1000) / 1000 + 0.0F); // adding 0 turns -0 into 0
    }
    hs_text_add(out, own ? "]" : "");
}

static void show_reference(const hs_graph *graph, const hs_saved_row *row, const hs_value *value, const char *own,
                           hs_text *out) {
    const hs_field *field = own ? hs_own_field_of(row).field : NULL;
    const bool names_file = field && field_is_string(field), names_node = field && !names_file;
    if (!value || value->kind != HS_VALUE_MAP)
        hs_text_add(out, "None");
    else if (names_file && load_string(own))
        hs_text_add(out, hs_path_base(load_string(own)));
    else if (names_node && graph_slot(graph, load_node(own)))
        hs_label_node(graph, load_node(own).slot, out);
    else
        hs_text_add(out, hs_value_find(value, "guid") ? "(an asset)" : "(an object)");
}

void hs_show_saved(const hs_graph *graph, uint32_t slot, hs_ledger_place place, hs_text *out) {
    const hs_saved_row *row = place.row;
    const hs_value *value = hs_saved_value_at(place.part, row->path);
    const char *own = own_bytes(graph, slot, place);
    switch (row->kind) {
    case HS_SAVED_SWITCH:
    case HS_SAVED_NUMBER:
    case HS_SAVED_INT:
    case HS_SAVED_CHOICE:
    case HS_SAVED_LAYER:
        hs_show_scalar(graph, row, text_of(value), out);
        return;
    case HS_SAVED_MASK:
        hs_show_scalar(graph, row, text_of(hs_value_find(value, "m_Bits")), out);
        return;
    case HS_SAVED_VECTOR:
    case HS_SAVED_PADDING:
        if (value && value->kind == HS_VALUE_MAP)
            show_members(value, out);
        else
            show_own_numbers(own, row->size, out);
        return;
    case HS_SAVED_ROTATION:
        show_own_numbers(own, row->size, out);
        return;
    case HS_SAVED_COLOR:
        hs_write_color(out,
                       (hs_color){channel(value, "r"), channel(value, "g"), channel(value, "b"), channel(value, "a")});
        return;
    case HS_SAVED_TEXT:
        hs_text_add(out, text_of(value) ? text_of(value) : "");
        return;
    case HS_SAVED_REFERENCE:
        show_reference(graph, row, value, own, out);
        return;
    case HS_SAVED_SORTING_LAYER:
        hs_text_add(out, own && load_string(own) ? load_string(own) : "Default");
        return;
    }
}

// Numbers are left out, since converters keep them within bounds, and so they may differ with no change made.
void hs_show_if_changed(const hs_graph *graph, uint32_t slot, hs_ledger_place place, hs_text *out) {
    const hs_saved_row *row = place.row;
    const char *own = row->tie == HS_TIE_COPY ? own_bytes(graph, slot, place) : NULL;
    const hs_value *value = hs_saved_value_at(place.part, row->path);
    const bool is_mask = row->kind == HS_SAVED_MASK;
    if (!own || (hs_kind_shown(row) != HS_PROPERTY_CHOICE && row->kind != HS_SAVED_SWITCH && row->kind != HS_SAVED_INT))
        return;
    const double unsaved = is_mask && row->initial < 0 ? HS_ALL_LAYERS : (double)row->initial;
    const double saved = number_in(text_of(is_mask ? hs_value_find(value, "m_Bits") : value), unsaved);
    int64_t now;
    if (row->kind == HS_SAVED_SWITCH)
        now = load_switch(own);
    else
        now = is_mask ? (int64_t)load_bits(own) : load_int(own);
    hs_digits digits;
    snprintf(digits.chars, sizeof digits.chars, "%" PRId64, now);
    if ((double)now != saved)
        hs_show_scalar(graph, row, digits.chars, out);
}

hs_property_kind hs_kind_shown(const hs_saved_row *row) {
    switch (row->kind) {
    case HS_SAVED_SWITCH:
        return HS_PROPERTY_SWITCH;
    case HS_SAVED_CHOICE:
    case HS_SAVED_LAYER:
    case HS_SAVED_MASK:
    case HS_SAVED_SORTING_LAYER:
        return HS_PROPERTY_CHOICE;
    case HS_SAVED_COLOR:
        return HS_PROPERTY_COLOR;
    case HS_SAVED_TEXT:
    case HS_SAVED_REFERENCE:
    case HS_SAVED_ROTATION:
        return HS_PROPERTY_TEXT;
    case HS_SAVED_NUMBER:
    case HS_SAVED_INT:
    case HS_SAVED_VECTOR:
    case HS_SAVED_PADDING:
        break;
    }
    return HS_PROPERTY_YAML;
}
