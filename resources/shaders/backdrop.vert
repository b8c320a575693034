#version 330 core
// One triangle that covers the picture behind all else, or only one side of the horizon.

// From 0 to 1 across the picture.
out vec2 point;
// From the eye to one metre ahead.
out vec3 ray;

void main() {
    vec2 corner = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
    point = 0.5 + 0.5 * corner;
    ray = vec3(corner * halfExtent + lensShift, -1.0) * mat3(toView);
#if defined(GROUND)
    gl_ClipDistance[0] = eye.y < 0.0 ? ray.y : -ray.y;
#elif defined(BESIDE_GROUND)
    gl_ClipDistance[0] = eye.y < 0.0 ? -ray.y : ray.y;
#endif
    gl_Position = vec4(corner, 1.0, 1.0);
}
