#include "scene/fields.h"

#include "core/text.h"
#include "scene/lists.h"

#include <math.h>

const char *hs_component_name(hs_component component) {
    return (unsigned)component < HS_COMPONENT_COUNT ? hs_tables[component]->name : "";
}

hs_component hs_find_component(const char *name) {
    hs_component component = 0;
    while (component < HS_COMPONENT_COUNT && !hs_same_word(hs_tables[component]->name, name))
        component++;
    return component;
}

const hs_field *hs_find_field(const hs_table *table, const char *name) {
    for (uint32_t i = 0; i < table->field_count; i++)
        if (hs_same_word(table->fields[i].name, name))
            return &table->fields[i];
    return NULL;
}

bool hs_items_equal(const hs_table *table, const char *a, const char *b) {
    HS_EACH_FIELD (field, table)
        if (!hs_field_equal(field, a, b))
            return false;
    return true;
}

static bool lists_equal(const hs_field *field, hs_list a, hs_list b) {
    if (a.count != b.count)
        return false;
    for (size_t i = 0; a.items != b.items && i < a.count; i++)
        if (!hs_items_equal(field->each, list_item(field, a, i), list_item(field, b, i)))
            return false;
    return true;
}

static bool groups_equal(const hs_field *field, const char *a, const char *b) {
    if (field->kind == HS_FIELD_OPTIONAL && !(load_switch(a) && load_switch(b)))
        return load_switch(a) == load_switch(b);
    return hs_items_equal(field->group, a, b);
}

bool hs_field_equal(const hs_field *field, const char *a, const char *b) {
    if (field->kind == HS_FIELD_NUMBER_OR_CHOICE &&
        load_int(a + field->choice_offset) != load_int(b + field->choice_offset))
        return false;
    if (field->each)
        return lists_equal(field, load_list(field, a), load_list(field, b));
    a += field->offset;
    b += field->offset;
    if (field->group)
        return groups_equal(field, a, b);
    if (field_is_string(field)) {
        const char *first = load_string(a), *second = load_string(b);
        return first && second ? strcmp(first, second) == 0 : first == second;
    }
    if (field->kind != HS_FIELD_NUMBER)
        return memcmp(a, b, field->size) == 0;
    for (size_t at = 0; at < field->size; at += sizeof(float))
        if (load_number(a + at) != load_number(b + at))
            return false;
    return true;
}

const char *hs_range_fault(hs_range range, double number) {
    if (!(fabs(number) <= HS_MAX_MAGNITUDE))
        return "finite, and within the limit of 1e9";
    switch (range) {
    case HS_ANY:
        return NULL;
    case HS_NOT_NEGATIVE:
        return number >= 0 ? NULL : "0 or more";
    case HS_POSITIVE:
        return number >= 1e-9 ? NULL : "more than 0";
    case HS_FRACTION:
        return number >= 0 && number <= 1 ? NULL : "from 0 to 1";
    case HS_VIEW_ANGLE:
        return number >= 1e-5 && number < 180 ? NULL : "more than 0 and less than 180";
    case HS_LAYER_NUMBER:
        return number >= 0 && number < HS_LAYER_COUNT ? NULL : "a layer from 0 to 31";
    case HS_STEP_RATE:
        return number >= 1 && number <= 10000 ? NULL : "from 1 to 10000";
    case HS_NODE_COUNT:
        return number >= 1 && number <= HS_MAX_NODES ? NULL : "from 1 to 1000000";
    }
    return NULL;
}
