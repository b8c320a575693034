#include "core/sound/beats.h"

#include "core/base/shared.h"

#include <numeric>

namespace marey {

namespace {

constexpr int hop = 240;
constexpr double hopsPerSecond = 1.0 * sampleRate / hop;

/// How sharply the loudness rises at each hop, in a low band and a high one, with a standard deviation of 1.
std::vector<double> onsetsOf(const Samples& sound) {
    std::vector<double> onsets(sound.samples.size() / hop);
    std::array<double, 2> held{};
    double low = 0;
    for (std::size_t index = 0; index < onsets.size(); ++index) {
        std::array<double, 2> energy{};
        for (std::size_t place = index * hop; place < (index + 1) * hop; ++place) {
            const double level = (sound.samples[place][0] + sound.samples[place][1]) / 65536.0;
            low += 0.025 * (level - low);
            energy = {energy[0] + low * low, energy[1] + (level - low) * (level - low)};
        }
        for (const std::size_t band : {0, 1}) {
            const double loudness = std::log1p(100 * std::sqrt(energy[band] / hop));
            onsets[index] += std::max(loudness - held[band], 0.0);
            // It falls slowly, so that the waves of a low note are no onsets.
            held[band] = std::max(loudness, held[band] - 0.04);
        }
    }
    const double deviation = std::sqrt(std::inner_product(onsets.begin(), onsets.end(), onsets.begin(), 1e-9) /
                                       std::max(countOf(onsets), 1));
    for (double& onset : onsets)
        onset /= deviation;
    return onsets;
}

/// The hops after which the onsets repeat best, with a leaning toward 120 beats a minute; 0 if they do not repeat.
int periodOf(const std::vector<double>& onsets) {
    std::vector<double> wide(onsets.size());
    for (int index = 0; index < countOf(onsets); ++index)
        for (int near = std::max(index - 2, 0); near <= std::min(index + 2, countOf(onsets) - 1); ++near)
            wide[index] += onsets[near];
    const double mean = std::reduce(wide.begin(), wide.end()) / std::max(countOf(wide), 1);
    for (double& value : wide)
        value -= mean;
    const auto likeness = [&](int lag) {
        return std::inner_product(wide.begin() + std::min(lag, countOf(wide)), wide.end(), wide.begin(), 0.0);
    };
    std::pair best{0.1 * likeness(0), 0};
    for (int lag = roundToInt(60 * hopsPerSecond / 220); lag <= 60 * hopsPerSecond / 40 && 3 * lag < countOf(wide);
         ++lag) {
        // A true beat repeats after two as well, and after a bar of three or four; a syncopation does not.
        const double repeats =
            (2 * likeness(lag) + likeness(2 * lag) + std::max(likeness(3 * lag), likeness(4 * lag))) / 4;
        best = std::max(best, {repeats * std::exp(-0.5 * std::pow(std::log2(2 * lag / hopsPerSecond), 2)), lag});
    }
    return best.first > 1e-6 ? best.second : 0;
}

} // namespace

std::vector<double> beatsOf(const Samples& sound) {
    const std::vector<double> onsets = onsetsOf(sound);
    const int period = periodOf(onsets);
    if (period == 0)
        return {};
    std::vector<double> penalties(2 * period + 1);
    for (int gap = period / 2; gap <= 2 * period; ++gap)
        penalties[gap] = 200 * std::pow(std::log(1.0 * gap / period), 2);
    // The best run of beats that ends at each hop: on strong onsets, and about a period apart.
    std::vector<double> scores = onsets;
    std::vector<int> before(onsets.size(), -1);
    for (int index = 0; index < countOf(onsets); ++index) {
        for (int gap = period / 2; gap <= std::min(2 * period, index); ++gap) {
            if (const double score = onsets[index] + scores[index - gap] - penalties[gap]; score > scores[index])
                std::tie(scores[index], before[index]) = std::pair(score, index - gap);
        }
    }
    std::vector<int> hops;
    for (int index = static_cast<int>(std::ranges::max_element(scores) - scores.begin()); index >= 0;
         index = before[index])
        hops.push_back(index);
    std::ranges::reverse(hops);
    // The run goes on through the quiet before the music and after it.
    const auto isHeard = [&](int index) { return onsets[index] > 1.5; };
    const auto end = std::find_if(hops.rbegin(), hops.rend(), isHeard).base();
    std::vector<double> beats;
    for (auto beat = std::find_if(hops.begin(), end, isHeard); beat != end; ++beat)
        beats.push_back(*beat / hopsPerSecond);
    return beats;
}

} // namespace marey
