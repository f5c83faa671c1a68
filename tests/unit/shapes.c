// Polygons, edges, capsules, meshes and hulls, against plain loops over their points.
#include "support/worlds.h"

enum { MOST_RINGS = 3, MOST_CORNERS = 9 };

typedef struct figure {
    hs_vec2 points[MOST_RINGS][MOST_CORNERS]; // in the world
    int counts[MOST_RINGS], rings;
    bool is_closed, is_filled, is_union;
    double radius;
} figure;

static double to_segment(hs_vec2 p, hs_vec2 a, hs_vec2 b) {
    const double x = b.x - a.x, y = b.y - a.y, squared = x * x + y * y;
    const double along = squared > 0 ? fmin(fmax(((p.x - a.x) * x + (p.y - a.y) * y) / squared, 0), 1) : 0;
    return hypot(p.x - a.x - along * x, p.y - a.y - along * y);
}

static int side_count(const figure *f, int ring) {
    return f->counts[ring] - !f->is_closed;
}

static hs_vec2 corner(const figure *f, int ring, int i) {
    return f->points[ring][i % f->counts[ring]];
}

static bool is_inside(const figure *f, hs_vec2 p) {
    bool inside = false;
    for (int ring = 0; ring < f->rings && f->is_filled; ring++) {
        bool in_ring = false;
        for (int i = 0; i < f->counts[ring]; i++) {
            const hs_vec2 a = corner(f, ring, i), b = corner(f, ring, i + 1);
            in_ring ^= (a.y > p.y) != (b.y > p.y) && p.x < a.x + (p.y - a.y) * (b.x - a.x) / (b.y - a.y);
        }
        inside = f->is_union ? inside || in_ring : inside != in_ring;
    }
    return inside;
}

static double to_sides(const figure *f, hs_vec2 p) {
    double least = INFINITY;
    for (int ring = 0; ring < f->rings; ring++)
        for (int i = 0; i < side_count(f, ring); i++)
            least = fmin(least, to_segment(p, corner(f, ring, i), corner(f, ring, i + 1)));
    return least;
}

static double turn_of(hs_vec2 a, hs_vec2 b, hs_vec2 c) {
    return (double)(b.x - a.x) * (c.y - a.y) - (double)(b.y - a.y) * (c.x - a.x);
}

// From the corners of one to the other, without their radii; -1 if one lies in the other, or two sides cross.
static double one_way(const figure *f, const figure *other) {
    double least = INFINITY;
    for (int ring = 0; ring < f->rings; ring++) {
        for (int i = 0; i < f->counts[ring]; i++) {
            const hs_vec2 a = corner(f, ring, i), b = corner(f, ring, i + 1);
            least = fmin(least, is_inside(other, a) ? -1 : to_sides(other, a));
            for (int at = 0; at < other->rings * MOST_CORNERS && i < side_count(f, ring); at++) {
                const int other_ring = at / MOST_CORNERS, j = at % MOST_CORNERS;
                const hs_vec2 c = corner(other, other_ring, j), d = corner(other, other_ring, j + 1);
                if (j < side_count(other, other_ring) && turn_of(a, b, c) * turn_of(a, b, d) < 0 &&
                    turn_of(c, d, a) * turn_of(c, d, b) < 0)
                    least = -1;
            }
        }
    }
    return least;
}

static hs_vec2 place(const hs_transform *transform, float x, float y) {
    const hs_vec3 point = hs_transform_point(transform, (hs_vec3){x, y, 0});
    return (hs_vec2){point.x, point.y};
}

// The rings are random, so they are concave, cross themselves, and lie in each other.
static void scribble(uint64_t *seed, const hs_transform *transform, figure *out, hs_vec2 local[][MOST_CORNERS],
                     hs_path2d *paths) {
    out->rings = 1 + (int)random_below(seed, MOST_RINGS);
    for (int ring = 0; ring < out->rings; ring++) {
        out->counts[ring] = 3 + (int)random_below(seed, MOST_CORNERS - 2);
        for (int i = 0; i < out->counts[ring]; i++) {
            local[ring][i] = (hs_vec2){random_between(seed, -2, 2), random_between(seed, -2, 2)};
            out->points[ring][i] = place(transform, local[ring][i].x, local[ring][i].y);
        }
        paths[ring] = (hs_path2d){local[ring], (size_t)out->counts[ring]};
    }
}

static figure add_figure(hs_world *world, uint64_t *seed, const char *name, bool trigger, hs_node *node) {
    const float scale_x = random_between(seed, 0.4F, 1.5F), scale_y = random_between(seed, 0.4F, 1.5F);
    const float x = random_between(seed, -3, 3), y = random_between(seed, -3, 3), angle = random_between(seed, 0, 360);
    assert_ok(hs_node_spawn(
        world, (hs_node){0},
        format(
            "{name: %s, position: [%g, %g, 0], rotation: [0, 0, %g], scale: [%g, %g, 1], body2d: {motion: kinematic}}",
            name, x, y, angle, random_below(seed, 4) ? scale_x : -scale_x, scale_y),
        node));
    hs_transform transform;
    assert_ok(hs_world_settle(world));
    assert_ok(hs_node_transform(world, *node, &transform));
    hs_collider2d collider = hs_collider2d_defaults();
    hs_vec2 local[MOST_RINGS][MOST_CORNERS];
    hs_path2d paths[MOST_RINGS];
    collider.trigger = trigger;
    collider.shape = (hs_collider2d_shape)random_below(seed, HS_COLLIDER2D_EDGE + 1);
    collider.size = (hs_vec2){1, 2};
    collider.edge_radius = random_below(seed, 2) ? 0 : random_between(seed, 0.05F, 0.4F);
    figure f = {
        .rings = 1, .counts = {1}, .is_closed = collider.shape != HS_COLLIDER2D_EDGE, .radius = collider.edge_radius};
    f.is_filled = f.is_closed && collider.shape != HS_COLLIDER2D_OUTLINE;
    f.is_union = collider.shape == HS_COLLIDER2D_TILES;
    if (collider.shape == HS_COLLIDER2D_CIRCLE) {
        f.points[0][0] = place(&transform, 0, 0);
        f.radius = fmaxf(scale_x, scale_y) / 2;
    } else if (collider.shape == HS_COLLIDER2D_CAPSULE) {
        const float reach = fmaxf(scale_y - scale_x / 2, 0) / scale_y;
        f = (figure){.points = {{place(&transform, 0, reach), place(&transform, 0, -reach)}},
                     .counts = {2},
                     .rings = 1,
                     .radius = scale_x / 2};
    } else if (collider.shape == HS_COLLIDER2D_BOX) {
        for (f.counts[0] = 0; f.counts[0] < 4; f.counts[0]++)
            f.points[0][f.counts[0]] = place(&transform, f.counts[0] % 3 ? 0.5F : -0.5F, f.counts[0] < 2 ? -1 : 1);
    } else {
        scribble(seed, &transform, &f, local, paths);
        collider.paths = paths;
        collider.path_count = (size_t)f.rings;
    }
    assert_ok(hs_node_set_colliders2d(world, *node, &collider, 1));
    return f;
}

TEST(a_ray_hits_a_flat_shape_once_wherever_its_points_say) {
    uint64_t seed = 1;
    int inside = 0;
    hs_hit_list hits = {0};
    for (int round = 0; round < 150; round++) {
        hs_world *world = world_from_nodes("");
        hs_node node;
        const figure f = add_figure(world, &seed, "It", false, &node);
        assert_ok(hs_world_settle(world));
        for (int i = 0; i < 100; i++) {
            const hs_vec2 p = {f.points[0][0].x + random_between(&seed, -2, 2),
                               f.points[0][0].y + random_between(&seed, -2, 2)};
            hs_ray_query query = hs_ray_query_defaults();
            query.dimension = HS_2D;
            query.ray.origin = (hs_vec3){p.x, p.y, -5};
            hits.count = 0;
            assert_ok(hs_world_raycast_all(world, &query, &hits));
            if (fabs(to_sides(&f, p) - f.radius) > 1e-3)
                assert_int_equal(hits.count, is_inside(&f, p) || to_sides(&f, p) < f.radius);
            inside += (int)hits.count;
        }
        hs_world_destroy(world);
    }
    hs_hit_list_free(&hits);
    assert_in_range(inside, 1500, 10000);
}

TEST(two_flat_shapes_enter_and_have_the_gap_that_their_points_say) {
    uint64_t seed = 2;
    int overlapping = 0;
    for (int round = 0; round < 600; round++) {
        hs_world *world = world_from_nodes("");
        hs_node nodes[2];
        const figure a = add_figure(world, &seed, "Zone", true, &nodes[0]),
                     b = add_figure(world, &seed, "Guest", false, &nodes[1]);
        const double gap = fmin(one_way(&a, &b), one_way(&b, &a)) - a.radius - b.radius;
        hs_pair pair;
        assert_ok(hs_world_test_pair(world, nodes[0], nodes[1], &pair));
        assert_near(pair.gap, fmax(gap, 0), 1e-3);
        if (fabs(gap) > 1e-3) {
            assert_int_equal(pair.overlapping, gap < 0);
            assert_string_equal(play(world, "[frames: 2]"), gap < 0 ? "enter Zone Guest" : "");
        }
        overlapping += gap < 0;
        hs_world_destroy(world);
    }
    assert_in_range(overlapping, 120, 480);
}

static const char CUBE[] =
    "points: [[-1,-1,-1], [1,-1,-1], [-1,1,-1], [1,1,-1], [-1,-1,1], [1,-1,1], [-1,1,1], [1,1,1], [0,0.3,0], [1,0,0]],"
    "triangles: [0,2,1, 1,2,3, 4,5,6, 5,7,6, 0,4,2, 2,4,6, 1,3,5, 3,7,5, 0,1,4, 1,5,4, 2,6,3, 3,6,7]";

static const char *random_pose(uint64_t *seed, float spread) {
    float n[9];
    for (int i = 0; i < 9; i++)
        n[i] = random_between(seed, -1, 1);
    return format("position: [%g, %g, %g], rotation: [%g, %g, %g], scale: [%g, %g, %g]", n[0] * spread, n[1] * spread,
                  n[2] * spread, n[3] * 180, n[4] * 180, n[5] * 180, copysignf(1, n[6]) + n[6] / 2, 1 + n[7] / 2,
                  1 + n[8] / 2);
}

// Boxes have tests of their own, and share no arithmetic with pieces.
TEST(a_hull_or_a_mesh_of_a_cube_meets_rays_and_shapes_as_a_box_does) {
    static const char *const guests[] = {"shape: box", "shape: sphere", "shape: capsule"};
    uint64_t seed = 3;
    int overlapping = 0, hit = 0;
    for (int round = 0; round < 200; round++) {
        const char *pose = random_pose(&seed, 1);
        hs_world *world = world_from_nodes(format(
            "{name: Box, %s, collider: {size: [2, 2, 2]}}, {name: Hull, layer: 1, %s, collider: {shape: hull, %s}},"
            "{name: Mesh, layer: 2, %s, collider: {shape: mesh, %s}}, {name: Guest, layer: 3, %s, collider: {%s}}",
            pose, pose, CUBE, pose, CUBE, random_pose(&seed, 3), guests[round % 3]));
        hs_pair box, hull, mesh;
        assert_ok(hs_world_test_pair(world, find(world, "Box"), find(world, "Guest"), &box));
        assert_ok(hs_world_test_pair(world, find(world, "Hull"), find(world, "Guest"), &hull));
        assert_ok(hs_world_test_pair(world, find(world, "Mesh"), find(world, "Guest"), &mesh));
        assert_near(hull.gap, box.gap, 1e-3);
        assert_int_equal(hull.overlapping, box.overlapping);
        if (!box.overlapping)
            assert_near(mesh.gap, box.gap, 1e-3);
        overlapping += box.overlapping;
        for (int i = 0; i < 20; i++) {
            const hs_vec3 from = {random_between(&seed, -3, 3), random_between(&seed, -3, 3),
                                  random_between(&seed, -3, 3)};
            hs_ray_query query = hs_ray_query_defaults();
            query.ray = hs_ray_make(from, (hs_vec3){random_between(&seed, -2, 2) - from.x, -from.y, -from.z});
            hs_hit expected, found;
            query.layers = 1;
            const hs_status status = hs_world_raycast(world, &query, &expected);
            for (query.layers = 2; query.layers <= 4; query.layers *= 2) {
                assert_status(hs_world_raycast(world, &query, &found), status);
                if (status == HS_OK)
                    assert_near(found.distance, expected.distance, 1e-3);
            }
            hit += status == HS_OK;
        }
        hs_world_destroy(world);
    }
    assert_in_range(overlapping, 20, 150);
    assert_in_range(hit, 1000, 3800);
}

TEST(the_gap_between_corners_is_the_true_distance) {
    hs_world *world = world_from_nodes("{name: A, collider: {}}, {name: B, position: [4, 5, 13], collider: {}}");
    hs_pair pair;
    assert_ok(hs_world_test_pair(world, find(world, "A"), find(world, "B"), &pair));
    assert_near(pair.gap, 13, 1e-4);
    hs_world_destroy(world);
}

TEST(a_mesh_is_hit_from_behind_only_if_the_scene_says_so) {
    for (int from_behind = 0; from_behind < 2; from_behind++) {
        hs_world *world =
            world_from_scene(format("hitscope: 1\nrays_hit_backfaces: %s\nnodes: [{collider: {shape: mesh, %s}}]",
                                    from_behind ? "true" : "false", CUBE));
        const hs_ray_query query = hs_ray_query_defaults();
        hs_hit hit;
        assert_status(hs_world_raycast(world, &query, &hit), from_behind ? HS_OK : HS_ERROR_NOT_FOUND);
        hs_world_destroy(world);
    }
}

TEST(a_polygon_too_tangled_to_cut_is_its_outline_and_says_so) {
    enum { POINTS = 3000 };
    static hs_vec2 points[POINTS];
    uint64_t seed = 4;
    for (int i = 0; i < POINTS; i++)
        points[i] = (hs_vec2){random_between(&seed, -9, 9), random_between(&seed, -9, 9)};
    hs_world *world = world_from_nodes("{name: Knot}, {name: Guest, collider2d: {}}");
    hs_collider2d knot = hs_collider2d_defaults();
    knot.shape = HS_COLLIDER2D_POLYGON;
    knot.points = points;
    knot.point_count = POINTS;
    assert_ok(hs_node_set_colliders2d(world, find(world, "Knot"), &knot, 1));
    hs_pair pair;
    assert_ok(hs_world_test_pair(world, find(world, "Knot"), find(world, "Guest"), &pair));
    assert_true(pair.overlapping);
    assert_string_equal(path_of(world, pair.approximate), "Knot");
    hs_world_destroy(world);
}

TEST(points_that_do_not_fit_the_shape_are_refused) {
    static const char *const cases[][2] = {
        {"collider2d: {points: [[0, 0], [1, 1]]}", "needs the shape polygon"},
        {"collider: {points: [[0, 0, 0]]}", "needs the shape mesh or hull"},
        {"collider: {shape: mesh, points: [[0, 0, 0]]}", "needs triangles"},
        {"collider: {shape: mesh, points: [[0, 0, 0]], triangles: [0, 0]}", "three numbers each"},
        {"collider: {shape: mesh, points: [[0, 0, 0]], triangles: [0, 0, 1]}", "must count its points"}};
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_contains(refusal("s.yaml", format("hitscope: 1\nnodes: [{%s}]", cases[i][0])), cases[i][1]);
}

TEST(the_draw_list_has_a_polygon_s_own_lines_and_triangles_that_fill_it) {
    hs_world *world = world_from_nodes("{position: [0, 0, -5], camera: {}}, {collider2d: {shape: polygon, paths:"
                                       " [[[0, 0], [4, 0], [4, 4], [0, 4]], [[1, 1], [3, 1], [1, 3]]]}}");
    hs_draw_list list = {0};
    assert_ok(hs_world_draw(world, &list));
    const hs_draw_shape shape = list.items[0].shape;
    assert_int_equal(shape.kind, HS_SHAPE_POLYGON);
    assert_int_equal(shape.line_count, 7);
    double area = 0;
    for (const hs_vec3 *at = shape.triangles; at < shape.triangles + (size_t)3 * shape.triangle_count; at += 3)
        area +=
            fabs(turn_of((hs_vec2){at[0].x, at[0].y}, (hs_vec2){at[1].x, at[1].y}, (hs_vec2){at[2].x, at[2].y})) / 2;
    assert_near(area, 14, 1e-4);
    hs_draw_list_free(&list);
    hs_world_destroy(world);
}
