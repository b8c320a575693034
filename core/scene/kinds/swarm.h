#pragma once

#include "core/mesh/creatures.h"
#include "core/scene/kinds/kind.h"
#include "core/scene/kinds/swarm_lists.h"
#include "core/swarm/body/motion.h"
#include "core/swarm/flight/directions.h"
#include "core/swarm/flight/flight.h"

namespace marey {

enum class Direction : std::uint8_t { PlusX, MinusX, PlusY, MinusY, PlusZ, MinusZ };

/// A flock of boids. They are its nodes, and they fly in scene space; its placement puts its start and its bounds.
struct Swarm {
    static constexpr Kind kind{"swarm", QT_TRANSLATE_NOOP("Marey", "Swarm")};
    /// The rows of the flight and of the directions, and these.
    static const ParamTable<Swarm>& params();

    FlightParams flight{};
    Directions directions{};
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
    NodeRef wears{};
    std::vector<CastMember> cast{};
    std::vector<CrowdClip> clips{};
    NodeRef lookAt{};
    bool plantsFeet = true;
    bool showsStates = false;
    bool showsGround = false;
    std::vector<BoidEdit> boids{};
    std::vector<MotionChannel> motion{};
    /// The boids' looks while `model` is Imported.
    Shared<Model> imported{};
    /// Has poses while the flight is stored, and no longer solved.
    Shared<Flight> frozen{};

    int nodeCount() const { return frozen->poses.empty() ? flight.count : frozen->boidCount(); }

    void forEachArray(const ArrayVisitor& visit) const;

    /// Throws if its parameters contradict each other, or its bake would be too large.
    void check(const Scene& scene, const Object& swarm) const;

    /// Whether its bodies never overlap, and find their way round the set.
    bool isSolid() const {
        return directions.solid && flight.planar &&
               (model == Creature::Walker || model == Creature::Car || model == Creature::Imported);
    }

    /// One that changes nothing, if there is none.
    BoidEdit editOf(int boid) const;

    /// Turns the model so that it faces +X with +Y up.
    Mat3 modelToBoid() const;

    bool operator==(const Swarm&) const = default;
};

bool isSwarm(const Object& object);
bool isFrozen(const Object& object);

/// A swarm that is not frozen.
bool needsBake(const Object& object);

/// The swarm's flight parameters without their keys, with the end time that is in force.
FlightParams flightParamsOf(const Scene& scene, const Object& swarm);

/// Its directions, with the states and the transitions that its landing stands for.
Directions directionsOf(const Object& swarm);

/// Whether it flies, and has a landed state.
bool mayLand(const Object& swarm);

/// The swarm with an imported model as its boids' looks.
Object withImportedModel(Object swarm, const Shared<Model>& model);
} // namespace marey
