#version 330 core
#include air
#include light
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 vertexColour;
layout(location = 3) in vec4 row0;
layout(location = 4) in vec4 row1;
layout(location = 5) in vec4 row2;
layout(location = 6) in vec4 copyColour;
// Its first joint, and its object.
layout(location = 10) in vec2 copy;
uniform mat4 toClip;
uniform bool twoSided;
out vec3 worldPosition;
out vec3 worldNormal;
out vec4 albedo;
flat out float object;
invariant gl_Position;
#ifdef SMALL
// Most of its triangles cover a pixel or two, so it is lit at their corners.
out vec3 cornerShade;
#endif
#ifdef TEXTURED
layout(location = 7) in vec2 uv;
out vec2 texturePoint;
#endif
#ifdef SKINNED
layout(location = 8) in vec4 joints;
layout(location = 9) in vec4 weights;
uniform sampler2DArray skins;

// Three texels a joint, 256 joints a row, and 1024 rows a layer.
mat3x4 jointRows(float joint) {
    int index = int(copy.x + joint);
    ivec3 first = ivec3(3 * (index & 255), (index >> 8) & 1023, index >> 18);
    return mat3x4(texelFetch(skins, first, 0), texelFetch(skins, first + ivec3(1, 0, 0), 0),
                  texelFetch(skins, first + ivec3(2, 0, 0), 0));
}
#endif

// The columns hold the transform's rows, so a point multiplies from the left.
mat3x4 placing() {
#ifdef SKINNED
    mat3x4 blend = weights[0] * jointRows(joints[0]);
    for (int slot = 1; slot < 4 && weights[slot] > 0.0; ++slot)
        blend += weights[slot] * jointRows(joints[slot]);
    return mat4(blend) * mat3x4(row0, row1, row2);
#else
    return mat3x4(row0, row1, row2);
#endif
}

void main() {
    mat3x4 rows = placing();
    worldPosition = vec4(position, 1.0) * rows;
    // Dividing by each axis's squared length keeps normals upright on stretched shapes.
    vec3 scaled = normal / (rows[0].xyz * rows[0].xyz + rows[1].xyz * rows[1].xyz + rows[2].xyz * rows[2].xyz + 1e-12);
    worldNormal = normalize(vec4(scaled, 0.0) * rows);
    albedo = copyColour * vec4(vertexColour, 1.0);
    object = copy.y;
#ifdef SMALL
    vec3 seen = dot(worldNormal, eye - worldPosition) < 0.0 && twoSided ? -worldNormal : worldNormal;
    cornerShade = toSrgb(toneMapped(hazed(albedo.rgb * lightOn(worldPosition, seen, 1.0, true), worldPosition)));
#endif
#ifdef TEXTURED
    texturePoint = uv;
#endif
    gl_Position = toClip * vec4(worldPosition, 1.0);
}
