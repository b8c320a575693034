#version 330 core
#include air
in vec3 ray;
out vec4 colour;

void main() {
    vec3 direction = normalize(ray);
    // The sun or the moon, about a degree across.
    vec3 aside = direction - toLight;
    float disc = clamp(3.0 - 3e4 * dot(aside, aside), 0.0, 1.0) * step(0.0, direction.y);
    vec3 sky = skyToward(direction) * (1.0 + 0.6 * min(direction.y, 0.0));
    colour = vec4(shown(sky + 12.0 * disc * directLight, gl_FragCoord.xy), 1.0);
}
