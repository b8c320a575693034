#pragma once

#include "core/base/error.h"
#include "core/document/baker.h"
#include "core/document/history.h"
#include "core/document/sound_bank.h"
#include "core/edit/lanes.h"
#include "core/edit/values.h"
#include "core/io/project/project_file.h"
#include "core/scene/routes.h"
#include "core/view/view_snapshot.h"

#include <QObject>

namespace marey {

/// Switches and marks that belong to the user's way of working, and not to the project.
struct Tools {
    /// Every change to a keyable value sets a key at once.
    bool autoKey = false;
    bool respectLimits = false;
    /// Rotations are shown, and blended in a quick comparison, as quaternions.
    bool quaternions = false;
    /// Scene seconds.
    std::optional<double> startMark{};
    std::optional<double> endMark{};

    /// From the earlier mark to the later, if they are both set and differ.
    std::optional<TimeSpan> markedSpan() const;
    bool operator==(const Tools&) const = default;
};

/// What differs after a change. It comes from comparing the states before and after.
struct Change {
    /// Objects came or went, or changed their name, parent, lock, visibility, joints or set of lanes.
    bool structure = false;
    /// Anything in the scene, as it is shown.
    bool scene = false;
    bool selection = false;
    bool playhead = false;
    bool previews = false;
    bool tools = false;
    /// A swarm's flight has come further, or gaits, a character's joins or a sound's samples are new.
    bool caches = false;
    /// Another project took the place of this one.
    bool replaced = false;

    bool any() const { return structure || scene || selection || playhead || previews || tools || replaced; }
};

/// The open project: its scene and history, and what the user is doing with it.
class Document : public QObject {
    Q_OBJECT

public:
    /// Whether values join the step before if that set the same ones, as the ticks of a mouse wheel should.
    enum class Merge : std::uint8_t { No, WithSame };

    explicit Document(QObject* parent = nullptr);

    const Scene& scene() const { return state_.scene; }

    /// The scene with the pose that is not keyed yet, if there is one.
    const Scene& posedScene() const { return state_.unkeyed ? *state_.unkeyed : state_.scene; }

    const Baker& baker() const { return baker_; }

    const SoundBank& sounds() const { return sounds_; }

    const Caches& caches() const { return baker_.caches(); }

    /// The scene at the playhead, without and with that pose. They last until the next change.
    Evaluator now() const { return {scene(), playhead(), caches()}; }

    Evaluator posedNow() const { return {posedScene(), playhead(), caches()}; }

    bool hasUnkeyedPose() const { return state_.unkeyed.has_value(); }

    const Tools& tools() const { return state_.tools; }

    const Selection& selection() const { return state_.selection; }

    /// Scene seconds.
    double playhead() const { return state_.playhead; }

    int frame() const { return scene().settings.frameAt(playhead()); }

    const std::vector<Preview>& previews() const { return state_.previews; }

    /// The objects that are selected as a whole, in the order in which they were chosen.
    std::vector<ObjectId> selectedObjects() const;

    std::vector<int> selectedJoints(ObjectId object) const;

    /// The object of the current selection, or null.
    const Object* currentObject() const { return scene().find(selection().current().object); }

    /// The selected character, or else the only one there is; null otherwise.
    const Object* currentCharacter() const;

    /// The strip that is all that is selected on the timeline; none otherwise.
    PartRef selectedStrip() const;
    /// That one, or else the current character's at the playhead, of which its own take is the only one.
    PartRef currentStrip() const;
    /// The point of a route that is all that is selected on the timeline; none otherwise.
    PointRef selectedPoint() const;
    /// That point's route, or the selected strip's, or else the current object's at the playhead; none if there is
    /// none.
    PartRef currentRoute() const;

    History& history() { return history_; }

    QUndoStack& undoStack() { return history_.stack(); }

    /// Empty until the project has been saved.
    const QString& path() const { return origin_.path; }

    bool isModified() const { return !history_.stack().isClean(); }

    /// Starts over with another scene and no history.
    void reset(Scene scene, const QString& path = {});

    const ProjectOrigin& origin() const { return origin_; }

    /// Says that a snapshot has been written to a file. Edits that were made meanwhile still count as unsaved.
    void markSaved(const Scene& saved, ProjectOrigin origin);

    /// Says that the scene has unsaved changes to the file with this digest.
    void markRecovered(const QByteArray& digest);

    /// Makes `scene` current as one undo step; no step if nothing changed. Unless they are given, the selected keys
    /// stay the ones that they were.
    void apply(const QString& label, Scene scene);
    void apply(const QString& label, Scene scene, Selection selection);
    void apply(const QString& label, LaneEdit edit);

    /// Sets values at the playhead, as one undo step. Without auto-key,
    /// a value that only a key could keep joins the unkeyed pose, which lasts until the playhead moves.
    void setValues(const QString& label, const ValueEdits& edits, Merge merge = Merge::No);
    /// Keys the unkeyed pose, and the selected nodes as they stand.
    void keySelection();
    void dropUnkeyedPose();

    /// A drag: it shows each update live, and ends as one undo step or as none. Any other edit commits it first,
    /// and an undo cancels it; its further updates are then ignored.
    void beginGesture(const QString& label);

    bool inGesture() const { return gesture_.has_value(); }

    /// The scene and selection as they were when the gesture began; the present ones outside a gesture.
    const Scene& sceneBeforeGesture() const { return gesture_ ? gesture_->before.scene : scene(); }

    const LaneSelection& itemsBeforeGesture() const {
        return (gesture_ ? gesture_->before.selection : selection()).items;
    }

    void updateGesture(LaneEdit edit);
    void updateGesture(Scene scene);
    /// As setValues.
    void updateGesture(const ValueEdits& edits);
    void commitGesture();
    void cancelGesture();

    void select(Selection selection);
    void selectNodes(std::vector<NodeRef> nodes);
    void selectItems(LaneSelection keys);
    /// Kept within the scene.
    void setPlayhead(double seconds);

    void setFrame(int frame) { setPlayhead(scene().settings.timeOf(frame)); }

    void setPreviews(std::vector<Preview> previews);
    void changeTools(const std::function<void(Tools&)>& edit);

Q_SIGNALS:
    void changed(marey::Change change);
    /// An edit was not made, because it would change something locked or make a circle.
    void refused(const QString& cause);

private:
    struct Gesture {
        QString label;
        Snapshot before;
        std::optional<Scene> unkeyed;
    };

    struct State {
        Scene scene;
        Selection selection;
        double playhead = 0;
        std::vector<Preview> previews{};
        std::optional<Scene> unkeyed{};
        Tools tools{};
    };

    /// Makes a change, mends what it left dangling, and tells the views what differs.
    void update(const std::function<void(State&)>& change, bool replaced = false);
    void restore(const Snapshot& snapshot, std::optional<Scene> unkeyed = {});
    void record(const QString& label, Snapshot before, Snapshot after, const QString& series = {});
    /// The selection, for a scene in which keys may have come or gone.
    Selection selectionIn(const Scene& edited) const;
    Scene withValues(Scene scene, const ValueEdits& edits) const;
    /// Gives `keep` the scene with the values, unless they wait for a key, and puts them into the unkeyed pose.
    void editValues(const ValueEdits& edits, const std::function<void(Scene)>& keep);
    /// Whether `edited` may follow the scene. If not, it says why and ends any gesture.
    bool admits(const Scene& edited, bool mayChangeReferences);

    State state_;
    std::optional<Gesture> gesture_;
    Baker baker_;
    SoundBank sounds_;
    History history_;
    ProjectOrigin origin_;
};

} // namespace marey
