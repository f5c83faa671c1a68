// Contact arithmetic in 2D, compiled once for each vector path. Both points lie on the tangent, so friction acts once.
#include "physics/solver_common.h"

// The torque that a push along some direction puts on each body.
typedef struct lever {
    wide torque[2];
    wide mass, impulse;
} lever;

typedef struct point_row {
    lever lever;
    wide first_separation, separation;
} point_row;

struct rows {
    wide give_x[2], give_y[2], inverse_inertia[2]; // give is inverse mass
    wide normal_give;
    wide normal_x, normal_y, friction; // the tangent is (normal_y, -normal_x)
    softness softness;
    lever slide;
    point_row points[2];
};

typedef struct motion {
    wide x, y, turn;
} motion;

HS_INLINE motion gather_motion(const float *base, const uint32_t *offsets) {
    wide columns[4];
    w_gather(base, offsets, columns);
    return (motion){columns[0], columns[1], columns[2]};
}

HS_INLINE void scatter_motion(float *base, const uint32_t *offsets, const motion *m) {
    w_scatter(base, offsets, (wide[4]){m->x, m->y, m->turn, w_all(0)});
}

HS_INLINE wide give_along(const step *s, const rows *r, wide whole, wide x, wide y) {
    if (!s->solver->has_frozen_axes)
        return whole;
    const wide frozen_x = w_sub(whole, w_add(r->give_x[0], r->give_x[1]));
    const wide frozen_y = w_sub(whole, w_add(r->give_y[0], r->give_y[1]));
    return give_left(whole, w_plus(w_mul(frozen_x, w_mul(x, x)), frozen_y, w_mul(y, y)));
}

HS_INLINE wide mass_of(const rows *r, const lever *l, wide linear) {
    return w_inverse(w_plus(w_plus(linear, r->inverse_inertia[0], w_mul(l->torque[0], l->torque[0])),
                            r->inverse_inertia[1], w_mul(l->torque[1], l->torque[1])));
}

HS_INLINE wide speed_along(wide x, wide y, const motion *a, const motion *b) {
    return w_plus(w_mul(x, w_sub(b->x, a->x)), y, w_sub(b->y, a->y));
}

HS_INLINE wide turning_speed(const lever *l, const motion *a, const motion *b) {
    return w_minus(w_mul(l->torque[1], b->turn), l->torque[0], a->turn);
}

HS_INLINE void turn(const rows *r, const lever *l, motion *a, motion *b, wide impulse) {
    a->turn = w_minus(a->turn, w_mul(r->inverse_inertia[0], l->torque[0]), impulse);
    b->turn = w_plus(b->turn, w_mul(r->inverse_inertia[1], l->torque[1]), impulse);
}

HS_INLINE void shove(const rows *r, motion *a, motion *b, wide along_normal, wide along_tangent) {
    const wide x = w_plus(w_mul(r->normal_x, along_normal), r->normal_y, along_tangent);
    const wide y = w_minus(w_mul(r->normal_y, along_normal), r->normal_x, along_tangent);
    *a = (motion){w_minus(a->x, x, r->give_x[0]), w_minus(a->y, y, r->give_y[0]), a->turn};
    *b = (motion){w_plus(b->x, x, r->give_x[1]), w_plus(b->y, y, r->give_y[1]), b->turn};
}

static void prepare(const step *s, const hs_bundle *bundle, rows *r) {
    wide columns[4], inverse_mass[2], give[4];
#pragma GCC unroll 2
    for (int side = 0; side < 2; side++) {
        w_gather(s->bodies + AT_MASS, bundle->bodies[side], columns);
        inverse_mass[side] = columns[0];
        gather_give(s, bundle->bodies[side], inverse_mass[side], give);
        r->give_x[side] = give[0];
        r->give_y[side] = give[1];
        r->inverse_inertia[side] = columns[1];
        r->slide.torque[side] = w_all(0);
    }
    r->softness = choose_softness(s, inverse_mass[0], inverse_mass[1]);
    w_gather(s->manifolds, bundle->manifolds, columns);
    r->normal_x = columns[0];
    r->normal_y = columns[1];
    r->friction = columns[3];
    const wide whole = w_add(inverse_mass[0], inverse_mass[1]);
    r->normal_give = give_along(s, r, whole, r->normal_x, r->normal_y);
    const wide share = w_inverse(w_load(&bundle->point_counts));
    for (size_t i = 0; i < bundle->most_points; i++) {
        point_row *point = &r->points[i];
#pragma GCC unroll 2
        for (size_t side = 0; side < 2; side++) {
            w_gather(s->manifolds + AT_POINTS + i * POINT_FLOATS + side * 4, bundle->manifolds, columns);
            point->lever.torque[side] = w_minus(w_mul(columns[0], r->normal_y), columns[1], r->normal_x);
            const wide outward = w_plus(w_mul(columns[0], r->normal_x), columns[1], r->normal_y);
            r->slide.torque[side] = w_minus(r->slide.torque[side], outward, share);
            *(side ? &point->lever.impulse : &point->separation) = columns[3];
        }
        point->first_separation = point->separation;
        point->lever.mass = w_mul(has_point(bundle, (uint32_t)i), mass_of(r, &point->lever, r->normal_give));
    }
    w_gather(s->manifolds + AT_FRICTION_IMPULSE, bundle->manifolds, columns);
    r->slide.impulse = w_minus(w_mul(columns[0], r->normal_y), columns[1], r->normal_x);
    r->slide.mass = mass_of(r, &r->slide, give_along(s, r, whole, r->normal_y, r->normal_x));
}

static void warm_start(const step *s, const hs_bundle *bundle, const rows *r) {
    motion a = gather_motion(s->bodies, bundle->bodies[0]), b = gather_motion(s->bodies, bundle->bodies[1]);
    wide total = w_all(0);
    for (const point_row *point = r->points; point < r->points + bundle->most_points; point++) {
        turn(r, &point->lever, &a, &b, point->lever.impulse);
        total = w_add(total, point->lever.impulse);
    }
    turn(r, &r->slide, &a, &b, r->slide.impulse);
    shove(r, &a, &b, total, r->slide.impulse);
    scatter_motion(s->bodies, bundle->bodies[0], &a);
    scatter_motion(s->bodies, bundle->bodies[1], &b);
}

// Turns the bodies, and returns the impulse that is still to move them. `pressure` gets the total.
HS_INLINE wide solve_points(const step *s, const softness *soft, uint32_t count, rows *r, motion *a, motion *b,
                            wide *pressure) {
    const wide closing = speed_along(r->normal_x, r->normal_y, a, b);
    wide added = w_all(0);
    *pressure = w_all(0);
    for (point_row *point = r->points; point < r->points + count; point++) {
        lever *l = &point->lever;
        const wide speed = w_add(w_plus(closing, r->normal_give, added), turning_speed(l, a, b));
        const wide total = normal_impulse(s, soft, l->impulse, l->mass, point->separation, speed);
        const wide change = w_sub(total, l->impulse);
        l->impulse = total;
        added = w_add(added, change);
        *pressure = w_add(*pressure, total);
        turn(r, l, a, b, change);
    }
    return added;
}

static void push_apart(const step *s, const hs_bundle *bundle, rows *r) {
    motion a = gather_motion(s->bodies, bundle->bodies[0]), b = gather_motion(s->bodies, bundle->bodies[1]);
    wide pressure;
    const wide added = solve_points(s, &r->softness, bundle->most_points, r, &a, &b, &pressure);
    shove(r, &a, &b, added, w_all(0));
    scatter_motion(s->bodies, bundle->bodies[0], &a);
    scatter_motion(s->bodies, bundle->bodies[1], &b);
}

HS_INLINE void update_separations(const step *s, const hs_bundle *bundle, rows *r) {
    const motion a = gather_motion(s->bodies + AT_MOVED, bundle->bodies[0]);
    const motion b = gather_motion(s->bodies + AT_MOVED, bundle->bodies[1]);
    const wide parted = speed_along(r->normal_x, r->normal_y, &a, &b);
    for (point_row *point = r->points; point < r->points + bundle->most_points; point++)
        point->separation = w_add(w_add(point->first_separation, parted), turning_speed(&point->lever, &a, &b));
}

static void relax(const step *s, const hs_bundle *bundle, rows *r) {
    update_separations(s, bundle, r);
    motion a = gather_motion(s->bodies, bundle->bodies[0]), b = gather_motion(s->bodies, bundle->bodies[1]);
    wide pressure;
    const wide added = solve_points(s, NULL, bundle->most_points, r, &a, &b, &pressure);
    const wide sliding =
        w_add(speed_along(r->normal_y, w_negate(r->normal_x), &a, &b), turning_speed(&r->slide, &a, &b));
    const wide total = w_within(w_minus(r->slide.impulse, r->slide.mass, sliding), w_mul(r->friction, pressure));
    const wide change = w_sub(total, r->slide.impulse);
    r->slide.impulse = total;
    turn(r, &r->slide, &a, &b, change);
    shove(r, &a, &b, added, change);
    scatter_motion(s->bodies, bundle->bodies[0], &a);
    scatter_motion(s->bodies, bundle->bodies[1], &b);
}

static void store(const step *s, const hs_bundle *bundle, const rows *r) {
    w_scatter(s->manifolds + AT_FRICTION_IMPULSE, bundle->manifolds,
              (wide[4]){w_mul(r->normal_y, r->slide.impulse), w_negate(w_mul(r->normal_x, r->slide.impulse)), w_all(0),
                        w_all(0)});
    for (uint32_t i = 0; i < bundle->most_points; i++)
        store_point(s, bundle, i, r->points[i].separation, r->points[i].lever.impulse);
}

static void run(const hs_solver *solver) {
    run_step(solver, sizeof(rows));
}
