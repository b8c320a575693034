#include "core/evaluate/troupes.h"

#include "core/evaluate/evaluator.h"
#include "core/evaluate/played_take.h"
#include "core/route/own_gaits.h"
#include "core/scene/dependencies.h"

namespace marey {

namespace {

const Take& ownStand(Gesture gesture) {
    static const std::array takes{standingTake(), standingTake(Gesture::Talking), standingTake(Gesture::Clapping)};
    return takes[static_cast<std::size_t>(gesture)];
}

GaitTakes wornBy(GaitTakes takes, const Object& character) {
    if (characterOf(character).skin->empty())
        throw Error(Tr::tr("“%1” has no skin to wear.").arg(character.name));
    std::tie(takes.figure, takes.skin) = std::pair(figureOf(takeOf(character)), characterOf(character).skin);
    return takes;
}

/// With `fills`, our own idle and run stand for those that are not given, if the figure is one that can play them.
Shared<Gaits> filledGaitsOf(const GaitTakes& takes, bool fills) {
    if (!fills || (takes.idle && takes.run))
        return gaitsOf(takes);
    GaitTakes filled = takes;
    filled.idle = takes.idle.value_or(ownStand(Gesture::AtEase));
    filled.run = takes.run.value_or(*ownRun());
    try {
        return gaitsOf(filled);
    } catch (const Error&) {
        return gaitsOf(takes);
    }
}

/// Adds the further takes that they refer to.
std::vector<Repertoire> repertoiresOf(const Scene& scene, const Object& swarm, GaitTakes& takes) {
    const auto placeOf = [&](const Take& take, bool travels) {
        const auto place =
            static_cast<int>(std::ranges::find(takes.further, std::pair(take, travels)) - takes.further.begin());
        if (place == countOf(takes.further))
            takes.further.emplace_back(take, travels);
        return place;
    };
    const auto& data = std::get<Swarm>(swarm.data);
    std::vector<int> places;
    places.reserve(data.clips.size());
    for (const CrowdClip& clip : data.clips)
        places.push_back(clip.character ? placeOf(playedTake(scene, clip.character.object), clip.use != ClipUse::Stand)
                                        : -1);
    const auto clipsFor = [&](const QString& state, ClipUse use) {
        std::vector<int> found;
        for (std::size_t index = 0; index < places.size(); ++index)
            if (places[index] >= 0 && data.clips[index].use == use && data.clips[index].state == state)
                found.push_back(places[index]);
        return found;
    };
    std::vector<Repertoire> repertoires;
    for (const BoidState& state : directionsOf(swarm).states) {
        // A state's own takes come first, and then those for all states, beside the one on the swarm's own row.
        const auto choices = [&](ClipUse use, NodeRef own) {
            std::vector<int> found = clipsFor(state.name, use);
            if (!found.empty())
                return found;
            found = clipsFor({}, use);
            if (found.empty() || own)
                found.push_back(-1);
            return found;
        };
        Repertoire& repertoire = repertoires.emplace_back(Repertoire{
            choices(ClipUse::Stand, data.idle), choices(ClipUse::Walk, data.walk), choices(ClipUse::Run, data.run)});
        if (state.gesture != Gesture::AtEase && clipsFor(state.name, ClipUse::Stand).empty()) {
            repertoire.stands = {placeOf(ownStand(state.gesture), false)};
            repertoire.standsInCompany = state.gesture == Gesture::Talking;
        }
    }
    return repertoires;
}

} // namespace

Troupe troupeOf(const Scene& scene, const Object& swarm) {
    const auto& data = std::get<Swarm>(swarm.data);
    if (data.model != Creature::Walker)
        return {};
    static const Take plainWalk = walkingTake(2, 120, 120);
    const auto takeAt = [&](NodeRef ref) { return ref ? std::optional(playedTake(scene, ref.object)) : std::nullopt; };
    GaitTakes takes{takeAt(data.walk).value_or(data.plantsFeet ? *ownWalk() : plainWalk), takeAt(data.idle),
                    takeAt(data.run)};
    takes.lock = data.plantsFeet ? LockStyle::RollFeet : LockStyle::SinkHips;
    takes.build = data.walk ? characterOf(scene.at(data.walk.object)).build : Build::Average;
    Troupe troupe{.plantsFeet = data.plantsFeet,
                  .seed = data.flight.seed,
                  .count = data.nodeCount(),
                  .together = data.directions.together};
    if (data.plantsFeet)
        troupe.states = repertoiresOf(scene, swarm, takes);
    const NodeRef first = data.wears ? data.wears : data.walk;
    const bool hasSkin = first && !characterOf(scene.at(first.object)).skin->empty();
    if (data.wears || hasSkin)
        troupe.cast.push_back(filledGaitsOf(wornBy(takes, scene.at(first.object)), data.plantsFeet));
    for (const CastMember& member : data.cast)
        if (member.character)
            troupe.cast.push_back(filledGaitsOf(wornBy(takes, scene.at(member.character.object)), data.plantsFeet));
    if (troupe.cast.empty())
        troupe.cast.push_back(filledGaitsOf(takes, data.plantsFeet));
    return troupe;
}

Troupe onItsGround(Troupe troupe, const Scene& scene, const Object& swarm) {
    const auto& data = std::get<Swarm>(swarm.data);
    if (!troupe.plantsFeet || !data.flight.planar)
        return troupe;
    const Evaluator start(scene, data.flight.startTime);
    Ground ground;
    for (const Shared<Object>& object : scene.objects) {
        const auto* prop = object->as<Prop>();
        const bool isOfTheSet = prop && data.isSolid() && isStill(scene, *object) &&
                                (prop->obstacle || (data.directions.walksTheSet && !prop->isReference() &&
                                                    scene.isVisible(object->id, start.time())));
        if (!isOfTheSet && !(prop && object->id == data.terrain.object))
            continue;
        const auto played = start.dataOf<Prop>(*object);
        ground.parts.push_back({played.model(), (start.worldOf({object->id}) * played.modelToObject()).matrix()});
    }
    troupe.ground = ground.parts.empty() ? nullptr : GroundMap::of(ground);
    troupe.floor = data.terrain ? std::nullopt : std::optional(data.flight.groundLevel);
    return troupe;
}

} // namespace marey
