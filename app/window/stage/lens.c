#include "window/stage/lens.h"

#include "render/outline.h"
#include "window/stage/orbit.h"
#include "window/stage/stage.h"

static const float FEWEST_DOUBLINGS = -7, MOST_DOUBLINGS = 5, DOUBLINGS_TO_A_NOTCH = 0.25F;
// A framed node takes up this share of the stage, but is not enlarged beyond a point.
static const float FRAMED_SHARE = 0.85F, MOST_FRAMING_DOUBLINGS = 1.25F;
static const float FARTHEST_SHIFT = 1e6F;
static const hs_box NO_BOX = {INFINITY, INFINITY, -INFINITY, -INFINITY};

bool lens_is_in_use(const lens *l) {
    return l->doublings != 0 || l->shift.x != 0 || l->shift.y != 0;
}

void lens_reset(lens *l) {
    l->doublings = 0;
    l->shift = (hs_vec2){0, 0};
}

frame frame_through_lens(const lens *l, frame fitted) {
    if (!lens_is_in_use(l))
        return fitted;
    const float times = exp2f(l->doublings), zoom = fitted.zoom * times;
    const hs_vec2 middle = {center_of(fitted.area).x - l->shift.x * zoom, center_of(fitted.area).y + l->shift.y * zoom};
    const rect area = around(middle, fitted.area.width * times, fitted.area.height * times);
    return (frame){{floorf(area.x), floorf(area.y), area.width, area.height}, zoom};
}

// Moves the picture by that many points.
static void pan(app *a, hs_vec2 by) {
    lens *l = &a->stage->lens;
    l->shift.x = glm_clamp(l->shift.x - by.x / a->stage->frame.zoom, -FARTHEST_SHIFT, FARTHEST_SHIFT);
    l->shift.y = glm_clamp(l->shift.y + by.y / a->stage->frame.zoom, -FARTHEST_SHIFT, FARTHEST_SHIFT);
    fit_screen(a);
}

// What lies at that point of the window stays there.
static void zoom_about(app *a, hs_vec2 point, float doublings) {
    lens *l = &a->stage->lens;
    const hs_vec2 middle = center_of(a->regions.stage);
    const float wanted = glm_clamp(l->doublings + doublings, FEWEST_DOUBLINGS, MOST_DOUBLINGS);
    const float growth = exp2f(wanted - l->doublings) - 1;
    l->doublings = wanted;
    fit_screen(a);
    pan(a, (hs_vec2){(middle.x - point.x) * growth, (middle.y - point.y) * growth});
}

static void zoom_stage(app *a, float doublings) {
    if (a->stage->shows_orbit)
        zoom_orbit(a, doublings);
    else
        zoom_about(a, center_of(a->regions.stage), doublings);
}

// The scene comes first; and under --no-panels, where the window stands in for a game's, it gets all plain input.
static bool is_for_the_scene(const app *a, hs_pointer_event_kind kind) {
    const hs_world *world = a->session.world;
    return !a->ui.input.control &&
           (a->session.given->no_panels || !hs_node_is_null(hs_node_handler(world, hs_pointer_target(world), kind)));
}

bool handle_lens_input(app *a) {
    lens *l = &a->stage->lens;
    ui_input *input = &a->ui.input;
    const bool over = ui_hovers(&a->ui, a->regions.stage) && !is_on_stage_control(a, input->pointer);
    if (over && input->wheel.y != 0 && !is_for_the_scene(a, HS_POINTER_SCROLL)) {
        zoom_about(a, input->pointer, input->wheel.y * DOUBLINGS_TO_A_NOTCH);
        input->wheel = (hs_vec2){0, 0};
    }
    const bool may_pan = input->pressed == SDL_BUTTON_RIGHT || input->pressed == SDL_BUTTON_MIDDLE;
    if (over && may_pan && !is_for_the_scene(a, HS_POINTER_DRAG)) {
        l->panned_with = input->pressed;
        l->last_pointer = input->pointer;
        input->pressed = 0;
    }
    const hs_vec2 moved = {input->pointer.x - l->last_pointer.x, input->pointer.y - l->last_pointer.y};
    l->is_panning = l->panned_with && (l->is_panning || hypotf(moved.x, moved.y) >= DRAG_THRESHOLD);
    if (l->is_panning) {
        pan(a, moved);
        l->last_pointer = input->pointer;
        a->ui.cursor = SDL_SYSTEM_CURSOR_SIZEALL;
    }
    if (l->panned_with && input->released == l->panned_with) {
        input->pressed = l->is_panning ? 0 : l->panned_with;
        l->panned_with = 0;
    }
    return l->is_panning;
}

static void include_outline(hs_box *box, const outline *shape) {
    if (shape->count == 0)
        return;
    const hs_box more = outline_bounds(shape);
    *box = (hs_box){glm_min(box->left, more.left), glm_min(box->bottom, more.bottom), glm_max(box->right, more.right),
                    glm_max(box->top, more.top)};
}

// Round the node and all that is drawn under it, or for a null node round every collider. In the screen's pixels.
static hs_box box_to_frame(const app *a, hs_node node) {
    const hs_world *world = a->session.world;
    const hs_draw_list *list = &a->stage->list;
    const outline own = node_outline(world, node, 0);
    hs_box box = NO_BOX;
    include_outline(&box, &own);
    if (hs_node_placement(world, node, &(hs_placement){0}) == HS_OK)
        return box;
    for (const hs_draw_pass *pass = list->passes; pass < list->passes + list->pass_count; pass++) {
        for (const hs_draw_item *item = list->items + pass->first; item < list->items + pass->first + pass->count;
             item++) {
            if (hs_node_is_null(node) ? item->kind != HS_DRAW_SHAPE : !hs_node_is_within(world, item->node, node))
                continue;
            const outline shape = item_outline(item, &pass->view);
            include_outline(&box, &shape);
        }
    }
    return box;
}

static void center_on(app *a, hs_box box) {
    const hs_vec2 middle = center_of(a->regions.stage), now = center_of(frame_box(a->stage->frame, box));
    pan(a, (hs_vec2){middle.x - now.x, middle.y - now.y});
}

// With nothing selected it frames all the colliders.
static void frame_selection(app *a) {
    hs_world *world = a->session.world;
    const hs_node node = hs_node_exists(world, a->session.look.selected) ? a->session.look.selected : (hs_node){0, 0};
    if (a->stage->shows_orbit) {
        frame_in_orbit(a, node);
        return;
    }
    lens_reset(&a->stage->lens);
    fit_screen(a);
    const hs_box box = hs_world_draw(world, &a->stage->list) == HS_OK ? box_to_frame(a, node) : NO_BOX;
    if (box.left > box.right) {
        if (!hs_node_is_null(node))
            session_notify(&a->session, NOTICE_INFO, "No camera faces anything of %.200s. The orbit view (O) shows it.",
                           hs_node_name(world, node));
        return;
    }
    const rect now = frame_box(a->stage->frame, box), room = a->regions.stage;
    const float times =
        FRAMED_SHARE * glm_min(room.width / glm_max(now.width, 1), room.height / glm_max(now.height, 1));
    zoom_about(a, center_of(room), glm_min(log2f(times), MOST_FRAMING_DOUBLINGS));
    center_on(a, box);
}

bool handle_lens_key(app *a, SDL_Keycode key) {
    if (key == SDLK_z)
        frame_selection(a);
    else if (key == SDLK_PLUS || key == SDLK_EQUALS || key == SDLK_KP_PLUS)
        zoom_stage(a, 2 * DOUBLINGS_TO_A_NOTCH);
    else if (key == SDLK_MINUS || key == SDLK_KP_MINUS)
        zoom_stage(a, -2 * DOUBLINGS_TO_A_NOTCH);
    else if (key == SDLK_0 && a->stage->shows_orbit)
        frame_in_orbit(a, (hs_node){0, 0});
    else if (key == SDLK_0)
        lens_reset(&a->stage->lens);
    else
        return false;
    return true;
}

void reveal_selection(app *a) {
    lens *l = &a->stage->lens;
    const inspection *look = &a->session.look;
    if (hs_node_equal(l->revealed, look->selected))
        return;
    l->revealed = look->selected;
    const outline shape = node_outline(a->session.world, look->selected, 0);
    const bool is_widget = hs_node_placement(a->session.world, look->selected, &(hs_placement){0}) == HS_OK;
    if (!look->pinned || is_widget || shape.count == 0)
        return;
    const rect seen = overlap_of(frame_box(a->stage->frame, outline_bounds(&shape)), visible_world(a));
    if (seen.width <= 0 || seen.height <= 0)
        center_on(a, outline_bounds(&shape));
}

bool fills_screen(const hs_world *world, const hs_view *view) {
    return view->viewport.width >= hs_world_screen(world).x && view->viewport.height >= hs_world_screen(world).y;
}

// The same view for a screen that is the whole stage. A camera that filled the scene's screen fills that one too.
static hs_draw_pass widened(const app *a, hs_draw_pass pass) {
    const frame f = a->stage->frame;
    const rect room = a->regions.stage;
    const hs_vec2 middle = center_of(f.area);
    const bool grows = !hs_node_is_null(pass.camera) && fills_screen(a->session.world, &pass.view);
    hs_area *viewport = &pass.view.viewport;
    const float across = 2 * glm_max(middle.x - room.x, right_of(room) - middle.x) / f.area.width,
                down = 2 * glm_max(middle.y - room.y, bottom_of(room) - middle.y) / f.area.height;
    const float times = grows ? glm_max(glm_max(across, down), 1) : 1;
    viewport->x += (f.area.x - room.x) / f.zoom - viewport->width * (times - 1) / 2;
    viewport->y += (bottom_of(room) - bottom_of(f.area)) / f.zoom - viewport->height * (times - 1) / 2;
    viewport->width *= times;
    viewport->height *= times;
    pass.view.half_height *= times;
    return pass;
}

static void dim_around(painter *p, rect screen, rect room) {
    const hs_color dim = with_alpha(COLOR_DESK, 0.3F);
    const rect inner = overlap_of(screen, room);
    if (inner.width > 0 && inner.height > 0) {
        paint_rect(p, cut_top(&room, inner.y - room.y), 0, dim);
        paint_rect(p, cut_bottom(&room, bottom_of(room) - bottom_of(inner)), 0, dim);
        paint_rect(p, cut_left(&room, inner.x - room.x), 0, dim);
        cut_left(&room, inner.width);
    }
    paint_rect(p, room, 0, dim);
}

void draw_scene_through_lens(app *a, hs_draw_list list) {
    stage_view *stage = a->stage;
    stage->lens.passes.count = 0;
    for (size_t i = 0; i < list.pass_count; i++)
        LIST_ADD(&stage->lens.passes, widened(a, list.passes[i]));
    list.passes = stage->lens.passes.items;
    draw_scene(&a->painter, &a->shapes, &list, (frame){a->regions.stage, stage->frame.zoom});
    ui_clip(&a->ui, a->regions.stage);
    dim_around(&a->painter, stage->frame.area, a->regions.stage);
    paint_frame(&a->painter, inset(stage->frame.area, -1, -1), 0, 1, with_alpha(COLOR_TEXT, 0.6F));
}

static bool shows_a_collider(const hs_draw_list *list) {
    for (size_t i = 0; i < list->item_count; i++)
        if (list->items[i].kind == HS_DRAW_SHAPE)
            return true;
    return false;
}

rect lens_button_area(const app *a) {
    enum { WIDTH = 104, HEIGHT = 24 };
    const rect room = a->regions.stage;
    if (!lens_is_in_use(&a->stage->lens) || a->stage->shows_orbit)
        return (rect){0};
    return (rect){right_of(room) - WIDTH - MARGIN, bottom_of(room) - HEIGHT - MARGIN, WIDTH, HEIGHT};
}

void draw_lens_caption(app *a) {
    stage_view *stage = a->stage;
    const int percent = (int)roundf(stage->frame.zoom * 100);
    if (lens_is_in_use(&stage->lens)) {
        const button back = {.label = text_set(&a->text, "%d%% · Fit", percent),
                             .icon = ICON_RESET,
                             .tip = "Show the scene's screen again (0)",
                             .small = true};
        if (ui_button(&a->ui, lens_button_area(a), &back))
            lens_reset(&stage->lens);
        return;
    }
    if (stage->frame.zoom >= 1 || a->regions.side.width == 0)
        return;
    rect below = {stage->frame.area.x, bottom_of(stage->frame.area), stage->frame.area.width, STAGE_MARGIN};
    ui_word(&a->ui, &below, STYLE_SMALL, COLOR_FAINT, text_set(&a->text, "%d%%", percent));
    if (shows_a_collider(&stage->list))
        ui_label(&a->ui, inset(below, MARGIN, 0), STYLE_SMALL, COLOR_FAINT, ALIGN_CENTER,
                 "Scroll to zoom, right-drag to pan, drag a collider to move it");
}
