#pragma once

#include "core/math/portable.h"
#include "core/swarm/flight/inputs.h"
#include "core/swarm/kernels/columns.h"

namespace marey::solver {

enum class Phase : std::uint8_t { Flying, Landing, Resting, TakingOff };

/// The place among a step's Behaviours of a boid in this state and phase.
constexpr int behaviourOf(int state, Phase phase, bool lands) {
    return lands ? 2 * state + (phase == Phase::Flying ? 0 : 1) : state;
}

inline Triple toTriple(const Vec3f& vector) {
    return {vector.x(), vector.y(), vector.z()};
}

inline Vec3f toVector(const Triple& triple) {
    return {triple[0], triple[1], triple[2]};
}

/// Steering straight back would only slow a boid, so it first turns across.
inline Vec3f steerable(const Vec3f& way, const Vec3f& course) {
    const Vec3f left(course.z(), 0, -course.x());
    return way.dot(course) >= 0 ? way : Vec3f(std::copysign(1.0F, way.dot(left)) * left);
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

    Phase phase() const { return static_cast<Phase>(static_cast<int>((*this)[Column::Phase])); }

    void setPhase(Phase phase) const { (*this)[Column::Phase] = static_cast<float>(phase); }

    Safety safety() const { return static_cast<Safety>(static_cast<int>((*this)[Column::Safety])); }

    void setSafety(Safety safety) const { (*this)[Column::Safety] = static_cast<float>(safety); }

    /// As one that stands at a place, and knows nothing yet.
    void reset(int id, const Vec3f& place) const {
        for (int column = 0; column < static_cast<int>(Column::Count); ++column)
            (*this)[static_cast<Column>(column)] = 0;
        (*this)[Column::Id] = static_cast<float>(id);
        (*this)[Column::Side] = 1;
        setVector(Column::X, place);
    }

    /// Sets the heading too. `course` is level and of unit length.
    void setOff(const Vec3f& course, float speed) const {
        (*this)[Column::Heading] = static_cast<float>(toRadians(portableAngle(-course.z(), course.x())));
        (*this)[Column::CourseX] = course.x();
        (*this)[Column::CourseZ] = course.z();
        setVector(Column::VelocityX, speed * course);
    }

    void copyFrom(const Boid& other) const {
        for (int column = 0; column < static_cast<int>(Column::Count); ++column)
            (*this)[static_cast<Column>(column)] = other[static_cast<Column>(column)];
    }

    BoidKey key() const {
        const auto degrees = static_cast<float>(toDegrees(1));
        return {position(), (*this)[Column::Heading] * degrees, (*this)[Column::Pitch] * degrees,
                (*this)[Column::Bank] * degrees, velocity().norm()};
    }

private:
    BoidColumns row_;
};

} // namespace marey::solver
