#ifndef HS_RAYCAST_ALPHA_H
#define HS_RAYCAST_ALPHA_H

#include "scene/scene.h"

// From 0 to 1, at a point of the node's own space. A picture whose pixels are not known counts as opaque.
float hs_picture_alpha_at(const hs_scene *scene, uint32_t slot, const hs_picture *picture, hs_vec2 at);

#endif
