#include "ui/dialogs/chronophotograph_dialog.h"

#include "ui/dialogs/file_dialogs.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/widgets/messages.h"

#include <QFileInfo>

namespace marey {

namespace {

ParamSpecs chronophotographRows() {
    ParamSpecs specs =
        withFrameRows({{.key = "every",
                        .label = QT_TRANSLATE_NOOP("Marey", "Every"),
                        .help = QT_TRANSLATE_NOOP("Marey", "Frames from one moment to the next."),
                        .unit = QT_TRANSLATE_NOOP("Marey", "frames"),
                        .min = 1,
                        .max = limits::frames,
                        .step = 1,
                        .type = ParamType::Integer},
                       {.key = "fade",
                        .label = QT_TRANSLATE_NOOP("Marey", "Fade"),
                        .help = QT_TRANSLATE_NOOP(
                            "Marey", "How much the first moment has faded in the saved picture. The last is solid."),
                        .unit = "×",
                        .min = 0,
                        .max = 1,
                        .step = 0.1}},
                      0);
    const ParamSpecs recording = specsOf<Recording>();
    for (const char* key : {"width", "height", "quality", "alpha"})
        specs.push_back(*findSpec(recording, key));
    return specs;
}

class ChronophotographDialog : public FormDialog {
public:
    ChronophotographDialog(QWidget* parent, Document& document, ViewState& view, std::vector<NodeRef> subjects,
                           Announce announce)
        : FormDialog(Tr::tr("Chronophotograph"), Tr::tr("Save…"), chronophotographRows(), usualValues(document),
                     parent),
          document_(document), view_(view), subjects_(std::move(subjects)), announce_(std::move(announce)) {
        setObjectName("chronophotograph");
        addButton(Tr::tr("Look from the Side"), [this] { attempt(this, [this] { lookFromSide(); }); });
        setAction([this] { return save(); });
        connect(&form(), &ParamForm::edited, this, [this] { preview(); });
        connect(this, &QDialog::finished, this, [this] { view_.showChronophotograph({}); });
        connect(&document, &Document::changed, this, [this](Change change) {
            if (change.replaced)
                reject();
        });
        preview();
    }

private:
    /// Three seconds from the playhead on, or the last three, with four moments in each.
    static Values usualValues(const Document& document) {
        const SceneSettings& settings = document.scene().settings;
        const int length = roundToInt(3 * settings.rate);
        const int last = std::min(document.frame() + length, settings.frames - 1);
        Recording recording = recordingOf(settings);
        recording.quality = Quality::Best;
        std::tie(recording.first, recording.last) = std::pair(std::max(last - length, 0), last);
        Values values = valuesOf(recording);
        values.set("every", std::max(roundToInt(settings.rate / 4), 1));
        values.set("fade", 0.0);
        return values;
    }

    Chronophotograph plan() const {
        const Values values = form().values();
        return {subjects_,
                momentsOf(document_.scene().settings, {values["first"].toInt(), values["last"].toInt()},
                          values["every"].toInt()),
                values["fade"].toDouble()};
    }

    void preview() {
        try {
            // One draw cannot fade.
            view_.showChronophotograph(Chronophotograph{subjects_, plan().times});
            showNote(Tr::tr("Moments: %1. The picture is what the viewport sees.").arg(plan().times.size()), false);
        } catch (const Error& error) {
            showNote(error.message(), true);
        }
    }

    void lookFromSide() {
        const auto recording = form().as<Recording>();
        const Orbit orbit = sideView(document_.now(), plan(), 1.0 * recording.width / recording.height);
        view_.change([&](ViewSettings& view) {
            view.orbit = orbit;
            view.followed = ObjectId::None;
            view.eye = Eye::WorkingView;
        });
    }

    bool save() {
        ViewSnapshot snapshot = view_.snapshot();
        snapshot.chronophotograph = plan();
        const QFileInfo file(
            askFileToWrite(this, Tr::tr("Save Chronophotograph"),
                           Tr::tr("PNG pictures") + " (*.png);;" + Tr::tr("JPEG pictures") + " (*.jpg *.jpeg)",
                           "chronophotograph.png"));
        if (file.filePath().isEmpty())
            return false;
        auto recording = form().as<Recording>();
        std::tie(recording.folder, recording.pattern) = std::pair(file.path(), file.fileName());
        recording.first = recording.last = document_.frame();
        recording.rate = snapshot.scene.settings.rate;
        recording.overlays = false;
        planRecording(recording, snapshot.scene);
        startRecording(parentWidget(), snapshot, recording, announce_);
        return true;
    }

    Document& document_;
    ViewState& view_;
    std::vector<NodeRef> subjects_;
    Announce announce_;
};

} // namespace

void showChronophotographDialog(QWidget* parent, Document& document, ViewState& view, const Announce& announce) {
    std::vector<NodeRef> subjects = subjectsAmong(document.scene(), document.selection().nodes);
    for (QDialog* open : parent->findChildren<QDialog*>("chronophotograph"))
        open->reject();
    auto* dialog = new ChronophotographDialog(parent, document, view, std::move(subjects), announce);
    dialog->show();
    placeAside(*dialog);
}

} // namespace marey
