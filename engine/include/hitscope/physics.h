// Bodies, trigger events and rays against colliders. Everything is in world space, as of the last layout.
#ifndef HITSCOPE_PHYSICS_H
#define HITSCOPE_PHYSICS_H

#include <hitscope/components.h>
#include <hitscope/raycast.h>

typedef enum hs_dimension { HS_3D, HS_2D } hs_dimension;

typedef struct hs_body_state {
    hs_motion motion;
    hs_vec3 position, rotation; // of the node; the rotation is in Euler degrees
    hs_vec3 velocity, angular_velocity;
    bool asleep;
} hs_body_state;

typedef enum hs_trigger_event_kind { HS_TRIGGER_ENTER, HS_TRIGGER_STAY, HS_TRIGGER_EXIT } hs_trigger_event_kind;

typedef enum hs_exit_reason { HS_EXIT_NONE, HS_EXIT_LEFT, HS_EXIT_DESTROYED, HS_EXIT_DISABLED } hs_exit_reason;

typedef struct hs_trigger_event {
    hs_trigger_event_kind kind;
    hs_exit_reason reason;
    hs_node trigger;
    hs_node other; // the visitor's body, or its collider's node if it has none
    hs_dimension dimension;
    uint64_t step;
    uint64_t first_step;    // of the pair's Enter
    hs_node other_collider; // the node of the visitor's collider
    hs_node approximate;    // whose unknown shape may have changed this event; null if none may
    // How many pairs of colliders these two have open: with this one, or for an Exit once the step is over. Only
    // Unity's rules give two nodes more than one.
    uint32_t open_pairs;
    bool sent;        // false for an Exit that Unity would not send
    bool of_entities; // both are shapes of Unity's entity physics, which sends one event in each step and no Exit
} hs_trigger_event;

typedef struct hs_trigger_events {
    const hs_trigger_event *items;
    size_t count;
} hs_trigger_events;

// A trigger and a visitor that overlap now.
typedef struct hs_trigger_pair {
    hs_node trigger, other;
    uint64_t first_step, latest_step;
} hs_trigger_pair;

typedef struct hs_ray_query {
    hs_ray ray;
    float reach;
    hs_layers layers;
    hs_dimension dimension;
    bool skip_triggers;
} hs_ray_query;

// HS_ERROR_NOT_FOUND unless the node has a live body.
HS_API hs_status hs_node_body_state(const hs_world *world, hs_node node, hs_body_state *out);

// Picks a node up, and lets go of any other. A collider that belongs to a body brings that body's node, which
// hs_world_held then gives. Until it is let go, a dynamic body counts as kinematic, and no body moves by itself.
HS_API hs_status hs_world_grab(hs_world *world, hs_node node);
// Puts the held node at that place in the world, through anything, paused or not. Does nothing if none is held.
HS_API hs_status hs_world_drag(hs_world *world, hs_vec3 position);
// A dynamic body flies on at that velocity, in units a second. Does nothing if no node is held.
HS_API hs_status hs_world_let_go(hs_world *world, hs_vec3 velocity);
// Null if nothing is held, also once it is destroyed or the world is reset.
HS_API hs_node hs_world_held(const hs_world *world);

// The events of every step in the last frame. They last until the next frame, whatever changes in between.
HS_API hs_trigger_events hs_world_trigger_events(const hs_world *world);
HS_API size_t hs_world_trigger_pair_count(const hs_world *world);
HS_API hs_status hs_world_trigger_pair(const hs_world *world, size_t index, hs_trigger_pair *out);
HS_API const char *hs_trigger_event_name(hs_trigger_event_kind kind);
HS_API const char *hs_exit_reason_name(hs_exit_reason reason);

// Every 3D collider, at any distance.
HS_API hs_ray_query hs_ray_query_defaults(void);
// The nearest collider that the ray enters, or HS_ERROR_NOT_FOUND. One that holds the ray's start is missed.
HS_API hs_status hs_world_raycast(const hs_world *world, const hs_ray_query *query, hs_hit *out);
// Appends all of them, nearest first. Only what a raycaster gives is filled in.
HS_API hs_status hs_world_raycast_all(const hs_world *world, const hs_ray_query *query, hs_hit_list *hits);
// Why the query would not hit any of this node's own colliders; HS_REASON_NONE if it would.
HS_API hs_reason hs_node_test_ray(const hs_world *world, hs_node node, const hs_ray_query *query);
// Builds the index of colliders afresh. The world does so by itself once enough of them have moved.
HS_API hs_status hs_world_rebuild_index(hs_world *world);

#endif
