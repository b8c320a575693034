#pragma once

#include "ui/render/renderer.h"

#include <QOpenGLWidget>

namespace marey {

/// A widget that draws pictures, and owns the renderer for its context.
class PictureView : public QOpenGLWidget {
public:
    explicit PictureView(QWidget* parent = nullptr);
    ~PictureView() override;

protected:
    void initializeGL() override;
    RenderOptions optionsFor(bool grid, Quality quality) const;
    /// Draws within a painter's work. If the driver fails, it shows why instead, and returns false.
    bool drawPicture(QPainter& painter, const Picture& picture, bool grid, Quality quality = Quality::Normal);

private:
    void releaseRenderer();

    std::unique_ptr<Renderer> renderer_;
    QString failure_;
};

} // namespace marey
