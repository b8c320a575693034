#include "ui/window/main_window.h"

#include "ui/character/clips_panel.h"
#include "ui/character/layers_panel.h"
#include "ui/charts/boid_curves.h"
#include "ui/charts/curve_editor.h"
#include "ui/outliner/outliner.h"
#include "ui/properties/properties_panel.h"
#include "ui/render/gl_context.h"
#include "ui/shots/shots_panel.h"
#include "ui/timeline/timeline.h"
#include "ui/timeline/transport_bar.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/dragged_clip.h"
#include "ui/widgets/messages.h"
#include "ui/window/animate_menu.h"
#include "ui/window/camera_menu.h"
#include "ui/window/character_menu.h"
#include "ui/window/edit_menu.h"
#include "ui/window/file_menu.h"
#include "ui/window/object_menu.h"
#include "ui/window/picture_menu.h"
#include "ui/window/preferences.h"
#include "ui/window/route_menu.h"
#include "ui/window/sequence_menu.h"
#include "ui/window/shortcuts.h"
#include "ui/window/small_menus.h"
#include "ui/window/swarm_menu.h"
#include "ui/window/view_menu.h"
#include "ui/window/welcome.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QFileInfo>
#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QRegularExpression>
#include <QSettings>
#include <QSplitter>
#include <QStatusBar>
#include <QTabWidget>
#include <QTimer>
#include <QToolBar>
#include <QUndoView>

namespace marey {

MainWindow::MainWindow() {
    setAcceptDrops(true);
    resize(1340, 720);
    auto* outliner = new Outliner(document_);
    auto* timeline = new Timeline(document_, playback_);
    auto* curves = new CurveEditor(document_, playback_);
    auto* clips = new ClipsPanel(document_);
    auto* layers = new LayersPanel(document_);
    auto* shots = new ShotsPanel(document_, playback_);
    const Editor editor{*this, document_, playback_, view_, autosave_};
    files_ = new FileMenu(editor);
    characters_ = new CharacterMenu(editor, *files_, *timeline, *clips);
    auto* swarms = new SwarmMenu(editor);
    auto* sequence = new SequenceMenu(editor, *shots, soundPlayer_);
    connect(timeline, &Timeline::markerOpened, sequence, &SequenceMenu::editMarker);
    const auto showSwarm = [swarms] { swarms->showProperties(); };
    for (Menu* menu : std::initializer_list<Menu*>{
             files_, new EditMenu(editor, *outliner), makeAddMenu(editor, showSwarm), new ObjectMenu(editor),
             new AnimateMenu(editor), characters_, new RouteMenu(editor, *files_), makeCleanupMenu(editor),
             new CameraMenu(editor), swarms, new PictureMenu(editor), sequence,
             makeViewMenu(editor, *timeline, *curves), makePlaybackMenu(editor)})
        menuBar()->addMenu(menu);
    outliner->addActions(actionsLike("edit.(duplicate|delete|rename|hide)|object.*"));
    timeline->addActions(actionsLike("edit.(cut|copy|paste|duplicate|delete|scale|selectAll)|strip.(split|reverse|"
                                     "mirror|pin)|marker.(add|edit)|timeline.*|curve.*"));
    clips->offer(actionsLike("clip\\..*"));
    shots->offer(actionsLike("shot\\..*"));
    layers->offer(actionsLike("layer\\..*"));
    curves->addActions(actionsLike("edit.(cut|copy|paste|delete)|edit.scale|timeline.fit|view.normalised|curve.*"));

    // The viewport and the transport stay together, whatever is docked below them.
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    QWidget* viewport = makeViewport();
    column->addWidget(withSecondViewport(viewport), 1);
    auto* transport =
        new TransportBar(document_, playback_, actionsLike("play.(start|previousKey|back|toggle|forward|nextKey|end)"));
    column->addWidget(transport);
    setCentralWidget(centre);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    auto* history = new QUndoView(&document_.undoStack());
    history->setObjectName("history");
    history->setEmptyLabel(Tr::tr("As opened"));
    connect(&document_.undoStack(), &QUndoStack::indexChanged, history, [this, history] {
        if (const QString label = document_.history().isCut() ? Tr::tr("Earliest kept") : Tr::tr("As opened");
            label != history->emptyLabel())
            history->setEmptyLabel(label);
    });
    QDockWidget* outlinerDock = addDock(Tr::tr("Outliner"), withFilterField(outliner), Qt::LeftDockWidgetArea);
    QDockWidget* historyDock = addDock(Tr::tr("History"), history, Qt::LeftDockWidgetArea);
    tabifyDockWidget(outlinerDock, historyDock);
    const auto showStep = [history] { history->scrollTo(history->currentIndex()); };
    connect(&document_.undoStack(), &QUndoStack::indexChanged, history, showStep, Qt::QueuedConnection);
    connect(historyDock, &QDockWidget::visibilityChanged, history, showStep, Qt::QueuedConnection);
    auto* properties = new PropertiesPanel(document_);
    connect(properties, &PropertiesPanel::moreWanted, this, showSwarm);
    QDockWidget* propertiesDock = addDock(Tr::tr("Properties"), properties, Qt::RightDockWidgetArea);
    QDockWidget* timelineDock = addDock(Tr::tr("Timeline"), timeline, Qt::BottomDockWidgetArea);

    tabifyDockWidget(timelineDock, addDock(Tr::tr("Curves"), curves, Qt::BottomDockWidgetArea));
    auto* boidCurves = new BoidCurves(document_);
    QDockWidget* boidDock = addDock(Tr::tr("Boid"), boidCurves, Qt::BottomDockWidgetArea);
    tabifyDockWidget(timelineDock, boidDock);
    connect(boidCurves, &BoidCurves::boidSelected, this, [=](bool selected) {
        if (selected || !boidDock->visibleRegion().isEmpty())
            (selected ? boidDock : timelineDock)->raise();
    });
    tabifyDockWidget(outlinerDock, addDock(Tr::tr("Clips"), clips, Qt::LeftDockWidgetArea));
    tabifyDockWidget(outlinerDock, addDock(Tr::tr("Layers"), layers, Qt::LeftDockWidgetArea));
    tabifyDockWidget(timelineDock, addDock(Tr::tr("Shots"), shots, Qt::BottomDockWidgetArea));
    timelineDock->raise();
    outlinerDock->raise();
    resizeDocks({timelineDock}, {220}, Qt::Vertical);
    resizeDocks({outlinerDock, propertiesDock}, {outliner->sizeHint().width(), properties->sizeHint().width()},
                Qt::Horizontal);
    addToolBarOfTools();
    addWindowMenu(editor, viewport);
    menuBar()->addMenu(makeHelpMenu(editor));
    statusBar();
    applyChosenShortcuts(*this);
    applyPreferences(editor);
    connect(&document_, &Document::refused, this, [this](const QString& cause) { showError(this, cause); });
    connect(&autosave_, &Autosave::failed, this,
            [editor](const QString& cause) { editor.announce(Tr::tr("Autosave failed: %1").arg(cause)); });

    auto* welcome =
        new Welcome(actionsLike("file.open|add.character|add.swarm|help.tutorial"), actionsLike("example.*"), viewport);
    connect(&document_, &Document::changed, this, [this, welcome] {
        welcome->setVisible(document_.scene().objects.empty());
        updateTitle();
    });
    connect(&document_.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::updateTitle);
    updateTitle();

    restoreGeometry(QSettings().value("window/geometry").toByteArray());
    restoreState(QSettings().value("window/docks").toByteArray());
    viewport->setFocus();
}

// The views refer to the document, which as a member would otherwise go before them.
MainWindow::~MainWindow() {
    document_.disconnect();
    document_.undoStack().disconnect();
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
}

QWidget* MainWindow::makeViewport() {
    try {
        const std::unique_ptr<QOffscreenSurface> surface = makeOffscreenSurface();
        makeCurrentContext(*surface)->doneCurrent();
        return new Viewport(document_, playback_, view_, Pane::First);
    } catch (const Error& error) {
        auto* notice = new QLabel(error.message());
        notice->setObjectName("noOpenGl");
        notice->setWordWrap(true);
        notice->setMargin(16);
        notice->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        return notice;
    }
}

QWidget* MainWindow::withSecondViewport(QWidget* first) {
    auto* panes = new QSplitter;
    panes->setChildrenCollapsible(false);
    panes->addWidget(first);
    connect(&view_, &ViewState::changed, panes, [this, panes, first] {
        if (view_.isSplit() && panes->count() == 1 && qobject_cast<Viewport*>(first)) {
            panes->addWidget(new Viewport(document_, playback_, view_, Pane::Second));
            panes->setSizes({panes->width() / 2, panes->width() / 2});
        }
        if (panes->count() > 1)
            panes->widget(1)->setVisible(view_.isSplit());
    });
    return panes;
}

void MainWindow::addToolBarOfTools() {
    QToolBar* tools = addToolBar(Tr::tr("Tools"));
    tools->setObjectName("tools");
    tools->setMovable(false);
    tools->setIconSize({16, 16});
    tools->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (const char* group : {"tool.(select|move|rotate|scale)", "tool.(local|snap|drop)", "tool.(key|autoKey)",
                              "tool.(route|lookThrough)|view.split"}) {
        if (!tools->actions().isEmpty())
            tools->addSeparator();
        tools->addActions(actionsLike(group));
    }
}

QDockWidget* MainWindow::addDock(const QString& title, QWidget* content, Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName("dock." + content->objectName());
    dock->setWidget(content);
    addDockWidget(area, dock);
    return docks_.emplace_back(dock);
}

QList<QAction*> MainWindow::actionsLike(const QString& pattern) const {
    return findChildren<QAction*>(QRegularExpression(QRegularExpression::anchoredPattern(pattern)));
}

void MainWindow::addWindowMenu(const Editor& editor, QWidget* viewport) {
    auto* menu = new Menu(Tr::tr("&Window"), editor);
    menuBar()->addMenu(menu);
    menu->add({"window.viewport", Tr::tr("Go to the Viewport"), "Alt+0"}, [viewport] { viewport->setFocus(); });
    int number = 0;
    for (QDockWidget* dock : docks_)
        menu->add({qPrintable("window." + dock->widget()->objectName()), Tr::tr("Go to %1").arg(dock->windowTitle()),
                   qPrintable(QString("Alt+%1").arg(++number))},
                  [dock] {
                      dock->show();
                      dock->raise();
                      dock->activateWindow();
                      dock->widget()->setFocus();
                  });
    menu->addSeparator();
    for (const QDockWidget* dock : docks_)
        menu->addAction(dock->toggleViewAction());
    menu->addAction(findChild<QToolBar*>("tools")->toggleViewAction());
    menu->addSeparator();
    menu->addAction(Tr::tr("&Reset Layout"), this, [this, initial = saveState()] { restoreState(initial); });
}

void MainWindow::updateTitle() {
    const QString name = document_.path().isEmpty() ? Tr::tr("Untitled") : QFileInfo(document_.path()).fileName();
    setWindowTitle(Tr::tr("%1[*] — Marey").arg(name));
    setWindowModified(document_.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    const bool mayStopWork =
        !findChild<Job*>() ||
        confirm(this, Tr::tr("An export, a recording or a bake is still running. Stop it and quit?"), Tr::tr("Quit"));
    event->setAccepted(mayStopWork && files_->mayDiscard());
    QSettings().setValue("window/geometry", saveGeometry());
    QSettings().setValue("window/docks", saveState());
}

const Object* MainWindow::characterUnder(const QDropEvent& event) {
    const QStringList paths = withoutSkeletonsOfMotions(droppedFiles(*event.mimeData()));
    if (!(event.mimeData()->hasFormat(DraggedClip::type) || (paths.size() == 1 && !isProjectPath(paths.front()))))
        return nullptr;
    for (Viewport* viewport : findChildren<Viewport*>())
        if (const Object* found =
                document_.scene().find(viewport->characterAt(viewport->mapFrom(this, event.position())));
            found && viewport->isVisible())
            return found;
    return nullptr;
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFiles(*event->mimeData()).empty() || event->mimeData()->hasFormat(DraggedClip::type))
        event->acceptProposedAction();
}

void MainWindow::dragMoveEvent(QDragMoveEvent* event) {
    const Object* character = characterUnder(*event);
    event->setAccepted(character || !droppedFiles(*event->mimeData()).empty());
    statusBar()->showMessage(
        character ? Tr::tr("Drop it on “%1” to play a take, or to wear a character.").arg(character->name) : QString(),
        3000);
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QStringList paths = droppedFiles(*event->mimeData());
    event->acceptProposedAction();
    const Object* character = characterUnder(*event);
    if (const auto* dragged = dynamic_cast<const DraggedClip*>(event->mimeData()); dragged && character)
        return characters_->playClip(character->id, dragged->clip);
    // Opening may ask questions, and the program that the files came from waits until this returns.
    QTimer::singleShot(0, this, [this, paths, id = character ? character->id : ObjectId::None] {
        if (id == ObjectId::None)
            files_->receive(paths);
        else
            characters_->dropFileOn(id, withoutSkeletonsOfMotions(paths).value(0));
    });
}

} // namespace marey
