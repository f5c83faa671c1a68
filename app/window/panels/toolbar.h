// The bar at the top: the scene's menu, the clock, the views and the screen.
#ifndef APP_WINDOW_PANELS_TOOLBAR_H
#define APP_WINDOW_PANELS_TOOLBAR_H

#include "window/app.h"

void draw_toolbar(app *a, rect area);

#endif
