#include "bench/pile.h"

#include <math.h>
#include <stdio.h>

enum { ROUNDS = 3 };

static const float DEGREES = 57.29578F;

typedef struct contest {
    pile scene;
    pile_result ours, peer;
} contest;

static void lay_out(pile *scene, hs_dimension dimension) {
    const bool flat = dimension == HS_2D;
    const int columns = flat ? 40 : 10, rows = flat ? 1 : 10;
    const float pitch = flat ? 1.5F : 1.8F, side = ((float)columns + 0.5F) * pitch, wall = side / 2 + 1;
    *scene = (pile){.dimension = dimension,
                    .wall_count = flat ? 3 : 5,
                    .walls = {{{0, -1, 0}, {side + 4, 2, side + 4}},
                              {{-wall, 40, 0}, {2, 80, side}},
                              {{wall, 40, 0}, {2, 80, side}},
                              {{0, 40, -wall}, {side + 4, 80, 2}},
                              {{0, 40, wall}, {side + 4, 80, 2}}}};
    const float gate = flat ? 28 : 10, strip = side / PILE_TRIGGERS;
    for (int i = 0; i < PILE_TRIGGERS; i++)
        scene->triggers[i] = (block){{((float)i + 0.5F) * strip - side / 2, gate, 0}, {strip, 1, side}};
    uint64_t seed = 1;
    for (int i = 0; i < PILE_BOXES; i++) {
        const int column = i % columns, row = i / columns % rows, level = i / columns / rows;
        // Each level is set over the gaps of the one below, so that the boxes heap up and do not land as towers.
        const float first = (level % 2 ? pitch : pitch / 2) - side / 2;
        scene->starts[i].origin = (hs_vec3){first + (float)column * pitch, gate + 2 + (float)level * pitch,
                                            flat ? 0 : first + (float)row * pitch};
        const hs_vec3 angles = uniform_vec3(&seed, 0, 360), spin = uniform_vec3(&seed, -2, 2);
        scene->angles[i] = flat ? (hs_vec3){0, 0, angles.z} : angles;
        scene->spins[i] = flat ? (hs_vec3){0, 0, spin.z} : spin;
    }
}

static hs_world *build_world(pile *scene, hs_node *boxes) {
    hs_world *world = empty_world();
    hs_settings settings = hs_world_settings(world);
    settings.sleep = false;
    MUST(hs_world_set_settings(world, &settings));
    for (int i = 0; i < scene->wall_count + PILE_TRIGGERS; i++) {
        const block *b = i < PILE_TRIGGERS ? &scene->triggers[i] : &scene->walls[i - PILE_TRIGGERS];
        add_box(world, b->center, (hs_vec3){0, 0, 0}, b->size, scene->dimension, i < PILE_TRIGGERS);
    }
    for (int i = 0; i < PILE_BOXES; i++) {
        hs_body body = hs_body_defaults();
        const hs_vec3 spin = scene->spins[i];
        body.angular_velocity = (hs_vec3){spin.x * DEGREES, spin.y * DEGREES, spin.z * DEGREES};
        boxes[i] =
            add_box(world, scene->starts[i].origin, scene->angles[i], (hs_vec3){1, 1, 1}, scene->dimension, false);
        MUST(scene->dimension == HS_3D ? hs_node_set_body(world, boxes[i], &body)
                                       : hs_node_set_body2d(world, boxes[i], &body));
    }
    MUST(hs_world_settle(world));
    for (int i = 0; i < PILE_BOXES; i++) // the peers start from these
        MUST(hs_node_transform(world, boxes[i], &scene->starts[i]));
    return world;
}

static double run_ours(void *work) {
    contest *c = work;
    hs_node boxes[PILE_BOXES];
    hs_world *world = build_world(&c->scene, boxes);
    c->ours.enters = c->ours.exits = 0;
    const double start = cpu_seconds();
    for (int step = 0; step < PILE_STEPS; step++) {
        MUST(hs_world_tick(world));
        const hs_trigger_events events = hs_world_trigger_events(world);
        for (size_t i = 0; i < events.count; i++) {
            c->ours.enters += events.items[i].kind == HS_TRIGGER_ENTER;
            c->ours.exits += events.items[i].kind == HS_TRIGGER_EXIT;
        }
    }
    const double seconds = cpu_seconds() - start;
    for (int i = 0; i < PILE_BOXES; i++)
        MUST(hs_node_transform(world, boxes[i], &c->ours.ends[i]));
    hs_world_destroy(world);
    return seconds;
}

static double run_peer(void *work) {
    contest *c = work;
    c->peer.enters = c->peer.exits = 0;
    return c->scene.dimension == HS_3D ? run_bullet(&c->scene, &c->peer) : run_chipmunk(&c->scene, &c->peer);
}

static float dot(hs_vec3 a, hs_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static float reach_along(const hs_transform *box, hs_vec3 axis) {
    return (fabsf(dot(box->x, axis)) + fabsf(dot(box->y, axis)) + fabsf(dot(box->z, axis))) / 2;
}

// By separating axes, from the poses alone, so that neither engine marks its own work.
static float penetration(const hs_transform *a, const hs_transform *b) {
    const hs_vec3 apart = {b->origin.x - a->origin.x, b->origin.y - a->origin.y, b->origin.z - a->origin.z};
    hs_vec3 axes[15] = {a->x, a->y, a->z, b->x, b->y, b->z};
    for (int i = 0; i < 9; i++) {
        const hs_vec3 u = axes[i / 3], v = axes[3 + i % 3];
        axes[6 + i] = (hs_vec3){u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x};
    }
    float least = INFINITY;
    for (int i = 0; i < 15 && least > 0; i++) {
        const float length = sqrtf(dot(axes[i], axes[i]));
        if (length > 1e-3F)
            least =
                fminf(least, (reach_along(a, axes[i]) + reach_along(b, axes[i]) - fabsf(dot(apart, axes[i]))) / length);
    }
    return least;
}

typedef struct verdict {
    float height, deepest; // the height is twice the mean of the centres, which one stray box cannot sway
} verdict;

static verdict judge(const pile_result *result) {
    verdict v = {0, 0};
    for (const hs_transform *box = result->ends; box < result->ends + PILE_BOXES; box++) {
        v.height += 2 * box->origin.y / PILE_BOXES;
        v.deepest = fmaxf(v.deepest, reach_along(box, (hs_vec3){0, 1, 0}) - box->origin.y);
        for (const hs_transform *other = result->ends; other < box; other++)
            v.deepest = fmaxf(v.deepest, penetration(box, other));
    }
    REQUIRE(result->enters >= PILE_BOXES && result->exits == result->enters);
    return v;
}

static timing time_pile(hs_dimension dimension) {
    static contest c;
    lay_out(&c.scene, dimension);
    run_ours(&c);
    run_peer(&c);
    const verdict ours = judge(&c.ours), peer = judge(&c.peer);
    // With one direction of friction and ten iterations, Bullet's pile slumps by an eighth. Given two and eighty, it
    // comes within 3% of ours.
    REQUIRE(fabsf(ours.height / peer.height - 1) < 0.15F);
    REQUIRE(ours.deepest <= peer.deepest + 0.01F); // Chipmunk does not repeat exactly
    timing result = alternate(ROUNDS, run_ours, run_peer, &c);
    snprintf(result.agreement, sizeof result.agreement, "height %.2f / %.2f, deepest %.4f / %.4f, enters %d / %d",
             ours.height, peer.height, ours.deepest, peer.deepest, c.ours.enters, c.peer.enters);
    return result;
}

timing time_step_3d(void) {
    return time_pile(HS_3D);
}

timing time_step_2d(void) {
    return time_pile(HS_2D);
}
