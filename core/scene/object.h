#pragma once

#include "core/keys/interpolate.h"
#include "core/scene/kinds/attractor.h"
#include "core/scene/kinds/camera.h"
#include "core/scene/kinds/character.h"
#include "core/scene/kinds/environment.h"
#include "core/scene/kinds/group.h"
#include "core/scene/kinds/light.h"
#include "core/scene/kinds/marker.h"
#include "core/scene/kinds/prop.h"
#include "core/scene/kinds/sound.h"
#include "core/scene/kinds/swarm.h"
#include "core/scene/kinds/zone.h"

#include <variant>

namespace marey {

namespace keys {
constexpr const char* parent = "parent";
constexpr const char* visible = "visible";
} // namespace keys

/// Where an object stands, relative to its parent or else to the scene.
struct Placement {
    static const ParamTable<Placement>& params();
    /// Ry·Rx·Rz: heading, pitch and roll.
    static constexpr EulerOrder order = EulerOrder::ZXY;

    Vec3 position = Vec3::Zero();
    Vec3 rotation = Vec3::Zero();
    double scale = 1;

    Affine transform() const { return composeTransform(position, fromEuler(rotation, order), Vec3::Constant(scale)); }

    bool operator==(const Placement&) const = default;
};

/// For a range of time, an object moves with a node in place of its parent. It does not jump at either end.
struct Attachment {
    static const ParamTable<Attachment>& params();

    NodeRef to{};
    /// Scene seconds.
    double start = 0;
    double end = 0;

    bool operator==(const Attachment&) const = default;
};

/// Each alternative has a `kind` and a `params()` table. It may have a `skeleton`, and the members `nodeCount`,
/// `jointClock`, `trackTime`, `check` and `forEachArray`, which the functions here ask it for.
using ObjectData = std::variant<Character, Camera, Light, Prop, Marker, Swarm, Zone, Attractor, Group, Source, Sink,
                                Environment, Sound>;

struct Object {
    /// The rows that every kind has.
    static const ParamTable<Object>& params();

    ObjectId id = ObjectId::None;
    QString name{};
    bool visible = true;
    bool locked = false;
    NodeRef parent{};
    /// In time order, without overlap.
    std::vector<Attachment> attachments{};
    Placement placement{};
    /// Where it has one, its placement counts from where that has come to, facing along it. The route is in the space
    /// of what carries the object, and in scene seconds. A character's routes are strips instead.
    Route route{};
    bool tiltsWithRoute = true;
    /// A track overrides the parameter that it names.
    TrackSet tracks{};
    ObjectData data{};

    /// Its data, if it is of this kind; otherwise null.
    template <class Data>
    const Data* as() const {
        return std::get_if<Data>(&data);
    }

    /// Its joints; most kinds have none.
    const Skeleton& skeleton() const;

    bool operator==(const Object&) const = default;
};

/// Throws unless its route is sound, and it can have one.
void checkOwnRoute(const Object& object);

Kind kindOf(const Object& object);

/// The keys of all kinds.
QStringList kindKeys();

/// The rows that every object has, then those of its kind.
const ParamTable<Object>& tableOf(const Object& object);

/// An object of the kind with this key, at its defaults. Throws if there is no such kind.
Object blankObject(const QString& kindKey);

/// False for a sound, and for settings that are an object only so that they can have keys.
inline bool hasPlace(const Object& object) {
    return !object.as<Environment>() && !object.as<Sound>();
}

/// The parameters of the object itself, or the channels of one of its joints.
ParamSpecs specsOf(const Object& object, int node);

/// The rows among which a track's is: its node's, or its layer's.
ParamSpecs specsOf(const Object& object, const TrackId& id);
/// Throws if the node has no such parameter.
ParamSpec specOf(const Object& object, const TrackId& id);

/// Whether the track is a flag's or a choice's, which has no values between its keys.
bool isStepped(const Object& object, const TrackId& id);

/// The object's own parameters, without its tracks' effect.
Values staticValues(const Object& object);
void assignStaticValues(Object& object, const Values& values);

/// How many joints or boids it has.
int nodeCount(const Object& object);

/// The node's name, or the object's.
QString nodeName(const Object& object, int node);
/// The same for a list. A joint whose name is only a number gets its body part too.
QString nodeLabel(const Object& object, int node);

/// A key's numbers as a value of its parameter, within its range.
Value toParamValue(const ParamSpec& spec, const Vec3& numbers);
Vec3 toKeyValue(const ParamSpec& spec, const Value& value);

/// The time on an object's own tracks that plays at a scene time: the same, but for a camera's easing and even speed.
double playedTime(const Object& object, double time);

/// `owner` with the keyed parameters at their values for a time on its tracks.
template <HasParams Owner>
Owner animated(Owner owner, const Object& object, double time) {
    for (auto entry = object.tracks.begin(); entry != object.tracks.end() && entry->first.node == objectNode; ++entry)
        for (const Param<Owner>& row : Owner::params())
            if (entry->first.key == QLatin1String(row.spec.key))
                row.set(owner, toParamValue(row.spec, valueAt(entry->second, time)));
    return owner;
}

/// As it plays at a scene time.
Placement placementAt(const Object& object, double time);

/// What carries it at a scene time: an attachment's holder, or else its parent.
NodeRef holderAt(const Object& object, double time);

/// Whether it is shown at a scene time, as far as that is up to itself and not to its parents.
bool isSwitchedOn(const Object& object, double time);

} // namespace marey
