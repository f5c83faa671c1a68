// A snapshot has an item for each slot: its record, its links in the tree, and its pose. Going back writes the items
// that differ over the live ones, and leaves the same notes as if each change had been made by hand.
//
// Links alone do not say which node moved, since its neighbours' change too. So each node carries the number of its
// last move. Nodes that have the same one then and now have the same parent, and the same order among themselves.
#include "scene/undo.h"

#include "core/assert.h"
#include "scene/names.h"
#include "scene/structure.h"

// All zeros for a free slot.
typedef struct kept_node {
    hs_record *record;
    uint32_t serial, parent, first_child, last_child, next, previous, level, saved;
    uint32_t last_move;
    bool is_loose, is_detached, unused[2];
    hs_pose pose;
} kept_node;

_Static_assert(sizeof(hs_pose) == 11 * sizeof(float) + 4 * sizeof(bool), "a pose has no padding");
_Static_assert(sizeof(kept_node) == sizeof(void *) + 10 * sizeof(uint32_t) + sizeof(hs_pose), "nor has an item");

static void read_node(const void *owner, uint32_t slot, void *out) {
    const hs_scene *scene = owner;
    const hs_entry *entry = graph_entry(&scene->graph, slot);
    kept_node *kept = out;
    *kept = (kept_node){.record = entry->record,
                        .serial = entry->serial,
                        .parent = entry->parent,
                        .first_child = entry->first_child,
                        .last_child = entry->last_child,
                        .next = entry->next,
                        .previous = entry->previous,
                        .level = entry->level,
                        .saved = entry->saved};
    if (!entry->record)
        return;
    kept->last_move = scene_state(scene, slot)->last_move;
    kept->is_loose = scene_state(scene, slot)->loose;
    kept->is_detached = scene_state(scene, slot)->detached;
    kept->pose = hs_scene_pose(scene, slot);
}

static void retain_node(const void *item) {
    hs_record_retain(((const kept_node *)item)->record);
}

static void release_node(const hs_allocator *allocator, const void *item) {
    hs_record_release(allocator, ((const kept_node *)item)->record);
}

static const hs_item_kind node_kind = {
    .size = sizeof(kept_node), .read = read_node, .retain = retain_node, .release = release_node};

static hs_tracked nodes_of(const hs_scene *scene) {
    return (hs_tracked){
        .allocator = scene_allocator(scene), .kind = &node_kind, .owner = scene, .count = scene->states.count};
}

hs_status hs_scene_save(hs_scene *scene, hs_scene_snapshot *snapshot) {
    HS_ASSERT(scene_is_settled(scene));
    HS_TRY(hs_tracker_take(&scene->changes, nodes_of(scene), &snapshot->nodes));
    snapshot->screen = scene->screen;
    scene->can_go_back = true;
    return HS_OK;
}

bool hs_scene_was_edited_since(const hs_scene *scene, const hs_scene_snapshot *snapshot, uint32_t slot) {
    const kept_node *then = hs_snapshot_item(snapshot->nodes, &node_kind, slot);
    return then->record != scene_record(scene, slot);
}

void hs_scene_snapshot_free(hs_scene_snapshot *snapshot, const hs_allocator *allocator) {
    hs_snapshot_free(&snapshot->nodes, allocator, &node_kind);
}

void hs_scene_stop_tracking(hs_scene *scene) {
    tracker_stop(&scene->changes);
    scene->can_go_back = false;
}

void hs_scene_free_changes(hs_scene *scene) {
    hs_tracker_free(&scene->changes, scene_allocator(scene), &node_kind);
}

// One slot that differs: what it holds as going back begins, and what it is to hold.
typedef struct difference {
    uint32_t slot;
    kept_node now; // its record is retained
    const kept_node *then;
} difference;

typedef struct restorer {
    hs_scene *scene;
    HS_ARRAY(difference) differences;
    hs_map displaced; // the slots whose node is another, or has moved in the tree
    bool is_resized;
} restorer;

static bool is_same_node(const difference *d) {
    return d->now.serial == d->then->serial;
}

static bool is_displaced(const difference *d) {
    return !is_same_node(d) || d->now.last_move != d->then->last_move;
}

static bool changes_path(const difference *d) {
    return is_displaced(d) || (d->now.record && hs_names_differ(&d->now.record->def, &d->then->record->def));
}

// Whether the slot has a displaced node, which no other displaced node carries along.
static bool heads_displaced_subtree(const restorer *r, const difference *d) {
    if (!is_displaced(d) || !scene_record(r->scene, d->slot))
        return false;
    for (uint32_t above = scene_parent(r->scene, d->slot); above; above = scene_parent(r->scene, above))
        if (hs_map_get(&r->displaced, above) != HS_NONE)
            return false;
    return true;
}

// All that can fail is done here, before anything changes.
static hs_status list_differences(restorer *r, const hs_scene_snapshot *snapshot) {
    hs_scene *scene = r->scene;
    HS_TRY(hs_tracker_compare(&scene->changes, nodes_of(scene), snapshot->nodes));
    HS_TRY(HS_RESERVE(scene_allocator(scene), &r->differences, scene->changes.changed.count));
    HS_EACH (const uint32_t, slot, &scene->changes.changed) {
        difference *d = &r->differences.items[r->differences.count++];
        *d = (difference){.slot = *slot, .then = hs_snapshot_item(snapshot->nodes, &node_kind, *slot)};
        read_node(scene, *slot, &d->now);
        retain_node(&d->now);
        if (is_displaced(d))
            HS_TRY(hs_map_put(scene_allocator(scene), &r->displaced, *slot, *slot));
        if (d->now.record && !is_same_node(d))
            HS_TRY(hs_scene_note_last_path(scene, *slot));
    }
    return HS_OK;
}

static void note_leaving(const restorer *r, const difference *d) {
    if (d->now.record && changes_path(d))
        hs_names_remove(&r->scene->graph, d->slot);
    if (heads_displaced_subtree(r, d))
        hs_scene_note_leaving(r->scene, d->slot);
}

static void put_back_entry(hs_graph *graph, const difference *d) {
    const kept_node *then = d->then;
    hs_entry entry = {.record = hs_record_retain(then->record),
                      .serial = then->serial,
                      .parent = then->parent,
                      .first_child = then->first_child,
                      .last_child = then->last_child,
                      .next = then->next,
                      .previous = then->previous,
                      .level = HS_LOW_BITS(then->level, HS_LEVEL_BITS),
                      .saved = then->saved};
    if (is_same_node(d)) { // names.c keeps these itself
        entry.namesakes = graph_entry(graph, d->slot)->namesakes;
        entry.children_uncounted = graph_entry(graph, d->slot)->children_uncounted;
    }
    hs_graph_put_entry(graph, d->slot, entry);
}

static hs_components find_differing_components(const hs_record *a, const hs_record *b) {
    hs_components differing = a->present ^ b->present;
    for (hs_components left = a->present & b->present; left;) {
        const hs_component component = take_component(&left);
        const hs_table *table = hs_tables[component];
        const char *ours = record_part(a, component), *theirs = record_part(b, component);
        bool is_equal = record_count(a, component) == record_count(b, component);
        for (size_t i = 0; is_equal && i < record_count(a, component); i++)
            is_equal = hs_items_equal(table, ours + i * table->size, theirs + i * table->size);
        if (!is_equal)
            differing |= HS_BIT(component);
    }
    return differing;
}

// Leaves the notes that hs_scene_commit would. True if the node has to be placed again.
static bool note_other_record(hs_scene *scene, const difference *d) {
    hs_draft draft;
    hs_draft_open(&draft, d->then->record, NULL);
    draft.touched = find_differing_components(d->then->record, d->now.record);
    hs_scene_touch(scene, d->slot, draft.touched | HS_OWN_KEYS);
    const bool is_reshaped = hs_scene_relist_for(scene, d->slot, hs_draft_structural_changes(&draft, d->now.record));
    return is_reshaped || !v3_equal(draft.def.scale, d->now.record->def.scale);
}

static void put_back_state(hs_scene *scene, const difference *d) {
    hs_state *state = scene_state(scene, d->slot);
    const bool is_other_pose = memcmp((const char *)&d->now.pose, (const char *)&d->then->pose, sizeof(hs_pose)) != 0;
    bool must_be_placed = !is_same_node(d) || is_other_pose || d->now.parent != d->then->parent;
    if (!is_same_node(d)) {
        hs_scene_start_node(scene, d->slot);
        state->in_events = hs_scene_last_path(scene, scene_handle(scene, d->slot)) != NULL;
    } else if (d->now.record != d->then->record) {
        must_be_placed |= note_other_record(scene, d);
    }
    if (must_be_placed || state->detached != d->then->is_detached)
        hs_scene_set_pose(scene, d->slot, &d->then->pose);
    state->detached = d->then->is_detached; // or layout would take it for a change, and drop the pose
    if (state->loose != d->then->is_loose)
        hs_scene_touch(scene, d->slot, 0);
    state->loose = d->then->is_loose;
    state->last_move = d->then->last_move;
    if (changes_path(d))
        hs_names_add(&scene->graph, d->slot);
}

static bool is_switched(const difference *d) {
    const bool is_other_switch = d->now.record->def.active != d->then->record->def.active;
    return is_other_switch || d->now.pose.retracted != d->then->pose.retracted;
}

static void note_arrival(const restorer *r, const difference *d) {
    if (heads_displaced_subtree(r, d))
        hs_scene_note_arrival(r->scene, d->slot);
    else if (!is_displaced(d) && is_switched(d))
        hs_scene_pass_on_switch(r->scene, d->slot);
}

// Going back enables nothing anew, so anchors are due only if they were then, or the screen is another.
static void put_back_due_anchors(const restorer *r, uint32_t slot, const kept_node *then) {
    hs_state *state = scene_state(r->scene, slot);
    state->pending = then->pose.pending || (r->is_resized && state->active);
}

// Each pass needs the whole tree to be as it was, or as it is to be.
static void put_back(const restorer *r, const hs_scene_snapshot *snapshot) {
    hs_scene *scene = r->scene;
    HS_EACH (const difference, d, &r->differences)
        note_leaving(r, d);
    HS_EACH (const difference, d, &r->differences)
        put_back_entry(&scene->graph, d);
    HS_EACH (const difference, d, &r->differences)
        if (d->then->record)
            put_back_state(scene, d);
    HS_EACH (const difference, d, &r->differences)
        if (d->then->record)
            note_arrival(r, d);
    HS_EACH (const difference, d, &r->differences)
        if (d->then->record)
            put_back_due_anchors(r, d->slot, d->then);
    HS_EACH (const uint32_t, slot, &scene->touched)
        if (scene_state(scene, *slot)->touched & HS_ACTIVITY)
            put_back_due_anchors(r, *slot, hs_snapshot_item(snapshot->nodes, &node_kind, *slot));
    scene->edit_count += r->differences.count;
}

hs_status hs_scene_restore(hs_scene *scene, const hs_scene_snapshot *snapshot) {
    restorer r = {.scene = scene, .is_resized = !v2_equal(snapshot->screen, scene->screen)};
    const hs_status status = list_differences(&r, snapshot);
    if (status == HS_OK)
        put_back(&r, snapshot);
    HS_EACH (const difference, d, &r.differences)
        release_node(scene_allocator(scene), &d->now);
    HS_RELEASE(scene_allocator(scene), &r.differences);
    hs_map_free(scene_allocator(scene), &r.displaced);
    return status;
}
