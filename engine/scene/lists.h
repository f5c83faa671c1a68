// Fields that are lists. A component holds a pointer and a count; the items lie in its record, or in a draft's arena.
#ifndef HS_SCENE_LISTS_H
#define HS_SCENE_LISTS_H

#include "core/arena.h"
#include "scene/fields.h"

enum { HS_LONGEST_LIST = 1000000, HS_DEEPEST_LISTS = 32 };

typedef struct hs_list {
    char *items; // shared with the record that they came from, until hs_own_lists
    size_t count;
} hs_list;

// `item` is the struct that has the field.
static inline hs_list load_list(const hs_field *field, const char *item) {
    hs_list list;
    memcpy(&list.items, item + field->offset, sizeof list.items);
    memcpy(&list.count, item + field->count_offset, sizeof list.count);
    return list;
}

static inline void store_list(const hs_field *field, char *item, const char *items, size_t count) {
    memcpy(item + field->offset, &items, sizeof items);
    memcpy(item + field->count_offset, &count, sizeof count);
}

static inline char *list_item(const hs_field *field, hs_list list, size_t index) {
    return list.items + index * field->each->size;
}

// Gives the struct copies of its lists, at every depth, so that their items can be written to.
hs_status hs_own_lists(hs_arena *arena, const hs_table *table, char *item);

typedef void hs_reference_visitor(const void *user, const hs_field *field, char *at);
// Visits every field that names a node, in groups too, and in lists if asked.
void hs_visit_references(const hs_table *table, char *item, bool in_lists, hs_reference_visitor *visit,
                         const void *user);

#endif
