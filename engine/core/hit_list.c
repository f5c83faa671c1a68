#include "core/hit_list.h"

const hs_hit hs_no_hit = {.distance = 0};

hs_status hs_hit_list_grow(hs_hit_list *hits, size_t count) {
    hs_hit *items = hs_list_grow(&hits->allocator, hits->items, &hits->capacity, count, sizeof *items);
    if (!items)
        return HS_ERROR_MEMORY;
    hits->items = items;
    return HS_OK;
}

hs_status hs_hit_list_add(hs_hit_list *hits, const hs_hit *hit) {
    const hs_hit added = *hit; // it may be in the list that is about to move
    HS_TRY(hit_list_reserve(hits, hits->count + 1));
    hits->items[hits->count++] = added;
    return HS_OK;
}

void hs_hit_list_free(hs_hit_list *hits) {
    hs_free(&hits->allocator, hits->items, hits->capacity * sizeof(hs_hit));
    *hits = (hs_hit_list){.allocator = hits->allocator};
}
