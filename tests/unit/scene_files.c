#include "support/programs.h"
#include "support/worlds.h"

#include <locale.h>

static const char CLEAN[] = "hitscope: 1\n"
                            "nodes:\n"
                            "  - name: 门 Gate\n"
                            "    position: [1000, 0.5, -2]\n"
                            "    color: \"#3b82f6\"\n"
                            "    collider: {shape: sphere, trigger: true}\n"
                            "  - name: Twin\n"
                            "    collider: {shape: sphere, trigger: true}\n";

// What the bytes come to, written out again.
static const char *meaning_of(const char *bytes, size_t size) {
    hs_world *world = world_from_def("test.yaml", bytes, size, hs_world_def_defaults());
    hs_text text = {0};
    assert_ok(hs_document_write(hs_world_document(world), NULL, &text));
    hs_world_destroy(world);
    return keep_text(&text);
}

static const char *meaning(const char *text) {
    return meaning_of(text, strlen(text));
}

static const char *replaced(const char *text, const char *old, const char *new) {
    const char *at = strstr(text, old);
    return at ? format("%.*s%s%s", (int)(at - text), text, new, replaced(at + strlen(old), old, new)) : text;
}

TEST(files_as_people_save_them_mean_the_same) {
    static const char *const changes[][2] = {
        {"hitscope", "\xef\xbb\xbfhitscope"},
        {"\n", "\r\n"},
        {"\n", "  # a comment\n\n"},
        {"hitscope", "%YAML 1.1\n---\nhitscope"},
        {"true", "True"},
        {"true", "yes"},
        {"true", "on"},
        {"1000", "1e3"},
        {"0.5", ".5"},
        {"0.5", "\"0.5\""},
        {"1000", "+1000.0"},
        {"position", "Position"},
        {"sphere", "SPHERE"},
        {"3b82f6", "3B82F6"},
    };
    const char *expected = meaning(CLEAN);
    assert_contains(expected, "[1000, 0.5, -2]");
    for (size_t i = 0; i < COUNT(changes); i++) {
        assert_contains(CLEAN, changes[i][0]);
        assert_string_equal(meaning(replaced(CLEAN, changes[i][0], changes[i][1])), expected);
    }
    assert_string_equal(meaning_of(CLEAN, sizeof CLEAN - 2), expected);
}

TEST(aliases_merges_and_json_mean_the_same) {
    assert_string_equal(meaning("hitscope: 1\ntemplates: [&base {collider: &ball {shape: sphere, trigger: true}}]\n"
                                "nodes: [{name: 门 Gate, position: [1000, 0.5, -2], color: '#3b82f6', collider: *ball},"
                                " {<<: *base, name: Twin}]"),
                        meaning(CLEAN));
    assert_string_equal(meaning("{\n\t\"hitscope\": 1,\n\t\"nodes\": [{\"name\": \"\\u95e8 \\ud83d\\ude00\"}]\n}"),
                        meaning("hitscope: 1\nnodes: [{name: 门 😀}]"));
}

TEST(utf16_means_the_same_with_or_without_its_mark) {
    static const uint16_t text[] = u"\ufeffhitscope: 1\r\nnodes: [{name: 门}]";
    for (size_t high = 0; high < 2; high++) {
        char bytes[sizeof text];
        for (size_t i = 0; i < COUNT(text); i++) {
            bytes[2 * i + high] = (char)(text[i] >> 8);
            bytes[2 * i + !high] = (char)text[i];
        }
        assert_string_equal(meaning_of(bytes, sizeof bytes - 2), meaning("hitscope: 1\nnodes: [{name: 门}]"));
        assert_string_equal(meaning_of(bytes + 2, sizeof bytes - 4), meaning("hitscope: 1\nnodes: [{name: 门}]"));
    }
}

TEST(a_decimal_comma_locale_changes_nothing) {
    const char *scene = replaced(CLEAN, "-2", "1.2345678901234567890123e-7"), *expected = meaning(scene);
    assert_int_equal(shell("localedef -i de_DE -f ISO-8859-1 $SCRATCH/comma").status, 0);
    static char setting[256];
    snprintf(setting, sizeof setting, "LOCPATH=%s", scratch_folder());
    putenv(setting);
    assert_non_null(setlocale(LC_NUMERIC, "comma"));
    const char *half = format("%g", 0.5), *found = meaning(scene);
    setlocale(LC_NUMERIC, "C");
    assert_string_equal(half, "0,5");
    assert_string_equal(found, expected);
}

TEST(each_slip_is_named_with_its_line_and_column) {
    static const char *const cases[][4] = {
        {"    position", "\tposition", "4:1: ", "tab"},
        {"\"#3b82f6\"", "#3b82f6", "5:12: ", "quote the colour"},
        {"[1000, 0.5, -2]", "[0,5, 1, 2]", "4:16: ", "decimal"},
        {"color: \"#3b82f6\"", "position: [0, 0, 0]", "5:5: ", "repeated; it is first on line 4"},
        {"position", "postion", "4:5: ", "\"position\""},
        {"sphere", "spere", "6:23: ", "sphere"},
        {"hitscope: 1", "hitscope: 2", "1:11: ", "newer"},
        {"hitscope: 1\n", "", "1:1: ", "not a scene file"},
        {"1000", ".nan", "4:16: ", "finite"},
        {"1000", "2e9", "4:16: ", "1e9"},
        {"shape: sphere", "radius: 0", "6:24: ", "radius"},
        {"hitscope: 1",
         "hitscope:\xc2\xa0"
         "1",
         "1:10: ", "no-break space"},
        {"    position", "  \xc2\xa0 position", "4:3: ", "no-break space"},
        {"hitscope: 1", "```yaml\nhitscope: 1", "1:1: ", "Markdown"},
        {"门", "\xe9", "3:11: ", "UTF-8"},
        {"  - name: Twin", "<<<<<<< HEAD\n  - name: Twin", "7:1: ", "merge conflict"},
        {"color: \"#3b82f6\"", "physics_raycaster: {}", "5:5: ", "camera"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const char *message = refusal("test.yaml", replaced(CLEAN, cases[i][0], cases[i][1]));
        assert_contains(format("^%s", message), format("^%s", cases[i][2]));
        assert_contains(message, cases[i][3]);
    }
}

TEST(a_missing_or_ambiguous_reference_is_named) {
    const char *scene =
        "hitscope: 1\nnodes:\n- {name: A, children: [{name: Twin}]}\n- {name: B, children: [{name: Twin}]}\n"
        "- {widget: {}, anchors: {target: REF, left: {}}}";
    const char *message = refusal("test.yaml", replaced(scene, "REF", "Twin"));
    assert_contains(message, "5:34: ");
    assert_contains(message, "A/Twin");
    assert_contains(message, "B/Twin");
    message = refusal("test.yaml", replaced(scene, "REF", "Nobody"));
    assert_contains(message, "5:34: ");
    assert_contains(message, "Nobody");
}

TEST(a_newer_version_is_blamed_before_its_unknown_keys) {
    assert_contains(refusal("test.yaml", "nodes: [{hologram: {}}]\nhitscope: 7"), "format version 7");
}

TEST(paths_number_siblings_and_escape_names) {
    hs_world *world =
        world_from_nodes("{name: 'a/b', children: [{name: X}, {name: X}, {name: 'X[1]'}, {name: 'c\\d'}]}");
    const char *paths[] = {"a\\/b", "a\\/b/X", "a\\/b/X[1]", "a\\/b/X\\[1]", "a\\/b/c\\\\d"};
    hs_node node = hs_world_first_node(world);
    for (size_t i = 0; i < COUNT(paths); i++, node = hs_node_next(world, node)) {
        assert_string_equal(path_of(world, node), paths[i]);
        assert_true(hs_node_equal(find(world, paths[i]), node));
    }
    hs_world_destroy(world);
}

static void note_property(void *user, const hs_property *property) {
    hs_text_printf(user, "%s.%s.%s=%s\n", property->component ? property->component : "",
                   property->group ? property->group : "", property->key, property->value);
}

static const char *every_property(hs_world *world) {
    hs_text text = {0};
    for (hs_node node = hs_world_first_node(world); !hs_node_is_null(node); node = hs_node_next(world, node))
        assert_ok(hs_node_visit_properties(world, node, note_property, &text));
    return keep_text(&text);
}

TEST(every_built_in_scene_is_written_as_the_same_scene) {
    const file_list files = files_in("assets/scenes", ".yaml");
    for (size_t i = 0; i < files.count; i++) {
        hs_world *first = world_from_file(files.paths[i]);
        const char *copy = scratch_path(format("copy %zu 副本.yaml", i));
        assert_ok(hs_document_save(hs_world_document(first), copy, NULL, NULL));
        hs_world *second = world_from_file(copy);
        assert_string_equal(play(first, "[frames: 60]"), play(second, "[frames: 60]"));
        assert_string_equal(every_property(first), every_property(second));
        hs_world_destroy(first);
        hs_world_destroy(second);
    }
}

TEST(names_that_look_like_other_things_survive_writing) {
    static const char *const names[] = {"null", "~",      "yes", "1e3",        " lead",  "a: b",
                                        "#1",   "parent", "[x]", "two\nlines", "\x1b[2J"};
    for (size_t i = 0; i < COUNT(names); i++) {
        hs_text quoted = {0};
        hs_text_quote(&quoted, names[i]);
        hs_world *world = world_from_scene(meaning(format("hitscope: 1\nnodes: [{name: %s}]", keep_text(&quoted))));
        assert_string_equal(hs_node_name(world, hs_world_first_node(world)), names[i]);
        hs_world_destroy(world);
    }
}
