// Finding the triggers and visitors that overlap after a step.
//
// One of each pair can move. So a static trigger may look for what is in it, or else all that can move may look for
// static triggers. The first is cheaper for a few triggers, but a heap of them would each find all the others.
#include "physics/physics.h"

enum { MOST_PAIRS = 2000000 };
// Looking from something mobile costs as much as a trigger's finding this many others.
enum { COST_OF_A_SEARCH = 64 };

// A swept shape must overlap by this much, so that the touch with which it left is not found again.
static const float SWEPT_OVERLAP = 2e-4F;

typedef enum sought { MOBILE_VISITORS, ALL_VISITORS, STATIC_TRIGGERS } sought;

typedef struct sensor {
    hs_physics *physics;
    hs_dimension dimension;
    uint32_t id;
    sought sought;
} sensor;

// The step just run, backwards.
static hs_sweep retrace(const hs_space *space, uint32_t id) {
    const uint32_t body = space_fixture(space, id)->body;
    const hs_rigid *rigid = space_body(space, body);
    const float share = space->moving.count > 0 && space->activities.items[body].solved ? -1 : 0;
    return (hs_sweep){.shape = space->shapes.items[id],
                      .pivot = rigid->center,
                      .move = v3_scale(rigid->last_move, share),
                      .turn = v3_scale(rigid->last_turn, share)};
}

static bool passed_through(const hs_space *space, uint32_t first, uint32_t second) {
    const hs_sweep a = retrace(space, first), b = retrace(space, second);
    return hs_time_of_impact(&a, &b, -SWEPT_OVERLAP, SWEPT_OVERLAP / 2).found;
}

static bool comes_first_in_tree(const hs_graph *graph, const hs_fixture *a, const hs_fixture *b) {
    uint32_t first = a->node.slot, second = b->node.slot;
    if (first == second)
        return a->element < b->element;
    while (graph_entry(graph, first)->level > graph_entry(graph, second)->level)
        first = graph_parent(graph, first);
    while (graph_entry(graph, second)->level > graph_entry(graph, first)->level)
        second = graph_parent(graph, second);
    if (first == second)
        return first == a->node.slot;
    while (graph_parent(graph, first) != graph_parent(graph, second)) {
        first = graph_parent(graph, first);
        second = graph_parent(graph, second);
    }
    return graph_entry(graph, first)->serial < graph_entry(graph, second)->serial;
}

// In 2D, Unity stops sending Stay once all that can move has gone to sleep.
static bool is_dormant(const hs_space *space, const hs_fixture *a, const hs_fixture *b) {
    const hs_rigid *first = space_body(space, a->body), *second = space_body(space, b->body);
    return space->flat && (first->asleep || second->asleep) && !body_is_moving(first) && !body_is_moving(second);
}

static hs_status add_overlap(const sensor *s, const hs_fixture *a, const hs_fixture *b, bool inside) {
    hs_physics *physics = s->physics;
    const hs_space *space = &physics->spaces[s->dimension];
    const bool by_unity = space->settings->trigger_rules == HS_RULES_UNITY;
    const bool a_leads = a->trigger && (!b->trigger || comes_first_in_tree(&physics->scene->graph, a, b));
    const hs_fixture *trigger = a_leads ? a : b, *visitor = a_leads ? b : a;
    const hs_node doubt = hs_doubt_of_fixture(space, trigger);
    hs_overlap overlap = {.trigger = trigger->node,
                          .other = visitor->body ? space_body(space, visitor->body)->node : visitor->node,
                          .witnesses = {{trigger->node, trigger->element}, {visitor->node, visitor->element}},
                          .approximate = hs_node_is_null(doubt) ? hs_doubt_of_fixture(space, visitor) : doubt,
                          .dimension = s->dimension,
                          .passed_through = !inside,
                          .dormant = by_unity && is_dormant(space, a, b),
                          .of_entities = a->entity && b->entity,
                          .first_step = physics->step_count};
    if (by_unity) // no node has 32,768 colliders
        overlap.colliders = (uint64_t)visitor->node.serial << 32 | (uint64_t)s->dimension << 31 |
                            (uint64_t)trigger->element << 16 | visitor->element;
    return physics->found.count < MOST_PAIRS ? HS_PUSH(space->allocator, &physics->found, overlap) : HS_ERROR_LIMIT;
}

static bool is_sought(const sensor *s, const hs_space *space, uint32_t id) {
    const hs_fixture *found = space_fixture(space, id);
    const bool mobile = fixture_is_mobile(space, found);
    switch (s->sought) {
    case MOBILE_VISITORS:
        return mobile && !found->trigger;
    case ALL_VISITORS: // of two mobile triggers, only one takes the pair
        return !(mobile && found->trigger && id <= s->id);
    case STATIC_TRIGGERS:
        return !mobile && found->trigger;
    }
    return false;
}

static hs_status sense(void *user, const uint32_t *ids, uint32_t count) {
    const sensor *s = user;
    const hs_space *space = &s->physics->spaces[s->dimension];
    const hs_fixture *own = space_fixture(space, s->id);
    for (uint32_t i = 0; i < count; i++) {
        const hs_fixture *found = space_fixture(space, ids[i]);
        if (!is_sought(s, space, ids[i]) || hs_trigger_reasons(space, own, found))
            continue;
        const uint32_t trigger = own->trigger ? s->id : ids[i], visitor = own->trigger ? ids[i] : s->id;
        const bool inside = hs_shape_gap(&space->shapes.items[trigger], &space->shapes.items[visitor]).distance < 0;
        const bool swept = (own->trigger && own->swept) || (found->trigger && found->swept);
        if (inside || (swept && passed_through(space, trigger, visitor)))
            HS_TRY(add_overlap(s, own, found, inside));
    }
    return HS_OK;
}

static hs_status search_from(hs_physics *physics, hs_dimension dimension, const hs_slots *fixtures, sought what) {
    const hs_space *space = &physics->spaces[dimension];
    HS_EACH (const uint32_t, id, fixtures) {
        const bool may_sweep =
            what == MOBILE_VISITORS ? space_fixture(space, *id)->swept : physics->rolls[dimension].any_swept;
        const hs_bounds bounds =
            bounds_grow(hs_shape_bounds(&space->shapes.items[*id]), may_sweep ? 2 * space->farthest_travel : 0);
        const hs_bounds reach = space_reach(space, bounds);
        sensor s = {.physics = physics, .dimension = dimension, .id = *id, .sought = what};
        HS_TRY(hs_index_overlap(&space->index, &reach, sense, &s));
    }
    return HS_OK;
}

hs_status hs_find_overlaps(hs_physics *physics, hs_dimension dimension) {
    const hs_roll *roll = &physics->rolls[dimension];
    const uint64_t static_triggers = roll->static_triggers.count;
    HS_TRY(search_from(physics, dimension, &roll->mobile_triggers, ALL_VISITORS));
    if (static_triggers * static_triggers <= (uint64_t)COST_OF_A_SEARCH * roll->mobile_solids.count)
        return search_from(physics, dimension, &roll->static_triggers, MOBILE_VISITORS);
    return search_from(physics, dimension, &roll->mobile_solids, STATIC_TRIGGERS);
}

static hs_slots *list_for(hs_roll *roll, const hs_space *space, const hs_fixture *fixture) {
    if (fixture->shapeless)
        return fixture->trigger ? NULL : &roll->unknown_solids;
    if (fixture_is_mobile(space, fixture))
        return fixture->trigger ? &roll->mobile_triggers : &roll->mobile_solids;
    return fixture->trigger ? &roll->static_triggers : NULL;
}

hs_status hs_call_roll(hs_physics *physics, hs_dimension dimension) {
    const hs_space *space = &physics->spaces[dimension];
    hs_roll *roll = &physics->rolls[dimension];
    if (!roll->stale)
        return HS_OK;
    roll->static_triggers.count = roll->mobile_triggers.count = 0;
    roll->mobile_solids.count = roll->unknown_solids.count = 0;
    roll->any_swept = roll->any_stand_in = false;
    for (uint32_t id = 1; id < space->fixtures.count; id++) {
        const hs_fixture *fixture = space_fixture(space, id);
        hs_slots *list = hs_node_is_null(fixture->node) ? NULL : list_for(roll, space, fixture);
        if (list)
            HS_TRY(HS_PUSH(space->allocator, list, id));
        roll->any_swept |= fixture->trigger && fixture->swept;
        roll->any_stand_in |= fixture->stand_in;
    }
    roll->stale = false;
    return HS_OK;
}
