#pragma once

#include "core/mesh/model.h"

namespace marey {

/// What can be walked on, in the walker's own space, in metres with Y up.
struct Ground {
    struct Part {
        Shared<Model> model;
        Mat4 placement;
        /// What a message calls it.
        QString name{};

        bool operator==(const Part&) const = default;
    };

    std::vector<Part> parts{};
    /// The height of the level floor that lies everywhere.
    double floor = 0;

    bool operator==(const Ground&) const = default;
};

/// The faces of a ground's parts, sorted into cells.
class GroundMap {
public:
    /// The same ground gives the same map.
    static std::shared_ptr<const GroundMap> of(const Ground& ground);
    explicit GroundMap(const Ground& ground);

    /// The highest face over a place on the floor that is no higher than `ceiling`, and no steeper than 60°.
    std::optional<double> heightAt(const Vec3& place, double ceiling) const;
    /// The name of a part through which a short, straight way passes.
    std::optional<QString> blocker(const Vec3& from, const Vec3& to) const;

private:
    using Triangle = std::array<Vec3, 3>;
    using Cell = Eigen::Array2i;

    Cell cellOf(const Vec3& place) const;

    std::vector<Triangle> triangles_;
    /// The parts' names, by the index that follows their last triangle.
    std::map<int, QString> names_;
    Box bounds_;
    /// Cells along X and along Z.
    int side_ = 1;
    std::vector<std::vector<int>> cells_;
};

} // namespace marey
