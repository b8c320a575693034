#pragma once

#include <map>

namespace marey {

/// Keeps what was made for the last few pictures. For one thread.
template <class Key, class Value>
class Recent {
public:
    /// The reference holds until the next call of age().
    template <class Make>
    Value& get(const Key& key, const Make& make) {
        auto found = entries_.find(key);
        if (found == entries_.end())
            found = entries_.emplace(key, Entry{make(), 0}).first;
        found->second.idle = 0;
        return found->second.value;
    }

    /// Call once a picture. What no one has asked for in a while goes.
    void age() {
        constexpr int patience = 48;
        for (auto entry = entries_.begin(); entry != entries_.end();)
            entry = ++entry->second.idle > patience ? entries_.erase(entry) : std::next(entry);
    }

private:
    struct Entry {
        Value value;
        int idle;
    };

    std::map<Key, Entry> entries_;
};

} // namespace marey
