#pragma once

#include "core/camera/rig.h"
#include "core/scene/kinds/kind.h"

namespace marey {

namespace keys {
constexpr const char* focalLength = "focal_length";
constexpr const char* navigationLock = "navigation_lock";
} // namespace keys

struct Camera {
    static constexpr Kind kind{"camera", QT_TRANSLATE_NOOP("Marey", "Camera")};
    static const ParamTable<Camera>& params();

    /// Millimetres.
    double focalLength = 35;
    double sensorHeight = 24;
    bool evenSpeed = false;
    Easing easing = Easing::None;
    NodeRef aim{};
    Vec3 aimOffset = Vec3::Zero();
    double aimDamping = 0;
    NodeRef follow{};
    double followDamping = 0;
    bool ride = false;
    double bryceUnits = 100;
    bool keepOrigin = false;
    /// Degrees at the most, and changes of way a second.
    double shake = 0;
    double shakeFrequency = 1.5;
    int shakeSeed = 1;
    bool navigationLock = false;
    /// At 0, all is sharp.
    double fStop = 0;
    /// Metres along its axis; it counts while there is nothing to focus on.
    double focusDistance = 5;
    NodeRef focus{};

    /// The time at which its tracks play, after easing and even speed.
    double trackTime(const Object& object, double time) const;
    bool operator==(const Camera&) const = default;
};

bool isCamera(const Object& object);
/// Throws for another kind of object.
const Camera& cameraOf(const Object& object);

} // namespace marey
