#include "bench/pile.h"

#include <chipmunk/chipmunk.h>

#include <stdio.h>
#include <unistd.h>

enum { TRIGGER = 1 };

static cpBool count_enter(cpArbiter *arbiter, cpSpace *space, cpDataPointer result) {
    (void)arbiter, (void)space;
    ((pile_result *)result)->enters++;
    return cpTrue;
}

static void count_exit(cpArbiter *arbiter, cpSpace *space, cpDataPointer result) {
    (void)arbiter, (void)space;
    ((pile_result *)result)->exits++;
}

// Chipmunk greets on standard output, which is for the results.
static cpSpace *new_space_quietly(void) {
    fflush(stdout);
    FILE *sink = tmpfile();
    const int kept = dup(STDOUT_FILENO);
    REQUIRE(sink && kept >= 0 && dup2(fileno(sink), STDOUT_FILENO) >= 0);
    cpSpace *space = cpSpaceNew();
    fflush(stdout);
    REQUIRE(dup2(kept, STDOUT_FILENO) >= 0);
    close(kept);
    fclose(sink);
    return space;
}

static cpShape *add_shape(cpSpace *space, cpBody *body, block b) {
    const cpBB bounds = cpBBNewForExtents(cpv(b.center.x, b.center.y), b.size.x / 2, b.size.y / 2);
    cpShape *shape = cpSpaceAddShape(space, cpBoxShapeNew2(body, bounds, 0));
    cpShapeSetFriction(shape, cpfsqrt(PILE_FRICTION)); // it multiplies the two
    return shape;
}

double run_chipmunk(const pile *scene, pile_result *out) {
    cpSpace *space = new_space_quietly();
    cpSpaceSetIterations(space, 10);
    cpSpaceSetGravity(space, cpv(0, -9.81));
    cpSpaceSetCollisionSlop(space, 0.005); // its default is for pixels
    cpCollisionHandler *handler = cpSpaceAddCollisionHandler(space, TRIGGER, 0);
    handler->beginFunc = count_enter;
    handler->separateFunc = count_exit;
    handler->userData = out;
    cpShape *shapes[PILE_WALLS + PILE_TRIGGERS + PILE_BOXES];
    cpBody *bodies[PILE_BOXES];
    int shape_count = 0;
    for (int i = 0; i < scene->wall_count; i++)
        shapes[shape_count++] = add_shape(space, cpSpaceGetStaticBody(space), scene->walls[i]);
    for (int i = 0; i < PILE_TRIGGERS; i++) {
        cpShape *trigger = shapes[shape_count++] = add_shape(space, cpSpaceGetStaticBody(space), scene->triggers[i]);
        cpShapeSetSensor(trigger, cpTrue);
        cpShapeSetCollisionType(trigger, TRIGGER);
    }
    for (int i = 0; i < PILE_BOXES; i++) {
        const hs_transform *start = &scene->starts[i];
        bodies[i] = cpSpaceAddBody(space, cpBodyNew(1, cpMomentForBox(1, 1, 1)));
        cpBodySetPosition(bodies[i], cpv(start->origin.x, start->origin.y));
        cpBodySetAngle(bodies[i], cpvtoangle(cpv(start->x.x, start->x.y)));
        cpBodySetAngularVelocity(bodies[i], scene->spins[i].z);
        shapes[shape_count++] = add_shape(space, bodies[i], (block){.size = {1, 1, 1}});
    }
    const double start = cpu_seconds();
    for (int step = 0; step < PILE_STEPS; step++)
        cpSpaceStep(space, 1.0 / 60);
    const double seconds = cpu_seconds() - start;
    for (int i = 0; i < PILE_BOXES; i++) {
        const cpVect at = cpBodyGetPosition(bodies[i]), x = cpBodyGetRotation(bodies[i]);
        out->ends[i] = (hs_transform){
            {(float)x.x, (float)x.y, 0}, {(float)-x.y, (float)x.x, 0}, {0, 0, 1}, {(float)at.x, (float)at.y, 0}};
    }
    cpSpaceFree(space);
    for (int i = 0; i < shape_count; i++)
        cpShapeFree(shapes[i]);
    for (int i = 0; i < PILE_BOXES; i++)
        cpBodyFree(bodies[i]);
    return seconds;
}
