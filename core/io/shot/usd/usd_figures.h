#pragma once

#include "core/io/shot/usd/usd_surfaces.h"

namespace marey {

/// The joints of one figure through time.
class UsdMotion {
public:
    /// `prim` is a SkelAnimation.
    explicit UsdMotion(UsdPrim& prim);

    /// The pose is in the file's unit and axes.
    void add(int frame, const Pose& pose) const;

private:
    UsdSamples* translations_;
    UsdSamples* rotations_;
    UsdSamples* scales_;
};

/// Writes a source's model as a skeleton with meshes, which all its items share.
class UsdFigure {
public:
    UsdFigure(UsdLayer& layer, const ExportSource& source, const AxisConversion& conversion);

    /// Fills a SkelRoot with one of them.
    UsdMotion addTo(UsdPrim& root, const ExportItem& item, UsdSurfaces& surfaces) const;

private:
    const ExportSource& source_;
    /// Each joint in the model's space, converted.
    std::vector<Affine> rest_;
    const UsdPrim* skeleton_;
    const UsdPrim* motion_;
};

} // namespace marey
