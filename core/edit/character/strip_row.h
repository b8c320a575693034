#pragma once

#include "core/animation/match.h"
#include "core/edit/lane_content.h"

namespace marey {

/// The strips of one layer or base on their way through an edit. It refers to the scene.
class StripRow {
public:
    /// Throws if `layer` names a strip that is not there.
    StripRow(const Scene& scene, PartRef layer);

    /// Seconds by which a strip overlaps the one before it; negative for a tiny gap, and empty if they are well apart.
    std::optional<double> overlapOf(int index) const;

    /// `overlap` is what a strip that does not match its frames keeps. A fade that no longer fits is shortened.
    void join(int index, JoinFreedom freedom, std::optional<double> overlap = {});
    /// Replaces a strip. Those after it move along with its end, and its joins are matched anew.
    void change(int index, Strip strip, bool changesStart, JoinFreedom atEnd = gentleJoin);
    /// Adds a strip as it stands.
    void add(int index, Strip strip);
    /// Joins a strip on after the one before `index`.
    void insert(int index, Strip strip);

    /// For an edit after which a strip is no longer what the one in its place was. The layers then stay where they are.
    void forgetOrigins() { origins_.clear(); }

    /// For a strip whose clip's frames have moved within it.
    void setOrigin(int index, Strip origin) { origins_[index] = std::move(origin); }

    /// The scene with these strips. The layers stay on the frames of the base that they were made for. From
    /// the strip `firstRoute` on, routes get the ends that their neighbours give them.
    Scene finished(int firstRoute = 0) const;
    LaneEdit finishedWith(int chosen) const;

    Strips strips;

private:
    /// The floor under the hips at a scene time, if some of the strips played alone.
    Vec3 placeIn(int first, int end, double time) const;
    void joinRouteEnds(int index);
    double newTimeOf(double time) const;

    const Scene& scene_;
    PartRef layer_;
    std::shared_ptr<const Rig> rig_;
    /// For each strip, what it was before the edit; none for a new one.
    std::vector<std::optional<Strip>> origins_;
};

} // namespace marey
