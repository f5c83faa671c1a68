// The spatial index under rays, UI points, contacts and triggers: a tree of bounds with eight children to a branch.
#ifndef HS_GEOMETRY_INDEX_H
#define HS_GEOMETRY_INDEX_H

#include "core/memory.h"
#include "geometry/bounds.h"
#include "geometry/wide.h"

typedef struct hs_branch hs_branch;

typedef struct hs_index_item {
    hs_bounds bounds;
    uint32_t place; // branch * HS_LANES + lane, or HS_NONE while it is not in the tree
    bool present, changed;
} hs_index_item;

// Items are known by small numbers that the caller picks. Start from all zeros, and set the path.
typedef struct hs_index {
    hs_branch *branches; // the root is first
    uint32_t branch_count, branch_capacity;
    hs_vector_path path;
    HS_ARRAY(hs_index_item) items;
    hs_slots changed;
    uint32_t present_count;
    uint32_t churn; // how many items have been moved in the tree since it was built
    bool stale;     // it must be built afresh
    hs_aligned memory;
    HS_ARRAY(uint64_t) sort_keys;
} hs_index;

// Adds or moves an item. Queries see this after the next commit.
hs_status hs_index_put(const hs_allocator *allocator, hs_index *index, uint32_t item, hs_bounds bounds);
// Takes effect at once.
void hs_index_remove(hs_index *index, uint32_t item);
// Moves the few items that changed, or builds the tree again if they are many.
hs_status hs_index_commit(const hs_allocator *allocator, hs_index *index);
hs_status hs_index_rebuild(const hs_allocator *allocator, hs_index *index);
// Round every item, as of the last commit. There must be at least one.
hs_bounds hs_index_bounds(const hs_index *index);
void hs_index_clear(hs_index *index);
void hs_index_free(const hs_allocator *allocator, hs_index *index);

// Gets the items whose bounds pass, a batch at a time. Any status but HS_OK ends the query.
typedef hs_status hs_index_visitor(void *user, const uint32_t *items, uint32_t count);

typedef struct hs_index_tester {
    // Tests one item, and returns how far the ray still has to look.
    float (*test)(void *user, uint32_t item, float reach);
    void *user;
    const void *data; // an array of what the test reads of each item, which is fetched ahead
    size_t data_size;
} hs_index_tester;

hs_status hs_index_overlap(const hs_index *index, const hs_bounds *bounds, hs_index_visitor *visit, void *user);
hs_status hs_index_cast(const hs_index *index, const hs_ray *ray, float reach, hs_index_visitor *visit, void *user);
// Tries nearer items first.
void hs_index_cast_nearest(const hs_index *index, const hs_ray *ray, float reach, const hs_index_tester *tester);

#endif
