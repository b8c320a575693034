#include "core/scene/kinds/prop.h"

#include "core/scene/object.h"

namespace marey {

const ParamTable<Prop>& Prop::params() {
    static const ParamTable<Prop> table{
        param(&Prop::shape,
              {.key = "shape",
               .label = QT_TRANSLATE_NOOP("Marey", "Shape"),
               .help = QT_TRANSLATE_NOOP("Marey", "A cylinder stands along Y, and a plane faces up. For an imported "
                                                  "model, it is only the shape that boids avoid."),
               .choices = {{"box", QT_TRANSLATE_NOOP("Marey", "Box")},
                           {"sphere", QT_TRANSLATE_NOOP("Marey", "Sphere")},
                           {"cylinder", QT_TRANSLATE_NOOP("Marey", "Cylinder")},
                           {"plane", QT_TRANSLATE_NOOP("Marey", "Plane")}},
               .keyable = true}),
        param(&Prop::size, {.key = "size",
                            .label = QT_TRANSLATE_NOOP("Marey", "Size"),
                            .help = QT_TRANSLATE_NOOP("Marey", "Its whole width, height and depth."),
                            .unit = "m",
                            .min = 1e-3,
                            .max = 1e5,
                            .keyable = true}),
        param(&Prop::colour, {.key = "colour",
                              .label = QT_TRANSLATE_NOOP("Marey", "Colour"),
                              .help = QT_TRANSLATE_NOOP("Marey", "The colour of its surface."),
                              .min = 0,
                              .max = 1,
                              .keyable = true,
                              .type = ParamType::Colour}),
        param(&Prop::obstacle, {.key = "obstacle",
                                .label = QT_TRANSLATE_NOOP("Marey", "Obstacle"),
                                .help = QT_TRANSLATE_NOOP("Marey", "Boids of every swarm steer round it."),
                                .keyable = true}),
        param(
            &Prop::centred,
            {.key = "centred",
             .label = QT_TRANSLATE_NOOP("Marey", "Centred"),
             .help = QT_TRANSLATE_NOOP(
                 "Marey", "An imported model stands with its middle on the position, and not with its own origin.")})};
    return table;
}

Object propOfModel(const Shared<Model>& model) {
    return {.name = model->name,
            .placement = {model->bounds().center().cwiseMax(-1e7).cwiseMin(1e7)},
            .data = Prop{.size = model->bounds().sizes().cwiseMax(1e-3).cwiseMin(1e5),
                         .colour = Vec3::Ones(),
                         .imported = model}};
}

const Shared<Model>& Prop::model() const {
    static const std::array shapes{
        modelOfMesh("box", shapeMesh(Shape::Box)), modelOfMesh("sphere", shapeMesh(Shape::Sphere)),
        modelOfMesh("cylinder", shapeMesh(Shape::Cylinder)), modelOfMesh("plane", shapeMesh(Shape::Plane))};

    return imported->empty() ? shapes[static_cast<std::size_t>(shape)] : imported;
}

Affine Prop::modelToObject() const {
    if (imported->empty())
        return Affine(Eigen::Scaling(size));
    const Box box = imported->bounds();
    return Eigen::Scaling(Vec3(size.cwiseQuotient(box.sizes().cwiseMax(1e-3)))) *
           Eigen::Translation3d(centred ? Vec3(-box.center()) : Vec3::Zero());
}

} // namespace marey
