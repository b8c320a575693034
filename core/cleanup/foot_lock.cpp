#include "core/base/error.h"
#include "core/base/text.h"
#include "core/cleanup/feet.h"
#include "core/cleanup/samples.h"
#include "core/math/splines.h"
#include "core/skeleton/poser.h"

namespace marey {

namespace {

/// Where one foot's heel and ball must be on every frame.
class FootPlan {
public:
    FootPlan(const Take& take, const Footprints& prints, int side, const Contacts& contacts, double ease)
        : leg_(prints.anatomy().sides[side].leg.value_or(Limb{})), ball_(prints.anatomy().sides[side].ball),
          hinge_(hingeOf(take, prints.anatomy(), leg_)),
          paths_{prints.pathOf(heelOf(side)), prints.pathOf(ballOf(side))},
          pins_{SparsePath(paths_[0].size()), SparsePath(paths_[0].size())} {
        for (const Contact& contact : contacts)
            if (sideOf(contact.point) == side)
                pin(static_cast<int>(contact.point) % 2, take.framesOf(contact.span));
        blend(ease);
    }

    /// How far the hips must sink for the leg to reach. A held leg stays a little bent: near straight, a millimetre
    /// is several degrees at the knee, and that is what pops.
    double dropNeeded(const Poser& poser, int frame, const Vec3& up) const {
        const Vec3 hip = poser.position(leg_.upper);
        const Vec3 knee = poser.position(leg_.middle);
        const Vec3 ankle = poser.position(leg_.end);
        const double bent = 0.993 * ((hip - knee).norm() + (knee - ankle).norm());
        const double allowed = std::lerp(std::max((hip - ankle).norm(), bent), bent, held_[frame].x());
        const Vec3 way = hip - paths_[0][frame] - shifts_[frame];
        const double aside = (way - up * up.dot(way)).squaredNorm();
        return std::max(up.dot(way) - std::sqrt(std::max(allowed * allowed - aside, 0.4 * allowed * allowed)), 0.0);
    }

    void pose(Poser& poser, int frame) const {
        const Quat turn = fromRotationVector(turns_[frame]);
        const Quat rotation = turn * poser.rotation(leg_.extremity());
        const Vec3 foot = turn * (paths_[1][frame] - paths_[0][frame]);
        poser.reach(leg_, hinge_, paths_[0][frame] + shifts_[frame]);
        poser.turnTo(leg_.extremity(), rotation);
        if (ball_ >= 0)
            poser.aim(leg_.extremity(), ball_, foot);
    }

private:
    /// A point that lands while the other is planted goes a foot's length from it; any other, to its mean place.
    void pin(int point, FrameRange frames) {
        const std::optional<Vec3> other = pins_[1 - point][frames.first];
        Vec3 sum = Vec3::Zero();
        for (int frame = frames.first; frame <= frames.last && (!other || pins_[1 - point][frame]); ++frame)
            sum += paths_[point][frame] - (other ? paths_[1 - point][frame] : Vec3::Zero());
        const double length = (paths_[0][frames.first] - paths_[1][frames.first]).norm();
        const Vec3 place = other ? Vec3(*other + length * sum.normalized()) : Vec3(sum / frames.count());
        std::fill_n(pins_[point].begin() + frames.first, frames.count(), place);
    }

    void blend(double ease) {
        SparsePath known(paths_[0].size());
        const auto foot = [&](std::size_t frame) -> Vec3 { return paths_[1][frame] - paths_[0][frame]; };
        for (std::size_t frame = 0; frame < known.size(); ++frame)
            if (const auto [heel, ball] = std::pair(pins_[0][frame], pins_[1][frame]); heel && ball)
                known[frame] = rotationVector(rotationBetween(foot(frame), *ball - *heel));
        turns_ = easedGaps(known, ease);
        for (std::size_t frame = 0; frame < known.size(); ++frame) {
            if (const std::optional<Vec3>& heel = pins_[0][frame])
                known[frame] = *heel - paths_[0][frame];
            else if (const std::optional<Vec3>& ball = pins_[1][frame])
                known[frame] = *ball - fromRotationVector(turns_[frame]) * foot(frame) - paths_[0][frame];
        }
        shifts_ = easedGaps(known, ease);
        for (std::optional<Vec3>& value : known)
            value = value ? std::optional<Vec3>(Vec3::UnitX()) : std::nullopt;
        held_ = easedGaps(known, ease);
    }

    Limb leg_;
    int ball_;
    Vec3 hinge_;
    /// Of the heel, then of the ball.
    std::array<std::vector<Vec3>, 2> paths_;
    std::array<SparsePath, 2> pins_;
    /// What is added to the foot's rotation and to the ankle's position.
    std::vector<Vec3> turns_;
    std::vector<Vec3> shifts_;
    /// X goes from 0 for a free foot to 1 for a planted one.
    std::vector<Vec3> held_;
};

/// A foot is in scope if any joint of its leg is.
Contacts contactsInScope(const Take& take, const Footprints& prints, const Scope& scope) {
    const FrameRange frames = scope.framesOf(take);
    Contacts contacts =
        retimedContacts(prints.contacts(), std::identity(), {frames.first / take.rate, frames.last / take.rate});
    std::erase_if(contacts, [&](const Contact& contact) {
        const int hip = prints.anatomy().sides[sideOf(contact.point)].leg.value_or(Limb{}).upper;
        return prints.jointOf(contact.point) < 0 ||
               (!scope.hasJoint(hip) &&
                std::ranges::none_of(scope.joints, [&](int joint) { return isBelow(*take.skeleton, joint, hip); }));
    });
    if (contacts.empty())
        throw Error(Tr::tr("No foot stands still on these frames, so there is no contact."));
    return contacts;
}

/// `slipping` gets the contacts that could not be held.
Take lockedOnce(const Take& source, double easeSeconds, const Scope& scope, Contacts& slipping) {
    const Footprints prints(source);
    const Contacts contacts = contactsInScope(source, prints, scope);
    const double ease = std::max(easeSeconds * source.rate, 1.0);
    const std::array<FootPlan, 2> plans{{{source, prints, 0, contacts, ease}, {source, prints, 1, contacts, ease}}};
    const Vec3 up = upOf(source);
    std::vector<double> needs(source.frameCount());
    for (int frame = 0; frame < countOf(needs); ++frame) {
        const Poser poser(source, frame / source.rate);
        needs[frame] = std::max(plans[0].dropNeeded(poser, frame, up), plans[1].dropNeeded(poser, frame, up));
    }
    const std::vector<double> drops = smoothCover(needs, roundToInt(ease / 2));
    const int root = travellingJoint(*source.skeleton);
    Take locked = reposedTake(source, source.range(), [&](Poser& poser, int frame) {
        poser.moveBy(root, -drops[frame] * up);
        for (const FootPlan& plan : plans)
            plan.pose(poser, frame);
    });
    locked.contacts = prints.contacts();
    const Footprints result(locked);
    std::ranges::copy_if(contacts, std::back_inserter(slipping),
                         [&](const Contact& contact) { return result.slideOf(contact) >= 1; });
    return locked;
}

} // namespace

Take withLockedFeet(const Take& source, double easeSeconds, const Scope& scope) {
    for (Take take = source;;) {
        Contacts slipping;
        Take locked = lockedOnce(take, easeSeconds, scope, slipping);
        if (slipping.empty())
            return locked;
        // A detected contact that no leg can hold was a wrong guess; one that the user keeps is theirs to correct.
        take.contacts = locked.contacts;
        std::erase_if(take.contacts, [&](const Contact& contact) {
            return contact.point == slipping[0].point && contact.span.contains(slipping[0].span.start);
        });
        if (!source.contacts.empty() || take.contacts.empty())
            throw Error(Tr::tr("The leg cannot hold the contact on frames %1 to %2. Shorten it on the timeline.")
                            .arg(source.framesOf(slipping[0].span).first)
                            .arg(source.framesOf(slipping[0].span).last));
    }
}

} // namespace marey
