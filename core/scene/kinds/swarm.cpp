#include "core/scene/kinds/swarm.h"

#include "core/scene/dependencies.h"
#include "core/scene/kinds/swarm_presets.h"
#include "core/scene/scene.h"

namespace marey {

namespace {

Vec3 vectorOf(Direction direction) {
    return Vec3::Unit(static_cast<int>(direction) / 2) * (static_cast<int>(direction) % 2 == 0 ? 1 : -1);
}

Swarm& swarmIn(RowChange& change) {
    return std::get<Swarm>(change.object.data);
}

/// Another built-in model has other parts, so it brings its own motion.
const RowEffects modelEffects{[](RowChange& change) {
    Swarm& swarm = swarmIn(change);
    if (swarm.model == Creature::Imported && swarm.imported->empty())
        throw Error(Tr::tr("This swarm has no imported model yet."));
    if (swarm.model != change.before.as<Swarm>()->model && swarm.model != Creature::Imported)
        swarm.motion = presetSwarm(presetNameFor(change.object)).as<Swarm>()->motion;
}};

/// A swarm that is given a gait becomes a crowd, or its people would fly.
const RowEffects gaitEffects{[](RowChange& change) {
    const Swarm& swarm = swarmIn(change);
    if (swarm.model != Creature::Walker && swarm != *change.before.as<Swarm>() &&
        (swarm.walk || swarm.idle || swarm.run || swarm.wears))
        change.object = withPreset(change.object, presetSwarm("crowd"));
}};

const RowEffects endEffects{
    [](RowChange& change) { swarmIn(change).flight.spansScene = false; },
    [](const Scene& scene, const Object& swarm) { return Value(flightParamsOf(scene, swarm).endTime); }};

/// The flight goes on ending when it did.
const RowEffects spanEffects{
    [](RowChange& change) { swarmIn(change).flight.endTime = flightParamsOf(change.scene, change.before).endTime; }};

void renameState(RowChange& change, const QString& old, const QString& name) {
    Swarm& swarm = swarmIn(change);
    const auto follow = [&](QString& named) { named = named == old ? name : named; };
    std::ranges::for_each(swarm.directions.transitions, follow, &Transition::from);
    std::ranges::for_each(swarm.directions.transitions, follow, &Transition::to);
    std::ranges::for_each(swarm.clips, follow, &CrowdClip::state);
    std::ranges::for_each(swarm.motion, follow, &MotionChannel::state);
    for (const Shared<Object>& other : change.scene.objects) {
        if (other->as<Source>() && servesSwarm(*other, change.object.id)) {
            Object source = change.edited.at(other->id);
            follow(std::get<Source>(source.data).state);
            change.edited.replace(std::move(source));
        }
    }
}

/// What names a state that is renamed follows it, and the transitions of one that is removed go.
const RowEffects stateEffects{[](RowChange& change) {
    const std::vector<BoidState>& old = change.before.as<Swarm>()->directions.states;
    Directions& now = swarmIn(change).directions;
    for (std::size_t place = 0; place < old.size(); ++place) {
        const QString& name = old[place].name;
        if (now.findState(name))
            continue;
        if (old.size() == now.states.size())
            renameState(change, name, now.states[place].name);
        else
            std::erase_if(now.transitions, [&](const Transition& one) { return one.from == name || one.to == name; });
    }
}};

/// The solver's rows, with the effects that they have within a scene.
ParamTable<Swarm> flightRows() {
    const std::map<std::string_view, const RowEffects*> effects{
        {"end_time", &endEffects}, {"spans_scene", &spanEffects}, {"states", &stateEffects}};
    ParamTable<Swarm> rows;
    for (const Param<FlightParams>& row : FlightParams::params())
        rows.push_back(liftedRow<Swarm>(row, [](auto& swarm) -> auto& { return swarm.flight; }));
    for (const Param<Directions>& row : Directions::params())
        rows.push_back(liftedRow<Swarm>(row, [](auto& swarm) -> auto& { return swarm.directions; }));
    for (Param<Swarm>& row : rows)
        if (effects.contains(row.spec.key))
            row.spec.effects = effects.at(row.spec.key);
    return rows;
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
                                              {"pigeon", QT_TRANSLATE_NOOP("Marey", "Pigeon")},
                                              {"walker", QT_TRANSLATE_NOOP("Marey", "Walker")},
                                              {"imported", QT_TRANSLATE_NOOP("Marey", "Imported")}},
                                  .tab = tabs::flock,
                                  .effects = &modelEffects}),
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
               .tab = tabs::crowd,
               .effects = &gaitEffects}),
        param(&Swarm::idle, {.key = "idle",
                             .label = QT_TRANSLATE_NOOP("Marey", "Idle"),
                             .help = QT_TRANSLATE_NOOP("Marey", "The character whose take they play while they stand."),
                             .choices = characters,
                             .tab = tabs::crowd,
                             .effects = &gaitEffects}),
        param(&Swarm::run, {.key = "run",
                            .label = QT_TRANSLATE_NOOP("Marey", "Run"),
                            .help = QT_TRANSLATE_NOOP("Marey", "The character whose take they change to at speed."),
                            .choices = characters,
                            .tab = tabs::crowd,
                            .effects = &gaitEffects}),
        param(
            &Swarm::wears,
            {.key = "wears",
             .label = QT_TRANSLATE_NOOP("Marey", "Wears"),
             .help = QT_TRANSLATE_NOOP(
                 "Marey", "The character whose skin the walkers wear; with Nothing, that of the walk, or a mannequin."),
             .choices = characters,
             .tab = tabs::crowd,
             .effects = &gaitEffects}),
        param(&Swarm::cast, {.key = "cast",
                             .label = QT_TRANSLATE_NOOP("Marey", "Further skins"),
                             .help = QT_TRANSLATE_NOOP("Marey", "Each walker wears one of these, or the first."),
                             .tab = tabs::crowd,
                             .mostItems = 32}),
        param(&Swarm::clips,
              {.key = "clips",
               .label = QT_TRANSLATE_NOOP("Marey", "Further takes"),
               .help = QT_TRANSLATE_NOOP(
                   "Marey", "Each walker keeps to one of those that there are for its state and its pace."),
               .tab = tabs::crowd,
               .mostItems = 64}),
        param(&Swarm::lookAt, {.key = "look_at",
                               .label = QT_TRANSLATE_NOOP("Marey", "Look at"),
                               .help = QT_TRANSLATE_NOOP("Marey", "What the walkers turn their heads to."),
                               .tab = tabs::crowd,
                               .link = Link::Shows}),
        param(&Swarm::plantsFeet,
              {.key = "plant_feet",
               .label = QT_TRANSLATE_NOOP("Marey", "Plant feet"),
               .help = QT_TRANSLATE_NOOP("Marey", "Each foot is held in a footprint. Otherwise the plain cycles play, "
                                                  "with no further takes, gestures or looking."),
               .tab = tabs::crowd}),
        param(&Swarm::showsStates,
              {.key = "show_states",
               .label = QT_TRANSLATE_NOOP("Marey", "Show states"),
               .help = QT_TRANSLATE_NOOP("Marey", "In the viewport, each boid has the colour of its state."),
               .tab = tabs::states}),
        param(&Swarm::showsGround,
              {.key = "show_ground",
               .label = QT_TRANSLATE_NOOP("Marey", "Show walkable ground"),
               .help = QT_TRANSLATE_NOOP("Marey", "The viewport shows where solid bodies can stand."),
               .tab = tabs::space}),
        param(&Swarm::boids, {.key = "boids",
                              .label = QT_TRANSLATE_NOOP("Marey", "Single boids"),
                              .help = QT_TRANSLATE_NOOP("Marey", "What has been changed of single boids."),
                              .hidden = true,
                              .mostItems = 10000}),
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
        ParamTable<Swarm> rows = flightRows();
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
    for (const SharedArray<BoidStatus>& statuses : frozen->statuses)
        visit(statuses->data(), statuses->size());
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

bool isSwarm(const Object& object) {
    return std::holds_alternative<Swarm>(object.data);
}

bool isFrozen(const Object& object) {
    return isSwarm(object) && !object.as<Swarm>()->frozen->poses.empty();
}

bool needsBake(const Object& object) {
    return isSwarm(object) && !isFrozen(object);
}

FlightParams flightParamsOf(const Scene& scene, const Object& swarm) {
    FlightParams params = std::get<Swarm>(swarm.data).flight;
    if (params.spansScene)
        params.endTime = scene.settings.timeOf(scene.settings.frames);
    return params;
}

void Swarm::check(const Scene& scene, const Object& swarm) const {
    FlightParams params = flightParamsOf(scene, swarm);
    // Keyed speeds may cross; the solver then lets the most speed win.
    if (swarm.tracks.contains({objectNode, "min_speed"}) || swarm.tracks.contains({objectNode, "max_speed"}))
        params.minSpeed = 0;
    checkFlightParams(params);
    checkKind(scene, terrain, Prop::kind);
    for (const NodeRef gait : {walk, idle, run, wears})
        checkKind(scene, gait, Character::kind);
    for (const CastMember& member : cast)
        checkKind(scene, member.character, Character::kind);
    for (const CrowdClip& clip : clips)
        checkKind(scene, clip.character, Character::kind);
    checkDirections(directions);
}

BoidEdit Swarm::editOf(int boid) const {
    const auto found = std::ranges::find(boids, boid, &BoidEdit::boid);
    return found == boids.end() ? BoidEdit{.boid = boid} : *found;
}

Directions directionsOf(const Object& swarm) {
    const auto& data = std::get<Swarm>(swarm.data);
    const bool lands = data.flight.landing || data.flight.startLanded || swarm.tracks.contains({objectNode, "landing"});
    return withImpliedStates(data.directions, data.flight, lands);
}

bool mayLand(const Object& swarm) {
    return !std::get<Swarm>(swarm.data).flight.planar &&
           std::ranges::any_of(directionsOf(swarm).states, &BoidState::grounded);
}

Object withImportedModel(Object swarm, const Shared<Model>& model) {
    auto& data = std::get<Swarm>(swarm.data);
    data.imported = model;
    data.model = Creature::Imported;
    data.colour = Vec3::Ones();
    return swarm;
}

} // namespace marey
