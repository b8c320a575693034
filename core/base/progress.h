#pragma once

#include <exception>
#include <functional>
#include <stop_token>
#include <utility>

namespace marey {

/// Thrown through long work to unwind it when the user cancels.
class Cancelled : public std::exception {};

/// What long work gets to report through and be stopped by. The default does neither.
class Progress {
public:
    Progress() = default;

    Progress(std::stop_token stop, std::function<void(double)> listener)
        : stop_(std::move(stop)), listener_(std::move(listener)) {}

    /// For a part of the work: it is stopped with the whole, but reports nothing.
    Progress silent() const { return {stop_, {}}; }

    /// For a part of the work that takes it from one share of the whole to another. It must not outlive this.
    Progress part(double from, double to) const {
        return {stop_, [=, this](double fraction) { report(from + fraction * (to - from), 1); }};
    }

    /// Throws Cancelled once a stop was requested.
    void check() const {
        if (stop_.stop_requested())
            throw Cancelled();
    }

    /// Says that `done` of `total` steps are finished, then checks for a stop.
    void report(double done, double total) const {
        if (listener_ && total > 0)
            listener_(done / total);
        check();
    }

private:
    std::stop_token stop_;
    std::function<void(double)> listener_;
};

} // namespace marey
