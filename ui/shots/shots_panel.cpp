#include "ui/shots/shots_panel.h"

#include "core/edit/shot_edits.h"
#include "ui/properties/param_form.h"
#include "ui/record/storyboard.h"
#include "ui/widgets/messages.h"

#include <QAction>
#include <QBoxLayout>
#include <QDropEvent>
#include <QLabel>
#include <QListWidget>
#include <QScrollArea>

namespace marey {

namespace {

constexpr QSize thumbnailRoom(144, 81);

/// Pictures above their names, from left to right. A drop only tells where it was.
class ShotList : public QListWidget {
public:
    explicit ShotList(ShotsPanel& panel) : panel_(panel) {
        setObjectName("shotList");
        setFlow(LeftToRight);
        setHorizontalScrollMode(ScrollPerPixel);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setIconSize(thumbnailRoom);
        setGridSize(thumbnailRoom + QSize(14, 2 * fontMetrics().height() + 8));
        setDragDropMode(InternalMove);
        setContextMenuPolicy(Qt::ActionsContextMenu);
    }

protected:
    void initViewItemOption(QStyleOptionViewItem* option) const override {
        QListWidget::initViewItemOption(option);
        option->decorationPosition = QStyleOptionViewItem::Top;
        option->displayAlignment = Qt::AlignHCenter | Qt::AlignTop;
    }

    /// Delete is for the shot here, and not for its camera, which is selected with it.
    bool event(QEvent* event) override {
        const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
        if (!isKey || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Delete)
            return QListWidget::event(event);
        event->accept();
        for (QAction* action : actions())
            if (event->type() == QEvent::KeyPress && action->objectName() == "shot.delete")
                action->trigger();
        return true;
    }

    void dropEvent(QDropEvent* event) override {
        const QModelIndex under = indexAt(event->position().toPoint());
        event->ignore();
        panel_.moveCurrent(under.isValid() ? under.row() : count());
    }

private:
    ShotsPanel& panel_;
};

} // namespace

ShotsPanel::ShotsPanel(Document& document, Playback& playback, QWidget* parent)
    : QWidget(parent), document_(document), playback_(playback), list_(new ShotList(*this)),
      form_(new ParamForm(shotRows())), summary_(hintLabel({})) {
    setObjectName("shots");
    setFocusProxy(list_);
    auto* left = new QVBoxLayout;
    left->addWidget(list_, 1);
    auto* rows = new QScrollArea;
    rows->setWidget(form_);
    rows->setWidgetResizable(true);
    rows->setFrameShape(QFrame::NoFrame);
    auto* halves = new QHBoxLayout(this);
    halves->setContentsMargins({});
    halves->addLayout(left, 2);
    halves->addWidget(rows, 1);
    const auto goTo = [this](int row) {
        if (row < 0 || row >= countOf(shots_))
            return;
        const Shot shot = shots_[row];
        playback_.showShot(shot);
        document_.selectNodes({{shot.camera}});
    };
    connect(list_, &QListWidget::currentRowChanged, this, goTo);
    connect(list_, &QListWidget::clicked, this, [goTo](const QModelIndex& index) { goTo(index.row()); });
    connect(form_, &ParamForm::edited, this, &ShotsPanel::edit);
    connect(&document, &Document::changed, this, &ShotsPanel::follow);
    connect(&playback, &Playback::shotReached, this, [this] {
        chosen_ = playback_.shotName();
        showCurrent();
    });
    rest_.setSingleShot(true);
    connect(&rest_, &QTimer::timeout, this, &ShotsPanel::drawThumbnails);
    listShots();
}

void ShotsPanel::offer(const QList<QAction*>& actions) {
    list_->addActions(actions);
    auto* row = new QHBoxLayout;
    row->addWidget(buttonRow(actions));
    row->addWidget(summary_, 1);
    static_cast<QBoxLayout*>(layout()->itemAt(0)->layout())->addLayout(row);
}

std::optional<Shot> ShotsPanel::current() const {
    for (const Shot& shot : shotsOf(document_.scene()))
        if (shot.slate.name == chosen_)
            return shot;
    return shotOn(document_.scene(), document_.frame());
}

void ShotsPanel::moveCurrent(int place) {
    if (const std::optional<Shot> shot = current())
        document_.apply(Tr::tr("Move Shot"), withShotMoved(document_.scene(), *shot, place));
}

void ShotsPanel::showEvent(QShowEvent* /*event*/) {
    listShots();
    rest_.start(0);
}

void ShotsPanel::follow(Change change) {
    if (change.replaced) {
        thumbnails_.clear();
        chosen_.clear();
    }
    if (const std::optional<Shot> shot = change.playhead ? current() : std::nullopt;
        shot && !shot->frames.contains(document_.frame()))
        chosen_.clear();
    if (!isVisible())
        return;
    if (change.scene || change.caches)
        rest_.start(400);
    change.scene ? listShots() : showCurrent();
}

void ShotsPanel::listShots() {
    const Scene& scene = document_.scene();
    const QSignalBlocker quiet(list_);
    shots_ = shotsOf(scene);
    while (list_->count() > countOf(shots_))
        delete list_->takeItem(list_->count() - 1);
    for (int row = 0; row < countOf(shots_); ++row) {
        const Shot& shot = shots_[row];
        QListWidgetItem* item = row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
        QPixmap picture = QPixmap::fromImage(thumbnails_[shot.slate.name]);
        if (picture.isNull())
            (picture = QPixmap(thumbnailRoom)).fill(palette().color(QPalette::Mid));
        QIcon icon(shot.plays() ? picture : QIcon(picture).pixmap(picture.size(), QIcon::Disabled));
        icon.addPixmap(icon.pixmap(picture.size()), QIcon::Selected);
        item->setIcon(icon);
        item->setText(shot.slate.name + " · " +
                      (shot.plays() ? Tr::tr("%1 s").arg(scene.settings.timeOf(shot.frames.count()), 0, 'f', 1)
                                    : Tr::tr("left out")) +
                      '\n' + scene.at(shot.camera).name);
    }
    const int frames = framesIn(shotsThatPlay(scene));
    summary_->setText(
        shots_.empty()
            ? Tr::tr("No shots yet. Add a camera, and press X to cut to it.")
            : Tr::tr("The edit lasts %1 s. Drag a shot to reorder it.").arg(scene.settings.timeOf(frames), 0, 'f', 1));
    form_->offerObjects(scene);
    showCurrent();
}

void ShotsPanel::showCurrent() {
    const std::optional<Shot> shot = current();
    const QSignalBlocker quiet(list_);
    form_->setEnabled(shot.has_value());
    if (!shot)
        return;
    form_->setValues(valuesOfShot(*shot));
    list_->setCurrentRow(static_cast<int>(std::ranges::find(shots_, *shot) - shots_.begin()));
}

void ShotsPanel::edit(const QString& key, const Value& value) {
    if (const std::optional<Shot> shot = current()) {
        attempt(this, [&] {
            const Scene edited = withShotValue(document_.scene(), *shot, key, value);
            chosen_ = key == "name" ? value.toString().simplified() : shot->slate.name;
            document_.apply(Tr::tr("Change Shot"), edited);
        });
    }
    showCurrent();
}

void ShotsPanel::drawThumbnails() {
    if (document_.inGesture())
        return rest_.start(400);
    const SceneSettings& settings = document_.scene().settings;
    const QSize size =
        QSize(settings.width, settings.height).scaled(2 * thumbnailRoom, Qt::KeepAspectRatio).expandedTo({1, 1});
    job_.cancel();
    if (shots_.empty())
        return;
    if (!surface_)
        surface_ = makeOffscreenSurface();
    job_.start(
        [surface = surface_.get(), size,
         snapshot = ViewSnapshot{.scene = document_.scene(), .caches = document_.caches()}](const Progress& progress) {
            OffscreenRenderer renderer(*surface, {.size = size, .grid = false, .quality = Quality::Draft});
            std::map<QString, QImage> pictures;
            for (const Shot& shot : shotsOf(snapshot.scene)) {
                progress.check();
                pictures[shot.slate.name] = renderer.draw(pictureOfShot(snapshot, shot, size))
                                                .scaled(thumbnailRoom, Qt::KeepAspectRatio, Qt::SmoothTransformation);
            }
            return pictures;
        },
        // Where nothing can be drawn, the viewport says why.
        [this](std::optional<std::map<QString, QImage>> pictures, const QString& /*failure*/) {
            thumbnails_ = std::move(pictures).value_or(thumbnails_);
            listShots();
        });
}

} // namespace marey
