#pragma once

#include "core/document/latest_job.h"
#include "core/document/playback.h"

#include <QOffscreenSurface>
#include <QTimer>
#include <QWidget>

class QLabel;
class QListWidget;

namespace marey {

class ParamForm;

/// The shots as thumbnails, in the edit's order, and the chosen one's rows.
class ShotsPanel : public QWidget {
    Q_OBJECT

public:
    ShotsPanel(Document& document, Playback& playback, QWidget* parent = nullptr);

    /// The chosen one, which follows the playhead once that leaves it; none without shots.
    std::optional<Shot> current() const;
    /// As buttons, and in a right click's menu.
    void offer(const QList<QAction*>& actions);
    void moveCurrent(int place);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void follow(Change change);
    void listShots();
    void showCurrent();
    void edit(const QString& key, const Value& value);
    void drawThumbnails();

    Document& document_;
    Playback& playback_;
    QListWidget* list_;
    ParamForm* form_;
    QLabel* summary_;
    std::vector<Shot> shots_;
    QString chosen_;
    /// By their shots' names. An old one stands in until the new one is drawn.
    std::map<QString, QImage> thumbnails_;
    QTimer rest_;
    std::unique_ptr<QOffscreenSurface> surface_;
    /// The last member, so that it ends before the surface.
    LatestJob<std::map<QString, QImage>> job_;
};

} // namespace marey
