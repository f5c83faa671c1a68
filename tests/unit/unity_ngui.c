#include "support/unity_text.h"

#define WIDGET "858a20c1b21a3f94bb5b2d3b901c9aaf"
#define PANEL "ae942c9068183dc40a9d01f648273726"
#define NGUI_BUTTON "1fdca5042b1d12a4890ec1bd4f04290d"

// A UIRoot with the id 10, and its camera.
static const char *root(const char *fields) {
    return JOIN(object(10, "Root", 0, ""), script(12, "2c5ecb5660b11414fb042fb826e03b73", fields),
                script(13, PANEL, ""), object(20, "Camera", 10, ""),
                component(20, 22, "orthographic: 1|orthographic size: 1|near clip plane: -10|far clip plane: 10"),
                script(23, "2a92b5d748695fd44aac9feef17ba415", "eventType: 1"));
}

static const char *hittable(int id, const char *name, int parent, const char *fields) {
    return JOIN(object(id, name, parent, ""), script(id + 2, WIDGET, JOIN("autoResizeBoxCollider: 1|", fields)),
                component(65, id + 3, "m_IsTrigger: 1|m_Size: {x: 1, y: 1, z: 0}"));
}

static const char *top_hit(hs_world *world, float x, float y) {
    const char *hits = hits_at(world, x, y);
    return format("%.*s", (int)strcspn(hits, " "), hits);
}

TEST(a_root_scales_by_its_style) {
    static const struct {
        const char *fields;
        float pixels;
    } cases[] = {{"scalingStyle: 0|minimumHeight: 320|maximumHeight: 1536", 100},
                 {"scalingStyle: 0|minimumHeight: 1440|maximumHeight: 1536", 50},
                 {"scalingStyle: 1|manualHeight: 360", 200},
                 {"scalingStyle: 1|manualWidth: 2560|fitWidth: 1|fitHeight: 0", 50},
                 {"scalingStyle: 1|manualWidth: 640|manualHeight: 1440|fitWidth: 1|fitHeight: 1", 50},
                 {"scalingStyle: 1|manualWidth: 640|manualHeight: 1440|fitWidth: 0|fitHeight: 0", 200}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        hs_world *world = SCENE(root(cases[i].fields), hittable(30, "Box", 10, "mWidth: 100"));
        const hs_box box = placement_of(world, "Box").screen;
        assert_near(box.right - box.left, cases[i].pixels, 0.01);
        hs_world_destroy(world);
    }
}

TEST(anchors_are_solved_and_the_collider_follows) {
    hs_world *world = world_from_file(SAMPLES "Ngui.unity");
    assert_string_equal(screen_box(world, "Next"), "1060 20 1260 80");
    assert_contains(play(world, "[{move: [1070, 25]}, {press: left}, {release: left}]"), "click Next");
    assert_ok(hs_world_resize(world, 720, 720));
    assert_string_equal(screen_box(world, "Next"), "500 20 700 80");
    hs_graphic graphic;
    assert_ok(hs_node_get_graphic(world, find(world, "Label"), &graphic));
    assert_string_equal(graphic.label.text, "Next page");
    hs_world_destroy(world);
}

TEST(the_pivot_is_counted_from_the_top_left) {
    hs_world *world = SCENE(root(""), hittable(30, "Box", 10, "mPivot: 2"));
    assert_string_equal(screen_box(world, "Box"), "540 260 640 360");
    hs_world_destroy(world);
}

TEST(picks_go_by_panel_depth_then_widget_depth) {
    const char *widgets = JOIN(root(""), hittable(30, "High", 10, "mDepth: 9"), hittable(40, "Low", 10, "mDepth: 1"),
                               object(50, "Bare", 10, ""), script(52, WIDGET, "mDepth: 99"));
    hs_world *world = SCENE(widgets);
    assert_string_equal(top_hit(world, 640, 360), "High");
    hs_world_destroy(world);
    world = SCENE(widgets, object(60, "Popup", 10, ""), script(62, PANEL, "mDepth: 1"),
                  hittable(70, "Front", 60, "mDepth: 0"));
    assert_string_equal(top_hit(world, 640, 360), "Front");
    hs_world_destroy(world);
}

TEST(a_panel_clips_hits_unless_it_only_constrains) {
    for (int clipping = 3; clipping <= 4; clipping++) {
        hs_world *world =
            SCENE(root(""), object(30, "List", 10, ""),
                  script(32, PANEL, format("mClipping: %d|mClipRange: {x: 0, y: 0, z: 40, w: 40}", clipping)),
                  hittable(40, "Row", 30, ""));
        assert_string_equal(hits_at(world, 640, 360), "Row");
        assert_string_equal(hits_at(world, 680, 360), clipping == 3 ? "" : "Row");
        hs_world_destroy(world);
    }
}

TEST(an_old_anchor_pins_its_children_to_a_corner) {
    hs_world *world =
        SCENE(root(""), object(30, "Corner", 10, ""), script(32, "c8077b76001d36d489868d20d28bddb9", "side: 4"),
              hittable(40, "Box", 30, "mPivot: 2"));
    assert_string_equal(screen_box(world, "Box"), "1180 620 1280 720");
    hs_world_destroy(world);
}

TEST(a_click_on_the_thumb_belongs_to_its_scroll_bar) {
    hs_world *world = SCENE(root(""), hittable(30, "Bar", 10, ""), script(34, guid(1), "mFG: {fileID: 42}"),
                            hittable(40, "Thumb", 30, "mDepth: 1"), script(44, NGUI_BUTTON, ""));
    assert_string_equal(top_hit(world, 640, 360), "Thumb");
    assert_contains(play(world, "[{move: [640, 360]}, {press: left}, {release: left}]"), "click Bar");
    hs_world_destroy(world);
}

TEST(an_ngui_prefab_gets_an_implied_root_and_camera) {
    hs_world *world = open_unity("Game/Assets/Box.prefab", UNITY(hittable(10, "Box", 0, "")));
    assert_string_equal(tree_of(world), "(implied UIRoot)(Box) (implied camera)");
    assert_string_equal(hits_at(world, 640, 360), "Box");
    hs_world_destroy(world);
}
