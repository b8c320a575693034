#pragma once

#include "ui/viewport/view_state.h"

#include <QElapsedTimer>
#include <QTimer>

#include <set>

class QKeyEvent;

namespace marey {

/// What a drag does that begins on nothing.
enum class ViewDrag : std::uint8_t { None, Orbit, Pan, Zoom, Look, Box };

ViewDrag viewDragFor(const Handling& handling, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);

/// The orbit after such a drag has gone so many pixels further.
Orbit draggedOrbit(const Orbit& orbit, ViewDrag drag, QPointF pixels, double focalPixels);

/// Flies the active view for as long as keys are held. Through a camera, each flight is one undo step.
class KeyboardFlight {
public:
    KeyboardFlight(Document& document, ViewState& view);

    /// Whether the key is one of those that fly.
    static bool uses(const QKeyEvent& event);
    /// For the press or the release of one of them.
    void handle(const QKeyEvent& event);
    /// Lets go of all keys.
    void land();

    void speedUp(double factor) { speed_ = std::clamp(speed_ * factor, 0.05, 500.0); }

    /// Metres a second.
    double speed() const { return speed_; }

private:
    void advance();

    Document& document_;
    ViewState& view_;
    std::set<int> held_;
    double speed_ = 3;
    QTimer timer_;
    QElapsedTimer clock_;
};

} // namespace marey
