// Many small allocations that are freed together.
#ifndef HS_CORE_ARENA_H
#define HS_CORE_ARENA_H

#include "core/memory.h"

typedef struct hs_arena_chunk hs_arena_chunk;

typedef struct hs_arena {
    hs_allocator allocator;
    hs_arena_chunk *chunk;
    hs_arena_chunk *spare; // kept by a rewind, so that steady use allocates nothing
    size_t used;
} hs_arena;

typedef struct hs_arena_mark {
    hs_arena_chunk *chunk;
    size_t used;
} hs_arena_mark;

// These return null when out of memory.
void *hs_arena_allocate(hs_arena *arena, size_t size);
void *hs_arena_copy(hs_arena *arena, const void *bytes, size_t size);
char *hs_arena_string(hs_arena *arena, const char *chars, size_t length);

hs_arena_mark hs_arena_here(const hs_arena *arena);
void hs_arena_rewind(hs_arena *arena, hs_arena_mark mark);
void hs_arena_free(hs_arena *arena);

#endif
