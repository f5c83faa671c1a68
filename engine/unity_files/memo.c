#include "unity_files/memo.h"

#include <string.h>

// With their text, these take about 40 MB.
enum { MOST_VALUES = 600000, TEXT_OF_A_VALUE = 32 };

typedef const hs_value *kept_value;

struct hs_memo {
    hs_arena arena;
    HS_ARRAY(kept_value) values;
    hs_map place_by_hash;
    hs_map files;  // that have been named
    size_t weight; // in values
};

static void release(void *block, const hs_allocator *allocator) {
    hs_memo *memo = block;
    hs_arena_free(&memo->arena);
    HS_RELEASE(allocator, &memo->values);
    hs_map_free(allocator, &memo->place_by_hash);
    hs_map_free(allocator, &memo->files);
}

static const hs_project_store STORE = {.size = sizeof(hs_memo), .release = release};

hs_status hs_memo_of(hs_project_cache *project, hs_memo **out) {
    void *block;
    HS_TRY(hs_project_keep(project, &STORE, &block));
    *out = block;
    (*out)->arena.allocator = project->arena.allocator;
    return HS_OK;
}

hs_status hs_memo_for_file(hs_project_cache *project, const char *name, hs_memo **out) {
    hs_memo *memo;
    HS_TRY(hs_memo_of(project, &memo));
    const uint64_t key = hs_hash_string(name);
    *out = hs_map_get(&memo->files, key) == HS_NONE ? NULL : memo;
    return hs_map_put(&memo->arena.allocator, &memo->files, key, 1);
}

const hs_value *hs_memo_find(const hs_memo *memo, uint64_t hash) {
    const uint32_t place = hs_map_get(&memo->place_by_hash, hash);
    return place == HS_NONE ? NULL : memo->values.items[place];
}

// These two replace what is pointed to by a copy, and give false if there is no memory.
static bool own_string(hs_arena *arena, const char **string, size_t *weight) {
    if (!*string)
        return true;
    const size_t length = strlen(*string);
    *weight += length / TEXT_OF_A_VALUE;
    *string = hs_arena_string(arena, *string, length);
    return *string != NULL;
}

static bool own_parts(hs_arena *arena, hs_value *value, size_t *weight) {
    ++*weight;
    if (!own_string(arena, &value->key, weight))
        return false;
    if (value->kind == HS_VALUE_SCALAR)
        return own_string(arena, &value->text, weight);
    hs_value *items = hs_arena_copy(arena, value->items, value->count * sizeof *items);
    value->items = items;
    for (uint32_t i = 0; items && i < value->count; i++)
        if (!own_parts(arena, &items[i], weight))
            return false;
    return items != NULL;
}

static const hs_value *copy_and_weigh(hs_arena *arena, const hs_value *value, size_t *weight) {
    hs_value *copy = hs_arena_copy(arena, value, sizeof *value);
    return copy && own_parts(arena, copy, weight) ? copy : NULL;
}

const hs_value *hs_copy_value(hs_arena *arena, const hs_value *value) {
    size_t weight = 0;
    return copy_and_weigh(arena, value, &weight);
}

hs_status hs_memo_keep(hs_memo *memo, uint64_t hash, const hs_value *value) {
    if (memo->weight >= MOST_VALUES)
        return HS_OK;
    const hs_value *copy = copy_and_weigh(&memo->arena, value, &memo->weight);
    HS_TRY(copy ? HS_PUSH(&memo->arena.allocator, &memo->values, copy) : HS_ERROR_MEMORY);
    return hs_map_put(&memo->arena.allocator, &memo->place_by_hash, hash, memo->values.count - 1);
}
