#pragma once

#include "core/document/document.h"
#include "core/edit/placing.h"
#include "core/library/catalogue.h"
#include "core/view/variation.h"

namespace marey {

enum class GizmoMode : std::uint8_t { None, Move, Rotate, Scale };
/// Whose habits the mouse follows.
enum class Navigation : std::uint8_t { Marey, Blender, Maya };
enum class Pane : std::uint8_t { First, Second };

/// How the mouse works in both viewports.
struct Handling {
    GizmoMode gizmo = GizmoMode::Move;
    GizmoAxes axes = GizmoAxes::World;
    bool snaps = false;
    /// What is moved along the ground stays on whatever lies under it.
    bool dropsOnSurfaces = false;
    Navigation navigation = Navigation::Marey;
    /// The keyboard flies the active viewport.
    bool flies = false;
};

/// How the user looks at a document. It stands apart from the widget, so that the menus and the
/// recorder share it, and it works without OpenGL. It has two viewports; what names none is about the active one.
class ViewState : public QObject {
    Q_OBJECT

public:
    explicit ViewState(Document& document, QObject* parent = nullptr);

    const ViewSettings& settings() const { return settings(active_); }

    const ViewSettings& settings(Pane pane) const { return panes_[static_cast<std::size_t>(pane)]; }

    /// A snapshot of all that a viewport shows.
    ViewSnapshot snapshot() const { return snapshot(active_); }

    ViewSnapshot snapshot(Pane pane) const;

    Pane activePane() const { return active_; }

    void activate(Pane pane);

    bool isSplit() const { return split_; }

    /// The second viewport begins as a plan of all that there is.
    void setSplit(bool on);

    void change(const std::function<void(ViewSettings&)>& edit);
    /// The view as it stands in the scene: the working one, or that of the camera that is looked through.
    Orbit orbit() const;

    ObjectId camera() const { return cameraOf(settings(), document_.scene(), document_.playhead()); }

    /// The one that is selected, or else looked through, live or first; none in a scene without one.
    ObjectId chosenCamera() const;
    Outlook outlook() const;

    /// The flat view from the positive end of an axis, or from the negative one.
    void lookAlong(int axis, bool opposite);
    /// Between perspective and flat. That leaves a camera.
    void setFlat(bool on);
    void lookThrough(Eye eye, ObjectId camera = ObjectId::None);
    /// Moves the working view, or the camera that is looked through, unless that is locked: then the working view goes
    /// on from there. While `dragging`, a camera's move is part of the gesture.
    void navigate(const std::function<Orbit(const Orbit&)>& move, bool dragging = false);

    /// Whether navigating would move a camera.
    bool movesCamera() const;

    /// Ends the document's gesture. A view that follows what was dragged stays where it is.
    void commitDrag();

    /// Back to the default working view.
    void reset();
    void frameSelection();
    /// Turns the working view to where a swarm flies, which is known before any of it is baked.
    void frameSwarm(ObjectId id);

    bool isFollowing() const { return document_.scene().find(settings().followed) != nullptr; }

    /// Follows the selected character, or the first.
    void setFollowing(bool on);

    /// Of both viewports.
    Quality quality() const { return quality_; }

    void setQuality(Quality quality);
    /// Shows one in both viewports, or none.
    void showChronophotograph(std::optional<Chronophotograph> plan);

    const Handling& handling() const { return handling_; }

    void changeHandling(const std::function<void(Handling&)>& edit);

    /// The object to whose route a click adds a point; none while no route is being drawn.
    ObjectId routeDrawer() const { return routeDrawer_; }

    /// Selects it, and draws until something else is selected. With none, drawing ends, and a walked route is selected.
    void drawRoute(ObjectId id);

Q_SIGNALS:
    void changed();

private:
    ViewSettings& active() { return panes_[static_cast<std::size_t>(active_)]; }

    /// The working view takes over from a camera, where that stands.
    void leaveCamera();
    void resetPlan();

    Document& document_;
    std::array<ViewSettings, 2> panes_;
    Pane active_ = Pane::First;
    bool split_ = false;
    Handling handling_;
    Quality quality_ = Quality::Normal;
    std::optional<Chronophotograph> chronophotograph_;
    bool wasEmpty_ = true;
    ObjectId routeDrawer_ = ObjectId::None;
};

} // namespace marey
