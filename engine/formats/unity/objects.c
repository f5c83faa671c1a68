#include "formats/unity/objects.h"

#include "geometry/vector.h"

#include <stdio.h>
#include <string.h>

#define KEY_TEXT(name) #name,
#define SPACED_KEY_TEXT(name, text) text,

static const char *const key_texts[] = {HS_UNITY_KEYS(KEY_TEXT) HS_UNITY_SPACED_KEYS(SPACED_KEY_TEXT)
                                            HS_UNITY_MARKER_KEYS(KEY_TEXT)};

enum { SPARE_FIELDS = 4, LONGEST_LIST = 4096, MOST_STEPS = 16 };

static size_t probe_key(const hs_key_table *table, const char *text, size_t length) {
    size_t at = hs_hash_bytes(text, length) % HS_COUNT(table->slots);
    for (; table->slots[at]; at = (at + 1) % HS_COUNT(table->slots)) {
        const char *known = key_texts[table->slots[at] - 1];
        if (strncmp(known, text, length) == 0 && strlen(known) == length)
            break;
    }
    return at;
}

void hs_key_table_init(hs_key_table *table) {
    memset(table, 0, sizeof *table);
    for (size_t key = 0; key < HS_COUNT(key_texts); key++)
        table->slots[probe_key(table, key_texts[key], strlen(key_texts[key]))] = (uint16_t)(key + 1);
}

hs_unity_key hs_find_key(const hs_key_table *table, const char *text, size_t length) {
    const uint16_t slot = table->slots[probe_key(table, text, length)];
    return slot ? (hs_unity_key)(slot - 1) : U_NO_KEY;
}

const hs_value *u_field(const hs_unity_object *object, hs_unity_key key) {
    for (uint16_t i = 0; object && i < object->field_count; i++)
        if (object->fields[i].key == key)
            return &object->fields[i].value;
    return NULL;
}

const hs_value *u_member(const hs_value *map, const char *key) {
    for (uint32_t i = 0; map && map->kind == HS_VALUE_MAP && i < map->count; i++)
        if (map->items[i].key[0] == key[0] && strcmp(map->items[i].key, key) == 0)
            return &map->items[i];
    return NULL;
}

const hs_value *u_item(const hs_value *list, uint32_t index) {
    return list && list->kind == HS_VALUE_LIST && index < list->count ? &list->items[index] : NULL;
}

const char *u_text(const hs_value *value) {
    return value && value->kind == HS_VALUE_SCALAR ? value->text : NULL;
}

float u_float(const hs_value *value, float fallback) {
    const char *text = u_text(value);
    double number;
    if (text && hs_parse_number(text, &number))
        return (float)fmax(fmin(number, HS_MAX_MAGNITUDE), -HS_MAX_MAGNITUDE);
    if (text && strcmp(text + (text[0] == '-'), "Infinity") == 0)
        return text[0] == '-' ? -HS_MAX_MAGNITUDE : HS_MAX_MAGNITUDE;
    return fallback;
}

// Ids use all 64 bits, so they never pass through a double.
int64_t u_int64(const hs_value *value, int64_t fallback) {
    const char *text = u_text(value), *at = text ? text + (text[0] == '-') : "";
    if (*at < '0' || *at > '9')
        return fallback;
    uint64_t number = 0;
    for (; *at >= '0' && *at <= '9'; at++)
        number = number * 10 + (uint64_t)(*at - '0');
    return (int64_t)(text[0] == '-' ? 0 - number : number);
}

hs_vec2 u_vec2(const hs_value *value, hs_vec2 fallback) {
    return (hs_vec2){u_float(u_member(value, "x"), fallback.x), u_float(u_member(value, "y"), fallback.y)};
}

hs_vec3 u_vec3(const hs_value *value, hs_vec3 fallback) {
    const hs_vec2 first = u_vec2(value, (hs_vec2){fallback.x, fallback.y});
    return v3(first.x, first.y, u_float(u_member(value, "z"), fallback.z));
}

hs_box u_box(const hs_value *value) {
    const hs_vec3 first = u_vec3(value, v3_all(0));
    return (hs_box){first.x, first.y, first.z, u_float(u_member(value, "w"), 0)};
}

static uint8_t channel(const hs_value *color, const char *name) {
    return (uint8_t)lrintf(255 * glm_clamp_zo(u_float(u_member(color, name), 1)));
}

hs_color u_color(const hs_value *value) {
    return (hs_color){channel(value, "r"), channel(value, "g"), channel(value, "b"), channel(value, "a")};
}

hs_layers u_layers(const hs_value *value) {
    return (hs_layers)u_int64(u_member(value, "m_Bits"), HS_ALL_LAYERS);
}

uint64_t u_target(const hs_unity_object *object, const hs_value *reference) {
    const uint64_t written = (uint64_t)u_int64(u_member(reference, "fileID"), 0);
    return written && !u_member(reference, "guid") ? written ^ object->salt : 0;
}

// Gives `place` items of its own, `count` of them, and returns those.
static hs_value *copy_items(hs_value *place, hs_value_kind kind, uint32_t count, hs_arena *arena) {
    const uint32_t kept = place->kind == kind ? place->count : 0;
    hs_value *items = hs_arena_allocate(arena, count * sizeof *items);
    for (uint32_t i = 0; items && i < count; i++)
        items[i] = i < kept ? place->items[i] : (hs_value){.key = "", .text = ""};
    if (items)
        *place = (hs_value){.key = place->key, .kind = kind, .items = items, .count = count};
    return items;
}

// Moves `place` one step down the path, copying what it passes so that the prefab's own values stay as they were.
// It becomes null where nothing more is to be set.
static hs_status step_down(hs_value **place, const char **path, const hs_value *value, hs_arena *arena) {
    hs_value *here = *place, *items;
    const uint32_t count = here->kind == HS_VALUE_SCALAR ? 0 : here->count;
    *place = NULL;
    if (strcmp(*path, "Array.size") == 0) {
        const uint64_t size = (uint64_t)u_int64(value, 0);
        return size > LONGEST_LIST || copy_items(here, HS_VALUE_LIST, (uint32_t)size, arena) ? HS_OK : HS_ERROR_MEMORY;
    }
    if (strncmp(*path, "Array.data[", 11) == 0) {
        const uint64_t index = (uint64_t)u_int64(&(hs_value){.text = *path + 11}, -1);
        *path += 11 + strcspn(*path + 11, ".");
        if (here->kind != HS_VALUE_LIST || index >= count || count > LONGEST_LIST)
            return HS_OK;
        items = copy_items(here, HS_VALUE_LIST, count, arena);
        *place = items ? &items[index] : NULL;
        return items ? HS_OK : HS_ERROR_MEMORY;
    }
    const size_t length = strcspn(*path, ".");
    const char *key = hs_arena_string(arena, *path, length);
    *path += length;
    if (!key || here->kind == HS_VALUE_LIST || count > MOST_STEPS * SPARE_FIELDS)
        return key ? HS_OK : HS_ERROR_MEMORY;
    const hs_value *known = u_member(here, key);
    const uint32_t index = known ? (uint32_t)(known - here->items) : count;
    items = copy_items(here, HS_VALUE_MAP, known ? count : count + 1, arena);
    if (!items)
        return HS_ERROR_MEMORY;
    items[index].key = key;
    *place = &items[index];
    return HS_OK;
}

static hs_status own_field(hs_unity_object *object, hs_unity_key key, hs_arena *arena, hs_value **out) {
    uint16_t at = 0;
    while (at < object->field_count && object->fields[at].key != key)
        at++;
    if (!object->owns_fields || (at == object->field_count && object->spare_fields == 0)) {
        hs_unity_field *fields =
            hs_arena_allocate(arena, ((size_t)object->field_count + SPARE_FIELDS) * sizeof *fields);
        if (!fields)
            return HS_ERROR_MEMORY;
        for (uint16_t i = 0; i < object->field_count; i++)
            fields[i] = object->fields[i];
        object->fields = fields;
        object->spare_fields = SPARE_FIELDS;
        object->owns_fields = true;
    }
    if (at == object->field_count) {
        object->fields[object->field_count++] = (hs_unity_field){key, {.text = ""}};
        object->spare_fields--;
    }
    *out = &object->fields[at].value;
    return HS_OK;
}

hs_status hs_override(hs_unity_object *object, const char *path, hs_value value, const hs_key_table *keys,
                      hs_arena *arena) {
    const size_t length = strcspn(path, ".");
    const hs_unity_key key = hs_find_key(keys, path, length);
    if (key >= U_FIRST_MARKER)
        return HS_OK;
    hs_value *place;
    HS_TRY(own_field(object, key, arena, &place));
    path += length;
    for (int steps = 0; place && *path; steps++) {
        path++;
        if (steps == MOST_STEPS)
            return HS_OK;
        HS_TRY(step_down(&place, &path, &value, arena));
    }
    if (place) {
        value.key = place->key;
        *place = value;
    }
    return HS_OK;
}

hs_status hs_override_reference(hs_unity_object *object, const char *path, uint64_t id, const hs_key_table *keys,
                                hs_arena *arena) {
    char digits[24];
    const int length = snprintf(digits, sizeof digits, "%llu", (unsigned long long)(id ^ object->salt));
    const hs_value member = {.key = "fileID", .text = hs_arena_string(arena, digits, (size_t)length)};
    const hs_value reference = {
        .kind = HS_VALUE_MAP, .items = hs_arena_copy(arena, &member, sizeof member), .count = 1};
    return member.text && reference.items ? hs_override(object, path, reference, keys, arena) : HS_ERROR_MEMORY;
}
