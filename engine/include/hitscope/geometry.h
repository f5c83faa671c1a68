// Plain values, rays and camera views.
//
// Space is left-handed, as in Unity: x right, y up, z forward. Screen points are pixels from the bottom left corner.
#ifndef HITSCOPE_GEOMETRY_H
#define HITSCOPE_GEOMETRY_H

#include <hitscope/base.h>

typedef struct hs_vec2 {
    float x, y;
} hs_vec2;

typedef struct hs_vec3 {
    float x, y, z;
} hs_vec3;

// The four edges of a rectangle, or a padding for each of them.
typedef struct hs_box {
    float left, bottom, right, top;
} hs_box;

typedef struct hs_area {
    float x, y, width, height;
} hs_area;

// Where a node's axes and origin lie in the world. The axes carry the scale.
typedef struct hs_transform {
    hs_vec3 x, y, z, origin;
} hs_transform;

typedef struct hs_color {
    uint8_t r, g, b, a;
} hs_color;

// Bit n stands for layer n.
typedef uint32_t hs_layers;
#define HS_ALL_LAYERS UINT32_MAX

// A handle, passed by value. All zeros is null. Once its node is destroyed, no other node ever answers to it.
typedef struct hs_node {
    uint32_t slot, serial;
} hs_node;

typedef struct hs_ray {
    hs_vec3 origin;
    hs_vec3 direction; // of unit length
} hs_ray;

typedef enum hs_shape_kind {
    HS_SHAPE_BOX,
    HS_SHAPE_SPHERE,
    HS_SHAPE_CAPSULE, // stands along its y axis
    HS_SHAPE_RECTANGLE,
    HS_SHAPE_CIRCLE,
    HS_SHAPE_POLYGON, // any other flat shape
    HS_SHAPE_MESH,    // any other solid one
} hs_shape_kind;

typedef enum hs_projection { HS_PERSPECTIVE, HS_ORTHOGRAPHIC } hs_projection;

// A camera as it stands at one moment.
typedef struct hs_view {
    hs_vec3 position, right, up, forward;
    hs_projection projection;
    float half_height; // of what is seen at distance 1, or at any distance if orthographic
    float near_plane, far_plane;
    hs_area viewport; // in pixels
} hs_view;

static inline bool hs_node_is_null(hs_node node) {
    return node.serial == 0;
}

static inline bool hs_node_equal(hs_node a, hs_node b) {
    return a.slot == b.slot && a.serial == b.serial;
}

HS_API hs_vec3 hs_transform_point(const hs_transform *transform, hs_vec3 point);

// Makes the direction a unit vector.
HS_API hs_ray hs_ray_make(hs_vec3 origin, hs_vec3 direction);
HS_API hs_vec3 hs_ray_point(hs_ray ray, float distance);

// A default camera at the origin, looking along +z at a 1280x720 screen.
HS_API hs_view hs_view_defaults(void);
HS_API bool hs_view_contains(const hs_view *view, hs_vec2 screen_point);
// Rays start on the near plane.
HS_API hs_ray hs_view_screen_ray(const hs_view *view, hs_vec2 screen_point);
// A viewport point runs from (0, 0) at the bottom left to (1, 1).
HS_API hs_ray hs_view_viewport_ray(const hs_view *view, hs_vec2 viewport_point);
// How far one of the view's rays runs before it meets the far plane.
HS_API float hs_view_reach(const hs_view *view, hs_ray ray);
// Pixels in x and y, and in z the depth along the forward axis. A point behind the camera comes out mirrored.
HS_API hs_vec3 hs_view_project(const hs_view *view, hs_vec3 world_point);
// Half the height of what is seen at that depth.
HS_API float hs_view_half_height(const hs_view *view, float depth);

#endif
