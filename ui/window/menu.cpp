#include "ui/window/menu.h"

#include "core/edit/edits.h"
#include "ui/dialogs/job_dialog.h"
#include "ui/widgets/colours.h"
#include "ui/widgets/messages.h"

#include <QMenuBar>
#include <QStatusBar>

namespace marey {

namespace {

void listCommands(const QWidget& holder, const QString& path, std::vector<ListedCommand>& commands) {
    for (QAction* action : holder.actions()) {
        if (const QMenu* menu = action->menu())
            listCommands(*menu, path.isEmpty() ? action->iconText() : path + " ▸ " + action->iconText(), commands);
        else if (!action->objectName().isEmpty())
            commands.push_back({action, path});
    }
}

} // namespace

std::vector<ListedCommand> commandsOf(QMainWindow& window) {
    std::vector<ListedCommand> commands;
    listCommands(*window.menuBar(), {}, commands);
    return commands;
}

void Editor::announce(const QString& text) const {
    window.statusBar()->showMessage(text, 10'000);
}

ObjectId Editor::addAndSelect(Object object) const {
    const Scene result = addObject(document.scene(), std::move(object));
    const Object& added = *result.objects.back();
    document.apply(Tr::tr("Add %1").arg(added.name), result, {{{added.id}}});
    return added.id;
}

void Editor::applyLater(const QString& label, std::function<Scene(const Scene&, const Progress&)> edit,
                        const std::function<void()>& then) const {
    const auto result = std::make_shared<Scene>();
    runInBackground(
        &window, label,
        [result, edit = std::move(edit), before = document.scene()](const Progress& progress) {
            *result = edit(before, progress);
        },
        [&document = document, label, result, then, before = document.scene()] {
            if (document.scene() != before)
                throw Error(Tr::tr("The project changed meanwhile, so nothing was done. Try again."));
            document.apply(label, *result, {document.selection().nodes});
            if (then && document.scene() == *result)
                then();
        });
}

Menu::Menu(const QString& title, const Editor& editor) : QMenu(title, &editor.window), editor_(editor) {
    connect(&editor.document, &Document::changed, this, [this](Change change) {
        // Nothing is enabled by where the playhead stands, and it moves sixty times a second.
        if (!change.playhead || change.scene)
            refresh();
    });
    connect(&editor.playback, &Playback::changed, this, &Menu::refresh);
    connect(&editor.view, &ViewState::changed, this, &Menu::refresh);
    connect(this, &QMenu::aboutToShow, this, &Menu::refresh);
}

QAction* Menu::add(const Command& command, std::function<void()> run, Condition enabled) {
    QAction* action = addAction(command.text);
    action->setObjectName(command.id);
    if (*command.shortcuts != '\0')
        assignShortcuts(*action, QKeySequence::listFromString(command.shortcuts));
    if (command.icon)
        action->setIcon(iconNamed(command.icon));
    action->setEnabled(!enabled || enabled());
    connect(action, &QAction::triggered, this, [this, run = std::move(run)] {
        attempt(&editor_.window, run);
        refresh();
    });
    entries_.push_back({action, std::move(enabled), {}});
    return action;
}

QAction* Menu::addSwitch(const Command& command, Condition isOn, const std::function<void(bool)>& set,
                         Condition enabled) {
    QAction* action = add(command, [isOn, set] { set(!isOn()); }, std::move(enabled));
    action->setCheckable(true);
    action->setChecked(isOn());
    action->setIconVisibleInMenu(false);
    entries_.back().isOn = std::move(isOn);
    return action;
}

Menu* Menu::addSubmenu(const QString& title) {
    auto* submenu = new Menu(title, editor_);
    addMenu(submenu);
    return submenu;
}

void Menu::refresh() {
    for (const auto& [action, enabled, isOn] : entries_) {
        if (enabled)
            action->setEnabled(enabled());
        if (isOn)
            action->setChecked(isOn());
    }
}

void assignShortcuts(QAction& action, const QList<QKeySequence>& shortcuts) {
    action.setShortcuts(shortcuts);
    action.setToolTip(shortcuts.empty() ? QString()
                                        : QString("%1 (%2)").arg(action.iconText(),
                                                                 action.shortcut().toString(QKeySequence::NativeText)));
}

} // namespace marey
