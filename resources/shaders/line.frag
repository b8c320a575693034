#version 330 core
// Premultiplied.
uniform vec4 flatColour;
out vec4 colour;

void main() {
    colour = flatColour;
}
