#include "ui/dialogs/body_dialog.h"

#include "core/base/text.h"
#include "core/edit/character/dressing.h"
#include "core/skeleton/stature.h"
#include "ui/character/body_picture.h"
#include "ui/dialogs/form_dialog.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTableWidget>

namespace marey {

namespace {

class BodyDialog : public FormDialog {
public:
    BodyDialog(QWidget* parent, Document& document, const Object& character)
        : FormDialog(Tr::tr("Body Parts of %1").arg(character.name), Tr::tr("Apply"), {}, {}, parent),
          skeleton_(character.skeleton()), body_(Anatomy(skeleton_).body),
          found_(Anatomy(*withSidesFromMotion(unmapped(character)).skeleton).body),
          picture_(new BodyPicture(figureOf(takeOf(character)))), table_(new QTableWidget(BodyMap::size, 1)) {
        setObjectName("bodyParts");
        addAbove(hintLabel(Tr::tr(
            "Choose a part, and click its joint on the figure or pick it from the list. Drag to turn the figure. "
            "Retargeting, feet and mirroring go by these.")));
        auto* row = new QWidget;
        auto* layout = new QHBoxLayout(row);
        layout->setContentsMargins({});
        layout->addWidget(picture_, 1);
        layout->addWidget(table_);
        addAbove(row);
        fillTable();
        connect(picture_, &BodyPicture::jointClicked, this, [this](int joint) { choose(table_->currentRow(), joint); });
        connect(table_, &QTableWidget::currentCellChanged, this, &BodyDialog::showBody);
        addButton(Tr::tr("Swap Sides"), [this] {
            body_.swapSides(BodyPart::Collar, BodyPart::Ball);
            showBody();
        });
        addButton(Tr::tr("Find Again"), [this] {
            body_ = found_;
            showBody();
        });
        setAction([this, &document, id = character.id] {
            // What Marey finds by itself need not be stored.
            const bool isUsual = body_ == Anatomy(Skeleton{skeleton_.joints}).body;
            document.apply(Tr::tr("Body Parts"),
                           withBodyMap(document.scene(), id, isUsual ? std::nullopt : std::optional(body_)),
                           {document.selection().nodes});
            return true;
        });
        showBody();
    }

private:
    static Take unmapped(const Object& character) {
        Take take = takeOf(character);
        take.skeleton = Skeleton{take.skeleton->joints};
        return take;
    }

    QComboBox& boxOf(int place) const { return *static_cast<QComboBox*>(table_->cellWidget(place, 0)); }

    void fillTable() {
        table_->setAccessibleName(Tr::tr("Body Parts"));
        table_->horizontalHeader()->hide();
        table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        table_->verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        table_->setTabKeyNavigation(false);
        table_->setMinimumSize(340, BodyMap::size * (fontMetrics().height() + 9));
        for (int place = 0; place < BodyMap::size; ++place) {
            auto* label = new QTableWidgetItem(translated(BodyMap::choices()[place].label));
            QPixmap swatch(8, 8);
            swatch.fill(bodyPartColour(place));
            label->setIcon(swatch);
            table_->setVerticalHeaderItem(place, label);
            auto* box = new QComboBox;
            box->setObjectName(QString("part.") + BodyMap::choices()[place].key);
            box->setAccessibleName(label->text());
            box->addItems(QStringList{Tr::tr("Nothing")} + skeleton_.names());
            connect(box, &QComboBox::activated, this, [this, place](int index) { choose(place, index - 1); });
            table_->setCellWidget(place, 0, box);
        }
        table_->setCurrentCell(0, 0);
    }

    void choose(int place, int joint) {
        body_.joints[place] = joint;
        table_->setCurrentCell(place, 0);
        showBody();
    }

    void showBody() {
        for (int place = 0; place < BodyMap::size; ++place)
            boxOf(place).setCurrentIndex(body_.joints[place] + 1);
        picture_->setBody(body_, std::max(table_->currentRow(), 0));
        try {
            checkBodyMap(skeleton_, body_);
            showNote({}, false);
            setAcceptable(true);
        } catch (const Error& error) {
            showNote(error.cause(), true);
            setAcceptable(false);
        }
    }

    Skeleton skeleton_;
    BodyMap body_;
    BodyMap found_;
    BodyPicture* picture_;
    QTableWidget* table_;
};

} // namespace

void showBodyDialog(QWidget* parent, Document& document, ObjectId character) {
    (new BodyDialog(parent, document, document.scene().at(character)))->open();
}

} // namespace marey
