// A survey's pixel holds the normal in two numbers, the depth, and the object's id; 0 for the ground and the sky.
const float skyDepth = 1e10;

vec4 surveyed(vec3 point, vec3 normal, float object) {
    vec3 seen = mat3(toView) * normal;
    return vec4(seen.xy / max(1.0 + seen.z, 1e-3), depthOf(point), object);
}

// Both in the view's space. `point` runs from 0 to 1 across the picture.
vec3 normalOf(vec4 found) {
    float scale = 2.0 / (1.0 + dot(found.xy, found.xy));
    return vec3(scale * found.xy, scale - 1.0);
}

vec3 placeOf(vec2 point, float depth) {
    return vec3(((2.0 * point - 1.0) * halfExtent + lensShift) * (isFlat > 0.0 ? 1.0 : depth), -depth);
}
