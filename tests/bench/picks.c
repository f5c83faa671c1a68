// One pick among 10,000 graphics, beside a plain loop over them all.
#include "bench/bench.h"

#include <math.h>
#include <stdio.h>

enum { GRAPHICS = 10000, POINTS = 4000, OUR_REPEATS = 50, ROUNDS = 9 };

// What uGUI reads of each graphic.
typedef struct graphic {
    hs_transform transform;
    hs_box box;
    hs_node node;
    bool raycast_target;
} graphic;

typedef struct screenful {
    hs_world *world;
    hs_hit_list hits;
    graphic graphics[GRAPHICS];
    hs_vec2 points[POINTS];
    hs_node found[GRAPHICS];
    size_t found_in_all;
} screenful;

// Deepest first. Like uGUI it carries the point into each graphic's own space, though only in 2D.
static size_t loop_over_all(screenful *s, hs_vec2 point) {
    size_t count = 0;
    for (size_t i = GRAPHICS; i-- > 0;) {
        const graphic *g = &s->graphics[i];
        if (!g->raycast_target)
            continue;
        const hs_transform *t = &g->transform;
        const float dx = point.x - t->origin.x, dy = point.y - t->origin.y, area = t->x.x * t->y.y - t->x.y * t->y.x;
        const float x = (dx * t->y.y - dy * t->y.x) / area, y = (dy * t->x.x - dx * t->x.y) / area;
        if (x >= g->box.left && x <= g->box.right && y >= g->box.bottom && y <= g->box.top)
            s->found[count++] = g->node;
    }
    return count;
}

static double peer_pick(void *work) {
    screenful *s = work;
    const double start = cpu_seconds();
    for (size_t i = 0; i < POINTS; i++)
        s->found_in_all += loop_over_all(s, s->points[i]);
    return (cpu_seconds() - start) / POINTS;
}

static double our_pick(void *work) {
    screenful *s = work;
    const double start = cpu_seconds();
    for (int repeat = 0; repeat < OUR_REPEATS; repeat++)
        for (size_t i = 0; i < POINTS; i++)
            MUST(hs_world_pick(s->world, s->points[i], &s->hits));
    return (cpu_seconds() - start) / POINTS / OUR_REPEATS;
}

static void fill_screen(screenful *s) {
    uint64_t seed = 1;
    hs_node canvas;
    s->world = empty_world();
    MUST(hs_node_spawn(s->world, (hs_node){0}, "{canvas: {}, graphic_raycaster: {}}", &canvas));
    for (graphic *g = s->graphics; g < s->graphics + GRAPHICS; g++) {
        const hs_vec3 at = uniform_vec3(&seed, -1, 1), size = uniform_vec3(&seed, 4, 16);
        char yaml[200];
        snprintf(yaml, sizeof yaml, "{graphic: {}, rect: {anchored_position: [%g, %g], size_delta: [%g, %g]}}",
                 at.x * 640, at.y * 360, size.x, size.y);
        MUST(hs_node_spawn(s->world, canvas, yaml, &g->node));
    }
    MUST(hs_world_settle(s->world));
    for (graphic *g = s->graphics; g < s->graphics + GRAPHICS; g++) {
        hs_placement placement;
        MUST(hs_node_placement(s->world, g->node, &placement));
        MUST(hs_node_transform(s->world, g->node, &g->transform));
        g->box = placement.box;
        g->raycast_target = true;
    }
    for (size_t i = 0; i < POINTS; i++) {
        const hs_vec3 at = uniform_vec3(&seed, 0, 1);
        s->points[i] = (hs_vec2){at.x * 1280, at.y * 720};
    }
}

timing time_ui_pick(void) {
    static screenful s;
    fill_screen(&s);
    size_t hit_count = 0;
    for (size_t i = 0; i < POINTS; i++) {
        MUST(hs_world_pick(s.world, s.points[i], &s.hits));
        REQUIRE(s.hits.count == loop_over_all(&s, s.points[i]));
        for (size_t j = 0; j < s.hits.count; j++)
            REQUIRE(hs_node_equal(s.hits.items[j].node, s.found[j]));
        hit_count += s.hits.count;
    }
    timing result = alternate(ROUNDS, our_pick, peer_pick, &s);
    REQUIRE(s.found_in_all == hit_count * ROUNDS);
    snprintf(result.agreement, sizeof result.agreement, "the same %zu hits at %d points", hit_count, POINTS);
    hs_hit_list_free(&s.hits);
    hs_world_destroy(s.world);
    return result;
}
