// Keeps each raycasting canvas's graphics in an index of its own.
#include "raycast/picker.h"

static hs_bounds graphic_bounds(const hs_state *state, const hs_graphic *graphic) {
    const hs_box box = box_shrink(box_ordered(state->box), graphic->raycast_padding);
    const hs_transform *world = &state->world;
    const hs_vec3 middle = transform_point(world, v3((box.left + box.right) / 2, (box.bottom + box.top) / 2, 0));
    const hs_vec3 reach = v3_add(v3_abs(v3_scale(world->x, (box.right - box.left) / 2)),
                                 v3_abs(v3_scale(world->y, (box.top - box.bottom) / 2)));
    return bounds_for_index((hs_bounds){v3_sub(middle, reach), v3_add(middle, reach)});
}

static hs_status update_graphic(hs_picker *picker, uint32_t slot) {
    const uint32_t item = picker->items.items[slot];
    if (!item)
        return HS_OK;
    const hs_state *state = scene_state(picker->scene, slot);
    const hs_graphic *graphic = scene_part(picker->scene, slot, HS_GRAPHIC);
    hs_index *index = &picker->canvases.items[state->canvas].index;
    const hs_box padding = graphic->raycast_padding;
    picker->canvases.items[state->canvas].graphics.items[item - 1].is_plain =
        graphic->alpha_threshold == 0 && padding.left == 0 && padding.bottom == 0 && padding.right == 0 &&
        padding.top == 0;
    if (graphic->raycast_target && state->active)
        return hs_index_put(scene_allocator(picker->scene), index, item - 1, graphic_bounds(state, graphic));
    hs_index_remove(index, item - 1);
    return HS_OK;
}

static hs_status list_graphics(hs_picker *picker) {
    const hs_scene *scene = picker->scene;
    const hs_allocator *allocator = scene_allocator(scene);
    if (picker->canvases.count < picker->layout->canvases.count)
        HS_TRY(HS_RESIZE(allocator, &picker->canvases, picker->layout->canvases.count));
    HS_TRY(HS_REFILL(allocator, &picker->items, scene->graph.entries.count));
    HS_EACH (hs_canvas_index, canvas, &picker->canvases) {
        hs_index_clear(&canvas->index);
        canvas->index.path = scene->path;
        canvas->graphics.count = 0;
    }
    HS_EACH_NODE (slot, &scene->graph, 0) {
        const hs_state *state = scene_state(scene, slot);
        if (state->place < 0 || !scene_enabled(scene, layout_canvas(picker->layout, slot)->slot, HS_GRAPHIC_RAYCASTER))
            continue;
        hs_canvas_index *canvas = &picker->canvases.items[state->canvas];
        HS_TRY(HS_PUSH(allocator, &canvas->graphics, (hs_listed_graphic){.node = scene_handle(scene, slot)}));
        picker->items.items[slot] = canvas->graphics.count;
        HS_TRY(update_graphic(picker, slot));
    }
    return HS_OK;
}

hs_status hs_index_graphics(hs_picker *picker) {
    const hs_scene *scene = picker->scene;
    if (scene->restructured) {
        HS_TRY(list_graphics(picker));
    } else {
        HS_EACH (const uint32_t, slot, &scene->touched)
            HS_TRY(update_graphic(picker, *slot));
        HS_EACH (const uint32_t, slot, &scene->moved)
            HS_TRY(update_graphic(picker, *slot));
    }
    HS_EACH (hs_canvas_index, canvas, &picker->canvases)
        HS_TRY(hs_index_commit(scene_allocator(scene), &canvas->index));
    return HS_OK;
}
