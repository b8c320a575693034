#include "core/io/shot/positions.h"

#include "core/evaluate/baking.h"
#include "core/evaluate/evaluate.h"
#include "core/evaluate/swarm_notes.h"

namespace marey {

namespace {

constexpr std::string_view positionsHeader = "frame,joint,x,y,z\n";

void appendPosition(std::string& text, int frame, const QString& name, const Vec3& position) {
    text += std::to_string(frame) + ',' + csvText(name);
    for (const double coordinate : position) {
        text += ',';
        appendFixed(text, coordinate, 6);
    }
    text += '\n';
}

} // namespace

void writePositions(const Take& take, FrameRange frames, const TextSink& sink) {
    sink(positionsHeader);
    const PoseSampler sampler = take.sampler();
    for (int frame = frames.first; frame <= frames.last; ++frame) {
        std::string text;
        const std::vector<Affine> joints = sampler.worldAt(frame / take.rate);
        for (std::size_t joint = 0; joint < joints.size(); ++joint)
            appendPosition(text, frame, take.skeleton->joints[joint].name, joints[joint].translation());
        sink(text);
    }
}

Warnings writePositions(const Scene& scene, FrameRange frames, const TextSink& sink) {
    const Caches caches = cachesFor({scene.settings.timeOf(frames.first), scene.settings.timeOf(frames.last)}, scene);
    sink(positionsHeader);
    for (int frame = frames.first; frame <= frames.last; ++frame) {
        std::string text;
        for (const FrameNode& node :
             evaluate({scene, scene.settings.timeOf(frame), caches}, {.boidNodes = true, .routeGuides = false}).nodes) {
            const Object& object = scene.at(node.ref.object);
            if (node.ref.node != objectNode)
                appendPosition(text, frame,
                               (isSwarm(object) ? nodeName(object, node.ref.node) : object.name) + '/' + node.name,
                               node.world.translation());
            else if (nodeCount(object) == 0)
                appendPosition(text, frame, node.name, node.world.translation());
        }
        sink(text);
    }
    return swarmWarnings(scene, caches);
}

} // namespace marey
