#include "core/cleanup/takes.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/cleanup/feet.h"
#include "core/cleanup/filters.h"
#include "core/keys/key_edits.h"
#include "core/skeleton/poser.h"

namespace marey {

namespace {

/// The mean way, in metres, that the joints go from one frame to the next.
double strideAfter(const Take& take, int frame) {
    const std::vector<Affine> from = take.sampler().worldAt(frame / take.rate);
    const std::vector<Affine> to = take.sampler().worldAt((frame + 1) / take.rate);
    double sum = 0;
    for (std::size_t joint = 0; joint < from.size(); ++joint)
        sum += (to[joint].translation() - from[joint].translation()).norm();
    return sum * take.metresPerUnit / countOf(from);
}

/// Replaces the contacts within some frames by what `change` makes of them.
Contacts changedWithin(const Take& take, FrameRange frames, const std::function<Contact(Contact)>& change) {
    const TimeSpan span{frames.first / take.rate, frames.last / take.rate};
    Contacts contacts;
    std::ranges::transform(retimedContacts(take.contacts, std::identity(), span), std::back_inserter(contacts), change);
    return splicedContacts(take, frames, std::move(contacts));
}

Vec3 levelled(const Vec3& vector, const Take& take) {
    return vector - upOf(take) * upOf(take).dot(vector);
}

} // namespace

int restPoseFrames(const Take& take) {
    int held = 0;
    while (held + 3 < take.frameCount() && strideAfter(take, held) < 1e-9)
        ++held;
    return held + 2 < take.frameCount() && strideAfter(take, held) > 0.03 + 5 * strideAfter(take, held + 1) ? held + 1
                                                                                                            : 0;
}

Take withoutRestPose(const Take& source) {
    const int frames = restPoseFrames(source);
    if (frames == 0)
        throw Error(Tr::tr("The take does not begin with a rest pose."));
    return trimmedTake(source, {frames, source.range().last});
}

Take reversedTake(const Take& source, const Scope& scope) {
    const FrameRange frames = scope.framesOf(source);
    Take take = denseTake(source);
    for (auto& [id, track] : take.tracks) {
        std::vector<Vec3> values(track.size());
        for (int key = 0; key < track.size(); ++key)
            values[key] =
                track.value(scope.hasJoint(id.node) && frames.contains(key) ? frames.first + frames.last - key : key);
        track = withKeys(track, track.times, values);
    }
    const double turn = (frames.first + frames.last) / source.rate;
    if (scope.joints.empty())
        take.contacts = changedWithin(source, frames, [&](Contact contact) {
            return Contact{contact.point, {turn - contact.span.end, turn - contact.span.start}};
        });
    return take;
}

Take mirroredTake(const Take& source, const Scope& scope) {
    const FrameRange frames = scope.framesOf(source);
    const Skeleton& skeleton = *source.skeleton;
    const Anatomy anatomy(skeleton);
    if (std::ranges::is_sorted(anatomy.twins))
        throw Error(Tr::tr(
            "No joint has a twin on the other side, such as LeftArm and RightArm, so there is nothing to swap."));
    const std::vector<Affine> rest = restWorld(source);
    const Vec3 left = restAxes(source, anatomy).col(0);
    const Mat3 acrossBody = Mat3::Identity() - 2 * left * left.transpose();
    const Mat3 acrossWorld = Vec3(-1, 1, 1).asDiagonal();
    // Part of a take is mirrored about where it begins, and the rest goes on from where it then ends.
    const auto sideways = [&](int frame) -> Vec3 {
        return 2 * source.sampler().jointWorldAt(anatomy.hips, frame / source.rate).translation().x() * Vec3::UnitX();
    };
    const Vec3 back = frames == source.range() ? Vec3::Zero() : sideways(frames.first);
    Take take = reposedTake(source, {frames.first, source.range().last}, [&](Poser& poser, int frame) {
        if (frame > frames.last)
            return poser.moveBy(anatomy.hips, (back - sideways(frames.last)) * (scope.hasJoint(anatomy.hips) ? 1 : 0));
        const Poser before = poser;
        const auto mirrored = [&](int joint) {
            if (joint < 0)
                return Quat::Identity();
            const int twin = anatomy.twins[joint];
            return Quat(acrossWorld * (before.rotation(twin) * rotationOf(rest[twin]).conjugate()) * acrossBody *
                        rotationOf(rest[joint]));
        };
        for (int joint = 0; joint < skeleton.size(); ++joint) {
            const int parent = skeleton.joints[joint].parent;
            if (!scope.hasJoint(joint) && !scope.hasJoint(anatomy.twins[joint]))
                continue;
            poser.turnTo(joint, poser.rotation(parent) * mirrored(parent).conjugate() * mirrored(joint));
            if (joint <= anatomy.hips || std::ranges::count(anatomy.travellers(), joint) > 0)
                poser.moveBy(joint, acrossWorld * before.position(anatomy.twins[joint]) + back - poser.position(joint));
        }
    });
    if (scope.joints.empty())
        take.contacts =
            changedWithin(source, frames, [](Contact contact) { return Contact{twinOf(contact.point), contact.span}; });
    return withoutFlips(take, {.frames = frames}).take;
}

Take inPlace(const Take& source, bool keepSway, const Scope& scope) {
    const FrameRange frames = scope.framesOf(source);
    const int root = travellingJoint(*source.skeleton);
    const int hips = Anatomy(*source.skeleton).hips;
    const Take route = keepSway ? smoothed(source, std::min(0.4, source.rate / 4), {{root}}) : source;
    const PoseSampler sampler = route.sampler();
    const auto placeOn = [&](int frame) -> Vec3 {
        return sampler.jointWorldAt(hips, frame / source.rate).translation();
    };
    // The frames after the range move too, so that they go on from the spot.
    Take take = reposedTake(source, {frames.first, source.range().last}, [&](Poser& poser, int frame) {
        poser.moveBy(root, levelled(placeOn(frames.first) - placeOn(std::min(frame, frames.last)), source));
    });
    take.contacts.clear();
    return take;
}

Take movedTake(const Take& source, double degrees, const Vec3& way) {
    const int root = travellingJoint(*source.skeleton);
    const Quat turn(Eigen::AngleAxisd(toRadians(degrees), upOf(source)));
    return reposedTake(source, source.range(), [&](Poser& poser, int /*frame*/) {
        poser.moveBy(root, turn * poser.position(root) + way - poser.position(root));
        poser.turnTo(root, turn * poser.rotation(root));
    });
}

std::vector<double> headingsOf(const Take& take) {
    const Anatomy anatomy(*take.skeleton);
    const Vec3 left = rotationOf(restWorld(take)[anatomy.hips]).conjugate() * restAxes(take, anatomy).col(0);
    const PoseSampler sampler = take.sampler();
    std::vector<double> headings(take.frameCount());
    for (int frame = 0; frame < countOf(headings); ++frame) {
        const Vec3 now = sampler.jointWorldAt(anatomy.hips, frame / take.rate).linear() * left;
        headings[frame] = toDegrees(std::atan2(upOf(take).dot(Vec3::UnitX().cross(now)), now.x()));
    }
    return headings;
}

Take withJointRenamed(Take take, int joint, const QString& name) {
    Skeleton skeleton = *take.skeleton;
    const QString wanted = name.simplified();
    if (wanted.isEmpty() || skeleton.find(wanted).value_or(joint) != joint)
        throw Error(Tr::tr("A joint needs a name that no other joint of its figure has."));
    for (Joint& child : skeleton.joints)
        if (child.isTip && child.parent == joint && !skeleton.find(wanted + "_end"))
            child.name = wanted + "_end";
    skeleton.joints[joint].name = wanted;
    take.skeleton = std::move(skeleton);
    return take;
}

} // namespace marey
