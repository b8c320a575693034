#version 330 core
// A far boid is a few pixels of one colour, so it is lit once and casts no shadow.
layout(location = 0) in vec3 position;
layout(location = 2) in vec3 vertexColour;
uniform mat4 toClip;
flat out vec3 shade;

void main() {
    shade = vertexColour * lightOn(position, vec3(0.0, 1.0, 0.0));
    gl_Position = toClip * vec4(position, 1.0);
}
