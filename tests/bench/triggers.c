// How a run grows with the number of triggers that lie on one spot.
#include "bench/bench.h"

#include <stdio.h>

enum { ROUNDS = 5, STEPS = 60, FEW = 1000, MANY = 10000 };

// Loads the scene, and lets a ball fall into all of its triggers.
static double play(int count) {
    hs_text text = {0};
    uint64_t seed = 1;
    hs_text_printf(&text, "hitscope: 1\nnodes:\n- {position: [0, 4, 0], collider: {shape: sphere}, body: {}}\n");
    for (int i = 0; i < count; i++)
        hs_text_printf(&text, "- {name: T%d, position: [%g, 0, 0], collider: {size: [4, 4, 4], trigger: true}}\n", i,
                       (double)uniform(&seed, 0, 1));
    const double start = cpu_seconds();
    hs_world *world = parse_world("triggers.yaml", &text);
    for (int step = 0; step < STEPS; step++)
        MUST(hs_world_tick(world));
    const double seconds = cpu_seconds() - start;
    REQUIRE(hs_world_trigger_pair_count(world) == (size_t)count);
    hs_world_destroy(world);
    hs_text_free(&text);
    return seconds;
}

static double with_many(void *unused) {
    (void)unused;
    return play(MANY);
}

static double with_few(void *unused) {
    (void)unused;
    return play(FEW);
}

void print_trigger_growth(void) {
    const timing t = alternate(ROUNDS, with_many, with_few, NULL);
    printf("\nFrom 1,000 to 10,000 triggers on one spot:\n%-12s %10.4g ms to %10.4g ms  %.1f times\n", "play",
           t.peer * 1e3, t.ours * 1e3, t.ours / t.peer);
}
