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

Scene fixtureOf(int version) {
    return parseProject(readTextFile(QString(MAREY_SOURCE_DIR "/tests/data/version%1.marey").arg(version)), {});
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
    QList<QAction*> commands() {
        QList<QAction*> all =
            window().findChildren<QAction*>(QRegularExpression(R"(^(?!file\.(new|quit)|example\.|help\.)\w+\.)"));
        all.removeIf([](const QAction* action) { return action->menu() != nullptr; });
        return all;
    }

    void command() {
        if (QAction* action = dice.pick(commands()); action->isEnabled())
            action->trigger();
    }

    /// Any nodes, and perhaps one item of the timeline.
    void select() {
        Selection chosen;
        for (int count = dice.integer(1, 2); count > 0 && !scene().objects.empty(); --count) {
            const Object& object = *dice.pick(scene().objects);
            chosen.nodes.push_back(
                {object.id, dice.integer(0, 1) == 0 ? objectNode : dice.integer(objectNode, nodeCount(object) - 1)});
        }
        LaneSelection items = itemsIn(scene(), {.kind = static_cast<LaneKind>(dice.integer(0, 19) % 10)}, {-100, 100});
        if (!items.empty() && dice.integer(0, 1) == 0) {
            const auto& [lane, keys] = dice.pick(items);
            chosen.items[lane] = {keys.front()};
            if (lane.object != ObjectId::None)
                chosen.nodes.push_back({lane.object});
        }
        document().select(std::move(chosen));
    }

    static void closeModals() {
        if (auto* modal = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
            modal->reject();
        if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        QDrag::cancel(); // A drag in the outliner waits for a real button to come up.
    }

    void SetUp() override {
        WindowTest::SetUp();
        window().resize(1000, 560);
        // Questions, file dialogs and menus are closed unanswered, so that nothing is written anywhere.
        QObject::connect(&closer_, &QTimer::timeout, closeModals);
        closer_.start(1);
    }

    static void settle() {
        while (QApplication::activeModalWidget())
            closeModals();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    /// Returns how many steps it undid.
    int expectSavesAndUndoesTo(const Scene& opened) {
        document().cancelGesture();
        EXPECT_EQ(parseProject(projectText(scene()), {}), scene());
        const int steps = undoSteps();
        document().undoStack().setIndex(0);
        EXPECT_EQ(scene(), opened);
        return steps;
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
        select();
    }

    Dice dice{static_cast<unsigned>(qEnvironmentVariableIntValue("MAREY_SEED"))};

private:
    QTimer closer_;
};

TEST_F(RandomWindow, ThousandsOfActionsLeaveAProjectThatSavesAndUndoes) {
    const std::array scenes{fixtureOf(1), fixtureOf(2), scenePlaying(std::vector(3, ownWalkClip(2))),
                            sceneWithRoutes()};
    int edits = 0;
    for (int round = 0; round < 12 && !HasFailure(); ++round) {
        document().reset(scenes[round % scenes.size()]);
        const Scene opened = scene();
        window().playback().setPlaying(round % 2 == 0);
        for (int step = 0; step < 200; ++step) {
            act();
            settle();
        }
        edits += expectSavesAndUndoesTo(opened);
    }
    EXPECT_GT(edits, 100);
    settle();
}

TEST_F(RandomWindow, EveryCommandIsReachedFromSomeSelection) {
    const Scene fixture = fixtureOf(2);
    QStringList waiting;
    for (const QAction* action : commands())
        waiting << action->objectName();
    std::ranges::shuffle(waiting, std::mt19937(dice.integer(0, 1000)));
    EXPECT_GT(waiting.size(), 200);
    const auto offered = [&](const QString& name) {
        auto* action = window().findChild<QAction*>(name);
        return action && action->isEnabled() ? action : nullptr;
    };
    // Some need another to have run, as pasting needs copying, so each round builds on itself.
    for (int round = 0; round < 30 && !waiting.isEmpty() && !HasFailure(); ++round) {
        document().reset(fixture);
        const Scene opened = scene();
        for (int step = 0; step < 80 && !waiting.isEmpty(); ++step) {
            select();
            document().setFrame(dice.integer(0, fixture.settings.frames - 1));
            document().changeTools(
                [](Tools& tools) { std::tie(tools.startMark, tools.endMark) = std::pair(0.25, 0.75); });
            if (QAction* comparing = offered("compare.play");
                comparing && waiting.size() < 9 && !comparing->isChecked())
                comparing->trigger();
            if (waiting.contains("edit.redo") && step % 4 == 3)
                document().undoStack().undo();
            if (const auto ready = std::ranges::find_if(waiting, offered); ready != waiting.end())
                offered(waiting.takeAt(ready - waiting.begin()))->trigger();
            else if (step % 8 == 0)
                command();
            window().playback().setPlaying(false);
            settle();
        }
        expectSavesAndUndoesTo(opened);
    }
    EXPECT_EQ(waiting.join(' '), "");
}

} // namespace

} // namespace marey
