#include "core/keys/chosen_keys.h"

#include <algorithm>
#include <numeric>

namespace marey {

ChosenKeys::ChosenKeys(KeyIndices keys, AxisSet channels) {
    if (channels.any())
        keys_ = std::move(keys);
    if (!channels.all())
        channels_.assign(keys_.size(), channels);
}

ChosenKeys ChosenKeys::run(int first, int end, AxisSet channels) {
    KeyIndices keys(std::max(end - first, 0));
    std::iota(keys.begin(), keys.end(), first);
    return {std::move(keys), channels};
}

AxisSet ChosenKeys::channelsOf(int key) const {
    const auto found = std::ranges::lower_bound(keys_, key);
    return found != keys_.end() && *found == key ? channelsAt(found - keys_.begin()) : AxisSet();
}

AxisSet ChosenKeys::channels() const {
    return isWhole() && !empty() ? allAxes : std::reduce(channels_.begin(), channels_.end(), AxisSet(), std::bit_or());
}

void ChosenKeys::add(int key, AxisSet channels) {
    if (channels.none())
        return;
    if (!empty() && back() == key) {
        if (!isWhole())
            channels_.back() |= channels;
        if (std::ranges::all_of(channels_, &AxisSet::all))
            channels_.clear();
        return;
    }
    keys_.push_back(key);
    if (!isWhole() || !channels.all()) {
        channels_.resize(size(), allAxes);
        channels_.back() = channels;
    }
}

ChosenKeys ChosenKeys::on(AxisSet channels) const {
    ChosenKeys kept;
    for (std::size_t place = 0; place < size(); ++place)
        kept.add(keys_[place], channelsAt(place) & channels);
    return kept;
}

ChosenKeys ChosenKeys::with(const ChosenKeys& more) const {
    KeyIndices keys;
    std::ranges::set_union(keys_, more.keys_, std::back_inserter(keys));
    if (isWhole() && more.isWhole())
        return keys;
    ChosenKeys both;
    for (const int key : keys)
        both.add(key, channelsOf(key) | more.channelsOf(key));
    return both;
}

ChosenKeys ChosenKeys::without(const ChosenKeys& removed) const {
    ChosenKeys rest;
    for (std::size_t place = 0; place < size(); ++place)
        rest.add(keys_[place], channelsAt(place) & ~removed.channelsOf(keys_[place]));
    return rest;
}

} // namespace marey
