// The scene, its cameras and its canvases, seen from outside.
#ifndef APP_WINDOW_STAGE_ORBIT_H
#define APP_WINDOW_STAGE_ORBIT_H

#include "window/app.h"

orbit_view *orbit_view_create(void);
void orbit_view_destroy(orbit_view *orbit);
void handle_orbit_input(app *a);
void draw_orbit(app *a);

#endif
