#pragma once

#include "core/view/chronophotograph.h"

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

} // namespace marey
