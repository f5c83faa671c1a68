// The inside of the index, shared by its building, updating and queries.
#ifndef HS_GEOMETRY_INDEX_BRANCH_H
#define HS_GEOMETRY_INDEX_BRANCH_H

#include "geometry/index.h"

enum { HS_INDEX_DEEPEST = 56 };

// Marks a child that is an item and not a branch.
#define HS_LEAF 0x80000000U

// An empty lane has HS_NO_BOUNDS, which no query passes, and HS_NONE as its child.
struct hs_branch {
    hs_lanes planes[2][3]; // low and high, by axis
    uint32_t children[HS_LANES];
    uint32_t place; // in its parent; HS_NONE for the root
    uint32_t unused[7];
};

static inline hs_bounds lane_bounds(const hs_branch *branch, uint32_t lane) {
    const hs_lanes *low = branch->planes[0], *high = branch->planes[1];
    return (hs_bounds){{low[0].at[lane], low[1].at[lane], low[2].at[lane]},
                       {high[0].at[lane], high[1].at[lane], high[2].at[lane]}};
}

static inline void set_lane_bounds(hs_branch *branch, uint32_t lane, hs_bounds bounds) {
    for (int axis = 0; axis < 3; axis++) {
        branch->planes[0][axis].at[lane] = v3_at(bounds.low, axis);
        branch->planes[1][axis].at[lane] = v3_at(bounds.high, axis);
    }
}

// Room must have been reserved.
static inline uint32_t new_branch(hs_index *index, uint32_t place) {
    hs_branch *branch = &index->branches[index->branch_count];
    for (int axis = 0; axis < 3; axis++) {
        w_store(&branch->planes[0][axis], w_all(INFINITY));
        w_store(&branch->planes[1][axis], w_all(-INFINITY));
    }
    memset(branch->children, 0xff, sizeof branch->children);
    branch->place = place;
    return index->branch_count++;
}

static inline void hang_item(hs_index *index, uint32_t place, uint32_t item) {
    hs_branch *branch = &index->branches[place / HS_LANES];
    branch->children[place % HS_LANES] = item | HS_LEAF;
    set_lane_bounds(branch, place % HS_LANES, index->items.items[item].bounds);
    index->items.items[item].place = place;
}

typedef struct hs_index_queries {
    hs_status (*overlap)(const hs_index *, const hs_bounds *, hs_index_visitor *, void *);
    hs_status (*cast)(const hs_index *, const hs_ray *, float, hs_index_visitor *, void *);
    void (*cast_nearest)(const hs_index *, const hs_ray *, float, const hs_index_tester *);
} hs_index_queries;

extern const hs_index_queries hs_index_queries_portable, hs_index_queries_avx2;

#endif
