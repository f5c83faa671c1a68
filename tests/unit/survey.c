// A survey: its exactness, its rules for what is no control, its advice, and being stopped or starved.
#include "support/allocators.h"
#include "support/unity_text.h"

#include <math.h>

#define BUY "{name: Buy, rect: {}, graphic: {}, handles: [click]}"

static const hs_screen SCREENS[] = {{.width = 1920, .height = 1080}, {.width = 1280, .height = 720}};

// Valid until the next call. It destroys the world.
static const hs_survey *survey_of(hs_world *world) {
    static hs_survey survey;
    hs_survey_def def = hs_survey_def_defaults();
    def.screens = SCREENS;
    def.screen_count = COUNT(SCREENS);
    assert_ok(hs_world_survey(world, &def, &survey));
    hs_world_destroy(world);
    return &survey;
}

// As in "partly_blocked UI/Buy by UI/Veil".
static const char *found_in(const char *children) {
    const hs_survey *survey = survey_of(world_from_ui(children));
    const char *words = "";
    for (size_t i = 0; i < survey->findings.count; i++) {
        const hs_survey_finding *f = &survey->findings.items[i];
        words = format("%s%s%s %s%s%s", words, i ? ", " : "", hs_check_name(f->first.check), f->node,
                       f->by ? " by " : "", f->by ? f->by : "");
    }
    return words;
}

static const char *cover(int x, int y, int width, int height) {
    return format(", {name: Cover, rect: {anchored_position: [%d, %d], size_delta: [%d, %d]}, graphic: {}}", x, y,
                  width, height);
}

static const char *found_in_bar(const char *handled) {
    return found_in(format(
        "{name: Bar, rect: {}, graphic: {}, handles: [down, drag], control: {own_events: [down, drag]}, scrollbar: {}, "
        "children: [{name: Handle, rect: {}, graphic: {}, handles: [%s]}]}",
        handled));
}

TEST(a_bar_whose_handle_takes_the_press_can_still_be_dragged) {
    assert_string_equal(found_in_bar("down"), "");
    assert_contains(found_in_bar("down, drag"), "blocked UI/Bar by UI/Bar/Handle");
}

TEST(the_share_that_is_measured_is_that_of_a_click_on_every_pixel) {
    uint64_t seed = 7;
    for (int round = 0; round < 12; round++) {
        const char *children = BUY;
        for (int i = 0; i < 4; i++) {
            const int x = (int)random_below(&seed, 100) - 50, y = (int)random_below(&seed, 100) - 50;
            const int width = 20 + (int)random_below(&seed, 30) * 2, height = 20 + (int)random_below(&seed, 30) * 2;
            children = JOIN(children, cover(x, y, width, height));
        }
        hs_world *world = world_from_ui(children);
        hs_hit_list hits = {0};
        int reached = 0;
        for (int i = 0; i < 100 * 100; i++) {
            const int column = i % 100, row = i / 100;
            assert_ok(hs_world_pick(world, (hs_vec2){590.5F + (float)column, 310.5F + (float)row}, &hits));
            reached += strcmp(hs_node_name(world, hits.items[0].node), "Buy") == 0;
        }
        hs_hit_list_free(&hits);
        const hs_survey *survey = survey_of(world);
        assert_int_equal(survey->findings.count, reached <= 9000);
        if (survey->findings.count > 0)
            assert_near(survey->findings.items[0].first.measure, reached / 1e4, 0.001);
    }
}

TEST(a_tenth_is_partly_blocked_wherever_it_lies) {
    assert_string_equal(found_in(JOIN(BUY, cover(10, 0, 12, 100))), "partly_blocked UI/Buy by UI/Cover");
    assert_string_equal(found_in(JOIN(BUY, cover(10, 0, 8, 100))), "");
    assert_string_equal(
        found_in("{name: Row, rect: {size_delta: [140, 100]}, graphic: {}, handles: [click], children: [" BUY "]}"),
        "");
}

#define LABEL(text) "{name: Label, rect: {size_delta: [900, 300]}, graphic: {color: '#00000000', text: '" text "'}}"

TEST(an_empty_label_is_no_part_of_a_control) {
    const char *toggle =
        "{name: Toggle, rect: {}, handles: [click], children: [" LABEL("") ", {name: Box, rect: {}, graphic: {}}]}";
    assert_string_equal(found_in(JOIN(toggle, cover(-260, 0, 400, 300), cover(260, 0, 400, 300))), "");
}

TEST(a_blank_eats_clicks_unless_a_panel_behind_it_would) {
    assert_string_equal(found_in(LABEL("")), "click_eater UI/Label");
    assert_string_equal(found_in("{name: Panel, rect: {size_delta: [1000, 400]}, graphic: {}}, " LABEL("")), "");
}

TEST(clicks_go_through_a_panel_only_to_what_it_hides) {
    const char *window = "{name: Window, rect: {size_delta: [600, 400]}, graphic: {raycast_target: false}}";
    assert_string_equal(found_in(JOIN(BUY ", ", window)), "click_through UI/Window by UI/Buy");
    assert_string_equal(found_in(JOIN(window, ", " BUY)), "");
}

static const char *score_at(int x) {
    return format("{name: Score, rect: {anchored_position: [%d, 0]}, graphic: {color: '#00000000', text: Score, "
                  "raycast_target: false}}",
                  x);
}

TEST(only_what_fits_the_designed_screen_is_cut_off) {
    assert_string_equal(found_in(score_at(800)), "cut_off UI/Score");
    assert_string_equal(found_in(score_at(400)), "");
    assert_string_equal(found_in(score_at(3000)), "");
}

TEST(advice_turns_to_the_anchors_when_no_scaler_helps) {
    const hs_survey *survey =
        survey_of(UI_SCENE(event_system(90, "", ""), button(20, "Buy", 10, "m_AnchoredPosition: {x: 990, y: 0}")));
    assert_int_equal(survey->findings.count, 1);
    assert_string_equal(survey->findings.items[0].fix, "Anchor Canvas/Buy to the right: on its Rect Transform, set "
                                                       "Anchors Min and Max X to 1, Pos X to -50 and Width to 100.");
}

static bool proceed_a_while(void *user, size_t done, size_t total) {
    assert_true(done <= total);
    return --*(int *)user > 0;
}

TEST(a_survey_stops_when_it_is_told_to) {
    int left = 3;
    hs_survey_def def = hs_survey_def_defaults();
    def.progress = (hs_progress){.proceed = proceed_a_while, .user = &left};
    hs_world *world = world_from_ui(BUY);
    hs_survey survey = {0};
    assert_ok(hs_world_survey(world, &def, &survey));
    assert_true(survey.was_stopped);
    assert_int_equal(left, 0);
    hs_survey_free(&survey);
    hs_world_destroy(world);
}

static hs_status survey_project(const char *path, hs_load_options *options, hs_world **world, hs_survey *survey) {
    hs_survey_def def;
    hs_file_usage usage;
    hs_world_def start = hs_world_def_defaults();
    hs_document *document = NULL;
    hs_status status = hs_project_cache_create(&options->allocator, &options->cache);
    status = status ? status : hs_file_usage_of(path, options, &usage, NULL);
    status = status ? status : hs_survey_def_for_file(path, options, &def, NULL);
    status = status ? status : hs_document_load(path, options, &document, NULL);
    start.document = document;
    status = status ? status : hs_world_create(&start, world, NULL);
    hs_document_release(document);
    return status ? status : hs_world_survey(*world, &def, survey);
}

TEST(a_survey_survives_running_out_of_memory) {
    write_scratch("Starved/.hitscope.yaml",
                  "sizes: [16:9, 800x600]\nignore: [A]\nstates: {Assets/S.unity: {B: [activate: Buy]}}");
    const char *path = write_asset("Starved/Assets/S.unity", 1,
                                   UNITY(overlay(), event_system(90, "", ""),
                                         button(20, "Buy|m_IsActive: 0", 10, "m_AnchoredPosition: {x: 700, y: 0}")));
    hs_status status = HS_ERROR_MEMORY;
    for (size_t failing = 1; status != HS_OK; failing++) {
        ledger book = {.failing = failing, .keeps_failing = true};
        hs_load_options options = hs_load_options_defaults();
        options.allocator = counting_allocator(&book);
        hs_world *world = NULL;
        hs_survey survey = {0};
        status = survey_project(path, &options, &world, &survey);
        assert_true(status == HS_ERROR_MEMORY || (status == HS_OK && survey.findings.count == 1));
        hs_survey_free(&survey);
        hs_world_destroy(world);
        hs_project_cache_destroy(options.cache);
        assert_int_equal(book.live_bytes, 0);
    }
}
