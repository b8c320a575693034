#include "core/scene/kinds/sound.h"

#include "core/scene/scene.h"

namespace marey {

const ParamTable<Sound>& Sound::params() {
    static const ParamTable<Sound> table{
        param(&Sound::start, {.key = "start",
                              .label = QT_TRANSLATE_NOOP("Marey", "Start"),
                              .help = QT_TRANSLATE_NOOP("Marey", "The scene time at which it is first heard."),
                              .unit = "s",
                              .sceneTime = SceneTime::Moment,
                              .min = -limits::time,
                              .max = limits::time}),
        param(&Sound::trimStart, {.key = "trim_start",
                                  .label = QT_TRANSLATE_NOOP("Marey", "Trim start"),
                                  .help = QT_TRANSLATE_NOOP("Marey", "How much of the file is left out at its start."),
                                  .unit = "s",
                                  .min = 0,
                                  .max = longestSound}),
        param(&Sound::trimEnd, {.key = "trim_end",
                                .label = QT_TRANSLATE_NOOP("Marey", "Trim end"),
                                .help = QT_TRANSLATE_NOOP("Marey", "How much of the file is left out at its end."),
                                .unit = "s",
                                .min = 0,
                                .max = longestSound}),
        param(&Sound::gain,
              {.key = "gain",
               .label = QT_TRANSLATE_NOOP("Marey", "Gain"),
               .help = QT_TRANSLATE_NOOP("Marey", "At 0 it is as loud as its file. 6 less is half as strong."),
               .unit = "dB",
               .min = -96,
               .max = 24,
               .step = 1}),
        param(&Sound::fadeIn, {.key = "fade_in",
                               .label = QT_TRANSLATE_NOOP("Marey", "Fade in"),
                               .help = QT_TRANSLATE_NOOP("Marey", "How long it takes to rise from silence."),
                               .unit = "s",
                               .min = 0,
                               .max = longestSound}),
        param(&Sound::fadeOut, {.key = "fade_out",
                                .label = QT_TRANSLATE_NOOP("Marey", "Fade out"),
                                .help = QT_TRANSLATE_NOOP("Marey", "How long it takes to fall silent."),
                                .unit = "s",
                                .min = 0,
                                .max = longestSound}),
        param(&Sound::playsThroughEdit,
              {.key = "through_edit",
               .label = QT_TRANSLATE_NOOP("Marey", "Music"),
               .help = QT_TRANSLATE_NOOP("Marey", "It plays on unbroken through the edit, however the shots are "
                                                  "ordered. Otherwise it is cut with them.")}),
        param(&Sound::muted, {.key = "mute",
                              .label = QT_TRANSLATE_NOOP("Marey", "Mute"),
                              .help = QT_TRANSLATE_NOOP("Marey", "Neither play it nor record it.")})};
    return table;
}

Sound Sound::trimmed(TimeSpan ends) const {
    Sound sound = *this;
    const double zero = start - trimStart;
    sound.trimStart = std::clamp(ends.start - zero, 0.0, std::max(duration - shortest, 0.0));
    sound.trimEnd = std::clamp(zero + duration - ends.end, 0.0, std::max(duration - shortest - sound.trimStart, 0.0));
    sound.start = zero + sound.trimStart;
    return sound;
}

Voice Sound::voiceWith(std::shared_ptr<const Samples> samples) const {
    return {std::move(samples), span(), trimStart, std::pow(10, gain / 20), fadeIn, fadeOut, playsThroughEdit};
}

void Sound::check(const Scene& /*scene*/, const Object& object) const {
    if (trimStart + trimEnd > std::max(duration - shortest, 0.0) + timeTolerance)
        throw Error(Tr::tr("“%1” lasts %2 s, so these trims would leave nothing of it.")
                        .arg(object.name)
                        .arg(duration, 0, 'f', 2));
}

bool Sound::operator==(const Sound& other) const {
    const auto numbers = [](const Sound& one) {
        return std::tie(one.start, one.trimStart, one.trimEnd, one.gain, one.fadeIn, one.fadeOut, one.muted,
                        one.playsThroughEdit, one.duration);
    };
    return numbers(*this) == numbers(other) && (bytes.isSharedWith(other.bytes) || bytes == other.bytes);
}

bool isSound(const Object& object) {
    return object.as<Sound>() != nullptr;
}

std::vector<ObjectId> audibleSounds(const Scene& scene) {
    return scene.idsWhere([&](const Object& object) {
        return isSound(object) && !object.as<Sound>()->muted && scene.isVisible(object.id, object.as<Sound>()->start);
    });
}

std::vector<Voice> voicesOf(const Scene& scene, const Progress& progress) {
    std::vector<Voice> voices;
    for (const ObjectId id : audibleSounds(scene)) {
        const Sound& sound = *scene.at(id).as<Sound>();
        try {
            voices.push_back(sound.voiceWith(decodedSound(sound.bytes, progress)));
        } catch (const Error& error) {
            throw Error(Tr::tr("In the object “%1”: %2").arg(scene.at(id).name, error.cause()));
        }
    }
    return voices;
}

} // namespace marey
