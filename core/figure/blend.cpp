#include "core/figure/blend.h"

#include "core/cleanup/samples.h"

namespace marey {

JointPose blended(const JointPose& from, const JointPose& to, double part) {
    const double side = from.rotation.dot(to.rotation) < 0 ? -1 : 1;
    return {from.translation + part * (to.translation - from.translation),
            Quat(((1 - part) * from.rotation.coeffs() + side * part * to.rotation.coeffs()).normalized()),
            from.scale + part * (to.scale - from.scale)};
}

void blendInto(Pose& pose, const Pose& to, double part) {
    for (std::size_t joint = 0; joint < pose.size(); ++joint)
        pose[joint] = blended(pose[joint], to[joint], part);
}

double fadeAt(TimeSpan fade, double time) {
    if (fade.length() < timeTolerance)
        return time > fade.start - timeTolerance ? 1 : 0;
    return easeInOut((time - fade.start) / fade.length());
}

Pose PoseTable::at(double time) const {
    const double place = std::clamp((time - start) * rate, 0.0, countOf(poses) - 1.0);
    const int before = static_cast<int>(place + timeTolerance);
    Pose pose = poses[before];
    if (place - before > timeTolerance)
        blendInto(pose, poses[before + 1], place - before);
    return pose;
}

} // namespace marey
