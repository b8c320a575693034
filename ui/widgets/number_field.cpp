#include "ui/widgets/number_field.h"

#include "core/io/text/scanner.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyle>
#include <QTimer>
#include <QToolTip>

namespace marey {

NumberField::NumberField(ParamSpec spec, QWidget* parent) : QLineEdit(parent), spec_(std::move(spec)) {
    if (spec_.type != ParamType::Integer)
        spec_.type = ParamType::Number;
    setObjectName(spec_.key);
    setAccessibleName(translated(spec_.label));
    setToolTip(translated(spec_.help));
    setTextMargins(2, 0, *spec_.unit != '\0' ? fontMetrics().horizontalAdvance(translated(spec_.unit)) + 3 : 0, 0);
    connect(this, &QLineEdit::textEdited, this, [this] { setRefused({}); });
    showValue();
}

void NumberField::setValue(double value) {
    if (std::exchange(value_, value) == value || (hasFocus() && isModified()))
        return;
    setRefused({});
    showValue();
}

QSize NumberField::sizeHint() const {
    return {fontMetrics().horizontalAdvance("-0000.00") + textMargins().right() + 8, QLineEdit::sizeHint().height()};
}

QSize NumberField::minimumSizeHint() const {
    return {fontMetrics().horizontalAdvance("-00.0") + textMargins().right() + 8, QLineEdit::sizeHint().height()};
}

void NumberField::showValue() {
    // Five significant digits, but never an exponent and never fewer than the whole part.
    const int decimals =
        std::abs(value_) < 1e-7
            ? 0
            : std::clamp(4 - static_cast<int>(std::floor(std::log10(std::abs(value_)))), 0, spec_.step < 0.01 ? 9 : 4);
    QLocale plain = locale();
    plain.setNumberOptions(QLocale::OmitGroupSeparator);
    const double scale = std::pow(10.0, decimals);
    setText(plain.toString(std::round(value_ * scale) / scale + 0.0, 'f', QLocale::FloatingPointShortest));
    setCursorPosition(0);
}

bool NumberField::commitText() {
    if (!isModified())
        return true;
    QString typed = text().trimmed().replace(locale().decimalPoint(), ".").replace(QChar(0x2212), '-');
    if (const QString unit = translated(spec_.unit); typed.endsWith(unit))
        typed.chop(unit.size());
    const std::optional<double> number = parseNumber(typed.trimmed().toStdString());
    try {
        validate(spec_, number ? Value(*number) : Value());
    } catch (const Error& error) {
        showValue();
        setRefused(error.cause());
        return false;
    }
    value_ = number.value_or(value_);
    showValue();
    Q_EMIT edited(value_);
    return true;
}

void NumberField::setRefused(const QString& reason) {
    if (!reason.isEmpty())
        QToolTip::showText(mapToGlobal(rect().bottomLeft()), reason, this);
    if (isRefused() != reason.isEmpty())
        return;
    setProperty("refused", !reason.isEmpty());
    style()->polish(this);
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        // Outside a dialog, giving up the focus hands Space and the other keys back to the window.
        const bool wasTyping = isModified();
        if (!commitText())
            selectAll();
        else if (window()->windowType() != Qt::Dialog)
            clearFocus();
        else if (!wasTyping)
            event->ignore();
    } else if (key == Qt::Key_Escape && isModified()) {
        showValue();
    } else if ((key == Qt::Key_Up || key == Qt::Key_Down) && !isReadOnly() && commitText()) {
        setValue(std::clamp(value_ + (key == Qt::Key_Up ? spec_.step : -spec_.step), spec_.min, spec_.max));
        Q_EMIT edited(value_);
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void NumberField::focusInEvent(QFocusEvent* event) {
    QLineEdit::focusInEvent(event);
    // After the click that gave the focus, which would clear a selection made now.
    QTimer::singleShot(0, this, [this] {
        if (hasFocus() && !isModified())
            selectAll();
    });
}

void NumberField::focusOutEvent(QFocusEvent* event) {
    if (event->reason() != Qt::PopupFocusReason && commitText())
        setRefused({});
    QLineEdit::focusOutEvent(event);
}

void NumberField::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(rect().adjusted(0, 0, -4, 0), Qt::AlignRight | Qt::AlignVCenter, translated(spec_.unit));
    if (stripe_.isValid() && isEnabled())
        painter.fillRect(1, 2, 2, height() - 4, stripe_);
}

} // namespace marey
