// Which node takes an event, and whether anything sends events at all.
#ifndef HS_RAYCAST_HANDLERS_H
#define HS_RAYCAST_HANDLERS_H

#include "scene/scene.h"

#include <hitscope/explain.h>
#include <hitscope/pointer.h>

#define HS_EVENT_BIT(kind) (1U << (kind))

// The events that the node takes now, as bits. A disabled control takes none of its own.
uint32_t hs_taken_events(const hs_scene *scene, uint32_t slot);
// The first node from this one up that takes the event; 0 for none.
uint32_t hs_find_handler(const hs_scene *scene, uint32_t slot, hs_pointer_event_kind kind);
// What a click on the node is for: the click itself, or else the press or the drag that it or its control takes.
hs_pointer_event_kind hs_main_event(const hs_scene *scene, uint32_t slot);
// The control or group that makes the node not interactable; 0 for none.
uint32_t hs_find_lock(const hs_scene *scene, uint32_t slot);
// The first control from this one up that would take the event if it were enabled, unless a handler comes before it.
uint32_t hs_find_disabled_control(const hs_scene *scene, uint32_t slot, hs_pointer_event_kind kind);

// `module` may be null.
hs_input_fault hs_fault_of_module(const hs_input_module *module, hs_input_handling handling);
// `event_systems` lists every node that has one, in tree order.
hs_input_state hs_find_input_state(const hs_scene *scene, const hs_slots *event_systems);

#endif
