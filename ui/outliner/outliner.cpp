#include "ui/outliner/outliner.h"

#include "ui/widgets/outlined_boxes.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace marey {

namespace {

constexpr int lockWidth = 22;

bool hasKeyedVisibility(const Scene& scene) {
    static const TrackId visibility{objectNode, keys::visible};
    return std::ranges::any_of(scene.objects,
                               [](const Shared<Object>& object) { return object->tracks.contains(visibility); });
}

} // namespace

Outliner::Outliner(Document& document, QWidget* parent) : QTreeView(parent), document_(document), model_(document) {
    setObjectName("outliner");
    setModel(&model_);
    setItemDelegate(new OutlinedBoxes(this));
    setHeaderHidden(true);
    setIndentation(11);
    setUniformRowHeights(true);
    setExpandsOnDoubleClick(false);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    // The commands in its menu are then about objects, and not about keys that were selected before.
    connect(this, &QAbstractItemView::pressed, this, [this] { document_.selectItems({}); });
    setDragDropMode(DragDrop);
    setDefaultDropAction(Qt::LinkAction);
    // Rows cannot be reordered, so all of a row is a target, and not the gaps.
    setDragDropOverwriteMode(true);
    setAutoExpandDelay(600);
    // Deep joints scroll sideways instead of losing their names, so the locks stand on the left.
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(lockWidth);
    header()->resizeSection(OutlinerModel::LockColumn, lockWidth);
    header()->moveSection(OutlinerModel::LockColumn, 0);
    header()->setSectionResizeMode(OutlinerModel::NameColumn, QHeaderView::ResizeToContents);
    // Only the rows in view are measured, so that an edit costs no more in a large scene.
    header()->setResizeContentsPrecision(0);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this,
            [this] { resizeColumnToContents(OutlinerModel::NameColumn); });

    const auto remember = [this](const QModelIndex& index) {
        if (model_.isFiltered())
            return;
        if (isExpanded(index))
            open_.insert(model_.nodeAt(index));
        else
            open_.erase(model_.nodeAt(index));
    };
    connect(this, &QTreeView::expanded, this, remember);
    connect(this, &QTreeView::collapsed, this, remember);
    connect(this, &QTreeView::collapsed, this, [this] { widest_ = 0; });
    connect(&model_, &QAbstractItemModel::modelReset, this, &Outliner::reopen);
    connect(&document, &Document::changed, this, [this](Change change) {
        if (change.replaced) {
            open_.clear();
            reopen();
        }
        if (change.selection || change.structure)
            showSelection();
        if ((change.playhead || change.scene) && hasKeyedVisibility(document_.scene()))
            viewport()->update();
    });
}

int Outliner::sizeHintForColumn(int column) const {
    widest_ = std::max(widest_, QTreeView::sizeHintForColumn(column));
    return std::max(widest_, viewport()->width() - lockWidth);
}

void Outliner::resizeEvent(QResizeEvent* event) {
    QTreeView::resizeEvent(event);
    resizeColumnToContents(OutlinerModel::NameColumn);
}

void Outliner::scrollTo(const QModelIndex& index, ScrollHint hint) {
    // Only up and down, or the locks would go out of sight.
    const int left = horizontalScrollBar()->value();
    QTreeView::scrollTo(index, hint);
    horizontalScrollBar()->setValue(left);
}

void Outliner::setFilter(const QString& text) {
    model_.setFilter(text);
    reopen();
    showSelection();
}

void Outliner::reopen() {
    widest_ = 0;
    if (model_.isFiltered())
        return expandAll();
    const std::set<NodeRef> open = open_;
    collapseAll();
    for (const NodeRef node : open)
        expand(model_.indexOf(node));
}

bool Outliner::clickLock(const QMouseEvent& event) {
    const QModelIndex index = indexAt(event.position().toPoint());
    const bool onLock = event.button() == Qt::LeftButton && index.column() == OutlinerModel::LockColumn &&
                        model_.nodeAt(index).node == objectNode;
    if (onLock)
        model_.toggleLock(index);
    return onLock;
}

void Outliner::mousePressEvent(QMouseEvent* event) {
    if (!clickLock(*event))
        QTreeView::mousePressEvent(event);
}

void Outliner::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!clickLock(*event))
        QTreeView::mouseDoubleClickEvent(event);
}

void Outliner::beginRename() {
    const NodeRef node = document_.selection().current();
    edit(model_.indexOf(model_.indexOf(node).isValid() ? node : NodeRef{node.object}));
}

void Outliner::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTreeView::selectionChanged(selected, deselected);
    if (mirroring_)
        return;
    const QScopedValueRollback guard(mirroring_, true);
    std::vector<NodeRef> nodes;
    for (const QModelIndex& index : selectionModel()->selectedRows())
        nodes.push_back(model_.nodeAt(index));
    // The row that was clicked counts as the last, also at the top of a range.
    std::ranges::stable_partition(nodes,
                                  [clicked = model_.nodeAt(currentIndex())](NodeRef node) { return node != clicked; });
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
    selectionModel()->select(chosen, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    selectionModel()->setCurrentIndex(current, QItemSelectionModel::NoUpdate);
    scrollTo(current);
}

QWidget* withFilterField(Outliner* outliner) {
    auto* field = new QLineEdit;
    field->setObjectName("filter");
    field->setPlaceholderText(Tr::tr("Filter by name"));
    field->setAccessibleName(field->placeholderText());
    field->setClearButtonEnabled(true);
    QObject::connect(field, &QLineEdit::textChanged, outliner, &Outliner::setFilter);
    QObject::connect(field, &QLineEdit::returnPressed, outliner, qOverload<>(&QWidget::setFocus));

    auto* panel = new QWidget;
    panel->setObjectName(outliner->objectName());
    panel->setFocusProxy(outliner);
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(field);
    column->addWidget(outliner);
    return panel;
}

} // namespace marey
