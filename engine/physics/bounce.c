// Restitution. The solver has stopped the bodies; this gives back a share of the speed at which they met.
#include "physics/space.h"

enum { ROUNDS = 8 };

// Slower than this they just land, or nothing would come to rest.
static const float SLOWEST_BOUNCE = 1;

typedef struct side {
    hs_vec3 velocity, spin;
    hs_vec3 torques[HS_MOST_POINTS], spins[HS_MOST_POINTS];
    hs_vec3 freedom;
    float inverse_mass, give; // the give is the inverse mass along the normal
} side;

static side describe(const hs_space *space, const hs_manifold *manifold, const hs_solver_body *body, bool second) {
    const hs_basis inertia =
        space->flat
            ? (hs_basis){{{0, 0, 0}, {0, 0, 0}, {0, 0, body->zz}}}
            : (hs_basis){
                  {{body->xx, body->xy, body->xz}, {body->xy, body->yy, body->yz}, {body->xz, body->yz, body->zz}}};
    side described = {linear_part(&body->velocity), angular_part(&body->velocity), .inverse_mass = body->inverse_mass};
    const hs_vec3 damping = linear_part(&body->damping);
    described.freedom = free_axes((bool[]){damping.x == 0, damping.y == 0, damping.z == 0});
    const hs_vec3 blocked = v3_mul(manifold->normal, v3_sub(v3_all(1), described.freedom));
    described.give = body->inverse_mass * (1 - v3_dot(blocked, blocked));
    for (int i = 0; i < HS_MOST_POINTS; i++) {
        described.torques[i] =
            v3_cross(second ? manifold->points[i].arm_b : manifold->points[i].arm_a, manifold->normal);
        described.spins[i] = basis_apply(&inertia, described.torques[i]);
    }
    return described;
}

static float speed_at(hs_vec3 velocity, hs_vec3 spin, hs_vec3 normal, hs_vec3 torque) {
    return v3_dot(velocity, normal) + v3_dot(spin, torque);
}

static float parting_speed(const side *a, const side *b, hs_vec3 normal, uint32_t point) {
    return speed_at(b->velocity, b->spin, normal, b->torques[point]) -
           speed_at(a->velocity, a->spin, normal, a->torques[point]);
}

static void push(side *body, hs_vec3 normal, uint32_t point, float impulse) {
    body->velocity = v3_along(body->velocity, v3_mul(normal, body->freedom), impulse * body->inverse_mass);
    body->spin = v3_along(body->spin, body->spins[point], impulse);
}

static void bounce(const hs_space *space, const hs_contact *contact, const hs_constraint *constraint) {
    const hs_manifold *manifold = &space->manifolds.items[constraint->manifold];
    const hs_vec3 normal = manifold->normal;
    hs_solver_body *solved_a = &space->solver.bodies[constraint->body_a],
                   *solved_b = &space->solver.bodies[constraint->body_b];
    const hs_rigid *old_a = space_body(space, contact->bodies[0]), *old_b = space_body(space, contact->bodies[1]);
    side a = describe(space, manifold, solved_a, false), b = describe(space, manifold, solved_b, true);
    float wanted[HS_MOST_POINTS] = {0}, given[HS_MOST_POINTS] = {0};
    for (uint32_t i = 0; i < contact->point_count; i++) {
        const float met = speed_at(old_b->velocity, old_b->spin, normal, b.torques[i]) -
                          speed_at(old_a->velocity, old_a->spin, normal, a.torques[i]);
        const bool was_stopped = met < -SLOWEST_BOUNCE && parting_speed(&a, &b, normal, i) > met * 0.99F;
        wanted[i] = was_stopped ? -met * contact->restitution : 0;
    }
    for (int round = 0; round < ROUNDS; round++) {
        for (uint32_t i = 0; i < contact->point_count; i++) {
            const float give = a.give + b.give + v3_dot(a.torques[i], a.spins[i]) + v3_dot(b.torques[i], b.spins[i]);
            if (wanted[i] == 0 || give <= 0)
                continue;
            const float impulse = glm_max((wanted[i] - parting_speed(&a, &b, normal, i)) / give, -given[i]);
            given[i] += impulse;
            push(&a, normal, i, -impulse);
            push(&b, normal, i, impulse);
        }
    }
    solved_a->velocity = motion_row(a.velocity, a.spin);
    solved_b->velocity = motion_row(b.velocity, b.spin);
}

void hs_bounce(hs_space *space) {
    HS_EACH (const hs_constraint, constraint, &space->solver.constraints) {
        const hs_contact *contact = &space->contacts.items[constraint->manifold];
        if (contact->restitution > 0)
            bounce(space, contact, constraint);
    }
}
