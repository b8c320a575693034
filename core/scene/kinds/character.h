#pragma once

#include "core/scene/kinds/kind.h"
#include "core/skeleton/take.h"

namespace marey {

/// A figure that plays a take. The skeleton and the take's tracks belong to the Object.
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

    /// From the take's own space to the object's.
    Affine takeToObject() const { return AxisConversion(axes, Axes::YUp, metresPerUnit).matrix(); }

    void addTo(Evaluation& evaluation, const Object& object) const;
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
/// The character with these contacts, given in scene time. They snap to its frames, and stay within its take.
Object withSceneContacts(Object object, const Contacts& contacts);
/// Removes the contacts of a point that overlap `marked`, in scene time; if there are none, adds that one.
Object withContactToggled(const Object& object, const Contact& marked);
/// The scene time of frame 0 of takeOf(object).
double takeStart(const Object& object);

/// A character's height in the scene, in metres.
double sceneHeight(const Object& object);

/// From the first key of a character's take to its last, in scene time; empty for anything without one.
std::optional<TimeSpan> takeSpan(const Object& object);

} // namespace marey
