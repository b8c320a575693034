#pragma once

#include "core/edit/values.h"

namespace marey {

/// Rows of the properties that are another way of reading a node's parameters, and are not stored.
struct DerivedRows {
    /// Marked for translation; may be empty.
    const char* title;
    ParamSpecs specs;
    Values (*values)(const Evaluator& now, NodeRef node);
    /// What it means when the user has changed the row `key` of `values`. Null if the rows are only to be read.
    ValueEdits (*edit)(const Evaluator& now, NodeRef node, const Values& values, const QString& key);
    /// They stand right after the placement, and not after the rest of the object's parameters.
    bool early = true;
    /// Their title heads the rest of the object's parameters too.
    bool leads = false;
};

/// With `quaternions`, these include the node's rotation as one.
std::vector<DerivedRows> derivedRows(const Scene& scene, NodeRef node, bool quaternions);

/// A line for each; empty if it has none.
QString attachmentsText(const Scene& scene, ObjectId id);

/// A joint's limits in words; empty if it has none.
QString limitsText(const Scene& scene, NodeRef node);

} // namespace marey
