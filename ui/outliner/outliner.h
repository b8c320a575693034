#pragma once

#include "ui/outliner/outliner_model.h"

#include <QTreeView>

namespace marey {

/// The tree of objects and joints, with its selection in step with the document's.
class Outliner : public QTreeView {
    Q_OBJECT

public:
    explicit Outliner(Document& document, QWidget* parent = nullptr);

    /// Opens the selected object's name for typing.
    void beginRename();

    QSize sizeHint() const override { return {210, 400}; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    void showSelection();

    Document& document_;
    OutlinerModel model_;
    bool mirroring_ = false;
};

} // namespace marey
