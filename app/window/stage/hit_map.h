// The stage, coloured by the winner of each pixel.
#ifndef APP_WINDOW_STAGE_HIT_MAP_H
#define APP_WINDOW_STAGE_HIT_MAP_H

#include "window/app.h"

hit_map *hit_map_create(void);
// Needs the OpenGL context that it was drawn in, if it ever was.
void hit_map_destroy(hit_map *map);
// Whether it is still a rough one, to be made finer by the next frames.
bool hit_map_is_coarse(const hit_map *map);
void draw_hit_map(app *a);

#endif
