// From a collider's keys and its node's transform to a shape in the world.
#include "physics/physics.h"

static hs_shape solid_shape(const hs_collider *collider, const hs_state *state) {
    const bool turned = !v3_equal(collider->rotation, v3_all(0));
    const hs_quat own = turned ? hs_quat_from_euler(collider->rotation) : HS_QUAT_IDENTITY;
    hs_vec3 scale = v3_abs(hs_transform_scale(&state->world, state->world_rotation));
    if (turned) {
        const hs_basis axes = quat_basis(own);
        scale = v3(v3_length(v3_mul(axes.axes[0], scale)), v3_length(v3_mul(axes.axes[1], scale)),
                   v3_length(v3_mul(axes.axes[2], scale)));
    }
    hs_shape shape = {transform_point(&state->world, collider->center),
                      quat_basis(quat_unit(quat_mul(state->world_rotation, own))),
                      v3_scale(v3_mul(collider->size, scale), 0.5F), HS_SHAPE_BOX};
    if (collider->shape == HS_COLLIDER_SPHERE) {
        shape.kind = HS_SHAPE_SPHERE;
        shape.half = v3_all(collider->radius * v3_largest(scale));
    } else if (collider->shape == HS_COLLIDER_CAPSULE) {
        const int along = (int)collider->axis, before = (along + 2) % 3, after = (along + 1) % 3;
        const float radius = collider->radius * glm_max(v3_at(scale, before), v3_at(scale, after));
        shape.kind = HS_SHAPE_CAPSULE;
        shape.basis = (hs_basis){{shape.basis.axes[before], shape.basis.axes[along], shape.basis.axes[after]}};
        shape.half = v3(radius, glm_max(collider->height * v3_at(scale, along) / 2, radius), radius);
    }
    return shape;
}

// A node that is turned out of the plane gives its shadow along z.
static hs_shape flat_shape(const hs_collider2d *collider, const hs_state *state) {
    const hs_basis turned = quat_basis(state->world_rotation);
    const hs_vec3 scale = v3_abs(hs_transform_scale(&state->world, state->world_rotation));
    const hs_vec3 shadow = v3(turned.axes[0].x, turned.axes[0].y, 0);
    const hs_vec3 x = v3_length(shadow) > 1e-6F ? v3_unit(shadow) : v3(1, 0, 0), y = v3(-x.y, x.x, 0);
    const hs_vec3 center = transform_point(&state->world, v3(collider->center.x, collider->center.y, 0));
    hs_shape shape = {v3(center.x, center.y, state->world.origin.z),
                      {{x, y, {0, 0, 1}}},
                      v3(collider->size.x * scale.x * v3_length(shadow) / 2,
                         collider->size.y * scale.y * fabsf(v3_dot(turned.axes[1], y)) / 2, 0),
                      HS_SHAPE_RECTANGLE};
    if (collider->shape == HS_COLLIDER2D_CIRCLE) {
        shape.kind = HS_SHAPE_CIRCLE;
        shape.half.x = shape.half.y = collider->radius * glm_max(scale.x, scale.y);
    }
    return shape;
}

static hs_shape shape_from_keys(const hs_scene *scene, uint32_t slot, hs_dimension dimension, uint32_t element) {
    const hs_state *state = scene_state(scene, slot);
    const hs_widget *widget = scene_part(scene, slot, HS_WIDGET);
    const bool fitted = widget && widget->resize_collider;
    const hs_vec2 middle = {(state->box.left + state->box.right) / 2, (state->box.bottom + state->box.top) / 2};
    if (dimension == HS_2D) {
        hs_collider2d flat = ((const hs_collider2d *)scene_part(scene, slot, HS_COLLIDER2D))[element];
        flat.size = fitted ? state->size : flat.size;
        flat.center = fitted ? middle : flat.center;
        return flat_shape(&flat, state);
    }
    hs_collider solid = ((const hs_collider *)scene_part(scene, slot, HS_COLLIDER))[element];
    solid.size = fitted ? v3(state->size.x, state->size.y, solid.size.z) : solid.size;
    solid.center = fitted ? v3(middle.x, middle.y, 0) : solid.center;
    return solid_shape(&solid, state);
}

hs_shape hs_collider_shape_of(const hs_scene *scene, uint32_t slot, hs_dimension dimension, uint32_t element) {
    hs_shape shape = shape_from_keys(scene, slot, dimension, element);
    shape.center = v3_make_sane(shape.center);
    shape.half = v3_make_sane(shape.half);
    return shape;
}

static const hs_presence *presence_of(const hs_physics *physics, hs_node node) {
    const hs_presence *presence = node.slot < physics->presences.count ? &physics->presences.items[node.slot] : NULL;
    return presence && presence->serial == node.serial ? presence : NULL;
}

uint32_t hs_physics_fixture(const hs_physics *physics, hs_node node, hs_dimension dimension, uint32_t element) {
    const hs_presence *presence = presence_of(physics, node);
    const hs_space *space = &physics->spaces[dimension];
    uint32_t id = presence ? presence->first_fixture[dimension] : 0;
    while (id && space_fixture(space, id)->element != element)
        id = space_fixture(space, id)->next_on_node;
    return id;
}

hs_shape hs_physics_shape(const hs_physics *physics, uint32_t slot, hs_dimension dimension, uint32_t element) {
    const uint32_t id = hs_physics_fixture(physics, scene_handle(physics->scene, slot), dimension, element);
    return id ? physics->spaces[dimension].shapes.items[id]
              : hs_collider_shape_of(physics->scene, slot, dimension, element);
}

const hs_rigid *hs_physics_body(const hs_physics *physics, uint32_t slot) {
    const hs_presence *presence = presence_of(physics, scene_handle(physics->scene, slot));
    for (int dimension = 0; presence && dimension < HS_DIMENSIONS; dimension++)
        if (presence->body[dimension])
            return space_body(&physics->spaces[dimension], presence->body[dimension]);
    return NULL;
}
