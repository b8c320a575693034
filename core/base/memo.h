#pragma once

#include <algorithm>
#include <future>
#include <list>
#include <memory>
#include <mutex>

namespace marey {

/// Remembers what a slow, pure function has made, for any thread. It keeps the results that are still held elsewhere,
/// and the last few besides. Failures are remembered too, or every frame would try again.
template <class Key, class Result>
class Memo {
public:
    using Pointer = std::shared_ptr<const Result>;

    explicit Memo(std::size_t spare) : spare_(spare) {}

    /// Calls `make`, which returns a Pointer, unless the key is known. Other keys can be asked for meanwhile.
    template <class Make>
    Pointer get(const Key& key, const Make& make) {
        std::unique_lock lock(mutex_);
        const auto known = std::ranges::find(entries_, key, &Entry::key);
        if (known != entries_.end()) {
            entries_.splice(entries_.begin(), entries_, known);
            const std::shared_future<Pointer> result = known->result;
            lock.unlock();
            return result.get();
        }
        std::packaged_task<Pointer()> task(make);
        const std::shared_future<Pointer> result = task.get_future().share();
        entries_.push_front({key, result});
        std::size_t unused = 0;
        std::erase_if(entries_, [&](const Entry& entry) { return entry.held.use_count() <= 1 && ++unused > spare_; });
        lock.unlock();
        task();
        Pointer made = result.get();
        lock.lock();
        if (const auto entry = std::ranges::find(entries_, key, &Entry::key); entry != entries_.end())
            entry->held = made;
        return made;
    }

private:
    struct Entry {
        Key key;
        std::shared_future<Pointer> result;
        /// Counts the result's owners, of which `result` is one.
        std::weak_ptr<const Result> held{};
    };

    std::size_t spare_;
    std::mutex mutex_;
    /// The most recently used first.
    std::list<Entry> entries_;
};

} // namespace marey
