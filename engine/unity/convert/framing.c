// The implied camera, for a file that has things in the world but nothing to see them with.
#include "unity/importer.h"

#include "world/world.h"

typedef struct sights {
    hs_quat facing;   // that of the first world canvas
    hs_bounds bounds; // in that frame
    uint32_t ngui_root;
    hs_vec3 ngui_origin;
    bool has_graphic_raycaster, has_raycast_target;
} sights;

static void include(sights *seen, hs_vec3 point, float radius) {
    const hs_vec3 turned = v3_make_sane(quat_rotate(quat_inverse(seen->facing), point));
    seen->bounds = bounds_join(seen->bounds, bounds_grow((hs_bounds){turned, turned}, radius));
}

static void look_at_node(const hs_run *run, uint32_t slot, sights *seen) {
    const hs_state *state = scene_state(&run->scene, slot);
    const hs_canvas_info *canvas = layout_root_canvas(&run->layout, slot);
    seen->has_graphic_raycaster |= scene_live(&run->scene, slot, HS_GRAPHIC_RAYCASTER) != NULL;
    const hs_graphic *graphic = scene_live(&run->scene, slot, HS_GRAPHIC);
    seen->has_raycast_target |= graphic && graphic->raycast_target;
    if (!state->active || canvas->mode != HS_CANVAS_WORLD)
        return;
    if (canvas->slot && scene_enabled(&run->scene, slot, HS_GRAPHIC)) {
        hs_vec3 corners[4];
        hs_box_corners(&state->world, state->box, corners);
        for (int i = 0; i < 4; i++)
            include(seen, corners[i], 0);
    }
    for (uint32_t index = 0; !canvas->slot && index < collider_total(scene_record(&run->scene, slot)); index++) {
        const hs_draw_item item = hs_paint_collider(picker_painter(&run->picker), slot, index);
        if (v3_largest(item.shape.half_size) > 0) // it may have no known shape
            include(seen, item.transform.origin, v3_largest(item.shape.half_size));
    }
}

static hs_status look_around(hs_importer *importer, sights *seen) {
    hs_world_def def = hs_world_def_defaults();
    def.document = importer->document;
    hs_world *world;
    HS_TRY(hs_world_create(&def, &world, importer->error));
    const hs_run *run = world->run;
    for (uint32_t i = run->layout.canvases.count; i-- > 1;) {
        const hs_canvas_info *canvas = &run->layout.canvases.items[i];
        if (canvas->root != i || canvas->mode != HS_CANVAS_WORLD)
            continue;
        seen->facing = scene_state(&run->scene, canvas->slot)->world_rotation;
        seen->ngui_root =
            canvas->ngui && scene_enabled(&run->scene, canvas->slot, HS_NGUI_ROOT) ? canvas->slot : seen->ngui_root;
        if (seen->ngui_root == canvas->slot)
            seen->ngui_origin = scene_state(&run->scene, canvas->slot)->world.origin;
    }
    HS_EACH_NODE (slot, &run->scene.graph, 0)
        look_at_node(run, slot, seen);
    hs_world_destroy(world);
    return HS_OK;
}

static void aim(const sights *seen, hs_node_def *def, hs_camera *camera) {
    camera->main = true;
    if (seen->ngui_root) {
        camera->projection = HS_ORTHOGRAPHIC;
        camera->size = 1;
        camera->near_plane = -10;
        camera->far_plane = 10;
        def->position = seen->ngui_origin;
        return;
    }
    // With a field of view of 30 degrees, this fits it all on a 4:3 screen.
    const hs_vec3 size = v3_sub(seen->bounds.high, seen->bounds.low), middle = v3_along(seen->bounds.low, size, 0.5F);
    const float distance = glm_clamp(2.1F * glm_max(size.y, size.x * 0.75F), 1e-3F, 1e6F);
    def->position = v3_make_sane(quat_rotate(seen->facing, v3(middle.x, middle.y, seen->bounds.low.z - distance)));
    def->rotation = hs_quat_to_euler(seen->facing);
    camera->fov = 30;
    camera->near_plane = distance / 20;
    camera->far_plane = distance * 20 + glm_min(size.z, 1e8F);
}

static bool is_root_canvas(const hs_graph *graph, uint32_t slot) {
    while ((slot = graph_parent(graph, slot)) != 0)
        if (record_has(graph_record(graph, slot), HS_CANVAS))
            return false;
    return true;
}

static bool needs_camera(const hs_graph *graph) {
    bool has_things = false;
    HS_EACH_NODE (slot, graph, 0) {
        const hs_record *record = graph_record(graph, slot);
        const hs_canvas *canvas = record_part(record, HS_CANVAS);
        if (record_has(record, HS_CAMERA))
            return false;
        has_things |= record->present & HS_COLLIDERS ||
                      (canvas && canvas->mode == HS_CANVAS_WORLD && is_root_canvas(graph, slot));
    }
    return has_things;
}

hs_status hs_imply_camera(hs_importer *importer) {
    if (!needs_camera(importer->graph))
        return HS_OK;
    sights seen = {.facing = HS_QUAT_IDENTITY, .bounds = HS_NO_BOUNDS};
    HS_TRY(look_around(importer, &seen));
    if (!seen.ngui_root && seen.bounds.low.x > seen.bounds.high.x)
        return HS_OK;
    hs_conversion c = {.importer = importer};
    hs_draft_open(&c.draft, NULL, &importer->drafts);
    c.draft.def.name = "(implied camera)";
    c.draft.def.implied = true;
    c.draft.origin = TOP_OF_OPENED_FILE;
    EDIT(hs_camera, camera, &c, HS_CAMERA);
    aim(&seen, &c.draft.def, camera);
    const bool clicked_as_ui = seen.has_graphic_raycaster && seen.has_raycast_target;
    if (seen.ngui_root ? !hs_draft_edit(&c.draft, HS_NGUI_RAYCASTER)
                       : !clicked_as_ui && (!hs_draft_edit(&c.draft, HS_PHYSICS_RAYCASTER) ||
                                            !hs_draft_edit(&c.draft, HS_PHYSICS2D_RAYCASTER)))
        return HS_ERROR_MEMORY;
    uint32_t slot;
    HS_TRY(hs_graph_add(importer->graph, 0, (hs_source){importer->path, 1, 1}, &slot, importer->error));
    return hs_graph_commit(importer->graph, slot, &c.draft);
}
