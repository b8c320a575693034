#pragma once

#include "core/document/document.h"

#include <QAbstractItemModel>

namespace marey {

/// The document's objects as a tree, each opening into its joints and its children. An object's check box is its
/// visibility, and the second column its lock. Dropping objects on a row makes that their parent.
class OutlinerModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { NameColumn, LockColumn };

    explicit OutlinerModel(Document& document, QObject* parent = nullptr);

    NodeRef nodeAt(const QModelIndex& index) const;
    QModelIndex indexOf(NodeRef node) const;

    /// Lists only the objects and joints with this text in their name, and the objects that lead to them. Joints then
    /// stand flat under their object. What is selected stays, so that it can be dragged onto a match.
    void setFilter(const QString& text);

    bool isFiltered() const { return !filter_.isEmpty(); }

    void toggleLock(const QModelIndex& index);

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;

    int columnCount(const QModelIndex& /*parent*/) const override { return 2; }

    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    /// After a move, the view would clear the dragged rows.
    Qt::DropActions supportedDropActions() const override { return Qt::LinkAction; }

    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool canDropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                         const QModelIndex& parent) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

private:
    struct Item {
        NodeRef node;
        int parent = 0;
        int row = 0;
        std::vector<int> children{};

        bool operator==(const Item&) const = default;
    };

    /// For each node, and for none, the nodes in the rows below it.
    using Branches = std::map<NodeRef, std::vector<NodeRef>>;

    void synchronise();
    bool passesFilter(NodeRef node) const;
    /// Adds a node's row and those below it, as far as the filter lets them through.
    void addItem(std::vector<Item>& items, const Branches& branches, NodeRef node, int parent) const;
    QVariant lockData(const Object& object, int role) const;
    QModelIndex indexOfItem(int item, int column = NameColumn) const;

    Document& document_;
    QString filter_;
    /// Item 0 is the invisible root; an index's id is its item.
    std::vector<Item> items_{1};
};

} // namespace marey
