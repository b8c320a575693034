#pragma once

#include "core/edit/values.h"

namespace marey {

/// An edit of an object's row, and the same for each other selected object that has that row and is not locked. Of a
/// vector, the others take only the numbers in `axes`; with none, every object keeps its own value. An edit of a joint,
/// a strip or a layer stays alone.
ValueEdits editedTogether(const Evaluator& now, const ValueEdit& edit, std::span<const NodeRef> selection,
                          AxisSet axes);

} // namespace marey
