#include "core/skeleton/poser.h"

#include "core/keys/interpolate.h"
#include "core/keys/key_edits.h"

namespace marey {

Poser::Poser(const Take& take, double time) : skeleton_(take.skeleton.get()), pose_(take.sampler().poseAt(time)) {
    for (int joint = 0; joint < skeleton_->size(); ++joint) {
        const auto channels = [&](ChannelKind kind) {
            const Track* track = findTrack(take.tracks, {joint, trackKeyOf(kind)});
            return track ? valueAt(*track, time) : skeleton_->joints[joint].restValue(kind);
        };
        angles_.emplace_back(channels(ChannelKind::Rotation));
        shifts_.emplace_back(channels(ChannelKind::Position));
    }
}

Poser::Poser(const Skeleton& skeleton, Pose pose)
    : skeleton_(&skeleton), pose_(std::move(pose)), angles_(pose_.size()), shifts_(pose_.size()) {}

Affine Poser::world(int joint) const {
    return jointWorld(*skeleton_, pose_, joint);
}

Quat Poser::rotation(int joint) const {
    return jointRotation(*skeleton_, pose_, joint);
}

Vec3 Poser::angles(int joint) const {
    std::optional<Vec3>& known = angles_[joint];
    return known ? *known : known.emplace(channelsIn(*skeleton_, pose_, joint, ChannelKind::Rotation));
}

Vec3 Poser::shift(int joint) const {
    std::optional<Vec3>& known = shifts_[joint];
    return known ? *known : known.emplace(channelsIn(*skeleton_, pose_, joint, ChannelKind::Position));
}

void Poser::setAngles(int joint, const Vec3& angles) {
    angles_[joint] = angles;
    setChannels(*skeleton_, pose_, joint, ChannelKind::Rotation, angles);
}

Mat3 Poser::gimbals(int joint) const {
    const Joint& rest = skeleton_->joints[joint];
    return (rotation(joint) * rest.axis.quaternion()) * eulerRateMatrix(angles(joint), rest.order) *
           masked(Vec3::Ones(), rest.axesWith(ChannelKind::Rotation)).asDiagonal();
}

void Poser::turnTo(int joint, const Quat& rotation) {
    const Joint& rest = skeleton_->joints[joint];
    setAngles(joint, anglesFor(rest, this->rotation(rest.parent).conjugate() * rotation, angles(joint)));
}

void Poser::moveBy(int joint, const Vec3& way) {
    const Joint& rest = skeleton_->joints[joint];
    const Quat axis = rest.axis.quaternion();
    const Vec3 change =
        masked(axis.conjugate() * (world(rest.parent).linear().inverse() * way), rest.axesWith(ChannelKind::Position));
    shifts_[joint] = shift(joint) + change;
    pose_[joint].translation += axis * change;
}

void Poser::aim(int joint, int below, const Vec3& direction) {
    const auto present = [&]() -> Vec3 { return (position(below) - position(joint)).normalized(); };
    if (present().isZero() || direction.isZero())
        return;
    if (skeleton_->joints[joint].axesWith(ChannelKind::Rotation).all())
        return turnTo(joint, rotationBetween(present(), direction) * rotation(joint));
    // Damped least squares, for a joint with one or two axes.
    for (int round = 0; round < 8; ++round) {
        const Vec3 now = present();
        const Mat3 effect = gimbals(joint).colwise().cross(now);
        const Mat3 normal = effect.transpose() * effect + 1e-2 * Mat3::Identity();
        setAngles(joint, angles(joint) +
                             toDegrees(1) * (normal.inverse() * (effect.transpose() * (direction.normalized() - now))));
    }
}

Vec3 Poser::bendAxis(const Limb& limb, const Vec3& hinge) const {
    const Vec3 usual = rotation(limb.upper) * hinge;
    if (skeleton_->joints[limb.middle].axesWith(ChannelKind::Rotation).count() == 1) {
        const Vec3 only = gimbals(limb.middle).rowwise().sum();
        return only.dot(usual) < 0 ? Vec3(-only) : only;
    }
    // A bent limb bends on in its own plane; a straight one has none, and takes the usual one.
    const Vec3 upper = (position(limb.middle) - position(limb.upper)).normalized();
    return (upper.cross((position(limb.end) - position(limb.middle)).normalized()) + 0.3 * usual).normalized();
}

void Poser::reach(const Limb& limb, const Vec3& hinge, const Vec3& target) {
    if ((target - position(limb.end)).norm() < 1e-9)
        return;
    const Quat endRotation = rotation(limb.end);
    const Vec3 start = position(limb.end);
    const Vec3 base = position(limb.upper);
    const Vec3 upper = position(limb.middle) - base;
    const Vec3 lower = position(limb.end) - position(limb.middle);
    const Vec3 axis = bendAxis(limb, hinge);
    // Turned by θ about the axis, upper · lower = along + cosine · cos θ + sine · sin θ; the law of cosines gives what
    // it must be.
    const double along = upper.dot(axis) * lower.dot(axis);
    const double cosine = upper.dot(lower) - along;
    const double sine = upper.dot(axis.cross(lower));
    const double wanted = ((target - base).squaredNorm() - upper.squaredNorm() - lower.squaredNorm()) / 2;
    if (const double swing = std::hypot(cosine, sine); swing > 0) {
        const double bend = std::atan2(sine, cosine) + std::acos(std::clamp((wanted - along) / swing, -1.0, 1.0));
        turnTo(limb.middle, Quat(Eigen::AngleAxisd(bend, axis)) * rotation(limb.middle));
    }
    aim(limb.upper, limb.end, target - base);
    turnTo(limb.end, endRotation);
    if (limb.looseFoot >= 0)
        moveBy(limb.looseFoot, position(limb.end) - start);
}

Vec3 hingeOf(const Take& take, const Anatomy& anatomy, const Limb& limb) {
    constexpr int samples = 16;
    const auto bones = [&](const std::vector<Affine>& world) {
        const Affine toUpper = world[limb.upper].inverse();
        const Vec3 middle = toUpper * world[limb.middle].translation();
        return std::pair<Vec3, Vec3>(middle.normalized(),
                                     (toUpper * world[limb.end].translation() - middle).normalized());
    };
    // Knees bend backward and elbows forward.
    const bool isLeg = std::ranges::any_of(
        anatomy.sides, [&](const BodySide& side) { return side.leg && side.leg->upper == limb.upper; });
    const std::vector<Affine> rest = restWorld(take);
    Vec3 sum = (isLeg ? -1.5 : 1.5) *
               bones(rest).first.cross(rotationOf(rest[limb.upper]).conjugate() * restAxes(take, anatomy).col(2));
    const double duration = take.duration();
    for (int sample = 0; sample < samples; ++sample) {
        const auto [upper, lower] = bones(take.sampler().worldAt(duration * sample / (samples - 1)));
        sum += upper.cross(lower);
    }
    return sum.normalized();
}

Take reposedTake(const Take& take, FrameRange frames, const std::function<void(Poser&, int frame)>& edit) {
    Take dense = denseTake(take);
    std::map<TrackId, std::vector<double>> values;
    for (const auto& [id, track] : dense.tracks)
        if (id.key == keys::rotation || id.key == keys::position)
            values[id] = *track.values;
    for (int frame = frames.first; frame <= frames.last; ++frame) {
        Poser poser(dense, frame / dense.rate);
        edit(poser, frame);
        for (auto& [id, numbers] : values)
            Vec3::Map(&numbers[3L * frame]) = id.key == keys::rotation ? poser.angles(id.node) : poser.shift(id.node);
    }
    for (auto& [id, numbers] : values)
        dense.tracks.at(id).values = std::move(numbers);
    return dense;
}

} // namespace marey
