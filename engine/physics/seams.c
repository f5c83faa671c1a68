// Keeps a body from catching on the seams of a floor that is made of many shapes.
//
// A box that rests on one tile has sunk into it by a hair, so the side of the next tile stands in its way. But that
// tile lies wholly under the plane of the contact that already holds the box up, so its own contact can be left out.
#include "physics/space.h"

// How far above that plane a shape may reach and still count as flush.
static const float FLUSH = 0.002F;
// The cosines within which two normals count as one. A round shape feels the slightest tilt as a bump.
static const float SAME_FOR_ROUND = 0.999999F, SAME_FOR_ANGULAR = 0.9F;

typedef struct seam {
    const hs_space *space;
    uint32_t ground, rider;
    hs_vec3 normal; // from the ground to the rider
} seam;

static bool is_same_floor(const hs_space *space, const hs_fixture *a, const hs_fixture *b) {
    return a->body == b->body ||
           (body_stands_fast(space_body(space, a->body)) && body_stands_fast(space_body(space, b->body)));
}

static bool shields(const seam *s, uint32_t id) {
    const hs_shape *shapes = s->space->shapes.items, *ground = &shapes[s->ground], *rider = &shapes[s->rider];
    const hs_gap gap = hs_shape_gap(&shapes[id], rider);
    const float same = shape_rounding(rider) > 0 ? SAME_FOR_ROUND : SAME_FOR_ANGULAR;
    if (gap.distance > HS_CONTACT_MARGIN || v3_dot(gap.normal, s->normal) > same)
        return false;
    const float rise = v3_dot(v3_sub(ground->center, shapes[id].center), gap.normal) +
                       hs_shape_reach(ground, gap.normal) - hs_shape_reach(&shapes[id], gap.normal);
    // Only the nearer may shield the other, so that one contact always remains.
    return rise <= FLUSH && gap.distance < hs_shape_gap(ground, rider).distance;
}

// Ends the search with HS_ERROR_LIMIT at the first shield.
static hs_status look_for_shield(void *user, const uint32_t *ids, uint32_t count) {
    const seam *s = user;
    const hs_fixture *ground = space_fixture(s->space, s->ground), *rider = space_fixture(s->space, s->rider);
    for (uint32_t i = 0; i < count; i++) {
        const hs_fixture *neighbour = space_fixture(s->space, ids[i]);
        if (ids[i] != s->ground && is_same_floor(s->space, ground, neighbour) &&
            space_may_touch(s->space, neighbour, rider) && shields(s, ids[i]))
            return HS_ERROR_LIMIT;
    }
    return HS_OK;
}

static bool may_have_seams(const hs_space *space, uint32_t id) {
    const hs_fixture *fixture = space_fixture(space, id);
    return !fixture->body || fixture->next_on_body || fixture->previous_on_body ||
           body_stands_fast(space_body(space, fixture->body));
}

bool hs_is_hidden_seam(const hs_space *space, const hs_contact *contact, const hs_touch *touch) {
    for (int side = 0; side < 2; side++) {
        if (!may_have_seams(space, contact->fixtures[side]))
            continue;
        seam s = {.space = space,
                  .ground = contact->fixtures[side],
                  .rider = contact->fixtures[!side],
                  .normal = side ? v3_negate(touch->normal) : touch->normal};
        const hs_vec3 point = touch->points[0].position;
        const hs_bounds near = space_reach(space, bounds_grow((hs_bounds){point, point}, 2 * HS_CONTACT_MARGIN));
        if (hs_index_overlap(&space->index, &near, look_for_shield, &s) != HS_OK)
            return true;
    }
    return false;
}
