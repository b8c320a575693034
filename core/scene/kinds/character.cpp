#include "core/scene/kinds/character.h"

#include "core/keys/key_edits.h"
#include "core/scene/scene.h"
#include "core/skeleton/stature.h"

#include <set>

namespace marey {

namespace {

/// A take's keys stay on their frames when its rate is corrected, and the scene grows to hold them.
const RowEffects rateEffects{[](RowChange& change) {
    if (!characterOf(change.before).strips->empty())
        throw Error(Tr::tr("“%1” plays strips, and each has its clip's rate. Change a strip's speed instead.")
                        .arg(change.object.name));
    change.object = withTake(change.before, relabelledTake(takeOf(change.before), characterOf(change.object).rate));
    const double start = takeStart(change.before);
    const double stretch = characterOf(change.before).rate / characterOf(change.object).rate;
    change.object = withLayersRetimed(
        change.object, [&](double time) { return start + (time - start) * stretch; }, change.edited.settings.rate);
    if (const std::optional<TimeSpan> take = takeSpan(change.object))
        change.edited.settings.growToHold(take->end);
}};

const RowEffects startEffects{
    [](RowChange& change) { change.object = withStart(change.before, characterOf(change.object).start); }};

/// Refuses what this figure cannot do, such as to idle or to plant feet that it does not have.
const RowEffects solvedEffects{[](RowChange& change) {
    const std::shared_ptr<const Arrangement> solved = Arrangement::of(scoreOf(change.scene, change.object));
    const Character& character = characterOf(change.object);
    if (!solved->problem.isEmpty() && (character.plantsFeet || character.ending != Ending::Hold))
        throw Error(solved->problem);
    // A scene that ends with the take would show nothing of what comes afterwards.
    constexpr double glimpse = 3;
    SceneSettings& settings = change.edited.settings;
    if (const int last = settings.frameAt(takeSpan(change.object).value_or(TimeSpan{}).end);
        character.ending != Ending::Hold && last + 1 == settings.frames)
        settings.growToHold(settings.timeOf(last + settings.frameAt(glimpse)));
}};

/// The key and the label of each.
struct AimRows {
    Choice target;
    Choice weight;
    Choice offset;
};

const std::array<AimRows, aimedParts> aimRows{
    {{{"look_at", QT_TRANSLATE_NOOP("Marey", "Look at")},
      {"look_weight", QT_TRANSLATE_NOOP("Marey", "Look weight")},
      {"", ""}},
     {{"left_hand_on", QT_TRANSLATE_NOOP("Marey", "Left hand on")},
      {"left_hand_weight", QT_TRANSLATE_NOOP("Marey", "Left hand weight")},
      {"left_hand_offset", QT_TRANSLATE_NOOP("Marey", "Left hand offset")}},
     {{"right_hand_on", QT_TRANSLATE_NOOP("Marey", "Right hand on")},
      {"right_hand_weight", QT_TRANSLATE_NOOP("Marey", "Right hand weight")},
      {"right_hand_offset", QT_TRANSLATE_NOOP("Marey", "Right hand offset")}},
     {{"left_foot_on", QT_TRANSLATE_NOOP("Marey", "Left foot on")},
      {"left_foot_weight", QT_TRANSLATE_NOOP("Marey", "Left foot weight")},
      {"left_foot_offset", QT_TRANSLATE_NOOP("Marey", "Left foot offset")}},
     {{"right_foot_on", QT_TRANSLATE_NOOP("Marey", "Right foot on")},
      {"right_foot_weight", QT_TRANSLATE_NOOP("Marey", "Right foot weight")},
      {"right_foot_offset", QT_TRANSLATE_NOOP("Marey", "Right foot offset")}}}};

/// Refuses a target for a part that the figure lacks.
const RowEffects aimEffects{[](RowChange& change) {
    const Anatomy anatomy(change.object.skeleton());
    for (int part = 0; part < aimedParts; ++part) {
        const NodeRef target = characterOf(change.object).aims[part].target;
        if (target && target != characterOf(change.before).aims[part].target &&
            (part == 0 ? anatomy.head < 0 : !limbOf(anatomy, static_cast<AimedPart>(part))))
            throw Error(Tr::tr("That part of “%1” was not found. Name its joints in the Body Parts dialog.")
                            .arg(change.object.name));
    }
}};

ParamTable<Aim> rowsOfAim(AimedPart part) {
    const auto& [target, weight, offset] = aimRows[static_cast<std::size_t>(part)];
    ParamTable<Aim> rows{
        param(&Aim::target,
              {.key = target.key,
               .label = target.label,
               .help = part == AimedPart::Head
                           ? QT_TRANSLATE_NOOP(
                                 "Marey", "The object or joint toward which it turns its eyes, head, neck and chest.")
                           : QT_TRANSLATE_NOOP("Marey", "The object or joint on which it holds that wrist or ankle."),
               .effects = &aimEffects}),
        param(&Aim::weight,
              {.key = weight.key,
               .label = weight.label,
               .help = QT_TRANSLATE_NOOP("Marey", "How far it goes toward that. Key it to begin and to end."),
               .min = 0,
               .max = 1,
               .keyable = true,
               .shownWith = target.key})};
    if (part != AimedPart::Head)
        rows.push_back(param(
            &Aim::offset, {.key = offset.key,
                           .label = offset.label,
                           .help = QT_TRANSLATE_NOOP("Marey", "Where the wrist or ankle is from that, along its axes."),
                           .unit = "m",
                           .min = -1e5,
                           .max = 1e5,
                           .step = 0.01,
                           .keyable = true,
                           .shownWith = target.key}));
    return rows;
}

ParamTable<Character> withAimRows(ParamTable<Character> table) {
    // The lifted rows refer to these.
    static std::array<ParamTable<Aim>, aimedParts> rows;
    for (int part = 0; part < aimedParts; ++part) {
        rows[part] = rowsOfAim(static_cast<AimedPart>(part));
        for (const Param<Aim>& row : rows[part])
            table.push_back(
                liftedRow<Character>(row, [part](auto& character) -> auto& { return character.aims[part]; }));
    }
    return table;
}

SharedArray<Strip> shiftedStrips(Strips strips, double seconds) {
    shiftStrips(strips, 0, seconds);
    checkStrips(strips);
    return strips;
}

} // namespace

const ParamTable<Character>& Character::params() {
    static const ParamTable<Character> table = withAimRows(
        {param(&Character::start, {.key = "start",
                                   .label = QT_TRANSLATE_NOOP("Marey", "Start"),
                                   .help = QT_TRANSLATE_NOOP("Marey", "When the take begins in the scene."),
                                   .unit = "s",
                                   .sceneTime = SceneTime::Moment,
                                   .min = -limits::time,
                                   .max = limits::time,
                                   .effects = &startEffects}),
         param(&Character::rate,
               {.key = "take_fps",
                .label = QT_TRANSLATE_NOOP("Marey", "Take rate"),
                .help = QT_TRANSLATE_NOOP(
                    "Marey",
                    "The rate at which the take was captured. Changing it plays the same frames faster or slower."),
                .unit = QT_TRANSLATE_NOOP("Marey", "fps"),
                .min = limits::minRate,
                .max = limits::maxRate,
                .step = 1,
                .effects = &rateEffects}),
         param(&Character::metresPerUnit,
               {.key = "metres_per_unit",
                .label = QT_TRANSLATE_NOOP("Marey", "Take unit"),
                .help = QT_TRANSLATE_NOOP("Marey", "The length of one unit of the take: 0.01 for centimetres. Guessed "
                                                   "from the figure's size where the file does not say."),
                .unit = "m",
                .min = 1e-9,
                .max = 1e6,
                .step = 0.001}),
         param(&Character::axes,
               {.key = "up_axis",
                .label = QT_TRANSLATE_NOOP("Marey", "Take axes"),
                .help = QT_TRANSLATE_NOOP("Marey", "Which way is up in the take. Guessed from how the figure stands."),
                .choices = axesChoices()}),
         param(&Character::ending,
               {.key = "afterwards",
                .label = QT_TRANSLATE_NOOP("Marey", "Afterwards"),
                .help =
                    QT_TRANSLATE_NOOP("Marey", "What it does after its take or its last strip, until the scene ends."),
                .choices = {{"hold", QT_TRANSLATE_NOOP("Marey", "Hold the pose")},
                            {"loop", QT_TRANSLATE_NOOP("Marey", "Loop")},
                            {"idle", QT_TRANSLATE_NOOP("Marey", "Idle")}},
                .effects = &solvedEffects}),
         param(
             &Character::plantsFeet,
             {.key = "keep_feet_planted",
              .label = QT_TRANSLATE_NOOP("Marey", "Keep feet planted"),
              .help = QT_TRANSLATE_NOOP(
                  "Marey", "A planted foot stays where it landed in the scene, whatever layers, keys and parents do."),
              .effects = &solvedEffects}),
         param(&Character::look,
               {.key = "look",
                .label = QT_TRANSLATE_NOOP("Marey", "Look"),
                .help = QT_TRANSLATE_NOOP(
                    "Marey", "How it is drawn and recorded. The usual look is its skin, or a body if it has none."),
                .choices = {{"usual", QT_TRANSLATE_NOOP("Marey", "Usual")},
                            {"skeleton", QT_TRANSLATE_NOOP("Marey", "Skeleton")},
                            {"capsules", QT_TRANSLATE_NOOP("Marey", "Capsules")},
                            {"body", QT_TRANSLATE_NOOP("Marey", "Body")},
                            {"skin", QT_TRANSLATE_NOOP("Marey", "Own skin")}},
                .keyable = true}),
         param(&Character::build, {.key = "build",
                                   .label = QT_TRANSLATE_NOOP("Marey", "Build"),
                                   .help = QT_TRANSLATE_NOOP(
                                       "Marey", "The shape of its body. Its height and its limbs come from its bones."),
                                   .choices = {{"average", QT_TRANSLATE_NOOP("Marey", "Average")},
                                               {"slim", QT_TRANSLATE_NOOP("Marey", "Slim")},
                                               {"broad", QT_TRANSLATE_NOOP("Marey", "Broad")},
                                               {"curved", QT_TRANSLATE_NOOP("Marey", "Curved")},
                                               {"heavy", QT_TRANSLATE_NOOP("Marey", "Heavy")}}}),
         param(&Character::colour, {.key = "colour",
                                    .label = QT_TRANSLATE_NOOP("Marey", "Colour"),
                                    .help = QT_TRANSLATE_NOOP("Marey", "The colour of the limbs."),
                                    .min = 0,
                                    .max = 1,
                                    .type = ParamType::Colour})});
    return table;
}

const char* targetKeyOf(AimedPart part) {
    return aimRows[static_cast<std::size_t>(part)].target.key;
}

const char* weightKeyOf(AimedPart part) {
    return aimRows[static_cast<std::size_t>(part)].weight.key;
}

const char* offsetKeyOf(AimedPart part) {
    return aimRows[static_cast<std::size_t>(part)].offset.key;
}

std::optional<Limb> limbOf(const Anatomy& anatomy, AimedPart part) {
    const BodySide& side = anatomy.sides[part == AimedPart::LeftHand || part == AimedPart::LeftFoot ? 0 : 1];
    return part == AimedPart::Head ? std::nullopt : part < AimedPart::LeftFoot ? side.arm : side.leg;
}

const Character& characterOf(const Object& object) {
    const auto* character = object.as<Character>();
    if (!character)
        throw Error(Tr::tr("“%1” is not a character.").arg(object.name));
    return *character;
}

const Layer* Character::findLayer(LayerId id) const {
    const auto found = std::ranges::find(layers, id, &Layer::id);
    return found == layers.end() ? nullptr : &*found;
}

void Character::forEachArray(const ArrayVisitor& visit) const {
    visitArrays(*skin, visit);
    std::set<const Take*> takes;
    const auto visitStrips = [&](const Strips& some) {
        visit(some.data(), std::span(some).size_bytes());
        for (const Strip& strip : some)
            for (const Shared<Take>& take : strip.takes())
                if (takes.insert(take.get()).second)
                    visitArrays(take->tracks, visit);
    };
    visitStrips(*strips);
    for (const Layer& layer : layers)
        visitStrips(*layer.strips);
}

bool isLayered(const Object& object) {
    return isCharacter(object) && !object.as<Character>()->isPlain();
}

Object characterObject(const QString& name, const Take& take) {
    return withTake({.name = name, .data = Character{}}, take);
}

bool isCharacter(const Object& object) {
    return std::holds_alternative<Character>(object.data);
}

std::optional<TimeSpan> takeSpan(const Object& object) {
    if (const auto* character = object.as<Character>(); character && !character->strips->empty())
        return TimeSpan{character->strips->front().start, character->strips->back().end()};
    std::optional<TimeSpan> span;
    for (const auto& [id, track] : object.tracks) {
        if (!id.isOfTake() || !isCharacter(object))
            continue;
        const double start = characterOf(object).start;
        const TimeSpan keys{start + track.time(0), start + track.times->back()};
        span = span ? TimeSpan{std::min(span->start, keys.start), std::max(span->end, keys.end)} : keys;
    }
    return span;
}

double takeStart(const Object& object) {
    const double start = characterOf(object).start;
    return std::min(start, takeSpan(object).value_or(TimeSpan{start, start}).start);
}

Take takeOf(const Object& object) {
    const Character& character = characterOf(object);
    const double lead = character.start - takeStart(object);
    Take take{character.skeleton, {},
              character.rate,     character.metresPerUnit,
              character.axes,     retimedContacts(character.contacts, [&](double time) { return time + lead; })};
    for (const auto& [id, track] : figureTracksOf(object))
        if (id.isOfTake())
            take.tracks[id] = lead < timeTolerance ? track : retimed(track, [&](double time) { return time + lead; });
    return take;
}

Object withTake(Object object, const Take& take) {
    Character character = characterOf(object);
    const bool keepsLayers = take.skeleton->hasBonesOf(*character.skeleton);
    character.start = takeStart(object);
    character.skin = take.skeleton->hasShapeOf(*character.skeleton) ? character.skin : Shared<Model>();
    std::tie(character.rate, character.metresPerUnit, character.axes, character.contacts, character.skeleton) =
        std::tie(take.rate, take.metresPerUnit, take.axes, take.contacts, take.skeleton);
    character.strips = {};
    character.figure = {};
    if (!keepsLayers) {
        character.layers.clear();
        character.activeLayer = LayerId::Base;
    }
    object.data = std::move(character);
    std::erase_if(object.tracks, [&](const auto& entry) {
        return entry.first.layer == LayerId::Base ? entry.first.isOfTake() : !keepsLayers;
    });
    object.tracks.insert(take.tracks.begin(), take.tracks.end());
    return object;
}

Object withStart(Object object, double start) {
    auto& character = std::get<Character>(object.data);
    const double seconds = start - std::exchange(character.start, start);
    character.strips = shiftedStrips(*character.strips, seconds);
    for (Layer& layer : character.layers)
        layer.strips = shiftedStrips(*layer.strips, seconds);
    for (auto& [id, track] : object.tracks)
        if (id.layer != LayerId::Base)
            track = retimed(track, [&](double time) { return time + seconds; });
    return object;
}

Object withLayersRetimed(Object object, const std::function<double(double)>& newTime, double rate) {
    const auto shiftAt = [&](double time) {
        return std::abs(newTime(time) - time) < timeTolerance ? 0 : Clock{0, rate}.snap(newTime(time)) - time;
    };
    for (Layer& layer : std::get<Character>(object.data).layers) {
        Strips strips;
        for (Strip strip : *layer.strips) {
            strip.start += shiftAt(strip.start);
            layOver(strips, strip);
        }
        layer.strips = std::move(strips);
    }
    for (auto& [id, track] : object.tracks) {
        const Layer* layer = characterOf(object).findLayer(id.layer);
        if (!layer)
            continue;
        std::vector<double> times(track.size());
        for (int key = 0; key < track.size(); ++key)
            times[key] = track.time(key) +
                         shiftAt(track.time(easedKeyOf(track, key, Clock{0, rate}.snap(layer->ease)).value_or(key)));
        track = withKeyTimes(track, times);
    }
    return object;
}

const TrackSet& figureTracksOf(const Object& object) {
    const Character& character = characterOf(object);
    return character.strips->empty() ? object.tracks : *character.figure;
}

Strips stripsOf(const Object& object, LayerId layer) {
    const Character& character = characterOf(object);
    if (layer != LayerId::Base)
        return character.findLayer(layer) ? *character.findLayer(layer)->strips : Strips();
    if (!character.strips->empty() || !takeSpan(object))
        return *character.strips;
    return {plainStrip({object.name, takeOf(object)}, takeStart(object))};
}

TimeSpan playedSpan(const Scene& scene, const Object& object) {
    const Character& character = characterOf(object);
    TimeSpan span{takeStart(object), takeSpan(object).value_or(TimeSpan{character.start, character.start}).end};
    const auto extend = [&](double start, double end) {
        span = {std::min(span.start, start), std::max(span.end, end)};
    };
    if (character.ending != Ending::Hold)
        extend(span.start, scene.settings.endTime());
    if (character.isAimed())
        extend(0, scene.settings.endTime());
    for (const Layer& layer : character.layers)
        if (!layer.strips->empty())
            extend(layer.strips->front().start, layer.strips->back().end());
    // An ease that begins before the scene does is never seen.
    for (const auto& [id, track] : object.tracks)
        if (id.layer != LayerId::Base)
            extend(
                track.before == Extensions{} ? std::max(track.time(0), 0.0) : 0,
                std::min(track.after == Extensions{} ? track.times->back() : limits::time, scene.settings.endTime()));
    return span;
}

Score scoreOf(const Scene& scene, const Object& object) {
    const Character& character = characterOf(object);
    const bool goesOn = character.ending != Ending::Hold;
    Score score{.figure = figureOf(takeOf(object)),
                .strips = character.strips,
                .ending = character.ending,
                .until = goesOn ? scene.settings.endTime() : 0,
                .plantsFeet = character.plantsFeet};
    if (score.strips->empty() && (goesOn || character.plantsFeet))
        score.strips = stripsOf(object, LayerId::Base);
    score.playsStrips = !character.strips->empty() || (goesOn && !score.strips->empty());
    for (const Layer& layer : character.layers)
        if (!layer.strips->empty())
            score.layers[layer.id] = layer.strips;
    return score;
}

double sceneHeight(const Object& object) {
    return figureHeight(object.skeleton(), figureTracksOf(object)) * characterOf(object).metresPerUnit *
           object.placement.scale;
}

Contacts sceneContacts(const Object& object) {
    const auto* character = object.as<Character>();
    return character ? retimedContacts(character->contacts, [&](double time) { return time + character->start; })
                     : Contacts();
}

QString endingLabel(const Object& object) {
    const Ending ending = characterOf(object).ending;
    return ending == Ending::Hold
               ? QString()
               : translated(choiceFor(ending, specOf(object, {objectNode, "afterwards"}).choices).label);
}

} // namespace marey
