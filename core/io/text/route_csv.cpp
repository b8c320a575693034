#include "core/io/text/route_csv.h"

#include "core/io/text/files.h"
#include "core/io/text/scanner.h"

#include <QRegularExpression>

namespace marey {

namespace {

/// Trimmed, and without their quotes.
QStringList routeCells(const QString& line, QChar separator) {
    QStringList cells{{}};
    bool quoted = false;
    for (const QChar character : line) {
        if (character == '"')
            quoted = !quoted;
        else if (character == separator && !quoted)
            cells << QString();
        else
            cells.back() += character;
    }
    for (QString& cell : cells)
        cell = cell.trimmed();
    return cells;
}

QChar separatorIn(const QString& headings) {
    return headings.contains(';') ? ';' : headings.contains('\t') && !headings.contains(',') ? '\t' : ',';
}

struct RouteHeading {
    /// NumPy writes a # before the first.
    explicit RouteHeading(const QString& cell) {
        static const QRegularExpression heading(
            R"(^[#\s]*(x|y|z|time|wait|corner)[\s_]*(?:[(\[](.*)[)\]]|(?<=[\s_])([ms]))?$)");
        const QRegularExpressionMatch match = heading.match(cell.toLower());
        name = match.captured(1);
        unit = (match.captured(2) + match.captured(3)).trimmed();
    }

    /// Empty for one that is not known.
    QString name;
    QString unit;
};

bool hasRouteHeadings(const QString& line) {
    QStringList names;
    for (const QString& cell : routeCells(line, separatorIn(line)))
        names << RouteHeading(cell).name;
    return names.contains("x") && names.contains("z");
}

/// Comments, spreadsheets' empty rows, and Excel's hint at the separator. A cell such as #N/A is no comment.
bool holdsNoPoint(const QString& line) {
    static const QRegularExpression passedOver(R"(^[\s,;"]*(#(?![A-Z#][^\s,;]*[,;\t]).*|sep=.?[\s,;"]*)?$)",
                                               QRegularExpression::UseUnicodePropertiesOption);
    return passedOver.match(line).hasMatch();
}

class RouteTable {
public:
    /// From the line of headings.
    RouteTable(const QString& line, const QString& file, Warnings& warnings) : separator_(separatorIn(line)) {
        QStringList unknown;
        for (const QString& cell : routeCells(line, separator_)) {
            const auto [name, unit] = RouteHeading(cell);
            if (!unit.isEmpty() && unit != (name.size() == 1 ? "m" : "s"))
                throw Error(Tr::tr("The column “%1” must be in metres or seconds.").arg(cell));
            if (!name.isEmpty() && columns_.contains(name))
                throw Error(Tr::tr("There are two columns “%1”.").arg(name));
            if (name.isEmpty() && !cell.isEmpty())
                unknown << cell;
            columns_ << name;
        }
        if (!unknown.isEmpty())
            warnings << Error(Tr::tr("These columns were left out: %1.").arg(shortList(unknown)), file).message();
    }

    /// Empty for a line of empty cells.
    std::optional<RoutePoint> pointIn(const QString& line) const {
        const QStringList cells = routeCells(line, separator_);
        if (cells.join(QString()).isEmpty())
            return std::nullopt;
        if (!cells.mid(columns_.size()).join(QString()).isEmpty())
            throw Error(Tr::tr("This line has more cells than there are headings."));
        const auto cell = [&](const char* name) { return cells.value(columns_.indexOf(name)); };
        const auto number = [&](const char* name, bool needed = false) {
            const std::optional<double> value =
                parseNumber(cell(name).replace(',', '.').replace(QChar(0x2212), '-').toStdString());
            if (!value && (needed || !cell(name).isEmpty()))
                throw Error(Tr::tr("%1 must be a number, not “%2”.").arg(name, cell(name).left(40)));
            return value.value_or(0);
        };
        const ParamSpecs specs = specsOf<RoutePoint>();
        // A column with gaps is often written as 1.0 and 0.0.
        static const QRegularExpression zeros("[.,]0+$");
        RoutePoint point;
        assignValues(
            point,
            {{"position", Vec3(number("x", true), number("y"), number("z", true))},
             {"timed", !cell("time").isEmpty()},
             {"time", number("time")},
             {"wait", number("wait")},
             {"corner", !cell("corner").isEmpty() &&
                            parseValue(*findSpec(specs, "corner"), cell("corner").toLower().remove(zeros)).toBool()}});
        return point;
    }

private:
    QChar separator_;
    /// Empty for one that is not known.
    QStringList columns_;
};

} // namespace

std::vector<RoutePoint> parseRouteCsv(const QString& text, const QString& file, Warnings& warnings) {
    static const QRegularExpression lineEnd("\r\n|\n|\r");
    const QStringList all = text.split(lineEnd);
    const auto headings = std::ranges::find_if(all, hasRouteHeadings);
    if (headings == all.end())
        throw Error(Tr::tr("A line must have the headings x and z, and may have y, time, wait and corner."), file);
    if (!std::all_of(all.begin(), headings, holdsNoPoint))
        warnings << Error(Tr::tr("The lines above the headings were left out."), file).message();
    Route route;
    std::vector<int> lines;
    auto number = static_cast<int>(headings - all.begin()) + 1;
    try {
        const RouteTable table(*headings, file, warnings);
        for (const QString& line : all.mid(number)) {
            ++number;
            if (const std::optional<RoutePoint> point = holdsNoPoint(line) ? std::nullopt : table.pointIn(line)) {
                route.points.push_back(*point);
                lines.push_back(number);
            }
            if (route.size() > limits::routePoints)
                checkRoute(route);
        }
        number = 0;
        if (route.empty())
            throw Error(Tr::tr("The route has no points."));
        checkRoute(route);
    } catch (const RouteError& error) {
        throw Error(error.cause(), file, lines[error.point()]);
    } catch (const Error& error) {
        throw Error(error.cause(), file, number);
    }
    return route.points;
}

std::vector<RoutePoint> readRouteCsv(const QString& path, const QString& encoding, Warnings& warnings) {
    return parseRouteCsv(QString::fromUtf8(readTextFile(path, encoding)), path, warnings);
}

} // namespace marey
