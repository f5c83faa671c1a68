#include "support/worlds.h"

#include "geometry/index.h"

enum { ITEMS = 600 };

static hs_bounds random_bounds(uint64_t *seed) {
    // A few are far away, to squeeze the rest into one cell, and many share a place.
    const float range = random_below(seed, 100) == 0 ? 1e7F : random_below(seed, 4) == 0 ? 0 : 20;
    const hs_vec3 low = {random_between(seed, -range, range), random_between(seed, -range, range),
                         random_between(seed, -range, range)};
    return (hs_bounds){low, {low.x + random_between(seed, 0, 5), low.y + 2, low.z + random_between(seed, 0, 5)}};
}

static hs_status count_items(void *user, const uint32_t *items, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        ((int *)user)[items[i]]++;
    return HS_OK;
}

TEST(overlaps_agree_with_brute_force_while_items_come_move_and_go) {
    const hs_allocator allocator = {0};
    for (uint64_t round = 1; round <= 4; round++) {
        uint64_t seed = round;
        hs_index index = {.path = round % 2 ? HS_PATH_PORTABLE : best_vector_path()};
        hs_bounds bounds[ITEMS];
        bool present[ITEMS] = {0};
        for (int turn = 0; turn < 400; turn++) {
            for (uint32_t changes = turn % 50 == 0 ? ITEMS : random_below(&seed, 8); changes > 0; changes--) {
                const uint32_t item = random_below(&seed, ITEMS);
                present[item] = random_below(&seed, 4) != 0;
                if (present[item])
                    assert_ok(hs_index_put(&allocator, &index, item, bounds[item] = random_bounds(&seed)));
                else
                    hs_index_remove(&index, item);
            }
            assert_ok(hs_index_commit(&allocator, &index));
            const hs_bounds query = random_bounds(&seed);
            int found[ITEMS] = {0};
            assert_ok(hs_index_overlap(&index, &query, count_items, found));
            for (uint32_t item = 0; item < ITEMS; item++)
                assert_int_equal(found[item], present[item] && bounds_meet(query, bounds[item]));
        }
        hs_index_free(&allocator, &index);
    }
}

static hs_vec3 random_point(uint64_t *seed, float range) {
    return (hs_vec3){random_between(seed, -range, range), random_between(seed, -range, range),
                     random_between(seed, -range, range)};
}

// Returns how many the ray hit.
static size_t compare_with_brute_force(const hs_world *world, const hs_node *nodes, const hs_ray_query *query) {
    hs_hit_list hits = {0};
    assert_ok(hs_world_raycast_all(world, query, &hits));
    size_t expected = 0;
    for (size_t i = 0; i < ITEMS; i++)
        expected += hs_node_test_ray(world, nodes[i], query) == HS_REASON_NONE;
    assert_int_equal(hits.count, expected);
    for (size_t i = 0; i < hits.count; i++) {
        assert_int_equal(hs_node_test_ray(world, hits.items[i].node, query), HS_REASON_NONE);
        assert_true(i == 0 || hits.items[i - 1].distance <= hits.items[i].distance);
    }
    hs_hit nearest;
    assert_status(hs_world_raycast(world, query, &nearest), expected ? HS_OK : HS_ERROR_NOT_FOUND);
    if (expected) {
        assert_true(hs_node_equal(nearest.node, hits.items[0].node));
        assert_near(nearest.distance, hits.items[0].distance, 0);
    }
    hs_hit_list_free(&hits);
    return expected;
}

TEST(rays_agree_with_testing_every_collider) {
    static const char *const colliders[] = {"collider: {size: [1, 2, 3]}", "collider: {shape: sphere}",
                                            "collider: {shape: capsule}", "collider2d: {size: [3, 1]}",
                                            "collider2d: {shape: circle}"};
    for (uint64_t round = 1; round <= 2; round++) {
        uint64_t seed = round;
        hs_world_def def = hs_world_def_defaults();
        def.portable = round == 1;
        hs_world *world = NULL;
        assert_ok(hs_world_create(&def, &world, NULL));
        hs_node nodes[ITEMS];
        for (size_t i = 0; i < ITEMS; i++) {
            const hs_vec3 at = random_point(&seed, 10), turn = random_point(&seed, i % 3 ? 180 : 0);
            assert_ok(hs_node_spawn(world, (hs_node){0},
                                    format("{layer: %zu, position: [%g, %g, %g], rotation: [%g, %g, %g], %s}", i % 2,
                                           at.x, at.y, at.z, turn.x, turn.y, turn.z, colliders[i % 5]),
                                    &nodes[i]));
        }
        size_t hit_count = 0;
        for (int ray = 0; ray < 1000; ray++) {
            assert_ok(hs_node_set_position(world, nodes[random_below(&seed, ITEMS)], random_point(&seed, 10)));
            assert_ok(hs_world_settle(world));
            hs_ray_query query = hs_ray_query_defaults();
            query.ray = hs_ray_make(random_point(&seed, 6), ray % 4 ? random_point(&seed, 1) : (hs_vec3){0, 0, 1});
            query.reach = random_between(&seed, 5, 40);
            query.dimension = ray % 3 ? HS_3D : HS_2D;
            query.layers = ray % 5 ? HS_ALL_LAYERS : 2;
            hit_count += compare_with_brute_force(world, nodes, &query);
        }
        assert_true(hit_count > 500);
        hs_world_destroy(world);
    }
}

TEST(ui_picks_agree_with_testing_every_rectangle) {
    uint64_t seed = 7;
    hs_world *world = world_from_ui("");
    hs_node nodes[ITEMS];
    for (size_t i = 0; i < ITEMS; i++)
        assert_ok(hs_node_spawn(world, find(world, "UI"),
                                format("{graphic: {}, rect: {anchored_position: [%g, %g], size_delta: [%g, 80]}}",
                                       random_between(&seed, -640, 640), random_between(&seed, -360, 360),
                                       random_between(&seed, 1, 200)),
                                &nodes[i]));
    hs_hit_list hits = {0};
    for (int pick = 0; pick < 500; pick++) {
        assert_ok(hs_node_set(world, nodes[random_below(&seed, ITEMS)],
                              format("{rect: {anchored_position: [%g, 0]}}", random_between(&seed, -640, 640))));
        const hs_vec2 point = {random_between(&seed, 0, 1280), random_between(&seed, 0, 720)};
        assert_ok(hs_world_pick(world, point, &hits));
        size_t matched = 0;
        for (size_t i = ITEMS; i-- > 0;) {
            hs_placement placement;
            assert_ok(hs_node_placement(world, nodes[i], &placement));
            const hs_box box = placement.screen;
            if (point.x >= box.left && point.x <= box.right && point.y >= box.bottom && point.y <= box.top)
                assert_true(matched < hits.count && hs_node_equal(hits.items[matched++].node, nodes[i]));
        }
        assert_int_equal(matched, hits.count);
    }
    hs_hit_list_free(&hits);
    hs_world_destroy(world);
}
