#include "support/unity_text.h"

#define SLIDER "67db9e8f0e2ae9c40bc1e2b64352a6b4"
#define SCROLLBAR "2a4db7a114972834c8e4117be1d82ba3"
#define SCROLL_RECT "1aa08ab6e0800fa44ae55d278d1423e3"
#define HORIZONTAL "30649d3a9faa99c48a7b1166b86bf2a0"
#define GRID "8a8695521f0d02e499659fee002a26c2"
#define ELEMENT "306cc8c2b49d7114eaa3623786fc2126"
#define SIZE_FITTER "3245ec927659c4140ac4f8d17403cc18"
#define ZEROS "m_AnchorMin: {x: 0, y: 0}|m_AnchorMax: {x: 0, y: 0}|m_SizeDelta: {x: 0, y: 0}"

static hs_graphic graphic_of(hs_world *world, const char *reference) {
    hs_graphic graphic;
    assert_ok(hs_node_get_graphic(world, find(world, reference), &graphic));
    return graphic;
}

static const char *click(hs_world *world, int x, int y) {
    return play(world, format("[{move: [%d, %d]}, {press: left}, {release: left}]", x, y));
}

static void assert_box(hs_world *world, const char *reference, const char *expected) {
    assert_string_equal(screen_box(world, reference), expected);
    hs_world_destroy(world);
}

TEST(a_click_on_a_label_reaches_its_button) {
    hs_world *world = world_from_file(SAMPLES "Menu.unity");
    assert_string_equal(hits_at(world, 640, 560), "Label depth Play");
    assert_contains(click(world, 640, 560), "click Play");
    assert_true(hs_world_settings(world).open_paused);
    hs_world_destroy(world);
}

TEST(scripts_of_the_old_dll_are_known_by_their_ids) {
    hs_world *world = world_from_file(SAMPLES "Old.unity");
    assert_contains(click(world, 640, 460), "click Written");
    hs_world_destroy(world);
}

TEST(a_ui_prefab_is_shown_on_an_implied_canvas_that_has_no_path) {
    hs_world *world = world_from_file(SAMPLES "Button.prefab");
    assert_true(hs_node_is_implied(world, hs_world_first_node(world)));
    assert_string_equal(path_of(world, find(world, "Label")), "Button/Label");
    assert_contains(click(world, 640, 360), "click Button");
    hs_world_destroy(world);
}

TEST(a_prefab_that_was_saved_as_a_nested_canvas_fills_the_screen) {
    hs_world *world = open_unity("Game/Assets/Form.prefab",
                                 UNITY(ui_object(10, "Form", 0, STRETCH), component(223, 12, "m_RenderMode: 2"),
                                       script(13, RAYCASTER, ""), button(20, "Fill", 10, STRETCH)));
    assert_string_equal(hits_at(world, 5, 5), "Fill");
    assert_box(world, "Fill", "0 0 1280 720");
}

TEST(a_scene_gets_no_implied_canvas) {
    hs_world *world = SCENE(button(10, "Stray", 0, ""));
    assert_string_equal(tree_of(world), "Stray");
    hs_world_destroy(world);
}

TEST(a_world_canvas_with_no_camera_gets_an_implied_one) {
    hs_world *world =
        SCENE(ui_object(10, "Sign", 0, "m_AnchoredPosition: {x: 900, y: 0}"), component(223, 12, "m_RenderMode: 2"),
              script(13, RAYCASTER, ""), button(20, "Open", 10, ""));
    assert_string_equal(tree_of(world), "Sign(Open) (implied camera)");
    assert_string_equal(hits_at(world, 640, 360), "Open");
    hs_world_destroy(world);
}

TEST(each_scaler_mode_scales) {
    const char *box = button(20, "Box", 10, "");
    assert_box(UI_SCENE(script(14, SCALER, "m_UiScaleMode: 0|m_ScaleFactor: 2"), box), "Box", "540 260 740 460");
    assert_box(UI_SCENE(script(14, SCALER,
                               "m_UiScaleMode: 1|m_ReferenceResolution: {x: 100, y: 1440}|m_MatchWidthOrHeight: 1"),
                        box),
               "Box", "615 335 665 385");
    hs_world *world = UI_SCENE(script(14, SCALER, "m_UiScaleMode: 2|m_PhysicalUnit: 3|m_FallbackScreenDPI: 144"), box);
    assert_contains(doubt_about(world, "Box"), "density");
    assert_box(world, "Box", "540 260 740 460");
}

TEST(masks_groups_and_targets_filter_hits) {
    static const struct {
        const char *script_guid, *fields, *hits;
    } cases[] = {{"31a19414c41e5ae4aae2af33fee712f6", "", ""},
                 {"3312d7739989d2b4e91e6319e9a96d76", "", ""},
                 {"3312d7739989d2b4e91e6319e9a96d76", "m_Enabled: 0", "Wide"}};
    const char *parts = JOIN(ui_object(20, "Frame", 10, ""), script(22, IMAGE, "m_RaycastTarget: 0"),
                             button(30, "Wide", 20, "m_SizeDelta: {x: 400, y: 50}"));
    for (size_t i = 0; i < COUNT(cases); i++) {
        hs_world *world = UI_SCENE(parts, script(23, cases[i].script_guid, cases[i].fields));
        assert_string_equal(hits_at(world, 640, 360), "Wide");
        assert_string_equal(hits_at(world, 800, 360), cases[i].hits);
        hs_world_destroy(world);
    }
    hs_world *world = UI_SCENE(parts, component(225, 23, "m_BlocksRaycasts: 0"));
    assert_string_equal(hits_at(world, 640, 360), "");
    hs_world_destroy(world);
}

TEST(a_selectable_keeps_interactable_and_handles_nothing_when_disabled) {
    hs_world *world = UI_SCENE(ui_object(20, "Grey", 10, ""), script(22, BUTTON, "m_Interactable: 0"),
                               ui_object(30, "Off", 10, ""), script(32, BUTTON, "m_Enabled: 0"));
    hs_control control;
    assert_ok(hs_node_get_control(world, find(world, "Grey"), &control));
    assert_false(control.interactable);
    for (hs_pointer_event_kind kind = HS_POINTER_ENTER; kind <= HS_POINTER_SCROLL; kind++)
        assert_true(hs_node_is_null(hs_node_handler(world, find(world, "Off"), kind)));
    hs_world_destroy(world);
}

TEST(layout_groups_place_what_is_saved_as_zero) {
    const char *cells = JOIN(ui_object(20, "Bar", 10, "m_SizeDelta: {x: 300, y: 100}"), ui_object(30, "A", 20, ZEROS),
                             script(32, ELEMENT, "m_PreferredWidth: 70"), ui_object(40, "B", 20, ZEROS),
                             script(42, ELEMENT, "m_FlexibleWidth: 1"));
    assert_box(UI_SCENE(cells, script(22, HORIZONTAL,
                                      "m_Padding: {m_Left: 1, m_Right: 2, m_Top: 3, m_Bottom: 4}|"
                                      "m_Spacing: 10|m_ChildForceExpandWidth: 0")),
               "B", "571 314 788 407");
    assert_box(UI_SCENE(cells, script(22, GRID, "m_CellSize: {x: 40, y: 30}|m_Constraint: 1|m_ConstraintCount: 1")),
               "B", "490 350 530 380");
    assert_box(UI_SCENE(cells, script(22, HORIZONTAL, ""), script(23, SIZE_FITTER, "m_HorizontalFit: 2")), "Bar",
               "605 310 675 410");
    assert_box(UI_SCENE(cells, script(22, "86710e43de46f6f4bac7c8e50813a599", "m_AspectMode: 1|m_AspectRatio: 2")),
               "Bar", "490 285 790 435");
}

TEST(a_slider_drives_its_fill_and_handle) {
    const char *parts =
        JOIN(ui_object(20, "Slider", 10, ""), ui_object(30, "Fill", 20, ZEROS), ui_object(40, "Handle", 20, ZEROS));
    const char *fields = "m_FillRect: {fileID: 31}|m_HandleRect: {fileID: 41}|m_MinValue: 2|m_MaxValue: 6|m_Value: 3";
    hs_world *world = UI_SCENE(parts, script(22, SLIDER, fields));
    assert_string_equal(screen_box(world, "Handle"), "615 310 615 410");
    assert_box(world, "Fill", "590 310 615 410");
    assert_box(UI_SCENE(parts, script(22, SLIDER, JOIN(fields, "|m_Direction: 3"))), "Fill", "590 385 690 410");
}

TEST(a_scrollbar_drives_its_handle) {
    assert_box(UI_SCENE(ui_object(20, "Bar", 10, ""),
                        script(22, SCROLLBAR, "m_HandleRect: {fileID: 31}|m_Size: 0.2|m_Value: 0.5"),
                        ui_object(30, "Handle", 20, ZEROS)),
               "Handle", "630 310 650 410");
}

static hs_world *scroll_view(int content_height) {
    return UI_SCENE(ui_object(20, "View", 10, ""),
                    script(22, SCROLL_RECT,
                           "m_Content: {fileID: 41}|m_Viewport: {fileID: 31}|m_VerticalScrollbar: {fileID: 52}|"
                           "m_VerticalScrollbarVisibility: 2"),
                    ui_object(30, "Viewport", 20, JOIN(ZEROS, "|m_Pivot: {x: 0, y: 1}")),
                    ui_object(40, "Content", 30, format("m_SizeDelta: {x: 50, y: %d}", content_height)),
                    ui_object(50, "Bar", 20, "m_SizeDelta: {x: 20, y: 100}"), script(52, SCROLLBAR, "m_Direction: 2"));
}

TEST(a_scroll_rect_makes_room_for_a_bar_only_if_it_is_needed) {
    assert_box(scroll_view(500), "Viewport", "590 310 670 410");
    assert_box(scroll_view(50), "Viewport", "590 310 690 410");
}

TEST(a_toggle_that_is_off_hides_its_mark) {
    for (int on = 0; on <= 1; on++) {
        hs_world *world =
            UI_SCENE(ui_object(20, "Toggle", 10, ""),
                     script(22, "9085046f02f69544eb97fd06b6048fe2", format("graphic: {fileID: 32}|m_IsOn: %d", on)),
                     ui_object(30, "Mark", 20, ""), script(32, IMAGE, ""));
        assert_int_equal(graphic_of(world, "Mark").faded, !on);
        hs_world_destroy(world);
    }
}

TEST(subclasses_are_known_by_their_fields) {
    static const struct {
        const char *fields;
        hs_component component;
    } cases[] = {{"m_Color: {a: 1}|m_RaycastTarget: 1", HS_GRAPHIC},
                 {"m_Color: {a: 1}|m_FillMethod: 4", HS_GRAPHIC},
                 {"m_Navigation:|  m_Mode: 3", HS_CONTROL},
                 {"m_OnClick:|  m_Calls: []", HS_HANDLES},
                 {"m_MovementType: 1|m_Vertical: 1", HS_SCROLL_VIEW},
                 {"m_ShowMaskGraphic: 1", HS_MASK},
                 {"m_Padding: {x: 0, y: 0, z: 0, w: 0}|m_Softness: {x: 0, y: 0}", HS_RECT_MASK},
                 {"m_ChildAlignment: 0|m_CellSize: {x: 1, y: 1}", HS_GRID},
                 {"m_IgnoreLayout: 0", HS_LAYOUT_ELEMENT},
                 {"m_HorizontalFit: 0", HS_SIZE_FITTER}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        hs_world *world = UI_SCENE(ui_object(20, "Own", 10, ""), script(22, guid(1), cases[i].fields),
                                   cases[i].component == HS_MASK ? script(23, IMAGE, "") : "",
                                   ui_object(30, "Plain", 10, ""), script(32, guid(2), "speed: 3|m_Padding: 1"));
        assert_true(hs_node_has(world, find(world, "Own"), cases[i].component));
        assert_false(hs_node_has(world, find(world, "Plain"), cases[i].component));
        hs_world_destroy(world);
    }
}

TEST(a_raycast_receiver_is_hit_but_not_seen) {
    hs_world *world =
        UI_SCENE(ui_object(20, "Catcher", 10, ""), script(22, "9353b7d498b954a06ae1228982925d0b", "m_Color: {a: 1}"));
    assert_string_equal(hits_at(world, 640, 360), "Catcher");
    assert_int_equal(graphic_of(world, "Catcher").color.a, 0);
    hs_world_destroy(world);
}

TEST(a_scripts_source_tells_its_events_and_its_doubts) {
    write_asset("Game/Assets/Tap.cs", 11, "class Tap : MonoBehaviour, IPointerClickHandler {}");
    write_asset("Game/Assets/Round.cs", 12, "class Round : MonoBehaviour, ICanvasRaycastFilter {}");
    write_asset("Game/Assets/Fan.cs", 13, "class Fan : LayoutGroup {}");
    hs_world *world = UI_SCENE(event_system(90, "", ""), ui_object(20, "Tap", 10, ""), script(22, IMAGE, ""),
                               script(23, guid(11), ""), ui_object(30, "Round", 10, ""), script(32, guid(12), ""),
                               ui_object(40, "Fan", 10, ""), script(42, guid(13), ""), ui_object(50, "Leaf", 40, ""));
    assert_string_equal(click(world, 640, 360), "click Tap");
    assert_string_equal(doubt_about(world, "Round"), "an unknown script filters its hits (Round)");
    assert_string_equal(doubt_about(world, "Leaf"), "an unknown layout script places it (Fan)");
    assert_string_equal(doubt_about(world, "Fan"), "");
    hs_world_destroy(world);
}

TEST(text_keeps_its_looks_and_loses_its_markup) {
    hs_world *world = UI_SCENE(
        ui_object(20, "Old", 10, ""),
        script(22, TEXT,
               "m_Color: {r: 1, g: 0, b: 0, a: 1}|m_FontData: {m_FontSize: 30, m_Alignment: 5}|m_Text: <b>1</b> < 2"),
        ui_object(30, "Pro", 10, ""),
        script(32, "f4688fdb7df04437aeb418b961361dc5",
               "m_text: a<br>b|m_fontSize: 18|m_HorizontalAlignment: 2|m_VerticalAlignment: 1024"));
    const hs_label old = graphic_of(world, "Old").label, pro = graphic_of(world, "Pro").label;
    assert_string_equal(old.text, "1 < 2");
    assert_near(old.font_size, 30, 0);
    assert_int_equal(old.align, HS_MIDDLE_RIGHT);
    assert_memory_equal(&old.color, &((hs_color){255, 0, 0, 255}), sizeof old.color);
    assert_string_equal(pro.text, "a\nb");
    assert_near(pro.font_size, 18, 0);
    assert_int_equal(pro.align, HS_LOWER_CENTER);
    hs_world_destroy(world);
}

TEST(only_a_size_that_rests_on_text_is_approximate) {
    hs_world *world =
        UI_SCENE(ui_object(20, "Fixed", 10, ""), script(22, TEXT, "m_Text: Hello"), ui_object(30, "Fitted", 10, ""),
                 script(32, TEXT, "m_Text: Hello"), script(33, SIZE_FITTER, "m_HorizontalFit: 2"));
    assert_string_equal(doubt_about(world, "Fixed"), "");
    assert_contains(doubt_about(world, "Fitted"), "substitute font");
    hs_world_destroy(world);
}

TEST(a_sliced_sprite_keeps_its_border_and_density) {
    hs_world *world = world_from_file(SAMPLES "Menu.unity");
    const hs_picture image = graphic_of(world, "Play").image;
    assert_string_equal(image.file, "Plate.png");
    assert_int_equal(image.mode, HS_IMAGE_SLICE);
    assert_memory_equal(&image.border, &((hs_box){1, 2, 3, 4}), sizeof image.border);
    assert_near(image.region.width, 16, 0);
    assert_near(image.pixel_size, 2, 0);
    hs_world_destroy(world);
}

TEST(a_sprite_is_cut_from_its_sheet_by_id_or_by_name) {
    static const char HEADER[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x40\0\0\0\x40";
    write_scratch_bytes("Game/Assets/Sheet.png", HEADER, sizeof HEADER);
    write_scratch(
        "Game/Assets/Sheet.png.meta",
        format("guid: %s\nTextureImporter:\n  spriteMode: 2\n  fileIDToRecycleName: {21300002: b}\n  spriteSheet:\n"
               "    sprites:\n    - {name: a, internalID: -77, rect: {x: 8, y: 0, width: 4, height: 4}}\n"
               "    - {name: b, rect: {x: 32, y: 0, width: 4, height: 4}}\n",
               guid(20)));
    hs_world *world = UI_SCENE(
        ui_object(20, "A", 10, ""), script(22, IMAGE, format("m_Sprite: {fileID: -77, guid: %s}", guid(20))),
        ui_object(30, "B", 10, ""), script(32, IMAGE, format("m_Sprite: {fileID: 21300002, guid: %s}", guid(20))),
        ui_object(40, "C", 10, ""), script(42, IMAGE, format("m_Sprite: {fileID: 1, guid: %s}", guid(21))));
    assert_near(graphic_of(world, "A").image.region.x, 8, 0);
    assert_near(graphic_of(world, "B").image.region.x, 32, 0);
    assert_true(graphic_of(world, "C").image.is_missing);
    hs_world_destroy(world);
}
