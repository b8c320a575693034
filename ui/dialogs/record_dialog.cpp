#include "core/base/timecode.h"
#include "core/edit/camera_edits.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/dialogs/job_dialog.h"
#include "ui/dialogs/output_dialogs.h"
#include "ui/record/recorder.h"
#include "ui/record/video_file.h"
#include "ui/render/gl_context.h"
#include "ui/widgets/messages.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

#include <set>

namespace marey {

namespace {

/// What a recording looks through.
struct Angle {
    QString label;
    Eye eye;
    ObjectId camera = ObjectId::None;
    bool followsEdit = false;
};

/// The one to start from comes first: the shots, or else the camera that is looked through, or else the working view.
std::vector<Angle> anglesToOffer(const ViewSnapshot& snapshot) {
    const Scene& scene = snapshot.scene;
    std::vector<Angle> angles;
    if (!shotsThatPlay(scene).empty())
        angles.push_back({Tr::tr("The shots, as edited"), Eye::Cuts, ObjectId::None, true});
    if (!scene.cuts.empty())
        angles.push_back({Tr::tr("Through the cuts"), Eye::Cuts});
    const auto others =
        angles.insert(angles.end(), {Tr::tr("Through the working view"), Eye::WorkingView}) - angles.begin();
    for (const ObjectId camera : scene.cameras())
        angles.insert(snapshot.view.eye == Eye::Camera && camera == snapshot.view.camera ? angles.begin() + others
                                                                                         : angles.end(),
                      {Tr::tr("Through “%1”").arg(scene.at(camera).name), Eye::Camera, camera});
    return angles;
}

ParamSpecs recordingRows() {
    ParamSpecs specs = specsOf<Recording>();
    specs.insert(specs.begin(), {.key = "format",
                                 .label = QT_TRANSLATE_NOOP("Marey", "Format"),
                                 .help = QT_TRANSLATE_NOOP("Marey", "The kind of file to write."),
                                 .choices = {{"png", QT_TRANSLATE_NOOP("Marey", "PNG pictures")},
                                             {"jpg", QT_TRANSLATE_NOOP("Marey", "JPEG pictures")},
                                             {"mp4", QT_TRANSLATE_NOOP("Marey", "MP4 video")},
                                             {"webm", QT_TRANSLATE_NOOP("Marey", "WebM video")},
                                             {"gif", QT_TRANSLATE_NOOP("Marey", "Animated GIF")}},
                                 .type = ParamType::Choice});
    return specs;
}

/// Keeps the format and the name in step, whichever was edited.
void matchFormatAndName(ParamForm& form, const QString& edited) {
    const QFileInfo name(form.values()["pattern"].toString());
    const QString format =
        edited == "format" ? form.values()["format"].toString() : name.suffix().toLower().replace("jpeg", "jpg");
    if (edited == "format")
        form.setValues({{"pattern", name.completeBaseName().remove(QRegularExpression("_?#+$")) +
                                        (isVideoPath('.' + format) ? "." : "_####.") + format}});
    form.setValues({{"format", format}, {"alpha", format == "png" && form.values()["alpha"].toBool()}});
    form.editor("alpha").setEnabled(format == "png");
}

bool mayOverwrite(QWidget* parent, const std::vector<Exposure>& exposures) {
    std::set<QString> paths;
    for (const Exposure& exposure : exposures)
        paths.insert(exposure.path);
    const auto existing = std::ranges::count_if(paths, [](const QString& path) { return QFileInfo::exists(path); });
    return existing == 0 ||
           confirm(parent,
                   paths.size() == 1 ? Tr::tr("%1 exists already. Replace it?").arg(*paths.begin())
                                     : Tr::tr("Files of these names exist already: %1 of %2. Replace them?")
                                           .arg(existing)
                                           .arg(paths.size()),
                   Tr::tr("Replace"));
}

/// Offers only the rows that apply. The further ones wait behind their switch.
void offerRows(ParamForm& form, const Angle& angle, bool more) {
    const auto recording = form.as<Recording>();
    const bool canSplit = angle.followsEdit && isMoviePath(recording.pattern);
    form.setValues({{"each_shot", canSplit && recording.eachShot}});
    form.setRowVisible("each_shot", canSplit);
    form.setRowVisible("handles", canSplit && recording.eachShot);
    form.setRowVisible("draws", recording.quality == Quality::Best);
    for (const char* key : {"first", "last"})
        form.setRowVisible(key, !canSplit || !recording.eachShot);
    for (const char* key :
         {"burn_shot", "burn_camera", "burn_lens", "burn_timecode", "burn_text", "frame_number", "wav", "depth", "ids"})
        form.setRowVisible(key, more);
}

QStringList sizeAndRateOf(const Recording& recording) {
    return {QString::number(recording.width), QString::number(recording.height),
            QString::number(recording.rate, 'g', 17)};
}

/// The height follows the width, in the picture's shape, until it is typed itself.
void keepShape(ParamForm& form, const SceneSettings& settings) {
    QObject::connect(
        &form, &ParamForm::edited, &form,
        [&form, settings, isTyped = false](const QString& key, const Value& value) mutable {
            isTyped = isTyped || key == "height";
            if (key == "width" && !isTyped)
                form.setValues(
                    {{"height", std::max(roundToInt(value.toDouble() * settings.height / settings.width), 1)}});
        });
}

/// As it was last recorded, if that was this project; otherwise a video beside it, or pictures without ffmpeg. A new
/// size or rate of the scene's own takes the place of the last.
Recording usualRecording(const SceneSettings& settings, const QString& project) {
    const QSettings remembered;
    const bool again = remembered.contains("record/project") && remembered.value("record/project") == project;
    const QFileInfo usual(
        outputPathFor(project, QStandardPaths::findExecutable("ffmpeg").isEmpty() ? "####.png" : "mp4"));
    Recording recording = recordingOf(settings);
    recording.folder = again ? remembered.value("record/folder").toString() : usual.path();
    recording.pattern = again ? remembered.value("record/pattern").toString() : usual.fileName();
    recording.quality = choiceOf<Quality>(
        rememberedValue(*findSpec(specsOf<Recording>(), "quality"), remembered.value("record/quality").toString())
            .value_or(QString("normal"))
            .toString(),
        qualityChoices());
    if (again && remembered.value("record/offered").toStringList() == sizeAndRateOf(recording)) {
        const QStringList chosen = remembered.value("record/chosen").toStringList();
        recording.width = std::max(chosen.value(0).toInt(), 1);
        recording.height = std::max(chosen.value(1).toInt(), 1);
        recording.rate = std::max(chosen.value(2).toDouble(), limits::minRate);
    }
    recording.overlays = false;
    return recording;
}

} // namespace

void drawInBackground(QWidget* parent, const QString& path,
                      const std::function<Warnings(QOffscreenSurface&, const Progress&)>& draw,
                      const Announce& announce) {
    // The job's last reference may go on its own thread, and a surface must go on this one.
    const std::shared_ptr<QOffscreenSurface> surface(makeOffscreenSurface().release(),
                                                     [](QObject* object) { object->deleteLater(); });
    const auto warnings = std::make_shared<Warnings>();
    runInBackground(
        parent, Tr::tr("Recording…"), [=](const Progress& progress) { *warnings = draw(*surface, progress); },
        [=] {
            showWarnings(parent, *warnings);
            announce(Tr::tr("Recorded to %1").arg(path));
        });
}

void startRecording(QWidget* parent, const ViewSnapshot& snapshot, const Recording& recording,
                    const Announce& announce) {
    const QString name = recording.eachShot ? recording.stem() + ".edl" : recording.pattern;
    drawInBackground(
        parent, QDir(recording.folder).absoluteFilePath(name),
        [=](QOffscreenSurface& surface, const Progress& progress) {
            return record(snapshot, recording, surface, progress);
        },
        announce);
}

void showRecordDialog(QWidget* parent, const ViewSnapshot& snapshot, const QString& project, const Announce& announce) {
    auto* dialog = new FormDialog(Tr::tr("Record"), Tr::tr("Record"), recordingRows(),
                                  valuesOf(usualRecording(snapshot.scene.settings, project)), parent);
    const std::vector<Angle> angles = anglesToOffer(snapshot);
    auto* eyes = new QComboBox;
    eyes->setObjectName("eye");
    eyes->setToolTip(Tr::tr("What the recording looks through."));
    for (const Angle& angle : angles)
        eyes->addItem(angle.label);
    dialog->addAbove(eyes);
    auto* more = new QCheckBox(Tr::tr("Burn-ins and further files"));
    more->setObjectName("more");
    dialog->addBelow(more);
    const auto refresh = [=](const QString& edited) {
        matchFormatAndName(dialog->form(), edited);
        offerRows(dialog->form(), angles[eyes->currentIndex()], more->isChecked());
        dialog->adjustSize();
    };
    const auto chooseAngle = [=] {
        const bool edited = angles[eyes->currentIndex()].followsEdit;
        dialog->form().setValues(
            {{"first", 0}, {"last", (edited ? framesIn(editOf(snapshot.scene)) : snapshot.scene.settings.frames) - 1}});
        refresh({});
    };
    QObject::connect(&dialog->form(), &ParamForm::edited, dialog, refresh);
    QObject::connect(more, &QCheckBox::toggled, dialog, [=] { refresh({}); });
    QObject::connect(eyes, &QComboBox::currentIndexChanged, dialog, chooseAngle);
    chooseAngle();
    keepShape(dialog->form(), snapshot.scene.settings);
    dialog->addButton(Tr::tr("Choose Folder…"), [dialog] {
        if (const QString folder = askFolder(dialog, Tr::tr("Record To")); !folder.isEmpty())
            dialog->form().setValues({{"folder", folder}});
    });
    dialog->setAction([=] {
        const Angle& angle = angles[eyes->currentIndex()];
        ViewSnapshot seen = snapshot;
        std::tie(seen.view.eye, seen.view.camera) = std::pair(angle.eye, angle.camera);
        auto recording = dialog->form().as<Recording>();
        recording.followsEdit = angle.followsEdit;
        recording.rate = recording.rate == snapshot.scene.settings.rate ? recording.rate : exactRate(recording.rate);
        if (const auto plan = planRecording(recording, snapshot.scene);
            !recording.skipExisting && !mayOverwrite(dialog, plan))
            return false;
        QSettings().setValue("record/project", project);
        QSettings().setValue("record/offered", sizeAndRateOf(recordingOf(snapshot.scene.settings)));
        QSettings().setValue("record/chosen", sizeAndRateOf(recording));
        for (const char* key : {"folder", "pattern", "quality"})
            QSettings().setValue(QString("record/") + key, dialog->form().values()[key].toString());
        startRecording(parent, seen, recording, announce);
        return true;
    });
    dialog->open();
}

} // namespace marey
