#version 330 core
// Averages the occlusion over one period of its pattern, but not across an edge: along the rows, and LAST the columns.
uniform sampler2D occlusion;
out vec2 result;

void main() {
#ifdef LAST
    const ivec2 way = ivec2(0, 1);
#else
    const ivec2 way = ivec2(1, 0);
#endif
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    ivec2 last = textureSize(occlusion, 0) - 1;
    vec2 own = texelFetch(occlusion, pixel, 0).rg;
    vec2 sum = vec2(own.r, 1.0);
    for (int step = 1; step <= 2; ++step) {
        for (int side = -1; side <= 1; side += 2) {
            vec2 other = texelFetch(occlusion, clamp(pixel + side * step * way, ivec2(0), last), 0).rg;
            sum += vec2(other.r, 1.0) * (clamp(2.0 - 25.0 * abs(other.g - own.g) / own.g, 0.0, 1.0) / float(step));
        }
    }
#ifdef LAST
    result = vec2(exp(-4.6 * occlusionStrength * sum.x / sum.y), 0.0);
#else
    result = vec2(sum.x / sum.y, own.g);
#endif
}
