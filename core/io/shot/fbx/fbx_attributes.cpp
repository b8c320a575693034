#include "core/io/shot/fbx/fbx_attributes.h"

#include "core/io/fbx/fbx_conventions.h"

namespace marey {

namespace {

/// `convert` takes each of our numbers to the file's.
FbxProperty propertyOfValue(const char* key, KeyedValue value, const SampledTakes& keys, std::span<const FbxTake> takes,
                            const std::function<double(double)>& convert = std::identity()) {
    // A light whose type is keyed may be a spot in one take only.
    std::vector<const KeySeries*> series;
    for (const SampledSource& take : keys)
        series.push_back(&(take.values().contains(value) ? take : keys.front()).values().at(value));
    FbxProperty property = fbxPropertyOf(key, series, SampledSource::styleOf(value), takes);
    for (double& number : property.standing.head(property.width))
        number = convert(number);
    for (std::vector<float>& take : property.takes)
        for (float& number : take)
            number = static_cast<float>(convert(number));
    return property;
}

} // namespace

FbxId addFbxCamera(FbxDocument& document, const QString& name, const Camera& camera, const Footage& footage,
                   const SampledTakes& keys, std::span<const FbxTake> takes) {
    constexpr int byFocalLength = 3;
    constexpr int fixedResolution = 2;
    constexpr int verticalFit = 1;
    // Few programs play keys on a film back, so it stays, and the focal length gives the field of view.
    const double height = camera.sensorHeight;
    const double width = height * footage.aspect();
    const FbxProperty lens = propertyOfValue("FocalLength", KeyedValue::FieldOfView, keys, takes,
                                             [&](double degrees) { return focalLengthFor(degrees, height); });
    const double focalLength = lens.standing[0];
    FbxProperties properties;
    properties.choice("AspectRatioMode", fixedResolution)
        .number("AspectWidth", footage.settings().width)
        .number("AspectHeight", footage.settings().height)
        .number("FilmWidth", width / millimetresPerInch)
        .number("FilmHeight", height / millimetresPerInch)
        .number("FilmAspectRatio", footage.aspect())
        .choice("ApertureMode", byFocalLength)
        .choice("GateFit", verticalFit)
        .keyable("FieldOfView", fieldOfView(focalLength, width), "FieldOfView")
        .keyable("FieldOfViewX", fieldOfView(focalLength, width), "FieldOfViewX")
        .keyable("FieldOfViewY", fieldOfView(focalLength, height), "FieldOfViewY")
        .keyable("FocalLength", focalLength)
        .number("NearPlane", nearClip / footage.metresPerUnit)
        .number("FarPlane", farClip / footage.metresPerUnit);
    const FbxId attribute =
        document.add("NodeAttribute", name, "Camera",
                     FbxElement().add(properties.element()).add("TypeFlags", "Camera").add("GeometryVersion", 124));
    addFbxCurves(document, attribute, lens, takes);
    return attribute;
}

FbxId addFbxLight(FbxDocument& document, const QString& name, const FrameLight& light, const SampledTakes& keys,
                  std::span<const FbxTake> takes) {
    constexpr int quadraticDecay = 2;
    std::vector values{
        propertyOfValue("Color", KeyedValue::Colour, keys, takes),
        propertyOfValue("Intensity", KeyedValue::Intensity, keys, takes, [](double ours) { return 100 * ours; })};
    if (light.type == LightType::Spot) {
        values.push_back(propertyOfValue("InnerAngle", KeyedValue::InnerCone, keys, takes));
        values.push_back(propertyOfValue("OuterAngle", KeyedValue::OuterCone, keys, takes));
    }
    FbxProperties properties;
    properties
        .choice("LightType", static_cast<int>(std::ranges::find(fbxLightTypes, light.type) - fbxLightTypes.begin()))
        .choice("DecayType", light.type == LightType::Directional ? 0 : quadraticDecay)
        .flag("CastShadows", light.shadows)
        .keyable("Color", values.front().vector(), "Color");
    for (const FbxProperty& value : std::span(values).subspan(1))
        properties.keyable(value.key, value.standing[0]);
    const FbxId attribute =
        document.add("NodeAttribute", name, "Light",
                     FbxElement().add(properties.element()).add("TypeFlags", "Light").add("GeometryVersion", 124));
    for (const FbxProperty& value : values)
        addFbxCurves(document, attribute, value, takes);
    return attribute;
}

} // namespace marey
