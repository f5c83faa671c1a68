// The paths of destroyed nodes, kept until their last events have been read.
#include "scene/scene.h"

hs_status hs_scene_remember_path(hs_scene *scene, hs_node node, const char *path) {
    const hs_allocator *allocator = scene_allocator(scene);
    const uint32_t place = scene->epitaphs.count;
    HS_TRY(HS_RESERVE(allocator, &scene->epitaphs, (size_t)place + 1));
    HS_TRY(hs_map_reserve(allocator, &scene->epitaph_by_serial, (size_t)place + 1));
    char *copy = hs_copy_string(allocator, path);
    if (!copy)
        return HS_ERROR_MEMORY;
    scene->epitaphs.items[scene->epitaphs.count++] = (hs_epitaph){node.serial, false, copy};
    return hs_map_put(allocator, &scene->epitaph_by_serial, node.serial, place);
}

const char *hs_scene_epitaph(const hs_scene *scene, hs_node node) {
    const uint32_t place = hs_map_get(&scene->epitaph_by_serial, node.serial);
    return place == HS_NONE ? "" : scene->epitaphs.items[place].path;
}

void hs_scene_mourn(hs_scene *scene) {
    HS_EACH (hs_epitaph, epitaph, &scene->epitaphs)
        epitaph->mourned = true;
}

void hs_scene_forget_mourned(hs_scene *scene) {
    if (scene->epitaphs.count == 0 || !scene->epitaphs.items[0].mourned)
        return;
    hs_map_clear(&scene->epitaph_by_serial);
    uint32_t kept = 0;
    HS_EACH (const hs_epitaph, epitaph, &scene->epitaphs) {
        if (epitaph->mourned) {
            hs_free_string(scene_allocator(scene), epitaph->path);
            continue;
        }
        // The map has held more than this, so it cannot fail.
        hs_map_put(scene_allocator(scene), &scene->epitaph_by_serial, epitaph->serial, kept);
        scene->epitaphs.items[kept++] = *epitaph;
    }
    scene->epitaphs.count = kept;
}
