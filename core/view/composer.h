#pragma once

#include "core/view/variation.h"
#include "core/view/view_snapshot.h"

namespace marey {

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
