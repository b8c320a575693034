#version 330 core
#include air
#include grid
#include light
#include occlusion
#include survey
// The endless ground. If it is UNSEEN, only its grid and perhaps its shadows are, over what is there already.
in vec3 ray;
out vec4 colour;

const vec3 up = vec3(0.0, 1.0, 0.0);

vec4 under(vec4 base, vec3 paint, float cover) {
    return mix(base, vec4(paint, 1.0), cover);
}

vec4 withGrid(vec4 base, vec3 point) {
    vec2 pixel = fwidth(point.xz) + 1e-6;
    float clear = min(abs(ray.y) * 5.0, 1.0);
    clear *= (2.0 - clear) * gridStrength;
    vec2 onAxis = clamp(1.2 - abs(point.xz) / pixel, 0.0, 1.0) * 0.7 * clear;
    float lines = max(0.16 * gridCover(point.xz, pixel, 1.0), 0.26 * gridCover(point.xz, pixel, 10.0));
    base = under(base, vec3(base.g > 0.7 ? 0.0 : 1.0), clear * lines);
    return under(under(base, vec3(0.80, 0.33, 0.33), onAxis.y), vec3(0.33, 0.52, 0.88), onAxis.x);
}

void main() {
    vec3 point = (eye + min(abs(eye.y) / max(abs(ray.y), 1e-9), 1e6) * ray) * vec3(1.0, 0.0, 1.0);
#if defined(SURVEYED)
    colour = surveyed(point, eye.y < 0.0 ? -up : up, 0.0);
#elif defined(UNSEEN)
    float left = dot(lightOn(point, up, openness(), true) + 1e-5, vec3(1.0)) /
                 dot(lightOn(point, up, 1.0, false) + 1e-5, vec3(1.0));
    colour = vec4(0.0, 0.0, 0.0, (1.0 - pow(left, 1.0 / 2.2)) * clarityAt(point));
#else
    colour = vec4(shown(hazed(groundColour * lightOn(point, up, openness(), true), point), gl_FragCoord.xy), 1.0);
#endif
#ifdef GRID
    colour = withGrid(colour, point);
#endif
}
