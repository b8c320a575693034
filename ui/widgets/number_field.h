#pragma once

#include "core/params/params.h"

#include <QLineEdit>

namespace marey {

/// A field for one number, with its unit. Anything else, or a number out of range, is refused in
/// place and the old value stays. The up and down arrows step it.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    explicit NumberField(ParamSpec spec, QWidget* parent = nullptr);

    double value() const { return value_; }

    /// Does not emit, and leaves alone what the user is typing.
    void setValue(double value);

    /// A stripe at the left edge that tells X, Y and Z apart.
    void setStripe(const QColor& colour) { stripe_ = colour; }

    bool isRefused() const { return property("refused").toBool(); }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void edited(double value);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// False if the text was refused.
    bool commitText();
    void showValue();
    void setRefused(const QString& reason);

    ParamSpec spec_;
    double value_ = 0;
    QColor stripe_;
};

} // namespace marey
