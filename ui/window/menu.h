#pragma once

#include "core/document/autosave.h"
#include "core/document/playback.h"
#include "ui/viewport/view_state.h"

#include <QMainWindow>
#include <QMenu>

namespace marey {

/// What the menus act on.
struct Editor {
    QMainWindow& window;
    Document& document;
    Playback& playback;
    ViewState& view;
    Autosave& autosave;

    /// Shows a passing line in the status bar.
    void announce(const QString& text) const;
    /// Adds an object as one step to undo, and selects it.
    ObjectId addAndSelect(Object object) const;
    /// Runs a long edit in the background. It is applied, and `then` is called, unless the scene has changed meanwhile.
    void applyLater(const QString& label, std::function<Scene(const Scene&, const Progress&)> edit,
                    const std::function<void()>& then = {}) const;
};

struct ListedCommand {
    QAction* action;
    /// The way to it, as in “View ▸ Viewpoint”.
    QString menu;
};

/// All that have an id, in the menus' order.
std::vector<ListedCommand> commandsOf(QMainWindow& window);

/// Gives an action its shortcuts, and shows the first in its tooltip.
void assignShortcuts(QAction& action, const QList<QKeySequence>& shortcuts);

/// A menu whose commands keep themselves enabled, checked and guarded against errors.
class Menu : public QMenu {
public:
    using Condition = std::function<bool()>;

    struct Command {
        /// The action's stable object name, such as "file.save".
        const char* id;
        QString text;
        /// Shortcuts in Qt's portable text, with "; " between them.
        const char* shortcuts = "";
        const char* icon = nullptr;
    };

    Menu(const QString& title, const Editor& editor);

    QAction* add(const Command& command, std::function<void()> run, Condition enabled = {});
    QAction* addSwitch(const Command& command, Condition isOn, const std::function<void(bool)>& set,
                       Condition enabled = {});
    Menu* addSubmenu(const QString& title);
    /// Asks each command whether it is enabled and on. Changes of the document, the view and playback do so by
    /// themselves.
    void refresh();

protected:
    const Editor& editor() const { return editor_; }

    Document& document() const { return editor_.document; }

    const Scene& scene() const { return editor_.document.scene(); }

private:
    struct Entry {
        QAction* action;
        Condition enabled;
        Condition isOn;
    };

    Editor editor_;
    std::vector<Entry> entries_;
};

} // namespace marey
