#include "support/worlds.h"

typedef struct meddler {
    hs_world *world;
    int calls;
} meddler;

static void meddle(meddler *m) {
    hs_world *world = m->world;
    if (!world)
        return;
    m->calls++;
    const hs_node node = hs_world_first_node(world);
    const hs_node_def def = hs_node_def_defaults();
    const hs_settings settings = hs_world_settings(world);
    const hs_group group = hs_group_defaults();
    const hs_status refused[] = {hs_node_spawn(world, node, "{name: New}", NULL),
                                 hs_node_create(world, node, &def, NULL),
                                 hs_node_set(world, node, "{layer: 1}"),
                                 hs_node_set_active(world, node, false),
                                 hs_node_set_group(world, node, &group),
                                 hs_node_destroy(world, node),
                                 hs_world_activate(world, node),
                                 hs_world_reset(world),
                                 hs_world_resize(world, 10, 10),
                                 hs_world_set_settings(world, &settings),
                                 hs_world_tick(world),
                                 hs_world_frame(world, 1),
                                 hs_world_disable_raycaster(world, node, "meddler"),
                                 hs_world_add_file(world, "assets/scenes/shop.yaml", node, NULL),
                                 hs_pointer_press(world, HS_BUTTON_LEFT)};
    for (size_t i = 0; i < COUNT(refused); i++)
        assert_status(refused[i], HS_ERROR_INVALID);
    assert_contains(hs_world_error(world)->message, "inside a callback");
    hs_world_destroy(world);
}

static hs_status cast_and_meddle(const hs_cast *cast, hs_hit_list *hits) {
    meddle(cast->user);
    return hs_hit_list_add(hits, &(hs_hit){.node = cast->module});
}

static hs_rejection explain_and_meddle(const hs_cast *cast, hs_node node) {
    meddle(cast->user);
    return (hs_rejection){HS_REASON_OUTSIDE, node};
}

TEST(a_raycaster_cannot_change_the_world) {
    meddler m = {world_from_nodes("{name: A}, {name: B}"), 0};
    hs_raycaster raycaster = hs_raycaster_defaults();
    raycaster.name = "meddler";
    raycaster.node = find(m.world, "A");
    raycaster.cast = cast_and_meddle;
    raycaster.explain = explain_and_meddle;
    raycaster.user = &m;
    assert_ok(hs_world_enable_raycaster(m.world, &raycaster));
    assert_string_equal(hits_at(m.world, 1, 1), "A");
    assert_int_equal(m.calls, 1);
    hs_explanation why;
    assert_ok(hs_world_explain(m.world, (hs_vec2){1, 1}, &(hs_hit_list){0}, find(m.world, "B"), &why));
    assert_true(m.calls > 1);
    assert_int_equal(hs_world_node_count(m.world), 2);
    assert_ok(hs_world_reset(m.world));
    hs_world_destroy(m.world);
}

static void warn_and_meddle(void *user, const hs_error *warning) {
    (void)warning;
    meddle(user);
}

static bool load_and_meddle(void *user, const char *path, hs_image *out) {
    (void)path, (void)out;
    meddle(user);
    return false;
}

static hs_vec2 measure_and_meddle(void *user, const hs_label *label, float width) {
    (void)label, (void)width;
    meddle(user);
    return (hs_vec2){10, 10};
}

TEST(nor_can_the_logger_or_the_assets) {
    static const char scene[] = "hitscope: 1\nnodes: [{name: UI, canvas: {}}]\n";
    meddler m = {0};
    hs_world_def def = hs_world_def_defaults();
    def.logger = (hs_logger){warn_and_meddle, &m};
    def.assets = (hs_assets){.load_image = load_and_meddle, .measure_text = measure_and_meddle, .user = &m};
    m.world = world_from_def("test.yaml", scene, strlen(scene), def);
    assert_ok(hs_node_spawn(m.world, find(m.world, "UI"),
                            "{rect: {}, size_fitter: {horizontal: preferred}, "
                            "graphic: {image: lost.png, text: Hi, offers_size: true}}",
                            NULL));
    assert_ok(hs_world_settle(m.world));
    assert_int_equal(m.calls, 3);
    hs_world_destroy(m.world);
}

TEST(a_text_can_be_given_its_own_characters) {
    hs_text text = {0};
    hs_text_append(&text, "ab", 2);
    for (int i = 0; i < 6; i++)
        hs_text_append(&text, text.chars, text.length);
    for (int i = 0; i < 3; i++)
        hs_text_printf(&text, "%s", text.chars);
    hs_text_quote(&text, text.chars);
    assert_int_equal(text.length, 2050);
    assert_int_equal(count_occurrences(text.chars, "ab"), 1024);
    hs_text_free(&text);
}
