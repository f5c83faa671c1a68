// What a node remembers of the Unity files that it came from.
#include "support/unity_text.h"

#include <hitscope/saved.h>

// The text of the line that an origin names.
static const char *line_of(const char *text, hs_value_origin origin) {
    static char line[256];
    for (int i = 1; i < origin.source.line; i++)
        text = strchr(text, '\n') + 1;
    snprintf(line, sizeof line, "%.*s", (int)strcspn(text, "\n"), text);
    return line + strspn(line, " ");
}

static hs_value_origin origin_of(hs_world *world, const char *reference, const char *component, const char *field) {
    hs_value_origin origin = {0};
    assert_true(hs_node_find_saved(world, find(world, reference), component, field, &origin) == HS_OK);
    return origin;
}

TEST(a_value_knows_its_line_among_lines_that_are_never_read) {
    const char *text = UNITY(overlay(), ui_object(20, "Veil", 10, STRETCH),
                             script(22, IMAGE, "unread: 1|m_Material: {fileID: 0}|more:|- a|- b|m_RaycastTarget: 0"),
                             ui_object(30, "Last", 10, ""), script(32, IMAGE, "unread: 1|m_RaycastTarget: 1"));
    hs_world *world = open_unity("Game/Assets/Test.unity", text);
    const hs_value_origin target = origin_of(world, "Veil", "Image", "m_RaycastTarget");
    assert_string_equal(line_of(text, target), "m_RaycastTarget: 0");
    assert_true(target.is_saved && !target.is_overridden && !target.is_in_prefab);
    assert_true(target.object_id == 22 && target.instance_id == 0);
    assert_string_equal(line_of(text, origin_of(world, "Last", "Image", "m_RaycastTarget")), "m_RaycastTarget: 1");
    assert_string_equal(line_of(text, origin_of(world, "Veil", "RectTransform", "m_AnchorMax.y")),
                        "m_AnchorMax: {x: 1, y: 1}");

    const hs_value_origin padding = origin_of(world, "Veil", "Image", "m_RaycastPadding");
    assert_true(!padding.is_saved);
    assert_string_equal(line_of(text, padding), "--- !u!114 &22");
    hs_value_origin none;
    assert_true(hs_node_find_saved(world, find(world, "Veil"), "Image", "unread", &none) == HS_ERROR_NOT_FOUND);
    assert_true(hs_node_find_saved(world, find(world, "Veil"), "Button", "m_Enabled", &none) == HS_ERROR_NOT_FOUND);
    hs_world_destroy(world);
}

TEST(a_field_that_repeats_an_earlier_one_has_its_own_line) {
    const char *text = UNITY(overlay(), ui_object(20, "First", 10, STRETCH), ui_object(30, "Second", 10, STRETCH),
                             ui_object(40, "Third", 10, "unread: 1|" STRETCH), ui_object(50, "Last", 10, ""));
    hs_world *world = open_unity("Game/Assets/Test.unity", text);
    const char *names[] = {"First", "Second", "Third"};
    int previous = 0;
    for (size_t i = 0; i < COUNT(names); i++) {
        const hs_value_origin origin = origin_of(world, names[i], "RectTransform", "m_AnchorMax.y");
        assert_string_equal(line_of(text, origin), "m_AnchorMax: {x: 1, y: 1}");
        assert_true(origin.source.line > previous);
        previous = origin.source.line;
    }
    hs_world_destroy(world);
}

TEST(an_object_with_no_field_that_is_read_loads) {
    const char *text = UNITY(overlay(), ui_object(20, "Veil", 10, STRETCH), "--- !u!78 &25\nTagManager:\n  unread: 1\n",
                             ui_object(30, "Last", 10, STRETCH));
    hs_world *world = open_unity("Game/Assets/Test.unity", text);
    assert_string_equal(line_of(text, origin_of(world, "Last", "RectTransform", "m_AnchorMax.y")),
                        "m_AnchorMax: {x: 1, y: 1}");
    hs_world_destroy(world);
}

TEST(a_value_is_in_the_prefab_or_in_the_outermost_override) {
    const char *inner = UNITY(ui_object(20, "Cover", 0, STRETCH), script(22, IMAGE, "m_RaycastTarget: 1"));
    const char *outer = UNITY(instance(64, 1, 0, JOIN(change(22, "m_Enabled", "0"), change(20, "m_Layer", "4")), ""));
    const char *scene = UNITY(overlay(), instance(500, 2, 10, change(64 ^ 20, "m_Layer", "5"), ""));
    write_asset("Game/Assets/Inner.prefab", 1, inner);
    write_asset("Game/Assets/Outer.prefab", 2, outer);
    hs_world *world = open_unity("Game/Assets/Test.unity", scene);

    const hs_value_origin target = origin_of(world, "Cover", "Image", "m_RaycastTarget");
    assert_true(strstr(target.source.file, "Inner.prefab") && target.is_in_prefab && !target.is_overridden);
    assert_true(target.object_id == 22 && target.instance_id == 500);
    assert_string_equal(line_of(inner, target), "m_RaycastTarget: 1");
    const hs_value_origin enabled = origin_of(world, "Cover", "Image", "m_Enabled");
    assert_true(strstr(enabled.source.file, "Outer.prefab") && enabled.is_overridden && enabled.instance_id == 64);
    assert_string_equal(line_of(outer, enabled), "value: 0");
    const hs_value_origin layer = origin_of(world, "Cover", "GameObject", "m_Layer");
    assert_true(strstr(layer.source.file, "Test.unity") && layer.is_overridden && !layer.is_in_prefab);
    assert_string_equal(line_of(scene, layer), "value: 5");
    hs_world_destroy(world);
}

TEST(a_node_keeps_its_id_through_a_rename_and_a_move) {
    write_asset("Game/Assets/Row.prefab", 1, UNITY(ui_object(20, "Row", 0, "")));
    hs_world *before = UI_SCENE(ui_object(20, "Play", 10, ""), instance(40, 1, 10, change(20, "m_Name", "A"), ""),
                                instance(50, 1, 10, change(20, "m_Name", "B"), ""));
    hs_world *after = UI_SCENE(ui_object(30, "Panel", 10, ""), instance(50, 1, 30, change(20, "m_Name", "C"), ""),
                               ui_object(20, "Start", 30, ""));
    assert_true(hs_node_unity_id(before, find(before, "Play")) == hs_node_unity_id(after, find(after, "Start")));
    assert_true(hs_node_unity_id(before, find(before, "B")) == hs_node_unity_id(after, find(after, "C")));
    assert_true(hs_node_unity_id(before, find(before, "A")) != hs_node_unity_id(before, find(before, "B")));
    assert_true(hs_node_unity_id(before, find(before, "A")) != hs_node_unity_id(before, find(before, "Play")));
    assert_true(hs_document_is_import(hs_world_document(after)));
    hs_world_destroy(before);
    hs_world_destroy(after);
}

static void list_value(void *user, const hs_saved_value *value) {
    hs_text_printf(user, "%s/%s=%s;", value->component_label, value->label, value->value);
}

TEST(values_are_shown_in_the_inspectors_words) {
    write_scratch("Game/ProjectSettings/TagManager.asset", UNITY(document(78, 1, "layers:|- Default|- |- |- Ghosts")));
    hs_world *world = SCENE(object(10, "Eye", 0, ""),
                            component(20, 12, "orthographic: 1|m_CullingMask: {m_Bits: 40}|near clip plane: 0.5"),
                            component(225, 13, "m_BlocksRaycasts: 0"));
    hs_text text = {0};
    assert_true(hs_node_visit_saved(world, find(world, "Eye"), list_value, &text) == HS_OK);
    const char *const wanted[] = {"GameObject/Layer=Default;",           "Camera/Culling Mask=Ghosts, UI;",
                                  "Camera/Projection=Orthographic;",     "Camera/Near=0.5;",
                                  "Canvas Group/Blocks Raycasts=false;", "Canvas Group/Interactable=true;"};
    for (size_t i = 0; i < sizeof wanted / sizeof *wanted; i++)
        assert_true(strstr(hs_text_chars(&text), wanted[i]));
    hs_text_free(&text);
    assert_string_equal(hs_world_layer_name(world, 3), "Ghosts");
    assert_true(!hs_world_layer_name(world, 9));
    assert_string_equal(hs_node_tag(world, find(world, "Eye")), "Untagged");
    hs_world_destroy(world);
}

TEST(a_file_that_is_added_keeps_its_own_lines) {
    const char *prefab = UNITY(ui_object(20, "Popup", 0, STRETCH), script(22, IMAGE, "m_RaycastTarget: 0"));
    const char *path = write_asset("Game/Assets/Popup.prefab", 3, prefab);
    hs_world *world = UI_SCENE(button(20, "Play", 10, ""));
    assert_ok(hs_world_add_file(world, path, find(world, "Canvas"), NULL));
    const hs_value_origin added = origin_of(world, "Popup", "Image", "m_RaycastTarget");
    assert_contains(added.source.file, "Popup.prefab");
    assert_string_equal(line_of(prefab, added), "m_RaycastTarget: 0");
    assert_contains(origin_of(world, "Play", "Button", "m_Enabled").source.file, "Test.unity");
    hs_world_destroy(world);
}
