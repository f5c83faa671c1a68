#include "render/culling.h"

#include <math.h>
#include <string.h>

// Text may run out of its box, but by no more than this many font sizes for each of its bytes.
static const float OVERFLOW_FOR_A_BYTE = 2;
static const hs_box EVERYWHERE = {-INFINITY, -INFINITY, INFINITY, INFINITY};

// In pixels. What reaches behind the camera may be anywhere.
static hs_box bounds_on_screen(const hs_view *view, const hs_vec3 corners[4]) {
    hs_box box = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (int i = 0; i < 4; i++) {
        const hs_vec3 at = hs_view_project(view, corners[i]);
        if (view->projection == HS_PERSPECTIVE && at.z <= 0)
            return EVERYWHERE;
        box = (hs_box){fminf(box.left, at.x), fminf(box.bottom, at.y), fmaxf(box.right, at.x), fmaxf(box.top, at.y)};
    }
    return box;
}

static hs_box bounds_of_quad(const hs_view *view, const hs_draw_item *item) {
    const hs_label *label = &item->quad.label;
    const float margin = label->text ? OVERFLOW_FOR_A_BYTE * label->font_size * (float)strlen(label->text) : 0;
    const hs_box box = item->quad.box;
    hs_vec3 corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = hs_transform_point(&item->transform, (hs_vec3){i & 1 ? box.left - margin : box.right + margin,
                                                                    i & 2 ? box.bottom - margin : box.top + margin, 0});
    return bounds_on_screen(view, corners);
}

static hs_box bounds_of_clips(const hs_view *view, const hs_draw_list *list, int innermost) {
    hs_box box = EVERYWHERE;
    for (int at = innermost; at >= 0; at = list->clips[at].outer) {
        const hs_box own = bounds_on_screen(view, list->clips[at].corners);
        box = (hs_box){fmaxf(box.left, own.left), fmaxf(box.bottom, own.bottom), fminf(box.right, own.right),
                       fminf(box.top, own.top)};
    }
    return box;
}

static bool are_apart(hs_box a, hs_box b) {
    return a.right < b.left || b.right < a.left || a.top < b.bottom || b.top < a.bottom;
}

static void cull_pass(const hs_draw_list *whole, hs_draw_pass pass, culled_list *room) {
    const hs_draw_item *const first = whole->items + pass.first, *const end = first + pass.count;
    int clip = -1;
    hs_box opening = EVERYWHERE;
    pass.first = room->items.count;
    for (const hs_draw_item *item = first; item < end; item++) {
        const bool is_clipped = item->kind == HS_DRAW_QUAD && item->quad.clip >= 0;
        if (is_clipped && item->quad.clip != clip) {
            clip = item->quad.clip;
            opening = bounds_of_clips(&pass.view, whole, clip);
        }
        if (!is_clipped || !are_apart(opening, bounds_of_quad(&pass.view, item)))
            LIST_ADD(&room->items, *item);
    }
    pass.count = room->items.count - pass.first;
    LIST_ADD(&room->passes, pass);
}

hs_draw_list cull_clipped_quads(const hs_draw_list *whole, culled_list *room) {
    hs_draw_list culled = *whole;
    if (whole->clip_count == 0)
        return culled;
    room->passes.count = room->items.count = 0;
    for (size_t i = 0; i < whole->pass_count; i++)
        cull_pass(whole, whole->passes[i], room);
    culled.passes = room->passes.items;
    culled.items = room->items.items;
    culled.item_count = room->items.count;
    return culled;
}

void culled_list_free(culled_list *room) {
    LIST_FREE(&room->passes);
    LIST_FREE(&room->items);
}
