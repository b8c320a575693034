#pragma once

#include "core/params/params.h"

#include <QLineEdit>

namespace marey {

/// A field for one number or a sum, with its unit. Anything else, or a number out of range, is refused in
/// place and the old value stays. The up and down arrows step it, and a sideways drag that begins outside of typing
/// scrubs it.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    explicit NumberField(ParamSpec spec, QWidget* parent = nullptr);

    double value() const { return value_; }

    /// Does not emit, and leaves alone what the user is typing.
    void setValue(double value);

    /// A stripe at the left edge that tells X, Y and Z apart.
    void setStripe(const QColor& colour) { stripe_ = colour; }

    /// Whether each step of a scrub is an edit, for an owner that makes one undo step of them; otherwise only its end
    /// is.
    void setLive(bool live) { live_ = live; }

    bool isScrubbing() const { return scrub_ && scrub_->started; }

    /// Shows no number, until it is given one.
    void showNothing();

    bool isRefused() const { return property("refused").toBool(); }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void edited(double value);
    void scrubEnded();
    /// After the end of one that was taken back.
    void scrubCancelled();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Scrub {
        double from;
        double x;
        /// Steps so far, with their fraction.
        double steps = 0;
        bool started = false;
    };

    void endScrub();
    /// False if the text was refused.
    bool commitText();
    void showValue();
    void setRefused(const QString& reason);

    ParamSpec spec_;
    double value_ = 0;
    QColor stripe_;
    bool live_ = false;
    /// The press that is on its way has given it the focus.
    bool justFocused_ = false;
    std::optional<Scrub> scrub_;
};

} // namespace marey
