// Authors switch off what they no longer need, and leave it in the scene. A page is taken for such a leftover if it is
// inactive at the start, and nothing that was read could show it: no script, call or clip names it, and no script
// above it is likely to find it another way.
#include "audit/survey.h"

#include "raycast/scripted.h"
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
        if (call->ran != HS_RAN_ALL) // what was not followed may show it
            HS_TRY(hs_map_put(allocator, named, call->target.slot, 1));
        for (const hs_effect *effect = call->effects; effect < call->effects + call->effect_count; effect++) {
            const bool may_be_on = effect->from != HS_FROM_LITERAL || effect->on != effect->negate;
            if (effect->kind == HS_EFFECT_ACTIVE && may_be_on)
                HS_TRY(hs_map_put(allocator, named, effect->node.slot, 1));
            HS_TRY(note_named(s, effect->calls, effect->call_count, named));
        }
    }
    return HS_OK;
}

// Where no script is seen to switch any node, their silence about one page says nothing.
static bool has_scripted_node(const hs_scene *scene) {
    HS_EACH_NODE (slot, &scene->graph, 0)
        if (hs_scripted_on(scene, slot, (hs_sought_change){.fields = HS_CHANGE(ACTIVE)}))
            return true;
    return false;
}

// A manager often asks for all the components of some class under it, active or not.
static bool may_be_found(const hs_graph *graph, uint32_t slot) {
    if (!has_game_script(graph, slot))
        return false;
    for (uint32_t above = graph_parent(graph, slot); above; above = graph_parent(graph, above))
        if (has_game_script(graph, above))
            return true;
    return false;
}

static bool is_left_over(const hs_scene *scene, uint32_t slot, const hs_map *named) {
    const hs_sought_change showing = {.fields = HS_CHANGE(ACTIVE) | HS_CHANGE(COPIED) | HS_CHANGE(REFERRED),
                                      .useless = HS_TO_OFF};
    const uint32_t parent = scene_parent(scene, slot);
    const bool is_prefab_root = scene->graph.settings.prefab && (!parent || scene_record(scene, parent)->def.implied);
    return !scene_record(scene, slot)->def.active && graph_node_is_imported(&scene->graph, slot) && !is_prefab_root &&
           !hs_scripted_on(scene, slot, showing) && hs_map_get(named, slot) == HS_NONE &&
           !may_be_found(&scene->graph, slot);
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
