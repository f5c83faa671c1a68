// From a change to a fix, and from fixes to a patch that `patch` takes and that --write would equal.
#include "support/unity_text.h"

#include <hitscope/fixes.h>

static void add(hs_fix_list *fixes, hs_world *world, const char *reference, const char *key, const char *value) {
    assert_ok(hs_fix_list_add(fixes, world, &(hs_change){.node = find(world, reference), .key = key, .value = value}));
}

// Applies the fixes both ways, and gives the lines that the patch adds and removes.
static const char *patched(hs_fix_list *fixes) {
    hs_text patch = {0}, changed = {0};
    assert_ok(hs_fix_list_write_patch(fixes, scratch_path("Game"), &patch, NULL));
    const char *text = keep_text(&patch);
    write_scratch("fix.patch", text);
    const char *command = "cd \"$SCRATCH\" && rm -rf Copy && cp -r Game Copy && patch --binary -s -F0 -p1 -d Copy";
    assert_int_equal(shell("%s < fix.patch", command).status, 0);
    assert_ok(hs_fix_list_apply(fixes, NULL));
    assert_string_equal(shell("cd \"$SCRATCH\" && diff -r Game Copy").out, "");
    hs_fix_list_free(fixes);
    for (const char *line = text; *line; line = strchr(line, '\n') + 1)
        if ((line[0] == '+' || line[0] == '-') && line[1] == ' ')
            hs_text_append(&changed, line, strcspn(line, "\n") + 1);
    return keep_text(&changed);
}

static const char *hits_in_file(const char *name, float x, float y) {
    hs_world *world = world_from_file(scratch_path(name));
    const char *hits = hits_at(world, x, y);
    hs_world_destroy(world);
    return hits;
}

static const char *with_crlf(const char *text) {
    hs_text out = {0};
    for (; *text; text++)
        hs_text_printf(&out, *text == '\n' ? "\r%c" : "%c", *text);
    return keep_text(&out);
}

TEST(a_fix_has_unitys_names_and_changes_one_line) {
    hs_world *world = UI_SCENE(ui_object(20, "Veil", 10, STRETCH), script(22, IMAGE, "m_RaycastTarget: 1|m_Type: 0"));
    hs_fix_list fixes = {0};
    add(&fixes, world, "Veil", "graphic.raycast_target", "false");
    assert_string_equal(fixes.items[0].component, "Image");
    assert_string_equal(fixes.items[0].field, "m_RaycastTarget");
    assert_string_equal(fixes.items[0].value, "0");
    assert_string_equal(fixes.items[0].words, "untick Raycast Target on the Image of Canvas/Veil");
    assert_ok(hs_world_try_fix(world, &fixes.items[0]));
    assert_string_equal(hits_at(world, 5, 5), "");
    const hs_change needless = {.node = find(world, "Veil"), .key = "active", .value = "true"};
    assert_status(hs_fix_list_add(&fixes, world, &needless), HS_ERROR_NOT_FOUND);
    assert_string_equal(patched(&fixes), "-  m_RaycastTarget: 1\n+  m_RaycastTarget: 0\n");
    hs_world_destroy(world);
}

TEST(a_key_that_was_never_saved_is_added_with_the_files_line_ends) {
    const char *scene = UNITY(overlay(), ui_object(20, "A", 10, ""), script(22, IMAGE, "m_Type: 0"),
                              ui_object(30, "B", 10, ""), script(32, IMAGE, "m_Type: 0"));
    hs_world *world = open_unity("Game/Assets/With space.unity", with_crlf(scene));
    hs_fix_list fixes = {0};
    add(&fixes, world, "B", "graphic.raycast_target", "false");
    add(&fixes, world, "A", "graphic.raycast_target", "false");
    assert_string_equal(patched(&fixes), "+  m_RaycastTarget: 0\r\n+  m_RaycastTarget: 0\r\n");
    assert_string_equal(hits_in_file("Game/Assets/With space.unity", 640, 360), "");
    hs_world_destroy(world);
}

TEST(a_last_line_with_no_line_break_stays_so) {
    const char *scene = UNITY(overlay(), ui_object(20, "A", 10, ""), script(22, IMAGE, "m_RaycastTarget: 1"));
    hs_world *world = open_unity("Game/Assets/Test.unity", format("%.*s", (int)strlen(scene) - 1, scene));
    hs_fix_list fixes = {0};
    add(&fixes, world, "A", "graphic.raycast_target", "false");
    add(&fixes, world, "A", "graphic.enabled", "false");
    assert_contains(patched(&fixes), "+  m_RaycastTarget: 0\n");
    const char *text = read_text(scratch_path("Game/Assets/Test.unity"));
    assert_string_equal(strrchr(text, '\n'), "\n  m_RaycastTarget: 0");
    assert_contains(text, "  m_Enabled: 0\n");
    hs_world_destroy(world);
}

TEST(vectors_masks_and_colliders_are_patched_in_place) {
    hs_world *world =
        SCENE(object(10, "Eye", 0, "m_LocalScale: {x: 0, y: 0, z: 1}"), component(20, 12, "m_CullingMask:|  m_Bits: 1"),
              component(65, 13, "m_IsTrigger: 0"), component(135, 14, "m_IsTrigger: 0 "));
    hs_fix_list fixes = {0};
    add(&fixes, world, "Eye", "scale", "[1, 2, 1]");
    add(&fixes, world, "Eye", "camera.culling_mask", "[0, 5]");
    const hs_change second = {.node = find(world, "Eye"), .key = "collider.trigger", .value = "true", .element = 1};
    assert_ok(hs_fix_list_add(&fixes, world, &second));
    assert_string_equal(fixes.items[2].words, "add UI to Culling Mask on the Camera of Eye");
    assert_string_equal(fixes.items[3].component, "SphereCollider");
    assert_string_equal(fixes.items[3].edit, "collider: [{}, {trigger: true}]");
    assert_string_equal(patched(&fixes), "-  m_LocalScale: {x: 0, y: 0, z: 1}\n+  m_LocalScale: {x: 1, y: 2, z: 1}\n"
                                         "-    m_Bits: 1\n+    m_Bits: 33\n-  m_IsTrigger: 0 \n+  m_IsTrigger: 1 \n");
    hs_world_destroy(world);
}

static hs_world *open_three_covers(void) {
    write_asset("Game/Assets/Cover.prefab", 1,
                UNITY(ui_object(20, "Cover", 0, STRETCH), script(22, IMAGE, "m_RaycastTarget: 1")));
    return UI_SCENE(instance(100, 1, 10, change(20, "m_Name", "A"), ""),
                    instance(200, 1, 10, change(20, "m_Name", "B"), ""),
                    instance(300, 1, 10, JOIN(change(20, "m_Name", "C"), change(22, "m_RaycastTarget", "1")), ""));
}

TEST(a_fix_goes_to_the_prefab_or_the_override_that_holds_the_value) {
    hs_world *world = open_three_covers();
    hs_fix_list fixes = {0};
    add(&fixes, world, "A", "graphic.raycast_target", "false");
    add(&fixes, world, "C", "graphic.raycast_target", "false");
    assert_int_equal(fixes.items[0].sharer_count, 1);
    assert_string_equal(path_of(world, fixes.items[0].sharers[0]), "Canvas/B");
    assert_int_equal(fixes.items[1].sharer_count, 0);
    assert_string_equal(patched(&fixes),
                        "-  m_RaycastTarget: 1\n+  m_RaycastTarget: 0\n-      value: 1\n+      value: 0\n");
    assert_string_equal(hits_in_file("Game/Assets/Test.unity", 5, 5), "");
    hs_world_destroy(world);
}

TEST(a_fix_can_leave_the_prefab_alone_and_add_an_override) {
    hs_world *world = open_three_covers();
    hs_fix_list fixes = {0};
    const hs_change change = {
        .node = find(world, "B"), .key = "graphic.raycast_target", .value = "false", .as_override = true};
    assert_ok(hs_fix_list_add(&fixes, world, &change));
    assert_contains(patched(&fixes), "+      propertyPath: m_RaycastTarget\n+      value: 0\n");
    assert_string_equal(hits_in_file("Game/Assets/Test.unity", 5, 5), "C depth A");
    hs_world_destroy(world);
}

TEST(a_project_setting_is_patched_too) {
    write_scratch("Game/ProjectSettings/ProjectSettings.asset", UNITY(document(129, 1, "a: 1|activeInputHandler: 1")));
    hs_world *world = UI_SCENE(button(20, "Play", 10, ""));
    hs_fix_list fixes = {0};
    hs_setting_change change = {"ProjectSettings.asset", "PlayerSettings", "activeInputHandler", "2", "use both"};
    assert_ok(hs_fix_list_add_setting(&fixes, world, &change));
    change.field = "absent";
    assert_status(hs_fix_list_add_setting(&fixes, world, &change), HS_ERROR_NOT_FOUND);
    assert_string_equal(patched(&fixes), "-  activeInputHandler: 1\n+  activeInputHandler: 2\n");
    hs_world_destroy(world);
}

TEST(nothing_is_written_if_any_file_has_changed) {
    hs_world *world = open_three_covers();
    hs_fix_list fixes = {0};
    add(&fixes, world, "A", "graphic.raycast_target", "false");
    add(&fixes, world, "C", "graphic.raycast_target", "false");
    const char *prefab = read_text(scratch_path("Game/Assets/Cover.prefab"));
    assert_int_equal(shell("sed -i 's/value: A/value: Z/' \"$SCRATCH/Game/Assets/Test.unity\"").status, 0);
    hs_error error;
    assert_status(hs_fix_list_apply(&fixes, &error), HS_ERROR_IO);
    assert_contains(error.message, "has changed since it was read");
    assert_contains(error.file, "Test.unity");
    assert_string_equal(read_text(scratch_path("Game/Assets/Cover.prefab")), prefab);
    hs_fix_list_free(&fixes);
    hs_world_destroy(world);
}

TEST(a_scene_file_has_fixes_but_no_patch) {
    hs_world *world = world_from_ui("{name: Veil, rect: {}, graphic: {}}");
    hs_fix_list fixes = {0};
    add(&fixes, world, "Veil", "graphic.raycast_target", "false");
    assert_string_equal(fixes.items[0].words, "set raycast_target to false on the graphic of UI/Veil");
    assert_status(hs_fix_list_apply(&fixes, NULL), HS_ERROR_INVALID);
    hs_fix_list_free(&fixes);
    hs_world_destroy(world);
}
