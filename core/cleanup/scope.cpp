#include "core/cleanup/scope.h"

namespace marey {

FrameRange Scope::framesOf(const Take& take) const {
    const int count = take.frameCount();
    if (count == 0)
        throw Error(Tr::tr("The take has no frames to work on."));
    const FrameRange range = frames.value_or(FrameRange{0, count - 1});
    checkRange(range, count);
    return range;
}

std::vector<double> leversOf(const Take& take) {
    const Pose pose = take.sampler().poseAt(0);
    std::vector<double> levers(pose.size(), 0);
    for (int joint = countOf(pose) - 1; joint >= 0; --joint)
        if (const int parent = take.skeleton->joints[joint].parent; parent >= 0)
            levers[parent] =
                std::max(levers[parent], levers[joint] + 1000 * take.metresPerUnit * pose[joint].translation.norm());
    return levers;
}

} // namespace marey
