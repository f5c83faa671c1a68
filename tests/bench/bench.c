#include "bench/bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { MOST_ROUNDS = 31 };

double cpu_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static int compare_seconds(const void *a, const void *b) {
    const double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

timing alternate(int rounds, contender *ours, contender *peer, void *work) {
    double seconds[2][MOST_ROUNDS];
    REQUIRE(rounds > 0 && rounds <= MOST_ROUNDS);
    for (int round = 0; round < rounds; round++) {
        seconds[0][round] = ours(work);
        seconds[1][round] = peer(work);
    }
    for (int side = 0; side < 2; side++)
        qsort(seconds[side], (size_t)rounds, sizeof(double), compare_seconds);
    return (timing){.ours = seconds[0][rounds / 2], .peer = seconds[1][rounds / 2]};
}

void give_up(const char *what, const char *file, int line) {
    fprintf(stderr, "%s:%d: this does not hold: %s\n", file, line, what);
    exit(1);
}

float uniform(uint64_t *seed, float low, float high) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return low + (high - low) * (float)(*seed >> 40) / (float)(1 << 24);
}

hs_vec3 uniform_vec3(uint64_t *seed, float low, float high) {
    const float x = uniform(seed, low, high), y = uniform(seed, low, high), z = uniform(seed, low, high);
    return (hs_vec3){x, y, z};
}

static hs_world *world_of(const hs_document *document) {
    hs_world_def def = hs_world_def_defaults();
    def.document = document;
    hs_world *world = NULL;
    MUST(hs_world_create(&def, &world, NULL));
    return world;
}

hs_world *empty_world(void) {
    return world_of(NULL);
}

hs_world *parse_world(const char *name, const hs_text *text) {
    hs_document *document = NULL;
    MUST(hs_document_parse(name, text->chars, text->length, NULL, &document, NULL));
    hs_world *world = world_of(document);
    hs_document_release(document);
    return world;
}

hs_node add_box(hs_world *world, hs_vec3 position, hs_vec3 rotation, hs_vec3 size, hs_dimension dimension,
                bool trigger) {
    hs_node_def def = hs_node_def_defaults();
    def.position = position;
    def.rotation = rotation;
    hs_node node;
    MUST(hs_node_create(world, (hs_node){0}, &def, &node));
    hs_collider solid = hs_collider_defaults();
    hs_collider2d flat = hs_collider2d_defaults();
    solid.size = size;
    flat.size = (hs_vec2){size.x, size.y};
    solid.trigger = flat.trigger = trigger;
    MUST(dimension == HS_3D ? hs_node_set_colliders(world, node, &solid, 1)
                            : hs_node_set_colliders2d(world, node, &flat, 1));
    return node;
}
