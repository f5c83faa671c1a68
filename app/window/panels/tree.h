// The tree of nodes, with search.
#ifndef APP_WINDOW_PANELS_TREE_H
#define APP_WINDOW_PANELS_TREE_H

#include "window/app.h"

tree_view *tree_view_create(void);
void tree_view_destroy(tree_view *tree);
// For another scene, parts of which its search or its place in the list would hide.
void tree_view_reset(tree_view *tree);
void focus_tree_search(app *a);
void draw_tree_panel(app *a, rect area);

#endif
