// How the window is shared out between the stage and the panels.
#ifndef APP_WINDOW_REGIONS_H
#define APP_WINDOW_REGIONS_H

#include "window/app.h"

enum { TOOLBAR_HEIGHT = 42 };

regions divide_window(const app *a, rect window);
void drag_splitters(app *a);
void draw_panels(app *a);

#endif
