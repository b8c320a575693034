#version 330 core
#include air
#include light
#include survey
// A far boid is a few pixels of one colour, so it is lit at its corners.
layout(location = 0) in vec3 position;
layout(location = 2) in vec4 colourAndObject;
uniform mat4 toClip;
flat out vec4 shade;

void main() {
#if defined(LIT)
    // Near enough to the sRGB curve. A body's sides get less light than its top.
    vec3 own = colourAndObject.rgb * colourAndObject.rgb * (0.7 + 0.3 * colourAndObject.rgb);
    vec3 light = 0.7 * lightOn(position, normalize(vec3(0.0, 1.0, 0.0) + 0.3 * toLight), 1.0, true);
    shade = vec4(toSrgb(toneMapped(hazed(own * light, position))), 1.0);
#elif defined(SURVEYED)
    shade = surveyed(position, normalize(eye - position), colourAndObject.w);
#else
    shade = vec4(0.0);
#endif
    gl_Position = toClip * vec4(position, 1.0);
}
