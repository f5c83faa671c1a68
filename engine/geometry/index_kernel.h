// The index's queries, compiled once for each vector path.
#include "geometry/index_branch.h"

// A large tree is slow only for its cache misses. So a ray opens a wave of branches at a time, and each has been asked
// for by then. The stack stays sorted by depth, and so holds no more than one wave's children at each.
enum { WAVE = 8, STACK_SIZE = HS_INDEX_DEEPEST * HS_LANES, BATCH_SIZE = 64, CACHE_LINE = 64 };

// Far sides are put a little farther, so that rounding loses no ray that grazes a corner.
static const float STRETCH = 1.000001F;

// A ray or a box, made ready to test eight bounds at once.
typedef struct probe {
    wide origin[3], inverse[2][3]; // for the near sides and the far ones; negated, which saves a load
    wide low[3], high[3];
    size_t planes[2][3]; // the same, as offsets in a branch
} probe;

HS_INLINE void aim(probe *out, const hs_ray *ray) {
#pragma GCC unroll 3
    for (size_t axis = 0; axis < 3; axis++) {
        const float along = v3_at(ray->direction, (int)axis), inverse = -1 / (along + copysignf(1e-19F, along));
        const size_t backwards = signbit(along) != 0;
        out->origin[axis] = w_all(v3_at(ray->origin, (int)axis));
        out->inverse[0][axis] = w_all(inverse);
        out->inverse[1][axis] = w_all(inverse * STRETCH);
        out->planes[0][axis] = (backwards * 3 + axis) * sizeof(hs_lanes);
        out->planes[1][axis] = (!backwards * (size_t)3 + axis) * sizeof(hs_lanes);
    }
}

HS_INLINE wide crossing(const probe *ray, const hs_branch *branch, int axis, int far) {
    const wide plane = w_load((const void *)((const char *)branch->planes + ray->planes[far][axis]));
    return w_mul(w_sub(ray->origin[axis], plane), ray->inverse[far][axis]);
}

// Two negative crossings may compare wrongly, but the start then clamps the one and rejects the other either way.
HS_INLINE unsigned lanes_on_ray(const probe *ray, const hs_branch *branch, wide reach, wide *enter) {
    *enter = w_quick_max(w_quick_max(crossing(ray, branch, 0, 0), crossing(ray, branch, 1, 0)),
                         w_quick_max(crossing(ray, branch, 2, 0), w_all(0)));
    return w_quick_at_most(*enter, w_quick_min(w_quick_min(crossing(ray, branch, 0, 1), crossing(ray, branch, 1, 1)),
                                               w_quick_min(crossing(ray, branch, 2, 1), reach)));
}

HS_INLINE float stretched(float reach) {
    return reach * STRETCH + 0.0F; // the sum turns -0 into 0
}

HS_INLINE unsigned lanes_in_box(const probe *box, const hs_branch *branch) {
    unsigned lanes = (1U << HS_LANES) - 1;
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++)
        lanes &= w_at_most(w_load(&branch->planes[0][axis]), box->high[axis]) &
                 w_at_most(box->low[axis], w_load(&branch->planes[1][axis]));
    return lanes;
}

HS_INLINE void fetch_branch(const hs_branch *branch) {
#pragma GCC unroll 4
    for (size_t at = 0; at < sizeof(hs_branch); at += CACHE_LINE)
        __builtin_prefetch((const char *)branch + at);
}

typedef struct gathering {
    uint32_t waiting, found;
    uint32_t batch[BATCH_SIZE + WAVE * HS_LANES];
    uint32_t stack[WAVE * STACK_SIZE + 1];
} gathering;

// Writing to both lists and counting in one spares a branch that cannot be predicted.
HS_INLINE void gather_children(const hs_branch *branch, unsigned lanes, gathering *g) {
    uint32_t waiting = g->waiting, found = g->found;
    for (; lanes; lanes &= lanes - 1) {
        const uint32_t child = branch->children[__builtin_ctz(lanes)];
        g->stack[waiting] = child;
        g->batch[found] = child & ~HS_LEAF;
        waiting += child < HS_LEAF;
        found += child >= HS_LEAF && child != HS_NONE;
    }
    g->waiting = waiting;
    g->found = found;
}

HS_INLINE hs_status hand_over(gathering *g, hs_index_visitor *visit, void *user) {
    const uint32_t found = g->found;
    if (found == 0 || (found < BATCH_SIZE && g->waiting > 0))
        return HS_OK;
    g->found = 0;
    return visit(user, g->batch, found);
}

static hs_status overlap(const hs_index *index, const hs_bounds *bounds, hs_index_visitor *visit, void *user) {
    probe box;
    for (int axis = 0; axis < 3; axis++) {
        box.low[axis] = w_all(v3_at(bounds->low, axis));
        box.high[axis] = w_all(v3_at(bounds->high, axis));
    }
    gathering g;
    for (g.found = g.stack[0] = 0, g.waiting = 1; g.waiting > 0;) {
        const hs_branch *branch = &index->branches[g.stack[--g.waiting]];
        __builtin_prefetch(branch->children);
        gather_children(branch, lanes_in_box(&box, branch), &g);
        HS_TRY(hand_over(&g, visit, user));
    }
    return HS_OK;
}

static hs_status cast(const hs_index *index, const hs_ray *ray, float reach, hs_index_visitor *visit, void *user) {
    probe aimed;
    aim(&aimed, ray);
    gathering g;
    for (g.found = g.stack[0] = 0, g.waiting = 1; g.waiting > 0;) {
        const uint32_t count = g.waiting < WAVE ? g.waiting : WAVE, base = g.waiting -= count;
        uint32_t wave[WAVE];
        memcpy(wave, g.stack + base, sizeof wave);
        for (uint32_t i = 0; i < count; i++) {
            wide enter;
            const hs_branch *branch = &index->branches[wave[i]];
            gather_children(branch, lanes_on_ray(&aimed, branch, w_all(stretched(reach)), &enter), &g);
        }
        for (uint32_t i = base; i < g.waiting; i++)
            fetch_branch(&index->branches[g.stack[i]]);
        HS_TRY(hand_over(&g, visit, user));
    }
    return HS_OK;
}

// A distance above a child. Distances are not negative, so these compare as they do, and one fits a register.
typedef uint64_t candidate;

HS_INLINE uint32_t bits_of(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

HS_INLINE candidate take_lane(const hs_branch *branch, const hs_lanes *distances, unsigned *lanes) {
    const unsigned lane = (unsigned)__builtin_ctz(*lanes);
    *lanes &= *lanes - 1;
    return (candidate)bits_of(distances->at[lane]) << 32 | branch->children[lane];
}

// Puts one among those from `first` to `end` so that the nearer come off first.
HS_INLINE void stack_in_order(const hs_branch *branches, candidate later, const candidate *first, candidate *end) {
    if ((uint32_t)later < HS_LEAF)
        fetch_branch(&branches[(uint32_t)later]);
    for (; end > first; end--) {
        const candidate under = end[-1];
        *end = under < later ? under : later;
        later = under < later ? later : under;
    }
    *end = later;
}

// Takes the nearest of the lanes, and stacks the others.
HS_INLINE uint32_t choose_nearest(const hs_branch *branches, const hs_branch *branch, unsigned lanes, wide enter,
                                  candidate **top) {
    if ((lanes & (lanes - 1)) == 0)
        return branch->children[(unsigned)__builtin_ctz(lanes)];
    hs_lanes distances;
    w_store(&distances, enter);
    const candidate *const first = *top;
    const candidate one = take_lane(branch, &distances, &lanes), other = take_lane(branch, &distances, &lanes);
    candidate nearest = one < other ? one : other;
    stack_in_order(branches, one ^ other ^ nearest, first, (*top)++);
    while (lanes) {
        const candidate next = take_lane(branch, &distances, &lanes), both = next ^ nearest;
        nearest = next < nearest ? next : nearest;
        stack_in_order(branches, both ^ nearest, first, (*top)++);
    }
    return (uint32_t)nearest;
}

HS_INLINE void fetch_item(const hs_index_tester *tester, uint32_t item) {
    __builtin_prefetch((const char *)tester->data + item * tester->data_size);
    __builtin_prefetch((const char *)tester->data + (item + 1) * tester->data_size - 1);
}

HS_INLINE void test_waiting(const hs_index_tester *tester, uint32_t *waiting, float *reach, float *limit) {
    *reach = tester->test(tester->user, *waiting, *reach);
    *limit = stretched(*reach);
    *waiting = HS_NONE;
}

// An item is tested only after the next branch has been opened, by when its data has arrived.
static void cast_nearest(const hs_index *index, const hs_ray *ray, float reach, const hs_index_tester *tester) {
    const hs_branch *const branches = index->branches;
    probe aimed;
    aim(&aimed, ray);
    candidate stack[STACK_SIZE], *top = stack;
    uint32_t waiting = HS_NONE;
    float limit = stretched(reach);
    for (*top++ = 0; top > stack;) {
        if (*--top >> 32 > bits_of(limit))
            continue;
        uint32_t child = (uint32_t)*top;
        while (child < HS_LEAF) {
            const hs_branch *branch = &branches[child];
            __builtin_prefetch(branch->children);
            wide enter;
            const unsigned lanes = lanes_on_ray(&aimed, branch, w_all(limit), &enter);
            child = lanes ? choose_nearest(branches, branch, lanes, enter, &top) : HS_NONE;
            if (waiting != HS_NONE) {
                fetch_branch(&branches[child < HS_LEAF ? child : 0]);
                test_waiting(tester, &waiting, &reach, &limit);
            }
        }
        if (child == HS_NONE)
            continue;
        fetch_item(tester, child & ~HS_LEAF);
        if (waiting != HS_NONE)
            test_waiting(tester, &waiting, &reach, &limit);
        waiting = child & ~HS_LEAF;
    }
    if (waiting != HS_NONE)
        test_waiting(tester, &waiting, &reach, &limit);
}
