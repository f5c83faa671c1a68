// Picking a node up, moving it and letting it go. While it is held, its body is kinematic and stands still.
#include "physics/physics.h"

static void renew_body(hs_scene *scene, uint32_t slot) {
    const hs_components bodies = slot ? scene_record(scene, slot)->present & HS_BODIES : 0;
    if (bodies)
        hs_scene_touch(scene, slot, bodies);
}

uint32_t hs_physics_handle_of(const hs_physics *physics, uint32_t slot) {
    const hs_record *record = scene_record(physics->scene, slot);
    for (hs_dimension dimension = HS_3D; dimension <= HS_2D && !(record->present & HS_BODIES); dimension++) {
        const uint32_t body =
            record_has(record, collider_component(dimension)) ? hs_find_owner(physics, slot, dimension) : 0;
        if (body)
            return space_body(&physics->spaces[dimension], body)->node.slot;
    }
    return slot;
}

void hs_physics_hold(hs_physics *physics, uint32_t slot) {
    renew_body(physics->scene, scene_slot(physics->scene, physics->held));
    renew_body(physics->scene, slot);
    physics->held = scene_handle(physics->scene, slot);
}

void hs_physics_drag(hs_physics *physics, hs_vec3 position) {
    hs_scene *scene = physics->scene;
    const uint32_t slot = scene_slot(scene, physics->held);
    if (!slot)
        return;
    const hs_transform *parent = &scene_state(scene, scene_parent(scene, slot))->world;
    hs_scene_place(scene, slot, v3_make_sane(hs_transform_undo(parent, position)), scene_state(scene, slot)->rotation);
}

void hs_physics_throw(hs_physics *physics, uint32_t slot, hs_vec3 velocity) {
    for (hs_dimension dimension = HS_3D; dimension <= HS_2D && slot < physics->presences.count; dimension++) {
        hs_rigid *body = space_body(&physics->spaces[dimension], physics->presences.items[slot].body[dimension]);
        if (!body_is_dynamic(body))
            continue;
        body->velocity = v3_mul(v3(velocity.x, velocity.y, dimension == HS_2D ? 0 : velocity.z), body_freedom(body));
        body->spin = v3_all(0);
        body->doubt = (hs_node){0, 0};
    }
}
