#include "ui/character/layers_panel.h"

#include "core/edit/character/layer_edits.h"
#include "ui/properties/node_form.h"
#include "ui/widgets/colours.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/outlined_boxes.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>

namespace marey {

LayersPanel::LayersPanel(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), column_(new QVBoxLayout(this)), list_(new QTreeWidget),
      hint_(hintLabel({})) {
    setObjectName("layers");
    setFocusProxy(list_);
    list_->setObjectName("layerList");
    list_->setAccessibleName(Tr::tr("Layers"));
    list_->setHeaderLabels({Tr::tr("Layer"), Tr::tr("Mute"), Tr::tr("Solo")});
    list_->setRootIsDecorated(false);
    list_->setItemDelegate(new OutlinedBoxes(this));
    list_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    hint_->setMargin(4);
    column_->setContentsMargins({});
    column_->setSpacing(2);
    column_->addWidget(list_, 1);
    column_->addWidget(hint_);

    connect(list_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item)
            document_.apply(Tr::tr("Choose Layer"), withActiveLayer(document_.scene(), layerOf(item)));
        refresh();
    });
    connect(list_, &QTreeWidget::itemChanged, this, &LayersPanel::editItem);
    connect(list_, &QTreeWidget::itemDoubleClicked, this, [this](QTreeWidgetItem* item, int column) {
        if (column == NameColumn && item->flags().testFlag(Qt::ItemIsEditable))
            list_->editItem(item);
    });
    connect(&document, &Document::changed, this, [this](Change change) {
        if (change.scene || change.selection)
            refresh();
    });
    refresh();
}

void LayersPanel::offer(const QList<QAction*>& actions) {
    list_->addActions(actions);
    column_->insertWidget(1, buttonRow(actions));
}

PartRef LayersPanel::layerOf(const QTreeWidgetItem* item) const {
    return {character_, static_cast<LayerId>(item->data(NameColumn, Qt::UserRole).toInt())};
}

void LayersPanel::refresh() {
    const QSignalBlocker quiet(list_);
    const Object* object = document_.currentCharacter();
    character_ = object ? object->id : ObjectId::None;
    const LayerId active = object ? characterOf(*object).activeLayer : LayerId::Base;
    if (object)
        listLayers(characterOf(*object));
    else
        list_->clear();
    hint_->setText(object ? Tr::tr("Posing writes into the chosen layer. On a capture, a key makes one by itself.")
                          : Tr::tr("Select a character to see its layers."));
    hint_->setVisible(active == LayerId::Base);
    showForm(active == LayerId::Base ? PartRef{} : PartRef{character_, active});
}

void LayersPanel::listLayers(const Character& character) {
    // Rows are reused, because one of them may be in the middle of the edit that led here.
    const int rows = countOf(character.layers) + 1;
    while (list_->topLevelItemCount() > rows)
        delete list_->topLevelItem(0);
    while (list_->topLevelItemCount() < rows)
        list_->insertTopLevelItem(0, new QTreeWidgetItem);
    for (int row = 0; row < rows; ++row) {
        QTreeWidgetItem* item = list_->topLevelItem(row);
        const Layer* layer = row + 1 < rows ? &character.layers[rows - 2 - row] : nullptr;
        const LayerId id = layer ? layer->id : LayerId::Base;
        item->setText(NameColumn, layer ? layer->name : Tr::tr("Base"));
        item->setData(NameColumn, Qt::UserRole, static_cast<int>(id));
        item->setIcon(NameColumn, iconNamed(!layer                                ? "strip"
                                            : isAudible(*layer, character.layers) ? "layer"
                                                                                  : "layer-muted"));
        if (layer) {
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            item->setCheckState(MuteColumn, layer->muted ? Qt::Checked : Qt::Unchecked);
            item->setCheckState(SoloColumn, layer->solo ? Qt::Checked : Qt::Unchecked);
        }
        if (id == character.activeLayer && list_->currentItem() != item)
            list_->setCurrentItem(item);
    }
}

void LayersPanel::showForm(PartRef layer) {
    if (std::exchange(formLayer_, layer) == layer)
        return;
    if (form_) {
        form_->hide();
        std::exchange(form_, nullptr)->deleteLater();
    }
    if (!layer)
        return;
    ParamSpecs specs = specsOf<Layer>();
    std::erase_if(specs, [](const ParamSpec& spec) { return spec.hidden; });
    form_ = new NodeForm(document_, {layer.object}, specs, layer);
    form_->setNarrow();
    column_->addWidget(form_);
    connect(form_, &NodeForm::answered, this, [this](const QString& problem) {
        if (!problem.isEmpty())
            showError(this, problem);
    });
}

void LayersPanel::editItem(const QTreeWidgetItem* item, int column) {
    const ParamSpecs specs = specsOf<Layer>();
    const char* key = std::array{"name", "mute", "solo"}[column];
    const Value value =
        column == NameColumn ? Value(item->text(column)) : Value(item->checkState(column) == Qt::Checked);
    attempt(this, [&] {
        document_.setValues(Tr::tr("Change %1").arg(translated(findSpec(specs, key)->label)),
                            {{{character_}, key, value, layerOf(item)}});
    });
    refresh();
}

} // namespace marey
