#pragma once

#include "core/route/walk/gait_clip.h"

namespace marey {

/// One foot on one frame, in the take's space.
struct FootFrame {
    Vec3 ankle;
    Vec3 toBall;
    FootHold hold;
    /// Radians about the vertical by which the route has turned the figure, beyond what its clips do.
    double turned = 0;
    /// How far the figure stands at rest, where the foot must be just as it is carried.
    double resting = 0;
    /// The height of its lowest joint in the clips, which a blend of two can take under the floor.
    double sole = 0;
    /// What is added to the foot's rotation, and the height of the ground that it goes by.
    Quat turn = Quat::Identity();
    double level = 0;
};

using FootPath = std::vector<FootFrame>;

/// The height of the ground at a place, near where the figure is on a frame.
using HeightSource = std::function<double(const Vec3& place, int frame)>;

/// Holds a foot that was carried along with its figure in a footprint during each stance, about which it rolls as it
/// did. Its swings make up the difference.
void holdInFootprints(const Rig& rig, FootPath& path);

/// The frames of each stance.
std::vector<FrameRange> stancesOf(const FootPath& path);
/// The frame of a stance on which the foot lies flattest.
int flattestFrame(const FootPath& path, FrameRange stance);

/// Where a footprint goes on the ground.
struct Foothold {
    Vec3 shift = Vec3::Zero();
    /// About `centre`, which lies on the floor below the foot.
    Vec3 tilt = Vec3::Zero();
    Vec3 centre = Vec3::Zero();
};

/// For a foot that stands on a level floor at height 0: off any edge, and tilted with a slope.
Foothold footholdFor(const Rig& rig, const FootFrame& foot, const std::function<double(const Vec3&)>& heightAt);

/// Takes a foot from a level floor at height 0 to the ground: each footprint moves off an edge and tilts with a slope,
/// and each swing clears what lies in its way.
void putOnGround(const Rig& rig, FootPath& path, const HeightSource& heightAt);

} // namespace marey
