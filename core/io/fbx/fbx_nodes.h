#pragma once

#include "core/io/fbx/fbx_file.h"
#include "core/io/model/source_scene.h"

namespace marey {

/// How a model's translation, rotation and scaling place it, through its pivots and its fixed rotations.
class FbxPlacing {
public:
    explicit FbxPlacing(const FbxObject& model);

    Quat rotationFor(const Vec3& degrees) const { return before_ * fromEuler(degrees, order_) * after_; }

    Vec3 positionFor(const Vec3& translation, const Vec3& degrees, const Vec3& scaling) const;

    /// Whether turning or scaling it moves its origin.
    bool hasPivots() const { return !towardScalingPivot_.isZero(1e-9) || !scalingPivot_.isZero(1e-9); }

private:
    EulerOrder order_ = EulerOrder::XYZ;
    Quat before_ = Quat::Identity();
    Quat after_ = Quat::Identity();
    Vec3 rotationPivot_;
    /// From the rotation pivot, after the rotation.
    Vec3 towardScalingPivot_;
    Vec3 scalingPivot_;
};

/// Whether it is a joint that Maya keeps from taking on the scale of its parent.
bool ignoresParentScale(const FbxObject& model, const FbxObject* parent);

/// The node that a model is, without its parent and its meshes.
SourceNode nodeOfModel(const FbxFile& file, const FbxObject& model, const FbxObject* parent, ModelReading& reading);

/// Our intensity for one unit of a light's.
double intensityPerUnit(const FbxFile& file, LightType type);

} // namespace marey
