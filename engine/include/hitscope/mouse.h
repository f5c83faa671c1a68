// OnMouseDown and its kin. Each camera casts at the pointer, with no event system or raycaster, and UI does not block
// it. The nearest 3D collider and the top 2D one are both told, if they have `mouse_messages`; so are their bodies.
#ifndef HITSCOPE_MOUSE_H
#define HITSCOPE_MOUSE_H

#include <hitscope/components/events.h>
#include <hitscope/raycast.h>

enum { HS_MOUSE_HIT_COUNT = 2 };

// The 3D hit and then the 2D one. Either may have a null node. Their raycaster is "mouse", and their module the camera.
typedef struct hs_mouse_hits {
    hs_hit hits[HS_MOUSE_HIT_COUNT];
    hs_node told[HS_MOUSE_HIT_COUNT]; // the hit's node or its body, whichever has messages; null if neither has
} hs_mouse_hits;

typedef struct hs_mouse_event {
    hs_mouse_message message;
    hs_node node;
    uint64_t frame;
} hs_mouse_event;

typedef struct hs_mouse_events {
    const hs_mouse_event *items;
    size_t count;
} hs_mouse_events;

// In a scene in which no node has `mouse_messages` it finds nothing.
HS_API hs_status hs_world_pick_mouse(hs_world *world, hs_vec2 point, hs_mouse_hits *out);
// The messages of the last frame. They last until the next one.
HS_API hs_mouse_events hs_world_mouse_events(const hs_world *world);
// The method that takes it, such as "OnMouseDown".
HS_API const char *hs_mouse_message_method(hs_mouse_message message);

#endif
