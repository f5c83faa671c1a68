// Seeded runs of changes to the tree. Each change lists only what it must, so the result is compared with a world that
// is built afresh with that tree; and going back to a checkpoint must give what was there before.
#include "fix/trial.h"
#include "support/allocators.h"
#include "support/worlds.h"

enum { CHECKPOINTS = 4, GRID = 6, CROWDED = 150 };

static const char START[] =
    "hitscope: 1\nnodes:\n"
    "- {name: Eye, position: [0, 0, -10], camera: {main: true}, physics_raycaster: {}, physics2d_raycaster: {}}\n"
    "- {name: UI, canvas: {}, graphic_raycaster: {}, children: [{name: A, rect: {}, graphic: {}}]}\n"
    "- {name: Held, canvas: {mode: camera, camera: Eye, plane_distance: 5}, graphic_raycaster: {}}\n"
    "- {name: Sign, rect: {}, scale: [0.01, 0.01, 0.01], canvas: {mode: world}, graphic_raycaster: {}}\n";

static const char PREFAB[] =
    "hitscope: 1\nnodes:\n"
    "- {name: Card, widget: {size: [200, 120]}, graphic: {}, children: ["
    "   {name: Face, widget: {}, graphic: {}, anchors: {target: Card, left: {absolute: 4}, right: {}, bottom: {}, top: "
    "{}}},"
    "   {name: Edge, widget: {}, graphic: {}, anchors: {target: Face, left: {relative: 0.5}, right: {}, bottom: {}, "
    "top: {}}}]}\n"
    "- {name: List, rect: {size_delta: [200, 200]}, rect_mask: {}, scroll_view: {content: Rows}, children: ["
    "   {name: Rows, rect: {anchored_position: [0, 500]}, stack: {direction: vertical}, size_fitter: {vertical: "
    "preferred},"
    "    children: [{name: A, rect: {}, graphic: {}}, {name: A, rect: {}, graphic: {}}]}]}\n";

#define TAB(is_on) "{name: Tab, rect: {}, handles: [click], control: {}, toggle: {group: Tabs, is_on: " is_on "}}"

// What these come to rests on what has happened to them, so a fresh world may rightly differ.
static const char PREFAB_WITH_HISTORY[] =
    "hitscope: 1\nnodes:\n"
    "- {name: Once, widget: {}, graphic: {}, children: ["
    "   {name: Late, widget: {}, graphic: {}, anchors: {target: Once, update: on_enable, left: {}, right: {}, top: "
    "{}}},"
    "   {name: Free, widget: {}, graphic: {}, anchors: {target: Late, update: on_start, left: {absolute: 30}}}]}\n"
    "- {name: View, rect: {}, scroll_view: {content: Page, vertical_bar: {node: Bar, visibility: auto_hide}}, "
    "children: ["
    "   {name: Page, rect: {}, stack: {direction: vertical}, size_fitter: {vertical: preferred}},"
    "   {name: Bar, rect: {}, graphic: {}}]}\n"
    "- {name: Tabs, toggle_group: {}, children: [" TAB("true") ", " TAB("false") ", " TAB(
        "true") "]}\n"
                "- {name: Waker, listeners: [{when: awake, effects: [{node: Lamp, from: active, of: Lamp, negate: "
                "true}]},"
                "   {when: enable, effects: [{do: sibling_index, node: Waker, number: 0}]}],"
                "   children: [{name: Lamp, rect: {}, graphic: {}}]}\n";

static const char PREFAB_WITHOUT_WIDGETS[] =
    "hitscope: 1\nnodes:\n"
    "- {name: View, rect: {anchor_min: [0, 0], anchor_max: [1, 0.5]}, scroll_view: {content: Page, vertical_bar: "
    "{node: "
    "Bar, visibility: auto_hide}}, children: ["
    "   {name: Page, rect: {}, stack: {direction: vertical}, size_fitter: {vertical: preferred}},"
    "   {name: Bar, rect: {anchor_min: [1, 0], anchor_max: [1, 1]}, graphic: {}}]}\n";

static const char *const KINDS[] = {
    "rect: {size_delta: [500, 400]}, graphic: {}",
    "rect: {size_delta: [190, 140], anchored_position: [160, -90]}, graphic: {}",
    "rect: {anchor_min: [0, 0], anchor_max: [1, 1], size_delta: [-20, -20]}, graphic: {}, rect_mask: {}",
    "rect: {}, stack: {spacing: 3}, size_fitter: {horizontal: preferred}, graphic: {}",
    "rect: {size_delta: [260, 300]}, stack: {direction: vertical, control_size: [true, true]}",
    "rect: {size_delta: [250, 250]}, grid: {cell_size: [70, 70]}, graphic: {}, group: {alpha: 0.5}",
    "rect: {}, layout_element: {ignore: true}, aspect_fitter: {ratio: 2}, graphic: {}",
    "rect: {}, canvas: {override_sorting: true, sorting_order: 2}, graphic_raycaster: {}, graphic: {}",
    "rect: {size_delta: [700, 500]}, canvas: {}, graphic: {}",
    "widget: {size: [300, 260]}, graphic: {}",
    "widget: {}, graphic: {}",
    "panel: {clip: false}",
    "position: [1, 0, -9], camera: {main: true, depth: 1}, physics_raycaster: {}",
    "position: [1, 1, 0], collider: {size: [4, 4, 1]}",
    "position: [-2, 0, 1], rotation: [0, 0, 30], body: {}, collider: [{size: [3, 3, 3]}, {shape: sphere}]",
    "position: [0, -2, 0], body2d: {motion: kinematic}, collider2d: {size: [5, 3]}",
    "position: [2, 0, 0], collider2d: {shape: circle, radius: 2, trigger: true}",
};

// The first few are added if the node lacks them. One that the node cannot have is refused, and changes nothing.
static const char *const EDITS[] = {
    "{canvas: {}}",
    "{graphic_raycaster: {}}",
    "{group: {blocks_raycasts: false}}",
    "{stack: {}}",
    "{graphic: {}}",
    "{body: {}}",
    "{layer: 3}",
    "{camera: {culling_mask: [0]}}",
    "{position: [3, 2, 0]}",
    "{widget: {size: [420, 90]}}",
};

static const char *const NAMES[] = {"A", "A", "B", "C", "D"};

typedef struct trial {
    uint64_t seed;
    ledger book;
    hs_document *prefab;
    hs_world *world;
    bool shuns_widgets; // and bodies
} trial;

static hs_document *parse(trial *t, const char *yaml) {
    hs_load_options options = hs_load_options_defaults();
    options.allocator = counting_allocator(&t->book);
    hs_document *document;
    hs_error error = {0};
    if (hs_document_parse("test.yaml", yaml, strlen(yaml), &options, &document, &error) != HS_OK)
        fail_msg("%d: %s", error.line, error.message);
    return document;
}

static void begin(trial *t, const char *prefab) {
    hs_document *start = parse(t, START);
    hs_world_def def = hs_world_def_defaults();
    def.document = start;
    def.start = true;
    assert_ok(hs_world_create(&def, &t->world, NULL));
    hs_document_release(start);
    t->prefab = parse(t, prefab);
}

static void end(trial *t) {
    hs_world_destroy(t->world);
    hs_document_release(t->prefab);
    assert_int_equal(t->book.live_bytes, 0);
}

static uint32_t below(trial *t, size_t limit) {
    return random_below(&t->seed, (uint32_t)limit);
}

static const char *any_of(trial *t, const char *const *choices, size_t count) {
    const char *choice = choices[below(t, count)];
    const bool is_shunned =
        t->shuns_widgets && (strstr(choice, "widget") || strstr(choice, "panel") || strstr(choice, "body"));
    return is_shunned ? any_of(t, choices, count) : choice;
}

// Now and then it is null, which as a parent is the root.
static hs_node any_node(trial *t) {
    hs_node node = hs_world_first_node(t->world);
    for (uint32_t skipped = below(t, hs_world_node_count(t->world) + 1); skipped > 0; skipped--)
        node = hs_node_next(t->world, node);
    return node;
}

static hs_component any_component_of(trial *t, hs_node node) {
    hs_component component = (hs_component)below(t, HS_COMPONENT_COUNT);
    for (int tried = 0; tried < HS_COMPONENT_COUNT && !hs_node_has(t->world, node, component); tried++)
        component = (hs_component)(((int)component + 1) % HS_COMPONENT_COUNT);
    return component;
}

static hs_status anchor(trial *t, hs_node node, hs_node target) {
    for (int tried = 0; tried < 8 && !hs_node_has(t->world, node, HS_WIDGET); tried++)
        node = any_node(t);
    hs_anchors anchors = hs_anchors_defaults();
    anchors.target = target;
    for (int side = 0; side < HS_SIDE_COUNT; side++) {
        anchors.edges[side].anchored = true;
        anchors.edges[side].absolute = side == HS_LEFT || side == HS_BOTTOM ? -20 : 30;
    }
    return hs_node_set_anchors(t->world, node, &anchors);
}

static hs_status switch_component(trial *t, hs_node node) {
    const hs_component component = any_component_of(t, node);
    const char *value = below(t, 2) ? "true" : "false";
    return hs_node_set(t->world, node, format("{%s: {enabled: %s}}", hs_component_name(component), value));
}

static hs_status grow(trial *t, hs_node node, hs_node parent) {
    const uint32_t way = below(t, 6);
    if (hs_world_node_count(t->world) > CROWDED)
        return hs_node_destroy(t->world, node);
    if (way == 0)
        return hs_node_copy(t->world, node, parent, NULL);
    if (way == 1)
        return hs_node_instantiate(t->world, t->prefab, parent, NULL);
    const char *name = NAMES[below(t, COUNT(NAMES))];
    return hs_node_spawn(t->world, parent, format("{name: %s, %s}", name, any_of(t, KINDS, COUNT(KINDS))), NULL);
}

enum { MOVE_IN_PLACE = 2, CHANGE_KINDS = 16 };

static hs_status change(trial *t) {
    const hs_node node = any_node(t);
    const hs_node other = any_node(t);
    switch (below(t, CHANGE_KINDS)) {
    case 0:
        return hs_node_destroy(t->world, hs_node_is_null(hs_node_parent(t->world, node)) ? other : node);
    case 1:
        return hs_node_set_parent(t->world, node, other, HS_KEEP_LOCAL_PLACE);
    case MOVE_IN_PLACE:
        return hs_node_set_parent(t->world, node, other, HS_KEEP_WORLD_PLACE);
    case 3:
        return hs_node_set_sibling_index(t->world, node, below(t, 4));
    case 4:
        return hs_node_set(t->world, node, format("{name: %s}", NAMES[below(t, COUNT(NAMES))]));
    case 5:
        return hs_node_set_active(t->world, node, below(t, 3) > 0);
    case 6:
    case 7:
        return switch_component(t, node);
    case 8:
        return hs_node_set(t->world, node, any_of(t, EDITS, COUNT(EDITS)));
    case 9:
        return hs_node_remove(t->world, node, any_component_of(t, node));
    case 10:
        return t->shuns_widgets ? HS_OK : anchor(t, node, other);
    default:
        return grow(t, node, other);
    }
}

// Some changes meet a settled world, and some one that has others waiting.
static void change_some(trial *t) {
    for (uint32_t left = 1 + below(t, 5); left > 0; left--)
        assert_int_not_equal(change(t), HS_ERROR_MEMORY);
}

// Worked out here, so that it owes nothing to what the engine has counted.
static void write_path(const hs_world *world, hs_node node, hs_text *out) {
    const hs_node parent = hs_node_parent(world, node);
    hs_node sibling = hs_node_is_null(parent) ? hs_world_first_node(world) : hs_node_first_child(world, parent);
    int namesakes = 0;
    for (; !hs_node_equal(sibling, node); sibling = hs_node_next_sibling(world, sibling))
        namesakes += strcmp(hs_node_name(world, sibling), hs_node_name(world, node)) == 0;
    if (!hs_node_is_null(parent)) {
        write_path(world, parent, out);
        hs_text_printf(out, "/");
    }
    hs_text_printf(out, "%s", hs_node_name(world, node));
    if (namesakes > 0)
        hs_text_printf(out, "[%d]", namesakes);
}

static void assert_paths_lead_to_their_nodes(hs_world *world) {
    hs_text expected = {0}, path = {0};
    for (hs_node node = hs_world_first_node(world); !hs_node_is_null(node); node = hs_node_next(world, node)) {
        hs_text_clear(&expected);
        write_path(world, node, &expected);
        assert_string_equal(hs_node_path(world, node, &path), hs_text_chars(&expected));
        assert_true(hs_node_equal(find(world, hs_text_chars(&expected)), node));
    }
    hs_text_free(&expected);
    hs_text_free(&path);
}

// The same for a hit's depth: how many live graphics its root canvas has before it.
static int count_depth(const hs_world *world, hs_node graphic) {
    hs_node root = graphic;
    for (hs_node above = graphic; !hs_node_is_null(above); above = hs_node_parent(world, above))
        if (hs_node_has(world, above, HS_CANVAS))
            root = above;
    int depth = 0;
    for (hs_node node = root; !hs_node_equal(node, graphic); node = hs_node_next(world, node))
        depth += hs_node_has_live(world, node, HS_GRAPHIC);
    return depth;
}

// Adding 0 makes -0 the same as 0.
static void write_vector(hs_text *out, float x, float y, float z) {
    hs_text_printf(out, " (%.9g %.9g %.9g)", (double)(x + 0), (double)(y + 0), (double)(z + 0));
}

// Slots stand for nodes. They repeat, even where a node is made a second time and so has another handle.
static void describe_node(const hs_world *world, hs_node node, hs_text *out) {
    hs_text_printf(out, "node %u %s under %u, active %d", (unsigned)node.slot, hs_node_name(world, node),
                   (unsigned)hs_node_parent(world, node).slot, hs_node_is_active(world, node));
    for (int component = 0; component < HS_COMPONENT_COUNT; component++)
        if (hs_node_has(world, node, (hs_component)component))
            hs_text_printf(out, " %s=%d", hs_component_name((hs_component)component),
                           hs_node_has_live(world, node, (hs_component)component));
    hs_toggle toggle;
    if (hs_node_get_toggle(world, node, &toggle) == HS_OK)
        hs_text_printf(out, " on=%d", toggle.is_on);
    hs_transform transform;
    hs_placement placement;
    assert_ok(hs_node_transform(world, node, &transform));
    write_vector(out, transform.origin.x, transform.origin.y, transform.origin.z);
    write_vector(out, transform.x.x, transform.x.y, transform.y.y);
    if (hs_node_placement(world, node, &placement) == HS_OK) {
        write_vector(out, placement.screen.left, placement.screen.bottom, placement.alpha);
        write_vector(out, placement.screen.right, placement.screen.top, placement.visible);
    }
    hs_text_printf(out, "\n");
}

static void describe_picks(hs_world *world, hs_text *out) {
    hs_hit_list hits = {0};
    for (int i = 0; i < GRID * GRID; i++) {
        const int column = i % GRID, row = i / GRID;
        assert_ok(hs_world_pick(world, (hs_vec2){391.5F + 100 * (float)column, 111.5F + 100 * (float)row}, &hits));
        for (const hs_hit *hit = hits.items; hits.count > 0 && hit < hits.items + hits.count; hit++) {
            hs_text_printf(out, "hit %d: %u by %u under %u, depth %d, order %d %d, at %.4g\n", i,
                           (unsigned)hit->node.slot, (unsigned)hit->module.slot, (unsigned)hit->root_module.slot,
                           hit->depth, hit->sorting_order, hit->render_order_priority, (double)(hit->distance + 0));
            if (strcmp(hit->raycaster, "graphic") == 0)
                assert_int_equal(hit->depth, count_depth(world, hit->node));
        }
    }
    hs_hit_list_free(&hits);
}

static void describe_bodies(const hs_world *world, hs_node node, hs_text *out) {
    const hs_physics *physics = &world->run->physics;
    for (hs_dimension dimension = HS_3D; dimension <= HS_2D; dimension++) {
        const hs_space *space = &physics->spaces[dimension];
        const uint32_t fixture = hs_physics_fixture(physics, node, dimension, 0);
        if (fixture)
            hs_text_printf(out, "collider %u of body %u\n", (unsigned)node.slot,
                           (unsigned)space_body(space, space_fixture(space, fixture)->body)->node.slot);
    }
}

static void describe(hs_world *world, hs_text *out) {
    hs_text_clear(out);
    assert_ok(hs_world_settle(world));
    for (hs_node node = hs_world_first_node(world); !hs_node_is_null(node); node = hs_node_next(world, node)) {
        describe_node(world, node, out);
        describe_bodies(world, node, out);
    }
    describe_picks(world, out);
    hs_draw_list list = {0};
    assert_ok(hs_world_draw(world, &list));
    for (size_t i = 0; i < list.item_count; i++)
        hs_text_printf(out, "drawn %u\n", (unsigned)list.items[i].node.slot);
    hs_draw_list_free(&list);
}

static uint32_t count_in_cycles(const hs_world *world) {
    uint32_t count = 0;
    HS_EACH (const hs_layout_node, node, &world->run->layout.nodes)
        count += node->cycle_first != node->cycle_end;
    return count;
}

static void assert_same_lines(const trial *t, const hs_text *actual, const hs_text *expected) {
    const char *a = hs_text_chars(actual), *b = hs_text_chars(expected);
    while (*a || *b) {
        const int length_a = (int)strcspn(a, "\n"), length_b = (int)strcspn(b, "\n");
        if (length_a != length_b || strncmp(a, b, (size_t)length_a) != 0)
            fail_msg("at seed %llx:\n%.*s\nshould be\n%.*s", (unsigned long long)t->seed, length_a, a, length_b, b);
        a += length_a + 1;
        b += length_b + 1;
    }
}

// Where a cycle of anchors ends up rests on where it began, so there only its members are compared. False if so.
static bool compare_with_fresh_world(const trial *t) {
    hs_text ours = {0}, theirs = {0};
    hs_world *fresh;
    describe(t->world, &ours);
    assert_paths_lead_to_their_nodes(t->world);
    assert_ok(hs_world_copy(t->world, &fresh));
    assert_int_equal(count_in_cycles(t->world), count_in_cycles(fresh));
    const bool can_compare = count_in_cycles(fresh) == 0;
    if (can_compare) {
        describe(fresh, &theirs);
        assert_same_lines(t, &ours, &theirs);
    }
    hs_world_destroy(fresh);
    hs_text_free(&ours);
    hs_text_free(&theirs);
    return can_compare;
}

// LIVING_SEEDS=500 makes a long run.
static uint64_t seed_count(uint64_t usual) {
    const char *asked = getenv("LIVING_SEEDS");
    return asked ? strtoull(asked, NULL, 10) : usual;
}

TEST(any_run_of_changes_gives_what_a_fresh_world_gives) {
    enum { ROUNDS = 80 };
    uint64_t compared = 0;
    for (uint64_t seed = 1; seed <= seed_count(6); seed++) {
        trial t = {.seed = seed};
        begin(&t, PREFAB);
        for (int round = 0; round < ROUNDS; round++) {
            change_some(&t);
            compared += compare_with_fresh_world(&t);
        }
        end(&t);
    }
    assert_true(compared > seed_count(6) * ROUNDS / 2);
}

// To keep a node's place, its rectangle is read, so its branch must catch up first, as it does for a script.
static void change_sparing_world(trial *t, hs_checkpoint *checkpoint) {
    const uint32_t way = below(t, 12);
    if (way < 3) {
        assert_ok(hs_world_resize(t->world, 600 + (int)below(t, 900), 400 + (int)below(t, 700)));
    } else if (way < 5) {
        hs_node_set_active(t->world, any_node(t), way == 3);
    } else if (way == 5 && hs_checkpoint_holds(checkpoint, t->world)) {
        assert_ok(hs_checkpoint_return(checkpoint, t->world));
    } else if (way == 6) {
        assert_ok(hs_checkpoint_take(checkpoint, t->world));
    } else {
        trial ahead = *t;
        const hs_node node = any_node(&ahead), other = any_node(&ahead);
        if (below(&ahead, CHANGE_KINDS) == MOVE_IN_PLACE) {
            hs_layout_catch_up_with(&t->world->run->layout, node.slot);
            hs_layout_catch_up_with(&t->world->run->layout, other.slot);
        }
        assert_int_not_equal(change(t), HS_ERROR_MEMORY);
    }
}

static void describe_active(hs_world *world, hs_text *out) {
    hs_text_clear(out);
    assert_ok(hs_world_settle(world));
    for (hs_node node = hs_world_first_node(world); !hs_node_is_null(node); node = hs_node_next(world, node))
        if (hs_node_is_active(world, node))
            describe_node(world, node, out);
    describe_picks(world, out);
}

// Gives how many times something was spared. A cycle of anchors ends the run, since it may move whenever it is solved.
static int compare_with_sparing_twin(uint64_t seed) {
    trial whole = {.seed = seed}, sparing = {.seed = seed};
    hs_checkpoint of_whole = {0}, of_sparing = {0};
    hs_text ours = {0}, theirs = {0};
    int times_spared = 0;
    begin(&whole, PREFAB_WITHOUT_WIDGETS);
    begin(&sparing, PREFAB_WITHOUT_WIDGETS);
    for (int round = 1; round <= 240; round++) {
        const bool catches_up = round % 30 == 0;
        whole.shuns_widgets = sparing.shuns_widgets = round < 200; // the first ends all sparing
        change_sparing_world(&whole, &of_whole);
        change_sparing_world(&sparing, &of_sparing);
        hs_world_spare_inactive(sparing.world, !catches_up);
        (catches_up ? describe : describe_active)(whole.world, &theirs);
        (catches_up ? describe : describe_active)(sparing.world, &ours);
        if (count_in_cycles(whole.world) > 0)
            break;
        assert_same_lines(&sparing, &ours, &theirs);
        times_spared += sparing.world->run->layout.has_spared;
    }
    hs_checkpoint_free(&of_whole, &whole.world->allocator);
    hs_checkpoint_free(&of_sparing, &sparing.world->allocator);
    hs_text_free(&ours);
    hs_text_free(&theirs);
    end(&whole);
    end(&sparing);
    return times_spared;
}

TEST(sparing_the_inactive_changes_nothing_that_is_active_and_they_catch_up) {
    uint64_t times_spared = 0;
    for (uint64_t seed = 1; seed <= seed_count(12); seed++)
        times_spared += (uint64_t)compare_with_sparing_twin(seed);
    assert_true(times_spared > seed_count(12) * 20);
}

// A checkpoint, what the world was then, and what the next few changes made of it.
typedef struct moment {
    hs_checkpoint checkpoint;
    hs_text seen, seen_later;
    hs_node nodes[4 * CROWDED];
    size_t node_count;
    uint64_t seed;
    bool has_cycle; // of anchors, which may move on whenever it is solved again
} moment;

static void remember(trial *t, moment *m) {
    assert_ok(hs_checkpoint_take(&m->checkpoint, t->world));
    describe(t->world, &m->seen);
    m->node_count = 0;
    for (hs_node node = hs_world_first_node(t->world); !hs_node_is_null(node); node = hs_node_next(t->world, node))
        m->nodes[m->node_count++] = node;
    m->seed = t->seed;
    m->has_cycle = count_in_cycles(t->world) > 0;
    change_some(t);
    describe(t->world, &m->seen_later);
}

static void assert_as_it_was(const trial *t, const moment *m) {
    hs_text seen = {0};
    describe(t->world, &seen);
    if (!m->has_cycle)
        assert_same_lines(t, &seen, &m->seen);
    hs_text_free(&seen);
    assert_paths_lead_to_their_nodes(t->world);
    assert_int_equal(hs_world_node_count(t->world), m->node_count);
    for (size_t i = 0; i < m->node_count; i++)
        assert_true(hs_node_exists(t->world, m->nodes[i]));
}

static void assert_same_changes_repeat(trial *t, const moment *m) {
    const uint64_t seed = t->seed;
    hs_text seen = {0};
    t->seed = m->seed;
    change_some(t);
    describe(t->world, &seen);
    assert_same_lines(t, &seen, &m->seen_later);
    hs_text_free(&seen);
    t->seed = seed;
}

static void forget(trial *t, moment *m) {
    hs_checkpoint_free(&m->checkpoint, &t->world->allocator);
    hs_text_free(&m->seen);
    hs_text_free(&m->seen_later);
}

static void wander(trial *t, moment *m) {
    change_some(t);
    if (below(t, 2))
        assert_ok(hs_world_settle(t->world));
    if (!hs_checkpoint_holds(&m->checkpoint, t->world) || below(t, 2)) {
        remember(t, m);
        return;
    }
    assert_ok(hs_checkpoint_return(&m->checkpoint, t->world));
    assert_as_it_was(t, m);
    if (!m->has_cycle)
        assert_same_changes_repeat(t, m);
}

TEST(going_back_to_any_checkpoint_gives_what_was_there_and_later_changes_repeat) {
    static moment moments[CHECKPOINTS];
    for (uint64_t seed = 1; seed <= seed_count(6); seed++) {
        trial t = {.seed = seed};
        begin(&t, seed % 2 ? PREFAB : PREFAB_WITH_HISTORY);
        for (int round = 0; round < 100; round++)
            wander(&t, &moments[below(&t, CHECKPOINTS)]);
        for (size_t i = 0; i < CHECKPOINTS; i++)
            forget(&t, &moments[i]);
        end(&t);
    }
}

static void refuse_memory_soon(trial *t) {
    t->book.failing = t->book.requests + 1 + below(t, 10);
    t->book.keeps_failing = below(t, 2);
}

static void change_short_of_memory(trial *t) {
    const size_t nodes = hs_world_node_count(t->world);
    refuse_memory_soon(t);
    if (change(t) != HS_OK)
        assert_int_equal(hs_world_node_count(t->world), nodes);
    if (below(t, 2)) {
        t->book.failing = t->book.requests + 1;
        hs_world_settle(t->world);
    }
    t->book.failing = 0;
}

TEST(a_lack_of_memory_leaves_nothing_half_done) {
    static moment m;
    for (uint64_t seed = 1; seed <= seed_count(12); seed++) {
        trial t = {.seed = seed};
        begin(&t, PREFAB);
        for (int round = 0; round < 12; round++) {
            refuse_memory_soon(&t);
            const bool is_taken = hs_checkpoint_take(&m.checkpoint, t.world) == HS_OK;
            t.book.failing = 0;
            assert_int_equal(hs_checkpoint_holds(&m.checkpoint, t.world), is_taken);
            remember(&t, &m);
            for (int i = 0; i < 8; i++)
                change_short_of_memory(&t);
            compare_with_fresh_world(&t);
            refuse_memory_soon(&t);
            const bool has_returned = below(&t, 2) && hs_checkpoint_return(&m.checkpoint, t.world) == HS_OK;
            t.book.failing = 0;
            if (has_returned)
                assert_as_it_was(&t, &m);
            compare_with_fresh_world(&t);
        }
        forget(&t, &m);
        end(&t);
    }
}
