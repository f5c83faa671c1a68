#include "support/worlds.h"

#define UI(children) "{name: UI, canvas: {}, graphic_raycaster: {}, children: [" children "]}"
#define EYE(camera, raycaster)                                                                                         \
    "{name: Eye, position: [0, 0, -10], camera: {" camera "}, physics_raycaster: {" raycaster "}}, "
#define IT "name: It, rect: {}, graphic: {}"
#define BOX "{name: It, collider: {}}"
#define SMALL "name: Frame, rect: {size_delta: [10, 10], anchored_position: [30, 0]}"

typedef struct answer {
    const char *verdict; // "rejected mask by Frame"
    const char *click;   // "delivered to Button"
    const char *sentence;
} answer;

static bool load_clear_pixel(void *user, const char *path, hs_image *out) {
    static const uint8_t clear[4] = {255, 255, 255, 10};
    (void)user, (void)path;
    *out = (hs_image){1, 1, clear};
    return true;
}

// Why a click at the middle of the screen does or does not reach the node named It.
static answer why_in(const char *settings, const char *nodes) {
    const char *yaml = format("hitscope: 1\n%s\nnodes: [%s]", settings, nodes);
    hs_world_def def = hs_world_def_defaults();
    def.assets.load_image = load_clear_pixel;
    hs_world *world = world_from_def("menu.yaml", yaml, strlen(yaml), def);
    hs_hit_list hits = {0};
    hs_explanation e;
    hs_text text = {0};
    assert_ok(hs_world_pick(world, (hs_vec2){640, 360}, &hits));
    assert_ok(hs_world_explain(world, (hs_vec2){640, 360}, &hits, find(world, "It"), &e));
    hs_explanation_describe(world, &e, &text);
    const char *cause = e.verdict == HS_VERDICT_BEATEN ? hs_rule_name(e.rule) : hs_reason_name(e.reason);
    const answer result = {e.verdict == HS_VERDICT_TOP
                               ? hs_verdict_name(e.verdict)
                               : format("%s %s by %s", hs_verdict_name(e.verdict), cause, hs_node_name(world, e.by)),
                           format("%s to %s", hs_outcome_name(e.outcome), hs_node_name(world, e.handler)),
                           keep_text(&text)};
    assert_contains(result.sentence, "(menu.yaml:");
    assert_lacks(result.sentence, "{");
    hs_hit_list_free(&hits);
    hs_world_destroy(world);
    return result;
}

static answer why(const char *nodes) {
    return why_in("", nodes);
}

TEST(every_rejection_names_its_cause_and_a_fix) {
    static const struct {
        const char *verdict, *words, *nodes;
    } cases[] = {
        {"inactive by Off", "Set active to true", UI("{name: Off, active: false, children: [{" IT "}]}")},
        {"inactive by It", "disabled graphic", UI("{name: It, rect: {}, graphic: {enabled: false}}")},
        {"inactive by It", "disabled collider", EYE("", "") "{name: It, collider: {enabled: false}}"},
        {"no_raycaster by Inner", "Add one", UI("{name: Inner, rect: {}, canvas: {}, children: [{" IT "}]}")},
        {"no_raycaster by It", "It is a canvas with no", UI("{" IT ", canvas: {}}")},
        {"no_raycaster by Off", "disabled",
         "{name: Off, canvas: {enabled: false}, graphic_raycaster: {}, children: [{" IT "}]}"},
        {"no_raycaster by It", "physics_raycaster", BOX},
        {"viewport by Eye", "viewport", EYE("viewport: [0, 0, 0.3, 1]", "") BOX},
        {"layer by Eye", "Add layer 0", EYE("", "event_mask: [1]") BOX},
        {"layer by Eye", "culling_mask", EYE("culling_mask: [1]", "") BOX},
        {"not_raycast_target by It", "raycast_target to true",
         UI("{name: It, rect: {}, graphic: {raycast_target: false}}")},
        {"outside by It", "not under", UI("{name: It, rect: {anchored_position: [99, 0]}, graphic: {}}")},
        {"padding by It", "raycast_padding", UI("{name: It, rect: {}, graphic: {raycast_padding: [60, 0, 0, 0]}}")},
        {"clip_plane by Eye", "near and far", EYE("far: 5", "") BOX},
        {"alpha by It", "alpha_threshold", UI("{name: It, rect: {}, graphic: {image: a.png, alpha_threshold: 0.5}}")},
        {"mask by Frame", "the mask", UI("{" SMALL ", graphic: {}, mask: {}, children: [{" IT "}]}")},
        {"mask by Frame", "rect_mask", UI("{" SMALL ", rect_mask: {}, children: [{" IT "}]}")},
        {"mask by Frame", "panel",
         UI("{name: Frame, position: [30, 0, 0], panel: {size: [10, 10]}, children: [{" IT "}]}")},
        {"group by Fade", "blocks_raycasts",
         UI("{name: Fade, rect: {}, group: {blocks_raycasts: false}, children: [{" IT "}]}")},
        {"reversed by It", "ignore_reversed", UI("{" IT ", rotation: [0, 180, 0]}")},
        {"blocked by Wall", "blocking",
         EYE("main: true", "enabled: false") "{name: Wall, position: [0, 0, -5], collider: {}},"
                                             "{" IT ", canvas: {mode: world}, graphic_raycaster: {blocking: 3d}}"},
        {"max_hits by Eye", "max_hits", EYE("", "max_hits: 1") "{position: [0, 0, -5], collider: {}}, " BOX},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const answer found = why(cases[i].nodes);
        assert_string_equal(found.verdict, format("rejected %s", cases[i].verdict));
        assert_contains(found.sentence, cases[i].words);
        assert_contains(found.click, "lost");
    }
}

TEST(the_first_filter_that_applies_is_the_one_named) {
    assert_string_equal(
        why(UI("{name: It, rect: {anchored_position: [99, 0]}, graphic: {raycast_target: false}}")).verdict,
        "rejected not_raycast_target by It");
}

TEST(of_several_raycasters_the_one_that_got_furthest_counts) {
    assert_string_equal(why("{camera: {}, physics_raycaster: {event_mask: [1]}}, " EYE("far: 5", "") BOX).verdict,
                        "rejected clip_plane by Eye");
}

TEST(every_sort_rule_can_beat_a_node) {
#define TOP "{name: Top, rect: {}, graphic: {}}"
#define NESTED(order, child)                                                                                           \
    "{canvas: {sorting_order: " order "}, children: [{rect: {}, graphic_raycaster: {},"                                \
    " canvas: {override_sorting: true, sorting_order: 5}, children: [" child "]}]}"
#define FLAT(sprite)                                                                                                   \
    "{position: [0, 0, -9], camera: {}, physics2d_raycaster: {}}, {name: It, collider2d: {}},"                         \
    "{name: Top, position: [0, 0, 1], collider2d: {}, sprite: {" sprite "}}"
    static const struct {
        const char *rule, *words, *nodes;
    } cases[] = {
        {"camera_depth", "2 against 0",
         EYE("culling_mask: [0]", "") BOX ", {camera: {depth: 2}, physics_raycaster: {}},"
                                          "{name: Top, layer: 1, position: [0, 0, 5], collider: {}}"},
        {"sort_order_priority", "overlay", EYE("", "") BOX ", " UI(TOP)},
        {"render_order_priority", "drawn later", NESTED("1", TOP) ", " NESTED("0", "{" IT "}")},
        {"sorting_layer", "Front is in front of Default", FLAT("sorting_layer: Front")},
        {"sorting_order", "3 against 0", FLAT("sorting_order: 3")},
        {"depth", "1 against 0", UI("{" IT "}, " TOP)},
        {"distance", "7.2 against 9.2", EYE("", "") BOX ", {name: Top, position: [0, 0, -2], collider: {}}"},
        {"index", "ties", EYE("", "") "{name: Top, collider: {}}, " BOX},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const answer found = why_in("sorting_layers: [Default, Front]", cases[i].nodes);
        assert_string_equal(found.verdict, format("beaten %s by Top", cases[i].rule));
        assert_contains(found.sentence, cases[i].words);
    }
}

TEST(a_transparent_cover_is_called_that_with_its_line) {
    assert_string_equal(
        why(UI("{" IT ", handles: [click]},\n{name: Veil, rect: {}, graphic: {color: '#00000000'}}")).sentence,
        "UI/It is covered by UI/Veil, which is transparent but a raycast target (menu.yaml:4). "
        "Set its raycast_target to false.");
}

TEST(a_click_is_delivered_also_through_a_label) {
    answer found = why(UI("{" IT ", handles: [click]}"));
    assert_string_equal(found.verdict, "top");
    assert_string_equal(found.click, "delivered to It");
    found = why(UI("{" IT ", handles: [click], children: [{name: Label, rect: {}, graphic: {}}]}"));
    assert_string_equal(found.verdict, "beaten depth by Label");
    assert_string_equal(found.click, "delivered to It");
}

TEST(a_button_that_wins_may_not_be_interactable) {
    answer found = why(UI("{" IT ", handles: [click], control: {interactable: false}}"));
    assert_string_equal(found.click, "not_interactable to It");
    found = why(UI("{name: Lock, rect: {}, group: {interactable: false}, children: [{" IT ", handles: [click]}]}"));
    assert_string_equal(found.click, "not_interactable to It");
    assert_contains(found.sentence, "the group on UI/Lock");
}

TEST(a_top_hit_without_a_handler_names_the_button_that_it_shuts_out) {
    assert_string_equal(why(UI("{" IT "}")).click, "no_handler to ");
    assert_contains(why(UI("{name: Buy, rect: {}, graphic: {}, handles: [click]}, {" IT "}")).sentence,
                    "keeps this one from UI/Buy");
}

TEST(a_click_that_another_handler_takes_is_lost) {
    assert_string_equal(
        why(UI("{" IT ", handles: [click]}, {name: Top, rect: {}, graphic: {}, handles: [click]}")).click,
        "lost to Top");
}

TEST(an_approximate_node_is_admitted) {
    assert_contains(why(UI("{" IT "}, {name: Top, approximate: a guess, rect: {}, graphic: {}}")).sentence,
                    "UI/Top is approximate: a guess");
}

TEST(misses_list_what_lay_under_the_point) {
    hs_world *world = world_from_ui("{name: Mute, rect: {}, graphic: {raycast_target: false}}, {" IT "},"
                                    "{name: Away, rect: {anchored_position: [300, 0]}, graphic: {}}");
    hs_hit_list hits = {0};
    hs_miss_list misses = {0};
    assert_ok(hs_world_pick(world, (hs_vec2){640, 360}, &hits));
    assert_ok(hs_world_list_misses(world, (hs_vec2){640, 360}, &hits, &misses));
    assert_int_equal(misses.count, 1);
    assert_string_equal(hs_node_name(world, misses.items[0].node), "Mute");
    assert_int_equal(misses.items[0].rejection.reason, HS_REASON_NOT_RAYCAST_TARGET);
    hs_miss_list_free(&misses);
    hs_hit_list_free(&hits);
    hs_world_destroy(world);
}

static const char *missed_in(const char *children) {
    hs_world *world = world_from_ui(children);
    hs_hit_list hits = {0};
    hs_miss_list misses = {0};
    assert_ok(hs_world_pick(world, (hs_vec2){640, 360}, &hits));
    assert_ok(hs_world_list_misses(world, (hs_vec2){640, 360}, &hits, &misses));
    const hs_node missed = hs_world_missed_control(world, &hits, &misses);
    const char *name = format("%s", hs_node_is_null(missed) ? "" : hs_node_name(world, missed));
    hs_miss_list_free(&misses);
    hs_hit_list_free(&hits);
    hs_world_destroy(world);
    return name;
}

#define PANEL "{name: Panel, rect: {}, graphic: {}}"
#define DEAF "name: Buy, rect: {}, graphic: {raycast_target: false}, handles: [click]"

TEST(a_click_that_nothing_handles_was_meant_for_the_control_that_shows_there) {
    assert_string_equal(missed_in(PANEL ", {" DEAF "}"), "Buy");
    assert_string_equal(missed_in("{" DEAF "}"), "Buy");
    assert_string_equal(missed_in("{" IT ", handles: [click]}, {rect: {}, graphic: {color: '#00000000'}}"), "It");
    assert_string_equal(missed_in("{" DEAF "}, " PANEL), "");
    assert_string_equal(missed_in("{" IT ", handles: [click]}, " PANEL), "");
    assert_string_equal(missed_in(PANEL ", {" DEAF ", active: false}"), "");
    assert_string_equal(missed_in(PANEL ", {" DEAF ", group: {alpha: 0}}"), "");
    assert_string_equal(missed_in("{" IT ", handles: [click]}, {" DEAF "}"), "");
}

TEST(the_top_hit_may_not_be_what_is_drawn_on_top) {
    hs_world *world =
        world_from_nodes(EYE("main: true", "") "{name: Box, position: [0, 0, -5], collider: {}},"
                                               "{canvas: {mode: world}, rect: {}, graphic_raycaster: {},"
                                               " graphic: {raycast_target: false}, children: [{" IT "}]}");
    hs_hit_list hits = {0};
    assert_ok(hs_world_pick(world, (hs_vec2){640, 360}, &hits));
    assert_string_equal(hs_node_name(world, hits.items[0].node), "It");
    assert_string_equal(hs_node_name(world, hs_world_drawn_on_top(world, &hits)->node), "Box");
    hs_hit_list_free(&hits);
    hs_world_destroy(world);
}
