#include "core/skeleton/stature.h"

#include <algorithm>
#include <cmath>

namespace marey {

double figureHeight(const Skeleton& skeleton, const TrackSet& tracks) {
    // The longest way along the bones runs from a toe to a fingertip, and is about 1.35 heights on people.
    constexpr double reachPerHeight = 1.35;
    const Pose pose = PoseSampler(skeleton, tracks).poseAt(0);
    std::vector<double> longestBelow(pose.size(), 0);
    double longest = 0;
    for (int joint = skeleton.size() - 1; joint >= 0; --joint) {
        const int parent = skeleton.joints[joint].parent;
        // Under a root that never turns, a moving child is the real root: its translation is travel, not bone.
        if (parent < 0 || (skeleton.joints[parent].parent < 0 && skeleton.joints[parent].channels.empty() &&
                           skeleton.joints[joint].axesWith(ChannelKind::Position).any()))
            continue;
        const double branch = longestBelow[joint] + pose[joint].translation.norm();
        longest = std::max(longest, longestBelow[parent] + branch);
        longestBelow[parent] = std::max(longestBelow[parent], branch);
    }
    return longest / reachPerHeight;
}

Axes guessUpAxis(const Take& take) {
    constexpr int samples = 24;
    const PoseSampler sampler = take.sampler();
    const double duration = take.duration();
    Vec3 extent = Vec3::Zero();
    for (int sample = 0; sample < samples; ++sample) {
        Box box;
        for (const Affine& joint : sampler.worldAt(duration * sample / (samples - 1)))
            box.extend(joint.translation());
        extent += box.sizes();
    }
    // Y is far commoner, so Z must win clearly; a crawl along Z still has some height in Y.
    return extent.z() > 1.5 * extent.y() ? Axes::ZUp : Axes::YUp;
}

double guessMetresPerUnit(const Take& take) {
    constexpr double humanHeight = 1.7;
    constexpr double cmuUnit = 0.0254 / 0.45;
    constexpr std::array units{1.0, 0.3048, 0.1, cmuUnit, 0.0254, 0.01, 0.001};
    const double height = figureHeight(*take.skeleton, take.tracks);
    if (height <= 0)
        return 1;
    return std::ranges::min(units, {}, [&](double unit) { return std::abs(std::log(height * unit / humanHeight)); });
}

} // namespace marey
