#include "core/cleanup/joint_matching.h"

#include "core/base/text.h"
#include "core/keys/interpolate.h"
#include "core/skeleton/anatomy.h"

namespace marey {

namespace {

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
    if (source.leg && target.leg)
        drivers[target.leg->extremity()] = source.leg->end;
    for (std::size_t finger = 0; finger < source.fingers.size(); ++finger)
        for (std::size_t link = 0; link < std::min(source.fingers[finger].size(), target.fingers[finger].size());
             ++link)
            drivers[target.fingers[finger][link]] = source.fingers[finger][link];
}

/// Whether two joints hang from the same part of the body. Numbered names such as "Bone007" are alike by chance.
bool hangsAlike(const Skeleton& source, const Skeleton& target, const Drivers& drivers, int theirs, int own) {
    do
        theirs = source.joints[theirs].parent;
    while (theirs >= 0 && std::ranges::count(drivers, theirs) == 0);
    do
        own = target.joints[own].parent;
    while (own >= 0 && drivers[own] < 0);
    return theirs == (own < 0 ? -1 : drivers[own]);
}

/// A bone of the result, and the source's that it should point as; each by its two joints.
using BonePair = std::array<int, 4>;

std::vector<BonePair> limbBones(const Anatomy& source, const Anatomy& result, const Drivers& drivers) {
    std::vector<BonePair> bones;
    for (std::size_t side = 0; side < 2; ++side) {
        for (const auto member : {&BodySide::leg, &BodySide::arm}) {
            const std::optional<Limb> own = result.sides[side].*member;
            std::optional<Limb> theirs = source.sides[side].*member;
            if (own && std::min({drivers[own->upper], drivers[own->middle], drivers[own->end]}) >= 0)
                theirs = Limb{drivers[own->upper], drivers[own->middle], drivers[own->end]};
            if (own && theirs)
                bones.insert(bones.end(), {{own->upper, own->middle, theirs->upper, theirs->middle},
                                           {own->middle, own->end, theirs->middle, theirs->end}});
        }
    }
    return bones;
}

double worstDegreesOf(std::span<const BonePair> bones, const Take& source, const Take& result) {
    const AxisConversion conversion(source.axes, result.axes);
    double worst = 0;
    for (int frame = 0, count = result.frameCount(); frame < count; ++frame) {
        const std::vector<Affine> theirs = source.sampler().worldAt(frame / result.rate);
        const std::vector<Affine> own = result.sampler().worldAt(frame / result.rate);
        for (const auto& [from, to, theirFrom, theirTo] : bones)
            worst = std::max(worst, degreesBetween(own[to].translation() - own[from].translation(),
                                                   conversion.direction(theirs[theirTo].translation() -
                                                                        theirs[theirFrom].translation())));
    }
    return worst;
}

bool turnsIn(const Take& take, int joint) {
    const Track* track = findTrack(take.tracks, {joint, keys::rotation});
    return track && std::ranges::any_of(*track->times, [&](double time) {
               return rotationAt(*track, time).angularDistance(rotationAt(*track, 0)) > toRadians(0.5);
           });
}

} // namespace

JointMap automaticMap(const Skeleton& source, const Skeleton& target) {
    const Anatomy from(source);
    const Anatomy to(target);
    Drivers drivers(target.joints.size(), -1);
    if (from.sides[0].leg && to.sides[0].leg) {
        drivers[to.hips] = from.hips;
        drivers[to.pelvis] = from.pelvis;
        mapChain(drivers, from.spine, to.spine);
        mapChain(drivers, from.neck, to.neck);
    }
    if (from.head >= 0 && to.head >= 0)
        drivers[to.head] = from.head;
    for (std::size_t side = 0; side < 2; ++side)
        mapSide(drivers, from.sides[side], to.sides[side]);
    // Equal names fill in whatever is no part of a human, as far as they keep the order of the bones.
    QStringList names;
    std::ranges::transform(source.names(), std::back_inserter(names), plainJointName);
    const bool areHuman = from.hasFeet() && to.hasFeet();
    JointMap map;
    for (int joint = 0; joint < target.size(); ++joint) {
        const auto namesake = static_cast<int>(names.indexOf(plainJointName(target.joints[joint].name)));
        const bool structural =
            std::ranges::count(to.spine, joint) + std::ranges::count(to.neck, joint) > 0 && drivers[to.hips] >= 0;
        if (drivers[joint] < 0 && !structural && !target.joints[joint].isTip &&
            std::ranges::count(drivers, namesake) == 0)
            drivers[joint] =
                namesake >= 0 && (!areHuman || hangsAlike(source, target, drivers, namesake, joint)) ? namesake : -1;
        if (drivers[joint] >= 0)
            map[target.joints[joint].name] = source.joints[drivers[joint]].name;
    }
    return map;
}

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

Warnings MatchReport::warnings() const {
    Warnings all;
    if (!unmappedParts.isEmpty())
        all << Tr::tr("These body parts are not mapped, and stay at rest: %1.").arg(shortList(unmappedParts));
    else if (!worstLimbDegrees)
        all << Tr::tr("The two figures have no arm or leg in common, so only the mapped joints move.");
    if (mayFaceBackward)
        all << Tr::tr("One figure's names have left and right the other way round than its toes do. If the result "
                      "faces backward, swap that figure's sides in Body Parts.");
    return all;
}

MatchReport reportOnMatch(const Take& source, const Take& result, const JointMap& map) {
    const Drivers drivers = driversOf(*source.skeleton, *result.skeleton, map);
    const Anatomy from(*source.skeleton);
    const Anatomy to(*result.skeleton);
    MatchReport report;
    report.mayFaceBackward = from.hasDoubtfulSides != to.hasDoubtfulSides;
    for (int joint = 0; joint < countOf(drivers); ++joint)
        if (const Joint& own = result.skeleton->joints[joint];
            drivers[joint] < 0 && own.axesWith(ChannelKind::Rotation).any())
            report.unmapped << own.name;
    for (int joint = 0; joint < source.skeleton->size(); ++joint)
        if (std::ranges::count(drivers, joint) == 0 && turnsIn(source, joint))
            report.unused << source.skeleton->joints[joint].name;
    for (int place = 0; place < BodyMap::size; ++place)
        if (const int joint = to.body.joints[place];
            joint >= 0 && from.body.joints[place] >= 0 && report.unmapped.contains(result.skeleton->joints[joint].name))
            report.unmappedParts << translated(BodyMap::choices()[place].label);
    if (const std::vector<BonePair> bones = limbBones(from, to, drivers); !bones.empty())
        report.worstLimbDegrees = worstDegreesOf(bones, source, result);
    return report;
}

} // namespace marey
