#pragma once

#include "core/document/document.h"

#include <QAbstractItemModel>

namespace marey {

/// The document's objects as a tree, each opening into its joints. An object's check box is its visibility.
class OutlinerModel : public QAbstractItemModel {
    Q_OBJECT

public:
    explicit OutlinerModel(Document& document, QObject* parent = nullptr);

    NodeRef nodeAt(const QModelIndex& index) const;
    QModelIndex indexOf(NodeRef node) const;

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;

    int columnCount(const QModelIndex& /*parent*/) const override { return 1; }

    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    struct Item {
        NodeRef node;
        int parent = 0;
        int row = 0;
        std::vector<int> children{};

        bool operator==(const Item&) const = default;
    };

    void synchronise();
    QModelIndex indexOfItem(int item) const;

    Document& document_;
    /// Item 0 is the invisible root; an index's id is its item.
    std::vector<Item> items_{1};
};

} // namespace marey
