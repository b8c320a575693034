#include "core/evaluate/swarm_notes.h"

#include "core/scene/dependencies.h"

namespace marey {

QStringList notesOn(const Scene& scene, const Caches& caches, const Object& swarm) {
    QStringList notes;
    if (const Bake* bake = caches.bakeOf(swarm.id))
        for (const NodeRef goal : bake->unreachable)
            if (const Object* object = scene.find(goal.object))
                notes << Tr::tr("There is no way to “%1”, so they go as near as they can.").arg(object->name);
    const auto& data = std::get<Swarm>(swarm.data);
    QStringList named;
    std::ranges::transform(data.clips, std::back_inserter(named), &CrowdClip::state);
    std::ranges::transform(data.motion, std::back_inserter(named), &MotionChannel::state);
    for (const Shared<Object>& object : scene.objects)
        if (object->as<Source>() && servesSwarm(*object, swarm.id))
            named << object->as<Source>()->state;
    named.removeDuplicates();
    for (const QString& name : named)
        if (!name.isEmpty() && !directionsOf(swarm).findState(name))
            notes << Tr::tr("A source, a take or a channel names the state “%1”, and there is none.").arg(name);
    return notes;
}

Warnings swarmWarnings(const Scene& scene, const Caches& caches) {
    Warnings warnings;
    for (const ObjectId id : scene.swarms())
        for (const QString& note : notesOn(scene, caches, scene.at(id)))
            warnings << Tr::tr("In the object “%1”: %2").arg(scene.at(id).name, note);
    return warnings;
}

} // namespace marey
