#pragma once

#include "core/mesh/mesh.h"
#include "core/scene/kind.h"

namespace marey {

/// A piece of scenery, centred on its position.
struct Prop {
    static constexpr Kind kind{"prop", QT_TRANSLATE_NOOP("Marey", "Prop")};
    static const ParamTable<Prop>& params();

    Shape shape = Shape::Box;
    Vec3 size = Vec3::Ones();
    Vec3 colour = Vec3(0.76, 0.72, 0.66);
    bool obstacle = false;

    void addTo(Evaluation& evaluation, const Object& object) const;
    bool operator==(const Prop&) const = default;
};

} // namespace marey
