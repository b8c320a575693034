#include "ui/viewport/navigation.h"

#include <QKeyEvent>

namespace marey {

namespace {

/// Right, up and back, as the eye has them.
const std::map<int, Vec3> flyingKeys{{Qt::Key_W, {0, 0, -1}},    {Qt::Key_S, {0, 0, 1}},    {Qt::Key_A, {-1, 0, 0}},
                                     {Qt::Key_D, {1, 0, 0}},     {Qt::Key_E, {0, 1, 0}},    {Qt::Key_Q, {0, -1, 0}},
                                     {Qt::Key_Up, {0, 0, -1}},   {Qt::Key_Down, {0, 0, 1}}, {Qt::Key_Left, {0, 0, 0}},
                                     {Qt::Key_Right, {0, 0, 0}}, {Qt::Key_Shift, {0, 0, 0}}};

ViewDrag blenderDrag(Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    // With Alt, the left button stands in for a missing middle one.
    if (button != Qt::MiddleButton && (button != Qt::LeftButton || !modifiers.testFlag(Qt::AltModifier)))
        return button == Qt::LeftButton ? ViewDrag::Box : ViewDrag::None;
    if (modifiers.testFlag(Qt::ShiftModifier))
        return ViewDrag::Pan;
    return modifiers.testFlag(Qt::ControlModifier) ? ViewDrag::Zoom : ViewDrag::Orbit;
}

ViewDrag mayaDrag(Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    if (!modifiers.testFlag(Qt::AltModifier))
        return button == Qt::LeftButton ? ViewDrag::Box : ViewDrag::None;
    return button == Qt::LeftButton ? ViewDrag::Orbit : button == Qt::MiddleButton ? ViewDrag::Pan : ViewDrag::Zoom;
}

} // namespace

ViewDrag viewDragFor(const Handling& handling, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    if (handling.flies)
        return ViewDrag::Look;
    if (handling.navigation == Navigation::Blender)
        return blenderDrag(button, modifiers);
    if (handling.navigation == Navigation::Maya)
        return mayaDrag(button, modifiers);
    if (button == Qt::LeftButton && modifiers.testFlag(Qt::ControlModifier))
        return ViewDrag::Box;
    return button == Qt::MiddleButton || modifiers.testFlag(Qt::ShiftModifier) ? ViewDrag::Pan : ViewDrag::Orbit;
}

Orbit draggedOrbit(const Orbit& orbit, ViewDrag drag, QPointF pixels, double focalPixels) {
    const QPointF degrees = 0.35 * pixels;
    switch (drag) {
    case ViewDrag::Orbit:
        return orbit.turned(-degrees.x(), degrees.y());
    case ViewDrag::Look:
        return orbit.lookedAround(-degrees.x() / 2, degrees.y() / 2);
    case ViewDrag::Pan:
        return orbit.panned(Vec2(-pixels.x(), pixels.y()) * orbit.distance / focalPixels);
    case ViewDrag::Zoom:
        return orbit.zoomed(std::exp2((pixels.y() - pixels.x()) / 150));
    case ViewDrag::None:
    case ViewDrag::Box:
        break;
    }
    return orbit;
}

KeyboardFlight::KeyboardFlight(Document& document, ViewState& view) : document_(document), view_(view) {
    QObject::connect(&timer_, &QTimer::timeout, [this] { advance(); });
}

bool KeyboardFlight::uses(const QKeyEvent& event) {
    return flyingKeys.contains(event.key()) && (event.type() == QEvent::KeyRelease ||
                                                !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier));
}

void KeyboardFlight::handle(const QKeyEvent& event) {
    if (event.isAutoRepeat())
        return;
    advance();
    if (event.type() == QEvent::KeyRelease) {
        held_.erase(event.key());
        return held_.empty() ? land() : void();
    }
    held_.insert(event.key());
    timer_.start(16);
    clock_.start();
}

void KeyboardFlight::land() {
    held_.clear();
    if (timer_.isActive())
        document_.commitGesture();
    timer_.stop();
}

void KeyboardFlight::advance() {
    constexpr double degreesASecond = 70;
    if (held_.empty())
        return;
    // A frame that took long must not throw the view far.
    const double seconds = std::min(static_cast<double>(clock_.restart()) / 1000, 0.25);
    Vec3 way = Vec3::Zero();
    for (const int key : held_)
        way += flyingKeys.at(key) * speed_ * (held_.contains(Qt::Key_Shift) ? 4 : 1) * seconds;
    const double turn = (held_.contains(Qt::Key_Left) ? 1 : 0) - (held_.contains(Qt::Key_Right) ? 1 : 0);
    if (way.isZero(0) && turn == 0)
        return;
    if (view_.movesCamera() && !document_.inGesture())
        document_.beginGesture(Tr::tr("Move Camera"));
    view_.navigate(
        [&](const Orbit& from) {
            Orbit orbit = from.lookedAround(turn * degreesASecond * seconds, 0);
            orbit.flat = false;
            orbit.target += orbit.perspective().rotation * Vec3(way.x(), 0, way.z()) + way.y() * Vec3::UnitY();
            return orbit;
        },
        true);
}

} // namespace marey
