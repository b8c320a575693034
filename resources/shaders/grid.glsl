// How much of a pixel the lines `spacing` apart cover. They fade before they get too close to tell apart.
float gridCover(vec2 point, vec2 pixel, float spacing) {
    vec2 away = abs(fract(point / spacing - 0.5) - 0.5) * spacing / pixel;
    float apart = clamp(1.2 - 9.0 * max(pixel.x, pixel.y) / spacing, 0.0, 1.0);
    return max(1.0 - min(away.x, away.y), 0.0) * apart;
}
