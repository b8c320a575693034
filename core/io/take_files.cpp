#include "core/io/take_files.h"

#include "core/edit/edits.h"
#include "core/evaluate/played_take.h"
#include "core/io/mocap/acclaim.h"
#include "core/io/mocap/bvh.h"
#include "core/io/text/files.h"
#include "core/scene/dependencies.h"
#include "core/skeleton/reshape.h"
#include "core/skeleton/stature.h"

#include <QFileInfo>

namespace marey {

namespace {

Scene sceneOfFile(Take take, const QString& path, const ReadOptions& options, Warnings& warnings) {
    take.metresPerUnit = options.metresPerUnit.value_or(take.metresPerUnit);
    take.axes = options.axes.value_or(take.axes);
    warnings << encodingWarnings(take.skeleton->names(), options.encoding);
    take = withSidesFromMotion(std::move(take));
    return sceneOfTake(QFileInfo(path).completeBaseName(), options.rate ? relabelledTake(take, *options.rate) : take);
}

/// What `parse` makes of a file's text. A byte that the decoder could not read may be why that fails, so the error says
/// so.
template <class Parse>
auto parsedFile(const QString& path, const ReadOptions& options, const Parse& parse) {
    const QByteArray text = readTextFile(path, options.encoding);
    try {
        return parse(viewOf(text));
    } catch (const Error& error) {
        if (!text.contains("\uFFFD"))
            throw;
        throw Error(encodingAdvice(options.encoding) + ' ' + error.cause(), error.file(), error.line());
    }
}

Asf asfIn(const QString& path, const ReadOptions& options) {
    return parsedFile(path, options, [&](std::string_view text) { return parseAsf(text, path); });
}

/// The group that a file's objects come in leaves them where they are.
bool isMovedByParents(const Scene& scene, const Object& object) {
    const Object* parent = scene.find(object.parent.object);
    return parent && (object.parent.node != objectNode || !isStill(scene, *parent) ||
                      parent->placement != Placement{} || isMovedByParents(scene, *parent));
}

Take takeToWrite(const Scene& scene, const WriteOptions& options, Warnings& warnings) {
    const Object& object = chooseObject(scene, Content::Take, options.object, warnings);
    if (!characterOf(object).skin->empty())
        warnings << Tr::tr("A take cannot hold the skin of “%1”. A project, a glTF or an FBX can.").arg(object.name);
    if (object.placement != Placement{} || isMovedByParents(scene, object) || !object.attachments.empty() ||
        std::ranges::any_of(std::array{keys::position, keys::rotation, keys::scale},
                            [&](const char* key) { return object.tracks.contains({objectNode, key}); }))
        warnings << Tr::tr("A take cannot hold the placement of “%1” in the scene; it was written in its own space.")
                        .arg(object.name);
    Take take = playedTake(scene, object.id, options.caches);
    if (options.frames)
        take = trimmedTake(take, *options.frames);
    if (options.rate)
        take = resampledTake(take, *options.rate);
    const Axes axes = options.axes.value_or(take.axes);
    const double unit = options.metresPerUnit.value_or(take.metresPerUnit);
    return axes == take.axes && unit == take.metresPerUnit ? take : plainTake(denseTake(take), axes, unit, true);
}

} // namespace

Scene readBvhFile(const QString& path, const ReadOptions& options, Warnings& warnings) {
    const Take take = parsedFile(path, options, [&](std::string_view text) { return parseBvh(text, path, warnings); });
    if (!options.addsRootOffset && seemsToLackRootOffset(take))
        warnings << rootOffsetAdvice();
    return sceneOfFile(options.addsRootOffset ? withRootOffsetAdded(take) : take, path, options, warnings);
}

Scene readAsfFile(const QString& path, const ReadOptions& options, Warnings& warnings) {
    return sceneOfFile(asfIn(path, options).take, path, options, warnings);
}

Scene readAmcFile(const QString& path, const ReadOptions& options, Warnings& warnings) {
    const QByteArray text = readTextFile(path, options.encoding);
    const QString skeleton = options.skeleton.isEmpty() ? findSkeletonBeside(path) : options.skeleton;

    if (skeleton.isEmpty())
        throw MissingSkeleton(
            Tr::tr("The skeleton is missing: no ASF beside this file clearly belongs to it. Name one with --skeleton."),
            path);
    const Asf asf = asfIn(skeleton, options);
    return sceneOfFile(parseAmc(viewOf(text), path, asf, warnings), path, options, warnings);
}

void writeBvhFile(const Scene& scene, const QString& path, const WriteOptions& options, Warnings& warnings,
                  const Progress& progress) {
    const Take take = takeToWrite(scene, options, warnings);
    writeBvh(options.addsRestFrame ? withRestFrame(take) : take, path, warnings, progress);
}

void writeAmcFile(const Scene& scene, const QString& path, const WriteOptions& options, Warnings& warnings,
                  const Progress& progress) {
    writeAmc(takeToWrite(scene, options, warnings), path, options.force, warnings, progress);
}

void writeAsfFile(const Scene& scene, const QString& path, const WriteOptions& options, Warnings& warnings,
                  const Progress& /*progress*/) {
    writeAsf(takeToWrite(scene, options, warnings), path, warnings);
}

} // namespace marey
