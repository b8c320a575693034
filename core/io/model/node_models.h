#pragma once

#include "core/base/unique_names.h"
#include "core/io/model/node_frames.h"
#include "core/mesh/model.h"

namespace marey {

/// A model in the making, whose joints are some of a file's nodes. It refers to the scene and to its nodes at rest.
class NodeModel {
public:
    /// `origin` is the model's own space within the scene.
    NodeModel(const SourceScene& source, std::span<const Affine> rest, const Affine& origin)
        : source_(source), rest_(rest), toModel_(origin.inverse(Eigen::Isometry)) {}

    /// Add parents first. `frame` is where the joint stands in the scene. Throws past the limit on joints.
    void addJoint(int node, const Affine& frame);
    /// A rigid one goes with the nearest joint at or above its node, and a skinned one with its bones.
    void addMesh(int node, const SourceMesh& mesh);

    /// Otherwise it is posed into the rest pose first, which is not exact where bones share a vertex.
    bool isBoundAtRest(const SourceMesh& mesh) const;

    const Skeleton& skeleton() const { return model_.skeleton; }

    /// Empty if it has no triangles.
    Shared<Model> finish(const QString& name);

private:
    /// The nearest at or above a node, or -1.
    int jointAt(int node) const;
    Mesh boundAtRest(int node, const SourceMesh& mesh) const;

    const SourceScene& source_;
    std::span<const Affine> rest_;
    Affine toModel_;
    Model model_;
    std::map<int, int> joints_;
    /// Of each joint, in the scene.
    std::vector<Affine> frames_;
    UniqueNames names_;
};

/// The whole file at rest as one model, with a joint for each node. Each keeps its own axes.
Shared<Model> wholeModel(const SourceScene& source, const QString& name);

} // namespace marey
