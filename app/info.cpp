#include "app/commands.h"
#include "core/io/model_files.h"
#include "core/scene/shots.h"
#include "core/skeleton/anatomy.h"

namespace marey {

namespace {

/// The joint of each body part that the figure has.
QJsonObject bodyJson(const Skeleton& skeleton) {
    QJsonObject json;
    const BodyMap body = Anatomy(skeleton).body;
    for (int place = 0; place < BodyMap::size; ++place)
        if (body.joints[place] >= 0)
            json[BodyMap::choices()[place].key] = skeleton.joints[body.joints[place]].name;
    return json;
}

/// In the edit's order.
QJsonArray shotsJson(const Scene& scene) {
    QJsonArray shots;
    for (const Shot& shot : shotsOf(scene))
        shots << QJsonObject{{"name", shot.slate.name},    {"camera", scene.at(shot.camera).name},
                             {"first", shot.frames.first}, {"last", shot.frames.last},
                             {"notes", shot.slate.notes},  {"omitted", shot.slate.omitted}};
    return shots;
}

QJsonArray markersJson(const Scene& scene) {
    QJsonArray markers;
    for (const TimeMarker& marker : scene.markers)
        markers << QJsonObject{
            {"name", marker.name}, {"frame", scene.settings.frameAt(marker.time)}, {"notes", marker.notes}};
    return markers;
}

} // namespace

void runInfo(Arguments& arguments) {
    arguments.addPositional("IN", Tr::tr("A take or a project."));
    arguments.addReadOptions();
    arguments.parse();
    const QString path = arguments.positional(0);
    const auto [scene, listed] = readListedScene(path, arguments.readOptions(), arguments.warnings);
    QJsonArray animations;
    std::ranges::transform(listed, std::back_inserter(animations), &ListedAnimation::name);
    if (listed.empty())
        std::ranges::transform(scene.clips, std::back_inserter(animations), &Clip::name);
    const bool isTake = findFormat(path)->content == Content::Take;
    QJsonArray joints;
    QJsonArray tips;
    QJsonArray objects;
    QJsonObject bodies;
    for (const Shared<Object>& object : scene.objects) {
        objects << QJsonObject{{"name", object->name},
                               {"kind", kindOf(*object).key},
                               {"parent", object->parent ? pathOf(scene, object->parent) : QJsonValue()}};
        if (isCharacter(*object))
            bodies[object->name] = bodyJson(object->skeleton());
        for (const Joint& joint : object->skeleton().joints)
            (joint.isTip ? tips : joints) << (isTake ? joint.name : object->name + '/' + joint.name);
    }
    const Take take = isTake ? takeOf(*scene.objects.front()) : Take{};
    printJson({{"frames", isTake ? take.frameCount() : scene.settings.frames},
               {"fps", scene.settings.rate},
               {"joints", joints},
               {"tips", tips},
               {"objects", objects},
               {"shots", shotsJson(scene)},
               {"markers", markersJson(scene)},
               {"animations", animations},
               {"bodies", bodies},
               {"metres_per_unit", take.metresPerUnit},
               {"up_axis", QString(choiceFor(take.axes, axesChoices()).key).left(1)}});
}

} // namespace marey
