// Hover, press, drag and scroll, as uGUI's mouse input module does them.
#ifndef HS_POINTER_POINTER_H
#define HS_POINTER_POINTER_H

#include "pointer/mouse_messages.h"

enum { HS_BUTTON_COUNT = HS_BUTTON_MIDDLE + 1 };

typedef struct hs_button_state {
    hs_node pressed, clicked, dragged;
    hs_vec2 press_point;
    bool may_click, dragging;
} hs_button_state;

typedef struct hs_pointer {
    // Input since the last frame.
    bool placed;
    hs_vec2 position, scroll;
    hs_button_changes changes;

    hs_vec2 last_position;
    hs_node target;
    hs_node primed; // what the frame's left press may come to drag; may be null
    HS_ARRAY(hs_node) entered;
    hs_button_state buttons[HS_BUTTON_COUNT];
    HS_ARRAY(hs_pointer_event) events;
    hs_hit_list hits;
    hs_mouse mouse;
} hs_pointer;

// Picks at the pointer, and appends the frame's events.
hs_status hs_pointer_update(hs_pointer *pointer, const hs_picker *picker, uint64_t frame);
void hs_pointer_free(const hs_allocator *allocator, hs_pointer *pointer);

#endif
