#pragma once

#include "ui/properties/param_editor.h"

class QGridLayout;
class QLabel;
class QToolButton;

namespace marey {

enum class KeyState : std::uint8_t { Unkeyed, Keyed, OnKey };

/// A form generated from a parameter table: a labelled editor for each row.
class ParamForm : public QWidget {
    Q_OBJECT

public:
    /// With `keyButtons`, each keyable row gets a button that sets or removes its key.
    explicit ParamForm(const ParamSpecs& specs, QWidget* parent = nullptr, bool keyButtons = false);

    /// As last set or edited.
    const Values& values() const { return values_; }

    /// Does not emit. Rows that `values` does not name keep theirs.
    void setValues(const Values& values);

    /// Frames a second, for the rows of scene time. Their values stay seconds. It takes effect with the next values.
    void setSceneRate(double rate) { sceneRate_ = rate; }

    /// The values as the struct whose table the form was made from.
    template <HasParams Owner>
    Owner as() const {
        Owner owner;
        assignValues(owner, values_);
        return owner;
    }

    ParamEditor& editor(const QString& key) const { return *rows_.at(key).editor; }

    void setRowVisible(const QString& key, bool visible);
    void setKeyState(const QString& key, KeyState state);
    void offerObjects(const Scene& scene, ObjectId except = ObjectId::None);
    /// For a form that lines up with no other: its labels take only the room that they need.
    void setNarrow();
    /// Shows values that can be copied but not changed.
    void setReadOnly();

Q_SIGNALS:
    void edited(const QString& key, const Value& value);
    void keyClicked(const QString& key);

private:
    struct Row {
        QLabel* label = nullptr;
        ParamEditor* editor = nullptr;
        bool showsFrames = false;
        QToolButton* keyButton = nullptr;
        std::optional<KeyState> keyState{};
    };

    void addRow(QGridLayout& grid, const ParamSpec& spec, bool keyButtons);

    std::map<QString, Row> rows_;
    Values values_;
    double sceneRate_ = 1;
};

/// A bold line that starts a group of rows.
QLabel* headingLabel(const QString& text);

/// A small button for each of the actions that has an icon.
QWidget* buttonRow(const QList<QAction*>& actions);
/// Muted text that wraps.
QLabel* hintLabel(const QString& text);
/// Sets the text of a label that wraps at so many pixels. Dialogs and scroll areas do not grow for one by themselves.
void setWrappedText(QLabel& label, const QString& text, int width);

} // namespace marey
