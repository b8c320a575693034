#version 330 core
// Flattens a mesh onto the ground along the light.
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
    vec3 world = vec4(position, 1.0) * placing();
    // What lies on the ground, or under it, casts nothing.
    gl_ClipDistance[0] = world.y - 0.002;
    vec3 onGround = world - sunDirection * (world.y / sunDirection.y);
    gl_Position = toClip * vec4(onGround.x, 0.001, onGround.z, 1.0);
}
