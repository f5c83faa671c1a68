// Stable sorts that allocate nothing. qsort calls malloc, and is undefined for a comparer that is not transitive.
#ifndef HS_CORE_SORT_H
#define HS_CORE_SORT_H

#include "core/memory.h"

#include <string.h>

// Defines `static void name(type *items, type *scratch, size_t count, context_type context)`, a merge sort in which
// `precedes(context, a, b)` takes two pointers. Whatever it answers, the result holds every item once.
// NOLINTBEGIN(bugprone-macro-parentheses): types take none
#define HS_DEFINE_SORT(name, type, context_type, precedes)                                                             \
    static void name(type *items, type *scratch, size_t count, context_type context) {                                 \
        if (count <= 8) {                                                                                              \
            for (size_t i = 1; i < count; i++) {                                                                       \
                if (!precedes(context, &items[i], &items[i - 1]))                                                      \
                    continue;                                                                                          \
                const type moving = items[i];                                                                          \
                size_t at = i;                                                                                         \
                do                                                                                                     \
                    items[at] = items[at - 1];                                                                         \
                while (--at > 0 && precedes(context, &moving, &items[at - 1]));                                        \
                items[at] = moving;                                                                                    \
            }                                                                                                          \
            return;                                                                                                    \
        }                                                                                                              \
        const size_t half = count / 2;                                                                                 \
        name(items, scratch, half, context);                                                                           \
        name(items + half, scratch, count - half, context);                                                            \
        if (!precedes(context, &items[half], &items[half - 1]))                                                        \
            return;                                                                                                    \
        memcpy(scratch, items, half * sizeof(type));                                                                   \
        for (size_t left = 0, right = half, out = 0; left < half; out++)                                               \
            items[out] =                                                                                               \
                right < count && precedes(context, &items[right], &scratch[left]) ? items[right++] : scratch[left++];  \
    }
// NOLINTEND(bugprone-macro-parentheses)

// The length of an array that holds `count` items and then the scratch for sorting them.
static inline size_t hs_sort_room(size_t count) {
    return count + count / 2 + 1;
}

#endif
