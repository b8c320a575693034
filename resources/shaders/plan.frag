#version 330 core
// The squared paper behind a flat view, with the two axes that lie in it.
uniform float gridStrength;
uniform vec3 acrossColour;
uniform vec3 upwardColour;
in vec2 point;
out vec4 colour;

void main() {
    vec2 pixel = fwidth(point) + 1e-9;
    float lines = max(max(0.04 * gridCover(point, pixel, 0.1), 0.09 * gridCover(point, pixel, 1.0)),
                      0.14 * gridCover(point, pixel, 10.0));
    vec2 onAxis = clamp(1.2 - abs(point) / pixel, 0.0, 1.0) * 0.7 * gridStrength;
    vec3 shade = vec3(0.24, 0.26, 0.29) + gridStrength * lines;
    colour = vec4(mix(mix(shade, acrossColour, onAxis.y), upwardColour, onAxis.x), 1.0);
}
