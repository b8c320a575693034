#include "ui/character/clips_panel.h"

#include "core/edit/character/clip_edits.h"
#include "ui/character/clip_picture.h"
#include "ui/properties/param_form.h"
#include "ui/widgets/dragged_clip.h"
#include "ui/widgets/messages.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QLabel>

namespace marey {

class ClipsPanel::List : public QListWidget {
public:
    explicit List(const std::vector<Clip>& clips) : clips_(clips) {}

protected:
    QStringList mimeTypes() const override { return {DraggedClip::type}; }

    QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override {
        return new DraggedClip(clips_[row(items.front())]);
    }

    /// After a move, the list would drop the row.
    Qt::DropActions supportedDropActions() const override { return Qt::CopyAction; }

private:
    const std::vector<Clip>& clips_;
};

ClipsPanel::ClipsPanel(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), list_(new List(clips_)), preview_(new ClipPreview), facts_(hintLabel({})) {
    setObjectName("clips");
    setAcceptDrops(true);
    setFocusProxy(list_);
    list_->setObjectName("clipList");
    list_->setAccessibleName(Tr::tr("Clips"));
    list_->setIconSize({48, 28});
    list_->setDragDropMode(QAbstractItemView::DragOnly);
    list_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setTextElideMode(Qt::ElideMiddle);
    facts_->setObjectName("clipFacts");
    facts_->setMargin(4);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(list_, 1);
    column->addWidget(preview_);
    column->addWidget(facts_);

    connect(list_, &QListWidget::currentRowChanged, this, &ClipsPanel::showCurrent);
    connect(list_, &QListWidget::itemActivated, this, &ClipsPanel::activated);
    // Later, because the list that is made anew would delete the item under its editor.
    connect(list_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        QTimer::singleShot(0, this, [this, clip = clips_[list_->row(item)], name = item->text()] {
            attempt(this, [&] { document_.apply(Tr::tr("Rename"), renameClip(document_.scene(), clip, name)); });
            clips_.clear();
            refresh();
        });
    });
    connect(&document, &Document::changed, this, [this](Change change) {
        // Every other change of the clips is a step of the history.
        if (change.replaced)
            refresh();
    });
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, [this] {
        if (!haveSameClips(listed_, document_.scene()))
            refresh();
    });
    refresh();
}

std::optional<Clip> ClipsPanel::currentClip() const {
    const int row = list_->currentRow();
    return row >= 0 && row < countOf(clips_) ? std::optional(clips_[row]) : std::nullopt;
}

void ClipsPanel::offer(const QList<QAction*>& actions) {
    list_->addActions(actions);
    static_cast<QBoxLayout*>(layout())->insertWidget(1, buttonRow(actions));
}

void ClipsPanel::beginRename() {
    list_->editItem(list_->currentItem());
}

void ClipsPanel::refresh() {
    listed_ = document_.scene();
    if (std::vector<Clip> clips = projectClips(document_.scene()); clips != clips_) {
        const QSignalBlocker quiet(list_);
        const int row = clips.size() > clips_.size() && !clips_.empty() ? countOf(clips) - 1 : list_->currentRow();
        clips_ = std::move(clips);
        list_->clear();
        for (const auto& [name, take] : clips_) {
            auto* item = new QListWidgetItem(clipThumbnail(*take, list_->iconSize(), palette()), name, list_);
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            item->setToolTip(
                Tr::tr("Drag it onto a character's row in the timeline, or double-click to add it at the end."));
        }
        list_->setCurrentRow(std::min(std::max(row, 0), countOf(clips_) - 1));
    }
    showCurrent();
}

void ClipsPanel::showCurrent() {
    const int row = list_->currentRow();
    if (row < 0 || row >= countOf(clips_)) {
        preview_->setTake({});
        facts_->setText(Tr::tr("Drop takes here, or on a character's row in the timeline."));
    } else {
        const Shared<Take>& take = clips_[row].take;
        preview_->setTake(*take);
        facts_->setText(Tr::tr("%1 s at %2 fps, %3 joints. Strips: %4.")
                            .arg(take->duration(), 0, 'f', 1)
                            .arg(take->rate)
                            .arg(take->skeleton->size())
                            .arg(timesPlayed(document_.scene(), take)));
    }
    Q_EMIT currentChanged();
}

void ClipsPanel::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFiles(*event->mimeData()).empty())
        event->acceptProposedAction();
}

void ClipsPanel::dropEvent(QDropEvent* event) {
    event->acceptProposedAction();
    Q_EMIT filesDropped(droppedFiles(*event->mimeData()));
}

} // namespace marey
