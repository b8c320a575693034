#pragma once

#include "core/mesh/creatures.h"
#include "core/scene/kinds/kind.h"
#include "core/swarm/body/motion.h"
#include "core/swarm/solver/flight.h"
#include "core/swarm/solver/flight_params.h"

namespace marey {

enum class Direction : std::uint8_t { PlusX, MinusX, PlusY, MinusY, PlusZ, MinusZ };

/// A flock of boids. They are its nodes, and they fly in scene space; its placement puts its start and its bounds.
struct Swarm {
    static constexpr Kind kind{"swarm", QT_TRANSLATE_NOOP("Marey", "Swarm")};
    /// The flight's rows, and these.
    static const ParamTable<Swarm>& params();

    FlightParams flight{};
    Creature model = Creature::Bird;
    double size = 0.4;
    Vec3 colour = Vec3(0.95, 0.95, 0.97);
    Direction faces = Direction::PlusX;
    Direction up = Direction::PlusY;
    Interpolation tweener = Interpolation::CatmullRom;

    double sizeVariation = 0;
    double colourVariation = 0;
    NodeRef terrain{};
    NodeRef walk{};
    NodeRef idle{};
    NodeRef run{};
    std::vector<MotionChannel> motion{};
    /// The boids' looks while `model` is Imported.
    Shared<Model> imported{};
    /// Has poses while the flight is stored, and no longer solved.
    Shared<Flight> frozen{};

    int nodeCount() const { return frozen->poses.empty() ? flight.count : frozen->boidCount(); }

    void forEachArray(const ArrayVisitor& visit) const;

    /// Turns the model so that it faces +X with +Y up.
    Mat3 modelToBoid() const;

    void addTo(Evaluation& evaluation, const Object& object) const;
    bool operator==(const Swarm&) const = default;
};

struct Scene;

bool isSwarm(const Object& object);
bool isFrozen(const Object& object);

/// The swarm's flight parameters without their keys, with the end time that is in force.
FlightParams flightParamsOf(const Scene& scene, const Object& swarm);

/// Throws if the swarm's parameters contradict each other, or its bake would be too large.
void checkSwarm(const Scene& scene, const Object& swarm);

/// The frozen flight, or the baked one that shows at a time; without poses while nothing is baked.
Flight flightAt(const Scene& scene, const Object& swarm, double time);
/// Sets one of a swarm's parameters, and those that must follow it.
void setSwarmValue(Object& swarm, const QString& key, const Value& value);
/// The swarm with an imported model as its boids' looks.
Object withImportedModel(Object swarm, const Shared<Model>& model);
/// The frozen or baked flock at a time; empty while nothing is baked. It points into the scene.
std::optional<FlockPose> flockAt(const Scene& scene, const Object& swarm, double time);

/// The times of the flock's keys, as far as there are any.
SharedArray<double> flockKeyTimes(const Scene& scene, const Object& swarm);

} // namespace marey
