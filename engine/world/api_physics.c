// The public calls for bodies, triggers and rays.
#include "world/world.h"

#include "core/hit_list.h"

hs_status hs_node_body_state(const hs_world *world, hs_node node, hs_body_state *out) {
    if (!world_slot(world, node))
        return HS_ERROR_STALE_NODE;
    const hs_rigid *body = hs_physics_body(&world->run->physics, node.slot);
    if (!body || !body->live)
        return HS_ERROR_NOT_FOUND;
    const hs_state *state = scene_state(world_scene(world), node.slot);
    *out = (hs_body_state){body->settings.motion,
                           state->world.origin,
                           hs_quat_to_euler(state->world_rotation),
                           body->velocity,
                           v3_scale(body->spin, 180 / GLM_PIf),
                           body->asleep};
    return HS_OK;
}

hs_trigger_events hs_world_trigger_events(const hs_world *world) {
    return (hs_trigger_events){world->run->physics.events.items, world->run->physics.events.count};
}

size_t hs_world_trigger_pair_count(const hs_world *world) {
    return world->run->physics.pairs.count;
}

hs_status hs_world_trigger_pair(const hs_world *world, size_t index, hs_trigger_pair *out) {
    const hs_physics *physics = &world->run->physics;
    if (index >= physics->pairs.count)
        return HS_ERROR_NOT_FOUND;
    const hs_overlap *pair = &physics->pairs.items[index];
    *out = (hs_trigger_pair){pair->trigger, pair->other, pair->first_step, physics->step_count};
    return HS_OK;
}

hs_ray_query hs_ray_query_defaults(void) {
    return (hs_ray_query){.ray.direction = {0, 0, 1}, .reach = FLT_MAX, .layers = HS_ALL_LAYERS};
}

static bool is_valid(const hs_ray_query *query) {
    return v3_is_sane(query->ray.origin) && fabsf(v3_dot(query->ray.direction, query->ray.direction) - 1) < 1e-3F &&
           query->reach >= 0 && (unsigned)query->dimension <= HS_2D;
}

hs_status hs_world_raycast(const hs_world *world, const hs_ray_query *query, hs_hit *out) {
    return is_valid(query) ? hs_physics_raycast(&world->run->physics, query, out) : HS_ERROR_INVALID;
}

hs_status hs_world_raycast_all(const hs_world *world, const hs_ray_query *query, hs_hit_list *hits) {
    hit_list_adopt(hits, &world->allocator);
    return is_valid(query) ? hs_physics_raycast_all(&world->run->physics, query, hits) : HS_ERROR_INVALID;
}

hs_reason hs_node_test_ray(const hs_world *world, hs_node node, const hs_ray_query *query) {
    if (!world_slot(world, node))
        return HS_REASON_INACTIVE;
    return is_valid(query) ? hs_physics_test_ray(&world->run->physics, node.slot, query) : HS_REASON_OUTSIDE;
}

hs_status hs_world_rebuild_index(hs_world *world) {
    HS_TRY(hs_world_may_change(world));
    HS_TRY(hs_world_settle(world));
    for (int dimension = 0; dimension < HS_DIMENSIONS; dimension++)
        HS_TRY(world_finish(world, hs_index_rebuild(&world->allocator, &world->run->physics.spaces[dimension].index)));
    return HS_OK;
}
