#include "core/memory.h"

#include <stdlib.h>
#include <string.h>

enum { CACHE_LINE = 64, FIRST_CAPACITY = 4, LARGE_CAPACITY = 32768 };

void *hs_reallocate(const hs_allocator *allocator, void *block, size_t old_size, size_t new_size) {
    if (allocator->resize)
        return allocator->resize(allocator->user, block, old_size, new_size);
    return new_size > 0 ? realloc(block, new_size) : NULL;
}

void *hs_allocate(const hs_allocator *allocator, size_t size) {
    return hs_reallocate(allocator, NULL, 0, size);
}

void *hs_allocate_zeroed(const hs_allocator *allocator, size_t size) {
    void *block = hs_allocate(allocator, size);
    return block ? memset(block, 0, size) : NULL;
}

void hs_free(const hs_allocator *allocator, void *block, size_t size) {
    if (!block)
        return;
    if (allocator->resize)
        allocator->resize(allocator->user, block, size, 0);
    else
        free(block);
}

char *hs_copy_string(const hs_allocator *allocator, const char *string) {
    const size_t size = strlen(string) + 1;
    char *copy = hs_allocate(allocator, size);
    return copy ? memcpy(copy, string, size) : NULL;
}

void hs_free_string(const hs_allocator *allocator, char *string) {
    if (string)
        hs_free(allocator, string, strlen(string) + 1);
}

void *hs_array_grow(const hs_allocator *allocator, void *items, uint32_t *capacity, size_t wanted, size_t item_size) {
    // A large array grows in smaller steps, since what it leaves unused is then megabytes.
    const uint32_t step = *capacity < LARGE_CAPACITY ? *capacity / 2 : *capacity / 8;
    size_t grown = (size_t)*capacity + step + FIRST_CAPACITY;
    if (grown < wanted)
        grown = wanted;
    if (grown >= UINT32_MAX || grown > SIZE_MAX / item_size)
        return items;
    void *moved = hs_reallocate(allocator, items, *capacity * item_size, grown * item_size);
    if (!moved)
        return items;
    *capacity = (uint32_t)grown;
    return moved;
}

void *hs_array_trim(const hs_allocator *allocator, void *items, uint32_t *capacity, uint32_t count, size_t item_size) {
    if (count == 0 || count == *capacity)
        return items;
    void *moved = hs_reallocate(allocator, items, *capacity * item_size, count * item_size);
    if (!moved)
        return items;
    *capacity = count;
    return moved;
}

void *hs_list_grow(const hs_allocator *allocator, void *items, size_t *capacity, size_t wanted, size_t item_size) {
    if (items && wanted <= *capacity)
        return items;
    const size_t grown = wanted + wanted / 2 + 16;
    void *moved = hs_reallocate(allocator, items, *capacity * item_size, grown * item_size);
    *capacity = moved ? grown : *capacity;
    return moved;
}

void hs_array_zero(void *items, uint32_t from, size_t to, size_t item_size) {
    if (to > from)
        memset((char *)items + from * item_size, 0, (to - from) * item_size);
}

static char *aligned_start(void *block) {
    return (char *)block + (-(uintptr_t)block & (CACHE_LINE - 1));
}

void *hs_aligned_reserve(const hs_allocator *allocator, hs_aligned *aligned, size_t size, size_t kept) {
    if (size + CACHE_LINE <= aligned->block_size)
        return aligned_start(aligned->block);
    const size_t block_size = size + (aligned->block ? size / 2 : 0) + CACHE_LINE;
    void *block = hs_allocate(allocator, block_size);
    if (!block)
        return NULL;
    if (aligned->block)
        memcpy(aligned_start(block), aligned_start(aligned->block), kept);
    hs_aligned_free(allocator, aligned);
    *aligned = (hs_aligned){block, block_size};
    return aligned_start(block);
}

void hs_aligned_free(const hs_allocator *allocator, hs_aligned *aligned) {
    hs_free(allocator, aligned->block, aligned->block_size);
    *aligned = (hs_aligned){0};
}
