// Widgets, text and the panels. Positions arrive in clip space, already clipped.
layout(location = 0) in vec4 position;
layout(location = 1) in vec2 place;
layout(location = 2) in vec4 color;

centroid out vec2 texel;
flat out vec4 tint;

void main() {
    gl_Position = position;
    texel = place;
    tint = vec4(color.rgb * color.a, color.a);
}
