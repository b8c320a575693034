#version 330 core
// Each instance is one segment, widened to a strip: a core context need not draw wide lines.
layout(location = 0) in vec3 from;
layout(location = 1) in vec3 to;
uniform mat4 toClip;
uniform vec2 halfWidth;

vec4 inFront(vec4 point, vec4 other) {
    const float near = 0.031;
    return point.w >= near || other.w < near ? point : mix(point, other, (near - point.w) / (other.w - point.w));
}

void main() {
    vec4 a = toClip * vec4(from, 1.0);
    vec4 b = toClip * vec4(to, 1.0);
    vec4 start = inFront(a, b);
    vec4 end = inFront(b, a);
    vec2 along = (end.xy / end.w - start.xy / start.w) / halfWidth;
    vec2 across = vec2(-along.y, along.x) / max(length(along), 1e-6) * halfWidth;
    gl_Position = gl_VertexID < 2 ? start : end;
    gl_Position.xy += across * (gl_VertexID % 2 == 0 ? 1.0 : -1.0) * gl_Position.w;
}
