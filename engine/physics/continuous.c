// Keeps a fast body from passing through what is in its way.
//
// The solver knows only the contacts that a step began with, so a fast body can meet something new, or swing its far
// end into what it already touches. Here its planned move is cut short where it would sink in. It keeps its velocity,
// and the next step finds the contact. The depth allowed is a share of the body's own thickness, so the contact always
// pushes it back out on the side from which it came.
#include "physics/space.h"

// Shares of the moving shape's inner radius: how deep it may sink into what it touches, and how much deeper than it
// already is.
static const float DEEPEST = 0.5F, DEEPER = 0.125F;
// The same for the ball at its centre: its radius, and the play that lets it slide.
static const float CORE = 0.25F, CORE_PLAY = 1.0F / 256;
// A shape with no thickness is given this much.
static const float LEAST_RADIUS = 1e-3F;

typedef struct bullet {
    const hs_space *space;
    const hs_rigid *body;
    float travel;
    hs_obstacles obstacles;
    hs_sweep sweep;
    const hs_fixture *fixture;
    float share;
} bullet;

// Sinking a little deeper in every step would still get it through, so a small ball at its centre may not sink at all.
static float time_for_core_to_hit(const hs_sweep *moving, const hs_sweep *still, float radius) {
    hs_sweep core = *moving;
    core.shape.kind = shape_is_flat(&still->shape) ? HS_SHAPE_CIRCLE : HS_SHAPE_SPHERE;
    core.shape.half = v3_all(radius * CORE);
    const float play = radius * CORE_PLAY, gap = hs_shape_gap(&core.shape, &still->shape).distance;
    return hs_time_of_impact(&core, still, glm_min(0, gap - play), play / 2).time;
}

static float time_to_hit(const hs_sweep *moving, const hs_shape *wall) {
    const hs_sweep still = {.shape = *wall, .pivot = wall->center};
    const float radius = glm_max(hs_shape_inner_radius(&moving->shape), LEAST_RADIUS);
    const float slop = glm_min(HS_CONTACT_MARGIN / 4, radius * DEEPER);
    const float gap = hs_shape_gap(&moving->shape, wall).distance;
    const bool has_contact = gap <= HS_CONTACT_MARGIN;
    const float target = has_contact ? glm_min(-radius * DEEPEST, gap - radius * DEEPER) : -slop;
    const float time = hs_time_of_impact(moving, &still, target, slop / 2).time;
    return target < -radius * DEEPEST ? glm_min(time, time_for_core_to_hit(moving, &still, radius)) : time;
}

// Where a loose body's shape will be after this step. False if the bullet cannot get far enough into it to matter, or
// is the slower of the two.
static bool find_loose_obstacle(const bullet *shot, uint32_t id, hs_shape *out) {
    const uint32_t body = space_fixture(shot->space, id)->body;
    const hs_rigid *other = space_body(shot->space, body);
    const hs_activity activity = shot->space->activities.items[body];
    hs_sweep sweep = {.shape = shot->space->shapes.items[id], .pivot = other->center};
    if (activity.solved) {
        sweep.move = other->last_move;
        sweep.turn = other->last_turn;
    }
    const float closing =
        v3_length(v3_sub(shot->sweep.move, sweep.move)) + v3_length(shot->sweep.turn) * shot->body->outer_radius;
    const float to_the_middle = hs_shape_inner_radius(&shot->sweep.shape) + hs_shape_inner_radius(&sweep.shape);
    if (closing < to_the_middle * HS_FAST_FOR_LOOSE || activity.travel > shot->travel)
        return false;
    *out = hs_sweep_at(&sweep, 1);
    return true;
}

static hs_status test_obstacles(void *user, const uint32_t *ids, uint32_t count) {
    bullet *shot = user;
    for (uint32_t i = 0; i < count; i++) {
        const hs_fixture *fixture = space_fixture(shot->space, ids[i]);
        const hs_rigid *owner = space_body(shot->space, fixture->body);
        const hs_obstacles sort = body_stands_fast(owner) ? HS_FIXED_OBSTACLES : HS_LOOSE_OBSTACLES;
        if (sort != shot->obstacles || !space_may_touch(shot->space, shot->fixture, fixture))
            continue;
        hs_shape obstacle = shot->space->shapes.items[ids[i]];
        if (sort == HS_FIXED_OBSTACLES || find_loose_obstacle(shot, ids[i], &obstacle))
            shot->share = glm_min(shot->share, time_to_hit(&shot->sweep, &obstacle));
    }
    return HS_OK;
}

void hs_limit_move(hs_space *space, uint32_t id_of_body, hs_obstacles obstacles) {
    hs_rigid *body = space_body(space, id_of_body);
    hs_activity *activity = &space->activities.items[id_of_body];
    const hs_vec3 move = body->last_move, turn = body->last_turn;
    bullet shot = {.space = space, .body = body, .travel = activity->travel, .obstacles = obstacles, .share = 1};
    for (uint32_t id = body->first_fixture; id; id = space_fixture(space, id)->next_on_body) {
        shot.fixture = space_fixture(space, id);
        if (!fixture_is_solid(shot.fixture) || shot.fixture->shapeless)
            continue;
        shot.sweep = (hs_sweep){.shape = space->shapes.items[id], .pivot = body->center, .move = move, .turn = turn};
        const hs_bounds start = bounds_grow(hs_shape_bounds(&shot.sweep.shape), v3_length(turn) * body->outer_radius);
        const hs_bounds end = {v3_add(start.low, move), v3_add(start.high, move)};
        const hs_bounds path = space_reach(space, bounds_join(start, end));
        hs_index_overlap(&space->index, &path, test_obstacles, &shot);
    }
    body->last_move = v3_scale(move, shot.share);
    body->last_turn = v3_scale(turn, shot.share);
    activity->travel *= shot.share;
    activity->cut_short |= shot.share < 1;
}
