// Bodies that touch make an island, which sleeps once all of it has been nearly still for a while.
#include "physics/space.h"

static const float STILL_SPEED = 0.05F, SECONDS_TO_SLEEP = 0.5F;

// Islands are sets of places in the solver.
static uint32_t find_island(uint32_t *leaders, uint32_t member) {
    while (leaders[member] != member)
        member = leaders[member] = leaders[leaders[member]];
    return member;
}

// True if any body is ready to sleep.
static bool count_idle_time(const hs_space *space, float seconds) {
    bool any = false;
    HS_EACH (const uint32_t, id, &space->moving) {
        hs_rigid *body = space_body(space, *id);
        const float speed = v3_length(body->velocity) + v3_length(body->spin) * body->outer_radius;
        const bool still = speed < STILL_SPEED && space->activities.items[*id].travel < STILL_SPEED * seconds;
        body->idle_seconds = still && body_is_dynamic(body) ? body->idle_seconds + seconds : 0;
        any |= body->idle_seconds >= SECONDS_TO_SLEEP;
    }
    return any;
}

static void fall_asleep(const hs_space *space, uint32_t id, uint32_t *ring) {
    hs_rigid *body = space_body(space, id);
    body->asleep = true;
    body->velocity = body->spin = v3_all(0);
    body->next = *ring ? space_body(space, *ring)->next : id;
    if (*ring)
        space_body(space, *ring)->next = id;
    *ring = id;
}

void hs_put_islands_to_sleep(hs_space *space, float seconds) {
    if (!count_idle_time(space, seconds))
        return;
    const hs_solver *solver = &space->solver;
    // For each leader: a body in its ring, 0 before it has one, or HS_NONE if the island stays awake.
    uint32_t *leaders = space->islands.items, *rings = leaders + solver->body_count;
    for (uint32_t i = 0; i < solver->body_count; i++) {
        leaders[i] = i;
        rings[i] = 0;
    }
    HS_EACH (const hs_constraint, constraint, &solver->constraints)
        if (solver->bodies[constraint->body_a].inverse_mass > 0 && solver->bodies[constraint->body_b].inverse_mass > 0)
            leaders[find_island(leaders, constraint->body_a)] = find_island(leaders, constraint->body_b);
    for (uint32_t i = 1; i < solver->body_count; i++)
        if (space_body(space, space->moving.items[i - 1])->idle_seconds < SECONDS_TO_SLEEP)
            rings[find_island(leaders, i)] = HS_NONE;
    for (uint32_t i = 1; i < solver->body_count; i++)
        if (rings[find_island(leaders, i)] != HS_NONE)
            fall_asleep(space, space->moving.items[i - 1], &rings[find_island(leaders, i)]);
}
