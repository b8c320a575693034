#include "core/edit/lane_types.h"

#include "core/edit/character/strip_lane.h"
#include "core/edit/marker_edits.h"
#include "core/edit/route/route_lanes.h"
#include "core/edit/sound_lane.h"
#include "core/scene/shots.h"

#include <QColor>

#include <algorithm>

namespace marey {

namespace {

template <class Data>
bool isOwnedBy(const Scene& scene, const LaneAddress& lane) {
    const Object* owner = scene.find(lane.object);
    return owner && owner->as<Data>();
}

/// A muted colour that tells one object from the next.
Vec3 colourFor(ObjectId id) {
    const QColor colour = QColor::fromHsv(static_cast<int>(id) % 360 * 97 % 360, 110, 105);
    return {colour.redF(), colour.greenF(), colour.blueF()};
}

/// A grid that all of a frozen flock's keys lie on, whatever the scene's rate.
Clock poseClock(const Scene& scene, const LaneAddress& lane) {
    const Swarm& swarm = *scene.at(lane.object).as<Swarm>();
    return {0, swarm.flight.keyframeRate * std::ceil(scene.settings.rate / swarm.flight.keyframeRate - 1e-9)};
}

void writePoses(Scene& scene, const LaneAddress& lane, const LaneItems& items) {
    Object swarm = scene.at(lane.object);
    std::vector<double> times;
    Flight flight;
    const bool hasStatuses = std::ranges::any_of(
        items, [](const LaneItem& item) { return !std::get<FrozenPose>(item.payload).statuses->empty(); });
    for (const LaneItem& item : items) {
        const auto& [boids, statuses] = std::get<FrozenPose>(item.payload);
        times.push_back(item.span.start);
        if (flight.poses.emplace_back(boids)->size() != flight.poses.front()->size())
            throw Error(Tr::tr("“%1” is frozen with another number of boids than these keys have.").arg(swarm.name));
        if (hasStatuses)
            flight.statuses.push_back(
                statuses->empty() ? SharedArray<BoidStatus>(std::vector<BoidStatus>(boids->size())) : statuses);
    }
    flight.times = std::move(times);
    std::get<Swarm>(swarm.data).frozen = std::move(flight);
    scene.replace(std::move(swarm));
}

const LaneType frozenPosesType{
    .hasLengths = false,
    .drawable = false,
    .list =
        [](const Scene& /*scene*/, const Object* owner, std::vector<NamedLane>& lanes) {
            if (owner && isFrozen(*owner))
                lanes.push_back({{owner->id, {}, LaneKind::FrozenPoses}});
        },
    .fits = isOwnedBy<Swarm>,
    .clock = poseClock,
    .read =
        [](const Scene& scene, const LaneAddress& lane) {
            const Flight& flight = *scene.at(lane.object).as<Swarm>()->frozen;
            LaneItems items;
            for (int key = 0; key < countOf(flight.poses); ++key)
                items.push_back({{flight.time(key), flight.time(key)},
                                 FrozenPose{flight.poses[key], flight.statuses.empty() ? SharedArray<BoidStatus>()
                                                                                       : flight.statuses[key]}});
            return items;
        },
    .write = writePoses,
    .bars = nullptr,
    .goesWithRemovedTime = true};

FootPoint pointOf(const LaneAddress& lane) {
    return choiceOf<FootPoint>(lane.track.key, footPointChoices());
}

LaneItems readContacts(const Scene& scene, const LaneAddress& lane) {
    const FootPoint point = pointOf(lane);
    LaneItems items;
    for (const Contact& contact : scene.at(lane.object).as<Character>()->contacts)
        if (contact.point == point)
            items.push_back({contact.span});
    return items;
}

/// Contacts stay within the take, and those that touch become one.
void writeContacts(Scene& scene, const LaneAddress& lane, const LaneItems& items) {
    Object object = scene.at(lane.object);
    auto& character = std::get<Character>(object.data);
    const TimeSpan take = takeSpan(object).value_or(TimeSpan{});
    Contacts contacts;
    for (const LaneItem& item : items)
        contacts.push_back({pointOf(lane), item.span});
    contacts = retimedContacts(contacts, std::identity(),
                               {character.jointClock().snap(take.start), character.jointClock().snap(take.end)});
    std::ranges::copy_if(character.contacts, std::back_inserter(contacts),
                         [point = pointOf(lane)](const Contact& contact) { return contact.point != point; });
    character.contacts = tidiedContacts(std::move(contacts));
    scene.replace(std::move(object));
}

const LaneType contactsType{
    .hasLengths = true,
    .drawable = true,
    .list =
        [](const Scene& /*scene*/, const Object* owner, std::vector<NamedLane>& lanes) {
            if (owner && isCharacter(*owner) && !owner->as<Character>()->contacts.empty())
                for (const Choice& point : footPointChoices())
                    lanes.push_back({{owner->id, {objectNode, point.key}, LaneKind::Contacts}, point.label});
        },
    .fits =
        [](const Scene& scene, const LaneAddress& lane) {
            return isOwnedBy<Character>(scene, lane) && scene.at(lane.object).as<Character>()->strips->empty();
        },
    .clock = [](const Scene& scene,
                const LaneAddress& lane) { return scene.at(lane.object).as<Character>()->jointClock(); },
    .read = readContacts,
    .write = writeContacts,
    .bars =
        [](const Scene& scene, const LaneAddress& address) {
            const Vec3 colour =
                pointOf(address) < FootPoint::RightHeel ? Vec3(0.38, 0.71, 0.47) : Vec3(0.87, 0.55, 0.33);
            const Lane lane = laneAt(scene, address);
            std::vector<LaneBar> bars(lane.size());
            for (int item = 0; item < lane.size(); ++item)
                bars[item] = {lane.spanOf(item), {}, colour};
            return bars;
        }};

const LaneType attachmentsType{
    .hasLengths = true,
    .drawable = false,
    .list =
        [](const Scene& /*scene*/, const Object* owner, std::vector<NamedLane>& lanes) {
            if (owner && !owner->attachments.empty())
                lanes.push_back({attachmentsLane(owner->id), QT_TRANSLATE_NOOP("Marey", "Attachments"), "attach"});
        },
    .fits = [](const Scene& scene, const LaneAddress& lane) { return scene.contains({lane.object}); },
    .clock = sceneClock,
    .read =
        [](const Scene& scene, const LaneAddress& lane) {
            LaneItems items;
            for (const auto& [to, start, end] : scene.at(lane.object).attachments)
                items.push_back({{start, end}, to});
            return items;
        },
    .write =
        [](Scene& scene, const LaneAddress& lane, const LaneItems& items) {
            Object object = scene.at(lane.object);
            object.attachments.clear();
            for (const LaneItem& item : items)
                object.attachments.push_back({std::get<NodeRef>(item.payload), item.span.start, item.span.end});
            scene.replace(std::move(object));
        },
    .bars =
        [](const Scene& scene, const LaneAddress& lane) {
            std::vector<LaneBar> bars;
            for (const auto& [to, start, end] : scene.at(lane.object).attachments)
                bars.push_back({{start, end}, pathOf(scene, to), colourFor(to.object)});
            return bars;
        }};

/// Each cut's bar is the shot that it begins.
std::vector<LaneBar> shotBars(const Scene& scene, const LaneAddress& /*lane*/) {
    std::vector<LaneBar> bars;
    for (const Cut& cut : scene.cuts) {
        if (!bars.empty())
            bars.back().span.end = cut.time;
        bars.push_back({{bars.empty() ? 0 : cut.time, std::max(scene.settings.endTime(), cut.time)},
                        cut.slate.name + " · " + scene.at(cut.camera).name,
                        (cut.slate.omitted ? 0.45 : 1) * colourFor(cut.camera),
                        0,
                        nullptr,
                        cut.slate.notes});
    }
    return bars;
}

const LaneType cutsType{
    .hasLengths = false,
    .drawable = false,
    .list =
        [](const Scene& scene, const Object* owner, std::vector<NamedLane>& lanes) {
            if (!owner && std::ranges::any_of(scene.objects, isCamera, &Shared<Object>::operator*))
                lanes.push_back({cutsLane, QT_TRANSLATE_NOOP("Marey", "Shots"), "cut"});
        },
    .fits = [](const Scene& /*scene*/, const LaneAddress& lane) { return lane.object == ObjectId::None; },
    .clock = sceneClock,
    .read =
        [](const Scene& scene, const LaneAddress& /*lane*/) {
            LaneItems items;
            for (const Cut& cut : scene.cuts)
                items.push_back({{cut.time, cut.time}, NodeRef{cut.camera}, cut.slate});
            return items;
        },
    .write =
        [](Scene& scene, const LaneAddress& /*lane*/, const LaneItems& items) {
            scene.cuts.clear();
            for (const LaneItem& item : items)
                scene.cuts.push_back({item.span.start, std::get<NodeRef>(item.payload).object, *item.slate});
            scene = withShotsNamed(std::move(scene));
        },
    .bars = shotBars,
    .goesWithRemovedTime = true};

/// In the order of LaneKind, after Keys.
const std::array laneTypes{&frozenPosesType, &stripsLaneType, &arrivalsLaneType, &waitsLaneType, &contactsType,
                           &attachmentsType, &soundLaneType,  &markersLaneType,  &cutsType};

} // namespace

Clock sceneClock(const Scene& scene, const LaneAddress& /*lane*/) {
    return {0, scene.settings.rate};
}

const LaneType& laneTypeOf(LaneKind kind) {
    return *laneTypes.at(static_cast<std::size_t>(kind) - 1);
}

std::vector<NamedLane> namedLanes(const Scene& scene, const Object* owner) {
    std::vector<NamedLane> lanes;
    for (const LaneType* type : laneTypes)
        type->list(scene, owner, lanes);
    return lanes;
}

LaneAddress contactsLane(ObjectId character, FootPoint point) {
    return {character, {objectNode, choiceFor(point, footPointChoices()).key}, LaneKind::Contacts};
}

bool isInTime(const Scene& scene, const Object& object, std::span<const NamedLane> lanes) {
    // The roads that a swarm brings along are only lines to it, whatever their times.
    const bool isRoad = object.parent && isSwarm(scene.at(object.parent.object)) && object.as<Marker>();
    // A character's row takes clips, and a swarm's shows its flight.
    return !object.tracks.empty() || (!lanes.empty() && !isRoad) || isCharacter(object) || isSwarm(object);
}

} // namespace marey
