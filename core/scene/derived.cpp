#include "core/scene/derived.h"

#include "core/scene/evaluate.h"

namespace marey {

namespace {

DerivedRows quaternionRows() {
    constexpr const char* help =
        QT_TRANSLATE_NOOP("Marey", "The rotation as a quaternion. What you type is scaled to length 1.");
    return {"",
            {{.key = "quaternion_w", .label = QT_TRANSLATE_NOOP("Marey", "Rotation W"), .help = help, .step = 0.02},
             {.key = "quaternion",
              .label = QT_TRANSLATE_NOOP("Marey", "Rotation XYZ"),
              .help = help,
              .step = 0.02,
              .type = ParamType::Vector}},
            [](const Scene& scene, NodeRef node, double time) {
                const EulerOrder order = trackFor(scene.at(node.object), {node.node, keys::rotation}).order();
                const Quat rotation = fromEuler(toVector(valuesAt(scene, node, time)[keys::rotation]), order);
                return QJsonObject{{"quaternion_w", rotation.w()}, {"quaternion", toJson(Vec3(rotation.vec()))}};
            },
            [](const Scene& scene, NodeRef node, double time, const QJsonObject& values, const QString& /*key*/) {
                const Vec3 vector = toVector(values["quaternion"]);
                const Quat typed(values["quaternion_w"].toDouble(), vector.x(), vector.y(), vector.z());
                if (typed.norm() < 1e-9)
                    throw Error(Tr::tr("A quaternion of four zeros is no rotation."));
                const Track track = trackFor(scene.at(node.object), {node.node, keys::rotation});
                return ValueEdits{{node, keys::rotation,
                                   toJson(toEulerWithin(typed.normalized(), track.order(), track.free,
                                                        toVector(valuesAt(scene, node, time)[keys::rotation])))}};
            }};
}

DerivedRows worldRows() {
    constexpr const char* help = QT_TRANSLATE_NOOP(
        "Marey", "A column of the world matrix: where the node's own axis points in the scene, times its scale.");
    return {
        QT_TRANSLATE_NOOP("Marey", "World matrix"),
        {{.key = "world_x", .label = QT_TRANSLATE_NOOP("Marey", "X axis"), .help = help, .type = ParamType::Vector},
         {.key = "world_y", .label = QT_TRANSLATE_NOOP("Marey", "Y axis"), .help = help, .type = ParamType::Vector},
         {.key = "world_z", .label = QT_TRANSLATE_NOOP("Marey", "Z axis"), .help = help, .type = ParamType::Vector},
         {.key = "world_position",
          .label = QT_TRANSLATE_NOOP("Marey", "Position"),
          .help = QT_TRANSLATE_NOOP("Marey", "Where it is in the scene on this frame: the world matrix's last column."),
          .unit = "m",
          .type = ParamType::Vector}},
        [](const Scene& scene, NodeRef node, double time) {
            const Affine world = Evaluation(scene, time).worldOf(node, time);
            const auto column = [&](int index) { return toJson(Vec3(world.affine().col(index))); };
            return QJsonObject{
                {"world_x", column(0)}, {"world_y", column(1)}, {"world_z", column(2)}, {"world_position", column(3)}};
        },
        nullptr};
}

} // namespace

std::vector<DerivedRows> derivedRows(const Scene& scene, NodeRef node, bool quaternions) {
    const Object& object = scene.at(node.object);
    std::vector<DerivedRows> groups;
    if (quaternions && findSpec(specsOf(object, node.node), keys::rotation))
        groups.push_back(quaternionRows());
    groups.push_back(worldRows());
    return groups;
}

QString limitsText(const Scene& scene, NodeRef node) {
    QStringList parts;
    if (node.node == objectNode)
        return {};
    for (const Channel& channel : scene.at(node.object).skeleton->joints[node.node].channels) {
        if (channel.limit)
            parts << Tr::tr("%1 from %2%4 to %3%4")
                         .arg(channel.kind == ChannelKind::Length ? Tr::tr("Length") : QChar('X' + channel.axis))
                         .arg(channel.limit->min)
                         .arg(channel.limit->max)
                         .arg(channel.kind == ChannelKind::Rotation ? "°" : "");
    }
    return parts.join('\n');
}

} // namespace marey
