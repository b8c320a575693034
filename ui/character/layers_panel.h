#pragma once

#include "core/document/document.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace marey {

class NodeForm;

/// The current character's layers over its base, with mute and solo, and the rows of the active one.
class LayersPanel : public QWidget {
    Q_OBJECT

public:
    explicit LayersPanel(Document& document, QWidget* parent = nullptr);

    /// They stand as buttons below the list, and in its context menu.
    void offer(const QList<QAction*>& actions);

private:
    enum Column : std::uint8_t { NameColumn, MuteColumn, SoloColumn };

    void refresh();
    void listLayers(const Character& character);
    void showForm(PartRef layer);
    PartRef layerOf(const QTreeWidgetItem* item) const;
    void editItem(const QTreeWidgetItem* item, int column);

    Document& document_;
    ObjectId character_ = ObjectId::None;
    QBoxLayout* column_;
    QTreeWidget* list_;
    QLabel* hint_;
    /// The active layer's; null for the base.
    NodeForm* form_ = nullptr;
    PartRef formLayer_;
};

} // namespace marey
