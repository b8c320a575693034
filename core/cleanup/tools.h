#pragma once

#include "core/base/progress.h"
#include "core/cleanup/scope.h"

namespace marey {

/// What a tool made, and a sentence on what it did.
struct ToolResult {
    Take take;
    QString summary;
};

/// A clean-up tool as the editor offers it: a form, and a function of its values.
struct CleanupTool {
    const char* key;
    const char* label;
    ParamSpecs specs;
    QJsonObject defaults;
    /// Throws, saying why, where the tool cannot apply.
    ToolResult (*run)(const Take& source, const Scope& scope, const QJsonObject& values, const Progress& progress);
};

std::span<const CleanupTool> cleanupTools();

constexpr double defaultSpikeMillimetres = 20;

} // namespace marey
