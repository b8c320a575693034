#include "core/io/text/arithmetic.h"

#include "core/io/text/scanner.h"

#include <QRegularExpression>

namespace marey {

namespace {

/// Recursive descent. Whatever is wrong gives NaN, which carries through to the result.
class SumReader {
public:
    explicit SumReader(QString text) : rest_(std::move(text)) {}

    double whole() {
        const double value = sum();
        return rest_.trimmed().isEmpty() ? value : wrong;
    }

private:
    static constexpr double wrong = std::numeric_limits<double>::quiet_NaN();

    bool takes(QChar sign) {
        rest_ = rest_.trimmed();
        const bool found = rest_.startsWith(sign);
        rest_.remove(0, found ? 1 : 0);
        return found;
    }

    double sum() {
        for (double value = product();;) {
            if (takes('+'))
                value += product();
            else if (takes('-'))
                value -= product();
            else
                return value;
        }
    }

    double product() {
        for (double value = factor();;) {
            if (takes('*'))
                value *= factor();
            else if (takes('/'))
                value /= factor();
            else
                return value;
        }
    }

    double factor() {
        static const QRegularExpression number(R"(^[\d.]+(?:[eE][-+]?\d+)?)");
        if (takes('-'))
            return -factor();
        if (takes('+'))
            return factor();
        if (takes('(')) {
            const double value = sum();
            return takes(')') ? value : wrong;
        }
        const QString digits = number.match(rest_).captured();
        rest_.remove(0, digits.size());
        return parseNumber(digits.toStdString()).value_or(wrong);
    }

    QString rest_;
};

} // namespace

std::optional<double> evaluateSum(const QString& text) {
    // That bounds the depth of the recursion.
    constexpr int longest = 500;
    const double value = text.size() > longest ? std::numeric_limits<double>::quiet_NaN() : SumReader(text).whole();
    return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace marey
