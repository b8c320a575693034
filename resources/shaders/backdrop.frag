#version 330 core
// The sky, and the endless ground with its grid.
uniform vec3 eye;
uniform float gridStrength;
in vec3 ray;
out vec4 colour;

const vec3 zenith = vec3(0.13, 0.19, 0.30);
const vec3 horizon = vec3(0.47, 0.53, 0.60);
const vec3 ground = vec3(0.29, 0.31, 0.34);

void main() {
    float rise = ray.y * inversesqrt(dot(ray, ray));
    float reach = -eye.y / ray.y;
    vec2 point = eye.xz + reach * ray.xz;
    vec2 pixel = fwidth(point) + 1e-6;
    if (reach <= 0.0) {
        float height = abs(rise);
        colour = vec4(mix(horizon, zenith, 1.3 * height / (height + 0.3)), 1.0);
        return;
    }
    float clear = min(abs(rise) * 5.0, 1.0);
    clear *= 2.0 - clear;
    vec2 onAxis = max(1.2 - abs(point) / pixel, 0.0) * gridStrength;
    vec3 shade = ground + gridStrength * max(0.09 * gridCover(point, pixel, 1.0), 0.14 * gridCover(point, pixel, 10.0));
    shade *= lightOn(vec3(point.x, 0.0, point.y), vec3(0.0, 1.0, 0.0));
    shade = mix(shade, vec3(0.80, 0.33, 0.33), 0.7 * min(onAxis.y, 1.0));
    shade = mix(shade, vec3(0.33, 0.52, 0.88), 0.7 * min(onAxis.x, 1.0));
    colour = vec4(mix(horizon, shade, clear), 1.0);
}
