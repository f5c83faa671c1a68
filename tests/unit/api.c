#include "support/worlds.h"

TEST(a_stale_handle_is_an_error_even_after_its_slot_is_reused) {
    hs_world *world = world_from_ui("{name: Old, widget: {}}");
    const hs_node stale[] = {find(world, "Old"), {0}, {UINT32_MAX, 1}};
    assert_ok(hs_node_destroy(world, stale[0]));
    assert_ok(hs_world_tick(world));
    assert_ok(hs_node_spawn(world, find(world, "UI"), "{name: Heir, widget: {}}", NULL));
    for (size_t i = 0; i < COUNT(stale); i++) {
        hs_widget widget = hs_widget_defaults();
        hs_placement placement;
        hs_body_state body;
        hs_vec3 corners[4];
        assert_false(hs_node_exists(world, stale[i]));
        assert_string_equal(hs_node_name(world, stale[i]), "");
        assert_status(hs_node_set_widget(world, stale[i], &widget), HS_ERROR_STALE_NODE);
        assert_status(hs_node_get_widget(world, stale[i], &widget), HS_ERROR_STALE_NODE);
        assert_status(hs_node_set(world, stale[i], "{layer: 1}"), HS_ERROR_STALE_NODE);
        assert_status(hs_node_destroy(world, stale[i]), HS_ERROR_STALE_NODE);
        assert_status(hs_node_placement(world, stale[i], &placement), HS_ERROR_STALE_NODE);
        assert_status(hs_node_body_state(world, stale[i], &body), HS_ERROR_STALE_NODE);
        assert_status(hs_node_world_corners(world, stale[i], corners), HS_ERROR_STALE_NODE);
        assert_status(hs_anchor_solve(world, stale[i]), HS_ERROR_STALE_NODE);
    }
    assert_status(hs_node_spawn(world, stale[0], "{}", NULL), HS_ERROR_STALE_NODE);
    assert_status(hs_anchor_edge(world, find(world, "Heir"), HS_LEFT, stale[0], 0, 0), HS_ERROR_STALE_NODE);
    hs_world_destroy(world);
}

TEST(nan_is_an_error_wherever_a_number_goes_in) {
    hs_world *world = world_from_ui("{name: W, widget: {}, anchors: {target: parent, left: {}}}");
    const hs_node node = find(world, "W"), ui = find(world, "UI");
    const float bad[] = {NAN, INFINITY};
    for (size_t i = 0; i < COUNT(bad); i++) {
        hs_hit_list hits = {0};
        hs_hit hit;
        hs_settings settings = hs_world_settings(world);
        hs_ray_query query = hs_ray_query_defaults();
        hs_widget widget = hs_widget_defaults();
        settings.gravity.y = query.ray.origin.x = widget.pivot.y = bad[i];
        assert_status(hs_node_set_position(world, node, (hs_vec3){0, bad[i], 0}), HS_ERROR_INVALID);
        assert_status(hs_node_set_widget(world, node, &widget), HS_ERROR_INVALID);
        assert_contains(hs_world_error(world)->message, "pivot");
        assert_status(hs_world_set_settings(world, &settings), HS_ERROR_INVALID);
        assert_status(hs_world_frame(world, bad[i]), HS_ERROR_INVALID);
        assert_status(hs_world_pick(world, (hs_vec2){bad[i], 0}, &hits), HS_ERROR_INVALID);
        assert_status(hs_world_raycast(world, &query, &hit), HS_ERROR_INVALID);
        assert_status(hs_pointer_move(world, (hs_vec2){0, bad[i]}), HS_ERROR_INVALID);
        assert_status(hs_anchor_edge(world, node, HS_LEFT, ui, bad[i], 0), HS_ERROR_INVALID);
        assert_status(hs_anchor_edge(world, node, HS_LEFT, ui, 0, bad[i]), HS_ERROR_INVALID);
        assert_status(hs_anchor_set_horizontal(world, node, HS_LEFT, bad[i]), HS_ERROR_INVALID);
        assert_status(hs_node_move_edges(world, node, (hs_box){bad[i], 0, 0, 0}), HS_ERROR_INVALID);
    }
    assert_string_equal(screen_box(world, "W"), "0 310 690 410");
    hs_world_destroy(world);
}

TEST(a_zero_size_or_mass_is_refused_and_changes_nothing) {
    hs_world *world = world_from_nodes("{name: Box, collider: {}, body: {mass: 3}}");
    const hs_node box = find(world, "Box");
    hs_collider collider = hs_collider_defaults();
    hs_body body = hs_body_defaults();
    collider.size.y = body.mass = 0;
    assert_status(hs_node_set_colliders(world, box, &collider, 1), HS_ERROR_INVALID);
    assert_contains(hs_world_error(world)->message, "size");
    assert_status(hs_node_set_body(world, box, &body), HS_ERROR_INVALID);
    assert_contains(hs_world_error(world)->message, "mass");
    assert_status(hs_node_set(world, box, "{name: Other, body: {mass: 0}}"), HS_ERROR_INVALID);
    assert_ok(hs_node_get_body(world, box, &body));
    assert_near(body.mass, 3, 0);
    assert_string_equal(hs_node_name(world, box), "Box");
    hs_world_destroy(world);
}

TEST(a_scene_can_be_built_from_structs_alone) {
    const hs_world_def def = hs_world_def_defaults();
    hs_world *world = NULL;
    assert_ok(hs_world_create(&def, &world, NULL));
    hs_node_def node = hs_node_def_defaults();
    hs_node root, button;
    const hs_canvas canvas = hs_canvas_defaults();
    const hs_graphic_raycaster raycaster = hs_graphic_raycaster_defaults();
    const hs_widget widget = hs_widget_defaults();
    const hs_graphic graphic = hs_graphic_defaults();
    assert_ok(hs_node_create(world, (hs_node){0}, &node, &root));
    node.name = "Button";
    assert_ok(hs_node_create(world, root, &node, &button));
    assert_status(hs_node_set_graphic_raycaster(world, root, &raycaster), HS_ERROR_INVALID);
    assert_ok(hs_node_set_canvas(world, root, &canvas));
    assert_ok(hs_node_set_graphic_raycaster(world, root, &raycaster));
    assert_ok(hs_node_set_widget(world, button, &widget));
    assert_ok(hs_node_set_graphic(world, button, &graphic));
    assert_string_equal(hits_at(world, 640, 360), "Button");
    assert_ok(hs_node_remove(world, button, HS_GRAPHIC));
    assert_string_equal(hits_at(world, 640, 360), "");
    hs_world_destroy(world);
}

static const char *script_error(const char *yaml) {
    hs_script *script = NULL;
    hs_error error;
    if (hs_script_parse("script.yaml", yaml, strlen(yaml), NULL, &script, &error) == HS_OK) {
        hs_world *world = world_from_nodes("{name: Gate}");
        assert_int_not_equal(hs_script_run(script, world, NULL), HS_OK);
        error = *hs_world_error(world);
        hs_world_destroy(world);
        hs_script_destroy(script);
    }
    return format("%s:%d:%d: %s", error.file, error.line, error.column, error.message);
}

TEST(a_bad_script_names_its_line) {
    assert_contains(script_error("- frames: 1\n- fames: 2"), "script.yaml:2:3: ");
    assert_contains(script_error("- frames: 1\n- fames: 2"), "\"frames\"");
    assert_contains(script_error("- destroy: Gate\n- destroy: Gate"), "script.yaml:2:12: ");
    assert_contains(script_error("- set: {node: Gate, colider: {}}"), "\"collider\"");
    assert_contains(script_error("- resize: [20000, 1]"), "16,384");
    assert_contains(script_error("- wait: 1e8"), "script.yaml:1:");
    assert_contains(script_error("frames: 1"), "list");
}

TEST(a_node_holds_a_thousand_colliders_of_both_kinds_beside_its_other_parts) {
    hs_world *world = world_from_nodes("{name: Many, collider2d: [{}, {radius: 7}], body: {mass: 3}, sprite: {}}");
    static hs_collider colliders[1001];
    for (size_t i = 0; i < COUNT(colliders); i++) {
        colliders[i] = hs_collider_defaults();
        colliders[i].radius = (float)i + 1;
    }
    const hs_node node = find(world, "Many");
    hs_collider2d flat;
    hs_sprite sprite;
    assert_ok(hs_node_set_colliders(world, node, colliders, COUNT(colliders)));
    assert_ok(hs_node_get_collider(world, node, 1000, colliders));
    assert_ok(hs_node_get_collider2d(world, node, 1, &flat));
    assert_ok(hs_node_get_sprite(world, node, &sprite));
    assert_near(colliders[0].radius, 1001, 0);
    assert_near(flat.radius, 7, 0);
    assert_string_equal(sprite.sorting_layer, "Default");
    hs_world_destroy(world);
}
