#include "core/edit/derived.h"

#include "core/edit/camera_edits.h"
#include "core/edit/daytime.h"
#include "core/edit/swarm_edits.h"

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
            [](const Evaluator& now, NodeRef node) {
                const EulerOrder order = trackFor(now.scene().at(node.object), {node.node, keys::rotation}).order();
                const Quat rotation = fromEuler(valuesAt(now, node)[keys::rotation].toVector(), order);
                return Values{{"quaternion_w", rotation.w()}, {"quaternion", Vec3(rotation.vec())}};
            },
            [](const Evaluator& now, NodeRef node, const Values& values, const QString& /*key*/) {
                const Vec3 vector = values["quaternion"].toVector();
                const Quat typed(values["quaternion_w"].toDouble(), vector.x(), vector.y(), vector.z());
                if (typed.norm() < 1e-9)
                    throw Error(Tr::tr("A quaternion of four zeros is no rotation."));
                const Track track = trackFor(now.scene().at(node.object), {node.node, keys::rotation});
                return ValueEdits{{node, keys::rotation,
                                   toEulerWithin(typed.normalized(), track.order(), track.free,
                                                 valuesAt(now, node)[keys::rotation].toVector())}};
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
        [](const Evaluator& now, NodeRef node) {
            const Affine world = now.worldOf(node);
            const auto column = [&](int index) { return Vec3(world.affine().col(index)); };
            return Values{
                {"world_x", column(0)}, {"world_y", column(1)}, {"world_z", column(2)}, {"world_position", column(3)}};
        },
        nullptr,
        false};
}

Values bryceValues(const Evaluator& now, NodeRef node) {
    const BryceCamera bryce = steadyBryceOf(now, node.object);
    Values values = staticValues(now.scene().at(node.object));
    values.set("angle_x", bryce.angle.x());
    values.set("angle_y", bryce.angle.y());
    values.set("origin", bryce.origin);
    values.set("world", bryce.world());
    return values;
}

ValueEdits bryceEdits(const Evaluator& now, NodeRef node, const Values& values, const QString& key) {
    if (key == "keep_origin" || key == "bryce_units")
        return {{node, key, values[key]}};
    if (key.startsWith("angle") && std::get<Camera>(now.scene().at(node.object).data).aim)
        throw Error(Tr::tr("This camera takes its angle from what it aims at. Set “Aim at” to Nothing to type one."));
    const Vec2 angle(values["angle_x"].toDouble(), values["angle_y"].toDouble());
    const bool byOrigin = key == "origin" || (key != "world" && values["keep_origin"].toBool());
    return placeCamera(now, node.object,
                       byOrigin ? BryceCamera{angle, values["origin"].toVector()}
                                : BryceCamera::at(values["world"].toVector(), angle));
}

DerivedRows bryceRows() {
    ParamSpecs specs{
        {.key = "angle_x",
         .label = QT_TRANSLATE_NOOP("Marey", "Angle X"),
         .help = QT_TRANSLATE_NOOP("Marey", "Bryce's x angle. A positive one looks down."),
         .unit = "°",
         .step = 1},
        {.key = "angle_y",
         .label = QT_TRANSLATE_NOOP("Marey", "Angle Y"),
         .help = QT_TRANSLATE_NOOP("Marey", "Bryce's y angle. A positive one turns to the right."),
         .unit = "°",
         .step = 1},
        {.key = "origin",
         .label = QT_TRANSLATE_NOOP("Marey", "Origin"),
         .help = QT_TRANSLATE_NOOP("Marey", "Bryce's origin, in Bryce units. It applies in the rotated frame."),
         .unit = QT_TRANSLATE_NOOP("Marey", "u"),
         .step = 10,
         .type = ParamType::Vector},
        {.key = "world",
         .label = QT_TRANSLATE_NOOP("Marey", "World"),
         .help = QT_TRANSLATE_NOOP("Marey",
                                   "Where the camera stands in Bryce's world, in Bryce units. Y points down there."),
         .unit = QT_TRANSLATE_NOOP("Marey", "u"),
         .step = 10,
         .type = ParamType::Vector}};
    for (ParamSpec spec : specsOf<Camera>())
        if (std::exchange(spec.hidden, false))
            specs.push_back(std::move(spec));
    return {QT_TRANSLATE_NOOP("Marey", "Bryce"), std::move(specs), bryceValues, bryceEdits, false};
}

DerivedRows boidRows() {
    ParamSpecs specs = specsOf<BoidEdit>();
    std::erase_if(specs, [](const ParamSpec& spec) { return spec.hidden || spec.type == ParamType::Integer; });
    return {QT_TRANSLATE_NOOP("Marey", "This boid"), std::move(specs),
            [](const Evaluator& now, NodeRef node) {
                return valuesOf(now.scene().at(node.object).as<Swarm>()->editOf(node.node));
            },
            [](const Evaluator& now, NodeRef node, const Values& values, const QString& key) {
                return ValueEdits{boidEditOf(now.scene(), node, [&](BoidEdit& edit) {
                    assignValues(edit, {{key, values[key]}});
                    edit.recoloured = edit.recoloured || key == "colour";
                })};
            }};
}

DerivedRows lensRows() {
    return {
        QT_TRANSLATE_NOOP("Marey", "Lens and rig"),
        {{.key = "field_of_view",
          .label = QT_TRANSLATE_NOOP("Marey", "Field of view"),
          .help = QT_TRANSLATE_NOOP("Marey", "From the picture's bottom edge to its top. It sets the focal length."),
          .unit = "°",
          .min = 1.2,
          .max = 157,
          .step = 1}},
        [](const Evaluator& now, NodeRef node) {
            const Values values = valuesAt(now, node);
            return Values{{"field_of_view",
                           fieldOfView(values[keys::focalLength].toDouble(), values["sensor_height"].toDouble())}};
        },
        [](const Evaluator& now, NodeRef node, const Values& values, const QString& key) {
            return ValueEdits{{node, keys::focalLength,
                               focalLengthFor(values[key].toDouble(),
                                              std::get<Camera>(now.scene().at(node.object).data).sensorHeight)}};
        },
        true,
        true};
}

DerivedRows soundRows() {
    return {"",
            {{.key = "length",
              .label = QT_TRANSLATE_NOOP("Marey", "Length"),
              .help = QT_TRANSLATE_NOOP("Marey", "How long it is heard. It sets the trim at the end."),
              .unit = "s",
              .sceneTime = SceneTime::Duration,
              .min = 0,
              .max = limits::time}},
            [](const Evaluator& now, NodeRef node) {
                return Values{{"length", now.scene().at(node.object).as<Sound>()->span().length()}};
            },
            [](const Evaluator& now, NodeRef node, const Values& values, const QString& key) {
                const Sound& sound = *now.scene().at(node.object).as<Sound>();
                return ValueEdits{
                    {node, "trim_end", sound.trimmed({sound.start, sound.start + values[key].toDouble()}).trimEnd}};
            },
            false};
}

} // namespace

std::vector<DerivedRows> derivedRows(const Scene& scene, NodeRef node, bool quaternions) {
    const Object& object = scene.at(node.object);
    std::vector<DerivedRows> groups;
    if (isSound(object))
        groups.push_back(soundRows());
    if (!hasPlace(object))
        return groups;
    if (quaternions && findSpec(specsOf(object, node.node), keys::rotation))
        groups.push_back(quaternionRows());
    if (isCamera(object))
        groups.insert(groups.end(), {bryceRows(), lensRows()});
    if (const auto* light = object.as<Light>(); light && light->type == LightType::Directional)
        groups.push_back(sunRows());
    if (isBoid(scene, node))
        groups.push_back(boidRows());
    groups.push_back(worldRows());
    return groups;
}

QString attachmentsText(const Scene& scene, ObjectId id) {
    QStringList lines;
    for (const auto& [to, start, end] : scene.at(id).attachments)
        lines << Tr::tr("To %1, from frame %2 to %3")
                     .arg(pathOf(scene, to), QString::number(scene.settings.frameAt(start)),
                          QString::number(scene.settings.frameAt(end)));
    return lines.join('\n');
}

QString limitsText(const Scene& scene, NodeRef node) {
    QStringList parts;
    if (node.node == objectNode || node.node >= scene.at(node.object).skeleton().size())
        return {};
    for (const Channel& channel : scene.at(node.object).skeleton().joints[node.node].channels) {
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
