// What turns input into events. <hitscope/components.h> has the rules that all components share.
#ifndef HITSCOPE_COMPONENTS_EVENTS_H
#define HITSCOPE_COMPONENTS_EVENTS_H

#include <hitscope/world.h>

// uGUI's EventSystem. Of several, the first live one in the tree runs. It needs an input module on its node.
// Whether a scene needs one at all is `event_systems` in its settings.
typedef struct hs_event_system {
    bool enabled;
    float drag_threshold; // the pixels that a press must travel to become a drag; 10
} hs_event_system;

HS_API hs_event_system hs_event_system_defaults(void);
HS_API hs_status hs_node_get_event_system(const hs_world *world, hs_node node, hs_event_system *out);
HS_API hs_status hs_node_set_event_system(hs_world *world, hs_node node, const hs_event_system *value);

typedef enum hs_module_kind {
    HS_MODULE_STANDALONE,   // reads the old input
    HS_MODULE_INPUT_SYSTEM, // reads the Input System package; it sends hover before presses
    HS_MODULE_OTHER,        // a script that is, or may be, a module; it is taken to work
} hs_module_kind;

typedef struct hs_input_module {
    bool enabled;
    bool hover_to_parent; // a node stays entered while the pointer is on a child that takes hover too; true
    bool has_actions;     // the Input System's module has its Point and Left Click actions; true
    hs_module_kind kind;  // standalone
} hs_input_module;

HS_API hs_input_module hs_input_module_defaults(void);
HS_API hs_status hs_node_get_input_module(const hs_world *world, hs_node node, hs_input_module *out);
HS_API hs_status hs_node_set_input_module(hs_world *world, hs_node node, const hs_input_module *value);

// OnMouseDown and its kin, which go to colliders with no event system or raycaster. See <hitscope/mouse.h>.
typedef enum hs_mouse_message {
    HS_MOUSE_ENTER,
    HS_MOUSE_OVER,
    HS_MOUSE_EXIT,
    HS_MOUSE_DOWN,
    HS_MOUSE_DRAG,
    HS_MOUSE_UP_AS_BUTTON,
    HS_MOUSE_UP,
    HS_MOUSE_MESSAGE_COUNT
} hs_mouse_message;

typedef struct hs_mouse_messages {
    bool enabled;
    uint32_t messages; // 1 << each hs_mouse_message that the node's scripts have a method for; none
} hs_mouse_messages;

HS_API hs_mouse_messages hs_mouse_messages_defaults(void);
HS_API hs_status hs_node_get_mouse_messages(const hs_world *world, hs_node node, hs_mouse_messages *out);
HS_API hs_status hs_node_set_mouse_messages(hs_world *world, hs_node node, const hs_mouse_messages *value);

#endif
