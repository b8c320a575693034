#include "core/io/project/model_json.h"

#include "core/io/project/array_pool.h"
#include "core/io/project/skeleton_json.h"

namespace marey {

namespace {

static_assert(sizeof(Vertex) == 19 * sizeof(float));

const QStringList wrapNames{"repeat", "clamp", "mirror"};
constexpr std::array wrapFields{"wrap_u", "wrap_v"};

bool isValidVertex(const Vertex& vertex, int joints) {
    const Eigen::Map<const Eigen::Array4f> bones(vertex.joints.data());
    return std::isfinite(vertex.position.sum() + vertex.normal.sum() + vertex.colour.sum() + vertex.uv[0] +
                         vertex.uv[1] + Eigen::Array4f::Map(vertex.weights.data()).sum()) &&
           (bones >= 0 && bones <= static_cast<float>(joints - 1)).all();
}

} // namespace

QJsonObject modelToJson(const Model& model) {
    QJsonArray parts;
    std::map<QByteArray, int> firstUsers;
    for (const auto& [joint, mesh] : model.parts) {
        const auto [user, isFirst] = firstUsers.try_emplace(mesh->texture, countOf(parts));
        QJsonObject part{{"joint", joint},
                         {"vertices", packWords<Vertex>(mesh->vertices)},
                         {"indices", packWords<std::uint32_t>(mesh->indices)},
                         {"texture", isFirst ? QString::fromLatin1(mesh->texture.toBase64()) : QString()},
                         {"two_sided", mesh->twoSided}};
        if (!isFirst && !mesh->texture.isEmpty())
            part["texture_of"] = user->second;
        if (mesh->cutOff > 0)
            part["cut_off"] = mesh->cutOff;
        if (mesh->seeThrough)
            part["opacity"] = mesh->opacity;
        if (mesh->unlit)
            part["unlit"] = true;
        for (std::size_t axis = 0; axis < 2; ++axis)
            if (mesh->wraps[axis] != Wrap::Repeat)
                part[wrapFields[axis]] = wrapNames[static_cast<int>(mesh->wraps[axis])];
        parts << part;
    }
    return {{"name", model.name}, {"joints", skeletonToJson(model.skeleton)}, {"parts", parts}};
}

Shared<Model> modelFromJson(const JsonFields& fields) {
    Model model{fields.text("name"), skeletonFromJson(fields.list("joints"))};
    for (const auto& entry : fields.list("parts")) {
        const JsonFields part(entry);
        Mesh mesh{unpackWords<Vertex>(part["vertices"], "vertices"),
                  unpackWords<std::uint32_t>(part["indices"], "indices"),
                  QByteArray::fromBase64(part.text("texture").toLatin1()), part.flag("two_sided"),
                  part.has("cut_off") ? part.number("cut_off") : 0};
        mesh.seeThrough = part.has("opacity");
        mesh.setOpacity(mesh.seeThrough ? part.number("opacity") : 1);
        mesh.unlit = part.flag("unlit");
        if (part.has("texture_of"))
            mesh.texture = model.parts[part.integer("texture_of", 0, countOf(model.parts) - 1)].mesh->texture;
        for (std::size_t axis = 0; axis < 2; ++axis)
            if (part.has(wrapFields[axis]))
                mesh.wraps[axis] = part.choice<Wrap>(wrapFields[axis], wrapNames);
        JsonFields::require(
            std::ranges::all_of(mesh.vertices,
                                [&](const Vertex& vertex) { return isValidVertex(vertex, model.skeleton.size()); }),
            "vertices");
        JsonFields::require(mesh.indices.size() % 3 == 0 && std::ranges::max(mesh.indices) < mesh.vertices.size(),
                            "indices");
        model.parts.push_back({part.integer("joint", ModelPart::skinned, model.skeleton.size() - 1), std::move(mesh)});
    }
    return finishedModel(std::move(model));
}

} // namespace marey
