// An update. What the scene has noted is marked as dirty, in a set of bits by rank. A pass then places the dirty nodes
// in that order, and one that changes marks those that need it, which always come later.
#include "layout/anchors.h"
#include "layout/labels.h"
#include "layout/stages.h"

#include "core/error.h"
#include "scene/names.h"

enum { WORD_BITS = HS_DIRTY_WORD_BITS, MOST_CYCLE_PASSES = 64, NAMED_IN_WARNING = 12 };

// A cycle that has grown this large is running away, even if floats can no longer show it changing.
static const float RUNAWAY = 1e7F;

void hs_mark_dirty(hs_layout *layout, uint32_t slot) {
    const uint32_t rank = layout_node(layout, slot)->rank;
    if (rank == HS_NONE)
        return;
    const uint32_t word = rank / WORD_BITS;
    layout->dirty.items[word] |= (uint64_t)1 << rank % WORD_BITS;
    if (word < layout->first_dirty)
        layout->first_dirty = word;
    if (word >= layout->end_dirty)
        layout->end_dirty = word + 1;
}

void hs_mark_rect_dirty(hs_layout *layout, uint32_t slot) {
    const uint32_t cell = layout_node(layout, slot)->cell;
    hs_mark_dirty(layout, slot);
    if (cell != HS_NONE)
        hs_mark_dirty(layout, layout->cells.items[layout->cells.items[cell].root].slot);
}

static void mark_dependents(hs_layout *layout, uint32_t slot) {
    HS_EACH_CHILD (child, &layout->scene->graph, slot)
        hs_mark_dirty(layout, child);
    HS_EACH_DEPENDENT (dependency, layout, slot)
        if (dependency->is_need)
            hs_mark_dirty(layout, dependency->of);
}

static bool is_due(const hs_layout *layout, uint32_t slot) {
    const hs_state *state = scene_state(layout->scene, slot);
    const bool is_wanted = state->active || state->forced || layout_node(layout, slot)->is_demanded;
    return is_wanted && hs_wants_solving(layout->scene, slot);
}

static void finish_solving(const hs_layout *layout, uint32_t slot) {
    hs_state *state = scene_state(layout->scene, slot);
    state->pending = state->forced = false;
    scene_note_for_undo(layout->scene, slot);
}

// Warns once for as long as the cycle lasts.
static void warn_of_cycle(const hs_layout *layout, const uint32_t *slots, uint32_t count) {
    const hs_scene *scene = layout->scene;
    hs_text paths = {.allocator = *scene_allocator(scene)};
    uint32_t named = 0, first = slots[0];
    bool is_new = false;
    for (uint32_t i = count; i-- > 0;) {
        hs_state *state = scene_state(scene, slots[i]);
        if (!state->unsettled)
            continue;
        is_new |= !state->warned;
        state->warned = true;
        if (named == 0)
            first = slots[i];
        if (is_new && ++named <= NAMED_IN_WARNING) {
            hs_text_add(&paths, named > 1 ? ", " : "");
            hs_names_path(&scene->graph, slots[i], &paths);
        }
    }
    if (named > NAMED_IN_WARNING)
        hs_text_printf(&paths, " and %u more", (unsigned)(named - NAMED_IN_WARNING));
    if (is_new)
        hs_warn(&scene->logger, hs_graph_source(&scene->graph, first),
                "an anchor cycle does not settle, so these keep their rectangles: %s", hs_text_chars(&paths));
    hs_text_free(&paths);
}

// False if they are still moving after that many rounds, or have run away.
static bool repeat_until_still(hs_layout *layout, const uint32_t *slots, uint32_t count, bool solve, int most) {
    for (int pass = 0; pass < most; pass++) {
        bool changed = false;
        for (uint32_t i = 0; i < count; i++) {
            changed |= hs_place_node(layout, slots[i], solve && is_due(layout, slots[i]));
            const hs_state *state = scene_state(layout->scene, slots[i]);
            if (solve && v3_largest(v3_abs(state->position)) + state->size.x + state->size.y > RUNAWAY)
                return false;
        }
        if (!changed)
            return true;
    }
    return false;
}

// Goes round until nothing moves. If that never happens, the members keep the rectangles that they had.
static void solve_cycle(hs_layout *layout, uint32_t first, uint32_t end) {
    const uint32_t *slots = layout->order.items + first, count = end - first;
    hs_saved_place *saved = layout->saved.items;
    for (uint32_t i = 0; i < count; i++) {
        const hs_state *state = scene_state(layout->scene, slots[i]);
        saved[i] = (hs_saved_place){.position = state->position, .size = state->size, .center = state->center};
    }
    const bool settled = repeat_until_still(layout, slots, count, true, MOST_CYCLE_PASSES);
    for (uint32_t i = 0; i < count; i++) {
        hs_state *state = scene_state(layout->scene, slots[i]);
        const bool due = is_due(layout, slots[i]);
        state->unsettled = !settled && (due || state->unsettled);
        if (due && !settled) {
            state->position = saved[i].position;
            state->size = saved[i].size;
            state->center = saved[i].center;
            hs_scene_note_moved(layout->scene, slots[i], HS_PLACED);
        }
        if (due)
            finish_solving(layout, slots[i]);
        mark_dependents(layout, slots[i]);
    }
    if (!settled) {
        repeat_until_still(layout, slots, count, false, HS_MAX_NESTING);
        warn_of_cycle(layout, slots, count);
    }
    for (uint32_t rank = first; rank < end; rank++)
        layout->dirty.items[rank / WORD_BITS] &= ~((uint64_t)1 << rank % WORD_BITS);
}

static void visit(hs_layout *layout, uint32_t slot) {
    const hs_layout_node *node = layout_node(layout, slot);
    if (layout_is_in_cycle(layout, slot)) {
        solve_cycle(layout, node->cycle_first, node->cycle_end);
        return;
    }
    if (hs_spare(layout, slot))
        return;
    hs_state *state = scene_state(layout->scene, slot);
    const bool due = is_due(layout, slot);
    state->unsettled = state->warned = false;
    const bool is_edited = (state->touched & ~HS_RELINKED) != 0;
    if (hs_place_node(layout, slot, due) || is_edited)
        mark_dependents(layout, slot);
    if (due)
        finish_solving(layout, slot);
}

static void visit_dirty(hs_layout *layout) {
    for (uint32_t word = layout->first_dirty; word < layout->end_dirty; word++) {
        for (uint64_t *bits = &layout->dirty.items[word]; *bits;) {
            const uint32_t rank = word * WORD_BITS + (uint32_t)__builtin_ctzll(*bits);
            *bits &= *bits - 1;
            // An update that ran out of memory may have left a mark where there is now no node.
            if (rank < layout->order.count && layout->order.items[rank])
                visit(layout, layout->order.items[rank]);
        }
    }
    layout->first_dirty = HS_NONE;
    layout->end_dirty = 0;
}

void hs_run_pass(hs_layout *layout) {
    hs_demand_targets(layout);
    visit_dirty(layout);
    if (hs_catch_up_with_needs(layout))
        visit_dirty(layout);
}

static void mark_changes(hs_layout *layout, const hs_slots *changed) {
    HS_EACH (const uint32_t, slot, changed) {
        if (!scene_record(layout->scene, *slot))
            continue;
        hs_mark_rect_dirty(layout, *slot);
        const bool words_changed = scene_state(layout->scene, *slot)->touched & (HS_BIT(HS_GRAPHIC) | HS_BIT(HS_FONT));
        const uint32_t field = words_changed ? hs_field_of_label(layout->scene, *slot) : 0;
        if (field)
            hs_mark_rect_dirty(layout, field);
    }
}

static hs_status update(hs_layout *layout, bool *switched_bars) {
    hs_scene *scene = layout->scene;
    hs_status status = hs_take_up_structure(layout);
    if (status == HS_OK)
        status = hs_list_askers(layout);
    if (status != HS_OK) {
        layout->resized = true; // ranks may have changed since nodes were marked, so the next try marks them all
        return status;
    }
    hs_forget_changed_labels(layout);
    hs_catch_up_with_changes(layout);
    if (layout->resized && layout->spares_inactive)
        hs_mark_all_but_spared(layout);
    else if (layout->resized)
        mark_changes(layout, &layout->order);
    mark_changes(layout, &scene->touched);
    mark_changes(layout, &scene->moved);
    hs_run_pass(layout);
    const bool may_have_scrolled = layout->resized || scene->touched.count > 0;
    *switched_bars = may_have_scrolled && hs_settle_scroll_views(layout);
    return HS_OK;
}

static hs_status start_measurer(hs_layout *layout) {
    const hs_allocator *allocator = scene_allocator(layout->scene);
    if (!layout->measurer)
        layout->measurer = hs_allocate_zeroed(allocator, sizeof *layout->measurer);
    if (!layout->measurer)
        return HS_ERROR_MEMORY;
    layout->measurer->typesetter.allocator = *allocator;
    layout->measurer->ran_out_of_memory = false;
    return HS_OK;
}

hs_status hs_layout_update(hs_layout *layout) {
    HS_TRY(start_measurer(layout));
    enum { MOST_ROUNDS = 4 }; // a bar that comes back may hold a scroll view of its own
    bool again = true;
    for (int round = 1; again; round++) {
        layout->bars_frozen = round == MOST_ROUNDS;
        HS_TRY(update(layout, &again));
    }
    // If a text could not be measured, the next update goes over everything, as it does after a resize.
    layout->resized = layout->measurer->ran_out_of_memory;
    return layout->resized ? HS_ERROR_MEMORY : HS_OK;
}

void hs_layout_resize(hs_layout *layout, hs_vec2 screen) {
    hs_scene *scene = layout->scene;
    if (v2_equal(screen, scene->screen))
        return;
    scene->screen = screen;
    layout->resized = true;
    HS_EACH_ACTIVE_NODE (slot, scene)
        scene_state(scene, slot)->pending = true;
}

void hs_layout_free(hs_layout *layout) {
    const hs_allocator *allocator = scene_allocator(layout->scene);
    if (layout->measurer) {
        hs_typesetter_free(&layout->measurer->typesetter);
        HS_RELEASE(allocator, &layout->measurer->sizes);
    }
    hs_free(allocator, layout->measurer, sizeof *layout->measurer);
    HS_RELEASE(allocator, &layout->canvases);
    HS_RELEASE(allocator, &layout->nodes);
    HS_RELEASE(allocator, &layout->order);
    HS_RELEASE(allocator, &layout->canvas_roster.slots);
    HS_RELEASE(allocator, &layout->scroll_roster.slots);
    HS_RELEASE(allocator, &layout->dependencies);
    HS_RELEASE(allocator, &layout->unranked);
    HS_RELEASE(allocator, &layout->visits);
    HS_RELEASE(allocator, &layout->dirty);
    HS_RELEASE(allocator, &layout->askers);
    HS_RELEASE(allocator, &layout->demanded);
    HS_RELEASE(allocator, &layout->cells);
    HS_RELEASE(allocator, &layout->drives);
    HS_RELEASE(allocator, &layout->scroll_views);
    HS_RELEASE(allocator, &layout->scratch);
    HS_RELEASE(allocator, &layout->saved);
}
