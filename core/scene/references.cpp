#include "core/scene/references.h"

namespace marey {

namespace {

/// Each damped link multiplies the cost of evaluating a camera by about fifty.
constexpr int longestCameraChain = 3;

void checkCameraChain(const Scene& scene, const Object& camera, std::vector<ObjectId> chain) {
    if (std::ranges::find(chain, camera.id) != chain.end())
        throw Error(Tr::tr("“%1” would aim at or follow itself, in a circle.").arg(camera.name));
    chain.push_back(camera.id);
    if (countOf(chain) > longestCameraChain)
        throw Error(Tr::tr("“%1” ends a chain of more than %2 cameras that aim at or follow each other.")
                        .arg(camera.name)
                        .arg(longestCameraChain));
    for (const NodeRef target : referencesOf(camera))
        if (isCamera(scene.at(target.object)))
            checkCameraChain(scene, scene.at(target.object), chain);
}

} // namespace

Object withReferencesMapped(Object object, const std::function<NodeRef(NodeRef)>& replace) {
    for (const auto& [key, value] : staticValues(object))
        assignStaticValues(object, {{key, withReferencesMapped(value, replace)}});
    return object;
}

std::vector<NodeRef> referencesOf(const Object& object) {
    std::vector<NodeRef> references;
    for (const auto& [key, value] : staticValues(object))
        withReferencesMapped(value, [&](NodeRef ref) { return references.emplace_back(ref); });
    return references;
}

Scene withoutDanglingReferences(Scene scene) {
    const auto exists = [&](NodeRef ref) { return scene.contains(ref); };
    std::erase_if(scene.cuts, [&](const Cut& cut) { return !exists({cut.camera}); });
    for (Shared<Object>& object : scene.objects)
        if (!std::ranges::all_of(referencesOf(*object), exists))
            object = withReferencesMapped(*object, [&](NodeRef ref) {
                return exists(ref) ? ref : exists({ref.object}) ? NodeRef{ref.object} : NodeRef{};
            });
    return scene;
}

void checkReferences(const Scene& scene) {
    for (const Shared<Object>& object : scene.objects)
        for (const NodeRef ref : referencesOf(*object))
            if (!scene.contains(ref))
                throw Error(Tr::tr("“%1” refers to the object with the id %2, or a joint of it, which does not exist.")
                                .arg(object->name)
                                .arg(static_cast<int>(ref.object)));
    for (const ObjectId id : scene.cameras())
        checkCameraChain(scene, scene.at(id), {});
}

} // namespace marey
