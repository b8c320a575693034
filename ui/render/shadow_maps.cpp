#include "ui/render/shadow_maps.h"

#include <ranges>

namespace marey {

ShadowMaps::ShadowMaps(Gl& gl) : gl_(gl) {
    gl_.glGenFramebuffers(1, &framebuffer_);
}

ShadowMaps::~ShadowMaps() {
    gl_.glDeleteFramebuffers(1, &framebuffer_);
}

void ShadowMaps::reserve(int layers) {
    if (maps_.isCreated() && maps_.layers() >= layers)
        return;
    maps_.destroy();
    maps_.setFormat(QOpenGLTexture::D32F);
    maps_.setSize(shadowMapSide, shadowMapSide);
    maps_.setLayers(std::max(layers, 1));
    maps_.allocateStorage(QOpenGLTexture::Depth, QOpenGLTexture::Float32);
    maps_.setMinMagFilters(QOpenGLTexture::Linear, QOpenGLTexture::Linear);
    maps_.setWrapMode(QOpenGLTexture::ClampToEdge);
    maps_.setComparisonMode(QOpenGLTexture::CompareRefToTexture);
    maps_.setComparisonFunction(QOpenGLTexture::CompareLessEqual);
}

void ShadowMaps::draw(StageDrawer& stage, const SunSlices& sun, std::span<const FrameLight> lamps, double threshold) {
    std::vector<std::pair<Passes, Mat4>> views;
    for (int slice = 0; slice < mostSlices; ++slice)
        if (const Passes pass = bitOf(Pass::FirstSlice, slice); stage.has(pass))
            views.emplace_back(pass, sun.clipMatrix(slice));
    for (int spot = 0; const FrameLight& lamp : lamps | std::views::filter(castsShadows))
        if (const Passes pass = bitOf(Pass::FirstSpot, spot++); stage.has(pass))
            views.emplace_back(pass, beamOf(lamp).clipMatrix());
    reserve(countOf(views));
    gl_.drawInto(framebuffer_, {shadowMapSide, shadowMapSide});
    const GLenum none = GL_NONE;
    gl_.glDrawBuffers(1, &none);
    gl_.glReadBuffer(none);
    for (int layer = 0; const auto& [pass, toClip] : views) {
        gl_.glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, maps_.textureId(), 0, layer++);
        gl_.glClear(GL_DEPTH_BUFFER_BIT);
        // What stands between the sun and a slice is flattened onto its near side.
        gl_.enable(GL_DEPTH_CLAMP, (pass & slicePasses) != 0);
        stage.drawMeshes(pass, {.fragment = "flat",
                                .toClip = toQt(toClip),
                                .opacities = {static_cast<float>(threshold), 1},
                                .backs = true});
        stage.drawImpostors(pass, {}, toQt(toClip));
    }
    gl_.glDisable(GL_DEPTH_CLAMP);
    gl_.bind(Unit::ShadowMaps, GL_TEXTURE_2D_ARRAY, maps_.textureId());
}

} // namespace marey
