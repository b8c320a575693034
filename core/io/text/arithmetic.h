#pragma once

#include <QString>

#include <optional>

namespace marey {

/// The finite value of a number, or of a sum with + - * / and brackets, in the C locale's notation.
std::optional<double> evaluateSum(const QString& text);

} // namespace marey
