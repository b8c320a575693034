#include "core/io/project/model_json.h"

#include "core/io/project/project_parts.h"

namespace marey {

namespace {

static_assert(sizeof(Vertex) == 19 * sizeof(float));

bool isSound(const Vertex& vertex, int joints) {
    const Eigen::Map<const Eigen::Array4f> bones(vertex.joints.data());
    return std::isfinite(vertex.position.sum() + vertex.normal.sum() + vertex.colour.sum() + vertex.uv[0] +
                         vertex.uv[1] + Eigen::Array4f::Map(vertex.weights.data()).sum()) &&
           (bones >= 0 && bones <= static_cast<float>(joints - 1)).all();
}

} // namespace

QJsonObject modelToJson(const Model& model) {
    QJsonArray parts;
    for (const auto& [joint, mesh] : model.parts)
        parts << QJsonObject{{"joint", joint},
                             {"vertices", packWords<Vertex>(mesh->vertices)},
                             {"indices", packWords<std::uint32_t>(mesh->indices)},
                             {"texture", QString::fromLatin1(mesh->texture.toBase64())},
                             {"two_sided", mesh->twoSided}};
    return {{"name", model.name}, {"joints", skeletonToJson(model.skeleton)}, {"parts", parts}};
}

Shared<Model> modelFromJson(const JsonFields& fields) {
    Model model{fields.text("name"), skeletonFromJson(fields.list("joints"))};
    for (const auto& entry : fields.list("parts")) {
        const JsonFields part(entry);
        Mesh mesh{unpackWords<Vertex>(part["vertices"], "vertices"),
                  unpackWords<std::uint32_t>(part["indices"], "indices"),
                  QByteArray::fromBase64(part.text("texture").toLatin1()), part.flag("two_sided")};
        JsonFields::require(
            std::ranges::all_of(mesh.vertices,
                                [&](const Vertex& vertex) { return isSound(vertex, model.skeleton.size()); }),
            "vertices");
        JsonFields::require(mesh.indices.size() % 3 == 0 && std::ranges::max(mesh.indices) < mesh.vertices.size(),
                            "indices");
        model.parts.push_back({part.integer("joint", ModelPart::skinned, model.skeleton.size() - 1), std::move(mesh)});
    }
    return finishedModel(std::move(model));
}

} // namespace marey
