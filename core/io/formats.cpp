#include "core/io/formats.h"

#include "core/edit/edits.h"
#include "core/evaluate/baking.h"
#include "core/evaluate/played_take.h"
#include "core/evaluate/swarm_notes.h"
#include "core/io/camera_files.h"
#include "core/io/editorial/sound_reader.h"
#include "core/io/mocap/acclaim.h"
#include "core/io/model/picture_reader.h"
#include "core/io/model_files.h"
#include "core/io/project/project.h"
#include "core/io/project/project_file.h"
#include "core/io/shot/swarm_csv.h"
#include "core/io/shot_files.h"
#include "core/io/take_files.h"
#include "core/io/text/files.h"
#include "core/scene/shots.h"
#include "core/skeleton/reshape.h"

#include <QFileInfo>

#include <algorithm>

namespace marey {

namespace {

Scene readProjectFile(const QString& path, const ReadOptions& /*options*/, Warnings& warnings) {
    return parseProject(readTextFile(path), path, &warnings);
}

void writeProjectFile(const Scene& scene, const QString& path, const WriteOptions& options, Warnings& warnings,
                      const Progress& /*progress*/) {
    if (options.axes.value_or(Axes::YUp) != Axes::YUp || options.metresPerUnit.value_or(1) != 1 || options.frames)
        warnings << Tr::tr(
            "A project is always whole, in metres and Y up; the range, unit and axes asked for were not applied.");
    saveProject(options.rate ? withSettings(scene, withSetting(scene.settings, "fps", *options.rate)) : scene, path);
}

Scene readModelFile(const QString& path, const ReadOptions& options, Warnings& warnings) {
    return readModelScene(path, options, warnings).scene;
}

Scene readSoundFile(const QString& path, const ReadOptions& /*options*/, Warnings& warnings) {
    return readSound(path, warnings);
}

Scene readPictureFile(const QString& path, const ReadOptions& /*options*/, Warnings& warnings) {
    return addObject({}, readPicture(path, warnings));
}

void writeSwarmFile(const Scene& scene, const QString& path, const WriteOptions& options, Warnings& warnings,
                    const Progress& progress) {
    const Object& swarm = chooseObject(scene, Content::Swarm, options.object, warnings);
    checkRange(options.frames.value_or(FrameRange{}), scene.settings.frames);
    const TimeSpan span = options.frames ? TimeSpan{scene.settings.timeOf(options.frames->first),
                                                    scene.settings.timeOf(options.frames->last)}
                                         : TimeSpan{-limits::time, limits::time};
    writeSwarmCsv({scene, 0, options.caches}, swarm.id, span, options.rate,
                  {Axes::YUp, options.axes.value_or(Axes::YUp), 1 / options.metresPerUnit.value_or(1)}, path, progress);
}

/// The options with their shot's frames, and for a format that holds one camera, its camera.
WriteOptions forItsShot(WriteOptions options, const Scene& scene, const Format& format) {
    if (format.content <= Content::Take)
        throw Error(Tr::tr("This format cannot hold one shot by itself."));
    const Shot shot = shotNamed(scene, options.shot);
    if (shot.frames.count() <= 0)
        throw Error(Tr::tr("The shot “%1” lies beyond the scene's end.").arg(options.shot));
    options.frames = shot.frames;
    if (format.content == Content::Camera && options.object == ObjectId::None)
        options.object = shot.camera;
    return options;
}

void checkOptions(const Format& format, const WriteOptions& options, Warnings& warnings) {
    if (options.addsRestFrame && &format != findFormat(".bvh"))
        warnings << Tr::tr("Only a BVH gets a rest frame; none was added.");
    if (options.takes != TakeSplit::Scene && &format != findFormat(".fbx"))
        warnings << Tr::tr("Only an FBX can have a take for each clip or shot; one was written.");
    if (options.addsGround && format.content != Content::WholeScene)
        warnings << Tr::tr("This format cannot hold the ground.");
    if (!options.selection.empty() && format.content != Content::WholeScene)
        throw Error(Tr::tr("This format cannot hold a selection of several objects."));
}

/// Of the formats with the path's extension that have this function, the first that `suits`, or else the first.
template <class Function>
const Format& formatFor(const QString& path, Function Format::* member, const QString& complaint,
                        const std::function<bool(const Format&)>& suits) {
    const QString extension = QFileInfo(path).suffix().toLower();
    QStringList known;
    const Format* first = nullptr;
    for (const Format& format : formats()) {
        if (!(format.*member))
            continue;
        if (extension == format.extension && suits(format))
            return format;
        first = !first && extension == format.extension ? &format : first;
        known << QString(".") + format.extension;
    }
    known.removeDuplicates();
    return first ? *first : throw Error(complaint.arg(known.join(", ")), path);
}

} // namespace

const std::vector<Choice>& takeSplitChoices() {
    static const std::vector<Choice> choices{{"scene", QT_TRANSLATE_NOOP("Marey", "One for the scene")},
                                             {"clips", QT_TRANSLATE_NOOP("Marey", "One for each clip")},
                                             {"shots", QT_TRANSLATE_NOOP("Marey", "One for each shot")}};
    return choices;
}

std::span<const Format> formats() {
    static const std::vector<Format> table{
        {"marey", "marey", QT_TRANSLATE_NOOP("Marey", "Marey project"), Content::Project, readProjectFile,
         writeProjectFile},
        {"bvh", "bvh", QT_TRANSLATE_NOOP("Marey", "Biovision motion"), Content::Take, readBvhFile, writeBvhFile},
        {"amc", "amc", QT_TRANSLATE_NOOP("Marey", "Acclaim motion"), Content::Take, readAmcFile, writeAmcFile},
        {"asf", "asf", QT_TRANSLATE_NOOP("Marey", "Acclaim skeleton"), Content::Take, readAsfFile, writeAsfFile},
        {"chan", "chan", QT_TRANSLATE_NOOP("Marey", "Nuke camera"), Content::Camera, readChanFile, writeChanFile},
        {"swarm", "csv", QT_TRANSLATE_NOOP("Marey", "Swarm table"), Content::Swarm, nullptr, writeSwarmFile},
        {"bryce", "csv", QT_TRANSLATE_NOOP("Marey", "Bryce camera table"), Content::Camera, readBryceFile,
         writeBryceFile, false},
        {"glb", "glb", QT_TRANSLATE_NOOP("Marey", "glTF, binary"), Content::WholeScene, readModelFile, writeGltfFile,
         false},
        {"gltf", "gltf", QT_TRANSLATE_NOOP("Marey", "glTF, text"), Content::WholeScene, readModelFile, writeGltfFile,
         false},
        {"matrices", "json", QT_TRANSLATE_NOOP("Marey", "Matrices for renderers"), Content::WholeScene, nullptr,
         writeMatricesFile},
        {"fbx", "fbx", QT_TRANSLATE_NOOP("Marey", "Autodesk FBX"), Content::WholeScene, readModelFile, writeFbxFile,
         true, 0.01},
        {"usda", "usda", QT_TRANSLATE_NOOP("Marey", "USD, text"), Content::WholeScene, nullptr, writeUsdFile},
        {"obj", "obj", QT_TRANSLATE_NOOP("Marey", "Wavefront model"), Content::WholeScene, readModelFile, nullptr},
        {"png", "png", QT_TRANSLATE_NOOP("Marey", "PNG pictures"), Content::Picture, readPictureFile, nullptr},
        {"jpg", "jpg", QT_TRANSLATE_NOOP("Marey", "JPEG pictures"), Content::Picture, readPictureFile, nullptr},
        {"jpeg", "jpeg", QT_TRANSLATE_NOOP("Marey", "JPEG pictures"), Content::Picture, readPictureFile, nullptr},
        {"wav", "wav", QT_TRANSLATE_NOOP("Marey", "Sounds"), Content::Sound, readSoundFile, nullptr},
        {"mp3", "mp3", QT_TRANSLATE_NOOP("Marey", "Sounds"), Content::Sound, readSoundFile, nullptr},
        {"flac", "flac", QT_TRANSLATE_NOOP("Marey", "Sounds"), Content::Sound, readSoundFile, nullptr},
        {"ogg", "ogg", QT_TRANSLATE_NOOP("Marey", "Sounds"), Content::Sound, readSoundFile, nullptr},
        {"opus", "opus", QT_TRANSLATE_NOOP("Marey", "Sounds"), Content::Sound, readSoundFile, nullptr},
        {"m4a", "m4a", QT_TRANSLATE_NOOP("Marey", "Sounds"), Content::Sound, readSoundFile, nullptr},
        {"aiff", "aiff", QT_TRANSLATE_NOOP("Marey", "Sounds"), Content::Sound, readSoundFile, nullptr},
    };
    return table;
}

const Format* findFormat(const QString& path) {
    const QString extension = QFileInfo(path).suffix().toLower();
    const auto found =
        std::ranges::find_if(formats(), [&](const Format& format) { return extension == format.extension; });
    return found == formats().end() ? nullptr : &*found;
}

bool isProjectPath(const QString& path) {
    return findFormat(path) == &formats().front();
}

QStringList withoutSkeletonsOfMotions(QStringList paths) {
    if (std::ranges::count(paths, findFormat(".amc"), findFormat) > 0)
        paths.removeIf([](const QString& path) { return findFormat(path) == findFormat(".asf"); });
    return paths;
}

Scene readScene(const QString& path, const ReadOptions& options, Warnings& warnings) {
    try {
        // ffmpeg knows far more kinds of sound than the table names.
        if (!findFormat(path))
            return readSound(path, warnings);
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): the list of what can be read says more
    }
    return formatFor(path, &Format::read, Tr::tr("Marey cannot read files with this extension. It reads %1."),
                     [](const Format& /*format*/) { return true; })
        .read(path, options, warnings);
}

void writeScene(const Scene& scene, const QString& path, const WriteOptions& options, Warnings& warnings,
                const Progress& progress) {
    const auto holdsObject = [&](const Format& format) {
        const std::vector<ObjectId> fitting = exportableObjects(scene, format.content);
        return options.object == ObjectId::None ? !fitting.empty()
                                                : std::ranges::find(fitting, options.object) != fitting.end();
    };
    const Format& format = formatFor(
        path, &Format::write, Tr::tr("Marey cannot write files with this extension. It writes %1."), holdsObject);
    checkOptions(format, options, warnings);
    WriteOptions completed = options.shot.isEmpty() ? options : forItsShot(options, scene, format);
    if (format.content == Content::Camera || format.content == Content::Swarm) {
        completed.caches = completeCaches(scene, options.caches, progress);
        warnings << swarmWarnings(scene, completed.caches);
    }
    format.write(scene, path, completed, warnings, progress);
    warnings.removeDuplicates();
}

std::vector<ObjectId> exportableObjects(const Scene& scene, Content content) {
    switch (content) {
    case Content::Take:
        return scene.characters();
    case Content::Camera:
        return scene.cameras();
    case Content::Swarm:
        return scene.swarms();
    case Content::WholeScene:
        return scene.idsWhere([](const Object& /*object*/) { return true; });
    case Content::Project:
    case Content::Picture:
    case Content::Sound:
        break;
    }
    return {};
}

const Object& chooseObject(const Scene& scene, Content content, ObjectId wanted, Warnings& warnings) {
    const std::vector<ObjectId> fitting = exportableObjects(scene, content);
    if (wanted != ObjectId::None && std::ranges::find(fitting, wanted) == fitting.end())
        throw Error(Tr::tr("This format cannot hold “%1”.").arg(scene.at(wanted).name));
    if (fitting.empty())
        throw Error(Tr::tr("The scene has no object that this format can hold."));
    const Object& object = scene.at(wanted == ObjectId::None ? fitting.front() : wanted);
    if (wanted == ObjectId::None && fitting.size() > 1)
        warnings << Tr::tr("Only “%1” was used, of %2 objects that could be.").arg(object.name).arg(fitting.size());
    return object;
}

Take readTake(const QString& path, const ReadOptions& options, Warnings& warnings) {
    const Scene scene = readScene(path, options, warnings);
    return playedTake(scene, chooseObject(scene, Content::Take, ObjectId::None, warnings).id);
}

Take readKeyTake(const QString& path, const Take& original, const ReadOptions& options, Warnings& warnings) {
    try {
        return readTake(path, options, warnings);
    } catch (const MissingSkeleton&) {
        if (!isBoned(*original.skeleton))
            throw;
        return parseAmc(viewOf(readTextFile(path, options.encoding)), path, {original}, warnings);
    }
}

FrameRange framesToWrite(const SceneSettings& settings, const WriteOptions& options) {
    const FrameRange asked = options.frames.value_or(settings.range());
    checkRange(asked, settings.frames);
    const double ratio = options.rate.value_or(settings.rate) / settings.rate;
    const int first = roundToInt(std::ceil(asked.first * ratio - 1e-6));
    const FrameRange frames{first, std::max(first, roundToInt(std::floor(asked.last * ratio + 1e-6)))};
    checkRange(frames, limits::frames);
    return frames;
}

} // namespace marey
