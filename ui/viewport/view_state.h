#pragma once

#include "core/document/document.h"

namespace marey {

enum class GizmoMode : std::uint8_t { None, Move, Rotate };

/// How the user looks at a document. It stands apart from the widget, so that the menus and the
/// recorder share it, and it works without OpenGL.
class ViewState : public QObject {
    Q_OBJECT

public:
    explicit ViewState(Document& document, QObject* parent = nullptr);

    const ViewSettings& settings() const { return settings_; }

    /// A snapshot of all that the viewport shows.
    ViewSnapshot snapshot() const;

    void change(const std::function<void(ViewSettings&)>& edit);
    /// The view as it stands in the scene: the working one, or that of the camera that is looked through.
    Orbit orbit() const;

    ObjectId camera() const { return cameraOf(settings_, document_.scene(), document_.playhead()); }

    void lookThrough(Eye eye, ObjectId camera = ObjectId::None);
    /// Moves the working view, or the camera that is looked through. While `dragging`, that is part of the gesture.
    void navigate(const std::function<Orbit(const Orbit&)>& move, bool dragging = false);
    /// Back to the default working view.
    void reset();
    void frameSelection();
    /// Turns the working view to where a swarm flies, which is known before any of it is baked.
    void frameSwarm(ObjectId id);

    bool isFollowing() const { return document_.scene().find(settings_.followed) != nullptr; }

    /// Follows the selected character, or the first.
    void setFollowing(bool on);

    GizmoMode gizmoMode() const { return gizmoMode_; }

    void setGizmoMode(GizmoMode mode);

    /// The object to whose route a click adds a point; none while no route is being drawn.
    ObjectId routeDrawer() const { return routeDrawer_; }

    /// Selects it, and draws until something else is selected. With none, drawing ends, and a walked route is selected.
    void drawRoute(ObjectId id);

Q_SIGNALS:
    void changed();

private:
    Document& document_;
    ViewSettings settings_;
    GizmoMode gizmoMode_ = GizmoMode::Move;
    bool wasEmpty_ = true;
    ObjectId routeDrawer_ = ObjectId::None;
};

} // namespace marey
