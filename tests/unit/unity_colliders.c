// Unity's 2D shapes, tilemaps, meshes, constraints and trigger callbacks.
#include "support/unity_text.h"

#define BUILT_IN "0000000000000000e000000000000000"

static bool covers(hs_world *world, float x, float y) {
    hs_ray_query query = hs_ray_query_defaults();
    hs_hit hit;
    query.dimension = HS_2D;
    query.ray.origin = (hs_vec3){x, y, -9};
    return hs_world_raycast(world, &query, &hit) == HS_OK;
}

// How far a ray runs to a 3D collider; -1 if it misses.
static float distance_along(hs_world *world, hs_vec3 origin, hs_vec3 direction) {
    hs_ray_query query = hs_ray_query_defaults();
    hs_hit hit;
    query.ray = hs_ray_make(origin, direction);
    return hs_world_raycast(world, &query, &hit) == HS_OK ? hit.distance : -1;
}

static hs_pair pair_of(hs_world *world, const char *a, const char *b) {
    hs_pair pair;
    assert_ok(hs_world_test_pair(world, find(world, a), find(world, b), &pair));
    return pair;
}

#define RINGS                                                                                                          \
    "m_Paths: [[{x: 0, y: 0}, {x: 6, y: 0}, {x: 6, y: 6}, {x: 0, y: 6}], [{x: 2, y: 2}, {x: 4, y: 2}, {x: 4, y: 4}, "  \
    "{x: 2, y: 4}]]"

TEST(a_polygon_has_its_hole_and_its_offset) {
    hs_world *world =
        SCENE(object(10, "It", 0, ""), component(60, 12, "m_Offset: {x: 10, y: 0}|m_Points: {" RINGS "}"));
    assert_true(covers(world, 11, 3));
    assert_false(covers(world, 13, 3));
    assert_false(covers(world, 1, 3));
    hs_world_destroy(world);
}

TEST(a_capsule_keeps_round_ends_under_a_scale) {
    hs_world *world = SCENE(object(10, "It", 0, "m_LocalScale: {x: 4, y: 1, z: 1}"),
                            component(70, 12, "m_Size: {x: 2, y: 2}|m_Direction: 1"));
    assert_true(covers(world, 3, 0.95F));
    assert_true(covers(world, 3.95F, 0));
    assert_false(covers(world, 3.8F, 0.8F));
    hs_world_destroy(world);
}

TEST(a_composite_answers_for_its_parts_and_an_outline_has_no_inside) {
    for (int filled = 0; filled < 2; filled++) {
        hs_world *world = SCENE(
            object(10, "Level", 0, ""), component(50, 12, "m_BodyType: 2"),
            component(66, 13, format("m_IsTrigger: 1|m_GeometryType: %d|m_CompositePaths: {" RINGS "}", filled)),
            object(20, "Part", 10, ""), component(61, 22, filled ? "m_UsedByComposite: 1" : "m_CompositeOperation: 1"),
            object(30, "Hero", 0, "m_LocalPosition: {x: 1, y: 3, z: 0}"), component(58, 32, "m_Radius: 0.25"),
            component(50, 33, ""));
        assert_int_equal(covers(world, 5, 3), filled);
        assert_false(covers(world, -0.3F, -0.3F));
        const hs_pair pair = pair_of(world, "Part", "Hero");
        assert_true(pair.fires);
        assert_near(pair.gap, filled ? 0 : 0.75, 1e-5);
        hs_world_destroy(world);
    }
}

static const char *tile(int x, int y, int index, int matrix) {
    return format("|- first: {x: %d, y: %d, z: 0}|  second:|    serializedVersion: 2|    m_TileIndex: %d|    "
                  "m_TileSpriteIndex: 0|"
                  "    m_TileMatrixIndex: %d|    m_AllTileFlags: 1",
                  x, y, index, matrix);
}

static hs_world *open_tilemap(const char *tiles, const char *physics_shape, const char *grid) {
    for (int type = 0; type < 3; type++)
        write_asset(format("Game/Assets/Tile%d.asset", type), 70 + type,
                    UNITY(document(114, 11400000, format("m_Name: Tile|m_ColliderType: %d", type))));
    static const char HEAD[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x10\0\0\0\x10\x08\x06\0\0\0";
    write_scratch_bytes("Game/Assets/Tile.png", HEAD, sizeof HEAD);
    write_scratch("Game/Assets/Tile.png.meta",
                  format("guid: %s\nTextureImporter:\n  spritePixelsToUnits: 8\n  spriteSheet:\n    physicsShape: %s\n",
                         guid(75), physics_shape));
    const char *assets = format("|m_TileAssetArray:|- m_Data: {fileID: 11400000, guid: %s}|- m_Data: {fileID: "
                                "11400000, guid: %s}|- m_Data: {fileID: 11400000, guid: %s}"
                                "|m_TileSpriteArray:|- m_Data: {fileID: 21300000, guid: %s}|m_TileMatrixArray:|- "
                                "m_Data: {e00: 1}|- m_Data: {e00: -1}",
                                guid(70), guid(71), guid(72), guid(75));
    return SCENE(object(10, "Grid", 0, ""), component(156049354, 12, grid), object(20, "Ground", 10, ""),
                 component(1839735485, 22, JOIN("m_Tiles:", tiles, assets)), component(19719996, 23, "m_IsTrigger: 0"));
}

TEST(a_tilemap_s_collider_is_built_from_its_tiles) {
    hs_world *world =
        open_tilemap(JOIN(tile(0, 0, 2, 0), tile(1, 0, 2, 0), tile(2, 0, 0, 0), tile(3, 0, 1, 0), tile(4, 0, 1, 1)),
                     "[[{x: -8, y: -8}, {x: 8, y: -8}, {x: 8, y: 8}]]", "m_CellSize: {x: 2, y: 2, z: 0}");
    static const struct {
        float x, y;
        bool covered;
    } probes[] = {{1, 1, true},    {2, 1.9F, true},  {3.9F, 0.1F, true}, {5, 1, false},   {1, 2.1F, false},
                  {7.5F, 1, true}, {6.5F, 1, false}, {8.5F, 1, true},    {9.5F, 1, false}};
    for (size_t i = 0; i < COUNT(probes); i++)
        assert_int_equal(covers(world, probes[i].x, probes[i].y), probes[i].covered);
    assert_string_equal(doubt_about(world, "Ground"), "");
    hs_world_destroy(world);
}

TEST(tiles_that_unity_traces_and_cells_that_are_no_rectangles_are_in_doubt) {
    hs_world *world =
        open_tilemap(tile(1, 0, 1, 0), "[]", "m_CellSize: {x: 2, y: 2, z: 0}|m_CellGap: {x: 1, y: 0, z: 0}");
    assert_contains(doubt_about(world, "Ground"), "traces");
    assert_true(covers(world, 4.9F, 1));
    assert_false(covers(world, 2.9F, 1));
    hs_world_destroy(world);
    world = open_tilemap(tile(0, 0, 2, 0), "[]", "m_CellLayout: 1");
    assert_contains(doubt_about(world, "Ground"), "not rectangles");
    assert_false(covers(world, 0.5F, 0.5F));
    hs_world_destroy(world);
}

TEST(unity_s_own_meshes_have_their_sizes_and_face_outwards) {
    static const struct {
        int id;
        float top, front; // -1 if a ray from there misses
    } meshes[] = {{10202, 0.5F, 0.5F}, {10206, 1, 0.5F}, {10207, 0.5F, 0.5F},
                  {10208, 1, 0.5F},    {10209, 0, -1},   {10210, -1, 0}};
    for (size_t i = 0; i < 2 * COUNT(meshes); i++) {
        hs_world *world =
            SCENE(object(10, "It", 0, ""),
                  component(64, 12,
                            format("m_Convex: %zu|m_Mesh: {fileID: %d, guid: " BUILT_IN "}", i % 2, meshes[i / 2].id)));
        const float top = meshes[i / 2].top, front = meshes[i / 2].front;
        assert_near(distance_along(world, (hs_vec3){0.01F, 9, 0.01F}, (hs_vec3){0, -1, 0}), top < 0 ? -1 : 9 - top,
                    0.01);
        assert_near(distance_along(world, (hs_vec3){0.01F, 0.01F, -9}, (hs_vec3){0, 0, 1}), front < 0 ? -1 : 9 - front,
                    0.01);
        hs_world_destroy(world);
    }
}

// One triangle at z = 2 that faces -z, with a number of another channel after each point.
static const char *text_mesh(int id, const char *indexes, int compression) {
    return document(
        43, id,
        format(
            "m_SubMeshes:|- {firstByte: 2, indexCount: 3, topology: 0, baseVertex: 0}|m_MeshCompression: "
            "%d|m_IndexBuffer: ffff%s|"
            "m_VertexData:|  m_VertexCount: 3|  m_Channels:|  - {stream: 0, offset: 0, format: 0, dimension: 3}|"
            "  - {stream: 0, offset: 12, format: 1, dimension: 2}|  - {stream: 1, offset: 0, format: 0, dimension: 4}|"
            "  _typelessdata: "
            "000000000000000000000040aaaaaaaa000000000000803f00000040aaaaaaaa0000803f0000000000000040aaaaaaaa|"
            "m_LocalAABB: {m_Center: {x: 0.5, y: 0.5, z: 2}, m_Extent: {x: 0.5, y: 0.5, z: 0.25}}",
            compression, indexes));
}

TEST(a_text_mesh_is_read_from_the_file_or_an_asset_and_a_bad_one_is_its_box) {
    write_asset("Game/Assets/Ramp.asset", 80, UNITY(text_mesh(4300000, "000001000200", 0)));
    const char *const references[] = {"{fileID: 90}", format("{fileID: 4300000, guid: %s, type: 2}", guid(80)),
                                      "{fileID: 91}", "{fileID: 92}"};
    for (size_t i = 0; i < COUNT(references); i++) {
        hs_world *world =
            SCENE(text_mesh(90, "000001000200", 0), text_mesh(91, "000001000900", 0), text_mesh(92, "000001000200", 1),
                  object(10, "It", 0, ""), component(64, 12, format("m_Mesh: %s", references[i])));
        const bool is_exact = i < 2;
        assert_near(distance_along(world, (hs_vec3){0.2F, 0.2F, 0}, (hs_vec3){0, 0, 1}), is_exact ? 2 : 1.75, 1e-5);
        assert_near(distance_along(world, (hs_vec3){0.8F, 0.8F, 0}, (hs_vec3){0, 0, 1}), is_exact ? -1 : 1.75, 1e-5);
        assert_int_equal(doubt_about(world, "It")[0] == '\0', is_exact);
        hs_world_destroy(world);
    }
}

TEST(constraints_freeze_single_axes) {
    hs_world *world = SCENE(object(10, "Solid", 0, ""), component(54, 12, "m_Constraints: 84"),
                            object(20, "Flat", 0, ""), component(50, 22, "m_Constraints: 1"));
    hs_body body;
    assert_ok(hs_node_get_body(world, find(world, "Solid"), &body));
    assert_memory_equal(body.freeze_position, ((bool[]){false, true, false}), 3);
    assert_memory_equal(body.freeze_turn, ((bool[]){true, false, true}), 3);
    assert_ok(hs_node_get_body2d(world, find(world, "Flat"), &body));
    assert_true(body.freeze_position[0] && !body.freeze_position[1] && !body.freeze_rotation);
    hs_world_destroy(world);
}

TEST(a_project_can_keep_rays_from_triggers_and_silence_exits) {
    write_scratch("Quiet/ProjectSettings/Physics2DSettings.asset",
                  UNITY(document(19, 1, "m_QueriesHitTriggers: 0|m_CallbacksOnDisable: 0")));
    hs_world *world =
        open_unity("Quiet/Assets/S.unity", UNITY(object(10, "It", 0, ""), component(61, 12, "m_IsTrigger: 1"),
                                                 component(65, 13, "m_IsTrigger: 1")));
    assert_false(covers(world, 0, 0));
    assert_near(distance_along(world, (hs_vec3){0, 0, -1}, (hs_vec3){0, 0, 1}), 0.5, 1e-6);
    assert_true(hs_world_settings(world).silent_disabling2d);
    hs_world_destroy(world);
}

// A 2D coin with that script, and a hero whose collider is on its child.
static const char *answer_for(const char *members, const char *coin_fields) {
    write_asset("Game/Assets/Coin.cs", 60, format("public class Coin : MonoBehaviour {\n%s\n}", members));
    hs_world *world = SCENE(object(10, "Coin", 0, ""), component(58, 12, format("m_IsTrigger: 1|%s", coin_fields)),
                            script(13, guid(60), "m_Enabled: 0"), object(20, "Hero|m_TagString: Player", 0, ""),
                            component(50, 22, ""), object(30, "Feet", 20, ""), component(61, 32, ""));
    const hs_pair pair = pair_of(world, "Coin", "Hero");
    hs_text text = {0};
    hs_pair_describe(world, &pair, &text);
    hs_world_destroy(world);
    return keep_text(&text);
}

TEST(the_answer_names_who_is_told_and_each_near_miss) {
    static const char *const cases[][2] = {
        {"void OnTriggerEnter2D(Collider2D other) {}", "Unity calls Coin.OnTriggerEnter2D on Coin (Coin.cs:2)."},
        {"IEnumerator OnTriggerStay2D() { yield break; }", "Unity calls Coin.OnTriggerStay2D"},
        {"void OnTriggerEnter(Collider other) {}",
         "is for 3D colliders: these need OnTriggerEnter2D. No script is told."},
        {"void onTriggerExit2d(Collider2D other) {}", "is misspelt: Unity calls OnTriggerExit2D"},
        {"void OnTrigerEnter2D(Collider2D other) {}", "is misspelt: Unity calls OnTriggerEnter2D"},
        {"void OnTriggerEnter2D(Collision2D other) {}", "takes the wrong type"},
        {"void OnTriggerEnter2D(Collider2D c) { if (c.CompareTag(\"Player\")) Take(); }",
         "tests for the tag \"Player\", but Hero/Feet is tagged \"Untagged\""},
        {"void Poke() { OnTriggerEntered(null); } void OnTriggerEntered(Collider2D c) {} void OnTriggered() {}",
         "overlap now. No script is told."}};
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_contains(answer_for(cases[i][0], "m_Radius: 1"), cases[i][1]);
    assert_lacks(answer_for("void OnTriggerEnter(Collider c) {} void OnTriggerEnter2D(Collider2D c) {}", "m_Radius: 1"),
                 "3D");
    assert_contains(answer_for(cases[0][0], "m_CallbackLayers: {m_Bits: 2}"),
                    "Callback Layers leave out Default. No script is told.");
}
