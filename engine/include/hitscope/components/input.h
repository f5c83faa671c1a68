// Raycasters and handlers. <hitscope/components.h> has the rules that all components share.
#ifndef HITSCOPE_COMPONENTS_INPUT_H
#define HITSCOPE_COMPONENTS_INPUT_H

#include <hitscope/world.h>

// The settings of both `physics_raycaster` and `physics2d_raycaster`.
typedef struct hs_physics_raycaster {
    bool enabled;
    hs_layers event_mask;
    int max_hits; // 0 for no limit
} hs_physics_raycaster;

HS_API hs_physics_raycaster hs_physics_raycaster_defaults(void);
HS_API hs_status hs_node_get_physics_raycaster(const hs_world *world, hs_node node, hs_physics_raycaster *out);
HS_API hs_status hs_node_set_physics_raycaster(hs_world *world, hs_node node, const hs_physics_raycaster *value);
HS_API hs_status hs_node_get_physics2d_raycaster(const hs_world *world, hs_node node, hs_physics_raycaster *out);
HS_API hs_status hs_node_set_physics2d_raycaster(hs_world *world, hs_node node, const hs_physics_raycaster *value);

typedef enum hs_blocking { HS_BLOCKING_NONE, HS_BLOCKING_2D, HS_BLOCKING_3D, HS_BLOCKING_ALL } hs_blocking;

typedef struct hs_graphic_raycaster {
    bool enabled;
    bool ignore_reversed;
    hs_blocking blocking;
    hs_layers blocking_mask;
} hs_graphic_raycaster;

HS_API hs_graphic_raycaster hs_graphic_raycaster_defaults(void);
HS_API hs_status hs_node_get_graphic_raycaster(const hs_world *world, hs_node node, hs_graphic_raycaster *out);
HS_API hs_status hs_node_set_graphic_raycaster(hs_world *world, hs_node node, const hs_graphic_raycaster *value);

typedef enum hs_ngui_events { HS_NGUI_WORLD_3D, HS_NGUI_UI_3D, HS_NGUI_WORLD_2D, HS_NGUI_UI_2D } hs_ngui_events;

// NGUI's UICamera.
typedef struct hs_ngui_raycaster {
    bool enabled;
    bool events_go_to_colliders; // and not to their bodies, in the two world modes
    hs_ngui_events event_type;
    hs_layers event_mask;
    float range; // 0 for the camera's far - near
} hs_ngui_raycaster;

HS_API hs_ngui_raycaster hs_ngui_raycaster_defaults(void);
HS_API hs_status hs_node_get_ngui_raycaster(const hs_world *world, hs_node node, hs_ngui_raycaster *out);
HS_API hs_status hs_node_set_ngui_raycaster(hs_world *world, hs_node node, const hs_ngui_raycaster *value);

typedef struct hs_handles {
    bool enabled;
    uint32_t events; // 1 << each hs_pointer_event_kind that the node takes
} hs_handles;

HS_API hs_handles hs_handles_defaults(void);
HS_API hs_status hs_node_get_handles(const hs_world *world, hs_node node, hs_handles *out);
HS_API hs_status hs_node_set_handles(hs_world *world, hs_node node, const hs_handles *value);

// A button, toggle or slider: uGUI's Selectable.
typedef struct hs_control {
    bool enabled;
    bool interactable;
    const char *on_click; // script actions as YAML, such as "[{reset: {}}]"; null for none
    uint32_t own_events;  // those of the node's `handles` that it stops taking while this is disabled; none
} hs_control;

HS_API hs_control hs_control_defaults(void);
HS_API hs_status hs_node_get_control(const hs_world *world, hs_node node, hs_control *out);
HS_API hs_status hs_node_set_control(hs_world *world, hs_node node, const hs_control *value);

#endif
