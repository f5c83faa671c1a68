// One fixed step of a space.
#include "physics/space.h"

static const float FASTEST = 1e5F;
// Contacts follow a turn only so far within one step.
static const float MOST_TURN = GLM_PIf / 4;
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

static void enter_solver(const hs_space *space, const hs_rigid *body, const hs_step_settings *settings,
                         hs_solver_body *out) {
    const float seconds = space->solver.substep_seconds;
    const bool dynamic = body_is_dynamic(body);
    const hs_body *own = &body->settings;
    out->velocity = motion_row(body->velocity, body->spin);
    out->moved = motion_row(v3_all(0), v3_all(0));
    out->pull = motion_row(v3_scale(settings->gravity, dynamic ? own->gravity_scale * seconds : 0), v3_all(0));
    out->damping = motion_row(v3_all(dynamic ? 1 / (1 + seconds * own->linear_damping) : 1),
                              v3_all(dynamic ? 1 / (1 + seconds * own->angular_damping) : 1));
    out->inverse_mass = body->inverse_mass;
    out->zz = body->inverse_inertia.axes[2].z;
    if (space->flat)
        return;
    const hs_basis turned = basis_mul(&body->basis, &body->inverse_inertia), back = basis_transpose(&body->basis);
    const hs_basis inertia = basis_mul(&turned, &back);
    out->xx = inertia.axes[0].x;
    out->yy = inertia.axes[1].y;
    out->zz = inertia.axes[2].z;
    out->xy = inertia.axes[0].y;
    out->xz = inertia.axes[0].z;
    out->yz = inertia.axes[1].z;
    out->unused = 0;
}

static hs_status fill_solver(hs_space *space, const hs_step_settings *settings) {
    hs_solver *solver = &space->solver;
    HS_TRY(hs_solver_begin(space->allocator, solver, space->bodies.count, settings->seconds));
    HS_TRY(HS_RESERVE(space->allocator, &solver->constraints, space->contacts.capacity));
    for (uint32_t id = 1; id < space->bodies.count; id++) {
        const bool moving = body_is_moving(space_body(space, id));
        space->activities.items[id] = (hs_activity){.solved = moving ? solver->body_count : 0};
        if (!moving)
            continue;
        space->moving.items[space->moving.count++] = id;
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

static hs_status advance(hs_space *space, uint32_t id, const hs_solver_body *solved, const hs_step_settings *settings) {
    hs_rigid *body = space_body(space, id);
    hs_vec3 move = v3_scale(body->velocity, settings->seconds), turn = v3_scale(body->spin, settings->seconds);
    if (body_is_dynamic(body)) {
        body->velocity = at_most(linear_part(&solved->velocity), FASTEST);
        body->spin = at_most(angular_part(&solved->velocity), MOST_TURN / settings->seconds);
        move = at_most(linear_part(&solved->moved), FASTEST * settings->seconds);
        turn = at_most(angular_part(&solved->moved), MOST_TURN);
    }
    float travel = v3_length(move) + v3_length(turn) * body->outer_radius;
    if (body_is_dynamic(body) && travel > body->inner_radius / 2) {
        const float share = hs_limit_move(space, id, move, turn, settings->ignored);
        move = v3_scale(move, share);
        turn = v3_scale(turn, share);
        travel *= share;
    }
    body->center = v3_make_sane(v3_add(body->center, move));
    body->turn = quat_unit(quat_mul(hs_quat_from_turn(turn), body->turn));
    body->basis = quat_basis(body->turn);
    body->last_move = move;
    body->last_turn = turn;
    space->activities.items[id].travel = travel;
    space->farthest_travel = glm_max(space->farthest_travel, travel);
    return move_fixtures(space, body);
}

hs_status hs_space_step(hs_space *space, const hs_step_settings *settings) {
    space->moving.count = 0;
    space->farthest_travel = 0;
    if (!note_activities(space))
        return HS_OK;
    HS_TRY(hs_find_new_contacts(space, settings->ignored));
    hs_update_contacts(space);
    HS_TRY(fill_solver(space, settings));
    HS_TRY(hs_solver_run(space->allocator, &space->solver, space->manifolds.items));
    hs_bounce(space);
    for (uint32_t i = 0; i < space->moving.count; i++)
        HS_TRY(advance(space, space->moving.items[i], &space->solver.bodies[i + 1], settings));
    if (settings->sleep)
        hs_put_islands_to_sleep(space, settings->seconds);
    return hs_index_commit(space->allocator, &space->index);
}
