// What can be seen and clicked in the state that the world is in.
//
// A game hides a page in one of four ways: it makes it inactive, disables its canvas, fades its group out, or has an
// animator slide it off the screen. A node that is hidden in none of these ways is shown, even if something covers it.
#include "states/explorer.h"

#include "explain/aim.h"
#include "reach/reach.h"

// Only this many of a control's parts are tried.
enum { MOST_TARGETS = 4 };
// The sides of the two grids of picks on a part.
enum { MIDDLE_ONLY = 1, FINE_GRID = 3 };

// A picture makes a screen of its own if it is this opaque, and covers this share of the screen.
static const float PICTURE_OPACITY = 0.5F;
static const float PICTURE_SHARE = 0.1F;

static void note_pattern(hs_explorer *e, uint32_t top) {
    HS_EACH_NODE (slot, &world_scene(e->world)->graph, top)
        hs_visibility_of(e, slot)->is_pattern = true;
}

static bool moves(hs_animated field) {
    static const hs_animated MOVING[] = {HS_ANIMATED_POSITION_X, HS_ANIMATED_POSITION_Y,   HS_ANIMATED_ANCHORED_X,
                                         HS_ANIMATED_ANCHORED_Y, HS_ANIMATED_ANCHOR_MIN_X, HS_ANIMATED_ANCHOR_MIN_Y};
    for (size_t i = 0; i < HS_COUNT(MOVING); i++)
        if (field == MOVING[i])
            return true;
    return false;
}

// An animator's layer with only one state has no other place to move a node to.
static void note_animated(hs_explorer *e, const hs_animator_layer *layer) {
    if (layer->state_count <= 1)
        return;
    for (size_t state = 0; state < layer->state_count; state++) {
        for (size_t i = 0; i < layer->states[state].curve_count; i++) {
            const hs_curve *curve = &layer->states[state].curves[i];
            if (moves(curve->sets) && world_slot(e->world, curve->node))
                hs_visibility_of(e, curve->node.slot)->is_animated = true;
        }
    }
}

// A dropdown's template is a pattern, which no player ever sees.
hs_status hs_list_controls(hs_explorer *e) {
    const hs_scene *scene = world_scene(e->world);
    HS_TRY(hs_identify_made_nodes(e));
    e->relist_count = scene->relist_count;
    e->controls.count = 0;
    HS_EACH_NODE (slot, &scene->graph, 0) {
        const hs_dropdown *dropdown = scene_part(scene, slot, HS_DROPDOWN);
        const uint32_t list = dropdown ? scene_slot(scene, dropdown->list) : 0;
        if (list && !graph_is_within(&scene->graph, slot, list))
            note_pattern(e, list);
        const hs_animator *animator = scene_part(scene, slot, HS_ANIMATOR);
        for (size_t i = 0; animator && i < animator->layer_count; i++)
            note_animated(e, &animator->layers[i]);
    }
    HS_EACH_NODE (slot, &scene->graph, 0) {
        hs_visibility *seen = hs_visibility_of(e, slot);
        if (!hs_is_control(scene, slot) || seen->is_pattern)
            continue;
        HS_TRY(HS_PUSH(&e->world->allocator, &e->controls, scene_handle(scene, slot)));
        if (!seen->is_listed)
            HS_TRY(HS_PUSH(&e->world->allocator, &e->met_controls, (uint32_t)(seen - e->visibilities.items)));
        seen->is_listed = true;
    }
    return HS_OK;
}

// The node's parent has been looked at already, since nodes come in tree order.
static void look_at_active(hs_explorer *e, uint32_t slot) {
    const hs_layout *layout = &e->world->run->layout;
    const hs_group *group = scene_enabled(layout->scene, slot, HS_GROUP);
    const hs_visibility *above = hs_visibility_of(e, scene_parent(layout->scene, slot));
    hs_visibility *seen = hs_visibility_of(e, slot);
    const bool inherits_fading = above->is_faded && !(group && group->ignore_parent_groups);
    seen->is_faded = inherits_fading || hs_is_faded_away(layout->scene, slot);
    seen->is_carried_off = (seen->is_animated || above->is_carried_off) && hs_is_off_screen(layout, slot);
    seen->is_shown = !seen->is_faded && !seen->is_carried_off && !layout_canvas(layout, slot)->disabled_by;
}

hs_status hs_look(hs_explorer *e) {
    HS_TRY(hs_world_settle(e->world));
    const hs_scene *scene = world_scene(e->world);
    if (world_runtime(e->world) && scene->relist_count != e->relist_count)
        HS_TRY(hs_list_controls(e));
    HS_EACH (hs_visibility, seen, &e->visibilities)
        seen->is_shown = false;
    HS_EACH_ACTIVE_NODE (slot, scene)
        look_at_active(e, slot);
    return HS_OK;
}

// The control's slot if it is shown now, and otherwise 0.
static uint32_t shown_slot(const hs_explorer *e, hs_node control) {
    const uint32_t slot = world_slot(e->world, control);
    return slot && hs_visibility_of(e, slot)->is_shown ? slot : 0;
}

uint32_t hs_find_newly_shown(const hs_explorer *e) {
    HS_EACH (const hs_node, control, &e->controls)
        if (world_slot(e->world, *control) && is_newly_shown(e, control->slot))
            return control->slot;
    return 0;
}

static hs_box on_screen(const hs_scene *scene, hs_box box) {
    return meeting_of_boxes(box, screen_box_of(scene));
}

// Picks on a grid of `side` by `side` over the target, until a click would go to the control.
static hs_status try_target(hs_explorer *e, uint32_t control, uint32_t target, int side, bool *reached) {
    const hs_picker *picker = &e->world->run->picker;
    const hs_pointer_event_kind event = hs_main_event(picker->scene, control);
    hs_box box;
    if (!hs_screen_region(picker, target, &box))
        return HS_OK;
    box = on_screen(picker->scene, box);
    const bool is_on_screen = box.left < box.right && box.bottom < box.top;
    if (!is_on_screen)
        return HS_OK;
    for (int i = 0; i < side * side && !*reached; i++) {
        const int column = i % side;
        const int row = i / side;
        const hs_vec2 point = {.x = glm_lerp(box.left, box.right, ((float)column + 0.5F) / (float)side),
                               .y = glm_lerp(box.bottom, box.top, ((float)row + 0.5F) / (float)side)};
        HS_TRY(hs_picker_pick(picker, point, &e->hits));
        *reached = e->hits.count > 0 && hs_find_handler(picker->scene, e->hits.items[0].node.slot, event) == control;
    }
    return HS_OK;
}

static bool may_take_hits(const hs_scene *scene, uint32_t slot) {
    const hs_graphic *graphic = scene_live(scene, slot, HS_GRAPHIC);
    return (graphic && graphic->raycast_target) || scene_record(scene, slot)->enabled & HS_COLLIDERS;
}

// This is far cheaper than the search for a best point, since most controls that are asked about are not reached.
static hs_status is_reached(hs_explorer *e, uint32_t control, int side, bool *reached) {
    const hs_scene *scene = world_scene(e->world);
    *reached = false;
    if (hs_find_lock(scene, control))
        return HS_OK;
    int tried = 0;
    for (uint32_t slot = control; slot; slot = graph_next(&scene->graph, slot, control)) {
        if (!may_take_hits(scene, slot))
            continue;
        HS_TRY(try_target(e, control, slot, side, reached));
        tried++;
        if (*reached || tried == MOST_TARGETS)
            break;
    }
    return HS_OK;
}

static bool is_large_picture(const hs_explorer *e, uint32_t slot) {
    const hs_picker *picker = &e->world->run->picker;
    const hs_graphic *graphic = scene_enabled(picker->scene, slot, HS_GRAPHIC);
    if (!graphic || hs_node_opacity(picker_painter(picker), slot) < PICTURE_OPACITY)
        return false;
    const hs_box box = on_screen(picker->scene, hs_layout_screen_box(picker->layout, slot));
    return area_of_box(box) >= PICTURE_SHARE * picker->scene->screen.x * picker->scene->screen.y;
}

// The first control that is reached for the first time; 0 for none. This runs after every click, so it tries only the
// middles.
static hs_status find_newly_reached(hs_explorer *e, uint32_t *out) {
    *out = 0;
    HS_EACH (const hs_node, control, &e->controls) {
        const uint32_t slot = shown_slot(e, *control);
        if (!slot || hs_visibility_of(e, slot)->reached_in)
            continue;
        bool reached;
        HS_TRY(is_reached(e, slot, MIDDLE_ONLY, &reached));
        if (reached) {
            *out = slot;
            break;
        }
    }
    return HS_OK;
}

static uint32_t find_new_picture(const hs_explorer *e) {
    HS_EACH_ACTIVE_NODE (slot, world_scene(e->world))
        if (is_newly_shown(e, slot) && is_large_picture(e, slot))
            return slot;
    return 0;
}

hs_status hs_find_news(hs_explorer *e, uint32_t *out) {
    *out = hs_find_newly_shown(e);
    if (!*out)
        HS_TRY(find_newly_reached(e, out));
    if (!*out)
        *out = find_new_picture(e);
    return HS_OK;
}

// The faded node whose group the last step has changed, from this one up; 0 for none.
static uint32_t find_newly_faded(const hs_explorer *e, uint32_t slot) {
    const hs_scene *scene = world_scene(e->world);
    for (; slot && hs_visibility_of(e, slot)->is_faded; slot = scene_parent(scene, slot))
        if (scene_enabled(scene, slot, HS_GROUP) && hs_scene_was_edited_since(scene, &e->base.scene, slot))
            return hs_visibility_of(e, slot)->has_trapped ? 0 : slot;
    return 0;
}

static bool has_newly_faded_page(const hs_explorer *e) {
    const hs_scene *scene = world_scene(e->world);
    HS_EACH_ACTIVE_NODE (slot, scene) {
        const hs_group *group = scene_live(scene, slot, HS_GROUP);
        if (group && group->blocks_raycasts && find_newly_faded(e, slot))
            return true;
    }
    return false;
}

hs_status hs_find_trapped(hs_explorer *e) {
    uint32_t page = 0;
    e->trapped.count = 0;
    if (!has_newly_faded_page(e))
        return HS_OK;
    HS_EACH (const hs_node, control, &e->controls) {
        const uint32_t slot = shown_slot(e, *control);
        bool reached = true;
        e->hits.count = 0;
        if (slot && hs_visibility_of(e, slot)->reached_in)
            HS_TRY(is_reached(e, slot, MIDDLE_ONLY, &reached));
        const uint32_t cover = !reached && e->hits.count > 0 ? find_newly_faded(e, e->hits.items[0].node.slot) : 0;
        if (cover)
            HS_TRY(HS_PUSH(&e->world->allocator, &e->trapped, *control));
        page = cover ? cover : page;
    }
    if (page)
        hs_visibility_of(e, page)->has_trapped = true;
    return HS_OK;
}

hs_status hs_credit_state(hs_explorer *e, uint32_t number, size_t *shown_controls) {
    HS_EACH_ACTIVE_NODE (slot, world_scene(e->world)) {
        if (!is_newly_shown(e, slot))
            continue;
        hs_visibility_of(e, slot)->shown_in = number;
        hs_visibility_of(e, slot)->owned = scene_handle(world_scene(e->world), slot);
    }
    HS_EACH (const hs_node, control, &e->controls) {
        const uint32_t slot = shown_slot(e, *control);
        if (!slot)
            continue;
        ++*shown_controls;
        if (hs_visibility_of(e, slot)->reached_in)
            continue;
        bool reached;
        HS_TRY(is_reached(e, slot, MIDDLE_ONLY, &reached));
        if (!reached)
            HS_TRY(is_reached(e, slot, FINE_GRID, &reached));
        if (!reached)
            continue;
        hs_visibility_of(e, slot)->reached_in = number;
        hs_visibility_of(e, slot)->owned = *control;
    }
    return HS_OK;
}

static uint32_t count_freed(const hs_explorer *e, uint32_t number) {
    uint32_t count = 0;
    HS_EACH (const uint32_t, place, &e->met_controls) {
        const hs_visibility *seen = &e->visibilities.items[*place];
        count += seen->shown_in == HS_START_STATE && seen->reached_in == number;
    }
    return count;
}

hs_status hs_find_home(hs_explorer *e) {
    uint32_t home = HS_START_STATE;
    for (uint32_t number = HS_START_STATE + 1; number <= e->store->states.count; number++)
        if (state_numbered(e, number)->step_count == 1 && count_freed(e, number) > count_freed(e, home))
            home = number;
    if (home == HS_START_STATE)
        return HS_OK;
    HS_TRY(hs_world_enter(e->world, state_numbered(e, home)->steps, 1));
    HS_TRY(hs_look(e));
    HS_EACH_NODE (slot, &world_scene(e->world)->graph, 0) {
        hs_visibility *seen = hs_visibility_of(e, slot);
        if (seen->is_shown && seen->shown_in == HS_START_STATE && seen->reached_in != HS_START_STATE)
            seen->shown_in = home;
    }
    return HS_OK;
}
