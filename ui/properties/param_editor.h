#pragma once

#include "core/scene/scene.h"

#include <QWidget>

namespace marey {

/// The widget for one parameter, of whatever type.
class ParamEditor : public QWidget {
    Q_OBJECT

public:
    /// The editor is named by the spec's key; a vector's fields by "key.x", "key.y" and "key.z".
    static ParamEditor* create(const ParamSpec& spec, QWidget* parent);

    /// Does not emit.
    virtual void setValue(const Value& value) = 0;

    /// Whether the user is dragging it, so that its edits belong together.
    virtual bool isSliding() const { return false; }

    /// For a vector: which of its numbers the last edit was about.
    virtual AxisSet editedAxes() const { return allAxes; }

    /// For a vector: which of its fields can be edited.
    virtual void setFreeAxes(AxisSet /*axes*/) {}

    /// For a reference: what it can refer to.
    virtual void offerObjects(const Scene& /*scene*/, ObjectId /*except*/) {}

Q_SIGNALS:
    void edited(const Value& value);
    void slideEnded();

protected:
    explicit ParamEditor(QWidget* parent);

    /// Puts a widget into the editor's row.
    template <class Widget>
    Widget* add(Widget* widget) {
        addToRow(widget);
        return widget;
    }

private:
    void addToRow(QWidget* widget);
};

} // namespace marey
