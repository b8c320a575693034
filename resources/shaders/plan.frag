#version 330 core
#include grid
#include survey
// The squared paper behind a flat view, with the two axes that lie in it.
uniform vec3 acrossColour;
uniform vec3 upwardColour;
in vec2 point;
out vec4 colour;

void main() {
    // Metres to the right of the scene's origin, and above it.
    vec2 place = placeOf(point, 0.0).xy - toView[3].xy;
    vec2 pixel = 2.0 * halfExtent / pictureSize;
    float lines = max(max(0.04 * gridCover(place, pixel, 0.1), 0.09 * gridCover(place, pixel, 1.0)),
                      0.14 * gridCover(place, pixel, 10.0));
    vec2 onAxis = clamp(1.2 - abs(place) / pixel, 0.0, 1.0) * 0.7 * gridStrength;
    vec3 shade = vec3(0.24, 0.26, 0.29) + gridStrength * lines;
    colour = vec4(mix(mix(shade, acrossColour, onAxis.y), upwardColour, onAxis.x), 1.0);
}
