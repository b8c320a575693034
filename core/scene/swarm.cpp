#include "core/scene/swarm.h"

#include "core/scene/evaluate.h"
#include "core/scene/zone.h"
#include "core/swarm/grid.h"

namespace marey {

namespace {

Vec3 vectorOf(Direction direction) {
    return Vec3::Unit(static_cast<int>(direction) / 2) * (static_cast<int>(direction) % 2 == 0 ? 1 : -1);
}

ParamTable<Swarm> lookRows() {
    const std::vector<Choice> directions{{"+x", "+X"}, {"-x", "−X"}, {"+y", "+Y"},
                                         {"-y", "−Y"}, {"+z", "+Z"}, {"-z", "−Z"}};
    return {
        param(&Swarm::model, {.key = "model",
                              .label = QT_TRANSLATE_NOOP("Marey", "Model"),
                              .help = QT_TRANSLATE_NOOP("Marey", "What each boid looks like."),
                              .choices = {{"bird", QT_TRANSLATE_NOOP("Marey", "Bird")},
                                          {"fish", QT_TRANSLATE_NOOP("Marey", "Fish")},
                                          {"insect", QT_TRANSLATE_NOOP("Marey", "Insect")}},
                              .tab = tabs::flock}),
        param(&Swarm::size, {.key = "size",
                             .label = QT_TRANSLATE_NOOP("Marey", "Size"),
                             .help = QT_TRANSLATE_NOOP("Marey", "A boid's length."),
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
        param(&Swarm::faces,
              {.key = "default_orientation",
               .label = QT_TRANSLATE_NOOP("Marey", "Model faces"),
               .help = QT_TRANSLATE_NOOP(
                   "Marey", "The model's own axis that points the way it travels. The built-in ones face +X."),
               .choices = directions,
               .tab = tabs::attitude}),
        param(&Swarm::up,
              {.key = "default_up",
               .label = QT_TRANSLATE_NOOP("Marey", "Model's up"),
               .help = QT_TRANSLATE_NOOP("Marey", "The model's own axis that points up. The built-in ones have +Y."),
               .choices = directions,
               .tab = tabs::attitude}),
        param(&Swarm::tweener, {.key = "tweener",
                                .label = QT_TRANSLATE_NOOP("Marey", "Tweener"),
                                .help = QT_TRANSLATE_NOOP("Marey", "How the keys are joined."),
                                .choices = interpolationChoices(),
                                .tab = tabs::time}),
        param(&Swarm::flightKey,
              {.key = keys::flight, .label = QT_TRANSLATE_NOOP("Marey", "Flight"), .keyable = true, .hidden = true})};
}

} // namespace

const ParamTable<Swarm>& Swarm::params() {
    static const ParamTable<Swarm> table = [] {
        ParamTable<Swarm> rows;
        for (const Param<FlightParams>& row : FlightParams::params())
            rows.push_back({row.spec, [&row](const Swarm& swarm) { return row.get(swarm.flight); },
                            [&row](Swarm& swarm, const QJsonValue& value) { row.set(swarm.flight, value); }});
        std::ranges::copy(lookRows(), std::back_inserter(rows));
        return rows;
    }();
    return table;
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
    const std::optional<FlockPose> flock = flockAt(evaluation.scene(), object, evaluation.time());
    if (!flock)
        return;
    const Swarm now = animated(*this, object, evaluation.time());
    const Eigen::Matrix3f toBoid = (now.size * modelToBoid()).cast<float>();
    Batch batch{creatureMesh(model), Layer::Solid, std::vector<Instance>(flock->size()), vectorOf(faces).cast<float>()};
    forEachRange(batch.instances.size(), [&](std::size_t first, std::size_t end) {
        for (auto boid = static_cast<int>(first); boid < static_cast<int>(end); ++boid) {
            const BoidKey key = (*flock)[boid];
            Instance& instance = batch.instances[boid];
            instance.transform << key.rotation() * toBoid, key.position;
            // Slightly different shades tell neighbours apart.
            instance.colour = withOpacity(now.colour * (1 - 0.03 * (boid % 7)), 1);
            instance.owner = {object.id, boid};
        }
    });
    if (evaluation.options().boidNodes)
        for (const Instance& instance : batch.instances)
            frame.nodes.push_back({instance.owner, "body", instance.world()});
    if (object.visible)
        frame.batches.push_back(std::move(batch));
}

bool isSwarm(const Object& object) {
    return std::holds_alternative<Swarm>(object.data);
}

bool isFrozen(const Object& object) {
    return !object.frozen->empty() && object.tracks.contains({objectNode, keys::flight});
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
}

std::optional<FlockPose> flockAt(const Scene& scene, const Object& swarm, double time) {
    const Interpolation tweener = std::get<Swarm>(swarm.data).tweener;
    if (isFrozen(swarm))
        return FlockPose(swarm.tracks.at({objectNode, keys::flight}), *swarm.frozen, tweener, time);
    const Bake* bake = scene.bakes.find(swarm.id);
    if (!bake || bake->shownAt(time).poses.empty())
        return std::nullopt;
    return FlockPose(bake->shownAt(time).schedule, bake->shownAt(time).poses, tweener, time);
}

SharedArray<double> flockKeyTimes(const Scene& scene, const Object& swarm) {
    if (isFrozen(swarm))
        return swarm.tracks.at({objectNode, keys::flight}).times;
    const Bake* bake = scene.bakes.find(swarm.id);
    return bake ? bake->flight->schedule.times : SharedArray<double>();
}

} // namespace marey
