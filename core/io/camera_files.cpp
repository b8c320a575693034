#include "core/io/camera_files.h"

#include "core/edit/camera_edits.h"
#include "core/edit/edits.h"
#include "core/io/camera/bryce_table.h"
#include "core/io/camera/chan.h"
#include "core/io/text/files.h"

#include <QFileInfo>

namespace marey {

Scene readChanFile(const QString& path, const ReadOptions& options, Warnings& /*warnings*/) {
    return parseChan(viewOf(readTextFile(path, options.encoding)), path,
                     {options.order, options.axes.value_or(Axes::YUp), options.metresPerUnit.value_or(1),
                      options.rate.value_or(SceneSettings{}.rate)});
}

Scene readBryceFile(const QString& path, const ReadOptions& options, Warnings& /*warnings*/) {
    return addBryceCamera({.settings = {.rate = options.rate.value_or(SceneSettings{}.rate), .frames = 1}},
                          QFileInfo(path).completeBaseName(), 0,
                          parseBryceTable(readTextFile(path, options.encoding), path));
}

void writeChanFile(const Scene& scene, const QString& path, const WriteOptions& options, Warnings& warnings,
                   const Progress& progress) {
    const ChanConvention convention{options.order, options.axes.value_or(Axes::YUp), options.metresPerUnit.value_or(1),
                                    options.rate.value_or(scene.settings.rate)};
    const Object& camera = chooseObject(scene, Content::Camera, options.object, warnings);
    WriteOptions ranged = options;
    ranged.frames = options.frames.value_or(chanFramesOf(scene, camera));
    writeChan({scene, 0, options.caches}, camera.id, framesToWrite(scene.settings, ranged), convention, path, progress);
}

void writeBryceFile(const Scene& scene, const QString& path, const WriteOptions& options, Warnings& warnings,
                    const Progress& progress) {
    const ObjectId camera = chooseObject(scene, Content::Camera, options.object, warnings).id;
    const FrameRange frames = framesToWrite(scene.settings, options);
    if (options.axes || options.metresPerUnit)
        warnings << Tr::tr(
            "A Bryce table is always in Bryce's own axes and the camera's units; those asked for were not applied.");
    std::vector<BryceCamera> rows;
    for (int frame = frames.first; frame <= frames.last; ++frame) {
        rows.push_back(bryceOf({scene, frame / options.rate.value_or(scene.settings.rate), options.caches}, camera));
        progress.report(frame - frames.first, frames.count());
    }
    writeFile(path, bryceCsv(rows, {.first = static_cast<int>(BryceIds{}.of(frames.first))}));
}

} // namespace marey
