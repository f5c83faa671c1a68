// Editing the selected rectangle: dragging, and switches that leave it in place.
#include "window/stage/anchors.h"
#include "window/stage/marks.h"
#include "window/stage/stage.h"

enum { EDGE_REACH = 4, ALL_EDGES = (1 << HS_SIDE_COUNT) - 1 };

static hs_node selected(const app *a) {
    return a->session.look.selected;
}

// Where the node's edges are, in its parent's space.
static bool find_edges(const hs_world *world, hs_node node, float edges[HS_SIDE_COUNT]) {
    hs_placement place;
    if (hs_node_placement(world, node, &place) != HS_OK)
        return false;
    edges[HS_LEFT] = place.position.x + place.box.left;
    edges[HS_RIGHT] = place.position.x + place.box.right;
    edges[HS_BOTTOM] = place.position.y + place.box.bottom;
    edges[HS_TOP] = place.position.y + place.box.top;
    return true;
}

// A widget that is solved only once may have been left behind by its target, and would jump when it is solved again.
static void pin_edges(hs_world *world, hs_node node) {
    hs_anchors anchors;
    float edges[HS_SIDE_COUNT];
    if (hs_node_get_anchors(world, node, &anchors) != HS_OK || anchors.update == HS_ON_UPDATE ||
        !find_edges(world, node, edges))
        return;
    for (hs_side side = HS_LEFT; side < HS_SIDE_COUNT; side++)
        if (anchors.edges[side].anchored)
            (side < HS_BOTTOM ? hs_anchor_set_horizontal : hs_anchor_set_vertical)(world, node, side, edges[side]);
}

static char *begin_switch(app *a) {
    char *before = edit_begin_placing(&a->session, selected(a));
    pin_edges(a->session.world, selected(a));
    return before;
}

static void end_switch(app *a, char *before, hs_status status) {
    const hs_node node = selected(a);
    if (status != HS_OK)
        session_notify(&a->session, NOTICE_ERROR, "%s", hs_world_error(a->session.world)->message);
    edit_write_placing(&a->session, node);
    edit_end_placing(&a->session, node, before);
}

void switch_reference(app *a, hs_side side, float relative) {
    char *before = begin_switch(a);
    end_switch(a, before, hs_anchor_switch_reference(a->session.world, selected(a), side, relative));
}

void switch_target(app *a, hs_side side, hs_node target) {
    hs_world *world = a->session.world;
    if (!hs_node_exists(world, selected(a)) || hs_node_equal(target, selected(a)))
        return;
    char *before = begin_switch(a);
    end_switch(a, before,
               hs_node_is_null(target) ? hs_anchor_edge(world, selected(a), side, target,
                                                        side == HS_RIGHT || side == HS_TOP ? 1.0F : 0.0F, 0)
                                       : hs_anchor_choose_target(world, selected(a), side, target));
}

void switch_update_mode(app *a, hs_anchor_update update) {
    char *before = begin_switch(a);
    hs_anchors anchors = hs_anchors_defaults();
    hs_node_get_anchors(a->session.world, selected(a), &anchors);
    anchors.update = update;
    end_switch(a, before, hs_node_set_anchors(a->session.world, selected(a), &anchors));
}

static bool can_be_dragged(const hs_world *world, hs_node node) {
    const hs_node parent = hs_node_parent(world, node);
    if (hs_node_has(world, node, HS_RECT))
        return hs_node_is_active(world, node) && !hs_node_is_null(parent) &&
               !hs_node_has_live(world, parent, HS_STACK) && !hs_node_has_live(world, parent, HS_GRID);
    return hs_node_has_live(world, node, HS_WIDGET) || hs_node_has_live(world, node, HS_PANEL);
}

// Where a point of the window falls on the node's plane, in its parent's space.
static hs_vec2 in_parent(const app *a, hs_node node, hs_vec2 point) {
    const hs_world *world = a->session.world;
    hs_view view = hs_view_defaults();
    hs_transform parent;
    hs_placement place = {.alpha = 0};
    hs_node_seen_through(world, node, &view);
    hs_node_transform(world, hs_node_parent(world, node), &parent);
    hs_node_placement(world, node, &place);
    const hs_ray ray = hs_view_screen_ray(&view, frame_to_screen(a->stage->frame, point));
    parent.origin = hs_transform_point(&parent, (hs_vec3){0, 0, place.position.z});
    parent.z = ray.direction; // then x and y in this space are where the ray meets the plane
    const vec3s local = glms_mat4_mulv3(glms_mat4_inv(transform_matrix(&parent)), as_glm(ray.origin), 1);
    return (hs_vec2){local.x, local.y};
}

static unsigned edges_under(const app *a, hs_vec2 point) {
    float edges[HS_SIDE_COUNT];
    if (!can_be_dragged(a->session.world, selected(a)) || !find_edges(a->session.world, selected(a), edges))
        return 0;
    const hs_vec2 at = in_parent(a, selected(a), point),
                  aside = in_parent(a, selected(a), (hs_vec2){point.x + EDGE_REACH, point.y});
    const float reach = hypotf(aside.x - at.x, aside.y - at.y);
    if (!(at.x > edges[HS_LEFT] - reach && at.x < edges[HS_RIGHT] + reach && at.y > edges[HS_BOTTOM] - reach &&
          at.y < edges[HS_TOP] + reach))
        return 0;
    unsigned near = 0;
    for (int side = 0; side < HS_SIDE_COUNT; side++)
        near |= (unsigned)(fabsf((side < HS_BOTTOM ? at.x : at.y) - edges[side]) < reach) << side;
    return near ? near : ALL_EDGES;
}

// The start, the middle, the end, and round again.
static float next_reference(float relative) {
    static const float MIDDLE = 0.5F;
    if (relative < MIDDLE)
        return MIDDLE;
    return relative < 1 ? 1 : 0;
}

static SDL_SystemCursor cursor_for(unsigned edges) {
    const bool across = edges & (1 << HS_LEFT | 1 << HS_RIGHT), along = edges & (1 << HS_BOTTOM | 1 << HS_TOP);
    if (edges == ALL_EDGES)
        return SDL_SYSTEM_CURSOR_SIZEALL;
    const bool is_corner = across && along;
    if (!is_corner)
        return across ? SDL_SYSTEM_CURSOR_SIZEWE : SDL_SYSTEM_CURSOR_SIZENS;
    return (edges >> HS_LEFT & 1) == (edges >> HS_TOP & 1) ? SDL_SYSTEM_CURSOR_SIZENWSE : SDL_SYSTEM_CURSOR_SIZENESW;
}

static void continue_drag(app *a) {
    edge_drag *drag = &a->stage->drag;
    const hs_vec2 at = in_parent(a, drag->node, a->ui.input.pointer);
    const float x = roundf(at.x - drag->from_in_parent.x) - drag->moved.x,
                y = roundf(at.y - drag->from_in_parent.y) - drag->moved.y;
    const hs_box by = {drag->edges >> HS_LEFT & 1 ? x : 0, drag->edges >> HS_BOTTOM & 1 ? y : 0,
                       drag->edges >> HS_RIGHT & 1 ? x : 0, drag->edges >> HS_TOP & 1 ? y : 0};
    if ((x == 0 && y == 0) || hs_node_move_edges(a->session.world, drag->node, by) != HS_OK)
        return;
    drag->moved = (hs_vec2){drag->moved.x + x, drag->moved.y + y};
    edit_write_placing(&a->session, drag->node);
}

// The label of each guide switches its reference to the next of the three usual ones. Labels lie over other widgets,
// so they do this only beside the Properties tab, where a click is meant to edit.
static bool press_guide_label(app *a) {
    hs_anchors anchors;
    if (a->tab != TAB_PROPERTIES || a->regions.side.width == 0 ||
        hs_node_get_anchors(a->session.world, selected(a), &anchors) != HS_OK)
        return false;
    for (hs_side side = HS_LEFT; side < HS_SIDE_COUNT; side++) {
        const rect label = a->stage->guide_labels[side];
        const float relative = anchors.edges[side].relative;
        if (!ui_hovers(&a->ui, label))
            continue;
        a->ui.cursor = SDL_SYSTEM_CURSOR_HAND;
        ui_tip(&a->ui, label, "relative, absolute. Click to switch the reference.");
        if (ui_pressed(&a->ui, label))
            switch_reference(a, side, next_reference(relative));
        return true;
    }
    return false;
}

// A node that the scene itself can drag, or one behind a slider or a list, is moved only with Alt or Ctrl.
static bool scene_takes_the_drag(const app *a) {
    const hs_world *world = a->session.world;
    return !a->ui.input.alt && !a->ui.input.control &&
           !(hs_node_is_null(hs_node_handler(world, selected(a), HS_POINTER_DRAG)) &&
             hs_node_is_null(hs_node_handler(world, hs_pointer_target(world), HS_POINTER_DRAG)));
}

bool handle_edge_drag(app *a) {
    ui *u = &a->ui;
    edge_drag *drag = &a->stage->drag;
    const hs_vec2 pointer = u->input.pointer;
    if (!drag->edges) {
        if (a->stage->choosing_target || a->stage->buttons_down || press_guide_label(a))
            return !a->stage->choosing_target && !a->stage->buttons_down;
        const unsigned edges = ui_hovers(u, a->regions.stage) && shows_selection(a) ? edges_under(a, pointer) : 0;
        if (edges && edges != ALL_EDGES)
            u->cursor = cursor_for(edges);
        if (edges && u->input.pressed == SDL_BUTTON_LEFT && !(scene_takes_the_drag(a) && edges == ALL_EDGES))
            *drag = (edge_drag){.edges = edges,
                                .node = selected(a),
                                .from = pointer,
                                .from_in_parent = in_parent(a, selected(a), pointer)};
        return false;
    }
    if (!drag->started && hypotf(pointer.x - drag->from.x, pointer.y - drag->from.y) >= DRAG_THRESHOLD &&
        hs_node_exists(a->session.world, drag->node)) {
        inspect_node(&a->session.look, a->session.world, drag->node);
        drag->before = begin_switch(a);
        drag->started = true;
    }
    const bool started = drag->started;
    if (started) {
        u->cursor = cursor_for(drag->edges);
        continue_drag(a);
    }
    if (u->input.released == SDL_BUTTON_LEFT) {
        if (started)
            edit_end_placing(&a->session, drag->node, drag->before);
        *drag = (edge_drag){0};
    }
    return started;
}
