#include "core/evaluate/played_take.h"
#include "core/io/camera/chan.h"
#include "core/io/mocap/acclaim.h"
#include "core/io/shot_files.h"
#include "core/scene/shots.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/dialogs/job_dialog.h"
#include "ui/dialogs/output_dialogs.h"
#include "ui/widgets/messages.h"

#include <QFileInfo>
#include <QLayout>
#include <QSettings>

namespace marey {

namespace {

struct ShotChoice {
    std::string name;
    std::string label;

    bool operator==(const ShotChoice&) const = default;
};

/// `shots` must outlive the rows.
ParamSpecs exportSpecs(bool hasSelection, std::span<const ShotChoice> shots) {
    std::vector<Choice> scopes{{"scene", QT_TRANSLATE_NOOP("Marey", "Whole scene")},
                               {"object", QT_TRANSLATE_NOOP("Marey", "One object")}};
    if (hasSelection)
        scopes.insert(scopes.begin() + 1, {"selection", QT_TRANSLATE_NOOP("Marey", "The selection")});
    std::vector<Choice> spans{{"", QT_TRANSLATE_NOOP("Marey", "None: the frames below")}};
    for (const auto& [name, label] : shots)
        spans.push_back({name.c_str(), label.c_str()});
    std::vector<Choice> writable;
    for (const bool whole : {true, false})
        for (const Format& format : formats())
            if (format.write && format.content != Content::Project && (format.content == Content::WholeScene) == whole)
                writable.push_back({format.key, format.label});
    std::vector<Choice> axes{{"own", QT_TRANSLATE_NOOP("Marey", "Not converted")}};
    std::ranges::copy(axesChoices(), std::back_inserter(axes));
    return {{.key = "format",
             .label = QT_TRANSLATE_NOOP("Marey", "Format"),
             .help = QT_TRANSLATE_NOOP("Marey", "The kind of file to write."),
             .choices = writable,
             .type = ParamType::Choice},
            {.key = "scope",
             .label = QT_TRANSLATE_NOOP("Marey", "Objects"),
             .help = QT_TRANSLATE_NOOP("Marey", "What to write. An object comes with its children."),
             .choices = scopes,
             .type = ParamType::Choice},
            {.key = "object",
             .label = QT_TRANSLATE_NOOP("Marey", "Object"),
             .help = QT_TRANSLATE_NOOP("Marey", "What to write, for a format that holds one object."),
             .type = ParamType::Reference},
            {.key = "takes",
             .label = QT_TRANSLATE_NOOP("Marey", "Takes"),
             .help = QT_TRANSLATE_NOOP("Marey", "Takes of clips hold one character, as a game engine wants it."),
             .choices = takeSplitChoices(),
             .type = ParamType::Choice},
            {.key = "shot",
             .label = QT_TRANSLATE_NOOP("Marey", "Shot"),
             .help = QT_TRANSLATE_NOOP("Marey", "Only this shot's frames, and its camera."),
             .choices = spans,
             .type = ParamType::Choice},
            {.key = "fps",
             .label = QT_TRANSLATE_NOOP("Marey", "Rate"),
             .help = QT_TRANSLATE_NOOP("Marey", "Another rate than the one offered resamples the motion."),
             .unit = QT_TRANSLATE_NOOP("Marey", "fps"),
             .min = limits::minRate,
             .max = limits::maxRate,
             .step = 1},
            fileAxesSpec(axes),
            fileUnitSpec(),
            {.key = "ground",
             .label = QT_TRANSLATE_NOOP("Marey", "Ground"),
             .help = QT_TRANSLATE_NOOP("Marey", "Add a plane for the ground to a whole scene."),
             .type = ParamType::Flag},
            chanOrderSpec(),
            {.key = "rest_frame",
             .label = QT_TRANSLATE_NOOP("Marey", "Rest frame"),
             .help = QT_TRANSLATE_NOOP("Marey", "Begin with one more frame, at rest, as Second Life wants."),
             .type = ParamType::Flag}};
}

} // namespace

void startExport(QWidget* parent, const ExportTask& task, const Announce& announce) {
    struct Outcome {
        Warnings warnings;
        QString skeletonInTheWay;
    };

    const auto outcome = std::make_shared<Outcome>();
    const auto work = [task, outcome](const Progress& progress) {
        try {
            writeScene(task.scene, task.path, task.options, outcome->warnings, progress);
        } catch (const SkeletonInTheWay& error) {
            outcome->skeletonInTheWay = error.file();
        }
    };
    runInBackground(parent, Tr::tr("Exporting %1…").arg(QFileInfo(task.path).fileName()), work, [=] {
        if (outcome->skeletonInTheWay.isEmpty()) {
            announce(Tr::tr("Exported %1").arg(task.path));
            outcome->warnings.removeIf([&](const QString& warning) { return task.known.contains(warning); });
            showWarnings(parent, outcome->warnings);
        } else if (confirm(parent,
                           Tr::tr("%1 holds a different skeleton, which other takes may need. Replace it?")
                               .arg(outcome->skeletonInTheWay),
                           Tr::tr("Replace"))) {
            ExportTask forced = task;
            forced.options.force = true;
            startExport(parent, forced, announce);
        }
    });
}

namespace {

using ShotChoices = Shared<std::vector<ShotChoice>>;

class ExportDialog : public FormDialog {
public:
    ExportDialog(QWidget* parent, const CachedScene& scene, const std::vector<ObjectId>& selected,
                 const ShotChoices& shots, const QString& project, const Announce& announce)
        : FormDialog(Tr::tr("Export"), Tr::tr("Export…"), withFrameRows(exportSpecs(!selected.empty(), *shots), 5), {},
                     parent),
          scene_(scene.scene), caches_(scene.caches), selected_(selected), shots_(shots),
          stem_(project.isEmpty() ? Tr::tr("shot") : QFileInfo(project).completeBaseName()),
          object_(selected.empty() ? ObjectId::None : selected.back()) {
        form().setValues({{"format", firstOffer()}});
        connect(&form(), &ParamForm::edited, this, [this](const QString& key, const Value& value) {
            if (key == "object")
                object_ = value.toReference().object;
            if (key == "format" || (key == "object" && format().content != Content::WholeScene))
                offerDefaults();
            showRows();
        });
        setAction([this, parent, announce] { return run(parent, announce); });
        offerDefaults();
        showRows();
    }

private:
    QString scope() const {
        return format().content == Content::WholeScene ? form().values()["scope"].toString() : "object";
    }

    bool hasTakes() const { return &format() == findFormat(".fbx"); }

    TakeSplit takes() const {
        return hasTakes() ? choiceOf<TakeSplit>(form().values()["takes"].toString(), takeSplitChoices())
                          : TakeSplit::Scene;
    }

    bool offersShots() const {
        return format().content > Content::Take && !shots_->empty() && takes() == TakeSplit::Scene;
    }

    QString shot() const { return offersShots() ? form().values()["shot"].toString() : QString(); }

    bool hasRange() const { return takes() == TakeSplit::Scene && shot().isEmpty(); }

    /// A shot brings its own camera.
    bool namesObject() const {
        return scope() == "object" && (format().content != Content::Camera || shot().isEmpty());
    }

    Warnings omissions() const {
        return format().content == Content::WholeScene ? omissionsFrom(scene_, contents()) : Warnings();
    }

    void showRows() {
        form().setRowVisible("scope", format().content == Content::WholeScene);
        form().setRowVisible("object", object_ != ObjectId::None && namesObject());
        form().setRowVisible("takes", hasTakes());
        form().setRowVisible("shot", offersShots());
        for (const char* row : {"first", "last"})
            form().setRowVisible(row, hasRange());
        form().setRowVisible("ground", format().content == Content::WholeScene && takes() != TakeSplit::Clips);
        form().setRowVisible("order", &format() == findFormat(".chan"));
        form().setRowVisible("rest_frame", &format() == findFormat(".bvh"));
        for (const char* row : {"axes", "unit"})
            form().setRowVisible(row, format().converts);
        showNote(omissions().join('\n'), false);
        form().layout()->activate();
        layout()->activate();
        resize(std::max(width(), sizeHint().width()), layout()->totalMinimumSize().height());
    }

    QString settingsKey() const { return QString("export/choices/") + format().key; }

    /// Keeps what the user changed from the offer. A range is kept with the length that it was chosen for.
    void rememberChoices() const {
        QVariantMap changed{{"of", own_["last"].toInt()}};
        for (const auto& [key, offered] : own_)
            if (key != "object" && key != "shot" && form().values()[key] != offered)
                changed[key] = typedForm(form().values()[key]);
        QSettings().setValue(settingsKey(), changed);
        QSettings().setValue("export/format", format().key);
    }

    void recallChoices() {
        const QVariantMap changed = QSettings().value(settingsKey()).toMap();
        const bool sameLength = changed["of"].toInt() == own_["last"].toInt();
        const ParamSpecs specs = exportSpecs(!selected_.empty(), {});
        for (const ParamSpec& spec : sameLength ? withFrameRows(specs) : specs)
            if (const std::optional<Value> value = rememberedValue(spec, changed[spec.key].toString()))
                form().setValues({{spec.key, *value}});
    }

    const Format& format() const {
        return *std::ranges::find(formats(), form().values()["format"].toString(),
                                  [](const Format& entry) { return QString(entry.key); });
    }

    /// The format that was last used if it suits, else the first that holds the selected object, else anything in the
    /// scene. A sequence of shots is offered whole.
    QString firstOffer() const {
        const QString remembered = QSettings().value("export/format").toString();
        return std::ranges::max(formats().subspan(1), {},
                                [&](const Format& entry) {
                                    if (!entry.write)
                                        return std::tuple(false, false, false, false);
                                    const std::vector<ObjectId> fitting = exportableObjects(scene_, entry.content);
                                    return std::tuple(object_ == ObjectId::None ||
                                                          std::ranges::find(fitting, object_) != fitting.end(),
                                                      !fitting.empty(), remembered == entry.key,
                                                      (object_ == ObjectId::None || scene_.cuts.size() > 1) &&
                                                          scene_.objects.size() > 1 &&
                                                          entry.content == Content::WholeScene);
                                })
            .key;
    }

    /// Fills the form with what the chosen thing has of its own, which is written unless the user changes it.
    void offerDefaults() {
        const std::vector<ObjectId> fitting = exportableObjects(scene_, format().content);
        if (std::ranges::find(fitting, object_) == fitting.end())
            object_ = fitting.empty() ? ObjectId::None : fitting.front();
        form().offerObjects(namesOnly(scene_, fitting));

        own_ = {{"object", NodeRef{object_}},
                {"first", 0},
                {"last", scene_.settings.frames - 1},
                {"fps", scene_.settings.rate},
                {"unit", format().metresPerUnit},
                {"axes", "own"},
                {"order", "zxy"},
                {"scope", "scene"},
                {"takes", "scene"},
                {"shot", ""},
                {"ground", false},
                {"rest_frame", false}};
        if (format().content == Content::Take && object_ != ObjectId::None) {
            const Take take = takeOf(scene_.at(object_));
            own_.set("last", PlayedFrames::ofTake(scene_, scene_.at(object_)).count - 1);
            own_.set("fps", take.rate);
            own_.set("unit", take.metresPerUnit);
        }
        if (format().content == Content::Swarm && object_ != ObjectId::None)
            own_.set("fps", staticValues(scene_.at(object_))["keyframe_rate"].toDouble());
        form().setValues(own_);
        recallChoices();
    }

    /// The options that cannot be wrong.
    WriteOptions contents() const {
        const Values& values = form().values();
        return {.object = namesObject() ? object_ : ObjectId::None,
                .order = chanOrderNamed(values["order"].toString()),
                .addsRestFrame = values["rest_frame"].toBool(),
                .selection = scope() == "selection" ? selected_ : std::vector<ObjectId>(),
                .shot = shot(),
                .takes = takes(),
                .addsGround = values["ground"].toBool(),
                .caches = caches_};
    }

    WriteOptions options() const {
        const Values& values = form().values();
        const auto changed = [&](const char* key) { return values[key] != own_[key]; };
        WriteOptions chosen = contents();
        if (hasRange() && (changed("first") || changed("last"))) {
            chosen.frames = {values["first"].toInt(), values["last"].toInt()};
            checkRange(*chosen.frames, own_["last"].toInt() + 1);
        }
        if (changed("fps"))
            chosen.rate = values["fps"].toDouble();
        if (changed("unit"))
            chosen.metresPerUnit = values["unit"].toDouble();
        if (values["axes"] != "own")
            chosen.axes = choiceOf<Axes>(values["axes"].toString(), axesChoices());
        return chosen;
    }

    bool run(QWidget* window, const Announce& announce) {
        const WriteOptions chosen = options();
        Warnings unused;
        const QString whole = shot().isEmpty() ? stem_ : stem_ + '_' + shot();
        const QString name = namesObject() ? chooseObject(scene_, format().content, object_, unused).name : whole;
        const QString path =
            askFileToWrite(this, Tr::tr("Export"), filterOf(format()), name + '.' + format().extension);
        if (path.isEmpty())
            return false;
        rememberChoices();
        startExport(window, {scene_, path, chosen, omissions()}, announce);
        return true;
    }

    Scene scene_;
    Caches caches_;
    std::vector<ObjectId> selected_;
    ShotChoices shots_;
    QString stem_;
    ObjectId object_;
    Values own_;
};

} // namespace

void showExportDialog(QWidget* parent, const CachedScene& scene, const std::vector<ObjectId>& selected,
                      const QString& project, const Announce& announce) {
    std::vector<ShotChoice> shots;
    for (const Shot& shot : shotsOf(scene.scene))
        if (shot.frames.count() > 0)
            shots.push_back({shot.slate.name.toStdString(),
                             QString("%1: %2, %3–%4")
                                 .arg(shot.slate.name, scene.scene.at(shot.camera).name,
                                      QString::number(shot.frames.first), QString::number(shot.frames.last))
                                 .toStdString()});
    (new ExportDialog(parent, scene, selected, std::move(shots), project, announce))->open();
}

ParamSpec chanOrderSpec() {
    return {.key = "order",
            .label = QT_TRANSLATE_NOOP("Marey", "Rotation order"),
            .help = QT_TRANSLATE_NOOP("Marey",
                                      "A .chan file does not state its order, so both programs must be told the same."),
            .choices = chanOrderChoices(),
            .type = ParamType::Choice};
}

ParamSpec fileAxesSpec(const std::vector<Choice>& axes) {
    return {.key = "axes",
            .label = QT_TRANSLATE_NOOP("Marey", "Axes"),
            .help = QT_TRANSLATE_NOOP("Marey", "Which way is up in the file, and its handedness."),
            .choices = axes,
            .type = ParamType::Choice};
}

ParamSpec fileUnitSpec() {
    return {.key = "unit",
            .label = QT_TRANSLATE_NOOP("Marey", "One unit is"),
            .help = QT_TRANSLATE_NOOP("Marey", "The length of one unit in the file: 0.01 for centimetres."),
            .unit = "m",
            .min = 1e-9,
            .max = 1e6,
            .step = 0.001};
}

} // namespace marey
