#pragma once

#include "core/mesh/model.h"
#include "core/swarm/flight/flight.h"

namespace marey {

/// Rounded to a millionth. What is sampled from a scene has been through the C library, whose last bits depend on the
/// processor, and a flock would magnify them.
template <class Numbers>
Numbers::PlainObject withoutLastBits(const Numbers& numbers) {
    constexpr double steps = 1 << 20;
    // Adding zero leaves no negative one.
    return ((numbers.array() * steps).round() / steps + 0.0).matrix();
}

/// A value for each step of a flight, or one for all of them.
template <class T>
struct PerStep {
    std::vector<T> values;

    const T& at(int step) const { return values[std::min(step, countOf(values) - 1)]; }

    bool operator==(const PerStep&) const = default;
};

/// A shape that boids stay inside or keep out of, at one moment.
struct Region {
    Shape shape = Shape::Box;
    bool inside = false;
    Vec3f centre = Vec3f::Zero();
    /// Columns: its own axes in the scene.
    Eigen::Matrix3f axes = Eigen::Matrix3f::Identity();
    Vec3f halfSize = Vec3f::Ones();
    float strength = 1;
    /// Unless it is empty, it stands for the shape, and its bounds fill the region.
    Shared<Model> model{};
    /// It is the swarm's own bounds.
    bool isHome = false;

    /// The nearest point of its box, shrunk to a share of its size.
    Vec3f nearestTo(const Vec3f& point, float share = 1) const {
        return centre +
               axes * (axes.transpose() * (point - centre)).cwiseMin(share * halfSize).cwiseMax(-share * halfSize);
    }

    /// By its shape, and not its model. With `atAnyHeight`, by its outline from above.
    bool holds(Vec3f point, bool atAnyHeight) const {
        point.y() = atAnyHeight ? centre.y() : point.y();
        const Vec3f own = (axes.transpose() * (point - centre)).cwiseQuotient(halfSize);
        return own.cwiseAbs().maxCoeff() < 1 &&
               (shape == Shape::Sphere ? own.norm() < 1
                                       : shape != Shape::Cylinder || Vec2f(own.x(), own.z()).norm() < 1);
    }

    bool operator==(const Region&) const = default;
};

} // namespace marey
