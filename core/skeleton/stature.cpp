#include "core/skeleton/stature.h"

#include "core/skeleton/anatomy.h"

#include <algorithm>
#include <cmath>

namespace marey {

std::vector<bool> bodyJointsOf(const Skeleton& skeleton) {
    const Anatomy anatomy(skeleton);
    std::vector<bool> inBody;
    inBody.reserve(skeleton.joints.size());
    for (const Joint& joint : skeleton.joints)
        inBody.push_back(!anatomy.hasFeet() || countOf(inBody) == anatomy.top ||
                         (joint.parent >= 0 && inBody[joint.parent]));
    return inBody;
}

double figureHeight(const Skeleton& skeleton, const TrackSet& tracks) {
    // The longest way along the bones runs from a toe to a fingertip, and is about 1.35 heights on people.
    constexpr double reachPerHeight = 1.35;
    const Pose pose = PoseSampler(skeleton, tracks).poseAt(0);
    const std::vector<bool> inBody = bodyJointsOf(skeleton);
    std::vector<double> longestBelow(pose.size(), 0);
    double longest = 0;
    for (int joint = skeleton.size() - 1; joint >= 0; --joint) {
        const int parent = skeleton.joints[joint].parent;
        // Under a root that never turns, a moving child is the real root: its translation is travel, not bone.
        if (parent < 0 || !inBody[parent] ||
            (skeleton.joints[parent].parent < 0 && skeleton.joints[parent].channels.empty() &&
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
    const std::vector<bool> inBody = bodyJointsOf(*take.skeleton);
    Vec3 extent = Vec3::Zero();
    for (int sample = 0; sample < samples; ++sample) {
        Box box;
        const std::vector<Affine> world = sampler.worldAt(duration * sample / (samples - 1));
        for (std::size_t joint = 0; joint < world.size(); ++joint)
            if (inBody[joint])
                box.extend(world[joint].translation());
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

Take withSidesFromMotion(Take take) {
    constexpr int samples = 24;
    const Anatomy anatomy(*take.skeleton);
    if (anatomy.hasNamedSides || !anatomy.hasFeet() || take.skeleton->body)
        return take;
    BodyMap body = anatomy.body;
    // Both sums are positive where the sides are right.
    double legs = 0;
    double arms = 0;
    for (int sample = 0; sample < samples; ++sample) {
        const std::vector<Affine> world = take.sampler().worldAt(take.duration() * sample / (samples - 1));
        const auto way = [&](int from, int to) -> Vec3 {
            return (world[to].translation() - world[from].translation()).normalized();
        };
        const Vec3 left = way(body.at(BodyPart::Hip, 1), body.at(BodyPart::Hip, 0));
        for (int side = 0; side < 2; ++side) {
            const int knee = body.at(BodyPart::Knee, side);
            legs += left.dot(way(body.at(BodyPart::Hip, side), knee).cross(way(knee, body.at(BodyPart::Ankle, side)))) /
                    (2 * samples);
        }
        arms += body.at(BodyPart::Shoulder) < 0 ? 0
                                                : left.dot(world[body.at(BodyPart::Shoulder, 0)].translation() -
                                                           world[body.at(BodyPart::Shoulder, 1)].translation()) /
                                                      samples;
    }
    // Knees that are hardly bent tell nothing.
    const bool swapsLegs = legs < -0.1;
    if (swapsLegs)
        body.swapSides(BodyPart::Hip, BodyPart::Ball);
    if (swapsLegs != (arms < -0.02 * figureHeight(*take.skeleton, take.tracks)))
        body.swapSides(BodyPart::Collar, BodyPart::Wrist);
    if (body != anatomy.body)
        take.skeleton = Skeleton{take.skeleton->joints, body};
    return take;
}

} // namespace marey
