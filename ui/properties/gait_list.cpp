#include "ui/properties/gait_list.h"

#include "core/edit/character/clip_edits.h"
#include "core/edit/character/strip_edits.h"
#include "core/edit/route/route_edits.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/outlined_boxes.h"

namespace marey {

GaitList::GaitList(Document& document, PartRef strip, QWidget* parent)
    : QListWidget(parent), document_(document), strip_(strip) {
    setObjectName("gaits");
    setItemDelegate(new OutlinedBoxes(this));
    setAccessibleName(Tr::tr("Walk with"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::itemChanged, this,
            [this](const QListWidgetItem* item) { toggle(row(item), item->checkState() == Qt::Checked); });
    connect(&document, &Document::changed, this, [this](Change change) {
        if (change.scene)
            refresh();
    });
    refresh();
}

void GaitList::refresh() {
    constexpr int mostRows = 10;
    if (!hasRoute(document_.scene(), strip_))
        return;
    const QSignalBlocker quiet(this);
    std::vector<Clip> clips = document_.scene().clips;
    for (const Clip& own : ownGaits())
        if (std::ranges::count(clips, own.take, &Clip::take) == 0)
            clips.push_back(own);
    clips_ = std::move(clips);
    // An item may be in the middle of its own click, so the rows are reused.
    while (count() > countOf(clips_))
        delete item(count() - 1);
    while (count() < countOf(clips_))
        addItem(QString());
    const Takes takes = stripAt(document_.scene(), strip_).takes();
    for (int index = 0; index < count(); ++index) {
        item(index)->setText(clips_[index].name);
        item(index)->setCheckState(std::ranges::count(takes, clips_[index].take) > 0 ? Qt::Checked : Qt::Unchecked);
    }
    setFixedHeight(std::min(count(), mostRows) * sizeHintForRow(0) + 2 * frameWidth() + 2);
}

void GaitList::toggle(int row, bool wanted) {
    const Clip clip = clips_[row];
    attempt(this, [&] {
        Takes takes = stripAt(document_.scene(), strip_).takes();
        std::erase(takes, clip.take);
        if (wanted)
            takes.push_back(clip.take);
        document_.apply(Tr::tr("Choose Clips"), withRouteTakes(addClip(document_.scene(), clip), strip_, takes),
                        document_.selection());
    });
    refresh();
}

} // namespace marey
