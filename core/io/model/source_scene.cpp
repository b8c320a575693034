#include "core/io/model/source_scene.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"

namespace marey {

bool SourceKeys::leaves(const Vec4& value, bool isRotation) const {
    const auto differsAt = [&](double time) {
        const Vec4 now = valueAt(time);
        const Vec4 near = isRotation && now.dot(value) < 0 ? Vec4(-value) : value;
        return (now - near).norm() > 2e-5 * std::max(value.norm() / 10, 1.0);
    };
    // Between equal keys a curve may bulge, and a wheel may go round.
    for (std::size_t key = 0; key < times.size(); ++key)
        if (differsAt(times[key]) || (key > 0 && differsAt(std::lerp(times[key - 1], times[key], 0.382))))
            return true;
    return false;
}

const SourceKeys* SourceAnimation::find(int node, const char* key) const {
    const auto found = keys.find({node, key});
    return found == keys.end() ? nullptr : &found->second;
}

double SourceAnimation::seconds() const {
    double last = 0;
    for (const auto& [id, own] : keys)
        last = std::max(last, own.times.back());
    return last;
}

bool SourceNode::hasRigidMesh() const {
    return std::ranges::any_of(meshes, [](const Shared<SourceMesh>& mesh) { return mesh->bones.empty(); });
}

bool SourceNode::hasLooseVertices() const {
    return std::ranges::any_of(meshes, [](const Shared<SourceMesh>& mesh) {
        return !mesh->bones.empty() &&
               std::ranges::any_of(mesh->mesh.vertices, [](const Vertex& vertex) { return vertex.weights[0] == 0; });
    });
}

int SourceScene::add(SourceNode node) {
    int depth = 1;
    for (int above = node.parent; above >= 0; above = nodes[above].parent)
        ++depth;
    if (depth > limits::depth)
        throw Error(Tr::tr("The joints are nested deeper than the limit of %1.").arg(limits::depth));
    if (size() >= limits::modelNodes)
        throw Error(Tr::tr("The file has more than the limit of %1 nodes.").arg(limits::modelNodes));
    checkMagnitude(node.pose.translation.norm() + node.pose.rotation.norm() + node.pose.scale.norm());
    nodes.push_back(std::move(node));
    return size() - 1;
}

double rateOf(const SourceScene& source) {
    if (source.rate)
        return *source.rate;
    const std::vector<double>* densest = nullptr;
    double rate = 0;
    for (const SourceAnimation& animation : source.animations) {
        for (const auto& [id, keys] : animation.keys) {
            const int count = countOf(keys.times);
            if (const double own = count < 3 ? 0 : (count - 1) / (keys.times.back() - keys.times.front()); own > rate)
                std::tie(rate, densest) = std::pair(own, &keys.times);
        }
    }
    // A few keys set by an animator say nothing of the rate.
    if (!densest || rate < 9.5)
        return 30;
    if (std::abs(rate - std::round(rate)) < 0.01)
        return std::min(std::round(rate), 1000.0);
    // Exporters leave out keys that change nothing, but the rest stay on their frames.
    for (const double usual : {24, 25, 30, 50, 60, 120})
        if (std::ranges::all_of(*densest,
                                [&](double time) { return std::abs(std::remainder(time * usual, 1)) < 1e-3; }))
            return usual;
    return std::min(rate, 1000.0);
}

void checkMagnitude(double sum) {
    if (!(sum < limits::magnitude))
        throw Error(Tr::tr("The model has a number that is infinite or far too large."));
}

std::vector<double> distinctTimes(std::vector<double> times) {
    std::ranges::sort(times);
    times.erase(std::unique(times.begin(), times.end(), [](double a, double b) { return b - a < 2 * timeTolerance; }),
                times.end());
    return times;
}

} // namespace marey
