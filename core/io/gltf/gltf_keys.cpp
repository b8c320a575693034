#include "core/io/gltf/gltf_keys.h"

#include "core/base/limits.h"

namespace marey {

namespace {

struct GltfCurve {
    std::vector<double> times;
    /// Of a cubic, three a key: the tangent in, the value and the tangent out.
    GltfNumbers values;
    Interpolation interpolation;
    bool isRotation;

    Vec4 valueOf(int key) const { return values.at(interpolation == Interpolation::Bezier ? 3 * key + 1 : key); }

    Vec4 between(int key, double part) const {
        const Vec4 from = valueOf(key);
        const Vec4 to = valueOf(key + 1);
        if (interpolation == Interpolation::Linear)
            return isRotation ? Vec4(Quat(from.normalized()).slerp(part, Quat(to.normalized())).coeffs())
                              : Vec4(from + part * (to - from));
        const Vec4 tangents = (1 - part) * values.at(3 * key + 2) - part * values.at(3 * key + 3);
        return from + part * part * (3 - 2 * part) * (to - from) +
               part * (1 - part) * (times[key + 1] - times[key]) * tangents;
    }

    Vec4 at(double time) const {
        const int key = std::max(static_cast<int>(std::ranges::upper_bound(times, time) - times.begin()) - 1, 0);
        const bool holds = interpolation == Interpolation::Step || key + 1 == countOf(times) || time <= times[key];
        Vec4 value = holds ? valueOf(key) : between(key, (time - times[key]) / (times[key + 1] - times[key]));
        if (!isRotation)
            return value;
        return value.isZero(0) ? Vec4(Quat::Identity().coeffs()) : Vec4(value.normalized());
    }
};

} // namespace

std::optional<SourceKeys> keysOfSampler(const GltfFile& file, const tinygltf::AnimationSampler& sampler,
                                        bool isRotation) {
    const Interpolation interpolation = sampler.interpolation == "STEP"          ? Interpolation::Step
                                        : sampler.interpolation == "CUBICSPLINE" ? Interpolation::Bezier
                                                                                 : Interpolation::Linear;
    GltfCurve curve{file.numbers(sampler.input).values, file.numbers(sampler.output), interpolation, isRotation};
    if (curve.times.empty())
        return std::nullopt;
    JsonFields::require(std::ranges::all_of(curve.times, [](double time) { return std::abs(time) < limits::time; }) &&
                            std::ranges::is_sorted(curve.times),
                        "input");
    JsonFields::require(curve.values.count() >= countOf(curve.times) * (interpolation == Interpolation::Bezier ? 3 : 1),
                        "output");
    return SourceKeys{distinctTimes(curve.times), interpolation,
                      [shared = std::make_shared<const GltfCurve>(curve)](double time) { return shared->at(time); }};
}

} // namespace marey
