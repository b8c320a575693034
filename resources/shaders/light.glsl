// The light that falls on a point.
uniform sampler2DArrayShadow shadowMaps;

// The share of light that passes. `place` runs from 0 to 1 through a shadow map, and `blur` is in the same unit.
float passing(vec3 place, float layer, float blur) {
    float sum = 0.0;
#ifdef SOFT_SHADOWS
    const int taps = 4;
    vec2 aside = blur * vec2(1.0, 0.45);
#else
    const int taps = 1;
    vec2 aside = vec2(0.0);
#endif
    // A software driver skips a loop that has no turns, but runs both sides of an if.
    int turns = layer < 0.0 ? 0 : taps;
    for (int tap = 0; tap < turns; ++tap) {
        sum += texture(shadowMaps, vec4(place.xy + aside, layer, place.z));
        aside = vec2(-aside.y, aside.x);
    }
    return layer < 0.0 ? 1.0 : sum / float(taps);
}

// Off its surface by enough that the texels around do not shade it: more, the flatter the light comes in.
vec3 lifted(vec3 point, vec3 normal, float facing, float texel) {
#ifdef GROUND
    return point;
#else
    return point + normal * (texel * (0.3 + 2.0 * sqrt(max(1.0 - facing * facing, 0.0))));
#endif
}

float sunlitShare(vec3 point, vec3 normal, float facing) {
#ifdef SUN_SHADOWS
    float depth = depthOf(point);
    int slice = min(int(ceil(log2(max(depth / firstSliceDepth, 1.0)) * slicesPerOctave)), mostSlices);
    vec4 cube = slices[slice];
    float texel = 1.0 / (shadowMapSide * cube.w);
    // At the foot of a wall or a step, the texels around hold the floor before it, which is nearer to a low sun.
    float ahead = texel * facing * (1.0 - abs(normal.y)) * min(2.0 / max(toLight.y, 0.01) - 2.0, 6.0);
    vec3 place = mat3(toSunSpace) * (lifted(point, normal, facing, texel) + ahead * toLight);
    return passing((place - cube.xyz) * cube.w + 0.5, facing > 0.0 ? sliceLayers[slice].x : -1.0,
                   depth * shadowBlur * cube.w);
#else
    return 1.0;
#endif
}

vec3 lampLight(int lamp, vec3 point, vec3 normal, bool shaded) {
    vec3 way = lampPlaces[lamp].xyz - point * lampPlaces[lamp].w;
    float squared = dot(way, way) + 1e-4;
    vec3 toward = way * inversesqrt(squared);
    float beam = clamp(dot(toward, lampCones[lamp].xyz) + lampCones[lamp].w, 0.0, 1.0);
    float facing = max(dot(normal, toward), 0.0);
    float strength = beam * beam * facing / squared;
#ifdef SPOT_SHADOWS
    if (shaded) {
        mat4 toBeam = lampBeams[lamp];
        float zoom = length(vec3(toBeam[0].x, toBeam[1].x, toBeam[2].x));
        vec4 place = toBeam * vec4(lifted(point, normal, facing, 2.0 * sqrt(squared) / (zoom * shadowMapSide)), 1.0);
        strength *= passing(0.5 + 0.5 * place.xyz / place.w, strength > 0.0 ? lampColours[lamp].w : -1.0,
                            1.0 / shadowMapSide);
    }
#endif
    return strength * lampColours[lamp].rgb;
}

// `open` is the share of the sky that it sees. It dims the lights too, for the shadows too small for a map.
vec3 lightOn(vec3 point, vec3 normal, float open, bool shaded) {
#ifdef STUDIO
    return vec3(0.34 + 0.14 * normal.y + 0.6 * max(dot(normal, vec3(0.55, 0.77, 0.32)), 0.0));
#else
    float facing = dot(normal, toLight);
    vec3 light = directLight * (max(facing, 0.0) * (shaded ? sunlitShare(point, normal, facing) : 1.0));
#ifdef LAMPS
    for (int lamp = 0; lamp < int(lampCount); ++lamp)
        light += lampLight(lamp, point, normal, shaded);
#endif
    return light * (0.6 + 0.4 * open) + open * max((ambient * vec4(normal, 1.0)).rgb, 0.0);
#endif
}
