#include "ui/outliner/outliner_model.h"

#include "core/cleanup/takes.h"
#include "core/edit/edits.h"
#include "ui/widgets/colours.h"
#include "ui/widgets/messages.h"

namespace marey {

OutlinerModel::OutlinerModel(Document& document, QObject* parent) : QAbstractItemModel(parent), document_(document) {
    connect(&document, &Document::changed, this, [this](Change change) {
        if (change.structure)
            synchronise();
    });
    synchronise();
}

void OutlinerModel::synchronise() {
    std::vector<Item> items(1);
    const auto add = [&](NodeRef node, int parent) {
        items[parent].children.push_back(countOf(items));
        items.push_back({node, parent, countOf(items[parent].children) - 1});
    };
    for (const Shared<Object>& object : document_.scene().objects) {
        const int first = countOf(items);
        add({object->id}, 0);
        for (int joint = 0; joint < object->skeleton().size(); ++joint)
            add({object->id, joint}, first + 1 + object->skeleton().joints[joint].parent);
    }
    if (items != items_) {
        beginResetModel();
        items_ = std::move(items);
        endResetModel();
    } else if (!items_.front().children.empty()) {
        Q_EMIT dataChanged(indexOfItem(items_.front().children.front()), indexOfItem(items_.front().children.back()));
    }
}

NodeRef OutlinerModel::nodeAt(const QModelIndex& index) const {
    return items_[index.internalId()].node;
}

QModelIndex OutlinerModel::indexOfItem(int item) const {
    return item == 0 ? QModelIndex() : createIndex(items_[item].row, 0, static_cast<quintptr>(item));
}

QModelIndex OutlinerModel::indexOf(NodeRef node) const {
    const auto found = std::ranges::find(items_, node, &Item::node);
    return found == items_.end() ? QModelIndex() : indexOfItem(static_cast<int>(found - items_.begin()));
}

QModelIndex OutlinerModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? indexOfItem(items_[parent.internalId()].children[row]) : QModelIndex();
}

QModelIndex OutlinerModel::parent(const QModelIndex& child) const {
    return indexOfItem(items_[child.internalId()].parent);
}

int OutlinerModel::rowCount(const QModelIndex& parent) const {
    return countOf(items_[parent.internalId()].children);
}

QVariant OutlinerModel::data(const QModelIndex& index, int role) const {
    const NodeRef node = nodeAt(index);
    if (!document_.scene().contains(node))
        return {};
    const Object& object = document_.scene().at(node.object);
    const bool isObject = node.node == objectNode;
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return nodeName(object, node.node);
    case Qt::DecorationRole:
        return iconNamed(isObject ? kindOf(object).key : object.skeleton().joints[node.node].isTip ? "tip" : "joint");
    case Qt::CheckStateRole:
        return isObject ? QVariant(object.visible ? Qt::Checked : Qt::Unchecked) : QVariant();
    case Qt::ToolTipRole:
        return isObject
                   ? Tr::tr("%1. Untick to hide it; double-click to rename it.").arg(translated(kindOf(object).label))
                   : QVariant();
    default:
        return {};
    }
}

bool OutlinerModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const ObjectId id = nodeAt(index).object;
    if (role == Qt::CheckStateRole) {
        const bool visible = value.toInt() == Qt::Checked;
        document_.apply(visible ? Tr::tr("Show") : Tr::tr("Hide"),
                        editObject(document_.scene(), id, [&](Object& object) { object.visible = visible; }));
        return true;
    }
    if (role != Qt::EditRole || value.toString().trimmed().isEmpty())
        return false;
    const int joint = nodeAt(index).node;
    const Scene& scene = document_.scene();
    return attempt(nullptr, [&] {
        document_.apply(Tr::tr("Rename"),
                        joint == objectNode
                            ? renameObject(scene, id, value.toString())
                            : withTake(scene, id, withJointRenamed(takeOf(scene.at(id)), joint, value.toString())));
    });
}

Qt::ItemFlags OutlinerModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags common = QAbstractItemModel::flags(index);
    if (!index.isValid())
        return common;
    return common | Qt::ItemIsEditable | (nodeAt(index).node == objectNode ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
}

} // namespace marey
