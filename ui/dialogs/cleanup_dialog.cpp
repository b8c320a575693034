#include "ui/dialogs/cleanup_dialog.h"

#include "core/document/job.h"
#include "core/scene/edits.h"
#include "ui/dialogs/form_dialog.h"

#include <QLabel>

namespace marey {

namespace {

class CleanupDialog : public FormDialog {
public:
    CleanupDialog(QWidget* parent, Document& document, ObjectId character, const CleanupTool& tool)
        : FormDialog(translated(tool.label), Tr::tr("Apply"), withFrameRows(tool.specs), tool.defaults, parent),
          document_(document), character_(character), tool_(tool), source_(takeOf(document.scene().at(character))) {
        for (const NodeRef node : document.selection().nodes)
            if (node.object == character && node.node != objectNode)
                joints_.push_back(node.node);
        addAbove(headingLabel(joints_.empty() ? Tr::tr("All joints of %1").arg(object().name)
                                              : Tr::tr("Selected joints: %1").arg(joints_.size())));
        offerFrames();
        connect(&form(), &ParamForm::edited, this, &CleanupDialog::start);
        connect(&document, &Document::changed, this, &CleanupDialog::onChange);
        setAction([this] { return apply(); });
        start();
    }

    void done(int result) override {
        document_.disconnect(this);
        job_.reset();
        document_.setPreviews({});
        FormDialog::done(result);
    }

private:
    const Object& object() const { return document_.scene().at(character_); }

    void offerFrames() {
        const int last = std::max(source_.frameCount() - 1, 0);
        std::optional<TimeSpan> span = spanOf(document_.scene(), document_.selection().keys);
        span = span && span->length() > timeTolerance ? span : document_.tools().markedSpan();
        const auto frameAt = [&](double time) {
            return std::clamp(roundToInt((time - takeStart(object())) * source_.rate), 0, last);
        };
        form().setValues({{"first", span ? frameAt(span->start) : 0}, {"last", span ? frameAt(span->end) : last}});
    }

    void onChange(Change change) {
        if (change.replaced || !document_.scene().find(character_))
            return reject();
        if (!change.scene)
            return;
        if (Take take = takeOf(object()); std::exchange(source_, take) != take)
            start();
        else
            preview();
    }

    void start() {
        result_.reset();
        setAcceptable(false);
        showNote(Tr::tr("Working…"), false);
        const QJsonObject values = form().values();
        const Scope scope{joints_, FrameRange{values["first"].toInt(), values["last"].toInt()}};
        const auto result = std::make_shared<std::optional<ToolResult>>();
        job_ = std::make_unique<Job>([=, source = source_, run = tool_.run](const Progress& progress) {
            *result = run(source, scope, values, progress);
        });
        connect(job_.get(), &Job::finished, this, [this, result] {
            result_ = std::move(*result);
            setAcceptable(result_.has_value());
            showNote(result_ ? result_->summary : job_->failure(), !result_);
            preview();
        });
    }

    Scene sceneWith(const Take& take) const { return withObject(document_.scene(), withTake(object(), take)); }

    void preview() {
        std::vector<Preview> ghosts;
        if (result_)
            ghosts.push_back({translated(tool_.label), Vec3(1, 0.85, 0.3), sceneWith(result_->take), character_});
        document_.setPreviews(std::move(ghosts));
    }

    bool apply() {
        if (!result_)
            return false;
        document_.disconnect(this);
        document_.apply(translated(tool_.label), sceneWith(result_->take), {document_.selection().nodes});
        return true;
    }

    Document& document_;
    ObjectId character_;
    const CleanupTool& tool_;
    Take source_;
    std::vector<int> joints_;
    std::optional<ToolResult> result_;
    std::unique_ptr<Job> job_;
};

} // namespace

void showCleanupDialog(QWidget* parent, Document& document, ObjectId character, const CleanupTool& tool) {
    if (auto* open = parent->findChild<QDialog*>("cleanup"))
        open->reject();
    auto* dialog = new CleanupDialog(parent, document, character, tool);
    dialog->setObjectName("cleanup");
    placeAside(*dialog);
    dialog->show();
}

} // namespace marey
