// The typed getter and setter of each component.
#include "world/world.h"

// NOLINTBEGIN(bugprone-macro-parentheses): types take none
#define ACCESSORS(name, type, component)                                                                               \
    _Static_assert(sizeof(type) <= sizeof(hs_any_component), "hs_any_component must hold every component");            \
    hs_status hs_node_get_##name(const hs_world *world, hs_node node, type *out) {                                     \
        return hs_world_read(world, node, component, 0, out);                                                          \
    }                                                                                                                  \
    hs_status hs_node_set_##name(hs_world *world, hs_node node, const type *value) {                                   \
        return hs_world_write(world, node, component, value, 1);                                                       \
    }
// NOLINTEND(bugprone-macro-parentheses)

ACCESSORS(camera, hs_camera, HS_CAMERA)
ACCESSORS(physics_raycaster, hs_physics_raycaster, HS_PHYSICS_RAYCASTER)
ACCESSORS(physics2d_raycaster, hs_physics_raycaster, HS_PHYSICS2D_RAYCASTER)
ACCESSORS(ngui_raycaster, hs_ngui_raycaster, HS_NGUI_RAYCASTER)
ACCESSORS(canvas, hs_canvas, HS_CANVAS)
ACCESSORS(scaler, hs_scaler, HS_SCALER)
ACCESSORS(ngui_root, hs_ngui_root, HS_NGUI_ROOT)
ACCESSORS(graphic_raycaster, hs_graphic_raycaster, HS_GRAPHIC_RAYCASTER)
ACCESSORS(rect, hs_rect, HS_RECT)
ACCESSORS(stack, hs_stack, HS_STACK)
ACCESSORS(grid, hs_grid, HS_GRID)
ACCESSORS(layout_element, hs_layout_element, HS_LAYOUT_ELEMENT)
ACCESSORS(size_fitter, hs_size_fitter, HS_SIZE_FITTER)
ACCESSORS(aspect_fitter, hs_aspect_fitter, HS_ASPECT_FITTER)
ACCESSORS(scroll_view, hs_scroll_view, HS_SCROLL_VIEW)
ACCESSORS(widget, hs_widget, HS_WIDGET)
ACCESSORS(panel, hs_panel, HS_PANEL)
ACCESSORS(anchors, hs_anchors, HS_ANCHORS)
ACCESSORS(graphic, hs_graphic, HS_GRAPHIC)
ACCESSORS(effects, hs_effects, HS_EFFECTS)
ACCESSORS(state_looks, hs_state_looks, HS_STATE_LOOKS)
ACCESSORS(font, hs_font, HS_FONT)
ACCESSORS(input_field, hs_input_field, HS_INPUT_FIELD)
ACCESSORS(group, hs_group, HS_GROUP)
ACCESSORS(mask, hs_mask, HS_MASK)
ACCESSORS(rect_mask, hs_rect_mask, HS_RECT_MASK)
ACCESSORS(handles, hs_handles, HS_HANDLES)
ACCESSORS(control, hs_control, HS_CONTROL)
ACCESSORS(body, hs_body, HS_BODY)
ACCESSORS(body2d, hs_body, HS_BODY2D)
ACCESSORS(sprite, hs_sprite, HS_SPRITE)
ACCESSORS(spawner, hs_spawner, HS_SPAWNER)
ACCESSORS(callbacks, hs_callbacks, HS_CALLBACKS)
ACCESSORS(event_system, hs_event_system, HS_EVENT_SYSTEM)
ACCESSORS(input_module, hs_input_module, HS_INPUT_MODULE)
ACCESSORS(mouse_messages, hs_mouse_messages, HS_MOUSE_MESSAGES)
ACCESSORS(sorting_group, hs_sorting_group, HS_SORTING_GROUP)
ACCESSORS(listeners, hs_listeners, HS_LISTENERS)
ACCESSORS(scripted, hs_scripted, HS_SCRIPTED)
ACCESSORS(toggle, hs_toggle, HS_TOGGLE)
ACCESSORS(toggle_group, hs_toggle_group, HS_TOGGLE_GROUP)
ACCESSORS(slider, hs_slider, HS_SLIDER)
ACCESSORS(scrollbar, hs_scrollbar, HS_SCROLLBAR)
ACCESSORS(scrolling, hs_scrolling, HS_SCROLLING)
ACCESSORS(dropdown, hs_dropdown, HS_DROPDOWN)
ACCESSORS(animator, hs_animator, HS_ANIMATOR)

hs_status hs_node_get_collider(const hs_world *world, hs_node node, size_t index, hs_collider *out) {
    return hs_world_read(world, node, HS_COLLIDER, index, out);
}

hs_status hs_node_set_colliders(hs_world *world, hs_node node, const hs_collider *values, size_t count) {
    return hs_world_write(world, node, HS_COLLIDER, values, count);
}

hs_status hs_node_get_collider2d(const hs_world *world, hs_node node, size_t index, hs_collider2d *out) {
    return hs_world_read(world, node, HS_COLLIDER2D, index, out);
}

hs_status hs_node_set_colliders2d(hs_world *world, hs_node node, const hs_collider2d *values, size_t count) {
    return hs_world_write(world, node, HS_COLLIDER2D, values, count);
}

bool hs_node_has(const hs_world *world, hs_node node, hs_component component) {
    const uint32_t slot = world_slot(world, node);
    return slot && (unsigned)component < HS_COMPONENT_COUNT && scene_part(world_scene(world), slot, component);
}

bool hs_node_has_live(const hs_world *world, hs_node node, hs_component component) {
    return hs_node_has(world, node, component) && scene_live(world_scene(world), node.slot, component);
}
