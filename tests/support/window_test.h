#pragma once

#include "tests/support/fixtures.h"
#include "ui/window/main_window.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QTest>

namespace marey {

/// Starts the real main window, and drives it with mouse and key events that go through the window system.
class WindowTest : public testing::Test {
protected:
    void SetUp() override;
    void TearDown() override;

    /// Closes the window without a question, and opens a new one with the same settings.
    void restart();
    /// Where MAREY_SCREENSHOTS names a folder, saves a picture of the screen there.
    static void screenshot(const QString& name);

    MainWindow& window() { return *window_; }

    Document& document() { return window_->document(); }

    const Scene& scene() { return document().scene(); }

    int undoSteps() { return document().undoStack().count(); }

    /// The visible widget of this type, and of this name if one is given. Throws if there is none.
    template <class Widget>
    Widget& find(const QString& name = {}, QWidget* within = nullptr) {
        QCoreApplication::processEvents();
        for (Widget* widget : (within ? within : window_.get())->findChildren<Widget*>(name))
            if (widget->isVisible())
                return *widget;
        throw std::runtime_error("No visible widget called " + name.toStdString());
    }

    /// The texts that have less room than they need, and the window if it would not fit a small screen.
    static QStringList clippedIn(QWidget& top);
    /// Where the viewport shows a place.
    QPointF pixelOf(const Vec3& place);

    /// Opens the example, paused on its first frame, with its first object selected.
    void openExample(const QString& key = "walk");
    /// Chooses a command from its menu with the mouse.
    void choose(const QString& actionId);
    /// Presses a shortcut such as "Ctrl+Z" in the main window.
    void press(const QString& keys);

    static void mouseDown(QWidget& widget, QPointF at, Qt::MouseButton button = Qt::LeftButton,
                          Qt::KeyboardModifiers modifiers = {});
    static void mouseTo(QWidget& widget, QPointF at);
    static void mouseUp(QWidget& widget, QPointF at, Qt::MouseButton button = Qt::LeftButton,
                        Qt::KeyboardModifiers modifiers = {});
    static void click(QWidget& widget, QPointF at, Qt::MouseButton button = Qt::LeftButton,
                      Qt::KeyboardModifiers modifiers = {});
    static void drag(QWidget& widget, QPointF from, QPointF to, Qt::MouseButton button = Qt::LeftButton,
                     Qt::KeyboardModifiers modifiers = {});

    /// Replaces the text of a field, and presses Enter (in a dialog, Tab).
    void type(const QString& field, const QString& text, QWidget* within = nullptr);
    /// Picks from the list of a choice or a reference, by its text.
    void pickFrom(const QString& field, const QString& text, QWidget* within = nullptr, int list = 0);
    void clickButton(const QString& text, QWidget* within = nullptr);

    /// The outliner's row of this name, scrolled into view.
    QRect outlinerRow(const QString& name, int column = 0);
    /// Clicks that row.
    void selectInOutliner(const QString& name, Qt::KeyboardModifiers modifiers = {});

    /// Answers the next modal dialogs, in order, as each appears.
    void onNextDialog(std::function<void(QDialog&)> answer);
    void answerFileDialog(const QString& path);
    void answerQuestion(QDialogButtonBox::StandardButton button);
    /// Waits for a message box, closes it and returns its text.
    QString dismissMessage();
    /// Waits until no export, recording or other job is running.
    void waitForJobs();

private:
    void answerDialogs();

    std::unique_ptr<MainWindow> window_;
    std::vector<std::function<void(QDialog&)>> answers_;
};

} // namespace marey
