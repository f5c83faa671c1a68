// Colliders as lit, outlined solids, drawn instanced.
#ifndef APP_RENDER_SHAPES_H
#define APP_RENDER_SHAPES_H

#include "render/painter.h"

#include <hitscope/draw.h>

typedef enum shape_look { LOOK_BOX, LOOK_GRID, LOOK_ROUND, LOOK_DISC, LOOK_SHADOW, LOOK_COUNT } shape_look;

typedef struct shape_instance {
    hs_transform transform;
    hs_vec3 half_size;
    hs_color fill, line;
} shape_instance;

typedef struct shape_renderer {
    GLuint programs[LOOK_COUNT];
    GLuint vertex_array, corners, indices, instance_buffer;
    LIST(shape_instance) instances;
    size_t batches; // ever
} shape_renderer;

typedef struct shape_camera {
    mat4s to_clip;
    hs_vec3 eye;
    float scale; // pixels to a point
} shape_camera;

bool shapes_open(shape_renderer *r);
void shapes_close(shape_renderer *r);
// In any order, writing depth, with their shadows on the ground.
void draw_opaque_shapes(shape_renderer *r, const shape_camera *camera, const hs_draw_item *items, size_t count);
// Draws as many from the start as can go in one batch, and returns how many that is.
size_t draw_blended_shapes(shape_renderer *r, const shape_camera *camera, const hs_draw_item *items, size_t count);

#endif
