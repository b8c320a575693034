#version 330 core
// One triangle that covers the picture.
uniform mat3 pixelToRay;
out vec3 ray;

void main() {
    vec2 corner = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
    ray = pixelToRay * vec3(corner, 1.0);
    gl_Position = vec4(corner, 0.0, 1.0);
}
