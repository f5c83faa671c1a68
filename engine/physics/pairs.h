// Asking about two nodes. <hitscope/pair.h> says what the answers mean.
#ifndef HS_PHYSICS_PAIRS_H
#define HS_PHYSICS_PAIRS_H

#include "physics/physics.h"

hs_status hs_test_pair(const hs_physics *physics, hs_node a, hs_node b, hs_pair *out);
hs_status hs_visit_partners(const hs_physics *physics, hs_node node, hs_partners which, hs_pair_visitor *visit,
                            void *user);

typedef hs_status hs_firing_visitor(void *user, const hs_collider_id colliders[2]);
// Visits every pair of the two nodes' colliders that fires.
hs_status hs_visit_firing(const hs_physics *physics, hs_node a, hs_node b, hs_firing_visitor *visit, void *user);

static inline bool pair_has(const hs_pair *pair, hs_pair_reason reason) {
    return (pair->reasons & HS_PAIR_BIT(reason)) != 0;
}

#endif
