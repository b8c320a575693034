#include "core/io/shot/key_series.h"

#include "core/math/splines.h"

#include <numeric>

namespace marey {

namespace {

/// Blender blends two rotations number by number, and not along their arc. Within this angle the two ways agree.
constexpr double longestArc = toRadians(10);

Quat quaternionOf(const KeyValue& value) {
    return Quat(Eigen::Vector4d(value.cast<double>()));
}

/// What grows evenly on the way from one key to another.
Eigen::Array3d wayBetween(const KeyValue& from, const KeyValue& to, const KeyStyle& style) {
    if (style.isRotation())
        return rotationVector(quaternionOf(from).conjugate() * quaternionOf(to));
    return (to.cast<double>() - from.cast<double>()).head<3>();
}

/// A float's own rounding comes on top of the tolerance.
double slackAt(const KeyValue& value, const KeyStyle& style) {
    return style.tolerance + 2e-7 * value.abs().maxCoeff();
}

} // namespace

KeyValue KeySeries::Keys::valueOf(int key, const KeyStyle& style) const {
    KeyValue value = KeyValue::Zero();
    std::copy_n(&values[key * style.width], style.width, value.data());
    return value;
}

void KeySeries::Keys::push(int step, int count, const KeyValue& value, const KeyStyle& style) {
    const int key = size(style);
    if (steps.empty() && step != key) {
        steps.resize(key);
        std::iota(steps.begin(), steps.end(), 0);
    }
    if (!steps.empty())
        steps.push_back(step);
    // A flock has millions of these, so none takes room for more samples than are still to come.
    if (values.size() == values.capacity())
        values.reserve(static_cast<std::size_t>(key + std::min(key / 3 + 4, count - step)) * style.width);
    values.insert(values.end(), value.data(), value.data() + style.width);
}

bool KeySeries::Keys::extend(int step, int count, const KeyValue& value, const KeyStyle& style) {
    const int anchor = size(style) - 2;
    const Eigen::Array3d way = wayBetween(valueOf(anchor, style), value, style);
    const double length = step - stepOf(anchor);
    const Eigen::Array3f slope = (way / length).cast<float>();
    if ((slope < least).any() || (slope > most).any() || (style.isRotation() && way.matrix().norm() > longestArc))
        return false;
    least = least.max(((way - slackAt(value, style)) / length).cast<float>());
    most = most.min(((way + slackAt(value, style)) / length).cast<float>());
    values.resize(values.size() - style.width);
    steps.resize(steps.empty() ? 0 : anchor + 1);
    push(step, count, value, style);
    return true;
}

void KeySeries::add(int step, int count, KeyValue value, const KeyStyle& style) {
    if (step == 0)
        first_ = value;
    const KeyValue before = keys_ ? keys_->valueOf(keys_->size(style) - 1, style) : first_;
    // Neighbours in one hemisphere, so that no reader goes the long way round.
    if (style.isRotation() && (value * before).sum() < 0)
        value = -value;
    if (keys_ ? keys_->extend(step, count, value, style) : (value == before).all())
        return;
    const Eigen::Array3d way = wayBetween(before, value, style);
    if (!keys_) {
        if (way.abs().maxCoeff() <= slackAt(value, style))
            return;
        keys_ = std::make_unique<Keys>();
        keys_->push(0, count, first_, style);
        if (step > 1)
            keys_->push(step - 1, count, first_, style);
    }
    keys_->push(step, count, value, style);
    keys_->least = (way - slackAt(value, style)).cast<float>();
    keys_->most = (way + slackAt(value, style)).cast<float>();
}

bool KeySeries::leaves(const KeyValue& value, const KeyStyle& style) const {
    return varies() || wayBetween(value, first_, style).abs().maxCoeff() > slackAt(value, style);
}

std::vector<float> KeySeries::everyStep(int count, const KeyStyle& style) const {
    if (keys_ && keys_->steps.empty())
        return keys_->values;
    std::vector<float> all;
    const auto append = [&](const KeyValue& value) { all.insert(all.end(), value.data(), value.data() + style.width); };
    for (int key = 0; keys_ && key + 1 < keys_->size(style); ++key) {
        const KeyValue from = keys_->valueOf(key, style);
        const KeyValue to = keys_->valueOf(key + 1, style);
        const int length = keys_->stepOf(key + 1) - keys_->stepOf(key);
        for (int step = 0; step < length; ++step) {
            const double part = static_cast<double>(step) / length;
            append(style.isRotation()
                       ? KeyValue(quaternionOf(from).slerp(part, quaternionOf(to)).coeffs().cast<float>())
                       : KeyValue((from.cast<double>() + part * (to - from).cast<double>()).cast<float>()));
        }
    }
    while (std::ssize(all) < count * style.width)
        append(keys_ ? keys_->valueOf(keys_->size(style) - 1, style) : first_);
    return all;
}

} // namespace marey
