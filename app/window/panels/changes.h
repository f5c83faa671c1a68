// What `diff` found, and the switch between the two versions of the open file.
#ifndef APP_WINDOW_PANELS_CHANGES_H
#define APP_WINDOW_PANELS_CHANGES_H

#include "window/app.h"

enum { VERSION_BAR_HEIGHT = 34 };

changes_view *changes_view_create(void);
void changes_view_destroy(changes_view *view);
// The first of the open file's, if it has any.
void choose_first_change(app *a);
// Goes to the chosen change once its file has been opened. True if it did.
bool tend_changes(app *a);
// Opens the file's other version, at the same state, screen and node.
void flip_version(app *a);
void draw_version_bar(app *a, rect area);
void draw_changes_panel(app *a, rect area);

#endif
