// The text format, bad input, and finding the project.
#include "support/allocators.h"
#include "support/unity_text.h"

static const char *refusal_of(const char *text) {
    return load_refusal(write_scratch("Bad/Assets/Bad.unity", text));
}

static void keep_warning(void *user, const hs_error *warning) {
    *(const char **)user = format("%d: %s", warning->line, warning->message);
}

TEST(a_byte_order_mark_and_crlf_change_nothing) {
    hs_text text = {0};
    hs_text_printf(&text, "\xef\xbb\xbf");
    for (const char *at = read_text(SAMPLES "Ngui.unity"); *at; at++)
        hs_text_printf(&text, "%s%c", *at == '\n' ? "\r" : "", *at);
    hs_world *plain = world_from_file(SAMPLES "Ngui.unity"), *marked = open_unity("Crlf.unity", keep_text(&text));
    assert_string_equal(tree_of(marked), tree_of(plain));
    assert_string_equal(screen_box(marked, "Next"), screen_box(plain, "Next"));
    assert_int_equal(hs_node_source(marked, find(marked, "Label")).line,
                     hs_node_source(plain, find(plain, "Label")).line);
    hs_world_destroy(plain);
    hs_world_destroy(marked);
}

TEST(escapes_wrapped_values_and_unknown_classes_are_read) {
    hs_world *world = SCENE(document(198, 5, "not: [even, YAML"), object(10, "\"\\u6D4B\\xE9\"", 0, ""),
                            object(20, "'two|  lines'", 0, "m_LocalPosition: {x: -0,|  y: 7, z: 1e-05}"),
                            object(30, "Once|m_Name: Twice", 0, ""));
    hs_node_def def;
    assert_string_equal(tree_of(world), "测é two lines Once");
    assert_ok(hs_node_get_def(world, find(world, "two lines"), &def));
    assert_near(def.position.y, 7, 0);
    hs_world_destroy(world);
}

TEST(one_unreadable_object_is_skipped_with_a_warning) {
    const char *warning = NULL, *text = UNITY(object(10, "a: b: c", 0, ""), object(20, "Good", 0, ""));
    hs_world_def def = hs_world_def_defaults();
    def.logger = (hs_logger){keep_warning, (void *)&warning};
    hs_world *world = world_from_def(scratch_path("Skip.unity"), text, strlen(text), def);
    assert_contains(warning, "5: this object is skipped");
    assert_string_equal(doubt_about(world, "Good"), "");
    assert_contains(doubt_about(world, "GameObject"), "could not be read");
    hs_world_destroy(world);
}

TEST(a_binary_file_asks_for_force_text) {
    assert_contains(load_refusal(write_scratch_bytes("Binary.unity", "\0\0\0\x9c\0\0\x12", 7)), "Force Text");
}

TEST(an_lfs_pointer_asks_for_a_pull) {
    assert_contains(refusal_of("version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n"), "git lfs pull");
}

TEST(a_merge_conflict_is_refused_at_its_line) {
    assert_contains(refusal_of(UNITY(object(10, "A", 0, ""), "<<<<<<< HEAD\n  m_RootOrder: 1\n=======\n>>>>>>> b\n")),
                    "Bad.unity:10: a merge conflict");
}

TEST(a_fault_in_a_prefab_names_the_prefab) {
    write_asset("Bad/Assets/Torn.prefab", 1, UNITY("<<<<<<< HEAD\n", object(10, "A", 0, "")));
    assert_contains(refusal_of(UNITY(instance(100, 1, 0, "", ""))), "Torn.prefab:3: a merge conflict");
}

TEST(a_file_is_refused_wherever_it_is_cut_before_its_last_object) {
    const char *whole = read_text(SAMPLES "Button.prefab");
    const int first = (int)(strstr(whole, "m_Name") - whole), last = (int)(strstr(whole, "--- !u!114 &22") - whole);
    for (int length = first; length <= last; length += 7)
        assert_contains(refusal_of(format("%.*s", length, whole)), "cut off");
    assert_contains(refusal_of(""), "cut off");
}

TEST(a_scene_that_is_cut_among_its_settings_is_not_taken_for_an_empty_one) {
    const char *start = UNITY(document(29, 1, "serializedVersion: 2"), document(104, 2, "m_Fog: 0"));
    assert_contains(refusal_of(start), "cut off");
    hs_world *world = open_unity("Empty.unity", JOIN(start, document(196, 4, "serializedVersion: 2")));
    assert_int_equal(hs_world_node_count(world), 0);
    hs_world_destroy(world);
}

TEST(the_implied_camera_casts_at_colliders_when_no_graphic_can_be_hit) {
    hs_world *world = SCENE(overlay(), object(20, "Knob", 0, ""), component(65, 22, "m_Size: {x: 1, y: 1, z: 1}"));
    assert_string_equal(hits_at(world, 640, 360), "Knob");
    hs_world_destroy(world);
}

TEST(other_text_is_not_a_unity_file) {
    assert_contains(refusal_of("hello\n"), "not a Unity file");
}

TEST(an_object_cannot_be_its_own_ancestor) {
    assert_contains(refusal_of(UNITY(object(10, "A", 20, ""), object(20, "B", 10, ""))), "its own ancestor");
}

static const char *root_of_instance(const char *scene, const char *project) {
    hs_load_options options = hs_load_options_defaults();
    options.project = project ? scratch_path(project) : NULL;
    hs_world_def def = hs_world_def_defaults();
    hs_document *loaded = NULL;
    hs_world *world = NULL;
    assert_ok(hs_document_load(write_scratch(scene, UNITY(instance(100, 7, 0, "", ""))), &options, &loaded, NULL));
    def.document = loaded;
    assert_ok(hs_world_create(&def, &world, NULL));
    const char *tree = tree_of(world);
    hs_world_destroy(world);
    hs_document_release(loaded);
    return tree;
}

static void write_target(const char *path, const char *name) {
    write_asset(path, 7, UNITY(object(10, name, 0, "")));
}

TEST(guids_are_found_in_assets_packages_and_the_package_cache) {
    static const char *const folders[] = {"Assets/Far/Away", "Packages/com.a.b", "Library/PackageCache/com.a.b@1.0"};
    for (size_t i = 0; i < COUNT(folders); i++) {
        write_target(format("Find%zu/%s/P.prefab", i, folders[i]), "Found");
        assert_string_equal(root_of_instance(format("Find%zu/Assets/Scenes/S.unity", i), NULL), "Found");
    }
}

TEST(the_manifest_leads_to_local_packages) {
    write_target("Local/kit/P.prefab", "Found");
    write_scratch("Local/Game/Packages/manifest.json", "{\"dependencies\": {\"kit\": \"file:../../kit\"}}");
    assert_string_equal(root_of_instance("Local/Game/Assets/S.unity", NULL), "Found");
}

TEST(a_package_finds_its_neighbours) {
    write_target("Kit/org.kit.core/P.prefab", "Found");
    assert_string_equal(root_of_instance("Kit/org.kit.ui/Menus/S.unity", NULL), "Found");
}

TEST(the_own_project_wins_over_the_rest_of_the_repository) {
    write_scratch("Repo/.git/HEAD", "");
    write_target("Repo/A/Assets/P.prefab", "Other");
    write_target("Repo/B/Assets/P.prefab", "Own");
    assert_string_equal(root_of_instance("Repo/B/Assets/S.unity", NULL), "Own");
    assert_string_equal(root_of_instance("Repo/C/Assets/S.unity", NULL), "Other");
}

TEST(folders_that_unity_ignores_are_not_searched) {
    write_target("Hidden/Assets/Samples~/P.prefab", "Found");
    assert_string_equal(root_of_instance("Hidden/Assets/S.unity", NULL), "Missing Prefab");
}

TEST(a_given_project_serves_a_file_that_lies_elsewhere) {
    write_target("Given/Assets/P.prefab", "Found");
    assert_string_equal(root_of_instance("Loose/S.unity", NULL), "Missing Prefab");
    assert_string_equal(root_of_instance("Loose/S.unity", "Given"), "Found");
}

static hs_ordering ordering_of(hs_world *world) {
    const hs_ordering ordering = hs_world_settings(world).ordering;
    hs_world_destroy(world);
    return ordering;
}

static hs_ordering ordering_in(const char *version) {
    write_scratch("Aged/ProjectSettings/ProjectVersion.txt", format("m_EditorVersion: %s\n", version));
    return ordering_of(open_unity("Aged/Assets/S.unity", UNITY(overlay())));
}

TEST(the_order_is_classic_before_2019) {
    assert_int_equal(ordering_in("5.6.7f1"), HS_ORDERING_CLASSIC);
    assert_int_equal(ordering_in("2018.4.36f1"), HS_ORDERING_CLASSIC);
    assert_int_equal(ordering_in("2019.1.0f2"), HS_ORDERING_MODERN);
    assert_int_equal(ordering_in("6000.0.1f1"), HS_ORDERING_MODERN);
    assert_int_equal(ordering_of(open_unity("Bare/New.prefab", read_text(SAMPLES "Button.prefab"))),
                     HS_ORDERING_MODERN);
    assert_int_equal(ordering_of(open_unity("Bare/Old.prefab", read_text(SAMPLES "OldButton.prefab"))),
                     HS_ORDERING_CLASSIC);
}

TEST(running_out_of_memory_anywhere_is_reported_and_leaks_nothing) {
    static const char *const files[] = {SAMPLES "Menu.unity", SAMPLES "Notice.prefab", SAMPLES "Physics.unity"};
    for (size_t i = 0; i < COUNT(files); i++) {
        for (size_t failing = 1, requests = 1; failing <= requests; failing++) {
            ledger book = {.failing = failing};
            hs_load_options options = hs_load_options_defaults();
            options.allocator = counting_allocator(&book);
            hs_document *loaded = NULL;
            const hs_status status = hs_document_load(files[i], &options, &loaded, NULL);
            hs_document_release(loaded);
            requests = status == HS_OK ? 0 : failing + 1;
            // The last request only gives spare room back, so a load may survive that one.
            assert_status(status, status == HS_OK && failing >= book.requests ? HS_OK : HS_ERROR_MEMORY);
            assert_int_equal(book.live_bytes, 0);
        }
    }
}
