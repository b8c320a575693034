#pragma once

#include "core/base/progress.h"
#include "core/cleanup/retarget.h"
#include "core/cleanup/scope.h"

namespace marey {

struct ToolInput {
    Take source;
    Scope scope;
    Values values;
    /// For a tool with the row "other": the take that the user chose there.
    std::optional<Take> other{};
    /// For retargeting.
    JointMap map{};
    Progress progress{};
    /// How a summary names one of the take's frames.
    std::function<QString(int)> frameName = [](int frame) { return QString::number(frame); };
};

/// Where a take's frames have gone, in seconds.
struct Retiming {
    double scale = 1;
    double offset = 0;

    double operator()(double seconds) const { return scale * seconds + offset; }
};

/// What a tool made, and a sentence on what it did.
struct ToolResult {
    Take take;
    QString summary;
    Retiming retiming{};
};

/// A clean-up tool as the editor offers it: a form, and a function of its values.
struct CleanupTool {
    /// How much of a Scope means anything to it.
    enum class Reach : std::uint8_t { WholeTake, Frames, JointsAndFrames };

    const char* key;
    const char* label;
    /// Throws, saying why, where the tool cannot apply.
    ToolResult (*run)(const ToolInput& input);
    Reach reach = Reach::JointsAndFrames;
    ParamSpecs specs{};
    Values defaults{};
    /// A line above it in the menu.
    bool startsGroup = false;
};

std::span<const CleanupTool> cleanupTools();

/// Runs a tool. The tracks of joints that it leaves as they play keep their own keys.
ToolResult runTool(const CleanupTool& tool, const ToolInput& input);

} // namespace marey
