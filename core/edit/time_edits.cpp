#include "core/edit/time_edits.h"

#include "core/animation/motion.h"
#include "core/edit/character/strip_edits.h"
#include "core/edit/edits.h"
#include "core/edit/lane_edits.h"
#include "core/scene/routes.h"

#include <ranges>

namespace marey {

namespace {

/// Frames that come or go, and what that does to a scene time.
class Gap {
public:
    /// A negative count removes.
    Gap(double rate, int frame, int count) : rate_(rate), frame_(frame), count_(count) {}

    double start() const { return frame_ / rate_; }

    /// Before the change; the same as the start for an insertion.
    double end() const { return (frame_ - std::min(count_, 0)) / rate_; }

    bool precedes(double time) const { return time > end() - timeTolerance; }

    bool follows(double time) const { return time < start() - timeTolerance; }

    bool swallows(double time) const { return !precedes(time) && !follows(time); }

    /// A time that was on a frame is on one again, exactly.
    double operator()(double time) const {
        if (!precedes(time))
            return follows(time) ? time : start();
        const double frame = std::round(time * rate_);
        return time == frame / rate_ ? (frame + count_) / rate_ : time + count_ / rate_;
    }

    /// An end on the gap's start stays before it.
    TimeSpan operator()(TimeSpan span) const {
        return {(*this)(span.start), follows(span.end - 2 * timeTolerance) ? span.end : (*this)(span.end)};
    }

private:
    double rate_;
    int frame_;
    int count_;
};

/// Without the last digits, in which a change and its reverse would differ.
double tidied(double number) {
    return std::round(number * 1e10) / 1e10;
}

/// With as many of these points untimed as would be reached at their times anyway.
Route withoutNeedlessTimes(const Route& route, Transport transport, std::span<const int> points) {
    for (unsigned freed = (1U << points.size()) - 1; freed > 0; --freed) {
        Route plain = route;
        for (std::size_t index = 0; index < points.size(); ++index)
            if (((freed >> index) & 1) != 0)
                std::tie(plain.points[points[index]].timed, plain.points[points[index]].time) = std::pair(false, 0.0);
        const Journey journey(plain, transport);
        if (std::ranges::all_of(points, [&](int point) {
                return std::abs(journey.stayAt(point).start - route.points[point].time) < timeTolerance;
            }))
            return plain;
    }
    return route;
}

/// Its points' times follow the gap. Those on either side of it are timed, unless they keep their times without that.
Route routeOverGap(const OwnedRoute& owned, const Gap& gap) {
    const std::shared_ptr<const Journey> journey = owned.journey();
    const auto stayOf = [&](int point) {
        return TimeSpan{owned.start + journey->stayAt(point).start, owned.start + journey->stayAt(point).end};
    };
    Route route = owned.route;
    int before = -1;
    int after = route.size();
    for (int index = route.size() - 1; index >= 0; --index) {
        RoutePoint& point = route.points[index];
        const TimeSpan stay = stayOf(index);
        point.time = point.timed ? tidied(gap(owned.start + point.time) - owned.start) : point.time;
        point.timed = point.timed && !gap.swallows(stay.start);
        point.wait = point.wait > 0 ? tidied(gap(stay.end) - gap(stay.start)) : 0;
        after = gap.precedes(stay.start) ? index : after;
        before = gap.follows(stay.start) ? std::max(before, index) : before;
    }
    const bool onlyWaits = before >= 0 && gap.precedes(stayOf(before).end);
    std::vector<int> pins;
    if (!onlyWaits && after < route.size())
        pins = before > 0 ? std::vector{before, after} : std::vector{after};
    for (const int pin : pins)
        std::tie(route.points[pin].timed, route.points[pin].time) =
            std::pair(true, tidied(gap(stayOf(pin).start) - owned.start));
    for (int index = 0; index < route.size(); ++index)
        if (RoutePoint& point = route.points[index]; point.timed)
            point.time = std::max(point.time, roomForArrival(route, index).start);
    return withoutNeedlessTimes(route, owned.transport(), pins);
}

/// Whether it is still on its way where its clip ends, so that more of it means more steps.
bool walksOn(const std::shared_ptr<const Rig>& rig, const Strip& strip) {
    const std::shared_ptr<const Motion> motion = Motion::of(rig, strip);
    return strip.loopsAt(Looping::End) || (motion->cycle() && !motion->endsInStop());
}

/// A walk gets more steps or fewer; anything else plays slower or faster.
Strip resizedStrip(const std::shared_ptr<const Rig>& rig, Strip strip, double length) {
    if (!walksOn(rig, strip)) {
        strip.speed = std::clamp(tidied(strip.speed * strip.length / length), Strip::slowest, Strip::fastest);
    } else if (const double room = strip.clipSpan().end - strip.start + timeTolerance;
               length > room || strip.length > room) {
        strip.looping = loopingOf(strip.loopsAt(Looping::Start), length > room);
    }
    strip.length = length;
    return strip;
}

Strips stripsOverGap(const Object& object, LayerId layer, const Gap& gap) {
    Strips strips;
    for (Strip strip : stripsOf(object, layer)) {
        const TimeSpan span = strip.span();
        const TimeSpan now = gap(span);
        const bool changes = std::abs(now.length() - span.length()) > timeTolerance;
        if (changes && now.length() < Strip::shortest)
            continue;
        if (changes && gap.swallows(span.start))
            strip = partedStrip(strip, gap.end(), gap.end())[1];
        else if (changes && gap.swallows(span.end))
            strip = partedStrip(strip, gap.start(), gap.start())[0];
        else if (changes && strip.isRoute())
            strip = routeStrip(strip, routeOverGap({{object.id, layer, 0}, strip.route, strip.start}, gap));
        else if (changes)
            strip = resizedStrip(rigOf(object), strip, now.length());
        strip.start = now.start;
        strips.push_back(std::move(strip));
    }
    return strips;
}

Scene withStripsOverGap(Scene scene, ObjectId id, const Gap& gap) {
    const Object before = scene.at(id);
    std::vector layers{LayerId::Base};
    std::ranges::transform(characterOf(before).layers, std::back_inserter(layers), &Layer::id);
    for (const LayerId layer : layers) {
        const Strips old = stripsOf(before, layer);
        const Strips strips = stripsOverGap(before, layer, gap);
        if (strips == old)
            continue;
        if (layer == LayerId::Base && characterOf(before).strips->empty() && gap.precedes(old[0].start)) {
            scene = editObject(scene, id, [&](Object& object) {
                std::get<Character>(object.data).start += strips[0].start - old[0].start;
            });
            continue;
        }
        // A take needs keeping as a clip only if it no longer plays.
        const std::vector<Clip> clips = scene.clips;
        scene = withStrips(scene, {id, layer}, strips);
        if (strips.size() == old.size())
            scene.clips = clips;
    }
    return scene;
}

void moveSwarm(Swarm& swarm, const Gap& gap, double rate) {
    swarm.flight.startTime = gap(swarm.flight.startTime);
    if (!swarm.flight.spansScene)
        swarm.flight.endTime = std::max(gap(TimeSpan{0, swarm.flight.endTime}).end, swarm.flight.startTime + 1 / rate);
    for (Transition& transition : swarm.directions.transitions)
        if (transition.cue == Cue::At)
            transition.frame = tidied(gap(transition.frame / rate) * rate);
    if (swarm.frozen->poses.empty())
        return;
    Flight flight = *swarm.frozen;
    std::vector<double> times = *flight.times;
    std::ranges::transform(times, times.begin(), gap);
    flight.times = std::move(times);
    swarm.frozen = std::move(flight);
}

/// All but its strips. It has no keys within the gap.
Object movedOverGap(Object object, const Gap& gap, double rate) {
    for (auto& [id, track] : object.tracks) {
        if (id.isOfTake() || !gap.precedes(track.times->back()))
            continue;
        std::vector<double> times = *track.times;
        std::ranges::transform(times, times.begin(), gap);
        track.times = std::move(times);
    }
    for (Attachment& attachment : object.attachments)
        std::tie(attachment.start, attachment.end) = std::pair(gap(attachment.start), gap(attachment.end));
    std::erase_if(object.attachments, [](const Attachment& one) { return one.end - one.start < timeTolerance; });
    if (!object.route.empty())
        object.route = routeOverGap({{object.id}, object.route, 0}, gap);
    if (auto* swarm = std::get_if<Swarm>(&object.data))
        moveSwarm(*swarm, gap, rate);
    // One that begins before the gap plays on, as music should.
    if (auto* sound = std::get_if<Sound>(&object.data)) {
        if (gap.swallows(sound->start))
            *sound = sound->trimmed({gap.end(), sound->span().end});
        sound->start = gap(sound->start);
    }
    return object;
}

/// The keys, poses, markers, cuts and sounds that lie within the gap. The last such cut begins the shot after it.
LaneSelection swallowedItems(const Scene& scene, const Gap& gap) {
    LaneSelection items;
    for (const Lane& lane : lanesIn(scene, {})) {
        const LaneKind kind = lane.address.kind;
        const bool counts =
            kind == LaneKind::Keys ? !lane.address.track.isOfTake() : laneTypeOf(kind).goesWithRemovedTime;
        int end = lane.firstFrom(gap.end());
        if (kind == LaneKind::Cuts && end == lane.firstAfter(gap.end()))
            --end;
        for (int item = lane.firstFrom(gap.start()); counts && item < end && !scene.isLocked(lane.address.object);
             ++item)
            if (lane.spanOf(item).end < gap.end() + Sound::shortest)
                items[lane.address].add(item);
    }
    return items;
}

/// Takes out the markers on the beats of a sound that the gap does not move.
std::vector<TimeMarker> takeStayingMarkers(Scene& scene, const Gap& gap) {
    const auto moves = [&](const TimeMarker& marker) {
        const Object* object = scene.find(marker.sound.object);
        const Sound* sound = object ? object->as<Sound>() : nullptr;
        const bool isHeard =
            sound && (sound->playsThroughEdit || marker.time < sound->span().end + scene.settings.timeOf(1));
        return !isHeard || (!gap.follows(sound->start) && !scene.isLocked(object->id));
    };
    const auto rest = std::ranges::stable_partition(scene.markers, moves);
    std::vector<TimeMarker> staying(rest.begin(), rest.end());
    scene.markers.erase(rest.begin(), rest.end());
    return staying;
}

/// One that would share a moment with another stands a hair after it, on the same frame.
void putMarkersBack(Scene& scene, const std::vector<TimeMarker>& markers) {
    std::ranges::copy(markers, std::back_inserter(scene.markers));
    std::ranges::stable_sort(scene.markers, {}, &TimeMarker::time);
    for (std::size_t index = 1; index < scene.markers.size(); ++index)
        if (const double before = scene.markers[index - 1].time; scene.markers[index].time <= before + timeTolerance)
            scene.markers[index].time = before + 10 * timeTolerance;
}

Scene withGap(Scene before, int frame, int count) {
    const Gap gap(before.settings.rate, frame, count);
    const std::vector<TimeMarker> beats = takeStayingMarkers(before, gap);
    Scene scene = count < 0 ? deleteItems(before, swallowedItems(before, gap)).scene : before;
    for (const ObjectId id : scene.idsWhere([&](const Object& object) { return !before.isLocked(object.id); })) {
        scene.replace(movedOverGap(scene.at(id), gap, before.settings.rate));
        if (isCharacter(scene.at(id)))
            scene = withStripsOverGap(std::move(scene), id, gap);
    }
    for (Cut& cut : scene.cuts)
        cut.time = gap(cut.time);
    for (TimeMarker& marker : scene.markers)
        marker.time = gap(marker.time);
    putMarkersBack(scene, beats);
    for (ExtraShot& shot : scene.extraShots)
        shot.span = gap(shot.span);
    std::erase_if(scene.extraShots, [](const ExtraShot& shot) { return shot.span.length() < timeTolerance; });
    scene.settings.frames = before.settings.frames + count;
    return scene;
}

} // namespace

Scene withTimeInserted(const Scene& scene, int frame, int count) {
    if (frame > scene.settings.frames || count > limits::frames - scene.settings.frames)
        throw Error(Tr::tr("Time can be inserted before the frames 0 to %1, and a scene holds at most %2.")
                        .arg(scene.settings.frames)
                        .arg(limits::frames));
    return withGap(scene, frame, count);
}

double timeAfterGap(const SceneSettings& settings, int frame, int count, double time) {
    return Gap(settings.rate, frame, count)(time);
}

Scene withTimeRemoved(const Scene& scene, int frame, int count) {
    checkRange({frame, frame + count - 1}, scene.settings.frames);
    if (count == scene.settings.frames)
        throw Error(Tr::tr("A scene keeps at least one frame."));
    return withGap(scene, frame, -count);
}

} // namespace marey
