// What is drawn over the scene: the pick, the selection and the outlines of targets.
#ifndef APP_WINDOW_STAGE_MARKS_H
#define APP_WINDOW_STAGE_MARKS_H

#include "render/outline.h"
#include "window/app.h"

// False for a node that was clicked and has since been hidden. One that was chosen by name is shown even so.
bool shows_selection(const app *a);
void draw_marks(app *a);
void draw_targets(app *a);
void paint_outline(painter *p, frame f, const outline *shape, float thickness, hs_color line, hs_color fill);
// Outlines the node's rectangle or all of its colliders. `view` is null for the one that sees it.
void outline_node(app *a, frame f, hs_node node, const hs_view *view, float thickness, hs_color line, hs_color fill);
// A label on the stage, kept inside it. Returns where it is.
rect paint_tag(app *a, hs_vec2 center, hs_color color, const char *text);

#endif
