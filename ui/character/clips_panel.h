#pragma once

#include "core/document/document.h"

#include <QListWidget>

class QLabel;

namespace marey {

class ClipPreview;

/// The project's clips, to drag onto the timeline, and a preview of the chosen one.
class ClipsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ClipsPanel(Document& document, QWidget* parent = nullptr);

    std::optional<Clip> currentClip() const;
    /// They stand as buttons below the list, and in its context menu.
    void offer(const QList<QAction*>& actions);
    void beginRename();

Q_SIGNALS:
    void currentChanged();
    /// The user has double-clicked a clip, or pressed Enter on it.
    void activated();
    void filesDropped(const QStringList& paths);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    class List;

    void refresh();
    void showCurrent();

    Document& document_;
    /// The scene that `clips_` are from.
    Scene listed_;
    std::vector<Clip> clips_;
    QListWidget* list_;
    ClipPreview* preview_;
    QLabel* facts_;
};

} // namespace marey
