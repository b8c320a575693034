#pragma once

#include "core/scene/scene.h"

namespace marey {

/// The object with each reference among its parameters replaced by what `replace` makes of it.
Object withReferencesMapped(Object object, const std::function<NodeRef(NodeRef)>& replace);

/// What an object's parameters refer to.
std::vector<NodeRef> referencesOf(const Object& object);

/// Clears references to objects that are gone; one to a lost joint falls back to its object.
Scene withoutDanglingReferences(Scene scene);

/// Throws if a reference leads nowhere, or if cameras aim at or follow each other in a circle or in too long a chain.
void checkReferences(const Scene& scene);

} // namespace marey
