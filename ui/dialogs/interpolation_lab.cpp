#include "ui/dialogs/interpolation_lab.h"

#include "core/edit/edits.h"
#include "core/io/mocap/report.h"
#include "core/io/text/number_list.h"
#include "ui/charts/plot_view.h"
#include "ui/dialogs/clip_question.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/dialogs/job_dialog.h"
#include "ui/dialogs/output_dialogs.h"
#include "ui/properties/param_form.h"
#include "ui/widgets/colours.h"
#include "ui/widgets/messages.h"

#include <QBoxLayout>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace marey {

namespace {

enum class KeySource : std::uint8_t { EveryNth, Listed, FileWithSpacing, FileWithGaps, FileWithFrames };

struct LabKeys {
    static const ParamTable<LabKeys>& params() {
        static const ParamTable<LabKeys> table{
            param(&LabKeys::source,
                  {.key = "source",
                   .label = QT_TRANSLATE_NOOP("Marey", "Keys"),
                   .help = QT_TRANSLATE_NOOP(
                       "Marey",
                       "Where the keys come from. The character's take is the original that they are compared with."),
                   .choices = {{"every", QT_TRANSLATE_NOOP("Marey", "Every Nth frame")},
                               {"list", QT_TRANSLATE_NOOP("Marey", "Listed frames")},
                               {"spacing", QT_TRANSLATE_NOOP("Marey", "Key file, evenly spaced")},
                               {"gaps", QT_TRANSLATE_NOOP("Marey", "Key file, with its gaps")},
                               {"frames", QT_TRANSLATE_NOOP("Marey", "Key file, with its frames")}}}),
            param(&LabKeys::every, {.key = "every",
                                    .label = QT_TRANSLATE_NOOP("Marey", "Distance"),
                                    .help = QT_TRANSLATE_NOOP("Marey", "From one key to the next."),
                                    .unit = QT_TRANSLATE_NOOP("Marey", "frames"),
                                    .min = 1,
                                    .max = limits::frames,
                                    .step = 1}),
            param(&LabKeys::file, {.key = "file",
                                   .label = QT_TRANSLATE_NOOP("Marey", "Key file"),
                                   .help = QT_TRANSLATE_NOOP("Marey", "An AMC or BVH that holds only the keys.")}),
            param(
                &LabKeys::list,
                {.key = "list",
                 .label = QT_TRANSLATE_NOOP("Marey", "List"),
                 .help = QT_TRANSLATE_NOOP(
                     "Marey",
                     "Frame numbers counted from 1, or gaps: type them, or the path of a file that has one a line.")})};
        return table;
    }

    KeySource source = KeySource::EveryNth;
    int every = 20;
    QString file;
    QString list;

    bool usesFile() const { return source >= KeySource::FileWithSpacing; }

    bool usesList() const { return source != KeySource::EveryNth && source != KeySource::FileWithSpacing; }

    NumberList numbers() const {
        return QFileInfo(list).isFile() ? readNumberList(list) : parseNumberList(list.toStdString(), {});
    }

    /// The keys' own take; an AMC is read onto the original's skeleton if it has none beside it.
    Take keysTake(const Take& original) const {
        if (file.isEmpty())
            throw Error(Tr::tr("Choose the file that holds the keys."));
        Warnings warnings;
        return readKeyTake(file, original, {}, warnings);
    }

    Study run(const Take& original, const Progress& progress) const {
        const Take take = usesFile() ? keysTake(original) : original;
        const int count = take.frameCount();
        const KeyPlan plan = source == KeySource::EveryNth          ? everyNthFrame(count, every)
                             : source == KeySource::FileWithSpacing ? spacedFrames(count, every)
                             : source == KeySource::FileWithGaps    ? gappedFrames(count, numbers())
                                                                    : listedFrames(count, numbers());
        return studyInterpolation(take, plan, original, progress);
    }
};

ParamSpecs graphSpecs() {
    return {{.key = "joint",
             .label = QT_TRANSLATE_NOOP("Marey", "Joint"),
             .help = QT_TRANSLATE_NOOP("Marey", "The joint whose rotation is graphed."),
             .type = ParamType::Reference},
            {.key = "axis",
             .label = QT_TRANSLATE_NOOP("Marey", "Axis"),
             .help = QT_TRANSLATE_NOOP("Marey", "Which of its angles."),
             .choices = {{"x", "X"}, {"y", "Y"}, {"z", "Z"}},
             .type = ParamType::Choice}};
}

QTreeWidget* makeMethodTable() {
    auto* table = new QTreeWidget;
    table->setObjectName("methods");
    table->setToolTip(
        Tr::tr("Ticked methods show as ghosts and in the graph. Apply and Export use the highlighted one."));
    table->setRootIsDecorated(false);
    table->setHeaderLabels(QStringList{Tr::tr("Method")} + errorHeadings());
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (const Method method : allMethods()) {
        auto* item = new QTreeWidgetItem(table, {method.label()});
        item->setCheckState(0, Qt::Checked);
        item->setData(0, Qt::DecorationRole, toQColor(method.colour()));
        for (int column = 1; column < table->columnCount(); ++column)
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
    table->setCurrentItem(table->topLevelItem(table->topLevelItemCount() - 1));
    table->header()->setStretchLastSection(false);
    table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    table->setFixedHeight(table->header()->sizeHint().height() + table->topLevelItemCount() * table->sizeHintForRow(0) +
                          6);
    return table;
}

} // namespace

InterpolationLab::InterpolationLab(Document& document, PartRef strip, Announce announce, QWidget* parent)
    : QDialog(parent), announce_(std::move(announce)), document_(document), strip_(strip),
      original_(clipOf(document.scene(), strip)), keyForm_(new ParamForm(specsOf<LabKeys>())),
      graphForm_(new ParamForm(withFrameRows(graphSpecs()))), table_(makeMethodTable()), plot_(new PlotView),
      status_(new QLabel) {
    // The clip's own joints are offered, which may not be the character's.
    Object object = characterObject(clipTitle(document.scene(), strip), original_);
    object.id = strip.object;
    setWindowTitle(Tr::tr("Interpolation Lab: %1").arg(object.name));
    setAttribute(Qt::WA_DeleteOnClose);
    status_->setObjectName("status");
    status_->setWordWrap(true);
    status_->setTextFormat(Qt::PlainText);
    keyForm_->setValues(valuesOf(LabKeys{}));
    const Probe probe = fittedProbe(ReportGraphs{}.splineProbe, original_);
    graphForm_->offerObjects({.objects = {object}});
    graphForm_->setValues({{"joint", NodeRef{strip.object, original_.skeleton->find(probe.joint).value_or(0)}},
                           {"axis", QString("xyz"[probe.axis])},
                           {"first", probe.frames.first},
                           {"last", probe.frames.last}});

    auto* column = new QVBoxLayout(this);
    for (QWidget* widget : std::initializer_list<QWidget*>{keyForm_, table_, graphForm_})
        column->addWidget(widget);
    column->addWidget(plot_, 1);
    column->addWidget(status_);
    column->addLayout(makeButtons());
    resize(540, 680);
    placeAside(*this);

    connect(keyForm_, &ParamForm::edited, this, &InterpolationLab::startStudy);
    connect(graphForm_, &ParamForm::edited, this, &InterpolationLab::showChosenMethods);
    connect(table_, &QTreeWidget::itemChanged, this, &InterpolationLab::showChosenMethods);
    connect(&document, &Document::changed, this, &InterpolationLab::onChange);
    startStudy();
}

QLayout* InterpolationLab::makeButtons() {
    auto* row = new QHBoxLayout;
    const auto add = [&](const QString& text, const std::function<void()>& action) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, action] { attempt(this, action); });
        row->addWidget(button);
        return button;
    };
    add(Tr::tr("Key File…"), [this] { browse(); });
    studyButtons_ << add(Tr::tr("Save Graph…"), [this] { saveGraph(); })
                  << add(Tr::tr("Report…"), [this] { writeReportFolder(); });
    row->addStretch();
    studyButtons_ << add(Tr::tr("Export…"), [this] { exportTake(); }) << add(Tr::tr("Apply"), [this] { apply(); });
    add(Tr::tr("Close"), [this] { reject(); });
    return row;
}

void InterpolationLab::done(int result) {
    document_.disconnect(this);
    job_.cancel();
    document_.setPreviews({});
    QDialog::done(result);
}

void InterpolationLab::onChange(Change change) {
    if (!hasClip(document_.scene(), strip_) || change.replaced)
        return reject();
    if (!change.scene)
        return;
    if (Take take = clipOf(document_.scene(), strip_); take != original_) {
        original_ = std::move(take);
        startStudy();
    } else {
        showChosenMethods();
    }
}

void InterpolationLab::browse() {
    const QString path = askFileToRead(this, Tr::tr("Choose the Key File"), readableFilters(false));
    if (path.isEmpty())
        return;
    keyForm_->setValues(
        {{"file", path}, {"source", keyForm_->as<LabKeys>().usesFile() ? keyForm_->values()["source"] : "spacing"}});
    startStudy();
}

void InterpolationLab::startStudy() {
    const auto keys = keyForm_->as<LabKeys>();
    keyForm_->setRowVisible("every", !keys.usesList());
    keyForm_->setRowVisible("file", keys.usesFile());
    keyForm_->setRowVisible("list", keys.usesList());
    for (QPushButton* button : studyButtons_)
        button->setEnabled(false);
    status_->setText(obstacle_ = Tr::tr("Rebuilding…"));
    job_.start([=, original = original_](const Progress& progress) { return keys.run(original, progress); },
               [this](std::optional<Study> study, const QString& failure) {
                   study_ = std::move(study);
                   obstacle_ = failure;
                   showStudy();
               });
}

void InterpolationLab::showStudy() {
    for (QPushButton* button : studyButtons_)
        button->setEnabled(study_.has_value());
    const QSignalBlocker quiet(table_);
    for (int row = 0; row < table_->topLevelItemCount(); ++row)
        for (int column = 1; column < table_->columnCount(); ++column)
            table_->topLevelItem(row)->setText(column, study_ ? errorCells(study_->results[row].errors)[column - 1]
                                                              : QString());
    showChosenMethods();
}

void InterpolationLab::showChosenMethods() {
    std::vector<Preview> ghosts;
    Plot plot;
    try {
        std::vector<Method> chosen;
        for (int row = 0; row < table_->topLevelItemCount(); ++row) {
            const Study::Result& result = study().results[row];
            if (table_->topLevelItem(row)->checkState(0) != Qt::Checked)
                continue;
            chosen.push_back(result.method);
            ghosts.push_back({result.method.label(), result.method.colour(),
                              withClip(document_.scene(), strip_, result.take, ClipChange::ThisStripOnly),
                              strip_.object});
        }
        const Values& graph = graphForm_->values();
        const auto [first, last] = std::minmax({graph["first"].toInt(), graph["last"].toInt()});
        const Probe probe{study().original.skeleton->names().value(std::max(graph["joint"].toReference().node, 0)),
                          graph["axis"].toString().front().unicode() - 'x',
                          fittedRange({first, last}, study().original.frameCount())};
        plot = study().plot(probe, chosen, 0);
        status_->setText(Tr::tr("%1 keys for %2 frames. The grey curve is the original, and its dots are the keys.")
                             .arg(study().keyFrames.size())
                             .arg(study().original.frameCount()));
    } catch (...) {
        status_->setText(currentFailure());
    }
    plot_->setPlot(std::move(plot));
    document_.setPreviews(std::move(ghosts));
}

const Study& InterpolationLab::study() const {
    if (!study_)
        throw Error(obstacle_);
    return *study_;
}

const Study::Result& InterpolationLab::currentResult() const {
    return study().results[std::max(table_->currentIndex().row(), 0)];
}

void InterpolationLab::apply() {
    const Take rebuilt = currentResult().take;
    const std::optional<ClipChange> change = askClipChange(this, document_.scene(), strip_);
    if (!change)
        return;
    Scene result = withClip(document_.scene(), strip_, rebuilt, *change);
    accept();
    document_.apply(Tr::tr("Rebuild from Keys"), std::move(result), {{{strip_.object}}});
}

void InterpolationLab::exportTake() {
    const Study::Result result = currentResult();
    const QString path =
        askFileToWrite(this, Tr::tr("Export"), filterOf(*findFormat(".amc")) + ";;" + filterOf(*findFormat(".bvh")),
                       result.method.key());
    if (!path.isEmpty())
        startExport(parentWidget(), {sceneOfTake({}, fullTake(result.take, original_.frameCount())), path, {}},
                    announce_);
}

void InterpolationLab::saveGraph() {
    if (const QString path = askFileToWrite(this, Tr::tr("Save Graph"), plotFilters(), Tr::tr("graph"));
        !path.isEmpty())
        savePlot(plot_->plot(), path);
}

void InterpolationLab::writeReportFolder() {
    const QString folder = askFolder(this, Tr::tr("Write the Report To"));
    if (folder.isEmpty() ||
        (QDir(folder).exists("index.html") &&
         !confirm(this, Tr::tr("%1 exists already. Replace it?").arg(QDir(folder).filePath("index.html")),
                  Tr::tr("Replace"))))
        return;
    const Study snapshot = study();
    const ReportGraphs graphs{currentResult().method.interpolation == Interpolation::CatmullRom
                                  ? Interpolation::CatmullRom
                                  : Interpolation::Bezier};
    const auto warnings = std::make_shared<Warnings>();
    runInBackground(
        parentWidget(), Tr::tr("Writing the report…"),
        [=, title = document_.scene().at(strip_.object).name](const Progress& progress) {
            writeReport(snapshot, graphs, title, folder, *warnings, progress);
        },
        [=, announce = announce_, window = parentWidget()] {
            for (const auto& [name, plot] : graphs.plots(snapshot))
                savePlot(plot, QDir(folder).filePath(name + ".svg"));
            announce(Tr::tr("Wrote %1").arg(QDir(folder).filePath("index.html")));
            showWarnings(window, *warnings);
        });
}

} // namespace marey
