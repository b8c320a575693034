#pragma once

#include "core/skeleton/skeleton.h"

namespace marey {

/// What a joint's name says about it.
struct NameHint {
    /// 0 for the left, 1 for the right, or -1. A side counts only if the skeleton has the other one too, so that
    /// "lowerback" and "root" have none.
    int side = -1;
    /// Its namesake on the other side, or itself.
    int twin = 0;
    /// In lower case, without side, digits and words such as "joint".
    QString stem{};
};

std::vector<NameHint> nameHintsOf(const Skeleton& skeleton);

/// Whether a stem is what a head or a joint of a limb is usually called.
bool isNameOf(BodyPart part, const QString& stem);

/// A name in lower case, without its namespace, punctuation and spaces.
QString plainJointName(const QString& name);

} // namespace marey
