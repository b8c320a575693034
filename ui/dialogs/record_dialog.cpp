#include "core/edit/camera_edits.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/dialogs/job_dialog.h"
#include "ui/dialogs/output_dialogs.h"
#include "ui/record/recorder.h"
#include "ui/record/video_file.h"
#include "ui/render/gl_context.h"
#include "ui/widgets/messages.h"

#include <QComboBox>
#include <QDir>
#include <QRegularExpression>
#include <QSettings>

namespace marey {

namespace {

/// Chooses among the working view, the cuts and each camera.
QComboBox* makeEyeChooser(const ViewSnapshot& snapshot) {
    auto* box = new QComboBox;
    box->setObjectName("eye");
    box->setToolTip(Tr::tr("What the recording looks through."));
    const auto add = [&](const QString& text, Eye eye, ObjectId camera) {
        box->addItem(text, QPoint(static_cast<int>(eye), static_cast<int>(camera)));
        if (eye == snapshot.view.eye && (eye != Eye::Camera || camera == snapshot.view.camera))
            box->setCurrentIndex(box->count() - 1);
    };
    add(Tr::tr("Through the working view"), Eye::WorkingView, ObjectId::None);
    if (!snapshot.scene.cuts.empty())
        add(Tr::tr("Through the cuts"), Eye::Cuts, ObjectId::None);
    for (const ObjectId camera : snapshot.scene.cameras())
        add(Tr::tr("Through “%1”").arg(snapshot.scene.at(camera).name), Eye::Camera, camera);
    return box;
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

/// Keeps the format and the name in step, whichever was edited, and offers only the rows that apply.
void matchFormatAndName(ParamForm& form, const QString& edited) {
    const QFileInfo name(form.values()["pattern"].toString());
    const QString format =
        edited == "format" ? form.values()["format"].toString() : name.suffix().toLower().replace("jpeg", "jpg");
    if (edited == "format")
        form.setValues({{"pattern", name.completeBaseName().remove(QRegularExpression("_?#+$")) +
                                        (isVideoPath('.' + format) ? "." : "_####.") + format}});
    form.setValues({{"format", format}, {"alpha", format == "png" && form.values()["alpha"].toBool()}});
    form.editor("alpha").setEnabled(format == "png");
    form.editor("draws").setEnabled(form.as<Recording>().quality == Quality::Best);
}

bool mayOverwrite(QWidget* parent, const std::vector<Exposure>& exposures) {
    if (const QString& path = exposures.front().path; isVideoPath(path))
        return !QFileInfo::exists(path) ||
               confirm(parent, Tr::tr("%1 exists already. Replace it?").arg(path), Tr::tr("Replace"));
    const auto existing =
        std::ranges::count_if(exposures, [](const Exposure& exposure) { return QFileInfo::exists(exposure.path); });
    return existing == 0 || confirm(parent,
                                    Tr::tr("Files of these names exist already: %1 of %2. Replace them?")
                                        .arg(existing)
                                        .arg(exposures.size()),
                                    Tr::tr("Replace"));
}

} // namespace

void startRecording(QWidget* parent, const ViewSnapshot& snapshot, const Recording& recording,
                    const Announce& announce) {
    // The job's last reference may go on its own thread, and a surface must go on this one.
    const std::shared_ptr<QOffscreenSurface> surface(makeOffscreenSurface().release(),
                                                     [](QObject* object) { object->deleteLater(); });
    const auto warnings = std::make_shared<Warnings>();
    runInBackground(
        parent, Tr::tr("Recording…"),
        [=](const Progress& progress) { *warnings = record(snapshot, recording, *surface, progress); },
        [=] {
            showWarnings(parent, *warnings);
            announce(Tr::tr("Recorded to %1").arg(QDir(recording.folder).absoluteFilePath(recording.pattern)));
        });
}

void showRecordDialog(QWidget* parent, const ViewSnapshot& snapshot, const Announce& announce) {
    const QSettings remembered;
    Recording initial = recordingOf(snapshot.scene.settings);
    initial.folder = remembered.value("record/folder", QDir(lastFolder()).filePath("frames")).toString();
    initial.pattern = remembered.value("record/pattern", initial.pattern).toString();
    initial.quality = choiceOf<Quality>(remembered.value("record/quality", "normal").toString(), qualityChoices());
    initial.overlays = snapshot.view.overlays && snapshot.view.eye == Eye::WorkingView;
    auto* dialog = new FormDialog(Tr::tr("Record"), Tr::tr("Record"), recordingRows(), valuesOf(initial), parent);
    QObject::connect(&dialog->form(), &ParamForm::edited, dialog,
                     [dialog](const QString& key) { matchFormatAndName(dialog->form(), key); });
    matchFormatAndName(dialog->form(), {});
    dialog->addButton(Tr::tr("Choose Folder…"), [dialog] {
        if (const QString folder = askFolder(dialog, Tr::tr("Record To")); !folder.isEmpty())
            dialog->form().setValues({{"folder", folder}});
    });
    QComboBox* eyes = makeEyeChooser(snapshot);
    dialog->addAbove(eyes);
    dialog->setAction([=] {
        ViewSnapshot seen = snapshot;
        seen.view.eye = static_cast<Eye>(eyes->currentData().toPoint().x());
        seen.view.camera = static_cast<ObjectId>(eyes->currentData().toPoint().y());
        const auto recording = dialog->form().as<Recording>();
        if (const auto plan = planRecording(recording, snapshot.scene.settings);
            !recording.skipExisting && !mayOverwrite(dialog, plan))
            return false;
        QSettings().setValue("record/folder", recording.folder);
        QSettings().setValue("record/pattern", recording.pattern);
        QSettings().setValue("record/quality", dialog->form().values()["quality"].toString());
        startRecording(parent, seen, recording, announce);
        return true;
    });
    dialog->open();
}

} // namespace marey
