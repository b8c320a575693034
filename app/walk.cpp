#include "app/commands.h"
#include "app/take_file.h"
#include "core/edit/edits.h"
#include "core/edit/route/route_edits.h"
#include "core/evaluate/played_take.h"
#include "core/io/text/files.h"
#include "core/io/text/route_csv.h"

#include <QFileInfo>
#include <QJsonArray>

namespace marey {

namespace {

/// A scene at the first take's rate, with that take's figure and skin, and nothing to play yet.
Scene sceneOfWalker(const QString& name, const Take& take, const Shared<Model>& skin) {
    const Scene scene = addObject({.settings = {.rate = take.rate, .frames = 1}},
                                  {.name = name, .data = Character{.skeleton = take.skeleton, .skin = skin}});
    return withTake(scene, scene.objects.front()->id, figureOf(take));
}

QJsonArray pointsJson(const ShownRoute& route) {
    QJsonArray json;
    for (int point = 0; point < countOf(route.stays); ++point) {
        QJsonObject entry{{"arrival", route.stays[point].start}, {"departure", route.stays[point].end}};
        if (const LegProblem* problem = route.problemBefore(point))
            entry["problem"] = problem->text;
        json << entry;
    }
    return json;
}

QJsonArray stepsJson(const WalkPlan& plan, std::span<const Clip> clips) {
    QJsonArray json;
    for (const auto& [piece, span] : plan.steps) {
        const GaitSet::Source& source = plan.gaits->sourceAt(piece.clip);
        json << QJsonObject{{"take", clips[source.take].name},
                            {"mirrored", source.mirrored},
                            {"from", piece.frames.first / gaitRate},
                            {"to", piece.frames.last / gaitRate},
                            {"start", span.start},
                            {"end", span.end}};
    }
    return json;
}

} // namespace

void runWalk(Arguments& arguments) {
    arguments.addOutput();
    arguments.addPositional(
        "[TAKE]...",
        Tr::tr(
            "The takes to walk with. The first gives the skeleton; without any, Marey's own figure walks and runs."));
    arguments.addOption(
        "route", "FILE",
        Tr::tr("CSV with the headings x and z, and optionally y, time, wait and corner, in metres and seconds."));
    arguments.addOption("speed", "M_PER_S",
                        Tr::tr("How fast it goes after the last timed point; otherwise as the first walk does."));
    arguments.addOption("under-way", {}, Tr::tr("Begin and end in mid-stride, and not at rest."));
    arguments.addResampling();
    arguments.addWriteOptions();
    arguments.addReadOptions();
    arguments.parse();
    arguments.require("route");

    WriteOptions options = arguments.writeOptions();
    options.rate = arguments.rate();
    const QString path = arguments.text("route");
    if (isSameFile(path, arguments.positional(0)))
        throw Error(Tr::tr("This is the route's own file. Choose another name for the result."), path);
    const bool rests = !arguments.has("under-way");
    const double speed = arguments.number("speed", 0.01, 100).value_or(0);
    Route route{readRouteCsv(path, arguments.readOptions().encoding, arguments.warnings), speed, rests, rests};
    if (Journey({route.points}, Transport::OnFoot).duration() == 0) {
        route.points.back().wait = 1;
        arguments.warnings << Tr::tr(
            "The route stays on one spot and has no wait, so the figure stands there for a second.");
    }
    std::vector<Clip> clips;
    Shared<Model> skin;
    for (const QString& file : arguments.positionalsFrom(1)) {
        const auto [clip, player] = readPlayedClip(arguments, file);
        skin = clips.empty() ? characterOf(player).skin : skin;
        clips.push_back(clip);
    }
    clips = clips.empty() ? ownGaits() : clips;

    const Scene figure =
        sceneOfWalker(QFileInfo(arguments.positional(0)).completeBaseName(), *clips.front().take, skin);
    const auto [scene, end] = addRouteStrip(figure, figure.objects.front()->id, route, clips, 0);
    const Evaluator start(scene, 0);
    checkPlayable(*scene.objects.front(), start.performerOf(end.owner.object).arrangement());
    arguments.warnings << routeNotes(start, end.owner);
    writeScene(scene, arguments.positional(0), options, arguments.warnings);

    const ShownRoute shown = shownRoutes(start, *scene.objects.front()).front();
    printJson({{"output", arguments.positional(0)},
               {"seconds", scene.settings.endTime()},
               {"metres", shown.journey->line().length()},
               {"added_turning", toDegrees(shown.plan->addedTurning)},
               {"points", pointsJson(shown)},
               {"steps", stepsJson(*shown.plan, clips)}});
}

} // namespace marey
