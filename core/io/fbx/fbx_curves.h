#pragma once

#include "core/io/fbx/fbx_file.h"
#include "core/io/model/source_scene.h"

namespace marey {

/// The keys of one number.
class FbxCurve {
public:
    FbxCurve(const FbxFile& file, const FbxRecord& record, bool followsCurves);

    /// Seconds; it may have none.
    const std::vector<double>& times() const { return times_; }

    double at(double time) const;
    /// Step or Linear if all of it is that, as it is played; otherwise Bezier.
    Interpolation interpolation() const;
    /// Whether it is played straight from key to key, and so loses a step or a curve that shows at this rate.
    bool bendsBetweenFrames(double rate) const;

private:
    /// From one key to the next.
    struct Segment {
        Interpolation interpolation = Interpolation::Linear;
        /// Of a step: whether the next key's value holds, and not this one's.
        bool jumpsEarly = false;
        /// At its start and at its end: units a second, and how far each handle reaches, in segments.
        std::array<double, 2> slopes{};
        std::array<double, 2> reaches{1.0 / 3, 1.0 / 3};
    };

    static Segment segmentOf(std::uint32_t flags, std::span<const double> data, bool isText);
    double within(std::size_t key, double part) const;

    std::vector<double> times_;
    std::vector<double> values_;
    std::vector<Segment> segments_;
    bool followsCurves_;
};

/// A property of up to three numbers, with the curves of those that are keyed.
struct FbxChannels {
    Vec3 unkeyed = Vec3::Zero();
    std::array<std::shared_ptr<const FbxCurve>, 3> curves{};

    Vec3 at(double time) const;
};

/// Keys at all the times of these channels, which play `valueAt`. They count from the start of `span`, and end with it.
/// Empty if none is keyed.
std::optional<SourceKeys> keysOfChannels(std::span<const FbxChannels> channels, TimeSpan span,
                                         std::function<Vec4(double)> valueAt);

} // namespace marey
