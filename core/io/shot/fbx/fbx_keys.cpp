#include "core/io/shot/fbx/fbx_keys.h"

#include "core/io/fbx/fbx_conventions.h"

#include <bit>

namespace marey {

namespace {

Quat quaternionAt(std::span<const float> numbers, std::size_t first) {
    return Quat(Eigen::Vector4d(Eigen::Vector4f::Map(&numbers[first]).cast<double>())).normalized();
}

EulerOrder steadiestOrder(const FbxProperty& rotation) {
    // Each entry off the diagonal is the sine of one order's middle angle.
    Mat3 worst = Mat3::Zero();
    for (const std::vector<float>& take : rotation.takes)
        for (std::size_t first = 0; first < take.size(); first += 4)
            worst = worst.cwiseMax(quaternionAt(take, first).toRotationMatrix().cwiseAbs());
    const auto sineOf = [&](EulerOrder order) { return worst(axesOf(order)[2], axesOf(order)[0]); };
    return sineOf(EulerOrder::XYZ) < std::sin(toRadians(70)) ? EulerOrder::XYZ
                                                             : std::ranges::min(fbxOrders, {}, sineOf);
}

FbxElement curveOf(const FbxProperty& property, int channel, std::span<const float> numbers, const KeyClock& clock) {
    constexpr int stepped = 0x2;
    constexpr int linear = 0x104;
    // Two tangent weights of a third each, packed into the bits of a float.
    constexpr auto usualWeights = std::bit_cast<float>(3333U << 16U | 3333U);
    const auto valueAt = [&](int step) { return numbers[step * property.width + channel]; };
    std::vector<std::int64_t> times;
    std::vector<float> values;
    for (int step = 0; step < clock.count; ++step) {
        const bool isHeld = step > 0 && step + 1 < clock.count && valueAt(step - 1) == valueAt(step) &&
                            valueAt(step) == valueAt(step + 1);
        if (isHeld)
            continue;
        times.push_back(fbxTicksOf(clock.timeOf(step)));
        values.push_back(valueAt(step));
    }
    return FbxElement()
        .add("Default", double{values.front()})
        .add("KeyVer", 4008)
        .add("KeyTime", times)
        .add("KeyValueFloat", values)
        .add("KeyAttrFlags", std::vector{property.isStepped ? stepped : linear})
        .add("KeyAttrDataFloat", std::vector<float>{0, 0, usualWeights, 0})
        .add("KeyAttrRefCount", std::vector{countOf(values)});
}

} // namespace

FbxProperty fbxPropertyOf(const char* key, std::span<const KeySeries* const> series, const KeyStyle& style,
                          std::span<const FbxTake> takes, const std::optional<KeyValue>& standing) {
    const KeyValue still = standing.value_or(series.front()->first());
    FbxProperty property{key, style.width, still.cast<double>()};
    // What one take keys, all must, because Blender carries a value over from the take before.
    if (std::ranges::any_of(series, [&](const KeySeries* one) { return one->leaves(still, style); }))
        for (std::size_t take = 0; take < takes.size(); ++take)
            property.takes.push_back(series[take]->everyStep(takes[take].clock.count, style));
    return property;
}

EulerOrder turnIntoAngles(FbxProperty& rotation) {
    const EulerOrder order = steadiestOrder(rotation);
    rotation.standing.head<3>() = toEuler(Quat(rotation.standing).normalized(), order);
    rotation.width = 3;
    for (std::vector<float>& take : rotation.takes) {
        std::vector<float> all;
        Vec3 angles = rotation.vector();
        for (std::size_t first = 0; first < take.size(); first += 4) {
            if (first == 0 || !std::equal(&take[first - 4], &take[first], &take[first]))
                angles = toEuler(quaternionAt(take, first), order, angles);
            // A millionth of a degree is rounding, which would keep a still channel from being held.
            for (const double angle : angles)
                all.push_back(std::abs(angle) < 1e-6 ? 0 : static_cast<float>(angle));
        }
        take = std::move(all);
    }
    return order;
}

void addFbxCurves(FbxDocument& document, FbxId owner, const FbxProperty& property, std::span<const FbxTake> takes) {
    const std::string_view key = property.key;
    const std::vector<std::string> channels =
        property.width == 1 ? std::vector{"d|" + std::string(key)} : std::vector<std::string>{"d|X", "d|Y", "d|Z"};
    FbxProperties defaults;
    for (int channel = 0; channel < property.width; ++channel)
        defaults.keyable(channels[channel].c_str(), property.standing[channel]);
    // "Lcl Translation" goes by "T", and so on.
    const QString name = toQString(key.starts_with("Lcl ") ? key.substr(4, 1) : key);
    for (std::size_t take = 0; take < property.takes.size(); ++take) {
        const FbxId node = document.add("AnimationCurveNode", name, "", FbxElement().add(defaults.element()));
        document.connect(node, takes[take].layer);
        document.connect(node, owner, property.key);
        for (int channel = 0; channel < property.width; ++channel)
            document.connect(document.add("AnimationCurve", {}, "",
                                          curveOf(property, channel, property.takes[take], takes[take].clock)),
                             node, channels[channel].c_str());
    }
}

} // namespace marey
