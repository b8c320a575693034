#include "core/library/catalogue.h"

#include "core/library/examples.h"
#include "core/scene/kinds/swarm_presets.h"
#include "core/skeleton/walker.h"

namespace marey {

namespace {

/// The ground that the user looks at, to the nearest 10 cm, raised by `height`.
Vec3 spotFor(const Outlook& outlook, double height) {
    const Vec3 round = (10 * outlook.ground).array().round() / 10;
    return {round.x(), outlook.ground.y() + height, round.z()};
}

Object makeWalker(const Scene& scene, const Outlook& outlook) {
    const int strides = std::clamp(roundToInt(std::ceil(scene.settings.endTime())), 1, 600);
    Object walker = characterObject(Tr::tr("Walker"), walkingTake(strides, 8, 24));
    walker.placement.position = spotFor(outlook, 0) + countOf(scene.characters()) * Vec3::UnitX();
    return walker;
}

Object makeCamera(const Scene& /*scene*/, const Outlook& outlook) {
    return cameraAt(outlook.view);
}

template <LightType Type>
Object makeLight(const Scene& /*scene*/, const Outlook& outlook) {
    constexpr bool directional = Type == LightType::Directional;
    return {.name = Tr::tr("Light"),
            .placement = {spotFor(outlook, directional ? 2.4 : 2.6)},
            .data = Light{.type = Type, .intensity = directional ? 1.0 : 5.0}};
}

template <Shape Form>
Object makeProp(const Scene& /*scene*/, const Outlook& outlook) {
    const std::map<Shape, Vec3> sizes{{Shape::Plane, {4, 1, 4}},
                                      {Shape::Stairs, {1.6, 0.68, 1.2}},
                                      {Shape::Ramp, {1.6, 0.5, 3}},
                                      {Shape::Doorway, {4, 3, 0.2}}};
    const Vec3 size = sizes.contains(Form) ? sizes.at(Form) : Vec3::Ones();
    const ParamSpecs specs = specsOf<Prop>();
    return {.name = translated(choiceFor(Form, specs.front().choices).label),
            .placement = {spotFor(outlook, Form == Shape::Plane ? 0 : size.y() / 2)},
            .data = Prop{.shape = Form, .size = size}};
}

Object makeMarker(const Scene& /*scene*/, const Outlook& outlook) {
    return {.name = Tr::tr("Marker"), .placement = {outlook.view.target}, .data = Marker{}};
}

Object makeGroup(const Scene& /*scene*/, const Outlook& outlook) {
    return {.name = Tr::tr("Group"), .placement = {spotFor(outlook, 0)}, .data = Group{}};
}

Object makeEnvironment(const Scene& /*scene*/, const Outlook& /*outlook*/) {
    return {.name = translated(Environment::kind.label), .data = Environment{}};
}

Object makeZone(const Scene& /*scene*/, const Outlook& outlook) {
    return {.name = Tr::tr("Zone"), .placement = {outlook.view.target}, .data = Zone{}};
}

template <class Data>
Object makeGate(const Scene& /*scene*/, const Outlook& outlook) {
    return {.name = translated(Data::kind.label), .placement = {spotFor(outlook, Data{}.size.y() / 2)}, .data = Data{}};
}

template <int Sign>
Object makeAttractor(const Scene& /*scene*/, const Outlook& outlook) {
    return {.name = Sign > 0 ? Tr::tr("Attractor") : Tr::tr("Repeller"),
            .placement = {outlook.view.target},
            .data = Sign > 0 ? Attractor{} : Attractor{.strength = -2, .radius = 6}};
}

template <bool Walking>
Object makeSwarm(const Scene& /*scene*/, const Outlook& outlook) {
    Object swarm = presetSwarm(Walking ? "crowd" : "birds");
    swarm.name = Walking ? Tr::tr("Crowd") : swarm.name;
    swarm.placement.position += spotFor(outlook, 0);
    return swarm;
}

Scene birdsExample() {
    return addObject({.settings = {.frames = 480}}, presetSwarm("birds"));
}

Scene walkExample() {
    return addObject({}, makeWalker({}, {}));
}

} // namespace

std::span<const Addable> addables() {
    static const std::vector<Addable> list{
        {"character", QT_TRANSLATE_NOOP("Marey", "&Walking Character"), Character::kind.key, makeWalker},
        {"camera", QT_TRANSLATE_NOOP("Marey", "&Camera"), Camera::kind.key, makeCamera},
        {"marker", QT_TRANSLATE_NOOP("Marey", "&Marker"), Marker::kind.key, makeMarker},
        {"group", QT_TRANSLATE_NOOP("Marey", "Empty &Group"), Group::kind.key, makeGroup},
        {"swarm", QT_TRANSLATE_NOOP("Marey", "Sw&arm"), Swarm::kind.key, makeSwarm<false>},
        {"crowd", QT_TRANSLATE_NOOP("Marey", "Cr&owd"), Swarm::kind.key, makeSwarm<true>},
        {"zone", QT_TRANSLATE_NOOP("Marey", "&Zone"), Zone::kind.key, makeZone},
        {"attractor", QT_TRANSLATE_NOOP("Marey", "A&ttractor"), Attractor::kind.key, makeAttractor<1>},
        {"repeller", QT_TRANSLATE_NOOP("Marey", "&Repeller"), Attractor::kind.key, makeAttractor<-1>},
        {"source", QT_TRANSLATE_NOOP("Marey", "Source"), Source::kind.key, makeGate<Source>},
        {"sink", QT_TRANSLATE_NOOP("Marey", "Sink"), Sink::kind.key, makeGate<Sink>},
        {"directional", QT_TRANSLATE_NOOP("Marey", "&Directional Light"), Light::kind.key,
         makeLight<LightType::Directional>},
        {"spot", QT_TRANSLATE_NOOP("Marey", "&Spot Light"), Light::kind.key, makeLight<LightType::Spot>},
        {"point", QT_TRANSLATE_NOOP("Marey", "&Point Light"), Light::kind.key, makeLight<LightType::Point>},
        {"environment", Environment::kind.label, Environment::kind.key, makeEnvironment},
        {"box", QT_TRANSLATE_NOOP("Marey", "&Box"), Prop::kind.key, makeProp<Shape::Box>},
        {"sphere", QT_TRANSLATE_NOOP("Marey", "Sp&here"), Prop::kind.key, makeProp<Shape::Sphere>},
        {"cylinder", QT_TRANSLATE_NOOP("Marey", "C&ylinder"), Prop::kind.key, makeProp<Shape::Cylinder>},
        {"plane", QT_TRANSLATE_NOOP("Marey", "P&lane"), Prop::kind.key, makeProp<Shape::Plane>},
        {"stairs", QT_TRANSLATE_NOOP("Marey", "Sta&irs"), Prop::kind.key, makeProp<Shape::Stairs>},
        {"ramp", QT_TRANSLATE_NOOP("Marey", "Ramp"), Prop::kind.key, makeProp<Shape::Ramp>},
        {"doorway", QT_TRANSLATE_NOOP("Marey", "Wall with a Doorway"), Prop::kind.key, makeProp<Shape::Doorway>},
    };
    return list;
}

std::span<const Example> examples() {
    static const std::vector<Example> list{
        {"gate", QT_TRANSLATE_NOOP("Marey", "The Gate"), gateExample},
        {"square", QT_TRANSLATE_NOOP("Marey", "Town Square"), squareExample},
        {"walk", QT_TRANSLATE_NOOP("Marey", "Walk"), walkExample},
        {"fly-through", QT_TRANSLATE_NOOP("Marey", "Fly-Through"), flyThroughExample},
        {"birds", QT_TRANSLATE_NOOP("Marey", "Birds"), birdsExample}};
    return list;
}

Scene exampleScene(const QString& key) {
    QStringList keys;
    for (const Example& example : examples()) {
        if (key == example.key)
            return example.make();
        keys << example.key;
    }
    throw Error(Tr::tr("There is no example called “%1”. The examples are: %2.").arg(key, keys.join(", ")));
}

Object cameraAt(const Orbit& view) {
    const Viewpoint viewpoint = view.perspective();
    return {.name = Tr::tr("Camera"),
            .placement = {viewpoint.position, {-view.pitch, view.yaw, 0}},
            .data = Camera{.focalLength = std::round(focalLengthFor(viewpoint.verticalFov, Camera{}.sensorHeight))}};
}

Object suitedTo(Object object, const Scene& scene, std::span<const NodeRef> selection) {
    for (const NodeRef node : selection) {
        if (isSwarm(scene.at(node.object)))
            assignStaticValues(object, {{appliesToSpec().key, NodeRef{node.object}}});
        else if (auto* attractor = std::get_if<Attractor>(&object.data); attractor && node.node != objectNode)
            attractor->target = node;
    }
    return object;
}

} // namespace marey
