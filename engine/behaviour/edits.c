// The small changes that behaviour makes to a node. Each goes through a draft, like any other.
#include "behaviour/parts.h"

typedef enum storage { AS_FLOAT, AS_FRACTION, AS_SWITCH, AS_BYTE } storage;

// Where a value that can be animated is kept.
typedef struct place {
    hs_component component; // OWN_KEYS for the node's own
    uint16_t offset;
    storage storage;
} place;

#define OWN_KEYS HS_COMPONENT_COUNT
// clang-format off
#define OWN(member, how) {.component = OWN_KEYS, .offset = offsetof(hs_node_def, member), .storage = (how)}
#define IN(which, type, member, how) {.component = (which), .offset = offsetof(type, member), .storage = (how)}
// clang-format on

static const place places[] = {
    [HS_ANIMATED_ACTIVE] = OWN(active, AS_SWITCH),
    [HS_ANIMATED_POSITION_X] = OWN(position.x, AS_FLOAT),
    [HS_ANIMATED_POSITION_Y] = OWN(position.y, AS_FLOAT),
    [HS_ANIMATED_POSITION_Z] = OWN(position.z, AS_FLOAT),
    [HS_ANIMATED_ROTATION_X] = OWN(rotation.x, AS_FLOAT),
    [HS_ANIMATED_ROTATION_Y] = OWN(rotation.y, AS_FLOAT),
    [HS_ANIMATED_ROTATION_Z] = OWN(rotation.z, AS_FLOAT),
    [HS_ANIMATED_SCALE_X] = OWN(scale.x, AS_FLOAT),
    [HS_ANIMATED_SCALE_Y] = OWN(scale.y, AS_FLOAT),
    [HS_ANIMATED_SCALE_Z] = OWN(scale.z, AS_FLOAT),
    [HS_ANIMATED_ANCHORED_X] = IN(HS_RECT, hs_rect, anchored_position.x, AS_FLOAT),
    [HS_ANIMATED_ANCHORED_Y] = IN(HS_RECT, hs_rect, anchored_position.y, AS_FLOAT),
    [HS_ANIMATED_ANCHOR_MIN_X] = IN(HS_RECT, hs_rect, anchor_min.x, AS_FLOAT),
    [HS_ANIMATED_ANCHOR_MIN_Y] = IN(HS_RECT, hs_rect, anchor_min.y, AS_FLOAT),
    [HS_ANIMATED_ANCHOR_MAX_X] = IN(HS_RECT, hs_rect, anchor_max.x, AS_FLOAT),
    [HS_ANIMATED_ANCHOR_MAX_Y] = IN(HS_RECT, hs_rect, anchor_max.y, AS_FLOAT),
    [HS_ANIMATED_SIZE_DELTA_X] = IN(HS_RECT, hs_rect, size_delta.x, AS_FLOAT),
    [HS_ANIMATED_SIZE_DELTA_Y] = IN(HS_RECT, hs_rect, size_delta.y, AS_FLOAT),
    [HS_ANIMATED_PIVOT_X] = IN(HS_RECT, hs_rect, pivot.x, AS_FLOAT),
    [HS_ANIMATED_PIVOT_Y] = IN(HS_RECT, hs_rect, pivot.y, AS_FLOAT),
    [HS_ANIMATED_GROUP_ALPHA] = IN(HS_GROUP, hs_group, alpha, AS_FRACTION),
    [HS_ANIMATED_GROUP_BLOCKS_RAYCASTS] = IN(HS_GROUP, hs_group, blocks_raycasts, AS_SWITCH),
    [HS_ANIMATED_GROUP_INTERACTABLE] = IN(HS_GROUP, hs_group, interactable, AS_SWITCH),
    [HS_ANIMATED_GROUP_ENABLED] = IN(HS_GROUP, hs_group, enabled, AS_SWITCH),
    [HS_ANIMATED_GRAPHIC_ALPHA] = IN(HS_GRAPHIC, hs_graphic, color.a, AS_BYTE),
    [HS_ANIMATED_TEXT_ALPHA] = IN(HS_GRAPHIC, hs_graphic, label.color.a, AS_BYTE),
    [HS_ANIMATED_RAYCAST_TARGET] = IN(HS_GRAPHIC, hs_graphic, raycast_target, AS_SWITCH),
    [HS_ANIMATED_GRAPHIC_ENABLED] = IN(HS_GRAPHIC, hs_graphic, enabled, AS_SWITCH),
    [HS_ANIMATED_CONTROL_INTERACTABLE] = IN(HS_CONTROL, hs_control, interactable, AS_SWITCH),
    [HS_ANIMATED_CONTROL_ENABLED] = IN(HS_CONTROL, hs_control, enabled, AS_SWITCH),
    [HS_ANIMATED_CANVAS_ENABLED] = IN(HS_CANVAS, hs_canvas, enabled, AS_SWITCH),
};

// A change of one node. Open it, edit its draft, and close it with what came of that.
typedef struct edit {
    hs_arena_mark mark;
    hs_draft draft;
} edit;

static hs_status open_edit(hs_behaviour *b, uint32_t slot, edit *e) {
    e->mark = hs_arena_here(b->scratch);
    return hs_scene_open_draft(b->scene, slot, b->scratch, &e->draft);
}

static hs_status close_edit(hs_behaviour *b, uint32_t slot, const edit *e, bool succeeded) {
    const hs_status status = succeeded ? hs_scene_commit(b->scene, slot, &e->draft) : HS_ERROR_MEMORY;
    hs_arena_rewind(b->scratch, e->mark);
    return status;
}

hs_status hs_put_part(hs_behaviour *b, uint32_t slot, hs_component component, const void *item) {
    edit e;
    const bool opened = open_edit(b, slot, &e) == HS_OK;
    hs_draft_put(&e.draft, component, item, 1);
    return close_edit(b, slot, &e, opened);
}

hs_status hs_put_name(hs_behaviour *b, uint32_t slot, const char *name) {
    edit e;
    const bool opened = open_edit(b, slot, &e) == HS_OK;
    e.draft.def.name = name;
    return close_edit(b, slot, &e, opened);
}

hs_status hs_put_enabled(hs_behaviour *b, uint32_t slot, hs_component component, bool enabled) {
    const hs_record *record = scene_record(b->scene, slot);
    if (!record_has(record, component) || record_enabled(record, component) == enabled)
        return HS_OK;
    edit e;
    char *items = open_edit(b, slot, &e) == HS_OK ? hs_draft_edit(&e.draft, component) : NULL;
    for (size_t i = 0; items && i < e.draft.parts[component].count; i++)
        store_switch(items + i * hs_tables[component]->size, enabled); // every component starts with it
    return close_edit(b, slot, &e, items != NULL);
}

hs_status hs_put_rect(hs_behaviour *b, uint32_t slot, hs_rect rect) {
    const hs_rect *old = slot ? scene_part(b->scene, slot, HS_RECT) : NULL;
    for (int axis = 0; axis < 2; axis++) {
        *v2_part(&rect.anchored_position, axis) = make_sane(v2_at(rect.anchored_position, axis));
        *v2_part(&rect.size_delta, axis) = make_sane(v2_at(rect.size_delta, axis));
    }
    if (!old || hs_items_equal(hs_tables[HS_RECT], (const char *)old, (const char *)&rect))
        return HS_OK;
    return hs_put_part(b, slot, HS_RECT, &rect);
}

hs_status hs_put_text(hs_behaviour *b, hs_node node, const char *text) {
    const uint32_t slot = slot_with(b->scene, node, HS_GRAPHIC);
    if (!slot)
        return HS_OK;
    hs_graphic graphic = *(const hs_graphic *)scene_part(b->scene, slot, HS_GRAPHIC);
    if (graphic.label.text && strcmp(graphic.label.text, text) == 0)
        return HS_OK;
    graphic.label.text = text;
    return hs_put_part(b, slot, HS_GRAPHIC, &graphic);
}

static float load_value(storage how, const char *at) {
    switch (how) {
    case AS_FLOAT:
    case AS_FRACTION:
        return load_number(at);
    case AS_SWITCH:
        return load_switch(at) ? 1 : 0;
    case AS_BYTE:
        return (float)*(const uint8_t *)at / UINT8_MAX;
    }
    return 0;
}

static void store_value(storage how, char *at, float value) {
    switch (how) {
    case AS_FLOAT:
        store_number(at, make_sane(value));
        return;
    case AS_FRACTION:
        store_number(at, glm_clamp_zo(make_sane(value)));
        return;
    case AS_SWITCH:
        store_switch(at, value > 0.5F);
        return;
    case AS_BYTE:
        *(uint8_t *)at = (uint8_t)lroundf(glm_clamp_zo(make_sane(value)) * UINT8_MAX);
        return;
    }
}

// Null if the node lacks the component.
static const char *find_value(const hs_scene *scene, uint32_t slot, place where) {
    const hs_record *record = scene_record(scene, slot);
    const char *part = where.component == OWN_KEYS ? (const void *)&record->def : record_part(record, where.component);
    return part ? part + where.offset : NULL;
}

float hs_get_value(const hs_scene *scene, uint32_t slot, hs_animated field) {
    const char *at = find_value(scene, slot, places[field]);
    return at ? load_value(places[field].storage, at) : 0;
}

hs_status hs_put_value(hs_behaviour *b, uint32_t slot, hs_animated field, float value) {
    const place where = places[field];
    const char *old = find_value(b->scene, slot, where);
    if (field == HS_ANIMATED_TEXT_ALPHA) // clear black would mean "by contrast"
        value = glm_max(value, 1.0F / UINT8_MAX);
    char stored[sizeof(float)] = {0};
    store_value(where.storage, stored, value);
    if (!old || load_value(where.storage, old) == load_value(where.storage, stored))
        return HS_OK;
    edit e;
    char *part = NULL;
    if (open_edit(b, slot, &e) == HS_OK)
        part = where.component == OWN_KEYS ? (void *)&e.draft.def : hs_draft_edit(&e.draft, where.component);
    if (where.component == OWN_KEYS)
        e.draft.touched |= HS_OWN_KEYS;
    if (part)
        store_value(where.storage, part + where.offset, value);
    return close_edit(b, slot, &e, part != NULL);
}
