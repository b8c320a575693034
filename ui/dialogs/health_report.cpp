#include "core/cleanup/health.h"
#include "core/document/latest_job.h"
#include "core/evaluate/played_take.h"
#include "ui/dialogs/cleanup_dialog.h"
#include "ui/dialogs/form_dialog.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace marey {

namespace {

class HealthReport : public FormDialog {
public:
    HealthReport(QWidget* parent, Document& document, Playback& playback, ObjectId character)
        : FormDialog(Tr::tr("Health Report"), {}, {}, {}, parent), document_(document), playback_(playback),
          character_(character), list_(new QTreeWidget) {
        list_->setObjectName("findings");
        list_->setHeaderLabels(
            {Tr::tr("Frame"), Tr::tr("Problem"), Tr::tr("Joint"), Tr::tr("Size"), Tr::tr("Take frame")});
        list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        list_->setRootIsDecorated(false);
        list_->setMinimumHeight(320);
        addBelow(list_);
        connect(list_, &QTreeWidget::currentItemChanged, this, &HealthReport::jumpTo);
        connect(list_, &QTreeWidget::itemClicked, this, &HealthReport::jumpTo);
        connect(&document, &Document::changed, this, [this](Change change) {
            if (change.replaced || !document_.scene().find(character_))
                reject();
            else if (change.scene)
                settled_.start(200);
        });
        settled_.setSingleShot(true);
        connect(&settled_, &QTimer::timeout, this, &HealthReport::examine);
        examine();
    }

private:
    void examine() {
        if (const Object* object = document_.scene().find(character_); !object || !isCharacter(*object))
            return;
        const Object& object = document_.scene().at(character_);
        if (std::exchange(examined_, object) == object)
            return;
        list_->clear();
        showNote(Tr::tr("Working…"), false);
        job_.start(
            [scene = document_.scene(), caches = document_.caches(), id = character_](const Progress& progress) {
                return healthOf(playedTake(scene, id, caches, progress), progress);
            },
            [this](const std::optional<std::vector<Finding>>& findings, const QString& failure) {
                findings_ = findings.value_or(std::vector<Finding>());
                list();
                showNote(findings ? Tr::tr("Problems: %1. Click one to go there.").arg(findings_.size()) : failure,
                         !findings);
            });
    }

    void list() {
        const Clock clock = PlayedFrames::ofTake(document_.scene(), examined_).clock;
        const auto inScene = [&](int frame) {
            return document_.scene().settings.frameAt(clock.toScene(frame / clock.rate));
        };
        const auto rangeText = [](int first, int last) {
            return QString::number(first) + (last > first ? "–" + QString::number(last) : QString());
        };
        QList<QTreeWidgetItem*> rows;
        for (const auto& [ailment, joint, frames, amount] : findings_)
            rows << new QTreeWidgetItem({rangeText(inScene(frames.first), inScene(frames.last)),
                                         translated(choiceFor(ailment, ailmentChoices()).label),
                                         nodeName(examined_, joint),
                                         QString::number(roundToInt(amount)) + (ailment == Ailment::Flip ? "°" : " mm"),
                                         rangeText(frames.first, frames.last)});
        list_->addTopLevelItems(rows);
    }

    void jumpTo(QTreeWidgetItem* row) {
        const int index = list_->indexOfTopLevelItem(row);
        if (index < 0 || !document_.scene().find(character_))
            return;
        const Finding finding = findings_[index];
        playback_.setPlaying(false);
        document_.selectNodes({{character_, finding.joint}});
        const Clock clock = PlayedFrames::ofTake(document_.scene(), examined_).clock;
        document_.setPlayhead(clock.toScene(finding.frames.first / clock.rate));
    }

    Document& document_;
    Playback& playback_;
    ObjectId character_;
    QTreeWidget* list_;
    /// Waits for a drag to pause.
    QTimer settled_;
    Object examined_;
    std::vector<Finding> findings_;
    LatestJob<std::vector<Finding>> job_;
};

} // namespace

void showHealthReport(QWidget* parent, Document& document, Playback& playback, ObjectId character) {
    for (QDialog* open : parent->findChildren<QDialog*>("health"))
        open->reject();
    auto* dialog = new HealthReport(parent, document, playback, character);
    dialog->setObjectName("health");
    placeAside(*dialog);
    dialog->show();
}

} // namespace marey
