// Trigger pairs. Each step finds the pairs that overlap, and comparing that list with the last one gives the events.
#include "physics/physics.h"

#include "core/sort.h"

enum { MOST_PAIRS = 2000000, MOST_EVENTS = 10000000 };

// A swept shape must overlap by this much, so that the touch with which it left is not found again.
static const float SWEPT_OVERLAP = 2e-4F;

typedef struct sensor {
    hs_physics *physics;
    hs_dimension dimension;
    uint32_t id;
    hs_bounds bounds;
    hs_layers ignored;
} sensor;

// The step just run, backwards.
static hs_sweep retrace(const hs_space *space, uint32_t id) {
    const uint32_t body = space_fixture(space, id)->body;
    const hs_rigid *rigid = space_body(space, body);
    const float share = space->moving.count > 0 && space->activities.items[body].solved ? -1 : 0;
    return (hs_sweep){space->shapes.items[id], rigid->center, v3_scale(rigid->last_move, share),
                      v3_scale(rigid->last_turn, share)};
}

static bool passed_through(const hs_space *space, uint32_t trigger, uint32_t visitor) {
    const hs_sweep a = retrace(space, trigger), b = retrace(space, visitor);
    return hs_time_of_impact(&a, &b, -SWEPT_OVERLAP, SWEPT_OVERLAP / 2).found;
}

static hs_status sense(void *user, const uint32_t *ids, uint32_t count) {
    const sensor *s = user;
    const hs_space *space = &s->physics->spaces[s->dimension];
    const hs_fixture *trigger = space_fixture(space, s->id);
    const bool stands_still = space_body(space, trigger->body)->settings.motion == HS_STATIC;
    for (uint32_t i = 0; i < count; i++) {
        const hs_fixture *visitor = space_fixture(space, ids[i]);
        const hs_rigid *body = space_body(space, visitor->body);
        if (visitor->trigger || visitor->body == trigger->body || s->ignored >> visitor->layer & 1 ||
            (stands_still && body->settings.motion == HS_STATIC))
            continue;
        const bool inside = hs_shape_gap(&space->shapes.items[s->id], &space->shapes.items[ids[i]]).distance < 0;
        if (!inside && !(trigger->swept && passed_through(space, s->id, ids[i])))
            continue;
        if (s->physics->found.count >= MOST_PAIRS)
            return HS_ERROR_LIMIT;
        const hs_overlap overlap = {trigger->node,
                                    visitor->body ? body->node : visitor->node,
                                    {{trigger->node, trigger->element}, {visitor->node, visitor->element}},
                                    s->dimension,
                                    !inside,
                                    s->physics->step_count};
        HS_TRY(HS_PUSH(space->allocator, &s->physics->found, overlap));
    }
    return HS_OK;
}

static hs_status list_triggers(hs_physics *physics) {
    for (int dimension = 0; physics->triggers_stale && dimension < HS_DIMENSIONS; dimension++) {
        const hs_space *space = &physics->spaces[dimension];
        physics->triggers[dimension].count = 0;
        for (uint32_t id = 1; id < space->fixtures.count; id++)
            if (space_fixture(space, id)->trigger)
                HS_TRY(HS_PUSH(space->allocator, &physics->triggers[dimension], id));
    }
    physics->triggers_stale = false;
    return HS_OK;
}

static hs_status find_overlaps(hs_physics *physics, hs_dimension dimension) {
    const hs_space *space = &physics->spaces[dimension];
    const hs_settings *settings = &physics->scene->graph.settings;
    const hs_layers *ignored = space->flat ? settings->ignore_collisions2d : settings->ignore_collisions;
    for (uint32_t i = 0; space->bodies.count > 1 && i < physics->triggers[dimension].count; i++) {
        const uint32_t id = physics->triggers[dimension].items[i];
        const hs_fixture *trigger = space_fixture(space, id);
        const float reach = trigger->swept ? 2 * space->farthest_travel : 0;
        sensor s = {physics, dimension, id,
                    space_reach(space, bounds_grow(hs_shape_bounds(&space->shapes.items[id]), reach)),
                    ignored[trigger->layer]};
        HS_TRY(hs_index_overlap(&space->index, &s.bounds, sense, &s));
    }
    return HS_OK;
}

static uint64_t order_of(const hs_overlap *pair) {
    return (uint64_t)pair->trigger.serial << 32 | pair->other.serial;
}

// Of several overlaps of one pair, a real one comes first.
static inline bool overlap_precedes(bool unused, const hs_overlap *a, const hs_overlap *b) {
    (void)unused;
    return order_of(a) != order_of(b) ? order_of(a) < order_of(b) : a->passed_through < b->passed_through;
}

HS_DEFINE_SORT(sort_overlaps, hs_overlap, bool, overlap_precedes)

static hs_exit_reason reason_for_exit(const hs_physics *physics, const hs_overlap *pair) {
    const hs_space *space = &physics->spaces[pair->dimension];
    const hs_scene *scene = physics->scene;
    if (!scene_slot(scene, pair->trigger) || !scene_slot(scene, pair->other) ||
        !scene_slot(scene, pair->witnesses[1].node))
        return HS_EXIT_DESTROYED;
    const hs_fixture *sides[2];
    for (int side = 0; side < 2; side++) {
        const uint32_t id =
            hs_physics_fixture(physics, pair->witnesses[side].node, pair->dimension, pair->witnesses[side].element);
        if (!id)
            return HS_EXIT_DISABLED;
        sides[side] = space_fixture(space, id);
    }
    const hs_rigid *host = space_body(space, sides[0]->body), *guest = space_body(space, sides[1]->body);
    const hs_settings *settings = &scene->graph.settings;
    const hs_layers ignored =
        (space->flat ? settings->ignore_collisions2d : settings->ignore_collisions)[sides[0]->layer];
    const bool still_a_pair = sides[0]->trigger && !sides[1]->trigger && !(ignored >> sides[1]->layer & 1) &&
                              hs_node_equal(sides[1]->body ? guest->node : sides[1]->node, pair->other) &&
                              (host->settings.motion != HS_STATIC || guest->settings.motion != HS_STATIC);
    return still_a_pair ? HS_EXIT_LEFT : HS_EXIT_DISABLED;
}

static void report(hs_physics *physics, const hs_overlap *pair, hs_trigger_event_kind kind, hs_exit_reason reason) {
    physics->events.items[physics->events.count++] =
        (hs_trigger_event){kind, reason, pair->trigger, pair->other, pair->dimension, physics->step_count};
    if (kind == HS_TRIGGER_ENTER)
        scene_state(physics->scene, pair->trigger.slot)->in_events =
            scene_state(physics->scene, pair->other.slot)->in_events = true;
}

// Leaves in `found` the pairs that overlap now, each once.
static void compare_with_last_step(hs_physics *physics) {
    const hs_overlap *old = physics->pairs.items;
    hs_overlap *found = physics->found.items;
    uint32_t next_old = 0, kept = 0;
    uint64_t previous = 0;
    for (uint32_t i = 0; i <= physics->found.count; i++) {
        const uint64_t order = i < physics->found.count ? order_of(&found[i]) : UINT64_MAX;
        for (; next_old < physics->pairs.count && order_of(&old[next_old]) < order; next_old++)
            report(physics, &old[next_old], HS_TRIGGER_EXIT, reason_for_exit(physics, &old[next_old]));
        if (i == physics->found.count || order == previous)
            continue;
        previous = order;
        const bool known = next_old < physics->pairs.count && order_of(&old[next_old]) == order;
        if (known)
            found[i].first_step = old[next_old++].first_step;
        if (!known || !found[i].passed_through)
            report(physics, &found[i], known ? HS_TRIGGER_STAY : HS_TRIGGER_ENTER, HS_EXIT_NONE);
        if (found[i].passed_through)
            report(physics, &found[i], HS_TRIGGER_EXIT, HS_EXIT_LEFT);
        else
            found[kept++] = found[i];
    }
    physics->found.count = kept;
}

hs_status hs_physics_sense(hs_physics *physics) {
    const hs_allocator *allocator = scene_allocator(physics->scene);
    hs_overlaps *found = &physics->found;
    found->count = 0;
    HS_TRY(list_triggers(physics));
    HS_TRY(find_overlaps(physics, HS_3D));
    HS_TRY(find_overlaps(physics, HS_2D));
    if (found->count == 0 && physics->pairs.count == 0)
        return HS_OK;
    if (physics->events.count > MOST_EVENTS)
        return HS_ERROR_LIMIT;
    HS_TRY(HS_RESERVE(allocator, found, hs_sort_room(found->count)));
    HS_TRY(HS_RESERVE(allocator, &physics->pairs, found->capacity));
    HS_TRY(HS_RESERVE(allocator, &physics->events,
                      physics->events.count + (size_t)found->count * 2 + physics->pairs.count));
    sort_overlaps(found->items, found->items + found->count, found->count, false);
    compare_with_last_step(physics);
    memcpy(physics->pairs.items, found->items, found->count * sizeof(hs_overlap));
    physics->pairs.count = found->count;
    return HS_OK;
}

bool hs_physics_is_occupied(const hs_physics *physics, hs_node trigger) {
    uint32_t low = 0, high = physics->pairs.count;
    while (low < high) {
        const uint32_t middle = (low + high) / 2;
        if (physics->pairs.items[middle].trigger.serial < trigger.serial)
            low = middle + 1;
        else
            high = middle;
    }
    return low < physics->pairs.count && physics->pairs.items[low].trigger.serial == trigger.serial;
}

const char *hs_trigger_event_name(hs_trigger_event_kind kind) {
    static const char *const names[] = {"enter", "stay", "exit"};
    return (size_t)kind < HS_COUNT(names) ? names[kind] : "";
}

const char *hs_exit_reason_name(hs_exit_reason reason) {
    static const char *const names[] = {"", "left", "destroyed", "disabled"};
    return (size_t)reason < HS_COUNT(names) ? names[reason] : "";
}
