#pragma once

#include "core/base/ids.h"
#include "core/base/recent.h"
#include "core/camera/viewpoint.h"
#include "core/mesh/mesh.h"
#include "core/mesh/model.h"
#include "core/scene/kinds/environment.h"
#include "core/scene/kinds/light.h"

#include <functional>
#include <map>

namespace marey {

/// A named place in the scene: an object or a joint.
struct FrameNode {
    NodeRef ref;
    QString name;
    Affine world;
};

using PackedTransform = Eigen::Matrix<float, 3, 4, Eigen::RowMajor | Eigen::DontAlign>;

/// One copy of a mesh, laid out as the renderer uploads it.
struct Instance {
    PackedTransform transform;
    /// sRGB and opacity.
    Eigen::Matrix<float, 4, 1, Eigen::DontAlign> colour;
    NodeRef owner;

    Affine world() const { return Affine(Eigen::AffineCompact3d(transform.cast<double>())); }
};

enum class DrawPass : std::uint8_t {
    /// Part of the shot: lit, and casts a shadow.
    Solid,
    /// A see-through preview, which cannot be picked.
    Ghost,
    /// A handle on something that has no body, such as a camera; left out of clean recordings.
    Guide,
    /// A skeleton within a body. It can always be picked, and shows through that body while it is selected.
    Bones
};

/// What a boid shrinks to when it is far away.
struct Impostor {
    Eigen::Vector3f centre;
    /// From its tail to its nose, or from a walker's feet to its head.
    Eigen::Vector3f length;
    /// However it is posed, it lies within so many metres of its centre.
    float radius;

    Box bounds() const { return {(centre.array() - radius).cast<double>(), (centre.array() + radius).cast<double>()}; }

    bool operator==(const Impostor&) const = default;
};

struct Batch {
    Shared<Mesh> mesh;
    DrawPass pass = DrawPass::Solid;
    std::vector<Instance> instances{};
    /// For a skinned mesh: each instance's joints in turn, as their moves from rest within the model.
    std::vector<PackedTransform> skin{};
    /// For boids, one for each instance. The batches of one swarm's parts share them.
    SharedArray<Impostor> impostors{};
    /// A boid that is shorter on screen is drawn as its impostor.
    float impostorPixels = 0;

    /// Empty for a rigid mesh.
    std::span<const PackedTransform> skinOf(int instance) const;
    /// With only the instances whose owners pass.
    Batch filtered(const std::function<bool(NodeRef)>& keeps) const;
    /// One instance's triangles, in the scene.
    Mesh posed(int instance) const;
};

/// Tells quickly where a mesh's instances lie.
class MeshBounds {
public:
    explicit MeshBounds(const Mesh& mesh);

    /// In the scene, for a batch of this mesh. It may be a little too large.
    Box of(const Batch& batch, int instance) const;

private:
    Box whole_;
    /// Of the vertices that each joint of a skin moves.
    std::map<int, Box> byJoint_;
};

/// Keeps them from one picture to the next, since finding them visits every vertex. For one thread.
class KnownBounds {
public:
    /// The reference holds until the next call of age().
    const MeshBounds& of(const Shared<Mesh>& mesh) {
        return known_.get(mesh.get(), [&] { return std::pair(mesh, MeshBounds(*mesh)); }).second;
    }

    /// Call once a picture.
    void age() { known_.age(); }

private:
    /// Holding the mesh keeps its address from being reused.
    Recent<const Mesh*, std::pair<Shared<Mesh>, MeshBounds>> known_;
};

/// Guide lines: each two points make a segment.
struct Lines {
    std::vector<Eigen::Vector3f> points;
    /// sRGB and opacity.
    Eigen::Vector4f colour;
    NodeRef owner{};

    void addSegment(const Vec3& from, const Vec3& to) {
        points.insert(points.end(), {from.cast<float>(), to.cast<float>()});
    }

    void addPath(std::span<const Vec3> path);
};

struct FrameLight {
    ObjectId owner;
    LightType type;
    Vec3 position;
    /// The way it shines.
    Vec3 direction;
    Vec3 colour;
    double intensity;
    /// Degrees across the beam: where a spot light begins to fade, and where it ends.
    double innerCone;
    double outerCone;
    bool shadows = true;
    /// Across it: degrees for a directional light, and metres for any other.
    double size = 0;
};

/// A picture that fills the background of a camera's view.
struct Plate {
    ObjectId camera;
    /// Only its texture shows.
    Shared<Mesh> mesh;
    /// sRGB and opacity.
    Eigen::Vector4f colour;
};

/// A scene at one moment: all that the renderer, picking and the scene exporters see. Metres, Y up.
struct Frame {
    std::vector<FrameNode> nodes;
    std::vector<Batch> batches;
    std::vector<Shared<Lines>> lines;
    std::map<ObjectId, Viewpoint> cameras;
    std::vector<FrameLight> lights;
    std::vector<Plate> plates;
    Environment environment;

    const FrameNode* find(NodeRef ref) const;
    Batch& batchFor(const Shared<Mesh>& mesh, DrawPass pass);
    void add(const Shared<Mesh>& mesh, const Affine& world, const Vec3& colour, NodeRef owner,
             DrawPass pass = DrawPass::Solid);
    /// `joints` are in the model's space.
    void add(const Model& model, const Affine& world, std::span<const Affine> joints, const Vec3& colour, NodeRef owner,
             double opacity = 1);
    /// Adds another frame's batches of one pass.
    void addBatches(const Frame& other, DrawPass pass);
    /// The extent of an object or a joint; of everything for no reference.
    Box bounds(NodeRef ref = {}) const;
};

inline Eigen::Vector4f withOpacity(const Vec3& colour, double opacity) {
    return Eigen::Vector4d(colour.x(), colour.y(), colour.z(), opacity).cast<float>();
}

} // namespace marey
