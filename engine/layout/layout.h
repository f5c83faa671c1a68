// Places every node: canvases, rects, auto layout and edge anchors, and then world transforms and alpha.
//
// Nodes are kept in an order in which each comes after all that it depends on. An update visits only the nodes that
// changed and, as far as the change reaches, their dependents.
#ifndef HS_LAYOUT_LAYOUT_H
#define HS_LAYOUT_LAYOUT_H

#include "scene/scene.h"

// All zeros in a free place of the list.
typedef struct hs_canvas_info {
    uint32_t slot;
    uint32_t number;      // among all canvases in tree order, from 1
    uint32_t root;        // the topmost canvas, by its place in the layout's list
    uint32_t camera;      // a slot; 0 on an overlay, and for a world canvas that has none
    uint32_t disabled_by; // the slot of the nearest canvas from here up that is disabled
    hs_canvas_mode mode;  // as it behaves, not as it was written
    int sorting_layer, sorting_order, render_order;
    bool ngui;
    // Of a root only.
    float factor; // pixels to a unit
    hs_box box;
} hs_canvas_info;

typedef struct hs_offer {
    float min, preferred, flexible;
    bool guessed;
} hs_offer;

typedef struct hs_kept_measure {
    bool is_known, is_guess;
    float width; // that it was wrapped to
    float length;
} hs_kept_measure;

typedef struct hs_measurer hs_measurer;

// A node under auto layout. A group and its members, and theirs, make an island, which is solved as one.
typedef struct hs_cell {
    uint32_t slot;
    uint32_t parent; // a cell, or HS_NONE at the island's root
    uint32_t root, end;
    uint32_t first_member, member_count;
    hs_rect rect, before; // `before` is from the sweep before
    hs_offer group[2];
    hs_kept_measure text[2];
    bool may_lack_member; // it has an approximate child with no rect, such as a missing prefab
    bool size_guessed[2], place_guessed;
} hs_cell;

// A rect that a scroll view drives.
typedef struct hs_drive {
    uint32_t slot;
    hs_rect rect;
} hs_drive;

typedef struct hs_layout_node {
    uint32_t rank;                              // HS_NONE in a free slot
    uint32_t cycle_first, cycle_end;            // ranks; equal unless it is in a cycle
    uint32_t cell, drive;                       // HS_NONE for none
    uint32_t canvas;                            // its own, in the layout's list; 0 for none
    uint32_t first_dependency, first_dependent; // 0 for none
    bool is_demanded;                           // inactive, but an active node's anchors need it
    bool is_asker, is_unranked;                 // it is in the layout's list of those
    bool is_spared;                             // see sparing.c
    uint32_t wording;                           // changes whenever its label may have
} hs_layout_node;

// One node's resting on another; dependencies.c has the idea. It is in a list of each of the two, which 0 ends.
typedef struct hs_dependency {
    uint32_t of, on; // slots
    uint32_t next;   // of the same node, or the next free one
    uint32_t next_dependent, previous_dependent;
    bool is_need; // or else it only watches
} hs_dependency;

// Where the walk of order.c is with one node.
typedef struct hs_walk_mark {
    uint32_t seen;   // when it was entered; 0 for not yet
    uint32_t lowest; // the earliest `seen` of an open node that it reaches
    uint32_t need;   // the one that it is at; may be 0
    uint32_t next_dependency;
} hs_walk_mark;

typedef struct hs_saved_place {
    hs_vec3 position;
    hs_vec2 size, center;
} hs_saved_place;

typedef struct hs_layout {
    hs_scene *scene;
    uint64_t switch_count, relist_count; // the scene's, as far as they have been taken up
    HS_ARRAY(hs_layout_node) nodes;      // by slot

    HS_ARRAY(hs_canvas_info) canvases; // from 1. A canvas keeps its place; a new scene's are in tree order
    hs_roster canvas_roster;

    HS_ARRAY(hs_dependency) dependencies; // from 1
    uint32_t free_dependency;
    hs_slots order; // by rank; 0 in a gap
    hs_slots unranked;
    HS_ARRAY(hs_walk_mark) visits;
    uint32_t longest_cycle;
    HS_ARRAY(uint64_t) dirty; // a bit for each rank
    uint32_t first_dirty, end_dirty;

    hs_slots askers, demanded; // those that may be anchored to inactive nodes, and such targets

    HS_ARRAY(hs_cell) cells; // with those of islands that have been listed again since
    bool islands_lost;       // memory ran out while they were listed
    hs_measurer *measurer;

    hs_roster scroll_roster;
    hs_slots scroll_views; // the live ones that have content
    HS_ARRAY(hs_drive) drives;

    bool resized;
    bool spares_inactive, has_spared, must_spare_nothing;
    bool bars_frozen; // scroll views may switch no more bars in this update
    hs_slots scratch;
    HS_ARRAY(hs_saved_place) saved;
} hs_layout;

// Solves what the scene has gathered, and adds every node that moves to the scene's list.
hs_status hs_layout_update(hs_layout *layout);
void hs_layout_resize(hs_layout *layout, hs_vec2 screen);
// Has the next update place all that was spared.
void hs_layout_catch_up(hs_layout *layout);
// The same for the branch that one node lies in. False if that was not spared.
bool hs_layout_catch_up_with(hs_layout *layout, uint32_t slot);
void hs_layout_free(hs_layout *layout);
// As hs_scene_set_parent, but it changes the node's local values so that it stays where it is in the world.
hs_status hs_layout_set_parent(hs_layout *layout, uint32_t slot, uint32_t parent, hs_arena *arena, hs_error *error);

// All zeros for a node under no canvas.
static inline const hs_canvas_info *layout_canvas(const hs_layout *layout, uint32_t slot) {
    return &layout->canvases.items[scene_state(layout->scene, slot)->canvas];
}

static inline const hs_canvas_info *layout_root_canvas(const hs_layout *layout, uint32_t slot) {
    return &layout->canvases.items[layout_canvas(layout, slot)->root];
}

// The number of a live graphic among those of its root canvas.
static inline int layout_depth(const hs_layout *layout, const hs_canvas_info *root, uint32_t slot) {
    const hs_tree_order *order = &layout->scene->order;
    return (int)(order_graphics_before(order, slot) - order_graphics_before(order, root->slot));
}

// Of two graphics of one root canvas, active or not, the one with the higher number is drawn later. It is -1 for a node
// with no enabled graphic under a canvas.
static inline int layout_draw_number(const hs_layout *layout, uint32_t slot) {
    if (!scene_state(layout->scene, slot)->canvas || !scene_enabled(layout->scene, slot, HS_GRAPHIC))
        return -1;
    return (int)order_nodes_before(&layout->scene->order, slot);
}

// The rectangle inside which a node's mask, rect mask or panel lets things through. False if it has none enabled.
bool hs_layout_clip(const hs_layout *layout, uint32_t slot, hs_box *out);

// The rect as written, or as a scroll view or a safe area drives it.
hs_rect hs_starting_rect(const hs_layout *layout, uint32_t slot);

// Along one axis: the anchored position of a scroll view's content, and those between which it fills the view.
typedef struct hs_scroll_range {
    float position, low, high;
    float view_size;
} hs_scroll_range;

// The view must have content.
hs_scroll_range hs_measure_scroll_range(const hs_layout *layout, uint32_t slot, int axis);

// The slot of the camera that sees the node; 0 on an overlay, or if none does.
uint32_t hs_layout_seeing_camera(const hs_layout *layout, uint32_t slot);
// That camera's view, or the overlay's.
hs_view hs_layout_seeing_view(const hs_layout *layout, uint32_t slot);
// From one node's own space to another's, where slot 0 is the world. Only the transforms between the two are used,
// so that near relatives are exact wherever they stand.
hs_vec3 hs_layout_carry(const hs_layout *layout, hs_vec3 point, uint32_t from, uint32_t to);
hs_box hs_layout_screen_box(const hs_layout *layout, uint32_t slot);
// The least share that the node's layout group gives it, along either axis, of the size that it prefers; 1 if no group
// sizes it. It may measure text, so only one thread may ask at a time.
float hs_share_of_preferred_size(const hs_layout *layout, uint32_t slot);

#endif
