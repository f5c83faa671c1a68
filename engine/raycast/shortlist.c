#include "raycast/shortlist.h"

#include "raycast/picker.h"

// Up to here it is quicker to ask them all.
enum { FEW_RAYCASTERS = 8 };

// Null if the bands have run out.
static hs_band *band_for(hs_bands *bands, uint32_t camera) {
    for (uint32_t i = 0; i < bands->count; i++)
        if (bands->items[i].camera == camera)
            return &bands->items[i];
    if (bands->count == HS_MOST_BANDS)
        return NULL;
    hs_band *band = &bands->items[bands->count++];
    band->camera = camera;
    band->members.count = 0;
    return band;
}

static hs_status enrol(hs_picker *picker, uint32_t place) {
    const hs_allocator *allocator = scene_allocator(picker->scene);
    const hs_raycaster *raycaster = &picker->live.items[place].raycaster;
    hs_band *band = hs_is_graphic_raycaster(raycaster) ? band_for(&picker->bands, raycaster->camera.slot) : NULL;
    if (!band)
        return HS_PUSH(allocator, &picker->bands.unbanded, place);
    const uint32_t item = band->members.count;
    const hs_index *graphics = &picker->canvases.items[scene_state(picker->scene, raycaster->node.slot)->canvas].index;
    HS_TRY(HS_PUSH(allocator, &band->members, place));
    if (graphics->present_count == 0) {
        hs_index_remove(&band->index, item);
        return HS_OK;
    }
    const hs_bounds bounds = hs_index_bounds(graphics);
    const hs_index_item *known = item < band->index.items.count ? &band->index.items.items[item] : NULL;
    if (known && known->present && v3_equal(known->bounds.low, bounds.low) && v3_equal(known->bounds.high, bounds.high))
        return HS_OK;
    return hs_index_put(allocator, &band->index, item, bounds);
}

static hs_status fill_bands(hs_picker *picker) {
    for (uint32_t place = 0; place < picker->live.count; place++)
        HS_TRY(enrol(picker, place));
    for (hs_band *band = picker->bands.items; band < picker->bands.items + picker->bands.count; band++) {
        for (uint32_t item = band->members.count; item < band->index.items.count; item++)
            hs_index_remove(&band->index, item);
        band->index.path = picker->scene->path;
        HS_TRY(hs_index_commit(scene_allocator(picker->scene), &band->index));
    }
    return HS_OK;
}

hs_status hs_bands_sync(hs_picker *picker) {
    picker->bands.count = picker->bands.unbanded.count = 0;
    const hs_status status = picker->live.count > FEW_RAYCASTERS ? fill_bands(picker) : HS_OK;
    if (status != HS_OK)
        picker->bands.count = 0;
    return status;
}

void hs_bands_free(const hs_allocator *allocator, hs_bands *bands) {
    for (hs_band *band = bands->items; band < bands->items + HS_MOST_BANDS; band++) {
        hs_index_free(allocator, &band->index);
        HS_RELEASE(allocator, &band->members);
    }
    HS_RELEASE(allocator, &bands->unbanded);
}

static hs_status insert_in_order(hs_shortlist *list, uint32_t place) {
    if (list->count == HS_LONGEST_SHORTLIST)
        return HS_ERROR_LIMIT;
    uint32_t at = list->count++;
    for (; at > 0 && list->places[at - 1] > place; at--)
        list->places[at] = list->places[at - 1];
    list->places[at] = place;
    return HS_OK;
}

typedef struct gathering {
    const hs_band *band;
    hs_shortlist *list;
} gathering;

static hs_status gather_members(void *user, const uint32_t *items, uint32_t count) {
    const gathering *g = user;
    for (uint32_t i = 0; i < count; i++)
        HS_TRY(insert_in_order(g->list, g->band->members.items[items[i]]));
    return HS_OK;
}

static hs_status gather(const hs_picker *picker, hs_vec2 point, hs_shortlist *out) {
    const hs_bands *bands = &picker->bands;
    HS_EACH (const uint32_t, place, &bands->unbanded)
        HS_TRY(insert_in_order(out, *place));
    for (const hs_band *band = bands->items; band < bands->items + bands->count; band++) {
        const hs_view *view = scene_view(picker->scene, band->camera);
        const hs_ray ray = view ? hs_view_screen_ray(view, point) : (hs_ray){{point.x, point.y, 0}, {0, 0, 1}};
        HS_TRY(hs_search_canvas_space(&band->index, view, ray, gather_members, &(gathering){band, out}));
    }
    return HS_OK;
}

bool hs_make_shortlist(const hs_picker *picker, hs_vec2 point, hs_shortlist *out) {
    out->count = 0;
    return picker->bands.count > 0 && gather(picker, point, out) == HS_OK;
}
