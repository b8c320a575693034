#pragma once

#include "core/scene/scene.h"

namespace marey {

/// The object of this name. Throws, with the nearest names, if there is none.
const Object& objectNamed(const Scene& scene, const QString& name);

/// The node that pathOf gives this text for; a boid may also be "Swarm/17".
std::optional<NodeRef> findNode(const Scene& scene, const QString& path);

/// As findNode, but an empty text, "none" and "nothing" mean no node, unless an object has that name. Throws, with the
/// nearest names, if there is no such node.
NodeRef nodeNamed(const Scene& scene, const QString& path);

/// A node, and what follows it.
struct RowAddress {
    NodeRef node;
    QString key;
};

/// Reads "Object.key" or "Object/joint.key". Names and keys may hold dots too: the longest name that fits wins.
RowAddress rowNamed(const Scene& scene, const QString& path);

} // namespace marey
