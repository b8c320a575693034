#include "core/io/fbx/fbx_nodes.h"

#include "core/base/text.h"
#include "core/camera/rig.h"
#include "core/io/fbx/fbx_conventions.h"
#include "core/math/colour.h"

namespace marey {

namespace {

Camera cameraOfLens(const FbxObject& lens) {
    // With a horizontal gate fit, the picture's shape decides how much of the film's height it takes.
    constexpr int horizontalFit = 2;
    const double aspect = lens.number("AspectWidth", 0) / lens.number("AspectHeight", 0);
    const bool fitsWidth = lens.number("GateFit", 0) == horizontalFit && aspect > 0 && std::isfinite(aspect);
    const double height = std::clamp(
        millimetresPerInch * (fitsWidth ? lens.number("FilmWidth", 0.816) / aspect : lens.number("FilmHeight", 0.612)),
        1.0, 200.0);
    const double focalLength = lens.number("FocalLength", focalLengthFor(lens.number("FieldOfView", 25), height));
    return {.focalLength = std::clamp(focalLength, 0.1, 10'000.0), .sensorHeight = height};
}

Light lightOf(const FbxFile& file, const FbxObject& lamp, const QString& name, ModelReading& reading) {
    const int stated = roundToInt(lamp.number("LightType", 0));
    const bool isKnown = stated >= 0 && stated < countOf(fbxLightTypes);
    if (!isKnown)
        reading.warn(Tr::tr("These area or volume lights became point lights: %1."), name);
    Light light{fbxLightTypes[isKnown ? stated : 0], toSrgb(lamp.vector("Color", Vec3::Ones()))};
    light.intensity = std::clamp(lamp.number("Intensity", 100) * intensityPerUnit(file, light.type), 0.0, 1e6);
    if (light.type == LightType::Spot) {
        light.cone = std::clamp(lamp.number("OuterAngle", 45), 1.0, 179.0);
        light.softness = std::clamp(1 - lamp.number("InnerAngle", 0) / light.cone, 0.01, 1.0);
    }
    return light;
}

} // namespace

FbxPlacing::FbxPlacing(const FbxObject& model)
    : rotationPivot_(model.vector("RotationOffset") + model.vector("RotationPivot")),
      towardScalingPivot_(model.vector("ScalingOffset") + model.vector("ScalingPivot") - model.vector("RotationPivot")),
      scalingPivot_(model.vector("ScalingPivot")) {
    if (model.number("RotationActive", 0) == 0)
        return;
    if (const int stated = roundToInt(model.number("RotationOrder", 0)); stated >= 0 && stated < countOf(fbxOrders))
        order_ = fbxOrders[stated];
    before_ = fromEuler(model.vector("PreRotation"), EulerOrder::XYZ);
    after_ = fromEuler(model.vector("PostRotation"), EulerOrder::XYZ).conjugate();
}

Vec3 FbxPlacing::positionFor(const Vec3& translation, const Vec3& degrees, const Vec3& scaling) const {
    return translation + rotationPivot_ +
           rotationFor(degrees) * (towardScalingPivot_ - scaling.cwiseProduct(scalingPivot_));
}

bool ignoresParentScale(const FbxObject& model, const FbxObject* parent) {
    return parent && model.number("InheritType", 0) == 2;
}

SourceNode nodeOfModel(const FbxFile& file, const FbxObject& model, const FbxObject* parent, ModelReading& reading) {
    const FbxPlacing placing(model);
    const Vec3 degrees = model.vector("Lcl Rotation");
    const Vec3 scaling = model.vector("Lcl Scaling", Vec3::Ones());
    SourceNode node{.name = model.name,
                    .pose = {placing.positionFor(model.vector("Lcl Translation"), degrees, scaling),
                             placing.rotationFor(degrees), scaling},
                    .isBone = model.subtype().startsWith("Limb") || model.subtype() == "Root"};
    if (ignoresParentScale(model, parent))
        node.pose.scale = scaling.cwiseQuotient(usableScale(parent->vector("Lcl Scaling", Vec3::Ones()), 1));
    const FbxObject* attribute = model.sourceOf("NodeAttribute");
    if (attribute && attribute->subtype() == "Camera") {
        node.camera = cameraOfLens(*attribute);
        node.aim = fbxCameraAim();
        if (attribute->number("CameraProjectionType", 0) != 0)
            warnOfOrthographic(reading, node.name);
    } else if (attribute && attribute->subtype() == "Light") {
        node.light = lightOf(file, *attribute, node.name, reading);
    }
    return node;
}

double intensityPerUnit(const FbxFile& file, LightType type) {
    // FBX counts in per cent, but Blender writes a hundred for each of its watts.
    if (!file.tree().root["FBXHeaderExtension"]["Creator"].text().startsWith("Blender"))
        return 0.01;
    return 0.01 / (type == LightType::Directional ? pi : 4 * pi * pi);
}

} // namespace marey
