uniform sampler2D picture; // premultiplied

in vec2 texel;
flat in vec4 tint;
out vec4 result;

void main() {
    result = texture(picture, texel) * tint;
}
