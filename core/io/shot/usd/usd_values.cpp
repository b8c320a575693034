#include "core/io/shot/usd/usd_values.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace marey {

namespace {

void appendUsdNumber(std::string& text, double number, UsdType::Digits digits) {
    constexpr std::array steps{1.0, 1e4, 1e6};
    if (digits == UsdType::Digits::OfFloat)
        return appendShortest(text, std::abs(number) < 1e-12 ? 0 : static_cast<float>(number));
    const double step = steps[static_cast<std::size_t>(digits)];
    appendExact(text, std::round(number * step) / step + 0.0);
}

/// A matrix is a tuple of rows.
void appendTuple(std::string& text, std::span<const double> numbers, UsdType::Digits digits) {
    if (numbers.size() == 1)
        return appendUsdNumber(text, numbers.front(), digits);
    const std::size_t each = numbers.size() > 4 ? 4 : 1;
    for (std::size_t first = 0; first < numbers.size(); first += each)
        appendTuple(text += first == 0 ? '(' : ',', numbers.subspan(first, each), digits);
    text += ')';
}

} // namespace

void UsdNumbers::add(const Quat& rotation) {
    const double sign = rotation.w() < 0 ? -1 : 1;
    add(sign * rotation.w());
    add(Vec3(sign * rotation.vec()));
}

bool UsdNumbers::isLike(const UsdNumbers& other) const {
    return std::ranges::equal(numbers_, other.numbers_,
                              [](double a, double b) { return std::abs(a - b) <= 1e-6 + 4e-7 * std::abs(a); });
}

std::string UsdNumbers::text(const UsdType& type) const {
    if (type.name == usd::visibility.name)
        return numbers_.front() > 0 ? R"("inherited")" : R"("invisible")";
    std::string text = type.isArray() ? "[" : "";
    for (std::size_t first = 0; first < numbers_.size(); first += type.width)
        appendTuple(text += first == 0 ? "" : ", ", std::span(numbers_).subspan(first, type.width), type.digits);
    return type.isArray() ? std::move(text += ']') : text;
}

std::string usdString(const QString& text) {
    std::string quoted = "\"";
    for (const char byte : text.toStdString()) {
        if (byte == '"' || byte == '\\')
            quoted += {'\\', byte};
        else if (static_cast<unsigned char>(byte) < ' ')
            quoted += "\\x" + QByteArray(1, byte).toHex().toStdString();
        else
            quoted += byte;
    }
    return quoted + '"';
}

QString usdIdentifier(const QString& name) {
    static const QRegularExpression accents(R"(\p{Mn})");
    static const QRegularExpression others("[^A-Za-z0-9_]");
    const QString plain = name.normalized(QString::NormalizationForm_KD).remove(accents).replace(others, "_");
    return plain.isEmpty() || plain.front().isDigit() ? '_' + plain : plain;
}

} // namespace marey
