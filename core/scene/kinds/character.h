#pragma once

#include "core/animation/arrangement.h"
#include "core/animation/layer.h"
#include "core/mesh/mannequin.h"
#include "core/scene/kinds/kind.h"
#include "core/skeleton/take.h"

namespace marey {

/// What a part of a body is drawn to, on top of all that plays.
struct Aim {
    NodeRef target{};
    double weight = 1;
    /// For a limb: metres from the target, along its axes.
    Vec3 offset = Vec3::Zero();

    bool operator==(const Aim&) const = default;
};

enum class AimedPart : std::uint8_t { Head, LeftHand, RightHand, LeftFoot, RightFoot };
constexpr int aimedParts = 5;

/// The keys of a part's rows.
const char* targetKeyOf(AimedPart part);
const char* weightKeyOf(AimedPart part);
/// Empty for the head.
const char* offsetKeyOf(AimedPart part);
/// None for the head, and for a limb that the figure lacks.
std::optional<Limb> limbOf(const Anatomy& anatomy, AimedPart part);

/// Usual is its skin or else its body, unless the view asks for skeletons or capsules. Skin is a body without one.
enum class Look : std::uint8_t { Usual, Skeleton, Capsules, Body, Skin };

/// A figure that plays a take of its own or strips, with layers on top. The tracks of that take, and of the layers, are
/// among the Object's.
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
    /// While there are any, they play in place of a take of its own, of which only `figure` is left: its first keys.
    SharedArray<Strip> strips{};
    Shared<TrackSet> figure{};
    Ending ending = Ending::Hold;
    /// From the bottom up.
    std::vector<Layer> layers{};
    /// The one that posing writes into.
    LayerId activeLayer = LayerId::Base;
    bool plantsFeet = false;
    /// In the order of AimedPart.
    std::array<Aim, aimedParts> aims{};
    Look look = Look::Usual;
    Build build = Build::Average;

    /// Whether it is drawn and exported with its skin, and not with a mannequin.
    bool wearsSkin() const { return !skin->empty() && look != Look::Body; }

    bool isAimed() const {
        return std::ranges::any_of(aims, [](const Aim& aim) { return static_cast<bool>(aim.target); });
    }

    /// Whether its own take is all that plays.
    bool isPlain() const {
        return strips->empty() && layers.empty() && ending == Ending::Hold && !plantsFeet && !isAimed();
    }

    /// Null for the base, and for one that it does not have.
    const Layer* findLayer(LayerId id) const;

    int nodeCount() const { return skeleton->size(); }

    Clock jointClock() const { return {start, rate}; }

    void forEachArray(const ArrayVisitor& visit) const;

    /// From the take's unit and axes to the object's.
    AxisConversion conversion() const { return {axes, Axes::YUp, metresPerUnit}; }

    /// From the take's own space to the object's.
    Affine takeToObject() const { return conversion().matrix(); }

    bool operator==(const Character&) const = default;
};

Object characterObject(const QString& name, const Take& take);

bool isCharacter(const Object& object);

/// Throws for another kind of object.
const Character& characterOf(const Object& object);
/// Whether it is a character that is not plain.
bool isLayered(const Object& object);

/// A character's own take; of one that plays strips, a single frame. Keys before frame 0 move the take's start back
/// with them. Throws for other objects.
Take takeOf(const Object& object);

/// The character with another take in place of its own or its strips, which starts where takeOf's does. It keeps its
/// layers if it keeps its bones.
Object withTake(Object object, const Take& take);

/// The character with its take, its strips and its layers starting at another scene time.
Object withStart(Object object, double start);
/// The character with its layers' keys and strips at `newTime` of their scene times, snapped to frames at `rate`, so
/// that they stay on the frames that they were made for. A key's ease goes with it.
Object withLayersRetimed(Object object, const std::function<double(double)>& newTime, double rate);
/// The tracks that give a character's bones their lengths.
const TrackSet& figureTracksOf(const Object& object);

/// The strips of a character's base or of a layer. A take of its own is one plain strip.
Strips stripsOf(const Object& object, LayerId layer);
/// The scene times between which a character's pose can change.
TimeSpan playedSpan(const Scene& scene, const Object& object);
Score scoreOf(const Scene& scene, const Object& object);

/// A character's foot contacts in scene time; none for any other object.
Contacts sceneContacts(const Object& object);
/// The scene time of frame 0 of takeOf(object).
double takeStart(const Object& object);

/// What a character does after its take, in a word; empty if it only holds its pose.
QString endingLabel(const Object& object);
/// A character's height in the scene, in metres.
double sceneHeight(const Object& object);

/// From the first key of a character's take to its last, or over its strips, in scene time; empty for anything without
/// one.
std::optional<TimeSpan> takeSpan(const Object& object);

} // namespace marey
