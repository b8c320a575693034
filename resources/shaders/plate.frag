#version 330 core
#include air
uniform sampler2D baseTexture;
// The share of the picture's width and height that it takes.
uniform vec2 share;
uniform vec4 tint;
in vec2 point;
out vec4 colour;

void main() {
    vec2 place = (point - 0.5) / share + 0.5;
    vec4 own = tint * texture(baseTexture, place);
    colour = place == clamp(place, 0.0, 1.0) ? vec4(toSrgb(own.rgb) * own.a, own.a) : vec4(0.0);
}
