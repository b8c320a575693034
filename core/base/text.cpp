#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <map>
#include <numeric>

namespace marey {

namespace {
/// Room for any double in fixed notation.
using NumberBuffer = std::array<char, 400>;

/// Levenshtein's distance.
qsizetype editDistance(const QString& a, const QString& b) {
    std::vector<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : a) {
        qsizetype diagonal = row[0]++;
        for (qsizetype at = 1; at <= b.size(); ++at)
            diagonal = std::exchange(
                row[at], std::min({row[at] + 1, row[at - 1] + 1, diagonal + (letter == b[at - 1] ? 0 : 1)}));
    }
    return row.back();
}

} // namespace

void appendExact(std::string& text, double value) {
    NumberBuffer buffer;
    text.append(buffer.data(), std::to_chars(buffer.begin(), buffer.end(), value, std::chars_format::fixed).ptr);
}

void appendShortest(std::string& text, float value) {
    NumberBuffer buffer;
    text.append(buffer.data(), std::to_chars(buffer.begin(), buffer.end(), value).ptr);
}

void appendFixed(std::string& text, double value, int decimals) {
    NumberBuffer buffer;
    const char* end = std::to_chars(buffer.begin(), buffer.end(), value, std::chars_format::fixed, decimals).ptr;
    const std::string_view digits(buffer.data(), end);
    const bool negativeZero = digits.front() == '-' && digits.find_first_not_of("-0.") == std::string_view::npos;
    text += digits.substr(negativeZero ? 1 : 0);
}

QString numberedName(const QString& stem, int first, const QStringList& taken, Qt::CaseSensitivity sensitivity) {
    while (taken.contains(stem + QString::number(first), sensitivity))
        ++first;
    return stem + QString::number(first);
}

QString uniqueName(const QString& wanted, const QStringList& taken, QChar separator, Qt::CaseSensitivity sensitivity) {
    return taken.contains(wanted, sensitivity) ? numberedName(wanted + separator, 2, taken, sensitivity) : wanted;
}

std::string csvText(const QString& text) {
    QString cell = text;
    if (!cell.isEmpty() && QStringView(u"=+-@\t\r").contains(cell.front()))
        cell.prepend('\'');
    if (cell.toStdString().find_first_of(",;\"\n\r") != std::string::npos)
        cell = '"' + cell.replace('"', "\"\"") + '"';
    return cell.toStdString();
}

QStringList nearestTo(const QString& typed, const QStringList& known) {
    std::multimap<std::pair<qsizetype, qsizetype>, QString> ranked;
    const QString lastPart = typed.section('/', -1);
    for (const QString& name : known) {
        // A name that holds what was typed counts as one slip away: "speed" leads to "max_speed", and "W/Hand" to
        // "W/rig:Hand".
        const qsizetype distance = editDistance(typed.toLower(), name.toLower());
        ranked.emplace(
            std::pair(name.contains(lastPart, Qt::CaseInsensitive) ? std::min<qsizetype>(distance, 1) : distance,
                      distance),
            name);
    }
    QStringList nearest;
    for (const auto& [distance, name] : ranked)
        nearest << name;
    return nearest.mid(0, 3);
}

QString shortList(const QStringList& names) {
    constexpr qsizetype most = 12;
    const QString first = names.mid(0, most).join(", ");
    return names.size() > most ? Tr::tr("%1 and %2 more").arg(first).arg(names.size() - most) : first;
}

} // namespace marey
