// A mesh's own colour and opacity at this fragment. It discards the fragments that a pass leaves out.
in vec4 albedo;
#ifdef TEXTURED
in vec2 texturePoint;
uniform sampler2D baseTexture;
uniform float cutOff;
// The least and the greatest opacity that are drawn.
uniform vec2 opacities;
#endif

vec4 surface() {
#ifdef TEXTURED
    vec4 texel = texture(baseTexture, texturePoint);
#ifdef CUT_OUT
    if (texel.a < cutOff)
        discard;
#endif
#ifdef SEE_THROUGH
    if (albedo.a * texel.a < opacities.x || albedo.a * texel.a > opacities.y)
        discard;
#else
    texel.a = 1.0;
#endif
    return albedo * texel;
#else
    return albedo;
#endif
}
