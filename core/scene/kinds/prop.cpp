#include "core/scene/kinds/prop.h"

#include "core/base/memo.h"
#include "core/mesh/architecture.h"
#include "core/mesh/normals.h"
#include "core/scene/scene.h"

namespace marey {

namespace {

constexpr int mostStairSteps = 200;

ParamSpec doorRow(const char* key, const char* label) {
    return {.key = key,
            .label = label,
            .help = QT_TRANSLATE_NOOP("Marey", "The opening keeps its size when the wall changes, as far as it fits."),
            .unit = "m",
            .min = 0.01,
            .max = 1e5,
            .shownWith = "shape",
            .shownFor = "doorway"};
}

const RowEffects behindEffects{[](RowChange& change) {
    const Prop& prop = std::get<Prop>(change.object.data);
    if (!prop.behind)
        return;
    cameraOf(change.scene.at(prop.behind.object));
    if (prop.imported->empty() || prop.imported->parts.front().mesh->texture.isEmpty())
        throw Error(Tr::tr("“%1” has no picture to put behind a camera.").arg(change.object.name));
}};

Shared<Model> smoothedModel(const Shared<Model>& model, double degrees) {
    static Memo<std::pair<Shared<Model>, double>, Shared<Model>> made(64);
    return *made.get({model, degrees}, [&] {
        Model smooth = *model;
        for (ModelPart& part : smooth.parts)
            part.mesh = withSmoothNormals(*part.mesh, degrees);
        return std::make_shared<const Shared<Model>>(std::move(smooth));
    });
}

} // namespace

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
                           {"plane", QT_TRANSLATE_NOOP("Marey", "Plane")},
                           {"stairs", QT_TRANSLATE_NOOP("Marey", "Stairs")},
                           {"ramp", QT_TRANSLATE_NOOP("Marey", "Ramp")},
                           {"doorway", QT_TRANSLATE_NOOP("Marey", "Doorway")}},
               .keyable = true}),
        param(&Prop::size, {.key = "size",
                            .label = QT_TRANSLATE_NOOP("Marey", "Size"),
                            .help = QT_TRANSLATE_NOOP("Marey", "Its whole width, height and depth."),
                            .unit = "m",
                            .min = 1e-3,
                            .max = 1e5,
                            .keyable = true}),
        param(&Prop::steps,
              {.key = "steps",
               .label = QT_TRANSLATE_NOOP("Marey", "Steps"),
               .help = QT_TRANSLATE_NOOP("Marey", "At 0, there are as many as make each about 17 cm high."),
               .min = 0,
               .max = mostStairSteps,
               .step = 1,
               .shownWith = "shape",
               .shownFor = "stairs"}),
        param(&Prop::doorWidth, doorRow("door_width", QT_TRANSLATE_NOOP("Marey", "Door width"))),
        param(&Prop::doorHeight, doorRow("door_height", QT_TRANSLATE_NOOP("Marey", "Door height"))),
        param(&Prop::colour, {.key = "colour",
                              .label = QT_TRANSLATE_NOOP("Marey", "Colour"),
                              .help = QT_TRANSLATE_NOOP("Marey", "The colour of its surface."),
                              .min = 0,
                              .max = 1,
                              .keyable = true,
                              .type = ParamType::Colour}),
        param(&Prop::opacity, {.key = "opacity",
                               .label = QT_TRANSLATE_NOOP("Marey", "Opacity"),
                               .help = QT_TRANSLATE_NOOP("Marey", "Below 1, what lies behind it shows through."),
                               .min = 0,
                               .max = 1,
                               .step = 0.05,
                               .keyable = true}),
        param(&Prop::smoothing,
              {.key = "smoothing",
               .label = QT_TRANSLATE_NOOP("Marey", "Smooth up to"),
               .help = QT_TRANSLATE_NOOP(
                   "Marey",
                   "An imported model looks round where its faces bend by less. At 0, it is shaded as its file says."),
               .unit = "°",
               .min = 0,
               .max = 180,
               .step = 5}),
        param(&Prop::behind, {.key = "behind",
                              .label = QT_TRANSLATE_NOOP("Marey", "Behind camera"),
                              .help = QT_TRANSLATE_NOOP(
                                  "Marey", "Its picture fills the background of this camera, and is not in the scene."),
                              .choices = {{"camera", QT_TRANSLATE_NOOP("Marey", "Camera")}},
                              .link = Link::Shows,
                              .effects = &behindEffects}),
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

Object propOfPicture(const QString& name, const QByteArray& bytes, double aspect, bool seeThrough) {
    constexpr double height = 2;
    Mesh mesh = shapeMesh(Shape::Plane)
                    ->moved(composeTransform({0, height / 2, 0}, axisRotation(0, 90), {height * aspect, 1, height}));
    mesh.texture = bytes;
    mesh.wraps.fill(Wrap::Clamp);
    mesh.seeThrough = seeThrough;
    mesh.unlit = true;
    return propOfModel(modelOfMesh(name, mesh));
}

Object propOfModel(const Shared<Model>& model) {
    return {.name = model->name,
            .placement = {model->bounds().center().cwiseMax(-1e7).cwiseMin(1e7)},
            .data = Prop{.size = model->bounds().sizes().cwiseMax(1e-3).cwiseMin(1e5),
                         .colour = Vec3::Ones(),
                         .imported = model}};
}

Shared<Model> Prop::model() const {
    static const std::array shapes{
        modelOfMesh("box", shapeMesh(Shape::Box)), modelOfMesh("sphere", shapeMesh(Shape::Sphere)),
        modelOfMesh("cylinder", shapeMesh(Shape::Cylinder)), modelOfMesh("plane", shapeMesh(Shape::Plane))};
    static const Shared<Model> ramp = modelOfMesh("ramp", rampMesh());
    // The renderer knows a mesh by its address, so equal ones must be the same.
    static Memo<std::pair<int, Vec2>, Shared<Model>> built(512);
    if (!imported->empty())
        return smoothing > 0 ? smoothedModel(imported, smoothing) : imported;
    if (shape != Shape::Stairs && shape != Shape::Doorway)
        return shape == Shape::Ramp ? ramp : shapes[static_cast<std::size_t>(shape)];
    constexpr double usualRiser = 0.17;
    const bool stairs = shape == Shape::Stairs;
    const int count = !stairs     ? 0
                      : steps > 0 ? steps
                                  : std::clamp(roundToInt(size.y() / usualRiser), 1, mostStairSteps);
    const Vec2 opening = stairs ? Vec2(0, 0) : Vec2(Vec2(doorWidth / size.x(), doorHeight / size.y()).cwiseMin(0.98));
    return *built.get({count, opening}, [&] {
        return std::make_shared<const Shared<Model>>(stairs ? modelOfMesh("stairs", stairsMesh(count))
                                                            : modelOfMesh("doorway", doorwayMesh(opening)));
    });
}

bool Prop::isReference() const {
    const std::vector<ModelPart>& parts = imported->parts;
    return behind || (parts.size() == 1 && parts[0].mesh->unlit && parts[0].mesh->indices.size() == 6);
}

Affine Prop::modelToObject() const {
    if (imported->empty())
        return Affine(Eigen::Scaling(size));
    const Box box = imported->bounds();
    return Eigen::Scaling(Vec3(size.cwiseQuotient(box.sizes().cwiseMax(1e-3)))) *
           Eigen::Translation3d(centred ? Vec3(-box.center()) : Vec3::Zero());
}

} // namespace marey
