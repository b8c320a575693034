#include "core/io/shot/matrices.h"

#include "core/io/text/files.h"
#include "core/io/text/json_values.h"

#include <set>

namespace marey {

namespace {

/// Each triangle of a skinned mesh goes with the joints that weigh most on its corners, so the pieces overlap a little.
std::vector<ModelPart> rigidParts(const Model& model) {
    const std::vector<Affine> rest = model.rest();
    std::vector<ModelPart> parts;
    for (const auto& [joint, mesh] : model.parts) {
        if (joint != ModelPart::skinned) {
            parts.push_back({joint, mesh});
            continue;
        }
        std::map<int, Mesh> pieces;
        for (std::size_t first = 0; first < mesh->indices.size(); first += 3) {
            Mesh triangle{{}, {0, 1, 2}};
            for (const std::uint32_t index : std::span(mesh->indices).subspan(first, 3))
                triangle.vertices.push_back(mesh->vertices[index]);
            std::set<int> carriers;
            for (const Vertex& corner : triangle.vertices)
                carriers.insert(
                    roundToInt(corner.joints[std::ranges::max_element(corner.weights) - corner.weights.begin()]));
            for (const int carrier : carriers)
                pieces.try_emplace(carrier, mesh->emptied()).first->second.append(triangle, rest[carrier].inverse());
        }
        for (auto& [carrier, piece] : pieces)
            parts.push_back({carrier, std::move(piece)});
    }
    return parts;
}

QJsonObject meshJson(const Mesh& source, const AxisConversion& conversion) {
    // A mirroring conversion reverses the winding here.
    Mesh mesh;
    mesh.append(source, conversion.matrix());
    const auto numbers = [&](auto Vertex::* field) {
        QJsonArray all;
        for (const Vertex& vertex : mesh.vertices)
            for (const float number : vertex.*field)
                all << std::round(number * 1e7) / 1e7;
        return all;
    };
    QJsonArray triangles;
    for (const std::uint32_t index : mesh.indices)
        triangles << qint64{index};
    QJsonObject json{{"positions", numbers(&Vertex::position)},
                     {"normals", numbers(&Vertex::normal)},
                     {"uvs", numbers(&Vertex::uv)},
                     {"colours", numbers(&Vertex::colour)},
                     {"triangles", triangles},
                     {"two_sided", source.twoSided}};
    if (source.cutOff > 0)
        json["cut_off"] = source.cutOff;
    if (source.seeThrough)
        json["opacity"] = source.opacity;
    if (source.unlit)
        json["unlit"] = true;
    if (!source.texture.isEmpty())
        json["texture"] = QString::fromLatin1(source.texture.toBase64());
    return json;
}

class MatrixWriter {
public:
    MatrixWriter(const Footage& footage, std::span<const ExportSource> sources, const QString& path)
        : scene_(footage.cached.scene), shotCamera_(footage.scope.shotCamera), sources_(sources),
          conversion_(footage.conversion()), file_(path) {}

    void begin(QJsonObject header) {
        QJsonArray meshes;
        QJsonArray nodes;
        for (const ExportSource& source : sources_) {
            std::map<int, QJsonArray> meshesOf;
            // A part has one colour for all of its meshes.
            std::map<int, bool> isBare;
            for (const auto& [joint, mesh] : rigidParts(*source.model())) {
                isBare[joint] = !mesh->takesTint && (meshesOf[joint].empty() || isBare[joint]);
                meshesOf[joint] << meshes.size();
                meshes << meshJson(*mesh, conversion_);
            }
            for (const ExportItem& item : source.items()) {
                const auto add = [&](const QString& name, QJsonObject node) {
                    node["name"] = name;
                    nodes << node;
                    names_.push_back(jsonText(name));
                };
                add(item.name,
                    {{"kind", item.kind}, {"parent", source.parent ? pathOf(scene_, source.parent) : QJsonValue()}});
                for (int joint = 0; joint < item.model->skeleton.size(); ++joint)
                    add(item.name + '/' + item.model->skeleton.joints[joint].name,
                        {{"kind", "part"},
                         {"meshes", meshesOf[joint]},
                         {"colour", toJson(isBare[joint] ? Vec3::Ones().eval() : item.colour)},
                         {"opacity", item.opacity}});
            }
        }
        header["meshes"] = meshes;
        header["nodes"] = nodes;
        text_ = jsonText(header);
        text_.back() = ',';
        text_ += "\n\"frames\":[";
    }

    void addFrame(int frame, double time) {
        QJsonObject cameras;
        QJsonObject lights;
        QJsonArray hidden;
        text_ += text_.ends_with('[') ? "\n{\"matrices\":{" : ",\n{\"matrices\":{";
        next_ = 0;
        for (const ExportSource& source : sources_) {
            source.poseAt(time, [&](int index, const ExportPose& pose) {
                const ExportItem& item = source.items()[index];
                const Affine world = pose.world * pose.model;
                addMatrix(pose.camera || pose.light ? conversion_.aimedTransform(world)
                                                    : conversion_.objectTransform(world));
                for (const Affine& joint : forwardKinematics(item.model->skeleton, pose.joints))
                    addMatrix(conversion_.objectTransform(world * joint));
                if (!pose.visible)
                    hidden << item.name;
                if (const std::optional<Camera>& camera = pose.camera)
                    cameras[item.name] = QJsonObject{{"vertical_fov", pose.verticalFov()},
                                                     {"focal_length", camera->focalLength},
                                                     {"sensor_height", camera->sensorHeight}};
                if (const std::optional<FrameLight>& light = pose.light)
                    lights[item.name] =
                        QJsonObject{{"type", choiceFor(light->type, Light::params().front().spec.choices).key},
                                    {"colour", toJson(light->colour)},
                                    {"intensity", light->intensity},
                                    {"inner_cone", light->innerCone},
                                    {"outer_cone", light->outerCone}};
            });
        }
        const Object* live = scene_.find(shotCamera_ == ObjectId::None ? scene_.liveCamera(time) : shotCamera_);
        text_ += "}," + jsonText(QJsonObject{{"frame", frame},
                                             {"time", time},
                                             {"cameras", cameras},
                                             {"lights", lights},
                                             {"hidden", hidden},
                                             {"live_camera", live ? live->name : QJsonValue()}})
                            .substr(1);
    }

    void finish() {
        file_.write(text_ + "\n]}\n");
        file_.commit();
    }

private:
    void addMatrix(const Affine& world) {
        file_.drain(text_);
        text_ += next_ == 0 ? "" : ",";
        text_ += names_[next_++] + ":[";
        for (int cell = 0; cell < 12; ++cell) {
            appendExact(text_, std::round(world(cell / 4, cell % 4) * 1e7) / 1e7 + 0.0);
            text_ += ',';
        }
        text_ += "0,0,0,1]";
    }

    const Scene& scene_;
    ObjectId shotCamera_;
    std::span<const ExportSource> sources_;
    AxisConversion conversion_;
    FileWriter file_;
    /// As JSON strings, in the order in which the sources are posed.
    std::vector<std::string> names_;
    std::size_t next_ = 0;
    std::string text_;
};

bool blendsJoints(const Model& model) {
    return std::ranges::any_of(model.parts, [](const ModelPart& part) {
        return std::ranges::any_of(part.mesh->vertices, [](const Vertex& vertex) { return vertex.weights[1] > 0; });
    });
}

} // namespace

void writeMatrices(const Footage& footage, const QString& path, Warnings& warnings, const Progress& progress) {
    const Scene& scene = footage.cached.scene;
    const std::vector<ExportSource> sources = footage.sources(warnings);
    for (const ExportSource& source : sources) {
        const ExportItem& item = source.items().front();
        // The mannequin is made of pieces anyway.
        if (blendsJoints(*item.model) && !item.isMannequin)
            warnings << Tr::tr("Matrices cannot bend a mesh, so the skin of “%1” was cut into rigid pieces.")
                            .arg(scene.at(item.object).name);
    }
    MatrixWriter writer(footage, sources, path);
    writer.begin({{"format", "marey-matrices"},
                  {"version", 1},
                  {"axes", choiceFor(footage.axes, axesChoices()).key},
                  {"metres_per_unit", footage.metresPerUnit},
                  {"fps", footage.rate},
                  {"width", scene.settings.width},
                  {"height", scene.settings.height}});
    for (int frame = footage.frames.first; frame <= footage.frames.last; ++frame) {
        progress.report(frame - footage.frames.first, footage.frames.count());
        writer.addFrame(frame, frame / footage.rate);
    }
    writer.finish();
}

} // namespace marey
