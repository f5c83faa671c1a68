// Keeping differences: one for each node and kind, over all the screens.
#include "audit/diff/comparer.h"

#include "core/sort.h"
#include "scene/labels.h"

static uint64_t key_of(hs_node_pair pair, hs_difference_kind kind) {
    return hs_hash_combine((uint64_t)pair.slots[HS_BEFORE] << 32 | pair.slots[HS_AFTER], kind);
}

bool hs_has_difference(const hs_comparer *c, hs_node_pair pair, hs_difference_kind kind) {
    return hs_map_get(&c->place_by_key, key_of(pair, kind)) != HS_NONE;
}

static hs_version_side newest_side(hs_node_pair pair) {
    return pair.slots[HS_AFTER] ? HS_AFTER : HS_BEFORE;
}

void hs_add_compared_path(hs_comparer *c, hs_node_pair pair) {
    const hs_version_side side = newest_side(pair);
    const hs_scene *scene = compared_scene(c, side);
    const hs_record *record = scene_record(scene, pair.slots[side]);
    if (record && !record->def.implied)
        hs_add_reported_path(c->versions[side].world, pair.slots[side], &c->words);
    else
        hs_label_node(&scene->graph, pair.slots[side], &c->words);
}

static hs_status keep_string(const hs_comparer *c, const char **string) {
    if (!*string)
        return HS_OK;
    *string = hs_arena_string(&c->out->memory->arena, *string, strlen(*string));
    return *string ? HS_OK : HS_ERROR_MEMORY;
}

// Leaves `words` empty.
static hs_status keep_words(hs_comparer *c, const char **out) {
    HS_TRY(hs_text_status(&c->words));
    *out = hs_text_chars(&c->words);
    HS_TRY(keep_string(c, out));
    hs_text_clear(&c->words);
    return HS_OK;
}

static hs_status keep_steps(const hs_comparer *c, hs_version_side side, hs_difference_side *out) {
    const size_t count = c->view.step_counts[side];
    if (count == 0)
        return HS_OK;
    hs_step *steps = hs_arena_copy(&c->out->memory->arena, c->view.steps[side], count * sizeof *steps);
    if (!steps)
        return HS_ERROR_MEMORY;
    for (size_t i = 0; i < count; i++) {
        steps[i].source = HS_NOWHERE;
        HS_TRY(keep_string(c, &steps[i].node));
    }
    out->steps = steps;
    out->step_count = count;
    return HS_OK;
}

// The opened file is the first of its graph.
static int find_line_in_file(const hs_scene *scene, uint32_t slot) {
    for (; slot; slot = scene_parent(scene, slot))
        if (scene_record(scene, slot)->origin.file == 1)
            return scene_record(scene, slot)->origin.at.line;
    return 1;
}

static hs_node_pair find_cause(const hs_comparer *c, const hs_difference *found) {
    const hs_version_side side = hs_node_is_null(found->sides[HS_AFTER].by) ? HS_BEFORE : HS_AFTER;
    const uint32_t slot = found->sides[side].by.slot;
    return slot ? pair_of(c, side, slot) : (hs_node_pair){{0, 0}};
}

static hs_status fill_in(hs_comparer *c, hs_node_pair pair, hs_difference *found) {
    HS_TRY(keep_words(c, &found->message));
    hs_add_compared_path(c, pair);
    HS_TRY(keep_words(c, &found->node));
    const hs_node_pair cause = find_cause(c, found);
    if (cause.slots[HS_BEFORE] || cause.slots[HS_AFTER]) {
        hs_add_compared_path(c, cause);
        HS_TRY(keep_words(c, &found->by));
    }
    const hs_node_pair cited = cause.slots[HS_AFTER] ? cause : pair;
    if (!found->source.file || !found->source.file[0])
        found->source = hs_graph_source(&compared_scene(c, newest_side(cited))->graph, cited.slots[newest_side(cited)]);
    found->line_in_file = find_line_in_file(compared_scene(c, HS_AFTER), cited.slots[HS_AFTER]);
    found->state = c->view.name;
    HS_TRY(keep_string(c, &found->source.file));
    HS_TRY(keep_string(c, &found->state));
    HS_EACH_VERSION (side) {
        found->sides[side].node = scene_handle(compared_scene(c, side), pair.slots[side]);
        HS_TRY(keep_steps(c, side, &found->sides[side]));
    }
    const hs_vec2 size = compared_scene(c, HS_AFTER)->screen;
    found->screen = c->screen ? *c->screen : (hs_screen){.width = (int)size.x, .height = (int)size.y};
    return HS_OK;
}

static float size_of(const hs_difference *difference) {
    return fabsf(difference->sides[HS_AFTER].value - difference->sides[HS_BEFORE].value);
}

static hs_status add_screen(const hs_comparer *c, hs_difference *kept) {
    if (!c->screen)
        return HS_OK;
    for (size_t i = 0; i < kept->screen_count; i++) // another state may have shown it there
        if (kept->screens[i].width == c->screen->width && kept->screens[i].height == c->screen->height)
            return HS_OK;
    hs_screen *screens = hs_arena_allocate(&c->out->memory->arena, (kept->screen_count + 1) * sizeof *screens);
    if (!screens)
        return HS_ERROR_MEMORY;
    for (size_t i = 0; i < kept->screen_count; i++)
        screens[i] = kept->screens[i];
    screens[kept->screen_count++] = *c->screen;
    kept->screens = screens;
    return HS_OK;
}

// The screens on which it is worse are listed alone, if there are any.
static hs_status merge(hs_comparer *c, hs_node_pair pair, hs_difference found, hs_difference *kept) {
    static const float ROUNDING = 0.005F;
    const bool turns_worse = found.is_worse && !kept->is_worse, is_alike = found.is_worse == kept->is_worse;
    if (turns_worse || (is_alike && size_of(&found) > size_of(kept) + ROUNDING)) {
        HS_TRY(fill_in(c, pair, &found));
        found.screens = kept->screens;
        found.screen_count = turns_worse ? 0 : kept->screen_count;
        *kept = found;
    }
    hs_text_clear(&c->words);
    return turns_worse || is_alike ? add_screen(c, kept) : HS_OK;
}

hs_status hs_keep_difference(hs_comparer *c, hs_node_pair pair, hs_difference found) {
    struct hs_diff_memory *memory = c->out->memory;
    const uint32_t place = hs_map_get(&c->place_by_key, key_of(pair, found.kind));
    if (place != HS_NONE)
        return merge(c, pair, found, &memory->items.items[place]);
    HS_TRY(fill_in(c, pair, &found));
    HS_TRY(add_screen(c, &found));
    HS_TRY(HS_PUSH(c->allocator, &memory->items, found));
    return hs_map_put(c->allocator, &c->place_by_key, key_of(pair, found.kind), memory->items.count - 1);
}

// An import's slots are in tree order.
static inline bool comes_first(bool unused, const hs_difference *a, const hs_difference *b) {
    (void)unused;
    if (a->is_worse != b->is_worse)
        return a->is_worse;
    if (a->kind != b->kind)
        return a->kind < b->kind;
    return a->sides[HS_AFTER].node.slot < b->sides[HS_AFTER].node.slot;
}

HS_DEFINE_SORT(sort_differences, hs_difference, bool, comes_first)

hs_status hs_finish_differences(hs_comparer *c) {
    struct hs_diff_memory *memory = c->out->memory;
    c->out->omissions = list_of_omissions(&memory->omissions);
    if (memory->items.count == 0)
        return HS_OK;
    HS_TRY(HS_RESERVE(c->allocator, &memory->items, hs_sort_room(memory->items.count)));
    sort_differences(memory->items.items, memory->items.items + memory->items.count, memory->items.count, false);
    c->out->items = memory->items.items;
    c->out->count = memory->items.count;
    return HS_OK;
}

void hs_diff_free(hs_diff *diff) {
    struct hs_diff_memory *memory = diff->memory;
    *diff = (hs_diff){0};
    if (!memory)
        return;
    const hs_allocator allocator = memory->arena.allocator;
    HS_RELEASE(&allocator, &memory->items);
    HS_RELEASE(&allocator, &memory->omissions);
    hs_arena_free(&memory->arena);
    hs_free(&allocator, memory, sizeof *memory);
}

const char *hs_difference_kind_name(hs_difference_kind kind) {
    static const char *const names[] = {[HS_DIFF_CLICKABLE] = "clickable",
                                        [HS_DIFF_OFF_SCREEN] = "off_screen",
                                        [HS_DIFF_LISTENER] = "listener",
                                        [HS_DIFF_TAKES_CLICKS] = "takes_clicks",
                                        [HS_DIFF_LETS_THROUGH] = "lets_through",
                                        [HS_DIFF_TRIGGER] = "trigger",
                                        [HS_DIFF_ADDED] = "added",
                                        [HS_DIFF_REMOVED] = "removed",
                                        [HS_DIFF_MISSING] = "missing",
                                        [HS_DIFF_EFFECT] = "effect",
                                        [HS_DIFF_PLACE] = "place",
                                        [HS_DIFF_LOOK] = "look"};
    return (size_t)kind < HS_COUNT(names) ? names[kind] : "";
}
