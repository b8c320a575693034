#pragma once

#include "core/evaluate/export_source.h"

namespace marey {

/// What an exporter of whole scenes is to write. The caches are good for its frames.
struct Footage {
    CachedScene cached;
    /// Counted at `rate`.
    FrameRange frames;
    double rate;
    ExportScope scope{};
    /// Of the file.
    Axes axes = Axes::YUp;
    double metresPerUnit = 1;
    /// As a take.
    QString name = "Shot";

    const SceneSettings& settings() const { return cached.scene.settings; }

    TimeSpan span() const { return {frames.first / rate, frames.last / rate}; }

    /// From the scene to the file.
    AxisConversion conversion() const { return {Axes::YUp, axes, 1 / metresPerUnit}; }

    /// The picture's width for a height of 1.
    double aspect() const { return static_cast<double>(settings().width) / settings().height; }

    /// They refer to this.
    std::vector<ExportSource> sources(Warnings& warnings) const {
        return exportSources(cached.at(span().start), scope, warnings);
    }
};

/// Metres between which an exported camera sees.
constexpr double nearClip = 0.02;
constexpr double farClip = 20'000;

/// How a format turns its cameras and lights, beside ours.
struct FileSpace {
    AxisConversion conversion;
    Quat cameraTurn = Quat::Identity();
    Quat lightTurn = Quat::Identity();

    /// Where one of a source's items or nodes stands in the file.
    Affine placed(const ExportSource& source, const Affine& world) const {
        if (!source.films() && !source.shines())
            return conversion.objectTransform(world);
        return conversion.aimedTransform(world) * (source.films() ? cameraTurn : lightTurn);
    }
};

/// For a format whose lights shine along −Z.
inline Quat lightAlongZ() {
    return axisRotation(0, -90);
}

} // namespace marey
