// A sorting group makes all the sprites under it sort as one, by the keys of the outermost group.
#ifndef HS_DRAW_SORTING_GROUPS_H
#define HS_DRAW_SORTING_GROUPS_H

#include "scene/scene.h"

#include <hitscope/raycast.h>

// The outermost enabled group from this node up; 0 for none.
uint32_t hs_find_sorting_group(const hs_scene *scene, uint32_t slot);
// Takes 2D hits, nearest first, with their sprites' own keys. Those in a group get its keys, and the ones of a group
// that are equally far are put in the order of their own.
void hs_apply_sorting_groups(const hs_scene *scene, hs_hit *hits, size_t count);

#endif
