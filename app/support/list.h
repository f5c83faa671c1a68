// Memory and growing lists for the app, which unlike the library may give up when memory runs out.
#ifndef APP_SUPPORT_LIST_H
#define APP_SUPPORT_LIST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

_Noreturn void die_out_of_memory(void);
// All zeros.
void *allocate(size_t count, size_t size) __attribute__((returns_nonnull));
char *copy_string(const char *string) __attribute__((returns_nonnull));
// Frees the old string. `string` may be null, or the old string itself.
void replace_string(char **place, const char *string);
void *list_grow(void *items, size_t *capacity, size_t wanted, size_t item_size) __attribute__((returns_nonnull));

#define LIST(type)                                                                                                     \
    struct {                                                                                                           \
        type *items;                                                                                                   \
        size_t count, capacity;                                                                                        \
    }

#define LIST_ITEM_SIZE(list) sizeof(*(list)->items) // NOLINT(bugprone-sizeof-expression): items may be pointers
#define LIST_RESERVE(list, wanted)                                                                                     \
    ((list)->items = list_grow((list)->items, &(list)->capacity, wanted, LIST_ITEM_SIZE(list)))
#define LIST_ADD(list, ...)                                                                                            \
    (LIST_RESERVE(list, (list)->count + 1), (list)->items[(list)->count] = (__VA_ARGS__), (void)(list)->count++)
#define LIST_FREE(list) (free((list)->items), (list)->items = NULL, (list)->count = (list)->capacity = 0)

// NOLINTBEGIN(bugprone-macro-parentheses): a declaration takes none
#define EACH(type, item, list) for (type *item = (list)->items; item && item < (list)->items + (list)->count; item++)
#define EACH_NODE(node, world)                                                                                         \
    for (hs_node node = hs_world_first_node(world); !hs_node_is_null(node); node = hs_node_next(world, node))
// NOLINTEND(bugprone-macro-parentheses)

typedef LIST(const char *) string_list;

#endif
