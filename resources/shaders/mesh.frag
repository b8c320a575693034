#version 330 core
#include air
#include light
#include occlusion
#include surface
in vec3 worldPosition;
in vec3 worldNormal;
#ifdef SMALL
in vec3 cornerShade;
#endif
out vec4 colour;

void main() {
    vec4 own = surface();
#if defined(UNLIT)
    vec3 shade = toSrgb(own.rgb);
#elif defined(SMALL) && !defined(TEXTURED)
    vec3 shade = cornerShade;
#else
    vec3 light = lightOn(worldPosition, normalize(gl_FrontFacing ? worldNormal : -worldNormal), openness(), true);
    vec3 shade = shown(hazed(own.rgb * light, worldPosition), gl_FragCoord.xy);
#endif
    colour = vec4(shade * own.a, own.a);
}
