// The public calls that walk the tree and read a node.
#include "world/world.h"

#include "explain/sentences.h"
#include "layout/labels.h"
#include "scene/names.h"

static const hs_entry *entry_of(const hs_world *world, hs_node node) {
    static const hs_entry nobody = {0};
    const uint32_t slot = world_slot(world, node);
    return slot ? graph_entry(&world_scene(world)->graph, slot) : &nobody;
}

static hs_node handle(const hs_world *world, uint32_t slot) {
    return scene_handle(world_scene(world), slot);
}

bool hs_node_exists(const hs_world *world, hs_node node) {
    return world_slot(world, node) != 0;
}

hs_status hs_node_get_def(const hs_world *world, hs_node node, hs_node_def *out) {
    if (!world_slot(world, node))
        return HS_ERROR_STALE_NODE;
    *out = hs_scene_def_now(world_scene(world), node.slot);
    return HS_OK;
}

hs_status hs_node_set_position(hs_world *world, hs_node node, hs_vec3 position) {
    hs_node_def def;
    HS_TRY(world_finish(world, hs_node_get_def(world, node, &def)));
    def.position = position;
    return hs_node_set_def(world, node, &def);
}

hs_status hs_node_set_active(hs_world *world, hs_node node, bool active) {
    hs_node_def def;
    HS_TRY(world_finish(world, hs_node_get_def(world, node, &def)));
    def.active = active;
    return hs_node_set_def(world, node, &def);
}

hs_status hs_world_find(hs_world *world, const char *reference, hs_node *out) {
    uint32_t slot = 0;
    const hs_status status = hs_world_find_slot(world, reference, HS_NOWHERE, &slot);
    *out = handle(world, slot);
    return world_finish(world, status);
}

size_t hs_world_node_count(const hs_world *world) {
    return world_scene(world)->graph.node_count;
}

hs_node hs_world_first_node(const hs_world *world) {
    return handle(world, graph_entry(&world_scene(world)->graph, 0)->first_child);
}

hs_node hs_node_next(const hs_world *world, hs_node node) {
    return handle(world, world_slot(world, node) ? graph_next(&world_scene(world)->graph, node.slot, 0) : 0);
}

hs_node hs_node_parent(const hs_world *world, hs_node node) {
    return handle(world, entry_of(world, node)->parent);
}

hs_node hs_node_first_child(const hs_world *world, hs_node node) {
    return handle(world, entry_of(world, node)->first_child);
}

hs_node hs_node_next_sibling(const hs_world *world, hs_node node) {
    return handle(world, entry_of(world, node)->next);
}

bool hs_node_is_within(const hs_world *world, hs_node node, hs_node ancestor) {
    return world_slot(world, ancestor) &&
           graph_is_within(&world_scene(world)->graph, world_slot(world, node), ancestor.slot);
}

const char *hs_node_name(const hs_world *world, hs_node node) {
    const hs_record *record = entry_of(world, node)->record;
    return record ? record->def.name : "";
}

const char *hs_node_path(const hs_world *world, hs_node node, hs_text *out) {
    hs_text_adopt(out, &world->allocator);
    hs_text_clear(out);
    const char *last_path = hs_scene_last_path(world_scene(world), node);
    if (world_slot(world, node))
        hs_names_path(&world_scene(world)->graph, node.slot, out);
    else
        hs_text_add(out, last_path ? last_path : "");
    return hs_text_chars(out);
}

hs_source hs_node_source(const hs_world *world, hs_node node) {
    return hs_graph_source(&world_scene(world)->graph, world_slot(world, node));
}

bool hs_node_is_implied(const hs_world *world, hs_node node) {
    const hs_record *record = entry_of(world, node)->record;
    return record && record->def.implied;
}

bool hs_node_is_active(const hs_world *world, hs_node node) {
    return world_slot(world, node) && scene_state(world_scene(world), node.slot)->active;
}

const char *hs_node_approximation(const hs_world *world, hs_node node) {
    return hs_approximation_of(world_scene(world), world_slot(world, node));
}

hs_status hs_node_transform(const hs_world *world, hs_node node, hs_transform *out) {
    *out = scene_state(world_scene(world), world_slot(world, node))->world;
    return world_slot(world, node) ? HS_OK : HS_ERROR_STALE_NODE;
}

static hs_status find_box(const hs_world *world, hs_node node, const hs_state **state) {
    *state = scene_state(world_scene(world), world_slot(world, node));
    if (!world_slot(world, node))
        return HS_ERROR_STALE_NODE;
    return (*state)->has_box ? HS_OK : HS_ERROR_NOT_FOUND;
}

hs_status hs_node_placement(const hs_world *world, hs_node node, hs_placement *out) {
    const hs_state *state;
    HS_TRY(find_box(world, node, &state));
    const hs_state *parent = scene_state(world_scene(world), scene_parent(world_scene(world), node.slot));
    *out = (hs_placement){state->detached ? v3_make_sane(hs_transform_undo(&parent->world, state->position))
                                          : state->position,
                          state->size,
                          state->box,
                          hs_layout_screen_box(&world->run->layout, node.slot),
                          state->alpha,
                          state->visible};
    return HS_OK;
}

hs_status hs_node_words_box(const hs_world *world, hs_node node, hs_box *out) {
    return world_slot(world, node) ? hs_label_box(&world->run->layout, node.slot, out) : HS_ERROR_STALE_NODE;
}

hs_status hs_node_world_corners(const hs_world *world, hs_node node, hs_vec3 out[4]) {
    const hs_state *state;
    HS_TRY(find_box(world, node, &state));
    hs_box_corners(&state->world, state->box, out);
    return HS_OK;
}

hs_status hs_node_seen_through(const hs_world *world, hs_node node, hs_view *out) {
    if (!world_slot(world, node))
        return HS_ERROR_STALE_NODE;
    *out = hs_layout_seeing_view(&world->run->layout, node.slot);
    return HS_OK;
}

hs_status hs_node_view(const hs_world *world, hs_node camera, hs_view *out) {
    const hs_view *view = scene_view(world_scene(world), world_slot(world, camera));
    if (!view)
        return world_slot(world, camera) ? HS_ERROR_NOT_FOUND : HS_ERROR_STALE_NODE;
    *out = *view;
    return HS_OK;
}
