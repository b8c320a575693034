#version 330 core
#include surface
// Premultiplied.
uniform vec4 flatColour;
out vec4 colour;

void main() {
    surface();
    colour = flatColour;
}
