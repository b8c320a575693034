// What all of a picture's shaders share, as scene_block.h lays it out. Colours are linear.
const int mostSlices = 24;
const int mostLamps = 16;
const float shadowMapSide = 1024.0;

layout(std140) uniform Scene {
    mat4 toView;
    vec3 eye;
    // The share of light that a metre of air takes.
    float haze;
    // The view's half width and height, and its middle: one metre ahead, or anywhere if it is flat.
    vec2 halfExtent;
    vec2 lensShift;
    vec2 pictureSize;
    float isFlat;
    float grain;
    vec3 toSun;
    float dither;
    vec3 toLight;
    float occlusionStrength;
    vec3 directLight;
    float gridStrength;
    vec3 zenith;
    float slicesPerOctave;
    vec3 horizon;
    float firstSliceDepth;
    vec3 glow;
    // Metres by which a shadow is blurred, for each metre ahead.
    float shadowBlur;
    vec3 groundColour;
    float lampCount;
    mat4 ambient;
    mat4 toSunSpace;
    // Each one's centre in the sun's space, and the inverse of its side.
    vec4 slices[mostSlices + 1];
    // In x, its shadow map; negative if nothing casts a shadow there.
    vec4 sliceLayers[mostSlices + 1];
    // Toward a directional light with w = 0, or the place of any other with w = 1.
    vec4 lampPlaces[mostLamps];
    // In w, its shadow map.
    vec4 lampColours[mostLamps];
    // A spot light's strength is clamp(dot(toward, xyz) + w, 0, 1), which any other light makes 1.
    vec4 lampCones[mostLamps];
    mat4 lampBeams[mostLamps];
};

float depthOf(vec3 point) {
    return -(toView * vec4(point, 1.0)).z;
}

// Sixteen even steps from 0 to 1, as unlike their neighbours as can be.
float patternAt(vec2 pixel) {
    ivec2 place = ivec2(pixel);
    int crossed = place.x ^ place.y;
    return (float((crossed & 1) * 8 + (place.y & 1) * 4 + (crossed & 2) + (place.y & 2) / 2) + 0.5) / 16.0;
}
