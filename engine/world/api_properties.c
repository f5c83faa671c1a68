// A node's keys as text, for inspectors.
#include "world/world.h"

#include "scene/names.h"
#include "scene/write.h"

typedef struct lister {
    hs_writer writer;
    hs_property property;
    hs_property_visitor *visit;
    void *user;
} lister;

// Writes the value, and returns how it is to be taken.
static hs_property_kind write_value(const hs_writer *writer, const hs_field *field, const char *item,
                                    const char *defaults) {
    const char *at = item + field->offset;
    if (field_is_node(field)) {
        if (graph_slot(writer->graph, load_node(at)))
            hs_names_reference(writer->graph, load_node(at).slot, writer->slot, writer->out);
        return HS_PROPERTY_NODE;
    }
    if (field->kind == HS_FIELD_COLOR) {
        hs_write_color(writer->out, load_color(at));
        return HS_PROPERTY_COLOR;
    }
    if (field_is_string(field) && field->kind != HS_FIELD_ACTIONS && field->kind != HS_FIELD_TEMPLATE) {
        hs_text_add(writer->out, load_string(at) ? load_string(at) : "");
        return HS_PROPERTY_TEXT;
    }
    hs_write_field(writer, field, item, defaults);
    return field->kind == HS_FIELD_CHOICE                        ? HS_PROPERTY_CHOICE
           : field->kind == HS_FIELD_SWITCH && field->count == 1 ? HS_PROPERTY_SWITCH
                                                                 : HS_PROPERTY_YAML;
}

static void list_fields(lister *list, const hs_table *table, const char *item, const char *defaults) {
    for (const hs_field *field = table->fields; field < table->fields + table->field_count; field++) {
        if (field->kind == HS_FIELD_GROUP || (field->kind == HS_FIELD_OPTIONAL && load_switch(item + field->offset))) {
            list->property.group = field->name;
            list_fields(list, field->group, item + field->offset, defaults + field->offset);
            list->property.group = NULL;
            continue;
        }
        hs_text_cut(list->writer.out, 0);
        list->property.key = field->name;
        list->property.kind = write_value(&list->writer, field, item, defaults);
        list->property.value = hs_text_chars(list->writer.out);
        list->property.choices = field->kind == HS_FIELD_CHOICE ? field->words : NULL;
        list->property.is_default = hs_field_equal(field, item, defaults);
        list->visit(list->user, &list->property);
    }
}

hs_status hs_node_visit_properties(const hs_world *world, hs_node node, hs_property_visitor *visit, void *user) {
    hs_node_def def;
    HS_TRY(hs_node_get_def(world, node, &def));
    const hs_record *record = scene_record(world_scene(world), node.slot);
    hs_text value = {.allocator = world->allocator};
    lister list = {{&value, &world_scene(world)->graph, node.slot, NULL, false}, {.element_count = 1}, visit, user};
    list_fields(&list, &hs_node_table, (const char *)&def, hs_node_table.defaults);
    for (hs_components left = record->present; left;) {
        const hs_component component = take_component(&left);
        const hs_table *table = hs_tables[component];
        hs_any_component item;
        for (size_t i = 0; hs_world_read(world, node, component, i, &item) == HS_OK; i++) {
            list.property =
                (hs_property){.component = table->name, .element = i, .element_count = record_count(record, component)};
            list_fields(&list, table, (const char *)&item, table->defaults);
        }
    }
    const hs_status status = hs_text_status(&value);
    hs_text_free(&value);
    return status;
}

hs_status hs_node_write_key(const hs_world *world, hs_node node, const char *key, hs_moment moment, hs_text *out) {
    hs_node_def def;
    HS_TRY(hs_node_get_def(world, node, &def));
    const bool written = moment == HS_AS_WRITTEN && graph_slot(&world->document->graph, node);
    const hs_writer writer = {out, written ? &world->document->graph : &world_scene(world)->graph, node.slot, NULL,
                              true};
    const hs_record *record = graph_record(writer.graph, node.slot);
    const hs_field *field = hs_find_field(&hs_node_table, key);
    const hs_component component = hs_find_component(key);
    hs_text_adopt(out, &world->allocator);
    if (field) {
        hs_write_field(&writer, field, (const char *)(written ? &record->def : &def), hs_node_table.defaults);
    } else if (component == HS_COMPONENT_COUNT) {
        return HS_ERROR_NOT_FOUND;
    } else if (!record_has(record, component)) {
        hs_text_add(out, "null");
    } else {
        hs_any_component now;
        hs_part part = {record_part(record, component), record_count(record, component)};
        if (!written && part.count == 1 && hs_world_read(world, node, component, 0, &now) == HS_OK)
            part.items = (const char *)&now;
        hs_write_component(&writer, component, part);
    }
    return hs_text_status(out);
}
