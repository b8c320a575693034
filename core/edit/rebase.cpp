#include "core/edit/rebase.h"

#include "core/keys/key_edits.h"
#include "core/keys/key_styles.h"
#include "core/scene/references.h"

#include <algorithm>

namespace marey {

namespace {

/// How far a turned track may stray from the turned motion between its keys, in degrees.
constexpr double turnTolerance = 0.01;

/// The track's keys, and frames between them: at most 256 a gap.
std::vector<double> probeTimes(const Track& track, double rate) {
    std::vector<double> times{track.time(0)};
    for (int key = 1; key < track.size(); ++key) {
        const int frames = roundToInt((track.time(key) - track.time(key - 1)) * rate);
        for (int frame = 1; frame < frames; frame += frames / 256 + 1)
            times.push_back(track.time(key - 1) + frame / rate);
        times.push_back(track.time(key));
    }
    return times;
}

/// `probes`, which were sampled from `source`, stepping where all of that does, and where one of its channels jumps.
Track withStepsOf(const Track& source, const Track& probes) {
    KeyIndices stepping;
    for (int probe = 0; probe + 1 < probes.size(); ++probe) {
        int steps = 0;
        bool jumps = false;
        for (int channel = 0; channel < source.width; ++channel) {
            const int key = source.neighbour(source.firstKeyAfter(probes.time(probe)), channel, -1);
            const int next = source.neighbour(key, channel, 1);
            if (key < 0 || next < 0 || source.interpolationAfter(key, channel) != Interpolation::Step)
                continue;
            ++steps;
            jumps = jumps || source.time(next) < probes.time(probe + 1) + timeTolerance;
        }
        if (jumps || steps == source.width)
            stepping.push_back(probe);
    }
    return withInterpolation(probes, stepping, Interpolation::Step);
}

/// The track with channels that a turn can mix. Those that have keys or repeats of their own get a key on every frame:
/// all through the scene, if they go on beyond their keys.
Track mixable(const Track& track, const SceneSettings& settings) {
    if (areChannelsAlike(track))
        return track;
    std::vector<double> times = probeTimes(track, settings.rate);
    if (track.isExtended()) {
        for (int frame = 0; frame < settings.frames; ++frame)
            times.push_back(settings.timeOf(frame));
        std::ranges::sort(times);
        times.erase(
            std::ranges::unique(times, [](double a, double b) { return std::abs(a - b) < timeTolerance; }).begin(),
            times.end());
    }
    return withStepsOf(track, resampled(track, times));
}

/// For each gap between the keys of `turned`, the probe at which it is furthest from `wanted`, if that is too far.
KeyIndices worstProbes(const Track& turned, const Track& wanted) {
    std::map<int, std::pair<double, int>> worst;
    for (int probe = 0; probe < wanted.size(); ++probe) {
        const double time = wanted.time(probe);
        const double degrees =
            toDegrees(rotationAt(turned, time).angularDistance(fromEuler(wanted.value(probe), wanted.order())));
        if (degrees > turnTolerance && !turned.keyAt(time)) {
            std::pair<double, int>& entry = worst[turned.firstKeyAfter(time)];
            entry = std::max(entry, {degrees, probe});
        }
    }
    KeyIndices probes;
    for (const auto& [gap, entry] : worst)
        probes.push_back(entry.second);
    return probes;
}

/// A turn about Y only adds to the heading. After any other, Euler angles take another way between their keys, so keys
/// are added until they go the old one.
Track turnedTrack(const Track& track, const Quat& turn, const SceneSettings& settings) {
    if (const Vec3 angles = toEuler(turn, track.order()); Vec2(angles.x(), angles.z()).isZero(1e-9)) {
        std::vector<Vec3> values(track.size());
        for (int key = 0; key < track.size(); ++key)
            values[key] = track.value(key) + angles.y() * Vec3::UnitY();
        return mappedKeys(track, track, values, [](int /*key*/) -> Mat3 { return Mat3::Identity(); });
    }
    const Track source = track.isExtended() ? mixable(track, settings) : track;
    const SharedArray<double> times = probeTimes(source, settings.rate);
    std::vector<Vec3> angles;
    for (const double time : *times)
        angles.push_back(
            toEuler(turn * rotationAt(track, time), track.order(), angles.empty() ? track.value(0) : angles.back()));
    const Track wanted = withStepsOf(track, withKeys(source, times, angles));
    KeyIndices own;
    for (const double time : *source.times)
        own.push_back(wanted.firstKeyFrom(time));
    Track turned = pickKeys(wanted, own);
    for (KeyIndices more = worstProbes(turned, wanted); !more.empty(); more = worstProbes(turned, wanted))
        turned = mergeKeys(turned, pickKeys(wanted, more)).track;
    return turned;
}

Track transformedTrack(const Track& source, const Affine& transform, const SceneSettings& settings) {
    const Track track = transform.linear().isDiagonal() ? source : mixable(source, settings);
    std::vector<Vec3> values(track.size());
    for (int key = 0; key < track.size(); ++key)
        values[key] = transform * track.value(key);
    return mappedKeys(track, track, values, [&](int /*key*/) -> Mat3 { return transform.linear(); });
}

/// Sets a row's plain value, within its range, and changes its track if it has one.
void changeRow(Object& object, const char* key, const Vec3& numbers, const std::function<Track(const Track&)>& change) {
    assignStaticValues(object, {{key, toParamValue(specOf(object, {objectNode, key}), numbers)}});
    if (const auto track = object.tracks.find({objectNode, key}); track != object.tracks.end())
        track->second = change(track->second);
}

/// The references that say what an object's placement counts from.
std::vector<NodeRef> holdersOf(const Object& object) {
    std::vector<NodeRef> holders;
    forEachReference(object, [&](NodeRef ref, Link link) {
        if (link == Link::CarriedBy || link == Link::Follows)
            holders.push_back(ref);
    });
    return holders;
}

} // namespace

Scene withPoseKept(const Evaluator& before, Scene after, ObjectId id, const Vec3& shift) {
    const Affine change = Evaluator(after, before.time(), before.caches()).routeSpaceOf(id).inverse() *
                          Eigen::Translation3d(shift) * before.routeSpaceOf(id);
    Object object = after.at(id);
    const Placement old = object.placement;
    const SceneSettings& settings = after.settings;
    const Quat turn = rotationOf(change);
    const double growth = change.linear().col(0).norm();
    if (!object.route.empty()) {
        // Its placement counts from its route, so that is what moves.
        for (RoutePoint& point : object.route.points)
            point.position = change * point.position;
        object.route.speed *= growth;
        changeRow(object, keys::position, growth * old.position, [&](const Track& track) {
            return transformedTrack(track, Affine(Eigen::Scaling(growth)), settings);
        });
    }
    if (object.route.empty() && !change.matrix().isIdentity(1e-12))
        changeRow(object, keys::position, change * old.position,
                  [&](const Track& track) { return transformedTrack(track, change, settings); });
    // Of an object that aims, the rotation is only the roll.
    if (object.route.empty() && !turn.vec().isZero(1e-12) && !linkedNode(object, Link::AimsAt))
        changeRow(object, keys::rotation,
                  toEuler(turn * fromEuler(old.rotation, Placement::order), Placement::order, old.rotation),
                  [&](const Track& track) { return turnedTrack(track, turn, settings); });
    if (std::abs(growth - 1) > 1e-12)
        changeRow(object, keys::scale, Vec3::Constant(growth * old.scale), [&](const Track& track) {
            return transformedTrack(track, Affine(Eigen::Scaling(growth)), settings);
        });
    after.replace(std::move(object));
    return after;
}

Scene withReferencesMended(const Evaluator& before, const Scene& after) {
    Scene mended = withoutDanglingReferences(after);
    std::vector<ObjectId> moved;
    for (const Shared<Object>& object : mended.objects)
        if (holdersOf(*object) != holdersOf(after.at(object->id)))
            moved.push_back(object->id);
    std::ranges::stable_sort(moved, {}, [&](ObjectId id) { return mended.depthOf(id); });
    for (const ObjectId id : moved)
        mended = withPoseKept(before, std::move(mended), id);
    return mended;
}

} // namespace marey
