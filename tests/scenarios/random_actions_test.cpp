#include "core/edit/edits.h"
#include "core/edit/route/route_edits.h"
#include "core/io/project/project.h"
#include "tests/support/performance.h"
#include "tests/support/routes.h"
#include "tests/support/window_test.h"
#include "ui/widgets/number_field.h"

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QComboBox>
#include <QDrag>
#include <QOpenGLWidget>
#include <QPointer>
#include <QTimer>

namespace marey {

namespace {

Scene sceneWithRoutes() {
    Route route = routeThrough({{0, 0}, {1, 3}, {-1, 4}, {-2, 2}});
    route.points[2].wait = 1;
    const Scene scene = addRouteStrip(scenePlaying({ownWalkClip(2)}), hero, route, ownGaits(), 1.5).scene;
    return withOwnRoute(addObject(scene, blankObject("marker")), ObjectId{2}, route);
}

class RandomWindow : public WindowTest {
protected:
    template <class Widget>
    Widget* anyVisible() {
        QList<Widget*> widgets = window().findChildren<Widget*>();
        widgets.removeIf([](const Widget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
        return widgets.empty() ? nullptr : dice.pick(widgets);
    }

    /// Any command but those that leave the project.
    void command() {
        QAction* action = dice.pick(
            window().findChildren<QAction*>(QRegularExpression(R"(^(?!file\.(new|quit)|example\.|help\.)\w+\.)")));
        if (action->isEnabled() && !action->menu())
            action->trigger();
    }

    /// A drag, during which a command may come.
    void gesture() {
        auto* area = anyVisible<QAbstractScrollArea>();
        const QPointer<QWidget> view =
            dice.integer(0, 2) == 0 || !area ? anyVisible<QOpenGLWidget>() : area->viewport();
        if (!view)
            return;
        const auto point = [&] { return QPointF(dice.real(1, view->width() - 1), dice.real(1, view->height() - 1)); };
        const Qt::MouseButton button = dice.integer(0, 5) == 0 ? Qt::MiddleButton : Qt::LeftButton;
        const Qt::KeyboardModifier modifier =
            dice.pick(std::array{Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier});
        const QPointer<QWidget> top = view->window();
        QPointF last = view->mapTo(top, point());
        mouseDown(*top, last, button, modifier);
        for (int moves = dice.integer(0, 2); moves > 0 && view; --moves) {
            mouseTo(*top, last = view->mapTo(top, point()));
            if (dice.integer(0, 7) == 0)
                command();
        }
        if (top)
            mouseUp(*top, last, button, modifier);
    }

    void field() {
        if (const QPointer<NumberField> line = anyVisible<NumberField>(); line && !line->isReadOnly()) {
            line->setText(dice.pick(QStringList{"0", "1", "2", "-1", "0.5", "7", "30", "-45", "x", ""}));
            line->setModified(true);
            QTest::keyClick(line, Qt::Key_Return);
        }
    }

    void act() {
        const int choice = dice.integer(0, 19);
        if (choice < 8)
            return command();
        if (choice < 12)
            return gesture();
        if (choice < 15)
            return field();
        if (auto* box = anyVisible<QComboBox>(); box && choice == 15 && box->objectName() != "preset")
            return QTest::keyClick(box, dice.integer(0, 2) == 0 ? Qt::Key_Up : Qt::Key_Down);
        if (auto* button = anyVisible<QAbstractButton>();
            button && choice == 16 && !button->inherits("QDockWidgetTitleButton") && !scene().objects.empty())
            return button->click();
        if (auto* dialog = anyVisible<QDialog>(); dialog && choice == 17)
            return dice.integer(0, 1) == 0 ? dialog->accept() : dialog->reject();
        std::vector<NodeRef> nodes;
        for (int count = dice.integer(1, 2); count > 0 && !scene().objects.empty(); --count) {
            const Object& object = *dice.pick(scene().objects);
            nodes.push_back(
                {object.id, dice.integer(0, 1) == 0 ? objectNode : dice.integer(objectNode, nodeCount(object) - 1)});
        }
        document().selectNodes(std::move(nodes));
    }

    Dice dice{static_cast<unsigned>(qEnvironmentVariableIntValue("MAREY_SEED"))};
};

TEST_F(RandomWindow, ThousandsOfActionsLeaveAProjectThatSavesAndUndoes) {
    window().resize(1000, 560);
    // Questions, file dialogs and menus are closed unanswered, so that nothing is written anywhere.
    QTimer closer;
    const auto closeModals = [] {
        if (auto* modal = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
            modal->reject();
        if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        QDrag::cancel(); // A drag in the outliner waits for a real button to come up.
    };
    QObject::connect(&closer, &QTimer::timeout, closeModals);
    closer.start(1);
    int edits = 0;
    for (int round = 0; round < 12; ++round) {
        document().reset(round % 4 == 2 ? scenePlaying(std::vector(3, ownWalkClip(2)))
                         : round % 4 == 3
                             ? sceneWithRoutes()
                             : parseProject(readTextFile(MAREY_SOURCE_DIR "/tests/data/version1.marey"), {}));
        const Scene opened = scene();
        window().playback().setPlaying(round % 2 == 0);
        for (int step = 0; step < 200; ++step) {
            act();
            while (QApplication::activeModalWidget())
                closeModals();
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
        document().cancelGesture();
        ASSERT_EQ(parseProject(projectText(scene()), {}), scene());
        edits += undoSteps();
        document().undoStack().setIndex(0);
        ASSERT_EQ(scene(), opened);
    }
    EXPECT_GT(edits, 100);
    QCoreApplication::processEvents();
    closeModals();
}

} // namespace

} // namespace marey
