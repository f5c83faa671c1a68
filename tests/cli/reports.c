#include "support/programs.h"

static const char SCENE[] = "hitscope: 1\n"
                            "nodes:\n"
                            "- {name: Gate, collider: {trigger: true}}\n"
                            "- {name: Crate, collider: {}, body: {motion: kinematic}}\n"
                            "- name: HUD\n"
                            "  canvas: {}\n"
                            "  graphic_raycaster: {}\n"
                            "  children:\n"
                            "  - {name: Play, widget: {size: [160, 40]}, graphic: {}, handles: [click]}\n"
                            "  - {name: Veil, active: false, rect: {}, graphic: {color: '#00000000'}}\n";

static const char *report(const char *command, const char *rest) {
    write_scratch("menu.yaml", SCENE);
    const outcome run = shell("cd $SCRATCH && \"$HITSCOPE\" %s menu.yaml %s", command, rest);
    assert_int_equal(run.status, 0);
    assert_string_equal(run.err, "");
    return run.out;
}

TEST(tree_lists_every_node_active_or_not) {
    const char *out = report("tree", "--json");
    assert_int_equal(count_occurrences(out, "\n"), 5);
    assert_contains(out,
                    "{\"type\": \"node\", \"node\": \"HUD/Veil\", \"active\": false, \"active_in_hierarchy\": false, "
                    "\"components\": [\"rect\", \"graphic\"], \"source\": \"menu.yaml:10\"}\n");
    assert_contains(report("tree", ""), "\n  Play  widget, graphic, handles\n");
}

TEST(layout_lists_active_rectangles_at_the_given_size) {
    const char *out = report("layout", "--json --size 800x600");
    assert_contains(
        out, "{\"node\": \"HUD/Play\", \"position\": [0, 0, 0], \"size\": [160, 40], \"screen\": [320, 280, 480, 320]");
    assert_lacks(out, "Veil");
    assert_contains(report("layout", "--size 800x600"), "320, 280, 480, 320");
}

TEST(pick_gives_a_record_for_each_point_and_a_why) {
    const char *out = report("pick", "--json --at 640,360 --at 1.5,2 --why Play --activate Veil");
    assert_contains(out, "\"hits\": [{\"node\": \"HUD/Veil\", \"raycaster\": \"graphic\", \"module\": \"HUD\"");
    assert_contains(out, "\"decided_by\": \"depth\"}, {\"node\": \"HUD/Play\"");
    assert_contains(out, "\"node\": \"HUD/Play\", \"verdict\": \"beaten\", \"rule\": \"depth\", \"by\": \"HUD/Veil\", "
                         "\"handler\": null, \"outcome\": \"lost\", \"source\": \"menu.yaml:10\"");
    assert_contains(out, "{\"type\": \"pick\", \"at\": [1.5, 2], \"hits\": []");
    assert_contains(report("pick", "--why Play"), "HUD/Play is the top hit and gets the click");
}

TEST(play_prints_events_and_reports_in_order) {
    write_scratch("script.yaml", "[move: [640, 360], press: left, release: left, destroy: Crate, bodies: {}]");
    const char *out = report("play", "script.yaml --json");
    const char *const expected[] = {
        "{\"type\": \"trigger\", \"event\": \"enter\", \"trigger\": \"Gate\", \"other\": \"Crate\", \"step\": 1",
        "\"event\": \"stay\"", "{\"type\": \"pointer\", \"event\": \"click\", \"node\": \"HUD/Play\", \"frame\": 3",
        "\"reason\": \"destroyed\"", "{\"type\": \"bodies\", \"bodies\": []}\n"};
    for (size_t i = 0; i < COUNT(expected); i++) {
        assert_contains(out, expected[i]);
        out = strstr(out, expected[i]);
    }
    assert_contains(report("play", "script.yaml"), "Unity");
}

TEST(convert_writes_a_file_with_the_same_answers) {
    report("convert", "-o copy.yaml");
    assert_string_equal(hitscope("layout $SCRATCH/copy.yaml --json").out, report("layout", "--json"));
}

TEST(control_characters_in_names_never_reach_the_terminal) {
    const char *path =
        write_scratch("evil.yaml", "hitscope: 1\nnodes: [{name: \"a\\e[2J\\x9b\\a\", canvas: {}, graphic: {},"
                                   " graphic_raycaster: {}}]");
    const char *const commands[] = {"tree", "layout", "pick --at 1,1", "tree --json", "pick --why nobody"};
    for (size_t i = 0; i < COUNT(commands); i++) {
        const outcome run = hitscope("%s %s", commands[i], path);
        const char *all = format("%s%s", run.out, run.err);
        assert_true(strlen(all) > 10);
        assert_null(strpbrk(all, "\x1b\a\x9b"));
    }
}
