#include "core/animation/planting.h"

#include "core/cleanup/feet.h"
#include "core/cleanup/samples.h"
#include "core/figure/legs.h"
#include "core/math/splines.h"

namespace marey {

namespace {

/// A foot in the scene.
struct Foot {
    Vec3 heel;
    Vec3 toBall;
};

class FootPlanter {
public:
    FootPlanter(const Rig& rig, const PlantingSource& source, int side) : rig_(rig), source_(source), side_(side) {}

    FootTarget targetAt(std::span<const Stance> stances, double time) const {
        const auto next = std::ranges::upper_bound(stances, time + timeTolerance, {},
                                                   [](const Stance& stance) { return stance.span.start; });
        const Stance* last = next == stances.begin() ? nullptr : &*(next - 1);
        const Affine toTake = source_.toScene(time).inverse();
        if (last && last->span.contains(time)) {
            const Foot foot = heldAt(*last, time);
            return {toTake * foot.heel, toTake.linear() * foot.toBall};
        }
        // In the air, what the stances on either side add to the free foot fades from one to the other.
        const double ease =
            last && next != stances.end() ? std::min(next->span.start - last->span.end, longestEase) : longestEase;
        Foot foot = freeAt(time);
        double planted = 0;
        double edgeHeight = -limits::magnitude;
        const auto fadeOut = [&](const Stance& stance, double edge) {
            const double part = easeInOut(1 - std::abs(time - edge) / ease);
            edgeHeight = std::max(edgeHeight, baseHeightAt(edge));
            if (part == 0)
                return;
            const Foot held = heldAt(stance, edge);
            const Foot free = freeAt(edge);
            foot.heel += part * (held.heel - free.heel);
            foot.toBall =
                fromRotationVector(part * rotationVector(rotationBetween(free.toBall, held.toBall))) * foot.toBall;
            planted = std::max(planted, easeInOut(1 - std::abs(time - edge) / defaultFootEase));
        };
        if (last)
            fadeOut(*last, last->span.end);
        if (next != stances.end())
            fadeOut(*next, next->span.start);
        // A layer that lowers the hips in mid-swing must not take the foot through the floor.
        const Vec3 heel = toTake * foot.heel;
        const double lift = std::max(std::min(baseHeightAt(time), edgeHeight) - rig_.up().dot(heel), 0.0);
        return {heel + (1 - planted) * lift * rig_.up(), toTake.linear() * foot.toBall, planted};
    }

private:
    /// Seconds.
    static constexpr double longestEase = 0.7;
    static constexpr double settling = 0.3;

    /// In the take's space.
    Foot footIn(const Pose& pose) const {
        const Leg& leg = rig_.legs()[side_];
        const Vec3 heel = jointWorld(rig_.skeleton(), pose, leg.limb.end).translation();
        return {heel, jointWorld(rig_.skeleton(), pose, leg.ball).translation() - heel};
    }

    double baseHeightAt(double time) const { return rig_.up().dot(footIn(source_.base(time)).heel); }

    Foot freeAt(double time) const {
        const Foot foot = footIn(source_.layered(time));
        const Affine toScene = source_.toScene(time);
        return {toScene * foot.heel, toScene.linear() * foot.toBall};
    }

    /// The foot rolls as it does in the base, about whichever of its points is planted, and lies still while both are.
    Foot heldAt(const Stance& stance, double time) const {
        const auto isBall = [](const Contact& contact) { return static_cast<int>(contact.point) % 2 == 1; };
        Contact pivot = stance.contacts.front();
        const double landed = pivot.span.start + std::min(pivot.span.length() / 2, settling);
        const Foot base = footIn(source_.base(landed));
        const Foot layered = footIn(source_.layered(landed));
        const auto pointOf = [&](const Foot& foot) -> Vec3 {
            return isBall(pivot) ? foot.heel + foot.toBall : foot.heel;
        };
        const Affine toScene = source_.toScene(landed);
        Vec3 pin = toScene * (rig_.level(pointOf(layered)) + rig_.up() * rig_.up().dot(pointOf(base)));
        Mat3 turn = toScene.linear() *
                    Eigen::AngleAxisd(rig_.bearingOf(layered.toBall) - rig_.bearingOf(base.toBall), rig_.up());
        const auto rolledAt = [&](double moment) -> Vec3 { return turn * footIn(source_.base(moment)).toBall; };

        for (const Contact& contact : std::span(stance.contacts).subspan(1)) {
            if (contact.span.start > time)
                break;
            const Vec3 flat = rolledAt(contact.span.start);
            const double lifted = std::min({pivot.span.end, contact.span.end, time});
            turn = rotationBetween(rolledAt(lifted), flat) * turn;
            if (contact.span.end <= pivot.span.end)
                continue;
            pin += (static_cast<int>(isBall(contact)) - static_cast<int>(isBall(pivot))) * flat;
            pivot = contact;
        }
        const Vec3 toBall = rolledAt(time);
        return {isBall(pivot) ? pin - toBall : pin, toBall};
    }

    const Rig& rig_;
    const PlantingSource& source_;
    int side_;
};

} // namespace

Stances stancesOf(const Contacts& contacts) {
    // A foot cannot take a step in less time than this.
    constexpr double shortestSwing = 0.1;
    Stances stances;
    for (const Contact& contact : contacts) {
        std::vector<Stance>& own = stances[sideOf(contact.point)];
        if (own.empty() || contact.span.start > own.back().span.end + shortestSwing) {
            own.push_back({contact.span, {contact}});
            continue;
        }
        Stance& stance = own.back();
        TimeSpan& latest =
            std::ranges::max_element(stance.contacts, {}, [](const Contact& one) { return one.span.end; })->span;
        latest.end = std::max(latest.end, contact.span.start);
        stance.contacts.push_back(contact);
        stance.span.end = std::max(stance.span.end, contact.span.end);
    }
    return stances;
}

Pose withFeetPlanted(const Rig& rig, const Stances& stances, const PlantingSource& source, double time) {
    if (rig.legs().empty())
        return source.layered(time);
    const Poser poser(rig.skeleton(), source.layered(time));
    const auto reachOf = [&](int side) {
        return LegReach(rig, side, poser, FootPlanter(rig, source, side).targetAt(stances[side], time));
    };
    const std::array legs{reachOf(0), reachOf(1)};
    // A little more than either leg needs, so that the hips do not jerk where one takes over from the other.
    const double sink = std::cbrt(std::pow(legs[0].sinkNeeded(), 3) + std::pow(legs[1].sinkNeeded(), 3));
    return withLegsReaching(rig, poser, legs, sink);
}

} // namespace marey
