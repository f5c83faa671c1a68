// Building a body: its mass is spread evenly through its solid shapes.
#include "physics/space.h"

static float volume_of(const hs_shape *shape) {
    const hs_vec3 half = v3_max(shape->half, v3_all(1e-6F));
    switch (shape->kind) {
    case HS_SHAPE_BOX:
        return 8 * half.x * half.y * half.z;
    case HS_SHAPE_RECTANGLE:
        return 4 * half.x * half.y;
    case HS_SHAPE_CIRCLE:
        return GLM_PIf * half.x * half.x;
    case HS_SHAPE_SPHERE:
    case HS_SHAPE_CAPSULE:
        break;
    }
    return GLM_PIf * half.x * half.x * (2 * (half.y - half.x) + 4 * half.x / 3);
}

// The mean of the squared distance from the centre, along each of the shape's axes.
static hs_vec3 spread_of(const hs_shape *shape) {
    if (!shape_is_round(shape))
        return v3_scale(v3_mul(shape->half, shape->half), 1.0F / 3);
    const float radius = glm_max(shape->half.x, 1e-6F), squared = radius * radius,
                reach = shape->half.y - shape->half.x;
    if (shape->kind == HS_SHAPE_CIRCLE)
        return v3(squared / 4, squared / 4, 0);
    const float tube = 2 * reach / (2 * reach + 4 * radius / 3), caps = 1 - tube;
    const float across = tube * squared / 4 + caps * squared / 5;
    return v3(across, tube * reach * reach / 3 + caps * (reach * reach + 0.75F * reach * radius + squared / 5), across);
}

// Adds the inertia of mass that lies along `axis`, whose mean squared distance times mass is `moment`.
static void add_inertia(hs_basis *inertia, hs_vec3 axis, float moment) {
    const float squared = v3_dot(axis, axis);
    const hs_basis identity = quat_basis(HS_QUAT_IDENTITY);
    for (int i = 0; i < 3; i++)
        inertia->axes[i] =
            v3_along(inertia->axes[i], v3_along(v3_scale(identity.axes[i], squared), axis, -v3_at(axis, i)), moment);
}

static hs_vec3 flatten(const hs_space *space, hs_vec3 v) {
    return space->flat ? v3(v.x, v.y, 0) : v;
}

// For a mass of 1. Scaled to near 1 first, so that the determinant neither overflows nor vanishes.
static hs_basis invert_inertia(const hs_space *space, hs_basis inertia) {
    const float size = inertia.axes[0].x + inertia.axes[1].y + inertia.axes[2].z;
    if (!(size > 1e-12F && size < 1e30F))
        return (hs_basis){{{0, 0, 0}}};
    if (space->flat)
        return (hs_basis){{{0, 0, 0}, {0, 0, 0}, {0, 0, 1 / inertia.axes[2].z}}};
    const hs_basis identity = quat_basis(HS_QUAT_IDENTITY);
    for (int i = 0; i < 3; i++) // a needle would spin about its length without limit
        inertia.axes[i] = v3_along(v3_scale(inertia.axes[i], 1 / size), identity.axes[i], 1e-4F);
    hs_basis inverse = hs_basis_inverse(&inertia);
    for (int i = 0; i < 3; i++)
        inverse.axes[i] = v3_scale(inverse.axes[i], 1 / size);
    return inverse;
}

static float find_center(const hs_space *space, hs_rigid *body, hs_vec3 node_position) {
    float total = 0;
    hs_vec3 offset = v3_all(0);
    for (uint32_t id = body->first_fixture; id; id = space_fixture(space, id)->next_on_body) {
        const hs_shape *shape = &space->shapes.items[id];
        const float volume = space_fixture(space, id)->trigger ? 0 : volume_of(shape);
        total += volume;
        if (volume > 0)
            offset = v3_along(offset, v3_sub(v3_sub(shape->center, node_position), offset), volume / total);
    }
    // A kinematic body turns about its node.
    offset = body_is_dynamic(body) ? v3_make_sane(flatten(space, offset)) : v3_all(0);
    body->center = v3_add(node_position, offset);
    body->node_offset = v3_negate(offset);
    return total;
}

hs_status hs_space_build_body(hs_space *space, uint32_t id_of_body, hs_vec3 node_position, hs_quat node_rotation) {
    hs_rigid *body = space_body(space, id_of_body);
    const float total = find_center(space, body, node_position);
    body->turn = HS_QUAT_IDENTITY;
    body->basis = quat_basis(body->turn);
    body->node_rotation = node_rotation;
    body->inner_radius = INFINITY;
    body->outer_radius = 0;
    hs_basis inertia = {{{0, 0, 0}}};
    for (uint32_t id = body->first_fixture; id; id = space_fixture(space, id)->next_on_body) {
        hs_fixture *fixture = space_fixture(space, id);
        hs_shape *local = &space->local_shapes.items[id];
        *local = space->shapes.items[id];
        local->center = v3_sub(local->center, body->center);
        const hs_vec3 arm = flatten(space, local->center);
        body->outer_radius = glm_max(body->outer_radius, v3_length(arm) + hs_shape_outer_radius(local));
        fixture->changed = space->has_changed_fixtures = true;
        HS_TRY(hs_space_index_fixture(space, id, v3_all(0)));
        if (fixture->trigger)
            continue;
        const float share = volume_of(local) / total;
        body->inner_radius = glm_min(body->inner_radius, hs_shape_inner_radius(local));
        add_inertia(&inertia, arm, share);
        for (int axis = 0; axis < 3; axis++)
            add_inertia(&inertia, local->basis.axes[axis], share * v3_at(spread_of(local), axis));
    }
    body->inverse_mass = body_is_dynamic(body) ? 1 / body->settings.mass : 0;
    body->inverse_inertia = invert_inertia(space, inertia);
    for (int i = 0; i < 3; i++)
        body->inverse_inertia.axes[i] =
            v3_scale(body->inverse_inertia.axes[i], body->settings.freeze_rotation ? 0 : body->inverse_mass);
    body->needs_building = false;
    hs_space_wake(space, id_of_body);
    return HS_OK;
}
