#include "support/lookup.h"

#include <string.h>

typedef struct lookup_entry {
    uint64_t key;
    size_t place_after; // 0 in an empty entry
} entry;

uint64_t hash_bytes(uint64_t seed, const void *bytes, size_t size) {
    uint64_t hash = (seed + 1) * 0x9e3779b97f4a7c15U;
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * 0xff51afd7ed558ccdU;
        hash ^= hash >> 32;
    }
    return hash;
}

uint64_t hash_string(uint64_t seed, const char *string) {
    return hash_bytes(seed, string, strlen(string) + 1);
}

static entry *find(const lookup *table, uint64_t key) {
    size_t at = (size_t)(key * 0x9e3779b97f4a7c15U >> 32) % table->capacity;
    while (table->entries[at].place_after && table->entries[at].key != key)
        at = (at + 1) % table->capacity;
    return &table->entries[at];
}

size_t lookup_get(const lookup *table, uint64_t key) {
    return table->count ? find(table, key)->place_after - 1 : NOT_FOUND;
}

void lookup_put(lookup *table, uint64_t key, size_t place) {
    if (table->count * 2 >= table->capacity) {
        const lookup old = *table;
        table->capacity = old.capacity * 2 + 64;
        table->entries = allocate(table->capacity, sizeof(entry));
        for (size_t i = 0; i < old.capacity; i++)
            if (old.entries[i].place_after)
                *find(table, old.entries[i].key) = old.entries[i];
        free(old.entries);
    }
    entry *found = find(table, key);
    table->count += !found->place_after;
    *found = (entry){key, place + 1};
}

void lookup_clear(lookup *table) {
    if (table->count)
        memset(table->entries, 0, table->capacity * sizeof(entry));
    table->count = 0;
}

void lookup_free(lookup *table) {
    free(table->entries);
    *table = (lookup){0};
}
