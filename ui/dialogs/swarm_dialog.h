#pragma once

#include "core/document/document.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QTabWidget;

namespace marey {

/// All of one swarm's parameters, on tabs. Each change takes effect at once, and starts a new bake.
class SwarmDialog : public QDialog {
    Q_OBJECT

public:
    SwarmDialog(Document& document, ObjectId swarm, QWidget* parent);

    ObjectId swarm() const { return swarm_; }

Q_SIGNALS:
    void presetApplied();

private:
    QLayout* makePresetRow();
    void addTab(const char* title);
    void listPresets();
    void applyPreset(const QString& name);
    void savePreset();
    void resetTab();
    void importModel();
    /// Only the tabs that need the width cover the viewport. The right edge and the height stay, and with them the tabs
    /// and Close.
    void fitToTab();
    /// Runs an edit, and shows in the dialog why it was refused.
    void tryEdit(const std::function<void()>& edit);
    void showState(const QString& problem = {});

    Document& document_;
    ObjectId swarm_;
    QComboBox* presets_;
    QTabWidget* tabs_;
    QLabel* state_;
    std::vector<ParamSpecs> tabSpecs_;
    /// What Reset goes back to; if empty, the preset of the swarm's model.
    QString preset_;
    QString refusal_;
};

} // namespace marey
