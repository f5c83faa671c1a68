// A hash table from 64-bit keys to places in a list.
#ifndef APP_SUPPORT_LOOKUP_H
#define APP_SUPPORT_LOOKUP_H

#include "support/list.h"

#define NOT_FOUND SIZE_MAX

typedef struct lookup {
    struct lookup_entry *entries;
    size_t count, capacity;
} lookup;

size_t lookup_get(const lookup *table, uint64_t key);
void lookup_put(lookup *table, uint64_t key, size_t place);
void lookup_clear(lookup *table);
void lookup_free(lookup *table);

uint64_t hash_bytes(uint64_t seed, const void *bytes, size_t size);
uint64_t hash_string(uint64_t seed, const char *string);

#endif
