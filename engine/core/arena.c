#include "core/arena.h"

#include <string.h>

enum { ALIGNMENT = 8, FIRST_CHUNK = 4096, LARGEST_CHUNK = 1 << 20 };

struct hs_arena_chunk {
    hs_arena_chunk *previous;
    size_t size;
    char bytes[];
};

static void free_chunk(const hs_arena *arena, hs_arena_chunk *chunk) {
    if (chunk)
        hs_free(&arena->allocator, chunk, sizeof *chunk + chunk->size);
}

static bool start_chunk(hs_arena *arena, size_t needed) {
    hs_arena_chunk *chunk = arena->spare;
    if (chunk && chunk->size >= needed) {
        arena->spare = NULL;
    } else {
        size_t size = arena->chunk ? arena->chunk->size * 2 : FIRST_CHUNK;
        size = size > LARGEST_CHUNK ? LARGEST_CHUNK : size;
        size = size < needed ? needed : size;
        chunk = hs_allocate(&arena->allocator, sizeof *chunk + size);
        if (!chunk)
            return false;
        chunk->size = size;
    }
    chunk->previous = arena->chunk;
    arena->chunk = chunk;
    arena->used = 0;
    return true;
}

void *hs_arena_allocate(hs_arena *arena, size_t size) {
    size = (size + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
    if ((!arena->chunk || arena->chunk->size - arena->used < size) && !start_chunk(arena, size))
        return NULL;
    arena->used += size;
    return arena->chunk->bytes + arena->used - size;
}

void *hs_arena_copy(hs_arena *arena, const void *bytes, size_t size) {
    void *copy = hs_arena_allocate(arena, size);
    return copy && size > 0 ? memcpy(copy, bytes, size) : copy;
}

char *hs_arena_string(hs_arena *arena, const char *chars, size_t length) {
    char *copy = hs_arena_allocate(arena, length + 1);
    if (copy) {
        memcpy(copy, chars, length);
        copy[length] = '\0';
    }
    return copy;
}

hs_arena_mark hs_arena_here(const hs_arena *arena) {
    return (hs_arena_mark){arena->chunk, arena->used};
}

void hs_arena_rewind(hs_arena *arena, hs_arena_mark mark) {
    while (arena->chunk != mark.chunk) {
        free_chunk(arena, arena->spare);
        arena->spare = arena->chunk;
        arena->chunk = arena->chunk->previous;
    }
    arena->used = mark.used;
}

void hs_arena_free(hs_arena *arena) {
    hs_arena_rewind(arena, (hs_arena_mark){0});
    free_chunk(arena, arena->spare);
    arena->spare = NULL;
}
