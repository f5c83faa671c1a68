// What the nodes above a graphic do to a hit on it: masks cut it off, and groups let it through.
#ifndef HS_RAYCAST_FILTERS_H
#define HS_RAYCAST_FILTERS_H

#include "layout/layout.h"

// Each gives the nearest such node from `slot` up, or 0 for none.

// A mask, rect mask or panel whose rectangle the ray misses. It answers off the screen too.
uint32_t hs_find_cutting_clip(const hs_layout *layout, uint32_t slot, hs_ray ray);
// A group that does not block raycasts.
uint32_t hs_find_open_group(const hs_scene *scene, uint32_t slot);

// Whether the ray meets a rectangle of the node's own space.
bool hs_ray_meets_box(const hs_state *state, hs_box box, hs_ray ray);

#endif
