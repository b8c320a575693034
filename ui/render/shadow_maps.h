#pragma once

#include "ui/render/stage_drawer.h"

namespace marey {

/// The depths that the lights see, as the layers of one texture.
class ShadowMaps {
public:
    explicit ShadowMaps(Gl& gl);
    ~ShadowMaps();
    Q_DISABLE_COPY_MOVE(ShadowMaps)

    /// One for each slice, and then each lamp, in which something casts a shadow. They stay bound.
    /// What is more opaque than the threshold does.
    void draw(StageDrawer& stage, const SunSlices& sun, std::span<const FrameLight> lamps, double threshold);

private:
    void reserve(int layers);

    Gl& gl_;
    GLuint framebuffer_ = 0;
    QOpenGLTexture maps_{QOpenGLTexture::Target2DArray};
};

} // namespace marey
