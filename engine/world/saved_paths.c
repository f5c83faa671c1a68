// A game's scripts may move or rename a node, as when a dialog is put under another parent as it opens. Its user knows
// it by the path that it has in the file, and so does a baseline. So reports name it by that, and that still finds it.
#include "world/world.h"

#include "scene/names.h"

static const hs_graph *saved_graph(const hs_world *world) {
    return &world->document->graph;
}

// 0 if there is none, or if the node has been destroyed. Other threads may share the document, so this makes no map.
static hs_status find_by_saved_path(const hs_world *world, const char *path, uint32_t *out) {
    const hs_graph *saved = saved_graph(world);
    hs_text other = {.allocator = world->allocator};
    *out = 0;
    for (uint32_t slot = graph_next(saved, 0, 0); slot && !*out && !other.failed;) {
        hs_text_clear(&other);
        hs_names_path(saved, slot, &other);
        const bool is_on_the_way = strncmp(path, hs_text_chars(&other), other.length) == 0;
        if (is_on_the_way && path[other.length] == '\0')
            *out = world_slot(world, graph_handle(saved, slot));
        slot = is_on_the_way ? graph_next(saved, slot, 0) : graph_skip(saved, slot, 0);
    }
    const hs_status status = hs_text_status(&other);
    hs_text_free(&other);
    return status;
}

hs_status hs_world_find_slot(hs_world *world, const char *reference, hs_source source, uint32_t *out) {
    const hs_status status = hs_names_find(&world_scene(world)->graph, reference, source, out, &world->error);
    if (status != HS_ERROR_NOT_FOUND || !world_runtime(world))
        return status;
    uint32_t moved;
    HS_TRY(find_by_saved_path(world, reference, &moved));
    if (!moved)
        return status;
    *out = moved;
    return HS_OK;
}

// Another node may have come to have that path, and a report must lead to the right one.
void hs_add_reported_path(hs_world *world, uint32_t slot, hs_text *out) {
    hs_graph *graph = &world_scene(world)->graph;
    const size_t start = out->length;
    if (world_runtime(world) && graph_slot(saved_graph(world), graph_handle(graph, slot))) {
        uint32_t found = slot;
        hs_names_path(saved_graph(world), slot, out);
        const hs_status status = hs_names_find(graph, hs_text_chars(out) + start, HS_NOWHERE, &found, NULL);
        out->failed |= status == HS_ERROR_MEMORY;
        if (status == HS_ERROR_NOT_FOUND || (status == HS_OK && found == slot))
            return;
        hs_text_cut(out, start);
    }
    hs_names_path(graph, slot, out);
}
