#pragma once

#include "core/base/progress.h"
#include "core/evaluate/evaluator.h"
#include "core/math/axes.h"

namespace marey {

/// What a .chan file does not say of itself.
struct ChanConvention {
    /// Nuke's default; Blender's is XYZ.
    EulerOrder order = EulerOrder::ZXY;
    Axes axes = Axes::YUp;
    double metresPerUnit = 1;
    double rate = 24;
};

/// The two orders in use, by name.
const std::vector<Choice>& chanOrderChoices();
EulerOrder chanOrderNamed(const QString& key);

/// Reads rows of `frame tx ty tz rx ry rz [vfov]` as a scene of one camera, keyed on those frames.
Scene parseChan(std::string_view text, const QString& file, const ChanConvention& convention);

/// Writes a camera as it plays. Frames are counted at the convention's rate.
void writeChan(const Evaluator& baked, ObjectId camera, FrameRange frames, const ChanConvention& convention,
               const QString& path, const Progress& progress = {});

/// The scene's frames; but of a lone camera whose keys end with the scene, as a .chan file's do, those from its first
/// key on.
FrameRange chanFramesOf(const Scene& scene, const Object& camera);

} // namespace marey
