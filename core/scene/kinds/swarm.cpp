#include "core/scene/kinds/swarm.h"

#include "core/evaluate/bodies.h"
#include "core/evaluate/evaluate.h"
#include "core/library/presets.h"
#include "core/scene/kinds/zone.h"

namespace marey {

namespace {

Vec3 vectorOf(Direction direction) {
    return Vec3::Unit(static_cast<int>(direction) / 2) * (static_cast<int>(direction) % 2 == 0 ? 1 : -1);
}

ParamTable<Swarm> lookRows() {
    const std::vector<Choice> directions{{"+x", "+X"}, {"-x", "−X"}, {"+y", "+Y"},
                                         {"-y", "−Y"}, {"+z", "+Z"}, {"-z", "−Z"}};
    return {param(&Swarm::model, {.key = "model",
                                  .label = QT_TRANSLATE_NOOP("Marey", "Model"),
                                  .help = QT_TRANSLATE_NOOP("Marey", "What each boid looks like."),
                                  .choices = {{"bird", QT_TRANSLATE_NOOP("Marey", "Bird")},
                                              {"fish", QT_TRANSLATE_NOOP("Marey", "Fish")},
                                              {"insect", QT_TRANSLATE_NOOP("Marey", "Insect")},
                                              {"car", QT_TRANSLATE_NOOP("Marey", "Car")},
                                              {"helicopter", QT_TRANSLATE_NOOP("Marey", "Helicopter")},
                                              {"vtol", QT_TRANSLATE_NOOP("Marey", "VTOL jet")},
                                              {"walker", QT_TRANSLATE_NOOP("Marey", "Walker")},
                                              {"imported", QT_TRANSLATE_NOOP("Marey", "Imported")}},
                                  .tab = tabs::flock}),
            param(&Swarm::size, {.key = "size",
                                 .label = QT_TRANSLATE_NOOP("Marey", "Size"),
                                 .help = QT_TRANSLATE_NOOP("Marey", "A boid's length, or a walker's height."),
                                 .unit = "m",
                                 .min = 1e-3,
                                 .max = 1e3,
                                 .step = 0.05,
                                 .keyable = true,
                                 .tab = tabs::flock,
                                 .slider = {0.02, 2}}),
            param(&Swarm::colour, {.key = "colour",
                                   .label = QT_TRANSLATE_NOOP("Marey", "Colour"),
                                   .help = QT_TRANSLATE_NOOP("Marey", "The boids' colour."),
                                   .min = 0,
                                   .max = 1,
                                   .keyable = true,
                                   .tab = tabs::flock,
                                   .type = ParamType::Colour}),
            param(&Swarm::sizeVariation,
                  {.key = "size_variation",
                   .label = QT_TRANSLATE_NOOP("Marey", "Size variation"),
                   .help = QT_TRANSLATE_NOOP("Marey", "The share by which a boid may be smaller or larger."),
                   .unit = "×",
                   .min = 0,
                   .max = 0.9,
                   .step = 0.05,
                   .tab = tabs::flock,
                   .slider = {0, 0.6}}),
            param(&Swarm::colourVariation,
                  {.key = "colour_variation",
                   .label = QT_TRANSLATE_NOOP("Marey", "Colour variation"),
                   .help = QT_TRANSLATE_NOOP("Marey", "The share of each boid's colour that is its own."),
                   .unit = "×",
                   .min = 0,
                   .max = 1,
                   .step = 0.05,
                   .tab = tabs::flock,
                   .slider = {0, 1}}),
            param(&Swarm::faces,
                  {.key = "default_orientation",
                   .label = QT_TRANSLATE_NOOP("Marey", "Model faces"),
                   .help = QT_TRANSLATE_NOOP(
                       "Marey", "The model's own axis that points the way it travels. The built-in ones face +X."),
                   .choices = directions,
                   .tab = tabs::attitude}),
            param(&Swarm::up, {.key = "default_up",
                               .label = QT_TRANSLATE_NOOP("Marey", "Model's up"),
                               .help = QT_TRANSLATE_NOOP(
                                   "Marey", "The model's own axis that points up. The built-in ones have +Y."),
                               .choices = directions,
                               .tab = tabs::attitude}),
            param(&Swarm::tweener, {.key = "tweener",
                                    .label = QT_TRANSLATE_NOOP("Marey", "Tweener"),
                                    .help = QT_TRANSLATE_NOOP("Marey", "How the keys are joined."),
                                    .choices = interpolationChoices(),
                                    .tab = tabs::time})};
}

ParamTable<Swarm> bodyRows() {
    const std::vector<Choice> characters{{Character::kind.key, Character::kind.label}};
    return {
        param(&Swarm::terrain,
              {.key = "terrain",
               .label = QT_TRANSLATE_NOOP("Marey", "Terrain"),
               .help = QT_TRANSLATE_NOOP("Marey", "A prop whose top a planar swarm keeps to. Boids tilt with its slope "
                                                  "as far as their pitching factor says."),
               .choices = {{Prop::kind.key, Prop::kind.label}},
               .tab = tabs::space}),
        param(&Swarm::walk,
              {.key = "walk",
               .label = QT_TRANSLATE_NOOP("Marey", "Walk"),
               .help = QT_TRANSLATE_NOOP(
                   "Marey", "The character whose take the walkers walk by; with Nothing, the built-in one."),
               .choices = characters,
               .tab = tabs::crowd}),
        param(&Swarm::idle, {.key = "idle",
                             .label = QT_TRANSLATE_NOOP("Marey", "Idle"),
                             .help = QT_TRANSLATE_NOOP("Marey", "The character whose take they play while they stand."),
                             .choices = characters,
                             .tab = tabs::crowd}),
        param(&Swarm::run, {.key = "run",
                            .label = QT_TRANSLATE_NOOP("Marey", "Run"),
                            .help = QT_TRANSLATE_NOOP("Marey", "The character whose take they change to at speed."),
                            .choices = characters,
                            .tab = tabs::crowd}),
        param(&Swarm::motion, {.key = "motion",
                               .label = QT_TRANSLATE_NOOP("Marey", "Motion"),
                               .help = QT_TRANSLATE_NOOP("Marey", "The channels of cyclic motion."),
                               .tab = tabs::motion})};
}

void checkKind(const Scene& scene, NodeRef ref, const Kind& wanted) {
    if (ref && std::string_view(kindOf(scene.at(ref.object)).key) != wanted.key)
        throw Error(Tr::tr("“%1” must be of the kind “%2” to serve here.")
                        .arg(scene.at(ref.object).name, translated(wanted.label)));
}

} // namespace

const ParamTable<Swarm>& Swarm::params() {
    static const ParamTable<Swarm> table = [] {
        ParamTable<Swarm> rows;
        for (const Param<FlightParams>& row : FlightParams::params())
            rows.push_back({row.spec, [&row](const Swarm& swarm) { return row.get(swarm.flight); },
                            [&row](Swarm& swarm, const Value& value) { row.set(swarm.flight, value); }});
        std::ranges::copy(lookRows(), std::back_inserter(rows));
        std::ranges::copy(bodyRows(), std::back_inserter(rows));
        return rows;
    }();
    return table;
}

void Swarm::forEachArray(const ArrayVisitor& visit) const {
    visitArrays(*imported, visit);
    for (const SharedArray<BoidKey>& pose : frozen->poses)
        visit(pose->data(), std::span(*pose).size_bytes());
}

Mat3 Swarm::modelToBoid() const {
    const Vec3 forward = vectorOf(faces);
    // A model that faces along its stated up keeps the next axis up, so that either can be changed first.
    const Vec3 top =
        forward.dot(vectorOf(up)) == 0 ? vectorOf(up) : Vec3(forward.y() == 0 ? Vec3::UnitY() : Vec3::UnitZ());
    Mat3 axes;
    axes << forward, top, forward.cross(top);
    return axes.transpose();
}

void Swarm::addTo(Evaluation& evaluation, const Object& object) const {
    const Affine world = evaluation.addObjectNode(object);
    Frame& frame = evaluation.frame();
    if (object.visible && flight.boundsStrength > 0)
        frame.lines.emplace_back(
            outlineOf(Shape::Box, world * Eigen::Scaling(flight.homeVolume()), withOpacity(colour, 0.16), {object.id}));
    if (object.visible || evaluation.options().boidNodes)
        FlockBodies(evaluation.scene(), object, evaluation.time(), isFrozen(object))
            .addTo(frame, object.visible, evaluation.options().boidNodes);
}

bool isSwarm(const Object& object) {
    return std::holds_alternative<Swarm>(object.data);
}

bool isFrozen(const Object& object) {
    return isSwarm(object) && !object.as<Swarm>()->frozen->poses.empty();
}

FlightParams flightParamsOf(const Scene& scene, const Object& swarm) {
    FlightParams params = std::get<Swarm>(swarm.data).flight;
    if (params.spansScene)
        params.endTime = scene.settings.timeOf(scene.settings.frames);
    return params;
}

void checkSwarm(const Scene& scene, const Object& swarm) {
    FlightParams params = flightParamsOf(scene, swarm);
    // Keyed speeds may cross; the solver then lets the most speed win.
    if (swarm.tracks.contains({objectNode, "min_speed"}) || swarm.tracks.contains({objectNode, "max_speed"}))
        params.minSpeed = 0;
    checkFlightParams(params);
    const auto& data = std::get<Swarm>(swarm.data);
    checkKind(scene, data.terrain, Prop::kind);
    for (const NodeRef gait : {data.walk, data.idle, data.run})
        checkKind(scene, gait, Character::kind);
    if (data.model == Creature::Walker)
        crowdGaits(scene, data);
}

std::optional<FlockPose> flockAt(const Scene& scene, const Object& swarm, double time) {
    const Interpolation tweener = std::get<Swarm>(swarm.data).tweener;
    if (isFrozen(swarm))
        return FlockPose(*swarm.as<Swarm>()->frozen, tweener, time);
    const Bake* bake = scene.bakes.find(swarm.id);
    if (!bake || bake->shownAt(time).poses.empty())
        return std::nullopt;
    return FlockPose(bake->shownAt(time), tweener, time);
}

SharedArray<double> flockKeyTimes(const Scene& scene, const Object& swarm) {
    if (isFrozen(swarm))
        return swarm.as<Swarm>()->frozen->times;
    const Bake* bake = scene.bakes.find(swarm.id);
    return bake ? bake->flight->times : SharedArray<double>();
}

Flight flightAt(const Scene& scene, const Object& swarm, double time) {
    if (isFrozen(swarm))
        return *swarm.as<Swarm>()->frozen;
    const Bake* bake = scene.bakes.find(swarm.id);
    return bake ? bake->shownAt(time) : Flight{};
}

void setSwarmValue(Object& swarm, const QString& key, const Value& value) {
    auto& data = std::get<Swarm>(swarm.data);
    const Creature before = data.model;
    assignStaticValues(swarm, {{key, value}});
    if (key == "end_time")
        data.flight.spansScene = false;
    // A swarm that is given a gait becomes a crowd, or its people would fly.
    if (QStringList{"walk", "idle", "run"}.contains(key) && value.toReference() && before != Creature::Walker) {
        swarm = withPreset(swarm, presetSwarm("crowd"));
        return;
    }
    if (data.model == Creature::Imported && data.imported->empty())
        throw Error(Tr::tr("This swarm has no imported model yet."));
    // Another built-in model has other parts, so it brings its own motion.

    if (data.model != before && data.model != Creature::Imported)
        data.motion = std::get<Swarm>(presetSwarm(presetNameFor(swarm)).data).motion;
}

Object withImportedModel(Object swarm, const Shared<Model>& model) {
    auto& data = std::get<Swarm>(swarm.data);
    data.imported = model;
    data.model = Creature::Imported;
    data.colour = Vec3::Ones();
    return swarm;
}

} // namespace marey
