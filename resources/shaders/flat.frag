#version 330 core
uniform vec4 flatColour;
out vec4 colour;
#ifdef CUT_OUT
in vec2 texturePoint;
uniform sampler2D baseTexture;
uniform float cutOff;
#endif

void main() {
#ifdef CUT_OUT
    if (texture(baseTexture, texturePoint).a < cutOff)
        discard;
#endif
    colour = flatColour;
}
