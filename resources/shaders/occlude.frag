#version 330 core
#include survey
// How much of the sky is hidden from each pixel of a survey, from a few of its neighbours. Its depth goes along for the blur.
uniform sampler2D survey;
in vec2 point;
out vec2 closedAndDepth;

const int taps = 6;
// The turn by the golden angle.
const mat2 turn = mat2(-0.7373689, 0.6754903, -0.6754903, -0.7373689);

void main() {
    vec4 found = texelFetch(survey, ivec2(gl_FragCoord.xy), 0);
    vec3 place = placeOf(point, found.z);
    vec3 normal = normalOf(found);
    vec2 size = vec2(textureSize(survey, 0));
    // Half a metre, within what is worth showing and what can be sampled.
    float viewHeight = 2.0 * halfExtent.y * found.z;
    float reach = clamp(0.5, 0.012 * viewHeight, 0.1 * viewHeight);
    float share = fract(patternAt(gl_FragCoord.xy) + grain);
    float angle = 6.2831853 * 7.0 * share;
    vec2 way = vec2(cos(angle), sin(angle)) * (reach / viewHeight * size.y);
    float closed = 0.0;
    int turns = found.z < skyDepth ? taps : 0;
    for (int tap = 0; tap < turns; ++tap) {
        vec2 pixel = clamp(floor(gl_FragCoord.xy + way * (float(tap) + share) / float(taps)), vec2(0.0), size - 1.0);
        vec3 toward = placeOf((pixel + 0.5) / size, texelFetch(survey, ivec2(pixel), 0).z) - place;
        float squared = dot(toward, toward) + 1e-9;
        closed += max(dot(toward, normal) * inversesqrt(squared) - 0.12, 0.0) *
                  max(1.0 - squared / (2.0 * reach * reach), 0.0);
        way = turn * way;
    }
    closedAndDepth = vec2(closed / float(taps), found.z);
}
