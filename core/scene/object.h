#pragma once

#include "core/keys/interpolate.h"
#include "core/scene/kinds/attractor.h"
#include "core/scene/kinds/camera.h"
#include "core/scene/kinds/character.h"
#include "core/scene/kinds/light.h"
#include "core/scene/kinds/marker.h"
#include "core/scene/kinds/prop.h"
#include "core/scene/kinds/swarm.h"
#include "core/scene/kinds/zone.h"

#include <variant>

namespace marey {

/// Where an object stands in the scene.
struct Placement {
    static const ParamTable<Placement>& params();
    /// Ry·Rx·Rz: heading, pitch and roll.
    static constexpr EulerOrder order = EulerOrder::ZXY;

    Vec3 position = Vec3::Zero();
    Vec3 rotation = Vec3::Zero();
    double scale = 1;

    bool operator==(const Placement&) const = default;
};

/// Each alternative has a `kind`, a `params()` table and `addTo`. Only core/scene looks inside.
using ObjectData = std::variant<Character, Camera, Light, Prop, Marker, Swarm, Zone, Attractor>;

struct Object {
    ObjectId id = ObjectId::None;
    QString name{};
    bool visible = true;
    Placement placement{};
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

Kind kindOf(const Object& object);

/// An object of the kind with this key, at its defaults. Throws if there is no such kind.
Object blankObject(const QString& kindKey);

/// The parameters of the object itself, or the channels of one of its joints.
ParamSpecs specsOf(const Object& object, int node);

/// Throws if the node has no such parameter.
ParamSpec specOf(const Object& object, const TrackId& id);

/// The object's own parameters, without its tracks' effect.
Values staticValues(const Object& object);
void assignStaticValues(Object& object, const Values& values);

/// How many joints or boids it has.
int nodeCount(const Object& object);

/// The node's name, or the object's.
QString nodeName(const Object& object, int node);

/// A key's numbers as a value of its parameter, within its range.
Value toParamValue(const ParamSpec& spec, const Vec3& numbers);
Vec3 toKeyValue(const Value& value);

/// `owner` with the keyed parameters at their values for a scene time.
template <HasParams Owner>
Owner animated(Owner owner, const Object& object, double time) {
    for (auto entry = object.tracks.begin(); entry != object.tracks.end() && entry->first.node == objectNode; ++entry)
        for (const Param<Owner>& row : Owner::params())
            if (entry->first.key == QLatin1String(row.spec.key))
                row.set(owner, toParamValue(row.spec, valueAt(entry->second, time)));
    return owner;
}

/// The keyed placement as a transform, before any aiming or following.
Affine placementAt(const Object& object, double time);

} // namespace marey
