#pragma once

#include "core/edit/values.h"

namespace marey {

/// What typing `text` into a row means. The row is one of the node's own, one that Properties derives from those, or
/// one of a list's item, as in "motion.0.duration", where the next free number adds an item.
/// Throws, with the nearest keys, if the node has no such row.
ValueEdits typedEdits(const Evaluator& now, NodeRef node, const QString& key, const QString& text);

/// The row with this key. Throws, naming `owner` and the nearest keys, if there is none.
const ParamSpec& rowWithKey(const ParamSpecs& specs, const QString& key, const QString& owner);

} // namespace marey
