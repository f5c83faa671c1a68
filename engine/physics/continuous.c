// Keeps a fast body from passing through a thin one that stands still.
#include "physics/space.h"

typedef struct bullet {
    const hs_space *space;
    hs_sweep sweep;
    hs_layers ignored;
    float share;
} bullet;

static float time_to_hit(const hs_sweep *moving, const hs_shape *wall) {
    const hs_sweep still = {*wall, wall->center, v3_all(0), v3_all(0)};
    const float radius = hs_shape_inner_radius(&moving->shape), slop = glm_min(HS_CONTACT_MARGIN / 4, radius / 8);
    float time = 1;
    if (hs_shape_gap(&moving->shape, wall).distance > HS_CONTACT_MARGIN)
        time = hs_time_of_impact(moving, &still, -slop, slop / 2);
    if (time < 1)
        return time;
    // Shapes that touch already may slide and turn, but a small ball at the centre must still not get through.
    hs_sweep core = *moving;
    core.shape.kind = shape_is_flat(wall) ? HS_SHAPE_CIRCLE : HS_SHAPE_SPHERE;
    core.shape.half = v3_all(radius / 4);
    time = hs_time_of_impact(&core, &still, 0, slop / 2);
    return time > 0 ? time : 1;
}

static hs_status test_walls(void *user, const uint32_t *ids, uint32_t count) {
    bullet *shot = user;
    for (uint32_t i = 0; i < count; i++) {
        const hs_fixture *wall = space_fixture(shot->space, ids[i]);
        const hs_rigid *owner = space_body(shot->space, wall->body);
        if (!wall->trigger && !body_is_dynamic(owner) && !body_is_moving(owner) && !(shot->ignored >> wall->layer & 1))
            shot->share = glm_min(shot->share, time_to_hit(&shot->sweep, &shot->space->shapes.items[ids[i]]));
    }
    return HS_OK;
}

float hs_limit_move(const hs_space *space, uint32_t body, hs_vec3 move, hs_vec3 turn, const hs_layers *ignored) {
    const hs_rigid *rigid = space_body(space, body);
    bullet shot = {.space = space, .share = 1};
    for (uint32_t id = rigid->first_fixture; id; id = space_fixture(space, id)->next_on_body) {
        if (space_fixture(space, id)->trigger)
            continue;
        shot.sweep = (hs_sweep){space->shapes.items[id], rigid->center, move, turn};
        shot.ignored = ignored[space_fixture(space, id)->layer];
        const hs_bounds start = bounds_grow(hs_shape_bounds(&shot.sweep.shape), v3_length(turn) * rigid->outer_radius);
        const hs_bounds path =
            space_reach(space, bounds_join(start, (hs_bounds){v3_add(start.low, move), v3_add(start.high, move)}));
        hs_index_overlap(&space->index, &path, test_walls, &shot);
    }
    return shot.share;
}
