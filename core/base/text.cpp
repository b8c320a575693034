#include "core/base/text.h"

#include <array>
#include <charconv>
#include <cmath>

namespace marey {

namespace {
/// Room for any double in fixed notation.
using NumberBuffer = std::array<char, 400>;
} // namespace

void appendExact(std::string& text, double value) {
    NumberBuffer buffer;
    text.append(buffer.data(), std::to_chars(buffer.begin(), buffer.end(), value, std::chars_format::fixed).ptr);
}

void appendFixed(std::string& text, double value, int decimals) {
    NumberBuffer buffer;
    const char* end = std::to_chars(buffer.begin(), buffer.end(), value, std::chars_format::fixed, decimals).ptr;
    const std::string_view digits(buffer.data(), end);
    const bool negativeZero = digits.front() == '-' && digits.find_first_not_of("-0.") == std::string_view::npos;
    text += digits.substr(negativeZero ? 1 : 0);
}

QString uniqueName(const QString& wanted, const QStringList& taken, QChar separator, Qt::CaseSensitivity sensitivity) {
    QString name = wanted;
    for (int number = 2; taken.contains(name, sensitivity); ++number)
        name = wanted + separator + QString::number(number);
    return name;
}

std::string csvText(const QString& text) {
    QString cell = text;
    if (!cell.isEmpty() && QStringView(u"=+-@\t\r").contains(cell.front()))
        cell.prepend('\'');
    if (cell.toStdString().find_first_of(",;\"\n\r") != std::string::npos)
        cell = '"' + cell.replace('"', "\"\"") + '"';
    return cell.toStdString();
}

} // namespace marey
