// What `hitscope check` makes of a whole project: what ships, its screens, its states, and the team's settings.
#include "support/unity_text.h"

#define CLEAR "m_Color: {r: 0, g: 0, b: 0, a: 0}"

static const char *veil(int id, int parent) {
    return JOIN(ui_object(id, "Veil", parent, STRETCH), script(id + 2, IMAGE, CLEAR));
}

static const char *scene_of(const char *objects) {
    return UNITY(overlay(), event_system(900, "", ""), objects);
}

static const char *sound_scene(void) {
    return scene_of(button(20, "Buy", 10, ""));
}

static const char *veiled_scene(void) {
    return scene_of(JOIN(button(20, "Buy", 10, ""), veil(30, 10)));
}

// Its button is on a screen of 16:9, and off a wider one.
static const char *low_scene(void) {
    return scene_of(JOIN(script(14, SCALER, "m_UiScaleMode: 1|m_ReferenceResolution: {x: 1280, y: 720}"),
                         button(20, "Buy", 10, "m_AnchoredPosition: {x: 0, y: -300}")));
}

static const char *hidden_page(int id, const char *name) {
    return ui_object(id, format("%s|m_IsActive: 0", name), 10, STRETCH);
}

static void write_build(const char *project, const char *scene) {
    write_scratch(format("%s/ProjectSettings/EditorBuildSettings.asset", project),
                  UNITY(document(1045, 1, format("m_Scenes:|- enabled: 1|  path: Assets/%s", scene))));
}

static void write_player(const char *project, const char *fields) {
    write_scratch(format("%s/ProjectSettings/ProjectSettings.asset", project), UNITY(document(129, 1, fields)));
}

static void write_code(const char *name, int asset, const char *members) {
    write_asset(name, asset, format("using UnityEngine;\nclass Menu : MonoBehaviour {\n%s\n}\n", members));
}

TEST(only_what_ships_can_fail_unless_it_is_named) {
    write_asset("Ship/Assets/Main.unity", 1, sound_scene());
    write_asset("Ship/Assets/Demo.unity", 2,
                JOIN(veiled_scene(), script(15, guid(9), format("row: {fileID: 10, guid: %s}", guid(3)))));
    write_asset("Ship/Assets/Row.prefab", 3, UNITY(button(10, "Row", 0, ""), veil(20, 10), script(23, BUTTON, "")));
    write_build("Ship", "Main.unity");
    const outcome run = hitscope("check $SCRATCH/Ship");
    assert_int_equal(run.status, 0);
    assert_contains(run.out, "Passed over 2 files that are no part of the build: Demo.unity, Row.prefab.");
    assert_contains(hitscope("check $SCRATCH/Ship -v --json").out, "\"excuse\": \"not_shipped\"");
    assert_int_equal(hitscope("check $SCRATCH/Ship/Assets/Demo.unity").status, 1);

    // The scene ships then. Its prefab is only held in a field, which is not enough.
    write_code("Ship/Assets/Menu.cs", 4, "void Go() { Load(\"Demo\"); }");
    assert_contains(hitscope("check $SCRATCH/Ship").out, "1 failure in 3 files");
    write_code("Ship/Assets/Menu.cs", 4, "");
    write_asset("Ship/Assets/Group.asset", 5, UNITY(document(114, 1, format("m_Entries:|- m_GUID: %s", guid(2)))));
    assert_contains(hitscope("check $SCRATCH/Ship").out, "1 failure in 3 files");
}

TEST(a_scene_is_not_shipped_by_a_script_that_only_it_has) {
    const char *menu = script(15, guid(4), "");
    write_code("Vendor/Assets/Menu.cs", 4, "void Go() { Load(\"Demo\"); }");
    write_asset("Vendor/Assets/Demo.unity", 2, JOIN(veiled_scene(), menu));
    write_asset("Vendor/Assets/Main.unity", 1, sound_scene());
    write_build("Vendor", "Main.unity");
    assert_contains(hitscope("check $SCRATCH/Vendor").out, "no part of the build: Demo.unity.");
    write_asset("Vendor/Assets/Main.unity", 1, JOIN(sound_scene(), menu));
    assert_contains(hitscope("check $SCRATCH/Vendor").out, "1 failure in 2 files");
}

TEST(a_scene_that_is_unticked_in_the_build_list_is_not_shipped_by_its_name) {
    write_code("Ticks/Assets/Menu.cs", 4, "void Go() { Load(\"Old\"); }");
    write_asset("Ticks/Assets/Old.unity", 2, veiled_scene());
    write_asset("Ticks/Assets/Main.unity", 1, JOIN(sound_scene(), script(15, guid(4), "")));
    write_build("Ticks", "Main.unity");
    assert_contains(hitscope("check $SCRATCH/Ticks").out, "1 failure in 2 files");
    write_build("Ticks", "Main.unity|- enabled: 0|  path: Assets/Old.unity");
    const outcome run = hitscope("check $SCRATCH/Ticks");
    assert_int_equal(run.status, 0);
    assert_contains(run.out, "no part of the build: Old.unity.");
}

TEST(a_prefab_is_judged_where_it_is_used_and_its_line_of_a_baseline_holds_there) {
    write_asset("Held/Assets/Parts/Page.prefab", 1,
                UNITY(ui_object(10, "Page", 0, STRETCH), button(20, "Buy", 10, ""), veil(30, 10)));
    write_asset("Held/Assets/Main.unity", 2, scene_of(instance(100, 1, 10, change(10, "m_Name", "Shop"), "")));
    const outcome run = hitscope("check $SCRATCH/Held");
    assert_contains(run.out, "blocked: Canvas/Shop/Buy");
    assert_contains(run.out, "1 failure in 1 file");
    assert_contains(hitscope("check $SCRATCH/Held/Assets/Parts").out, "blocked: Page/Buy");
    write_scratch("Held/old",
                  "hitscope-baseline 1\nblocked \"Assets/Parts/Page.prefab\" \"Page/Buy\" by \"Page/Veil\"\n");
    assert_int_equal(hitscope("check $SCRATCH/Held --baseline $SCRATCH/Held/old").status, 0);
}

static const char *sizes_with(const char *fields) {
    write_player("Sized", format("defaultScreenWidth: 1280|defaultScreenHeight: 720|%s", fields));
    return hitscope("check %s", write_scratch("Sized/Assets/Main.unity", low_scene())).out;
}

TEST(the_screens_come_from_the_settings_and_the_scripts) {
    assert_contains(sizes_with("fullscreenMode: 3|resizableWindow: 0"), "Sizes: 1280x720.");
    assert_contains(sizes_with("fullscreenMode: 1"), "Sizes: 16:9, 16:10, 21:9, 4k.");
    assert_contains(sizes_with("fullscreenMode: 1"),
                    "On the Canvas Scaler of Canvas, set Screen Match Mode to Expand.");
    assert_contains(sizes_with("defaultScreenOrientation: 0"),
                    "Sizes: tablet-portrait, phone-portrait, small-phone-portrait.");
    const char *names = "companyName: Big Pig|productName: My Game|applicationIdentifier:|  Android: ";
    assert_lacks(sizes_with(format("%scom.BigPig.MyGame", names)), "tablet");
    assert_contains(sizes_with(format("%sorg.pig.game", names)), "tablet-portrait");
    write_code("Sized/Assets/Menu.cs", 1, "void Start() { Screen.SetResolution(800, 450, false); }");
    assert_contains(sizes_with("fullscreenMode: 1"), "Sizes: 800x450.");
}

TEST(a_teams_settings_give_way_to_flags) {
    write_scratch("Team/Assets/Main.unity", low_scene());
    write_scratch("Team/Assets/Vendor/Demo.unity", veiled_scene());
    write_scratch("Team/.hitscope.yaml", "\xef\xbb\xbfsizes: [16:9, 1280x800]\r\nignore: [Assets/Ven*]\r\n");
    const outcome run = hitscope("check $SCRATCH/Team");
    assert_int_equal(run.status, 0);
    assert_contains(run.out, "Passed over 1 file that .hitscope.yaml ignores: Demo.unity.");
    assert_int_equal(hitscope("check $SCRATCH/Team --sizes 21:9").status, 1);
    write_scratch("Team/.hitscope.yaml", "ignore: [Assets/Vendor/]\nrules: {off_screen: note}\n");
    assert_int_equal(hitscope("check $SCRATCH/Team").status, 0);
    assert_int_equal(hitscope("check $SCRATCH/Team --rule off_screen=fail").status, 1);
    write_scratch("Team/.hitscope.yaml", "ignore: [Assets/Vend]\nrules: {off_screen: off}\n");
    assert_int_equal(hitscope("check $SCRATCH/Team").status, 1);
    write_scratch("Team/.hitscope.yaml", "# sizes: [16:9]\n");
    assert_int_equal(hitscope("check $SCRATCH/Team").status, 1);
}

TEST(a_fault_in_the_teams_settings_has_its_line) {
    static const char *const cases[][2] = {
        {"sizes: [16:9]\nignroe: []\n", ".hitscope.yaml:2:1: "},
        {"sizes: [huge]\n", ".hitscope.yaml:1:9: a size"},
        {"rules: {blokced: off}\n", "\"blocked\""},
        {"rules:\n  blocked: loud\n", ".hitscope.yaml:2:12: "},
        {"states:\n  Assets/Gone.unity: {}\n", ".hitscope.yaml:2:3: there is no file Assets/Gone.unity"},
        {"states:\n  Assets/Main.unity:\n    Shop: [{press: Buy}]\n", ".hitscope.yaml:3:13: "},
    };
    write_scratch("Faulty/Assets/Main.unity", sound_scene());
    for (size_t i = 0; i < COUNT(cases); i++) {
        write_scratch("Faulty/.hitscope.yaml", cases[i][0]);
        const outcome run = hitscope("check $SCRATCH/Faulty");
        assert_int_equal(run.status, 2);
        assert_contains(run.err, cases[i][1]);
    }
}

static const char *findings_of(const char *project, const char *scene) {
    write_scratch(format("%s/Assets/Main.unity", project), scene);
    return hitscope("check $SCRATCH/%s -v --json --sizes 16:9 --rule click_eater=off", project).out;
}

TEST(in_a_guessed_state_only_a_cause_inside_the_page_fails) {
    const char *page = JOIN(hidden_page(20, "Shop"), button(30, "Buy", 20, ""));
    const char *inside = findings_of("Guess", scene_of(JOIN(page, veil(40, 20))));
    assert_contains(inside, "\"state\": \"Shop\", \"steps\": [\"--activate\", \"Canvas/Shop\"]");
    assert_contains(inside, "\"controls\": 1, \"checked\": 1, \"failures\": 1");
    const char *outside = findings_of("Guess", scene_of(JOIN(page, veil(40, 10))));
    assert_contains(outside, "\"excuse\": \"guessed\"");
    assert_contains(outside, "\"failures\": 0");
    write_scratch("Guess/.hitscope.yaml", "states: {Assets/Main.unity: {Ours: [activate: Shop]}}\n");
    assert_contains(findings_of("Guess", scene_of(JOIN(page, veil(40, 10)))), "\"failures\": 1");
}

TEST(a_script_excuses_only_what_it_would_cure) {
    const char *objects = JOIN(ui_object(20, "Page", 10, STRETCH), button(30, "Buy", 20, ""), veil(40, 20));
    write_code("Code/Assets/Menu.cs", 1, "public GameObject it;\nvoid Update() { it.SetActive(Time.time > 2); }");
    const char *parted = findings_of("Code", scene_of(JOIN(objects, script(15, guid(1), "it: {fileID: 40}"))));
    assert_contains(parted, "\"excuse\": \"scripted\"");
    assert_contains(parted, "Menu.cs:4\"");
    assert_contains(findings_of("Code", scene_of(JOIN(objects, script(15, guid(1), "it: {fileID: 20}")))),
                    "\"failures\": 1");
    const char *old = JOIN(hidden_page(50, "Old"), button(60, "Sell", 50, ""), veil(70, 50),
                           button(80, "Buy", 10, "m_AnchoredPosition: {x: 300, y: 0}"));
    assert_contains(findings_of("Code", scene_of(JOIN(old, script(15, guid(1), "it: {fileID: 80}")))),
                    "\"excuse\": \"unused\"");
    assert_contains(findings_of("Code", scene_of(JOIN(old, script(15, guid(1), "it: {fileID: 50}")))),
                    "\"failures\": 1");
}

TEST(one_veil_is_one_entry) {
    const char *buttons = "";
    for (int i = 0; i < 7; i++)
        buttons = JOIN(
            buttons, button(100 + 10 * i, format("B%d", i), 10, format("m_AnchoredPosition: {x: %d, y: 0}", i * 110)));
    const outcome run = hitscope("check %s --sizes 16:9",
                                 write_scratch("Many/Assets/Main.unity", scene_of(JOIN(buttons, veil(800, 10)))));
    assert_int_equal(count_occurrences(run.out, "blocked:"), 1);
    assert_contains(run.out, "likewise Canvas/B1, Canvas/B2, Canvas/B3, Canvas/B4 and 2 more");
    assert_contains(run.out, "7 failures in 1 file (7 clickable nodes, 1 size). They have 1 cause.");
}

TEST(a_cause_leads_with_its_nearest_finding_and_the_page_has_the_steps) {
    const char *low = "m_AnchoredPosition: {x: 0, y: -320}|m_SizeDelta: {x: 100, y: 40}";
    const char *path =
        write_scratch("Near/Assets/Main.unity",
                      scene_of(JOIN(script(14, SCALER, "m_UiScaleMode: 1|m_ReferenceResolution: {x: 1280, y: 720}"),
                                    hidden_page(20, "Shop"), button(30, "Sell", 20, low), button(40, "Buy", 10, low))));
    const outcome run = hitscope("check %s --sizes 21:9 --html $SCRATCH/near.html", path);
    assert_contains(run.out, "off_screen: Canvas/Buy");
    assert_contains(run.out, "likewise Canvas/Shop/Sell");
    assert_contains(read_text(scratch_path("near.html")), "--activate Canvas/Shop");
    assert_contains(hitscope("pick %s --size 21:9 --why Buy", path).out,
                    "Canvas/Buy is outside the screen at this size");
    assert_contains(hitscope("pick %s --why Buy --at -5,60", path).out, "the point is off the screen");
}

TEST(a_step_over_a_folder_applies_where_its_node_is) {
    write_scratch("Steps/Assets/A.unity", sound_scene());
    write_scratch("Steps/Assets/B.unity", veiled_scene());
    assert_int_equal(hitscope("check $SCRATCH/Steps --deactivate Veil").status, 0);
    assert_int_equal(hitscope("check $SCRATCH/Steps/Assets/A.unity --deactivate Veil").status, 2);
    const outcome run = hitscope("check $SCRATCH/Steps --activate Vail");
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "--activate: no file that was checked has \"Vail\"");
}

TEST(a_run_that_checks_nothing_does_not_read_as_a_pass) {
    const char *toolkit = component(114, 12, "m_Script: {fileID: 19102, guid: 0000000000000000e000000000000000}");
    const outcome run =
        hitscope("check %s", write_scratch("Kit/Assets/Main.unity", UNITY(object(10, "HUD", 0, ""), toolkit)));
    assert_contains(run.out, "No control was checked in 1 file.");
    assert_contains(run.out, "Main.unity:10: HUD is a UI Toolkit document, which is not read");
    assert_int_equal(run.status, 2);
    assert_contains(hitscope("pick $SCRATCH/Kit/Assets/Main.unity --at 1,1").err, "UI Toolkit");
}
