#include "scene/write.h"

#include "core/file.h"
#include "scene/lists.h"
#include "scene/names.h"

static void write_several(hs_text *out, const hs_field *field, const char *at) {
    hs_text_add(out, field->count > 1 ? "[" : "");
    for (size_t i = 0; i < field->count; i++) {
        hs_text_add(out, i > 0 ? ", " : "");
        if (field->kind == HS_FIELD_SWITCH)
            hs_text_add(out, load_switch(at + i) ? "true" : "false");
        else
            hs_text_number(out, load_number(at + i * sizeof(float)));
    }
    hs_text_add(out, field->count > 1 ? "]" : "");
}

static void write_bits(hs_text *out, const hs_field *field, uint32_t bits) {
    if (!field->words && bits == HS_ALL_LAYERS) {
        hs_text_add(out, "all");
        return;
    }
    hs_text_add(out, "[");
    for (; bits; bits &= bits - 1) {
        if (field->words)
            hs_text_add(out, field->words[__builtin_ctz(bits)]);
        else
            hs_text_printf(out, "%d", __builtin_ctz(bits));
        hs_text_add(out, bits & (bits - 1) ? ", " : "");
    }
    hs_text_add(out, "]");
}

static void write_layer_pairs(hs_text *out, const char *at) {
    const char *joint = "";
    hs_text_add(out, "[");
    for (size_t a = 0; a < HS_LAYER_COUNT; a++) {
        for (size_t b = a; b < HS_LAYER_COUNT; b++) {
            if (load_bits(at + a * sizeof(hs_layers)) >> b & 1) {
                hs_text_printf(out, "%s[%zu, %zu]", joint, a, b);
                joint = ", ";
            }
        }
    }
    hs_text_add(out, "]");
}

void hs_write_color(hs_text *out, hs_color color) {
    hs_text_printf(out, "#%02x%02x%02x", color.r, color.g, color.b);
    if (color.a != 255)
        hs_text_printf(out, "%02x", color.a);
}

static void write_and_free(hs_text *out, hs_text *scalar) {
    hs_write_scalar(out, hs_text_chars(scalar));
    out->failed |= scalar->failed;
    hs_text_free(scalar);
}

static void write_reference(const hs_writer *writer, hs_node node) {
    const uint32_t slot = graph_slot(writer->graph, node);
    if (!slot) {
        hs_text_add(writer->out, "null");
        return;
    }
    hs_text reference = {.allocator = writer->graph->allocator};
    hs_names_reference(writer->graph, slot, writer->slot, &reference);
    write_and_free(writer->out, &reference);
}

static void write_image_path(const hs_writer *writer, const char *path) {
    hs_text found = {.allocator = writer->graph->allocator}, moved = found;
    hs_path_beside(&found, hs_graph_source(writer->graph, writer->slot).file, path);
    hs_path_relative(&moved, writer->destination, hs_text_chars(&found));
    moved.failed |= found.failed;
    hs_text_free(&found);
    write_and_free(writer->out, &moved);
}

static void write_string(const hs_writer *writer, const hs_field *field, const char *string) {
    if (!string || field->kind == HS_FIELD_ACTIONS || field->kind == HS_FIELD_TEMPLATE)
        hs_text_add(writer->out, string ? string : "null");
    else if (field->kind == HS_FIELD_FILE && writer->destination && !hs_path_is_absolute(string))
        write_image_path(writer, string);
    else
        hs_write_scalar(writer->out, string);
}

static void write_map(const hs_writer *writer, const hs_table *table, const char *item, const char *defaults) {
    const char *joint = "";
    hs_text_add(writer->out, "{");
    for (const hs_field *field = table->fields; field < table->fields + table->field_count; field++) {
        if (!writer->with_defaults && hs_field_equal(field, item, defaults))
            continue;
        hs_text_printf(writer->out, "%s%s: ", joint, field->name);
        hs_write_field(writer, field, item, defaults);
        joint = ", ";
    }
    hs_text_add(writer->out, "}");
}

// A list is read whole, so its items never need their defaults spelt out.
static void write_items(const hs_writer *writer, const hs_field *field, hs_list list) {
    const hs_table *each = field->each;
    hs_writer brief = *writer;
    brief.with_defaults = false;
    hs_text_add(writer->out, "[");
    for (size_t i = 0; i < list.count; i++) {
        hs_text_add(writer->out, i > 0 ? ", " : "");
        if (each->has_shorthand && each->field_count == 1)
            hs_write_field(&brief, each->fields, list_item(field, list, i), each->defaults);
        else
            write_map(&brief, each, list_item(field, list, i), each->defaults);
    }
    hs_text_add(writer->out, "]");
}

void hs_write_field(const hs_writer *writer, const hs_field *field, const char *item, const char *defaults) {
    hs_text *out = writer->out;
    const char *at = item + field->offset;
    if (field_is_string(field)) {
        write_string(writer, field, load_string(at));
    } else if (field_is_node(field)) {
        write_reference(writer, load_node(at));
    } else if (field->kind == HS_FIELD_OPTIONAL && !load_switch(at)) {
        hs_text_add(out, "null");
    } else if (field->each) {
        write_items(writer, field, load_list(field, item));
    } else if (field->group) {
        write_map(writer, field->group, at, defaults + field->offset);
    } else if (field->kind == HS_FIELD_SWITCH || field->kind == HS_FIELD_NUMBER) {
        write_several(out, field, at);
    } else if (field->kind == HS_FIELD_CHOICE) {
        hs_text_add(out, field->words[load_int(at)]);
    } else if (field->kind == HS_FIELD_NUMBER_OR_CHOICE) {
        const int choice = load_int(item + field->choice_offset);
        hs_text_add(out, choice ? field->words[choice] : hs_number_digits(load_number(at)).chars);
    } else if (field->kind == HS_FIELD_FLAGS || field->kind == HS_FIELD_LAYERS) {
        write_bits(out, field, load_bits(at));
    } else if (field->kind == HS_FIELD_LAYER_PAIRS) {
        write_layer_pairs(out, at);
    } else if (field->kind == HS_FIELD_COLOR) {
        hs_text_add(out, "\"");
        hs_write_color(out, load_color(at));
        hs_text_add(out, "\"");
    } else {
        hs_text_printf(out, "%d", load_int(at));
    }
}

void hs_write_component(const hs_writer *writer, hs_component component, hs_part part) {
    const hs_table *table = hs_tables[component];
    if (table->has_shorthand && load_switch(part.items) && !writer->with_defaults) {
        hs_write_field(writer, &table->fields[0], part.items, table->defaults);
        return;
    }
    const bool as_list = part.count > 1 || (table->takes_list && writer->with_defaults);
    hs_text_add(writer->out, as_list ? "[" : "");
    for (size_t i = 0; i < part.count; i++) {
        hs_text_add(writer->out, i > 0 ? ", " : "");
        write_map(writer, table, part.items + i * table->size, table->defaults);
    }
    hs_text_add(writer->out, as_list ? "]" : "");
}

void hs_write_lines(const hs_writer *writer, const hs_table *table, const char *item, const char *before,
                    const char *after) {
    for (const hs_field *field = table->fields; field < table->fields + table->field_count; field++) {
        if (field->kind == HS_FIELD_NAME || hs_field_equal(field, item, table->defaults))
            continue;
        hs_text_printf(writer->out, "%s%s: ", before, field->name);
        hs_write_field(writer, field, item, table->defaults);
        hs_text_add(writer->out, after);
    }
}
