#include "core/edit/key_marks.h"

#include <algorithm>
#include <ranges>

namespace marey {

namespace {

/// The first index from `from` whose time is past `limit`, or the count. It gallops out from `guess`,
/// so evenly spaced keys cost the same however many there are.
template <class Times>
int firstPast(const Times& times, int from, int guess, double limit) {
    const int count = countOf(times);
    int low = std::clamp(guess, from, count);
    int high = low;
    for (int step = 1; low > from && times[low - 1] > limit; step *= 2)
        low = std::max(low - step, from);
    for (int step = 1; high < count && times[high] <= limit; step *= 2)
        high = std::min(high + step, count);
    return static_cast<int>(std::ranges::upper_bound(times.begin() + low, times.begin() + high, limit) - times.begin());
}

template <class Times>
void collectMarks(const Times& times, Clock clock, TimeSpan visible, double resolution, KeyMarks& marks) {
    const double end = clock.toLocal(visible.end);
    int key = static_cast<int>(std::ranges::lower_bound(times, clock.toLocal(visible.start)) - times.begin());
    int stride = 1;
    while (key < countOf(times) && times[key] <= end) {
        const double first = times[key];
        int next = firstPast(times, key + 1, key + stride, first + resolution);
        while (next > key + 1 && times[key] <= end) {
            stride = next - key;
            key = next - 1;
            next = firstPast(times, key + 1, key + stride, times[key] + resolution);
        }
        marks.push_back({clock.toScene(first), clock.toScene(times[key])});
        ++key;
    }
}

KeyMarks mergedMarks(KeyMarks marks, double resolution) {
    std::ranges::sort(marks, {}, &TimeSpan::start);
    KeyMarks merged;
    for (const TimeSpan& mark : marks) {
        if (!merged.empty() && mark.start <= merged.back().end + resolution)
            merged.back().end = std::max(merged.back().end, mark.end);
        else
            merged.push_back(mark);
    }
    return merged;
}

} // namespace

KeyMarks keyMarks(const Scene& scene, const LaneScope& scope, TimeSpan visible, double resolution,
                  const LaneSelection* only) {
    KeyMarks marks;
    const std::vector<double>* lastTimes = nullptr;
    for (const Lane& lane : lanesIn(scene, scope)) {
        if (lane.hasLengths())
            continue;
        const std::vector<double>& times = *lane.starts;
        if (!only) {
            if (std::exchange(lastTimes, &times) != &times)
                collectMarks(times, lane.clock, visible, resolution, marks);
        } else if (const auto chosen = only->find(lane.address); chosen != only->end()) {
            collectMarks(chosen->second | std::views::transform([&](int key) { return times[key]; }), lane.clock,
                         visible, resolution, marks);
        }
    }
    return mergedMarks(std::move(marks), resolution);
}

} // namespace marey
