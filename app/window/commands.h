// What the keys, the toolbar and the panels can ask for.
#ifndef APP_WINDOW_COMMANDS_H
#define APP_WINDOW_COMMANDS_H

#include "window/app.h"

// Selects a node by name: from the tree, a list or the log.
void choose_node(app *a, hs_node node);
// Whether the node, or one above it, is inactive, faded out, or a canvas that is off.
bool is_eye_shut(const hs_world *world, hs_node node);
// Hides the node, or shows it with all above it. This is a step that Back undoes, and no edit.
void switch_eye(app *a, hs_node node);
void copy_to_clipboard(app *a, const char *text, const char *what);
void copy_path(app *a);
void copy_report(app *a);
void toggle_pause(app *a);
void step_once(app *a);
void reset_scene(app *a);
void handle_keys(app *a);
void draw_key_list(ui *u, rect area);
float key_list_height(void);

#endif
