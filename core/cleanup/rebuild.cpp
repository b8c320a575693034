#include "core/cleanup/rebuild.h"

#include "core/keys/key_edits.h"
#include "core/keys/key_styles.h"

#include <numeric>

namespace marey {

namespace {

constexpr std::array<Method, 6> methodTable{{{Interpolation::Linear, RotationMode::Euler},
                                             {Interpolation::CatmullRom, RotationMode::Euler},
                                             {Interpolation::Bezier, RotationMode::Euler},
                                             {Interpolation::Linear, RotationMode::Quaternion},
                                             {Interpolation::CatmullRom, RotationMode::Quaternion},
                                             {Interpolation::Bezier, RotationMode::Quaternion}}};

void requireFrames(int frameCount) {
    if (frameCount < 1)
        throw Error(Tr::tr("The take has no frames to make keys from."));
}

std::vector<int> firstFrames(int count) {
    std::vector<int> frames(count);
    std::iota(frames.begin(), frames.end(), 0);
    return frames;
}

[[noreturn]] void failAtEnd(const NumberList& list, const QString& cause) {
    throw Error(cause, list.file, list.entries.empty() ? 1 : list.entries.back().line);
}

} // namespace

QString Method::key() const {
    return QString(choiceFor(interpolation, interpolationChoices()).key) + '-' +
           choiceFor(rotation, rotationModeChoices()).key;
}

QString Method::label() const {
    if (rotation == RotationMode::Quaternion && interpolation == Interpolation::Linear)
        return Tr::tr("Slerp");
    return (rotation == RotationMode::Euler ? Tr::tr("%1 Euler") : Tr::tr("%1 quaternion"))
        .arg(translated(choiceFor(interpolation, interpolationChoices()).label));
}

Vec3 Method::colour() const {
    static const std::array<Vec3, 6> colours{{{0.92, 0.3, 0.27},
                                              {0.93, 0.65, 0.1},
                                              {0.88, 0.4, 0.8},
                                              {0.25, 0.55, 0.97},
                                              {0.25, 0.75, 0.35},
                                              {0.1, 0.76, 0.8}}};
    return colours[(std::ranges::find(methodTable, *this) - methodTable.begin()) % colours.size()];
}

std::span<const Method> allMethods() {
    return methodTable;
}

KeyPlan everyNthFrame(int frameCount, int n) {
    requireFrames(frameCount);
    std::vector<int> frames;
    for (int frame = 0; frame < frameCount - 1; frame += n)
        frames.push_back(frame);
    frames.push_back(frameCount - 1);
    return {frames, frames};
}

KeyPlan listedFrames(int frameCount, const NumberList& list) {
    requireFrames(frameCount);
    const bool keysOnly = countOf(list.entries) == frameCount;
    const int highest = keysOnly ? limits::frames : frameCount;
    std::vector<int> frames;
    for (const auto& [number, line] : list.entries) {
        if (!frames.empty() && number - 1 <= frames.back())
            throw Error(Tr::tr("Frame %1 follows frame %2; the list must increase.").arg(number).arg(frames.back() + 1),
                        list.file, line);
        if (number < 1 || number > highest)
            throw Error(Tr::tr("Frame %1 is out of range: the list counts from 1 and has %2 entries, and the take has "
                               "%3 frames. A take that holds only keys needs one entry for each.")
                            .arg(number)
                            .arg(list.entries.size())
                            .arg(frameCount),
                        list.file, line);
        frames.push_back(number - 1);
    }
    if (countOf(frames) < std::min(frameCount, 2))
        failAtEnd(list, Tr::tr("The list is too short: it needs at least two frames."));
    return {keysOnly ? firstFrames(frameCount) : frames, frames};
}

KeyPlan spacedFrames(int frameCount, int spacing) {
    requireFrames(frameCount);
    return gappedFrames(frameCount, {.entries = std::vector(frameCount - 1, NumberList::Entry{spacing, 0})});
}

KeyPlan gappedFrames(int frameCount, const NumberList& gaps) {
    requireFrames(frameCount);
    // A list may have an entry for the last key too, which leads nowhere.
    if (countOf(gaps.entries) < frameCount - 1 || countOf(gaps.entries) > frameCount)
        failAtEnd(gaps, Tr::tr("The list has %1 gaps, but %2 keys need %3.")
                            .arg(gaps.entries.size())
                            .arg(frameCount)
                            .arg(frameCount - 1));
    std::vector<int> frames{0};
    for (const auto& [gap, line] : std::span(gaps.entries).first(frameCount - 1)) {
        if (gap < 1 || gap >= limits::frames - frames.back())
            throw Error(Tr::tr("A gap of %1 is out of range: each must be at least 1, and all together at most %2.")
                            .arg(gap)
                            .arg(limits::frames),
                        gaps.file, line);
        frames.push_back(frames.back() + gap);
    }
    return {firstFrames(frameCount), frames};
}

Take keyedTake(const Take& source, const KeyPlan& plan) {
    std::vector<double> times;
    times.reserve(plan.keyFrames.size());
    for (const int frame : plan.keyFrames)
        times.push_back(frame / source.rate);
    const SharedArray<double> keyTimes = std::move(times);
    Take keyed = denseTake(source);
    for (auto& [id, track] : keyed.tracks) {
        track = pickKeys(track, plan.sourceFrames);
        track.times = keyTimes;
    }

    return keyed;
}

Take withMethod(Take keyed, Method method) {
    for (auto& [id, track] : keyed.tracks) {
        track = withInterpolation(withRotationMode(track, method.rotation), method.interpolation);
    }
    return keyed;
}

Take fullTake(const Take& keyed, int length) {
    return denseTake(keyed, keyed.rate, std::max(keyed.frameCount(), length));
}

} // namespace marey
