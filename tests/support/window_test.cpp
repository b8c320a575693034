#include "tests/support/window_test.h"

#include "core/document/job.h"
#include "ui/render/gl_context.h"
#include "ui/viewport/viewport.h"
#include "ui/window/file_menu.h"
#include "ui/window/theme.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QSettings>
#include <QTimer>
#include <QTreeView>

#include <ctime>

namespace marey {

namespace {

void startApplication() {
    static int argc = 1;
    static std::string name = "marey_tests";
    static std::array<char*, 2> argv{name.data(), nullptr};
    if (QCoreApplication::instance())
        return;
    QSurfaceFormat::setDefaultFormat(glFormat());
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    new QApplication(argc, argv.data());
}

void sendMouse(QTest::MouseAction action, QWidget& widget, QPointF at, Qt::MouseButton button,
               Qt::KeyboardModifiers modifiers) {
    QTest::mouseEvent(action, widget.window()->windowHandle(), button, modifiers,
                      widget.mapTo(widget.window(), at).toPoint());
    QCoreApplication::processEvents();
}

/// Opens the menus that lead to `menu`.
void openMenu(QMenuBar& bar, QMenu& menu) {
    if (bar.actions().contains(menu.menuAction()))
        return QTest::mouseClick(&bar, Qt::LeftButton, {}, bar.actionGeometry(menu.menuAction()).center());
    for (QObject* holder : menu.menuAction()->associatedObjects()) {
        if (auto* parent = qobject_cast<QMenu*>(holder)) {
            openMenu(bar, *parent);
            QTest::mouseClick(parent, Qt::LeftButton, {}, parent->actionGeometry(menu.menuAction()).center());
        }
    }
}

} // namespace

void WindowTest::SetUp() {
    if (qEnvironmentVariableIsEmpty("DISPLAY"))
        GTEST_SKIP() << "There is no display; tests/run provides one.";
    startApplication();
    QSettings().clear();
    QSettings().setValue("language", "en");
    restart();
}

void WindowTest::screenshot(const QString& name) {
    if (qEnvironmentVariableIsEmpty("MAREY_SCREENSHOTS"))
        return;
    // Bakes, previews and thumbnails come first.
    for (const QDeadlineTimer latest(8'000); !latest.hasExpired();) {
        const std::clock_t start = std::clock();
        QTest::qWait(600);
        if (std::clock() - start < CLOCKS_PER_SEC / 8)
            break;
    }
    QPixmap screen = QGuiApplication::primaryScreen()->grabWindow();
    // There is no window manager to give dialogs a frame.
    QPainter painter(&screen);
    painter.setPen(QPen(Qt::lightGray, 2));
    for (const QWidget* top : QApplication::topLevelWidgets())
        if (qobject_cast<const QDialog*>(top) && top->isVisible())
            painter.drawRect(top->geometry());
    screen.save(qEnvironmentVariable("MAREY_SCREENSHOTS") + '/' + name + ".png");
}

void WindowTest::restart() {
    window_.reset();
    installLanguage(Preferences::load().language);
    applyTheme(Preferences::load().theme);
    window_ = std::make_unique<MainWindow>();
    window_->show();
    window_->activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(window_.get()));
    auto* poll = new QTimer(window_.get());
    QObject::connect(poll, &QTimer::timeout, poll, [this] { answerDialogs(); });
    poll->start(10);
}

void WindowTest::TearDown() {
    EXPECT_TRUE(answers_.empty()) << "An expected dialog never came.";
    if (const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget()))
        ADD_FAILURE() << "An unexpected message: " << box->text().toStdString();
    window_.reset();
}

QStringList WindowTest::clippedIn(QWidget& top) {
    QCoreApplication::processEvents();
    QStringList clipped;
    for (const QWidget* widget : top.findChildren<QWidget*>()) {
        const auto* label = qobject_cast<const QLabel*>(widget);
        const bool hasText = (label && !label->wordWrap()) || qobject_cast<const QPushButton*>(widget) ||
                             qobject_cast<const QMenuBar*>(widget);
        if (hasText && widget->isVisible() && widget->width() < widget->sizeHint().width() &&
            !widget->property("text").toString().startsWith('#'))
            clipped << widget->metaObject()->className() + widget->property("text").toString();
    }
    for (const QScrollArea* area : top.findChildren<QScrollArea*>())
        if (area->isVisible() && area->widget()->width() > area->viewport()->width())
            clipped << area->objectName() + area->findChild<QLabel*>()->text();
    if (top.minimumSizeHint().width() > 1366 || top.minimumSizeHint().height() > 730)
        clipped << top.windowTitle();
    return clipped;
}

QPointF WindowTest::pixelOf(const Vec3& place) {
    auto& viewport = find<Viewport>();
    const Vec2 pixel = viewport.projectionOf(viewport.picture()).toPixel(place).value_or(Vec2::Zero());
    return {pixel.x(), pixel.y()};
}

void WindowTest::openExample(const QString& key) {
    window().files().openExample(key);
    window().playback().setPlaying(false);
    document().setFrame(0);
    document().selectNodes({{scene().objects.front()->id}});
    QCoreApplication::processEvents();
}

void WindowTest::choose(const QString& actionId) {
    auto* action = window().findChild<QAction*>(actionId);
    ASSERT_TRUE(action) << actionId.toStdString();
    auto* menu = qobject_cast<QMenu*>(action->associatedObjects().front());
    openMenu(*window().menuBar(), *menu);
    ASSERT_TRUE(QTest::qWaitFor([&] { return menu->isVisible(); }) && action->isEnabled()) << actionId.toStdString();
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
    QCoreApplication::processEvents();
}

void WindowTest::press(const QString& keys) {
    window().activateWindow();
    ASSERT_TRUE(QTest::qWaitFor([&] { return QApplication::activeWindow() == &window(); }));
    QTest::keySequence(window().windowHandle(), QKeySequence(keys));
    QCoreApplication::processEvents();
}

void WindowTest::mouseDown(QWidget& widget, QPointF at, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    sendMouse(QTest::MousePress, widget, at, button, modifiers);
}

void WindowTest::mouseTo(QWidget& widget, QPointF at) {
    sendMouse(QTest::MouseMove, widget, at, Qt::NoButton, {});
}

void WindowTest::mouseUp(QWidget& widget, QPointF at, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    sendMouse(QTest::MouseRelease, widget, at, button, modifiers);
}

void WindowTest::click(QWidget& widget, QPointF at, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    mouseDown(widget, at, button, modifiers);
    mouseUp(widget, at, button, modifiers);
}

void WindowTest::drag(QWidget& widget, QPointF from, QPointF to, Qt::MouseButton button,
                      Qt::KeyboardModifiers modifiers) {
    mouseDown(widget, from, button, modifiers);
    for (const double part : {0.3, 0.7, 1.0})
        mouseTo(widget, from + part * (to - from));
    mouseUp(widget, to, button, modifiers);
}

void WindowTest::type(const QString& field, const QString& text, QWidget* within) {
    auto& found = find<QWidget>(field, within);
    auto* line = qobject_cast<QLineEdit*>(found.focusProxy() ? found.focusProxy() : &found);
    ASSERT_TRUE(line && line->isEnabled()) << field.toStdString();
    line->window()->activateWindow();
    line->setFocus();
    ASSERT_TRUE(QTest::qWaitFor([&] { return line->hasFocus(); }));
    QTest::keyClick(line, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(line, Qt::Key_Backspace);
    QTest::keyClicks(line, text);
    QTest::keyClick(line, line->window() == &window() ? Qt::Key_Return : Qt::Key_Tab);
    QCoreApplication::processEvents();
}

void WindowTest::pickFrom(const QString& field, const QString& text, QWidget* within, int list) {
    auto& found = find<QWidget>(field, within);
    QComboBox* box =
        qobject_cast<QComboBox*>(&found) ? qobject_cast<QComboBox*>(&found) : found.findChildren<QComboBox*>().at(list);
    const int wanted = box->findText(text);
    ASSERT_GE(wanted, 0) << text.toStdString();
    for (int presses = 0; box->currentIndex() != wanted && presses < box->count(); ++presses)
        QTest::keyClick(box, wanted > box->currentIndex() ? Qt::Key_Down : Qt::Key_Up);
    QCoreApplication::processEvents();
}

void WindowTest::clickButton(const QString& text, QWidget* within) {
    QCoreApplication::processEvents();
    for (QAbstractButton* button : (within ? within : &window())->findChildren<QAbstractButton*>())
        if (button->isVisible() && button->isEnabled() && button->text().remove('&') == text)
            return QTest::mouseClick(button, Qt::LeftButton, {}, QPoint(8, button->height() / 2));
    FAIL() << "No button " << text.toStdString();
}

void WindowTest::onNextDialog(std::function<void(QDialog&)> answer) {
    answers_.push_back(std::move(answer));
}

void WindowTest::answerDialogs() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    const bool asks = qobject_cast<QFileDialog*>(dialog) || qobject_cast<QMessageBox*>(dialog) ||
                      (dialog && dialog->objectName() == "import");
    if (!asks || answers_.empty())
        return;
    const std::function<void(QDialog&)> answer = answers_.front();
    answers_.erase(answers_.begin());
    answer(*dialog);
}

void WindowTest::answerFileDialog(const QString& path) {
    onNextDialog([path](QDialog& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        ASSERT_TRUE(name);
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void WindowTest::answerQuestion(QDialogButtonBox::StandardButton button) {
    onNextDialog([button](QDialog& dialog) {
        QTest::mouseClick(dialog.findChild<QDialogButtonBox*>()->button(button), Qt::LeftButton);
    });
}

QString WindowTest::dismissMessage() {
    if (!QTest::qWaitFor([] { return qobject_cast<QMessageBox*>(QApplication::activeModalWidget()) != nullptr; }))
        return {};
    auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
    QString text = box->text();
    QTest::mouseClick(box->button(QMessageBox::Ok), Qt::LeftButton);
    return text;
}

void WindowTest::waitForJobs() {
    EXPECT_TRUE(QTest::qWaitFor([&] { return !window().findChild<Job*>() && !window().files().isSaving(); }, 120'000));
}

QRect WindowTest::outlinerRow(const QString& name, int column) {
    auto& outliner = find<QTreeView>("outliner");
    const QAbstractItemModel& model = *outliner.model();
    const QModelIndex row =
        model.match(model.index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly | Qt::MatchRecursive).value(0);
    outliner.scrollTo(row.siblingAtColumn(column));
    return outliner.visualRect(row.siblingAtColumn(column)).intersected(outliner.viewport()->rect());
}

void WindowTest::selectInOutliner(const QString& name, Qt::KeyboardModifiers modifiers) {
    click(*find<QTreeView>("outliner").viewport(), outlinerRow(name).center(), Qt::LeftButton, modifiers);
}

} // namespace marey
