// The casts behind OnMouseDown and its kin.
#ifndef HS_RAYCAST_MOUSE_H
#define HS_RAYCAST_MOUSE_H

#include "raycast/picker.h"

#include <hitscope/mouse.h>

hs_status hs_pick_mouse(const hs_picker *picker, hs_vec2 point, hs_mouse_hits *out);
// The nearest node from this one up that has a body of that dimension; 0 for none.
uint32_t hs_body_node_of(const hs_scene *scene, uint32_t slot, hs_dimension dimension);
// The node itself if it has messages, or else the body of its colliders if that has; 0 for neither.
uint32_t hs_mouse_listener_of(const hs_scene *scene, uint32_t slot);
// `slot` must have a listener.
hs_status hs_explain_mouse(const hs_picker *picker, hs_vec2 point, uint32_t slot, hs_explanation *out);

#endif
