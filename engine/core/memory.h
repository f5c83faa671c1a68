// Allocation through the caller's allocator, and arrays that grow.
#ifndef HS_CORE_MEMORY_H
#define HS_CORE_MEMORY_H

#include <hitscope/base.h>

// No slot, in any array.
#define HS_NONE UINT32_MAX

#define HS_COUNT(array) (sizeof(array) / sizeof((array)[0]))

#define HS_TRY(call)                                                                                                   \
    do {                                                                                                               \
        const hs_status tried_ = (call);                                                                               \
        if (tried_ != HS_OK)                                                                                           \
            return tried_;                                                                                             \
    } while (0)

void *hs_allocate(const hs_allocator *allocator, size_t size);
void *hs_allocate_zeroed(const hs_allocator *allocator, size_t size);
// The new size must not be 0.
void *hs_reallocate(const hs_allocator *allocator, void *block, size_t old_size, size_t new_size);
void hs_free(const hs_allocator *allocator, void *block, size_t size);
char *hs_copy_string(const hs_allocator *allocator, const char *string);
void hs_free_string(const hs_allocator *allocator, char *string);

// For the lists of the public headers. Returns the items where they now are, or null if there is no room.
void *hs_list_grow(const hs_allocator *allocator, void *items, size_t *capacity, size_t wanted, size_t item_size);

#define HS_ARRAY(type)                                                                                                 \
    struct {                                                                                                           \
        type *items;                                                                                                   \
        uint32_t count, capacity;                                                                                      \
    }

typedef HS_ARRAY(uint32_t) hs_slots;

// Returns the items where they now are; on failure the capacity stays below what was wanted.
void *hs_array_grow(const hs_allocator *allocator, void *items, uint32_t *capacity, size_t wanted, size_t item_size);
void *hs_array_trim(const hs_allocator *allocator, void *items, uint32_t *capacity, uint32_t count, size_t item_size);
void hs_array_zero(void *items, uint32_t from, size_t to, size_t item_size);

#define HS_ITEM_SIZE(array) sizeof(*(array)->items) // NOLINT(bugprone-sizeof-expression): items may be pointers

#define HS_RESERVE(allocator, array, wanted)                                                                           \
    ((size_t)(wanted) <= (array)->capacity                                                                             \
         ? HS_OK                                                                                                       \
         : ((array)->items =                                                                                           \
                hs_array_grow(allocator, (array)->items, &(array)->capacity, wanted, HS_ITEM_SIZE(array)),             \
            (array)->items && (size_t)(wanted) <= (array)->capacity ? HS_OK : HS_ERROR_MEMORY))

#define HS_PUSH(allocator, array, ...)                                                                                 \
    (HS_RESERVE(allocator, array, (size_t)(array)->count + 1) != HS_OK                                                 \
         ? HS_ERROR_MEMORY                                                                                             \
         : ((array)->items[(array)->count] = (__VA_ARGS__), (array)->count++, HS_OK))

// Sets the count. New items are all zeros.
#define HS_RESIZE(allocator, array, wanted)                                                                            \
    (HS_RESERVE(allocator, array, wanted) != HS_OK                                                                     \
         ? HS_ERROR_MEMORY                                                                                             \
         : (hs_array_zero((array)->items, (array)->count, wanted, HS_ITEM_SIZE(array)),                                \
            (array)->count = (uint32_t)(wanted), HS_OK))

// Sets the count, and makes every item all zeros.
#define HS_REFILL(allocator, array, wanted) ((array)->count = 0, HS_RESIZE(allocator, array, wanted))

#define HS_TRIM(allocator, array)                                                                                      \
    ((array)->items = hs_array_trim(allocator, (array)->items, &(array)->capacity, (array)->count, HS_ITEM_SIZE(array)))

#define HS_RELEASE(allocator, array)                                                                                   \
    (hs_free(allocator, (array)->items, (array)->capacity * HS_ITEM_SIZE(array)), (array)->items = NULL,               \
     (array)->count = (array)->capacity = 0)

// The array must not grow during the loop.
// NOLINTBEGIN(bugprone-macro-parentheses): a declaration takes none
#define HS_EACH(type, item, array)                                                                                     \
    for (type *item = (array)->items; item && item < (array)->items + (array)->count; item++)
// NOLINTEND(bugprone-macro-parentheses)

// Bytes that start on a cache line, for vector loads.
typedef struct hs_aligned {
    void *block;
    size_t block_size;
} hs_aligned;

// Keeps the first `kept` bytes. Returns null on failure, leaving them where they were.
void *hs_aligned_reserve(const hs_allocator *allocator, hs_aligned *aligned, size_t size, size_t kept);
void hs_aligned_free(const hs_allocator *allocator, hs_aligned *aligned);

#endif
