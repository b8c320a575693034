#include "core/cleanup/feet.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/cleanup/samples.h"
#include "core/skeleton/poser.h"

namespace marey {

namespace {

/// Units a second, in a straight line from the first of some frames to the last.
double speedOver(std::span<const Vec3> places, FrameRange frames, double rate) {
    return (places[frames.last] - places[frames.first]).norm() * rate / std::max(frames.count() - 1, 1);
}

} // namespace

Footprints::Footprints(const Take& take) : take_(take), anatomy_(*take.skeleton), leg_(legLength(take, anatomy_)) {
    const FrameRange frames = Scope{}.framesOf(take);
    const auto& [left, right] = anatomy_.sides;
    if (!left.leg || !right.leg)
        throw Error(Tr::tr("No feet were found. Name the legs' joints in the Body Parts dialog."));
    joints_ = {left.leg->end, left.ball, right.leg->end, right.ball};
    const std::array feet{footJointsOf(*take.skeleton, *left.leg), footJointsOf(*take.skeleton, *right.leg)};
    const PoseSampler sampler = take.sampler();
    const Vec3 up = upOf(take);
    for (int frame = 0; frame <= frames.last; ++frame) {
        const std::vector<Affine> world = sampler.worldAt(frame / take.rate);
        hips_.emplace_back(world[anatomy_.hips].translation());
        for (std::size_t point = 0; point < joints_.size(); ++point) {
            const double height = up.dot(paths_[point].emplace_back(
                world[joints_[point] < 0 ? joints_[point - 1] : joints_[point]].translation()));
            lowest_[point] = frame == 0 ? height : std::min(lowest_[point], height);
        }
        for (std::size_t side = 0; side < 2; ++side) {
            double& sole = soles_[side].emplace_back(up.dot(paths_[2 * side].back()));
            for (const int joint : feet[side])
                sole = std::min(sole, up.dot(world[joint].translation()));
        }
    }
}

FrameRange Footprints::framesAround(int frame, double seconds) const {
    const int reach = std::max(roundToInt(seconds * take_.rate), 1);
    return {std::max(frame - reach, 0), std::min(frame + reach, countOf(hips_) - 1)};
}

bool Footprints::isStill(FootPoint point, int frame) const {
    const auto speed = [&](const std::vector<Vec3>& places, double seconds) {
        return speedOver(places, framesAround(frame, seconds), take_.rate);
    };
    return speed(pathOf(point), 0.025) < 0.18 * leg_ + 0.16 * speed(hips_, 0.25);
}

bool Footprints::isLow(FootPoint point, int frame) const {
    // The ground is the lowest that either foot comes nearby in time.
    const Vec3 up = upOf(take_);
    double ground = up.dot(pathOf(point)[frame]);
    const FrameRange nearby = framesAround(frame, 0.6);
    for (int other = nearby.first; other <= nearby.last; other += nearby.count() / 32 + 1)
        ground = std::min({ground, up.dot(pathOf(point)[other]), up.dot(pathOf(twinOf(point))[other])});
    return up.dot(pathOf(point)[frame]) < ground + 0.15 * leg_;
}

bool Footprints::bearsWeight(FootPoint point, FrameRange frames) const {
    constexpr double longEnough = 0.1;
    const int other = 1 - sideOf(point);
    int alone = 0;
    for (int frame = frames.first; frame <= frames.last; ++frame)
        alone += !isStill(heelOf(other), frame) && !isStill(ballOf(other), frame) &&
                         upOf(take_).dot(hips_[frame] - pathOf(point)[frame]) > 0.6 * leg_
                     ? 1
                     : 0;
    return alone >= std::max(longEnough * take_.rate, 0.15 * frames.count());
}

std::vector<bool> Footprints::plantedFrames(FootPoint point) const {
    std::vector<bool> planted(hips_.size());
    for (int frame = 0; frame < countOf(planted); ++frame)
        planted[frame] = isStill(point, frame);
    // On a stair a foot is not the lowest, but it carries the body while the other one swings.
    for (const FrameRange run : runsOf(planted))
        if (!bearsWeight(point, run))
            for (int frame = run.first; frame <= run.last; ++frame)
                planted[frame] = isLow(point, frame);
    return planted;
}

TimeSpan Footprints::lowestPart(const Contact& contact) const {
    FrameRange frames = take_.framesOf(contact.span);
    const auto height = [&, up = upOf(take_)](int frame) { return up.dot(pathOf(contact.point)[frame]); };
    std::vector<double> heights(frames.count());
    for (int index = 0; index < frames.count(); ++index)
        heights[index] = height(frames.first + index);
    const double median = medianOf(std::move(heights));
    // On a step or a stone, a foot rolls over the edge that it stands on, and rises a little as it does.
    const double slack =
        (median < lowest_[static_cast<std::size_t>(contact.point)] + 0.2 * leg_ ? 0.008 : 0.025) * leg_;
    while (height(frames.first) > median + 0.008 * leg_)
        ++frames.first;
    while (height(frames.last) > median + slack)
        --frames.last;
    return {frames.first / take_.rate, frames.last / take_.rate};
}

Contacts Footprints::detectContacts() const {
    constexpr double shortest = 0.06;
    Contacts found;
    for (std::size_t index = 0; index < joints_.size(); ++index) {
        const auto point = static_cast<FootPoint>(index);
        Contacts own;
        for (const FrameRange run : joints_[index] < 0 ? std::vector<FrameRange>() : runsOf(plantedFrames(point))) {
            if (!own.empty() && run.first / take_.rate - own.back().span.end < shortest)
                own.back().span.end = run.last / take_.rate;
            else
                own.push_back({point, {run.first / take_.rate, run.last / take_.rate}});
        }
        for (Contact& contact : own)
            contact.span = lowestPart(contact);
        std::ranges::copy_if(own, std::back_inserter(found),
                             [](const Contact& contact) { return contact.span.length() >= shortest; });
    }
    return tidiedContacts(std::move(found));
}

bool Footprints::isHandover(FrameRange gap) const {
    constexpr double longestSeconds = 0.16;
    // People break into a run at a Froude number of a half, whatever their size.
    constexpr double fastestWalk = 0.45;
    const double speed = speedOver(hips_, framesAround((gap.first + gap.last) / 2, 0.25), take_.rate);
    return gap.last - gap.first <= longestSeconds * take_.rate &&
           speed * speed * take_.metresPerUnit < fastestWalk * earthGravity * leg_;
}

void Footprints::bridge(Contact& leaving, Contact& landing) const {
    const FrameRange gap{take_.framesOf(leaving.span).last, take_.framesOf(landing.span).first};
    const auto stray = [&](const Contact& contact, int from, int to) {
        return (pathOf(contact.point)[to] - pathOf(contact.point)[from]).norm();
    };
    // A point that is stopped more abruptly than this jolts the knee.
    const double mostStray = 0.02 * leg_;
    FrameRange open = gap;
    while (open.first < open.last) {
        const double left = stray(leaving, gap.first, open.first + 1);
        const double landed = stray(landing, gap.last, open.last - 1);
        if (std::min(left, landed) > mostStray)
            break;
        if (left < landed)
            ++open.first;
        else
            --open.last;
    }
    leaving.span.end = open.first / take_.rate;
    landing.span.start = open.last / take_.rate;
}

Contacts Footprints::handedOver(Contacts contacts) const {
    std::ranges::sort(contacts, {}, [](const Contact& contact) { return contact.span.start; });
    Contact* latest = nullptr;
    for (Contact& contact : contacts) {
        if (latest && sideOf(latest->point) != sideOf(contact.point) && latest->span.end < contact.span.start &&
            isHandover({take_.framesOf(latest->span).last, take_.framesOf(contact.span).first}))
            bridge(*latest, contact);
        if (!latest || contact.span.end > latest->span.end)
            latest = &contact;
    }
    return tidiedContacts(std::move(contacts));
}

Contacts Footprints::contacts() const {
    if (take_.contacts.empty())
        return detectContacts();
    Contacts own = retimedContacts(take_.contacts, std::identity(), {0, take_.range().last / take_.rate});
    std::erase_if(own, [&](const Contact& contact) { return jointOf(contact.point) < 0; });
    return own;
}

double Footprints::slideOf(const Contact& contact) const {
    const FrameRange frames = take_.framesOf(contact.span);
    const std::vector<Vec3>& path = pathOf(contact.point);
    double farthest = 0;
    for (int frame = frames.first; frame <= frames.last; ++frame)
        farthest = std::max(farthest, (path[frame] - path[frames.first]).norm());
    return 1000 * take_.metresPerUnit * farthest;
}

bool Footprints::climbs() const {
    Box levels;
    for (const Contact& contact : contacts())
        levels.extend(Vec3::Constant(soles_[sideOf(contact.point)][take_.framesOf(contact.span).first]));
    return !levels.isEmpty() && levels.sizes().x() > 0.2 * leg_;
}

double Footprints::floorLevel() const {
    std::vector<double> levels;
    for (const Contact& contact : contacts())
        for (int frame = take_.framesOf(contact.span).first; frame <= take_.framesOf(contact.span).last; ++frame)
            levels.push_back(soles_[sideOf(contact.point)][frame]);
    if (levels.empty())
        return std::min(std::ranges::min(soles_[0]), std::ranges::min(soles_[1]));
    // Low in the list, because a figure may spend much of its time on stairs.
    const auto chosen = levels.begin() + countOf(levels) / 5;
    std::ranges::nth_element(levels, chosen);
    return *chosen;
}

std::vector<int> footJointsOf(const Skeleton& skeleton, const Limb& leg) {
    std::vector<int> joints;
    for (int joint = leg.extremity(); joint < skeleton.size(); ++joint)
        if (isAtOrBelow(skeleton, joint, leg.extremity()))
            joints.push_back(joint);
    return joints;
}

std::vector<FrameRange> runsOf(const std::vector<bool>& frames) {
    std::vector<FrameRange> runs;
    for (int frame = 0; frame < countOf(frames); ++frame) {
        if (frames[frame] && (frame == 0 || !frames[frame - 1]))
            runs.push_back({frame, frame});
        if (frames[frame])
            runs.back().last = frame;
    }
    return runs;
}

Contacts splicedContacts(const Take& take, FrameRange frames, Contacts inside) {
    for (const TimeSpan outside :
         {TimeSpan{0, frames.first / take.rate}, TimeSpan{frames.last / take.rate, limits::time}})
        std::ranges::copy(retimedContacts(take.contacts, std::identity(), outside), std::back_inserter(inside));
    return tidiedContacts(std::move(inside));
}

Take withDetectedContacts(const Take& source, const Scope& scope) {
    const FrameRange frames = scope.framesOf(source);
    const TimeSpan span{frames.first / source.rate, frames.last / source.rate};
    Take take = source;
    take.contacts = retimedContacts(Footprints(source).detectContacts(), std::identity(), span);
    if (take.contacts.empty())
        throw Error(Tr::tr("No foot stands still on these frames, so there is no contact."));
    take.contacts = splicedContacts(source, frames, take.contacts);
    return take;
}

Take onFloor(const Take& source, const Scope& scope) {
    const FrameRange frames = scope.framesOf(source);
    const Vec3 lift = -Footprints(trimmedTake(source, frames)).floorLevel() * upOf(source);
    const int root = travellingJoint(*source.skeleton);
    return reposedTake(source, frames, [&](Poser& poser, int /*frame*/) { poser.moveBy(root, lift); });
}

} // namespace marey
