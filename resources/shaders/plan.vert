#version 330 core
// One triangle that covers a flat view, with the metres to the right of the scene's origin and above it.
uniform vec2 centre;
uniform vec2 halfSize;
out vec2 point;

void main() {
    vec2 corner = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
    point = centre + halfSize * corner;
    gl_Position = vec4(corner, 0.0, 1.0);
}
