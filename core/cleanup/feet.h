#pragma once

#include "core/cleanup/lock_style.h"
#include "core/cleanup/scope.h"
#include "core/skeleton/rest_pose.h"

namespace marey {

/// Where the points of a figure's feet are on every frame, in the take's own space.
class Footprints {
public:
    /// Throws if the figure has no feet, or the take no frames.
    explicit Footprints(const Take& take);

    const Anatomy& anatomy() const { return anatomy_; }

    /// -1 for a ball that the figure does not have.
    int jointOf(FootPoint point) const { return joints_[static_cast<std::size_t>(point)]; }

    const std::vector<Vec3>& pathOf(FootPoint point) const { return paths_[static_cast<std::size_t>(point)]; }

    const std::vector<Vec3>& hipsPath() const { return hips_; }

    /// The height of the lowest joint or tip of one foot (0 is the left), on every frame.
    const std::vector<double>& soleOf(int side) const { return soles_[side]; }

    /// Where a point is nearly still for long enough, and is low or bears the weight.
    Contacts detectContacts() const;

    /// The contacts, lengthened so that in a walk one foot holds until the other does. The brisker the walk, the more
    /// of its roll over heel and toes is too quick to be detected. A run keeps its flight.
    Contacts handedOver(Contacts contacts) const;

    /// The take's own, or else the detected ones.
    Contacts contacts() const;

    /// How far the point strays from where it lands, in millimetres.
    double slideOf(const Contact& contact) const;
    /// The height at which the feet mostly stand.
    double floorLevel() const;
    /// Whether its feet land at heights that are a step or more apart.
    bool climbs() const;

private:
    FrameRange framesAround(int frame, double seconds) const;
    bool isStill(FootPoint point, int frame) const;
    bool isLow(FootPoint point, int frame) const;
    /// Whether the figure stands on that foot alone for a good part of these frames.
    bool bearsWeight(FootPoint point, FrameRange frames) const;
    std::vector<bool> plantedFrames(FootPoint point) const;
    /// The contact without the frames on which the point is still coming down, or already lifting.
    TimeSpan lowestPart(const Contact& contact) const;
    /// Whether the frames between two contacts are the handover of a walk.
    bool isHandover(FrameRange gap) const;
    /// Lengthens both toward each other, by the frames on which their points stray least.
    void bridge(Contact& leaving, Contact& landing) const;

    Take take_;
    Anatomy anatomy_;
    double leg_;
    std::array<int, 4> joints_{};
    std::array<std::vector<Vec3>, 4> paths_;
    /// The least height on each of those.
    std::array<double, 4> lowest_{};
    std::array<std::vector<double>, 2> soles_;
    std::vector<Vec3> hips_;
};

inline int sideOf(FootPoint point) {
    return static_cast<int>(point) / 2;
}

inline FootPoint heelOf(int side) {
    return static_cast<FootPoint>(2 * side);
}

inline FootPoint ballOf(int side) {
    return static_cast<FootPoint>(2 * side + 1);
}

/// The same point of the other foot.
inline FootPoint twinOf(FootPoint point) {
    return static_cast<FootPoint>(static_cast<unsigned>(point) ^ 2U);
}

/// The joint that turns a leg's foot, and all below it.
std::vector<int> footJointsOf(const Skeleton& skeleton, const Limb& leg);

/// Each run of frames that are true.
std::vector<FrameRange> runsOf(const std::vector<bool>& frames);

/// The take's contacts, with those within some frames replaced by `inside`.
Contacts splicedContacts(const Take& take, FrameRange frames, Contacts inside);
/// The take with its contacts within the scope's frames detected anew. Throws if there are none.
Take withDetectedContacts(const Take& source, const Scope& scope = {});
/// Raises or lowers the figure so that it stands on the floor during the scope's frames.
Take onFloor(const Take& source, const Scope& scope = {});

constexpr double defaultFootEase = 0.15;
/// Pins each planted point by two-bone IK, easing in and out over `easeSeconds`. The feet roll and the hips shift, so
/// that the knees bend as they did. The result has the contacts that were used. Throws if there are none, or one is out
/// of reach.
Take withLockedFeet(const Take& source, double easeSeconds = defaultFootEase, const Scope& scope = {});
/// The same by contacts that are detected anew. For feet that roll, those are handed over too.
Take withLockedSteps(Take source, LockStyle style);

} // namespace marey
