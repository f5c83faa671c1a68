// Trigger pairs. Each step finds the pairs that overlap, and comparing that list with the last one gives the events.
#include "physics/physics.h"

#include "core/sort.h"

// Room for FIRST_ROOM pairs is made at once, so that a small scene stops allocating early.
enum { MOST_EVENTS = 10000000, FIRST_ROOM = 32 };

// Negative if `a` comes first, and 0 if they are the same pair.
static inline int compare_pairs(const hs_overlap *a, const hs_overlap *b) {
    const uint64_t first = (uint64_t)a->trigger.serial << 32 | a->other.serial;
    const uint64_t second = (uint64_t)b->trigger.serial << 32 | b->other.serial;
    if (first != second)
        return first < second ? -1 : 1;
    return (a->colliders > b->colliders) - (a->colliders < b->colliders);
}

// Of several overlaps of one pair, a real one comes first.
static inline bool overlap_precedes(bool unused, const hs_overlap *a, const hs_overlap *b) {
    (void)unused;
    const int order = compare_pairs(a, b);
    return order != 0 ? order < 0 : a->passed_through < b->passed_through;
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
    const hs_node visitor = sides[1]->body ? space_body(space, sides[1]->body)->node : sides[1]->node;
    const bool still_a_pair =
        sides[0]->trigger && hs_node_equal(visitor, pair->other) && !hs_trigger_reasons(space, sides[0], sides[1]);
    return still_a_pair ? HS_EXIT_LEFT : HS_EXIT_DISABLED;
}

static hs_trigger_event event_of(const hs_overlap *pair, hs_trigger_event_kind kind, uint64_t step) {
    return (hs_trigger_event){.kind = kind,
                              .trigger = pair->trigger,
                              .other = pair->other,
                              .dimension = pair->dimension,
                              .step = step,
                              .first_step = pair->first_step,
                              .other_collider = pair->witnesses[1].node,
                              .approximate = pair->approximate,
                              .sent = true,
                              .of_entities = pair->of_entities};
}

hs_trigger_event hs_exit_event(const hs_settings *settings, const hs_overlap *pair, hs_exit_reason reason,
                               uint64_t step) {
    const bool sent_on_disabling = pair->dimension == HS_2D && !settings->silent_disabling2d;
    hs_trigger_event event = event_of(pair, HS_TRIGGER_EXIT, step);
    event.reason = reason;
    event.sent = !pair->of_entities && (reason == HS_EXIT_LEFT || sent_on_disabling);
    return event;
}

// The events of one step, as they are written.
typedef struct reporter {
    hs_physics *physics;
    hs_node trigger, other; // of the latest
    uint32_t open;          // how many pairs of colliders those two have open
    uint32_t first_event;   // of those two
} reporter;

static bool is_between(const hs_overlap *pair, hs_node trigger, hs_node other) {
    return hs_node_equal(pair->trigger, trigger) && hs_node_equal(pair->other, other);
}

// Only now is it known how many pairs outlast the step.
static void finish_exits(const reporter *r) {
    const hs_trigger_log *events = &r->physics->events;
    for (uint32_t i = r->first_event; i < events->count; i++)
        if (events->items[i].kind == HS_TRIGGER_EXIT)
            events->items[i].open_pairs = r->open;
}

// `next_old` is the first of the last step's pairs that has not been dealt with.
static void turn_to(reporter *r, const hs_overlap *pair, const hs_overlap *next_old) {
    if (is_between(pair, r->trigger, r->other))
        return;
    finish_exits(r);
    const hs_overlap *end = r->physics->pairs.items + r->physics->pairs.count;
    *r = (reporter){
        .physics = r->physics, .trigger = pair->trigger, .other = pair->other, .first_event = r->physics->events.count};
    for (; next_old < end && is_between(next_old, r->trigger, r->other); next_old++)
        r->open++;
}

static void report(const reporter *r, hs_trigger_event event) {
    event.open_pairs = r->open;
    r->physics->events.items[r->physics->events.count++] = event;
}

static void report_enter(reporter *r, const hs_overlap *pair) {
    const hs_scene *scene = r->physics->scene;
    const hs_node named[] = {pair->trigger, pair->other, pair->witnesses[1].node};
    for (size_t i = 0; i < HS_COUNT(named); i++)
        scene_state(scene, named[i].slot)->in_events = true;
    r->open++;
    report(r, event_of(pair, HS_TRIGGER_ENTER, r->physics->step_count));
}

static void report_exit(reporter *r, const hs_overlap *pair, hs_exit_reason reason) {
    const hs_physics *physics = r->physics;
    hs_trigger_event event = hs_exit_event(&physics->scene->graph.settings, pair, reason, physics->step_count);
    if (hs_node_is_null(event.approximate) && reason == HS_EXIT_LEFT)
        event.approximate = hs_doubt_of_pair(physics, pair);
    r->open--;
    report(r, event);
}

// Leaves in `found` the pairs that overlap now, each once.
static void compare_with_last_step(hs_physics *physics) {
    const hs_overlap *old = physics->pairs.items, *old_end = old + physics->pairs.count;
    hs_overlap *found = physics->found.items, previous = {.first_step = 0};
    reporter r = {.physics = physics, .first_event = physics->events.count};
    uint32_t kept = 0;
    for (uint32_t i = 0; i <= physics->found.count; i++) {
        const bool is_last = i == physics->found.count;
        for (; old < old_end && (is_last || compare_pairs(old, &found[i]) < 0); old++) {
            turn_to(&r, old, old);
            report_exit(&r, old, reason_for_exit(physics, old));
        }
        if (is_last || compare_pairs(&previous, &found[i]) == 0)
            continue;
        previous = found[i];
        turn_to(&r, &found[i], old);
        const bool known = old < old_end && compare_pairs(old, &found[i]) == 0;
        if (known)
            found[i].first_step = old++->first_step;
        if (!known)
            report_enter(&r, &found[i]);
        if (found[i].passed_through)
            report_exit(&r, &found[i], HS_EXIT_LEFT);
        else if (known && !found[i].dormant)
            report(&r, event_of(&found[i], HS_TRIGGER_STAY, physics->step_count));
        if (!found[i].passed_through)
            found[kept++] = found[i];
    }
    finish_exits(&r);
    physics->found.count = kept;
}

hs_status hs_physics_sense(hs_physics *physics) {
    const hs_allocator *allocator = scene_allocator(physics->scene);
    hs_overlaps *found = &physics->found;
    found->count = 0;
    for (hs_dimension dimension = HS_3D; dimension <= HS_2D; dimension++) {
        HS_TRY(hs_call_roll(physics, dimension));
        hs_spread_doubt(physics, dimension);
        HS_TRY(hs_find_overlaps(physics, dimension));
    }
    if (found->count == 0 && physics->pairs.count == 0)
        return HS_OK;
    if (physics->events.count > MOST_EVENTS)
        return HS_ERROR_LIMIT;
    HS_TRY(HS_RESERVE(allocator, found, hs_sort_room(found->count < FIRST_ROOM ? FIRST_ROOM : found->count)));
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
