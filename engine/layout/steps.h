// The steps of a layout, shared between its files.
#ifndef HS_LAYOUT_STEPS_H
#define HS_LAYOUT_STEPS_H

#include "layout/layout.h"

// After a change of structure, in this order.
hs_status hs_list_canvases(hs_layout *layout);
hs_status hs_list_islands(hs_layout *layout);
hs_status hs_list_scroll_views(hs_layout *layout);
hs_status hs_order_nodes(hs_layout *layout);

// In place of those, after a change of activity alone.
hs_status hs_take_up_activity(hs_layout *layout);
// Lists again the islands that the node leaves, joins or heads, unless their cells are from `first_fresh` on.
hs_status hs_relist_islands_at(hs_layout *layout, uint32_t slot, uint32_t first_fresh);
void hs_number_depths(hs_layout *layout, const hs_canvas_info *root);

void hs_mark_dirty(hs_layout *layout, uint32_t slot);
// Marks a node whose rect is to be worked out again, and the island that it is in.
void hs_mark_rect_dirty(hs_layout *layout, uint32_t slot);
// Visits the dirty nodes in order.
void hs_run_pass(hs_layout *layout);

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

static inline hs_box box_about_pivot(hs_vec2 size, hs_vec2 pivot) {
    return (hs_box){-pivot.x * size.x, -pivot.y * size.y, (1 - pivot.x) * size.x, (1 - pivot.y) * size.y};
}

#endif
