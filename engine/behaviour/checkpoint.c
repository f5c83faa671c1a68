#include "behaviour/checkpoint.h"

#include "scene/names.h"

static void copy_items(void *to, const void *from, size_t size) {
    if (size > 0)
        memcpy(to, from, size);
}

#define COPY_ARRAY(allocator, to, from)                                                                                \
    (HS_RESERVE(allocator, to, (from)->count) != HS_OK                                                                 \
         ? HS_ERROR_MEMORY                                                                                             \
         : (copy_items((to)->items, (from)->items, (from)->count * HS_ITEM_SIZE(from)), (to)->count = (from)->count,   \
            HS_OK))

static hs_status copy_motion(const hs_allocator *allocator, hs_in_motion *to, const hs_in_motion *from) {
    HS_TRY(COPY_ARRAY(allocator, &to->lives, &from->lives));
    HS_TRY(COPY_ARRAY(allocator, &to->animators, &from->animators));
    HS_TRY(COPY_ARRAY(allocator, &to->tracks, &from->tracks));
    HS_TRY(COPY_ARRAY(allocator, &to->values, &from->values));
    HS_TRY(COPY_ARRAY(allocator, &to->glides, &from->glides));
    return COPY_ARRAY(allocator, &to->lists, &from->lists);
}

static void release_records(hs_checkpoint *checkpoint, const hs_allocator *allocator) {
    HS_EACH (const hs_entry, entry, &checkpoint->entries)
        hs_record_release(allocator, entry->record);
    checkpoint->entries.count = 0;
}

hs_status hs_checkpoint_take(hs_checkpoint *checkpoint, const hs_behaviour *b) {
    const hs_graph *graph = &b->scene->graph;
    release_records(checkpoint, &graph->allocator);
    HS_TRY(copy_motion(&graph->allocator, &checkpoint->motion, &b->motion));
    HS_TRY(COPY_ARRAY(&graph->allocator, &checkpoint->entries, &graph->entries));
    HS_EACH (const hs_entry, entry, &checkpoint->entries)
        hs_record_retain(entry->record);
    checkpoint->last_serial = graph->last_serial;
    return HS_OK;
}

bool hs_checkpoint_holds(const hs_checkpoint *checkpoint, const hs_scene *scene) {
    for (uint32_t slot = 1; slot < checkpoint->entries.count; slot++) {
        const uint32_t serial = checkpoint->entries.items[slot].serial;
        if (serial != 0 && !scene_slot(scene, (hs_node){.slot = slot, .serial = serial}))
            return false;
    }
    return checkpoint->entries.count > 0;
}

static void put_back_order(const hs_checkpoint *checkpoint, hs_scene *scene, uint32_t slot) {
    const hs_entry *old = &checkpoint->entries.items[slot];
    hs_entry *entry = &scene->graph.entries.items[slot];
    if (entry->next == old->next && entry->previous == old->previous && entry->first_child == old->first_child &&
        entry->last_child == old->last_child)
        return;
    entry->next = old->next;
    entry->previous = old->previous;
    entry->first_child = old->first_child;
    entry->last_child = old->last_child;
    hs_names_forget(&scene->graph);
    scene->restructured = true;
}

static hs_components find_differences(const hs_record *a, const hs_record *b) {
    hs_components different = a->present ^ b->present;
    for (hs_components left = a->present & b->present; left;) {
        const hs_component component = take_component(&left);
        if (record_count(a, component) != record_count(b, component) ||
            !hs_items_equal(hs_tables[component], record_part(a, component), record_part(b, component)))
            different |= HS_BIT(component);
    }
    return different | HS_OWN_KEYS;
}

// A change writes down where anchors had put the node. That is no change to undo, since they may not solve it again.
static hs_status put_back_record(hs_behaviour *b, uint32_t slot, hs_record *old) {
    const bool is_anchored = record_has(old, HS_ANCHORS);
    hs_draft draft;
    hs_draft_open(&draft, old, b->scratch);
    if (is_anchored) {
        const hs_component box = record_has(old, HS_WIDGET) ? HS_WIDGET : HS_PANEL;
        void *item = hs_draft_edit(&draft, box);
        if (!item)
            return HS_ERROR_MEMORY;
        hs_scene_update_part(b->scene, slot, box, item);
        draft.def.position = hs_scene_def_now(b->scene, slot).position;
    }
    draft.touched = find_differences(old, scene_record(b->scene, slot));
    HS_TRY(hs_scene_commit(b->scene, slot, &draft));
    if (!is_anchored)
        hs_graph_set_record(&b->scene->graph, slot, hs_record_retain(old));
    return HS_OK;
}

hs_status hs_checkpoint_return(const hs_checkpoint *checkpoint, hs_behaviour *b) {
    hs_scene *scene = b->scene;
    for (uint32_t slot = 1; scene->graph.last_serial != checkpoint->last_serial && slot < scene->graph.entries.count;
         slot++)
        if (scene_handle(scene, slot).serial > checkpoint->last_serial)
            HS_TRY(hs_scene_destroy(scene, slot));
    for (uint32_t slot = 0; slot < checkpoint->entries.count; slot++)
        if (slot == 0 || checkpoint->entries.items[slot].record)
            put_back_order(checkpoint, scene, slot);
    for (uint32_t slot = 1; slot < checkpoint->entries.count; slot++) {
        hs_record *old = checkpoint->entries.items[slot].record;
        if (!old || old == scene_record(scene, slot))
            continue;
        const hs_arena_mark mark = hs_arena_here(b->scratch);
        const hs_status status = put_back_record(b, slot, old);
        hs_arena_rewind(b->scratch, mark);
        HS_TRY(status);
    }
    return copy_motion(scene_allocator(scene), &b->motion, &checkpoint->motion);
}

void hs_checkpoint_free(hs_checkpoint *checkpoint, const hs_allocator *allocator) {
    release_records(checkpoint, allocator);
    HS_RELEASE(allocator, &checkpoint->entries);
    hs_in_motion_free(allocator, &checkpoint->motion);
}
