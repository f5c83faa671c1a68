#include <plumbing/map.h>

#include "core/memory.h"

#include <string.h>

// The key is kept in halves so that an entry takes 12 bytes and not 16.
struct hs_map_entry {
    uint32_t low, high, value;
};

uint64_t hs_hash_bytes(const char *bytes, size_t length) {
    uint64_t hash = 0xcbf29ce484222325U;
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ (uint8_t)bytes[i]) * 0x100000001b3U;
    return hash;
}

uint64_t hs_hash_string(const char *string) {
    return hs_hash_bytes(string, strlen(string));
}

static uint64_t key_of(const hs_map_entry *entry) {
    return (uint64_t)entry->high << 32 | entry->low;
}

static uint32_t home_of(const hs_map *map, uint64_t key) {
    return (uint32_t)hs_hash_scramble(key) & (map->capacity - 1);
}

static inline uint32_t probe(const hs_map *map, uint64_t key) {
    uint32_t at = home_of(map, key);
    while (map->entries[at].value != HS_NONE && key_of(&map->entries[at]) != key)
        at = (at + 1) & (map->capacity - 1);
    return at;
}

uint32_t hs_map_get(const hs_map *map, uint64_t key) {
    return map->count ? map->entries[probe(map, key)].value : HS_NONE;
}

hs_status hs_map_reserve(const hs_allocator *allocator, hs_map *map, size_t count) {
    if (count * 3 <= (size_t)map->capacity * 2)
        return HS_OK;
    size_t capacity = 16;
    while (count * 3 > capacity * 2)
        capacity *= 2;
    hs_map grown = {capacity <= INT32_MAX ? hs_allocate(allocator, capacity * sizeof(hs_map_entry)) : NULL, 0,
                    (uint32_t)capacity};
    if (!grown.entries)
        return HS_ERROR_MEMORY;
    hs_map_clear(&grown);
    for (uint32_t i = 0; i < map->capacity; i++)
        if (map->entries[i].value != HS_NONE)
            grown.entries[probe(&grown, key_of(&map->entries[i]))] = map->entries[i];
    grown.count = map->count;
    hs_map_free(allocator, map);
    *map = grown;
    return HS_OK;
}

hs_status hs_map_put(const hs_allocator *allocator, hs_map *map, uint64_t key, uint32_t value) {
    HS_TRY(hs_map_reserve(allocator, map, (size_t)map->count + 1));
    hs_map_entry *entry = &map->entries[probe(map, key)];
    map->count += entry->value == HS_NONE;
    *entry = (hs_map_entry){(uint32_t)key, (uint32_t)(key >> 32), value};
    return HS_OK;
}

void hs_map_remove(hs_map *map, uint64_t key) {
    if (hs_map_get(map, key) == HS_NONE)
        return;
    const uint32_t wrap = map->capacity - 1;
    uint32_t hole = probe(map, key);
    // Later entries of the same run move up, so that no probe stops short of them.
    for (uint32_t at = (hole + 1) & wrap; map->entries[at].value != HS_NONE; at = (at + 1) & wrap) {
        const uint32_t home = home_of(map, key_of(&map->entries[at]));
        if (((at - home) & wrap) >= ((at - hole) & wrap)) {
            map->entries[hole] = map->entries[at];
            hole = at;
        }
    }
    map->entries[hole].value = HS_NONE;
    map->count--;
}

void hs_map_clear(hs_map *map) {
    if (map->entries)
        memset(map->entries, 0xff, map->capacity * sizeof(hs_map_entry));
    map->count = 0;
}

void hs_map_free(const hs_allocator *allocator, hs_map *map) {
    hs_free(allocator, map->entries, map->capacity * sizeof(hs_map_entry));
    *map = (hs_map){0};
}
