#include "core/scene/kinds/character.h"

#include "core/keys/key_edits.h"
#include "core/scene/scene.h"
#include "core/skeleton/stature.h"

namespace marey {

namespace {

const Character& characterOf(const Object& object) {
    const auto* character = object.as<Character>();
    if (!character)
        throw Error(Tr::tr("“%1” is not a character.").arg(object.name));
    return *character;
}

/// A take's keys stay on their frames when its rate is corrected, and the scene grows to hold them.
const RowEffects rateEffects{[](RowChange& change) {
    change.object = withTake(change.before, relabelledTake(takeOf(change.before), characterOf(change.object).rate));
    if (const std::optional<TimeSpan> take = takeSpan(change.object))
        change.settings.frames =
            std::clamp(change.settings.frameAt(take->end) + 1, change.settings.frames, limits::frames);
}};

} // namespace

const ParamTable<Character>& Character::params() {
    static const ParamTable<Character> table{
        param(&Character::start, {.key = "start",
                                  .label = QT_TRANSLATE_NOOP("Marey", "Start"),
                                  .help = QT_TRANSLATE_NOOP("Marey", "When the take begins in the scene."),
                                  .unit = "s",
                                  .min = -limits::time,
                                  .max = limits::time}),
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
        param(&Character::colour, {.key = "colour",
                                   .label = QT_TRANSLATE_NOOP("Marey", "Colour"),
                                   .help = QT_TRANSLATE_NOOP("Marey", "The colour of the limbs."),
                                   .min = 0,
                                   .max = 1,
                                   .type = ParamType::Colour})};
    return table;
}

Object characterObject(const QString& name, const Take& take) {
    return withTake({.name = name, .data = Character{}}, take);
}

bool isCharacter(const Object& object) {
    return std::holds_alternative<Character>(object.data);
}

std::optional<TimeSpan> takeSpan(const Object& object) {
    std::optional<TimeSpan> span;
    for (const auto& [id, track] : object.tracks) {
        if (id.node == objectNode || !isCharacter(object))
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
    for (const auto& [id, track] : object.tracks)
        if (id.node != objectNode)
            take.tracks[id] = lead < timeTolerance ? track : retimed(track, [&](double time) { return time + lead; });
    return take;
}

Object withTake(Object object, const Take& take) {
    const Character& old = characterOf(object);
    object.data =
        Character{takeStart(object),  take.rate,
                  take.metresPerUnit, take.axes,
                  old.colour,         take.contacts,
                  take.skeleton,      take.skeleton->size() == old.skeleton->size() ? old.skin : Shared<Model>()};
    std::erase_if(object.tracks, [](const auto& entry) { return entry.first.node != objectNode; });
    object.tracks.insert(take.tracks.begin(), take.tracks.end());
    return object;
}

double sceneHeight(const Object& object) {
    return figureHeight(object.skeleton(), object.tracks) * characterOf(object).metresPerUnit * object.placement.scale;
}

Contacts sceneContacts(const Object& object) {
    const auto* character = object.as<Character>();
    return character ? retimedContacts(character->contacts, [&](double time) { return time + character->start; })
                     : Contacts();
}

} // namespace marey
