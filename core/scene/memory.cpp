#include "core/scene/memory.h"

#include <unordered_set>

namespace marey {

void forEachArray(const Object& object, const ArrayVisitor& visit) {
    visitArrays(object.tracks, visit);
    std::visit(
        [&](const auto& data) {
            if constexpr (requires { data.forEachArray(visit); })
                data.forEachArray(visit);
        },
        object.data);
}

std::size_t bytesOnlyIn(const Scene& scene, const Scene& other) {
    std::size_t bytes = std::span(scene.objects).size_bytes();
    for (const Shared<Object>& object : scene.objects) {
        const Object* twin = other.find(object->id);
        if (twin == object.get())
            continue;
        std::unordered_set<const void*> counted;
        if (twin)
            forEachArray(*twin, [&](const void* array, std::size_t /*size*/) { counted.insert(array); });
        forEachArray(*object,
                     [&](const void* array, std::size_t size) { bytes += counted.insert(array).second ? size : 0; });
        bytes += sizeof(Object) + object->tracks.size() * sizeof(TrackSet::value_type);
    }
    for (const Clip& clip : scene.clips)
        if (std::ranges::count(other.clips, clip.take.get(), [](const Clip& kept) { return kept.take.get(); }) == 0)
            visitArrays(clip.take->tracks, [&](const void* /*array*/, std::size_t size) { bytes += size; });
    return bytes;
}

} // namespace marey
