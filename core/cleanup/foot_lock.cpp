#include "core/base/error.h"
#include "core/base/text.h"
#include "core/cleanup/feet.h"
#include "core/cleanup/leg_fit.h"
#include "core/cleanup/samples.h"
#include "core/math/splines.h"
#include "core/skeleton/poser.h"

namespace marey {

namespace {

/// Whether contacts were detected, or are the user's.
enum class ContactsAre : std::uint8_t { Guesses, Given };

struct LockOptions {
    double easeSeconds = defaultFootEase;
    Scope scope{};
    ContactsAre origin = ContactsAre::Guesses;
    LockStyle style = LockStyle::RollFeet;
};

/// Where one foot's heel and ball must be on every frame.
class FootPlan {
public:
    FootPlan(const Take& take, const Footprints& prints, int side, const Contacts& contacts, double ease,
             LockStyle style)
        : style_(style), leg_(prints.anatomy().sides[side].leg.value_or(Limb{})),
          ball_(prints.anatomy().sides[side].ball), hinge_(hingeOf(take, prints.anatomy(), leg_)),
          paths_{prints.pathOf(heelOf(side)), prints.pathOf(ballOf(side))},
          pins_{SparsePath(paths_[0].size()), SparsePath(paths_[0].size())} {
        for (const Contact& contact : contacts)
            if (sideOf(contact.point) == side)
                pin(static_cast<int>(contact.point) % 2, take.framesOf(contact.span));
        blend(ease);
    }

    bool isHeld(int frame) const { return held_[frame].x() > 0; }

    PlannedLeg plannedOn(const Poser& poser, int frame) const {
        const Vec3 hip = poser.position(leg_.upper);
        const Vec3 knee = poser.position(leg_.middle);
        const Vec3 ankle = paths_[0][frame];
        const double straight = (hip - knee).norm() + (knee - ankle).norm();
        const Vec3 planned = ankle + shifts_[frame];
        return {.hip = hip,
                .ankle = planned,
                .ball = planned + fromRotationVector(turns_[frame]) * (paths_[1][frame] - ankle),
                .span = wantedSpan((hip - ankle).norm(), straight, held_[frame].x()),
                .straightSpan = straight,
                .freedom = freedomOn(frame)};
    }

    void pose(Poser& poser, int frame, const Vec3& ankle, const Quat& roll) const {
        const Quat planned = fromRotationVector(turns_[frame]);
        placeFoot(
            poser, leg_, ball_, hinge_,
            {ankle, planned * poser.rotation(leg_.extremity()), planned * (paths_[1][frame] - paths_[0][frame]), roll});
    }

private:
    double wantedSpan(double span, double straight, double held) const {
        if (const double bent = 0.993 * straight; style_ == LockStyle::SinkHips)
            return std::lerp(std::max(span, bent), bent, held);
        return unlockedSpan(span, straight, held);
    }

    FootFreedom freedomOn(int frame) const {
        if (pins_[0][frame] || !isHeld(frame))
            return FootFreedom::None;
        return pins_[1][frame] ? FootFreedom::RollsAboutBall : FootFreedom::Swings;
    }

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
        const auto filled = style_ == LockStyle::RollFeet ? smoothedGaps : easedGaps;
        SparsePath known(paths_[0].size());
        const auto foot = [&](std::size_t frame) -> Vec3 { return paths_[1][frame] - paths_[0][frame]; };
        for (std::size_t frame = 0; frame < known.size(); ++frame)
            if (const auto [heel, ball] = std::pair(pins_[0][frame], pins_[1][frame]); heel && ball)
                known[frame] = rotationVector(rotationBetween(foot(frame), *ball - *heel));
        turns_ = filled(known, ease);
        for (std::size_t frame = 0; frame < known.size(); ++frame) {
            if (const std::optional<Vec3>& heel = pins_[0][frame])
                known[frame] = *heel - paths_[0][frame];
            else if (const std::optional<Vec3>& ball = pins_[1][frame])
                known[frame] = *ball - fromRotationVector(turns_[frame]) * foot(frame) - paths_[0][frame];
        }
        shifts_ = filled(known, ease);
        for (std::optional<Vec3>& value : known)
            value = value ? std::optional<Vec3>(Vec3::UnitX()) : std::nullopt;
        held_ = easedGaps(known, ease);
    }

    LockStyle style_;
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

/// The fit of the legs to their plans, with the hips sunk where that is not enough.
std::vector<LegFit> fitsOf(const Take& take, const std::array<FootPlan, 2>& plans, double ease, LockStyle style) {
    std::vector<PlannedLegs> frames;
    for (int frame = 0; frame < take.frameCount(); ++frame) {
        const Poser poser(take, frame / take.rate);
        frames.push_back({{plans[0].plannedOn(poser, frame), plans[1].plannedOn(poser, frame)},
                          plans[0].isHeld(frame) || plans[1].isHeld(frame)});
    }
    std::vector<LegFit> fits =
        fitLegs(frames, take.rate, style == LockStyle::RollFeet ? LegFitting{} : LegFitting{.rounds = 0});
    sinkToReach(frames, fits, upOf(take), roundToInt(ease / 2), style);
    return fits;
}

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
Take lockedOnce(const Take& source, const LockOptions& options, Contacts& slipping) {
    const Footprints prints(source);
    const Contacts contacts = contactsInScope(source, prints, options.scope);
    const double ease = std::max(options.easeSeconds * source.rate, 1.0);
    const std::array<FootPlan, 2> plans{
        {{source, prints, 0, contacts, ease, options.style}, {source, prints, 1, contacts, ease, options.style}}};
    const std::vector<LegFit> fits = fitsOf(source, plans, ease, options.style);
    const int root = travellingJoint(*source.skeleton);
    Take locked = reposedTake(source, source.range(), [&](Poser& poser, int frame) {
        poser.moveBy(root, fits[frame].hips);
        for (int side = 0; side < 2; ++side)
            plans[side].pose(poser, frame, fits[frame].ankles[side], fits[frame].rolls[side]);
    });
    locked.contacts = prints.contacts();
    const Footprints result(locked);
    std::ranges::copy_if(contacts, std::back_inserter(slipping),
                         [&](const Contact& contact) { return result.slideOf(contact) >= 1; });
    return locked;
}

Take lockedWithoutSlips(const Take& source, const LockOptions& options) {
    for (Take take = source;;) {
        Contacts slipping;
        Take locked = lockedOnce(take, options, slipping);
        if (slipping.empty())
            return locked;
        // A detected contact that no leg can hold was a wrong guess; one that the user keeps is theirs to correct.
        take.contacts = locked.contacts;
        std::erase_if(take.contacts, [&](const Contact& contact) {
            return contact.point == slipping[0].point && contact.span.contains(slipping[0].span.start);
        });
        if (options.origin == ContactsAre::Given || take.contacts.empty())
            throw Error(Tr::tr("The leg cannot hold the contact on frames %1 to %2. Shorten it on the timeline.")
                            .arg(source.framesOf(slipping[0].span).first)
                            .arg(source.framesOf(slipping[0].span).last));
    }
}

} // namespace

Take withLockedFeet(const Take& source, double easeSeconds, const Scope& scope) {
    return lockedWithoutSlips(
        source, {easeSeconds, scope, source.contacts.empty() ? ContactsAre::Guesses : ContactsAre::Given});
}

Take withLockedSteps(Take source, LockStyle style) {
    const Footprints prints(source);
    source.contacts =
        style == LockStyle::RollFeet ? prints.handedOver(prints.detectContacts()) : prints.detectContacts();
    return lockedWithoutSlips(source, {.style = style});
}

} // namespace marey
