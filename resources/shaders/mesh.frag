#version 330 core
uniform vec3 sunDirection;
in vec3 worldPosition;
in vec3 worldNormal;
in vec4 albedo;
out vec4 colour;

void main() {
    vec3 normal = normalize(worldNormal);
    vec3 light = mix(vec3(0.20, 0.20, 0.22), vec3(0.42, 0.45, 0.52), 0.5 + 0.5 * normal.y);
    light += vec3(0.80, 0.76, 0.68) * max(dot(normal, -sunDirection), 0.0);
    // Light adds up linearly; a square root stands in for the sRGB curve.
    colour = vec4(albedo.rgb * sqrt(light), albedo.a);
}
