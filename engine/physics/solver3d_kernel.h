// Contact arithmetic in 3D, compiled once for each vector path. Each point pushes along the normal; friction acts
// once, at the middle of the points, along two tangents and about the normal.
#include "physics/solver_common.h"

typedef struct wide3 {
    wide x, y, z;
} wide3;

typedef struct inertia {
    wide xx, yy, zz, xy, xz, yz;
} inertia;

// How a push along some direction turns each body: the torque, and the spin that it gives.
typedef struct lever {
    wide3 torque[2], spin[2];
} lever;

typedef struct point_row {
    lever lever;
    wide mass, impulse, first_separation, separation, radius;
} point_row;

struct rows {
    wide3 give[2]; // the inverse mass along each axis
    wide normal_give;
    wide3 normal, tangents[2];
    softness softness;
    lever slide[2];
    wide slide_mass[3], slide_impulse[2]; // the mass is a symmetric 2x2 matrix
    wide3 twist_spin[2];
    wide twist_mass, twist_impulse, friction;
    point_row points[HS_MOST_POINTS];
};

typedef struct motion {
    wide3 linear, angular;
} motion;

HS_INLINE wide dot(wide3 a, wide3 b) {
    return w_plus(w_plus(w_mul(a.x, b.x), a.y, b.y), a.z, b.z);
}

HS_INLINE wide3 cross(wide3 a, wide3 b) {
    return (wide3){w_minus(w_mul(a.y, b.z), a.z, b.y), w_minus(w_mul(a.z, b.x), a.x, b.z),
                   w_minus(w_mul(a.x, b.y), a.y, b.x)};
}

HS_INLINE wide3 scaled(wide3 v, wide by) {
    return (wide3){w_mul(v.x, by), w_mul(v.y, by), w_mul(v.z, by)};
}

HS_INLINE wide3 plus(wide3 a, wide3 v, wide by) {
    return (wide3){w_plus(a.x, v.x, by), w_plus(a.y, v.y, by), w_plus(a.z, v.z, by)};
}

HS_INLINE wide3 minus(wide3 a, wide3 v, wide by) {
    return (wide3){w_minus(a.x, v.x, by), w_minus(a.y, v.y, by), w_minus(a.z, v.z, by)};
}

HS_INLINE wide3 difference(wide3 a, wide3 b) {
    return (wide3){w_sub(a.x, b.x), w_sub(a.y, b.y), w_sub(a.z, b.z)};
}

HS_INLINE wide3 spin_from(const inertia *m, wide3 torque) {
    return (wide3){dot((wide3){m->xx, m->xy, m->xz}, torque), dot((wide3){m->xy, m->yy, m->yz}, torque),
                   dot((wide3){m->xz, m->yz, m->zz}, torque)};
}

// Three floats, and then a fourth on its own.
HS_INLINE wide3 gather_vector(const float *base, const uint32_t *offsets, wide *fourth) {
    wide columns[4];
    w_gather(base, offsets, columns);
    *fourth = columns[3];
    return (wide3){columns[0], columns[1], columns[2]};
}

HS_INLINE motion gather_motion(const float *base, const uint32_t *offsets) {
    wide first[4], second[4];
    w_gather(base, offsets, first);
    w_gather(base + 4, offsets, second);
    return (motion){{first[0], first[1], first[3]}, {second[0], second[1], first[2]}};
}

HS_INLINE void scatter_motion(float *base, const uint32_t *offsets, const motion *m) {
    w_scatter(base, offsets, (wide[4]){m->linear.x, m->linear.y, m->angular.z, m->linear.z});
    w_scatter(base + 4, offsets, (wide[4]){m->angular.x, m->angular.y, w_all(0), w_all(0)});
}

HS_INLINE void make_lever(lever *out, const inertia inertias[2], const wide3 arms[2], wide3 direction) {
#pragma GCC unroll 2
    for (int side = 0; side < 2; side++) {
        out->torque[side] = cross(arms[side], direction);
        out->spin[side] = spin_from(&inertias[side], out->torque[side]);
    }
}

// How much a push on one lever speeds up another, by turning alone.
HS_INLINE wide coupling(const lever *a, const lever *b) {
    return w_add(dot(a->torque[0], b->spin[0]), dot(a->torque[1], b->spin[1]));
}

HS_INLINE wide turning_speed(const lever *l, const motion *a, const motion *b) {
    return w_sub(dot(l->torque[1], b->angular), dot(l->torque[0], a->angular));
}

HS_INLINE void turn(const lever *l, motion *a, motion *b, wide impulse) {
    a->angular = minus(a->angular, l->spin[0], impulse);
    b->angular = plus(b->angular, l->spin[1], impulse);
}

HS_INLINE wide3 product(wide3 a, wide3 b) {
    return (wide3){w_mul(a.x, b.x), w_mul(a.y, b.y), w_mul(a.z, b.z)};
}

HS_INLINE wide3 sum(wide3 a, wide3 b) {
    return (wide3){w_add(a.x, b.x), w_add(a.y, b.y), w_add(a.z, b.z)};
}

HS_INLINE void shove(const rows *r, motion *a, motion *b, wide3 impulse) {
    a->linear = difference(a->linear, product(impulse, r->give[0]));
    b->linear = sum(b->linear, product(impulse, r->give[1]));
}

HS_INLINE wide give_along(const step *s, const rows *r, wide whole, wide3 direction) {
    if (!s->solver->has_frozen_axes)
        return whole;
    const wide3 frozen = difference((wide3){whole, whole, whole}, sum(r->give[0], r->give[1]));
    return give_left(whole, dot(frozen, product(direction, direction)));
}

HS_INLINE void twist(const rows *r, motion *a, motion *b, wide impulse) {
    a->angular = minus(a->angular, r->twist_spin[0], impulse);
    b->angular = plus(b->angular, r->twist_spin[1], impulse);
}

// It is never 0, or a frozen axis along one tangent would stop the friction along the other.
HS_INLINE wide slide_give(const step *s, const rows *r, wide whole, int tangent) {
    const wide linear = w_max(give_along(s, r, whole, r->tangents[tangent]), w_mul(whole, w_all(0.01F)));
    return w_add(linear, coupling(&r->slide[tangent], &r->slide[tangent]));
}

HS_INLINE void prepare_friction(const step *s, rows *r, wide linear, const inertia inertias[2], const wide3 middle[2],
                                wide3 last_impulse) {
    const wide zero = w_all(0);
    const wide3 n = r->normal;
    const wide leans_on_x = w_mul(n.x, n.x), third = w_all(1.0F / 3);
    const wide3 aside = {w_if_greater(leans_on_x, third, n.y, zero),
                         w_if_greater(leans_on_x, third, w_negate(n.x), n.z),
                         w_if_greater(leans_on_x, third, zero, w_negate(n.y))};
    r->tangents[0] = scaled(aside, w_inverse(w_sqrt(dot(aside, aside))));
    r->tangents[1] = cross(n, r->tangents[0]);
#pragma GCC unroll 2
    for (int i = 0; i < 2; i++) {
        make_lever(&r->slide[i], inertias, middle, r->tangents[i]);
        r->slide_impulse[i] = dot(last_impulse, r->tangents[i]);
        r->twist_spin[i] = spin_from(&inertias[i], n);
    }
    const wide first = slide_give(s, r, linear, 0), second = slide_give(s, r, linear, 1);
    const wide mixed = coupling(&r->slide[0], &r->slide[1]);
    const wide inverse = w_inverse(w_minus(w_mul(first, second), mixed, mixed));
    r->slide_mass[0] = w_mul(second, inverse);
    r->slide_mass[1] = w_negate(w_mul(mixed, inverse));
    r->slide_mass[2] = w_mul(first, inverse);
    r->twist_mass = w_inverse(w_add(dot(n, r->twist_spin[0]), dot(n, r->twist_spin[1])));
}

static void prepare(const step *s, const hs_bundle *bundle, rows *r) {
    inertia inertias[2];
    wide inverse_mass[2];
#pragma GCC unroll 2
    for (int side = 0; side < 2; side++) {
        wide first[4], second[4], give[4];
        w_gather(s->bodies + AT_MASS, bundle->bodies[side], first);
        w_gather(s->bodies + AT_MASS + 4, bundle->bodies[side], second);
        inverse_mass[side] = first[0];
        gather_give(s, bundle->bodies[side], inverse_mass[side], give);
        r->give[side] = (wide3){give[0], give[1], give[3]};
        inertias[side] = (inertia){first[2], first[3], first[1], second[0], second[1], second[2]};
    }
    r->softness = choose_softness(s, inverse_mass[0], inverse_mass[1]);
    r->normal = gather_vector(s->manifolds, bundle->manifolds, &r->friction);
    const wide linear = w_add(inverse_mass[0], inverse_mass[1]), share = w_inverse(w_load(&bundle->point_counts));
    r->normal_give = give_along(s, r, linear, r->normal);
    const wide3 zero = {w_all(0), w_all(0), w_all(0)};
    wide3 arms[HS_MOST_POINTS][2], middle[2] = {zero, zero};
    for (size_t i = 0; i < bundle->most_points; i++) {
        point_row *point = &r->points[i];
        const float *stored = s->manifolds + AT_POINTS + i * POINT_FLOATS;
        arms[i][0] = gather_vector(stored, bundle->manifolds, &point->separation);
        arms[i][1] = gather_vector(stored + 4, bundle->manifolds, &point->impulse);
        point->first_separation = point->separation;
        make_lever(&point->lever, inertias, arms[i], r->normal);
        point->mass = w_mul(has_point(bundle, (uint32_t)i),
                            w_inverse(w_add(r->normal_give, coupling(&point->lever, &point->lever))));
        middle[0] = plus(middle[0], arms[i][0], share);
        middle[1] = plus(middle[1], arms[i][1], share);
    }
    for (size_t i = 0; i < bundle->most_points; i++) {
        const wide3 outward = difference(arms[i][1], middle[1]);
        r->points[i].radius = w_sqrt(dot(outward, outward));
    }
    prepare_friction(s, r, linear, inertias, middle,
                     gather_vector(s->manifolds + AT_FRICTION_IMPULSE, bundle->manifolds, &r->twist_impulse));
}

static void warm_start(const step *s, const hs_bundle *bundle, const rows *r) {
    motion a = gather_motion(s->bodies, bundle->bodies[0]), b = gather_motion(s->bodies, bundle->bodies[1]);
    wide total = w_all(0);
    for (const point_row *point = r->points; point < r->points + bundle->most_points; point++) {
        turn(&point->lever, &a, &b, point->impulse);
        total = w_add(total, point->impulse);
    }
    turn(&r->slide[0], &a, &b, r->slide_impulse[0]);
    turn(&r->slide[1], &a, &b, r->slide_impulse[1]);
    twist(r, &a, &b, r->twist_impulse);
    shove(
        r, &a, &b,
        plus(plus(scaled(r->normal, total), r->tangents[0], r->slide_impulse[0]), r->tangents[1], r->slide_impulse[1]));
    scatter_motion(s->bodies, bundle->bodies[0], &a);
    scatter_motion(s->bodies, bundle->bodies[1], &b);
}

// All points share the normal, so the linear part is one number until the end.
HS_INLINE void solve_points(const step *s, const softness *soft, uint32_t count, rows *r, motion *a, motion *b) {
    const wide closing = dot(r->normal, difference(b->linear, a->linear));
    wide added = w_all(0);
    for (point_row *point = r->points; point < r->points + count; point++) {
        const wide speed = w_add(w_plus(closing, r->normal_give, added), turning_speed(&point->lever, a, b));
        const wide total = normal_impulse(s, soft, point->impulse, point->mass, point->separation, speed);
        const wide change = w_sub(total, point->impulse);
        point->impulse = total;
        added = w_add(added, change);
        turn(&point->lever, a, b, change);
    }
    shove(r, a, b, scaled(r->normal, added));
}

HS_INLINE void solve_friction(uint32_t count, rows *r, motion *a, motion *b) {
    wide pressure = w_all(0), leverage = w_all(0);
    for (const point_row *point = r->points; point < r->points + count; point++) {
        pressure = w_add(pressure, point->impulse);
        leverage = w_plus(leverage, point->impulse, point->radius);
    }
    const wide twisting = dot(r->normal, difference(b->angular, a->angular));
    const wide twisted = w_within(w_minus(r->twist_impulse, r->twist_mass, twisting), w_mul(r->friction, leverage));
    twist(r, a, b, w_sub(twisted, r->twist_impulse));
    r->twist_impulse = twisted;

    const wide3 sliding = difference(b->linear, a->linear);
    const wide first = w_add(dot(r->tangents[0], sliding), turning_speed(&r->slide[0], a, b));
    const wide second = w_add(dot(r->tangents[1], sliding), turning_speed(&r->slide[1], a, b));
    const wide wanted[2] = {w_minus(w_minus(r->slide_impulse[0], r->slide_mass[0], first), r->slide_mass[1], second),
                            w_minus(w_minus(r->slide_impulse[1], r->slide_mass[1], first), r->slide_mass[2], second)};
    const wide length = w_sqrt(w_plus(w_mul(wanted[0], wanted[0]), wanted[1], wanted[1]));
    const wide limit = w_mul(r->friction, pressure),
               allowed = w_if_greater(length, limit, w_div(limit, length), w_all(1));
    wide changes[2];
#pragma GCC unroll 2
    for (int i = 0; i < 2; i++) {
        changes[i] = w_sub(w_mul(wanted[i], allowed), r->slide_impulse[i]);
        r->slide_impulse[i] = w_mul(wanted[i], allowed);
        turn(&r->slide[i], a, b, changes[i]);
    }
    shove(r, a, b, plus(scaled(r->tangents[0], changes[0]), r->tangents[1], changes[1]));
}

static void push_apart(const step *s, const hs_bundle *bundle, rows *r) {
    motion a = gather_motion(s->bodies, bundle->bodies[0]), b = gather_motion(s->bodies, bundle->bodies[1]);
    solve_points(s, &r->softness, bundle->most_points, r, &a, &b);
    scatter_motion(s->bodies, bundle->bodies[0], &a);
    scatter_motion(s->bodies, bundle->bodies[1], &b);
}

HS_INLINE void update_separations(const step *s, const hs_bundle *bundle, rows *r) {
    const motion a = gather_motion(s->bodies + AT_MOVED, bundle->bodies[0]);
    const motion b = gather_motion(s->bodies + AT_MOVED, bundle->bodies[1]);
    const wide parted = dot(r->normal, difference(b.linear, a.linear));
    for (point_row *point = r->points; point < r->points + bundle->most_points; point++)
        point->separation = w_add(w_add(point->first_separation, parted), turning_speed(&point->lever, &a, &b));
}

static void relax(const step *s, const hs_bundle *bundle, rows *r) {
    update_separations(s, bundle, r);
    motion a = gather_motion(s->bodies, bundle->bodies[0]), b = gather_motion(s->bodies, bundle->bodies[1]);
    solve_points(s, NULL, bundle->most_points, r, &a, &b);
    solve_friction(bundle->most_points, r, &a, &b);
    scatter_motion(s->bodies, bundle->bodies[0], &a);
    scatter_motion(s->bodies, bundle->bodies[1], &b);
}

static void store(const step *s, const hs_bundle *bundle, const rows *r) {
    const wide3 slide = plus(scaled(r->tangents[0], r->slide_impulse[0]), r->tangents[1], r->slide_impulse[1]);
    w_scatter(s->manifolds + AT_FRICTION_IMPULSE, bundle->manifolds,
              (wide[4]){slide.x, slide.y, slide.z, r->twist_impulse});
    for (uint32_t i = 0; i < bundle->most_points; i++)
        store_point(s, bundle, i, r->points[i].separation, r->points[i].impulse);
}

static void run(const hs_solver *solver) {
    run_step(solver, sizeof(rows));
}
