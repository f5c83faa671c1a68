// Sends OnMouseDown and its kin. The 3D hit and the 2D one each have a track of their own, and only the left button
// counts.
#include "pointer/mouse_messages.h"

typedef struct frame {
    hs_mouse *mouse;
    const hs_scene *scene;
    uint64_t number;
    hs_dimension dimension;
} frame;

static hs_status tell(const frame *f, uint32_t slot, hs_mouse_message message) {
    const hs_mouse_messages *wanted = slot ? scene_live(f->scene, slot, HS_MOUSE_MESSAGES) : NULL;
    if (!wanted || !(wanted->messages >> message & 1))
        return HS_OK;
    scene_state(f->scene, slot)->in_events = true;
    return HS_PUSH(scene_allocator(f->scene), &f->mouse->events,
                   (hs_mouse_event){.message = message, .node = scene_handle(f->scene, slot), .frame = f->number});
}

static hs_status send(const frame *f, hs_node collider, hs_mouse_message message) {
    const uint32_t slot = scene_slot(f->scene, collider), body = hs_body_node_of(f->scene, slot, f->dimension);
    HS_TRY(tell(f, slot, message));
    return body == slot ? HS_OK : tell(f, body, message);
}

static hs_status change_button(const frame *f, hs_mouse_track *track, hs_node hit, bool down) {
    const hs_node pressed = track->pressed;
    track->pressed = down ? hit : (hs_node){0, 0};
    if (down)
        return send(f, hit, HS_MOUSE_DOWN);
    if (hs_node_equal(pressed, hit))
        HS_TRY(send(f, pressed, HS_MOUSE_UP_AS_BUTTON));
    return send(f, pressed, HS_MOUSE_UP);
}

static hs_status follow(const frame *f, const hs_button_changes *changes, hs_node hit) {
    hs_mouse_track *track = &f->mouse->tracks[f->dimension];
    bool is_held = true;
    HS_EACH (const hs_button_change, change, changes) {
        if (change->button == HS_BUTTON_LEFT)
            HS_TRY(change_button(f, track, hit, change->down));
        is_held &= change->button != HS_BUTTON_LEFT;
    }
    if (is_held)
        HS_TRY(send(f, track->pressed, HS_MOUSE_DRAG));
    if (!hs_node_equal(track->hovered, hit)) {
        HS_TRY(send(f, track->hovered, HS_MOUSE_EXIT));
        HS_TRY(send(f, hit, HS_MOUSE_ENTER));
    }
    track->hovered = hit;
    return send(f, hit, HS_MOUSE_OVER);
}

hs_status hs_mouse_update(hs_mouse *mouse, const hs_picker *picker, hs_vec2 point, const hs_button_changes *changes,
                          uint64_t frame_number) {
    hs_mouse_hits found;
    HS_TRY(hs_pick_mouse(picker, point, &found));
    for (hs_dimension dimension = HS_3D; dimension <= HS_2D; dimension++) {
        const frame f = {.mouse = mouse, .scene = picker->scene, .number = frame_number, .dimension = dimension};
        HS_TRY(follow(&f, changes, found.hits[dimension].node));
    }
    return HS_OK;
}
