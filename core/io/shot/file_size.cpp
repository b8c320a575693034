#include "core/io/shot/file_size.h"

#include "core/evaluate/bodies.h"
#include "core/route/own_gaits.h"

namespace marey {

namespace {

double trackBytes(const FileCosts& costs, double seconds, double rate) {
    return seconds > 0 ? costs.track + costs.key * (seconds * rate + 1) : 0;
}

double walkerBytes(const Footage& footage, const Swarm& swarm, const FileCosts& costs) {
    const NodeRef worn = swarm.wears ? swarm.wears : swarm.walk;
    const Character* figure = worn ? &characterOf(footage.cached.scene.at(worn.object)) : nullptr;
    const int joints = (figure ? figure->skeleton : ownWalk()->skeleton)->size();
    const Shared<Model> body =
        figure && !figure->skin->empty() ? figure->skin : mannequinOf(*ownWalk(), Build::Average);
    double vertices = 0;
    for (const ModelPart& part : body->parts)
        vertices += countOf(part.mesh->vertices);
    return joints * (costs.node + trackBytes(costs, footage.span().length(), footage.rate)) +
           vertices * costs.skinVertex;
}

double boidBytes(const Footage& footage, const Object& object, const FileCosts& costs) {
    const auto& swarm = std::get<Swarm>(object.data);
    const double seconds = footage.span().length();
    double bytes = costs.node + 2 * trackBytes(costs, seconds, footage.rate);
    if (swarm.model == Creature::Walker)
        return bytes + walkerBytes(footage, swarm, costs);
    std::map<QString, double> rates;
    for (const MotionChannel& channel : swarm.motion)
        rates[channel.part] = std::max(rates[channel.part], channel.keyframeRate);
    for (const auto& [part, rate] : rates)
        bytes += trackBytes(costs, seconds, rate);
    return bytes + costs.node * boidModel(Caches::none(), object)->skeleton.size();
}

double characterBytes(const Footage& footage, const Object& object, const FileCosts& costs) {
    const TimeSpan played = playedSpan(footage.cached.scene, object);
    const double seconds = std::min(played.end, footage.span().end) - std::max(played.start, footage.span().start);
    return object.skeleton().size() * trackBytes(costs, seconds, footage.rate);
}

} // namespace

void checkFileSize(double bytes) {
    if (bytes > 2e9)
        throw Error(Tr::tr("The file would take %1 GB or more, and this format ends at 2. Export it as USD (.usda), "
                           "which has no such limit, or export fewer frames or boids.")
                        .arg(bytes / 1e9, 0, 'f', 1));
}

void checkFileSize(const Footage& footage, const FileCosts& costs) {
    const Scene& scene = footage.cached.scene;
    double bytes = 0;
    for (const Shared<Object>& object : scene.objects) {
        if (!footage.scope.exports(scene, *object))
            continue;
        if (isSwarm(*object))
            bytes += nodeCount(*object) * boidBytes(footage, *object, costs);
        else if (isCharacter(*object))
            bytes += characterBytes(footage, *object, costs);
    }
    checkFileSize(bytes);
}

} // namespace marey
