#include "scene/lists.h"

static hs_status own_list(hs_arena *arena, const hs_field *field, char *item) {
    hs_list list = load_list(field, item);
    if (list.count == 0)
        return HS_OK;
    list.items = hs_arena_copy(arena, list.items, list.count * field->each->size);
    if (!list.items)
        return HS_ERROR_MEMORY;
    store_list(field, item, list.items, list.count);
    for (size_t i = 0; i < list.count; i++)
        HS_TRY(hs_own_lists(arena, field->each, list_item(field, list, i)));
    return HS_OK;
}

hs_status hs_own_lists(hs_arena *arena, const hs_table *table, char *item) {
    HS_EACH_FIELD (field, table) {
        if (field->group)
            HS_TRY(hs_own_lists(arena, field->group, item + field->offset));
        else if (field->each)
            HS_TRY(own_list(arena, field, item));
    }
    return HS_OK;
}

void hs_visit_references(const hs_table *table, char *item, bool in_lists, hs_reference_visitor *visit,
                         const void *user) {
    HS_EACH_FIELD (field, table) {
        if (field_is_node(field)) {
            visit(user, field, item + field->offset);
        } else if (field->group) {
            hs_visit_references(field->group, item + field->offset, in_lists, visit, user);
        } else if (field->each && in_lists) {
            const hs_list list = load_list(field, item);
            for (size_t i = 0; i < list.count; i++)
                hs_visit_references(field->each, list_item(field, list, i), true, visit, user);
        }
    }
}
