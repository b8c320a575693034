#pragma once

#include "core/io/model/source_scene.h"

namespace marey {

/// Gives every animation a name of its own, which for one without is `standard`, and marks the borrowed ones.
void nameAnimations(SourceScene& source, const QString& standard);

/// A forearm or a shin that ends its chain gets a tip, as far from it as it is from its parent, so that the limb has an
/// end.
void addLimbTips(SourceScene& source);

} // namespace marey
