// Scroll views at rest. What they drive depends on their content's size, which depends on what they drive, so they
// are applied between passes: first the room for the bars, then the content's place and the handles.
#include "layout/stages.h"

enum { MOST_ROUNDS = 8 };

// In units: content that overflows by more needs a bar, content that is farther out of bounds is pulled in, and rects
// that are nearer to each other count as the same.
static const float OVERFLOW_NEEDS_BAR = 0.01F, SLIGHTEST_PULL = 1e-3F, SAME_RECT = 1e-4F;

// The nodes of one scroll view, by slot, with bars and handles by axis.
typedef struct scroller {
    const hs_scroll_view *view;
    const hs_scroll_bar *settings[2];
    uint32_t slot, viewport, content, bars[2], handles[2];
} scroller;

static uint32_t rect_named(const hs_scene *scene, hs_node node) {
    const uint32_t slot = scene_slot(scene, node);
    return slot && scene_part(scene, slot, HS_RECT) ? slot : 0;
}

static scroller look_up(const hs_scene *scene, uint32_t slot) {
    const hs_scroll_view *view = scene_part(scene, slot, HS_SCROLL_VIEW);
    scroller found = {.view = view,
                      .settings = {&view->horizontal_bar, &view->vertical_bar},
                      .slot = slot,
                      .viewport = rect_named(scene, view->viewport),
                      .content = rect_named(scene, view->content)};
    for (int axis = 0; axis < 2; axis++) {
        found.bars[axis] = rect_named(scene, found.settings[axis]->node);
        found.handles[axis] = rect_named(scene, found.settings[axis]->handle);
        if (found.bars[axis] && graph_is_within(&scene->graph, slot, found.bars[axis]))
            found.bars[axis] = 0; // hiding it would hide the scroll view
    }
    return found;
}

static hs_status list_scroll_view(hs_layout *layout, uint32_t slot) {
    const hs_allocator *allocator = scene_allocator(layout->scene);
    const scroller s = look_up(layout->scene, slot);
    const uint32_t driven[] = {s.content, s.viewport, s.bars[0], s.bars[1], s.handles[0], s.handles[1]};
    if (!s.content)
        return HS_OK;
    HS_TRY(HS_PUSH(allocator, &layout->scroll_views, slot));
    for (size_t i = 0; i < HS_COUNT(driven); i++) {
        if (!driven[i] || layout_node(layout, driven[i])->drive != HS_NONE)
            continue;
        const hs_drive drive = {.slot = driven[i], .rect = hs_starting_rect(layout, driven[i])};
        HS_TRY(HS_PUSH(allocator, &layout->drives, drive));
        layout_node(layout, driven[i])->drive = layout->drives.count - 1;
        hs_mark_rect_dirty(layout, driven[i]);
    }
    return HS_OK;
}

// Two views may drive one node, so if any has changed, all are listed again.
hs_status hs_list_scroll_views(hs_layout *layout) {
    const hs_scene *scene = layout->scene;
    hs_roster *roster = &layout->scroll_roster;
    if (scene->restructured)
        HS_TRY(hs_scene_update_roster(scene, roster, HS_BIT(HS_SCROLL_VIEW)));
    HS_EACH (const uint32_t, slot, &roster->slots)
        roster->has_changed |= (scene_state(scene, *slot)->touched & (HS_ACTIVITY | HS_RELINKED)) != 0;
    if (!roster->has_changed)
        return HS_OK;
    HS_EACH (const hs_drive, drive, &layout->drives) {
        layout_node(layout, drive->slot)->drive = HS_NONE;
        hs_mark_rect_dirty(layout, drive->slot);
    }
    layout->scroll_views.count = layout->drives.count = 0;
    HS_EACH (const uint32_t, slot, &roster->slots)
        if (scene_live(scene, *slot, HS_SCROLL_VIEW))
            HS_TRY(list_scroll_view(layout, *slot));
    roster->has_changed = false;
    return HS_OK;
}

static bool differ(hs_vec2 a, hs_vec2 b) {
    return fabsf(a.x - b.x) > SAME_RECT || fabsf(a.y - b.y) > SAME_RECT;
}

// True if that changes it.
static bool drive(hs_layout *layout, uint32_t slot, hs_rect rect) {
    hs_rect *now = &layout->drives.items[layout_node(layout, slot)->drive].rect;
    if (!differ(now->anchor_min, rect.anchor_min) && !differ(now->anchor_max, rect.anchor_max) &&
        !differ(now->pivot, rect.pivot) && !differ(now->anchored_position, rect.anchored_position) &&
        !differ(now->size_delta, rect.size_delta))
        return false;
    *now = rect;
    hs_mark_rect_dirty(layout, slot);
    return true;
}

typedef struct extent {
    float low, size;
} extent;

// The view and its content along one axis, in the view's space.
static void measure(const hs_layout *layout, const scroller *s, int axis, extent *view, extent *content) {
    const uint32_t window = s->viewport ? s->viewport : s->slot;
    const hs_box frame = box_ordered(scene_state(layout->scene, window)->box);
    *view = axis ? (extent){frame.bottom, frame.top - frame.bottom} : (extent){frame.left, frame.right - frame.left};
    hs_vec3 corners[4];
    hs_box_corners(&HS_TRANSFORM_IDENTITY, scene_state(layout->scene, s->content)->box, corners);
    float low = INFINITY, high = -INFINITY;
    for (int i = 0; i < 4; i++) {
        const float at = make_sane(v3_at(hs_layout_carry(layout, corners[i], s->content, window), axis));
        low = glm_min(low, at);
        high = glm_max(high, at);
    }
    *content = (extent){low, high - low};
}

static bool needs_bar(const hs_layout *layout, const scroller *s, int axis) {
    extent view, content;
    measure(layout, s, axis, &view, &content);
    return content.size > view.size + OVERFLOW_NEEDS_BAR;
}

// Whether the bar on that axis makes the viewport smaller. Unity does that only if the viewport and the bars are all
// children of the view.
static bool takes_room(const hs_scene *scene, const scroller *s, int axis) {
    for (int other = 0; other < 2; other++)
        if (s->bars[other] && scene_parent(scene, s->bars[other]) != s->slot)
            return false;
    return s->bars[axis] && s->viewport && scene_parent(scene, s->viewport) == s->slot &&
           s->settings[axis]->visibility == HS_BAR_EXPAND_VIEWPORT;
}

static hs_rect stretched_along(hs_rect rect, int axis, float shortened) {
    *v2_part(&rect.anchor_min, axis) = *v2_part(&rect.anchored_position, axis) = 0;
    *v2_part(&rect.anchor_max, axis) = 1;
    *v2_part(&rect.size_delta, axis) = -shortened;
    return rect;
}

static bool make_room_for_bars(hs_layout *layout, const scroller *s, bool first) {
    const hs_scene *scene = layout->scene;
    if (!takes_room(scene, s, 0) && !takes_room(scene, s, 1))
        return false;
    hs_rect viewport = hs_starting_rect(layout, s->viewport);
    bool changed = false;
    for (int axis = 0; axis < 2; axis++) {
        const int bar = !axis; // the vertical bar takes width
        float taken = first ? 0 : -v2_at(viewport.size_delta, axis);
        if (!first && takes_room(scene, s, bar) && needs_bar(layout, s, bar))
            taken = v2_at(scene_state(scene, s->bars[bar])->size, axis) + s->settings[bar]->spacing;
        viewport = stretched_along(viewport, axis, taken);
        if (s->bars[axis] && takes_room(scene, s, bar))
            changed |=
                drive(layout, s->bars[axis], stretched_along(hs_starting_rect(layout, s->bars[axis]), axis, taken));
    }
    return drive(layout, s->viewport, viewport) || changed;
}

static bool place_handle(hs_layout *layout, const scroller *s, int axis, extent view, extent content) {
    const float size = content.size > 0 ? glm_clamp(view.size / content.size, 0, 1) : 1;
    const float value = size < 1 ? glm_clamp((view.low - content.low) / (content.size - view.size), 0, 1) : 0;
    const float start = (s->settings[axis]->reverse ? 1 - value : value) * (1 - size);
    hs_rect handle = hs_starting_rect(layout, s->handles[axis]);
    handle.anchor_min = axis ? (hs_vec2){0, start} : (hs_vec2){start, 0};
    handle.anchor_max = axis ? (hs_vec2){1, start + size} : (hs_vec2){start + size, 1};
    return drive(layout, s->handles[axis], handle);
}

// Small content counts as grown to the view, about its pivot.
static extent grown_to_view(extent content, extent view, float pivot) {
    return content.size < view.size ? (extent){content.low - (view.size - content.size) * pivot, view.size} : content;
}

hs_scroll_range hs_measure_scroll_range(const hs_layout *layout, uint32_t slot, int axis) {
    const scroller s = look_up(layout->scene, slot);
    const hs_rect rect = hs_starting_rect(layout, s.content);
    extent view, content;
    measure(layout, &s, axis, &view, &content);
    content = grown_to_view(content, view, v2_at(rect.pivot, axis));
    const float position = v2_at(rect.anchored_position, axis), high = position + (view.low - content.low);
    return (hs_scroll_range){
        .position = position, .low = high - (content.size - view.size), .high = high, .view_size = view.size};
}

static bool place_content(hs_layout *layout, const scroller *s) {
    const bool clamps = s->view->clamp && !scene_state(layout->scene, s->slot)->loose;
    hs_rect rect = hs_starting_rect(layout, s->content);
    bool changed = false;
    for (int axis = 0; axis < 2; axis++) {
        extent view, content;
        measure(layout, s, axis, &view, &content);
        content = grown_to_view(content, view, v2_at(rect.pivot, axis));
        const float pull = glm_clamp(content.low, view.low + view.size - content.size, view.low) - content.low;
        if (clamps && s->view->scrolls[axis] && fabsf(pull) > SLIGHTEST_PULL) {
            *v2_part(&rect.anchored_position, axis) += pull;
            content.low += pull;
        }
        if (s->handles[axis])
            changed |= place_handle(layout, s, axis, view, content);
    }
    return drive(layout, s->content, rect) || changed;
}

static bool switch_bars(const hs_layout *layout, const scroller *s) {
    bool switched = false;
    for (int axis = 0; axis < 2; axis++) {
        const bool permanent = s->settings[axis]->visibility == HS_BAR_PERMANENT;
        const bool retracted = !(permanent ? s->view->scrolls[axis] : needs_bar(layout, s, axis));
        if (!s->bars[axis] || scene_state(layout->scene, s->bars[axis])->retracted == retracted)
            continue;
        scene_state(layout->scene, s->bars[axis])->retracted = retracted;
        scene_note_for_undo(layout->scene, s->bars[axis]);
        hs_scene_pass_on_switch(layout->scene, s->bars[axis]);
        switched = true;
    }
    return switched;
}

typedef enum chore { CLEAR_ROOM, MAKE_ROOM, PLACE_CONTENT, SWITCH_BARS } chore;

static bool apply(hs_layout *layout, const scroller *s, chore which) {
    switch (which) {
    case CLEAR_ROOM:
    case MAKE_ROOM:
        return make_room_for_bars(layout, s, which == CLEAR_ROOM);
    case PLACE_CONTENT:
        return place_content(layout, s);
    case SWITCH_BARS:
        return switch_bars(layout, s);
    }
    return false;
}

// True if that changed any.
static bool apply_to_all(hs_layout *layout, chore which) {
    bool changed = false;
    HS_EACH (const uint32_t, slot, &layout->scroll_views) {
        const scroller s = look_up(layout->scene, *slot);
        changed |= apply(layout, &s, which);
    }
    return changed;
}

static void repeat_until_still(hs_layout *layout, chore which) {
    for (int round = 0; round < MOST_ROUNDS && apply_to_all(layout, which); round++)
        hs_run_pass(layout);
}

bool hs_settle_scroll_views(hs_layout *layout) {
    if (layout->scroll_views.count == 0)
        return false;
    HS_EACH (const hs_drive, driven, &layout->drives)
        drive(layout, driven->slot, *(const hs_rect *)scene_part(layout->scene, driven->slot, HS_RECT));
    apply_to_all(layout, CLEAR_ROOM);
    hs_run_pass(layout);
    repeat_until_still(layout, MAKE_ROOM);
    repeat_until_still(layout, PLACE_CONTENT);
    return !layout->bars_frozen && apply_to_all(layout, SWITCH_BARS);
}
