// Pointer input, and the events that it causes. Input takes effect in the next frame.
#ifndef HITSCOPE_POINTER_H
#define HITSCOPE_POINTER_H

#include <hitscope/world.h>

typedef enum hs_button { HS_BUTTON_LEFT, HS_BUTTON_RIGHT, HS_BUTTON_MIDDLE } hs_button;

typedef enum hs_pointer_event_kind {
    HS_POINTER_ENTER,
    HS_POINTER_EXIT,
    HS_POINTER_DOWN,
    HS_POINTER_UP,
    HS_POINTER_CLICK,
    HS_POINTER_BEGIN_DRAG,
    HS_POINTER_DRAG,
    HS_POINTER_END_DRAG,
    HS_POINTER_DROP,
    HS_POINTER_SCROLL,
} hs_pointer_event_kind;

typedef struct hs_pointer_event {
    hs_pointer_event_kind kind;
    hs_node node;
    hs_button button; // left for hover and scroll
    hs_vec2 position;
    uint64_t frame;
} hs_pointer_event;

typedef struct hs_pointer_events {
    const hs_pointer_event *items;
    size_t count;
} hs_pointer_events;

HS_API hs_status hs_pointer_move(hs_world *world, hs_vec2 point);
HS_API hs_status hs_pointer_press(hs_world *world, hs_button button);
HS_API hs_status hs_pointer_release(hs_world *world, hs_button button);
HS_API hs_status hs_pointer_scroll(hs_world *world, hs_vec2 amount);
// The top hit under the pointer in the last frame, or null.
HS_API hs_node hs_pointer_target(const hs_world *world);

// The events of the last frame. They last until the next one.
HS_API hs_pointer_events hs_world_pointer_events(const hs_world *world);
// The first node from this one up that takes the event, or null.
HS_API hs_node hs_node_handler(const hs_world *world, hs_node node, hs_pointer_event_kind kind);
HS_API const char *hs_pointer_event_name(hs_pointer_event_kind kind);

#endif
