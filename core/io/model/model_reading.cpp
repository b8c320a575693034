#include "core/io/model/model_reading.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/text/files.h"
#include "core/mesh/polygon.h"

namespace marey {

QString ModelReading::text(const QByteArray& bytes) const {
    return decoderFor(encoding_)(bytes);
}

void ModelReading::warn(const QString& sentence, const QString& name) {
    if (QStringList& names = names_[sentence]; !names.contains(name))
        names << name;
}

Warnings ModelReading::warnings() const {
    Warnings all;
    for (const auto& [sentence, names] : names_)
        all << sentence.arg(shortList(names));
    return all;
}

void ModelReading::countVertices(std::size_t count) {
    vertices_ += static_cast<double>(count);
    if (vertices_ > limits::modelVertices)
        throw Error(Tr::tr("The model has more than the limit of %1 vertices.").arg(limits::modelVertices));
}

void setInfluences(Vertex& vertex, Influences influences, const QString& meshName, ModelReading& reading) {
    std::erase_if(influences, [](const auto& influence) {
        return !(influence.second > 0 && influence.second < limits::magnitude);
    });
    std::ranges::stable_sort(influences, std::greater(), &Influences::value_type::second);
    const std::span kept = std::span(influences).first(std::min(influences.size(), vertex.weights.size()));
    double sum = 0;
    for (const auto& [bone, weight] : kept)
        sum += weight;
    if (influences.size() > kept.size() && influences[kept.size()].second > 1e-3 * sum)
        reading.warn(Tr::tr("A vertex follows at most four bones, so the weakest were left out in: %1."), meshName);
    for (std::size_t slot = 0; slot < kept.size(); ++slot) {
        vertex.joints[slot] = static_cast<float>(kept[slot].first);
        vertex.weights[slot] = static_cast<float>(kept[slot].second / sum);
    }
}

Mesh withFlatNormals(const Mesh& mesh) {
    Mesh flat = mesh.emptied();
    for (std::size_t first = 0; first + 2 < mesh.indices.size(); first += 3) {
        const auto corner = [&](std::size_t index) -> Vec3 {
            return mesh.vertices[mesh.indices[first + index]].position.cast<double>();
        };
        const Vec3 normal = polygonNormal(std::array{corner(0), corner(1), corner(2)});
        for (const std::uint32_t index : std::span(mesh.indices).subspan(first, 3)) {
            flat.indices.push_back(static_cast<std::uint32_t>(flat.vertices.size()));
            flat.vertices.emplace_back(mesh.vertices[index]).normal = normal.cast<float>();
        }
    }
    return flat;
}

void warnOfPointsAndLines(ModelReading& reading, const QString& mesh) {
    reading.warn(Tr::tr("Only polygons are drawn, so points, lines or curves were left out of: %1."), mesh);
}

void warnOfMorphs(ModelReading& reading, const QString& mesh) {
    reading.warn(Tr::tr("Morphs (blend shapes) are not played, so these meshes keep their basic shape: %1."), mesh);
}

void warnOfOrthographic(ModelReading& reading, const QString& camera) {
    reading.warn(Tr::tr("These cameras are orthographic, and were given a lens: %1."), camera);
}

void warnOfOtherKeys(ModelReading& reading, const QString& property) {
    reading.warn(Tr::tr("The keys of these properties were left out: %1."), property);
}

} // namespace marey
