#pragma once

#include "core/scene/kinds/kind.h"
#include "core/sound/mix.h"

namespace marey {

/// Part of a sound file, placed in time. It is silent while it is hidden.
struct Sound {
    static constexpr Kind kind{"sound", QT_TRANSLATE_NOOP("Marey", "Sound")};
    static const ParamTable<Sound>& params();
    /// Seconds that its trims leave at least.
    static constexpr double shortest = 0.01;

    /// The scene time at which what is left after trimming begins.
    double start = 0;
    /// Seconds, like the fades.
    double trimStart = 0;
    double trimEnd = 0;
    /// Decibels.
    double gain = 0;
    double fadeIn = 0;
    double fadeOut = 0;
    bool muted = false;
    bool playsThroughEdit = false;
    /// The file as it was compressed, and the seconds that it lasts.
    QByteArray bytes{};
    double duration = 0;

    TimeSpan span() const { return {start, start + std::max(duration - trimStart - trimEnd, 0.0)}; }

    /// Other ends in scene time, within the file, with what is heard staying where it is.
    Sound trimmed(TimeSpan ends) const;
    Voice voiceWith(std::shared_ptr<const Samples> samples) const;

    void forEachArray(const ArrayVisitor& visit) const { visit(bytes.constData(), bytes.size()); }

    /// Throws if its trims leave nothing.
    void check(const Scene& scene, const Object& object) const;

    bool operator==(const Sound& other) const;
};

bool isSound(const Object& object);
/// The sounds that are neither muted nor hidden.
std::vector<ObjectId> audibleSounds(const Scene& scene);
/// Of those. It decodes them, and throws if it cannot.
std::vector<Voice> voicesOf(const Scene& scene, const Progress& progress = {});

} // namespace marey
