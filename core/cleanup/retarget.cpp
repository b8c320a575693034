#include "core/cleanup/retarget.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/cleanup/feet.h"
#include "core/cleanup/filters.h"
#include "core/cleanup/footing.h"
#include "core/cleanup/takes.h"
#include "core/keys/interpolate.h"
#include "core/keys/key_edits.h"
#include "core/skeleton/poser.h"
#include "core/skeleton/reshape.h"

namespace marey {

namespace {

/// In the target's unit and axes. Its joints are given the take's own axes at rest, as those of a plain take have.
Take plainSource(const Take& source, const Take& target) {
    Take plain = plainTake(withUprightJoints(denseTake(source)), target.axes, target.metresPerUnit, false);
    plain.contacts = source.contacts;
    return plain;
}

/// A figure that grows from nothing in its own take has its full size in another.
Take withoutChangingScales(Take take) {
    std::erase_if(take.tracks, [](const auto& entry) {
        const Track& track = entry.second;
        return entry.first.key == keys::scale &&
               (masked(track.value(0), track.free).norm() < 1e-6 || std::ranges::any_of(*track.times, [&](double time) {
                    return !valueAt(track, time).isApprox(track.value(0), 1e-3);
                }));
    });
    return take;
}

class Retargeter {
public:
    Retargeter(const Take& source, const Take& target, const JointMap& map)
        : target_(target), anatomy_(*target.skeleton), drivers_(driversOf(*source.skeleton, *target.skeleton, map)),
          source_(plainSource(source, target)), links_(drivers_.size()) {

        const Anatomy sourceAnatomy(*source_.skeleton);
        const double sourceLeg = legLength(source_, sourceAnatomy);
        scale_ = sourceLeg > 0 ? legLength(target, anatomy_) / sourceLeg : 1;
        sharesLegs_ =
            anatomy_.hasFeet() && sourceAnatomy.hasFeet() &&
            std::ranges::equal(anatomy_.sides, sourceAnatomy.sides, [&](const BodySide& own, const BodySide& theirs) {
                return own.leg && theirs.leg && drivers_[own.leg->upper] == theirs.leg->upper &&
                       drivers_[own.leg->end] == theirs.leg->end;
            });
        if (sharesLegs_ && !source.skeleton->hasBonesOf(*target.skeleton))
            findFlatFeet();
        driveToeTips();
        findAims();
        for (const Limb& limb : anatomy_.limbs())
            aimLimb(limb);
        alignRests(Quat(restAxes(source_, sourceAnatomy) * restAxes(target, anatomy_).transpose()));
        for (int side = 0; side < 2 && sharesLegs_; ++side)
            alignFoot(side, sourceAnatomy.sides[side]);
    }

    /// The posed take, standing as the source does.
    Take grounded(const Take& take) const {
        if (!anatomy_.hasFeet() || !Anatomy(*source_.skeleton).hasFeet() || carrierOf(*take.skeleton, anatomy_) < 0)
            return take;
        Take result = sharesLegs_ ? withFootingOf(source_, take, scale_, flat_)
                                  : movedTake(take, 0, (floorFor(take) - Footprints(take).floorLevel()) * upOf(take));
        result.contacts = source_.contacts;
        return result;
    }

    void pose(Poser& poser, double time) const {
        const std::vector<Affine> world = source_.sampler().worldAt(time);
        const auto bone = [&](int joint) -> Vec3 {
            return world[drivers_[links_[joint].aimsAt]].translation() - world[drivers_[joint]].translation();
        };
        for (int joint = 0; joint < countOf(drivers_); ++joint) {
            if (drivers_[joint] < 0 || isLooseHand(joint))
                continue;
            const Link& link = links_[joint];
            poser.turnTo(joint,
                         rotationOf(world[link.turnsWith < 0 ? drivers_[joint] : link.turnsWith]) * link.fromRest);
            if (link.aimsAt >= 0)
                poser.aim(joint, link.aimsAt, bone(joint));
            if (link.hinged)
                twistToPlane(poser, link.hinged->first, link.hinged->second,
                             bone(link.hinged->first.middle).normalized());
        }
        for (const auto& [leg, fromAnkle] : looseFeet_)
            poser.moveBy(leg.looseFoot, poser.position(leg.end) + poser.rotation(leg.looseFoot) * fromAnkle -
                                            poser.position(leg.looseFoot));
        placeRoot(poser, world);
    }

private:
    struct Link {
        /// The mapped joint that this one points at, or -1.
        int aimsAt = -1;
        /// The source's joint that turns it, if that is not its driver.
        int turnsWith = -1;
        /// What that one's rotation is multiplied by.
        Quat fromRest = Quat::Identity();
        /// The limb that begins here, with its hinge, if its middle joint has only one axis.
        std::optional<std::pair<Limb, Vec3>> hinged{};
    };

    double floorFor(const Take& take) const {
        const double level = scale_ * Footprints(source_).floorLevel();
        return standingLevel(take, level).value_or(level);
    }

    /// A hand that pointed as its thumb does would be bent sideways.
    bool isThumbOf(int wrist, int joint) const {
        return std::ranges::any_of(anatomy_.sides, [&](const BodySide& side) {
            return side.arm && side.arm->end == wrist && std::ranges::count(side.fingers[0], joint) > 0;
        });
    }

    bool isLooseHand(int joint) const {
        return std::ranges::any_of(anatomy_.sides, [&](const BodySide& side) {
            return side.hasLooseHand && side.arm && side.arm->end == joint;
        });
    }

    void findFlatFeet() {
        const std::optional<FlatFeet> theirs = flatFeetOf(source_);
        if (const std::optional<FlatFeet> own = theirs ? flatFeetOf(target_) : std::nullopt; theirs && own)
            flat_ = {*theirs, *own};
    }

    /// A toe then has something to point at.
    void driveToeTips() {
        const std::vector<std::vector<int>> theirs = source_.skeleton->children();
        const std::vector<std::vector<int>> own = target_.skeleton->children();
        for (const BodySide& side : anatomy_.sides) {
            if (side.ball < 0 || drivers_[side.ball] < 0 || own[side.ball].size() != 1 ||
                theirs[drivers_[side.ball]].size() != 1)
                continue;
            if (const int tip = own[side.ball].front(); target_.skeleton->joints[tip].isTip)
                drivers_[tip] = theirs[drivers_[side.ball]].front();
        }
    }

    /// In the foot's frame. The rest pose straightens a leg and leaves its foot where the take begins, which may be in
    /// mid-stride.
    Vec3 ankleToLooseFoot(const Limb& leg) const {
        const auto wayIn = [&](const std::vector<Affine>& world) -> Vec3 {
            return rotationOf(world[leg.looseFoot]).conjugate() *
                   (world[leg.looseFoot].translation() - world[leg.end].translation());
        };
        return std::ranges::min({wayIn(restWorld(target_)), wayIn(target_.sampler().worldAt(0))}, {},
                                [](const Vec3& way) { return way.norm(); });
    }

    /// Ankles stand at very different heights over their toes, so a foot does not point as the source's does: it is
    /// flat when that is.
    void alignFoot(int side, const BodySide& theirs) {
        const BodySide& own = anatomy_.sides[side];
        const Limb leg = own.leg.value_or(Limb{});
        const int theirFoot = theirs.leg.value_or(Limb{}).extremity();
        Link& foot = links_[leg.extremity()];
        foot.turnsWith = theirFoot;
        if (leg.looseFoot >= 0)
            looseFeet_.emplace_back(leg, ankleToLooseFoot(leg));
        if (!flat_)
            return;
        const FlatFoot& from = flat_->front()[side];
        const FlatFoot& to = flat_->back()[side];
        const Vec3 up = upOf(target_);
        const Quat heading(
            Eigen::AngleAxisd(std::atan2(up.dot(to.forward.cross(from.forward)), to.forward.dot(from.forward)), up));
        foot = {-1, theirFoot, from.foot.conjugate() * heading * to.foot};
        if (std::min(own.ball, theirs.ball) >= 0 && drivers_[own.ball] == theirs.ball)
            links_[own.ball] = {-1, -1, from.ball.conjugate() * heading * to.ball};
    }

    /// A joint aims at its one mapped descendant. Hips, chests and collars are built too differently to do so.
    void findAims() {
        std::vector<std::vector<int>> below(drivers_.size());
        for (int joint = countOf(drivers_) - 1; joint >= 0; --joint) {
            const bool collar = joint == anatomy_.sides[0].collar || joint == anatomy_.sides[1].collar;
            if (drivers_[joint] >= 0 && below[joint].size() == 1 && !collar && joint != anatomy_.pelvis &&
                !isThumbOf(joint, below[joint][0]) &&
                isBelow(*source_.skeleton, drivers_[below[joint][0]], drivers_[joint]))
                links_[joint].aimsAt = below[joint][0];
            if (const int parent = target_.skeleton->joints[joint].parent; parent >= 0)
                std::ranges::copy(drivers_[joint] >= 0 ? std::vector{joint} : below[joint],
                                  std::back_inserter(below[parent]));
        }
    }

    /// Mapped twist bones and loose fingers beside a limb's next joint must not keep it from aiming.
    void aimLimb(const Limb& limb) {
        for (const auto& [from, to] : {std::pair(limb.upper, limb.middle), std::pair(limb.middle, limb.end)})
            if (links_[from].aimsAt < 0 && drivers_[from] >= 0 &&
                isBelow(*source_.skeleton, drivers_[to], drivers_[from]))
                links_[from].aimsAt = to;
        const bool isWhole = links_[limb.upper].aimsAt == limb.middle && links_[limb.middle].aimsAt == limb.end;
        if (isWhole && target_.skeleton->joints[limb.middle].axesWith(ChannelKind::Rotation).count() == 1)
            links_[limb.upper].hinged = {limb, hingeOf(target_, anatomy_, limb)};
    }

    /// Brings the target into the source's rest pose, bone by bone. A joint that aims at nothing goes with its parent.
    void alignRests(const Quat& bodyTurn) {
        const std::vector<Affine> from = restWorld(source_);
        const std::vector<Affine> own = restWorld(target_);
        std::vector<Quat> turns(own.size());
        for (int joint = 0; joint < countOf(own); ++joint) {
            const int parent = target_.skeleton->joints[joint].parent;
            const bool trunk =
                std::ranges::count(anatomy_.spine, joint) + std::ranges::count(anatomy_.neck, joint) > 0 ||
                joint == anatomy_.head;
            turns[joint] = parent < 0 || trunk ? bodyTurn : turns[parent];
            if (drivers_[joint] < 0)
                continue;
            if (const int end = links_[joint].aimsAt; end >= 0) {
                const Vec3 ownBone = turns[joint] * (own[end].translation() - own[joint].translation());
                const Vec3 theirs = from[drivers_[end]].translation() - from[drivers_[joint]].translation();
                turns[joint] = ownBone.isZero() || theirs.isZero() ? turns[joint]
                                                                   : rotationBetween(ownBone, theirs) * turns[joint];
            }
            links_[joint].fromRest =
                rotationOf(from[drivers_[joint]]).conjugate() * turns[joint] * rotationOf(own[joint]);
        }
    }

    /// Twists the upper bone until the hinge can swing the lower one along `direction`. A nearly straight limb has
    /// hardly a plane, so it may miss by two degrees, or bend the wrong way, rather than spin.
    static void twistToPlane(Poser& poser, const Limb& limb, const Vec3& hinge, const Vec3& direction) {
        const Vec3 along = (poser.position(limb.middle) - poser.position(limb.upper)).normalized();
        const Vec3 axis = poser.bendAxis(limb, hinge);
        const double inPlane = direction.dot(axis.cross(along));
        const double bend = std::hypot(inPlane, direction.dot(axis));
        const bool backward = inPlane < 0 && bend < 0.35 && direction.dot(along) > 0;
        const double twist =
            backward ? std::atan2(-direction.dot(axis), -inPlane) : std::atan2(direction.dot(axis), inPlane);
        const double slack =
            std::asin(std::min(toRadians(2) * std::max(1 - 2 * bend, 0.0) / std::max(bend, 1e-9), 1.0));
        poser.turnTo(limb.upper, Quat(Eigen::AngleAxisd(twist - std::clamp(twist, -slack, slack), along)) *
                                     poser.rotation(limb.upper));
    }

    void placeRoot(Poser& poser, std::span<const Affine> world) const {
        std::vector<int> anchors;
        for (const BodySide& side : anatomy_.sides)
            if (side.leg && drivers_[side.leg->upper] >= 0)
                anchors.push_back(side.leg->upper);
        if (anchors.empty() && drivers_[anatomy_.hips] >= 0)
            anchors.push_back(anatomy_.hips);
        Vec3 way = Vec3::Zero();
        for (const int joint : anchors)
            way += (scale_ * world[drivers_[joint]].translation() - poser.position(joint)) / countOf(anchors);
        if (const int carrier = carrierOf(*target_.skeleton, anatomy_); carrier >= 0)
            poser.moveBy(carrier, way);
    }

    const Take& target_;
    Anatomy anatomy_;
    Drivers drivers_;
    /// In the target's unit and axes.
    Take source_;
    std::vector<Link> links_;
    double scale_ = 1;
    /// Whether each leg is driven by the source's of its side.
    bool sharesLegs_ = false;
    /// The source's, then the target's.
    std::optional<std::array<FlatFeet, 2>> flat_;
    /// With the way from the leg's end to the foot, in the foot's space.
    std::vector<std::pair<Limb, Vec3>> looseFeet_;
};

} // namespace

Take retargetedTake(const Take& source, const Take& figure, const JointMap& map, const Progress& progress) {
    const Take target = withoutChangingScales(figure);
    const FrameRange frames = Scope{}.framesOf(source);
    const Retargeter retargeter(source, target, map);
    // Every frame starts from the target at rest, with the bone lengths of its own first frame.
    Take resting = target;
    resting.contacts.clear();
    std::erase_if(resting.tracks, [](const auto& entry) { return entry.first.key == keys::rotation; });
    for (auto& [id, track] : resting.tracks)
        track = pickKeys(track, {0});
    const Take take =
        reposedTake(denseTake(resting, source.rate, frames.count()), frames, [&](Poser& poser, int frame) {
            progress.report(frame, frames.count());
            retargeter.pose(poser, frame / source.rate);
        });
    return withoutFlips(retargeter.grounded(take)).take;
}

Take takeOnFigure(const Take& figure, const Take& source, const Progress& progress) {
    if (source.skeleton->hasBonesOf(*figure.skeleton))
        return {figure.skeleton, source.tracks, source.rate, figure.metresPerUnit, figure.axes, source.contacts};
    const JointMap map = automaticMap(*source.skeleton, *figure.skeleton);
    // A quarter of the smaller skeleton must match, but six joints are always enough.
    const auto turning = [](const Skeleton& skeleton) {
        return std::ranges::count(skeleton.joints, false, &Joint::isTip);
    };
    if (!map.empty() &&
        4 * countOf(map) < std::min({turning(*source.skeleton), turning(*figure.skeleton), std::ptrdiff_t{24}}))
        throw Error(Tr::tr("Too few of their joints match: %1.").arg(map.size()));
    return retargetedTake(source, figure, map, progress);
}

} // namespace marey
