#include "pointer/pointer.h"

// How the input module behaves, which has changed over Unity's versions.
typedef struct manners {
    float drag_threshold;
    bool hovers_first;        // before presses, and not after them
    bool hovers_to_parent;    // or else hover stops at the nearest node that takes it
    bool click_needs_press;   // the click's handler must have taken the press too
    bool click_excludes_drop; // in one release
} manners;

typedef struct frame {
    hs_pointer *pointer;
    const hs_scene *scene;
    uint64_t number;
    uint32_t target;
    bool moved;
    manners manners;
} frame;

// Sending never bubbles.
static hs_status send(const frame *f, hs_node node, hs_pointer_event_kind kind, hs_button button) {
    const uint32_t slot = scene_slot(f->scene, node);
    if (!slot || !(hs_taken_events(f->scene, slot) & HS_EVENT_BIT(kind)))
        return HS_OK;
    scene_state(f->scene, slot)->in_events = true;
    return HS_PUSH(scene_allocator(f->scene), &f->pointer->events,
                   (hs_pointer_event){kind, node, button, f->pointer->position, f->number});
}

static hs_node nearest(const frame *f, hs_pointer_event_kind kind) {
    return scene_handle(f->scene, hs_find_handler(f->scene, f->target, kind));
}

static void take_off_list(hs_pointer *pointer, hs_node node) {
    uint32_t kept = 0;
    HS_EACH (const hs_node, entered, &pointer->entered)
        if (!hs_node_equal(*entered, node))
            pointer->entered.items[kept++] = *entered;
    pointer->entered.count = kept;
}

// Only one node is entered at a time.
static hs_status hover_nearest(const frame *f) {
    hs_pointer *pointer = f->pointer;
    const uint32_t by_enter = hs_find_handler(f->scene, f->target, HS_POINTER_ENTER);
    const uint32_t by_exit = hs_find_handler(f->scene, f->target, HS_POINTER_EXIT);
    const hs_node hovered =
        scene_handle(f->scene, graph_is_within(&f->scene->graph, by_exit, by_enter) ? by_exit : by_enter);
    pointer->target = scene_handle(f->scene, f->target);
    if (pointer->entered.count == 1 && hs_node_equal(pointer->entered.items[0], hovered))
        return HS_OK;
    HS_EACH (const hs_node, entered, &pointer->entered)
        HS_TRY(send(f, *entered, HS_POINTER_EXIT, HS_BUTTON_LEFT));
    pointer->entered.count = 0;
    HS_TRY(send(f, hovered, HS_POINTER_ENTER, HS_BUTTON_LEFT));
    return HS_PUSH(scene_allocator(f->scene), &pointer->entered, hovered);
}

static hs_status hover(const frame *f) {
    if (!f->manners.hovers_to_parent)
        return hover_nearest(f);
    hs_pointer *pointer = f->pointer;
    const uint32_t last = scene_slot(f->scene, pointer->target);
    uint32_t shared = 0;
    if (!f->target || !last) {
        HS_EACH (const hs_node, entered, &pointer->entered)
            HS_TRY(send(f, *entered, HS_POINTER_EXIT, HS_BUTTON_LEFT));
        pointer->entered.count = 0;
    } else {
        for (shared = last; !graph_is_within(&f->scene->graph, f->target, shared);
             shared = scene_parent(f->scene, shared)) {
            HS_TRY(send(f, scene_handle(f->scene, shared), HS_POINTER_EXIT, HS_BUTTON_LEFT));
            take_off_list(pointer, scene_handle(f->scene, shared));
        }
    }
    pointer->target = scene_handle(f->scene, f->target);
    for (uint32_t slot = f->target; slot != shared; slot = scene_parent(f->scene, slot)) {
        HS_TRY(send(f, scene_handle(f->scene, slot), HS_POINTER_ENTER, HS_BUTTON_LEFT));
        HS_TRY(HS_PUSH(scene_allocator(f->scene), &pointer->entered, scene_handle(f->scene, slot)));
    }
    return HS_OK;
}

static hs_status press(const frame *f, hs_button button) {
    const hs_node down = nearest(f, HS_POINTER_DOWN), clicked = nearest(f, HS_POINTER_CLICK);
    f->pointer->buttons[button] = (hs_button_state){.pressed = hs_node_is_null(down) ? clicked : down,
                                                    .clicked = clicked,
                                                    .dragged = nearest(f, HS_POINTER_DRAG),
                                                    .press_point = f->pointer->position,
                                                    .may_click = true};
    if (button == HS_BUTTON_LEFT)
        f->pointer->primed = f->pointer->buttons[button].dragged;
    return send(f, down, HS_POINTER_DOWN, button);
}

static hs_status release(const frame *f, hs_button button) {
    const hs_button_state state = f->pointer->buttons[button];
    f->pointer->buttons[button] = (hs_button_state){.may_click = false};
    HS_TRY(send(f, state.pressed, HS_POINTER_UP, button));
    const hs_node due = f->manners.click_needs_press ? state.pressed : state.clicked;
    const bool clicks = state.may_click && hs_node_equal(nearest(f, HS_POINTER_CLICK), due);
    if (clicks)
        HS_TRY(send(f, due, HS_POINTER_CLICK, button));
    if (!state.dragging || !scene_slot(f->scene, state.dragged))
        return HS_OK;
    if (!clicks || !f->manners.click_excludes_drop)
        HS_TRY(send(f, nearest(f, HS_POINTER_DROP), HS_POINTER_DROP, button));
    return send(f, state.dragged, HS_POINTER_END_DRAG, button);
}

static hs_status drag(const frame *f, hs_button button) {
    hs_button_state *state = &f->pointer->buttons[button];
    if (!f->moved || !scene_slot(f->scene, state->dragged))
        return HS_OK;
    const hs_vec2 away = {f->pointer->position.x - state->press_point.x, f->pointer->position.y - state->press_point.y};
    const bool slides =
        scene_record(f->scene, state->dragged.slot)->enabled & (HS_BIT(HS_SLIDER) | HS_BIT(HS_SCROLLBAR));
    const float threshold = slides ? 0 : f->manners.drag_threshold;
    if (!state->dragging && away.x * away.x + away.y * away.y >= threshold * threshold) {
        state->dragging = true;
        HS_TRY(send(f, state->dragged, HS_POINTER_BEGIN_DRAG, button));
    }
    if (!state->dragging)
        return HS_OK;
    if (!hs_node_equal(state->pressed, state->dragged)) {
        HS_TRY(send(f, state->pressed, HS_POINTER_UP, button));
        state->pressed = (hs_node){0, 0};
        state->may_click = false;
    }
    return send(f, state->dragged, HS_POINTER_DRAG, button);
}

static hs_status dispatch(const frame *f) {
    if (f->manners.hovers_first)
        HS_TRY(hover(f));
    for (hs_button button = HS_BUTTON_LEFT; button <= HS_BUTTON_MIDDLE; button++) {
        HS_EACH (const hs_button_change, change, &f->pointer->changes)
            if (change->button == button)
                HS_TRY(change->down ? press(f, button) : release(f, button));
        if (button == HS_BUTTON_LEFT && !f->manners.hovers_first)
            HS_TRY(hover(f));
        HS_TRY(drag(f, button));
    }
    const bool scrolled = !v2_equal(f->pointer->scroll, (hs_vec2){0, 0});
    return scrolled ? send(f, nearest(f, HS_POINTER_SCROLL), HS_POINTER_SCROLL, HS_BUTTON_LEFT) : HS_OK;
}

// NGUI has its own way, which none of this changes.
static manners manners_of(const hs_scene *scene, hs_input_state input, bool is_ngui) {
    const uint32_t slot = input.fault == HS_INPUT_WORKS && !is_ngui ? scene_slot(scene, input.event_system) : 0;
    const hs_event_system system =
        slot ? *(const hs_event_system *)scene_part(scene, slot, HS_EVENT_SYSTEM) : hs_event_system_defaults();
    const hs_input_module module =
        slot ? *(const hs_input_module *)scene_part(scene, slot, HS_INPUT_MODULE) : hs_input_module_defaults();
    const bool is_input_system = module.kind == HS_MODULE_INPUT_SYSTEM;
    const bool is_classic = scene->graph.settings.classic_clicks && !is_ngui;
    return (manners){.drag_threshold = system.drag_threshold,
                     .hovers_first = is_input_system,
                     .hovers_to_parent = module.hover_to_parent,
                     .click_needs_press = is_classic,
                     .click_excludes_drop = is_classic || is_input_system};
}

static hs_status send_events(hs_pointer *pointer, const hs_picker *picker, uint64_t frame_number) {
    HS_TRY(hs_picker_pick(picker, pointer->position, &pointer->hits));
    const hs_hit *top = pointer->hits.count > 0 ? pointer->hits.items : NULL;
    const hs_input_state input = hs_picker_input_state(picker);
    const bool is_ngui = top && strcmp(top->raycaster, "ngui") == 0;
    const bool is_heard = top && (is_ngui || !input.is_dead);
    HS_TRY(dispatch(&(frame){.pointer = pointer,
                             .scene = picker->scene,
                             .number = frame_number,
                             .target = is_heard ? top->node.slot : 0,
                             .moved = !v2_equal(pointer->position, pointer->last_position),
                             .manners = manners_of(picker->scene, input, is_ngui)}));
    return hs_mouse_update(&pointer->mouse, picker, pointer->position, &pointer->changes, frame_number);
}

hs_status hs_pointer_update(hs_pointer *pointer, const hs_picker *picker, uint64_t frame_number) {
    pointer->primed = (hs_node){0, 0};
    const hs_status status = pointer->placed ? send_events(pointer, picker, frame_number) : HS_OK;
    pointer->last_position = pointer->position;
    pointer->changes.count = 0;
    pointer->scroll = (hs_vec2){0, 0};
    return status;
}

void hs_pointer_free(const hs_allocator *allocator, hs_pointer *pointer) {
    HS_RELEASE(allocator, &pointer->changes);
    HS_RELEASE(allocator, &pointer->entered);
    HS_RELEASE(allocator, &pointer->events);
    HS_RELEASE(allocator, &pointer->mouse.events);
    hs_hit_list_free(&pointer->hits);
}

const char *hs_pointer_event_name(hs_pointer_event_kind kind) {
    return (unsigned)kind <= HS_POINTER_SCROLL ? hs_pointer_event_words[kind] : "";
}
