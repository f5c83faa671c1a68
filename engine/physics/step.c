// One fixed step of a space.
#include "physics/space.h"

static const float FASTEST = 1e5F;
// Contacts follow a turn only so far within one step.
static const float MOST_TURN = GLM_PIf / 4;
// A body is long if its outer radius is this many times its inner one.
static const float LONG_BODY = 2;
// A body's listed bounds reach ahead by this many steps of its motion.
static const float STEPS_AHEAD = 3;

// True if any body is moving.
static bool note_activities(const hs_space *space) {
    bool any = false;
    for (uint32_t id = 1; id < space->bodies.count; id++) {
        const hs_rigid *body = space_body(space, id);
        hs_activity *activity = &space->activities.items[id];
        activity->stirs = body_is_moving(body);
        activity->drives = activity->stirs && !body_is_dynamic(body);
        activity->rests = body->asleep;
        any |= activity->stirs;
    }
    return any;
}

static hs_vec3 at_most(hs_vec3 v, float length) {
    const float squared = v3_dot(v, v);
    return squared <= length * length ? v : isfinite(squared) ? v3_scale(v, length / sqrtf(squared)) : v3_all(0);
}

// What the parts of one step share.
typedef struct step_settings {
    float seconds;
    hs_vec3 gravity;
    bool damps_as_unity;
} step_settings;

// The share of a speed that Unity leaves after a whole step.
static float left_by_unity(const hs_space *space, float damping, float seconds) {
    return space->flat ? 1 / (1 + seconds * damping) : glm_max(1 - seconds * damping, 0);
}

static void set_motion(const hs_space *space, const hs_rigid *body, const step_settings *settings,
                       hs_solver_body *out) {
    const float seconds = space->solver.substep_seconds;
    const hs_body *own = &body->settings;
    out->moved = motion_row(v3_all(0), v3_all(0));
    if (!body_is_dynamic(body)) {
        out->velocity = motion_row(body->velocity, body->spin);
        out->pull = out->moved;
        out->damping = motion_row(v3_all(1), v3_all(1));
        return;
    }
    const hs_vec3 pull = v3_scale(settings->gravity, own->gravity_scale * seconds);
    const hs_vec3 freedom = body->has_frozen_axes ? body_freedom(body) : v3_all(1);
    if (settings->damps_as_unity) {
        const float linear = left_by_unity(space, own->linear_damping, settings->seconds);
        const float angular = left_by_unity(space, own->angular_damping, settings->seconds);
        out->velocity = motion_row(v3_scale(body->velocity, linear), v3_scale(body->spin, angular));
        out->pull = motion_row(v3_scale(pull, linear), v3_all(0));
        out->damping = motion_row(freedom, v3_all(1));
        return;
    }
    out->velocity = motion_row(body->velocity, body->spin);
    out->pull = motion_row(pull, v3_all(0));
    out->damping = motion_row(v3_scale(freedom, 1 / (1 + seconds * own->linear_damping)),
                              v3_all(1 / (1 + seconds * own->angular_damping)));
}

// Takes out of an inverse inertia all that would turn the body about a frozen axis.
static void freeze_turns(const hs_body *settings, hs_basis *inverse) {
    for (int axis = 0; axis < 3; axis++) {
        const hs_vec3 column = inverse->axes[axis];
        const float own = v3_at(column, axis);
        for (int i = 0; i < 3 && settings->freeze_turn[axis] && own > 0; i++)
            inverse->axes[i] = v3_along(inverse->axes[i], column, -v3_at(column, i) / own);
    }
    const hs_vec3 freedom = free_axes(settings->freeze_turn);
    for (int i = 0; i < 3; i++) // rounding must leave nothing either
        inverse->axes[i] = v3_mul(inverse->axes[i], v3_scale(freedom, v3_at(freedom, i)));
}

static void enter_solver(const hs_space *space, const hs_rigid *body, const step_settings *settings,
                         hs_solver_body *out) {
    set_motion(space, body, settings, out);
    out->inverse_mass = body->inverse_mass;
    out->zz = body->inverse_inertia.axes[2].z;
    if (space->flat)
        return;
    const hs_basis turned = basis_mul(&body->basis, &body->inverse_inertia), back = basis_transpose(&body->basis);
    hs_basis inertia = basis_mul(&turned, &back);
    if (body->has_frozen_axes)
        freeze_turns(&body->settings, &inertia);
    out->xx = inertia.axes[0].x;
    out->yy = inertia.axes[1].y;
    out->zz = inertia.axes[2].z;
    out->xy = inertia.axes[0].y;
    out->xz = inertia.axes[0].z;
    out->yz = inertia.axes[1].z;
    out->unused = 0;
}

static hs_status fill_solver(hs_space *space, const step_settings *settings) {
    hs_solver *solver = &space->solver;
    HS_TRY(hs_solver_begin(space->allocator, solver, space->bodies.count, settings->seconds));
    HS_TRY(HS_RESERVE(space->allocator, &solver->constraints, space->contacts.capacity));
    for (uint32_t id = 1; id < space->bodies.count; id++) {
        const bool moving = body_is_moving(space_body(space, id));
        space->activities.items[id] = (hs_activity){.solved = moving ? solver->body_count : 0};
        if (!moving)
            continue;
        space->moving.items[space->moving.count++] = id;
        solver->has_frozen_axes |= space_body(space, id)->has_frozen_axes;
        enter_solver(space, space_body(space, id), settings, &solver->bodies[solver->body_count++]);
    }
    uint32_t count = 0;
    for (uint32_t at = 1; at < space->contacts.count; at++) {
        const hs_contact *contact = &space->contacts.items[at];
        const uint32_t a = space->activities.items[contact->bodies[0]].solved;
        const uint32_t b = space->activities.items[contact->bodies[1]].solved;
        solver->constraints.items[count] = (hs_constraint){at, a, b, (uint8_t)contact->point_count, 0};
        count += (contact->point_count > 0) & ((a | b) != 0);
    }
    solver->constraints.count = count;
    return HS_OK;
}

static hs_status move_fixtures(hs_space *space, const hs_rigid *body) {
    for (uint32_t id = body->first_fixture; id; id = space_fixture(space, id)->next_on_body) {
        hs_shape *shape = &space->shapes.items[id];
        *shape = shape_moved(&space->local_shapes.items[id], &body->basis, body->center);
        const hs_index_item *listed = id < space->index.items.count ? &space->index.items.items[id] : NULL;
        if (!listed || !bounds_hold(listed->bounds, bounds_grow(hs_shape_bounds(shape), HS_CONTACT_MARGIN)))
            HS_TRY(
                hs_space_index_fixture(space, id, at_most(v3_scale(body->last_move, STEPS_AHEAD), body->outer_radius)));
    }
    return HS_OK;
}

static bool is_fast(const hs_space *space, uint32_t id, float share) {
    const hs_rigid *body = space_body(space, id);
    return body_is_dynamic(body) && space->activities.items[id].travel > body->inner_radius * share;
}

// A long body that hits with one end may be given more turn than a step allows. With less turn and all of its move,
// that end would sink in, so the move is cut by as much.
static float share_of_move(const hs_rigid *body, hs_vec3 turn, float seconds) {
    if (body->outer_radius <= LONG_BODY * body->inner_radius)
        return 1;
    const float angle = v3_length(turn), angle_before = v3_length(body->spin) * seconds;
    const bool was_struck = angle > MOST_TURN && angle > angle_before * 1.001F;
    return was_struck ? MOST_TURN / angle : 1;
}

static void plan_move(hs_space *space, uint32_t id, const hs_solver_body *solved, const step_settings *settings) {
    hs_rigid *body = space_body(space, id);
    if (body_is_dynamic(body)) {
        const float share = share_of_move(body, angular_part(&solved->moved), settings->seconds);
        space->activities.items[id].cut_short = share < 1;
        body->velocity = at_most(linear_part(&solved->velocity), FASTEST);
        body->spin = at_most(angular_part(&solved->velocity), MOST_TURN / settings->seconds);
        body->last_move = at_most(v3_scale(linear_part(&solved->moved), share), FASTEST * settings->seconds);
        body->last_turn = at_most(angular_part(&solved->moved), MOST_TURN);
    } else {
        body->last_move = v3_scale(body->velocity, settings->seconds);
        body->last_turn = v3_scale(body->spin, settings->seconds);
    }
    space->activities.items[id].travel = v3_length(body->last_move) + v3_length(body->last_turn) * body->outer_radius;
    if (is_fast(space, id, HS_FAST_FOR_FIXED))
        hs_limit_move(space, id, HS_FIXED_OBSTACLES);
}

static hs_status advance(hs_space *space, uint32_t id) {
    hs_rigid *body = space_body(space, id);
    body->center = v3_make_sane(v3_add(body->center, body->last_move));
    body->turn = quat_unit(quat_mul(hs_quat_from_turn(body->last_turn), body->turn));
    body->basis = quat_basis(body->turn);
    space->farthest_travel = glm_max(space->farthest_travel, space->activities.items[id].travel);
    return move_fixtures(space, body);
}

// Every move is planned before any is made, so that a fast body can tell where the loose ones will be.
static hs_status move_bodies(hs_space *space, const step_settings *settings) {
    for (uint32_t i = 0; i < space->moving.count; i++)
        plan_move(space, space->moving.items[i], &space->solver.bodies[i + 1], settings);
    HS_EACH (const uint32_t, id, &space->moving)
        if (is_fast(space, *id, HS_FAST_FOR_LOOSE))
            hs_limit_move(space, *id, HS_LOOSE_OBSTACLES);
    HS_EACH (const uint32_t, id, &space->moving)
        HS_TRY(advance(space, *id));
    return HS_OK;
}

hs_status hs_space_step(hs_space *space) {
    const hs_settings *scene = space->settings;
    const step_settings settings = {.seconds = 1 / scene->steps_per_second,
                                    .gravity =
                                        space->flat ? v3(scene->gravity2d.x, scene->gravity2d.y, 0) : scene->gravity,
                                    .damps_as_unity = scene->trigger_rules == HS_RULES_UNITY};
    space->moving.count = 0;
    space->farthest_travel = 0;
    if (!note_activities(space))
        return HS_OK;
    HS_TRY(hs_find_new_contacts(space));
    hs_update_contacts(space);
    HS_TRY(fill_solver(space, &settings));
    HS_TRY(hs_solver_run(space->allocator, &space->solver, space->manifolds.items));
    hs_bounce(space);
    HS_TRY(move_bodies(space, &settings));
    if (scene->sleep)
        hs_put_islands_to_sleep(space, settings.seconds);
    return hs_index_commit(space->allocator, &space->index);
}
