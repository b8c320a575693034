#pragma once

#include "core/scene/kinds/kind.h"

namespace marey {

/// A piece of scenery.
struct Prop {
    static constexpr Kind kind{"prop", QT_TRANSLATE_NOOP("Marey", "Prop")};
    static const ParamTable<Prop>& params();

    Shape shape = Shape::Box;
    Vec3 size = Vec3::Ones();
    Vec3 colour = Vec3(0.76, 0.72, 0.66);
    bool obstacle = false;
    bool centred = true;
    /// Shown in place of the shape, unless it is empty.
    Shared<Model> imported{};
    /// Of stairs; at 0, as many as make each about 17 cm high.
    int steps = 0;
    /// Of a doorway, in metres.
    double doorWidth = 1;
    double doorHeight = 2.1;
    double opacity = 1;
    /// Degrees; at 0, an imported model keeps its own normals.
    double smoothing = 0;
    /// A camera. If it is set, the prop's texture lies behind all that this camera sees, and the prop is not drawn.
    NodeRef behind{};

    /// Its imported model, or its shape as one.
    Shared<Model> model() const;

    /// Whether it is only a picture, on which nobody walks.
    bool isReference() const;

    /// From that model's space to the object's.
    Affine modelToObject() const;

    /// The middle of its bounds, in the object's space.
    Vec3 centre() const { return modelToObject() * model()->bounds().center(); }

    void forEachArray(const ArrayVisitor& visit) const { visitArrays(*imported, visit); }

    bool operator==(const Prop&) const = default;
};

/// An upright plane, 2 m high, that shows an image file's bytes unlit. Its aspect is its width for a height of 1.
Object propOfPicture(const QString& name, const QByteArray& bytes, double aspect, bool seeThrough);

/// A prop that shows a model, where and as large as the model's file has it.
Object propOfModel(const Shared<Model>& model);

} // namespace marey
