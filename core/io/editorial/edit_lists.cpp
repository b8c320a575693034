#include "core/io/editorial/edit_lists.h"

#include "core/base/timecode.h"

#include <QColor>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace marey {

namespace {

QJsonObject otioTime(int frame, double rate) {
    return {{"OTIO_SCHEMA", "RationalTime.1"}, {"rate", rate}, {"value", frame}};
}

QJsonObject otioRange(int first, int count, double rate) {
    return {{"OTIO_SCHEMA", "TimeRange.1"}, {"start_time", otioTime(first, rate)}, {"duration", otioTime(count, rate)}};
}

/// With the fields that all of a timeline's items have.
QJsonObject otioItem(const char* schema, const QString& name, const QJsonObject& own) {
    QJsonObject item{{"OTIO_SCHEMA", schema},
                     {"name", name},
                     {"metadata", QJsonObject()},
                     {"source_range", QJsonValue()},
                     {"effects", QJsonArray()},
                     {"markers", QJsonArray()},
                     {"enabled", true}};
    for (auto field = own.begin(); field != own.end(); ++field)
        item[field.key()] = field.value();
    return item;
}

/// The nearest of the few that it knows.
const char* otioColour(const Vec3& colour) {
    constexpr std::array names{"RED",  "ORANGE", "YELLOW", "GREEN",   "GREEN", "CYAN", "CYAN",
                               "BLUE", "BLUE",   "PURPLE", "MAGENTA", "PINK",  "RED"};
    const QColor shade = QColor::fromRgbF(static_cast<float>(colour.x()), static_cast<float>(colour.y()),
                                          static_cast<float>(colour.z()));
    return shade.saturation() < 40 ? (shade.value() < 128 ? "BLACK" : "WHITE") : names[(shade.hue() + 15) / 30];
}

QJsonObject otioClip(const Scene& scene, const ShotMovie& movie) {
    const auto& [shot, frames, fileName] = movie;
    const double rate = exactRate(scene.settings.rate);
    QJsonArray markers;
    for (const auto& [time, name, colour, notes, sound] : scene.markers)
        if (const int frame = scene.settings.frameAt(time); shot.frames.contains(frame))
            markers << QJsonObject{
                {"OTIO_SCHEMA", "Marker.2"}, {"name", name},
                {"metadata", QJsonObject()}, {"color", otioColour(colour)},
                {"comment", notes},          {"marked_range", otioRange(frame - frames.first, 0, rate)}};
    const QJsonObject own{
        {"camera", scene.at(shot.camera).name}, {"notes", shot.slate.notes}, {"first_frame", shot.frames.first}};
    return otioItem("Clip.1", shot.slate.name,
                    {{"source_range", otioRange(shot.frames.first - frames.first, shot.frames.count(), rate)},
                     {"markers", markers},
                     {"metadata", QJsonObject{{"marey", own}}},
                     {"media_reference", QJsonObject{{"OTIO_SCHEMA", "ExternalReference.1"},
                                                     {"name", fileName},
                                                     {"metadata", QJsonObject()},
                                                     {"available_range", otioRange(0, frames.count(), rate)},
                                                     {"target_url", QString(fileName.toUtf8().toPercentEncoding())}}}});
}

} // namespace

FrameRange withHandles(const Scene& scene, const Shot& shot, int handles) {
    return {std::max(shot.frames.first - handles, 0), std::min(shot.frames.last + handles, scene.settings.frames - 1)};
}

std::vector<ShotMovie> shotMovies(const Scene& scene, const QString& stem, const QString& extension, int handles) {
    // What a file system refuses or reads as a path, and the mark for a frame number.
    static const QRegularExpression unsafe(R"([\x00-\x1f/\\:*?"<>|#])");
    std::vector<ShotMovie> movies;
    QStringList taken;
    for (const Shot& shot : editOf(scene)) {
        taken << uniqueName(stem + '_' + shot.slate.name.left(50).replace(unsafe, "_"), taken, '_',
                            Qt::CaseInsensitive);
        movies.push_back({shot, withHandles(scene, shot, handles), taken.back() + '.' + extension});
    }
    return movies;
}

QByteArray edlText(const Scene& scene, const QString& title, std::span<const ShotMovie> movies, bool withSound) {
    constexpr int mostEvents = 999;
    const double rate = scene.settings.rate;
    if (countOf(movies) > mostEvents)
        throw Error(Tr::tr("An EDL holds at most %1 shots.").arg(mostEvents));
    QStringList lines{"TITLE: " + title.simplified().left(70),
                      dropsFrames(rate) ? "FCM: DROP FRAME" : "FCM: NON-DROP FRAME"};
    int recorded = firstHour(rate);
    for (int event = 0; const auto& [shot, frames, fileName] : movies) {
        const int in = shot.frames.first - frames.first;
        const int count = shot.frames.count();
        QStringList times;
        for (const int frame : {in, in + count, recorded, recorded + count})
            times << timecodeOf(frame, rate);
        recorded += count;
        // AX is the reel of a source that is a file.
        lines << ""
              << QString::asprintf("%03d  AX       %-4s  C        ", ++event, withSound ? "AA/V" : "V") +
                     times.join(' ')
              << "* FROM CLIP NAME: " + fileName;
        if (!shot.slate.notes.isEmpty())
            lines << "* COMMENT: " + shot.slate.notes.simplified();
    }
    return (lines.join("\r\n") + "\r\n").toUtf8();
}

QByteArray otioText(const Scene& scene, const QString& title, std::span<const ShotMovie> movies, bool withSound) {
    QJsonArray clips;
    for (const ShotMovie& movie : movies)
        clips << otioClip(scene, movie);
    QJsonArray tracks{otioItem("Track.1", "V1", {{"kind", "Video"}, {"children", clips}})};
    if (withSound)
        tracks << otioItem("Track.1", "A1", {{"kind", "Audio"}, {"children", clips}});
    const double rate = exactRate(scene.settings.rate);
    return QJsonDocument(QJsonObject{{"OTIO_SCHEMA", "Timeline.1"},
                                     {"name", title},
                                     {"metadata", QJsonObject()},
                                     {"global_start_time", otioTime(firstHour(rate), rate)},
                                     {"tracks", otioItem("Stack.1", "tracks", {{"children", tracks}})}})
        .toJson();
}

} // namespace marey
