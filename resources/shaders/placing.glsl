// Where a mesh's vertex goes: by its instance, after the joints of its skin if it has one.
layout(location = 3) in vec4 row0;
layout(location = 4) in vec4 row1;
layout(location = 5) in vec4 row2;
#ifdef SKINNED
layout(location = 8) in vec4 joints;
layout(location = 9) in vec4 weights;
uniform sampler2D skin;
uniform int jointCount;

// Three texels a joint, and 256 joints a row.
mat3x4 jointRows(float joint) {
    int index = gl_InstanceID * jointCount + int(joint);
    ivec2 first = ivec2(3 * (index & 255), index >> 8);
    return mat3x4(texelFetch(skin, first, 0), texelFetch(skin, first + ivec2(1, 0), 0),
                  texelFetch(skin, first + ivec2(2, 0), 0));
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
