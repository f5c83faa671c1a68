#include "unity/table/rows.h"

static const hs_unity_type *const areas[] = {hs_object_types,  hs_view_types, hs_layout_types,  hs_graphic_types,
                                             hs_control_types, hs_ngui_types, hs_physics_types, hs_event_types};

static const hs_saved_row plain_rows[] = {{SHOW_ENABLED}};
static const hs_unity_type unknown_script = {CLASS("MonoBehaviour", "Script", plain_rows)};
static const hs_unity_type unknown_class = {CLASS("Component", "Component", plain_rows)};

#define EACH_TYPE(type)                                                                                                \
    for (size_t area = 0; area < HS_COUNT(areas); area++)                                                              \
        for (const hs_unity_type *type = areas[area]; type->class.name; type++) // NOLINT(bugprone-macro-parentheses)

const hs_unity_type *hs_find_script_type(const char *guid, int64_t dll_id) {
    EACH_TYPE(type) {
        if ((type->dll_id && dll_id == type->dll_id) || (guid && type->guid && strcmp(guid, type->guid) == 0))
            return type;
    }
    return NULL;
}

const hs_unity_type *hs_type_of_kind(hs_script_kind kind) {
    EACH_TYPE(type) {
        if (kind != U_UNKNOWN && type->kind == kind)
            return type;
    }
    return &unknown_script;
}

const hs_unity_type *hs_type_of_class(hs_unity_class number) {
    EACH_TYPE(type) {
        if (type->number == number)
            return type;
    }
    return &unknown_class;
}

static int count_choices(const char *const *choices) {
    int count = 0;
    while (choices[count])
        count++;
    return count;
}

// A member that was never saved keeps what it has.
static void copy_numbers(const hs_value *value, const char *const names[4], size_t size, char *at) {
    for (size_t i = 0; i < size / sizeof(float); i++, at += sizeof(float))
        store_number(at, hs_u_float(hs_u_member(value, names[i]), load_number(at)));
}

static void copy_row(const hs_saved_row *row, const hs_unity_object *object, char *at) {
    static const char *const axes[] = {"x", "y", "z", "w"}, *const sides[] = {"m_Left", "m_Bottom", "m_Right", "m_Top"};
    const hs_unity_key key = (hs_unity_key)row->key;
    const int initial = (int)row->initial;
    switch (row->kind) {
    case HS_SAVED_SWITCH:
        store_switch(at, u_flag(object, key, initial != 0));
        return;
    case HS_SAVED_NUMBER:
        store_number(at, u_number(object, key, row->initial));
        return;
    case HS_SAVED_INT:
        store_int(at, u_int(object, key, initial));
        return;
    case HS_SAVED_CHOICE:
        store_int(at, u_choice(object, key, count_choices(row->choices), initial));
        return;
    case HS_SAVED_LAYER:
        store_int(at, u_choice(object, key, HS_LAYER_COUNT, initial));
        return;
    case HS_SAVED_MASK:
        store_bits(at, (hs_layers)hs_u_int64(hs_u_member(hs_u_field(object, key), "m_Bits"), initial));
        return;
    case HS_SAVED_VECTOR:
        copy_numbers(hs_u_field(object, key), axes, row->size, at);
        return;
    case HS_SAVED_PADDING:
        copy_numbers(hs_u_field(object, key), sides, row->size, at);
        return;
    case HS_SAVED_COLOR:
        store_color(at, hs_u_color(hs_u_field(object, key)));
        return;
    case HS_SAVED_TEXT:
    case HS_SAVED_REFERENCE:
    case HS_SAVED_ROTATION:
    case HS_SAVED_SORTING_LAYER:
        return;
    }
}

void hs_copy_rows(const hs_unity_type *type, const hs_unity_object *object, hs_component component, void *item) {
    for (const hs_saved_row *row = type->class.rows; row < type->class.rows + type->class.row_count; row++) {
        const bool is_copied = row->tie == HS_TIE_COPY && row->component == component;
        if (is_copied && (!row->only_if_saved || u_has(object, (hs_unity_key)row->key)))
            copy_row(row, object, (char *)item + row->offset);
    }
}
