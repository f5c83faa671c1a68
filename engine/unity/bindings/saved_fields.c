// Unity's serializer, in the direction of reading: from saved values into the fields of C# objects.
//
// The importer keeps a script's lines as text, and the overrides on it as a list. Only here is it known what type each
// field has, so this is where the lines that a class has fields for are parsed, and the overrides applied in turn.
#include "unity/bindings/director.h"

#include "unity_files/excerpts.h"

#include <stdlib.h>

// Unity's own limits are about the same. They end classes that hold themselves.
enum { DEEPEST_VALUE = 10, DEEPEST_BLANK = 5, LONGEST_OVERRIDDEN_LIST = 65536, COST_OF_VALUE = 2 };

typedef struct filler {
    hs_director *d;
    const hs_origin_of_values *origin; // may be null
    int depth, blank_depth;
} filler;

static void fill_fields(filler f, cs_value object, const hs_value *map);

static bool is_string(const cs_type *type) {
    return type->is_bound && strcmp(type->name, "String") == 0;
}

static cs_value read_number(const char *text, cs_type *type) {
    double real = 0;
    if (strcmp(text, "true") == 0)
        return hs_cs_cast_number(cs_int(1), type);
    if (!cs_kind_in(type->primitive, CS_REAL_KINDS))
        return hs_cs_cast_number(cs_long(hs_u_int64(&(hs_value){.text = text}, 0)), type);
    if (strcmp(text + (text[0] == '-'), "Infinity") == 0)
        real = text[0] == '-' ? -(double)INFINITY : (double)INFINITY;
    else if (!hs_parse_number(text, &real))
        real = 0;
    return hs_cs_cast_number(cs_double(real), type);
}

static size_t bytes_of(const cs_type *type) {
    switch (type->primitive) {
    case CS_BOOL:
    case CS_SBYTE:
    case CS_BYTE:
        return 1;
    case CS_CHAR:
    case CS_SHORT:
    case CS_USHORT:
        return 2;
    case CS_LONG:
    case CS_ULONG:
        return 8;
    default: // the rest that are saved in this way
        return 4;
    }
}

// A list of whole numbers may be saved as their bytes in hex, the lowest first.
static cs_value read_hex_list(hs_director *d, const char *hex, cs_type *type, cs_type *item) {
    const bool is_whole = cs_kind_in(item->primitive, CS_INTEGER_KINDS | CS_KIND_BIT(CS_BOOL));
    const size_t size = bytes_of(item);
    const uint32_t count = is_whole ? (uint32_t)(strspn(hex, "0123456789abcdefABCDEF") / (2 * size)) : 0;
    const cs_value list = hs_cs_new_list(d->machine, type, count);
    for (uint32_t i = 0; list.kind == CS_OBJECT && i < count; i++) {
        uint64_t number = 0;
        for (size_t byte = 0; byte < size; byte++, hex += 2)
            number |= (uint64_t)strtoul((char[]){hex[0], hex[1], '\0'}, NULL, 16) << 8 * byte;
        hs_cs_set_item(d->machine, list, i, hs_cs_cast_number(cs_long((int64_t)number), item));
    }
    return list;
}

// A class that a script has not given an instance gets a new one. `saved` is null for a value that was never saved.
static cs_value read_value(filler f, const hs_value *saved, cs_type *type, cs_value old);

static cs_value read_list(filler f, const hs_value *saved, cs_type *type, cs_type *item) {
    if (saved && saved->kind == HS_VALUE_SCALAR)
        return read_hex_list(f.d, saved->text, type, item);
    const uint32_t count = saved && saved->kind == HS_VALUE_LIST ? saved->count : 0;
    const cs_value list = hs_cs_new_list(f.d->machine, type, count);
    for (uint32_t i = 0; list.kind == CS_OBJECT && i < count; i++)
        hs_cs_set_item(f.d->machine, list, i, read_value(f, &saved->items[i], item, cs_null()));
    return list;
}

static cs_value read_instance(filler f, const hs_value *saved, cs_type *type, cs_value instance) {
    f.blank_depth += saved == NULL;
    if (++f.depth > DEEPEST_VALUE || f.blank_depth > DEEPEST_BLANK)
        return instance;
    if (instance.kind != CS_OBJECT) {
        instance = hs_cs_allocate(f.d->machine, type, 0);
        if (instance.kind == CS_OBJECT && type->kind == TYPE_CLASS)
            hs_cs_construct(f.d->machine, instance);
    }
    if (instance.kind == CS_OBJECT)
        fill_fields(f, instance, saved);
    return instance;
}

// A Color32 is saved as one number, whose lowest byte is the red.
static cs_value read_packed_color(hs_director *d, const hs_value *packed, cs_type *type) {
    const cs_value color = hs_cs_allocate(d->machine, type, 0);
    uint64_t bits = (uint64_t)hs_u_int64(packed, 0);
    for (uint32_t i = 0; color.kind == CS_OBJECT && i < type->fields.count; i++, bits >>= 8) {
        cs_member *field = type->fields.items[i];
        hs_cs_set_field(d->machine, color, field, hs_cs_cast_number(cs_long((int64_t)(bits & 0xff)), field->type));
    }
    return color;
}

// The one value that can be read without knowing its type.
static bool is_none(const hs_value *saved) {
    return saved && saved->kind == HS_VALUE_MAP && saved->count == 1 && u_member_int(saved, "fileID", 1) == 0;
}

static cs_value read_value(filler f, const hs_value *saved, cs_type *type, cs_value old) {
    const char *text = hs_u_text(saved) ? hs_u_text(saved) : "";
    cs_type *item = hs_cs_item_type(f.d->program, type);
    hs_cs_charge(f.d->machine, COST_OF_VALUE);
    if (type->kind == TYPE_UNKNOWN)
        return is_none(saved) ? cs_null() : hs_unknown_when_used();
    if (type->kind == TYPE_PRIMITIVE || type->kind == TYPE_ENUM)
        return read_number(text, type);
    if (is_string(type))
        return hs_string_of(f.d, text);
    if (item)
        return read_list(f, saved, type, item);
    if (hs_is_unity_object(f.d, type))
        return saved ? hs_refer(f.d, saved, type, f.origin) : cs_null();
    if (type->is_bound && hs_u_member(saved, "rgba"))
        return read_packed_color(f.d, hs_u_member(saved, "rgba"), hs_cs_describe(f.d->program, type));
    return read_instance(f, saved, type, old);
}

static void fill_field(filler f, cs_value object, const hs_class_field *field, const hs_value *map) {
    cs_machine *machine = f.d->machine;
    const hs_value *saved = hs_u_member(map, field->member->name);
    if (!saved && field->former_name)
        saved = hs_u_member(map, field->former_name);
    const cs_value old = hs_cs_peek_field(machine, object, field->member);
    if (field->is_foreign && (old.kind == CS_NULL || !hs_is_unity_object(f.d, field->member->type)))
        hs_cs_set_field(machine, object, field->member, hs_unknown_when_used());
    else if (!field->is_foreign && (saved || old.kind == CS_NULL))
        hs_cs_set_field(machine, object, field->member, read_value(f, saved, field->member->type, old));
}

static void tell_filled(hs_director *d, cs_value object) {
    cs_type *type = hs_cs_type_of(d->machine, object);
    if (!type->is_bound && type->interfaces.count > 0)
        hs_enter(d, "Filled", &object, 1);
}

static void fill_fields(filler f, cs_value object, const hs_value *map) {
    const hs_class class = hs_class_of(f.d, hs_cs_type_of(f.d->machine, object));
    for (uint32_t i = 0; i < class.field_count; i++)
        fill_field(f, object, &class.fields[i], map);
    if (map && f.depth > 0)
        tell_filled(f.d, object);
}

void hs_fill_from_map(hs_director *d, cs_value object, const hs_value *map, const hs_origin_of_values *origin) {
    fill_fields((filler){.d = d, .origin = origin}, object, map);
    if (map)
        tell_filled(d, object);
}

// ---- text

// Unity writes some strings that are no YAML. Only the field that has one is lost by that.
static void fill_one_by_one(filler f, cs_value object, const hs_asset_object *lines, const hs_class *class) {
    for (uint32_t i = 0; i < class->field_count; i++) {
        const hs_class_field *field = &class->fields[i];
        const char *const keys[] = {field->member->name, field->former_name, NULL};
        const hs_value *map;
        hs_went_well(f.d, hs_asset_parse_object(lines, (hs_asset_query){.keys = keys}, &f.d->scratch, &map));
        if (!map && hs_asset_raw_value(lines, field->member->name))
            hs_cs_set_field(f.d->machine, object, field->member, hs_unknown_when_used());
        else
            fill_field(f, object, field, map);
    }
}

static void fill_from_lines(filler f, cs_value object, const hs_asset_object *lines) {
    const hs_class class = hs_class_of(f.d, hs_cs_type_of(f.d->machine, object));
    const hs_arena_mark mark = hs_arena_here(&f.d->scratch);
    const hs_value *map;
    hs_went_well(f.d, hs_asset_parse_object(lines, (hs_asset_query){.keys = class.keys, .memo = f.d->lore->memo},
                                            &f.d->scratch, &map));
    if (map)
        fill_fields(f, object, map);
    else
        fill_one_by_one(f, object, lines, &class);
    hs_arena_rewind(&f.d->scratch, mark);
}

void hs_fill_from_text(hs_director *d, cs_value object, const char *start, const char *end,
                       const hs_origin_of_values *origin) {
    fill_from_lines((filler){.d = d, .origin = origin}, object, &(hs_asset_object){.start = start, .end = end});
    tell_filled(d, object);
}

// ---- overrides

// Each of these gives what the value is to be, once the override at the rest of its path has been applied.
static cs_value override_value(filler f, cs_value old, cs_type *type, const char *path, const hs_value *value);

static bool starts_with_key(const char *path, const char *key) {
    return key && strncmp(path, key, strlen(key)) == 0 && (path[strlen(key)] == '.' || path[strlen(key)] == '\0');
}

static void override_field(filler f, cs_value object, const char *path, const hs_value *value) {
    const hs_class class = hs_class_of(f.d, hs_cs_type_of(f.d->machine, object));
    for (const hs_class_field *field = class.fields; field && field < class.fields + class.field_count; field++) {
        const bool is_named = starts_with_key(path, field->member->name) || starts_with_key(path, field->former_name);
        if (!is_named || field->is_foreign)
            continue;
        const cs_value old = hs_cs_peek_field(f.d->machine, object, field->member);
        const cs_value changed = override_value(f, old, field->member->type, path + strcspn(path, "."), value);
        hs_cs_set_field(f.d->machine, object, field->member, changed);
        return;
    }
}

static cs_value resize(filler f, cs_value old, cs_type *type, int64_t count) {
    cs_machine *machine = f.d->machine;
    const uint32_t old_count = hs_cs_item_count(machine, old);
    if (count < 0 || count > LONGEST_OVERRIDDEN_LIST || count == old_count)
        return old;
    const cs_value list = hs_cs_new_list(machine, type, (uint32_t)count);
    cs_type *item = hs_cs_item_type(f.d->program, type);
    for (uint32_t i = 0; list.kind == CS_OBJECT && i < count; i++)
        hs_cs_set_item(machine, list, i,
                       i < old_count ? hs_cs_peek_item(machine, old, i) : read_value(f, NULL, item, cs_null()));
    return list;
}

static cs_value override_item(filler f, cs_value list, cs_type *type, const char *path, const hs_value *value) {
    static const char ITEM[] = "Array.data[";
    if (strcmp(path, "Array.size") == 0)
        return resize(f, list, type, hs_u_int64(value, 0));
    const int64_t index = strncmp(path, ITEM, strlen(ITEM)) == 0 ? strtol(path + strlen(ITEM), NULL, 10) : -1;
    if (index < 0 || index >= hs_cs_item_count(f.d->machine, list))
        return list;
    const cs_value old = hs_cs_peek_item(f.d->machine, list, (uint32_t)index);
    const char *rest = path + strlen(ITEM) + strcspn(path + strlen(ITEM), ".");
    hs_cs_set_item(f.d->machine, list, (uint32_t)index,
                   override_value(f, old, hs_cs_item_type(f.d->program, type), rest, value));
    return list;
}

static cs_value override_value(filler f, cs_value old, cs_type *type, const char *path, const hs_value *value) {
    if (*path == '\0')
        return read_value(f, value, type, old);
    if (old.kind == CS_BLANK)
        old = read_value(f, NULL, type, cs_null());
    if (old.kind != CS_OBJECT || is_string(type) || hs_is_unity_object(f.d, type) || ++f.depth > 2 * DEEPEST_VALUE)
        return old;
    if (hs_cs_item_type(f.d->program, type))
        return override_item(f, old, type, path + 1, value);
    if (type->is_bound && strcmp(path, ".rgba") == 0)
        return read_packed_color(f.d, value, type);
    override_field(f, old, path + 1, value);
    return old;
}

// The list runs from the last back, and they are applied from the first.
static void apply_overrides(filler f, cs_value object, const hs_saved_override *last) {
    HS_ARRAY(const hs_saved_override *) all = {0};
    for (const hs_saved_override *one = last; one; one = one->earlier)
        hs_went_well(f.d, HS_PUSH(director_allocator(f.d), &all, one));
    for (uint32_t i = all.count; i-- > 0;)
        override_field(f, object, all.items[i]->path, &all.items[i]->value);
    HS_RELEASE(director_allocator(f.d), &all);
}

// A component that is no script has only the values that the importer reads, with their overrides applied.
static void fill_from_read_values(filler f, cs_value object) {
    const hs_class class = hs_class_of(f.d, hs_cs_type_of(f.d->machine, object));
    for (uint32_t i = 0; i < class.field_count; i++) {
        const hs_value *value = hs_saved_value_at(f.origin->part, class.fields[i].member->name);
        const hs_value map = {.kind = HS_VALUE_MAP, .items = value, .count = value != NULL};
        fill_field(f, object, &class.fields[i], &map);
    }
}

void hs_fill_from_part(hs_director *d, cs_value object, const hs_origin_of_values *origin) {
    const filler f = {.d = d, .origin = origin};
    const char *text = origin->part->text;
    if (!text) {
        fill_from_read_values(f, object);
        return;
    }
    fill_from_lines(f, object, &(hs_asset_object){.start = text, .end = text + strlen(text)});
    apply_overrides(f, object, origin->part->overrides);
    tell_filled(d, object);
}
