#include "core/scene/kinds/kind.h"

namespace marey {

void visitArrays(const Model& model, const ArrayVisitor& visit) {
    for (const ModelPart& part : model.parts) {
        visit(part.mesh->vertices.data(), std::span(part.mesh->vertices).size_bytes());
        visit(part.mesh->indices.data(), std::span(part.mesh->indices).size_bytes());
        visit(part.mesh->texture.data(), part.mesh->texture.size());
    }
}

void visitArrays(const TrackSet& tracks, const ArrayVisitor& visit) {
    const auto array = [&](const auto& items) { visit(items.data(), std::span(items).size_bytes()); };
    for (const auto& [id, track] : tracks) {
        array(*track.times);
        array(*track.values);
        array(*track.handles);
    }
}

} // namespace marey
