// Every component, and the calls that add, read and remove one.
//
// A component is a plain struct with the keys and defaults of docs/scenes.md. Start from its defaults function, or
// from its getter, because the structs may grow.
//
// A setter adds or replaces the component. If it fails, nothing has changed and hs_world_error names the field.
// A getter gives HS_ERROR_NOT_FOUND if the node lacks the component. Its strings and lists last until the node next
// changes.
#ifndef HITSCOPE_COMPONENTS_H
#define HITSCOPE_COMPONENTS_H

#include <hitscope/components/animator.h>
#include <hitscope/components/bodies.h>
#include <hitscope/components/callbacks.h>
#include <hitscope/components/cameras.h>
#include <hitscope/components/controls.h>
#include <hitscope/components/events.h>
#include <hitscope/components/graphics.h>
#include <hitscope/components/input.h>
#include <hitscope/components/listeners.h>
#include <hitscope/components/looks.h>
#include <hitscope/components/rects.h>
#include <hitscope/components/text.h>
#include <hitscope/components/widgets.h>

typedef enum hs_component {
    HS_CAMERA,
    HS_PHYSICS_RAYCASTER,
    HS_PHYSICS2D_RAYCASTER,
    HS_NGUI_RAYCASTER,
    HS_CANVAS,
    HS_SCALER,
    HS_NGUI_ROOT,
    HS_GRAPHIC_RAYCASTER,
    HS_RECT,
    HS_STACK,
    HS_GRID,
    HS_LAYOUT_ELEMENT,
    HS_SIZE_FITTER,
    HS_ASPECT_FITTER,
    HS_SCROLL_VIEW,
    HS_WIDGET,
    HS_PANEL,
    HS_ANCHORS,
    HS_GRAPHIC,
    HS_GROUP,
    HS_MASK,
    HS_RECT_MASK,
    HS_HANDLES,
    HS_CONTROL,
    HS_COLLIDER,
    HS_COLLIDER2D,
    HS_BODY,
    HS_BODY2D,
    HS_SPRITE,
    HS_SPAWNER,
    HS_LISTENERS,
    HS_SCRIPTED,
    HS_EVENT_SYSTEM,
    HS_INPUT_MODULE,
    HS_MOUSE_MESSAGES,
    HS_SORTING_GROUP,
    HS_CALLBACKS,
    HS_TOGGLE,
    HS_TOGGLE_GROUP,
    HS_SLIDER,
    HS_SCROLLBAR,
    HS_SCROLLING,
    HS_DROPDOWN,
    HS_ANIMATOR,
    HS_FONT,
    HS_INPUT_FIELD,
    HS_EFFECTS,
    HS_STATE_LOOKS,
    HS_COMPONENT_COUNT // grows with new components
} hs_component;

// The key of the component in a scene file.
HS_API const char *hs_component_name(hs_component component);
HS_API bool hs_node_has(const hs_world *world, hs_node node, hs_component component);
// Whether the component is enabled, and its node and all above it are active.
HS_API bool hs_node_has_live(const hs_world *world, hs_node node, hs_component component);
HS_API hs_status hs_node_remove(hs_world *world, hs_node node, hs_component component);

#endif
