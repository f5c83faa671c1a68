// The order of solving: parent, then targets, then the node. Tarjan's walk gives it, and gathers each cycle into one
// run. The walk keeps its own stack, since a chain of anchors can be a million long.
#include "layout/anchors.h"
#include "layout/steps.h"

enum { MOST_NEEDS = 3 + 3 * HS_SIDE_COUNT };

// Beyond this, the walk's memory is worth more than the allocation that keeping it would spare.
enum { LARGE_SCENE = 50000 };

typedef struct need_list {
    uint32_t slots[MOST_NEEDS];
    uint32_t count;
} need_list;

static void need(need_list *list, uint32_t slot) {
    for (uint32_t i = 0; i < list->count; i++)
        if (list->slots[i] == slot)
            return;
    if (slot)
        list->slots[list->count++] = slot;
}

static void need_target(hs_layout *layout, need_list *list, uint32_t slot, uint32_t target) {
    const hs_scene *scene = layout->scene;
    const hs_canvas_info *own = layout_root_canvas(layout, slot), *other = layout_root_canvas(layout, target);
    need(list, target);
    layout->has_inactive_targets |= scene_state(scene, slot)->active && !scene_state(scene, target)->active &&
                                    scene_part(scene, target, HS_ANCHORS);
    const hs_target_kind kind = hs_target_kind_of(layout, target);
    if (kind == HS_TARGET_CANVAS)
        need(list, other->slot);
    if (kind == HS_TARGET_POINT || own != other) { // it may come by way of the screen
        need(list, hs_layout_seeing_camera(layout, target));
        need(list, own->slot == slot ? 0 : own->slot);
        need(list, own->camera);
    }
}

static need_list list_needs(hs_layout *layout, uint32_t slot) {
    const hs_scene *scene = layout->scene;
    const hs_canvas_info *canvas = layout_canvas(layout, slot);
    need_list list = {.count = 0};
    need(&list, scene_parent(scene, slot));
    if (scene_state(scene, slot)->detached && canvas->camera && !graph_is_within(&scene->graph, canvas->camera, slot))
        need(&list, canvas->camera);
    const hs_anchors *anchors = hs_solvable_anchors(scene, slot);
    for (int side = 0; anchors && side < HS_SIDE_COUNT; side++) {
        const uint32_t target = hs_edge_target(scene, anchors, (hs_side)side);
        if (target)
            need_target(layout, &list, slot, target);
    }
    return list;
}

static hs_status link_needs(hs_layout *layout) {
    const hs_allocator *allocator = scene_allocator(layout->scene);
    const uint32_t count = layout->nodes.count;
    hs_adjacency *needs = &layout->needs;
    HS_TRY(HS_REFILL(allocator, &needs->starts, (size_t)count + 1));
    needs->slots.count = 0;
    layout->has_inactive_targets = false;
    for (uint32_t slot = 1; slot < count; slot++) {
        if (scene_record(layout->scene, slot)) {
            const need_list list = list_needs(layout, slot);
            for (uint32_t i = 0; i < list.count; i++)
                HS_TRY(HS_PUSH(allocator, &needs->slots, list.slots[i]));
        }
        needs->starts.items[slot + 1] = needs->slots.count;
    }
    return HS_OK;
}

static hs_status link_dependents(hs_layout *layout) {
    const hs_allocator *allocator = scene_allocator(layout->scene);
    const hs_adjacency *needs = &layout->needs;
    HS_TRY(HS_REFILL(allocator, &layout->dependents.starts, needs->starts.count));
    HS_TRY(HS_REFILL(allocator, &layout->dependents.slots, needs->slots.count));
    uint32_t *starts = layout->dependents.starts.items;
    HS_EACH (const uint32_t, needed, &needs->slots)
        starts[*needed]++;
    for (uint32_t slot = 1; slot < needs->starts.count; slot++)
        starts[slot] += starts[slot - 1];
    for (uint32_t slot = 1; slot < layout->nodes.count; slot++)
        for (uint32_t i = needs->starts.items[slot]; i < needs->starts.items[slot + 1]; i++)
            layout->dependents.slots.items[--starts[needs->slots.items[i]]] = slot;
    return HS_OK;
}

// By slot: when it was first seen (0: not yet), the earliest open node that it reaches, and its next need.
typedef struct walk {
    hs_layout *layout;
    uint32_t *seen, *lowest, *next_need;
    uint32_t *path, *finished; // stacks
    uint32_t clock, path_count, finished_count;
} walk;

static void enter(walk *w, uint32_t slot) {
    w->seen[slot] = w->lowest[slot] = ++w->clock;
    w->next_need[slot] = w->layout->needs.starts.items[slot];
    w->path[w->path_count++] = slot;
}

static bool needs_itself(const hs_adjacency *needs, uint32_t slot) {
    for (uint32_t i = needs->starts.items[slot]; i < needs->starts.items[slot + 1]; i++)
        if (needs->slots.items[i] == slot)
            return true;
    return false;
}

// Ranks the nodes that have finished since `head` was entered, in the order in which they did.
static hs_status close_run(walk *w, uint32_t head) {
    hs_layout *layout = w->layout;
    uint32_t from = w->finished_count;
    while (from > 0 && w->seen[w->finished[from - 1]] >= w->seen[head])
        from--;
    const uint32_t count = w->finished_count - from, first = layout->order.count;
    const bool is_cycle = count > 1 || needs_itself(&layout->needs, head);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t slot = w->finished[from + i];
        hs_layout_node *node = layout_node(layout, slot);
        node->rank = first + i;
        node->cycle_first = first;
        node->cycle_end = is_cycle ? first + count : first;
        layout->order.items[layout->order.count++] = slot;
        w->lowest[slot] = HS_NONE;
    }
    w->finished_count = from;
    return is_cycle ? HS_RESERVE(scene_allocator(layout->scene), &layout->saved, count) : HS_OK;
}

static hs_status walk_from(walk *w, uint32_t start) {
    const hs_adjacency *needs = &w->layout->needs;
    for (enter(w, start); w->path_count > 0;) {
        const uint32_t slot = w->path[w->path_count - 1];
        if (w->next_need[slot] == needs->starts.items[slot + 1]) {
            w->path_count--;
            w->finished[w->finished_count++] = slot;
            if (w->lowest[slot] == w->seen[slot])
                HS_TRY(close_run(w, slot));
            continue;
        }
        const uint32_t needed = needs->slots.items[w->next_need[slot]];
        if (!w->seen[needed]) {
            enter(w, needed);
            continue;
        }
        if (w->lowest[needed] < w->lowest[slot])
            w->lowest[slot] = w->lowest[needed];
        w->next_need[slot]++;
    }
    return HS_OK;
}

hs_status hs_order_nodes(hs_layout *layout) {
    const hs_allocator *allocator = scene_allocator(layout->scene);
    const size_t count = layout->nodes.count;
    HS_TRY(link_needs(layout));
    HS_TRY(link_dependents(layout));
    HS_TRY(HS_RESERVE(allocator, &layout->order, count));
    HS_TRY(HS_REFILL(allocator, &layout->scratch, count * 5));
    layout->order.count = 0;
    uint32_t *room = layout->scratch.items;
    walk w = {layout, room, room + count, room + count * 2, room + count * 3, room + count * 4, 0, 0, 0};
    HS_EACH_NODE (slot, &layout->scene->graph, 0)
        if (!w.seen[slot])
            HS_TRY(walk_from(&w, slot));
    layout->scratch.count = (uint32_t)count; // passes need this much
    if (count > LARGE_SCENE)
        HS_TRIM(allocator, &layout->scratch);
    return HS_OK;
}
