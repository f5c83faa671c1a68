// Colliders, bodies and spawners. <hitscope/components.h> has the rules that all components share.
#ifndef HITSCOPE_COMPONENTS_BODIES_H
#define HITSCOPE_COMPONENTS_BODIES_H

#include <hitscope/world.h>

typedef enum hs_collider_shape { HS_COLLIDER_BOX, HS_COLLIDER_SPHERE, HS_COLLIDER_CAPSULE } hs_collider_shape;

typedef enum hs_axis { HS_AXIS_X, HS_AXIS_Y, HS_AXIS_Z } hs_axis;

typedef struct hs_collider {
    bool enabled;
    bool trigger;
    bool swept; // a trigger that also catches what passes through within one step
    hs_collider_shape shape;
    hs_vec3 size, center;
    hs_vec3 rotation; // Euler degrees, on top of the node's
    float radius, height;
    hs_axis axis; // along which a capsule stands
} hs_collider;

HS_API hs_collider hs_collider_defaults(void);
// A node may have several. Past the last one, the getter gives HS_ERROR_NOT_FOUND.
HS_API hs_status hs_node_get_collider(const hs_world *world, hs_node node, size_t index, hs_collider *out);
HS_API hs_status hs_node_set_colliders(hs_world *world, hs_node node, const hs_collider *values, size_t count);

typedef enum hs_collider2d_shape { HS_COLLIDER2D_BOX, HS_COLLIDER2D_CIRCLE } hs_collider2d_shape;

typedef struct hs_collider2d {
    bool enabled;
    bool trigger, swept;
    hs_collider2d_shape shape;
    hs_vec2 size, center;
    float radius;
} hs_collider2d;

HS_API hs_collider2d hs_collider2d_defaults(void);
HS_API hs_status hs_node_get_collider2d(const hs_world *world, hs_node node, size_t index, hs_collider2d *out);
HS_API hs_status hs_node_set_colliders2d(hs_world *world, hs_node node, const hs_collider2d *values, size_t count);

typedef enum hs_motion { HS_DYNAMIC, HS_STATIC, HS_KINEMATIC } hs_motion;

// The settings of both `body` and `body2d`. A 2D body moves in x and y, and turns about z.
typedef struct hs_body {
    bool enabled;
    bool freeze_rotation;
    hs_motion motion;
    float mass;
    hs_vec3 velocity;         // in world space
    hs_vec3 angular_velocity; // degrees a second
    float gravity_scale, friction, restitution;
    float linear_damping, angular_damping;
} hs_body;

HS_API hs_body hs_body_defaults(void);
HS_API hs_status hs_node_get_body(const hs_world *world, hs_node node, hs_body *out);
HS_API hs_status hs_node_set_body(hs_world *world, hs_node node, const hs_body *value);
HS_API hs_status hs_node_get_body2d(const hs_world *world, hs_node node, hs_body *out);
HS_API hs_status hs_node_set_body2d(hs_world *world, hs_node node, const hs_body *value);

// Drops copies of a template as its own children. Once it has `limit` of them, it recycles the oldest or stops.
typedef struct hs_spawner {
    bool enabled;
    bool recycle;
    const char *template_yaml; // one node, such as "{name: Box, collider: {}, body: {}}"
    float interval;            // seconds; 0 drops only when an `emit` action asks
    int limit;
    int count;      // how many each drop holds
    hs_vec3 spread; // the most that a copy starts from the spawner, on each axis
    hs_vec3 tumble; // the most that it starts turned, in degrees
    int seed;
} hs_spawner;

HS_API hs_spawner hs_spawner_defaults(void);
HS_API hs_status hs_node_get_spawner(const hs_world *world, hs_node node, hs_spawner *out);
HS_API hs_status hs_node_set_spawner(hs_world *world, hs_node node, const hs_spawner *value);

#endif
