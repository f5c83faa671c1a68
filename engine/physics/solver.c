// Sorts constraints into bundles of eight that can be solved at once, and hands them to a kernel.
#include "physics/solver.h"

// Constraints of one colour share no dynamic body. Those left over when the colours run out get a bundle each.
enum { COLORS = 32, GROUPS = (COLORS + 1) * HS_MOST_POINTS, FEWEST_SUBSTEPS = 4, MOST_SUBSTEPS = 60 };

static const float SUBSTEPS_PER_SECOND = 240;

hs_status hs_solver_begin(const hs_allocator *allocator, hs_solver *solver, uint32_t most_bodies, float seconds) {
    hs_solver_body *bodies = hs_aligned_reserve(allocator, &solver->body_memory, (most_bodies + 1) * sizeof *bodies, 0);
    if (!bodies)
        return HS_ERROR_MEMORY;
    bodies[0] = (hs_solver_body){.inverse_mass = 0};
    solver->bodies = bodies;
    solver->body_count = 1;
    solver->has_frozen_axes = false;
    solver->constraints.count = 0;
    solver->substeps = (int)glm_clamp(rintf(seconds * SUBSTEPS_PER_SECOND), FEWEST_SUBSTEPS, MOST_SUBSTEPS);
    solver->substep_seconds = seconds / (float)solver->substeps;
    return HS_OK;
}

// Within a colour, constraints with as many points go together, so that a bundle wastes few rows.
static uint32_t group_of(const hs_constraint *constraint) {
    return constraint->color * (uint32_t)HS_MOST_POINTS + HS_MOST_POINTS - constraint->point_count;
}

static void color_constraints(hs_solver *solver, uint32_t counts[GROUPS]) {
    uint32_t *used = solver->colors_used.items;
    HS_EACH (hs_constraint, constraint, &solver->constraints) {
        const uint32_t a = constraint->body_a, b = constraint->body_b, unused = ~(used[a] | used[b]);
        const uint32_t bit = unused & -unused;
        constraint->color = unused ? (uint8_t)__builtin_ctz(unused) : COLORS;
        used[a] |= solver->bodies[a].inverse_mass > 0 ? bit : 0;
        used[b] |= solver->bodies[b].inverse_mass > 0 ? bit : 0;
        counts[group_of(constraint)]++;
    }
}

// Turns the counts into each group's first lane, and returns the number of bundles.
static uint32_t deal_lanes(uint32_t counts[GROUPS]) {
    uint32_t lane = 0;
    for (uint32_t group = 0; group < GROUPS; group++) {
        if (group % HS_MOST_POINTS == 0)
            lane = (lane + HS_LANES - 1) / HS_LANES * HS_LANES;
        const uint32_t lanes = counts[group] * (group >= COLORS * HS_MOST_POINTS ? HS_LANES : 1);
        counts[group] = lane;
        lane += lanes;
    }
    return lane / HS_LANES;
}

static void fill_bundles(hs_solver *solver, uint32_t next_lanes[GROUPS]) {
    enum { BODY_FLOATS = sizeof(hs_solver_body) / 4, MANIFOLD_FLOATS = sizeof(hs_manifold) / 4 };
    memset(solver->bundles, 0, solver->bundle_count * sizeof(hs_bundle));
    HS_EACH (const hs_constraint, constraint, &solver->constraints) {
        uint32_t *next = &next_lanes[group_of(constraint)];
        hs_bundle *bundle = &solver->bundles[*next / HS_LANES];
        const uint32_t lane = *next % HS_LANES;
        *next += constraint->color == COLORS ? HS_LANES : 1;
        bundle->manifolds[lane] = constraint->manifold * MANIFOLD_FLOATS;
        bundle->bodies[0][lane] = constraint->body_a * BODY_FLOATS;
        bundle->bodies[1][lane] = constraint->body_b * BODY_FLOATS;
        bundle->point_counts.at[lane] = constraint->point_count;
        bundle->most_points =
            constraint->point_count > bundle->most_points ? constraint->point_count : bundle->most_points;
    }
}

static const hs_solver_kernel *kernel_of(const hs_solver *solver) {
    if (solver->flat)
        return solver->path == HS_PATH_AVX2 ? &hs_solver2d_avx2 : &hs_solver2d_portable;
    return solver->path == HS_PATH_AVX2 ? &hs_solver3d_avx2 : &hs_solver3d_portable;
}

hs_status hs_solver_run(const hs_allocator *allocator, hs_solver *solver, hs_manifold *manifolds) {
    const hs_solver_kernel *kernel = kernel_of(solver);
    uint32_t groups[GROUPS] = {0};
    HS_TRY(HS_REFILL(allocator, &solver->colors_used, solver->body_count));
    color_constraints(solver, groups);
    solver->bundle_count = deal_lanes(groups);
    solver->bundles =
        hs_aligned_reserve(allocator, &solver->bundle_memory, solver->bundle_count * sizeof(hs_bundle), 0);
    solver->rows = hs_aligned_reserve(allocator, &solver->row_memory, solver->bundle_count * kernel->bundle_size, 0);
    if (!solver->bundles || !solver->rows)
        return HS_ERROR_MEMORY;
    solver->manifolds = manifolds;
    fill_bundles(solver, groups);
    kernel->run(solver);
    return HS_OK;
}

void hs_solver_free(const hs_allocator *allocator, hs_solver *solver) {
    HS_RELEASE(allocator, &solver->constraints);
    HS_RELEASE(allocator, &solver->colors_used);
    hs_aligned_free(allocator, &solver->body_memory);
    hs_aligned_free(allocator, &solver->bundle_memory);
    hs_aligned_free(allocator, &solver->row_memory);
}
