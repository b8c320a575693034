#pragma once

#include "core/mesh/mesh.h"
#include "core/scene/kinds/camera.h"
#include "core/scene/kinds/light.h"
#include "core/skeleton/pose.h"

#include <functional>

namespace marey {

using Vec4 = Eigen::Vector4d;

/// The keys of one property, as a file has them.
struct SourceKeys {
    /// Seconds, increasing; at least one.
    std::vector<double> times;
    Interpolation interpolation = Interpolation::Linear;
    /// What plays at any time, exactly: a quaternion's coefficients, or a vector or a number followed by zeros.
    std::function<Vec4(double)> valueAt;

    /// Whether it is ever further than rounding from `value`.
    bool leaves(const Vec4& value, bool isRotation) const;

    bool varies(bool isRotation) const { return leaves(valueAt(times.front()), isRotation); }
};

struct SourceAnimation {
    QString name;
    /// By node, and by the key of a placement's, a camera's or a light's parameter.
    std::map<TrackId, SourceKeys> keys{};

    /// Blender writes each object with every action that would fit it, also those of other objects. This is such a one.
    bool isBorrowed = false;

    /// Null where there are none.
    const SourceKeys* find(int node, const char* key) const;
    double seconds() const;
};

struct SourceBone {
    int node;
    /// From the mesh's space to the bone's.
    Affine fromMesh;
};

struct SourceMesh {
    Mesh mesh;
    /// What its vertices' joints count in; none for a rigid mesh.
    std::vector<SourceBone> bones{};
};

struct SourceNode {
    QString name;
    /// An earlier node, or -1.
    int parent = -1;
    /// Where it stands without keys.
    JointPose pose{};
    bool isBone = false;
    /// Where a bone stood when its skin was bound, in any space that all the bones of its rig share.
    std::optional<Affine> bound{};
    std::vector<Shared<SourceMesh>> meshes{};
    std::optional<Camera> camera{};
    std::optional<Light> light{};
    /// From the axes of our cameras or lights to the node's.
    Quat aim = Quat::Identity();

    bool isAimed() const { return camera || light; }

    /// A skinned mesh goes with its bones, wherever its node is.
    bool hasRigidMesh() const;
    /// Whether a skinned mesh has vertices without weights, which do stay with the node.
    bool hasLooseVertices() const;
};

/// What a file of models holds, whatever its format, in the file's own unit and axes.
struct SourceScene {
    std::vector<SourceNode> nodes{};
    std::vector<SourceAnimation> animations{};
    /// To metres with Y up.
    Affine toScene = Affine::Identity();
    /// If the file states one.
    std::optional<double> rate{};

    int size() const { return countOf(nodes); }

    /// Adds a node, and returns its index. Throws past the limits.
    int add(SourceNode node);
};

/// The stated rate, or else the one that the keys suggest.
double rateOf(const SourceScene& source);

inline Vec4 padded(const Vec3& vector) {
    return {vector.x(), vector.y(), vector.z(), 0};
}

/// Throws unless the sum of some numbers' magnitudes is within the limit.
void checkMagnitude(double sum);

/// A scale that can be divided by: `standIn` takes the place of each zero.
inline Vec3 usableScale(const Vec3& scale, double standIn) {
    return scale.unaryExpr([&](double factor) { return std::abs(factor) < 1e-9 ? standIn : factor; });
}

/// In order, and with those that are nearly one moment made one.
std::vector<double> distinctTimes(std::vector<double> times);

} // namespace marey
