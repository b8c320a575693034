#pragma once

#include "core/swarm/flight/flight.h"

#include <bit>

// The ground plane as the solver has it: X and Z, in single precision.
namespace marey::solver {

inline Vec2f flatOf(const Vec3f& point) {
    return {point.x(), point.z()};
}

inline Vec3f raised(const Vec2f& point, float height = 0) {
    return {point.x(), height, point.y()};
}

/// The same, turned a quarter to the left.
inline Vec2f leftOf(const Vec2f& way) {
    return {way.y(), -way.x()};
}

/// `turn` has the cosine and the sine of an angle to the left.
inline Vec2f turnedBy(const Vec2f& way, const Vec2f& turn) {
    return turn.x() * way + turn.y() * leftOf(way);
}

/// `otherwise` stands for a vector that is too short to have a direction.
template <class Vector>
Vector::PlainObject unitOr(const Vector& vector, const typename Vector::PlainObject& otherwise) {
    const float length = std::sqrt(vector.squaredNorm());
    return length > 1e-6F ? typename Vector::PlainObject(vector / length) : otherwise;
}

template <class Vector>
Vector::PlainObject noLongerThan(const Vector& vector, float most) {
    return vector * std::min(most / std::max(std::sqrt(vector.squaredNorm()), 1e-9F), 1.0F);
}

struct Segment {
    Vec2f from;
    Vec2f to;

    /// From 0 to 1.
    float partNearest(const Vec2f& point) const {
        return std::clamp((point - from).dot(to - from) / std::max((to - from).squaredNorm(), 1e-12F), 0.0F, 1.0F);
    }

    Vec2f nearestTo(const Vec2f& point) const { return from + partNearest(point) * (to - from); }

    bool crosses(const Segment& other) const {
        const auto parts = [](const Segment& line, const Segment& ends) {
            const Vec2f side = leftOf(line.to - line.from);
            return side.dot(ends.from - line.from) * side.dot(ends.to - line.from) < 0;
        };
        return parts(*this, other) && parts(other, *this);
    }

    /// The shortest way from this to another that it does not cross.
    Segment bridgeTo(const Segment& other) const {
        return std::ranges::min({Segment{from, other.nearestTo(from)}, Segment{to, other.nearestTo(to)},
                                 Segment{nearestTo(other.from), other.from}, Segment{nearestTo(other.to), other.to}},
                                {}, [](const Segment& bridge) { return (bridge.to - bridge.from).squaredNorm(); });
    }
};

/// Finds the numbers that were put near a place, in a grid that repeats through the plane. It gives them in an order
/// that depends only on what was put in.
class PlaneIndex {
public:
    /// Empties it, and makes room for about so many.
    void reset(int count, float cellSize) {
        side_ = static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::sqrt(2.0 * count)) + 16));
        cellsPerMetre_ = 1 / cellSize;
        last_.assign(static_cast<std::size_t>(side_) * side_, -1);
        before_.clear();
    }

    /// Puts in the next number, counting from 0.
    void add(const Vec2f& place) {
        before_.push_back(std::exchange(last_[slotOf(cellOf(place.x()), cellOf(place.y()))], countOf(before_)));
    }

    /// Visits all within `reach`, and some more, once each.
    template <class Visit>
    void visitNear(const Vec2f& place, float reach, const Visit& visit) const {
        const int left = cellOf(place.x() - reach);
        const int near = cellOf(place.y() - reach);
        const int right = std::min(cellOf(place.x() + reach), left + side_ - 1);
        const int far = before_.empty() ? near - 1 : std::min(cellOf(place.y() + reach), near + side_ - 1);
        for (int row = near; row <= far; ++row)
            for (int column = left; column <= right; ++column)
                for (int item = last_[slotOf(column, row)]; item >= 0; item = before_[item])
                    visit(item);
    }

private:
    int cellOf(float metres) const {
        const float cells = std::clamp(metres * cellsPerMetre_, -1e9F, 1e9F);
        return static_cast<int>(cells) - (cells < 0 ? 1 : 0);
    }

    int slotOf(int column, int row) const { return (row & (side_ - 1)) * side_ + (column & (side_ - 1)); }

    int side_ = 1;
    float cellsPerMetre_ = 1;
    /// For each cell, the last that was put in it; and for each number, the one before that. −1 is none.
    std::vector<int> last_;
    std::vector<int> before_;
};

} // namespace marey::solver
