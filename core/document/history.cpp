#include "core/document/history.h"

#include "core/scene/memory.h"

#include <QScopedValueRollback>

namespace marey {

struct History::Step {
    QString label;
    Snapshot before;
    Snapshot after;
    /// What dropping it frees.
    std::size_t bytes = 0;

    void weigh() {
        bytes = bytesOnlyIn(before.scene, after.scene) + std::span(after.scene.objects).size_bytes();
        for (const Snapshot* snapshot : {&before, &after})
            for (const auto& [address, keys] : snapshot->selection.items)
                bytes += keys.size() * sizeof(int);
    }
};

/// The only kind of undo command: the whole state before and after.
class History::Command : public QUndoCommand {
public:
    Command(History& history, std::shared_ptr<Step> step, bool joins)
        : QUndoCommand(step->label), history_(history), step_(std::move(step)), joins_(joins) {}

    const std::shared_ptr<Step>& step() const { return step_; }

    int id() const override { return 1; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto* next = static_cast<const Command*>(other);
        if (next->joins_) {
            step_->after = next->step_->after;
            step_->weigh();
        }
        return next->joins_;
    }

    void undo() override { show(step_->before); }

    void redo() override { show(step_->after); }

private:
    void show(const Snapshot& snapshot) {
        history_.endSeries();
        if (!history_.refilling_)
            history_.restore_(snapshot);
    }

    History& history_;
    std::shared_ptr<Step> step_;
    bool joins_;
};

// The stack clears itself as it goes, and must not tell views that are gone already.
History::~History() {
    stack_.disconnect();
}

void History::push(const QString& label, Snapshot before, Snapshot after, const QString& series) {
    const auto step = std::make_shared<Step>(Step{label, std::move(before), std::move(after)});
    const bool joins = !series.isEmpty() && series == series_;
    step->weigh();
    if (!joins)
        makeRoom(step->bytes);
    stack_.push(new Command(*this, step, joins));
    series_ = series;
}

void History::clear() {
    cut_ = false;
    endSeries();
    stack_.clear();
}

const std::shared_ptr<History::Step>& History::stepAt(int index) const {
    return static_cast<const Command*>(stack_.command(index))->step();
}

void History::makeRoom(std::size_t bytes) {
    int first = stack_.index();
    while (first > 0 && bytes + stepAt(first - 1)->bytes <= budget_)
        bytes += stepAt(--first)->bytes;
    if (first == 0)
        return;

    // A QUndoStack cannot drop its oldest commands, so it is filled anew. The push that follows tells the views.
    std::vector<std::shared_ptr<Step>> kept;
    for (int index = first; index < stack_.index(); ++index)
        kept.push_back(stepAt(index));
    const int clean = stack_.cleanIndex() - first;
    const QSignalBlocker quiet(stack_);
    const QScopedValueRollback guard(refilling_, true);
    stack_.clear();
    if (clean != 0)
        stack_.resetClean();
    for (const std::shared_ptr<Step>& step : kept) {
        stack_.push(new Command(*this, step, false));
        if (stack_.index() == clean)
            stack_.setClean();
    }
    cut_ = true;
}

} // namespace marey
