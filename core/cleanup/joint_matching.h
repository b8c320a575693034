#pragma once

#include "core/base/error.h"
#include "core/skeleton/take.h"

#include <map>

namespace marey {

/// For each mapped joint of the target, by name, the source's joint that drives it.
using JointMap = std::map<QString, QString>;

/// By anatomy, and for the rest by names that are alike.
JointMap automaticMap(const Skeleton& source, const Skeleton& target);

/// For each target joint, the source's, or -1.
using Drivers = std::vector<int>;

/// Throws if nothing is mapped, or the map names an unknown joint.
Drivers driversOf(const Skeleton& source, const Skeleton& target, const JointMap& map);

/// How well a retargeted take follows its source.
struct MatchReport {
    /// The result's joints that could turn and have no driver, and the source's that turn and drive none.
    QStringList unmapped;
    QStringList unused;
    /// The body parts that both figures have, and the map leaves out.
    QStringList unmappedParts;
    /// The greatest angle, over all frames, between a bone of an arm or a leg and the source's. A limb that is not
    /// mapped counts too. Empty if the two have no limb to compare.
    std::optional<double> worstLimbDegrees;

    bool mayFaceBackward = false;

    Warnings warnings() const;
};

MatchReport reportOnMatch(const Take& source, const Take& result, const JointMap& map);

} // namespace marey
