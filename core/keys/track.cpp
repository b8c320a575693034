#include "core/keys/track.h"

#include <algorithm>

namespace marey {

const std::vector<Choice>& interpolationChoices() {
    static const std::vector<Choice> choices{{"step", QT_TRANSLATE_NOOP("Marey", "Step")},
                                             {"linear", QT_TRANSLATE_NOOP("Marey", "Linear")},
                                             {"catmull-rom", QT_TRANSLATE_NOOP("Marey", "Catmull-Rom")},
                                             {"bezier", QT_TRANSLATE_NOOP("Marey", "Bézier")}};
    return choices;
}

const std::vector<Choice>& rotationModeChoices() {
    static const std::vector<Choice> choices{{"euler", QT_TRANSLATE_NOOP("Marey", "Euler angles")},
                                             {"quaternion", QT_TRANSLATE_NOOP("Marey", "Quaternions")}};
    return choices;
}

const std::vector<Choice>& extensionChoices() {
    static const std::vector<Choice> choices{{"hold", QT_TRANSLATE_NOOP("Marey", "Hold")},
                                             {"straight", QT_TRANSLATE_NOOP("Marey", "Go On Straight")},
                                             {"repeat", QT_TRANSLATE_NOOP("Marey", "Repeat")},
                                             {"repeat-offset", QT_TRANSLATE_NOOP("Marey", "Repeat with Offset")}};
    return choices;
}

AxisSet Track::channelsWith(int key) const {
    AxisSet channels;
    for (int channel = 0; channel < 3; ++channel)
        channels[channel] = hasKey(key, channel % width);
    return channels;
}

int Track::neighbour(int key, int channel, int direction) const {
    for (key += direction; key >= 0 && key < size(); key += direction)
        if (hasKey(key, channel))
            return key;
    return -1;
}

bool Track::isCurved() const {
    return interpolation > Interpolation::Linear || std::ranges::any_of(*handles, [](const Handle& one) {
               return one.onward.value_or(Interpolation::Linear) > Interpolation::Linear;
           });
}

int Track::firstKeyFrom(double seconds) const {
    return static_cast<int>(std::ranges::lower_bound(*times, seconds - timeTolerance) - times->begin());
}

int Track::firstKeyAfter(double seconds) const {
    return static_cast<int>(std::ranges::upper_bound(*times, seconds + timeTolerance) - times->begin());
}

std::optional<int> Track::keyAt(double seconds) const {
    const int key = firstKeyFrom(seconds);
    return key < size() && time(key) <= seconds + timeTolerance ? std::optional(key) : std::nullopt;
}

const Track* findTrack(const TrackSet& tracks, const TrackId& id) {
    const auto found = tracks.find(id);
    return found == tracks.end() ? nullptr : &found->second;
}

SharedArray<double> frameTimes(int count, double rate) {
    std::vector<double> times(count);
    for (int frame = 0; frame < count; ++frame)
        times[frame] = frame / rate;
    return times;
}

} // namespace marey
