#pragma once

#include "core/document/playback.h"
#include "ui/render/axis_widget.h"
#include "ui/render/picture_view.h"
#include "ui/viewport/gizmo_tool.h"
#include "ui/viewport/navigation.h"
#include "ui/viewport/refiner.h"
#include "ui/viewport/route_tool.h"

namespace marey {

/// The 3D view: draws the document, and turns the mouse into navigation, selection and transport.
class Viewport : public PictureView {
    Q_OBJECT

public:
    Viewport(Document& document, Playback& playback, ViewState& view, Pane pane, QWidget* parent = nullptr);

    /// What is on screen now, and how it maps to the widget's pixels.
    Picture picture();
    Projection projectionOf(const Picture& picture) const;

    /// The character on or close to a point of the widget, or none.
    ObjectId characterAt(QPointF position);
    /// The selection's gizmo, if one shows.
    std::optional<Gizmo> gizmo(const Picture& picture) const;

    /// How many draws the picture on screen averages; 0 until it is refined.
    int refinedDraws() const { return refiner_.draws(); }

    QSize minimumSizeHint() const override { return {320, 180}; }

protected:
    bool event(QEvent* event) override;
    void paintGL() override;
    void resizeGL(int width, int height) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Press {
        Qt::MouseButton button;
        ViewDrag drag;
        QPointF from;
        QPointF last = from;
        bool dragged = false;
        /// It began while looking through a camera, so a drag edits that camera.
        bool movesCamera = false;
        bool onRoutePoint = false;
        bool twice = false;
        /// It made this the active viewport, which is all that a click on nothing then does.
        bool activates = false;
    };

    /// A key of an object's path, which drags parallel to the picture.
    struct HeldKey {
        ObjectId object;
        int key;
        QPointF from;
        Mat3 pixelsToScene;
    };

    const ViewSettings& settings() const { return view_.settings(pane_); }

    bool flies() const { return view_.handling().flies && view_.activePane() == pane_; }

    bool showsGizmo() const { return !playback_.isPlaying() && settings().overlays; }

    void followView();
    /// What is shown has changed.
    void redraw();
    Canvas canvas() const;
    std::optional<Refiner::Task> refining() const;
    /// False if the event is not for a flight.
    bool steerFlight(QKeyEvent& event);
    std::vector<Vec3> shownPathKeys(const Picture& picture) const;
    std::optional<HeldKey> pathKeyAt(const Picture& picture, QPointF position) const;
    void dragPathKey(const HeldKey& held, QPointF position);

    void paintOverlays(QPainter& painter, const Picture& picture);
    void paintBanner(QPainter& painter, const QString& text);
    QString labelOfDrag() const;
    void click(const QMouseEvent& event, const Press& press);
    /// False if the click is not on it.
    bool clickAxisWidget(const Picture& picture, QPointF position);
    void selectInBox(const QRectF& box, bool extends);

    Document& document_;
    Playback& playback_;
    ViewState& view_;
    Pane pane_;
    Composer composer_;

    std::optional<Press> press_;
    std::optional<HeldKey> heldKey_;
    GizmoTool gizmos_;
    RouteTool routes_;
    KeyboardFlight flight_;
    Refiner refiner_{[this] { return refining(); }};
};

} // namespace marey
