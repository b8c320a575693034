#pragma once

#include "core/math/geometry.h"

#include <QString>

#include <span>
#include <string>
#include <vector>

namespace marey {

/// An attribute's type, and how its numbers are written.
struct UsdType {
    enum class Digits : std::uint8_t { Whole, Four, Six, OfFloat };

    /// With [] for an array.
    std::string_view name;
    /// Numbers in each element.
    int width = 1;
    Digits digits = Digits::OfFloat;

    bool isArray() const { return name.ends_with(']'); }
};

namespace usd {
constexpr UsdType number{"float"};
constexpr UsdType numbers{"float[]"};
constexpr UsdType pair{"float2", 2};
constexpr UsdType triple{"float3", 3};
constexpr UsdType triples{"float3[]", 3};
constexpr UsdType indices{"int[]", 1, UsdType::Digits::Whole};
constexpr UsdType ids{"int64[]", 1, UsdType::Digits::Whole};
constexpr UsdType points{"point3f[]", 3};
constexpr UsdType colour{"color3f", 3, UsdType::Digits::Six};
constexpr UsdType colours{"color3f[]", 3, UsdType::Digits::Six};
constexpr UsdType rotations{"quatf[]", 4, UsdType::Digits::Six};
constexpr UsdType matrix{"matrix4d", 16};
constexpr UsdType matrices{"uniform matrix4d[]", 16};
/// 1 for "inherited", and 0 for "invisible".
constexpr UsdType visibility{"token"};
} // namespace usd

/// The numbers of a value, in USD's order.
class UsdNumbers {
public:
    UsdNumbers() = default;

    template <class... Values>
    static UsdNumbers of(const Values&... values) {
        UsdNumbers numbers;
        (numbers.add(values), ...);
        return numbers;
    }

    void add(double number) { numbers_.push_back(number); }

    void add(const Vec3& vector) { numbers_.insert(numbers_.end(), vector.begin(), vector.end()); }

    /// Its real part comes first, and is never negative, so that equal rotations are equal numbers.
    void add(const Quat& rotation);

    /// USD's rows are our columns.
    void add(const Affine& transform) { numbers_.insert(numbers_.end(), transform.data(), transform.data() + 16); }

    /// Whether they differ by no more than rounding.
    bool isLike(const UsdNumbers& other) const;
    std::string text(const UsdType& type) const;

private:
    std::vector<double> numbers_;
};

/// In quotes, with all that could end them escaped.
std::string usdString(const QString& text);
/// Of ASCII letters, digits and underscores, which is all that USD before 24.03 allows in a name.
QString usdIdentifier(const QString& name);

} // namespace marey
