// What the 2D and 3D kernels share: the softness of a contact, and the order of a step.
#ifndef HS_PHYSICS_SOLVER_COMMON_H
#define HS_PHYSICS_SOLVER_COMMON_H

#include "physics/solver.h"

// Offsets in floats.
enum {
    AT_VELOCITY = offsetof(hs_solver_body, velocity) / 4,
    AT_MOVED = offsetof(hs_solver_body, moved) / 4,
    AT_DAMPING = offsetof(hs_solver_body, damping) / 4,
    AT_MASS = offsetof(hs_solver_body, inverse_mass) / 4,
    AT_FRICTION_IMPULSE = offsetof(hs_manifold, friction_impulse) / 4,
    AT_POINTS = offsetof(hs_manifold, points) / 4,
    POINT_FLOATS = sizeof(hs_contact_point) / 4,
};

static const float CONTACT_HERTZ = 30, DAMPING_RATIO = 10, FASTEST_PUSH = 3;

// A spring and damper, as the factors by which they change a rigid constraint.
typedef struct softness {
    wide bias_rate, impulse_scale;
} softness;

typedef struct step {
    const hs_solver *solver;
    float *bodies, *manifolds;
    softness between_bodies, against_ground;
    wide per_second;
} step;

HS_INLINE softness make_softness(float hertz, float seconds) {
    const float omega = 2 * GLM_PIf * hertz, damped = 2 * DAMPING_RATIO + seconds * omega;
    return (softness){w_all(omega / damped), w_all(1 / (1 + seconds * omega * damped))};
}

HS_INLINE step begin_step(const hs_solver *solver) {
    const float seconds = solver->substep_seconds, hertz = glm_min(CONTACT_HERTZ, 0.125F / seconds);
    return (step){solver,
                  (float *)solver->bodies,
                  (float *)solver->manifolds,
                  make_softness(hertz, seconds),
                  make_softness(2 * hertz, seconds),
                  w_all(1 / seconds)};
}

// What cannot give way needs a stiffer contact, or the bodies above would press others into it.
HS_INLINE softness choose_softness(const step *s, wide inverse_mass_a, wide inverse_mass_b) {
    const wide lighter = w_min(inverse_mass_a, inverse_mass_b), zero = w_all(0);
    return (softness){w_if_greater(lighter, zero, s->between_bodies.bias_rate, s->against_ground.bias_rate),
                      w_if_greater(lighter, zero, s->between_bodies.impulse_scale, s->against_ground.impulse_scale)};
}

HS_INLINE wide w_negate(wide a) {
    return w_sub(w_all(0), a);
}

// a + b * c, rounded twice as on every other path.
HS_INLINE wide w_plus(wide a, wide b, wide c) {
    return w_add(a, w_mul(b, c));
}

HS_INLINE wide w_minus(wide a, wide b, wide c) {
    return w_sub(a, w_mul(b, c));
}

// 0 where there is nothing to invert.
HS_INLINE wide w_inverse(wide a) {
    return w_if_greater(a, w_all(1e-30F), w_div(w_all(1), a), w_all(0));
}

HS_INLINE wide w_within(wide value, wide limit) {
    return w_min(w_max(value, w_negate(limit)), limit);
}

// A body's inverse mass along the world's axes, as x, y, nothing and z.
HS_INLINE void gather_give(const step *s, const uint32_t *bodies, wide inverse_mass, wide give[4]) {
    give[0] = give[1] = give[3] = inverse_mass;
    if (!s->solver->has_frozen_axes)
        return;
    w_gather(s->bodies + AT_DAMPING, bodies, give);
    for (int i = 0; i < 4; i++)
        give[i] = w_if_greater(give[i], w_all(0), inverse_mass, w_all(0));
}

// The inverse mass of two bodies along some direction, given the part of it that frozen axes take away.
HS_INLINE wide give_left(wide whole, wide frozen) {
    const wide left = w_sub(whole, frozen), least = w_mul(whole, w_all(1e-4F));
    return w_if_greater(left, least, left, w_all(0));
}

// 1 in the lanes that have this point.
HS_INLINE wide has_point(const hs_bundle *bundle, uint32_t point) {
    return w_if_greater(w_load(&bundle->point_counts), w_all((float)point), w_all(1), w_all(0));
}

// The new total impulse at a point. A gap may close within the substep; an overlap is pushed out softly, and
// only if `soft` is given.
HS_INLINE wide normal_impulse(const step *s, const softness *soft, wide total, wide mass, wide separation, wide speed) {
    const wide zero = w_all(0), open = w_mul(w_max(separation, zero), s->per_second);
    if (!soft)
        return w_max(w_minus(w_minus(total, mass, open), mass, speed), zero);
    const wide push = w_max(w_mul(soft->bias_rate, separation), w_all(-FASTEST_PUSH));
    const wide bias = w_if_greater(separation, zero, open, push);
    const wide kept = w_sub(w_all(1), w_if_greater(separation, zero, zero, soft->impulse_scale));
    return w_max(w_minus(w_mul(kept, w_minus(total, mass, bias)), w_mul(kept, mass), speed), zero);
}

HS_INLINE void store_point(const step *s, const hs_bundle *bundle, uint32_t point, wide separation, wide impulse) {
    hs_lanes separations, impulses;
    w_store(&separations, w_mul(separation, has_point(bundle, point)));
    w_store(&impulses, impulse);
    float *stored = s->manifolds + AT_POINTS + (size_t)point * POINT_FLOATS;
#pragma GCC unroll 8
    for (int lane = 0; lane < HS_LANES; lane++) {
        stored[bundle->manifolds[lane] + offsetof(hs_contact_point, separation) / 4] = separations.at[lane];
        stored[bundle->manifolds[lane] + offsetof(hs_contact_point, impulse) / 4] = impulses.at[lane];
    }
}

HS_INLINE void pull_bodies(const hs_solver *solver) {
    for (hs_solver_body *body = solver->bodies + 1; body < solver->bodies + solver->body_count; body++)
        w_store(&body->velocity.all,
                w_mul(w_add(w_load(&body->velocity.all), w_load(&body->pull.all)), w_load(&body->damping.all)));
}

HS_INLINE void move_bodies(const hs_solver *solver) {
    const wide seconds = w_all(solver->substep_seconds);
    for (hs_solver_body *body = solver->bodies + 1; body < solver->bodies + solver->body_count; body++)
        w_store(&body->moved.all, w_plus(w_load(&body->moved.all), w_load(&body->velocity.all), seconds));
}

// Each kernel defines these five, and its own struct of a bundle's working values.
typedef struct rows rows;
static void prepare(const step *s, const hs_bundle *bundle, rows *r);
static void warm_start(const step *s, const hs_bundle *bundle, const rows *r);
static void push_apart(const step *s, const hs_bundle *bundle, rows *r);
// Takes back the speed that pushing apart has added, and applies friction.
static void relax(const step *s, const hs_bundle *bundle, rows *r);
static void store(const step *s, const hs_bundle *bundle, const rows *r);

#define EACH_BUNDLE(call)                                                                                              \
    for (uint32_t i = 0; i < solver->bundle_count; i++)                                                                \
    call(&s, &solver->bundles[i], (rows *)(solver->rows + i * (row_size / sizeof(hs_lanes))))

HS_INLINE void run_step(const hs_solver *solver, size_t row_size) {
    const step s = begin_step(solver);
    EACH_BUNDLE(prepare);
    for (int substep = 0; substep < solver->substeps; substep++) {
        pull_bodies(solver);
        EACH_BUNDLE(warm_start);
        EACH_BUNDLE(push_apart);
        move_bodies(solver);
        EACH_BUNDLE(relax);
    }
    EACH_BUNDLE(store);
}

#endif
