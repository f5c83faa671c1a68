// Editing the edge anchors of a widget or panel. Places are in the space of the node's parent.
//
// Each call adds an `anchors` component if there is none, and has the node solved in the next layout.
#ifndef HITSCOPE_ANCHORS_H
#define HITSCOPE_ANCHORS_H

#include <hitscope/components.h>

// Where an anchored edge hangs, for drawing it.
typedef struct hs_edge_guide {
    hs_node target;
    bool is_point;     // the target has no sides, so `relative` plays no part
    hs_vec3 edge;      // the middle of the node's own side, in world space
    hs_vec3 reference; // straight across from it, where an `absolute` of 0 would put it
} hs_edge_guide;

// Anchors all four edges to one target.
HS_API hs_status hs_anchor_all(hs_world *world, hs_node node, hs_node target, hs_box relative, hs_box absolute);
// Anchors one edge; a null target frees it. `absolute` is rounded, with halves going up.
HS_API hs_status hs_anchor_edge(hs_world *world, hs_node node, hs_side side, hs_node target, float relative,
                                float absolute);
// Takes the edge's offsets from relative 0, 0.5 and 1, and keeps the smallest. A tie gives 1.
HS_API hs_status hs_anchor_to_nearest(hs_world *world, hs_node node, hs_side side, const float offsets[3]);
// Anchors the edge to the nearest of the target's two sides and centre, without moving it.
HS_API hs_status hs_anchor_choose_target(hs_world *world, hs_node node, hs_side side, hs_node target);
// Put an anchored edge at `x` or `y`, keeping its `relative`.
HS_API hs_status hs_anchor_set_horizontal(hs_world *world, hs_node node, hs_side side, float x);
HS_API hs_status hs_anchor_set_vertical(hs_world *world, hs_node node, hs_side side, float y);
// Gives an anchored edge another `relative`, without moving it.
HS_API hs_status hs_anchor_switch_reference(hs_world *world, hs_node node, hs_side side, float relative);
// Turns an anchored edge's whole offset into `relative`.
HS_API hs_status hs_anchor_to_current_position(hs_world *world, hs_node node, hs_side side);
// Solves the node now, whatever its update mode, and even if it is inactive.
HS_API hs_status hs_anchor_solve(hs_world *world, hs_node node);

// Moves each edge of a widget, panel or rect by that much, through whichever offsets hold it.
HS_API hs_status hs_node_move_edges(hs_world *world, hs_node node, hs_box by);

// HS_ERROR_NOT_FOUND for a free edge.
HS_API hs_status hs_anchor_guide(const hs_world *world, hs_node node, hs_side side, hs_edge_guide *out);
// The middles of the sides that the node offers as a target, by hs_side, in the space of `relative_to`, or of the
// world if that is null. A point gives itself four times.
HS_API hs_status hs_node_sides(const hs_world *world, hs_node node, hs_node relative_to, hs_vec3 out[HS_SIDE_COUNT]);
// From the camera that sees the node to the plane of its nearest panel or canvas, along the camera's forward axis.
// It is 0 on an overlay.
HS_API hs_status hs_node_camera_distance(const hs_world *world, hs_node node, float *out);

#endif
