#pragma once

#include "core/document/autosave.h"
#include "ui/sound/sound_player.h"
#include "ui/window/menu.h"

namespace marey {

class CharacterMenu;
class FileMenu;

/// The editor: owns the document, and puts the views and the menus around it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Document& document() { return document_; }

    Playback& playback() { return playback_; }

    ViewState& view() { return view_; }

    SoundPlayer& soundPlayer() { return soundPlayer_; }

    Autosave& autosave() { return autosave_; }

    FileMenu& files() { return *files_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QDockWidget* addDock(const QString& title, QWidget* content, Qt::DockWidgetArea area);
    QWidget* makeViewport();
    /// The first viewport, with the second beside it while the view is split.
    QWidget* withSecondViewport(QWidget* first);
    void addToolBarOfTools();
    /// The actions whose ids match a regular expression, in the menus' order.
    QList<QAction*> actionsLike(const QString& pattern) const;
    void addWindowMenu(const Editor& editor, QWidget* viewport);
    void updateTitle();
    /// The one in the viewport that a single file or a clip is held over; otherwise null.
    const Object* characterUnder(const QDropEvent& event);

    Document document_;
    Playback playback_{document_};
    SoundPlayer soundPlayer_{document_, playback_};
    ViewState view_{document_};
    Autosave autosave_{document_};
    FileMenu* files_ = nullptr;
    CharacterMenu* characters_ = nullptr;
    /// In the order of the Window menu.
    std::vector<QDockWidget*> docks_;
};

} // namespace marey
