// C++ only because Bullet is.
#include "bench/pile.h"

#include <btBulletDynamicsCommon.h>

#include <bitset>
#include <cmath>
#include <memory>
#include <vector>

namespace {

using pairs = std::bitset<size_t{PILE_TRIGGERS} * PILE_BOXES>;

btVector3 to_bullet(hs_vec3 v) {
    return {v.x, v.y, v.z};
}

hs_vec3 from_bullet(const btVector3 &v) {
    return {v.x(), v.y(), v.z()};
}

struct simulation {
    std::vector<std::unique_ptr<btBoxShape>> shapes;
    std::vector<std::unique_ptr<btRigidBody>> bodies;
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};
};

btRigidBody &add(simulation &s, hs_vec3 size, const btTransform &pose, float mass) {
    s.shapes.push_back(std::make_unique<btBoxShape>(to_bullet(size) / 2));
    btVector3 inertia(0, 0, 0);
    s.shapes.back()->calculateLocalInertia(mass, inertia);
    btRigidBody::btRigidBodyConstructionInfo info(mass, nullptr, s.shapes.back().get(), inertia);
    info.m_startWorldTransform = pose;
    info.m_friction = std::sqrt(PILE_FRICTION); // it multiplies the two
    s.bodies.push_back(std::make_unique<btRigidBody>(info));
    s.world.addRigidBody(s.bodies.back().get());
    return *s.bodies.back();
}

btRigidBody &add_block(simulation &s, block b) {
    return add(s, b.size, btTransform(btMatrix3x3::getIdentity(), to_bullet(b.center)), 0);
}

pairs find_overlaps(btDispatcher &dispatcher) {
    pairs found;
    for (int i = 0; i < dispatcher.getNumManifolds(); i++) {
        const btPersistentManifold *manifold = dispatcher.getManifoldByIndexInternal(i);
        const btCollisionObject *trigger = manifold->getBody0(), *other = manifold->getBody1();
        if (trigger->hasContactResponse())
            std::swap(trigger, other);
        if (!trigger->hasContactResponse() && manifold->getNumContacts() > 0)
            found.set(static_cast<size_t>(trigger->getUserIndex()) * PILE_BOXES + other->getUserIndex());
    }
    return found;
}

} // namespace

double run_bullet(const pile *scene, pile_result *out) {
    simulation s;
    s.world.setGravity({0, -9.81F, 0});
    for (int i = 0; i < PILE_BOXES; i++) {
        const hs_transform &t = scene->starts[i];
        const btMatrix3x3 basis = btMatrix3x3(to_bullet(t.x), to_bullet(t.y), to_bullet(t.z)).transpose();
        btRigidBody &box = add(s, {1, 1, 1}, btTransform(basis, to_bullet(t.origin)), 1);
        box.setAngularVelocity(to_bullet(scene->spins[i]));
        box.setActivationState(DISABLE_DEACTIVATION);
        box.setUserIndex(i);
    }
    for (int i = 0; i < scene->wall_count; i++)
        add_block(s, scene->walls[i]);
    for (int i = 0; i < PILE_TRIGGERS; i++) {
        btRigidBody &trigger = add_block(s, scene->triggers[i]);
        trigger.setCollisionFlags(trigger.getCollisionFlags() | btCollisionObject::CF_NO_CONTACT_RESPONSE);
        trigger.setUserIndex(i);
    }
    pairs before;
    const double start = cpu_seconds();
    for (int step = 0; step < PILE_STEPS; step++) {
        s.world.stepSimulation(1.0F / 60, 0);
        const pairs now = find_overlaps(s.dispatcher);
        out->enters += static_cast<int>((now & ~before).count());
        out->exits += static_cast<int>((before & ~now).count());
        before = now;
    }
    const double seconds = cpu_seconds() - start;
    for (int i = 0; i < PILE_BOXES; i++) {
        const btTransform &t = s.bodies[i]->getWorldTransform();
        out->ends[i] = {from_bullet(t.getBasis().getColumn(0)), from_bullet(t.getBasis().getColumn(1)),
                        from_bullet(t.getBasis().getColumn(2)), from_bullet(t.getOrigin())};
    }
    return seconds;
}
