#include "support/programs.h"
#include "support/worlds.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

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

// Saves in a child that may write only 100 bytes to a file, and gives its wait status.
static int save_without_room(const char *path, void (*at_the_limit)(int)) {
    const pid_t child = fork();
    if (child == 0) {
        signal(SIGXFSZ, at_the_limit);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, 100});
        _exit((int)save_demo(path, NULL, NULL));
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    return status;
}

TEST(a_full_disk_leaves_the_old_file_and_nothing_else) {
    const char *path = write_scratch("full/scene.yaml", OLD);
    const int status = save_without_room(path, SIG_IGN);
    assert_true(WIFEXITED(status));
    assert_int_equal(WEXITSTATUS(status), HS_ERROR_IO);
    assert_string_equal(read_text(path), OLD);
    assert_string_equal(shell("ls $SCRATCH/full").out, "scene.yaml\n");
}

static void die_at_once(int signal) {
    (void)signal;
    raise(SIGKILL);
}

TEST(a_kill_in_the_middle_of_a_save_leaves_the_old_file) {
    const char *path = write_scratch("killed.yaml", OLD);
    const int status = save_without_room(path, die_at_once);
    assert_true(WIFSIGNALED(status));
    assert_string_equal(read_text(path), OLD);
    assert_ok(save_demo(path, NULL, NULL));
    assert_contains(read_text(path), "spawner");
}

TEST(saving_through_a_link_keeps_the_link_and_the_mode) {
    write_scratch("real.yaml", OLD);
    assert_int_equal(shell("cd $SCRATCH && chmod 640 real.yaml && ln -s real.yaml link.yaml").status, 0);
    assert_ok(save_demo(scratch_path("link.yaml"), NULL, NULL));
    assert_contains(read_text(scratch_path("real.yaml")), "spawner");
    assert_string_equal(shell("cd $SCRATCH && readlink link.yaml && stat -c %%a real.yaml").out, "real.yaml\n640\n");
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

TEST(a_copy_keeps_the_mode_and_is_not_made_twice) {
    const char *path = write_scratch("private.yaml", OLD);
    assert_int_equal(chmod(path, 0600), 0);
    for (int i = 0; i < 2; i++) {
        hs_text copy = {0};
        assert_ok(hs_keep_copy(path, &copy, NULL));
        assert_string_equal(keep_text(&copy), scratch_path("private.yaml.bak"));
    }
    struct stat facts;
    assert_int_equal(stat(scratch_path("private.yaml.bak"), &facts), 0);
    assert_int_equal(facts.st_mode & 0777, 0600);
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
