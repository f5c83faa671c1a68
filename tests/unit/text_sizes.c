// The sizes that text asks of auto layout. The expected numbers are worked out from the fonts of support/fonts.h.
#include "support/fonts.h"

#define TEXT_MESH "f4688fdb7df04437aeb418b961361dc5"
#define FITTER "3245ec927659c4140ac4f8d17403cc18"
#define COLUMN "59f8146938fff824cb5fd77236b75775"
#define ELEMENT "306cc8c2b49d7114eaa3623786fc2126"
#define TEXT_MESH_FIELD "2da0c512f12947e489f739169773d7ca"

#define MIDDLE "m_VerticalAlignment: 256|"
#define NEW "m_TextWrappingMode: 1|"

enum { FONT = 1, ASSET, FALLBACK, DYNAMIC, OTHER_FONT, SETTINGS };

static const char *reference(int asset) {
    return format("{fileID: 11400000, guid: %s, type: 2}", guid(asset));
}

static void write_fonts(void) {
    write_font_file("Game/Assets/Plain.ttf", FONT, 500, 'z',
                    format("fontSize: 30, fallbackFontReferences: [%s]", reference(OTHER_FONT)));
    write_font_file("Game/Assets/Wide.ttf", OTHER_FONT, 900, '~', "");
    write_font_asset("Game/Assets/Main.asset", ASSET, "aAV-<>x/中文。□…",
                     format("|m_FallbackFontAssetTable:|- %s", reference(FALLBACK)));
    write_font_asset("Game/Assets/Fallback.asset", FALLBACK, "z",
                     format("|normalSpacingOffset: 20|m_FallbackFontAssetTable: [%s]", reference(ASSET)));
    write_font_asset("Game/Assets/Dynamic.asset", DYNAMIC, "",
                     format("|m_AtlasPopulationMode: 1|m_SourceFontFileGUID: %s", guid(OTHER_FONT)));
    write_asset("Game/Assets/Resources/TMP Settings.asset", SETTINGS,
                UNITY(document(114, 1, format("m_defaultFontAsset: %s", reference(ASSET)))));
}

// "WIDTH HEIGHT", with a ~ before it if it is approximate.
static const char *size_of(hs_world *world, const char *node) {
    const hs_vec2 size = placement_of(world, node).size;
    return format("%s%.1f %.1f", doubt_about(world, node)[0] ? "~" : "", (double)size.x, (double)size.y);
}

// A width of 0 is fitted too.
static const char *fitted(const char *kind, const char *fields, int width) {
    write_fonts();
    hs_world *world =
        UI_SCENE(ui_object(20, "Label", 10, format("m_SizeDelta: {x: %d, y: 5}", width)), script(22, kind, fields),
                 script(23, FITTER, format("m_HorizontalFit: %d|m_VerticalFit: 2", width ? 0 : 2)));
    const char *size = size_of(world, "Label");
    hs_world_destroy(world);
    return size;
}

typedef struct text_case {
    const char *fields;
    int width;
    const char *expected;
} text_case;

static void check_mesh(const text_case *cases, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const char *fields = format("%s|m_fontSize: 20|m_fontAsset: %s", cases[i].fields, reference(ASSET));
        assert_string_equal(format("%s: %s", cases[i].fields, fitted(TEXT_MESH, fields, cases[i].width)),
                            format("%s: %s", cases[i].fields, cases[i].expected));
    }
}

TEST(text_mesh_width_follows_advances_spacing_and_kerning) {
    const text_case cases[] = {
        {MIDDLE "m_text: 'aa a  '", 0, "35.0 20.0"},
        {MIDDLE "m_text: |m_margin: {x: 5, y: 5, z: 5, w: 5}", 0, "0.0 0.0"},
        {MIDDLE "m_text: a|m_margin: {x: 1, y: 2, z: -3, w: 4}", 0, "11.0 26.0"},
        {MIDDLE "m_text: AV|m_enableKerning: 1", 0, "18.0 20.0"},
        {NEW "m_text: AV|m_enableKerning: 1|m_ActiveFontFeatures: ", 0, "20.0 20.0"},
        {NEW "m_text: AV|m_ActiveFontFeatures: 6e72656b", 0, "18.0 20.0"},
        {MIDDLE "m_text: aa|m_fontStyle: 1", 0, "22.0 20.0"},
        {"m_text: aa|m_fontStyle: 1", 0, "21.0 20.0"},
        {MIDDLE "m_text: a a|m_characterSpacing: 10|m_wordSpacing: 50", 0, "39.0 20.0"},
        {MIDDLE "m_text: aA|m_fontStyle: 32", 0, "18.0 20.0"},
        {MIDDLE "m_text: \"a\\ta\"", 0, "30.0 20.0"},
        {"m_text: \"a\\ta\"", 0, "25.0 20.0"},
        {"m_TextWrappingMode: 3|m_text: 'a '", 0, "15.0 20.0"},
        {MIDDLE "m_text: a|m_enableAutoSizing: 1|m_fontSizeMax: 40", 0, "20.0 40.0"},
        {MIDDLE "m_text: 'a\\na\\u0061'", 0, "20.0 44.0"},
    };
    check_mesh(cases, COUNT(cases));
}

TEST(text_mesh_wraps_at_breaks_and_stacks_its_lines) {
    const text_case cases[] = {
        {MIDDLE "m_text: aa aa", 45, "45.0 20.0"},
        {MIDDLE "m_text: aa aa", 44, "44.0 44.0"},
        {MIDDLE "m_text: aa aa|m_enableWordWrapping: 0", 44, "44.0 20.0"},
        {MIDDLE "m_text: aa aa|m_HorizontalAlignment: 8", 44, "44.0 20.0"},
        {MIDDLE "m_text: aaaaa", 25, "25.0 68.0"},
        {MIDDLE "m_text: a-aaa-a", 35, "35.0 68.0"},
        {MIDDLE "m_text: \"a <nobr>a a</nobr> a\"", 26, "26.0 68.0"},
        {MIDDLE "m_text: 中文。中文。", 25, "25.0 92.0"},
        {MIDDLE "m_text: \"a\\na\"|m_lineSpacing: 50|m_paragraphSpacing: 25", 0, "10.0 59.0"},
        {MIDDLE "m_text: \"a\\n\\n\"", 0, "10.0 44.0"},
        {NEW "m_text: \"a\\n\\n\"", 0, "10.0 20.0"},
        {MIDDLE "m_text: aaaa|m_enableAutoSizing: 1|m_fontSizeMin: 4|m_fontSizeMax: 20", 20, "20.0 10.0"},
    };
    check_mesh(cases, COUNT(cases));
}

TEST(text_mesh_tags_take_no_room_and_may_change_the_size) {
    const text_case cases[] = {
        {MIDDLE "m_text: <COLOR=red>a</color><#fff><u>a", 0, "20.0 20.0"},
        {MIDDLE "m_text: <x>a", 0, "40.0 20.0"},
        {MIDDLE "m_text: <a>|m_isRichText: 0", 0, "30.0 20.0"},
        {MIDDLE "m_text: <noparse><a></noparse><a>", 0, "30.0 20.0"},
        {MIDDLE "m_text: <size=40>a<size=50%>a</size>a</size>a", 0, "55.0 40.0"},
        {MIDDLE "m_text: <size=+20>a", 0, "20.0 40.0"},
        {MIDDLE "m_text: <cspace=1em>aa</cspace><space=3>a", 0, "73.0 20.0"},
        {MIDDLE "m_text: <mspace=7>aa<pos=100>a", 0, "107.0 20.0"},
        {MIDDLE "m_text: <indent=30>a<br>aa", 0, "50.0 44.0"},
        {MIDDLE "m_text: <line-height=200%>a<br>a", 0, "10.0 68.0"},
        {MIDDLE "m_text: a<sub>a", 0, "15.0 20.0"},
        {MIDDLE "m_text: <voffset=1>a", 0, "~10.0 20.0"},
    };
    check_mesh(cases, COUNT(cases));
}

TEST(text_mesh_finds_a_character_in_fallbacks_font_files_and_the_default_asset) {
    const text_case cases[] = {
        {MIDDLE "m_text: zza", 0, "38.0 20.0"},
        {MIDDLE "m_text: q", 0, "10.0 20.0"},
    };
    check_mesh(cases, COUNT(cases));
    const char *dynamic = format("m_fontSize: 20|m_fontAsset: %s", reference(DYNAMIC));
    assert_string_equal(fitted(TEXT_MESH, format(MIDDLE "m_text: q中|%s", dynamic), 0), "28.0 20.0");
    assert_string_equal(fitted(TEXT_MESH, format(MIDDLE "m_text: qq|m_enableKerning: 1|%s", dynamic), 0), "~36.0 20.0");
    assert_string_equal(fitted(TEXT_MESH, MIDDLE "m_text: a|m_fontSize: 20|m_fontAsset: {fileID: 0}", 0), "10.0 20.0");
    assert_int_equal(fitted(TEXT_MESH, format("m_text: a|m_fontAsset: %s", reference(99)), 0)[0], '~');
}

TEST(an_old_font_asset_is_read_too) {
    write_asset(
        "Game/Assets/Old.asset", 9,
        UNITY(document(114, 1,
                       "m_fontInfo: {PointSize: 10, Scale: 2, LineHeight: 12, Ascender: 9, Descender: -2}"
                       "|m_glyphInfoList: [{id: 97, xAdvance: 6, scale: 1}]"
                       "|m_kerningInfo: {kerningPairs: [{AscII_Left: 97, AscII_Right: 97, XadvanceOffset: -1}]}")));
    assert_string_equal(
        fitted(TEXT_MESH, format("m_text: aa|m_enableKerning: 1|m_fontSize: 10|m_fontAsset: %s", reference(9)), 0),
        "22.0 22.0");
}

static const char *legacy(const char *text, const char *data) {
    return format("m_Text: %s|m_FontData: {%s, m_Font: %s}", text, data, reference(FONT));
}

TEST(legacy_text_is_measured_in_whole_pixels) {
    assert_string_equal(fitted(TEXT, legacy("'aa '", "m_FontSize: 13"), 0), "17.0 13.0");
    assert_string_equal(fitted(TEXT, legacy("AV", "m_FontSize: 20"), 0), "18.0 20.0");
    assert_string_equal(fitted(TEXT, legacy("''", "m_FontSize: 20"), 0), "0.0 20.0");
    assert_string_equal(fitted(TEXT, legacy("a", "m_FontSize: 0"), 0), "15.0 30.0");
    assert_string_equal(fitted(TEXT, legacy("\"a\\n\"", "m_FontSize: 20, m_LineSpacing: 2"), 0), "10.0 64.0");
    assert_string_equal(fitted(TEXT, legacy("a-a a-a", "m_FontSize: 20"), 55), "55.0 42.0");
    assert_string_equal(fitted(TEXT, legacy("a~中", "m_FontSize: 20"), 0), "48.0 20.0");
    assert_string_equal(fitted(TEXT, legacy("<size=40>a</size>a", "m_FontSize: 20"), 0), "30.0 40.0");
    assert_string_equal(fitted(TEXT, legacy("<i>a", "m_FontSize: 20"), 0), "40.0 20.0");
    assert_string_equal(fitted(TEXT, legacy("aa", "m_FontSize: 20, m_FontStyle: 1"), 0), "~22.0 20.0");
    assert_string_equal(fitted(TEXT, legacy("a", "m_BestFit: 1, m_MaxSize: 20"), 0), "~10.0 20.0");
}

TEST(so_its_size_follows_the_scale_of_its_canvas) {
    write_fonts();
    hs_world *world = UI_SCENE(script(19, SCALER, "m_UiScaleMode: 1|m_ReferenceResolution: {x: 1280, y: 720}"),
                               ui_object(20, "Label", 10, ""), script(22, TEXT, legacy("aaaa", "m_FontSize: 13")),
                               script(23, FITTER, "m_HorizontalFit: 2|m_VerticalFit: 2"));
    assert_string_equal(size_of(world, "Label"), "28.0 13.0");
    assert_ok(hs_world_resize(world, 2560, 1440));
    assert_string_equal(size_of(world, "Label"), "26.0 13.0");
    hs_world_destroy(world);
}

TEST(a_changed_text_replaces_the_markup_that_spelt_the_old_one) {
    write_fonts();
    hs_world *world =
        UI_SCENE(ui_object(20, "Label", 10, ""), script(22, TEXT, legacy("<size=40>a</size>", "m_FontSize: 20")),
                 script(23, FITTER, "m_HorizontalFit: 2|m_VerticalFit: 2"));
    assert_string_equal(size_of(world, "Label"), "20.0 40.0");
    set(world, "Label", "{graphic: {text: aaa}}");
    assert_string_equal(size_of(world, "Label"), "30.0 20.0");
    hs_world_destroy(world);
}

static const char *column(void) {
    return JOIN(ui_object(20, "Column", 10, "m_SizeDelta: {x: 300, y: 300}"),
                script(22, COLUMN, "m_ChildForceExpandWidth: 0|m_ChildForceExpandHeight: 0"));
}

TEST(several_layout_elements_are_merged_by_priority) {
    hs_world *world = UI_SCENE(column(), ui_object(30, "Item", 20, ""),
                               script(32, ELEMENT, "m_PreferredWidth: 90|m_PreferredHeight: 30"),
                               script(33, ELEMENT, "m_PreferredWidth: 10|m_LayoutPriority: 3"),
                               script(34, ELEMENT, "m_PreferredWidth: 50|m_PreferredHeight: 20|m_LayoutPriority: 2"),
                               script(35, ELEMENT, "m_PreferredHeight: 25|m_LayoutPriority: 2"));
    assert_string_equal(size_of(world, "Item"), "10.0 25.0");
    hs_world_destroy(world);
}

TEST(an_input_field_offers_its_label_and_the_insets_of_its_viewport) {
    write_fonts();
    hs_world *world = UI_SCENE(
        column(), ui_object(30, "Field", 20, ""),
        script(32, TEXT_MESH_FIELD, "m_TextComponent: {fileID: 52}|m_TextViewport: {fileID: 41}"),
        ui_object(40, "Area", 30, "m_AnchorMin: {x: 0, y: 0}|m_AnchorMax: {x: 1, y: 1}|m_SizeDelta: {x: -20, y: -13}"),
        ui_object(50, "Words", 40, STRETCH), script(52, TEXT_MESH, MIDDLE "m_text: aa|m_fontSize: 20"));
    assert_string_equal(size_of(world, "Field"), "40.0 33.0");
    set(world, "Words", "{graphic: {text: aaa}}");
    assert_string_equal(size_of(world, "Field"), "50.0 33.0");
    hs_world_destroy(world);
}

TEST(what_an_approximate_node_displaces_is_approximate) {
    hs_world *world = world_from_ui(
        "{rect: {size_delta: [300, 300]}, stack: {direction: vertical, expand: [false, false]}, children: ["
        "{name: Before, rect: {}}, {rect: {}, approximate: unknown}, {name: After, rect: {}}]},"
        "{rect: {}, grid: {}, children: [{approximate: missing}, {name: Cell, rect: {}}]}");
    assert_string_equal(doubt_about(world, "Before"), "");
    assert_contains(doubt_about(world, "After"), "neighbour");
    assert_contains(doubt_about(world, "Cell"), "neighbour");
    hs_world_destroy(world);
}

TEST(the_box_of_a_labels_words_follows_its_alignment_and_auto_size) {
    write_fonts();
    hs_world *world = UI_SCENE(
        ui_object(20, "Label", 10, "m_SizeDelta: {x: 200, y: 50}"),
        script(22, TEXT_MESH,
               "m_text: aa|m_HorizontalAlignment: 4|m_VerticalAlignment: 512|m_enableAutoSizing: 1|m_fontSizeMax: 72"));
    hs_box box;
    assert_ok(hs_node_words_box(world, find(world, "Label"), &box));
    assert_near(box.left, 50, 0.1);
    assert_near(box.right, 100, 0.1);
    assert_near(box.top, 25, 0.1);
    set(world, "Label", "{graphic: {text: ' '}}");
    assert_status(hs_node_words_box(world, find(world, "Label"), &box), HS_ERROR_NOT_FOUND);
    hs_world_destroy(world);
}

static void count_warning(void *user, const hs_error *warning) {
    assert_contains(warning->message, "a stand-in is used");
    ++*(int *)user;
}

static hs_world *world_with_font(const char *file, const char *rules, void *warnings) {
    const char *label = format("{rect: {}, size_fitter: {horizontal: preferred}, graphic: {text: AVa, offers_size: "
                               "true}, font: {rules: %s, file: %s}",
                               rules, file);
    const char *scene = format("hitscope: 1\nnodes: [{canvas: {}, children: [%s, name: Label}, %s}]}]\n", label, label);
    hs_world_def def = hs_world_def_defaults();
    def.logger = (hs_logger){count_warning, warnings};
    return world_from_def(scratch_path("scene.yaml"), scene, strlen(scene), def);
}

TEST(a_damaged_font_costs_one_warning_and_a_stand_in) {
    write_scratch("junk.ttf", "version https://git-lfs.github.com/spec/v1\n");
    const char *cases[][2] = {{"junk.ttf", "legacy"}, {"lost.ttf", "legacy"}, {"junk.ttf", "text_mesh_new"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        int warnings = 0;
        hs_world *world = world_with_font(cases[i][0], cases[i][1], &warnings);
        assert_string_equal(size_of(world, "Label"), "~21.0 100.0");
        assert_int_equal(warnings, 1);
        hs_world_destroy(world);
    }
}

TEST(no_byte_of_a_font_file_can_lead_outside_it) {
    enum { SIZE = 412 };
    uint8_t bytes[SIZE];
    FILE *file = fopen(write_font_file("whole.ttf", 8, 500, 'z', ""), "rb");
    assert_int_equal(fread(bytes, 1, SIZE, file), SIZE);
    fclose(file);
    for (int i = 0; i < SIZE; i++) {
        int warnings = 0;
        bytes[i] ^= 0xff;
        write_scratch_bytes("hurt.ttf", bytes, SIZE);
        bytes[i] ^= 0xff;
        hs_world *world = world_with_font("hurt.ttf", "legacy", &warnings);
        assert_true(isfinite(placement_of(world, "Label").size.x));
        assert_in_range(warnings, 0, 1);
        hs_world_destroy(world);
    }
}

TEST(a_converted_scene_measures_as_the_original) {
    write_fonts();
    hs_world *world =
        UI_SCENE(ui_object(20, "Label", 10, ""), script(22, TEXT_MESH, MIDDLE "m_text: z<size=40>a|m_fontSize: 20"),
                 script(23, FITTER, "m_HorizontalFit: 2|m_VerticalFit: 2"));
    assert_ok(hs_document_save(hs_world_document(world), scratch_path("out/converted.yaml"), NULL, NULL));
    hs_world_destroy(world);
    world = world_from_file(scratch_path("out/converted.yaml"));
    assert_string_equal(size_of(world, "Label"), "34.0 40.0");
    hs_world_destroy(world);
}
