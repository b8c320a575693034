#pragma once

#include "core/document/document.h"

#include <QWidget>

class QComboBox;
class QListWidget;

namespace marey {

class BoidPreview;
class ParamForm;
class PlotView;

/// A swarm's motion channels: their list, the chosen one's form and graph, and one boid at a chosen speed.
class MotionTab : public QWidget {
    Q_OBJECT

public:
    MotionTab(Document& document, ObjectId swarm);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    const Swarm& swarm() const { return std::get<Swarm>(document_.scene().at(swarm_).data); }

    QLayout* makeButtons();
    void editChannels(const std::function<void(std::vector<MotionChannel>&)>& edit);
    void editChosen(const QString& key, const Value& value);
    void refresh();
    void showChosen();

    Document& document_;
    ObjectId swarm_;
    QListWidget* list_;
    QComboBox* parts_;
    ParamForm* form_;
    ParamForm* speed_;
    BoidPreview* preview_;
    PlotView* plot_;
    /// Whose parts are listed.
    Shared<Model> model_;
};

} // namespace marey
