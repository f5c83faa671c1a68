#include "support/allocators.h"
#include "support/programs.h"
#include "support/worlds.h"

enum { MANY = 100000 };

static const char *repeated(const char *part, size_t count) {
    hs_text text = {0};
    for (size_t i = 0; i < count; i++)
        hs_text_append(&text, part, strlen(part));
    return keep_text(&text);
}

// The message with which the scene is refused as over a limit, within 2 GB.
static const char *over_limit(const char *yaml) {
    ledger book = {0};
    hs_load_options options = hs_load_options_defaults();
    options.allocator = counting_allocator(&book);
    hs_document *document = NULL;
    hs_error error;
    assert_status(hs_document_parse("big.yaml", yaml, strlen(yaml), &options, &document, &error), HS_ERROR_LIMIT);
    assert_true(book.most_bytes < (size_t)1 << 30);
    assert_int_equal(book.live_bytes, 0);
    assert_true(error.line > 0);
    return format("%s", error.message);
}

TEST(a_file_over_256_mb_is_refused_unread) {
    assert_int_equal(shell("truncate -s 257M $SCRATCH/big.yaml $SCRATCH/big.unity").status, 0);
    const char *names[] = {"big.yaml", "big.unity"};
    for (size_t i = 0; i < COUNT(names); i++) {
        hs_document *document = NULL;
        hs_error error;
        assert_status(hs_document_load(scratch_path(names[i]), NULL, &document, &error), HS_ERROR_LIMIT);
        assert_contains(error.message, "256 MB");
    }
}

static const char *alias_bomb(int levels) {
    const char *yaml = "hitscope: 1\ntemplates:\n- &n0 {}\n";
    for (int level = 1; level <= levels; level++)
        yaml = format("%s- &n%d {children: [%s]}\n", yaml, level, repeated(format("*n%d, ", level - 1), 10));
    return format("%snodes: [*n%d]", yaml, levels);
}

TEST(aliases_cannot_expand_past_a_million_nodes) {
    assert_contains(over_limit(alias_bomb(6)), "1,000,000");
    assert_contains(over_limit(alias_bomb(30)), "1,000,000");
}

static const char *nested(size_t depth) {
    return format("hitscope: 1\nnodes: [%s%s]", repeated("{children: [", depth), repeated("]}", depth));
}

TEST(nodes_nest_256_deep_and_no_deeper) {
    hs_world *world = world_from_scene(nested(256));
    hs_node deepest = hs_world_first_node(world);
    while (!hs_node_is_null(hs_node_first_child(world, deepest)))
        deepest = hs_node_first_child(world, deepest);
    assert_status(hs_node_spawn(world, deepest, "{}", NULL), HS_ERROR_LIMIT);
    assert_int_equal(hs_world_node_count(world), 256);
    hs_world_destroy(world);
    assert_contains(over_limit(nested(257)), "256");
    assert_contains(over_limit(format("hitscope: 1\ntemplates: %s", repeated("[", MANY))), "256");
}

TEST(a_screen_side_goes_up_to_16384) {
    hs_world *world = world_from_nodes("");
    assert_ok(hs_world_resize(world, 16384, 1));
    assert_status(hs_world_resize(world, 16385, 1), HS_ERROR_LIMIT);
    assert_status(hs_world_resize(world, 0, 1), HS_ERROR_INVALID);
    hs_world_destroy(world);
}

TEST(a_chain_of_100000_anchors_settles_at_once_in_under_100_mb) {
    hs_text text = {0};
    hs_text_printf(&text, "hitscope: 1\nnodes:\n- canvas: {}\n  graphic_raycaster: {}\n  children:\n");
    for (int i = 0; i < MANY; i++)
        hs_text_printf(&text, "  - {name: W%d, widget: {}, graphic: {}, anchors: {target: W%d, left: {}, right: {}}}\n",
                       i, i + 1);
    hs_text_printf(&text, "  - {name: W%d, widget: {}, anchors: {target: parent, left: {}, right: {}}}\n", MANY);
    ledger book = {0};
    hs_world_def def = hs_world_def_defaults();
    def.allocator = counting_allocator(&book);
    hs_world *world = world_from_def("chain.yaml", text.chars, text.length, def);
    hs_text_free(&text);
    assert_ok(hs_world_resize(world, 800, 600));
    assert_string_equal(screen_box(world, "W0"), "0 250 800 350");
    assert_in_range(book.live_bytes, 1, 100 * 1000 * 1000);
    hs_world_destroy(world);
}

TEST(each_of_100000_siblings_of_one_name_has_its_path) {
    hs_world *world = world_from_nodes(repeated("{name: Row},\n", MANY));
    hs_text path = {0};
    for (hs_node node = hs_world_first_node(world); !hs_node_is_null(node); node = hs_node_next(world, node))
        assert_true(hs_node_equal(find(world, hs_node_path(world, node, &path)), node));
    assert_string_equal(keep_text(&path), "Row[99999]");
    hs_world_destroy(world);
}

TEST(of_10000_buttons_on_one_spot_all_but_the_last_are_blocked_by_it) {
    hs_world *world =
        world_from_ui(format("{name: Mute, widget: {}, graphic: {raycast_target: false}, handles: [click]}, %s"
                             "{name: Last, widget: {}, graphic: {}, handles: [click]}",
                             repeated("{widget: {}, graphic: {}, handles: [click]},\n", 9998)));
    const hs_audit_def rules = hs_audit_def_defaults();
    hs_finding_list findings = {0};
    hs_text message = {0}, fix = {0};
    assert_ok(hs_world_audit(world, &rules, &(hs_screen){.width = 1280, .height = 720}, &findings));
    assert_int_equal(findings.count, 9999);
    assert_int_equal(findings.items[0].check, HS_CHECK_UNREACHABLE);
    for (size_t i = 1; i < findings.count; i++) {
        hs_text_clear(&message);
        assert_ok(hs_finding_describe(world, &findings.items[i], &message, &fix));
        assert_int_equal(findings.items[i].check, HS_CHECK_BLOCKED);
        assert_contains(message.chars, "is covered by UI/Last");
    }
    hs_text_free(&message);
    hs_text_free(&fix);
    hs_finding_list_free(&findings);
    hs_world_destroy(world);
}

TEST(all_of_10000_widgets_on_one_spot_are_hit_in_order) {
    hs_world *world = world_from_ui(repeated("{widget: {}, graphic: {}},\n", 10000));
    hs_hit_list hits = {0};
    assert_ok(hs_world_pick(world, (hs_vec2){640, 360}, &hits));
    assert_int_equal(hits.count, 10000);
    for (size_t i = 0; i < hits.count; i++)
        assert_int_equal(hits.items[i].depth, 9999 - i);
    hs_hit_list_free(&hits);
    hs_world_destroy(world);
}
