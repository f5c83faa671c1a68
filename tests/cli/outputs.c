#include "support/programs.h"

static const char SCENE[] = "hitscope: 1\nnodes: [{name: Mine}]\n";

static const char *const writers[] = {"check shop --html", "check shop --junit", "check shop --write-baseline",
                                      "shot shop -o",      "convert shop -o",    "shop --record"};

TEST(no_writer_replaces_a_file_of_another_kind) {
    const char *strangers[] = {"my notes\n", "<!doctype html>\n<title>My page</title>\n", "- wait: 1\n",
                               "<?xml version=\"1.0\"?>\n<testsuites name=\"pytest\"/>\n",
                               "hitscope:\n  script: make\n"};
    for (size_t i = 0; i < COUNT(writers); i++) {
        for (size_t j = 0; j < COUNT(strangers); j++) {
            const char *path = write_scratch("mine.txt", strangers[j]);
            const outcome run = hitscope("%s %s", writers[i], path);
            assert_int_equal(run.status, 2);
            assert_contains(run.err, "mine.txt: this is not ");
            assert_string_equal(run.out, "");
            assert_string_equal(read_text(path), strangers[j]);
        }
    }
}

TEST(a_glob_after_a_report_flag_costs_no_scene) {
    write_scratch("glob/one.yaml", SCENE);
    write_scratch("glob/two.yaml", SCENE);
    assert_int_equal(hitscope("check --html $SCRATCH/glob/*.yaml").status, 2);
    assert_string_equal(read_text(scratch_path("glob/one.yaml")), SCENE);
}

TEST(each_writer_replaces_an_empty_file_and_its_own_output) {
    for (size_t i = 0; i + 1 < COUNT(writers); i++) {
        const char *path = write_scratch("again", "");
        for (int run = 0; run < 2; run++)
            assert_int_not_equal(hitscope("%s %s --size 320x240", writers[i], path).status, 2);
        assert_string_not_equal(read_text(path), "");
    }
}

TEST(a_recording_of_the_first_release_may_be_recorded_over) {
    const char *path = write_scratch("old.yaml", read_text("tests/data/format-1/recording.yaml"));
    assert_lacks(hitscope("--record %s no-such-scene.yaml", path).err, "this is not");
}

TEST(a_picture_of_a_unity_project_is_not_an_earlier_shot) {
    const char *path = write_scratch("Assets/Hero.png", "\x89PNG\r\n\x1a\n");
    write_scratch("Assets/Hero.png.meta", "guid: 1\n");
    assert_int_equal(hitscope("shot shop -o %s", path).status, 2);
    assert_string_equal(read_text(path), "\x89PNG\r\n\x1a\n");
}

TEST(two_reports_cannot_share_a_file) {
    const outcome run = hitscope("check shop --html $SCRATCH/both --junit $SCRATCH/./both");
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "both name");
    assert_null(read_text(scratch_path("both")));
}

TEST(characters_that_reorder_text_are_never_printed_raw) {
    const char *path = write_scratch("turned.yaml", "hitscope: 1\nnodes: [{name: \"a\\u202eb\\u200fc\\u2066\"}]\n");
    const char *commands[] = {"tree", "tree --json", "convert -o -"};
    for (size_t i = 0; i < COUNT(commands); i++)
        assert_contains(hitscope("%s %s", commands[i], path).out, "a\\u202eb\\u200fc\\u2066");
}

TEST(a_converted_prefab_keeps_its_context_note) {
    const char *prefab = write_scratch(
        "Bare.prefab", "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n"
                       "--- !u!1 &1\nGameObject:\n  m_Name: Popup\n"
                       "--- !u!224 &2\nRectTransform:\n  m_GameObject: {fileID: 1}\n"
                       "--- !u!223 &3\nCanvas:\n  m_GameObject: {fileID: 1}\n  m_RenderMode: 0\n"
                       "--- !u!114 &4\nMonoBehaviour:\n  m_GameObject: {fileID: 1}\n"
                       "  m_Script: {fileID: 11500000, guid: fe87c0e1cc204ed48ad3b37840f39efc, type: 3}\n"
                       "--- !u!114 &5\nMonoBehaviour:\n  m_GameObject: {fileID: 1}\n"
                       "  m_Script: {fileID: 11500000, guid: 4e29b1a8efbd4b44bb3f3716e73f07ff, type: 3}\n");
    assert_int_equal(hitscope("convert %s -o $SCRATCH/bare.yaml", prefab).status, 0);
    const char *files[] = {prefab, scratch_path("bare.yaml")};
    for (size_t i = 0; i < COUNT(files); i++) {
        const outcome run = hitscope("check --json -v %s", files[i]);
        assert_int_equal(run.status, 0);
        assert_contains(run.out, "\"context\"");
    }
}

TEST(a_baseline_is_read_with_any_line_ends) {
    assert_int_equal(hitscope("check shop --write-baseline $SCRATCH/lf").status, 0);
    shell("tr '\\n' '\\r' < $SCRATCH/lf > $SCRATCH/cr; sed 's/$/\\r/' $SCRATCH/lf > $SCRATCH/crlf");
    assert_int_equal(hitscope("check shop -j1").status, 1);
    assert_int_equal(hitscope("check shop -j1 --baseline $SCRATCH/cr").status, 0);
    assert_int_equal(hitscope("check shop -j=2 --baseline $SCRATCH/crlf").status, 0);
}

TEST(an_old_baseline_with_a_raw_reordering_character_still_accepts_its_failure) {
    const char *scene =
        write_scratch("raw.yaml", "hitscope: 1\nnodes: [{name: UI, canvas: {}, children: "
                                  "[{name: \"a\\u202eb\", rect: {}, graphic: {}, handles: [click]}]}]\n");
    assert_int_equal(hitscope("check %s --write-baseline $SCRATCH/new", scene).status, 0);
    shell("sed 's/\\\\u202e/\\xe2\\x80\\xae/' $SCRATCH/new > $SCRATCH/old");
    assert_string_not_equal(read_text(scratch_path("old")), read_text(scratch_path("new")));
    assert_int_equal(hitscope("check %s --baseline $SCRATCH/old", scene).status, 0);
}
