#version 330 core
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 vertexColour;
layout(location = 3) in vec4 row0;
layout(location = 4) in vec4 row1;
layout(location = 5) in vec4 row2;
layout(location = 6) in vec4 instanceColour;
uniform mat4 toClip;
out vec3 worldPosition;
out vec3 worldNormal;
out vec4 albedo;

void main() {
    vec4 point = vec4(position, 1.0);
    worldPosition = vec3(dot(row0, point), dot(row1, point), dot(row2, point));
    // Dividing by each axis's squared length keeps normals upright on stretched shapes.
    vec3 scaled = normal / (row0.xyz * row0.xyz + row1.xyz * row1.xyz + row2.xyz * row2.xyz + 1e-12);
    worldNormal = vec3(dot(row0.xyz, scaled), dot(row1.xyz, scaled), dot(row2.xyz, scaled));
    albedo = instanceColour * vec4(vertexColour, 1.0);
    gl_Position = toClip * vec4(worldPosition, 1.0);
}
