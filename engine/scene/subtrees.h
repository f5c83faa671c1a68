// Moving and copying a node, with all under it, within one graph.
#ifndef HS_SCENE_SUBTREES_H
#define HS_SCENE_SUBTREES_H

#include "scene/graph.h"

// Gives the node that place among its siblings, or the last if there are fewer. False if it had it.
bool hs_graph_move(hs_graph *graph, uint32_t slot, uint32_t index);
// Adds a copy as the last child of the node's parent, or nothing at all. References within what is copied lead to the
// copies. So does `*follow` afterwards, if it lay within; it may be null.
hs_status hs_graph_duplicate(hs_graph *graph, uint32_t top, hs_arena *arena, uint32_t *copy, hs_node *follow);

#endif
