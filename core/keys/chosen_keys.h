#pragma once

#include "core/math/euler.h"

#include <vector>

namespace marey {

/// Key indices of one track, increasing.
using KeyIndices = std::vector<int>;

/// Some keys of a track, each on some of its channels; or some items of another lane, which are always whole. As a
/// range, it is their indices.
class ChosenKeys {
public:
    ChosenKeys() = default;

    ChosenKeys(std::initializer_list<int> keys) : keys_(keys) {}

    ChosenKeys(KeyIndices keys, AxisSet channels = allAxes);

    /// From `first` up to, but without, `end`.
    static ChosenKeys run(int first, int end, AxisSet channels = allAxes);

    auto begin() const { return keys_.begin(); }

    auto end() const { return keys_.end(); }

    std::size_t size() const { return keys_.size(); }

    bool empty() const { return keys_.empty(); }

    int front() const { return keys_.front(); }

    int back() const { return keys_.back(); }

    /// Whether each is chosen on all channels.
    bool isWhole() const { return channels_.empty(); }

    /// None for a key that is not chosen.
    AxisSet channelsOf(int key) const;
    /// Those on which any key is chosen.
    AxisSet channels() const;

    /// Chooses a key on these channels too. It must not come before the last.
    void add(int key, AxisSet channels = allAxes);

    /// The same choice, on no other channels than these.
    ChosenKeys on(AxisSet channels) const;
    ChosenKeys with(const ChosenKeys& more) const;
    ChosenKeys without(const ChosenKeys& removed) const;

    bool operator==(const ChosenKeys&) const = default;

private:
    AxisSet channelsAt(std::size_t place) const { return isWhole() ? allAxes : channels_[place]; }

    KeyIndices keys_;
    /// One for each key, and never none; but empty while all are whole, as a take's thousands usually are.
    std::vector<AxisSet> channels_;
};

} // namespace marey
