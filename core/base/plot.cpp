#include "core/base/plot.h"

#include "core/base/text.h"

#include <map>

namespace marey {

std::string plotCsv(const Plot& plot) {
    std::string text = csvText(plot.xLabel);
    std::map<double, std::vector<std::string>> rows;
    for (std::size_t column = 0; column < plot.series.size(); ++column) {
        text += ',' + csvText(plot.series[column].label);
        for (const Eigen::Vector2d& point : plot.series[column].points)
            appendFixed(rows.try_emplace(point.x(), plot.series.size()).first->second[column], point.y(), 6);
    }
    for (const auto& [x, cells] : rows) {
        text += '\n';
        appendExact(text, x);
        for (const std::string& cell : cells)
            text += ',' + cell;
    }
    return text + '\n';
}

double roundStep(double least) {
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double factor : {1.0, 2.0, 5.0})
        if (factor * power >= least)
            return factor * power;
    return 10 * power;
}

} // namespace marey
