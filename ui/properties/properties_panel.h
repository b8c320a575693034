#pragma once

#include "core/document/document.h"
#include "core/edit/derived.h"
#include "ui/properties/param_form.h"

#include <QScrollArea>

class QBoxLayout;
class QLabel;

namespace marey {

/// Shows and edits the selected object's parameters, the selected joint's channels, or the selected strip's or point's
/// rows.
class PropertiesPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit PropertiesPanel(Document& document, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {345, 400}; }

Q_SIGNALS:
    /// The user wants the dialog that has the rest of the selected object's parameters.
    void moreWanted();

private:
    /// All that decides which rows the page has. While it stays the same, so does the page, with its focus.
    struct Layout {
        NodeRef node{};
        QString title{};
        QString kind{};
        std::optional<Joint> joint{};
        bool locked = false;
        bool quaternions = false;
        /// The page is that strip's in place of the node's.
        PartRef strip{};
        /// Or that point's.
        PointRef point{};
        bool hasRoute = false;
        bool isAttached = false;

        bool operator==(const Layout&) const = default;
    };

    Layout wantedLayout() const;
    void rebuild();
    void addRows(QBoxLayout& column, const Object& object);
    void addStripRows(QBoxLayout& column);
    void addRouteRows(QBoxLayout& column);
    void addPointRows(QBoxLayout& column);
    void addOwnRows(QBoxLayout& column, const ParamSpecs& specs);
    void addDerivedRows(QBoxLayout& column, const DerivedRows& rows);
    void refresh();

    Document& document_;
    Layout shown_;
    /// On a strip's or a point's page.
    QLabel* notes_ = nullptr;
    ParamForm* pointForm_ = nullptr;
    QLabel* attachments_ = nullptr;

    std::vector<std::pair<DerivedRows, ParamForm*>> derived_;
};

} // namespace marey
