#include "support/programs.h"
#include "support/worlds.h"

static const char OLD[] = "hitscope: 1\nnodes: [{name: Old}]\n";

static hs_status save_demo(const char *path, hs_text *backup, hs_error *error) {
    hs_document *document = NULL;
    assert_ok(hs_document_load("assets/scenes/demo.yaml", NULL, &document, NULL));
    const hs_status status = hs_document_save(document, path, backup, error);
    hs_document_release(document);
    return status;
}

TEST(a_file_with_comments_is_copied_before_it_is_replaced) {
    const char *commented = format("%s# mine\n", OLD), *path = write_scratch("notes.yaml", commented);
    write_scratch("notes.yaml.bak", "an older copy");
    hs_text backup = {0};
    assert_ok(save_demo(path, &backup, NULL));
    assert_string_equal(read_text(keep_text(&backup)), commented);
    assert_string_equal(read_text(scratch_path("notes.yaml.bak")), "an older copy");
    assert_contains(read_text(path), "spawner");
}

TEST(a_file_without_comments_needs_no_copy) {
    hs_text backup = {0};
    assert_ok(save_demo(write_scratch("plain.yaml", "hitscope: 1\nnodes: [{color: \"#ffffff\"}]\n"), &backup, NULL));
    assert_string_equal(keep_text(&backup), "");
}

TEST(a_unity_file_is_never_replaced_whatever_its_name) {
    const char *unity = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!1 &1\nGameObject: {}\n";
    const char *names[] = {"Menu.unity", "Popup.PREFAB", "disguised.yaml"};
    for (size_t i = 0; i < COUNT(names); i++) {
        hs_error error;
        assert_status(save_demo(write_scratch(names[i], unity), NULL, &error), HS_ERROR_INVALID);
        assert_contains(error.message, "Unity");
        assert_string_equal(read_text(scratch_path(names[i])), unity);
    }
}

TEST(an_edit_is_saved_and_survives_a_reset_but_a_set_is_not) {
    hs_world *world = world_from_nodes("{name: A}, {name: B}");
    play(world, "[edit: {node: A, layer: 5}, set: {node: B, layer: 6}, reset: {}]");
    hs_node_def a, b;
    assert_ok(hs_node_get_def(world, find(world, "A"), &a));
    assert_ok(hs_node_get_def(world, find(world, "B"), &b));
    assert_int_equal(a.layer, 5);
    assert_int_equal(b.layer, 0);
    hs_text text = {0};
    assert_ok(hs_document_write(hs_world_document(world), NULL, &text));
    assert_contains(keep_text(&text), "layer: 5");
    hs_world_destroy(world);
}

TEST(templates_aliases_and_what_is_no_scene_are_copied_too) {
    const char *olds[] = {"hitscope: 1\ntemplates: [{name: Spare}]\n", "hitscope: 1\nnodes: [&a {layer: 1}, *a]\n",
                          "hitscope: 1\nnodes: [{nmae: Typo}]\n", "a shopping list\n"};
    for (size_t i = 0; i < COUNT(olds); i++) {
        hs_text backup = {0};
        assert_ok(save_demo(write_scratch("shared.yaml", olds[i]), &backup, NULL));
        assert_string_equal(read_text(keep_text(&backup)), olds[i]);
    }
}

static const char *written_as(const char *scene, const char *name) {
    hs_document *document = NULL;
    hs_text text = {0};
    assert_ok(hs_document_parse("test.yaml", scene, strlen(scene), NULL, &document, NULL));
    assert_ok(hs_document_write(document, name, &text));
    hs_document_release(document);
    return keep_text(&text);
}

TEST(a_name_that_ends_in_json_gets_json) {
    const char *scene = "hitscope: 1\nnodes: [{name: \"12\", active: false, position: [1, -0.5, 1e-7], camera: {}}]\n";
    assert_string_equal(written_as(scene, "h.json"),
                        "{\n  \"hitscope\": 1,\n  \"nodes\": [\n    {\n      \"name\": \"12\",\n"
                        "      \"active\": false,\n      \"position\": [1, -0.5, 1e-07],\n      \"camera\": {}\n"
                        "    }\n  ]\n}\n");
    const char *demo = read_text("assets/scenes/demo.yaml"), *json = written_as(demo, "demo.json");
    assert_string_equal(written_as(json, "demo.json"), json);
}
