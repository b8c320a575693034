// The scene's spot and point lights, and directional ones beside the sun. Included after a shader's version line.
const int mostLights = 16;
uniform int lightCount;
// Towards a directional light with w = 0, or the place of any other with w = 1.
uniform vec4 lightPlaces[mostLights];
uniform vec3 lightColours[mostLights];
// A spot light's strength is clamp(dot(towards, xyz) + w, 0, 1), which any other light makes 1.
uniform vec4 lightCones[mostLights];
uniform vec3 sunDirection;
uniform vec3 sunColour;

// Light adds up linearly; a square root of the sum stands in for the sRGB curve.
vec3 lightOn(vec3 point, vec3 normal) {
    vec3 light = mix(vec3(0.20, 0.20, 0.22), vec3(0.34, 0.37, 0.43), 0.5 + 0.5 * normal.y);
    light += sunColour * max(dot(normal, -sunDirection), 0.0);
#ifdef SCENE_LIGHTS
    for (int index = 0; index < lightCount; ++index) {
        vec3 way = lightPlaces[index].xyz - point * lightPlaces[index].w;
        float squared = dot(way, way) + 1e-4;
        vec3 towards = way * inversesqrt(squared);
        float beam = clamp(dot(towards, lightCones[index].xyz) + lightCones[index].w, 0.0, 1.0);
        light += lightColours[index] * (beam * beam * max(dot(normal, towards), 0.0) / squared);
    }
#endif
    return sqrt(light);
}
