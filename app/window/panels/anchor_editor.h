// The anchors of the selected node, at the head of its properties.
#ifndef APP_WINDOW_PANELS_ANCHOR_EDITOR_H
#define APP_WINDOW_PANELS_ANCHOR_EDITOR_H

#include "window/app.h"

// Returns its height, which is 0 for a node that cannot be anchored.
float draw_anchor_editor(app *a, rect area);

#endif
