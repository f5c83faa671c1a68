#include "support/allocators.h"
#include "support/programs.h"
#include "support/worlds.h"

#define PRESSABLE "graphic: {}, handles: [click], control: {}"
#define SHOWS(node) "listeners: [{when: value_changed, method: " node ", effects: [{node: " node ", from: event}]}]"
#define AT(x, y) "rect: {anchored_position: [" #x ", " #y "]}"
#define CLICK(x, y) "{move: [" #x ", " #y "]}, {press: left}, {release: left}"

static int warnings;

static void count_warning(void *user, const hs_error *warning) {
    (void)user, (void)warning;
    warnings++;
}

static const char *ui_text(const char *children) {
    return format("hitscope: 1\nnodes: [{name: UI, canvas: {}, graphic_raycaster: {}, children: [%s]}]", children);
}

static hs_world *started(const char *children) {
    hs_world_def def = hs_world_def_defaults();
    def.start = true;
    def.logger.warn = count_warning;
    warnings = 0;
    return world_from_def("test.yaml", ui_text(children), strlen(ui_text(children)), def);
}

static bool is_active(hs_world *world, const char *name) {
    return hs_node_is_active(world, find(world, name));
}

static void click(hs_world *world, const char *name) {
    assert_int_equal(hs_world_click(world, find(world, name)), HS_OK);
}

static hs_status note_calls(void *user, hs_world *world) {
    const hs_call_events calls = hs_world_call_events(world);
    for (size_t i = 0; i < calls.count; i++)
        hs_text_printf(user, "%s@%d ", calls.items[i].method, (int)calls.items[i].frame);
    return HS_OK;
}

static const char *calls_of(hs_world *world, const char *actions) {
    hs_text text = {0};
    hs_script *script;
    assert_int_equal(hs_script_parse("s.yaml", actions, strlen(actions), NULL, &script, NULL), HS_OK);
    assert_int_equal(hs_script_run(script, world, &(hs_script_listener){.frame = note_calls, .user = &text}), HS_OK);
    hs_script_destroy(script);
    const char *result = format("%s", hs_text_chars(&text));
    hs_text_free(&text);
    return result;
}

TEST(saved_calls_come_first_and_dead_ones_are_dropped) {
    hs_world *world = started("{name: B, rect: {}, " PRESSABLE ", listeners: [{method: Code, by_code: true},"
                              "{method: Hide, effects: [{node: B, on: false}]}, {method: Off, state: off},"
                              "{method: Lost, state: no_target}, {method: Maybe, state: unknown}]}");
    assert_string_equal(calls_of(world, "[{move: [640, 360]}, {press: right}, {release: right}]"), "");
    assert_string_equal(calls_of(world, "[{press: left}, {release: left}]"), "Hide@5 Maybe@5 Code@5 ");
    assert_false(is_active(world, "B"));
    assert_string_equal(calls_of(world, "[{reset: {}}, {click: B}]"), "Hide@7 Maybe@7 Code@7 ");
    hs_world_destroy(world);
}

TEST(a_locked_control_makes_only_its_event_triggers_calls) {
    hs_world *world =
        started("{name: B, rect: {}, graphic: {}, handles: [enter, down, click], control: {interactable: false},"
                "listeners: [{method: Button}, {when: pointer_click, method: Click}, {when: enter, method: Enter},"
                "{when: down, method: Asleep, dormant: true}]}");
    assert_string_equal(calls_of(world, "[" CLICK(640, 360) "]"), "Enter@1 Click@3 ");
    hs_world_destroy(world);
}

TEST(calls_that_set_each_other_off_end_with_one_warning) {
    hs_world *world = started("{name: P, listeners: [{when: enable, effects: [{node: P, on: false}, {node: P}, {node: "
                              "P, on: false}, {node: P}]}]}");
    assert_int_equal(warnings, 1);
    assert_true(is_active(world, "P"));
    hs_world_destroy(world);
}

#define FLIPS(when, node)                                                                                              \
    "{when: " when ", owner: S, effects: [{node: " node ", from: active, of: " node ", negate: true}]}"

TEST(awake_and_start_run_once_and_enable_each_time) {
    const char *nodes = "{name: P, active: false, listeners: [" FLIPS("awake", "A") ", " FLIPS(
        "enable", "E") ", " FLIPS("start", "S") "]},"
                                                "{name: A}, {name: E}, {name: S}";
    hs_world *world = started(nodes);
    assert_true(is_active(world, "A") && is_active(world, "E") && is_active(world, "S"));
    play(world, "[{toggle: P}]");
    assert_true(!is_active(world, "A") && !is_active(world, "E") && !is_active(world, "S"));
    play(world, "[{toggle: P}, {toggle: P}]");
    assert_true(!is_active(world, "A") && is_active(world, "E") && !is_active(world, "S"));
    hs_world_destroy(world);
    world = world_from_ui(nodes);
    play(world, "[{toggle: P}]");
    assert_true(is_active(world, "A") && is_active(world, "E") && is_active(world, "S"));
    hs_world_destroy(world);
}

TEST(a_script_that_is_enabled_late_starts_late_and_adds_its_listener_once) {
    hs_world *world =
        started("{name: B, rect: {}, " PRESSABLE ", listeners: [{method: Wake, effects: [{do: script_enabled, node: P, "
                "name: S, on: false}, {do: script_enabled, node: P, name: S}]}]},"
                "{name: P, listeners: [{when: start, owner: S, dormant: true, effects: [{node: Q, on: false}]},"
                "{when: enable, owner: S, dormant: true, effects: [{do: add_listener, node: B, calls: [{method: "
                "Added}]}]}]}, {name: Q}");
    assert_true(is_active(world, "Q"));
    assert_string_equal(calls_of(world, "[{click: B}, {click: B}, {click: B}]"),
                        "Wake@1 Wake@2 Added@2 Wake@3 Added@3 ");
    assert_false(is_active(world, "Q"));
    hs_world_destroy(world);
}

TEST(a_page_that_hides_itself_at_its_start_can_still_be_activated) {
    hs_world *world = started("{name: P, active: false, listeners: [{when: start, effects: [{node: P, on: false}]}]}");
    assert_int_equal(hs_world_take_step(world, &(hs_step){.kind = HS_STEP_ACTIVATE, .node = "P"}, HS_FOR_GOOD), HS_OK);
    assert_true(is_active(world, "P"));
    assert_int_equal(hs_world_reset(world), HS_OK);
    assert_true(is_active(world, "P"));
    hs_world_destroy(world);
}

static const char *tabs(const char *group, bool a, bool b) {
    return format("{name: G, toggle_group: {%s}}, {name: PA, active: %d}, {name: PB, active: %d},"
                  "{name: A, " AT(-200, 0) ", " PRESSABLE ", toggle: {group: G, is_on: %d, graphic: A}, " SHOWS(
                      "PA") "},"
                            "{name: B, " AT(200, 0) ", " PRESSABLE ", toggle: {group: G, is_on: %d}, " SHOWS("PB") "}",
                  group, a, b, a, b);
}

static const char *pages(hs_world *world) {
    return format("%s%s", is_active(world, "PA") ? "A" : "", is_active(world, "PB") ? "B" : "");
}

TEST(a_group_has_one_toggle_lit) {
    for (int lit = 0; lit <= 1; lit++) {
        hs_world *world = started(tabs("", lit, lit));
        assert_string_equal(pages(world), "A");
        click(world, "B");
        assert_string_equal(pages(world), "B");
        assert_string_equal(calls_of(world, "[{click: B}]"), "PA@1 PB@1 PB@1 ");
        assert_string_equal(pages(world), "B");
        hs_graphic mark;
        assert_int_equal(hs_node_get_graphic(world, find(world, "A"), &mark), HS_OK);
        assert_true(mark.faded);
        assert_string_equal(hits_at(world, 440, 360), "A");
        hs_world_destroy(world);
    }
    hs_world *world = started(tabs("allow_switch_off: true", false, false));
    assert_string_equal(pages(world), "");
    click(world, "A"), click(world, "A");
    assert_string_equal(pages(world), "");
    hs_world_destroy(world);
    world = started(tabs("enabled: false", true, false));
    click(world, "B");
    assert_string_equal(pages(world), "AB");
    hs_world_destroy(world);
}

static hs_world *with_track(const char *component) {
    return started(format("{name: S, rect: {size_delta: [400, 40]}, graphic: {}, handles: [down, up, drag], %s,"
                          "children: [{name: H, rect: {size_delta: [%d, 0]}}]}",
                          component, strstr(component, "slider") ? 20 : 0));
}

TEST(a_slider_follows_a_press_beside_its_handle_and_keeps_its_grip_on_it) {
    hs_world *world = with_track("slider: {handle: H, value: 0.5}");
    play(world, "[{move: [648, 360]}, {press: left}]");
    assert_string_equal(screen_box(world, "H"), "630 340 650 380");
    play(world, "[{move: [650, 360]}]");
    assert_string_equal(screen_box(world, "H"), "632 340 652 380");
    play(world, "[{move: [2000, 0]}, {release: left}]");
    assert_string_equal(screen_box(world, "H"), "830 340 850 380");
    hs_world_destroy(world);
    world = with_track("slider: {handle: H, max: 4, whole_numbers: true, direction: leftward}");
    play(world, "[" CLICK(560, 360) "]");
    hs_slider slider;
    assert_int_equal(hs_node_get_slider(world, find(world, "S"), &slider), HS_OK);
    assert_true(slider.value == 3);
    assert_string_equal(screen_box(world, "H"), "530 340 550 380");
    hs_world_destroy(world);
}

TEST(a_scrollbar_centres_its_handle_on_a_press_or_pages_towards_it) {
    hs_world *world = with_track("scrollbar: {handle: H, size: 0.25}");
    play(world, "[" CLICK(740, 360) "]");
    assert_string_equal(screen_box(world, "H"), "690 340 790 380");
    hs_world_destroy(world);
    world = with_track("scrollbar: {handle: H, size: 0.25, pages: true}");
    play(world, "[{move: [740, 360]}, {press: left}]");
    assert_string_equal(screen_box(world, "H"), "515 340 615 380");
    play(world, "[{frames: 10}]");
    assert_string_equal(screen_box(world, "H"), "665 340 765 380");
    hs_world_destroy(world);
}

// The view is the middle half of the screen's height, from 180 to 540, over 1,000 units of content.
static hs_world *with_list(const char *scrolling) {
    return started(format(
        "{name: V, rect: {anchor_min: [0.5, 0.25], anchor_max: [0.5, 0.75], size_delta: [200, 0]}, graphic: {}, "
        "scrolling: {%s},"
        "handles: [begin_drag, drag, end_drag, scroll], scroll_view: {content: C, scrolls: [false, true], "
        "vertical_bar: {node: Bar, handle: H}},"
        "children: [{name: C, rect: {anchor_min: [0, 1], anchor_max: [1, 1], pivot: [0.5, 1], size_delta: [0, "
        "1000]}}]},"
        "{name: Bar, rect: {anchored_position: [200, 0], size_delta: [20, 100]}, graphic: {}, handles: [down, drag],"
        "scrollbar: {handle: H, direction: upward}, children: [{name: H, rect: {size_delta: [0, 0]}}]}",
        scrolling));
}

static float scrolled(hs_world *world) {
    return placement_of(world, "C").screen.top - placement_of(world, "V").screen.top;
}

TEST(the_wheel_and_the_bar_scroll_within_bounds_and_a_clamp_outlasts_a_resize) {
    hs_world *world = with_list("elastic: false, sensitivity: 30");
    play(world, "[{move: [640, 360]}, {scroll: [0, -2]}, {scroll: [3, 1]}]");
    assert_float_equal(scrolled(world), 150, 0.01);
    play(world, "[" CLICK(840, 345) "]");
    assert_float_equal(scrolled(world), 470, 0.01);
    play(world, "[{move: [640, 360]}, {scroll: [0, -100]}]");
    assert_float_equal(scrolled(world), 640, 0.01);
    play(world, "[{resize: [1280, 1800]}, {resize: [1280, 720]}]");
    assert_float_equal(scrolled(world), 100, 0.01);
    hs_world_destroy(world);
}

TEST(an_elastic_view_stretches_and_eases_back) {
    hs_world *world = with_list("");
    play(world, "[{move: [640, 500]}, {press: left}, {move: [640, 480]}, {move: [640, 280]}, {frames: 60}]");
    assert_float_equal(scrolled(world), -0.55 * 200 * 360 / (0.55 * 200 + 360), 0.01);
    assert_true(hs_world_at_rest(world));
    play(world, "[{release: left}, {frames: 5}]");
    assert_true(scrolled(world) < -5 && scrolled(world) > -60);
    assert_false(hs_world_at_rest(world));
    play(world, "[{frames: 60}]");
    assert_float_equal(scrolled(world), 0, 0.001);
    assert_true(hs_world_at_rest(world));
    hs_world_destroy(world);
}

TEST(a_flung_view_coasts_and_stops) {
    for (int inertia = 0; inertia <= 1; inertia++) {
        hs_world *world = with_list(format("inertia: %d", inertia));
        play(world, "[{move: [640, 200]}, {press: left}, {move: [640, 220]}, {move: [640, 230]}, {move: [640, 240]}, "
                    "{release: left}, {frames: 300}]");
        assert_true(inertia ? scrolled(world) > 80 && scrolled(world) < 140 : scrolled(world) == 20);
        assert_true(hs_world_at_rest(world));
        hs_world_destroy(world);
    }
}

static const char *dropdown_at(int y) {
    return format(
        "{name: D, rect: {size_delta: [200, 30], anchored_position: [0, %d]}, " PRESSABLE ", "
        "dropdown: {options: [Low, Mid, High], value: 1, list: T, caption: D, row_text: Row}, listeners: [{when: "
        "value_changed, method: Chose}],"
        "children: [{name: T, rect: {anchor_min: [0, 0], anchor_max: [1, 0], pivot: [0.5, 1], size_delta: [0, 150]}, "
        "children: ["
        "{name: C, rect: {anchor_min: [0, 1], anchor_max: [1, 1], pivot: [0.5, 1], size_delta: [0, 28]}, children: ["
        "{name: Row, rect: {anchor_min: [0, 0.5], anchor_max: [1, 0.5], size_delta: [0, 20]}, " PRESSABLE
        ", toggle: {is_on: true}}]}]}]}",
        y);
}

TEST(a_dropdown_opens_a_list_over_a_blocker) {
    hs_world *world = started(dropdown_at(0));
    assert_false(is_active(world, "T"));
    const size_t nodes = hs_world_node_count(world);
    play(world, "[{move: [640, 360]}, {press: right}, {release: right}]");
    assert_string_equal(screen_box(world, "Dropdown List"), "540 277 740 345");
    assert_string_equal(screen_box(world, "Item 0: Low"), "540 321 740 341");
    assert_string_equal(screen_box(world, "Item 2: High"), "540 281 740 301");
    assert_string_equal(hits_at(world, 5, 5), "Blocker");
    assert_string_equal(calls_of(world, "[" CLICK(640, 290) "]"), "Chose@6 ");
    assert_string_equal(hits_at(world, 5, 5), "");
    assert_string_equal(hits_at(world, 640, 290), "Item 2: High");
    play(world, "[{frames: 10}]");
    assert_int_equal(hs_world_node_count(world), nodes);
    hs_graphic caption;
    assert_int_equal(hs_node_get_graphic(world, find(world, "D"), &caption), HS_OK);
    assert_string_equal(caption.label.text, "High");
    assert_string_equal(calls_of(world, "[{click: D}, {click: 'Item 2: High'}, {click: D}, {click: Blocker}]"), "");
    assert_int_equal(hs_world_node_count(world), nodes);
    hs_world_destroy(world);
}

TEST(a_list_that_would_leave_the_canvas_opens_upwards) {
    hs_world *world = started(dropdown_at(-320));
    click(world, "D");
    assert_string_equal(screen_box(world, "Dropdown List"), "540 55 740 123");
    hs_world_destroy(world);
}

#define SLIDES(from, to) "curves: [{node: P, sets: anchored_x, keys: [{value: " #from "}, {time: 1, value: " #to "}]}]"

static const char *animated(const char *effect, const char *layer) {
    return format("{name: B, " AT(0, 300) ", " PRESSABLE ", listeners: [{effects: [%s]}]}, {name: P, " AT(
                      7, 0) ", " PRESSABLE ","
                            "animator: {parameters: [{name: Go, is_trigger: true}, {name: Open}], layers: [%s]}}",
                  effect, layer);
}

static float x_of(hs_world *world) {
    return placement_of(world, "P").position.x;
}

TEST(an_animator_starts_at_its_end_and_then_plays_in_time_even_while_paused) {
    hs_world *world = started(
        animated("{do: parameter, node: P, name: Go}",
                 "{states: [{name: Out, " SLIDES(
                     0, 100) ", transitions: [{to: In, conditions: [Go]}]}, {name: In, " SLIDES(100, 500) "}]}"));
    assert_float_equal(x_of(world), 100, 0);
    play(world, "[{pause: true}, " CLICK(640, 660) ", {frames: 14}]");
    assert_float_equal(x_of(world), 100 + 400 * 0.15625, 0.01);
    assert_false(hs_world_at_rest(world));
    play(world, "[{wait: 5}, {set: {node: P, rect: {anchored_position: [3, 0]}}}]");
    assert_float_equal(x_of(world), 500, 0);
    assert_true(hs_world_at_rest(world));
    play(world, "[{toggle: P}, {toggle: P}, {wait: 5}]");
    assert_float_equal(x_of(world), 100, 0);
    hs_world_destroy(world);
}

TEST(each_kind_of_state_comes_to_its_rest) {
    static const struct {
        const char *effect, *layer;
        float at_start, after_click;
    } cases[] = {
        {"", "{states: [{name: A, loops: true, " SLIDES(20, 90) "}]}", 20, 20},
        {"", "{states: [{name: A, speed: -1, " SLIDES(20, 90) "}]}", 20, 20},
        {"", "{states: [{name: A, " SLIDES(20, 90) ", transitions: [{to: Z, exit_time: 1}]}, {name: Z}]}", 7, 7},
        {"",
         "{states: [{name: A, " SLIDES(
             20, 90) ", transitions: [{to: Z, exit_time: 1}]}, {name: Z, writes_defaults: false}]}",
         90, 90},
        {"",
         "{states: [{name: A, " SLIDES(20, 90) ", transitions: [{to: Z, exit_time: 1}]}, {name: Z, " SLIDES(
             1, 2) ", transitions: [{to: A, exit_time: 1}]}]}",
         20, 20},
        {"{do: play, node: P, name: Z}", "{states: [{name: A}, {name: Z, " SLIDES(1, 2) "}]}", 7, 2},
        {"{do: parameter, node: P, name: Open}",
         "{states: [{name: A}, {name: Z, " SLIDES(1, 2) "}], from_any: [{to: Z, conditions: [Open]}]}", 7, 2},
        {"{do: parameter, node: P, name: Go}, {do: parameter, node: P, name: Go, on: false}",
         "{states: [{name: A}, {name: Z, " SLIDES(1, 2) "}], from_any: [{to: Z, conditions: [Go]}]}", 7, 7},
        {"",
         "{states: [{name: A}, {name: Z, " SLIDES(
             1, 2) "}], from_entry: [{to: Z, conditions: [{parameter: Open, is: clear}]}]}",
         2, 2},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        hs_world *world = started(animated(cases[i].effect, cases[i].layer));
        assert_string_equal(format("%zu: %g", i, x_of(world)), format("%zu: %g", i, cases[i].at_start));
        click(world, "B");
        assert_string_equal(format("%zu: %g", i, x_of(world)), format("%zu: %g", i, cases[i].after_click));
        hs_world_destroy(world);
    }
}
