#ifndef HS_POINTER_MOUSE_MESSAGES_H
#define HS_POINTER_MOUSE_MESSAGES_H

#include "raycast/mouse.h"

typedef struct hs_button_change {
    hs_button button;
    bool down;
} hs_button_change;

typedef HS_ARRAY(hs_button_change) hs_button_changes;

typedef struct hs_mouse_track {
    hs_node hovered, pressed; // colliders
} hs_mouse_track;

typedef struct hs_mouse {
    hs_mouse_track tracks[HS_MOUSE_HIT_COUNT];
    HS_ARRAY(hs_mouse_event) events;
} hs_mouse;

// Casts at the point, and appends the frame's messages.
hs_status hs_mouse_update(hs_mouse *mouse, const hs_picker *picker, hs_vec2 point, const hs_button_changes *changes,
                          uint64_t frame_number);

#endif
