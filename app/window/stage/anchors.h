// The selected rectangle's anchors on the stage: their guides, and the ways to change them.
#ifndef APP_WINDOW_STAGE_ANCHORS_H
#define APP_WINDOW_STAGE_ANCHORS_H

#include "window/app.h"

// True if the pointer's input was taken.
bool handle_edge_drag(app *a);
void draw_anchor_guides(app *a);
void switch_reference(app *a, hs_side side, float relative);
// A null target frees the edge.
void switch_target(app *a, hs_side side, hs_node target);
void switch_update_mode(app *a, hs_anchor_update update);

#endif
