#pragma once

#include "core/math/geometry.h"

#include <memory>
#include <span>
#include <vector>

namespace marey {

/// Up to four numbers; a rotation's are a quaternion's x, y, z and w.
using KeyValue = Eigen::Array<float, 4, 1, Eigen::DontAlign>;

/// What a series holds.
struct KeyStyle {
    /// Only a rotation has 4.
    int width;
    /// How far a sample that is left out may lie from what plays; radians for a rotation.
    double tolerance;

    bool isRotation() const { return width == 4; }
};

/// The samples of one property, without those that straight lines between the others give back. It drops them as they
/// come, so it never takes much more memory than the keys that are left. Each call must be given the same style.
class KeySeries {
public:
    /// Steps count from 0 up to `count`, and come in order.
    void add(int step, int count, KeyValue value, const KeyStyle& style);

    const KeyValue& first() const { return first_; }

    bool varies() const { return keys_ != nullptr; }

    /// Whether it is ever anything else than `value`.
    bool leaves(const KeyValue& value, const KeyStyle& style) const;

    /// Of one that varies: its keys, one after another.
    std::span<const float> values() const { return keys_->values; }

    /// Of one that varies: the steps of its keys, or none if it has one on every step.
    std::span<const int> steps() const { return keys_->steps; }

    /// A value for each of so many steps, one after another.
    std::vector<float> everyStep(int count, const KeyStyle& style) const;

private:
    struct Keys {
        std::vector<float> values;
        std::vector<int> steps;
        /// The slopes from the last key but one that stay near enough to every sample since.
        Eigen::Array3f least;
        Eigen::Array3f most;

        int size(const KeyStyle& style) const { return static_cast<int>(values.size()) / style.width; }

        int stepOf(int key) const { return steps.empty() ? key : steps[key]; }

        KeyValue valueOf(int key, const KeyStyle& style) const;
        void push(int step, int count, const KeyValue& value, const KeyStyle& style);
        /// Moves the last key on to this sample, if a line to there passes all that it passed.
        bool extend(int step, int count, const KeyValue& value, const KeyStyle& style);
    };

    KeyValue first_ = KeyValue::Zero();
    std::unique_ptr<Keys> keys_;
};

} // namespace marey
