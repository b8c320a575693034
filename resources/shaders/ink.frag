#version 330 core
#include survey
// Lines along the edges in a survey: between objects, at creases, and where one surface hides another.
uniform sampler2D survey;
// In pixels.
uniform float lineWidth;
out vec4 colour;

void main() {
    const mat2 eighth = mat2(0.70710678, 0.70710678, -0.70710678, 0.70710678);
    vec4 found = texelFetch(survey, ivec2(gl_FragCoord.xy), 0);
    vec3 place = placeOf(gl_FragCoord.xy / pictureSize, found.z);
    vec3 normal = normalOf(found);
    vec2 way = vec2(max(lineWidth / 2.0, 1.0), 0.0);
    float gap = 8.0 * way.x * halfExtent.y / pictureSize.y * (isFlat > 0.0 ? 1.0 : found.z);
    float edges = 0.0;
    float nearest = found.z;
    for (int tap = 0; tap < 8; ++tap) {
        vec2 pixel = clamp(floor(gl_FragCoord.xy + way), vec2(0.0), pictureSize - 1.0);
        vec4 other = texelFetch(survey, ivec2(pixel), 0);
        vec3 toward = placeOf((pixel + 0.5) / pictureSize, other.z) - place;
        vec3 otherNormal = normalOf(other);
        bool breaks = dot(normal, otherNormal) < 0.72 ||
                      min(abs(dot(toward, normal)), abs(dot(toward, otherNormal))) > gap;
        edges += other.w != found.w || (found.w > 0.0 && breaks) ? 1.0 : 0.0;
        nearest = min(nearest, other.z);
        way = eighth * way;
    }
    float cover = min(edges / 3.0, 1.0) * min(lineWidth / 1.8, 1.0) * (isFlat > 0.0 ? 1.0 : exp(-haze * nearest));
    colour = vec4(0.05, 0.05, 0.07, 1.0) * cover;
}
