// Colliders, bodies, cameras, and the project's settings.
#include "support/unity_text.h"

#define SHAPE "b275e5f92732148048d7b77e264ac30e"

static hs_collider collider_of(hs_world *world, const char *reference) {
    hs_collider collider;
    assert_ok(hs_node_get_collider(world, find(world, reference), 0, &collider));
    return collider;
}

TEST(a_ball_falls_through_a_trigger_and_can_be_picked) {
    hs_world *world = world_from_file(SAMPLES "Physics.unity");
    assert_string_equal(hits_at(world, 640, 360), "Gate");
    assert_string_equal(play(world, "[{frames: 120}]"), "enter Gate Ball, exit Gate Ball left");
    hs_world_destroy(world);
}

TEST(gravity_the_matrix_and_sorting_layers_come_from_the_project) {
    hs_world *world = world_from_file(SAMPLES "Physics.unity");
    const hs_settings settings = hs_world_settings(world);
    assert_near(settings.gravity.y, -20, 0);
    assert_int_equal(settings.ignore_collisions[0], 6);
    assert_int_equal(settings.ignore_collisions[2], 1);
    assert_int_equal(settings.ignore_collisions[3], 0);
    hs_sprite sprite;
    assert_ok(hs_node_get_sprite(world, find(world, "Coin"), &sprite));
    assert_string_equal(sprite.sorting_layer, "Front");
    assert_int_equal(sprite.sorting_order, 3);
    hs_world_destroy(world);
}

TEST(the_time_step_and_2d_gravity_come_from_the_project) {
    static const char *const steps[] = {
        "Fixed Timestep: 0.025", "Fixed Timestep:|  m_Count: 25|  m_Rate: {m_Denominator: 1, m_Numerator: 1000}"};
    write_scratch("Set/ProjectSettings/Physics2DSettings.asset", UNITY(document(19, 1, "m_Gravity: {x: 1, y: -3}")));
    write_scratch_bytes("Set/ProjectSettings/DynamicsManager.asset", "\0\0\0\x9c", 4);
    for (size_t i = 0; i < COUNT(steps); i++) {
        write_scratch("Set/ProjectSettings/TimeManager.asset", UNITY(document(5, 1, steps[i])));
        hs_world *world = open_unity("Set/Assets/S.unity", UNITY(overlay()));
        assert_near(hs_world_settings(world).steps_per_second, 40, 0);
        assert_near(hs_world_settings(world).gravity2d.y, -3, 0);
        assert_near(hs_world_settings(world).gravity.y, -9.81, 1e-5);
        hs_world_destroy(world);
    }
}

TEST(a_sorting_layer_without_its_table_is_a_doubt) {
    hs_world *world = SCENE(object(10, "Coin", 0, ""), component(212, 12, "m_SortingLayerID: 5"));
    assert_contains(doubt_about(world, "Coin"), "TagManager.asset");
    hs_world_destroy(world);
}

TEST(a_camera_keeps_its_lens_unless_it_draws_to_a_texture) {
    hs_world *world =
        SCENE(object(10, "Eye|m_TagString: MainCamera", 0, ""),
              component(20, 12,
                        "field of view: 35|m_Depth: -1|m_CullingMask: {m_Bits: 4294967294}|"
                        "m_NormalizedViewPortRect: {x: 0.5, y: 0, width: 0.5, height: 1}"),
              object(20, "Mirror", 0, ""), component(20, 22, "m_TargetTexture: {fileID: 8400000, guid: a}"));
    hs_camera camera;
    assert_ok(hs_node_get_camera(world, find(world, "Eye"), &camera));
    assert_true(camera.main && camera.enabled);
    assert_near(camera.fov, 35, 0);
    assert_near(camera.depth, -1, 0);
    assert_near(camera.viewport.x, 0.5, 0);
    assert_int_equal(camera.culling_mask, 0xfffffffe);
    assert_false(hs_node_has_live(world, find(world, "Mirror"), HS_CAMERA));
    hs_world_destroy(world);
}

TEST(primitives_keep_their_shapes) {
    hs_world *world =
        SCENE(object(10, "Pill", 0, ""), component(136, 12, "m_Radius: 2|m_Height: 7|m_Direction: 0"),
              object(20, "Box", 0, ""), component(65, 22, "m_Size: {x: -3, y: 1, z: 1}|m_Center: {x: 0, y: 4, z: 0}"),
              component(58, 23, "m_Radius: 6|m_Offset: {x: 1, y: 0}|m_IsTrigger: 1"));
    const hs_collider pill = collider_of(world, "Pill"), box = collider_of(world, "Box");
    assert_true(pill.shape == HS_COLLIDER_CAPSULE && pill.axis == HS_AXIS_X);
    assert_near(pill.height, 7, 0);
    assert_near(box.size.x, 3, 0);
    assert_near(box.center.y, 4, 0);
    hs_collider2d circle;
    assert_ok(hs_node_get_collider2d(world, find(world, "Box"), 0, &circle));
    assert_true(circle.shape == HS_COLLIDER2D_CIRCLE && circle.trigger);
    assert_near(circle.radius, 6, 0);
    assert_string_equal(doubt_about(world, "Box"), "");
    hs_world_destroy(world);
}

TEST(a_polygon_keeps_its_points_and_is_exact) {
    hs_world *world = world_from_file(SAMPLES "Physics.unity");
    hs_collider2d polygon;
    assert_ok(hs_node_get_collider2d(world, find(world, "Coin"), 0, &polygon));
    assert_int_equal(polygon.shape, HS_COLLIDER2D_POLYGON);
    assert_int_equal(polygon.path_count, 1);
    assert_int_equal(polygon.paths[0].count, 3);
    assert_false(polygon.approximate);
    hs_world_destroy(world);
}

TEST(a_model_s_mesh_and_a_missing_tilemap_have_no_shape_and_say_so) {
    hs_world *world = SCENE(object(10, "Rock", 0, ""), component(64, 12, "m_Mesh: {fileID: 4300000, guid: a}"),
                            object(20, "Tiles", 0, ""), component(19719996, 22, "m_IsTrigger: 0"));
    assert_contains(doubt_about(world, "Rock"), "a mesh");
    assert_contains(doubt_about(world, "Tiles"), "a tilemap");
    assert_true(collider_of(world, "Rock").approximate);
    assert_int_equal(collider_of(world, "Rock").point_count, 0);
    hs_world_destroy(world);
}

TEST(rigid_bodies_keep_their_motion_in_old_and_new_keys) {
    hs_world *world =
        SCENE(object(10, "Old", 0, ""), component(54, 12, "m_Drag: 2|m_IsKinematic: 1|m_UseGravity: 0"),
              object(20, "New", 0, ""), component(50, 22, "m_LinearDamping: 3|m_BodyType: 2|m_Constraints: 4"));
    hs_body body;
    assert_ok(hs_node_get_body(world, find(world, "Old"), &body));
    assert_int_equal(body.motion, HS_KINEMATIC);
    assert_near(body.linear_damping, 2, 0);
    assert_near(body.gravity_scale, 0, 0);
    assert_ok(hs_node_get_body2d(world, find(world, "New"), &body));
    assert_true(body.motion == HS_STATIC && body.freeze_rotation);
    assert_near(body.linear_damping, 3, 0);
    hs_world_destroy(world);
}

TEST(raise_trigger_events_is_a_trigger) {
    hs_world *world = SCENE(
        object(10, "New", 0, ""), script(12, SHAPE, "m_Material: {m_CollisionResponse: {m_Value: 3}}"),
        object(20, "Old", 0, ""), script(22, SHAPE, "m_Material: {m_IsTrigger: {m_Value: 1}}"),
        object(30, "Solid", 0, ""), script(32, SHAPE, "m_ShapeType: 2|m_Material: {m_CollisionResponse: {m_Value: 1}}"),
        script(33, "ccea9ea98e38942e0b0938c27ed1903e", "m_MotionType: 1|m_Mass: 4"),
        script(34, "4d30974bf68d61043b1572197db94cdc", "m_Gravity: {x: 0, y: -1, z: 0}"));
    assert_true(collider_of(world, "New").trigger);
    assert_true(collider_of(world, "Old").trigger);
    assert_false(collider_of(world, "Solid").trigger);
    assert_int_equal(collider_of(world, "Solid").shape, HS_COLLIDER_SPHERE);
    hs_body body;
    assert_ok(hs_node_get_body(world, find(world, "Solid"), &body));
    assert_int_equal(body.motion, HS_KINEMATIC);
    assert_near(hs_world_settings(world).gravity.y, -1, 0);
    hs_world_destroy(world);
}
