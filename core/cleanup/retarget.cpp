#include "core/cleanup/retarget.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/cleanup/feet.h"
#include "core/cleanup/filters.h"
#include "core/cleanup/takes.h"
#include "core/keys/key_edits.h"
#include "core/skeleton/poser.h"
#include "core/skeleton/reshape.h"

namespace marey {

namespace {

/// For each target joint, the source's, or -1.
using Drivers = std::vector<int>;

Drivers driversOf(const Skeleton& source, const Skeleton& target, const JointMap& map) {
    const auto indexIn = [](const Skeleton& skeleton, const QString& name) {
        const std::optional<int> joint = skeleton.find(name);
        return joint ? *joint : throw Error(Tr::tr("The take has no joint called “%1”.").arg(name));
    };
    if (map.empty())
        throw Error(Tr::tr("Nothing is mapped: no joint of one figure is matched to a joint of the other."));
    Drivers drivers(target.joints.size(), -1);
    for (const auto& [driven, driver] : map)
        drivers[indexIn(target, driven)] = indexIn(source, driver);
    return drivers;
}

/// Spreads the shorter chain along the longer, end to end.
void mapChain(Drivers& drivers, std::span<const int> source, std::span<const int> target) {
    const int count = std::min(countOf(source), countOf(target));
    for (int link = 0; link < count; ++link) {
        const auto within = [&](std::span<const int> chain) {
            return chain[count == 1 ? countOf(chain) - 1 : roundToInt(link * (countOf(chain) - 1.0) / (count - 1))];
        };
        drivers[within(target)] = within(source);
    }
}

void mapSide(Drivers& drivers, const BodySide& source, const BodySide& target) {
    for (const auto& [from, to] : {std::pair(source.leg, target.leg), std::pair(source.arm, target.arm)})
        if (from && to)
            mapChain(drivers, std::array{from->upper, from->middle, from->end},
                     std::array{to->upper, to->middle, to->end});
    for (const auto& [from, to] : {std::pair(source.ball, target.ball), std::pair(source.collar, target.collar)})
        if (from >= 0 && to >= 0)
            drivers[to] = from;
}

class Retargeter {
public:
    Retargeter(const Take& source, const Take& target, const JointMap& map)
        : target_(target), anatomy_(*target.skeleton), drivers_(driversOf(*source.skeleton, *target.skeleton, map)),
          source_(plainTake(denseTake(source), target.axes, target.metresPerUnit, false)), links_(drivers_.size()) {
        const Anatomy sourceAnatomy(*source_.skeleton);
        const double sourceLeg = legLength(source_, sourceAnatomy);
        scale_ = sourceLeg > 0 ? legLength(target, anatomy_) / sourceLeg : 1;
        findAims();
        alignRests(Quat(restAxes(source_, sourceAnatomy) * restAxes(target, anatomy_).transpose()));
        for (const BodySide& side : anatomy_.sides)
            for (const std::optional<Limb>& limb : {side.leg, side.arm})
                if (limb && links_[limb->upper].aimsAt == limb->middle && links_[limb->middle].aimsAt == limb->end &&
                    target.skeleton->joints[limb->middle].axesWith(ChannelKind::Rotation).count() == 1)
                    links_[limb->upper].hinged = {*limb, hingeOf(target, anatomy_, *limb)};
    }

    double scale() const { return scale_; }

    void pose(Poser& poser, double time) const {
        const std::vector<Affine> world = source_.sampler().worldAt(time);
        const auto bone = [&](int joint) -> Vec3 {
            return world[drivers_[links_[joint].aimsAt]].translation() - world[drivers_[joint]].translation();
        };
        for (int joint = 0; joint < countOf(drivers_); ++joint) {
            if (drivers_[joint] < 0)
                continue;
            const Link& link = links_[joint];
            poser.turnTo(joint, rotationOf(world[drivers_[joint]]) * link.fromRest);
            if (link.aimsAt >= 0)
                poser.aim(joint, link.aimsAt, bone(joint));
            if (link.hinged)
                twistToPlane(poser, link.hinged->first, link.hinged->second,
                             bone(link.hinged->first.middle).normalized());
        }
        placeRoot(poser, world);
    }

private:
    struct Link {
        /// The mapped joint that this one points at, or -1.
        int aimsAt = -1;
        /// What the driver's rotation is multiplied by.
        Quat fromRest = Quat::Identity();
        /// The limb that begins here, with its hinge, if its middle joint has only one axis.
        std::optional<std::pair<Limb, Vec3>> hinged;
    };

    /// A joint aims at its one mapped descendant. Hips, chests and collars are built too differently to do so.
    void findAims() {
        std::vector<std::vector<int>> below(drivers_.size());
        for (int joint = countOf(drivers_) - 1; joint >= 0; --joint) {
            const bool collar = joint == anatomy_.sides[0].collar || joint == anatomy_.sides[1].collar;
            if (drivers_[joint] >= 0 && below[joint].size() == 1 && !collar &&
                isBelow(*source_.skeleton, drivers_[below[joint][0]], drivers_[joint]))
                links_[joint].aimsAt = below[joint][0];
            if (const int parent = target_.skeleton->joints[joint].parent; parent >= 0)
                std::ranges::copy(drivers_[joint] >= 0 ? std::vector{joint} : below[joint],
                                  std::back_inserter(below[parent]));
        }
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
        for (int joint = anatomy_.hips; joint >= 0; joint = target_.skeleton->joints[joint].parent)
            if (target_.skeleton->joints[joint].axesWith(ChannelKind::Position).all())
                return poser.moveBy(joint, way);
    }

    const Take& target_;
    Anatomy anatomy_;
    Drivers drivers_;
    /// In the target's unit and axes.
    Take source_;
    std::vector<Link> links_;
    double scale_ = 1;
};

bool canStand(const Take& take) {
    const Anatomy anatomy(*take.skeleton);
    return anatomy.hasFeet() && take.skeleton->joints[anatomy.hips].axesWith(ChannelKind::Position).all();
}

} // namespace

JointMap automaticMap(const Skeleton& source, const Skeleton& target) {
    const Anatomy from(source);
    const Anatomy to(target);
    Drivers drivers(target.joints.size(), -1);
    if (from.sides[0].leg && to.sides[0].leg) {
        drivers[to.hips] = from.hips;
        mapChain(drivers, from.spine, to.spine);
        mapChain(drivers, from.neck, to.neck);
    }
    for (std::size_t side = 0; side < 2; ++side)
        mapSide(drivers, from.sides[side], to.sides[side]);
    // Equal names fill in the head, fingers and whatever is no human, as far as they keep the order of the bones.
    QStringList names;
    std::ranges::transform(source.names(), std::back_inserter(names), plainJointName);
    JointMap map;
    for (int joint = 0; joint < target.size(); ++joint) {
        const auto namesake = static_cast<int>(names.indexOf(plainJointName(target.joints[joint].name)));
        const bool structural =
            std::ranges::count(to.spine, joint) + std::ranges::count(to.neck, joint) > 0 && drivers[to.hips] >= 0;
        if (drivers[joint] < 0 && !structural && !target.joints[joint].isTip &&
            std::ranges::count(drivers, namesake) == 0)
            drivers[joint] = namesake;
        if (drivers[joint] >= 0)
            map[target.joints[joint].name] = source.joints[drivers[joint]].name;
    }
    return map;
}

Take retargetedTake(const Take& source, const Take& target, const JointMap& map, const Progress& progress) {
    const FrameRange frames = Scope{}.framesOf(source);
    const Retargeter retargeter(source, target, map);
    // Every frame starts from the target at rest, with the bone lengths of its own first frame.
    Take resting = target;
    resting.contacts.clear();
    std::erase_if(resting.tracks, [](const auto& entry) { return entry.first.key == keys::rotation; });
    for (auto& [id, track] : resting.tracks)
        track = pickKeys(track, std::array{0});
    Take take = reposedTake(denseTake(resting, source.rate, frames.count()), frames, [&](Poser& poser, int frame) {
        progress.report(frame, frames.count());
        retargeter.pose(poser, frame / source.rate);
    });
    if (canStand(source) && canStand(take)) {
        const double floor =
            Footprints(source).floorLevel() * source.metresPerUnit / take.metresPerUnit * retargeter.scale();
        take = movedTake(take, 0, (floor - Footprints(take).floorLevel()) * upOf(take));
        take.contacts = source.contacts;
    }
    return withoutFlips(take).take;
}

double worstLimbDegrees(const Take& source, const Take& result, const JointMap& map) {
    const Drivers drivers = driversOf(*source.skeleton, *result.skeleton, map);
    std::vector<std::pair<int, int>> bones;
    for (const BodySide& side : Anatomy(*result.skeleton).sides)
        for (const std::optional<Limb>& limb : {side.leg, side.arm})
            if (limb && std::min({drivers[limb->upper], drivers[limb->middle], drivers[limb->end]}) >= 0)
                bones.insert(bones.end(), {{limb->upper, limb->middle}, {limb->middle, limb->end}});
    const AxisConversion conversion(source.axes, result.axes);
    double worst = 0;
    for (int frame = 0, count = result.frameCount(); frame < count; ++frame) {
        const std::vector<Affine> theirs = source.sampler().worldAt(frame / result.rate);
        const std::vector<Affine> own = result.sampler().worldAt(frame / result.rate);
        for (const auto& [from, to] : bones) {
            const Vec3 a =
                conversion.direction(theirs[drivers[to]].translation() - theirs[drivers[from]].translation());
            const Vec3 b = own[to].translation() - own[from].translation();
            worst = std::max(worst, toDegrees(std::atan2(a.cross(b).norm(), a.dot(b))));
        }
    }
    return worst;
}

} // namespace marey
