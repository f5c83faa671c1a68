// The public calls that edit anchors.
#include "world/world.h"

#include "layout/anchors.h"

// One edge of one node, as things stand.
typedef struct edit {
    hs_anchors anchors;
    hs_edge *edge;
    uint32_t target;
    hs_target_sides sides;
} edit;

static hs_status open_anchors(hs_world *world, hs_node node, hs_anchors *anchors) {
    *anchors = hs_anchors_defaults();
    if (hs_node_get_anchors(world, node, anchors) == HS_ERROR_STALE_NODE)
        return world_finish(world, HS_ERROR_STALE_NODE);
    return hs_node_has(world, node, HS_WIDGET) || hs_node_has(world, node, HS_PANEL)
               ? HS_OK
               : WORLD_REFUSE(world, "anchors need a widget or a panel on the same node");
}

static hs_status open_edge(hs_world *world, hs_node node, hs_side side, edit *out) {
    if ((unsigned)side >= HS_SIDE_COUNT)
        return WORLD_REFUSE(world, "there is no side %d", (int)side);
    out->edge = &out->anchors.edges[side];
    return open_anchors(world, node, &out->anchors);
}

static hs_status open_anchored_edge(hs_world *world, hs_node node, hs_side side, edit *out) {
    HS_TRY(hs_world_settle(world));
    HS_TRY(open_edge(world, node, side, out));
    out->target = hs_edge_target(world_scene(world), &out->anchors, side);
    if (!out->target)
        return WORLD_REFUSE(world, "that edge is not anchored");
    out->sides = hs_offered_sides(&world->run->layout, out->target, node.slot);
    return out->sides.unseen ? WORLD_REFUSE(world, "no camera sees that edge's target") : HS_OK;
}

static hs_status set_offsets(hs_world *world, hs_edge *edge, float relative, double absolute) {
    if (!(fabs(absolute) <= HS_MAX_MAGNITUDE))
        return WORLD_REFUSE(world, "anchors.absolute must be finite, and within the limit of 1e9");
    edge->relative = relative;
    edge->absolute = (int)hs_round_up(absolute);
    return HS_OK;
}

static void aim_edge(edit *e, hs_node target) {
    e->edge->anchored = !hs_node_is_null(target);
    e->edge->target = hs_node_equal(target, e->anchors.target) ? (hs_node){0, 0} : target;
}

hs_status hs_anchor_all(hs_world *world, hs_node node, hs_node target, hs_box relative, hs_box absolute) {
    const float relatives[] = {relative.left, relative.right, relative.bottom, relative.top};
    const float absolutes[] = {absolute.left, absolute.right, absolute.bottom, absolute.top};
    hs_anchors anchors;
    HS_TRY(open_anchors(world, node, &anchors));
    anchors.target = target;
    for (int side = 0; side < HS_SIDE_COUNT; side++) {
        anchors.edges[side] = (hs_edge){.anchored = !hs_node_is_null(target)};
        HS_TRY(set_offsets(world, &anchors.edges[side], relatives[side], (double)absolutes[side]));
    }
    return hs_node_set_anchors(world, node, &anchors);
}

hs_status hs_anchor_edge(hs_world *world, hs_node node, hs_side side, hs_node target, float relative, float absolute) {
    edit e;
    HS_TRY(open_edge(world, node, side, &e));
    aim_edge(&e, target);
    HS_TRY(set_offsets(world, e.edge, relative, (double)absolute));
    return hs_node_set_anchors(world, node, &e.anchors);
}

static hs_status take_nearest(hs_world *world, hs_edge *edge, const double offsets[3]) {
    const double from_start = fabs(offsets[0]), from_middle = fabs(offsets[1]), from_end = fabs(offsets[2]);
    const int nearest = from_start < from_middle && from_start < from_end    ? 0
                        : from_middle < from_start && from_middle < from_end ? 1
                                                                             : 2;
    return set_offsets(world, edge, (float)nearest / 2, offsets[nearest]);
}

hs_status hs_anchor_to_nearest(hs_world *world, hs_node node, hs_side side, const float offsets[3]) {
    edit e;
    HS_TRY(open_anchored_edge(world, node, side, &e));
    HS_TRY(take_nearest(world, e.edge, (double[3]){(double)offsets[0], (double)offsets[1], (double)offsets[2]}));
    return hs_node_set_anchors(world, node, &e.anchors);
}

hs_status hs_anchor_choose_target(hs_world *world, hs_node node, hs_side side, hs_node target) {
    edit e;
    HS_TRY(hs_world_settle(world));
    HS_TRY(open_edge(world, node, side, &e));
    if (!world_slot(world, target))
        return world_finish(world, HS_ERROR_STALE_NODE);
    const hs_target_sides sides = hs_offered_sides(&world->run->layout, target.slot, node.slot);
    if (sides.unseen)
        return WORLD_REFUSE(world, "no camera sees that target");
    double edges[HS_SIDE_COUNT], offsets[3];
    hs_current_edges(world_scene(world), node.slot, edges);
    for (int i = 0; i < 3; i++)
        offsets[i] = edges[side] - hs_reference_of(&sides, side, (float)i / 2);
    aim_edge(&e, target);
    HS_TRY(sides.is_point ? set_offsets(world, e.edge, e.edge->relative, offsets[0])
                          : take_nearest(world, e.edge, offsets));
    return hs_node_set_anchors(world, node, &e.anchors);
}

static hs_status put_edge(hs_world *world, hs_node node, hs_side side, int axis, float place) {
    edit e;
    HS_TRY(open_anchored_edge(world, node, side, &e));
    if (side_axis(side) != axis)
        return WORLD_REFUSE(world, "that edge does not move in that direction");
    HS_TRY(set_offsets(world, e.edge, e.edge->relative,
                       (double)place - hs_reference_of(&e.sides, side, e.edge->relative)));
    return hs_node_set_anchors(world, node, &e.anchors);
}

hs_status hs_anchor_set_horizontal(hs_world *world, hs_node node, hs_side side, float x) {
    return put_edge(world, node, side, 0, x);
}

hs_status hs_anchor_set_vertical(hs_world *world, hs_node node, hs_side side, float y) {
    return put_edge(world, node, side, 1, y);
}

hs_status hs_anchor_switch_reference(hs_world *world, hs_node node, hs_side side, float relative) {
    edit e;
    HS_TRY(open_anchored_edge(world, node, side, &e));
    // NGUI rounds the old place first, which on half units creeps by one with each switch. Ties that go to the
    // even side cancel out when the reference is switched back.
    const double shift = hs_reference_of(&e.sides, side, e.edge->relative) - hs_reference_of(&e.sides, side, relative);
    HS_TRY(set_offsets(world, e.edge, relative, e.edge->absolute + rint(shift)));
    return hs_node_set_anchors(world, node, &e.anchors);
}

hs_status hs_anchor_to_current_position(hs_world *world, hs_node node, hs_side side) {
    edit e;
    HS_TRY(open_anchored_edge(world, node, side, &e));
    const double span = hs_reference_of(&e.sides, side, 1) - hs_reference_of(&e.sides, side, 0);
    if (fabs(span) < 1e-3)
        return WORLD_REFUSE(world, "that edge's target has no extent to be relative to");
    HS_TRY(
        set_offsets(world, e.edge, (float)(hs_round_up(span * (double)e.edge->relative + e.edge->absolute) / span), 0));
    return hs_node_set_anchors(world, node, &e.anchors);
}

hs_status hs_anchor_solve(hs_world *world, hs_node node) {
    HS_TRY(hs_world_may_change(world));
    hs_anchors anchors;
    HS_TRY(open_anchors(world, node, &anchors));
    hs_state *state = scene_state(world_scene(world), node.slot);
    state->pending = state->forced = true;
    hs_scene_touch(world_scene(world), node.slot, HS_BIT(HS_ANCHORS));
    return hs_world_settle(world);
}

static hs_status move_rect(hs_world *world, hs_node node, hs_box by) {
    hs_rect rect;
    HS_TRY(hs_node_get_rect(world, node, &rect));
    rect.size_delta = (hs_vec2){rect.size_delta.x + by.right - by.left, rect.size_delta.y + by.top - by.bottom};
    rect.anchored_position.x += by.left + (by.right - by.left) * rect.pivot.x;
    rect.anchored_position.y += by.bottom + (by.top - by.bottom) * rect.pivot.y;
    return hs_node_set_rect(world, node, &rect);
}

// Moves the rectangle itself, which is what free edges go by.
static hs_status move_free_edges(hs_world *world, hs_node node, hs_box by) {
    const hs_vec2 growth = {by.right - by.left, by.top - by.bottom};
    hs_panel panel;
    if (hs_node_get_panel(world, node, &panel) == HS_OK) {
        panel.size = (hs_vec2){glm_max(panel.size.x + growth.x, 0), glm_max(panel.size.y + growth.y, 0)};
        panel.center = (hs_vec2){panel.center.x + (by.left + by.right) / 2, panel.center.y + (by.bottom + by.top) / 2};
        return hs_node_set_panel(world, node, &panel);
    }
    hs_widget widget;
    HS_TRY(hs_node_get_widget(world, node, &widget));
    widget.size = (hs_vec2){glm_max(widget.size.x + growth.x, 0), glm_max(widget.size.y + growth.y, 0)};
    HS_TRY(hs_node_set_widget(world, node, &widget));
    const hs_vec3 shift = {by.left + growth.x * widget.pivot.x, by.bottom + growth.y * widget.pivot.y, 0};
    return hs_node_set_position(world, node, v3_add(scene_state(world_scene(world), node.slot)->position, shift));
}

hs_status hs_node_move_edges(hs_world *world, hs_node node, hs_box by) {
    if (!is_sane(by.left) || !is_sane(by.right) || !is_sane(by.bottom) || !is_sane(by.top))
        return WORLD_REFUSE(world, "an edge's move must be finite, and within the limit of 1e9");
    HS_TRY(hs_world_settle(world));
    if (hs_node_has(world, node, HS_RECT))
        return move_rect(world, node, by);
    hs_anchors anchors;
    HS_TRY(open_anchors(world, node, &anchors));
    const float moves[] = {by.left, by.right, by.bottom, by.top};
    int anchored = 0;
    for (int side = 0; side < HS_SIDE_COUNT; side++) {
        hs_edge *edge = &anchors.edges[side];
        anchored += edge->anchored;
        if (edge->anchored)
            HS_TRY(set_offsets(world, edge, edge->relative, edge->absolute + (double)moves[side]));
    }
    if (anchored < HS_SIDE_COUNT || !hs_solvable_anchors(world_scene(world), node.slot))
        HS_TRY(move_free_edges(world, node, by));
    return anchored > 0 ? hs_node_set_anchors(world, node, &anchors) : HS_OK;
}

hs_status hs_anchor_guide(const hs_world *world, hs_node node, hs_side side, hs_edge_guide *out) {
    const hs_scene *scene = world_scene(world);
    hs_anchors anchors;
    HS_TRY(hs_node_get_anchors(world, node, &anchors));
    const uint32_t target = (unsigned)side < HS_SIDE_COUNT ? hs_edge_target(scene, &anchors, side) : 0;
    if (!target)
        return HS_ERROR_NOT_FOUND;
    const hs_target_sides sides = hs_offered_sides(&world->run->layout, target, node.slot);
    if (sides.unseen)
        return HS_ERROR_NOT_FOUND;
    double edges[HS_SIDE_COUNT];
    hs_current_edges(scene, node.slot, edges);
    const float place = (float)edges[side],
                reference = (float)hs_reference_of(&sides, side, anchors.edges[side].relative);
    const float x = (float)(edges[HS_LEFT] + edges[HS_RIGHT]) / 2, y = (float)(edges[HS_BOTTOM] + edges[HS_TOP]) / 2;
    const float z = scene_state(scene, node.slot)->position.z;
    const hs_transform *parent = &scene_state(scene, scene_parent(scene, node.slot))->world;
    *out = (hs_edge_guide){scene_handle(scene, target), sides.is_point,
                           transform_point(parent, side_axis(side) ? v3(x, place, z) : v3(place, y, z)),
                           transform_point(parent, side_axis(side) ? v3(x, reference, z) : v3(reference, y, z))};
    return HS_OK;
}

hs_status hs_node_sides(const hs_world *world, hs_node node, hs_node relative_to, hs_vec3 out[HS_SIDE_COUNT]) {
    if (!world_slot(world, node) || (!hs_node_is_null(relative_to) && !world_slot(world, relative_to)))
        return HS_ERROR_STALE_NODE;
    hs_sides_in_space(&world->run->layout, node.slot, world_slot(world, relative_to), out);
    return HS_OK;
}

hs_status hs_node_camera_distance(const hs_world *world, hs_node node, float *out) {
    const hs_scene *scene = world_scene(world);
    uint32_t plane = world_slot(world, node);
    if (!plane)
        return HS_ERROR_STALE_NODE;
    while (plane && !(scene_record(scene, plane)->present & (HS_BIT(HS_PANEL) | HS_BIT(HS_CANVAS))))
        plane = scene_parent(scene, plane);
    if (!plane)
        return HS_ERROR_NOT_FOUND;
    const hs_view view = hs_layout_seeing_view(&world->run->layout, node.slot);
    hs_vec2 at;
    if (layout_canvas(&world->run->layout, plane)->mode == HS_CANVAS_OVERLAY ||
        !hs_transform_meet_ray(&scene_state(scene, plane)->world, (hs_ray){view.position, view.forward}, &at, out))
        *out = 0;
    return HS_OK;
}
