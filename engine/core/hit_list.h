// Growing a caller's list of hits.
#ifndef HS_CORE_HIT_LIST_H
#define HS_CORE_HIT_LIST_H

#include "core/memory.h"

#include <hitscope/raycast.h>

hs_status hs_hit_list_grow(hs_hit_list *hits, size_t count);

static inline hs_status hit_list_reserve(hs_hit_list *hits, size_t count) {
    return hits->items && count <= hits->capacity ? HS_OK : hs_hit_list_grow(hits, count);
}

// Gives a list the engine's allocator, unless it has memory or an allocator of its own.
static inline void hit_list_adopt(hs_hit_list *hits, const hs_allocator *allocator) {
    if (!hits->items && !hits->allocator.resize)
        hits->allocator = *allocator;
}

// Copies from a constant, which is quicker than the string instruction that compilers pick for zeroing.
static inline void hit_clear(hs_hit *hit) {
    extern const hs_hit hs_no_hit;
    *hit = hs_no_hit;
}

#endif
