// Colliders and bodies, of both Unity's classic physics and its entity physics.
#include "unity/importer.h"

#include "geometry/bounds.h"

// NGUI's colliders have no depth at all.
static const float THINNEST = 1e-5F;

static const char UNKNOWN_SHAPE[] = "the shape of its collider is not known";

static hs_vec3 solid_size(hs_vec3 size) {
    return v3_max(v3_abs(size), v3_all(THINNEST));
}

static uint32_t count_of(const hs_conversion *c, hs_component component) {
    return c->draft.present & HS_BIT(component) ? c->draft.parts[component].count : 0;
}

static hs_status add_collider(hs_conversion *c, hs_component kind, const void *collider) {
    const uint32_t count = count_of(c, kind);
    const size_t size = hs_tables[kind]->size;
    char *all = count < HS_MOST_COLLIDERS ? hs_draft_edit_list(&c->draft, kind, count + 1) : NULL;
    if (all)
        memcpy(all + count * size, collider, size);
    return all || count == HS_MOST_COLLIDERS ? HS_OK : HS_ERROR_MEMORY;
}

static hs_status add_solid(hs_conversion *c, hs_collider collider) {
    return add_collider(c, HS_COLLIDER, &collider);
}

static hs_status add_flat(hs_conversion *c, hs_collider2d collider) {
    return add_collider(c, HS_COLLIDER2D, &collider);
}

static hs_collider start_solid(const hs_unity_object *object) {
    hs_collider collider = hs_collider_defaults();
    collider.enabled = is_enabled(object);
    collider.trigger = u_flag(object, U_m_IsTrigger, false);
    collider.center = hs_u_vec3(hs_u_field(object, U_m_Center), v3_all(0));
    return collider;
}

static hs_status take_primitive(hs_conversion *c, const hs_unity_object *object) {
    hs_collider collider = start_solid(object);
    if (object->class == U_BOX_COLLIDER) {
        collider.size = solid_size(hs_u_vec3(hs_u_field(object, U_m_Size), collider.size));
        return add_solid(c, collider);
    }
    collider.shape = object->class == U_SPHERE_COLLIDER ? HS_COLLIDER_SPHERE : HS_COLLIDER_CAPSULE;
    collider.radius = glm_max(fabsf(u_number(object, U_m_Radius, collider.radius)), THINNEST);
    collider.height = glm_max(u_number(object, U_m_Height, collider.height), THINNEST);
    collider.axis = (hs_axis)u_choice(object, U_m_Direction, 3, HS_AXIS_Y);
    return add_solid(c, collider);
}

// A mesh lies in another file, but Unity's own few have shapes that can stand in.
static hs_status take_mesh(hs_conversion *c, const hs_unity_object *object) {
    enum { CUBE = 10202, CYLINDER = 10206, SPHERE = 10207, CAPSULE = 10208, PLANE = 10209, QUAD = 10210 };
    const int64_t mesh = hs_u_int64(hs_u_member(hs_u_field(object, U_m_Mesh), "fileID"), 0);
    hs_collider collider = start_solid(object);
    HS_TRY(hs_doubt(c, UNKNOWN_SHAPE, object->class == U_MESH_COLLIDER ? "a mesh" : "a terrain"));
    if (mesh == PLANE || mesh == QUAD)
        collider.size = solid_size(mesh == PLANE ? v3(10, 0, 10) : v3(1, 1, 0));
    else if (mesh == CYLINDER || mesh == SPHERE || mesh == CAPSULE)
        collider.shape = mesh == SPHERE ? HS_COLLIDER_SPHERE : HS_COLLIDER_CAPSULE;
    else if (mesh != CUBE)
        return HS_OK;
    return add_solid(c, collider);
}

static void include_points(const hs_value *value, hs_bounds *bounds) {
    if (hs_u_member(value, "x")) {
        const hs_vec3 point = hs_u_vec3(value, v3_all(0));
        *bounds = bounds_join(*bounds, (hs_bounds){point, point});
    }
    for (uint32_t i = 0; value && value->kind != HS_VALUE_SCALAR && i < value->count; i++)
        include_points(&value->items[i], bounds);
}

// A capsule is a box and two circles.
static hs_status take_flat_capsule(hs_conversion *c, const hs_unity_object *object, hs_collider2d box) {
    const int along = u_int(object, U_m_Direction, 0) == 0;
    hs_collider2d cap = box;
    cap.shape = HS_COLLIDER2D_CIRCLE;
    cap.radius = v2_at(box.size, !along) / 2;
    *v2_part(&box.size, along) = glm_max(v2_at(box.size, along) - 2 * cap.radius, THINNEST);
    for (int end = -1; end <= 1; end += 2) {
        *v2_part(&cap.center, along) = v2_at(box.center, along) + (float)end * v2_at(box.size, along) / 2;
        HS_TRY(add_flat(c, cap));
    }
    return add_flat(c, box);
}

static hs_status take_flat(hs_conversion *c, const hs_unity_object *object) {
    hs_collider2d collider = hs_collider2d_defaults();
    hs_vec3 size = hs_u_vec3(hs_u_field(object, U_m_Size), v3_all(1));
    collider.enabled = is_enabled(object);
    collider.trigger = u_flag(object, U_m_IsTrigger, false);
    collider.center =
        hs_u_vec2(hs_u_field(object, u_has(object, U_m_Offset) ? U_m_Offset : U_m_Center), collider.center);
    if (object->class == U_CIRCLE_COLLIDER2D) {
        collider.shape = HS_COLLIDER2D_CIRCLE;
        collider.radius = glm_max(u_number(object, U_m_Radius, collider.radius), THINNEST);
    } else if (object->class != U_BOX_COLLIDER2D && object->class != U_CAPSULE_COLLIDER2D) {
        hs_bounds bounds = HS_NO_BOUNDS;
        include_points(hs_u_field(object, U_m_Points), &bounds);
        const bool has_points = bounds.low.x <= bounds.high.x;
        HS_TRY(hs_doubt(c, UNKNOWN_SHAPE,
                        has_points ? "a polygon, taken as the box round it" : "a tilemap or a composite"));
        if (!has_points)
            return HS_OK;
        size = v3_sub(bounds.high, bounds.low);
        collider.center =
            (hs_vec2){collider.center.x + bounds.low.x + size.x / 2, collider.center.y + bounds.low.y + size.y / 2};
    }
    collider.size = (hs_vec2){solid_size(size).x, solid_size(size).y};
    return object->class == U_CAPSULE_COLLIDER2D ? take_flat_capsule(c, object, collider) : add_flat(c, collider);
}

static float either(const hs_unity_object *object, hs_unity_key newer, hs_unity_key older, float fallback) {
    return u_number(object, newer, u_number(object, older, fallback));
}

static hs_status take_rigidbody(hs_conversion *c, const hs_unity_object *object) {
    enum { FREEZE_ROTATION_3D = 112, FREEZE_ROTATION_2D = 4 };
    static const hs_motion motions[] = {HS_DYNAMIC, HS_KINEMATIC, HS_STATIC};
    const bool flat = object->class == U_RIGIDBODY2D;
    const int frozen = flat ? FREEZE_ROTATION_2D : FREEZE_ROTATION_3D;
    EDIT(hs_body, body, c, flat ? HS_BODY2D : HS_BODY);
    body->enabled = u_flag(object, U_m_Simulated, true);
    body->motion = motions[u_choice(object, U_m_BodyType, 3, u_flag(object, U_m_IsKinematic, false))];
    body->mass = u_number(object, U_m_Mass, 1);
    body->gravity_scale = flat                                   ? u_number(object, U_m_GravityScale, 1)
                          : u_flag(object, U_m_UseGravity, true) ? 1.0F
                                                                 : 0.0F;
    body->friction = flat ? 0.4F : 0.6F;
    body->linear_damping = either(object, U_m_LinearDamping, flat ? U_m_LinearDrag : U_m_Drag, 0);
    body->angular_damping = either(object, U_m_AngularDamping, U_m_AngularDrag, 0.05F);
    body->freeze_rotation =
        (u_int(object, U_m_Constraints, 0) & frozen) == frozen || u_flag(object, U_m_FixedAngle, false);
    return HS_OK;
}

static hs_status take_physics_shape(hs_conversion *c, const hs_unity_object *object) {
    enum { BOX, CAPSULE, SPHERE, CYLINDER, PLANE, RAISE_TRIGGER_EVENTS = 3, NO_RESPONSE = 254 };
    const hs_value *material = hs_u_field(object, U_m_Material),
                   *orientation = hs_u_field(object, U_m_PrimitiveOrientation);
    const hs_value *response = hs_u_member(hs_u_member(material, "m_CollisionResponse"), "m_Value");
    const int type = u_int(object, U_m_ShapeType, BOX);
    hs_collider collider = hs_collider_defaults();
    const hs_vec3 size = solid_size(hs_u_vec3(hs_u_field(object, U_m_PrimitiveSize), collider.size));
    collider.enabled = is_enabled(object) && hs_u_int64(response, 0) != NO_RESPONSE;
    collider.trigger = response ? hs_u_int64(response, 0) == RAISE_TRIGGER_EVENTS
                                : hs_u_int64(hs_u_member(hs_u_member(material, "m_IsTrigger"), "m_Value"), 0) != 0;
    collider.center = hs_u_vec3(hs_u_field(object, U_m_PrimitiveCenter), collider.center);
    collider.rotation = hs_u_vec3(hs_u_member(orientation, "Value"), collider.rotation);
    if (type == SPHERE) {
        collider.shape = HS_COLLIDER_SPHERE;
        collider.radius = u_number(object, U_m_SphereRadius, v3_largest(size) / 2);
    } else if (type == CAPSULE) {
        collider.shape = HS_COLLIDER_CAPSULE;
        collider.axis = HS_AXIS_Z;
        collider.radius =
            hs_u_float(hs_u_member(hs_u_field(object, U_m_Capsule), "Radius"), glm_max(size.x, size.y) / 2);
        collider.height = hs_u_float(hs_u_member(hs_u_field(object, U_m_Capsule), "Height"), size.z);
    } else {
        collider.size = type == PLANE ? v3(size.x, THINNEST, size.z) : size;
    }
    if (hs_u_member(hs_u_member(material, "m_Template"), "guid"))
        HS_TRY(hs_doubt(c, "its physics material comes from a template, which is not read", NULL));
    if (type == CYLINDER || type > PLANE)
        HS_TRY(hs_doubt(c, UNKNOWN_SHAPE,
                        type == CYLINDER ? "a cylinder, taken as a box" : "a hull or a mesh, taken as a box"));
    return add_solid(c, collider);
}

static hs_status take_physics_body(hs_conversion *c, const hs_unity_object *object) {
    static const hs_motion motions[] = {HS_DYNAMIC, HS_KINEMATIC, HS_STATIC};
    EDIT(hs_body, body, c, HS_BODY);
    body->enabled = is_enabled(object);
    body->motion = motions[u_choice(object, U_m_MotionType, 3, 0)];
    body->mass = u_number(object, U_m_Mass, 1);
    body->velocity = hs_u_vec3(hs_u_field(object, U_m_InitialLinearVelocity), body->velocity);
    body->angular_velocity =
        v3_scale(hs_u_vec3(hs_u_field(object, U_m_InitialAngularVelocity), v3_all(0)), 180 / GLM_PIf);
    body->gravity_scale = u_number(object, U_m_GravityFactor, 1);
    body->linear_damping = u_number(object, U_m_LinearDamping, 0);
    body->angular_damping = u_number(object, U_m_AngularDamping, 0);
    return HS_OK;
}

hs_status hs_convert_physics(hs_conversion *c, const hs_unity_object *object, const hs_script_facts *script) {
    hs_settings *settings = &c->importer->graph->settings;
    if (script->kind == U_PHYSICS_STEP)
        settings->gravity = hs_u_vec3(hs_u_field(object, U_m_Gravity), settings->gravity);
    if (script->kind == U_PHYSICS_SHAPE || script->kind == U_PHYSICS_BODY)
        return (script->kind == U_PHYSICS_SHAPE ? take_physics_shape : take_physics_body)(c, object);
    switch (object->class) {
    case U_BOX_COLLIDER:
    case U_SPHERE_COLLIDER:
    case U_CAPSULE_COLLIDER:
    case U_CHARACTER_CONTROLLER:
        return take_primitive(c, object);
    case U_MESH_COLLIDER:
    case U_TERRAIN_COLLIDER:
        return take_mesh(c, object);
    case U_BOX_COLLIDER2D:
    case U_CIRCLE_COLLIDER2D:
    case U_CAPSULE_COLLIDER2D:
    case U_POLYGON_COLLIDER2D:
    case U_EDGE_COLLIDER2D:
    case U_COMPOSITE_COLLIDER2D:
    case U_TILEMAP_COLLIDER2D:
        return take_flat(c, object);
    case U_RIGIDBODY:
    case U_RIGIDBODY2D:
        return take_rigidbody(c, object);
    default:
        return HS_OK;
    }
}
