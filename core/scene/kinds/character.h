#pragma once

#include "core/scene/kinds/kind.h"
#include "core/skeleton/take.h"

namespace marey {

/// A figure that plays a take. Its joints' tracks are among the Object's.
struct Character {
    static constexpr Kind kind{"character", QT_TRANSLATE_NOOP("Marey", "Character")};
    static const ParamTable<Character>& params();

    /// The scene time of the take's frame 0.
    double start = 0;
    double rate = 120;
    double metresPerUnit = 1;
    Axes axes = Axes::YUp;
    Vec3 colour = Vec3(0.62, 0.76, 0.88);
    /// In seconds from `start`.
    Contacts contacts{};
    Shared<Skeleton> skeleton{};
    /// An imported mesh, whose joints are the skeleton's; empty for none.
    Shared<Model> skin{};

    int nodeCount() const { return skeleton->size(); }

    Clock jointClock() const { return {start, rate}; }

    void forEachArray(const ArrayVisitor& visit) const { visitArrays(*skin, visit); }

    /// From the take's unit and axes to the object's.
    AxisConversion conversion() const { return {axes, Axes::YUp, metresPerUnit}; }

    /// From the take's own space to the object's.
    Affine takeToObject() const { return conversion().matrix(); }

    bool operator==(const Character&) const = default;
};

Object characterObject(const QString& name, const Take& take);

bool isCharacter(const Object& object);

/// A character's take. Keys before frame 0 move the take's start back with them. Throws for other objects.
Take takeOf(const Object& object);

/// The character with another take, which starts where takeOf's does.
Object withTake(Object object, const Take& take);

/// A character's foot contacts in scene time; none for any other object.
Contacts sceneContacts(const Object& object);
/// The scene time of frame 0 of takeOf(object).
double takeStart(const Object& object);

/// A character's height in the scene, in metres.
double sceneHeight(const Object& object);

/// From the first key of a character's take to its last, in scene time; empty for anything without one.
std::optional<TimeSpan> takeSpan(const Object& object);

} // namespace marey
