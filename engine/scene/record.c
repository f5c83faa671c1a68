#include "scene/record.h"

hs_record *hs_record_retain(hs_record *record) {
    if (record)
        atomic_fetch_add_explicit(&record->users, 1, memory_order_relaxed);
    return record;
}

void hs_record_release(const hs_allocator *allocator, hs_record *record) {
    if (record && atomic_fetch_sub_explicit(&record->users, 1, memory_order_acq_rel) == 1)
        hs_free(allocator, record, record->size);
}

void hs_draft_open(hs_draft *draft, const hs_record *record, hs_arena *arena) {
    draft->arena = arena;
    draft->def = record ? record->def : hs_node_def_defaults();
    draft->origin = record ? record->origin : (hs_origin){0};
    draft->present = record ? record->present : 0;
    draft->touched = 0;
    for (hs_components left = draft->present; left;) {
        const hs_component component = take_component(&left);
        draft->parts[component] = (hs_part){record_part(record, component), record_count(record, component)};
    }
}

void hs_draft_put(hs_draft *draft, hs_component component, const void *items, uint32_t count) {
    draft->parts[component] = (hs_part){items, count};
    draft->present = count ? draft->present | HS_BIT(component) : draft->present & ~HS_BIT(component);
    draft->touched |= HS_BIT(component);
}

void hs_draft_remove(hs_draft *draft, hs_component component) {
    hs_draft_put(draft, component, NULL, 0);
}

static uint32_t count_in(const hs_draft *draft, hs_component component) {
    return draft->present & HS_BIT(component) ? draft->parts[component].count : 0;
}

void *hs_draft_edit_list(hs_draft *draft, hs_component component, uint32_t count) {
    const size_t size = hs_tables[component]->size;
    char *items = hs_arena_allocate(draft->arena, size * count);
    if (!items)
        return NULL;
    const uint32_t kept = count_in(draft, component);
    for (uint32_t i = 0; i < count; i++)
        memcpy(items + i * size, i < kept ? draft->parts[component].items + i * size : hs_tables[component]->defaults,
               size);
    hs_draft_put(draft, component, items, count);
    return items;
}

void *hs_draft_edit(hs_draft *draft, hs_component component) {
    const uint32_t count = count_in(draft, component);
    return hs_draft_edit_list(draft, component, count ? count : 1);
}

static size_t in_units(size_t size) {
    return (size + HS_RECORD_UNIT - 1) / HS_RECORD_UNIT * HS_RECORD_UNIT;
}

// No group and no list holds a string.
static size_t string_bytes(const hs_table *table, const char *item) {
    size_t bytes = 0;
    for (const hs_field *field = table->fields; field < table->fields + table->field_count; field++)
        if (field_is_string(field) && load_string(item + field->offset))
            bytes += strlen(load_string(item + field->offset)) + 1;
    return bytes;
}

// A record is built in `bytes`, but its strings point into `home`, where it will end up.
typedef struct packer {
    char *bytes;
    const char *home;
    size_t used;
} packer;

static void pack_strings(packer *pack, const hs_table *table, char *item) {
    for (const hs_field *field = table->fields; field < table->fields + table->field_count; field++) {
        const char *string = field_is_string(field) ? load_string(item + field->offset) : NULL;
        if (!string)
            continue;
        const size_t size = strlen(string) + 1;
        memcpy(pack->bytes + pack->used, string, size);
        store_string(item + field->offset, pack->home + pack->used);
        pack->used += size;
    }
}

static bool any_enabled(hs_part part, size_t size) {
    for (uint32_t i = 0; i < part.count; i++)
        if (load_switch(part.items + i * size)) // every component starts with `enabled`
            return true;
    return false;
}

static void pack_part(packer *pack, const hs_draft *draft, hs_component component, hs_record *record) {
    const hs_part part = draft->parts[component];
    const size_t item_size = hs_tables[component]->size;
    record->offsets[component] = (uint8_t)(pack->used / HS_RECORD_UNIT);
    record->enabled |= any_enabled(part, item_size) ? HS_BIT(component) : 0;
    memcpy(pack->bytes + pack->used, part.items, part.count * item_size);
    pack->used += component == HS_COLLIDER ? part.count * item_size : in_units(part.count * item_size);
}

static void pack_into(const hs_draft *draft, hs_record *record, const hs_record *home, size_t size) {
    *record = (hs_record){
        .users = 1,
        .size = (uint32_t)size,
        .present = draft->present,
        .def = draft->def,
        .origin = draft->origin,
        .collider_counts = {(uint16_t)count_in(draft, HS_COLLIDER), (uint16_t)count_in(draft, HS_COLLIDER2D)}};
    packer pack = {(char *)record, (const char *)home, sizeof *record};
    for (hs_components left = draft->present & ~HS_COLLIDERS; left;)
        pack_part(&pack, draft, take_component(&left), record);
    const size_t lists = pack.used;
    for (hs_components left = draft->present & HS_COLLIDERS; left;)
        pack_part(&pack, draft, take_component(&left), record);
    record->offsets[HS_COLLIDER2D] = (uint8_t)(lists / HS_RECORD_UNIT);
    pack_strings(&pack, &hs_node_table, (char *)&record->def);
    for (hs_components left = draft->present; left;) {
        const hs_component component = take_component(&left);
        pack_strings(&pack, hs_tables[component], pack.bytes + record_offset(record, component));
    }
}

hs_status hs_draft_pack(const hs_draft *draft, hs_record *reusable, hs_record **out) {
    size_t size = sizeof(hs_record) + string_bytes(&hs_node_table, (const char *)&draft->def);
    for (hs_components left = draft->present; left;) {
        const hs_component component = take_component(&left);
        size += in_units((size_t)draft->parts[component].count * hs_tables[component]->size) +
                string_bytes(hs_tables[component], draft->parts[component].items);
    }
    size = in_units(size);
    const bool in_place = reusable && reusable->size == size && atomic_load(&reusable->users) == 1;
    hs_record *record = size > UINT32_MAX ? NULL
                        : in_place        ? hs_arena_allocate(draft->arena, size)
                                          : hs_allocate(&draft->arena->allocator, size);
    if (!record)
        return HS_ERROR_MEMORY;
    pack_into(draft, record, in_place ? reusable : record, size);
    *out = in_place ? memcpy(reusable, record, size) : record;
    return HS_OK;
}

static bool differs_structurally(const hs_table *table, const char *a, const char *b) {
    for (const hs_field *field = table->fields; field < table->fields + table->field_count; field++) {
        if (field->group) {
            const char *group_a = a + field->offset, *group_b = b + field->offset;
            if ((field->structural && load_switch(group_a) != load_switch(group_b)) ||
                differs_structurally(field->group, group_a, group_b))
                return true;
        } else if (field->structural && !hs_field_equal(field, a, b)) {
            return true;
        }
    }
    return false;
}

bool hs_draft_is_structural(const hs_draft *draft, const hs_record *record) {
    if (draft->present != record->present ||
        differs_structurally(&hs_node_table, (const char *)&draft->def, (const char *)&record->def))
        return true;
    for (hs_components left = draft->present & draft->touched; left;) {
        const hs_component component = take_component(&left);
        if (differs_structurally(hs_tables[component], draft->parts[component].items, record_part(record, component)))
            return true;
    }
    return false;
}
