#include "core/scene/object.h"

#include <algorithm>

namespace marey {

namespace {

template <std::size_t Index = 0>
ObjectData blankData(const QString& kindKey) {
    if constexpr (Index == std::variant_size_v<ObjectData>) {
        throw Error(Tr::tr("There is no kind of object called “%1”.").arg(kindKey));
    } else {
        using Data = std::variant_alternative_t<Index, ObjectData>;
        return kindKey == Data::kind.key ? ObjectData(Data{}) : blankData<Index + 1>(kindKey);
    }
}

ParamSpecs channelSpecs(const Joint& joint) {
    static const std::array<ParamSpec, 4> byKind{
        {{.key = keys::position,
          .label = QT_TRANSLATE_NOOP("Marey", "Position"),
          .help = QT_TRANSLATE_NOOP("Marey", "The joint's position channels, in the take's own unit."),
          .unit = QT_TRANSLATE_NOOP("Marey", "u"),
          .keyable = true,
          .type = ParamType::Vector},
         {.key = keys::rotation,
          .label = QT_TRANSLATE_NOOP("Marey", "Rotation"),
          .help = QT_TRANSLATE_NOOP("Marey", "The joint's rotation channels, about its own axes."),
          .unit = "°",
          .step = 1,
          .keyable = true,
          .type = ParamType::Vector},
         {.key = keys::scale,
          .label = QT_TRANSLATE_NOOP("Marey", "Scale"),
          .help = QT_TRANSLATE_NOOP("Marey", "The joint's scale channels."),
          .unit = "×",
          .keyable = true,
          .type = ParamType::Vector},
         {.key = keys::length,
          .label = QT_TRANSLATE_NOOP("Marey", "Length"),
          .help = QT_TRANSLATE_NOOP("Marey", "The bone's length, in the take's own unit."),
          .unit = QT_TRANSLATE_NOOP("Marey", "u"),
          .keyable = true}}};
    ParamSpecs specs;
    for (std::size_t kind = 0; kind < byKind.size(); ++kind)
        if (joint.axesWith(static_cast<ChannelKind>(kind)).any())
            specs.push_back(byKind[kind]);
    return specs;
}

} // namespace

const ParamTable<Placement>& Placement::params() {
    static const ParamTable<Placement> table{
        param(&Placement::position,
              {.key = keys::position,
               .label = QT_TRANSLATE_NOOP("Marey", "Position"),
               .help = QT_TRANSLATE_NOOP("Marey", "Where the object stands in the scene. Y is up."),
               .unit = "m",
               .min = -1e7,
               .max = 1e7,
               .keyable = true}),
        param(&Placement::rotation,
              {.key = keys::rotation,
               .label = QT_TRANSLATE_NOOP("Marey", "Rotation"),
               .help = QT_TRANSLATE_NOOP(
                   "Marey", "Pitch about X, heading about Y and roll about Z. Roll applies first and heading last."),
               .unit = "°",
               .step = 1,
               .keyable = true}),
        param(&Placement::scale, {.key = keys::scale,
                                  .label = QT_TRANSLATE_NOOP("Marey", "Scale"),
                                  .help = QT_TRANSLATE_NOOP("Marey", "Multiplies the object's size."),
                                  .unit = "×",
                                  .min = 1e-4,
                                  .max = 1e4,
                                  .keyable = true})};
    return table;
}

const Skeleton& Object::skeleton() const {
    return std::visit(
        [](const auto& kind) -> const Skeleton& {
            if constexpr (requires { kind.skeleton; })
                return *kind.skeleton;
            else
                return *Shared<Skeleton>();
        },
        data);
}

Kind kindOf(const Object& object) {
    return std::visit([](const auto& data) { return data.kind; }, object.data);
}

Object blankObject(const QString& kindKey) {
    Object object{.data = blankData(kindKey)};
    object.name = translated(kindOf(object).label);
    return object;
}

ParamSpecs specsOf(const Object& object, int node) {
    if (node >= object.skeleton().size())
        return {};
    if (node != objectNode)
        return channelSpecs(object.skeleton().joints[node]);
    ParamSpecs specs = specsOf<Placement>();
    std::ranges::copy(std::visit([]<class Data>(const Data&) { return specsOf<Data>(); }, object.data),
                      std::back_inserter(specs));
    return specs;
}

Values staticValues(const Object& object) {
    Values values = std::visit([](const auto& data) { return valuesOf(data); }, object.data);
    for (const Param<Placement>& row : Placement::params())
        values.set(row.spec.key, row.get(object.placement));
    return values;
}

void assignStaticValues(Object& object, const Values& values) {
    assignValues(object.placement, values);
    std::visit([&](auto& data) { assignValues(data, values); }, object.data);
}

int nodeCount(const Object& object) {
    return std::visit(
        [](const auto& data) {
            if constexpr (requires { data.nodeCount(); })
                return data.nodeCount();
            else
                return 0;
        },
        object.data);
}

QString nodeName(const Object& object, int node) {
    if (node == objectNode)
        return object.name;
    return node < object.skeleton().size() ? object.skeleton().joints[node].name
                                           : object.name + '.' + QString::number(node);
}

Value toParamValue(const ParamSpec& spec, const Vec3& numbers) {
    const Vec3 clamped = numbers.cwiseMax(spec.min).cwiseMin(spec.max);
    return spec.width() == 3 ? Value(clamped) : Value(clamped.x());
}

Vec3 toKeyValue(const Value& value) {
    return value.is<Vec3>() ? value.toVector() : Vec3(value.toDouble(), 0, 0);
}

Affine placementAt(const Object& object, double time) {
    const Placement placement = animated(object.placement, object, time);
    return composeTransform(placement.position, fromEuler(placement.rotation, Placement::order),
                            Vec3::Constant(placement.scale));
}

ParamSpec specOf(const Object& object, const TrackId& id) {
    const ParamSpecs specs = specsOf(object, id.node);
    const ParamSpec* spec = findSpec(specs, id.key);
    if (!spec)
        throw Error(Tr::tr("“%1” has no parameter “%2”.").arg(nodeName(object, id.node), id.key));
    return *spec;
}

} // namespace marey
