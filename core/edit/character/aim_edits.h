#pragma once

#include "core/evaluate/evaluator.h"

namespace marey {

/// `who` is a character or any of its joints. Throws if it has no head.
Scene withLookAt(const Evaluator& now, NodeRef who, NodeRef target);
/// With the limb that the joint `who` is part of, or else with the nearer hand. Throws if there is none.
Scene withReach(const Evaluator& now, NodeRef who, NodeRef target);
/// Their weights' keys go too.
Scene withoutAims(const Scene& scene, ObjectId character);

} // namespace marey
