// A pick among many canvases asks only some of them. It must find all that asking each node would.
#include "support/worlds.h"

enum { CANVASES = 60, CAMERAS = 10 };

static const char *some_rect(uint64_t *seed) {
    return format("rect: {anchored_position: [%g, %g], size_delta: [%g, 150]}", random_between(seed, -600, 600),
                  random_between(seed, -300, 300), random_between(seed, 20, 500));
}

static void assert_picks_are_whole(hs_world *world, uint64_t *seed, size_t *total) {
    hs_hit_list hits = {0}, own = {0};
    for (int i = 0; i < 20; i++) {
        const hs_vec2 point = {random_between(seed, 0, 1280), random_between(seed, 0, 720)};
        assert_ok(hs_world_pick(world, point, &hits));
        own.count = 0;
        for (size_t place = 0; place < hs_world_raycaster_count(world); place++) {
            const hs_raycaster *raycaster = hs_world_raycaster(world, place);
            hs_view view;
            const bool has_view = hs_node_view(world, raycaster->camera, &view) == HS_OK;
            const hs_cast cast = {world, raycaster->node,         raycaster->camera,
                                  point, has_view ? &view : NULL, raycaster->user};
            own.allocator = hits.allocator;
            assert_ok(raycaster->cast(&cast, &own));
        }
        assert_int_equal(hits.count, own.count);
        for (size_t j = 0; j < hits.count; j++)
            assert_true(own.items && hs_node_equal(hits.items[j].node, own.items[hits.items[j].index].node));
        *total += hits.count;
    }
    hs_hit_list_free(&hits);
    hs_hit_list_free(&own);
}

TEST(a_pick_finds_what_every_raycaster_in_turn_would_as_canvases_move_and_vanish) {
    uint64_t seed = 3;
    size_t total = 0;
    hs_world *world = world_from_nodes("{name: Block, collider: {size: [3, 3, 3]}}");
    for (int i = 0; i < CAMERAS; i++)
        assert_ok(hs_node_spawn(world, (hs_node){0},
                                format("{name: Eye%d, position: [%d, 0, -9], camera: {}, physics_raycaster: {}}", i, i),
                                NULL));
    for (int i = 0; i < CANVASES; i++) {
        const char *const kinds[] = {
            "canvas: {}", format("canvas: {mode: camera, camera: Eye%d}", i % CAMERAS),
            format("canvas: {mode: world, camera: Eye%d}, rect: {}, scale: [0.01, 0.01, 0.01], "
                   "rotation: [0, %d, 0]",
                   i % CAMERAS, i)};
        assert_ok(
            hs_node_spawn(world, (hs_node){0},
                          format("{name: C%d, %s, graphic_raycaster: {}, children: [{name: B%d, graphic: {}, %s}]}", i,
                                 kinds[i % 3], i, some_rect(&seed)),
                          NULL));
    }
    for (int round = 0; round < 150; round++) {
        const uint32_t which = random_below(&seed, CANVASES);
        if (round % 3 == 0)
            play(world, format("[toggle: %c%u]", round % 2 ? 'C' : 'B', which));
        else
            set(world, format("B%u", which),
                format("{%s, graphic: {raycast_target: %s}}", some_rect(&seed), round % 7 ? "true" : "false"));
        assert_picks_are_whole(world, &seed, &total);
    }
    assert_true(total > 3000);
    hs_world_destroy(world);
}

TEST(hundreds_of_canvases_on_one_spot_are_all_hit) {
    hs_world *world = world_from_nodes("{name: Empty}");
    hs_hit_list hits = {0};
    for (int i = 0; i < 300; i++)
        assert_ok(hs_node_spawn(world, (hs_node){0}, "{canvas: {}, graphic_raycaster: {}, graphic: {}}", NULL));
    assert_ok(hs_world_pick(world, (hs_vec2){640, 360}, &hits));
    assert_int_equal(hits.count, 300);
    hs_hit_list_free(&hits);
    hs_world_destroy(world);
}
