// Authors switch off what they no longer need, and leave it in the scene. A page is taken for such a leftover if it is
// inactive at the start, and nothing that was read could show it: no script, call or clip names it, and neither it nor
// its parent has a script that might find it another way.
#include "audit/survey.h"

#include "scene/ledger.h"

static bool has_game_script(const hs_graph *graph, uint32_t slot) {
    const hs_saved_parts parts = hs_saved_parts_of(graph, slot);
    for (uint32_t i = 0; i < parts.count; i++)
        if (parts.items[i].script)
            return true;
    return false;
}

static hs_status note_named(hs_surveyor *s, const hs_call *calls, size_t count, hs_map *named) {
    const hs_allocator *allocator = &s->world->allocator;
    for (const hs_call *call = calls; call < calls + count; call++) {
        HS_TRY(hs_map_put(allocator, named, call->target.slot, 1));
        for (const hs_effect *effect = call->effects; effect < call->effects + call->effect_count; effect++) {
            HS_TRY(hs_map_put(allocator, named, effect->node.slot, 1));
            HS_TRY(note_named(s, effect->calls, effect->call_count, named));
        }
    }
    return HS_OK;
}

// Where no script is seen to touch any node, their silence about one page says nothing.
static bool has_scripted_node(const hs_scene *scene) {
    HS_EACH_NODE (slot, &scene->graph, 0)
        if (scene_part(scene, slot, HS_SCRIPTED))
            return true;
    return false;
}

static bool is_left_over(const hs_scene *scene, uint32_t slot, const hs_map *named) {
    const uint32_t parent = scene_parent(scene, slot);
    const bool is_prefab_root = scene->graph.settings.prefab && (!parent || scene_record(scene, parent)->def.implied);
    return !scene_record(scene, slot)->def.active && graph_node_is_imported(&scene->graph, slot) && !is_prefab_root &&
           !scene_part(scene, slot, HS_SCRIPTED) && hs_map_get(named, slot) == HS_NONE &&
           !has_game_script(&scene->graph, slot) && !(parent && has_game_script(&scene->graph, parent));
}

static hs_status find_all(hs_surveyor *s, hs_map *named) {
    const hs_scene *scene = world_scene(s->world);
    HS_EACH (const uint32_t, slot, &s->listening) {
        const hs_listeners *listeners = scene_part(scene, *slot, HS_LISTENERS);
        HS_TRY(note_named(s, listeners->calls, listeners->count, named));
    }
    HS_EACH_NODE (slot, &scene->graph, 0)
        if (is_left_over(scene, slot, named))
            HS_TRY(hs_map_put(&s->world->allocator, &s->leftovers, slot, 1));
    return HS_OK;
}

hs_status hs_survey_find_leftovers(hs_surveyor *s) {
    hs_map named = {0};
    const hs_status status = has_scripted_node(world_scene(s->world)) ? find_all(s, &named) : HS_OK;
    hs_map_free(&s->world->allocator, &named);
    return status;
}

bool hs_survey_is_in_leftover(const hs_surveyor *s, uint32_t slot) {
    for (; slot && s->leftovers.count > 0; slot = scene_parent(world_scene(s->world), slot))
        if (hs_map_get(&s->leftovers, slot) != HS_NONE)
            return true;
    return false;
}
