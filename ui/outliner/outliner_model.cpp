#include "ui/outliner/outliner_model.h"

#include "core/edit/edits.h"
#include "core/edit/parenting.h"
#include "ui/widgets/colours.h"
#include "ui/widgets/messages.h"

#include <QApplication>
#include <QMimeData>
#include <QPalette>

namespace marey {

namespace {

constexpr const char* objectsMimeType = "application/x-marey-objects";

/// What a drag carries. Ids mean nothing to another document, so only the model that made it accepts it.
struct DraggedObjects : QMimeData {
    const OutlinerModel* origin = nullptr;
    std::vector<ObjectId> ids;
};

} // namespace

OutlinerModel::OutlinerModel(Document& document, QObject* parent) : QAbstractItemModel(parent), document_(document) {
    connect(&document, &Document::changed, this, [this](Change change) {
        if (change.structure)
            synchronise();
    });
    synchronise();
}

void OutlinerModel::setFilter(const QString& text) {
    filter_ = text.trimmed();
    synchronise();
}

bool OutlinerModel::passesFilter(NodeRef node) const {
    return nodeLabel(document_.scene().at(node.object), node.node).contains(filter_, Qt::CaseInsensitive) ||
           std::ranges::count(document_.selection().nodes, node) > 0;
}

void OutlinerModel::addItem(std::vector<Item>& items, const Branches& branches, NodeRef node, int parent) const {
    const int item = countOf(items);
    items.push_back({node, parent, countOf(items[parent].children)});
    if (const auto below = branches.find(node); below != branches.end())
        for (const NodeRef child : below->second)
            addItem(items, branches, child, item);
    if (items[item].children.empty() && !passesFilter(node))
        items.pop_back();
    else
        items[parent].children.push_back(item);
}

void OutlinerModel::synchronise() {
    const Scene& scene = document_.scene();
    Branches branches;
    for (const Shared<Object>& object : scene.objects) {
        // Boids have no rows, so what they carry stands under their swarm.
        const NodeRef parent = object->parent;
        branches[parent && parent.node >= scene.at(parent.object).skeleton().size() ? NodeRef{parent.object} : parent]
            .push_back({object->id});
    }
    for (const Shared<Object>& object : scene.objects)
        for (int joint = 0; joint < object->skeleton().size(); ++joint)
            branches[{object->id, isFiltered() ? objectNode : object->skeleton().joints[joint].parent}].push_back(
                {object->id, joint});
    std::vector<Item> items(1);
    for (const NodeRef top : branches[{}])
        addItem(items, branches, top, 0);
    if (items != items_) {
        beginResetModel();
        items_ = std::move(items);
        endResetModel();
    } else if (const std::vector<int>& tops = items_.front().children; !tops.empty()) {
        Q_EMIT dataChanged(indexOfItem(tops.front()), indexOfItem(tops.back(), LockColumn));
    }
}

NodeRef OutlinerModel::nodeAt(const QModelIndex& index) const {
    return items_[index.internalId()].node;
}

QModelIndex OutlinerModel::indexOfItem(int item, int column) const {
    return item == 0 ? QModelIndex() : createIndex(items_[item].row, column, static_cast<quintptr>(item));
}

QModelIndex OutlinerModel::indexOf(NodeRef node) const {
    const auto found = std::ranges::find(items_, node, &Item::node);
    return found == items_.end() ? QModelIndex() : indexOfItem(static_cast<int>(found - items_.begin()));
}

QModelIndex OutlinerModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? indexOfItem(items_[parent.internalId()].children[row], column)
                                         : QModelIndex();
}

QModelIndex OutlinerModel::parent(const QModelIndex& child) const {
    return indexOfItem(items_[child.internalId()].parent);
}

int OutlinerModel::rowCount(const QModelIndex& parent) const {
    return parent.column() == LockColumn ? 0 : countOf(items_[parent.internalId()].children);
}

QVariant OutlinerModel::data(const QModelIndex& index, int role) const {
    const NodeRef node = nodeAt(index);
    if (!document_.scene().contains(node))
        return {};
    const Object& object = document_.scene().at(node.object);
    const bool isObject = node.node == objectNode;
    if (index.column() == LockColumn)
        return isObject ? lockData(object, role) : QVariant();
    switch (role) {
    case Qt::ForegroundRole:
        return document_.posedScene().isVisible(object.id, document_.playhead())
                   ? QVariant()
                   : QApplication::palette().placeholderText();
    case Qt::DisplayRole:
        // A rig's namespace, as in "mixamorig:Hips", would push the names out of sight.
        return isObject ? object.name : nodeLabel(object, node.node).section(':', -1, -1, QString::SectionSkipEmpty);
    case Qt::EditRole:
        return nodeName(object, node.node);
    case Qt::DecorationRole:
        return iconNamed(isObject ? kindOf(object).key : object.skeleton().joints[node.node].isTip ? "tip" : "joint");
    case Qt::CheckStateRole:
        return isObject
                   ? QVariant(isSwitchedOn(document_.posedScene().at(object.id), document_.playhead()) ? Qt::Checked
                                                                                                       : Qt::Unchecked)
                   : QVariant();
    case Qt::ToolTipRole:
        return isObject ? Tr::tr("%1. Untick to hide it; double-click to rename it; drag it onto its parent.")
                              .arg(translated(kindOf(object).label))
                        : nodeName(object, node.node);
    default:
        return {};
    }
}

bool OutlinerModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const ObjectId id = nodeAt(index).object;
    if (role == Qt::CheckStateRole) {
        const bool visible = value.toInt() == Qt::Checked;
        return attempt(QApplication::activeWindow(), [&] {
            document_.setValues(visible ? Tr::tr("Show") : Tr::tr("Hide"), {{{id}, keys::visible, visible}});
        });
    }
    if (role != Qt::EditRole || value.toString().trimmed().isEmpty())
        return false;
    const int joint = nodeAt(index).node;
    const Scene& scene = document_.scene();
    return attempt(QApplication::activeWindow(), [&] {
        document_.apply(Tr::tr("Rename"), joint == objectNode ? renameObject(scene, id, value.toString())
                                                              : renameJoint(scene, {id, joint}, value.toString()));
    });
}

Qt::ItemFlags OutlinerModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags common = QAbstractItemModel::flags(index) | Qt::ItemIsDropEnabled;
    if (!index.isValid() || index.column() == LockColumn)
        return common;
    return common | Qt::ItemIsEditable |
           (nodeAt(index).node == objectNode ? Qt::ItemIsUserCheckable | Qt::ItemIsDragEnabled : Qt::NoItemFlags);
}

QVariant OutlinerModel::lockData(const Object& object, int role) const {
    const bool inherited = !object.locked && document_.scene().isLocked(object.id);
    if (role == Qt::DecorationRole)
        return inherited ? QIcon(iconNamed("locked").pixmap(16, QIcon::Disabled))
                         : iconNamed(object.locked ? "locked" : "unlocked");
    if (role != Qt::ToolTipRole)
        return {};
    return inherited ? Tr::tr("Locked with its parent") : object.locked ? Tr::tr("Unlock") : Tr::tr("Lock");
}

void OutlinerModel::toggleLock(const QModelIndex& index) {
    const ObjectId id = nodeAt(index).object;
    const bool locked = !document_.scene().at(id).locked;
    document_.apply(locked ? Tr::tr("Lock") : Tr::tr("Unlock"), withLocks(document_.scene(), {id}, locked));
}

QStringList OutlinerModel::mimeTypes() const {
    return {objectsMimeType};
}

QMimeData* OutlinerModel::mimeData(const QModelIndexList& indexes) const {
    auto* dragged = new DraggedObjects;
    dragged->setData(objectsMimeType, {});
    dragged->origin = this;
    for (const QModelIndex& index : indexes)
        if (nodeAt(index).node == objectNode)
            dragged->ids.push_back(nodeAt(index).object);
    return dragged;
}

bool OutlinerModel::canDropMimeData(const QMimeData* data, Qt::DropAction /*action*/, int /*row*/, int /*column*/,
                                    const QModelIndex& parent) const {
    const auto* dragged = dynamic_cast<const DraggedObjects*>(data);
    return dragged && dragged->origin == this && std::ranges::count(dragged->ids, nodeAt(parent).object) == 0;
}

bool OutlinerModel::dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                                 const QModelIndex& parent) {
    return canDropMimeData(data, action, row, column, parent) && attempt(QApplication::activeWindow(), [&] {
               const std::vector<ObjectId> ids =
                   topmost(document_.scene(), static_cast<const DraggedObjects*>(data)->ids);
               document_.apply(parent.isValid() ? Tr::tr("Set Parent") : Tr::tr("Clear Parent"),
                               reparent(document_.now(), ids, nodeAt(parent)));
           });
}

} // namespace marey
