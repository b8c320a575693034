#pragma once

#include "ui/outliner/outliner_model.h"

#include <QTreeView>

#include <set>

namespace marey {

/// The tree of objects and joints, with its selection in step with the document's.
class Outliner : public QTreeView {
    Q_OBJECT

public:
    explicit Outliner(Document& document, QWidget* parent = nullptr);

    /// Opens the selected object's name for typing.
    void beginRename();

    void setFilter(const QString& text);

    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;

    QSize sizeHint() const override { return {262, 400}; }

protected:
    int sizeHintForColumn(int column) const override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    void showSelection();
    /// Opens the rows that were open before the tree changed, or with a filter all of them.
    void reopen();
    /// Toggles the lock under the mouse; false if there is none.
    bool clickLock(const QMouseEvent& event);

    Document& document_;
    OutlinerModel model_;
    std::set<NodeRef> open_;
    bool mirroring_ = false;
    /// Pixels, of the rows seen since any went away. If it could shrink, a scroll bar that covers the one wide row
    /// would come and go forever.
    mutable int widest_ = 0;
};

/// The outliner under a field that filters it.
QWidget* withFilterField(Outliner* outliner);

} // namespace marey
