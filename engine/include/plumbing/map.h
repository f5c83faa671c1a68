// A hash map from 64-bit keys to slots.
#ifndef HS_PLUMBING_MAP_H
#define HS_PLUMBING_MAP_H

#include <plumbing/array.h>

typedef struct hs_map_entry hs_map_entry;

typedef struct hs_map {
    hs_map_entry *entries;
    uint32_t count, capacity;
} hs_map;

// HS_NONE if the key is absent.
uint32_t hs_map_get(const hs_map *map, uint64_t key);
hs_status hs_map_put(const hs_allocator *allocator, hs_map *map, uint64_t key, uint32_t value);
// Makes room, so that the map can hold that many keys without allocating.
hs_status hs_map_reserve(const hs_allocator *allocator, hs_map *map, size_t count);
void hs_map_remove(hs_map *map, uint64_t key);
void hs_map_clear(hs_map *map);
void hs_map_free(const hs_allocator *allocator, hs_map *map);

uint64_t hs_hash_bytes(const char *bytes, size_t length);
uint64_t hs_hash_string(const char *string);

static inline uint64_t hs_hash_scramble(uint64_t bits) {
    bits = (bits ^ (bits >> 32)) * 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 29)) * 0xbf58476d1ce4e5b9U;
    return bits ^ (bits >> 32);
}

static inline uint64_t hs_hash_combine(uint64_t hash, uint64_t more) {
    return hs_hash_scramble(hs_hash_scramble(hash + 1) + more);
}

#endif
