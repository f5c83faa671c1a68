// Building the index: items are sorted along a Morton curve, and split where the curve's cells part.
#include "core/sort.h"
#include "geometry/index_branch.h"

enum { CELLS = 1024, DIGIT_BITS = 10, DIGITS = 1 << DIGIT_BITS, SMALL_SORT = 96, SMALL_TREE = 4096 };

typedef struct span {
    uint32_t first, count;
} span;

typedef struct builder {
    const hs_allocator *allocator;
    hs_index *index;
    uint64_t *keys; // the Morton code above the item
    uint64_t *scratch;
} builder;

static uint32_t spread_bits(float coordinate) {
    uint32_t bits = (uint32_t)(int32_t)coordinate;
    bits = (bits | bits << 16) & 0x030000ffU;
    bits = (bits | bits << 8) & 0x0300f00fU;
    bits = (bits | bits << 4) & 0x030c30c3U;
    return (bits | bits << 2) & 0x09249249U;
}

static uint32_t code_of(uint64_t key) {
    return (uint32_t)(key >> 32);
}

static inline bool key_precedes(bool unused, const uint64_t *a, const uint64_t *b) {
    (void)unused;
    return *a < *b;
}

HS_DEFINE_SORT(merge_sort, uint64_t, bool, key_precedes)

static void radix_sort(uint64_t *keys, uint64_t *scratch, uint32_t count) {
    uint32_t starts[3][DIGITS] = {{0}};
    for (uint32_t i = 0; i < count; i++)
        for (int pass = 0; pass < 3; pass++)
            starts[pass][code_of(keys[i]) >> (pass * DIGIT_BITS) & (DIGITS - 1)]++;
    uint64_t *from = keys, *to = scratch;
    for (int pass = 0; pass < 3; pass++) {
        for (uint32_t digit = 0, total = 0; digit < DIGITS; digit++) {
            total += starts[pass][digit];
            starts[pass][digit] = total - starts[pass][digit];
        }
        for (uint32_t i = 0; i < count; i++)
            to[starts[pass][code_of(from[i]) >> (pass * DIGIT_BITS) & (DIGITS - 1)]++] = from[i];
        uint64_t *const sorted = to;
        to = from;
        from = sorted;
    }
    memcpy(keys, from, count * sizeof *keys);
}

static hs_vec3 twice_center(const builder *build, uint64_t key) {
    const hs_bounds *bounds = &build->index->items.items[(uint32_t)key].bounds;
    return v3_add(bounds->low, bounds->high);
}

static void sort_along_curve(const builder *build, span all) {
    uint64_t *keys = build->keys + all.first;
    hs_bounds centers = HS_NO_BOUNDS;
    for (uint32_t i = 0; i < all.count; i++) {
        const hs_vec3 center = twice_center(build, keys[i]);
        centers = bounds_join(centers, (hs_bounds){center, center});
    }
    // Cells are cubes, so that a flat or thin scene is not split across its short side.
    const float extent = v3_largest(v3_sub(centers.high, centers.low));
    const float per_unit = extent > 1e-20F ? (CELLS - 1) / extent : 0;
    for (uint32_t i = 0; i < all.count; i++) {
        const hs_vec3 cell = v3_scale(v3_sub(twice_center(build, keys[i]), centers.low), per_unit);
        const uint32_t code = spread_bits(cell.x) << 2 | spread_bits(cell.z) << 1 | spread_bits(cell.y);
        keys[i] = (uint64_t)code << 32 | (uint32_t)keys[i];
    }
    if (all.count <= SMALL_SORT)
        merge_sort(keys, build->scratch, all.count, false);
    else
        radix_sort(keys, build->scratch, all.count);
}

// How many of the span's items go in its first part.
static uint32_t split(const builder *build, span whole, int depth) {
    const uint64_t *keys = build->keys + whole.first;
    const bool halve = depth > HS_INDEX_DEEPEST / 2;
    if (!halve && code_of(keys[0]) == code_of(keys[whole.count - 1]))
        sort_along_curve(build, whole); // something far away has squeezed these into one cell
    const uint32_t differing = code_of(keys[0]) ^ code_of(keys[whole.count - 1]);
    if (halve || differing == 0)
        return whole.count / 2;
    const uint32_t bit = 0x80000000U >> __builtin_clz(differing);
    uint32_t low = 0;
    for (uint32_t left = whole.count; left > 1; left -= left / 2)
        low += code_of(keys[low + left / 2]) & bit ? 0 : left / 2;
    return low + 1;
}

static uint32_t divide(const builder *build, span whole, int depth, span parts[HS_LANES]) {
    uint32_t count = 1;
    parts[0] = whole;
    while (count < HS_LANES) {
        uint32_t largest = 0;
        for (uint32_t i = 1; i < count; i++)
            largest = parts[i].count > parts[largest].count ? i : largest;
        if (parts[largest].count <= HS_LANES)
            break;
        const uint32_t first_count = split(build, parts[largest], depth);
        parts[count++] = (span){parts[largest].first + first_count, parts[largest].count - first_count};
        parts[largest].count = first_count;
    }
    // Lanes that are left over take the items of small parts, which saves those a branch of their own.
    for (uint32_t i = 0; i < count; i++)
        while (parts[i].count > 1 && count + parts[i].count - 1 <= HS_LANES)
            parts[count++] = (span){parts[i].first + --parts[i].count, 1};
    return count;
}

static hs_status reserve_branches(const hs_allocator *allocator, hs_index *index, uint32_t count) {
    if (count <= index->branch_capacity)
        return HS_OK;
    hs_branch *branches = hs_aligned_reserve(allocator, &index->memory, count * sizeof(hs_branch),
                                             index->branch_count * sizeof(hs_branch));
    if (!branches)
        return HS_ERROR_MEMORY;
    index->branches = branches;
    index->branch_capacity = count;
    return HS_OK;
}

static hs_status build_branch(const builder *build, span whole, uint32_t place, int depth, hs_bounds *bounds) {
    hs_index *index = build->index;
    HS_TRY(reserve_branches(build->allocator, index, index->branch_count + 1));
    const uint32_t branch = new_branch(index, place);
    span parts[HS_LANES];
    const bool fits = whole.count <= HS_LANES;
    const uint32_t count = fits ? whole.count : divide(build, whole, depth, parts);
    hs_bounds all = HS_NO_BOUNDS;
    for (uint32_t lane = 0; lane < count; lane++) {
        hs_bounds part;
        if (fits || parts[lane].count == 1) {
            const uint32_t item = (uint32_t)build->keys[fits ? whole.first + lane : parts[lane].first];
            hang_item(index, branch * HS_LANES + lane, item);
            part = index->items.items[item].bounds;
        } else {
            index->branches[branch].children[lane] = index->branch_count;
            HS_TRY(build_branch(build, parts[lane], branch * HS_LANES + lane, depth + 1, &part));
            set_lane_bounds(&index->branches[branch], lane, part);
        }
        all = bounds_join(all, part);
    }
    *bounds = all;
    return HS_OK;
}

static hs_status build_tree(const hs_allocator *allocator, hs_index *index) {
    const uint32_t count = index->present_count;
    HS_TRY(HS_RESERVE(allocator, &index->sort_keys, (size_t)count * 2));
    // A small tree gets room for its worst shape at once, so that moving things never make it allocate.
    HS_TRY(reserve_branches(allocator, index, count <= HS_LANES ? 1 : count < SMALL_TREE ? count : count / 4));
    const builder build = {allocator, index, index->sort_keys.items, index->sort_keys.items + count};
    uint32_t listed = 0;
    for (uint32_t item = 0; item < index->items.count; item++)
        if (index->items.items[item].present)
            build.keys[listed++] = item;
    const span all = {0, listed};
    sort_along_curve(&build, all);
    hs_bounds bounds;
    return build_branch(&build, all, HS_NONE, 1, &bounds);
}

hs_status hs_index_rebuild(const hs_allocator *allocator, hs_index *index) {
    index->branch_count = index->changed.count = index->churn = 0;
    HS_EACH (hs_index_item, item, &index->items) {
        item->place = HS_NONE;
        item->changed = false;
    }
    const hs_status status = index->present_count ? build_tree(allocator, index) : HS_OK;
    index->stale = status != HS_OK;
    if (index->stale)
        index->branch_count = 0;
    return status;
}
