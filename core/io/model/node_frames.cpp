#include "core/io/model/node_frames.h"

#include "core/base/text.h"

namespace marey {

namespace {

Affine transformOf(const JointPose& pose) {
    return composeTransform(pose.translation, pose.rotation, pose.scale);
}

/// As decomposed, but of a skewed transform it takes the nearest rotation.
JointPose unskewed(const Mat3& linear) {
    JointPose pose = decomposed(Affine(linear));
    if (const Mat3 axes = linear * pose.scale.cwiseInverse().asDiagonal(); !axes.isUnitary(1e-6))
        pose.rotation = Quat(Affine(axes).rotation()).normalized();
    return pose;
}

/// The animation's keys for a property, or else one key of `unkeyed`; in both cases through `convert`.
SourceKeys convertedKeys(const SourceKeys* keys, const Vec4& unkeyed, const std::function<Vec4(const Vec4&)>& convert) {
    if (!keys)
        return {{0}, Interpolation::Linear, [value = convert(unkeyed)](double /*time*/) { return value; }};
    return {keys->times, keys->interpolation, [keys, convert](double time) { return convert(keys->valueAt(time)); }};
}

} // namespace

Affine rigidPart(const Affine& transform) {
    return composeTransform(transform.translation(), unskewed(transform.linear()).rotation);
}

NodeFrames::NodeFrames(const SourceScene& source, const NodeRoles& roles) : source_(source), roles_(roles) {
    const auto underParent = [&](std::span<const Affine> world, int node) -> Affine {
        const int parent = source.nodes[node].parent;
        return (parent < 0 ? source.toScene : world[parent]) * transformOf(poseOf(node));
    };
    std::vector<Affine> unkeyed;
    unkeyed.reserve(source.nodes.size());
    for (int node = 0; node < source.size(); ++node)
        unkeyed.push_back(underParent(unkeyed, node));
    std::vector<Affine> bindSpaces;
    for (const std::vector<int>& joints : roles.rigs())
        bindSpaces.push_back(bindSpaceOf(joints, unkeyed));
    for (int node = 0; node < source.size(); ++node) {
        const std::optional<Affine>& bound = source.nodes[node].bound;
        rest_.push_back(bound && roles.rigOf(node) >= 0 ? bindSpaces[roles.rigOf(node)] * *bound
                                                        : underParent(rest_, node));
        checkMagnitude(rest_.back().matrix().cwiseAbs().sum() +
                       (roles.isKept(node) ? 1e-12 * rest_.back().linear().inverse().norm() : 0));
    }
}

JointPose NodeFrames::poseOf(int node) const {
    JointPose pose = source_.nodes[node].pose;
    pose.scale = usableScale(pose.scale, roles_.hasScaleKeys(node) ? 1 : 1e-6);
    return pose;
}

Affine NodeFrames::bindSpaceOf(std::span<const int> joints, std::span<const Affine> unkeyed) const {
    std::vector<std::pair<Affine, Affine>> bones;
    for (const int joint : joints)
        if (const std::optional<Affine>& bound = source_.nodes[joint].bound)
            bones.emplace_back(*bound, unkeyed[joint]);
    if (bones.empty())
        return Affine::Identity();
    const auto& [topBound, topUnkeyed] = bones.front();
    Affine space = topUnkeyed * topBound.inverse();
    const bool isUnposed = std::ranges::all_of(
        bones, [&](const auto& bone) { return (space * bone.first).linear().isApprox(bone.second.linear(), 1e-2); });
    const JointPose parts = unskewed(space.linear());
    const auto boundsIn = [&](const Quat& turn) {
        Box box;
        for (const auto& [bound, posed] : bones)
            box.extend(turn * parts.scale.cwiseProduct(bound.translation()));
        return box;
    };
    // A figure that was bound upright and is saved lying down rests upright.
    const Quat asBound = unskewed(source_.toScene.linear()).rotation;
    const Box standing = boundsIn(asBound);
    const bool liesDown = standing.sizes().y() > 2 * boundsIn(parts.rotation).sizes().y() &&
                          standing.sizes().y() > 0.6 * standing.sizes().maxCoeff();
    if (isUnposed && !liesDown)
        return space;
    // The file was saved in a pose. The top bone then tells only the scale, the nearest axes and the place on the
    // ground.
    const Quat turn = liesDown ? asBound : squaredRotation(parts.rotation);
    space = composeTransform(Vec3::Zero(), turn, parts.scale);
    Vec3 shift = topUnkeyed.translation() - space * topBound.translation();
    const Box box = boundsIn(turn);
    const double lowest = box.min().y();
    // The bound height stays if it is about on the ground; a skin may also have been bound round the middle of its
    // mesh.
    if (std::abs(lowest) < 0.1 * box.sizes().y() || std::abs(lowest) < std::abs(lowest + shift.y()))
        shift.y() = 0;
    return space.pretranslate(shift);
}

Affine NodeFrames::frameOf(int node) const {
    if (node < 0)
        return Affine::Identity();
    if (source_.nodes[node].isAimed())
        return rigidPart(rest_[node] * source_.nodes[node].aim);
    const bool isUpright = (roles_.rigOf(node) >= 0 || roles_.carriesRig(node)) && !roles_.isStretched(node);
    return isUpright ? Affine(Eigen::Translation3d(rest_[node].translation())) : rigidPart(rest_[node]);
}

NodeMotion NodeFrames::motionOf(int node, const SourceAnimation& animation, ModelReading& reading) const {
    const SourceNode& own = source_.nodes[node];
    Affine before = Affine::Identity();
    int above = own.parent;
    for (; above >= 0 && !roles_.isKept(above); above = source_.nodes[above].parent)
        before = transformOf(poseOf(above)) * before;
    before = (above < 0 ? source_.toScene : frameOf(above).inverse(Eigen::Isometry) * rest_[above]) * before;
    const Vec3 scale = poseOf(node).scale;
    const Mat3 after = scale.asDiagonal() * (rest_[node].inverse() * frameOf(node)).linear();
    const auto linearAt = [=](const Vec4& turn) -> Mat3 { return before.linear() * Quat(turn) * after; };

    // What is left of a scale once the frames have taken theirs. It changes with the rotation only under an uneven one.
    const SourceKeys* turns = animation.find(node, keys::rotation);
    const Vec3 residue = decomposed(Affine(linearAt(own.pose.rotation.coeffs()))).scale;
    if (turns && !own.isAimed() && std::ranges::any_of(turns->times, [&](double time) {
            return !(linearAt(turns->valueAt(time)) * residue.cwiseInverse().asDiagonal()).isUnitary(1e-2);
        }))
        reading.warn(
            Tr::tr("These parts turn under an uneven scale, and are drawn without the skew that it gives them: %1."),
            own.name);

    return {{keys::position, convertedKeys(animation.find(node, keys::position), padded(own.pose.translation),
                                           [=](const Vec4& place) { return padded(before * place.head<3>()); })},
            {keys::rotation,
             convertedKeys(turns, own.pose.rotation.coeffs(),
                           [=](const Vec4& turn) -> Vec4 { return unskewed(linearAt(turn)).rotation.coeffs(); })},
            {keys::scale,
             convertedKeys(animation.find(node, keys::scale),
                           padded(roles_.hasScaleKeys(node) ? own.pose.scale : scale), [=](const Vec4& factors) {
                               return padded(factors.head<3>().cwiseQuotient(scale).cwiseProduct(residue));
                           })}};
}

} // namespace marey
