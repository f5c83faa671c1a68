#include "support/unity_text.h"

enum { CONTROLLER = 1, SLIDE, FADE, OVERRIDE };

static const char *reference(int id, int asset) {
    return format("{fileID: %d, guid: %s, type: 2}", id, guid(asset));
}

static const char *float_curve(const char *path, int class, const char *attribute, const char *first,
                               const char *last) {
    return format("- curve:|    m_Curve:|    - time: 0|      value: %s|      tangentMode: 0|    - time: 2|      value: "
                  "%s|  attribute: %s|  path: %s|  classID: %d|",
                  first, last, attribute, path, class);
}

static const char *with_line_ends(const char *text, const char *line_end) {
    hs_text out = {0};
    for (; *text; text++)
        hs_text_append(&out, *text == '\n' ? line_end : text, *text == '\n' ? strlen(line_end) : 1);
    const char *result = format("%s", out.chars);
    hs_text_free(&out);
    return result;
}

// The default state, Idle, lies in a nested machine and leads to Shown at its end. A muted transition leads back.
static void write_assets(const char *line_end) {
    const char *controller = UNITY(
        document(91, 9100000,
                 "m_AnimatorParameters: []|m_AnimatorLayers:|- m_StateMachine: {fileID: 1}|  m_DefaultWeight: 0"),
        document(1107, 1,
                 "m_ChildStates:|- m_State: {fileID: 4}|m_ChildStateMachines:|- m_StateMachine: {fileID: "
                 "2}|m_DefaultState: {fileID: 3}"),
        document(1107, 2, "m_ChildStates:|- m_State: {fileID: 3}|m_DefaultState: {fileID: 3}"),
        document(1102, 3, "m_Name: Idle|m_Transitions:|- {fileID: 5}|m_Motion: {fileID: 0}"),
        document(1102, 4, format("m_Name: Shown|m_Transitions:|- {fileID: 6}|m_Motion: %s", reference(7400000, SLIDE))),
        document(1101, 5, "m_DstState: {fileID: 4}|m_HasExitTime: 1|m_ExitTime: 1"),
        document(1101, 6, "m_DstState: {fileID: 3}|m_HasExitTime: 1|m_Mute: 1"));
    const char *slide = UNITY(document(
        74, 7400000,
        format("m_ScaleCurves:|- curve:|    m_Curve:|    - time: 0|      value: {x: 2, y: 2, z: 1}|  path: "
               "|m_FloatCurves:|%s%s%sm_EditorCurves:|%sm_AnimationClipSettings:|  m_StopTime: 2",
               float_curve("", 224, "m_AnchoredPosition.x", "900", "40"),
               float_curve("Row/Tip", 1, "m_IsActive", "1", "0"), float_curve("Gone", 1, "m_IsActive", "1", "0"),
               float_curve("", 224, "m_AnchoredPosition.y", "5", "5"))));
    const char *fade = UNITY(
        document(74, 7400000, format("m_FloatCurves:|%sm_Legacy: 0", float_curve("", 225, "m_Alpha", "1", "0.25"))));
    write_asset("Game/Assets/Page.controller", CONTROLLER, with_line_ends(controller, line_end));
    write_asset("Game/Assets/Slide.anim", SLIDE, with_line_ends(slide, line_end));
    write_asset("Game/Assets/Fade.anim", FADE, with_line_ends(fade, line_end));
    write_asset(
        "Game/Assets/Page.overrideController", OVERRIDE,
        UNITY(document(221, 22100000,
                       format("m_Controller: %s|m_Clips:|- m_OriginalClip: %s|  m_OverrideClip: %s",
                              reference(9100000, CONTROLLER), reference(7400000, SLIDE), reference(7400000, FADE)))));
}

static hs_world *open_page(const char *animator, bool start) {
    const char *text =
        UNITY(overlay(), ui_object(20, "Page", 10, ""), component(95, 22, animator), component(225, 23, "m_Alpha: 1"),
              ui_object(30, "Row", 20, ""), ui_object(40, "Tip", 30, ""));
    hs_world_def def = hs_world_def_defaults();
    def.start = start;
    return world_from_def(scratch_path("Game/Assets/Test.unity"), text, strlen(text), def);
}

TEST(a_controller_is_played_to_its_rest_only_if_the_world_is_started) {
    const char *const line_ends[] = {"\n", "\r\n"};
    for (int i = 0; i < 2; i++) {
        write_assets(line_ends[i]);
        const char *animator = format("m_Controller: %s", reference(9100000, CONTROLLER));
        hs_world *world = open_page(animator, true);
        assert_string_equal(screen_box(world, "Page"), "580 260 780 460");
        assert_false(hs_node_is_active(world, find(world, "Tip")));
        hs_scripted scripted;
        assert_ok(hs_node_get_scripted(world, find(world, "Tip"), &scripted));
        assert_int_equal(scripted.changes[0].to, HS_TO_OFF);
        assert_contains(scripted.changes[0].file, "Slide.anim");
        hs_world_destroy(world);
        for (int start = 0; start <= 1; start++) {
            world = open_page(format("%s|m_Enabled: %d", animator, !start), start);
            assert_string_equal(screen_box(world, "Page"), "590 310 690 410");
            hs_world_destroy(world);
        }
    }
}

TEST(an_override_controller_swaps_a_clip) {
    write_assets("\n");
    hs_world *world = open_page(format("m_Controller: %s", reference(22100000, OVERRIDE)), true);
    assert_float_equal(placement_of(world, "Page").alpha, 0.25, 0);
    assert_string_equal(screen_box(world, "Page"), "590 310 690 410");
    hs_world_destroy(world);
}

TEST(a_controller_that_is_missing_or_broken_leaves_the_page_as_saved) {
    write_asset("Game/Assets/Broken.controller", 9, UNITY(document(91, 9100000, "m_AnimatorLayers: [{")));
    for (int asset = 8; asset <= 9; asset++) {
        hs_world *world = open_page(format("m_Controller: %s", reference(9100000, asset)), true);
        assert_false(hs_node_has(world, find(world, "Page"), HS_ANIMATOR));
        hs_world_destroy(world);
    }
}
