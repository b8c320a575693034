#version 330 core
// Only where a mesh is, to be drawn in one colour.
layout(location = 0) in vec3 position;
uniform mat4 toClip;
#ifdef CUT_OUT
layout(location = 7) in vec2 uv;
out vec2 texturePoint;
#endif

void main() {
#ifdef CUT_OUT
    texturePoint = uv;
#endif
    gl_Position = toClip * vec4(vec4(position, 1.0) * placing(), 1.0);
}
