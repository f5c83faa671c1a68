#ifndef HS_RAYCAST_NGUI_RAYCASTER_H
#define HS_RAYCAST_NGUI_RAYCASTER_H

#include <hitscope/raycast.h>

// For a node that has a camera and an `ngui_raycaster`.
hs_raycaster hs_make_ngui_raycaster(hs_node node);

#endif
