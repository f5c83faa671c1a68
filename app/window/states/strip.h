// The scene's states as a row of pictures, under the stage.
#ifndef APP_WINDOW_STATES_STRIP_H
#define APP_WINDOW_STATES_STRIP_H

#include "window/app.h"

enum { STRIP_HEIGHT = 96 };

strip_view *strip_view_create(void);
void strip_view_destroy(strip_view *view);
void draw_strip(app *a, rect area);
// To the state that many places along the strip from the current one.
void go_along_strip(app *a, int by);
void go_back(app *a);

#endif
