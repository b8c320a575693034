#include "ui/dialogs/cleanup_dialog.h"

#include "core/document/latest_job.h"
#include "core/edit/edits.h"
#include "core/evaluate/played_take.h"
#include "core/io/mocap/joint_map.h"
#include "ui/dialogs/clip_question.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/dialogs/joint_map_table.h"
#include "ui/widgets/messages.h"

#include <QLabel>

namespace marey {

namespace {

using Reach = CleanupTool::Reach;

/// The range in scene frames, and below that in the take's own, which are what a tool works on.
ParamSpecs withBothFrameRows(const ParamSpecs& own) {
    ParamSpecs specs = withFrameRows(own);
    for (ParamSpec& scene : std::span(specs).last(2)) {
        scene.type = ParamType::Number;
        scene.min = -limits::frames;
    }
    for (const auto& [key, label] : {std::pair{"take_first", QT_TRANSLATE_NOOP("Marey", "First of the take")},
                                     std::pair{"take_last", QT_TRANSLATE_NOOP("Marey", "Last of the take")}})
        specs.push_back(
            {.key = key,
             .label = label,
             .help = QT_TRANSLATE_NOOP("Marey", "The same frame, counted from the take's start at its own rate."),
             .min = 0,
             .max = limits::frames,
             .step = 1,
             .type = ParamType::Integer});
    return specs;
}

QString sceneAndTakeFrame(int scene, int take) {
    return scene == take ? QString::number(scene) : Tr::tr("%1 (the take's %2)").arg(scene).arg(take);
}

class CleanupDialog : public FormDialog {
public:
    CleanupDialog(QWidget* parent, Document& document, PartRef strip, const CleanupTool& tool)
        : FormDialog(translated(tool.label), Tr::tr("Apply"),
                     tool.reach == Reach::WholeTake ? tool.specs : withBothFrameRows(tool.specs), tool.defaults,
                     parent),
          document_(document), strip_(strip), tool_(tool), source_(clipOf(document.scene(), strip)) {
        if (tool.reach == Reach::JointsAndFrames)
            joints_ = clipJointsOf(document.scene(), strip, document.selectedJoints(strip.object));
        addAbove(headingLabel(joints_.empty() ? Tr::tr("All joints of %1").arg(clipTitle(document.scene(), strip))
                                              : Tr::tr("Selected joints: %1").arg(joints_.size())));
        offerFrames();
        if (findSpec(tool.specs, "other"))
            offerOtherTakes();
        if (QString(tool.key) == "retarget")
            addMapTable();
        connect(&form(), &ParamForm::edited, this, &CleanupDialog::matchFrames);
        connect(&form(), &ParamForm::edited, this, &CleanupDialog::start);
        connect(&document, &Document::changed, this, &CleanupDialog::onChange);
        setAction([this] { return apply(); });
        start();
    }

    void done(int result) override {
        document_.disconnect(this);
        job_.cancel();
        document_.setPreviews({});
        FormDialog::done(result);
    }

private:
    void offerFrames() {
        const int last = std::max(source_.frameCount() - 1, 0);
        // A selected strip stands for all of its clip.
        std::optional<TimeSpan> span =
            document_.selectedStrip() ? std::nullopt : spanOf(document_.scene(), document_.selection().items);
        span = span && span->length() > timeTolerance ? span : document_.tools().markedSpan();
        const auto frameAt = [&](double time) {
            return std::clamp(roundToInt(clipTimeOf(document_.scene(), strip_, time) * source_.rate), 0, last);
        };
        const auto [from, to] = std::minmax({span ? frameAt(span->start) : 0, span ? frameAt(span->end) : last});
        form().setValues({{"take_first", from}, {"take_last", to}});
        matchFrames({});
    }

    double sceneFrameOf(int takeFrame) const {
        const double time = sceneTimeOfClip(document_.scene(), strip_, takeFrame / source_.rate);
        return std::round(100 * time * document_.scene().settings.rate) / 100;
    }

    /// After an edit of a row, both ranges are the same again. In a reversed strip, one's first is the other's last.
    void matchFrames(const QString& edited) {
        if (tool_.reach == Reach::WholeTake || !hasClip(document_.scene(), strip_))
            return;
        const bool reversed = sceneFrameOf(source_.frameCount()) < sceneFrameOf(0);
        for (const bool first : {true, false}) {
            const QString scene = first ? "first" : "last";
            const QString take = first != reversed ? "take_first" : "take_last";
            const double time = form().values()[scene].toDouble() / document_.scene().settings.rate;
            const int frame = roundToInt(clipTimeOf(document_.scene(), strip_, time) * source_.rate);
            if (edited == scene)
                form().setValues({{take, std::clamp(frame, 0, std::max(source_.frameCount() - 1, 0))}});
            form().setValues({{scene, sceneFrameOf(form().values()[take].toInt())}});
        }
    }

    void offerOtherTakes() {
        const std::vector<ObjectId> characters = document_.scene().characters();
        const auto another = std::ranges::find_if(characters, [&](ObjectId id) { return id != strip_.object; });
        form().offerObjects(namesOnly(document_.scene(), characters));
        form().setValues({{"other", NodeRef{another == characters.end() ? ObjectId::None : *another}}});
        addButton(Tr::tr("From File…"), [this] {
            const QString path = askFileToRead(this, translated(tool_.label), readableFilters(true));
            if (path.isEmpty())
                return;
            Warnings warnings;
            fileTake_ = readTake(path, {}, warnings);
            showWarnings(this, warnings);
            form().setValues({{"other", NodeRef{}}});
            start();
        });
    }

    void addMapTable() {
        addBelow(table_ = new JointMapTable);
        connect(table_, &JointMapTable::edited, this, &CleanupDialog::start);
        const QString filter = Tr::tr("Joint map (*.json)");
        addButton(Tr::tr("Load Map…"), [this, filter] {
            if (const QString path = askFileToRead(this, Tr::tr("Open"), filter); !path.isEmpty())
                table_->setMap(readJointMap(path));
            start();
        });
        addButton(Tr::tr("Save Map…"), [this, filter] {
            if (const QString path = askFileToWrite(this, Tr::tr("Save As"), filter, "map.json"); !path.isEmpty())
                writeJointMap(table_->map(), path);
        });
    }

    void onChange(Change change) {
        if (change.replaced || !hasClip(document_.scene(), strip_))
            return reject();
        if (!change.scene)
            return;
        matchFrames({});
        if (Take take = clipOf(document_.scene(), strip_);
            std::exchange(source_, take) != take || chosenOther() != other_)
            start();
        else
            preview();
    }

    std::optional<Take> chosenOther() const {
        const Object* other = document_.scene().find(form().values()["other"].toReference().object);
        return other && isCharacter(*other) ? playedTake(document_.scene(), other->id) : fileTake_;
    }

    ToolInput input() const {
        ToolInput in{source_, {joints_}, form().values()};
        if (tool_.reach != Reach::WholeTake)
            in.scope.frames = {in.values["take_first"].toInt(), in.values["take_last"].toInt()};
        in.frameName = [scene = document_.scene(), strip = strip_, rate = source_.rate](int frame) {
            return sceneAndTakeFrame(scene.settings.frameAt(sceneTimeOfClip(scene, strip, frame / rate)), frame);
        };
        in.other = other_;
        if (table_ && in.other) {
            table_->offer(*in.other->skeleton, *source_.skeleton);
            in.map = table_->map();
        }
        return in;
    }

    void start() {
        other_ = chosenOther();
        result_.reset();
        setAcceptable(false);
        if (const Values& rows = form().values(); rows["first"].toDouble() > rows["last"].toDouble()) {
            job_.cancel();
            preview();
            return showNote(Tr::tr("The first frame, %L1, comes after the last, %L2.")
                                .arg(rows["first"].toDouble())
                                .arg(rows["last"].toDouble()),
                            true);
        }
        showNote(Tr::tr("Working…"), false);
        job_.start(
            [in = input(), &tool = tool_](const Progress& progress) mutable {
                in.progress = progress;
                return runTool(tool, in);
            },
            [this](std::optional<ToolResult> result, const QString& failure) {
                result_ = std::move(result);
                setAcceptable(result_.has_value());
                showNote(result_ ? result_->summary : failure, !result_);
                preview();
            });
    }

    void preview() {
        std::vector<Preview> ghosts;
        try {
            if (result_)
                ghosts.push_back(
                    {translated(tool_.label), Vec3(1, 0.85, 0.3),
                     withClip(document_.scene(), strip_, result_->take, ClipChange::ThisStripOnly, result_->retiming),
                     strip_.object});
        } catch (const Error& error) {
            // A route, for one, cannot walk a clip that has lost its steps.
            setAcceptable(false);
            showNote(error.message(), true);
        }
        document_.setPreviews(std::move(ghosts));
    }

    bool apply() {
        const std::optional<ClipChange> change =
            result_ ? askClipChange(this, document_.scene(), strip_) : std::nullopt;
        if (!change || !result_)
            return false;
        Scene changed = withClip(document_.scene(), strip_, result_->take, *change, result_->retiming);
        document_.disconnect(this);
        document_.apply(
            translated(tool_.label), std::move(changed),
            {document_.selection().nodes, document_.selectedStrip() ? document_.selection().items : LaneSelection()});
        return true;
    }

    Document& document_;
    PartRef strip_;
    const CleanupTool& tool_;
    Take source_;
    std::vector<int> joints_;
    /// Stands for the other take while no character is chosen.
    std::optional<Take> fileTake_;
    std::optional<Take> other_;
    JointMapTable* table_ = nullptr;
    std::optional<ToolResult> result_;
    LatestJob<ToolResult> job_;
};

} // namespace

void showCleanupDialog(QWidget* parent, Document& document, PartRef strip, const CleanupTool& tool) {
    for (QDialog* open : parent->findChildren<QDialog*>("cleanup"))
        open->reject();
    auto* dialog = new CleanupDialog(parent, document, strip, tool);
    dialog->setObjectName("cleanup");
    placeAside(*dialog);
    dialog->show();
}

} // namespace marey
