#pragma once

#include "core/view/chronophotograph.h"
#include "core/view/variation.h"

namespace marey {

/// A scene shown as a tinted ghost beside the real one, outside history and saving.
struct Preview {
    QString label;
    Vec3 tint;
    Scene scene;
    /// The one object of the scene that is shown.
    ObjectId object;
    /// Drawn to one side of the real object, and not over it.
    bool beside = false;

    bool operator==(const Preview&) const = default;
};

/// What a scene is seen through.
enum class Eye : std::uint8_t { WorkingView, Camera, Cuts };

/// How a scene is being looked at.
struct ViewSettings {
    /// While following, the target is relative to the followed root.
    Orbit orbit{};
    ObjectId followed = ObjectId::None;
    Eye eye = Eye::WorkingView;
    ObjectId camera = ObjectId::None;
    /// For characters that have no skin, and no look of their own. Skeletons are only for the working view.
    bool skeletons = false;
    bool capsules = false;
    bool paths = false;
    bool onionSkin = false;
    /// Off for a clean picture: no guides, paths, ghosts or selection.
    bool overlays = true;

    bool operator==(const ViewSettings&) const = default;
};

/// Where most of a swarm flies, which is known before any of it is baked.
Box usualRange(const Evaluator& now, ObjectId swarm);

/// Whether it holds one character and nothing else.
bool isLoneTake(const Scene& scene);

/// The view that a scene opens with: following its first character, or framing everything. A take by itself is a
/// skeleton.
ViewSettings defaultView(const Scene& scene);

/// The camera that is looked through; none for the working view, or if that camera is gone.
ObjectId cameraOf(const ViewSettings& view, const Scene& scene, double time);

/// The view from the same place, following another character or none.
ViewSettings following(ViewSettings view, const Evaluator& now, ObjectId character);

/// All that decides what the viewport shows. A copy is a snapshot that a recording can take to its thread.
struct ViewSnapshot {
    Scene scene{};
    ViewSettings view{};
    std::vector<NodeRef> selection{};
    std::vector<Preview> previews{};
    Caches caches{};
    std::optional<Chronophotograph> chronophotograph{};

    Evaluator at(double time) const& { return {scene, time, caches}; }

    /// What the orbit's target is relative to.
    Vec3 anchorAt(double time) const;
};

struct Picture {
    Frame frame;
    Viewpoint viewpoint;
    /// Whose viewpoint it is; none for the working view's.
    ObjectId camera = ObjectId::None;
    /// The objects that are selected, and those that go along with them; both in order.
    std::vector<ObjectId> outlined{};
    std::vector<ObjectId> faintlyOutlined{};
    /// Those whose bones show through their bodies, in order.
    std::vector<ObjectId> bared{};
    /// The share of its height that its camera's own picture takes.
    double gate = 1;
    Variation variation{};
};

/// What a picture is made for.
struct Canvas {
    /// In pixels. Boids that cannot show on it are left out; without a size, none is.
    Vec2 size = Vec2::Zero();
    /// The share of its height that a camera's field of view spans.
    double gate = 1;
    Variation variation{};
};

/// The seconds for which the shutter is open about a time.
double shutterTime(const Evaluator& now);

/// Makes pictures of a snapshot, and caches the paths that it draws. Use each from one thread.
class Composer {
public:
    /// What is visible, and which camera is live, is decided at `time` whatever the variation, so that no frame shows
    /// two shots.
    Picture compose(const ViewSnapshot& snapshot, double time, const Canvas& canvas = {});

private:
    struct CachedPaths {
        /// What they were made from: the character or, if something carries it, every object and flight.
        std::vector<const void*> inputs;
        /// Keeps those alive.
        CachedScene source;
        Shared<Lines> lines;
    };

    void addPaths(const Evaluator& now, Frame& frame);

    std::map<ObjectId, CachedPaths> paths_;
    KnownBounds bounds_;
};

inline const Vec3 selectionColour(0.25, 0.72, 1.0);

} // namespace marey
