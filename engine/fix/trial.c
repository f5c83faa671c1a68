// A fix is never tried on the user's own world. There are two other worlds to try it on. A copy of the scene as it
// stands shows whether the click now arrives. A fresh start from the saved scene shows whether the game would let the
// new value stand.
#include "fix/trial.h"

#include "core/yaml.h"

// What layout and the simulation have worked out is kept beside a record, and a new world would start without it.
static hs_status write_down_pose(const hs_scene *scene, uint32_t slot, hs_graph *graph, hs_arena *arena) {
    const hs_record *record = scene_record(scene, slot);
    const hs_node_def now = hs_scene_def_now(scene, slot);
    const hs_components sized = record->present & (HS_BIT(HS_WIDGET) | HS_BIT(HS_PANEL));
    const bool is_in_place =
        v3_equal(now.position, record->def.position) && v3_equal(now.rotation, record->def.rotation);
    if (!sized && is_in_place)
        return HS_OK;
    hs_draft draft;
    hs_draft_open(&draft, record, arena);
    draft.def = now;
    for (hs_components left = sized; left;) {
        const hs_component component = take_component(&left);
        void *item = hs_draft_edit(&draft, component);
        if (!item)
            return HS_ERROR_MEMORY;
        hs_scene_update_part(scene, slot, component, item);
    }
    return hs_graph_commit(graph, slot, &draft);
}

// Makes `graph` the scene as it stands now.
static hs_status write_down_scene(const hs_scene *scene, hs_graph *graph, hs_arena *arena) {
    hs_graph_free(graph);
    HS_TRY(hs_graph_copy(graph, &scene->graph));
    HS_EACH_NODE (slot, &scene->graph, 0) {
        const hs_arena_mark mark = hs_arena_here(arena);
        HS_TRY(write_down_pose(scene, slot, graph, arena));
        hs_arena_rewind(arena, mark);
    }
    return HS_OK;
}

static hs_status create_copy(const hs_world *world, const hs_document *document, hs_world **out) {
    const hs_scene *scene = world_scene(world);
    hs_world_def def = hs_world_def_defaults();
    def.document = document;
    def.assets = world->assets;
    def.width = (int)scene->screen.x;
    def.height = (int)scene->screen.y;
    HS_TRY(hs_world_create(&def, out, NULL));
    HS_EACH (const hs_raycaster, custom, &world->run->picker.custom)
        if (world_slot(world, custom->node))
            HS_TRY(hs_world_enable_raycaster(*out, custom));
    return hs_world_settle(*out);
}

hs_status hs_world_copy(const hs_world *world, hs_world **out) {
    hs_document *document;
    hs_arena arena = {.allocator = world->allocator};
    *out = NULL;
    HS_TRY(hs_document_create(world->allocator, &document));
    hs_status status = write_down_scene(world_scene(world), &document->graph, &arena);
    if (status == HS_OK)
        status = create_copy(world, document, out);
    hs_document_release(document);
    hs_arena_free(&arena);
    if (status != HS_OK) {
        hs_world_destroy(*out);
        *out = NULL;
    }
    return status;
}

// Whether two records of one node are alike in all that a fix can change.
static bool records_agree(const hs_record *a, const hs_record *b) {
    if (a->def.active != b->def.active || !v3_equal(a->def.scale, b->def.scale) || a->present != b->present)
        return false;
    // These others are written afresh with every change, from what layout has made of them.
    const hs_components solved = HS_BIT(HS_WIDGET) | HS_BIT(HS_PANEL) | HS_BIT(HS_ANCHORS);
    for (hs_components left = a->present & ~solved; left;) {
        const hs_component component = take_component(&left);
        if (!hs_items_equal(hs_tables[component], record_part(a, component), record_part(b, component)))
            return false;
    }
    return true;
}

// Shows the node as it is shown in `world`, by activating only what lies above it or is not the fix's to activate.
static hs_status show_alike(const hs_world *world, hs_world *started, uint32_t slot) {
    if (!slot)
        return HS_OK;
    HS_TRY(show_alike(world, started, scene_parent(world_scene(started), slot)));
    const hs_node node = scene_handle(world_scene(started), slot);
    const bool is_shown_there = world_slot(world, node) && scene_record(world_scene(world), slot)->def.active;
    if (!is_shown_there || scene_record(world_scene(started), slot)->def.active)
        return HS_OK;
    HS_TRY(hs_node_set_active(started, node, true));
    return hs_world_come_to_rest(started);
}

// Saves the fix in the world `started`, and starts its game. The value held if making the edit a second time changes
// nothing.
static hs_status start_with_fix(const hs_world *world, hs_world *started, const hs_fix *fix, bool *survives) {
    const uint32_t slot = fix->node.slot;
    hs_value edit;
    HS_TRY(hs_yaml_parse_string(NULL, fix->edit, &started->scratch, &edit, NULL));
    HS_TRY(hs_world_edit(started, slot, &edit, NULL));
    HS_TRY(hs_world_start_late(started));
    HS_TRY(show_alike(world, started, slot));
    hs_record *before = hs_record_retain(world_scene(started)->graph.entries.items[slot].record);
    const hs_status status = hs_node_set(started, fix->node, fix->edit);
    *survives = records_agree(before, scene_record(world_scene(started), slot));
    hs_record_release(&started->allocator, before);
    return status;
}

static bool has_anything_to_start(const hs_graph *graph) {
    HS_EACH_NODE (slot, graph, 0)
        if (graph_record(graph, slot)->present & (HS_BIT(HS_ANIMATOR) | HS_BIT(HS_LISTENERS)))
            return true;
    return false;
}

static bool may_be_written(const hs_scene *scene, uint32_t slot) {
    for (hs_scripted_field field = 0; field <= HS_SCRIPTED_FILLED; field++)
        if (scene_last_set(scene, slot, field).file)
            return true;
    const hs_scripted *scripted = scene_part(scene, slot, HS_SCRIPTED);
    for (size_t i = 0; scripted && i < scripted->count; i++)
        if (scripted->changes[i].field != HS_SCRIPTED_REFERRED && scripted->changes[i].field != HS_SCRIPTED_LISTENERS)
            return true;
    for (; slot; slot = scene_parent(scene, slot))
        if (scene_part(scene, slot, HS_ANIMATOR))
            return true;
    return false;
}

hs_status hs_fix_survives_start(const hs_world *world, const hs_fix *fix, bool *survives) {
    hs_world_def def = hs_world_def_of(world);
    *survives = true;
    const hs_graph *saved = &world->document->graph;
    if (!def.start || !graph_slot(saved, fix->node))
        return HS_OK;
    const uint32_t slot = world_slot(world, fix->node);
    const bool is_untouched =
        world_runtime(world) ? slot && !may_be_written(world_scene(world), slot) : !has_anything_to_start(saved);
    if (is_untouched)
        return HS_OK;
    def.assets = world->assets;
    def.step_count = 0;
    def.start = false;
    hs_world *started;
    HS_TRY(hs_world_create_beside(world, &def, &started));
    const hs_status status = start_with_fix(world, started, fix, survives);
    hs_world_destroy(started);
    return status == HS_ERROR_MEMORY ? status : HS_OK;
}
