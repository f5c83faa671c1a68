#include "support/worlds.h"

static const char *const SCENE =
    "hitscope: 1\nnodes:\n"
    "  - name: Button\n"
    "    listeners:\n"
    "      - {target: Page, method: SetActive, effects: [{node: Page, from: active, of: Page, negate: true}]}\n"
    "      - {when: start, effects: [{do: add_listener, node: Page, calls: [{method: Close, target: Button}]}]}\n"
    "  - {name: Page, scripted: [{field: alpha, by: Button, file: Fade.cs, line: 7}]}\n";

static hs_node named(hs_world *world, const char *name) {
    hs_node node;
    assert_int_equal(hs_world_find(world, name, &node), HS_OK);
    return node;
}

static void assert_wired(hs_world *world, const char *button, const char *page) {
    hs_listeners listeners;
    assert_int_equal(hs_node_get_listeners(world, named(world, button), &listeners), HS_OK);
    assert_int_equal(listeners.count, 2);
    assert_string_equal(listeners.calls[0].method, "SetActive");
    assert_true(hs_node_equal(listeners.calls[0].effects[0].of, named(world, page)));
    assert_true(listeners.calls[0].effects[0].negate && listeners.calls[0].effects[0].on);
    assert_string_equal(listeners.calls[1].effects[0].calls[0].method, "Close");
    assert_true(hs_node_equal(listeners.calls[1].effects[0].calls[0].target, named(world, button)));
    hs_scripted scripted;
    assert_int_equal(hs_node_get_scripted(world, named(world, page), &scripted), HS_OK);
    assert_string_equal(scripted.changes[0].file, "Fade.cs");
}

TEST(lists_outlast_changes_and_saving) {
    hs_world *world = world_from_scene(SCENE);
    for (int i = 0; i < 3; i++) // the later ones reuse the record
        assert_int_equal(hs_node_set_position(world, named(world, "Button"), (hs_vec3){(float)i, 2, 3}), HS_OK);
    assert_wired(world, "Button", "Page");
    hs_text text = {0};
    assert_int_equal(hs_document_write(hs_world_document(world), NULL, &text), HS_OK);
    hs_world *again = world_from_scene(hs_text_chars(&text));
    assert_wired(again, "Button", "Page");
    hs_text_free(&text);
    hs_world_destroy(again);
    hs_world_destroy(world);
}

TEST(a_list_is_set_whole_and_checked) {
    hs_world *world = world_from_scene(SCENE);
    const hs_node button = named(world, "Button");
    hs_listeners listeners;
    assert_int_equal(hs_node_set(world, button, "{listeners: [{target: Nobody}]}"), HS_ERROR_NOT_FOUND);
    assert_wired(world, "Button", "Page");
    assert_int_equal(hs_node_set(world, button, "{listeners: [{target: Page}]}"), HS_OK);
    assert_int_equal(hs_node_get_listeners(world, button, &listeners), HS_OK);
    assert_int_equal(listeners.count, 1);
    assert_null(listeners.calls[0].method);
    assert_true(hs_node_equal(listeners.calls[0].target, named(world, "Page")));

    hs_call call = hs_call_defaults();
    hs_effect effect = hs_effect_defaults();
    call.effects = &effect, call.effect_count = 1;
    effect.calls = &call, effect.call_count = 1;
    listeners.calls = &call;
    assert_int_equal(hs_node_set_listeners(world, button, &listeners), HS_ERROR_LIMIT);
    effect.call_count = 0;
    effect.kind = (hs_effect_kind)99;
    assert_int_equal(hs_node_set_listeners(world, button, &listeners), HS_ERROR_INVALID);
    hs_world_destroy(world);
}
