// 1,000 unit boxes that tumble through 10 triggers into a bin, and the three engines that run it.
#ifndef TESTS_BENCH_PILE_H
#define TESTS_BENCH_PILE_H

#ifdef __cplusplus
#include <hitscope/hitscope.h>
extern "C" {
#endif

#include "bench/bench.h"

enum { PILE_BOXES = 1000, PILE_TRIGGERS = 10, PILE_WALLS = 5, PILE_STEPS = 600 };

#define PILE_FRICTION 0.6F

typedef struct block {
    hs_vec3 center, size;
} block;

typedef struct pile {
    hs_dimension dimension;
    int wall_count;
    block walls[PILE_WALLS], triggers[PILE_TRIGGERS];
    hs_transform starts[PILE_BOXES];
    hs_vec3 angles[PILE_BOXES], spins[PILE_BOXES]; // in degrees, and radians a second
} pile;

typedef struct pile_result {
    hs_transform ends[PILE_BOXES];
    int enters, exits;
} pile_result;

// Each returns the seconds that its steps took.
double run_bullet(const pile *scene, pile_result *out);
double run_chipmunk(const pile *scene, pile_result *out);

#ifdef __cplusplus
}
#endif

#endif
