// Keeping the index up to date, one item at a time.
#include "geometry/index_branch.h"

static const float FARTHEST = 1e18F; // its square still fits a float

static hs_bounds branch_bounds(const hs_branch *branch) {
    hs_bounds bounds = lane_bounds(branch, 0);
    for (uint32_t lane = 1; lane < HS_LANES; lane++)
        bounds = bounds_join(bounds, lane_bounds(branch, lane));
    return bounds;
}

hs_bounds hs_index_bounds(const hs_index *index) {
    return branch_bounds(&index->branches[0]);
}

static void refit_above(hs_index *index, uint32_t branch) {
    for (uint32_t place = index->branches[branch].place; place != HS_NONE; place = index->branches[branch].place) {
        const hs_bounds bounds = branch_bounds(&index->branches[branch]);
        branch = place / HS_LANES;
        if (bounds_hold(bounds, lane_bounds(&index->branches[branch], place % HS_LANES)))
            return;
        set_lane_bounds(&index->branches[branch], place % HS_LANES, bounds);
    }
}

static void unhang(hs_index *index, hs_index_item *item) {
    if (item->place == HS_NONE || index->stale)
        return;
    hs_branch *branch = &index->branches[item->place / HS_LANES];
    branch->children[item->place % HS_LANES] = HS_NONE;
    set_lane_bounds(branch, item->place % HS_LANES, HS_NO_BOUNDS);
    refit_above(index, item->place / HS_LANES);
    item->place = HS_NONE;
    index->churn++;
}

static float girth(hs_bounds bounds) {
    const hs_vec3 size = v3_sub(bounds.high, bounds.low);
    return size.x + size.y + size.z;
}

// A branch that already covers the bounds, or else an empty lane, or else the lane that grows least.
static uint32_t choose_lane(const hs_branch *branch, hs_bounds bounds) {
    uint32_t best = 0;
    float least = INFINITY;
    for (uint32_t lane = 0; lane < HS_LANES; lane++) {
        const hs_bounds held = lane_bounds(branch, lane);
        float cost = 0;
        if (branch->children[lane] != HS_NONE && held.low.x <= held.high.x) {
            cost = girth(bounds_join(held, bounds)) - girth(held);
            cost += branch->children[lane] & HS_LEAF ? girth(held) : cost > 0 ? 0 : -1;
        }
        if (cost < least) {
            least = cost;
            best = lane;
        }
    }
    return best;
}

// False if the tree has grown too deep or too large for it.
static bool insert(hs_index *index, uint32_t item) {
    const hs_bounds bounds = index->items.items[item].bounds;
    uint32_t at = 0;
    index->churn++;
    for (int depth = 1; depth < HS_INDEX_DEEPEST; depth++) {
        hs_branch *branch = &index->branches[at];
        const uint32_t lane = choose_lane(branch, bounds), place = at * HS_LANES + lane;
        at = branch->children[lane];
        if (at == HS_NONE) {
            hang_item(index, place, item);
            return true;
        }
        if (at & HS_LEAF) {
            if (index->branch_count == index->branch_capacity)
                return false;
            const uint32_t pushed_down = at & ~HS_LEAF;
            at = branch->children[lane] = new_branch(index, place);
            hang_item(index, at * HS_LANES, pushed_down);
            // It keeps the bounds that it was hung with: if it has moved too, its own turn is still to come.
            set_lane_bounds(&index->branches[at], 0, lane_bounds(branch, lane));
        }
        set_lane_bounds(branch, lane, bounds_join(lane_bounds(branch, lane), bounds));
    }
    return false;
}

static bool move_in_place(hs_index *index, uint32_t item) {
    const hs_index_item *moved = &index->items.items[item];
    const uint32_t above = index->branches[moved->place / HS_LANES].place;
    if (above != HS_NONE &&
        !bounds_hold(lane_bounds(&index->branches[above / HS_LANES], above % HS_LANES), moved->bounds))
        return false;
    hang_item(index, moved->place, item);
    return true;
}

hs_status hs_index_put(const hs_allocator *allocator, hs_index *index, uint32_t item, hs_bounds bounds) {
    if (!bounds_hold((hs_bounds){v3_all(-FARTHEST), v3_all(FARTHEST)}, bounds)) {
        hs_index_remove(index, item); // scales multiplied beyond what a float can hold
        return HS_OK;
    }
    if (item >= index->items.count) {
        HS_TRY(HS_RESERVE(allocator, &index->items, (size_t)item + 1));
        HS_TRY(HS_RESERVE(allocator, &index->changed, index->items.capacity));
        while (index->items.count <= item)
            index->items.items[index->items.count++] = (hs_index_item){.place = HS_NONE};
    }
    hs_index_item *entry = &index->items.items[item];
    if (!entry->changed)
        index->changed.items[index->changed.count++] = item;
    index->present_count += !entry->present;
    entry->bounds = bounds;
    entry->present = entry->changed = true;
    return HS_OK;
}

void hs_index_remove(hs_index *index, uint32_t item) {
    if (item >= index->items.count || !index->items.items[item].present)
        return;
    index->items.items[item].present = false;
    index->present_count--;
    unhang(index, &index->items.items[item]);
}

hs_status hs_index_commit(const hs_allocator *allocator, hs_index *index) {
    if (index->changed.count == 0 && !index->stale)
        return HS_OK;
    if (index->stale || index->branch_count == 0 || index->changed.count > index->present_count / 8 + 1 ||
        index->churn > index->present_count / 2 + 8)
        return hs_index_rebuild(allocator, index);
    HS_EACH (const uint32_t, item, &index->changed) {
        hs_index_item *entry = &index->items.items[*item];
        entry->changed = false;
        if (!entry->present || (entry->place != HS_NONE && move_in_place(index, *item)))
            continue;
        unhang(index, entry);
        if (!insert(index, *item))
            return hs_index_rebuild(allocator, index);
    }
    index->changed.count = 0;
    return HS_OK;
}

void hs_index_clear(hs_index *index) {
    index->items.count = index->changed.count = index->branch_count = index->present_count = 0;
}

void hs_index_free(const hs_allocator *allocator, hs_index *index) {
    HS_RELEASE(allocator, &index->items);
    HS_RELEASE(allocator, &index->changed);
    HS_RELEASE(allocator, &index->sort_keys);
    hs_aligned_free(allocator, &index->memory);
    *index = (hs_index){.path = index->path};
}

static const hs_index_queries *queries_of(const hs_index *index) {
    return index->path == HS_PATH_AVX2 ? &hs_index_queries_avx2 : &hs_index_queries_portable;
}

hs_status hs_index_overlap(const hs_index *index, const hs_bounds *bounds, hs_index_visitor *visit, void *user) {
    return index->branch_count ? queries_of(index)->overlap(index, bounds, visit, user) : HS_OK;
}

hs_status hs_index_cast(const hs_index *index, const hs_ray *ray, float reach, hs_index_visitor *visit, void *user) {
    return index->branch_count ? queries_of(index)->cast(index, ray, reach, visit, user) : HS_OK;
}

void hs_index_cast_nearest(const hs_index *index, const hs_ray *ray, float reach, const hs_index_tester *tester) {
    if (index->branch_count)
        queries_of(index)->cast_nearest(index, ray, reach, tester);
}
