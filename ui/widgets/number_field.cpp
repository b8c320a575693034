#include "ui/widgets/number_field.h"

#include "core/io/text/arithmetic.h"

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
    // Nobody types a key here, so errors leave it out.
    spec_.key = "";
    setAccessibleName(translated(spec_.label));
    setToolTip(translated(spec_.help));
    setTextMargins(2, 0, *spec_.unit != '\0' ? fontMetrics().horizontalAdvance(translated(spec_.unit)) + 3 : 0, 0);
    connect(this, &QLineEdit::textEdited, this, [this] { setRefused({}); });
    showValue();
}

void NumberField::setValue(double value) {
    if ((std::exchange(value_, value) == value && !text().isEmpty()) || (hasFocus() && isModified()))
        return;
    setRefused({});
    showValue();
}

void NumberField::showNothing() {
    setRefused({});
    setText({});
}

QSize NumberField::sizeHint() const {
    return {fontMetrics().horizontalAdvance("-0000.00") + textMargins().right() + 8, QLineEdit::sizeHint().height()};
}

QSize NumberField::minimumSizeHint() const {
    return {fontMetrics().horizontalAdvance("-00.0") + textMargins().right() + 8, QLineEdit::sizeHint().height()};
}

void NumberField::showValue() {
    // Five significant digits, but never an exponent and never fewer than the whole part.
    int decimals = std::abs(value_) < 1e-7 ? 0
                                           : std::clamp(4 - static_cast<int>(std::floor(std::log10(std::abs(value_)))),
                                                        0, spec_.step < 0.01 ? 9 : 4);
    QLocale plain = locale();
    plain.setNumberOptions(QLocale::OmitGroupSeparator);
    const auto rounded = [&] {
        const double scale = std::pow(10.0, decimals);
        return plain.toString(std::round(value_ * scale) / scale + 0.0, 'f', QLocale::FloatingPointShortest);
    };
    // A narrow field has fewer, rather than a digit that is cut in half.
    const int room = width() - textMargins().right() - 12;
    while (decimals > 2 && std::abs(value_) >= 0.1 && fontMetrics().horizontalAdvance(rounded()) > room)
        --decimals;
    setText(rounded());
    setCursorPosition(0);
}

bool NumberField::commitText() {
    if (!isModified())
        return true;
    QString typed = text().trimmed().replace(locale().decimalPoint(), ".").replace(QChar(0x2212), '-');
    if (const QString unit = translated(spec_.unit); typed.endsWith(unit))
        typed.chop(unit.size());
    const std::optional<double> number = evaluateSum(typed);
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

bool NumberField::event(QEvent* event) {
    // Escape takes typing or a scrub back, and must not reach the window's own command.
    if (event->type() == QEvent::ShortcutOverride &&
        (isScrubbing() || static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)) {
        event->accept();
        return true;
    }
    return QLineEdit::event(event);
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Escape && scrub_ && scrub_->started) {
        setValue(scrub_->from);
        endScrub();
        Q_EMIT scrubCancelled();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        // Outside a dialog, giving up the focus hands Space and the other keys back to the window. A dialog that
        // is not modal previews what was typed, so it takes a second press.
        const bool wasTyping = isModified();
        if (!commitText())
            selectAll();
        else if (window()->windowType() != Qt::Dialog)
            clearFocus();
        else if (!wasTyping || window()->isModal())
            event->ignore();
    } else if (key == Qt::Key_Escape && (isModified() || window()->windowType() != Qt::Dialog)) {
        showValue();
        if (window()->windowType() != Qt::Dialog)
            clearFocus();
    } else if ((key == Qt::Key_Up || key == Qt::Key_Down) && !isReadOnly() && commitText()) {
        setValue(std::clamp(value_ + (key == Qt::Key_Up ? spec_.step : -spec_.step), spec_.min, spec_.max));
        Q_EMIT edited(value_);
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void NumberField::mousePressEvent(QMouseEvent* event) {
    if (std::exchange(justFocused_, false) && event->button() == Qt::LeftButton && !isReadOnly())
        scrub_ = Scrub{value_, event->globalPosition().x()};
    else
        QLineEdit::mousePressEvent(event);
}

void NumberField::mouseMoveEvent(QMouseEvent* event) {
    constexpr double pixelsAStep = 4;
    if (!scrub_)
        return QLineEdit::mouseMoveEvent(event);
    const double pixels = event->globalPosition().x() - scrub_->x;
    if (!scrub_->started && std::abs(pixels) < pixelsAStep)
        return;
    const bool fine = event->modifiers().testFlag(Qt::ShiftModifier);
    Scrub& scrub = *scrub_;
    scrub = {scrub.from, scrub.x + pixels, scrub.steps + pixels / pixelsAStep / (fine ? 10 : 1), true};
    setCursor(Qt::SizeHorCursor);
    const double grain = spec_.type == ParamType::Integer ? 1 : spec_.step / (fine ? 100 : 10);
    const double reached =
        std::clamp(scrub.from + grain * std::round(scrub.steps * spec_.step / grain), spec_.min, spec_.max);
    if (reached == value_)
        return;
    setValue(reached);
    if (live_)
        Q_EMIT edited(value_);
}

void NumberField::endScrub() {
    if (live_ || (scrub_ && value_ != scrub_->from))
        Q_EMIT edited(value_);
    scrub_.reset();
    Q_EMIT scrubEnded();
    setCursor(Qt::IBeamCursor);
    clearFocus();
}

void NumberField::mouseReleaseEvent(QMouseEvent* event) {
    if (isScrubbing())
        return endScrub();
    scrub_.reset();
    QLineEdit::mouseReleaseEvent(event);
}

void NumberField::focusInEvent(QFocusEvent* event) {
    justFocused_ = event->reason() == Qt::MouseFocusReason;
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

void NumberField::resizeEvent(QResizeEvent* event) {
    QLineEdit::resizeEvent(event);
    if (!hasFocus() && !text().isEmpty())
        showValue();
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
