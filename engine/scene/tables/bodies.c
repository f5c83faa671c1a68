#include "scene/tables/rows.h"

static const char *const shapes[] = {"box", "sphere", "capsule", NULL};
static const char *const shapes2d[] = {"box", "circle", NULL};
static const char *const axes[] = {"x", "y", "z", NULL};
static const char *const motions[] = {"dynamic", "static", "kinematic", NULL};

#define ROW_TYPE hs_collider
static const hs_collider collider_defaults = {
    .enabled = true, .size = {1, 1, 1}, .radius = 0.5F, .height = 2, .axis = HS_AXIS_Y};
static const hs_field collider_fields[] = {
    {CHOICE("shape", shape, shapes)},
    {NUMBER("size", size), .range = HS_POSITIVE},
    {NUMBER("radius", radius), .range = HS_POSITIVE},
    {NUMBER("height", height), .range = HS_POSITIVE},
    {CHOICE("axis", axis, axes)},
    {NUMBER("center", center)},
    {NUMBER("rotation", rotation)},
    {SWITCH("trigger", trigger)},
    {SWITCH("swept", swept)},
    {SWITCH("enabled", enabled)},
};
const hs_table hs_collider_table = {TABLE(collider), .takes_list = true};
DEFAULTS_FUNCTION(collider)
#undef ROW_TYPE

#define ROW_TYPE hs_collider2d
static const hs_collider2d collider2d_defaults = {.enabled = true, .size = {1, 1}, .radius = 0.5F};
static const hs_field collider2d_fields[] = {
    {CHOICE("shape", shape, shapes2d)},
    {NUMBER("size", size), .range = HS_POSITIVE},
    {NUMBER("radius", radius), .range = HS_POSITIVE},
    {NUMBER("center", center)},
    {SWITCH("trigger", trigger)},
    {SWITCH("swept", swept)},
    {SWITCH("enabled", enabled)},
};
const hs_table hs_collider2d_table = {TABLE(collider2d), .takes_list = true};
DEFAULTS_FUNCTION(collider2d)
#undef ROW_TYPE

#define ROW_TYPE hs_body
static const hs_body body_defaults = {.enabled = true, .mass = 1, .gravity_scale = 1, .friction = 0.6F};
static const hs_field body_fields[] = {
    {CHOICE("motion", motion, motions)},
    {NUMBER("mass", mass), .range = HS_POSITIVE},
    {NUMBER("velocity", velocity)},
    {NUMBER("angular_velocity", angular_velocity)},
    {NUMBER("gravity_scale", gravity_scale)},
    {NUMBER("friction", friction), .range = HS_NOT_NEGATIVE},
    {NUMBER("restitution", restitution), .range = HS_FRACTION},
    {NUMBER("linear_damping", linear_damping), .range = HS_NOT_NEGATIVE},
    {NUMBER("angular_damping", angular_damping), .range = HS_NOT_NEGATIVE},
    {SWITCH("freeze_rotation", freeze_rotation)},
    {ENABLED},
};
const hs_table hs_body_table = {TABLE(body)};
DEFAULTS_FUNCTION(body)
#undef ROW_TYPE

#define ROW_TYPE hs_body
static const hs_field body2d_fields[] = {
    {CHOICE("motion", motion, motions)},
    {NUMBER("mass", mass), .range = HS_POSITIVE},
    {.name = "velocity",
     .kind = HS_FIELD_NUMBER,
     .offset = offsetof(hs_body, velocity),
     .size = sizeof(hs_vec2),
     .count = 2},
    {NUMBER("angular_velocity", angular_velocity.z)},
    {NUMBER("gravity_scale", gravity_scale)},
    {NUMBER("friction", friction), .range = HS_NOT_NEGATIVE},
    {NUMBER("restitution", restitution), .range = HS_FRACTION},
    {NUMBER("linear_damping", linear_damping), .range = HS_NOT_NEGATIVE},
    {NUMBER("angular_damping", angular_damping), .range = HS_NOT_NEGATIVE},
    {SWITCH("freeze_rotation", freeze_rotation)},
    {ENABLED},
};
const hs_table hs_body2d_table = {.name = "body2d", FIELDS(body2d_fields), .defaults = &body_defaults};
#undef ROW_TYPE

#define ROW_TYPE hs_spawner
static const hs_spawner spawner_defaults = {
    .enabled = true, .recycle = true, .interval = 1, .limit = 20, .count = 1, .seed = 1};
static const hs_field spawner_fields[] = {
    {ROW("template", template_yaml, HS_FIELD_TEMPLATE)},
    {NUMBER("interval", interval), .range = HS_NOT_NEGATIVE},
    {INT("limit", limit), .range = HS_NODE_COUNT},
    {SWITCH("recycle", recycle)},
    {INT("count", count), .range = HS_NODE_COUNT},
    {NUMBER("spread", spread), .range = HS_NOT_NEGATIVE},
    {NUMBER("tumble", tumble), .range = HS_NOT_NEGATIVE},
    {INT("seed", seed)},
    {ENABLED},
};
const hs_table hs_spawner_table = {TABLE(spawner)};
DEFAULTS_FUNCTION(spawner)
#undef ROW_TYPE
