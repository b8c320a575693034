#pragma once

#include "core/edit/lane_edits.h"

#include <QUndoStack>

namespace marey {

struct Selection {
    /// The last is the current one.
    std::vector<NodeRef> nodes{};
    LaneSelection items{};

    NodeRef current() const { return nodes.empty() ? NodeRef{} : nodes.back(); }

    bool operator==(const Selection&) const = default;
};

struct Snapshot {
    Scene scene;
    Selection selection;
};

/// The undo steps of a document, within a budget of memory: past it, the oldest go.
class History {
public:
    static constexpr std::size_t usualBudget = std::size_t{1} << 30;

    /// `restore` makes a snapshot current.
    explicit History(std::function<void(const Snapshot&)> restore) : restore_(std::move(restore)) {}

    ~History();

    QUndoStack& stack() { return stack_; }

    const QUndoStack& stack() const { return stack_; }

    /// Adds a step, and makes `after` current. It joins the step before if both are of one `series` that is not empty.
    void push(const QString& label, Snapshot before, Snapshot after, const QString& series = {});

    /// The next step stands alone, whatever its series.
    void endSeries() { series_.clear(); }

    void clear();

    /// Bytes. The newest step is kept even if it alone takes more.
    void setBudget(std::size_t bytes) { budget_ = bytes; }

    /// Whether steps have been dropped, so that undoing all of them no longer leads to the project as it was opened.
    bool isCut() const { return cut_; }

private:
    struct Step;
    class Command;

    const std::shared_ptr<Step>& stepAt(int index) const;
    void makeRoom(std::size_t bytes);

    std::function<void(const Snapshot&)> restore_;
    std::size_t budget_ = usualBudget;
    QString series_;
    bool cut_ = false;
    /// Steps that were done already are being put back on the stack.
    bool refilling_ = false;
    QUndoStack stack_;
};

} // namespace marey
