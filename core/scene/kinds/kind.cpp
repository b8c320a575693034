#include "core/scene/kinds/kind.h"

namespace marey {

void visitArrays(const Model& model, const ArrayVisitor& visit) {
    for (const ModelPart& part : model.parts) {
        visit(part.mesh->vertices.data(), std::span(part.mesh->vertices).size_bytes());
        visit(part.mesh->indices.data(), std::span(part.mesh->indices).size_bytes());
        visit(part.mesh->texture.data(), part.mesh->texture.size());
    }
}

} // namespace marey
