#include "core/edit/addresses.h"

namespace marey {

namespace {

[[noreturn]] void refuseName(const Scene& scene, const QString& path) {
    if (scene.objects.empty())
        throw Error(Tr::tr("The scene has no object called “%1”.").arg(path));
    QStringList known;
    for (const Shared<Object>& object : scene.objects) {
        known << object->name;
        const int nodes = path.startsWith(object->name) ? nodeCount(*object) : object->skeleton().size();
        // Of boids, the first and the last tell the range.
        for (int node = 0; node < nodes; node += node < object->skeleton().size() ? 1 : std::max(nodes - 1, 1))
            known << pathOf(scene, {object->id, node});
    }
    throw Error(
        Tr::tr("The scene has nothing called “%1”. The nearest are: %2.").arg(path, nearestTo(path, known).join(", ")));
}

} // namespace

std::optional<NodeRef> findNode(const Scene& scene, const QString& path) {
    if (const Object* object = scene.findNamed(path))
        return NodeRef{object->id};
    for (const Shared<Object>& object : scene.objects) {
        if (!path.startsWith(object->name + '/') && !path.startsWith(object->name + '.'))
            continue;
        const QString rest = path.mid(object->name.size() + 1);
        if (const std::optional<int> joint = object->skeleton().find(rest); joint && path[object->name.size()] == '/')
            return NodeRef{object->id, *joint};
        bool numbered = false;
        const int boid =
            (rest.startsWith(object->name + '.') ? rest.mid(object->name.size() + 1) : rest).toInt(&numbered);
        if (numbered && boid >= object->skeleton().size() && boid < nodeCount(*object))
            return NodeRef{object->id, boid};
    }
    return std::nullopt;
}

const Object& objectNamed(const Scene& scene, const QString& name) {
    const NodeRef node = nodeNamed(scene, name);
    if (!node || node.node != objectNode)
        throw Error(Tr::tr("The scene has no object called “%1”.").arg(name));
    return scene.at(node.object);
}

NodeRef nodeNamed(const Scene& scene, const QString& path) {
    if (const std::optional<NodeRef> node = findNode(scene, path))
        return *node;
    if (!QStringList{"", "none", "nothing"}.contains(path, Qt::CaseInsensitive))
        refuseName(scene, path);
    return {};
}

RowAddress rowNamed(const Scene& scene, const QString& path) {
    for (qsizetype dot = path.lastIndexOf('.'); dot > 0; dot = path.lastIndexOf('.', dot - 1))
        if (const std::optional<NodeRef> node = findNode(scene, path.left(dot)))
            return {*node, path.mid(dot + 1)};
    refuseName(scene, path.section('.', 0, -2));
}

} // namespace marey
