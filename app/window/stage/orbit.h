// The scene, its cameras and its canvases, seen from outside.
#ifndef APP_WINDOW_STAGE_ORBIT_H
#define APP_WINDOW_STAGE_ORBIT_H

#include "window/app.h"

orbit_view *orbit_view_create(void);
void orbit_view_destroy(orbit_view *orbit);
void handle_orbit_input(app *a);
// Its viewport is the stage, in points.
hs_view orbit_camera(app *a);
void zoom_orbit(app *a, float doublings);
// Turns about the node from now on, from close by. A null node goes back to the first view.
void frame_in_orbit(app *a, hs_node node);
void draw_orbit(app *a);

#endif
