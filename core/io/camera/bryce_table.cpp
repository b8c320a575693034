#include "core/io/camera/bryce_table.h"

#include "core/base/shared.h"
#include "core/io/text/scanner.h"

#include <QRegularExpression>

#include <algorithm>

namespace marey {

namespace {

const QStringList bryceColumns{"angle_x", "angle_y", "origin_x", "origin_y", "origin_z"};

/// A line's cells, each with a decimal point.
QStringList cellsOf(QString line) {
    static const QRegularExpression quotedDecimal(R"re("\s*([-+]?\d*),(\d+)\s*")re");
    static const QRegularExpression decimalComma(R"((?<=\d),(?=\d))");
    static const QRegularExpression strong("[;\t]");
    static const QRegularExpression heading(R"((?<=angle|origin)[ _.]*(?=[xyz]\b))",
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression boundary(R"(\s*[,;@]\s*|\s+)", QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression tabs(" *\t *");
    // Brackets round a whole point go; round one number they may mean a minus, so that cell is refused.
    static const QRegularExpression bracketedPoint(R"(\(([^()]*[@,;][^()]*)\))");
    static const QRegularExpression decoration(R"(["°]|:(?=\s))");
    line.replace(quotedDecimal, "\\1.\\2")
        .replace(QChar(0x2212), '-')
        .replace(heading, "_")
        .replace(bracketedPoint, "\\1")
        .remove(decoration);
    if (line.trimmed().contains(strong))
        line.replace(decimalComma, ".");
    QStringList cells = line.trimmed().replace(tabs, line.contains(';') ? " " : ";").split(boundary);
    // Spreadsheets pad rows with empty cells at either end; one in the middle is a missing value.
    while (!cells.isEmpty() && cells.back().isEmpty())
        cells.removeLast();
    while (!cells.isEmpty() && cells.front().isEmpty())
        cells.removeFirst();
    return cells;
}

bool isNumber(const QString& cell) {
    return parseNumber(cell.toStdString()).has_value();
}

/// Where the five values stand in a row of `width` cells.
struct TableShape {
    qsizetype width = 0;
    std::array<qsizetype, 5> columns{};
    /// Where the id stands, or -1.
    qsizetype id = -1;
};

std::optional<TableShape> shapeFromHeadings(const QStringList& cells) {
    const QStringList lower = cells.join(',').toLower().split(',');
    TableShape shape{lower.size()};
    std::ranges::transform(bryceColumns, shape.columns.begin(),
                           [&](const QString& name) { return lower.indexOf(name); });
    const auto missing = std::ranges::count(shape.columns, -1);
    if (missing > 0 && missing < 3)
        throw Error(Tr::tr("The headings lack %1.")
                        .arg(bryceColumns[std::ranges::find(shape.columns, -1) - shape.columns.begin()]));
    shape.id = lower.indexOf("id");
    return missing == 0 ? std::optional(shape) : std::nullopt;
}

BryceCamera cameraFromCells(const QStringList& cells, const TableShape& shape) {
    if (shape.id >= 0 && !isNumber(cells[shape.id]))
        throw Error(Tr::tr("%1 must be a number, not “%2”.").arg("id", cells[shape.id]));
    std::array<double, 5> values{};
    for (int column = 0; column < 5; ++column) {
        const QString& cell = cells[shape.columns[column]];
        const std::optional<double> value = parseNumber(cell.toStdString());
        if (!value || std::abs(*value) > 1e9)
            throw Error(Tr::tr("%1 must be a number, not “%2”.").arg(bryceColumns[column], cell));
        values[column] = *value;
    }
    return {{values[0], values[1]}, {values[2], values[3], values[4]}};
}

/// Learns the table's shape from headings or from the first row, and adds a row's camera.
void readTableLine(const QStringList& cells, std::optional<TableShape>& shape, std::vector<BryceCamera>& rows) {
    if (cells.isEmpty() || cells.front().startsWith('#'))
        return;
    if (const std::optional<TableShape> named = shapeFromHeadings(cells)) {
        shape = named;
        return;
    }
    // A title may hold a number or two; a row with a slip in it holds more, and must not be passed over.
    if (rows.empty() && !isNumber(cells.front()) && std::ranges::count_if(cells, isNumber) < 3)
        return;
    if (const qsizetype first = cells.size() - 5; !shape && (first == 0 || first == 1))
        shape = TableShape{cells.size(), {first, first + 1, first + 2, first + 3, first + 4}, first - 1};
    if (!shape || cells.size() != shape->width)
        throw Error(Tr::tr("The row has %1 cells. Every row needs the same: an id if any has one, two angles and three "
                           "numbers of origin. Decimal commas need semicolons or tabs between the cells.")
                        .arg(cells.size()));
    rows.push_back(cameraFromCells(cells, *shape));
}

} // namespace

std::string bryceCsv(std::span<const BryceCamera> rows, BryceIds ids) {
    std::string text = "id," + bryceColumns.join(',').toStdString() + '\n';
    for (int row = 0; row < countOf(rows); ++row) {
        text += std::to_string(ids.of(row));
        for (const double value : {rows[row].angle.x(), rows[row].angle.y(), rows[row].origin.x(), rows[row].origin.y(),
                                   rows[row].origin.z()}) {
            text += ',';
            appendExact(text, std::round(value * 1e6) / 1e6 + 0.0);
        }
        text += '\n';
    }
    return text;
}

std::vector<BryceCamera> parseBryceTable(const QString& text, const QString& file) {
    static const QRegularExpression lineEnd("\r\n|\r|\n");
    std::vector<BryceCamera> rows;
    std::optional<TableShape> shape;
    const QStringList lines = text.split(lineEnd);
    for (int line = 0; line < lines.size(); ++line) {
        try {
            readTableLine(cellsOf(lines[line]), shape, rows);
        } catch (const Error& error) {
            throw Error(error.cause(), file, line + 1);
        }
    }
    if (rows.empty())
        throw Error(Tr::tr("There are no rows of angle and origin."), file);
    return rows;
}

} // namespace marey
