#version 330 core
#include surface
#include survey
in vec3 worldPosition;
in vec3 worldNormal;
flat in float object;
out vec4 found;

void main() {
    surface();
    found = surveyed(worldPosition, normalize(gl_FrontFacing ? worldNormal : -worldNormal), object);
}
