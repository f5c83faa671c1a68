// Unity's trigger rules, and the answers about a pair.
#include "support/allocators.h"
#include "support/worlds.h"

static hs_world *unity_world(const char *settings, const char *nodes) {
    return world_from_scene(format(
        "hitscope: 1\ntrigger_rules: unity\ngravity: [0, 0, 0]\ngravity2d: [0, 0]\n%s\nnodes: [%s]", settings, nodes));
}

static hs_pair pair_of(hs_world *world, const char *a, const char *b) {
    hs_pair pair;
    assert_ok(hs_world_test_pair(world, find(world, a), find(world, b), &pair));
    return pair;
}

static const char *reasons_of(hs_pair pair) {
    hs_text text = {0};
    for (hs_pair_reason reason = 0; reason < HS_PAIR_REASON_COUNT; reason++)
        if (pair.reasons & HS_PAIR_BIT(reason))
            hs_text_printf(&text, "%s%s", text.length ? " " : "", hs_pair_reason_name(reason));
    return keep_text(&text);
}

static const char *words_for(hs_world *world, hs_pair pair) {
    hs_text text = {0};
    hs_pair_describe(world, &pair, &text);
    return keep_text(&text);
}

#define MOVES "body: {motion: kinematic}"
#define TRIANGLE "points: [[-1, -1, 0], [1, -1, 0], [0, 1, 0]], triangles: [0, 1, 2]"

// The layers 1 and 2 are kept apart.
static const struct {
    const char *zone, *hero, *reasons;
} CASES[] = {
    {"collider: {trigger: true}", "collider: {}, " MOVES, ""},
    {"collider: {trigger: true}", "collider: {trigger: true}, body: {}", ""},
    {"collider: {trigger: true}", "collider: {character: true, shape: capsule}", ""},
    {"collider: {trigger: true}, " MOVES, "children: [{collider: {}}]", ""},
    {"collider: {trigger: true}", MOVES, "no_collider"},
    {"collider: {trigger: true}", "collider: {shape: mesh}, " MOVES, "no_collider"},
    {"collider: {trigger: true}, active: false", "collider2d: {}", "inactive"},
    {"collider: [{}, {trigger: true, enabled: false}]", "collider: {}, " MOVES, "inactive"},
    {"collider2d: {trigger: true}", "body2d: {enabled: false}, children: [{collider2d: {}}]", "not_simulated"},
    {"collider: {trigger: true}", "collider: {rays_only: true}, " MOVES, "not_simulated"},
    {"collider2d: {trigger: true}", "collider: {}, " MOVES, "dimension"},
    {"collider: {trigger: true, shape: mesh, " TRIANGLE "}", "collider: {}", "concave_trigger"},
    {"collider: {trigger: true}", "collider: {shape: mesh, " TRIANGLE "}, " MOVES, ""},
    {"collider: {}, layer: 1", "collider: {}, layer: 2", "no_trigger no_body layer_matrix"},
    {"collider2d: {trigger: true}", "collider2d: {}, body2d: {motion: static}", "no_body"},
    {"collider: {trigger: true, include_layers: [2]}, layer: 1", "collider: {}, layer: 2, " MOVES, ""},
    {"collider: {trigger: true}, layer: 1", "collider: {}, layer: 2, body: {include_layers: [1]}", ""},
    {"collider: {trigger: true}", "collider: {}, body: {exclude_layers: [0]}", "layer_override"},
    {"collider: {trigger: true, include_layers: [0], exclude_layers: [0]}", "collider: {}, " MOVES, "layer_override"},
    {"collider: {trigger: true, exclude_layers: [2]}, layer: 1", "collider: {}, layer: 2, " MOVES,
     "layer_matrix layer_override"},
    {"collider: {trigger: true, exclude_layers: [0]}", "collider: {include_layers: [0]}, " MOVES, "layer_override"},
    {"collider: {trigger: true, exclude_layers: [0]}", "collider: {include_layers: [0], priority: 1}, " MOVES, ""},
    {"collider: {trigger: true, exclude_layers: [0], priority: 2}",
     "collider: {include_layers: [0], priority: 1}, " MOVES, "layer_override"},
    {"collider: {trigger: true, entity: true, categories: [1], meets_categories: [2]}, layer: 1",
     "collider: {entity: true, categories: [2], meets_categories: [1]}, layer: 2, " MOVES, ""},
    {"collider: {trigger: true, entity: true, categories: [1], meets_categories: all}",
     "collider: {entity: true, categories: [2], meets_categories: [3]}, " MOVES, "category"},
};

static hs_world *world_of_case(size_t i) {
    return unity_world("ignore_collisions: [[1, 2]]",
                       format("{name: Zone, %s}, {name: Hero, %s}", CASES[i].zone, CASES[i].hero));
}

TEST(each_rule_gives_its_reason_either_way_round_and_the_step_agrees) {
    for (size_t i = 0; i < COUNT(CASES); i++) {
        hs_world *world = world_of_case(i);
        assert_string_equal(reasons_of(pair_of(world, "Zone", "Hero")), CASES[i].reasons);
        assert_string_equal(reasons_of(pair_of(world, "Hero", "Zone")), CASES[i].reasons);
        assert_lacks(words_for(world, pair_of(world, "Zone", "Hero")), "{");
        assert_int_equal(count_occurrences(play(world, "[frames: 1]"), "enter"), !CASES[i].reasons[0]);
        hs_world_destroy(world);
    }
}

TEST(fixes_that_are_offered_make_the_pair_fire) {
    int mended = 0;
    for (size_t i = 0; i < COUNT(CASES); i++) {
        hs_world *world = world_of_case(i);
        const hs_pair pair = pair_of(world, "Zone", "Hero");
        hs_fix_list fixes = {0};
        assert_ok(hs_world_pair_fixes(world, &pair, &fixes));
        assert_int_equal(pair_of(world, "Zone", "Hero").fires, pair.fires);
        for (size_t at = 0; at < fixes.count; at++)
            assert_ok(hs_world_try_fix(world, &fixes.items[at]));
        assert_int_equal(pair_of(world, "Zone", "Hero").fires, pair.fires || fixes.count > 0);
        mended += fixes.count > 0;
        hs_fix_list_free(&fixes);
        hs_world_destroy(world);
    }
    assert_int_equal(mended, 8);
}

TEST(a_layer_override_lets_a_body_fall_through_too) {
    hs_world *world = world_from_nodes(
        "{collider: {exclude_layers: [3]}}, {name: It, layer: 3, position: [0, 1, 0], collider: {}, body: {}}");
    hs_body_state body;
    play(world, "[frames: 60]");
    assert_ok(hs_node_body_state(world, find(world, "It"), &body));
    assert_true(body.position.y < -3);
    hs_world_destroy(world);
}

TEST(a_node_under_the_other_stands_apart_from_it) {
    hs_world *world =
        unity_world("", "{name: Hero, collider: {}, body: {}, children: [{name: Aura, collider: {trigger: true}}]}");
    assert_string_equal(reasons_of(pair_of(world, "Hero", "Aura")), "same_body");
    assert_string_equal(play(world, "[frames: 1]"), "");
    hs_world_destroy(world);
}

TEST(without_the_key_two_triggers_do_not_pair_and_the_answer_says_so) {
    hs_world *world =
        world_from_nodes("{name: A, collider: {trigger: true}}, {name: B, collider: {trigger: true}, body: {}}");
    assert_string_equal(reasons_of(pair_of(world, "A", "B")), "two_triggers");
    assert_contains(words_for(world, pair_of(world, "A", "B")), "trigger_rules: unity");
    hs_settings settings = hs_world_settings(world);
    settings.trigger_rules = HS_RULES_UNITY;
    assert_ok(hs_world_set_settings(world, &settings));
    assert_string_equal(play(world, "[frames: 1]"), "enter A B");
    hs_world_destroy(world);
}

TEST(of_two_triggers_the_earlier_in_the_tree_is_named_whatever_their_ages) {
    hs_world *world = unity_world("", "{name: First}, {name: Old, collider: {trigger: true}, body: {}}");
    assert_string_equal(play(world, "[spawn: {parent: First, name: Young, collider: {trigger: true}, body: {}}]"),
                        "enter Young Old");
    hs_world_destroy(world);
}

static hs_trigger_event only_event(hs_world *world, hs_trigger_event_kind kind) {
    const hs_trigger_events events = hs_world_trigger_events(world);
    hs_trigger_event found = {0};
    int count = 0;
    for (size_t i = 0; i < events.count; i++)
        if (events.items[i].kind == kind && count++ == 0)
            found = events.items[i];
    assert_int_equal(count, 1);
    return found;
}

TEST(each_collider_of_a_body_enters_and_exits_by_itself) {
    hs_world *world = unity_world("", "{name: Zone, collider: {trigger: true}},"
                                      "{name: Hero, collider: {}, " MOVES
                                      ", children: [{name: Head, position: [9, 0, 0], collider: {}}]}");
    play(world, "[frames: 2, set: {node: Head, position: [0, 0, 0]}]");
    assert_int_equal(only_event(world, HS_TRIGGER_ENTER).open_pairs, 2);
    assert_string_equal(path_of(world, only_event(world, HS_TRIGGER_ENTER).other_collider), "Hero/Head");
    assert_string_equal(play(world, "[destroy: Head]"), "exit Zone Hero destroyed");
    const hs_trigger_event exit = only_event(world, HS_TRIGGER_EXIT);
    assert_string_equal(path_of(world, exit.other_collider), "Hero/Head");
    assert_int_equal(exit.first_step, 3);
    assert_int_equal(exit.open_pairs, 1);
    play(world, "[spawn: {parent: Hero, collider: {}}, toggle: Hero]");
    assert_int_equal(hs_world_trigger_events(world).count, 2);
    assert_int_equal(hs_world_trigger_events(world).items[0].open_pairs, 0);
    hs_world_destroy(world);
}

TEST(which_exits_are_sent) {
    static const struct {
        const char *settings, *suffix, *keys, *script;
        bool sent;
    } cases[] = {{"", "", "", "set: {node: Hero, position: [9, 0, 0]}", true},
                 {"", "", "", "toggle: Hero", false},
                 {"", "", "", "destroy: Zone", false},
                 {"", "2d", "", "toggle: Hero", true},
                 {"", "2d", "", "set: {node: Hero, body2d: {enabled: false}}", true},
                 {"silent_disabling2d: true", "2d", "", "destroy: Hero", false},
                 {"", "", "entity: true, categories: all, meets_categories: all",
                  "set: {node: Hero, position: [9, 0, 0]}", false}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        const char *suffix = cases[i].suffix;
        hs_world *world = unity_world(
            cases[i].settings,
            format("{name: Zone, collider%s: {trigger: true, %s}}, {name: Hero, collider%s: {%s}, body%s: {}}", suffix,
                   cases[i].keys, suffix, cases[i].keys, suffix));
        play(world, format("[frames: 1, %s]", cases[i].script));
        assert_int_equal(only_event(world, HS_TRIGGER_EXIT).sent, cases[i].sent);
        hs_world_destroy(world);
    }
}

TEST(stay_stops_for_a_sleeper_only_in_2d) {
    hs_world *world =
        unity_world("", "{name: Zone, collider: {trigger: true}, collider2d: {trigger: true}},"
                        "{name: Solid, collider: {}, body: {}}, {name: Flat, collider2d: {}, body2d: {}}");
    assert_string_equal(play(world, "[frames: 60]"), "enter Zone Solid, enter Zone Flat");
    assert_string_equal(path_of(world, only_event(world, HS_TRIGGER_STAY).other), "Solid");
    assert_int_equal(hs_world_trigger_pair_count(world), 2);
    hs_world_destroy(world);
}

TEST(an_unknown_shape_marks_only_the_events_that_it_may_have_changed) {
    static const struct {
        const char *rock, *hero, *doubt;
    } cases[] = {{"collider: {shape: mesh, approximate: true}", "body: {velocity: [3, 0, 0]}", "Rock"},
                 {"collider: {shape: mesh, approximate: true}", "body: {velocity: [3, 0, 0], motion: kinematic}", ""},
                 {"collider: {shape: mesh, approximate: true, exclude_layers: all}", "body: {velocity: [3, 0, 0]}", ""},
                 {"collider2d: {shape: tiles, approximate: true}", "body: {velocity: [3, 0, 0]}", ""},
                 {"position: [0, -9, 0], collider: {approximate: true}", "body: {velocity: [3, 0, 0]}", ""},
                 {"position: [0, -1, 0], collider: {approximate: true}", "body: {velocity: [3, 0, 0]}", "Rock"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        hs_world *world = unity_world("", format("{name: Rock, %s}, {name: Hero, collider: {}, %s},"
                                                 "{name: Zone, position: [3, 0, 0], collider: {trigger: true}}",
                                                 cases[i].rock, cases[i].hero));
        play(world, "[wait: 1]");
        assert_string_equal(path_of(world, only_event(world, HS_TRIGGER_ENTER).approximate), cases[i].doubt);
        hs_world_destroy(world);
    }
}

// With so many static triggers, the search starts from what moves.
TEST(a_heap_of_static_triggers_gives_the_events_of_a_few) {
    hs_world *world =
        world_from_nodes("{name: Ball, position: [0, 4, 0], collider: {}, body: {velocity: [0, -600, 0]}}");
    for (int i = 0; i < 100; i++)
        assert_ok(hs_node_spawn(world, (hs_node){0},
                                i % 2 ? "{collider: {trigger: true, swept: true}}"
                                      : "{position: [0, -6, 0], collider: {trigger: true}}",
                                NULL));
    const char *events = play(world, "[frames: 1]");
    assert_int_equal(count_occurrences(events, "enter"), 100);
    assert_int_equal(count_occurrences(events, "exit"), 50);
    hs_world_destroy(world);
}

typedef struct roll {
    hs_world *world;
    hs_text names;
} roll;

static void note_partner(void *user, const hs_pair *pair) {
    roll *r = user;
    hs_text_printf(&r->names, "%s: ", hs_node_name(r->world, pair->b));
    hs_pair_summarize(r->world, pair, &r->names);
    hs_text_printf(&r->names, "; ");
}

static const char PARTY[] =
    "{name: Zone, collider: {trigger: true}}, {name: Far, position: [9, 0, 0], collider: {}, body: {}},"
    "{name: Wall, collider: {shape: hull, points: [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]]}},"
    "{name: Flat, position: [0, 0, 7], collider2d: {shape: polygon, points: [[0, 0], [1, 0], [0, 1]]}, body2d: {}},"
    "{name: Off, active: false, collider: {}, body: {}}";

TEST(partners_are_those_that_fire_or_those_that_overlap) {
    hs_world *world = unity_world("", PARTY);
    roll firing = {.world = world}, overlapping = {.world = world};
    assert_ok(hs_world_visit_partners(world, find(world, "Zone"), HS_PARTNERS_THAT_FIRE, note_partner, &firing));
    assert_ok(
        hs_world_visit_partners(world, find(world, "Zone"), HS_PARTNERS_THAT_OVERLAP, note_partner, &overlapping));
    assert_string_equal(keep_text(&firing.names), "Far: fires; ");
    assert_string_equal(keep_text(&overlapping.names), "Wall: no body that moves; Flat: 2D never meets 3D; ");
    hs_world_destroy(world);
}

static hs_status ask_everything(const hs_load_options *options, hs_document **document, hs_world **world,
                                hs_fix_list *fixes, hs_draw_list *draw) {
    const char *yaml =
        format("hitscope: 1\ntrigger_rules: unity\nnodes: [{name: Eye, position: [0, 0, -9], camera: {}}, %s]", PARTY);
    hs_world_def def = hs_world_def_defaults();
    hs_node zone, off;
    hs_pair pair;
    hs_status status = hs_document_parse("party.yaml", yaml, strlen(yaml), options, document, NULL);
    def.document = *document;
    status = status ? status : hs_world_create(&def, world, NULL);
    status = status ? status : hs_world_find(*world, "Zone", &zone);
    status = status ? status : hs_world_find(*world, "Off", &off);
    status = status ? status : hs_world_test_pair(*world, zone, off, &pair);
    status = status ? status : hs_world_pair_fixes(*world, &pair, fixes);
    status = status ? status : hs_world_grab(*world, zone);
    status = status ? status : hs_world_drag(*world, (hs_vec3){9, 0, 0});
    status = status ? status : hs_world_tick(*world);
    return status ? status : hs_world_draw(*world, draw);
}

TEST(running_out_of_memory_anywhere_is_an_error_and_leaks_nothing) {
    hs_status status = HS_ERROR_MEMORY;
    for (size_t failing = 1; status != HS_OK; failing++) {
        ledger book = {.failing = failing};
        hs_load_options options = hs_load_options_defaults();
        options.allocator = counting_allocator(&book);
        hs_document *document = NULL;
        hs_world *world = NULL;
        hs_fix_list fixes = {0};
        hs_draw_list draw = {0};
        status = ask_everything(&options, &document, &world, &fixes, &draw);
        assert_status(status, status == HS_OK ? HS_OK : HS_ERROR_MEMORY);
        if (status == HS_OK)
            assert_int_equal(fixes.count, 1);
        hs_draw_list_free(&draw);
        hs_fix_list_free(&fixes);
        hs_world_destroy(world);
        hs_document_release(document);
        assert_int_equal(book.live_bytes, 0);
    }
}
