#version 330 core
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 vertexColour;
layout(location = 6) in vec4 instanceColour;
uniform mat4 toClip;
out vec3 worldPosition;
out vec3 worldNormal;
out vec4 albedo;
#ifdef TEXTURED
layout(location = 7) in vec2 uv;
out vec2 texturePoint;
#endif

void main() {
    mat3x4 rows = placing();
    worldPosition = vec4(position, 1.0) * rows;
    // Dividing by each axis's squared length keeps normals upright on stretched shapes.
    vec3 scaled = normal / (rows[0].xyz * rows[0].xyz + rows[1].xyz * rows[1].xyz + rows[2].xyz * rows[2].xyz + 1e-12);
    worldNormal = vec4(scaled, 0.0) * rows;
    albedo = instanceColour * vec4(vertexColour, 1.0);
#ifdef TEXTURED
    texturePoint = uv;
#endif
    gl_Position = toClip * vec4(worldPosition, 1.0);
}
