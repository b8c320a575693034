#pragma once

#include "core/base/error.h"
#include "core/evaluate/evaluator.h"

namespace marey {

/// A strip's rows as they are in force. One that is not pinned shows where a pin would hold it now.
Values stripValues(const Evaluator& now, PartRef ref);
/// Sets a row, with all that follows from it. Setting a pin's position or heading pins the strip.
Scene setStripValue(const Evaluator& now, PartRef ref, const QString& key, const Value& value);
/// The scene times within a span at which a looping strip begins its cycle again; at most a few hundred.
std::vector<double> stripSeams(const Evaluator& now, PartRef ref, TimeSpan within);
/// What the user should know about how a strip plays; may be empty.
Warnings stripNotes(const Evaluator& now, PartRef ref);

} // namespace marey
