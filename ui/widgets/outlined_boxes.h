#pragma once

#include <QStyledItemDelegate>

namespace marey {

/// The style outlines a check box in a shade of the window's colour, which a dark list swallows.
class OutlinedBoxes : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->palette.setBrush(QPalette::Window, option->palette.placeholderText());
    }
};

} // namespace marey
