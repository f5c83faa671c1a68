// The scene's physics: keeps the two spaces in step with the nodes, and tracks trigger pairs across both.
#ifndef HS_PHYSICS_PHYSICS_H
#define HS_PHYSICS_PHYSICS_H

#include "physics/space.h"
#include "scene/scene.h"

enum { HS_DIMENSIONS = 2 };

// What one node has in each space.
typedef struct hs_presence {
    uint32_t serial;
    uint32_t body[HS_DIMENSIONS], first_fixture[HS_DIMENSIONS];
} hs_presence;

// A collider that showed a pair to overlap, kept to tell why it ended.
typedef struct hs_witness {
    hs_node node;
    uint16_t element;
} hs_witness;

typedef struct hs_overlap {
    hs_node trigger, other;
    hs_witness witnesses[2]; // on the trigger's side, and the visitor's
    hs_dimension dimension;
    bool passed_through; // swept, but clear at the end of the step
    uint64_t first_step;
} hs_overlap;

typedef HS_ARRAY(hs_overlap) hs_overlaps;
typedef HS_ARRAY(hs_trigger_event) hs_trigger_log;

typedef struct hs_physics {
    hs_scene *scene;
    hs_space spaces[HS_DIMENSIONS];
    HS_ARRAY(hs_presence) presences; // by slot; may be shorter than the graph
    hs_slots unbuilt[HS_DIMENSIONS]; // bodies
    hs_slots triggers[HS_DIMENSIONS];
    bool triggers_stale;
    hs_overlaps pairs, found; // by the serials of the trigger and then the visitor
    hs_trigger_log events;
    uint64_t step_count;
} hs_physics;

hs_status hs_physics_init(hs_physics *physics, hs_scene *scene);
void hs_physics_free(hs_physics *physics);
// Takes up the changes that the scene has gathered, after their layout.
hs_status hs_physics_sync(hs_physics *physics);
// Steps both spaces, and gives the nodes their new poses.
hs_status hs_physics_step(hs_physics *physics);
// Appends the events of the step just run, once the world has settled from it.
hs_status hs_physics_sense(hs_physics *physics);
// Wakes everything and forgets all contacts, for new settings.
hs_status hs_physics_restart(hs_physics *physics);
bool hs_physics_is_still(const hs_physics *physics);

// The shape of one of a node's colliders, from its transform.
hs_shape hs_collider_shape_of(const hs_scene *scene, uint32_t slot, hs_dimension dimension, uint32_t element);
// The same, but for a live collider it is the very shape that rays and triggers meet.
hs_shape hs_physics_shape(const hs_physics *physics, uint32_t slot, hs_dimension dimension, uint32_t element);
// 0 unless the collider is live.
uint32_t hs_physics_fixture(const hs_physics *physics, hs_node node, hs_dimension dimension, uint32_t element);
// Null unless the node has a body, live or not.
const hs_rigid *hs_physics_body(const hs_physics *physics, uint32_t slot);
bool hs_physics_is_occupied(const hs_physics *physics, hs_node trigger);

hs_status hs_physics_raycast(const hs_physics *physics, const hs_ray_query *query, hs_hit *out);
hs_status hs_physics_raycast_all(const hs_physics *physics, const hs_ray_query *query, hs_hit_list *hits);
hs_reason hs_physics_test_ray(const hs_physics *physics, uint32_t slot, const hs_ray_query *query);

static inline hs_component collider_component(hs_dimension dimension) {
    return dimension == HS_2D ? HS_COLLIDER2D : HS_COLLIDER;
}

static inline hs_component body_component(hs_dimension dimension) {
    return dimension == HS_2D ? HS_BODY2D : HS_BODY;
}

// The keys that both sorts of collider have.
typedef struct hs_collider_flags {
    bool enabled, trigger, swept;
} hs_collider_flags;

static inline hs_collider_flags collider_flags(const hs_record *record, hs_dimension dimension, uint32_t element) {
    if (dimension == HS_2D) {
        const hs_collider2d *flat = (const hs_collider2d *)record_part(record, HS_COLLIDER2D) + element;
        return (hs_collider_flags){flat->enabled, flat->trigger, flat->swept};
    }
    const hs_collider *solid = (const hs_collider *)record_part(record, HS_COLLIDER) + element;
    return (hs_collider_flags){solid->enabled, solid->trigger, solid->swept};
}

#endif
