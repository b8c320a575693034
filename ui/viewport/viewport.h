#pragma once

#include "core/document/playback.h"
#include "ui/render/picture_view.h"
#include "ui/viewport/gizmo.h"
#include "ui/viewport/route_tool.h"

namespace marey {

/// The 3D view: draws the document, and turns the mouse into navigation, selection and transport.
class Viewport : public PictureView {
    Q_OBJECT

public:
    Viewport(Document& document, Playback& playback, ViewState& view, QWidget* parent = nullptr);

    /// What is on screen now, and how it maps to the widget's pixels.
    Picture picture();
    Projection projectionOf(const Picture& picture) const;

    /// The character on or close to a point of the widget, or none.
    ObjectId characterAt(QPointF position);
    /// The selected node's gizmo, if one shows.
    std::optional<Gizmo> gizmo(const Picture& picture) const;

    QSize minimumSizeHint() const override { return {320, 180}; }

protected:
    void paintGL() override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Press {
        Qt::MouseButton button;
        QPointF last;
        bool dragged = false;
        /// It began while looking through a camera, so a drag edits that camera.
        bool movesCamera = false;
        bool onRoutePoint = false;
        bool twice = false;
    };

    /// A key of a camera's path, which drags parallel to the picture.
    struct HeldKey {
        ObjectId camera;
        int key;
        QPointF from;
        Mat3 pixelsToScene;
    };

    /// The part of the widget that a camera's picture fills.
    QRectF gate() const;
    void paintGate(QPainter& painter, ObjectId camera);
    std::vector<Vec3> shownPathKeys(const Picture& picture) const;
    std::optional<HeldKey> pathKeyAt(const Picture& picture, QPointF position) const;
    void dragPathKey(const HeldKey& held, QPointF position);

    void paintOverlays(QPainter& painter, const Picture& picture);
    void paintBanner(QPainter& painter, const QString& text);
    QString labelOfDrag() const;
    void click(const QMouseEvent& event, bool twice);
    void dragGizmo(Gizmo& held, const QMouseEvent& event);

    Document& document_;
    Playback& playback_;
    ViewState& view_;
    Composer composer_;

    std::optional<Press> press_;
    /// The gizmo as it was when the press took hold of it.
    std::optional<Gizmo> heldGizmo_;
    std::optional<HeldKey> heldKey_;
    RouteTool routes_;
};

} // namespace marey
