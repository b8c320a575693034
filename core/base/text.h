#pragma once

#include <QCoreApplication>
#include <QString>
#include <QStringList>

#include <string>
#include <string_view>

namespace marey {

/// Write Tr::tr("…") in code, and QT_TRANSLATE_NOOP with "Marey" in a table. lupdate files the first under this
/// struct's name.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

/// Translates a text that a table marked with QT_TRANSLATE_NOOP.
inline QString translated(const char* marked) {
    return QCoreApplication::translate("Marey", marked);
}

inline QString toQString(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

/// Appends the shortest plain decimal that reads back as exactly `value`, in any locale.
void appendExact(std::string& text, double value);

/// Appends the shortest text that reads back as this float, which may have an exponent.
void appendShortest(std::string& text, float value);

/// Appends `value` rounded to `decimals` places, in any locale; never "-0.0".
void appendFixed(std::string& text, double value, int decimals);

/// `wanted`, or "wanted<separator>2", "…3": the first that is not in `taken`.
QString uniqueName(const QString& wanted, const QStringList& taken, QChar separator,
                   Qt::CaseSensitivity sensitivity = Qt::CaseSensitive);
/// The stem with the lowest number, from `first` on, that makes it none of those taken.
QString numberedName(const QString& stem, int first, const QStringList& taken,
                     Qt::CaseSensitivity sensitivity = Qt::CaseSensitive);

/// The few of `known` that take the fewest slips of typing to reach from `typed`, the nearest first.
QStringList nearestTo(const QString& typed, const QStringList& known);

/// Names for a message; of many, the first dozen and how many more there are.
QString shortList(const QStringList& names);

/// A CSV cell that stays text: quoted where needed, and never read by a spreadsheet as a formula.
std::string csvText(const QString& text);

} // namespace marey
