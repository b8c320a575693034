#version 330 core
flat in vec4 shade;
out vec4 colour;

void main() {
    colour = shade;
}
