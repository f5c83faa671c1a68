#include "pointer/pointer.h"

static const float DRAG_THRESHOLD = 10;

typedef struct frame {
    hs_pointer *pointer;
    const hs_scene *scene;
    uint64_t number;
    uint32_t target;
    bool moved;
} frame;

// Sending never bubbles.
static hs_status send(const frame *f, hs_node node, hs_pointer_event_kind kind, hs_button button) {
    const uint32_t slot = scene_slot(f->scene, node);
    const hs_handles *handles = slot ? scene_live(f->scene, slot, HS_HANDLES) : NULL;
    if (!handles || !(handles->events >> kind & 1))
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

static hs_status hover(const frame *f) {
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
    return send(f, down, HS_POINTER_DOWN, button);
}

static hs_status release(const frame *f, hs_button button) {
    const hs_button_state state = f->pointer->buttons[button];
    f->pointer->buttons[button] = (hs_button_state){.may_click = false};
    HS_TRY(send(f, state.pressed, HS_POINTER_UP, button));
    if (state.may_click && hs_node_equal(nearest(f, HS_POINTER_CLICK), state.clicked))
        HS_TRY(send(f, state.clicked, HS_POINTER_CLICK, button));
    if (!state.dragging || !scene_slot(f->scene, state.dragged))
        return HS_OK;
    HS_TRY(send(f, nearest(f, HS_POINTER_DROP), HS_POINTER_DROP, button));
    return send(f, state.dragged, HS_POINTER_END_DRAG, button);
}

static hs_status drag(const frame *f, hs_button button) {
    hs_button_state *state = &f->pointer->buttons[button];
    if (!f->moved || !scene_slot(f->scene, state->dragged))
        return HS_OK;
    const hs_vec2 away = {f->pointer->position.x - state->press_point.x, f->pointer->position.y - state->press_point.y};
    if (!state->dragging && away.x * away.x + away.y * away.y >= DRAG_THRESHOLD * DRAG_THRESHOLD) {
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
    for (hs_button button = HS_BUTTON_LEFT; button <= HS_BUTTON_MIDDLE; button++) {
        HS_EACH (const hs_button_change, change, &f->pointer->changes)
            if (change->button == button)
                HS_TRY(change->down ? press(f, button) : release(f, button));
        if (button == HS_BUTTON_LEFT)
            HS_TRY(hover(f));
        HS_TRY(drag(f, button));
    }
    const bool scrolled = !v2_equal(f->pointer->scroll, (hs_vec2){0, 0});
    return scrolled ? send(f, nearest(f, HS_POINTER_SCROLL), HS_POINTER_SCROLL, HS_BUTTON_LEFT) : HS_OK;
}

hs_status hs_pointer_update(hs_pointer *pointer, const hs_picker *picker, uint64_t frame_number) {
    hs_status status = HS_OK;
    if (pointer->placed) {
        HS_TRY(hs_picker_pick(picker, pointer->position, &pointer->hits));
        status = dispatch(&(frame){pointer, picker->scene, frame_number,
                                   pointer->hits.count ? pointer->hits.items[0].node.slot : 0,
                                   !v2_equal(pointer->position, pointer->last_position)});
    }
    pointer->last_position = pointer->position;
    pointer->changes.count = 0;
    pointer->scroll = (hs_vec2){0, 0};
    return status;
}

void hs_pointer_free(const hs_allocator *allocator, hs_pointer *pointer) {
    HS_RELEASE(allocator, &pointer->changes);
    HS_RELEASE(allocator, &pointer->entered);
    HS_RELEASE(allocator, &pointer->events);
    hs_hit_list_free(&pointer->hits);
}

const char *hs_pointer_event_name(hs_pointer_event_kind kind) {
    return (unsigned)kind <= HS_POINTER_SCROLL ? hs_pointer_event_words[kind] : "";
}
