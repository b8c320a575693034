#include "ui/outliner/outliner.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace marey {

Outliner::Outliner(Document& document, QWidget* parent) : QTreeView(parent), document_(document), model_(document) {
    setObjectName("outliner");
    setModel(&model_);
    setHeaderHidden(true);
    setIndentation(11);
    setUniformRowHeights(true);
    setExpandsOnDoubleClick(false);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(&document, &Document::changed, this, [this](Change change) {
        if (change.selection || change.structure)
            showSelection();
    });
}

void Outliner::resizeEvent(QResizeEvent* event) {
    // Deep joints scroll sideways instead of losing their names.
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setMinimumSectionSize(viewport()->width());
    QTreeView::resizeEvent(event);
}

void Outliner::beginRename() {
    const NodeRef node = document_.selection().current();
    edit(model_.indexOf(isSwarm(document_.scene().at(node.object)) ? NodeRef{node.object} : node));
}

void Outliner::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTreeView::selectionChanged(selected, deselected);
    if (mirroring_)
        return;
    const QScopedValueRollback guard(mirroring_, true);
    std::vector<NodeRef> nodes;
    for (const QModelIndex& index : selectionModel()->selectedIndexes())
        nodes.push_back(model_.nodeAt(index));
    document_.selectNodes(std::move(nodes));
}

void Outliner::showSelection() {
    if (mirroring_)
        return;
    const QScopedValueRollback guard(mirroring_, true);
    QItemSelection chosen;
    for (const NodeRef node : document_.selection().nodes)
        chosen.select(model_.indexOf(node), model_.indexOf(node));
    const QModelIndex current = model_.indexOf(document_.selection().current());
    selectionModel()->select(chosen, QItemSelectionModel::ClearAndSelect);
    selectionModel()->setCurrentIndex(current, QItemSelectionModel::NoUpdate);
    scrollTo(current);
}

} // namespace marey
