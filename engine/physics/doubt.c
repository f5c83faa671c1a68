// Which bodies may be somewhere else in Unity, because of a shape that is not known.
//
// A collider with no known shape could be anywhere, so any dynamic body that moves, and could touch it, is in doubt.
// A stand-in puts in doubt only what does touch it. Doubt spreads by contact.
#include "physics/physics.h"

static bool could_be_stopped_by(const hs_space *space, uint32_t body, const hs_fixture *unknown) {
    if (unknown->body == body)
        return fixture_is_solid(unknown);
    for (uint32_t id = space_body(space, body)->first_fixture; id; id = space_fixture(space, id)->next_on_body)
        if (space_may_touch(space, space_fixture(space, id), unknown))
            return true;
    return false;
}

static bool is_trusted(const hs_rigid *body) {
    return body_is_dynamic(body) && hs_node_is_null(body->doubt);
}

static void doubt_movers(const hs_space *space, const hs_slots *unknown_solids) {
    HS_EACH (const uint32_t, id, &space->moving) {
        hs_rigid *body = space_body(space, *id);
        for (uint32_t i = 0; i < unknown_solids->count && is_trusted(body) && space->activities.items[*id].travel > 0;
             i++) {
            const hs_fixture *unknown = space_fixture(space, unknown_solids->items[i]);
            if (could_be_stopped_by(space, *id, unknown))
                body->doubt = unknown->node;
        }
    }
}

static void spread_by_contact(const hs_space *space) {
    HS_EACH (const hs_contact, contact, &space->contacts) {
        for (int side = 0; side < 2 && contact->point_count > 0; side++) {
            hs_rigid *body = space_body(space, contact->bodies[side]);
            const hs_fixture *own = space_fixture(space, contact->fixtures[side]);
            const hs_fixture *other = space_fixture(space, contact->fixtures[!side]);
            if (!is_trusted(body))
                continue;
            if (other->stand_in || own->stand_in)
                body->doubt = other->stand_in ? other->node : own->node;
            else
                body->doubt = space_body(space, other->body)->doubt;
        }
    }
}

void hs_spread_doubt(hs_physics *physics, hs_dimension dimension) {
    const hs_space *space = &physics->spaces[dimension];
    const hs_roll *roll = &physics->rolls[dimension];
    if (!roll->any_stand_in || space->moving.count == 0)
        return;
    doubt_movers(space, &roll->unknown_solids);
    spread_by_contact(space);
}

hs_node hs_doubt_of_fixture(const hs_space *space, const hs_fixture *fixture) {
    return fixture->stand_in ? fixture->node : space_body(space, fixture->body)->doubt;
}

hs_node hs_doubt_of_pair(const hs_physics *physics, const hs_overlap *pair) {
    const hs_space *space = &physics->spaces[pair->dimension];
    hs_node doubt = {0, 0};
    for (int side = 0; side < 2 && hs_node_is_null(doubt) && physics->rolls[pair->dimension].any_stand_in; side++) {
        const hs_witness *witness = &pair->witnesses[side];
        const uint32_t id = hs_physics_fixture(physics, witness->node, pair->dimension, witness->element);
        doubt = hs_doubt_of_fixture(space, space_fixture(space, id));
    }
    return doubt;
}
