// The index's queries, compiled once for each vector path.
#include "geometry/index_branch.h"

enum { STACK_SIZE = HS_INDEX_DEEPEST * HS_LANES, BATCH_SIZE = 64 };

// A ray or a box, made ready to test eight bounds at once.
typedef struct probe {
    wide origin[3], inverse[3];
    wide low[3], high[3];
    int near_side[3];
} probe;

HS_INLINE void aim(probe *out, const hs_ray *ray) {
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        const float along = v3_at(ray->direction, axis);
        out->origin[axis] = w_all(v3_at(ray->origin, axis));
        out->inverse[axis] = w_all(1 / (along + copysignf(1e-19F, along)));
        out->near_side[axis] = signbit(along) != 0;
    }
}

HS_INLINE wide crossing(const probe *ray, const hs_branch *branch, int axis, int far) {
    const wide plane = w_load(&branch->planes[ray->near_side[axis] ^ far][axis]);
    return w_mul(w_sub(plane, ray->origin[axis]), ray->inverse[axis]);
}

HS_INLINE unsigned lanes_on_ray(const probe *ray, const hs_branch *branch, float reach, wide *enter) {
    *enter = w_max(w_max(crossing(ray, branch, 0, 0), crossing(ray, branch, 1, 0)),
                   w_max(crossing(ray, branch, 2, 0), w_all(0)));
    const wide leave = w_min(w_min(crossing(ray, branch, 0, 1), crossing(ray, branch, 1, 1)),
                             w_min(crossing(ray, branch, 2, 1), w_all(reach)));
    return w_at_most(*enter, w_mul(leave, w_all(1.000001F)));
}

HS_INLINE unsigned lanes_in_box(const probe *box, const hs_branch *branch) {
    unsigned lanes = (1U << HS_LANES) - 1;
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++)
        lanes &= w_at_most(w_load(&branch->planes[0][axis]), box->high[axis]) &
                 w_at_most(box->low[axis], w_load(&branch->planes[1][axis]));
    return lanes;
}

// A ray has a reach, and a box has none.
HS_INLINE hs_status collect(const hs_index *index, const probe *query, const float *reach, hs_index_visitor *visit,
                            void *user) {
    uint32_t stack[STACK_SIZE + 1], batch[BATCH_SIZE + HS_LANES], waiting = 1, found = 0;
    stack[0] = 0;
    while (waiting > 0) {
        const hs_branch *branch = &index->branches[stack[--waiting]];
        wide enter;
        unsigned lanes = reach ? lanes_on_ray(query, branch, *reach, &enter) : lanes_in_box(query, branch);
        for (; lanes; lanes &= lanes - 1) {
            // Writing to both lists and counting in one spares a branch that cannot be predicted.
            const uint32_t child = branch->children[__builtin_ctz(lanes)];
            stack[waiting] = child;
            batch[found] = child & ~HS_LEAF;
            waiting += child < HS_LEAF;
            found += child >= HS_LEAF && child != HS_NONE;
        }
        if (found >= BATCH_SIZE) {
            HS_TRY(visit(user, batch, found));
            found = 0;
        }
    }
    return found ? visit(user, batch, found) : HS_OK;
}

static hs_status overlap(const hs_index *index, const hs_bounds *bounds, hs_index_visitor *visit, void *user) {
    probe box;
    for (int axis = 0; axis < 3; axis++) {
        box.low[axis] = w_all(v3_at(bounds->low, axis));
        box.high[axis] = w_all(v3_at(bounds->high, axis));
    }
    return collect(index, &box, NULL, visit, user);
}

static hs_status cast(const hs_index *index, const hs_ray *ray, float reach, hs_index_visitor *visit, void *user) {
    probe aimed;
    aim(&aimed, ray);
    return collect(index, &aimed, &reach, visit, user);
}

typedef struct candidate {
    uint32_t child;
    float distance;
} candidate;

static void cast_nearest(const hs_index *index, const hs_ray *ray, float reach, hs_index_tester *test, void *user) {
    probe aimed;
    aim(&aimed, ray);
    candidate stack[STACK_SIZE];
    uint32_t waiting = 1;
    stack[0] = (candidate){0, 0};
    while (waiting > 0) {
        const candidate next = stack[--waiting];
        if (next.distance > reach || next.child == HS_NONE)
            continue;
        if (next.child & HS_LEAF) {
            reach = test(user, next.child & ~HS_LEAF, reach);
            continue;
        }
        const hs_branch *branch = &index->branches[next.child];
        wide enter;
        unsigned lanes = lanes_on_ray(&aimed, branch, reach, &enter);
        hs_lanes distances;
        w_store(&distances, enter);
        for (const uint32_t first = waiting; lanes; lanes &= lanes - 1) {
            const int lane = __builtin_ctz(lanes);
            uint32_t at = waiting++;
            for (; at > first && stack[at - 1].distance < distances.at[lane]; at--)
                stack[at] = stack[at - 1];
            stack[at] = (candidate){branch->children[lane], distances.at[lane]};
        }
    }
}
