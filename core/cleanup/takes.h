#pragma once

#include "core/cleanup/scope.h"

namespace marey {

/// How many frames at the start hold a pose that the motion then jumps away from; 0 if none do.
int restPoseFrames(const Take& take);
/// Throws if there is no such pose.
Take withoutRestPose(const Take& source);
Take reversedTake(const Take& source, const Scope& scope = {});
/// Left for right, with X negated. Throws if no joint has a twin.
Take mirroredTake(const Take& source, const Scope& scope = {});
/// Holds the root over one spot. With `keepSway` it only loses the travel that it makes over a second.
Take inPlace(const Take& source, bool keepSway, const Scope& scope = {});
/// The take turned about the origin's vertical by `degrees`, then moved.
Take movedTake(const Take& source, double degrees, const Vec3& way);
/// Degrees about the vertical by which the hips have turned on a frame; only differences mean anything.
std::vector<double> headingsOf(const Take& take);
/// Throws for an empty name, or one that another joint has.
Take withJointRenamed(Take take, int joint, const QString& name);

} // namespace marey
