#include "core/io/model_files.h"

#include "core/base/text.h"
#include "core/edit/edits.h"
#include "core/io/fbx/fbx_reader.h"
#include "core/io/gltf/gltf_reader.h"
#include "core/io/model/assimp_reader.h"
#include "core/io/model/node_models.h"
#include "core/io/text/files.h"

#include <QFileInfo>

namespace marey {

namespace {

/// Reads the file, and gives it to `use`. An error names the file.
template <class Use>
auto withSource(const QString& path, const ReadOptions& options, Warnings& warnings, const Use& use) {
    ModelReading reading(path, options.encoding, options.followsCurves);
    try {
        const QString extension = QFileInfo(path).suffix().toLower();
        SourceScene source = extension == "fbx"                          ? readFbx(reading)
                             : extension == "gltf" || extension == "glb" ? readGltf(reading)
                                                                         : readWithAssimp(reading);
        QStringList names;
        std::ranges::transform(source.nodes, std::back_inserter(names), &SourceNode::name);
        std::ranges::transform(source.animations, std::back_inserter(names), &SourceAnimation::name);
        auto result = use(std::move(source), reading);
        warnings << encodingWarnings(names, options.encoding) << reading.warnings();
        return result;
    } catch (const Error& error) {
        throw Error(error.cause(), path, error.line());
    }
}

/// A lone character keeps its numbers, as a take does, and is told what they mean.
Scene withTakeConvention(Scene scene, double metresPerUnit, Axes axes) {
    const auto relabelled = [&](Take take) {
        std::tie(take.metresPerUnit, take.axes) = std::pair(metresPerUnit, axes);
        return take;
    };
    for (Clip& clip : scene.clips)
        clip.take = relabelled(*clip.take);
    const Object character = *scene.objects.front();
    return withObject(std::move(scene), withTake(character, relabelled(takeOf(character))));
}

} // namespace

bool isModelPath(const QString& path) {
    const Format* format = findFormat(path);
    return format && format->read && format->content == Content::WholeScene;
}

ModelScene readModelScene(const QString& path, const ReadOptions& options, Warnings& warnings) {
    return withSource(path, options, warnings, [&](SourceScene source, ModelReading& reading) {
        source.rate = options.rate ? options.rate : source.rate;
        ModelScene result = sceneOfSource(source, options.animation, reading);
        const double unit = options.metresPerUnit.value_or(1);
        const Axes axes = options.axes.value_or(Axes::YUp);
        if (unit == 1 && axes == Axes::YUp)
            return result;
        if (result.scene.objects.size() == 1 && !result.scene.characters().empty())
            return ModelScene{withTakeConvention(result.scene, unit, axes), result.animations};
        source.toScene = AxisConversion(axes, Axes::YUp, unit).matrix() * source.toScene;
        return sceneOfSource(std::move(source), options.animation, reading);
    });
}

ModelScene readListedScene(const QString& path, const ReadOptions& options, Warnings& warnings) {
    return isModelPath(path) ? readModelScene(path, options, warnings) : ModelScene{readScene(path, options, warnings)};
}

Shared<Model> readModel(const QString& path, Warnings& warnings, const ReadOptions& options) {
    return withSource(path, options, warnings, [&](const SourceScene& source, ModelReading& /*reading*/) {
        Shared<Model> model = wholeModel(source, QFileInfo(path).completeBaseName());
        return model->empty() ? throw Error(Tr::tr("The file has no triangles to show.")) : model;
    });
}

} // namespace marey
