#pragma once

#include "ui/render/shadow_maps.h"
#include "ui/render/surveyor.h"

#include <QOpenGLVertexArrayObject>

namespace marey {

struct RenderOptions {
    /// In device pixels.
    QSize size{};
    /// Device pixels to a logical one.
    double pixelRatio = 1;
    bool grid = true;
    /// Leaves out the sky and the ground, but not the shadows on it. Colours are then premultiplied.
    bool transparent = false;
    /// Of this one draw. Averaging them is the caller's part.
    Quality quality = Quality::Normal;
    /// Off, nothing is culled or simplified.
    bool economises = true;
};

/// Draws pictures into the bound framebuffer, for the viewport and the recorder alike.
/// Make, use and destroy it with one OpenGL 3.3 context current.
class Renderer {
public:
    Renderer();

    /// Both throw if the driver refuses a shader or a size.
    void draw(const Picture& picture, const RenderOptions& options);
    Survey survey(const Picture& picture, const RenderOptions& options);

private:
    /// What the steps of one draw share.
    struct Drawing {
        const Picture& picture;
        const RenderOptions& options;
        Projection projection;
        QMatrix4x4 toClip;
        Daylight daylight;
        std::vector<FrameLight> lamps;
        SunSlices sun;
        bool isOccluded = false;

        Drawing(const Picture& shown, const RenderOptions& wanted);

        bool isFlat() const { return picture.viewpoint.isFlat(); }

        /// The shaders' switches for its lights, and for its shadows and occlusion if `shaded`.
        QString lighting(bool shaded = true) const;
        Surveyor::Subject subject() const;
    };

    /// Uploads what all passes share, and sets the state that they begin with.
    void prepare(const Drawing& drawing);
    void drawBackdrop(const Drawing& drawing);
    void drawPaper(const Viewpoint& eye);
    void drawPlate(const Plate& plate, const Drawing& drawing);
    void drawInk(const Drawing& drawing);
    void drawOverlays(const Drawing& drawing);
    void drawLines(const Drawing& drawing);
    /// Around all of a pass's objects together, also where others hide them.
    void drawOutline(Pass pass, double opacity, const Drawing& drawing);

    Gl gl_;
    Stager stager_;
    StageDrawer stage_{gl_};
    ShadowMaps shadows_{gl_};
    Surveyor surveyor_{gl_, stage_};
    QOpenGLVertexArrayObject vertexArray_;
    QOpenGLBuffer block_;
    QOpenGLBuffer lines_;
};

} // namespace marey
