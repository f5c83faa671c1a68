// Sliders and scrollbars. A *share* is a place along the track, from 0 at its left or bottom to 1.
#include "behaviour/parts.h"

static int axis_of(hs_heading heading) {
    return heading == HS_UPWARD || heading == HS_DOWNWARD;
}

// From a share to the fraction of the control's range that it stands for, and back.
static float along(hs_heading heading, float share) {
    return heading == HS_LEFTWARD || heading == HS_DOWNWARD ? 1 - share : share;
}

bool hs_point_in_node(const hs_layout *layout, uint32_t slot, hs_vec2 point, hs_vec2 *out) {
    const hs_view view = hs_layout_seeing_view(layout, slot);
    float distance;
    return hs_transform_meet_ray(&scene_state(layout->scene, slot)->world, hs_view_screen_ray(&view, point), out,
                                 &distance) &&
           v2_is_sane(*out);
}

// Anchors the node over that part of the range, and right across the track.
static hs_status span_track(hs_behaviour *b, hs_node node, hs_heading heading, float from, float to) {
    const uint32_t slot = slot_with(b->scene, node, HS_RECT);
    if (!slot)
        return HS_OK;
    hs_rect rect = *(const hs_rect *)scene_part(b->scene, slot, HS_RECT);
    rect.anchor_min = (hs_vec2){0, 0};
    rect.anchor_max = (hs_vec2){1, 1};
    *v2_part(&rect.anchor_min, axis_of(heading)) = glm_min(along(heading, from), along(heading, to));
    *v2_part(&rect.anchor_max, axis_of(heading)) = glm_max(along(heading, from), along(heading, to));
    return hs_put_rect(b, slot, rect);
}

static hs_status fill_picture(hs_behaviour *b, hs_node node, float amount) {
    const uint32_t slot = slot_with(b->scene, node, HS_GRAPHIC);
    if (!slot)
        return HS_OK;
    hs_graphic graphic = *(const hs_graphic *)scene_part(b->scene, slot, HS_GRAPHIC);
    if (graphic.image.fill.method == HS_FILL_NONE || graphic.image.fill.amount == amount)
        return HS_OK;
    graphic.image.fill.amount = amount;
    return hs_put_part(b, slot, HS_GRAPHIC, &graphic);
}

hs_status hs_show_slider(hs_behaviour *b, uint32_t slot) {
    const hs_slider slider = *(const hs_slider *)scene_part(b->scene, slot, HS_SLIDER);
    const float range = slider.max - slider.min;
    const float fraction = range != 0 ? glm_clamp_zo((slider.value - slider.min) / range) : 0;
    HS_TRY(span_track(b, slider.fill, slider.direction, 0, slider.fill_stays ? 1 : fraction));
    if (slider.fill_stays)
        HS_TRY(fill_picture(b, slider.fill, fraction));
    return span_track(b, slider.handle, slider.direction, fraction, fraction);
}

hs_status hs_show_scrollbar(hs_behaviour *b, uint32_t slot) {
    const hs_scrollbar bar = *(const hs_scrollbar *)scene_part(b->scene, slot, HS_SCROLLBAR);
    const float start = bar.value * (1 - bar.size);
    return span_track(b, bar.handle, bar.direction, start, start + bar.size);
}

hs_status hs_set_slider(hs_behaviour *b, uint32_t slot, float value) {
    hs_slider slider = *(const hs_slider *)scene_part(b->scene, slot, HS_SLIDER);
    value = glm_clamp(value, glm_min(slider.min, slider.max), glm_max(slider.min, slider.max));
    if (slider.whole_numbers)
        value = rintf(value);
    if (value == slider.value)
        return HS_OK;
    slider.value = value;
    HS_TRY(hs_put_part(b, slot, HS_SLIDER, &slider));
    HS_TRY(hs_show_slider(b, slot));
    return hs_make_calls(b, slot, HS_WHEN_VALUE_CHANGED, value, NULL);
}

hs_status hs_set_scrollbar(hs_behaviour *b, uint32_t slot, float value) {
    hs_scrollbar bar = *(const hs_scrollbar *)scene_part(b->scene, slot, HS_SCROLLBAR);
    const hs_node node = scene_handle(b->scene, slot);
    const float before = bar.value;
    bar.value = glm_clamp_zo(value);
    if (bar.steps > 1)
        bar.value = rintf(bar.value * (float)(bar.steps - 1)) / (float)(bar.steps - 1);
    HS_TRY(hs_put_part(b, slot, HS_SCROLLBAR, &bar));
    HS_TRY(hs_show_scrollbar(b, slot));
    HS_TRY(hs_scroll_by_bar(b, slot, bar.value));
    return bar.value != before ? hs_make_calls(b, scene_slot(b->scene, node), HS_WHEN_VALUE_CHANGED, bar.value, NULL)
                               : HS_OK;
}

// The pointer's distance from the start of the part's track, and that track's length. False if there is no telling.
static bool measure_on_track(const hs_behaviour *b, uint32_t part, int axis, hs_vec2 pointer, float *distance,
                             float *length) {
    const uint32_t track = part ? scene_parent(b->scene, part) : 0;
    hs_vec2 at;
    if (!track || !scene_state(b->scene, track)->has_box || !hs_point_in_node(b->layout, track, pointer, &at))
        return false;
    const hs_box box = scene_state(b->scene, track)->box;
    *distance = v2_at(at, axis) - v2_at(b->grip, axis) - (axis ? box.bottom : box.left);
    *length = v2_at(scene_state(b->scene, track)->size, axis);
    return *length > 0;
}

// Notes where on the handle a press is, from its pivot. False if it is beside it.
static bool take_grip(hs_behaviour *b, uint32_t handle, hs_vec2 pointer) {
    hs_vec2 at;
    const bool is_on_handle = handle && hs_point_in_node(b->layout, handle, pointer, &at) &&
                              box_contains(box_ordered(scene_state(b->scene, handle)->box), at);
    b->grip = is_on_handle ? at : (hs_vec2){0, 0};
    return is_on_handle;
}

hs_status hs_slide_slider(hs_behaviour *b, uint32_t slot, hs_vec2 pointer, bool is_press) {
    const hs_slider slider = *(const hs_slider *)scene_part(b->scene, slot, HS_SLIDER);
    const uint32_t handle = slot_with(b->scene, slider.handle, HS_RECT);
    const uint32_t part = handle ? handle : slot_with(b->scene, slider.fill, HS_RECT);
    float distance, length;
    if (is_press && take_grip(b, handle, pointer))
        return HS_OK;
    if (!measure_on_track(b, part, axis_of(slider.direction), pointer, &distance, &length))
        return HS_OK;
    return hs_set_slider(b, slot,
                         glm_lerp(slider.min, slider.max, along(slider.direction, glm_clamp_zo(distance / length))));
}

// Moves the handle by its size towards the pointer, and stops paging once it is there.
static hs_status page(hs_behaviour *b) {
    const uint32_t slot = slot_with(b->scene, b->paging.bar, HS_SCROLLBAR);
    const hs_scrollbar *bar = slot ? scene_live(b->scene, slot, HS_SCROLLBAR) : NULL;
    const uint32_t handle = bar ? slot_with(b->scene, bar->handle, HS_RECT) : 0;
    float distance, length;
    b->paging.bar = (hs_node){0, 0};
    if (!handle || !measure_on_track(b, handle, axis_of(bar->direction), b->paging.pointer, &distance, &length))
        return HS_OK;
    const hs_rect rect = hs_starting_rect(b->layout, handle);
    const float low = v2_at(rect.anchor_min, axis_of(bar->direction)),
                high = v2_at(rect.anchor_max, axis_of(bar->direction));
    const float size = high - low, pressed = glm_clamp_zo(distance / length);
    if (size <= 0 || size >= 1 || (pressed >= low && pressed <= high))
        return HS_OK;
    b->paging.bar = scene_handle(b->scene, slot);
    return hs_set_scrollbar(b, slot, along(bar->direction, low / (1 - size) + (pressed < low ? -size : size)));
}

hs_status hs_advance_paging(hs_behaviour *b) {
    const bool is_due = !hs_node_is_null(b->paging.bar) && !b->paging.is_fresh;
    b->paging.is_fresh = false;
    return is_due ? page(b) : HS_OK;
}

hs_status hs_slide_scrollbar(hs_behaviour *b, uint32_t slot, hs_vec2 pointer, bool is_press) {
    const hs_scrollbar bar = *(const hs_scrollbar *)scene_part(b->scene, slot, HS_SCROLLBAR);
    const uint32_t handle = slot_with(b->scene, bar.handle, HS_RECT);
    const int axis = axis_of(bar.direction);
    float distance, length;
    if (is_press && take_grip(b, handle, pointer)) {
        const hs_box box = scene_state(b->scene, handle)->box;
        b->grip = (hs_vec2){b->grip.x - (box.left + box.right) / 2, b->grip.y - (box.bottom + box.top) / 2};
        return HS_OK;
    }
    if (is_press && bar.pages) {
        b->paging = (hs_paging){.bar = scene_handle(b->scene, slot), .pointer = pointer, .is_fresh = true};
        return page(b);
    }
    if (!measure_on_track(b, handle, axis, pointer, &distance, &length))
        return HS_OK;
    const hs_rect rect = hs_starting_rect(b->layout, handle); // a scroll view may have sized it
    const float size = v2_at(rect.anchor_max, axis) - v2_at(rect.anchor_min, axis);
    if (size >= 1)
        return HS_OK;
    return hs_set_scrollbar(b, slot, along(bar.direction, glm_clamp_zo((distance / length - size / 2) / (1 - size))));
}
