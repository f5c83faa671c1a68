// The stages of a layout, shared between its files.
#ifndef HS_LAYOUT_STAGES_H
#define HS_LAYOUT_STAGES_H

#include "layout/layout.h"

enum { HS_DIRTY_WORD_BITS = 64 };

// Brings all that the layout lists up to date with the scene's notes. It runs the stages below, in their order.
hs_status hs_take_up_structure(hs_layout *layout);
hs_status hs_list_canvases(hs_layout *layout);
// For each relisted node, parents first: works out its canvas, its filter, and whether it has a box.
void hs_put_under_canvas(hs_layout *layout, uint32_t slot);
hs_status hs_list_dependencies(hs_layout *layout);
hs_status hs_rank_nodes(hs_layout *layout);
// These two also take up changes of activity.
hs_status hs_list_islands(hs_layout *layout);
hs_status hs_list_scroll_views(hs_layout *layout);

// It does nothing for a free slot.
void hs_mark_dirty(hs_layout *layout, uint32_t slot);
// Marks a node whose rect is to be worked out again, and the island that it is in.
void hs_mark_rect_dirty(hs_layout *layout, uint32_t slot);
// Visits the dirty nodes in order.
void hs_run_pass(hs_layout *layout);

// sparing.c. True if the node is to be left out, with all that lies under it.
bool hs_spare(hs_layout *layout, uint32_t slot);
void hs_mark_all_but_spared(hs_layout *layout);
// These mark what was spared but has been touched since; and what others rest on, giving true if there is any.
void hs_catch_up_with_changes(hs_layout *layout);
bool hs_catch_up_with_needs(hs_layout *layout);

// Sets the node's position and box, its transform and what it inherits. True if anything changed.
bool hs_place_node(hs_layout *layout, uint32_t slot, bool solve_anchors);
// False unless the node is a root canvas that the screen sizes.
bool hs_place_root_canvas(hs_layout *layout, uint32_t slot);
void hs_solve_island(hs_layout *layout, uint32_t root_cell);
// True if a bar was switched on or off, so that activity has changed.
bool hs_settle_scroll_views(hs_layout *layout);

static inline hs_layout_node *layout_node(const hs_layout *layout, uint32_t slot) {
    return &layout->nodes.items[slot];
}

static inline bool layout_is_in_cycle(const hs_layout *layout, uint32_t slot) {
    return layout_node(layout, slot)->cycle_first != layout_node(layout, slot)->cycle_end;
}

static inline bool layout_is_relinked(const hs_layout *layout, uint32_t slot) {
    return (scene_state(layout->scene, slot)->touched & (HS_RELISTED | HS_RELINKED)) != 0;
}

// Null for 0.
static inline hs_dependency *layout_dependency(const hs_layout *layout, uint32_t number) {
    return number ? &layout->dependencies.items[number] : NULL;
}

// NOLINTBEGIN(bugprone-macro-parentheses): a declaration takes none
// The node's own dependencies, and those of others on it.
#define HS_EACH_DEPENDENCY(item, layout, slot)                                                                         \
    for (const hs_dependency *item = layout_dependency(layout, layout_node(layout, slot)->first_dependency); item;     \
         item = layout_dependency(layout, item->next))
#define HS_EACH_DEPENDENT(item, layout, slot)                                                                          \
    for (const hs_dependency *item = layout_dependency(layout, layout_node(layout, slot)->first_dependent); item;      \
         item = layout_dependency(layout, item->next_dependent))
// NOLINTEND(bugprone-macro-parentheses)

static inline hs_box box_about_pivot(hs_vec2 size, hs_vec2 pivot) {
    return (hs_box){-pivot.x * size.x, -pivot.y * size.y, (1 - pivot.x) * size.x, (1 - pivot.y) * size.y};
}

#endif
