#include "draw/sorting_groups.h"

uint32_t hs_find_sorting_group(const hs_scene *scene, uint32_t slot) {
    uint32_t outermost = 0;
    for (; slot; slot = scene_parent(scene, slot))
        if (scene_enabled(scene, slot, HS_SORTING_GROUP))
            outermost = slot;
    return outermost;
}

// A collider with no sprite has nothing that a group could sort.
static uint32_t group_of_hit(const hs_scene *scene, const hs_hit *hit) {
    const uint32_t slot = scene_slot(scene, hit->node);
    return slot && scene_part(scene, slot, HS_SPRITE) ? hs_find_sorting_group(scene, slot) : 0;
}

static bool overtakes(const hs_scene *scene, const hs_hit *later, const hs_hit *earlier, uint32_t group) {
    if (later->distance != earlier->distance || group_of_hit(scene, earlier) != group)
        return false;
    if (later->sorting_layer != earlier->sorting_layer)
        return later->sorting_layer > earlier->sorting_layer;
    return later->sorting_order > earlier->sorting_order;
}

void hs_apply_sorting_groups(const hs_scene *scene, hs_hit *hits, size_t count) {
    for (size_t i = 1; i < count; i++) {
        const hs_hit hit = hits[i];
        const uint32_t group = group_of_hit(scene, &hit);
        size_t place = i;
        for (; group && place > 0 && overtakes(scene, &hit, &hits[place - 1], group); place--)
            hits[place] = hits[place - 1];
        hits[place] = hit;
    }
    for (size_t i = 0; i < count; i++) {
        const uint32_t slot = group_of_hit(scene, &hits[i]);
        const hs_sorting_group *group = slot ? scene_part(scene, slot, HS_SORTING_GROUP) : NULL;
        if (group) {
            hits[i].sorting_layer = hs_graph_sorting_layer(&scene->graph, group->sorting_layer);
            hits[i].sorting_order = group->sorting_order;
        }
    }
}
