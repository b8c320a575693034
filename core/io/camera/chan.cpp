#include "core/io/camera/chan.h"

#include "core/edit/edits.h"
#include "core/io/text/take_text.h"
#include "core/keys/key_edits.h"

#include <QFileInfo>

namespace marey {

namespace {

/// Reads and checks one row, after the one for `previousFrame`.
std::vector<double> readChanRow(Scanner& scanner, std::size_t width, std::optional<double> previousFrame) {
    std::vector<double> row;
    scanner.appendNumbers(row);
    if (row.size() < 7 || row.size() > 8 || (width != 0 && row.size() != width))
        scanner.fail(
            Tr::tr("The row has %1 values. Every row needs the same: frame tx ty tz rx ry rz, and vfov if any has it.")
                .arg(row.size()));
    if (previousFrame && row[0] < *previousFrame + 0.02)
        scanner.fail(Tr::tr("Frame %1 follows frame %2; the list must increase.").arg(row[0]).arg(*previousFrame));
    if (std::abs(row[0]) >= limits::frames)
        scanner.fail(Tr::tr("The frame %1 is beyond the limit of %2.").arg(row[0]).arg(limits::frames));
    if (row.size() == 8 && (row[7] <= 0 || row[7] >= 180))
        scanner.fail(Tr::tr("The field of view must be between 0 and 180 degrees, not %1.").arg(row[7]));
    return row;
}

} // namespace

const std::vector<Choice>& chanOrderChoices() {
    static const std::vector<Choice> choices{{"zxy", QT_TRANSLATE_NOOP("Marey", "ZXY, as in Nuke")},
                                             {"xyz", QT_TRANSLATE_NOOP("Marey", "XYZ, as in Blender")}};
    return choices;
}

EulerOrder chanOrderNamed(const QString& key) {
    return key == "xyz" ? EulerOrder::XYZ : EulerOrder::ZXY;
}

Scene parseChan(std::string_view text, const QString& file, const ChanConvention& convention) {
    const AxisConversion toScene(convention.axes, Axes::YUp, convention.metresPerUnit);
    Scanner scanner(text, file, {.hashComments = true});
    std::vector<double> times;
    std::vector<Vec3> positions;
    std::vector<Vec3> angles;
    std::vector<Vec3> lenses;
    std::vector<double> row;
    while (scanner.nextLine()) {
        row = readChanRow(scanner, row.size(), row.empty() ? std::nullopt : std::optional(row[0]));
        const Affine world = toScene.aimedTransform(
            composeTransform({row[1], row[2], row[3]}, fromEuler({row[4], row[5], row[6]}, convention.order)));
        times.push_back(row[0] / convention.rate);
        positions.emplace_back(world.translation());
        const Vec3 near = angles.empty() ? aimAngles(-world.linear().col(2), {0, row[5], 0}) : angles.back();
        angles.push_back(toEuler(rotationOf(world), Placement::order, near));
        if (row.size() == 8)
            lenses.emplace_back(focalLengthFor(row[7], Camera{}.sensorHeight), 0, 0);
    }
    if (row.empty())
        scanner.fail(Tr::tr("The file is empty."));

    const SharedArray<double> keyTimes = std::move(times);
    Object camera{.name = QFileInfo(file).completeBaseName(), .data = Camera{}};
    camera.tracks[{objectNode, keys::position}] = withKeys({}, keyTimes, positions);
    camera.tracks[{objectNode, keys::rotation}] =
        withKeys({.rotation = RotationStyle{Placement::order, RotationMode::Quaternion}}, keyTimes, angles);
    if (!lenses.empty())
        camera.tracks[{objectNode, keys::focalLength}] = withKeys({.width = 1}, keyTimes, lenses);
    return addObject(
        {.settings = {.rate = convention.rate, .frames = std::clamp(roundToInt(row[0]) + 1, 1, limits::frames)}},
        std::move(camera));
}

void writeChan(const Evaluator& baked, ObjectId camera, FrameRange frames, const ChanConvention& convention,
               const QString& path, const Progress& progress) {
    const AxisConversion toFile(Axes::YUp, convention.axes, 1 / convention.metresPerUnit);
    FileWriter file(path);
    std::string text;
    Vec3 angles = Vec3::Zero();
    for (int frame = frames.first; frame <= frames.last; ++frame) {
        const Viewpoint viewpoint = baked.at(frame / convention.rate).viewpointOf(camera);
        const Affine world = toFile.aimedTransform(viewpoint.world());
        angles = toEuler(rotationOf(world), convention.order, angles);
        text += std::to_string(frame);
        appendValues(text, world.translation());
        appendValues(text, angles);
        appendValue(text, viewpoint.verticalFov);
        text += '\n';
        file.drain(text);
        progress.report(frame - frames.first, frames.count());
    }
    file.write(text);
    file.commit();
}

FrameRange chanFramesOf(const Scene& scene, const Object& camera) {
    FrameRange keyed{limits::frames, 0};
    for (const auto& [id, track] : camera.tracks)
        keyed = {std::min(keyed.first, track.before == Extensions{} ? scene.settings.frameAt(track.time(0)) : 0),
                 std::max(keyed.last, scene.settings.frameAt(track.times->back()))};
    const FrameRange all = scene.settings.range();
    return scene.objects.size() == 1 && keyed.last == all.last && all.contains(keyed.first) ? keyed : all;
}

} // namespace marey
