#version 330 core
in vec3 worldPosition;
in vec3 worldNormal;
in vec4 albedo;
out vec4 colour;
#ifdef TEXTURED
in vec2 texturePoint;
uniform sampler2D baseTexture;
uniform float cutOff;
#endif

void main() {
#ifdef CUT_OUT
    if (texture(baseTexture, texturePoint).a < cutOff)
        discard;
#endif
    colour = vec4(albedo.rgb * lightOn(worldPosition, normalize(gl_FrontFacing ? worldNormal : -worldNormal)), albedo.a);
#ifdef TEXTURED
    colour.rgb *= texture(baseTexture, texturePoint).rgb;
#endif
}
