#pragma once

#include "core/swarm/flight/inputs.h"
#include "core/swarm/kernels/columns.h"

namespace marey::solver {

enum class FlightState : std::uint8_t { Flying, Landing, Resting, TakingOff };

inline Triple toTriple(const Vec3f& vector) {
    return {vector.x(), vector.y(), vector.z()};
}

inline Vec3f toVector(const Triple& triple) {
    return {triple[0], triple[1], triple[2]};
}

/// Of the column `x` and the two after it, in their first row.
template <class Name>
Vec3f vectorIn(const Columns<Name>& row, Name x) {
    return {row[x][0], row[x][row.stride], row[x][2 * row.stride]};
}

template <class Name>
void setVectorIn(const Columns<Name>& row, Name x, const Vec3f& vector) {
    for (int axis = 0; axis < 3; ++axis)
        row[x][axis * row.stride] = vector[axis];
}

/// One boid of the solver's columns, for what is too rare to be worth a kernel.
class Boid {
public:
    Boid(const BoidColumns& boids, int index) : row_(boids.from(index)) {}

    float& operator[](Column column) const { return *row_[column]; }

    Vec3f vector(Column x) const { return vectorIn(row_, x); }

    void setVector(Column x, const Vec3f& vector) const { setVectorIn(row_, x, vector); }

    Vec3f position() const { return vector(Column::X); }

    Vec3f velocity() const { return vector(Column::VelocityX); }

    Vec3f course() const { return {(*this)[Column::CourseX], 0, (*this)[Column::CourseZ]}; }

    int id() const { return static_cast<int>((*this)[Column::Id]); }

    FlightState state() const { return static_cast<FlightState>(static_cast<int>((*this)[Column::State])); }

    void setState(FlightState state) const { (*this)[Column::State] = static_cast<float>(state); }

    Safety safety() const { return static_cast<Safety>(static_cast<int>((*this)[Column::Safety])); }

    void setSafety(Safety safety) const { (*this)[Column::Safety] = static_cast<float>(safety); }

    BoidKey key() const {
        const auto degrees = static_cast<float>(toDegrees(1));
        return {position(), (*this)[Column::Heading] * degrees, (*this)[Column::Pitch] * degrees,
                (*this)[Column::Bank] * degrees, velocity().norm()};
    }

private:
    BoidColumns row_;
};

} // namespace marey::solver
