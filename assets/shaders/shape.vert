// Colliders, instanced. One of BOX, GRID, ROUND, DISC, SHADOW and TRACED is defined. The last takes corners as they
// lie in the world, in one instance that moves nothing.
layout(location = 0) in vec3 corner; // of a unit cube or sphere
layout(location = 1) in vec3 normal; // on a sphere, y says which end of a capsule it belongs to
layout(location = 2) in vec3 axis_x;
layout(location = 3) in vec3 axis_y;
layout(location = 4) in vec3 axis_z;
layout(location = 5) in vec3 origin;
layout(location = 6) in vec3 half_size;
layout(location = 7) in vec4 fill;
layout(location = 8) in vec4 line;

uniform mat4 to_clip;
uniform vec3 eye;
uniform bool is_round, is_lit;
uniform vec4 ground_edges[4];
uniform float ground_height;

#if defined(ROUND)
out vec4 face_color;
out float facing;
#else
flat out vec4 face_color;
#endif
flat out vec4 line_color;
flat out vec2 face_half;
out vec2 on_face;

#if defined(SHADOW)
out float gl_ClipDistance[4];
#endif

const vec3 TO_LIGHT = vec3(-0.30, 0.88, -0.37);

void main() {
    mat3 turn = mat3(axis_x, axis_y, axis_z);
    vec3 local = corner * half_size;
    if (is_round)
        local = corner * half_size.x + vec3(0.0, normal.y * (half_size.y - half_size.x), 0.0);
    vec3 world = origin + turn * local;
    vec3 outward = turn * (is_round ? corner : normal);

#if defined(SHADOW)
    world -= TO_LIGHT * (max(world.y - ground_height, 0.0) / TO_LIGHT.y);
    world.y = ground_height;
    for (int i = 0; i < 4; i++)
        gl_ClipDistance[i] = dot(ground_edges[i], vec4(world, 1.0));
#endif
    gl_Position = to_clip * vec4(world, 1.0);

    float light = is_lit ? 0.56 + 0.44 * max(dot(outward, TO_LIGHT), 0.0) + 0.06 * outward.y - 0.08 * outward.z : 1.0;
    face_color = vec4(fill.rgb * light * fill.a, fill.a);
    line_color = vec4(line.rgb * line.a, line.a);
    face_half = abs(normal.x) > 0.5 ? half_size.zy : abs(normal.y) > 0.5 ? half_size.xz : half_size.xy;
    on_face = abs(normal.x) > 0.5 ? local.zy : abs(normal.y) > 0.5 ? local.xz : local.xy;
#if defined(ROUND)
    facing = abs(dot(outward, normalize(eye - world)));
#endif
}
