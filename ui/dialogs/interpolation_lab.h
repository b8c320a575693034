#pragma once

#include "core/cleanup/study.h"
#include "core/document/document.h"
#include "core/document/job.h"
#include "core/document/latest_job.h"
#include "ui/dialogs/output_dialogs.h"

#include <QDialog>

class QLabel;
class QTreeWidget;

namespace marey {

class ParamForm;
class PlotView;

/// Rebuilds a strip's clip from sparse keys by every method, and shows how they differ.
class InterpolationLab : public QDialog {
    Q_OBJECT

public:
    /// Its exports belong to `parent`, so that they go on when the lab closes.
    InterpolationLab(Document& document, PartRef strip, Announce announce, QWidget* parent);

    void done(int result) override;

private:
    QLayout* makeButtons();
    void onChange(Change change);
    void browse();
    void startStudy();
    void showStudy();
    void showChosenMethods();

    /// Throws while there is no study.
    const Study& study() const;
    const Study::Result& currentResult() const;

    void apply();
    void exportTake();
    void saveGraph();
    void writeReportFolder();

    Announce announce_;
    Document& document_;
    PartRef strip_;
    /// The take that the study is of.
    Take original_;
    ParamForm* keyForm_;
    ParamForm* graphForm_;
    QTreeWidget* table_;
    PlotView* plot_;
    QLabel* status_;
    QList<QPushButton*> studyButtons_;
    std::optional<Study> study_;
    /// Why there is no study.
    QString obstacle_;
    LatestJob<Study> job_;
};

} // namespace marey
