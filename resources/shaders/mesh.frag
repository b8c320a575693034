#version 330 core
in vec3 worldPosition;
in vec3 worldNormal;
in vec4 albedo;
out vec4 colour;

void main() {
    colour = vec4(albedo.rgb * lightOn(worldPosition, normalize(worldNormal)), albedo.a);
}
