#include "core/cleanup/health.h"
#include "core/document/latest_job.h"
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
        list_->setHeaderLabels({Tr::tr("Frame"), Tr::tr("Problem"), Tr::tr("Joint"), Tr::tr("Size")});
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
        if (const Take take = takeOf(document_.scene().at(character_)); std::exchange(take_, take) == take)
            return;
        list_->clear();
        showNote(Tr::tr("Working…"), false);
        job_.start([take = take_](const Progress& progress) { return healthOf(take, progress); },
                   [this](const std::optional<std::vector<Finding>>& findings, const QString& failure) {
                       findings_ = findings.value_or(std::vector<Finding>());
                       list();
                       showNote(findings ? Tr::tr("Problems: %1. Click one to go there.").arg(findings_.size())
                                         : failure,
                                !findings);
                   });
    }

    void list() {
        QList<QTreeWidgetItem*> rows;
        for (const auto& [ailment, joint, frames, amount] : findings_)
            rows << new QTreeWidgetItem(
                {QString::number(frames.first) + (frames.count() > 1 ? "–" + QString::number(frames.last) : QString()),
                 translated(choiceFor(ailment, ailmentChoices()).label), take_.skeleton->joints[joint].name,
                 QString::number(roundToInt(amount)) + (ailment == Ailment::Flip ? "°" : " mm")});
        list_->addTopLevelItems(rows);
    }

    void jumpTo(QTreeWidgetItem* row) {
        const int index = list_->indexOfTopLevelItem(row);
        if (index < 0 || !document_.scene().find(character_))
            return;
        const Finding finding = findings_[index];
        playback_.setPlaying(false);
        document_.selectNodes({{character_, finding.joint}});
        document_.setPlayhead(takeStart(document_.scene().at(character_)) + finding.frames.first / take_.rate);
    }

    Document& document_;
    Playback& playback_;
    ObjectId character_;
    QTreeWidget* list_;
    /// Waits for a drag to pause.
    QTimer settled_;
    Take take_;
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
