// The sky, the haze, and the way from light to the screen.
vec3 skyToward(vec3 direction) {
    float height = max(direction.y, 0.0);
    float high = 1.25 * height / (height + 0.25);
    float near = 0.5 + 0.5 * dot(direction, toSun);
    near *= near;
    near *= near;
    float nearer = near * near;
    nearer *= nearer;
    nearer *= nearer;
    return mix(horizon, zenith, high) + glow * (0.55 * near * (1.0 - 0.85 * high) + 0.45 * nearer * nearer);
}

// The share of a point's colour that comes through the air.
float clarityAt(vec3 point) {
    return exp(-haze * distance(point, eye));
}

vec3 hazed(vec3 light, vec3 point) {
#ifdef STUDIO
    return light;
#else
    return mix(skyToward(normalize(point - eye)), light, clarityAt(point));
#endif
}

// Roots, fitted to within a quarter of a byte's step, cost a software driver much less than a power.
vec3 toSrgb(vec3 light) {
    vec3 root = sqrt(max(light, 0.003));
    return min(12.92 * light, 0.819704 * root + 0.31022 * sqrt(root) - 0.050811 * light - 0.079541);
}

// Up to the knee a colour stays as it is. Above, it nears white and never clips.
vec3 toneMapped(vec3 light) {
    const float knee = 0.7;
    float peak = max(max(light.r, light.g), max(light.b, knee));
    float squeezed = 1.0 - (1.0 - knee) * (1.0 - knee) / (peak + 1.0 - 2.0 * knee);
    float kept = squeezed / peak;
    return mix(light * kept, vec3(squeezed), (1.0 - kept) * (1.0 - kept));
}

vec3 shown(vec3 light, vec2 pixel) {
    return toSrgb(toneMapped(light)) + dither * (patternAt(pixel) - 0.5);
}
