// The sorted hits of the last pick, what was rejected, and why.
#ifndef APP_WINDOW_PANELS_HITS_H
#define APP_WINDOW_PANELS_HITS_H

#include "window/app.h"

hits_view *hits_view_create(void);
void hits_view_destroy(hits_view *view);
// Scrolls back to the top.
void hits_view_reset(hits_view *view);
void draw_hits_panel(app *a, rect area);

hs_color raycaster_color(const char *name);

#endif
