#version 330 core
// Flattens a mesh onto the ground along the light.
layout(location = 0) in vec3 position;
layout(location = 3) in vec4 row0;
layout(location = 4) in vec4 row1;
layout(location = 5) in vec4 row2;
uniform mat4 toClip;

void main() {
    vec4 point = vec4(position, 1.0);
    vec3 world = vec3(dot(row0, point), dot(row1, point), dot(row2, point));
    // What lies on the ground, or under it, casts nothing.
    gl_ClipDistance[0] = world.y - 0.002;
    vec3 onGround = world - sunDirection * (world.y / sunDirection.y);
    gl_Position = toClip * vec4(onGround.x, 0.001, onGround.z, 1.0);
}
