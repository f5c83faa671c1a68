#include "scene/ledger.h"
#include "support/allocators.h"
#include "support/unity_text.h"
#include "world/world.h"

enum { CARD = 1, PANEL, VARIANT, HUD, SHAPE, ABSENT = 99 };

static void write_card(void) {
    write_asset("Game/Assets/Card.prefab", CARD,
                UNITY(button(10, "Card", 0, "m_Children:|- {fileID: 21}|- {fileID: 31}"), ui_object(20, "Icon", 10, ""),
                      script(22, IMAGE, ""), ui_object(30, "Badge", 10, ""), ui_object(40, "Count", 30, "")));
}

static void assert_tree(hs_world *world, const char *expected) {
    assert_string_equal(tree_of(world), expected);
    hs_world_destroy(world);
}

TEST(an_old_prefab_header_is_no_instance) {
    assert_tree(world_from_file(SAMPLES "OldButton.prefab"), "(implied canvas)(OldButton)");
}

TEST(an_old_instance_is_expanded_only_if_it_is_not_written_out) {
    assert_tree(world_from_file(SAMPLES "Old.unity"), "Canvas(Written Linked)");
}

TEST(instances_nest_and_keep_their_place_among_siblings) {
    assert_tree(world_from_file(SAMPLES "Menu.unity"),
                "Canvas(Play(Label) Volume(Handle) Dialog(Rows(Yes(Label) No(Label))))");
}

TEST(a_variant_changes_and_removes_what_is_nested_in_its_base) {
    assert_tree(world_from_file(SAMPLES "Notice.prefab"), "(implied canvas)(Notice(Rows(Close(Label))))");
}

// The world outlives the cache. The prefab's lines are `shift` further down.
static hs_world *open_card_through(hs_project_cache *cache, int width, const char *shift) {
    write_asset("Game/Assets/Card.prefab", CARD,
                UNITY(shift, ui_object(10, "Card", 0, format("m_SizeDelta: {x: %d, y: 20}", width)),
                      script(12, IMAGE, "m_RaycastTarget: 0")));
    const char *path = write_scratch("Game/Assets/Test.unity", UNITY(overlay(), instance(100, CARD, 10, "", "")));
    hs_load_options options = hs_load_options_defaults();
    options.cache = cache;
    hs_document *document;
    hs_world *world;
    assert_ok(hs_document_load(path, &options, &document, NULL));
    hs_world_def def = hs_world_def_defaults();
    def.document = document;
    assert_ok(hs_world_create(&def, &world, NULL));
    hs_document_release(document);
    return world;
}

TEST(a_prefab_that_is_read_again_through_one_cache_has_its_present_values_and_lines) {
    hs_project_cache *cache;
    assert_ok(hs_project_cache_create(NULL, &cache));
    hs_world *worlds[4];
    for (int i = 0; i < 3; i++)
        worlds[i] = open_card_through(cache, 300, "");
    worlds[3] = open_card_through(cache, 500, "\n\n");
    hs_project_cache_destroy(cache);
    const int line =
        hs_field_source(&world_scene(worlds[0])->graph, find(worlds[0], "Card").slot, "graphic.raycast_target", 0).line;
    for (int i = 0; i < 4; i++) {
        const hs_node card = find(worlds[i], "Card");
        hs_rect rect;
        assert_ok(hs_node_get_rect(worlds[i], card, &rect));
        assert_near(rect.size_delta.x, i < 3 ? 300 : 500, 0);
        assert_int_equal(hs_field_source(&world_scene(worlds[i])->graph, card.slot, "graphic.raycast_target", 0).line,
                         i < 3 ? line : line + 2);
        hs_world_destroy(worlds[i]);
    }
}

TEST(overrides_touch_only_their_own_instance) {
    write_card();
    hs_world *world = UI_SCENE(
        instance(100, CARD, 10,
                 JOIN(change(10, "m_Name", "Wide"), change(11, "m_SizeDelta.x", "300"), change(30, "m_IsActive", "0"),
                      change(12, "m_RaycastPadding.x", "25"), change(777, "m_Name", "Stale")),
                 ""),
        instance(200, CARD, 10, "", ""));
    assert_string_equal(screen_box(world, "Wide"), "490 310 790 410");
    assert_string_equal(screen_box(world, "Card"), "590 310 690 410");
    assert_false(hs_node_is_active(world, find(world, "Canvas/Wide/Badge")));
    assert_true(hs_node_is_active(world, find(world, "Canvas/Card/Badge")));
    assert_string_equal(hits_at(world, 500, 360), "");
    assert_string_equal(hits_at(world, 520, 360), "Wide");
    hs_world_destroy(world);
}

TEST(the_outermost_override_wins) {
    write_card();
    write_asset("Game/Assets/Panel.prefab", PANEL,
                UNITY(ui_object(10, "Panel", 0, ""),
                      instance(1000, CARD, 10,
                               JOIN(change(11, "m_SizeDelta.x", "200"), change(11, "m_SizeDelta.y", "20")), "")));
    write_asset("Game/Assets/Variant.prefab", VARIANT,
                UNITY(instance(5000, PANEL, 0, change(1000 ^ 11, "m_SizeDelta.x", "300"), "")));
    hs_world *world = UI_SCENE(instance(100, VARIANT, 10, change(5000 ^ 1000 ^ 11, "m_SizeDelta.y", "40"), ""));
    assert_string_equal(screen_box(world, "Card"), "490 340 790 380");
    hs_world_destroy(world);
}

TEST(an_override_can_refer_to_an_object_of_the_outer_file) {
    write_asset("Game/Assets/Hud.prefab", HUD,
                UNITY(ui_object(10, "Hud", 0, ""), component(223, 12, "m_RenderMode: 1")));
    hs_world *world = SCENE(object(10, "Eye", 0, ""), component(20, 12, ""),
                            instance(100, HUD, 0, change_reference(12, "m_Camera", 12), ""));
    hs_canvas canvas;
    assert_ok(hs_node_get_canvas(world, find(world, "Hud"), &canvas));
    assert_string_equal(path_of(world, canvas.camera), "Eye");
    hs_world_destroy(world);
}

TEST(overrides_resize_and_index_arrays) {
    write_asset("Game/Assets/Shape.prefab", SHAPE,
                UNITY(object(10, "Shape", 0, ""),
                      component(60, 12, "m_Points:|  m_Paths:|  - - {x: 0, y: 0}|    - {x: 1, y: 1}")));
    hs_world *world = SCENE(instance(100, SHAPE, 0,
                                     JOIN(change(12, "m_Points.m_Paths.Array.data[0].Array.size", "3"),
                                          change(12, "m_Points.m_Paths.Array.data[0].Array.data[2].x", "5"),
                                          change(12, "m_Points.m_Paths.Array.data[9].Array.data[0].x", "50"),
                                          change(12, "managedReferences[1].x", "50")),
                                     ""));
    hs_collider2d collider;
    assert_ok(hs_node_get_collider2d(world, find(world, "Shape"), 0, &collider));
    assert_int_equal(collider.path_count, 1);
    assert_int_equal(collider.paths[0].count, 3);
    assert_near(collider.paths[0].points[2].x, 5, 0);
    hs_world_destroy(world);
}

TEST(removed_components_and_subtrees_are_gone) {
    write_card();
    hs_world *world = UI_SCENE(instance(100, CARD, 10, "",
                                        "m_RemovedComponents:|  - {fileID: 13, guid: a}|"
                                        "  m_RemovedGameObjects:|  - {fileID: 30, guid: a}"));
    assert_true(hs_node_has(world, find(world, "Card"), HS_GRAPHIC));
    assert_false(hs_node_has(world, find(world, "Card"), HS_HANDLES));
    assert_tree(world, "Canvas(Card(Icon))");
}

TEST(added_children_follow_the_listed_ones_by_root_order) {
    write_card();
    assert_tree(UI_SCENE(instance(100, CARD, 10, "", ""), stripped(224, 111, 100, 11),
                         ui_object(200, "Second", 110, "m_RootOrder: 1"),
                         ui_object(300, "First", 110, "m_RootOrder: 0")),
                "Canvas(Card(Icon Badge(Count) First Second))");
}

TEST(added_children_follow_the_list_of_additions) {
    write_card();
    assert_tree(UI_SCENE(instance(100, CARD, 10, "",
                                  "m_AddedGameObjects:|  - {insertIndex: -1, addedObject: {fileID: 301}}|"
                                  "  - {insertIndex: -1, addedObject: {fileID: 201}}|"
                                  "  - {insertIndex: 1, addedObject: {fileID: 401}}"),
                         stripped(224, 111, 100, 11), ui_object(200, "Second", 110, ""),
                         ui_object(300, "First", 110, ""), ui_object(400, "Between", 110, "")),
                "Canvas(Card(Icon Between Badge(Count) First Second))");
}

TEST(a_component_can_be_added_to_an_instance) {
    write_card();
    hs_world *world = UI_SCENE(instance(100, CARD, 10, "", ""), stripped(1, 110, 100, 20), script(112, BUTTON, ""));
    assert_true(hs_node_has(world, find(world, "Icon"), HS_HANDLES));
    assert_tree(world, "Canvas(Card(Icon Badge(Count)))");
}

TEST(an_alias_needs_no_word_stripped) {
    write_card();
    assert_tree(
        UI_SCENE(instance(100, CARD, 10, "", ""),
                 document(224, 111, "m_PrefabParentObject: {fileID: 21, guid: a}|m_PrefabInternal: {fileID: 100}"),
                 ui_object(200, "Glow", 110, "")),
        "Canvas(Card(Icon(Glow) Badge(Count)))");
}

TEST(roots_follow_scene_roots_or_else_root_order) {
    write_card();
    const char *roots = JOIN(object(10, "A", 0, "m_RootOrder: 2"), object(20, "B", 0, "m_RootOrder: 0"),
                             instance(100, CARD, 0, change(11, "m_RootOrder", "1"), ""));
    assert_tree(SCENE(roots), "B Card(Icon Badge(Count)) A");
    assert_tree(SCENE(roots, document(1660057539, 900, "m_Roots:|- {fileID: 100}|- {fileID: 11}|- {fileID: 21}")),
                "Card(Icon Badge(Count)) A B");
}

TEST(ids_keep_all_64_bits) {
    assert_tree(SCENE("--- !u!1 &9007199254740993\nGameObject:\n  m_Name: Odd\n"
                      "--- !u!1 &9007199254740992\nGameObject:\n  m_Name: Even\n"
                      "--- !u!4 &-5\nTransform:\n  m_GameObject: {fileID: 9007199254740992}\n"
                      "--- !u!4 &9223372036854775807\nTransform:\n  m_GameObject: {fileID: 9007199254740993}\n"
                      "  m_Father: {fileID: -5}\n"),
                "Even(Odd)");
}

TEST(a_missing_prefab_leaves_an_approximate_node_for_its_children) {
    hs_world *world = UI_SCENE(instance(100, ABSENT, 10, change(5, "m_Name", "Lost"), ""), stripped(224, 111, 100, 7),
                               button(200, "Kept", 110, ""));
    assert_contains(doubt_about(world, "Lost"), "prefab is missing");
    assert_contains(doubt_about(world, "Kept"), "missing prefab");
    assert_tree(world, "Canvas(Lost(Kept))");
}

TEST(a_model_or_a_binary_prefab_is_named_after_its_file) {
    write_asset("Game/Assets/Ship.fbx", 50, "not YAML");
    write_asset("Game/Assets/Packed.prefab", 51, "");
    write_scratch_bytes("Game/Assets/Packed.prefab", "\0\0\0\x9c", 4);
    hs_world *world = SCENE(instance(100, 50, 0, "", ""), instance(200, 51, 0, "", ""));
    assert_contains(doubt_about(world, "Ship"), "model");
    assert_tree(world, "Ship Packed");
}

TEST(every_node_keeps_its_file_and_line) {
    hs_world *world = world_from_file(SAMPLES "Menu.unity");
    assert_string_equal(hs_node_source(world, find(world, "Canvas")).file, SAMPLES "Menu.unity");
    assert_string_equal(hs_node_source(world, find(world, "Yes")).file, SAMPLES "Button.prefab");
    assert_int_equal(hs_node_source(world, find(world, "Yes")).line, 3);
    hs_world_destroy(world);
}

TEST(a_prefab_that_contains_itself_is_refused) {
    const char *direct =
        write_asset("Loop/Assets/Self.prefab", 1, UNITY(object(10, "A", 0, ""), instance(100, 1, 10, "", "")));
    assert_string_equal(load_refusal(direct),
                        "Self.prefab:10: the prefab Self.prefab contains itself, through this instance");
    write_asset("Loop/Assets/Egg.prefab", 2, UNITY(instance(100, 3, 0, "", "")));
    assert_contains(load_refusal(write_asset("Loop/Assets/Hen.prefab", 3, UNITY(instance(100, 2, 0, "", "")))),
                    "contains itself");
}

// Each level holds that many instances of the one below.
static const char *write_levels(const char *project, int levels, int copies) {
    const char *path = write_asset(format("%s/Assets/1.prefab", project), 1, UNITY(object(10, "Leaf", 0, "")));
    for (int level = 2; level <= levels; level++) {
        const char *text = UNITY(object(10, "Branch", 0, ""));
        for (int i = 1; i <= copies; i++)
            text = JOIN(text, instance((level * 100 + i) * 1000, level - 1, 10, "", ""));
        path = write_asset(format("%s/Assets/%d.prefab", project, level), level, text);
    }
    return path;
}

TEST(prefabs_nest_64_deep_and_no_more) {
    hs_world *world = world_from_file(write_levels("Deep", 65, 1));
    assert_int_equal(hs_world_node_count(world), 65);
    hs_world_destroy(world);
    assert_contains(load_refusal(write_levels("Deep", 66, 1)), "nested deeper than the limit of 64");
}

TEST(a_prefab_bomb_is_refused_within_half_a_gigabyte) {
    static const int shapes[][2] = {{12, 10}, {40, 2}};
    for (size_t i = 0; i < COUNT(shapes); i++) {
        ledger book = {0};
        hs_load_options options = hs_load_options_defaults();
        options.allocator = counting_allocator(&book);
        hs_document *loaded = NULL;
        hs_error error;
        const char *path = write_levels(format("Bomb%zu", i), shapes[i][0], shapes[i][1]);
        assert_status(hs_document_load(path, &options, &loaded, &error), HS_ERROR_LIMIT);
        assert_contains(error.message, "1,000,000 nodes");
        assert_in_range(book.most_bytes, 1, 512U << 20);
        assert_int_equal(book.live_bytes, 0);
    }
}

static const char *write_array_overrides(const char *project, const char *first, const char *repeated) {
    hs_text changes = {0};
    hs_text_printf(&changes, "%s", first);
    for (int i = 0; i < 1500; i++)
        hs_text_printf(&changes, "%s", repeated);
    write_asset(format("%s/Assets/Shape.prefab", project), SHAPE,
                UNITY(object(10, "Shape", 0, ""), component(60, 12, "")));
    return write_scratch(format("%s/Assets/S.unity", project), UNITY(instance(100, SHAPE, 0, keep_text(&changes), "")));
}

TEST(a_long_array_is_copied_once_for_all_its_overrides) {
    hs_world *world = world_from_file(write_array_overrides("Long", change(12, "m_Points.Array.size", "4000"),
                                                            change(12, "m_Points.Array.data[7].x", "1")));
    assert_true(hs_node_has(world, find(world, "Shape"), HS_COLLIDER2D));
    hs_world_destroy(world);
}

TEST(overrides_cannot_make_arrays_without_end) {
    const char *resizes = JOIN(change(12, "m_Points.Array.size", "4000"), change(12, "m_Points.Array.size", "1"));
    assert_contains(load_refusal(write_array_overrides("Endless", "", resizes)), "limit of 4,000,000 items");
}
